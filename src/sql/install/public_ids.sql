-- Public ids

CREATE FUNCTION idgen_seal(prefix text, id bigint, secret bytea) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 20;
CREATE FUNCTION idgen_unseal(prefix text, input text, secret bytea) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 20;
CREATE FUNCTION idgen_unseal_try(prefix text, input text, secret bytea) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_unseal_try_v3' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 20;

CREATE FUNCTION idgen_create_public_ids(roles regrole[] DEFAULT '{}', secret bytea DEFAULT NULL)
    RETURNS void AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE;

COMMENT ON FUNCTION idgen_seal(text, bigint, bytea) IS 'the public id of a key, by this secret';
COMMENT ON FUNCTION idgen_unseal(text, text, bytea) IS 'the key of a public id, by this secret';
COMMENT ON FUNCTION idgen_unseal_try(text, text, bytea)
    IS 'as idgen_unseal, but NULL for text that is no such id';
COMMENT ON FUNCTION idgen_create_public_ids(regrole[], bytea)
    IS 'makes public_id, private_id and private_id_try for these roles, and stores their secret';
