--# Orders LEFT and RIGHT, which are tsid and bigint, as numbers. Users' objects name the operators, so
--# those stay, and private ones take over their work in tsid_ops.
ALTER OPERATOR FAMILY tsid_ops USING btree DROP
    OPERATOR 1 ({{LEFT}}, {{RIGHT}}), OPERATOR 2 ({{LEFT}}, {{RIGHT}}), OPERATOR 3 ({{LEFT}}, {{RIGHT}}),
    OPERATOR 4 ({{LEFT}}, {{RIGHT}}), OPERATOR 5 ({{LEFT}}, {{RIGHT}}), FUNCTION 1 ({{LEFT}}, {{RIGHT}});
@include template/orderings.sql KEY=tsid MARK=# PREFIX={{PREFIX}}_bits
ALTER OPERATOR FAMILY tsid_ops USING btree ADD
@include template/strategies.sql ORDER_MARK=#
    FUNCTION 1 ({{LEFT}}, {{RIGHT}}) {{PREFIX}}_bits_cmp({{LEFT}}, {{RIGHT}});

@include updates/orderings.sql SYMBOL={{LEFT}}_{{RIGHT}} SUPPORT="SUPPORT idgen_twin_support"
@include updates/comparison.sql SYMBOL={{LEFT}}_{{RIGHT}} VERB=cmp RESULT=integer
COMMENT ON OPERATOR pg_catalog.< ({{LEFT}}, {{RIGHT}}) IS 'less, as numbers';
COMMENT ON OPERATOR pg_catalog.<= ({{LEFT}}, {{RIGHT}}) IS 'less or equal, as numbers';
COMMENT ON OPERATOR pg_catalog.> ({{LEFT}}, {{RIGHT}}) IS 'greater, as numbers';
COMMENT ON OPERATOR pg_catalog.>= ({{LEFT}}, {{RIGHT}}) IS 'greater or equal, as numbers';
