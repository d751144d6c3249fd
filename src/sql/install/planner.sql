-- What lets the planner compare keys with their twins and with times.

{{CREATE}} FUNCTION idgen_twin_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_twin_support_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_support(internal)
    IS 'internal: planner support for a key and its twin';

{{CREATE}} FUNCTION idgen_time_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_time_support_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_time_support(internal) IS 'internal: planner support for key < time';

{{CREATE}} FUNCTION idgen_range_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_range_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of a range of keys that have a time';

CREATE FUNCTION idgen_timestamp_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_timestamp_support(internal)
    IS 'internal: planner support for the time of a key';
