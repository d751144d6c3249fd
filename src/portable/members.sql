-- The list of this edition's functions, by name. Its scripts grant, replace and drop no others.

CREATE FUNCTION @schema@.idgen_sql_version() RETURNS integer {{PURE}} RETURN @version_number@;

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
    was_closed boolean;
BEGIN
    -- Two runs of 2.0.0's file at once could list users' functions too, and grant them to PUBLIC.
    -- PUBLIC comes first among the rights of a function, unless its right was once revoked.
    IF @installed@ = 20000 AND to_regprocedure('@schema@.idgen_sql_functions()') IS NOT NULL THEN
        FOR function, was_closed IN
            SELECT p.oid, p.proacl[1]::text NOT LIKE '=%' AND pg_has_role(p.proowner, 'USAGE')
            FROM pg_proc p
            WHERE p.oid = ANY (@schema@.idgen_sql_functions()) AND NOT p.proname ^@ 'idgen_sql_'
              AND array_position(members || retired, p.oid::regprocedure) IS NULL
        LOOP
            IF was_closed THEN
                EXECUTE format('REVOKE EXECUTE ON ROUTINE %s FROM PUBLIC', function);
            END IF;
            RAISE WARNING 'idgen 2.0.0 took % for its own, and granted it to PUBLIC', function
                USING HINT = CASE WHEN was_closed THEN 'That is now revoked. ' ELSE '' END
                             || 'Check who may call it.';
        END LOOP;
    END IF;

    -- As constants, they follow a renamed schema.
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

