-- idgen_create_public_ids, idgen_add_secret and idgen_drop_secret. Their plans are generic, so that
-- none has a secret in it.

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_secret(given bytea) LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF length(given) NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('a key of %s bytes is not allowed', length(given)),
            DETAIL = 'A secret has 32 to 64 bytes.';
    END IF;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_random_secret() RETURNS bytea
RETURN sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())
              || uuid_send(gen_random_uuid()));

-- Raises an error unless another secret than this one writes.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_need_another_writer(this text)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF (SELECT bool_and(s.fingerprint = this) FROM idgen_private.secrets s WHERE s.writes) THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('secret %s is the last that writes', this),
            HINT = 'First call idgen_add_secret().';
    END IF;
END $$;

{{CREATE}} FUNCTION {{INTERNAL}}make_public_ids(
    roles regrole[], given bytea, home regnamespace, ours regnamespace
) RETURNS void LANGUAGE plpgsql {{PATH}} SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    had_secret boolean := to_regclass('idgen_private.secret') IS NOT NULL
        OR EXISTS (SELECT FROM pg_proc p WHERE p.proname = 'idgen_had_secret');
BEGIN
    IF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected to create in';
    END IF;
    CALL {{SCHEMA}}.idgen_sql_check_secret(given);
    CALL {{SCHEMA}}.idgen_sql_open_ring();

    IF EXISTS (SELECT FROM idgen_private.secret) THEN
        IF given NOT IN (SELECT s.secret FROM idgen_private.secret s) THEN
            RAISE object_not_in_prerequisite_state USING
                MESSAGE = 'this database has another secret already',
                HINT = 'Add this one with idgen_add_secret().';
        END IF;
    ELSIF given IS NULL AND had_secret THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'this database had public ids, but idgen_private.secret is missing or empty',
            DETAIL = 'With a new secret, none of them could be read.',
            HINT = 'Pass the one from the original idgen_private.secret as "secret", and any '
                   'others to idgen_add_secret(). To begin anew, first call idgen_add_secret().';
    ELSE
        INSERT INTO idgen_private.secret (secret, generation)
        VALUES (coalesce(given, {{SCHEMA}}.idgen_sql_random_secret()), 0);
        IF given IS NULL THEN
            RAISE NOTICE 'made a new secret for public ids' USING
                HINT = 'If these rows had public ids elsewhere, give that secret to '
                       'idgen_add_secret().';
        END IF;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_make_public_functions(home, ours, coalesce(roles, '{}'));
END $$;
COMMENT ON FUNCTION {{INTERNAL}}make_public_ids(regrole[], bytea, regnamespace, regnamespace)
    IS 'internal: the work of idgen_create_public_ids';

-- A secret that is in the ring already only changes whether it writes.
CREATE FUNCTION {{INTERNAL}}add_to_ring(given bytea, will_write boolean) RETURNS text
LANGUAGE plpgsql {{PATH}} SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    new_secret bytea := coalesce(given, {{SCHEMA}}.idgen_sql_random_secret());
    fingerprint text;
    newest integer;
BEGIN
    CALL {{SCHEMA}}.idgen_sql_check_secret(given);
    IF will_write IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'writes must not be null';
    ELSIF EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_old_public_functions() old
                  WHERE has_function_privilege('public', old, 'EXECUTE')) THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'public ids are open to every role',
            HINT = 'First name their roles, with idgen_create_public_ids().';
    END IF;
    CALL {{SCHEMA}}.idgen_sql_open_ring();
    fingerprint := idgen_private.fingerprint(new_secret);
    IF NOT will_write THEN
        CALL {{SCHEMA}}.idgen_sql_need_another_writer(fingerprint);
    END IF;

    SELECT coalesce(max(s.generation), 0) + 1 INTO newest FROM idgen_private.secret s;
    UPDATE idgen_private.secret s SET writes = will_write, generation = newest
    WHERE s.secret = new_secret;
    IF NOT FOUND THEN
        INSERT INTO idgen_private.secret VALUES (new_secret, will_write, newest);
    END IF;
    RETURN fingerprint;
END $$;
COMMENT ON FUNCTION {{INTERNAL}}add_to_ring(bytea, boolean)
    IS 'internal: the work of idgen_add_secret';

CREATE FUNCTION {{HOME}}.idgen_drop_secret(fingerprint text) RETURNS void
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    wanted text := lower(btrim(fingerprint, E' \t\r\n'));
BEGIN
    IF to_regclass('idgen_private.secret') IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_open_ring();
        CALL {{SCHEMA}}.idgen_sql_need_another_writer(wanted);
        DELETE FROM idgen_private.secret s WHERE idgen_private.fingerprint(s.secret) = wanted;
    END IF;
    -- The message leaves the argument out, since it may be a secret that was passed by mistake.
    IF NOT FOUND THEN
        RAISE undefined_object USING MESSAGE = 'no secret has this fingerprint',
            HINT = 'The view idgen_private.secrets lists them.';
    END IF;
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_drop_secret(text)
    IS 'retires a secret of public ids, but not the last that writes';
