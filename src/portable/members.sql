-- The list of this edition's functions, by name. Its scripts grant, replace and drop no others.

CREATE FUNCTION @schema@.idgen_sql_version() RETURNS integer {{PURE}} RETURN @version_number@;

CREATE FUNCTION @schema@.idgen_sql_types() RETURNS text[] {{PURE}}
RETURN array_remove(regexp_split_to_array('
@types@
', '[~[:space:]]+'), '');

DO $$
DECLARE
    prefix CONSTANT text := '@schema@.';
    members regprocedure[] := ARRAY(
        SELECT replace(rtrim(name, chr(13)), '~', prefix)::regprocedure FROM string_to_table('
@functions@
', chr(10)) name WHERE name ^@ '~');
    retired regprocedure[] := ARRAY(
        SELECT to_regprocedure(replace(rtrim(name, chr(13)), '~', prefix)) FROM string_to_table('
@retired@
', chr(10)) name WHERE name ^@ '~' AND @installed@ = @released_number@);
    function regprocedure;
BEGIN
    -- A regprocedure constant is stored as an oid, so the list survives a rename of the schema.
    EXECUTE format('CREATE @kept@ FUNCTION %s RETURNS regprocedure[] STABLE RETURN ARRAY[%s]',
                   '@schema@.idgen_sql_functions()',
                   (SELECT string_agg(format('%L::regprocedure', m), ', ') FROM unnest(members) m));
    IF array_to_string(retired, '') <> '' THEN
        EXECUTE 'DROP ROUTINE ' || array_to_string(retired, ', ');
    END IF;

    members := members || '@schema@.idgen_sql_functions()'::regprocedure;
    FOR function IN
        SELECT p.oid FROM pg_proc p WHERE p.oid = ANY (members) AND p.proname ^@ 'idgen_sql_'
    LOOP
        EXECUTE format('COMMENT ON ROUTINE %s IS %L', function,
                       'internal: the portable edition of idgen');
    END LOOP;
END $$;

