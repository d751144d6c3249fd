-- One step of an online migration. Each is a transaction of its own, and goes by the migration's
-- table. So a call can end at any point, and two calls can take turns.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_no_progress(restarts integer)
RETURNS {{SCHEMA}}.idgen_sql_progress
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    progress {{SCHEMA}}.idgen_sql_progress;
BEGIN
    progress.is_done := false;
    progress.has_begun := false;
    progress.restarts := restarts;
    progress.attempts := 0;
    progress.rounds := 0;
    RETURN progress;
END $$;

-- Drops copies that no longer fit their tables, so that the next step makes new ones.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_start_over(
    state regclass,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    busy oid := progress.busy;
BEGIN
    IF progress.restarts >= 3 THEN
        RAISE object_in_use USING
            MESSAGE = 'the tables keep being altered while they are copied',
            HINT = 'Call this again when that has stopped, or call idgen_migrate_cancel().';
    END IF;
    CALL {{SCHEMA}}.idgen_sql_try_to_discard(state, progress.attempts, busy);
    progress.busy := busy;
    IF busy IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_wait_for_lock(state, NULL::{{SCHEMA}}.idgen_sql_phase, progress);
        RETURN;
    END IF;
    RAISE NOTICE 'a table has been altered since its copy was made, so the migration starts over';
    progress := {{SCHEMA}}.idgen_sql_no_progress(progress.restarts + 1);
END $$;

-- The first step of a call, which makes the copies unless they are there.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_first_step(
    request {{SCHEMA}}.idgen_sql_request,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    migration {{SCHEMA}}.idgen_sql_migration;
    state regclass;
    other record;
BEGIN
    CALL {{SCHEMA}}.idgen_sql_plan(request, migration);
    -- Of two first calls, the second waits here and then finds the copies.
    CALL {{SCHEMA}}.idgen_sql_reserve(migration.tables);
    state := {{SCHEMA}}.idgen_sql_state_of(
        ARRAY(SELECT m.relation FROM unnest(migration.columns) m));
    progress.has_begun := true;
    progress.state := state;
    progress.first_table := migration.tables[1];
    IF state IS NULL AND migration.tables <> '{}' THEN
        CALL {{SCHEMA}}.idgen_sql_begin_copies(migration);
        progress.state := {{SCHEMA}}.idgen_sql_state_of(migration.tables);
        RETURN;
    END IF;

    -- The statements in the state table will be run as the caller, who must therefore own it.
    SELECT c.relowner::regrole AS owner, copy.goal, copy.phase INTO other
    FROM pg_class c, {{SCHEMA}}.idgen_sql_copies(state) copy
    WHERE c.oid = state AND copy.goal IS NOT NULL;
    IF pg_get_userbyid(other.owner) <> current_user THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('role %s has begun to migrate these tables', other.owner),
            HINT = 'Go on as that role, or call idgen_migrate_cancel().';
    ELSIF other.phase <> 'validating'
          AND other.goal IS DISTINCT FROM {{SCHEMA}}.idgen_sql_goal(migration)
    THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('these tables are being migrated to %s', other.goal),
            HINT = 'Finish that with the same arguments, or call idgen_migrate_cancel().';
    END IF;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_next_step(
    state regclass,
    phase {{SCHEMA}}.idgen_sql_phase,
    request {{SCHEMA}}.idgen_sql_request,
    pause interval,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    migration {{SCHEMA}}.idgen_sql_migration;
    has_changed boolean;
    is_whole boolean;
BEGIN
    CASE phase
    WHEN 'copying' THEN
        CALL {{SCHEMA}}.idgen_sql_while_copying(state, request, pause, progress);
    WHEN 'indexing' THEN
        CALL {{SCHEMA}}.idgen_sql_while_indexing(state, request, progress);
    WHEN 'catching up' THEN
        CALL {{SCHEMA}}.idgen_sql_while_catching_up(state, request, progress);
    WHEN 'exchanging' THEN
        migration := {{SCHEMA}}.idgen_sql_find_work(request);
        IF {{SCHEMA}}.idgen_sql_is_current(state, migration) THEN
            CALL {{SCHEMA}}.idgen_sql_catch_up_all(state, request, false, has_changed, is_whole);
            progress.is_settled := progress.is_settled IS TRUE AND NOT has_changed;
            CALL {{SCHEMA}}.idgen_sql_try_to_exchange(state, migration, progress);
        ELSE
            CALL {{SCHEMA}}.idgen_sql_start_over(state, progress);
        END IF;
    WHEN 'validating' THEN
        CALL {{SCHEMA}}.idgen_sql_while_validating(state, request, progress);
    END CASE;
EXCEPTION WHEN OTHERS THEN
    -- The stored statements can fail because a table has been altered. Only then start over.
    IF phase = 'validating'
       OR {{SCHEMA}}.idgen_sql_is_current(state, {{SCHEMA}}.idgen_sql_find_work(request))
    THEN
        RAISE;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_start_over(state, progress);
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_online_step(
    request {{SCHEMA}}.idgen_sql_request,
    pause interval,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} {{PRINTING}} AS $$
DECLARE
    state regclass := progress.state;
    phase {{SCHEMA}}.idgen_sql_phase;
    migration {{SCHEMA}}.idgen_sql_migration;
BEGIN
    IF progress IS NULL THEN
        progress := {{SCHEMA}}.idgen_sql_no_progress(0);
    END IF;
    progress.sleep := interval '0';
    IF NOT progress.has_begun THEN
        CALL {{SCHEMA}}.idgen_sql_first_step(request, progress);
        RETURN;
    END IF;

    CALL {{SCHEMA}}.idgen_sql_lock_state(state);
    IF state IS NOT NULL THEN
        EXECUTE format('SELECT phase FROM ONLY %s LIMIT 1', state) INTO phase;
        CALL {{SCHEMA}}.idgen_sql_next_step(state, phase, request, pause, progress);
    ELSIF progress.state IS NULL THEN
        migration := {{SCHEMA}}.idgen_sql_find_work(request);
        progress.is_done := {{SCHEMA}}.idgen_sql_after_types(migration.columns) = '{}';
        IF NOT progress.is_done THEN
            CALL {{SCHEMA}}.idgen_sql_try_to_exchange(state, migration, progress);
        END IF;
    ELSIF EXISTS (SELECT FROM pg_class c WHERE c.oid = progress.first_table)
          AND {{SCHEMA}}.idgen_sql_state_of(ARRAY[progress.first_table]) IS NULL
    THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'the migration has been cancelled';
    ELSE
        -- Another call has finished it, or has started over.
        progress.state := {{SCHEMA}}.idgen_sql_state_of(ARRAY[progress.first_table]);
        progress.is_done := progress.state IS NULL;
    END IF;
END $$;
