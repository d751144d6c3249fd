@include template/trusted_path.sql
DO $$
DECLARE
    unfinished regclass;
BEGIN
@include updates/online_plans.sql
    EXECUTE 'DROP FUNCTION ' || (
        SELECT string_agg(p.oid::regprocedure::text, ', ') FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen'
          AND p.proname
              ~ '^idgen_(plan_|lock_briefly|fill_pages|migration_plan|partition_|periods)');
END
$$;
@include template/usual_path.sql
