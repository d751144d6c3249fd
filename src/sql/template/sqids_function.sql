--# sqids_VERB(ARG TYPE, ...), with the options that encoding and decoding share.
CREATE FUNCTION sqids_{{VERB}}(
    {{ARG}} {{TYPE}},
    alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',
    min_length integer DEFAULT 0,
    blocklist text[] DEFAULT '{}'
) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_sqids_{{VERB}}' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_{{VERB}}({{TYPE}}, text, integer, text[]) IS '{{ABOUT}}';
