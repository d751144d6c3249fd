CREATE FUNCTION tsid_from_bigint(id bigint, pad boolean) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_tsid_from_bigint' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_bigint(bigint, boolean)
    IS 'the same, or with pad always the 13 characters that the libraries write';
