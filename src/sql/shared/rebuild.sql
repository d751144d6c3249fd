--# Rebuilds what users have stored. For an update, in both editions, after stale_objects.sql.
--# REPLACED lists the functions whose result type changes, which CREATE OR REPLACE cannot do: the
--# old ones have been renamed to idgen_sql_old_*, and new ones created. The edition defines
--# idgen_sql_update_run(owner, statement, rows).

-- The views, indexes and other objects that depend on the old functions.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_update_dependents() RETURNS {{SCHEMA}}.idgen_sql_object[]
LANGUAGE sql {{PATH}} AS $$
    SELECT ARRAY(SELECT o FROM {{SCHEMA}}.idgen_sql_dependents(ARRAY(
        SELECT ROW(p.tableoid, p.oid, 0)::{{SCHEMA}}.idgen_sql_address FROM pg_proc p
        WHERE p.pronamespace = rtrim('{{HOME}}.', '.')::regnamespace
          AND p.proname ~ '^idgen_sql_old_({{REPLACED}})$'),
              '{}'::{{SCHEMA}}.idgen_sql_address[]) o)
$$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_refuse(code text, problem text, cause text)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = 'cannot update idgen: ' || problem,
        DETAIL = concat('Nothing was changed.', ' The cause: ' || cause || '.'),
        HINT = 'Drop that object, or detach the partition. Then update, and define it again. '
               'See "Stored expressions" in CHANGELOG.md.';
END $$;

-- Checks that every affected object can be rebuilt, and locks its table. Clients lock a table
-- before they draw an id for it, so to avoid a deadlock this must run before any generator is
-- locked.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_lock() LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    object {{SCHEMA}}.idgen_sql_object;
    stale record;
    obstacle text;
    relations oid[];
BEGIN
    FOREACH object IN ARRAY {{SCHEMA}}.idgen_sql_update_dependents() LOOP
        obstacle := {{SCHEMA}}.idgen_sql_obstacle(object.recipe);
        IF obstacle IS NOT NULL THEN
            CALL {{SCHEMA}}.idgen_sql_update_refuse('0A000', format(
                '%s %s uses the bound of a time, and %s', object.kind, object.name, obstacle),
                NULL::text);
        END IF;
        relations := relations || (object.recipe).relation;
    END LOOP;
    FOR stale IN SELECT * FROM {{SCHEMA}}.idgen_sql_update_stale_objects() LOOP
        IF NOT pg_has_role(stale.owner, 'USAGE') THEN
            RAISE insufficient_privilege USING
                MESSAGE = format('must be owner of %s to update idgen', stale.relation::regclass),
                DETAIL = format('It has %s, whose value may change.', stale.object),
                HINT = 'Grant its owner''s role to this one, for the update.';
        END IF;
        relations := relations || stale.relation
                     || ARRAY(SELECT pg_partition_ancestors(stale.relation)::oid);
    END LOOP;
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(relations);
END $$;

-- Runs the statements that drop and create the dependent objects. The idgen_sql_old_ prefix is
-- removed from their text, so they resolve to the new functions and to the operators of their
-- result types.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_rebind(steps {{SCHEMA}}.idgen_sql_step[])
LANGUAGE plpgsql {{PATH}} SET default_tablespace = '' AS $$
DECLARE
    step {{SCHEMA}}.idgen_sql_step;
    rows bigint;
BEGIN
    FOREACH step IN ARRAY steps LOOP
        BEGIN
            CALL {{SCHEMA}}.idgen_sql_update_run(step.owner, regexp_replace(
                step.statement, 'idgen_sql_old_({{REPLACED}})', '\1', 'g'), rows);
        EXCEPTION WHEN data_exception OR integrity_constraint_violation
                       OR syntax_error_or_access_rule_violation OR feature_not_supported
                       OR object_not_in_prerequisite_state THEN
            CALL {{SCHEMA}}.idgen_sql_update_refuse(
                SQLSTATE, format('%s cannot be made again', step.object), SQLERRM);
        END;
    END LOOP;
END $$;

-- Runs an UPDATE that computes a generated column again, and fires no trigger or rule.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_recompute(relation oid, owner oid, statement text)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    alter_table text := format('ALTER TABLE ONLY %s ', relation::regclass);
    -- An UPDATE skips a generated column unless a column that it reads is set, or the table has a
    -- BEFORE UPDATE row trigger. So add one that never fires.
    before text := format('CREATE TRIGGER idgen_update BEFORE UPDATE ON %s FOR EACH ROW '
                          'WHEN (false) EXECUTE FUNCTION suppress_redundant_updates_trigger()',
                          relation::regclass);
    after text := format('DROP TRIGGER idgen_update ON %s', relation::regclass);
    trigger record;
    rows bigint;
BEGIN
    FOR trigger IN
        SELECT format('TRIGGER %I', t.tgname) AS name, t.tgenabled::text AS state FROM pg_trigger t
        WHERE t.tgrelid = relation AND (t.tgconstrindid = 0 OR NOT t.tgisinternal)
        UNION ALL
        SELECT format('RULE %I', r.rulename), r.ev_enabled::text FROM pg_rewrite r
        WHERE r.ev_class = relation
    LOOP
        before := concat(before, ';', alter_table, 'DISABLE ', trigger.name);
        after := concat(after, ';', coalesce(
            {{SCHEMA}}.idgen_sql_firing(relation, trigger.name, trigger.state),
            alter_table || 'ENABLE ' || trigger.name));
    END LOOP;
    CALL {{SCHEMA}}.idgen_sql_update_run(owner, concat_ws(';', before, statement, after), rows);
END $$;

-- Sessions cache the expressions of indexes, partition keys and domains, with the old function
-- bodies inlined. Replacing a function does not invalidate those caches, so a rebuild would compute
-- the old values again. This invalidates them, by DDL that changes nothing in the end.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_invalidate_caches() LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    relation regclass;
    name name;
BEGIN
    FOR relation, name IN
        SELECT DISTINCT c.oid, c.relname FROM {{SCHEMA}}.idgen_sql_update_stale_objects() stale
        JOIN pg_class c ON c.oid = ANY (stale.cached_in)
    LOOP
        -- Rename it and back. Other forms of ALTER keep the relation open, and the relcache keeps
        -- the cached expressions of an open relation.
        EXECUTE format('ALTER TABLE %s RENAME TO idgen_update', relation);
        EXECUTE format('ALTER TABLE %s RENAME TO %I', relation, name);
    END LOOP;
    -- A change to any constraint invalidates the cached constraints of all domains.
    CREATE DOMAIN {{SCHEMA}}.idgen_sql_update AS boolean CHECK (VALUE);
    DROP DOMAIN {{SCHEMA}}.idgen_sql_update;
END $$;

-- Rebuilds indexes and generated columns. If a row would break a constraint or leave its partition,
-- the whole update fails.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_rebuild() LANGUAGE plpgsql {{PATH}}
SET constraint_exclusion = off SET row_security = off AS $$
DECLARE
    stale record;
    forced regclass;
    rows bigint;
BEGIN
    FOR stale IN SELECT * FROM {{SCHEMA}}.idgen_sql_update_stale_objects() LOOP
        BEGIN
            forced := (SELECT c.oid FROM pg_class c
                       WHERE c.oid = stale.relation AND c.relforcerowsecurity);
            IF forced IS NOT NULL THEN
                EXECUTE format('ALTER TABLE %s NO FORCE ROW LEVEL SECURITY', forced);
            END IF;
            IF stale.violation IS NOT NULL THEN
                CALL {{SCHEMA}}.idgen_sql_update_run(stale.owner, format(
                    'SELECT FROM ONLY %s WHERE %s LIMIT 1',
                    stale.relation::regclass, stale.violation), rows);
                IF rows > 0 THEN
                    RAISE check_violation USING
                        MESSAGE = 'there are rows where ' || stale.violation;
                END IF;
            END IF;
            IF stale.repair ^@ 'UPDATE' THEN
                CALL {{SCHEMA}}.idgen_sql_update_recompute(
                    stale.relation, stale.owner, stale.repair);
            ELSIF stale.repair IS NOT NULL THEN
                CALL {{SCHEMA}}.idgen_sql_update_run(stale.owner, stale.repair, rows);
            END IF;
            IF forced IS NOT NULL THEN
                EXECUTE format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', forced);
            END IF;
        EXCEPTION WHEN data_exception OR integrity_constraint_violation THEN
            CALL {{SCHEMA}}.idgen_sql_update_refuse(SQLSTATE, format(
                '%s would violate %s', stale.relation::regclass, stale.object), SQLERRM);
        WHEN object_not_in_prerequisite_state THEN
            CALL {{SCHEMA}}.idgen_sql_update_refuse(SQLSTATE, format(
                '%s of %s cannot be computed again', stale.object, stale.relation::regclass),
                SQLERRM);
        END;
    END LOOP;
END $$;

-- Brings all that users stored up to date. Materialized views come last, since they read the rest.
-- Definitions are printed and read back with the settings that pg_dump uses, so that their
-- constants keep their values. With check_function_bodies off, text that only an earlier release
-- accepted is read too, as in a restore (pg/restore.h).
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_update_stored() LANGUAGE plpgsql {{PATH}}
SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3
SET check_function_bodies = off AS $$
DECLARE
    objects {{SCHEMA}}.idgen_sql_object[] := {{SCHEMA}}.idgen_sql_update_dependents();
    steps {{SCHEMA}}.idgen_sql_step[] := {{SCHEMA}}.idgen_sql_drop_steps(objects)
        || {{SCHEMA}}.idgen_sql_make_steps(objects);
    refreshes {{SCHEMA}}.idgen_sql_step[] := ARRAY(
        SELECT s FROM unnest(steps) s WHERE s.statement ^@ 'REFRESH');
BEGIN
    steps := ARRAY(SELECT s FROM unnest(steps) s WHERE NOT s.statement ^@ 'REFRESH');
    CALL {{SCHEMA}}.idgen_sql_update_invalidate_caches();
    CALL {{SCHEMA}}.idgen_sql_update_rebind(steps);
    CALL {{SCHEMA}}.idgen_sql_update_rebuild();
    CALL {{SCHEMA}}.idgen_sql_update_rebind(refreshes);
END $$;

