-- The table in which an online migration keeps its place, and taking a migration away.

-- The state tables that the caller can read, one for each migration. They cannot be trusted: any
-- role can make a table of that type, and write anything into it.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_states() RETURNS SETOF regclass
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT c.oid
    FROM pg_depend d
    JOIN pg_class c ON (c.tableoid, c.oid) = (d.classid, d.objid)
    WHERE (d.refclassid, d.refobjid)
          = ('pg_type'::regclass, pg_typeof(NULL::{{SCHEMA}}.idgen_sql_copy))
      AND c.reloftype = d.refobjid
      AND c.relkind = 'r'
      AND c.relpersistence = 'p'
      AND has_table_privilege(c.oid, 'SELECT')
      AND has_schema_privilege(c.relnamespace, 'USAGE')
    ORDER BY c.oid
$$;

-- The rows of a state table, except any that name a table which its owner could not have migrated.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_copies(state regclass) RETURNS SETOF {{SCHEMA}}.idgen_sql_copy
LANGUAGE plpgsql STRICT {{PATH}} SET row_security = off AS $$
DECLARE
    owner oid := (SELECT c.relowner
                  FROM pg_class c
                  WHERE c.oid = state AND c.oid IN (SELECT {{SCHEMA}}.idgen_sql_states()));
BEGIN
    IF owner IS NOT NULL THEN
        RETURN QUERY EXECUTE format(
            'SELECT * FROM ONLY %s s WHERE NOT EXISTS ('
            '    SELECT FROM pg_class c WHERE c.oid IN (s.source, s.copy, s.log)'
            '    AND NOT (c.relkind IN (''r'', ''p'') AND pg_has_role($1, c.relowner, ''USAGE'')))'
            ' ORDER BY s.source',
            state)
        USING owner;
    END IF;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_copy_ids(state regclass) RETURNS oid[]
LANGUAGE sql {{PATH}} AS $$
    SELECT ARRAY(SELECT c.copy::oid FROM {{SCHEMA}}.idgen_sql_copies(state) c)
$$;

-- The state table of the migration that has any of these tables, or NULL.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_state_of(tables oid[]) RETURNS regclass
LANGUAGE sql {{PATH}} AS $$
    SELECT state
    FROM {{SCHEMA}}.idgen_sql_states() state,
         {{SCHEMA}}.idgen_sql_copies(state) c
    WHERE c.source::oid IN (SELECT unnest(tables)) OR c.named::oid[] && tables
    LIMIT 1
$$;

-- Lets one call at a time take a step. Sets `state` to NULL if it has been dropped meanwhile.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_lock_state(INOUT state regclass)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    name text := (SELECT c.oid::regclass::text FROM pg_class c WHERE c.oid = state);
BEGIN
    IF name IS NOT NULL THEN
        EXECUTE format('LOCK TABLE ONLY %s IN EXCLUSIVE MODE', name);
    END IF;
    IF to_regclass(name) IS DISTINCT FROM state THEN
        state := NULL;
    END IF;
EXCEPTION WHEN undefined_table THEN
    state := NULL;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_save(state regclass, copy {{SCHEMA}}.idgen_sql_copy)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    EXECUTE format(
        'UPDATE ONLY %s SET (trigger_version, file, next_page, pages, rows_copied, rows_in_all) '
        '= ($2, $3, $4, $5, $6, $7) WHERE source = $1',
        state)
    USING copy.source, copy.trigger_version, copy.file, copy.next_page, copy.pages,
          copy.rows_copied, copy.rows_in_all;
END $$;

-- Records the phase, and what the migration waits for. A `phase` of NULL keeps the current one.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_set_phase(
    state regclass,
    phase {{SCHEMA}}.idgen_sql_phase,
    waiting_for text)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    EXECUTE format(
        'UPDATE ONLY %s SET (phase, waiting_for) = (coalesce($1, phase), $2) '
        'WHERE phase <> $1 OR waiting_for IS DISTINCT FROM $2',
        state)
    USING phase, waiting_for;
END $$;

-- Drops the triggers and the logs. The caller has locked their tables.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_stop_logging(state regclass)
LANGUAGE plpgsql {{PATH}} SET client_min_messages = warning AS $$
DECLARE
    log regclass;
BEGIN
    FOR log IN
        SELECT c.log
        FROM {{SCHEMA}}.idgen_sql_copies(state) c
        JOIN pg_class l ON l.oid = c.log
        WHERE l.relname ~ '^idgen_log_[0-9]+$'
    LOOP
        EXECUTE format('DROP FUNCTION IF EXISTS %s() CASCADE; DROP TABLE %1$s', log);
    END LOOP;
END $$;

-- One attempt to drop all that a migration has made. `busy` is as for idgen_sql_try_to_lock().
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_try_to_discard(
    state regclass,
    attempt integer,
    INOUT busy oid)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    logged oid[] := ARRAY(SELECT c.source::oid
                          FROM {{SCHEMA}}.idgen_sql_copies(state) c
                          WHERE c.trigger_version IS NOT NULL);
    copies text := (SELECT string_agg(c.copy::text, ', ')
                    FROM {{SCHEMA}}.idgen_sql_copies(state) c
                    JOIN pg_class t ON t.oid = c.copy
                    WHERE t.relname ~ '^idgen_copy_[0-9]+$');
BEGIN
    CALL {{SCHEMA}}.idgen_sql_reserve(logged || {{SCHEMA}}.idgen_sql_copy_ids(state));
    CALL {{SCHEMA}}.idgen_sql_try_to_lock(logged, 'ACCESS EXCLUSIVE', attempt, busy);
    IF busy IS NULL THEN
        CALL {{SCHEMA}}.idgen_sql_stop_logging(state);
        EXECUTE format('DROP TABLE %s', concat_ws(', ', copies, state));
    END IF;
END $$;

-- Takes away the migrations that have any of these tables, and those whose tables are all gone.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_cancel(tables regclass[])
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    state regclass;
    busy oid;
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_migrate_cancel()');
    FOR attempt IN 0 .. 500 LOOP
        state := coalesce(
            {{SCHEMA}}.idgen_sql_state_of(ARRAY(SELECT unnest(tables)::oid)),
            (SELECT s
             FROM {{SCHEMA}}.idgen_sql_states() s
             JOIN pg_class own ON own.oid = s
             WHERE pg_has_role(own.relowner, 'USAGE')
               AND NOT EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_copies(s) c
                               JOIN pg_class source ON source.oid = c.source)
             LIMIT 1));
        CALL {{SCHEMA}}.idgen_sql_lock_state(state);
        IF state IS NULL THEN
            IF attempt = 0 THEN
                RAISE NOTICE 'this role has no online migration of these tables';
            END IF;
            RETURN;
        ELSIF EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_copies(state) c WHERE c.phase = 'validating')
        THEN
            RAISE object_not_in_prerequisite_state USING
                MESSAGE = 'the copies have replaced the tables already',
                HINT = 'Call idgen_migrate() again, which validates the constraints that are left.';
        END IF;
        CALL {{SCHEMA}}.idgen_sql_try_to_discard(state, attempt, busy);
        PERFORM pg_sleep(0.05) WHERE busy IS NOT NULL;
    END LOOP;
    CALL {{SCHEMA}}.idgen_sql_give_up_locking(busy);
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_progress_rows()
RETURNS TABLE (
    relation regclass,
    phase text,
    rows_copied bigint,
    rows_in_all bigint,
    changes_waiting bigint,
    waiting_for text)
LANGUAGE plpgsql {{PATH}} SET row_security = off AS $$
DECLARE
    state regclass;
    log regclass;
BEGIN
    FOR state IN SELECT {{SCHEMA}}.idgen_sql_states() LOOP
        BEGIN
            FOR relation, phase, rows_copied, rows_in_all, waiting_for, log IN
                SELECT c.source, c.phase::text, c.rows_copied, c.rows_in_all, c.waiting_for, c.log
                FROM {{SCHEMA}}.idgen_sql_copies(state) c
                WHERE c.copy_pages IS NOT NULL
            LOOP
                changes_waiting := CASE WHEN log IS NULL THEN 0 END;
                IF has_table_privilege(log, 'SELECT') AND NOT row_security_active(log) THEN
                    EXECUTE format('SELECT count(*) FROM ONLY %s', log) INTO changes_waiting;
                END IF;
                RETURN NEXT;
            END LOOP;
        EXCEPTION WHEN undefined_table OR syntax_error THEN
            -- The migration has ended meanwhile. A dropped table's regclass prints as a number,
            -- which is a syntax error in the queries above.
            CONTINUE;
        END;
    END LOOP;
END $$;
