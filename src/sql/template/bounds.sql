--# NAME_min and NAME_max, which return RESULT.
CREATE FUNCTION {{NAME}}_min(at timestamptz) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', '{{SYMBOL|idgen_{{NAME}}}}_min'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION {{NAME}}_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION {{NAME}}_max(at timestamptz) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', '{{SYMBOL|idgen_{{NAME}}}}_max'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION {{NAME}}_max(timestamptz) IS 'the greatest id in the tick of a time';
