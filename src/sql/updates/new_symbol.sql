--# Gives the function NAME(ARGS), which is immutable and returns RESULT, its new symbol.
CREATE OR REPLACE FUNCTION {{NAME}}({{ARGS}}) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_{{NAME}}_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
