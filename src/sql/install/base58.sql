-- base58

@include template/uuid_key.sql KEY=base58
COMMENT ON TYPE base58 IS 'a UUID written as 22 characters of base 58, in the Flickr alphabet';
@include template/relabel_casts.sql KEY=base58 OTHER=shortuuid
--# base58 accepts unpadded text, so without this cast PL/pgSQL could read a tsid's text as a
--# base58.
@include template/refused_cast.sql FROM=tsid TO=base58

CREATE FUNCTION base58_generate() RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_uuid_v4' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION base58_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION base58_from_uuid(id uuid, alphabet text DEFAULT 'flickr', pad boolean DEFAULT true)
    RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base58_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_from_uuid(uuid, text, boolean) IS 'writes a UUID as a number in base 58';

CREATE FUNCTION base58_to_uuid(input text, alphabet text DEFAULT 'flickr') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_base58_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_to_uuid(text, text) IS 'reads a number in base 58 as a UUID';

CREATE FUNCTION base58_encode(data bytea, alphabet text) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base58_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION base58_encode(bytea, text) IS 'writes up to 64 KiB in base 58';

CREATE FUNCTION base58_decode(input text, alphabet text) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_base58_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION base58_decode(text, text) IS 'reads up to 64 KiB from base 58';
