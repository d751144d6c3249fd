-- Dropping partitions by their age.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_without_timeless(
    spans {{SCHEMA}}.idgen_sql_span[], key {{SCHEMA}}.idgen_sql_key_format
) RETURNS {{SCHEMA}}.idgen_sql_span[] LANGUAGE sql {{PATH}} AS $$
    SELECT ARRAY(SELECT s FROM unnest(spans) s WHERE NOT {{SCHEMA}}.idgen_sql_has_timeless(s, key))
$$;

-- Takes the locks to drop the partitions, and leaves out of `spans` those with a key that has no
-- time. A counted key is found at once. For others the partition is read, while only its own
-- writers wait. Each attempt gives back all its locks, since such a writer may hold the parent.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_lock_old_partitions(
    parent regclass, key {{SCHEMA}}.idgen_sql_key_format, INOUT spans {{SCHEMA}}.idgen_sql_span[]
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    -- The server also locks the tables at the other end of a foreign key.
    others oid[] := parent::oid || ARRAY(
        SELECT c.oid FROM pg_constraint k JOIN pg_class c ON c.oid IN (k.conrelid, k.confrelid)
        WHERE k.contype = 'f' AND parent IN (k.conrelid, k.confrelid)
          AND pg_has_role(c.relowner, 'USAGE'));
    partitions oid[];
    busy oid;
BEGIN
    FOR attempt IN 0 .. 500 LOOP
        partitions := ARRAY(
            SELECT tree.relid::oid FROM unnest(spans) s, pg_partition_tree(s.partition) tree);
        CALL {{SCHEMA}}.idgen_sql_reserve(others || partitions);
        BEGIN
            CALL {{SCHEMA}}.idgen_sql_try_to_lock(
                CASE WHEN NOT key.has_counted THEN partitions END, 'SHARE', attempt, busy);
            IF busy IS NULL THEN
                spans := {{SCHEMA}}.idgen_sql_without_timeless(spans, key);
                EXIT WHEN spans = '{}';
                CALL {{SCHEMA}}.idgen_sql_try_to_lock(
                    others || partitions, 'ACCESS EXCLUSIVE', attempt, busy);
            END IF;
            IF busy IS NOT NULL THEN
                RAISE lock_not_available;
            ELSIF key.has_counted THEN
                spans := {{SCHEMA}}.idgen_sql_without_timeless(spans, key);
            END IF;
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            PERFORM pg_sleep(0.05);
        END;
    END LOOP;
    IF busy IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_give_up_locking(busy);
    END IF;
END $$;

-- With row security on, DETACH would miss a hidden row that refers to the partition.
CREATE FUNCTION {{HOME}}.idgen_drop_partitions(parent regclass, before timestamptz)
RETURNS SETOF text LANGUAGE plpgsql STRICT {{PATH}} SET row_security = off AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_timed_format(parent);
    ended {{SCHEMA}}.idgen_sql_span[];
    spans {{SCHEMA}}.idgen_sql_span[];
    old regclass[];
    partition regclass;
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_drop_partitions()');
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    ended := ARRAY(SELECT s FROM {{SCHEMA}}.idgen_sql_spans(parent, key) s
                   WHERE s.until <= before AND isfinite(s.until) ORDER BY s.since);
    spans := ended;
    CALL {{SCHEMA}}.idgen_sql_lock_old_partitions(parent, key, spans);
    old := ARRAY(SELECT s.partition FROM unnest(spans) s);
    FOR partition IN SELECT s.partition FROM unnest(ended) s WHERE s.partition <> ALL (old) LOOP
        RAISE NOTICE 'partition % stays, since it may have keys with no time', partition;
    END LOOP;
    IF old = '{}' THEN
        RETURN;
    END IF;
    RETURN QUERY SELECT unnest(old)::text;

    -- DETACH keeps a foreign key to the parent, and fails if a row still refers to the partition.
    IF EXISTS (SELECT FROM pg_constraint k WHERE k.confrelid = ANY (old::oid[])) THEN
        FOREACH partition IN ARRAY old LOOP
            EXECUTE format('ALTER TABLE %s DETACH PARTITION %s', parent, partition);
        END LOOP;
    END IF;
    EXECUTE 'DROP TABLE ' || array_to_string(old, ', ');
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_drop_partitions(regclass, timestamptz)
    IS 'drops the partitions that end by a time, and returns their names';

