-- The update from 1.1.0 begins with its locks.
@set NAMES=tsid_timestamp|snowflake_(timestamp|min|max)
@include ../sql/shared/stale_objects.sql CHANGED={{NAMES}} TELLTALE={{NAMES}}

DO $$
DECLARE
    name regclass;
BEGIN
    IF @is_1_1@ THEN
        SELECT relation INTO name FROM @schema@.idgen_sql_stale_objects() JOIN pg_class c ON c.oid = relation
        WHERE NOT pg_has_role(relowner, 'USAGE');
        IF FOUND THEN
            RAISE insufficient_privilege USING MESSAGE = format('must be owner of %s to update idgen', name),
                DETAIL = 'It has an index, a constraint or a column that is computed from the time of an id.',
                HINT = 'Grant its owner''s role to this one, for the update.';
        END IF;
        -- A client locks a table before it draws an id for it.
        FOR name IN SELECT relation FROM @schema@.idgen_sql_stale_objects() WHERE relkind = 'r' ORDER BY random() LOOP
            EXECUTE format('LOCK TABLE ONLY %s', name);
        END LOOP;
        -- Its generators queue for another lock than these do, so none may be running. This only waits.
        FOR name IN SELECT place FROM @schema@.idgen_sql_generators() ORDER BY random() LOOP
            EXECUTE format('ALTER SEQUENCE %s OWNED BY NONE', name);
        END LOOP;
    END IF;
END $$;

