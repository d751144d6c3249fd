--# A function that only the server calls: KEY_VERB(ARGS) RETURNS RESULT. It may have further
--# OPTIONS.
CREATE FUNCTION {{KEY}}_{{VERB}}({{ARGS}}) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_{{VERB}}{{SUFFIX|}}'
    LANGUAGE c {{VOLATILITY|IMMUTABLE}} STRICT PARALLEL SAFE {{OPTIONS|}};
COMMENT ON FUNCTION {{KEY}}_{{VERB}}({{ARGS}}) IS 'internal: {{ROLE}}';
