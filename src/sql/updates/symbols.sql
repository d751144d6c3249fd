-- Functions whose value changes take their new symbols. And the library loses "$libdir/" from its
-- name, since pg_upgrade would look for it only there, and not along dynamic_library_path.
@include template/trusted_path.sql
DO $$
DECLARE
    function record;
    symbol text;
BEGIN
    FOR function IN
        SELECT p.oid, p.proname, p.prosrc, p.proargtypes[0] = 'bigint'::regtype AS takes_bigint
        FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND p.probin = '$libdir/idgen'
    LOOP
        symbol := CASE
            WHEN function.proname ~ '^tsid_(timestamp|node|counter)$' AND function.takes_bigint
            THEN 'idgen_' || function.proname || '_of_bigint'
            WHEN function.prosrc ~ ('_try(_v2)?$|_tsid_(in|out_v2|from_text|to_text|node|counter)'
                '(_v2)?$|_snowflake_(timestamp_v2|node|counter|datacenter|worker)$'
                '|_typeid_timestamp$')
            THEN regexp_replace(function.prosrc, '(_v2)?$', '_v3')
            ELSE function.prosrc
        END;
        EXECUTE replace(pg_get_functiondef(function.oid),
                        format(E'\nAS ''$libdir/idgen'', $function$%s$function$', function.prosrc),
                        format(E'\nAS %L, %L', 'MODULE_PATHNAME', symbol));
    END LOOP;
END
$$;
@include template/usual_path.sql
