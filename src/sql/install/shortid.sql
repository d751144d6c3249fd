-- shortid

@include template/generator.sql NAME=idgen_shortid_seq USERS=shortid_generate()

CREATE FUNCTION shortid_generate(
    seed integer DEFAULT 1,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortid_generate(integer, text)
    IS 'a short text id that is unique across nodes and crashes';

CREATE FUNCTION shortid_worker(
    input text,
    seed integer DEFAULT 1,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortid_worker' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortid_worker(text, integer, text) IS 'the worker in a shortid, from 0 to 15';
