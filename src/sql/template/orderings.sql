--# The four orderings of LEFT and RIGHT, and their btree function. ORDER_SUPPORT is an option for
--# their functions, and RANGE_SEL their estimator if it is not the server's.
@set SUPPORT="{{ORDER_SUPPORT|}}"
@include template/operator.sql VERB=lt OP=< COMMUTATOR=> NEGATOR=>= ESTIMATOR=scalarlt MEANING=less RESTRICT={{RANGE_SEL|}}
@include template/operator.sql VERB=le OP=<= COMMUTATOR=>= NEGATOR=> ESTIMATOR=scalarle MEANING="less or equal" RESTRICT={{RANGE_SEL|}}
@include template/operator.sql VERB=gt OP=> COMMUTATOR=< NEGATOR=<= ESTIMATOR=scalargt MEANING=greater RESTRICT={{RANGE_SEL|}}
@include template/operator.sql VERB=ge OP=>= COMMUTATOR=<= NEGATOR=< ESTIMATOR=scalarge MEANING="greater or equal" RESTRICT={{RANGE_SEL|}}
CREATE FUNCTION {{PREFIX}}_cmp({{LEFT}}, {{RIGHT}}) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION {{PREFIX}}_cmp({{LEFT}}, {{RIGHT}}) IS 'internal: btree comparison';
