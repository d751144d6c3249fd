-- The list of all these functions, for the other scripts. They are the ones that this
-- subtransaction has written. Any other from the last list is dropped.
DO $$
DECLARE
    members regprocedure[] := ARRAY(
        SELECT p.oid FROM pg_proc p JOIN pg_proc known ON p.xmin = known.xmin
        WHERE known.oid = '@schema@.idgen_sql_node()'::regprocedure ORDER BY p.oid::regprocedure::text);
    former text;
    member regprocedure;
BEGIN
    IF NOT @is_new@ THEN
        SELECT string_agg(f::text, ', ') INTO former FROM unnest(@schema@.idgen_sql_functions()) f
        WHERE f <> ALL (members);
    END IF;
    EXECUTE format('CREATE OR REPLACE FUNCTION %s RETURNS regprocedure[] STABLE RETURN ARRAY[%s]',
                   '@schema@.idgen_sql_functions()',
                   (SELECT string_agg(format('%L::regprocedure', m), ', ') FROM unnest(members) m));
    IF former IS NOT NULL THEN
        EXECUTE 'DROP FUNCTION ' || former;
    END IF;
    members := members || '@schema@.idgen_sql_functions()'::regprocedure;
    FOR member IN SELECT oid FROM pg_proc WHERE oid = ANY (members) AND proname ^@ 'idgen_sql_' LOOP
        EXECUTE format('COMMENT ON FUNCTION %s IS %L', member, 'internal: the portable edition of idgen');
    END LOOP;
END $$;

