-- Default privileges may have given out UPDATE on our sequences, which allows setval().
@include template/trusted_path.sql
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('REVOKE %s ON SEQUENCE %s FROM %s', privilege_type, c.oid::regclass,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM pg_extension JOIN pg_class c ON c.oid = ANY (extconfig), aclexplode(relacl)
        WHERE extname = 'idgen' AND privilege_type <> 'SELECT'
          AND grantee NOT IN (relowner, 'pg_database_owner'::regrole::oid)
    LOOP
        EXECUTE statement;
    END LOOP;
END
$$;
@include template/usual_path.sql
