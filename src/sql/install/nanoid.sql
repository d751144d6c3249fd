-- NanoID and cuid2

CREATE FUNCTION nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_nanoid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION nanoid_generate(integer, text) IS 'random text';

CREATE FUNCTION cuid2_generate(length integer DEFAULT 24) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_cuid2_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION cuid2_generate(integer) IS 'a new cuid2: a random letter, then random base 36';
