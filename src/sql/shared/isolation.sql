--# In both editions. SCHEMA is the edition's schema.
-- Above READ COMMITTED, a query misses what was committed since the transaction's first one, even
-- after it has waited for a lock. The server's own DDL sees all of that.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_need_read_committed(what text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
        RAISE invalid_transaction_state USING
            MESSAGE = format('%s must run at READ COMMITTED', left(what, 100)),
            DETAIL = 'It would not see what other transactions have committed meanwhile.',
            HINT = 'Run it after BEGIN ISOLATION LEVEL READ COMMITTED.';
    END IF;
END
$$;

-- Raises an error if a table or one of its indexes has been altered since the snapshot that this
-- query has. A row is then missing, or is marked as replaced by a transaction that has committed.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_need_current(relation regclass) RETURNS void
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ours xid8;
    is_altered boolean;
BEGIN
    IF current_setting('transaction_isolation') NOT IN ('repeatable read', 'serializable') THEN
        RETURN;
    END IF;
    ours := pg_current_xact_id();
    SELECT bool_or(rows.xmax <> '0' AND 'committed' IS NOT DISTINCT FROM pg_xact_status(
               greatest(ours::text::bigint + age(ours::xid) - age(rows.xmax), 0)::text::xid8))
    INTO is_altered
    FROM (SELECT c.xmax FROM pg_class c WHERE c.oid = relation
          UNION ALL SELECT i.xmax FROM pg_index i WHERE i.indrelid = relation) AS rows;
    IF is_altered IS NOT FALSE THEN
        RAISE serialization_failure USING
            MESSAGE = format('%s was altered after this transaction began', relation),
            HINT = 'Run the transaction again.';
    END IF;
END
$$;

