--# Makes KEY interchangeable with TWIN, a built-in type that is stored the same way. HASH and
--# HASH_EXTENDED are the twin's hash functions. If the twin does not sort as KEY does, the
--# operators that order the two by their bits get other names, such as #<#, from BITS_MARK and
--# BITS_SUFFIX.
@include template/relabel_casts.sql OTHER={{TWIN}}

--# Not MERGES: a merge join would have to sort the twin in the key's order, by a private operator.
@include template/btree_pair.sql PREFIX={{KEY}}_{{TWIN}} LEFT={{KEY}} RIGHT={{TWIN}} EQ_JOINS=", HASHES" RANGE_SEL= ORDER_MARK={{BITS_MARK|}} ORDER_SUFFIX={{BITS_SUFFIX|}}
@include template/btree_pair.sql PREFIX=idgen_{{TWIN}}_{{KEY}} LEFT={{TWIN}} RIGHT={{KEY}} EQ_JOINS=", HASHES" RANGE_SEL= ORDER_MARK={{BITS_MARK|}} ORDER_SUFFIX={{BITS_SUFFIX|}}

--# A family must also compare the twin with itself. The built-in operators may not join it, so
--# twins.sql has private ones.
ALTER OPERATOR FAMILY {{KEY}}_ops USING btree ADD
@include template/strategies.sql LEFT={{TWIN}} RIGHT={{TWIN}} MARK=#
    FUNCTION 1 ({{TWIN}}, {{TWIN}}) idgen_{{TWIN}}_cmp({{TWIN}}, {{TWIN}});

ALTER OPERATOR FAMILY {{KEY}}_ops USING hash ADD
    OPERATOR 1 pg_catalog.= ({{KEY}}, {{TWIN}}),
    OPERATOR 1 pg_catalog.= ({{TWIN}}, {{KEY}}),
    OPERATOR 1 pg_catalog.#=# ({{TWIN}}, {{TWIN}}),
    FUNCTION 1 ({{TWIN}}, {{TWIN}}) pg_catalog.{{HASH}}({{TWIN}}),
    FUNCTION 2 ({{TWIN}}, {{TWIN}}) pg_catalog.{{HASH_EXTENDED}}({{TWIN}}, bigint);

--# The further BRIN classes that the twin of KEY has. DISTANCE measures between two keys.
CREATE OPERATOR CLASS {{KEY}}_bloom_ops FOR TYPE {{KEY}} USING brin AS
    OPERATOR 1 pg_catalog.=,
    FUNCTION 1 pg_catalog.brin_bloom_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_bloom_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_bloom_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_bloom_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_bloom_options(internal),
    FUNCTION 11 {{KEY}}_hash({{KEY}});
COMMENT ON OPERATOR CLASS {{KEY}}_bloom_ops USING brin IS 'keeps a Bloom filter of each range';

CREATE OPERATOR CLASS {{KEY}}_minmax_multi_ops FOR TYPE {{KEY}} USING brin AS
@include template/strategies.sql LEFT={{KEY}} RIGHT={{KEY}}
    FUNCTION 1 pg_catalog.brin_minmax_multi_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_multi_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_multi_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_minmax_multi_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_minmax_multi_options(internal),
    FUNCTION 11 {{DISTANCE}}(internal, internal);
COMMENT ON OPERATOR CLASS {{KEY}}_minmax_multi_ops USING brin
    IS 'keeps several spans of each range';
