--# One comparison of LEFT with RIGHT. MARK goes on both sides of the operator's name.
--#
--# Operators go into pg_catalog. A dump is restored with an empty search path, and JOIN ... USING
--# and IS DISTINCT FROM have no way to name a schema.
CREATE FUNCTION {{PREFIX}}_{{VERB}}({{LEFT}}, {{RIGHT}}) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_{{VERB}}'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE {{SUPPORT|}};
COMMENT ON FUNCTION {{PREFIX}}_{{VERB}}({{LEFT}}, {{RIGHT}})
    IS 'internal: implements {{MARK|}}{{OP}}{{MARK|}}';
CREATE OPERATOR pg_catalog.{{MARK|}}{{OP}}{{MARK|}} (
    LEFTARG = {{LEFT}}, RIGHTARG = {{RIGHT}}, FUNCTION = {{PREFIX}}_{{VERB}},
    COMMUTATOR = OPERATOR(pg_catalog.{{MARK|}}{{COMMUTATOR}}{{MARK|}}),
    NEGATOR = OPERATOR(pg_catalog.{{MARK|}}{{NEGATOR}}{{MARK|}}),
    RESTRICT = {{RESTRICT|{{ESTIMATOR}}sel}}, JOIN = {{ESTIMATOR}}joinsel{{JOINS|}}
);
COMMENT ON OPERATOR pg_catalog.{{MARK|}}{{OP}}{{MARK|}} ({{LEFT}}, {{RIGHT}})
    IS '{{MEANING}}, as {{ORDERED_AS|unsigned bytes}}';
