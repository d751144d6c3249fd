@include template/trusted_path.sql
@set SCHEMA=@extschema@ INTERNAL=@extschema@.idgen_
@include shared/mysql.sql
@include migration/all.sql HERE=migration

DO $$
DECLARE
    function regprocedure;
BEGIN
    FOR function IN
        SELECT p.oid FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND proname ~ '^idgen_(plan_|lock_briefly|fill_pages)'
    LOOP
        EXECUTE format('COMMENT ON FUNCTION %s IS %L', function, 'internal: for migration plans');
    END LOOP;
END
$$;
@include template/usual_path.sql
