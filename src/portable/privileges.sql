-- Every run sets the privileges again, since a restore or default privileges may have changed them.
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('REVOKE %s ON %s FROM %s CASCADE', privilege_type, oid::regclass,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM pg_class, aclexplode(relacl)
        WHERE oid = ANY (@schema@.idgen_sql_relations())
          AND grantor = relowner AND grantee <> relowner AND privilege_type <> 'SELECT'
    LOOP
        EXECUTE statement;
    END LOOP;
    EXECUTE format('GRANT SELECT ON %s, %s TO PUBLIC', '@schema@.idgen_status',
                   array_to_string(@schema@.idgen_sql_relations(), ', '));
    EXECUTE format('GRANT USAGE ON TYPE %s TO PUBLIC', (
        SELECT string_agg('@schema@.' || name, ', ') FROM unnest(@schema@.idgen_sql_types()) name));
    EXECUTE format('GRANT EXECUTE ON ROUTINE %s, %s TO PUBLIC', '@schema@.idgen_sql_functions()',
                   array_to_string(@schema@.idgen_sql_functions(), ', '));
END $$;
