--# The beginning of the update from the last release. scripts/release empties this file.
-- The update from 2.0.0. Its functions are dropped again at the end, also where they had no work.

@include ../sql/updates/changes.sql SHARED=../sql/shared

-- Runs a statement with the rights of its object's owner, and counts its rows. The search path
-- includes our schema, since the statement needs our operators, and users' functions may call ours
-- without naming it.
CREATE PROCEDURE @schema@.idgen_sql_update_run(owner oid, statement text, INOUT rows bigint)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF NOT has_database_privilege(owner, current_database(), 'TEMP')
       AND NOT current_setting('is_superuser')::boolean THEN
        RAISE invalid_grant_operation USING
            MESSAGE = format('role %s needs the right TEMP to update its objects', owner::regrole),
            HINT = 'Grant it on this database, for the update.';
    END IF;
    EXECUTE format('CREATE FUNCTION pg_temp.idgen_run(statement text, OUT n bigint) '
                   'LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, %s, pg_temp '
                   'AS %L', rtrim('@schema@.', '.'),
                   'BEGIN EXECUTE statement; GET DIAGNOSTICS n = ROW_COUNT; END');
    EXECUTE format('ALTER FUNCTION pg_temp.idgen_run OWNER TO %s', owner::regrole);
    EXECUTE 'SELECT pg_temp.idgen_run($1)' INTO rows USING statement;
    EXECUTE 'DROP FUNCTION pg_temp.idgen_run';
END $$;

DO $$
DECLARE
    ours CONSTANT text := '@schema@.';
    function regprocedure;
    was_closed boolean;
    name text;
    unfinished regclass;
BEGIN
    IF @installed@ <> 20000 THEN
        RETURN;
    END IF;

@include ../sql/updates/online_plans.sql

    -- Two runs of 2.0.0's file at once could list users' functions too, and grant them to PUBLIC.
    -- Those are in other schemas. PUBLIC comes first among the rights of a function, unless its
    -- right was once revoked.
    IF to_regprocedure('@schema@.idgen_sql_functions()') IS NOT NULL THEN
        FOR function, was_closed IN
            SELECT p.oid, p.proacl[1]::text NOT LIKE '=%' AND pg_has_role(p.proowner, 'USAGE')
            FROM pg_proc p WHERE p.oid = ANY (@schema@.idgen_sql_functions())
              AND p.pronamespace <> rtrim(ours, '.')::regnamespace
        LOOP
            IF was_closed THEN
                EXECUTE format('REVOKE EXECUTE ON ROUTINE %s FROM PUBLIC', function);
            END IF;
            RAISE WARNING 'idgen 2.0.0 took % for its own, and granted it to PUBLIC', function
                USING HINT = CASE WHEN was_closed THEN 'That is now revoked. ' ELSE '' END
                             || 'Check who may call it.';
        END LOOP;
        DROP FUNCTION @schema@.idgen_sql_functions();
    ELSE
        RAISE WARNING 'idgen 2.0.0 may have granted some of your functions to PUBLIC' USING
            DETAIL = 'Its list of functions was dropped, as it is with any function on it.',
            HINT = 'Check who may call yours.';
    END IF;

    -- The old planner uses a bound.
    DROP FUNCTION @schema@.idgen_migration_plan, @schema@.idgen_sql_plan_for_keys,
        @schema@.idgen_sql_plan_for_columns, @schema@.idgen_sql_plan_bad_values;
    FOREACH name IN ARRAY '{tsid_min, tsid_max, idgen_uuid_v7_min, idgen_uuid_v7_max}'::text[] LOOP
        EXECUTE format('ALTER FUNCTION %s%s(timestamptz) RENAME TO idgen_sql_old_%2$s', ours, name);
    END LOOP;
    PERFORM 'PRAGMA:disable:check';
    CALL @schema@.idgen_sql_update_lock();
END $$;

