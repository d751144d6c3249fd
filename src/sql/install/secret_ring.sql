-- The C functions behind public_id(), private_id() and private_id_try(), and the one that adds a
-- secret to those that they use.

CREATE FUNCTION idgen_ring_seal(text, bigint) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 20;
CREATE FUNCTION idgen_ring_unseal(text, text) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 20;
CREATE FUNCTION idgen_ring_unseal_try(text, text) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 20;

CREATE FUNCTION idgen_add_secret(secret bytea DEFAULT NULL, writes boolean DEFAULT true)
    RETURNS text AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE;

COMMENT ON FUNCTION idgen_ring_seal(text, bigint) IS 'internal: the work of public_id';
COMMENT ON FUNCTION idgen_ring_unseal(text, text) IS 'internal: the work of private_id';
COMMENT ON FUNCTION idgen_ring_unseal_try(text, text) IS 'internal: the work of private_id_try';
COMMENT ON FUNCTION idgen_add_secret(bytea, boolean)
    IS 'adds a secret of public ids, random unless given, and returns its fingerprint';
