-- base58

@include template/radix.sql TYPE=base58 BASE=58 SHORTEST=16 CHUNK=128063081718016

CREATE FUNCTION @schema@.idgen_sql_base58_name(alphabet text) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    name text COLLATE "C" := lower(@schema@.idgen_sql_trim(alphabet) COLLATE "C");
BEGIN
    IF name NOT IN ('flickr', 'bitcoin', 'ripple') THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid base58 alphabet', alphabet,
                                          'The alphabets are "bitcoin", "flickr" and "ripple".');
    END IF;
    RETURN name;
END $$;

CREATE FUNCTION @schema@.base58_generate() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.base58_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION @schema@.base58_from_uuid(
    id uuid, alphabet text DEFAULT 'flickr', pad boolean DEFAULT true
) RETURNS text {{PURE}} STRICT
RETURN @schema@.idgen_sql_write_58(id, @schema@.idgen_sql_base58_name(alphabet), pad);
COMMENT ON FUNCTION @schema@.base58_from_uuid(uuid, text, boolean) IS 'writes a uuid in base 58';

CREATE FUNCTION @schema@.base58_to_uuid(input text, alphabet text DEFAULT 'flickr') RETURNS uuid
{{PURE}} STRICT
RETURN @schema@.idgen_sql_read_58(input, @schema@.idgen_sql_base58_name(alphabet));
COMMENT ON FUNCTION @schema@.base58_to_uuid(text, text) IS 'reads a uuid from base 58';

