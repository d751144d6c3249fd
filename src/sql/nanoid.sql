-- NanoID

CREATE FUNCTION nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_nanoid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION nanoid_generate(integer, text) IS 'random text';
