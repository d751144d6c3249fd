--# Equality of layouts, or its opposite.
CREATE FUNCTION idgen_layout_{{VERB}}(idgen_layout, idgen_layout) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_{{VERB}}(idgen_layout, idgen_layout)
    IS 'internal: implements {{OP}}';
CREATE OPERATOR pg_catalog.{{OP}} (
    LEFTARG = idgen_layout, RIGHTARG = idgen_layout, FUNCTION = idgen_layout_{{VERB}},
    COMMUTATOR = OPERATOR(pg_catalog.{{OP}}), NEGATOR = OPERATOR(pg_catalog.{{NEGATOR}})
);
COMMENT ON OPERATOR pg_catalog.{{OP}} (idgen_layout, idgen_layout) IS '{{MEANING}}';
