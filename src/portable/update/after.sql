-- The end of the update from 1.1.0, in which counted ids had a time.

-- Runs a statement with the rights of a table's owner and with no trigger, and counts its rows.
CREATE FUNCTION @schema@.idgen_sql_run_as_owner(relation regclass, statement text) RETURNS bigint
LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    enable text;
    count bigint;
BEGIN
    EXECUTE format('CREATE FUNCTION pg_temp.idgen_run(statement text, OUT n bigint) LANGUAGE plpgsql SECURITY DEFINER '
                   'SET search_path = %s, pg_temp SET row_security = off AS %L', rtrim('@schema@.', '.'),
                   'BEGIN EXECUTE statement; GET DIAGNOSTICS n = ROW_COUNT; END');
    EXECUTE format('ALTER FUNCTION pg_temp.idgen_run OWNER TO %s',
                   (SELECT relowner::regrole FROM pg_class WHERE oid = relation));
    SELECT string_agg(format('ENABLE %s TRIGGER %I', CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END,
                             tgname), ', ') INTO enable
    FROM pg_trigger WHERE tgrelid = relation AND NOT tgisinternal AND tgenabled <> 'D' AND statement ^@ 'UPDATE';
    IF enable IS NOT NULL THEN
        EXECUTE format('ALTER TABLE ONLY %s DISABLE TRIGGER USER', relation);
    END IF;
    EXECUTE 'SELECT pg_temp.idgen_run($1)' INTO count USING statement;
    IF enable IS NOT NULL THEN
        EXECUTE format('ALTER TABLE ONLY %s %s', relation, enable);
    END IF;
    DROP FUNCTION pg_temp.idgen_run;
    RETURN count;
END $$;

@include ../sql/shared/mend.sql CONDITION=@is_1_1@

-- There, a node that was set did not name its branch.
DO $$
BEGIN
    PERFORM setval('@schema@.idgen_node_id', @schema@.idgen_sql_tag(identity) | (stored & 4190208))
    FROM pg_sequence_last_value('@schema@.idgen_node_id') stored, @schema@.idgen_sql_identity() identity
    WHERE @is_1_1@ AND stored >> 22 << 22 = @schema@.idgen_sql_tag(identity # @schema@.idgen_sql_branch());
END $$;

