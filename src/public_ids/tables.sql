-- The schema idgen_private, with the ring of secrets and the roles that may use it.
--
-- Only its owner has USAGE on it, which keeps the tables closed after a restore under default
-- privileges for tables. The roles are rows as well as grants, since a restore can change grants.
-- They are kept by name, so that a dump restores where a role is missing.
--
-- The secret that writes is the first by (writes DESC, generation DESC, added). A database's first
-- secret has generation 0, so it yields to one that is loaded with older data.

-- Takes all rights on an object from every role but its owner.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_revoke_all(object text, acl aclitem[], owner oid)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    grantee text;
BEGIN
    FOR grantee IN
        SELECT DISTINCT {{SCHEMA}}.idgen_sql_role_name(a.grantee) FROM aclexplode(acl) a
        WHERE a.grantee <> owner
    LOOP
        EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', object, grantee);
    END LOOP;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_close_private_schema() LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    private pg_namespace := (SELECT n FROM pg_namespace n WHERE n.nspname = 'idgen_private');
    item record;
BEGIN
    CALL {{SCHEMA}}.idgen_sql_revoke_all(
        'SCHEMA idgen_private'::text, private.nspacl, private.nspowner);
    FOR item IN
        SELECT c.oid::regclass::text AS name, unnest(c.relacl || a.attacl) AS acl
        FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
        WHERE c.relnamespace = private.oid GROUP BY 1, 2
    LOOP
        CALL {{SCHEMA}}.idgen_sql_revoke_all(item.name, ARRAY[item.acl], private.nspowner);
    END LOOP;
END $$;

-- Makes what is missing, and keeps other callers out until the transaction ends. Release 2.0.0 had
-- only the first column, so the others are added in the same way to its table and to a new one.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_open_ring() LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF to_regnamespace('idgen_private') IS NULL THEN
        CREATE SCHEMA idgen_private;
    ELSIF to_regnamespace('idgen_private') NOT IN (SELECT n.oid FROM pg_namespace n) THEN
        -- The snapshot is older than the schema, and so cannot tell whose it is.
        RAISE serialization_failure USING MESSAGE = 'schema "idgen_private" was made meanwhile',
            HINT = 'Run the transaction again.';
    ELSIF EXISTS (
        SELECT FROM pg_namespace n LEFT JOIN pg_class c ON c.relnamespace = n.oid
        WHERE n.nspname = 'idgen_private'
          AND (pg_get_userbyid(n.nspowner) <> current_user OR c.relowner <> n.nspowner)
    ) THEN
        RAISE insufficient_privilege USING
            MESSAGE = 'schema "idgen_private" belongs to another role',
            HINT = 'Call this as the role that first did.';
    END IF;

    IF to_regclass('idgen_private.secret') IS NULL THEN
        CREATE TABLE idgen_private.secret (secret bytea NOT NULL);
        ALTER TABLE idgen_private.secret ALTER secret SET STATISTICS 0;
    END IF;
    LOCK idgen_private.secret IN SHARE ROW EXCLUSIVE MODE;
    IF to_regclass('idgen_private.roles') IS NULL THEN
        IF to_regclass('idgen_private.only_one_row') IS NOT NULL THEN
            DROP INDEX idgen_private.only_one_row;
        END IF;
        -- An older row gets the same values here as on a subscriber, which finds it by all of them.
        ALTER TABLE idgen_private.secret
            ADD writes boolean NOT NULL DEFAULT true,
            ADD generation integer NOT NULL DEFAULT 1,
            ADD added timestamptz NOT NULL DEFAULT '-infinity',
            REPLICA IDENTITY FULL;
        ALTER TABLE idgen_private.secret ALTER added SET DEFAULT now();
        COMMENT ON TABLE idgen_private.secret IS 'a public id is read while its secret is here';
        CREATE TABLE idgen_private.roles (name name NOT NULL, schema name NOT NULL);
        ALTER TABLE idgen_private.roles REPLICA IDENTITY FULL;
        CREATE FUNCTION idgen_private.fingerprint(bytea) RETURNS text IMMUTABLE
        RETURN left(encode(sha256($1), 'hex'), 16);
        CREATE VIEW idgen_private.secrets AS
        SELECT idgen_private.fingerprint(s.secret), s.writes, s.added
        FROM idgen_private.secret s ORDER BY s.writes DESC, s.generation DESC, s.added;
        CALL {{SCHEMA}}.idgen_sql_renew_public_functions();
    END IF;
    -- Above READ COMMITTED, this fails if another caller has changed a row that the snapshot sees.
    PERFORM FROM idgen_private.secret FOR UPDATE;
    CALL {{SCHEMA}}.idgen_sql_close_private_schema();
END $$;
