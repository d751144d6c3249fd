-- shortuuid

@include template/radix.sql TYPE=shortuuid BASE=57 SHORTEST=22 CHUNK=111429157112001

CREATE FUNCTION @schema@.shortuuid_generate() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.shortuuid_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION @schema@.shortuuid_from_uuid(id uuid) RETURNS text
{{PURE}} STRICT RETURN @schema@.idgen_sql_write_57(id, 'shortuuid', true);
COMMENT ON FUNCTION @schema@.shortuuid_from_uuid(uuid) IS 'writes a uuid in base 57';

CREATE FUNCTION @schema@.shortuuid_to_uuid(input text) RETURNS uuid
{{PURE}} STRICT RETURN @schema@.idgen_sql_read_57(input, 'shortuuid');
COMMENT ON FUNCTION @schema@.shortuuid_to_uuid(text) IS 'reads a uuid from base 57';

