--# An immutable function that only the server calls: {{KEY}}_{{VERB}}({{ARGS}}) RETURNS {{RESULT}}.
CREATE FUNCTION {{KEY}}_{{VERB}}({{ARGS}}) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_{{VERB}}' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_{{VERB}}({{ARGS}}) IS 'internal: {{ROLE}}';
