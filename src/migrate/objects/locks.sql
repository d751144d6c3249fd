-- Taking exclusive locks while clients work.
--
-- Clients queue behind a request for such a lock, and may themselves hold the next one that is
-- needed. So each attempt is short, and gives back all that it got unless it gets everything.

-- Locks the relations until the transaction ends. If it fails, it sets `busy` to the one that it
-- did not get, with which the next attempt should begin.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_try_to_lock(
    relations oid[], mode text, attempt integer, INOUT busy oid
) LANGUAGE plpgsql {{PATH}} SET lock_timeout = 0 AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + interval '10 ms' * 2 ^ (attempt % 5);
    first_one CONSTANT oid := busy;
    statement text;
    ms_left integer;
BEGIN
    -- Clients lock a view before its tables. LOCK would take those too, with its owner's rights.
    FOR busy, statement IN
        SELECT c.oid,
               CASE WHEN c.relkind IN ('r', 'p')
                    THEN format('LOCK TABLE ONLY %s IN %s MODE', c.oid::regclass, mode)
                    ELSE format('ALTER TABLE %s OWNER TO %s', c.oid::regclass, c.relowner::regrole)
               END
        FROM pg_class c WHERE c.oid = ANY (relations)
        ORDER BY c.oid = first_one DESC, c.relkind = 'v' DESC, c.relispartition, random()
    LOOP
        ms_left := (extract(epoch FROM deadline - clock_timestamp()) * 1000)::integer;
        PERFORM set_config('lock_timeout', greatest(1, ms_left)::text, true);
        EXECUTE statement;
    END LOOP;
    busy := NULL;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
    RETURN;
END $$;

-- Keeps out autovacuum and most DDL, but no client. Autovacuum gives way only to a longer wait than
-- an attempt has.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_reserve(relations oid[]) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    relation regclass;
BEGIN
    FOR relation IN
        SELECT c.oid FROM pg_class c WHERE c.oid = ANY (relations) AND c.relkind IN ('r', 'p')
        ORDER BY c.oid
    LOOP
        EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', relation);
    END LOOP;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_give_up_locking(busy oid) LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    RAISE object_in_use USING
        MESSAGE = format('could not lock %s without stopping its clients', busy::regclass),
        HINT = 'Try again when no long transaction uses it.';
END $$;

-- Takes exclusive locks, and tries for about a minute.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_lock_patiently(relations oid[])
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    busy oid;
BEGIN
    CALL {{SCHEMA}}.idgen_sql_reserve(relations);
    FOR attempt IN 0 .. 500 LOOP
        CALL {{SCHEMA}}.idgen_sql_try_to_lock(relations, 'ACCESS EXCLUSIVE', attempt, busy);
        IF busy IS NULL THEN
            RETURN;
        END IF;
        PERFORM pg_sleep(0.05);
    END LOOP;
    CALL {{SCHEMA}}.idgen_sql_give_up_locking(busy);
END $$;

-- The same for some tables and their partitions, as far as this role may.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_lock_whole(tables regclass[]) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    relations oid[] := ARRAY(
        SELECT c.oid FROM pg_class c
        WHERE c.oid IN (SELECT unnest(tables)
                        UNION SELECT t.relid FROM unnest(tables) top, pg_partition_tree(top) t)
          AND pg_has_role(c.relowner, 'USAGE'));
BEGIN
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(relations);
END $$;

-- A statement that does that.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_lock_trees(tables oid[]) RETURNS text STABLE
RETURN format('CALL %sidgen_sql_lock_whole(%L::regclass[])', '{{SCHEMA}}.', tables::regclass[]);

