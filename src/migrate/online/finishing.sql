-- The later phases of an online migration: from the indexes to the last constraint.

-- Runs the next of the phase's statements. Sets `statement` to it, or to NULL if none was left.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_run_next(
    state regclass,
    request {{SCHEMA}}.idgen_sql_request,
    INOUT statement text)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    phase {{SCHEMA}}.idgen_sql_phase;
BEGIN
    EXECUTE format(
        'UPDATE ONLY %s SET done = done + 1 WHERE done < cardinality(statements) '
        'RETURNING statements[done], phase',
        state)
    INTO statement, phase;

    -- The exchange cannot be undone, so after it a statement that fails in these ways is skipped
    -- with a warning, and does not hold up the others. But one that begins with CALL adds a foreign
    -- key. If a row violates that, skipping it would leave the table without the constraint.
    BEGIN
        CALL {{SCHEMA}}.idgen_sql_run(ARRAY[statement], request);
    EXCEPTION WHEN undefined_table OR undefined_object OR integrity_constraint_violation THEN
        IF phase <> 'validating' OR SQLSTATE ^@ '23' AND statement ^@ 'CALL' THEN
            RAISE;
        END IF;
        RAISE WARNING 'the migration leaves out a statement: %', SQLERRM USING
            DETAIL = statement,
            HINT = 'Run it yourself, if it still applies.';
    END;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_while_indexing(
    state regclass,
    request {{SCHEMA}}.idgen_sql_request,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    statement text;
    mirrors text[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run_next(state, request, statement);
    IF statement IS NULL THEN
        mirrors := ARRAY(SELECT c.mirror FROM {{SCHEMA}}.idgen_sql_copies(state) c);
        CALL {{SCHEMA}}.idgen_sql_run(mirrors, request);
        CALL {{SCHEMA}}.idgen_sql_set_phase(
            state, 'catching up'::{{SCHEMA}}.idgen_sql_phase, NULL::text);
        CALL {{SCHEMA}}.idgen_sql_say('catching up', true, progress);
    END IF;
END $$;

-- The other transactions in this database that hold a snapshot. They are given by virtual
-- transaction ID, so that a later transaction of the same process counts as a different one.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_snapshot_holders()
RETURNS TABLE (transaction text, pid integer)
LANGUAGE sql {{PATH}} AS $$
    SELECT l.virtualxid, l.pid
    FROM pg_locks l
    JOIN pg_stat_activity a ON a.pid = l.pid
    WHERE l.locktype = 'virtualxid'
      AND l.mode = 'ExclusiveLock'
      AND a.backend_xmin IS NOT NULL
      AND a.datname = current_database()
      AND a.pid <> pg_backend_pid()
      AND a.pid NOT IN (SELECT v.pid FROM pg_stat_progress_vacuum v)
$$;

-- This phase lasts until no snapshot is older than the last row that was copied. That may never
-- happen if some rows change all the time, so it also ends after a fixed number of rounds.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_while_catching_up(
    state regclass,
    request {{SCHEMA}}.idgen_sql_request,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    has_changed boolean;
    is_whole boolean;
    what text;
BEGIN
    -- A round waits for the snapshots that exist at its start, when all rows that were copied in
    -- earlier rounds have been committed.
    IF progress.laggards IS NULL THEN
        progress.laggards :=
            ARRAY(SELECT h.transaction FROM {{SCHEMA}}.idgen_sql_snapshot_holders() h);
        progress.is_settled := true;
        progress.rounds := progress.rounds + 1;
    END IF;
    SELECT 'the transaction of process ' || min(h.pid) || ' to end' INTO what
    FROM {{SCHEMA}}.idgen_sql_snapshot_holders() h
    WHERE h.transaction = ANY (progress.laggards);
    CALL {{SCHEMA}}.idgen_sql_catch_up_all(state, request, false, has_changed, is_whole);
    progress.is_settled := progress.is_settled AND NOT has_changed;

    IF what IS NOT NULL THEN
        progress.sleep := interval '20 ms';
        CALL {{SCHEMA}}.idgen_sql_set_phase(state, 'catching up'::{{SCHEMA}}.idgen_sql_phase, what);
        CALL {{SCHEMA}}.idgen_sql_say('waiting for ' || what, false, progress);
    ELSIF progress.is_settled OR progress.rounds >= 8 THEN
        CALL {{SCHEMA}}.idgen_sql_set_phase(
            state, 'exchanging'::{{SCHEMA}}.idgen_sql_phase, NULL::text);
    ELSE
        progress.laggards := NULL;
    END IF;
END $$;

-- One attempt at the exchange. If it fails it is rolled back, and `progress.busy` is the relation
-- that could not be locked, if any. A migration that changes only defaults has no `state`.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_try_to_exchange(
    state regclass,
    migration {{SCHEMA}}.idgen_sql_migration,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} SET lock_timeout = 0 AS $$
DECLARE
    relations oid[] := {{SCHEMA}}.idgen_sql_exchanged_relations(migration);
    busy oid := progress.busy;
    has_changed boolean;
    is_whole boolean;
    later text[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_reserve(relations || {{SCHEMA}}.idgen_sql_copy_ids(state));
    CALL {{SCHEMA}}.idgen_sql_try_to_lock(relations, 'ACCESS EXCLUSIVE', progress.attempts, busy);
    IF busy IS NOT NULL THEN
        RAISE lock_not_available;
    END IF;
    SET LOCAL lock_timeout = '50ms';

    -- Give up if a table has been altered, or a large one rewritten. The next step deals with that
    -- while it does not hold the locks.
    migration := {{SCHEMA}}.idgen_sql_find_work(migration.request);
    IF NOT {{SCHEMA}}.idgen_sql_is_current(state, migration)
       OR EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_copies(state) c
                  WHERE c.file <> pg_relation_filenode(c.source)
                    AND pg_relation_size(c.source) > 2 ^ 20)
    THEN
        RAISE lock_not_available;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_check_work(migration);
    CALL {{SCHEMA}}.idgen_sql_catch_up_all(state, migration.request, true, has_changed, is_whole);
    IF NOT is_whole THEN
        RAISE lock_not_available;
    ELSIF (has_changed OR NOT progress.is_settled)
          AND progress.rounds < 16
          AND EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_snapshot_holders() h
                      WHERE pg_blocking_pids(h.pid) = '{}')
    THEN
        -- Such a snapshot would not see the rows that were copied last.
        RAISE serialization_failure;
    END IF;

    CALL {{SCHEMA}}.idgen_sql_exchange(state, migration, false, later);
    IF state IS NOT NULL THEN
        EXECUTE format(
            'UPDATE ONLY %s SET (source, log, done, statements) = '
            '(copy, NULL, 0, CASE WHEN goal IS NOT NULL THEN $1 END)',
            state)
        USING later;
        CALL {{SCHEMA}}.idgen_sql_set_phase(
            state, 'validating'::{{SCHEMA}}.idgen_sql_phase, NULL::text);
        CALL {{SCHEMA}}.idgen_sql_say('the copies have replaced the tables', true, progress);
    END IF;
    progress.is_done := state IS NULL;
    progress.attempts := 0;
EXCEPTION
    WHEN serialization_failure THEN
        progress.laggards := NULL;
        CALL {{SCHEMA}}.idgen_sql_set_phase(
            state, 'catching up'::{{SCHEMA}}.idgen_sql_phase, NULL::text);
    WHEN lock_not_available OR deadlock_detected THEN
        progress.busy := busy;
        CALL {{SCHEMA}}.idgen_sql_wait_for_lock(
            state, 'exchanging'::{{SCHEMA}}.idgen_sql_phase, progress);
END $$;

-- A CHECK that becomes valid in the middle of an insert makes the server use freed memory. So the
-- table is locked before that is committed.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_while_validating(
    state regclass,
    request {{SCHEMA}}.idgen_sql_request,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    unchecked oid[] :=
        ARRAY(SELECT k.oid FROM pg_constraint k WHERE k.contype = 'c' AND NOT k.convalidated);
    checked_tables oid[];
    statement text;
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run_next(state, request, statement);
    IF statement IS NULL THEN
        EXECUTE format('DROP TABLE %s', state);
        progress.is_done := true;
        RETURN;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_say('validating constraints', false, progress);
    checked_tables := ARRAY(
        SELECT k.conrelid FROM pg_constraint k WHERE k.oid = ANY (unchecked) AND k.convalidated);
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(checked_tables);
END $$;
