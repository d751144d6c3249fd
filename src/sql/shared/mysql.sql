--# In both editions. SCHEMA is the edition's schema.
-- MySQL's UUID_TO_BIN(u, 1) swaps the first and the third group of a UUID.

-- The last substr() takes 9 bytes, not 8, so that input which is too long fails the cast. It takes
-- no more than that because the error message quotes all of the text.
{{CREATE}} FUNCTION {{SCHEMA}}.idgen_uuid_from_mysql(data bytea) RETURNS uuid
IMMUTABLE STRICT PARALLEL SAFE
RETURN encode(substr(data, 5, 4) || substr(data, 3, 2) || substr(data, 1, 2) || substr(data, 9, 9),
              'hex')::uuid;
COMMENT ON FUNCTION {{SCHEMA}}.idgen_uuid_from_mysql(bytea)
    IS 'the UUID of 16 bytes from MySQL''s UUID_TO_BIN(u, 1)';

{{CREATE}} FUNCTION {{SCHEMA}}.idgen_uuid_to_mysql(id uuid) RETURNS bytea
IMMUTABLE STRICT PARALLEL SAFE
RETURN substr(uuid_send(id), 7, 2) || substr(uuid_send(id), 5, 2) || substr(uuid_send(id), 1, 4)
    || substr(uuid_send(id), 9);
COMMENT ON FUNCTION {{SCHEMA}}.idgen_uuid_to_mysql(uuid)
    IS 'a UUID''s bytes as MySQL''s UUID_TO_BIN(u, 1) has them';

