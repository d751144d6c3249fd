-- A bound such as snowflake_min() or typeid_min() is right only for one layout or prefix. When the
-- caller omits that argument, these stand in for it, and raise an error that says what to write.

CREATE FUNCTION idgen_missing_layout() RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_missing_layout() IS 'internal: the error for a bound with no layout';

CREATE FUNCTION idgen_missing_prefix() RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_missing_prefix() IS 'internal: the error for a bound with no prefix';
