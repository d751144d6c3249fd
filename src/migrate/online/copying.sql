-- The first phases of an online migration: making the copies, and filling them.

-- The new types, as a list. A call compares it with that of a migration which is under way on the
-- same tables, to see whether it may continue that one.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_goal(migration {{SCHEMA}}.idgen_sql_migration) RETURNS text
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT string_agg(DISTINCT m.new_type::regtype::text, ', ')
    FROM unnest(migration.columns) m
    WHERE m.changes
$$;

-- Creates the migration's table, the copies and their logs.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_begin_copies(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := migration.request;
    state text := {{SCHEMA}}.idgen_sql_stand_in('migration', migration.tables[1]);
    each record;
    copy {{SCHEMA}}.idgen_sql_copy;
    goal text := {{SCHEMA}}.idgen_sql_goal(migration);
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run(
        format('CREATE TABLE %s OF %s', state, pg_typeof(copy))
            || {{SCHEMA}}.idgen_sql_close_table(state, NULL::oid),
        request);
    FOR each IN SELECT * FROM {{SCHEMA}}.idgen_sql_definitions(migration) LOOP
        copy := NULL;
        copy.source := each.source;
        copy.phase := 'copying'::{{SCHEMA}}.idgen_sql_phase;
        copy.definition_hash := each.hash;
        CALL {{SCHEMA}}.idgen_sql_run(
            {{SCHEMA}}.idgen_sql_create_copy(each.source, each.moved)
                || {{SCHEMA}}.idgen_sql_close_table(
                    {{SCHEMA}}.idgen_sql_stand_in('copy', each.source), each.source),
            request);
        copy.copy := {{SCHEMA}}.idgen_sql_stand_in('copy', each.source)::regclass;

        IF pg_get_partkeydef(each.source) IS NULL THEN
            CALL {{SCHEMA}}.idgen_sql_run(
                {{SCHEMA}}.idgen_sql_create_log(each.source, each.moved), request);
            copy.log := {{SCHEMA}}.idgen_sql_stand_in('log', each.source)::regclass;
            copy.copy_pages := {{SCHEMA}}.idgen_sql_copy_pages(each.source, each.moved);
            copy.copy_changes := {{SCHEMA}}.idgen_sql_copy_changes(each.source, each.moved, false);
            copy.copy_all := {{SCHEMA}}.idgen_sql_copy_changes(each.source, each.moved, true);
            copy.mirror := {{SCHEMA}}.idgen_sql_trigger_function(each.source, each.moved, true);
            copy.rows_copied := 0;
            copy.rows_in_all := (
                SELECT nullif(c.reltuples, -1)::bigint FROM pg_class c WHERE c.oid = each.source);
        END IF;
        IF each.source = migration.tables[1] THEN
            copy.named := request.tables::regclass[];
            copy.goal := goal;
            copy.done := 0;
            copy.statements := {{SCHEMA}}.idgen_sql_slow_statements(migration.objects, true)
                || ARRAY(SELECT 'ANALYZE ' || {{SCHEMA}}.idgen_sql_stand_in('copy', source)
                         FROM unnest(migration.tables) source
                         WHERE {{SCHEMA}}.idgen_sql_level(source) = 0);
        END IF;
        EXECUTE format('INSERT INTO %s SELECT ($1).*', state) USING copy;
    END LOOP;
    CALL {{SCHEMA}}.idgen_sql_rehearse(state::regclass, migration);
END $$;

-- Applies a table's logged changes to its copy. Sets `changes` to their number, or to NULL if a
-- client got in the way and this must be tried again. TRUNCATE and rewrites give the table a new
-- file without firing the trigger, so after those all rows are copied again.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_catch_up(
    state regclass,
    copy {{SCHEMA}}.idgen_sql_copy,
    request {{SCHEMA}}.idgen_sql_request,
    is_locked boolean,
    INOUT changes bigint)
LANGUAGE plpgsql {{PATH}} SET lock_timeout = '100ms' AS $$
DECLARE
    has_changes boolean;
    result text;
BEGIN
    EXECUTE format('LOCK TABLE ONLY %s IN ACCESS SHARE MODE', copy.source);
    EXECUTE format('SELECT EXISTS (SELECT FROM %s)', copy.log) INTO has_changes;
    IF copy.file <> pg_relation_filenode(copy.source) THEN
        CALL {{SCHEMA}}.idgen_sql_ask(copy.copy_all, request, result);
        changes := result::bigint + 1;
        copy.file := pg_relation_filenode(copy.source);
        CALL {{SCHEMA}}.idgen_sql_save(state, copy);
    ELSIF has_changes THEN
        CALL {{SCHEMA}}.idgen_sql_ask(copy.copy_changes, request, result);
        changes := result::bigint;
    ELSE
        changes := 0;
    END IF;
    IF changes IS NULL THEN
        RAISE lock_not_available;
    END IF;
EXCEPTION
    WHEN lock_not_available OR deadlock_detected THEN
        changes := NULL;
    WHEN unique_violation OR exclusion_violation THEN
        -- Since this statement began, a client may have freed that value and used it again in the
        -- copy. That cannot happen while the table is locked.
        IF is_locked THEN
            RAISE;
        END IF;
        changes := NULL;
END $$;

-- Does the same for all tables. `has_changed` is whether any had changes to apply, and `is_whole`
-- whether all of those were applied.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_catch_up_all(
    state regclass,
    request {{SCHEMA}}.idgen_sql_request,
    is_locked boolean,
    INOUT has_changed boolean,
    INOUT is_whole boolean)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    copy {{SCHEMA}}.idgen_sql_copy;
    changes bigint;
BEGIN
    has_changed := false;
    is_whole := true;
    FOR copy IN SELECT * FROM {{SCHEMA}}.idgen_sql_copies(state) c WHERE c.log IS NOT NULL LOOP
        CALL {{SCHEMA}}.idgen_sql_catch_up(state, copy, request, is_locked, changes);
        has_changed := has_changed OR changes IS DISTINCT FROM 0;
        is_whole := is_whole AND changes IS NOT NULL;
    END LOOP;
END $$;

-- Starts the log of a table. Taking the lock for CREATE TRIGGER waits out every transaction that
-- has written to the table without being logged.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_start_logging(
    state regclass,
    copy {{SCHEMA}}.idgen_sql_copy,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    busy oid;
BEGIN
    CALL {{SCHEMA}}.idgen_sql_reserve(ARRAY[copy.source::oid]);
    CALL {{SCHEMA}}.idgen_sql_try_to_lock(
        ARRAY[copy.source::oid], 'SHARE ROW EXCLUSIVE', progress.attempts, busy);
    progress.busy := busy;
    IF busy IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_wait_for_lock(state, copy.phase, progress);
        RETURN;
    END IF;
    EXECUTE format(
        'CREATE TRIGGER idgen_migration AFTER INSERT OR UPDATE OR DELETE ON %s '
        'FOR EACH ROW EXECUTE FUNCTION %s(); '
        'ALTER TABLE %1$s ENABLE ALWAYS TRIGGER idgen_migration',
        copy.source, copy.log);
    copy.trigger_version := {{SCHEMA}}.idgen_sql_trigger_version(copy.source::oid);
    CALL {{SCHEMA}}.idgen_sql_save(state, copy);
    CALL {{SCHEMA}}.idgen_sql_set_phase(state, copy.phase, NULL::text);
    progress.attempts := 0;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_insert_pages(
    copy {{SCHEMA}}.idgen_sql_copy,
    last bigint,
    request {{SCHEMA}}.idgen_sql_request,
    INOUT rows bigint)
LANGUAGE plpgsql {{PATH}} SET row_security = off SET enable_seqscan = off AS $$
DECLARE
    low tid := format('(%s,0)', copy.next_page)::tid;
    high tid := format('(%s,0)', last)::tid;
BEGIN
    PERFORM set_config('search_path', request.path, true);
    EXECUTE copy.copy_pages USING low, high;
    GET DIAGNOSTICS rows = ROW_COUNT;
END $$;

-- Copies the next pages of a table. Pages added since the copying began need no batch, because
-- their rows are in the log.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_copy_batch(
    state regclass,
    copy {{SCHEMA}}.idgen_sql_copy,
    request {{SCHEMA}}.idgen_sql_request,
    pause interval,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    batch CONSTANT integer := 128;
    rows bigint;
BEGIN
    EXECUTE format('LOCK TABLE ONLY %s IN ACCESS SHARE MODE', copy.source);
    IF copy.file IS DISTINCT FROM pg_relation_filenode(copy.source) THEN
        IF copy.file IS NOT NULL THEN
            EXECUTE format('TRUNCATE %s', copy.copy);
        END IF;
        copy.file := pg_relation_filenode(copy.source);
        copy.pages := pg_relation_size(copy.source) / current_setting('block_size')::integer;
        copy.next_page := 0;
        copy.rows_copied := 0;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_insert_pages(copy, copy.next_page + batch, request, rows);
    copy.rows_copied := copy.rows_copied + rows;
    copy.rows_in_all :=
        copy.rows_copied * greatest(copy.pages::numeric / (copy.next_page + batch), 1);
    CALL {{SCHEMA}}.idgen_sql_say(
        format('copying %s: %s of about %s rows', copy.source, copy.rows_copied, copy.rows_in_all),
        copy.next_page = 0,
        progress);
    copy.next_page := copy.next_page + batch;
    CALL {{SCHEMA}}.idgen_sql_save(state, copy);
    progress.sleep := pause;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_while_copying(
    state regclass,
    request {{SCHEMA}}.idgen_sql_request,
    pause interval,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    copy {{SCHEMA}}.idgen_sql_copy;
    has_changed boolean;
    is_whole boolean;
BEGIN
    PERFORM 'PRAGMA:disable:other_warnings';
    EXECUTE format(
        'SELECT * FROM ONLY %s WHERE log IS NOT NULL AND coalesce(next_page < pages, true) '
        'ORDER BY source LIMIT 1',
        state)
    INTO copy;
    IF copy.source IS NULL THEN
        -- Batches were read at different times, so the copy can have one key twice. Catch up before
        -- a unique index is built on it.
        CALL {{SCHEMA}}.idgen_sql_catch_up_all(state, request, false, has_changed, is_whole);
        IF is_whole THEN
            CALL {{SCHEMA}}.idgen_sql_set_phase(
                state, 'indexing'::{{SCHEMA}}.idgen_sql_phase, NULL::text);
            CALL {{SCHEMA}}.idgen_sql_say('building the indexes', true, progress);
        END IF;
    ELSIF copy.trigger_version IS NULL THEN
        CALL {{SCHEMA}}.idgen_sql_start_logging(state, copy, progress);
    ELSE
        CALL {{SCHEMA}}.idgen_sql_copy_batch(state, copy, request, pause, progress);
    END IF;
END $$;
