-- The user's public_id, private_id and private_id_try.
--
-- Their arguments have no names, so PostgREST and pg_graphql do not serve them. Each is one call,
-- which the planner inlines. In the extension that is a C function, which knows its caller. In the
-- portable edition it is a SECURITY DEFINER function, which is told the caller's name. That one is
-- in idgen_private, where a bound body can reach it and a client cannot.

-- The functions for the edition in the schema `ours`. `argument` and `old_body` are as in 2.0.0.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_public_functions(ours regnamespace)
RETURNS TABLE (name text, argument text, type text, result text, body text, old_body text)
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    tsid text := to_regtype(ours || '.tsid');
    -- With a form for tsid, a literal or an untyped parameter needs one for text, which reads both.
    from_text text := format('CASE WHEN $2 ~ %L THEN $2::bigint ELSE $2::%s::bigint END',
                             '^[[:space:]]*[-+]?[1-9][0-9]*[[:space:]]*$', tsid);
BEGIN
    RETURN QUERY
    SELECT f.name, f.argument, f.type, f.result,
           CASE WHEN tsid IS NULL THEN format('idgen_private.%s($1, $2, CURRENT_USER)', f.verb)
                ELSE format('%s.idgen_ring_%s($1, %s)', ours, f.verb, f.value) END,
           format('%s.idgen_%s($1, %s, coalesce((SELECT secret FROM idgen_private.secret), %L))',
                  ours, f.verb, f.value, '')
    FROM (VALUES ('public_id', 'id', 'bigint', 'text', 'seal', '$2'),
                 ('public_id', 'id', tsid, 'text', 'seal', '$2::bigint'),
                 ('public_id', 'id', 'text', 'text', 'seal', from_text),
                 ('private_id', 'input', 'text', 'bigint', 'unseal', '$2'),
                 ('private_id_try', 'input', 'text', 'bigint', 'unseal_try', '$2')
         ) AS f (name, argument, type, result, verb, value)
    WHERE tsid IS NOT NULL OR f.value = '$2';
END $$;

-- Whether the current role owns a function, and its body is one that some edition would give it.
-- Each such body is given to a trial function, so that the server prints both in the same way.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_as_we_made(function regprocedure) RETURNS boolean
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    own pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = function);
    candidate text;
    is_same boolean := false;
BEGIN
    FOR candidate IN
        SELECT unnest(ARRAY[f.body, f.old_body])
        FROM pg_proc p, {{SCHEMA}}.idgen_sql_public_functions(p.pronamespace::regnamespace) f
        WHERE p.proname = 'idgen_seal' AND has_schema_privilege(p.pronamespace, 'USAGE')
          AND f.name = own.proname AND f.type::regtype = own.proargtypes[1]
    LOOP
        BEGIN
            EXECUTE format('CREATE FUNCTION idgen_private.trial(%s) RETURNS %s RETURN %s',
                           pg_get_function_arguments(function), own.prorettype::regtype, candidate);
            is_same := is_same OR pg_get_function_sqlbody(function)
                                  = pg_get_function_sqlbody(to_regproc('idgen_private.trial'));
            EXECUTE 'DROP FUNCTION idgen_private.trial';
        EXCEPTION WHEN syntax_error_or_access_rule_violation THEN
            CONTINUE;
        END;
    END LOOP;
    -- Only those of 2.0.0 were SECURITY DEFINER.
    RETURN is_same IS TRUE AND pg_get_userbyid(own.proowner) = current_user
           AND own.prosecdef = (own.proargnames IS NOT NULL);
END $$;

-- Makes the portable edition's SECURITY DEFINER functions. They have the roles as a constant, which
-- saves a query for each call. Setting search_path is slow too, so they qualify every name and have
-- no operator. What they call must keep its name in every later release.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_make_definers(ours regnamespace)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    roles name[] := ARRAY(SELECT DISTINCT r.name FROM idgen_private.roles r ORDER BY r.name);
    f record;
    body text;
BEGIN
    FOR f IN
        SELECT * FROM (VALUES ('seal', 'bigint', 'text', 'seal($1, $2, secrets)', 's.writes'),
                              ('unseal', 'text', 'bigint', 'unseal($1, $2, secrets, true)', 'true'),
                              ('unseal_try', 'text', 'bigint', 'unseal($1, $2, secrets, false)',
                               'true')) AS forms (name, type, result, call, wanted)
    LOOP
        body := format(
            'DECLARE secrets pg_catalog.bytea[] := '
            'ARRAY(SELECT s.secret FROM idgen_private.secret s WHERE %s); '
            'BEGIN RETURN CASE WHEN %s.idgen_sql_need_caller($3, %L::pg_catalog.name[]) '
            'THEN %2$s.idgen_sql_ring_%4$s END; END', f.wanted, ours, roles, f.call);
        EXECUTE format(
            'CREATE OR REPLACE FUNCTION idgen_private.%s(text, %s, name) RETURNS %s '
            'LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SECURITY DEFINER '
            'SET plan_cache_mode = force_generic_plan AS %L', f.name, f.type, f.result, body);
        EXECUTE format('GRANT EXECUTE ON FUNCTION idgen_private.%s TO PUBLIC', f.name);
    END LOOP;
END $$;

-- Makes or replaces one function, and returns it. Arguments cannot lose their names in place. So a
-- function of 2.0.0 that other objects use moves to idgen_former, which no HTTP API serves, and
-- calls the new one for them.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_put_function(signature text, result text, body text)
RETURNS regprocedure LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    old pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = to_regprocedure(signature));
    definition CONSTANT text :=
        'CREATE OR REPLACE FUNCTION %s RETURNS %s STABLE PARALLEL SAFE RETURN %s';
    moved text;
BEGIN
    IF to_regprocedure(signature) IS NOT NULL
       AND NOT {{SCHEMA}}.idgen_sql_is_as_we_made(signature::regprocedure) THEN
        RAISE duplicate_function USING
            MESSAGE = format('function %s already exists, and is not as idgen made it', signature),
            HINT = 'Rename it, or call this with another current schema.';
    END IF;
    IF old.proargnames IS NOT NULL THEN
        BEGIN
            EXECUTE 'DROP FUNCTION ' || signature;
        EXCEPTION WHEN dependent_objects_still_exist THEN
            moved := format('%s_%s', old.proname, old.oid);
            EXECUTE format('ALTER FUNCTION %s RENAME TO %s', signature, moved);
            IF NOT EXISTS (SELECT FROM pg_namespace n WHERE n.nspname = 'idgen_former'
                           AND n.nspowner = old.proowner) THEN
                CREATE SCHEMA idgen_former;
                GRANT USAGE ON SCHEMA idgen_former TO PUBLIC;
            END IF;
            EXECUTE format('ALTER FUNCTION %s SET SCHEMA idgen_former', old.oid::regprocedure);
        END;
    END IF;

    EXECUTE format(definition, signature, result, body);
    IF moved IS NOT NULL THEN
        EXECUTE format(definition,
                       format('idgen_former.%s(%s)', moved, pg_get_function_arguments(old.oid)),
                       result,
                       format('%s.%s($1, $2)', old.pronamespace::regnamespace, old.proname));
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO PUBLIC', old.oid::regprocedure);
    END IF;
    RETURN signature::regprocedure;
END $$;

-- Makes the functions in the schema `home`. With NULL for `roles`, each keeps its grants.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_make_public_functions(
    home regnamespace, ours regnamespace, roles regrole[]
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    home_name name := (SELECT n.nspname FROM pg_namespace n WHERE n.oid = home);
    f record;
    signature text;
    grantees regrole[];
    made pg_proc;
BEGIN
    DELETE FROM idgen_private.roles r
    WHERE r.schema = home_name OR to_regnamespace(quote_ident(r.schema)) IS NULL;
    INSERT INTO idgen_private.roles
    SELECT r.rolname, home_name FROM pg_roles r
    WHERE r.oid = ANY (roles::oid[]) OR roles IS NULL AND r.oid IN (
        SELECT a.grantee FROM pg_proc p, aclexplode(p.proacl) a
        WHERE p.oid IN (SELECT {{SCHEMA}}.idgen_sql_old_public_functions())
          AND p.pronamespace = home AND a.grantee <> p.proowner);
    IF to_regtype(ours || '.tsid') IS NULL THEN
        CALL {{SCHEMA}}.idgen_sql_make_definers(ours);
    END IF;

    FOR f IN SELECT * FROM {{SCHEMA}}.idgen_sql_public_functions(ours) LOOP
        signature := format('%s.%s(text, %s)', home, f.name, f.type);
        grantees := coalesce(roles, ARRAY(
            SELECT a.grantee::regrole FROM pg_proc p, aclexplode(p.proacl) a
            WHERE p.oid = to_regprocedure(signature) AND a.grantee NOT IN (0, p.proowner)));
        PERFORM {{SCHEMA}}.idgen_sql_put_function(signature, f.result, f.body);
        SELECT * INTO made FROM pg_proc p WHERE p.oid = signature::regprocedure;
        CALL {{SCHEMA}}.idgen_sql_revoke_all(
            'FUNCTION ' || signature, coalesce(made.proacl, acldefault('f', made.proowner)),
            made.proowner);
        IF array_to_string(grantees, '') <> '' THEN
            EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s',
                           signature, array_to_string(grantees, ', '));
        END IF;
    END LOOP;

    -- This one restores even from a dump that lacks idgen_private, and so shows that it was lost.
    -- It also keeps the edition from being dropped.
    EXECUTE format('CREATE OR REPLACE FUNCTION %s.idgen_had_secret(text, bytea) RETURNS text '
                   'RETURN %s.idgen_seal($1, 0, $2)', home, ours);
END $$;

-- The functions of 2.0.0 read the table themselves, and need it to have one row.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_old_public_functions() RETURNS SETOF oid
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT p.oid FROM pg_depend d JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
    WHERE (d.refclassid, d.refobjid) = ('pg_class'::regclass, to_regclass('idgen_private.secret'))
      AND p.proname IN ('public_id', 'private_id', 'private_id_try')
$$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_renew_public_functions() LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    home regnamespace;
    ours regnamespace;
BEGIN
    FOR home, ours IN
        SELECT DISTINCT p.pronamespace, called.pronamespace
        FROM {{SCHEMA}}.idgen_sql_old_public_functions() old
        JOIN pg_proc p ON p.oid = old
        JOIN pg_depend d ON (d.classid, d.objid) = (p.tableoid, p.oid)
        JOIN pg_proc called ON (called.tableoid, called.oid) = (d.refclassid, d.refobjid)
        WHERE called.proname IN ('idgen_seal', 'idgen_unseal', 'idgen_unseal_try')
    LOOP
        CALL {{SCHEMA}}.idgen_sql_make_public_functions(home, ours, NULL::regrole[]);
    END LOOP;
END $$;
