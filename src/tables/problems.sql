-- What the rules of idgen_check() need PL/pgSQL for. `busy` is what idgen_sql_busy() gave, and
-- idgen_check() has set a lock_timeout.

-- The tables and sequences that another session keeps this one from reading. After one wait in vain
-- it hardly waits for the others.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_busy() RETURNS SETOF oid
LANGUAGE plpgsql {{PATH}} SET lock_timeout = '1s' AS $$
DECLARE
    held record;
BEGIN
    FOR held IN
        SELECT DISTINCT l.relation, l.mode, c.oid AS owner
        FROM pg_locks l
        JOIN pg_database d ON d.oid = l.database AND d.datname = current_database()
        LEFT JOIN pg_index i ON i.indexrelid = l.relation
        JOIN pg_class c ON c.oid = coalesce(i.indrelid, l.relation)
        WHERE c.oid >= 16384 AND c.relkind IN ('r', 'p', 'f', 'S')
          AND (l.mode = 'AccessExclusiveLock' OR l.mode = 'ShareRowExclusiveLock'
               AND c.relkind = 'S' AND c.relpersistence <> 't')
    LOOP
        -- The first takes ACCESS SHARE on any relation. The second also waits for ALTER SEQUENCE.
        BEGIN
            PERFORM pg_relation_size(held.relation);
            IF held.mode <> 'AccessExclusiveLock' THEN
                PERFORM pg_sequence_last_value(held.relation);
            END IF;
        EXCEPTION WHEN lock_not_available THEN
            SET LOCAL lock_timeout = '1ms';
            RETURN NEXT held.owner;
        WHEN insufficient_privilege THEN
            RETURN NEXT held.owner;
        WHEN OTHERS THEN
            -- It has been dropped meanwhile.
            CONTINUE;
        END;
    END LOOP;
END $$;

-- Whether a column has a key whose time is after `latest`, as far as its index tells cheaply.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_has_future_key(
    relation regclass, key {{SCHEMA}}.idgen_sql_key_format, latest timestamptz
) RETURNS boolean LANGUAGE plpgsql {{PATH}} SET enable_seqscan = off AS $$
DECLARE
    is_typeid boolean := key.type::text LIKE '%.typeid';
    keys text := format('SELECT * FROM (SELECT %s FROM %s) AS t (id) WHERE id IS NOT NULL',
                        key.key, relation);
    ahead text := format(key.time_of, 'id') || ' > $1';
    below text := '';
    later text;
    prefix text;
    is_ahead boolean;
BEGIN
    -- A typeid sorts by its prefix first, so it takes a round for each, from the greatest down.
    LOOP
        EXECUTE format('SELECT %s, substring(id::text FROM ''.*_|'') FROM (%s) AS k',
                       ahead, keys || below || ' ORDER BY id DESC LIMIT 1')
        INTO is_ahead, prefix USING latest;
        EXIT WHEN prefix IS NULL;
        IF is_typeid THEN
            key.least_at := ({{SCHEMA}}.idgen_sql_format_named(
                'typeid', {{SCHEMA}}.idgen_sql_compiled_schema(),
                quote_literal(rtrim(prefix, '_')))).least_at;
        END IF;

        -- The greatest key has no time, like a UUID of version 4. Most such keys sort after
        -- `latest`, so this reads the greatest thousand, and the one in 900 within ten years.
        IF is_ahead IS NULL AND NOT key.has_counted THEN
            later := format('%s AND id >= %s::%s',
                            keys || below, format(key.least_at, '$1'), key.type);
            EXECUTE format(
                'SELECT bool_or(%s) '
                'FROM ((%s ORDER BY id DESC LIMIT 1000) UNION ALL %2$s AND id < %s::%s) AS k',
                ahead, later, format(key.least_at, '$2'), key.type)
            INTO is_ahead USING latest, latest + interval '10 years';
        END IF;
        EXIT WHEN is_ahead OR NOT is_typeid;
        below := format(' AND id < %L::%s', prefix || repeat('0', 26), key.type);
    END LOOP;
    RETURN is_ahead IS TRUE;
EXCEPTION WHEN numeric_value_out_of_range THEN
    -- The greatest key is beyond the last id of its layout.
    RETURN true;
END $$;

-- The indexed bigint, uuid and typeid columns that have a key after `latest`. A row with no column
-- is a table that needed a lock which it did not get.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_future_columns(latest timestamptz, busy oid[])
RETURNS TABLE (relation regclass, attname name)
LANGUAGE plpgsql {{PATH}} SET enable_nestloop = on AS $$
DECLARE
    number smallint;
    type oid;
    key {{SCHEMA}}.idgen_sql_key_format;
    is_ahead boolean;
BEGIN
    FOR relation, attname, number, type IN
        SELECT DISTINCT a.attrelid, a.attname, a.attnum, a.atttypid
        FROM pg_index i
        JOIN pg_class c ON c.oid = i.indrelid
        JOIN pg_class x ON x.oid = i.indexrelid
        JOIN pg_am m ON m.oid = x.relam
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (i.indrelid, i.indkey[0])
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE c.oid >= 16384 AND c.oid <> ALL (busy)
          AND c.relkind IN ('r', 'p') AND NOT c.relispartition
          AND (c.relpersistence = 'p' OR c.relpersistence = 'u' AND NOT pg_is_in_recovery())
          AND m.amname = 'btree' AND i.indisvalid AND i.indpred IS NULL
          AND (t.typoutput IN ('int8out'::regproc, 'uuid_out'::regproc)
               OR t.typoutput::text LIKE '%.typeid\_out')
          AND has_schema_privilege(c.relnamespace, 'USAGE')
          AND has_column_privilege(c.oid, a.attnum, 'SELECT') AND NOT row_security_active(c.oid)
    LOOP
        -- The block is rolled back, which frees the table's lock.
        BEGIN
            is_ahead := false;
            key := {{SCHEMA}}.idgen_sql_format_of(relation::oid, number, type);
            CONTINUE WHEN key.time_of IS NULL;
            is_ahead := {{SCHEMA}}.idgen_sql_has_future_key(relation, key, latest);
            RAISE SQLSTATE 'IDG00';
        EXCEPTION WHEN lock_not_available THEN
            attname := NULL;
            RETURN NEXT;
        WHEN SQLSTATE 'IDG00' OR data_exception OR syntax_error_or_access_rule_violation THEN
            IF is_ahead THEN
                RETURN NEXT;
            END IF;
        END;
    END LOOP;
END $$;

-- The tables whose last partition ends soon. That is within its own length, but for days and longer
-- within two to seven days. `ends` is NULL for a table that needed a lock which it did not get.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_last_partitions(busy oid[])
RETURNS TABLE (parent regclass, ends timestamptz)
LANGUAGE plpgsql {{PATH}} SET enable_nestloop = on AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format;
    length interval;
BEGIN
    FOR parent IN
        SELECT c.oid FROM pg_class c
        WHERE c.relkind = 'p' AND NOT c.relispartition AND c.relpersistence <> 't'
          AND c.oid <> ALL (busy)
    LOOP
        -- The block is rolled back, which frees the locks of the partitions.
        BEGIN
            key := {{SCHEMA}}.idgen_sql_partition_format(parent);
            CONTINUE WHEN key.time_of IS NULL;
            SELECT s.until,
                   CASE WHEN isfinite(s.since) AND isfinite(s.until) THEN s.until - s.since END
            INTO ends, length
            FROM {{SCHEMA}}.idgen_sql_spans(parent, key) s
            WHERE s.until IS NOT NULL ORDER BY s.until DESC LIMIT 1;
            RAISE SQLSTATE 'IDG00';
        EXCEPTION WHEN lock_not_available THEN
            ends := NULL;
            RETURN NEXT;
        WHEN SQLSTATE 'IDG00' THEN
            IF ends < now() + (CASE WHEN length < '1 day' THEN length
                                    ELSE least(greatest(length, '2 days'), '7 days') END) THEN
                RETURN NEXT;
            END IF;
        END;
    END LOOP;
END $$;
