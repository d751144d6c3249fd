-- Dropping partitions by their age.

CREATE FUNCTION {{HOME}}.idgen_drop_partitions(parent regclass, before timestamptz)
RETURNS SETOF text LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_timed_format(parent);
    span {{SCHEMA}}.idgen_sql_span;
    old regclass[];
    others oid[];
    partition regclass;
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_drop_partitions()');
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    -- Only writers to these partitions wait while they are read.
    FOR span IN
        SELECT * FROM {{SCHEMA}}.idgen_sql_spans(parent, key) s WHERE s.until <= before
            AND isfinite(s.until) ORDER BY s.since
    LOOP
        EXECUTE format('LOCK TABLE %s IN SHARE MODE', span.partition);
        IF {{SCHEMA}}.idgen_sql_has_timeless(span, key) THEN
            RAISE NOTICE 'partition % stays, since it may have keys with no time', span.partition;
        ELSE
            old := old || span.partition;
        END IF;
    END LOOP;
    IF old IS NULL THEN
        RETURN;
    END IF;

    -- The server also locks the tables at the other end of a foreign key.
    others := ARRAY(
        SELECT c.oid FROM pg_constraint k JOIN pg_class c ON c.oid IN (k.conrelid, k.confrelid)
        WHERE k.contype = 'f' AND parent IN (k.conrelid, k.confrelid)
            AND pg_has_role(c.relowner, 'USAGE'));
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(parent::oid || old::oid[] || others);
    RETURN QUERY SELECT unnest(old)::text;

    -- DETACH leaves a foreign key to the parent in place, and fails if a row still refers to the
    -- partition.
    IF EXISTS (SELECT FROM pg_constraint k WHERE k.confrelid = ANY (old::oid[])) THEN
        FOREACH partition IN ARRAY old LOOP
            EXECUTE format('ALTER TABLE %s DETACH PARTITION %s', parent, partition);
        END LOOP;
    END IF;
    EXECUTE 'DROP TABLE ' || array_to_string(old, ', ');
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_drop_partitions(regclass, timestamptz)
    IS 'drops the partitions that end by a time, and returns their names';

