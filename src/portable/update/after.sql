--# The end of the update from the last release. scripts/release empties this file.
-- The end of the update from 2.0.0.

DO $$
DECLARE
    package name := (
        SELECT e.extname FROM pg_depend d JOIN pg_extension e ON e.oid = d.refobjid
        WHERE (d.classid, d.objid, d.deptype)
              = ('pg_class'::regclass, '@schema@.idgen_lock'::regclass, 'e'));
    object @schema@.idgen_sql_object;
    objects @schema@.idgen_sql_object[];
BEGIN
    IF @installed@ <> 20000 THEN
        RETURN;
    END IF;
    PERFORM 'PRAGMA:disable:check';
    objects := @schema@.idgen_sql_update_dependents();
    CALL @schema@.idgen_sql_update_stored();
    DROP FUNCTION @schema@.idgen_sql_old_tsid_min, @schema@.idgen_sql_old_tsid_max,
        @schema@.idgen_sql_old_idgen_uuid_v7_min, @schema@.idgen_sql_old_idgen_uuid_v7_max;

    -- What the update of a package creates becomes a member of it.
    FOREACH object IN ARRAY objects LOOP
        IF package IS NOT NULL
           AND object.kind IN ('view', 'materialized view', 'function', 'procedure') THEN
            EXECUTE format('ALTER EXTENSION %I DROP %s %s', package, object.kind, object.name);
        END IF;
    END LOOP;
END $$;

@include ../sql/shared/end_of_update.sql
