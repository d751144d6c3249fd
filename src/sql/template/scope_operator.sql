--# The operator OP, which tests whether one scoped_id is at or under another.
@include template/internal.sql VERB={{NAME}}_support ARGS=internal RESULT=internal ROLE="planner support for {{OP}}"
CREATE FUNCTION scoped_id_{{NAME}}(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_{{NAME}}'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT scoped_id_{{NAME}}_support;
COMMENT ON FUNCTION scoped_id_{{NAME}}(scoped_id, scoped_id) IS 'internal: implements {{OP}}';
CREATE OPERATOR pg_catalog.{{OP}} (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_{{NAME}},
    COMMUTATOR = OPERATOR(pg_catalog.{{COMMUTATOR}}),
    RESTRICT = scoped_id_sel, JOIN = scoped_id_joinsel
);
COMMENT ON OPERATOR pg_catalog.{{OP}} (scoped_id, scoped_id) IS '{{MEANING}}';
