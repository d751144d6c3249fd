-- shortuuid

@include template/uuid_key.sql KEY=shortuuid
COMMENT ON TYPE shortuuid IS 'a UUID written as 22 characters of base 57, as Python shortuuid does';

CREATE FUNCTION shortuuid_generate() RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_uuid_v4' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION shortuuid_from_legacy(input text) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_from_legacy' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_from_legacy(text) IS 'reads the text of Python shortuuid before 1.0';

CREATE FUNCTION shortuuid_to_legacy(id shortuuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_to_legacy' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_to_legacy(shortuuid)
    IS 'writes the text of Python shortuuid before 1.0';

@include template/plain_text.sql KEY=shortuuid TWIN=uuid
