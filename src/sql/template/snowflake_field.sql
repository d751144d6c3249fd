--# snowflake_VERB(ARG TYPE, layout), a pure function that returns RESULT.
{{CREATE}} FUNCTION snowflake_{{VERB}}(
    {{ARG}} {{TYPE}}, layout idgen_layout DEFAULT {{LAYOUT|'twitter'}}
) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_snowflake_{{VERB}}{{SUFFIX|}}'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE {{OPTIONS|}};
COMMENT ON FUNCTION snowflake_{{VERB}}({{TYPE}}, idgen_layout) IS '{{ABOUT}}';
