-- The library loses "$libdir/" from its name, since pg_upgrade would look for it only there, and
-- not along dynamic_library_path.
@include template/trusted_path.sql
DO $$
DECLARE
    definition text;
BEGIN
    FOR definition IN
        SELECT pg_get_functiondef(p.oid) FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND p.probin = '$libdir/idgen'
    LOOP
        EXECUTE replace(definition, E'\nAS ''$libdir/idgen'',', E'\nAS ''MODULE_PATHNAME'',');
    END LOOP;
END
$$;
@include template/usual_path.sql
