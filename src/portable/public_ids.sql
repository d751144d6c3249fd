-- What the functions in idgen_private call. Those run as the owner of the secrets, with generic
-- plans.

CREATE FUNCTION @schema@.idgen_sql_check_role(who name, roles name[]) RETURNS boolean
LANGUAGE plpgsql STABLE PARALLEL SAFE {{PATH}} AS $$
DECLARE
    role name;
BEGIN
    FOREACH role IN ARRAY roles LOOP
        IF pg_has_role(who, to_regrole(quote_ident(role))::oid, 'USAGE') THEN
            RETURN true;
        END IF;
    END LOOP;
    RAISE insufficient_privilege USING MESSAGE = 'permission denied for public ids',
        HINT = 'idgen_create_public_ids() names the roles that may use them.';
END $$;

CREATE FUNCTION @schema@.idgen_sql_need_role(who name, roles name[]) RETURNS boolean
STABLE PARALLEL SAFE
RETURN who = ANY (roles) OR pg_has_role(who, current_user, 'USAGE')
       OR @schema@.idgen_sql_check_role(who, roles);

CREATE FUNCTION @schema@.idgen_sql_session_role() RETURNS name STABLE PARALLEL SAFE
RETURN coalesce(nullif(current_setting('role'), 'none')::name, session_user);

-- True, or an error. A function in idgen_private is told its caller, and a session that can name
-- that function might lie. So such a session needs the right too.
CREATE FUNCTION @schema@.idgen_sql_need_caller(caller name, roles name[]) RETURNS boolean
STABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_need_role(caller, roles)
       AND (caller = @schema@.idgen_sql_session_role()
            OR NOT has_schema_privilege(@schema@.idgen_sql_session_role(), 'idgen_private', 'USAGE')
            OR @schema@.idgen_sql_need_role(@schema@.idgen_sql_session_role(), roles));

CREATE FUNCTION @schema@.idgen_sql_writing_secret() RETURNS bytea
LANGUAGE plpgsql STABLE PARALLEL SAFE {{PATH}} AS $$
DECLARE
    result bytea;
BEGIN
    SELECT s.secret INTO result FROM idgen_private.secret s
    WHERE s.writes ORDER BY s.generation DESC, s.added LIMIT 1;
    IF NOT FOUND THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'this database has no secret that writes public ids',
            HINT = 'Add one with idgen_add_secret().';
    END IF;
    RETURN result;
END $$;

-- `secrets` are those that write. Sorting them is slow, and one needs none.
CREATE FUNCTION @schema@.idgen_sql_ring_seal(prefix text, id bigint, secrets bytea[]) RETURNS text
STABLE PARALLEL SAFE
RETURN @schema@.idgen_seal(prefix, id, CASE cardinality(secrets) WHEN 1 THEN secrets[1]
                                       ELSE @schema@.idgen_sql_writing_secret() END);

CREATE FUNCTION @schema@.idgen_sql_ring_unseal(
    prefix text, input text, secrets bytea[], raises boolean
) RETURNS bigint LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
DECLARE
    secret pg_catalog.bytea;
    id bigint;
BEGIN
    FOREACH secret IN ARRAY secrets LOOP
        id := @schema@.idgen_unseal_try(prefix, input, secret);
        IF id IS NOT NULL THEN
            RETURN id;
        END IF;
    END LOOP;
    -- With an empty ring this is an error in either case.
    secret := coalesce(secret, @schema@.idgen_sql_writing_secret());
    RETURN CASE WHEN raises THEN @schema@.idgen_unseal(prefix, input, secret) END;
END $$;

@include ../public_ids/all.sql PUBLIC_IDS=../public_ids

CREATE FUNCTION @schema@.idgen_create_public_ids(
    roles regrole[] DEFAULT '{}', secret bytea DEFAULT NULL
) RETURNS void
RETURN @schema@.idgen_sql_make_public_ids(
    roles, secret, quote_ident(current_schema())::regnamespace,
    @schema@.idgen_sql_our_schema()::regnamespace);
COMMENT ON FUNCTION @schema@.idgen_create_public_ids(regrole[], bytea)
    IS 'makes public_id, private_id and private_id_try for these roles, and stores their secret';

CREATE FUNCTION @schema@.idgen_add_secret(secret bytea DEFAULT NULL, writes boolean DEFAULT true)
RETURNS text RETURN @schema@.idgen_sql_add_to_ring(secret, writes);
COMMENT ON FUNCTION @schema@.idgen_add_secret(bytea, boolean)
    IS 'adds a secret of public ids, random unless given, and returns its fingerprint';
