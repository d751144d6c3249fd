--# The six comparisons of LEFT with RIGHT, two types that are stored as KEY is. Their functions'
--# names begin with PREFIX. EQ_SUPPORT and EQ_JOINS are options for equality.
@include template/operator.sql VERB=eq OP== COMMUTATOR== NEGATOR=<> ESTIMATOR=eq MEANING=equal SUPPORT="{{EQ_SUPPORT}}" JOINS="{{EQ_JOINS}}"
@include template/operator.sql VERB=ne OP=<> COMMUTATOR=<> NEGATOR== ESTIMATOR=neq MEANING="not equal" SUPPORT= JOINS=
@include template/operator.sql VERB=lt OP=< COMMUTATOR=> NEGATOR=>= ESTIMATOR=scalarlt MEANING=less SUPPORT= JOINS=
@include template/operator.sql VERB=le OP=<= COMMUTATOR=>= NEGATOR=> ESTIMATOR=scalarle MEANING="less or equal" SUPPORT= JOINS=
@include template/operator.sql VERB=gt OP=> COMMUTATOR=< NEGATOR=<= ESTIMATOR=scalargt MEANING=greater SUPPORT= JOINS=
@include template/operator.sql VERB=ge OP=>= COMMUTATOR=<= NEGATOR=< ESTIMATOR=scalarge MEANING="greater or equal" SUPPORT= JOINS=
CREATE FUNCTION {{PREFIX}}_cmp({{LEFT}}, {{RIGHT}}) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION {{PREFIX}}_cmp({{LEFT}}, {{RIGHT}}) IS 'internal: btree comparison';
