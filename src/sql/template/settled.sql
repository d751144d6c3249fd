--# NAME_settled(ARGS), which returns RESULT from the symbol of C_NAME. TYPES are those of ARGS. It
--# is PARALLEL RESTRICTED because a statement must get one bound, and each worker would compute its
--# own.
{{CREATE}} FUNCTION {{NAME}}_settled({{ARGS}}) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_{{C_NAME}}_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION {{NAME}}_settled({{TYPES}}) IS 'the bound below which no more ids can appear';
