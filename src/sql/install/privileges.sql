-- The functions that both editions share are marked as internal here, by their names.
--
-- ALTER DEFAULT PRIVILEGES may have withheld EXECUTE from PUBLIC. But operators, casts, views and
-- the planner call the internal functions for any role, so those are granted. So are the wrappers
-- with an SQL body, which only call other functions, with the caller's rights.
@include template/trusted_path.sql
DO $$
DECLARE
    function regprocedure;
    type regtype;
BEGIN
    FOR function IN
        SELECT p.oid FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND p.proname ^@ 'idgen_sql_'
    LOOP
        EXECUTE format('COMMENT ON ROUTINE %s IS %L', function, 'internal: written in SQL');
    END LOOP;

    FOR function IN
        SELECT p.oid FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND NOT has_function_privilege('public', p.oid, 'EXECUTE')
          AND (obj_description(p.oid, 'pg_proc') LIKE 'internal:%'
               OR p.prosqlbody IS NOT NULL AND p.pronargs > 0)
    LOOP
        EXECUTE format('GRANT EXECUTE ON ROUTINE %s TO PUBLIC', function);
    END LOOP;

    FOR type IN
        SELECT t.oid FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_type t ON (t.tableoid, t.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND t.typname ^@ 'idgen_sql_'
    LOOP
        EXECUTE format('COMMENT ON TYPE %s IS %L', type, 'internal: for the functions in SQL');
        IF NOT has_type_privilege('public', type, 'USAGE') THEN
            EXECUTE format('GRANT USAGE ON TYPE %s TO PUBLIC', type);
        END IF;
    END LOOP;
END
$$;
@include template/usual_path.sql
