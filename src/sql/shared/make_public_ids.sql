--# For idgen_create_public_ids(), in both editions. INTERNAL begins the names of an edition's internal functions.

-- Makes the user's own functions in the schema `home`, and the table of their secret. That has a schema to
-- itself with no USAGE, which keeps it closed after a restore under default privileges for tables. The
-- plans here are generic, so that none has the secret in it.
{{CREATE}} FUNCTION {{INTERNAL}}make_public_ids(roles regrole[], given bytea, home regnamespace, ours regnamespace)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    stored bytea;
    made record;
    function regprocedure;
    functions regprocedure[];
    statement text;
BEGIN
    IF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected to create in';
    ELSIF length(given) NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('a key of %s bytes is not allowed', length(given)),
            DETAIL = 'A secret has 32 to 64 bytes.';
    ELSIF to_regnamespace('idgen_private') NOT IN (SELECT oid FROM pg_namespace) THEN
        -- The snapshot is older than the schema, and so cannot tell whose it is.
        RAISE serialization_failure USING MESSAGE = 'schema "idgen_private" was made meanwhile',
            HINT = 'Run the transaction again.';
    ELSIF EXISTS (SELECT FROM pg_namespace n LEFT JOIN pg_class ON (relnamespace, relname) = (n.oid, 'secret')
                  WHERE nspname = 'idgen_private'
                    AND (pg_get_userbyid(nspowner) <> current_user OR relowner <> nspowner)) THEN
        RAISE insufficient_privilege USING MESSAGE = 'schema "idgen_private" belongs to another role',
            HINT = 'Call this as the role that first did.';
    END IF;

    IF to_regclass('idgen_private.secret') IS NULL THEN
        IF to_regnamespace('idgen_private') IS NULL THEN
            CREATE SCHEMA idgen_private;
        END IF;
        CREATE TABLE idgen_private.secret (secret bytea NOT NULL);
        CREATE UNIQUE INDEX only_one_row ON idgen_private.secret ((true));
        ALTER TABLE idgen_private.secret ALTER secret SET STATISTICS 0;
        COMMENT ON TABLE idgen_private.secret IS 'with another secret, no public id that was given out can be read';
        IF given IS NULL THEN
            given := sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())
                            || uuid_send(gen_random_uuid()));
            RAISE NOTICE 'made a new secret for public ids' USING
                HINT = 'If these rows had public ids in another database, copy its idgen_private.secret over this one.';
        END IF;
    END IF;
    SELECT secret INTO stored FROM idgen_private.secret;
    IF stored <> given THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'this database has another secret already',
            HINT = 'To give up all of its public ids, first run TRUNCATE idgen_private.secret.';
    ELSIF coalesce(stored, given) IS NULL THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'idgen_private.secret is empty',
            HINT = 'Restore its row. Or pass a secret, with which no earlier public id can be read.';
    ELSIF stored IS NULL THEN
        INSERT INTO idgen_private.secret VALUES (given);
    END IF;

    -- With a form for tsid, a literal or an untyped parameter needs one for text, which reads either type.
    FOR made IN
        SELECT * FROM (VALUES
            ('public_id', 'id', 'bigint', 'text', 'idgen_seal(prefix, id'),
            ('public_id', 'id', format('%s.tsid', ours), 'text', 'idgen_seal(prefix, id::bigint'),
            ('public_id', 'id', 'text', 'text', format(
                'idgen_seal(prefix, CASE WHEN id ~ %L THEN id::bigint ELSE id::%s.tsid::bigint END',
                '^[[:space:]]*[-+]?[1-9][0-9]*[[:space:]]*$', ours)),
            ('private_id', 'input', 'text', 'bigint', 'idgen_unseal(prefix, input'),
            ('private_id_try', 'input', 'text', 'bigint', 'idgen_unseal_try(prefix, input')
        ) AS f (name, argument, type, result, call)
        WHERE argument = 'input' OR type = 'bigint' OR to_regtype(format('%s.tsid', ours)) IS NOT NULL
    LOOP
        function := to_regprocedure(format('%s.%s(text, %s)', home, made.name, made.type));
        IF strpos(pg_get_functiondef(function), 'FROM idgen_private.secret)') = 0 THEN
            RAISE duplicate_function USING MESSAGE = format('function %s already exists', function),
                HINT = 'Rename it, or call this with another current schema.';
        END IF;
        EXECUTE format('CREATE OR REPLACE FUNCTION %s.%s(prefix text, %s %s) RETURNS %s STABLE STRICT PARALLEL SAFE '
                       'SECURITY DEFINER RETURN %s.%s, coalesce((SELECT secret FROM idgen_private.secret), ''''))',
                       home, made.name, made.argument, made.type, made.result, ours, made.call);
        functions := functions || format('%s.%s(text, %s)', home, made.name, made.type)::regprocedure;
    END LOOP;

    FOR statement IN
        SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', object,
            coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM (SELECT 'SCHEMA idgen_private', nspacl, nspowner FROM pg_namespace WHERE nspname = 'idgen_private'
              UNION ALL
              SELECT 'idgen_private.secret', relacl, relowner FROM pg_class
              WHERE oid = to_regclass('idgen_private.secret')
              UNION ALL
              SELECT 'idgen_private.secret', attacl, quote_ident(current_user)::regrole FROM pg_attribute
              WHERE attrelid = to_regclass('idgen_private.secret')
              UNION ALL
              SELECT 'FUNCTION ' || oid::regprocedure::text, coalesce(proacl, acldefault('f', proowner)), proowner
              FROM pg_proc WHERE oid = ANY (functions)) AS objects (object, acl, owner), aclexplode(acl)
        WHERE grantee <> owner
    LOOP
        EXECUTE statement;
    END LOOP;
    IF array_to_string(roles, '') <> '' THEN
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s', array_to_string(functions, ', '),
            array_to_string(roles, ', '));
    END IF;
END
$$;
COMMENT ON FUNCTION {{INTERNAL}}make_public_ids(regrole[], bytea, regnamespace, regnamespace)
    IS 'internal: the work of idgen_create_public_ids';
