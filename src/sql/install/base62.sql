-- Base 62

@set ALPHABET="'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'"
CREATE FUNCTION base62_from_uuid(id uuid, alphabet text DEFAULT {{ALPHABET}}) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base62_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base62_from_uuid(uuid, text) IS 'writes a UUID as 22 digits of base 62';

CREATE FUNCTION base62_to_uuid(input text, alphabet text DEFAULT {{ALPHABET}}) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_base62_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base62_to_uuid(text, text) IS 'reads 22 digits of base 62 as a UUID';
