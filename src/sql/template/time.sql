--# The functions of a key type KEY that starts with a time.
CREATE FUNCTION {{KEY}}_timestamp(id {{KEY}}) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_timestamp{{VERSION|}}' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_timestamp({{KEY}}) IS 'the time in the id';

CREATE FUNCTION {{KEY}}_min(at timestamptz) RETURNS {{KEY}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION {{KEY}}_max(at timestamptz) RETURNS {{KEY}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_max(timestamptz) IS 'the greatest id in the tick of a time';

@include template/time_comparisons.sql PREFIX={{KEY}}_timestamptz LEFT={{KEY}} RIGHT=timestamptz
@include template/time_comparisons.sql PREFIX=idgen_timestamptz_{{KEY}} LEFT=timestamptz RIGHT={{KEY}}
@include template/time_bounds.sql ARGS="timestamptz, integer"
