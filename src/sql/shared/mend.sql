--# For an update, in both editions, after stale_objects.sql. It runs if CONDITION holds.

-- Rebuilds indexes and generated columns. If a stored expression would fail, or a row would break a
-- constraint or leave its partition, the whole update fails.
CREATE FUNCTION {{INTERNAL}}mend(relation regclass, expression text, test text, repair text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog,
    pg_temp SET constraint_exclusion = off SET check_function_bodies = on AS $$
BEGIN
    PERFORM {{INTERNAL}}run_as_owner(relation, 'SELECT ' || expression || format(' FROM ONLY %s LIMIT 0', relation));
    SET LOCAL check_function_bodies = off; -- stored text is read as in a restore
    IF {{INTERNAL}}run_as_owner(relation, format('SELECT FROM ONLY %s WHERE ', relation) || test || ' LIMIT 1') > 0 THEN
        RAISE check_violation USING MESSAGE = format('there are rows where, after the update, %s', test);
    ELSIF repair ^@ 'UPDATE' THEN
        -- Without such a trigger, a column is computed again only if one that it reads is set.
        EXECUTE format('CREATE TRIGGER idgen_mend BEFORE UPDATE ON %s FOR EACH ROW WHEN (false) '
                       'EXECUTE FUNCTION suppress_redundant_updates_trigger()', relation);
        PERFORM {{INTERNAL}}run_as_owner(relation, repair);
        EXECUTE format('DROP TRIGGER idgen_mend ON %s', relation);
    ELSE
        PERFORM {{INTERNAL}}run_as_owner(relation, repair);
    END IF;
END
$$;

DO $$
DECLARE
    stale record;
BEGIN
    FOR stale IN SELECT * FROM {{INTERNAL}}stale_objects() WHERE {{CONDITION|true}} LOOP
        IF stale.relkind = 'r' THEN
            EXECUTE format('LOCK TABLE ONLY %s', stale.relation);
        END IF;
        BEGIN
            PERFORM {{INTERNAL}}mend(stale.relation, stale.expression, stale.test, stale.repair);
        EXCEPTION WHEN data_exception OR integrity_constraint_violation OR object_not_in_prerequisite_state THEN
            RAISE USING ERRCODE = SQLSTATE,
                MESSAGE = format('with idgen 2.0.0, %s would violate %s', stale.relation, stale.object),
                DETAIL = format('Nothing was changed. The cause: %s.', SQLERRM),
                HINT = 'Drop that object, or detach the partition. Then update, and define it again. '
                       'See "Stored expressions" in CHANGELOG.md.';
        END;
    END LOOP;
END
$$;
DROP FUNCTION {{INTERNAL}}mend(regclass, text, text, text), {{INTERNAL}}stale_objects(),
    {{INTERNAL}}run_as_owner(regclass, text);
