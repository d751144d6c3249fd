--# The functions of a key type KEY that starts with a time. VERSION ends the symbols that read its
--# time, if those have changed.
CREATE FUNCTION {{KEY}}_timestamp(id {{KEY}}) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_timestamp{{VERSION|}}'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE {{TIME_OF_KEY}};
COMMENT ON FUNCTION {{KEY}}_timestamp({{KEY}}) IS 'the time in the id';

@include template/bounds.sql NAME={{KEY}} RESULT={{BOUND|{{KEY}}}}

@include template/time_comparisons.sql PREFIX={{KEY}}_timestamptz LEFT={{KEY}} RIGHT=timestamptz
@include template/time_comparisons.sql PREFIX=idgen_timestamptz_{{KEY}} LEFT=timestamptz RIGHT={{KEY}}
@include template/time_bounds.sql ARGS="timestamptz, integer"
