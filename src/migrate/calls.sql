-- What users call.
--
-- A procedure that commits cannot have a SET search_path clause. So these routines use no operator
-- and no unqualified name, and leave all work to helpers that do set their search_path.

CREATE FUNCTION {{HOME}}.idgen_migration_plan(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL,
    generate boolean DEFAULT false, checked text[] DEFAULT '{}'
) RETURNS TABLE (step integer, statement text, note text) LANGUAGE plpgsql AS $$
DECLARE
    statements pg_catalog.text[];
    notes pg_catalog.text[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_write_plan(
        {{SCHEMA}}.idgen_sql_read_request(
            tables, target, online, also, unrelated, time_from, generate, checked,
            pg_catalog.current_setting('search_path'), pg_catalog.current_setting('TimeZone')),
        statements, notes);
    FOR place IN 1 .. coalesce(pg_catalog.cardinality(notes), 0) LOOP
        RETURN QUERY SELECT place, statements[place], notes[place];
    END LOOP;
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_migration_plan(
    regclass[], text, boolean, text[], text[], name, boolean, text[]
) IS 'what idgen_migrate would do, without doing it';

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_need_own_transaction(what text, may_commit boolean)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF NOT may_commit THEN
        RAISE active_sql_transaction USING
            MESSAGE = format('%s cannot run inside a transaction block', what),
            HINT = 'Send it as a statement of its own. '
                   'In Django set atomic = False, and in Rails call disable_ddl_transaction!.';
    END IF;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_has_old_snapshot() RETURNS boolean STABLE
RETURN current_setting('transaction_isolation') IN ('repeatable read', 'serializable');

CREATE FUNCTION {{SCHEMA}}.idgen_sql_checked_pause(pause interval) RETURNS interval
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
BEGIN
    IF pause NOT BETWEEN '0' AND '1 hour' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('pause "%s" is out of range', pause),
            DETAIL = 'It must be between 0 and an hour.';
    END IF;
    RETURN coalesce(pause, '0');
END $$;

CREATE PROCEDURE {{HOME}}.idgen_migrate(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL,
    generate boolean DEFAULT false, checked text[] DEFAULT '{}', pause interval DEFAULT '0'
) LANGUAGE plpgsql AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := {{SCHEMA}}.idgen_sql_read_request(
        tables, target, online, also, unrelated, time_from, generate, checked,
        pg_catalog.current_setting('search_path'), pg_catalog.current_setting('TimeZone'));
    between_batches interval := {{SCHEMA}}.idgen_sql_checked_pause(pause);
    progress {{SCHEMA}}.idgen_sql_progress;
    may_commit boolean;
BEGIN
@include {{MIGRATE}}/../sql/shared/may_commit.sql
    IF NOT request.online THEN
        IF may_commit AND {{SCHEMA}}.idgen_sql_has_old_snapshot() THEN
            COMMIT;
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        END IF;
        CALL {{SCHEMA}}.idgen_sql_migrate_offline(request);
        RETURN;
    END IF;

    CALL {{SCHEMA}}.idgen_sql_need_own_transaction('an online migration', may_commit);
    LOOP
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        CALL {{SCHEMA}}.idgen_sql_online_step(request, between_batches, progress);
        EXIT WHEN progress.is_done;
        COMMIT;
        PERFORM pg_catalog.pg_sleep_for(progress.sleep);
    END LOOP;
END $$;
COMMENT ON PROCEDURE {{HOME}}.idgen_migrate(
    regclass[], text, boolean, text[], text[], name, boolean, text[], interval
) IS 'moves the keys of some tables, and all that refers to them';

CREATE PROCEDURE {{HOME}}.idgen_migrate_cancel(tables regclass[]) LANGUAGE plpgsql AS $$
DECLARE
    may_commit boolean;
BEGIN
@include {{MIGRATE}}/../sql/shared/may_commit.sql
    IF may_commit AND {{SCHEMA}}.idgen_sql_has_old_snapshot() THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_cancel(tables);
END $$;
COMMENT ON PROCEDURE {{HOME}}.idgen_migrate_cancel(regclass[])
    IS 'gives up an online migration, and drops all that it has made';

CREATE VIEW {{HOME}}.idgen_migration_progress AS
    SELECT * FROM {{SCHEMA}}.idgen_sql_progress_rows();
COMMENT ON VIEW {{HOME}}.idgen_migration_progress
    IS 'how far each table of an online migration is';
GRANT SELECT ON {{HOME}}.idgen_migration_progress TO PUBLIC;
