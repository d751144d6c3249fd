-- A bound must know the ids that it is compared with. Where it is not told, these raise an error that
-- says what to write.

CREATE FUNCTION idgen_missing_layout() RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_missing_layout() IS 'internal: the error for a bound with no layout';

CREATE FUNCTION idgen_missing_prefix() RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_missing_prefix() IS 'internal: the error for a bound with no prefix';
