--# NAME_VERB(ARG TYPE, OPTIONS), where encoding and decoding share the OPTIONS, of the types TYPES.
--# SYMBOL begins its C symbol.
{{CREATE}} FUNCTION {{NAME}}_{{VERB}}({{ARG}} {{TYPE}}, {{OPTIONS}}) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', '{{SYMBOL}}_{{VERB}}{{SUFFIX|}}'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION {{NAME}}_{{VERB}}({{TYPE}}, {{TYPES}}) IS '{{ABOUT}}';
