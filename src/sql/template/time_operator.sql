--# One comparison of a key's time with a timestamptz, in the order LEFT, RIGHT. It stays out of the
--# btree family, where the planner would infer from it that keys of one time are equal. With a
--# built-in estimator, extended statistics would call it, and fail where it gives NULL.
CREATE FUNCTION {{PREFIX}}_{{VERB}}({{LEFT}}, {{RIGHT}}) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_{{LEFT}}_{{RIGHT}}_{{VERB}}{{VERSION|}}'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION {{PREFIX}}_{{VERB}}({{LEFT}}, {{RIGHT}}) IS 'internal: implements {{OP}}';
CREATE OPERATOR pg_catalog.{{OP}} (
    LEFTARG = {{LEFT}}, RIGHTARG = {{RIGHT}}, FUNCTION = {{PREFIX}}_{{VERB}},
    COMMUTATOR = OPERATOR(pg_catalog.{{COMMUTATOR}}), NEGATOR = OPERATOR(pg_catalog.{{NEGATOR}}),
    RESTRICT = idgen_range_sel, JOIN = scalar{{VERB}}joinsel
);
COMMENT ON OPERATOR pg_catalog.{{OP}} ({{LEFT}}, {{RIGHT}}) IS 'compares the time in the id';
