-- Hiding what an id reveals.

CREATE FUNCTION idgen_mask(id bigint, key bytea, label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_mask(bigint, bytea, text)
    IS 'a keyed permutation of 64 bits, different for each label';

CREATE FUNCTION idgen_unmask(id bigint, key bytea, label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unmask(bigint, bytea, text) IS 'the inverse of idgen_mask';

CREATE FUNCTION idgen_uuid_v7_mask(id uuid, key bytea) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_mask(uuid, bytea)
    IS 'hides the time of a version 7 UUID, as UUIDv47 does';

CREATE FUNCTION idgen_uuid_v7_unmask(id uuid, key bytea) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_unmask(uuid, bytea) IS 'the inverse of idgen_uuid_v7_mask';
