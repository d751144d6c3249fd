\echo Use "ALTER EXTENSION idgen UPDATE" to load this file. \quit

CREATE FUNCTION idgen_twin_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_support(internal) IS 'internal: planner support for a key and its twin';

-- The same for a list. pg/key/twin_lists.h explains these.
CREATE FUNCTION idgen_twin_list_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_list_support(internal) IS 'internal: planner support';
CREATE FUNCTION idgen_twin_list(boolean) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_list_support;
COMMENT ON FUNCTION idgen_twin_list(boolean) IS 'internal: a condition with a list, for the planner to simplify';

-- A bigint column in the order of tsid. pg/key/unsigned.h explains these.
CREATE FUNCTION idgen_unsigned_low(bigint) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_low(bigint) IS 'internal: the least number that is at most a key';
CREATE FUNCTION idgen_unsigned_high(bigint) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_high(bigint) IS 'internal: the greatest number that is at most a key';
CREATE FUNCTION idgen_unsigned_from(bigint, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_from(bigint, bigint)
    IS 'internal: the least number from a key on, given the least that an upper bound allows';
CREATE FUNCTION idgen_unsigned_extreme(bigint[], boolean, boolean) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_extreme(bigint[], boolean, boolean) IS 'internal: the least or greatest key of a list';

CREATE FUNCTION idgen_unsigned_start_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_start_support(internal) IS 'internal: planner support';
CREATE FUNCTION idgen_unsigned_start(bigint, regclass, internal) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE SUPPORT idgen_unsigned_start_support;
COMMENT ON FUNCTION idgen_unsigned_start(bigint, regclass, internal)
    IS 'internal: where an index begins to have the numbers from a key on';

CREATE FUNCTION idgen_unsigned_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of an unsigned comparison';
ALTER OPERATOR pg_catalog.#<# (bigint, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.#<=# (bigint, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.#># (bigint, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.#>=# (bigint, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);

ALTER FUNCTION idgen_bigint_gt(bigint, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_ge(bigint, bigint) SUPPORT idgen_twin_support;

-- The same two outside any operator family, which lets them be pushed into a grouped sub-query.
CREATE OPERATOR pg_catalog.##>## (LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_gt,
    RESTRICT = idgen_unsigned_sel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR pg_catalog.##>## (bigint, bigint) IS 'greater, as unsigned bytes';
CREATE OPERATOR pg_catalog.##>=## (LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_ge,
    RESTRICT = idgen_unsigned_sel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR pg_catalog.##>=## (bigint, bigint) IS 'greater or equal, as unsigned bytes';
-- Where there is no assignment cast, PL/pgSQL converts through text, and so can read an id as
-- another. So each such pair of types has a cast, which is either right or an error.

CREATE FUNCTION idgen_refuse_smallint(anyelement) RETURNS smallint
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_smallint(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_integer(anyelement) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_integer(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_bigint(anyelement) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_bigint(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_numeric(anyelement) RETURNS numeric
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_numeric(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_real(anyelement) RETURNS real
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_real(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_float8(anyelement) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_float8(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_money(anyelement) RETURNS money
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_money(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_refuse_oid(anyelement) RETURNS oid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_oid(anyelement) IS 'internal: a cast that is an error';
CREATE FUNCTION idgen_range_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_range_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of a range of keys that have a time';

CREATE FUNCTION idgen_range_joinsel(internal, oid, internal, smallint, internal) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_range_joinsel(internal, oid, internal, smallint, internal)
    IS 'internal: join selectivity of the same';
CREATE FUNCTION idgen_refuse_tsid(anyelement) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_tsid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS tsid) WITH FUNCTION idgen_refuse_tsid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS tsid) IS 'internal: an error';
CREATE CAST (jsonb AS tsid) WITH FUNCTION idgen_refuse_tsid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS tsid) IS 'internal: an error';
CREATE FUNCTION tsid_gist_consistent(internal, tsid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_consistent(internal, tsid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION tsid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_tsid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS tsid_ops DEFAULT FOR TYPE tsid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 tsid_gist_consistent(internal, tsid, smallint, oid, internal),
    FUNCTION 2 tsid_gist_union(internal, internal),
    FUNCTION 3 tsid_gist_compress(internal),
    FUNCTION 5 tsid_gist_penalty(internal, internal, internal),
    FUNCTION 6 tsid_gist_picksplit(internal, internal),
    FUNCTION 7 tsid_gist_same(bytea, bytea, internal),
    FUNCTION 9 tsid_gist_fetch(internal),
    FUNCTION 11 tsid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS tsid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION tsid_gin_extract_value(tsid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gin_extract_value(tsid, internal) IS 'internal: GIN support';
CREATE FUNCTION tsid_gin_extract_query(tsid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_tsid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gin_extract_query(tsid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION tsid_gin_consistent(internal, smallint, tsid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gin_consistent(internal, smallint, tsid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION tsid_gin_compare_partial(tsid, tsid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_gin_compare_partial(tsid, tsid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS tsid_ops DEFAULT FOR TYPE tsid USING gin AS
    OPERATOR 1 pg_catalog.< (tsid, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, tsid),
    OPERATOR 3 pg_catalog.= (tsid, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, tsid),
    OPERATOR 5 pg_catalog.> (tsid, tsid),
    FUNCTION 1 tsid_cmp(tsid, tsid),
    FUNCTION 2 tsid_gin_extract_value(tsid, internal),
    FUNCTION 3 tsid_gin_extract_query(tsid, internal, smallint, internal, internal),
    FUNCTION 4 tsid_gin_consistent(internal, smallint, tsid, integer, internal, internal),
    FUNCTION 5 tsid_gin_compare_partial(tsid, tsid, smallint, internal),
    STORAGE tsid;
COMMENT ON OPERATOR CLASS tsid_ops USING gin IS 'for use beside other columns';
CREATE FUNCTION tsid_distance(internal, internal) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_tsid_distance' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_distance(internal, internal) IS 'internal: BRIN support';
ALTER FUNCTION tsid_eq(tsid, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_bigint_eq(tsid, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_tsid_eq(bigint, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_lt(tsid, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_bigint_lt(tsid, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_tsid_lt(bigint, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_le(tsid, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_bigint_le(tsid, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_tsid_le(bigint, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_gt(tsid, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_bigint_gt(tsid, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_tsid_gt(bigint, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_ge(tsid, tsid) SUPPORT idgen_twin_support;
ALTER FUNCTION tsid_bigint_ge(tsid, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_tsid_ge(bigint, tsid) SUPPORT idgen_twin_support;
CREATE OPERATOR CLASS tsid_bloom_ops FOR TYPE tsid USING brin AS
    OPERATOR 1 pg_catalog.=,
    FUNCTION 1 pg_catalog.brin_bloom_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_bloom_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_bloom_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_bloom_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_bloom_options(internal),
    FUNCTION 11 tsid_hash(tsid);
COMMENT ON OPERATOR CLASS tsid_bloom_ops USING brin IS 'keeps a Bloom filter of each range';

CREATE OPERATOR CLASS tsid_minmax_multi_ops FOR TYPE tsid USING brin AS
    OPERATOR 1 pg_catalog.< (tsid, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, tsid),
    OPERATOR 3 pg_catalog.= (tsid, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, tsid),
    OPERATOR 5 pg_catalog.> (tsid, tsid),
    FUNCTION 1 pg_catalog.brin_minmax_multi_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_multi_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_multi_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_minmax_multi_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_minmax_multi_options(internal),
    FUNCTION 11 tsid_distance(internal, internal);
COMMENT ON OPERATOR CLASS tsid_minmax_multi_ops USING brin IS 'keeps several spans of each range';
ALTER OPERATOR pg_catalog.< (bigint, tsid)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.<= (bigint, tsid)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.> (bigint, tsid)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.>= (bigint, tsid)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.< (tsid, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.<= (tsid, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.> (tsid, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.>= (tsid, bigint)
    SET (RESTRICT = idgen_unsigned_sel, JOIN = scalarltjoinsel);
ALTER OPERATOR pg_catalog.< (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
-- The other numbers, as casts.sql explains.
CREATE FUNCTION tsid_to_integer(tsid) RETURNS integer AS 'int84' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_integer(tsid) IS 'internal: cast from tsid to integer';
CREATE CAST (tsid AS integer) WITH FUNCTION tsid_to_integer(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS integer) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_smallint(smallint) RETURNS tsid AS 'int28' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_smallint(smallint) IS 'internal: cast from smallint to tsid';
CREATE CAST (smallint AS tsid) WITH FUNCTION tsid_from_smallint(smallint) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS tsid) IS 'the same number, or an error';
CREATE FUNCTION tsid_to_smallint(tsid) RETURNS smallint AS 'int82' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_smallint(tsid) IS 'internal: cast from tsid to smallint';
CREATE CAST (tsid AS smallint) WITH FUNCTION tsid_to_smallint(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS smallint) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_oid(oid) RETURNS tsid AS 'oidtoi8' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_oid(oid) IS 'internal: cast from oid to tsid';
CREATE CAST (oid AS tsid) WITH FUNCTION tsid_from_oid(oid) AS ASSIGNMENT;
COMMENT ON CAST (oid AS tsid) IS 'the same number, or an error';
CREATE FUNCTION tsid_to_oid(tsid) RETURNS oid AS 'i8tooid' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_oid(tsid) IS 'internal: cast from tsid to oid';
CREATE CAST (tsid AS oid) WITH FUNCTION tsid_to_oid(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS oid) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_numeric(numeric) RETURNS tsid AS 'MODULE_PATHNAME', 'idgen_tsid_from_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_numeric(numeric) IS 'internal: cast from numeric to tsid';
CREATE CAST (numeric AS tsid) WITH FUNCTION tsid_from_numeric(numeric) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS tsid) IS 'the same number, or an error';
CREATE FUNCTION tsid_to_numeric(tsid) RETURNS numeric AS 'int8_numeric' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_numeric(tsid) IS 'internal: cast from tsid to numeric';
CREATE CAST (tsid AS numeric) WITH FUNCTION tsid_to_numeric(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS numeric) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_real(real) RETURNS tsid AS 'MODULE_PATHNAME', 'idgen_tsid_from_real' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_real(real) IS 'internal: cast from real to tsid';
CREATE CAST (real AS tsid) WITH FUNCTION tsid_from_real(real) AS ASSIGNMENT;
COMMENT ON CAST (real AS tsid) IS 'the same number, or an error';
CREATE FUNCTION tsid_to_real(tsid) RETURNS real AS 'MODULE_PATHNAME', 'idgen_tsid_to_real' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_real(tsid) IS 'internal: cast from tsid to real';
CREATE CAST (tsid AS real) WITH FUNCTION tsid_to_real(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS real) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_float8(float8) RETURNS tsid AS 'MODULE_PATHNAME', 'idgen_tsid_from_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_float8(float8) IS 'internal: cast from float8 to tsid';
CREATE CAST (float8 AS tsid) WITH FUNCTION tsid_from_float8(float8) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS tsid) IS 'the same number, or an error';
CREATE FUNCTION tsid_to_float8(tsid) RETURNS float8 AS 'MODULE_PATHNAME', 'idgen_tsid_to_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_float8(tsid) IS 'internal: cast from tsid to float8';
CREATE CAST (tsid AS float8) WITH FUNCTION tsid_to_float8(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS float8) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_money(money) RETURNS tsid AS 'MODULE_PATHNAME', 'idgen_tsid_from_money' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_money(money) IS 'internal: cast from money to tsid';
CREATE CAST (money AS tsid) WITH FUNCTION tsid_from_money(money) AS ASSIGNMENT;
COMMENT ON CAST (money AS tsid) IS 'the same number, or an error';
CREATE FUNCTION tsid_to_money(tsid) RETURNS money AS 'int8_cash' LANGUAGE internal STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_money(tsid) IS 'internal: cast from tsid to money';
CREATE CAST (tsid AS money) WITH FUNCTION tsid_to_money(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS money) IS 'the same number, or an error';
CREATE FUNCTION tsid_from_bigint(id bigint) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_tsid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_bigint(bigint) IS 'writes a bigint as the text of a tsid';

CREATE FUNCTION tsid_to_bigint(input text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_tsid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_bigint(text) IS 'reads the text of a tsid as a bigint';
CREATE FUNCTION tsid_timestamp(id bigint) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_timestamp(bigint) IS 'the timestamp of a tsid in a plain column';

CREATE FUNCTION tsid_timestamp(id text) RETURNS timestamptz IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.tsid_timestamp(@extschema@.tsid_from_text(id));
COMMENT ON FUNCTION tsid_timestamp(text) IS 'the timestamp in the text of a tsid';
CREATE FUNCTION tsid_node(id bigint) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_node' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_node(bigint) IS 'the node of a tsid in a plain column';

CREATE FUNCTION tsid_node(id text) RETURNS integer IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.tsid_node(@extschema@.tsid_from_text(id));
COMMENT ON FUNCTION tsid_node(text) IS 'the node in the text of a tsid';
CREATE FUNCTION tsid_counter(id bigint) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_counter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_counter(bigint) IS 'the counter of a tsid in a plain column';

CREATE FUNCTION tsid_counter(id text) RETURNS integer IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.tsid_counter(@extschema@.tsid_from_text(id));
COMMENT ON FUNCTION tsid_counter(text) IS 'the counter in the text of a tsid';
CREATE FUNCTION tsid_settled() RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION tsid_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION idgen_refuse_shortuuid(anyelement) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_shortuuid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS shortuuid) IS 'internal: an error';
CREATE CAST (jsonb AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS shortuuid) IS 'internal: an error';
CREATE FUNCTION shortuuid_gist_consistent(internal, shortuuid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_consistent(internal, shortuuid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION shortuuid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS shortuuid_ops DEFAULT FOR TYPE shortuuid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 shortuuid_gist_consistent(internal, shortuuid, smallint, oid, internal),
    FUNCTION 2 shortuuid_gist_union(internal, internal),
    FUNCTION 3 shortuuid_gist_compress(internal),
    FUNCTION 5 shortuuid_gist_penalty(internal, internal, internal),
    FUNCTION 6 shortuuid_gist_picksplit(internal, internal),
    FUNCTION 7 shortuuid_gist_same(bytea, bytea, internal),
    FUNCTION 9 shortuuid_gist_fetch(internal),
    FUNCTION 11 shortuuid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS shortuuid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION shortuuid_gin_extract_value(shortuuid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gin_extract_value(shortuuid, internal) IS 'internal: GIN support';
CREATE FUNCTION shortuuid_gin_extract_query(shortuuid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gin_extract_query(shortuuid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION shortuuid_gin_consistent(internal, smallint, shortuuid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gin_consistent(internal, smallint, shortuuid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION shortuuid_gin_compare_partial(shortuuid, shortuuid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_gin_compare_partial(shortuuid, shortuuid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS shortuuid_ops DEFAULT FOR TYPE shortuuid USING gin AS
    OPERATOR 1 pg_catalog.< (shortuuid, shortuuid),
    OPERATOR 2 pg_catalog.<= (shortuuid, shortuuid),
    OPERATOR 3 pg_catalog.= (shortuuid, shortuuid),
    OPERATOR 4 pg_catalog.>= (shortuuid, shortuuid),
    OPERATOR 5 pg_catalog.> (shortuuid, shortuuid),
    FUNCTION 1 shortuuid_cmp(shortuuid, shortuuid),
    FUNCTION 2 shortuuid_gin_extract_value(shortuuid, internal),
    FUNCTION 3 shortuuid_gin_extract_query(shortuuid, internal, smallint, internal, internal),
    FUNCTION 4 shortuuid_gin_consistent(internal, smallint, shortuuid, integer, internal, internal),
    FUNCTION 5 shortuuid_gin_compare_partial(shortuuid, shortuuid, smallint, internal),
    STORAGE shortuuid;
COMMENT ON OPERATOR CLASS shortuuid_ops USING gin IS 'for use beside other columns';
ALTER FUNCTION shortuuid_eq(shortuuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_uuid_eq(shortuuid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_shortuuid_eq(uuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_lt(shortuuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_uuid_lt(shortuuid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_shortuuid_lt(uuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_le(shortuuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_uuid_le(shortuuid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_shortuuid_le(uuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_gt(shortuuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_uuid_gt(shortuuid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_shortuuid_gt(uuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_ge(shortuuid, shortuuid) SUPPORT idgen_twin_support;
ALTER FUNCTION shortuuid_uuid_ge(shortuuid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_shortuuid_ge(uuid, shortuuid) SUPPORT idgen_twin_support;
CREATE OPERATOR CLASS shortuuid_bloom_ops FOR TYPE shortuuid USING brin AS
    OPERATOR 1 pg_catalog.=,
    FUNCTION 1 pg_catalog.brin_bloom_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_bloom_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_bloom_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_bloom_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_bloom_options(internal),
    FUNCTION 11 shortuuid_hash(shortuuid);
COMMENT ON OPERATOR CLASS shortuuid_bloom_ops USING brin IS 'keeps a Bloom filter of each range';

CREATE OPERATOR CLASS shortuuid_minmax_multi_ops FOR TYPE shortuuid USING brin AS
    OPERATOR 1 pg_catalog.< (shortuuid, shortuuid),
    OPERATOR 2 pg_catalog.<= (shortuuid, shortuuid),
    OPERATOR 3 pg_catalog.= (shortuuid, shortuuid),
    OPERATOR 4 pg_catalog.>= (shortuuid, shortuuid),
    OPERATOR 5 pg_catalog.> (shortuuid, shortuuid),
    FUNCTION 1 pg_catalog.brin_minmax_multi_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_multi_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_multi_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_minmax_multi_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_minmax_multi_options(internal),
    FUNCTION 11 pg_catalog.brin_minmax_multi_distance_uuid(internal, internal);
COMMENT ON OPERATOR CLASS shortuuid_minmax_multi_ops USING brin IS 'keeps several spans of each range';
CREATE CAST (shortuuid AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS integer) IS 'internal: an error';
CREATE CAST (integer AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS real) IS 'internal: an error';
CREATE CAST (real AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS float8) IS 'internal: an error';
CREATE CAST (float8 AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS money) IS 'internal: an error';
CREATE CAST (money AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS shortuuid) IS 'internal: an error';
CREATE CAST (shortuuid AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS oid) IS 'internal: an error';
CREATE CAST (oid AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS shortuuid) IS 'internal: an error';
CREATE FUNCTION shortuuid_from_bytea(bytea) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION shortuuid_to_bytea(shortuuid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_to_bytea(shortuuid) IS 'internal: cast to bytea';
CREATE CAST (bytea AS shortuuid) WITH FUNCTION shortuuid_from_bytea(bytea) ;
COMMENT ON CAST (bytea AS shortuuid) IS 'reads the binary form';
CREATE CAST (shortuuid AS bytea) WITH FUNCTION shortuuid_to_bytea(shortuuid) ;
COMMENT ON CAST (shortuuid AS bytea) IS 'writes the binary form';
CREATE FUNCTION shortuuid_from_uuid(id uuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_from_uuid(uuid) IS 'writes a uuid as the text of a shortuuid';

CREATE FUNCTION shortuuid_to_uuid(input text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_to_uuid(text) IS 'reads the text of a shortuuid as a uuid';
CREATE FUNCTION idgen_refuse_base58(anyelement) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_base58(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS base58) IS 'internal: an error';
CREATE CAST (jsonb AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS base58) IS 'internal: an error';
CREATE FUNCTION base58_gist_consistent(internal, base58, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_consistent(internal, base58, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION base58_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_base58_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS base58_ops DEFAULT FOR TYPE base58 USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 base58_gist_consistent(internal, base58, smallint, oid, internal),
    FUNCTION 2 base58_gist_union(internal, internal),
    FUNCTION 3 base58_gist_compress(internal),
    FUNCTION 5 base58_gist_penalty(internal, internal, internal),
    FUNCTION 6 base58_gist_picksplit(internal, internal),
    FUNCTION 7 base58_gist_same(bytea, bytea, internal),
    FUNCTION 9 base58_gist_fetch(internal),
    FUNCTION 11 base58_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS base58_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION base58_gin_extract_value(base58, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gin_extract_value(base58, internal) IS 'internal: GIN support';
CREATE FUNCTION base58_gin_extract_query(base58, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_base58_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gin_extract_query(base58, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION base58_gin_consistent(internal, smallint, base58, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gin_consistent(internal, smallint, base58, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION base58_gin_compare_partial(base58, base58, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_base58_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_gin_compare_partial(base58, base58, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS base58_ops DEFAULT FOR TYPE base58 USING gin AS
    OPERATOR 1 pg_catalog.< (base58, base58),
    OPERATOR 2 pg_catalog.<= (base58, base58),
    OPERATOR 3 pg_catalog.= (base58, base58),
    OPERATOR 4 pg_catalog.>= (base58, base58),
    OPERATOR 5 pg_catalog.> (base58, base58),
    FUNCTION 1 base58_cmp(base58, base58),
    FUNCTION 2 base58_gin_extract_value(base58, internal),
    FUNCTION 3 base58_gin_extract_query(base58, internal, smallint, internal, internal),
    FUNCTION 4 base58_gin_consistent(internal, smallint, base58, integer, internal, internal),
    FUNCTION 5 base58_gin_compare_partial(base58, base58, smallint, internal),
    STORAGE base58;
COMMENT ON OPERATOR CLASS base58_ops USING gin IS 'for use beside other columns';
ALTER FUNCTION base58_eq(base58, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_uuid_eq(base58, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_base58_eq(uuid, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_lt(base58, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_uuid_lt(base58, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_base58_lt(uuid, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_le(base58, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_uuid_le(base58, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_base58_le(uuid, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_gt(base58, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_uuid_gt(base58, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_base58_gt(uuid, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_ge(base58, base58) SUPPORT idgen_twin_support;
ALTER FUNCTION base58_uuid_ge(base58, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_base58_ge(uuid, base58) SUPPORT idgen_twin_support;
CREATE OPERATOR CLASS base58_bloom_ops FOR TYPE base58 USING brin AS
    OPERATOR 1 pg_catalog.=,
    FUNCTION 1 pg_catalog.brin_bloom_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_bloom_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_bloom_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_bloom_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_bloom_options(internal),
    FUNCTION 11 base58_hash(base58);
COMMENT ON OPERATOR CLASS base58_bloom_ops USING brin IS 'keeps a Bloom filter of each range';

CREATE OPERATOR CLASS base58_minmax_multi_ops FOR TYPE base58 USING brin AS
    OPERATOR 1 pg_catalog.< (base58, base58),
    OPERATOR 2 pg_catalog.<= (base58, base58),
    OPERATOR 3 pg_catalog.= (base58, base58),
    OPERATOR 4 pg_catalog.>= (base58, base58),
    OPERATOR 5 pg_catalog.> (base58, base58),
    FUNCTION 1 pg_catalog.brin_minmax_multi_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_multi_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_multi_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_minmax_multi_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_minmax_multi_options(internal),
    FUNCTION 11 pg_catalog.brin_minmax_multi_distance_uuid(internal, internal);
COMMENT ON OPERATOR CLASS base58_minmax_multi_ops USING brin IS 'keeps several spans of each range';
CREATE CAST (base58 AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS base58) IS 'internal: an error';
CREATE CAST (base58 AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS integer) IS 'internal: an error';
CREATE CAST (integer AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS base58) IS 'internal: an error';
CREATE CAST (base58 AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS base58) IS 'internal: an error';
CREATE CAST (base58 AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS base58) IS 'internal: an error';
CREATE CAST (base58 AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS real) IS 'internal: an error';
CREATE CAST (real AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS base58) IS 'internal: an error';
CREATE CAST (base58 AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS float8) IS 'internal: an error';
CREATE CAST (float8 AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS base58) IS 'internal: an error';
CREATE CAST (base58 AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS money) IS 'internal: an error';
CREATE CAST (money AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS base58) IS 'internal: an error';
CREATE CAST (base58 AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS oid) IS 'internal: an error';
CREATE CAST (oid AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS base58) IS 'internal: an error';
CREATE FUNCTION base58_from_bytea(bytea) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION base58_to_bytea(base58) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_base58_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_to_bytea(base58) IS 'internal: cast to bytea';
CREATE CAST (bytea AS base58) WITH FUNCTION base58_from_bytea(bytea) ;
COMMENT ON CAST (bytea AS base58) IS 'reads the binary form';
CREATE CAST (base58 AS bytea) WITH FUNCTION base58_to_bytea(base58) ;
COMMENT ON CAST (base58 AS bytea) IS 'writes the binary form';
CREATE CAST (tsid AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS base58) IS 'internal: an error';
-- Base 62

CREATE FUNCTION base62_from_uuid(id uuid, alphabet text DEFAULT '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base62_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base62_from_uuid(uuid, text) IS 'writes a UUID as 22 digits of base 62';

CREATE FUNCTION base62_to_uuid(input text, alphabet text DEFAULT '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_base62_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base62_to_uuid(text, text) IS 'reads 22 digits of base 62 as a UUID';
CREATE FUNCTION snowflake_settled() RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION snowflake_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION snowflake_settled(generator regclass, layout idgen_layout DEFAULT 'twitter') RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION snowflake_settled(regclass, idgen_layout) IS 'the bound below which no more ids can appear';
CREATE FUNCTION snowflake_settled(generator regclass, layout idgen_layout, node bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION snowflake_settled(regclass, idgen_layout, bigint) IS 'the bound below which no more ids can appear';
CREATE OR REPLACE FUNCTION idgen_interleave(
    sequence regclass, node integer, nodes integer, floor bigint DEFAULT NULL
) RETURNS bigint
LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    options record;
    source record;
    used numeric;
    highest numeric;
    restart numeric;
BEGIN
    IF num_nulls(sequence, node, nodes) > 0 THEN
        RAISE null_value_not_allowed USING MESSAGE = 'the sequence, node and nodes must not be null';
    END IF;
    IF node NOT BETWEEN 1 AND nodes THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('node %s of %s is out of range', node, nodes),
            DETAIL = 'Nodes are counted from 1 up to their number.';
    END IF;

    SELECT s.*, c.relowner INTO options
    FROM pg_sequence s JOIN pg_class c ON c.oid = s.seqrelid WHERE c.oid = sequence;
    IF NOT FOUND THEN
        RAISE wrong_object_type USING MESSAGE = format('"%s" is not a sequence', sequence);
    END IF;
    IF options.seqincrement < 0 OR options.seqcycle THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('sequence "%s" cannot be interleaved', sequence),
            DETAIL = 'It must ascend and must not cycle.';
    END IF;

    -- This comes first because it checks ownership and holds off nextval() until we commit.
    EXECUTE format('ALTER SEQUENCE %s INCREMENT BY %s', sequence, nodes);
    EXECUTE format('SELECT last_value::numeric - (NOT is_called)::integer FROM %s', sequence)
        INTO used;

    -- Rows that were loaded or replicated did not move the sequence. Only its owner's tables count,
    -- since any role can name it in a default. Our schema is looked up, as it may have been renamed.
    FOR source IN EXECUTE format($columns$
        SELECT c.oid::regclass AS relation, a.attname
        FROM pg_depend d
        LEFT JOIN pg_attrdef e ON d.classid = 'pg_attrdef'::regclass AND e.oid = d.objid
        JOIN pg_attribute a ON a.attrelid = coalesce(e.adrelid, d.refobjid)
                           AND a.attnum = coalesce(e.adnum, d.refobjsubid)
        JOIN pg_class c ON c.oid = a.attrelid
        WHERE d.refclassid = 'pg_class'::regclass
          AND (d.classid = 'pg_class'::regclass AND d.objid = $1 AND d.deptype = 'i'
               OR d.refobjid = $1 AND EXISTS (
                   SELECT FROM %s.idgen_draws(e.adbin)
                   WHERE source = 'nextval' AND use = 'plain' AND sequence = $1))
          AND c.relkind IN ('r', 'p') AND c.relowner = $2
          AND NOT pg_is_other_temp_schema(c.relnamespace)
          AND (SELECT typcategory = 'N' FROM pg_type WHERE oid = a.atttypid)
        $columns$, (SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'idgen'))
        USING sequence, options.relowner
    LOOP
        EXECUTE format('SELECT ceil(max(%I)::numeric) FROM %s', source.attname, source.relation)
            INTO highest;
        used := greatest(used, highest);
    END LOOP;

    used := greatest(used, floor);
    restart := used + 1 + ((node - used - 1) % nodes + nodes) % nodes;
    IF restart > options.seqmax THEN
        RAISE sequence_generator_limit_exceeded USING
            MESSAGE = format('sequence "%s" has no room above %s', sequence, used),
            DETAIL = format('Its maximum is %s.', options.seqmax);
    END IF;
    -- With START too, TRUNCATE ... RESTART IDENTITY stays in this node's series.
    EXECUTE format('ALTER SEQUENCE %s START WITH %s RESTART WITH %2$s', sequence, restart);

    RAISE NOTICE 'sequence "%" continues at % in steps of %', sequence, restart, nodes USING
        DETAIL = format('Not checked: that every other site has its own node of the same %s, and '
                        'that none has used a value above %s in another series.', nodes, used),
        HINT = 'Pass the highest value used at any site as the floor.';
    RETURN restart;
END
$$;
COMMENT ON FUNCTION idgen_interleave(regclass, integer, integer, bigint)
    IS 'makes a sequence give only this node''s share of the values';
-- Short codes

CREATE FUNCTION idgen_code_encode(n bigint, key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT '') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_code_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION idgen_code_encode(bigint, bytea, integer, text, text) IS 'a code of fixed length that no other number has';
CREATE FUNCTION idgen_code_decode(input text, key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_code_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION idgen_code_decode(text, bytea, integer, text, text) IS 'the number of a code';
CREATE FUNCTION idgen_code_try(input text, key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_code_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION idgen_code_try(text, bytea, integer, text, text) IS 'as idgen_code_decode, but NULL in place of an error';
CREATE FUNCTION idgen_uuid_v7_settled() RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_uuid_v7_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION idgen_uuid_v7_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION idgen_refuse_ulid(anyelement) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_ulid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS ulid) IS 'internal: an error';
CREATE CAST (jsonb AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS ulid) IS 'internal: an error';
CREATE FUNCTION ulid_gist_consistent(internal, ulid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_consistent(internal, ulid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION ulid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_ulid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS ulid_ops DEFAULT FOR TYPE ulid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 ulid_gist_consistent(internal, ulid, smallint, oid, internal),
    FUNCTION 2 ulid_gist_union(internal, internal),
    FUNCTION 3 ulid_gist_compress(internal),
    FUNCTION 5 ulid_gist_penalty(internal, internal, internal),
    FUNCTION 6 ulid_gist_picksplit(internal, internal),
    FUNCTION 7 ulid_gist_same(bytea, bytea, internal),
    FUNCTION 9 ulid_gist_fetch(internal),
    FUNCTION 11 ulid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS ulid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION ulid_gin_extract_value(ulid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gin_extract_value(ulid, internal) IS 'internal: GIN support';
CREATE FUNCTION ulid_gin_extract_query(ulid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ulid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gin_extract_query(ulid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION ulid_gin_consistent(internal, smallint, ulid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gin_consistent(internal, smallint, ulid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION ulid_gin_compare_partial(ulid, ulid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ulid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_gin_compare_partial(ulid, ulid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS ulid_ops DEFAULT FOR TYPE ulid USING gin AS
    OPERATOR 1 pg_catalog.< (ulid, ulid),
    OPERATOR 2 pg_catalog.<= (ulid, ulid),
    OPERATOR 3 pg_catalog.= (ulid, ulid),
    OPERATOR 4 pg_catalog.>= (ulid, ulid),
    OPERATOR 5 pg_catalog.> (ulid, ulid),
    FUNCTION 1 ulid_cmp(ulid, ulid),
    FUNCTION 2 ulid_gin_extract_value(ulid, internal),
    FUNCTION 3 ulid_gin_extract_query(ulid, internal, smallint, internal, internal),
    FUNCTION 4 ulid_gin_consistent(internal, smallint, ulid, integer, internal, internal),
    FUNCTION 5 ulid_gin_compare_partial(ulid, ulid, smallint, internal),
    STORAGE ulid;
COMMENT ON OPERATOR CLASS ulid_ops USING gin IS 'for use beside other columns';
ALTER FUNCTION ulid_eq(ulid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_uuid_eq(ulid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_ulid_eq(uuid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_lt(ulid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_uuid_lt(ulid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_ulid_lt(uuid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_le(ulid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_uuid_le(ulid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_ulid_le(uuid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_gt(ulid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_uuid_gt(ulid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_ulid_gt(uuid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_ge(ulid, ulid) SUPPORT idgen_twin_support;
ALTER FUNCTION ulid_uuid_ge(ulid, uuid) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_uuid_ulid_ge(uuid, ulid) SUPPORT idgen_twin_support;
CREATE OPERATOR CLASS ulid_bloom_ops FOR TYPE ulid USING brin AS
    OPERATOR 1 pg_catalog.=,
    FUNCTION 1 pg_catalog.brin_bloom_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_bloom_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_bloom_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_bloom_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_bloom_options(internal),
    FUNCTION 11 ulid_hash(ulid);
COMMENT ON OPERATOR CLASS ulid_bloom_ops USING brin IS 'keeps a Bloom filter of each range';

CREATE OPERATOR CLASS ulid_minmax_multi_ops FOR TYPE ulid USING brin AS
    OPERATOR 1 pg_catalog.< (ulid, ulid),
    OPERATOR 2 pg_catalog.<= (ulid, ulid),
    OPERATOR 3 pg_catalog.= (ulid, ulid),
    OPERATOR 4 pg_catalog.>= (ulid, ulid),
    OPERATOR 5 pg_catalog.> (ulid, ulid),
    FUNCTION 1 pg_catalog.brin_minmax_multi_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_multi_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_multi_consistent(internal, internal, internal, integer),
    FUNCTION 4 pg_catalog.brin_minmax_multi_union(internal, internal, internal),
    FUNCTION 5 pg_catalog.brin_minmax_multi_options(internal),
    FUNCTION 11 pg_catalog.brin_minmax_multi_distance_uuid(internal, internal);
COMMENT ON OPERATOR CLASS ulid_minmax_multi_ops USING brin IS 'keeps several spans of each range';
CREATE CAST (ulid AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS integer) IS 'internal: an error';
CREATE CAST (integer AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS real) IS 'internal: an error';
CREATE CAST (real AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS float8) IS 'internal: an error';
CREATE CAST (float8 AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS money) IS 'internal: an error';
CREATE CAST (money AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS ulid) IS 'internal: an error';
CREATE CAST (ulid AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS oid) IS 'internal: an error';
CREATE CAST (oid AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS ulid) IS 'internal: an error';
CREATE FUNCTION ulid_from_bytea(bytea) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION ulid_to_bytea(ulid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_ulid_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_to_bytea(ulid) IS 'internal: cast to bytea';
CREATE CAST (bytea AS ulid) WITH FUNCTION ulid_from_bytea(bytea) ;
COMMENT ON CAST (bytea AS ulid) IS 'reads the binary form';
CREATE CAST (ulid AS bytea) WITH FUNCTION ulid_to_bytea(ulid) ;
COMMENT ON CAST (ulid AS bytea) IS 'writes the binary form';
ALTER OPERATOR pg_catalog.< (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE CAST (ulid AS base58) WITHOUT FUNCTION ;
COMMENT ON CAST (ulid AS base58) IS 'the same bits';
CREATE CAST (base58 AS ulid) WITHOUT FUNCTION ;
COMMENT ON CAST (base58 AS ulid) IS 'the same bits';
CREATE CAST (ulid AS shortuuid) WITHOUT FUNCTION ;
COMMENT ON CAST (ulid AS shortuuid) IS 'the same bits';
CREATE CAST (shortuuid AS ulid) WITHOUT FUNCTION ;
COMMENT ON CAST (shortuuid AS ulid) IS 'the same bits';
CREATE FUNCTION ulid_from_uuid(id uuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_ulid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_from_uuid(uuid) IS 'writes a uuid as the text of a ulid';

CREATE FUNCTION ulid_to_uuid(input text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_ulid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_to_uuid(text) IS 'reads the text of a ulid as a uuid';
CREATE FUNCTION ulid_timestamp(id uuid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_ulid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_timestamp(uuid) IS 'the timestamp of a ulid in a plain column';

CREATE FUNCTION ulid_timestamp(id text) RETURNS timestamptz IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.ulid_timestamp(@extschema@.ulid_from_text(id));
COMMENT ON FUNCTION ulid_timestamp(text) IS 'the timestamp in the text of a ulid';
CREATE FUNCTION ulid_settled() RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION ulid_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION idgen_refuse_objectid(anyelement) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_objectid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS objectid) IS 'internal: an error';
CREATE CAST (jsonb AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS objectid) IS 'internal: an error';
CREATE FUNCTION objectid_gist_consistent(internal, objectid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_consistent(internal, objectid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION objectid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_objectid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS objectid_ops DEFAULT FOR TYPE objectid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 objectid_gist_consistent(internal, objectid, smallint, oid, internal),
    FUNCTION 2 objectid_gist_union(internal, internal),
    FUNCTION 3 objectid_gist_compress(internal),
    FUNCTION 5 objectid_gist_penalty(internal, internal, internal),
    FUNCTION 6 objectid_gist_picksplit(internal, internal),
    FUNCTION 7 objectid_gist_same(bytea, bytea, internal),
    FUNCTION 9 objectid_gist_fetch(internal),
    FUNCTION 11 objectid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS objectid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION objectid_gin_extract_value(objectid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gin_extract_value(objectid, internal) IS 'internal: GIN support';
CREATE FUNCTION objectid_gin_extract_query(objectid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_objectid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gin_extract_query(objectid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION objectid_gin_consistent(internal, smallint, objectid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gin_consistent(internal, smallint, objectid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION objectid_gin_compare_partial(objectid, objectid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_gin_compare_partial(objectid, objectid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS objectid_ops DEFAULT FOR TYPE objectid USING gin AS
    OPERATOR 1 pg_catalog.< (objectid, objectid),
    OPERATOR 2 pg_catalog.<= (objectid, objectid),
    OPERATOR 3 pg_catalog.= (objectid, objectid),
    OPERATOR 4 pg_catalog.>= (objectid, objectid),
    OPERATOR 5 pg_catalog.> (objectid, objectid),
    FUNCTION 1 objectid_cmp(objectid, objectid),
    FUNCTION 2 objectid_gin_extract_value(objectid, internal),
    FUNCTION 3 objectid_gin_extract_query(objectid, internal, smallint, internal, internal),
    FUNCTION 4 objectid_gin_consistent(internal, smallint, objectid, integer, internal, internal),
    FUNCTION 5 objectid_gin_compare_partial(objectid, objectid, smallint, internal),
    STORAGE objectid;
COMMENT ON OPERATOR CLASS objectid_ops USING gin IS 'for use beside other columns';
CREATE CAST (objectid AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS integer) IS 'internal: an error';
CREATE CAST (integer AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS real) IS 'internal: an error';
CREATE CAST (real AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS float8) IS 'internal: an error';
CREATE CAST (float8 AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS money) IS 'internal: an error';
CREATE CAST (money AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS objectid) IS 'internal: an error';
CREATE CAST (objectid AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS oid) IS 'internal: an error';
CREATE CAST (oid AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS objectid) IS 'internal: an error';
ALTER OPERATOR pg_catalog.< (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION rsxid_generate() RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_rsxid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION rsxid_generate() IS 'a new objectid, as the text of Go''s rs/xid';

CREATE FUNCTION objectid_from_rsxid(input text) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_from_rsxid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_from_rsxid(text) IS 'reads the text of rs/xid';

CREATE FUNCTION objectid_to_rsxid(id objectid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_objectid_to_rsxid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_to_rsxid(objectid) IS 'writes the text of rs/xid';
CREATE FUNCTION idgen_refuse_pushid(anyelement) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_pushid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS pushid) IS 'internal: an error';
CREATE CAST (jsonb AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS pushid) IS 'internal: an error';
CREATE FUNCTION pushid_gist_consistent(internal, pushid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_consistent(internal, pushid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION pushid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_pushid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS pushid_ops DEFAULT FOR TYPE pushid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 pushid_gist_consistent(internal, pushid, smallint, oid, internal),
    FUNCTION 2 pushid_gist_union(internal, internal),
    FUNCTION 3 pushid_gist_compress(internal),
    FUNCTION 5 pushid_gist_penalty(internal, internal, internal),
    FUNCTION 6 pushid_gist_picksplit(internal, internal),
    FUNCTION 7 pushid_gist_same(bytea, bytea, internal),
    FUNCTION 9 pushid_gist_fetch(internal),
    FUNCTION 11 pushid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS pushid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION pushid_gin_extract_value(pushid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gin_extract_value(pushid, internal) IS 'internal: GIN support';
CREATE FUNCTION pushid_gin_extract_query(pushid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_pushid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gin_extract_query(pushid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION pushid_gin_consistent(internal, smallint, pushid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gin_consistent(internal, smallint, pushid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION pushid_gin_compare_partial(pushid, pushid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_pushid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_gin_compare_partial(pushid, pushid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS pushid_ops DEFAULT FOR TYPE pushid USING gin AS
    OPERATOR 1 pg_catalog.< (pushid, pushid),
    OPERATOR 2 pg_catalog.<= (pushid, pushid),
    OPERATOR 3 pg_catalog.= (pushid, pushid),
    OPERATOR 4 pg_catalog.>= (pushid, pushid),
    OPERATOR 5 pg_catalog.> (pushid, pushid),
    FUNCTION 1 pushid_cmp(pushid, pushid),
    FUNCTION 2 pushid_gin_extract_value(pushid, internal),
    FUNCTION 3 pushid_gin_extract_query(pushid, internal, smallint, internal, internal),
    FUNCTION 4 pushid_gin_consistent(internal, smallint, pushid, integer, internal, internal),
    FUNCTION 5 pushid_gin_compare_partial(pushid, pushid, smallint, internal),
    STORAGE pushid;
COMMENT ON OPERATOR CLASS pushid_ops USING gin IS 'for use beside other columns';
CREATE CAST (pushid AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS integer) IS 'internal: an error';
CREATE CAST (integer AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS real) IS 'internal: an error';
CREATE CAST (real AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS float8) IS 'internal: an error';
CREATE CAST (float8 AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS money) IS 'internal: an error';
CREATE CAST (money AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS pushid) IS 'internal: an error';
CREATE CAST (pushid AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS oid) IS 'internal: an error';
CREATE CAST (oid AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS pushid) IS 'internal: an error';
ALTER OPERATOR pg_catalog.< (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE CAST (pushid AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS base58) IS 'internal: an error';
CREATE FUNCTION pushid_settled() RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION pushid_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION idgen_refuse_ksuid(anyelement) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_ksuid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS ksuid) IS 'internal: an error';
CREATE CAST (jsonb AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS ksuid) IS 'internal: an error';
CREATE FUNCTION ksuid_gist_consistent(internal, ksuid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_consistent(internal, ksuid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION ksuid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS ksuid_ops DEFAULT FOR TYPE ksuid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 ksuid_gist_consistent(internal, ksuid, smallint, oid, internal),
    FUNCTION 2 ksuid_gist_union(internal, internal),
    FUNCTION 3 ksuid_gist_compress(internal),
    FUNCTION 5 ksuid_gist_penalty(internal, internal, internal),
    FUNCTION 6 ksuid_gist_picksplit(internal, internal),
    FUNCTION 7 ksuid_gist_same(bytea, bytea, internal),
    FUNCTION 9 ksuid_gist_fetch(internal),
    FUNCTION 11 ksuid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS ksuid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION ksuid_gin_extract_value(ksuid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gin_extract_value(ksuid, internal) IS 'internal: GIN support';
CREATE FUNCTION ksuid_gin_extract_query(ksuid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gin_extract_query(ksuid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION ksuid_gin_consistent(internal, smallint, ksuid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gin_consistent(internal, smallint, ksuid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION ksuid_gin_compare_partial(ksuid, ksuid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_gin_compare_partial(ksuid, ksuid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS ksuid_ops DEFAULT FOR TYPE ksuid USING gin AS
    OPERATOR 1 pg_catalog.< (ksuid, ksuid),
    OPERATOR 2 pg_catalog.<= (ksuid, ksuid),
    OPERATOR 3 pg_catalog.= (ksuid, ksuid),
    OPERATOR 4 pg_catalog.>= (ksuid, ksuid),
    OPERATOR 5 pg_catalog.> (ksuid, ksuid),
    FUNCTION 1 ksuid_cmp(ksuid, ksuid),
    FUNCTION 2 ksuid_gin_extract_value(ksuid, internal),
    FUNCTION 3 ksuid_gin_extract_query(ksuid, internal, smallint, internal, internal),
    FUNCTION 4 ksuid_gin_consistent(internal, smallint, ksuid, integer, internal, internal),
    FUNCTION 5 ksuid_gin_compare_partial(ksuid, ksuid, smallint, internal),
    STORAGE ksuid;
COMMENT ON OPERATOR CLASS ksuid_ops USING gin IS 'for use beside other columns';
CREATE CAST (ksuid AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS integer) IS 'internal: an error';
CREATE CAST (integer AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS real) IS 'internal: an error';
CREATE CAST (real AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS float8) IS 'internal: an error';
CREATE CAST (float8 AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS money) IS 'internal: an error';
CREATE CAST (money AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS ksuid) IS 'internal: an error';
CREATE CAST (ksuid AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS oid) IS 'internal: an error';
CREATE CAST (oid AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS ksuid) IS 'internal: an error';
ALTER OPERATOR pg_catalog.< (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION ksuid_settled() RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION ksuid_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION idgen_refuse_typeid(anyelement) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_typeid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS typeid) IS 'internal: an error';
CREATE CAST (jsonb AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS typeid) IS 'internal: an error';
CREATE FUNCTION typeid_gist_consistent(internal, typeid, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_consistent(internal, typeid, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION typeid_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_typeid_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS typeid_ops DEFAULT FOR TYPE typeid USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 typeid_gist_consistent(internal, typeid, smallint, oid, internal),
    FUNCTION 2 typeid_gist_union(internal, internal),
    FUNCTION 3 typeid_gist_compress(internal),
    FUNCTION 5 typeid_gist_penalty(internal, internal, internal),
    FUNCTION 6 typeid_gist_picksplit(internal, internal),
    FUNCTION 7 typeid_gist_same(bytea, bytea, internal),
    FUNCTION 9 typeid_gist_fetch(internal),
    FUNCTION 11 typeid_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS typeid_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION typeid_gin_extract_value(typeid, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gin_extract_value(typeid, internal) IS 'internal: GIN support';
CREATE FUNCTION typeid_gin_extract_query(typeid, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gin_extract_query(typeid, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION typeid_gin_consistent(internal, smallint, typeid, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gin_consistent(internal, smallint, typeid, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION typeid_gin_compare_partial(typeid, typeid, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_typeid_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_gin_compare_partial(typeid, typeid, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS typeid_ops DEFAULT FOR TYPE typeid USING gin AS
    OPERATOR 1 pg_catalog.< (typeid, typeid),
    OPERATOR 2 pg_catalog.<= (typeid, typeid),
    OPERATOR 3 pg_catalog.= (typeid, typeid),
    OPERATOR 4 pg_catalog.>= (typeid, typeid),
    OPERATOR 5 pg_catalog.> (typeid, typeid),
    FUNCTION 1 typeid_cmp(typeid, typeid),
    FUNCTION 2 typeid_gin_extract_value(typeid, internal),
    FUNCTION 3 typeid_gin_extract_query(typeid, internal, smallint, internal, internal),
    FUNCTION 4 typeid_gin_consistent(internal, smallint, typeid, integer, internal, internal),
    FUNCTION 5 typeid_gin_compare_partial(typeid, typeid, smallint, internal),
    STORAGE typeid;
COMMENT ON OPERATOR CLASS typeid_ops USING gin IS 'for use beside other columns';
CREATE CAST (typeid AS smallint) WITH FUNCTION idgen_refuse_smallint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS smallint) IS 'internal: an error';
CREATE CAST (smallint AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (smallint AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS integer) WITH FUNCTION idgen_refuse_integer(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS integer) IS 'internal: an error';
CREATE CAST (integer AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (integer AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS bigint) WITH FUNCTION idgen_refuse_bigint(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS bigint) IS 'internal: an error';
CREATE CAST (bigint AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (bigint AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS numeric) WITH FUNCTION idgen_refuse_numeric(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS numeric) IS 'internal: an error';
CREATE CAST (numeric AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (numeric AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS real) WITH FUNCTION idgen_refuse_real(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS real) IS 'internal: an error';
CREATE CAST (real AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (real AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS float8) WITH FUNCTION idgen_refuse_float8(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS float8) IS 'internal: an error';
CREATE CAST (float8 AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (float8 AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS money) WITH FUNCTION idgen_refuse_money(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS money) IS 'internal: an error';
CREATE CAST (money AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (money AS typeid) IS 'internal: an error';
CREATE CAST (typeid AS oid) WITH FUNCTION idgen_refuse_oid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS oid) IS 'internal: an error';
CREATE CAST (oid AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (oid AS typeid) IS 'internal: an error';
CREATE FUNCTION typeid_from_uuid(prefix text, id uuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_typeid_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_from_uuid(text, uuid) IS 'writes a uuid as the text of a typeid';

CREATE FUNCTION typeid_to_uuid(prefix text, input text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_typeid_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_uuid(text, text)
    IS 'reads the text of a typeid, which must have this prefix, as a uuid';

CREATE FUNCTION typeid_timestamptz_lt(typeid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_timestamptz_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION typeid_timestamptz_lt(typeid, timestamptz) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = typeid, RIGHTARG = timestamptz, FUNCTION = typeid_timestamptz_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (typeid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION typeid_timestamptz_le(typeid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_timestamptz_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION typeid_timestamptz_le(typeid, timestamptz) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = typeid, RIGHTARG = timestamptz, FUNCTION = typeid_timestamptz_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (typeid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION typeid_timestamptz_gt(typeid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_timestamptz_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION typeid_timestamptz_gt(typeid, timestamptz) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = typeid, RIGHTARG = timestamptz, FUNCTION = typeid_timestamptz_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (typeid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION typeid_timestamptz_ge(typeid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_timestamptz_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION typeid_timestamptz_ge(typeid, timestamptz) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = typeid, RIGHTARG = timestamptz, FUNCTION = typeid_timestamptz_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (typeid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_typeid_lt(timestamptz, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_typeid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_typeid_lt(timestamptz, typeid) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = timestamptz, RIGHTARG = typeid, FUNCTION = idgen_timestamptz_typeid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (timestamptz, typeid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_typeid_le(timestamptz, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_typeid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_typeid_le(timestamptz, typeid) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = timestamptz, RIGHTARG = typeid, FUNCTION = idgen_timestamptz_typeid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (timestamptz, typeid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_typeid_gt(timestamptz, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_typeid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_typeid_gt(timestamptz, typeid) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = timestamptz, RIGHTARG = typeid, FUNCTION = idgen_timestamptz_typeid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (timestamptz, typeid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_typeid_ge(timestamptz, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_typeid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_typeid_ge(timestamptz, typeid) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = timestamptz, RIGHTARG = typeid, FUNCTION = idgen_timestamptz_typeid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (timestamptz, typeid) IS 'compares the time in the id';
CREATE FUNCTION typeid_time_low(timestamptz, integer, text) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_time_low' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_time_low(timestamptz, integer, text) IS 'internal: the least id that passes a comparison with a time';
CREATE FUNCTION typeid_time_high(timestamptz, integer, text) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_time_high' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_time_high(timestamptz, integer, text) IS 'internal: the greatest id that passes a comparison with a time';
ALTER FUNCTION typeid_time_low(timestamptz, integer, text) LEAKPROOF;
ALTER FUNCTION typeid_time_high(timestamptz, integer, text) LEAKPROOF;
ALTER OPERATOR pg_catalog.< (typeid, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (typeid, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (typeid, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (typeid, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.< (typeid, timestamptz)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (typeid, timestamptz)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (typeid, timestamptz)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (typeid, timestamptz)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.< (timestamptz, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (timestamptz, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (timestamptz, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (timestamptz, typeid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION typeid_is_v7_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_typeid_is_v7_support' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_is_v7_support(internal) IS 'internal: planner support';
CREATE FUNCTION typeid_is_v7(typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_is_v7' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_is_v7(typeid) IS 'internal: whether the id compares with times';
ALTER FUNCTION typeid_is_v7(typeid) LEAKPROOF SUPPORT typeid_is_v7_support;

CREATE CAST (typeid AS uuid) WITH FUNCTION typeid_uuid(typeid) ;
COMMENT ON CAST (typeid AS uuid) IS 'the UUID in the id';
CREATE FUNCTION typeid_to_ulid(typeid) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_typeid_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_ulid(typeid) IS 'internal: cast to ulid';
CREATE CAST (typeid AS ulid) WITH FUNCTION typeid_to_ulid(typeid) ;
COMMENT ON CAST (typeid AS ulid) IS 'the UUID in the id';
CREATE FUNCTION typeid_to_base58(typeid) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_typeid_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_base58(typeid) IS 'internal: cast to base58';
CREATE CAST (typeid AS base58) WITH FUNCTION typeid_to_base58(typeid) ;
COMMENT ON CAST (typeid AS base58) IS 'the UUID in the id';
CREATE FUNCTION typeid_to_shortuuid(typeid) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_typeid_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_shortuuid(typeid) IS 'internal: cast to shortuuid';
CREATE CAST (typeid AS shortuuid) WITH FUNCTION typeid_to_shortuuid(typeid) ;
COMMENT ON CAST (typeid AS shortuuid) IS 'the UUID in the id';

CREATE FUNCTION typeid_settled(prefix text DEFAULT '') RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION typeid_settled(text) IS 'the bound below which no more ids can appear';
CREATE FUNCTION cuid2_generate(length integer DEFAULT 24) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_cuid2_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION cuid2_generate(integer) IS 'a new cuid2: a random letter, then random base 36';
-- Hashids

CREATE FUNCTION hashids_encode(numbers bigint[], salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_hashids_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hashids_encode(bigint[], text, integer, text) IS 'writes a list of numbers as short text';
CREATE FUNCTION hashids_decode(input text, salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_hashids_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hashids_decode(text, text, integer, text) IS 'the numbers that encode to exactly this text';
CREATE FUNCTION hashids_try(input text, salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_hashids_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hashids_try(text, text, integer, text) IS 'as hashids_decode, but NULL in place of an error';
CREATE FUNCTION idgen_refuse_scoped_id(anyelement) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_scoped_id(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS scoped_id) WITH FUNCTION idgen_refuse_scoped_id(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS scoped_id) IS 'internal: an error';
CREATE CAST (jsonb AS scoped_id) WITH FUNCTION idgen_refuse_scoped_id(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS scoped_id) IS 'internal: an error';
CREATE FUNCTION scoped_id_gist_consistent(internal, scoped_id, smallint, oid, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_consistent(internal, scoped_id, smallint, oid, internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_union(internal, internal) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_union' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_union(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_compress(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_compress' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_compress(internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_penalty(internal, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_penalty' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_penalty(internal, internal, internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_picksplit(internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_picksplit' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_picksplit(internal, internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_same(bytea, bytea, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_same' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_same(bytea, bytea, internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_fetch(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_fetch' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_fetch(internal) IS 'internal: GiST support';
CREATE FUNCTION scoped_id_gist_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gist_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gist_sortsupport(internal) IS 'internal: GiST support';
CREATE OPERATOR CLASS scoped_id_ops DEFAULT FOR TYPE scoped_id USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 scoped_id_gist_consistent(internal, scoped_id, smallint, oid, internal),
    FUNCTION 2 scoped_id_gist_union(internal, internal),
    FUNCTION 3 scoped_id_gist_compress(internal),
    FUNCTION 5 scoped_id_gist_penalty(internal, internal, internal),
    FUNCTION 6 scoped_id_gist_picksplit(internal, internal),
    FUNCTION 7 scoped_id_gist_same(bytea, bytea, internal),
    FUNCTION 9 scoped_id_gist_fetch(internal),
    FUNCTION 11 scoped_id_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS scoped_id_ops USING gist IS 'for exclusion constraints, and beside other columns';
CREATE FUNCTION scoped_id_gin_extract_value(scoped_id, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gin_extract_value' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gin_extract_value(scoped_id, internal) IS 'internal: GIN support';
CREATE FUNCTION scoped_id_gin_extract_query(scoped_id, internal, smallint, internal, internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gin_extract_query' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gin_extract_query(scoped_id, internal, smallint, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION scoped_id_gin_consistent(internal, smallint, scoped_id, integer, internal, internal) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gin_consistent' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gin_consistent(internal, smallint, scoped_id, integer, internal, internal) IS 'internal: GIN support';
CREATE FUNCTION scoped_id_gin_compare_partial(scoped_id, scoped_id, smallint, internal) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gin_compare_partial' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_gin_compare_partial(scoped_id, scoped_id, smallint, internal) IS 'internal: GIN support';
CREATE OPERATOR CLASS scoped_id_ops DEFAULT FOR TYPE scoped_id USING gin AS
    OPERATOR 1 pg_catalog.< (scoped_id, scoped_id),
    OPERATOR 2 pg_catalog.<= (scoped_id, scoped_id),
    OPERATOR 3 pg_catalog.= (scoped_id, scoped_id),
    OPERATOR 4 pg_catalog.>= (scoped_id, scoped_id),
    OPERATOR 5 pg_catalog.> (scoped_id, scoped_id),
    FUNCTION 1 scoped_id_cmp(scoped_id, scoped_id),
    FUNCTION 2 scoped_id_gin_extract_value(scoped_id, internal),
    FUNCTION 3 scoped_id_gin_extract_query(scoped_id, internal, smallint, internal, internal),
    FUNCTION 4 scoped_id_gin_consistent(internal, smallint, scoped_id, integer, internal, internal),
    FUNCTION 5 scoped_id_gin_compare_partial(scoped_id, scoped_id, smallint, internal),
    STORAGE scoped_id;
COMMENT ON OPERATOR CLASS scoped_id_ops USING gin IS 'for use beside other columns';
-- Its binary form is text, in the client's encoding.
ALTER FUNCTION scoped_id_send(scoped_id) STABLE;
ALTER FUNCTION scoped_id_recv(internal) STABLE;
-- What is this id?

CREATE FUNCTION idgen_inspect(
    input text, OUT format text, OUT value text, OUT at timestamptz, OUT detail text
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 100 ROWS 2;
COMMENT ON FUNCTION idgen_inspect(text) IS 'each format that a text could be, the likeliest first';
-- Partitions by the time in the key.

CREATE FUNCTION idgen_partitions(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT ROWS 100;
COMMENT ON FUNCTION idgen_partitions(regclass) IS 'the partitions of a table, with the times of their keys';

CREATE FUNCTION idgen_partition_bound(regclass, timestamptz, upper boolean) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_partition_bound(regclass, timestamptz, boolean)
    IS 'internal: the SQL for a bound of a new partition';

CREATE FUNCTION idgen_periods(period interval, since timestamptz, until timestamptz)
RETURNS SETOF tstzrange LANGUAGE plpgsql IMMUTABLE STRICT
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC AS $$
DECLARE
    months numeric := 12 * extract(year FROM period) + extract(month FROM period);
    seconds numeric := extract(epoch FROM period);
    first timestamptz := '2000-01-01';
BEGIN
    IF NOT isfinite(period) OR seconds < 1 OR seconds % 1 <> 0
       OR months <> 0 AND period <> date_trunc('month', period) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('invalid period: "%s"', period),
            DETAIL = 'A period is a whole number of months, or else of seconds.';
    ELSIF NOT isfinite(since) OR NOT isfinite(until) OR until < since THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('"%s" to "%s" is no finite span of time', since, until);
    ELSIF extract(epoch FROM until) - extract(epoch FROM since) > 10000 * seconds THEN
        RAISE program_limit_exceeded USING MESSAGE = 'too many partitions for one call',
            DETAIL = 'The limit is 10000.';
    END IF;

    IF months = 0 THEN
        first := date_bin(period, since, first + (seconds % 604800 = 0)::integer * interval '2 days');
    ELSE
        first := first + period * floor(
            (12 * (extract(year FROM since) - 2000) + extract(month FROM since) - 1) / months)::float8;
    END IF;
    RETURN QUERY SELECT tstzrange(start, start + period)
                 FROM generate_series(first, until, period) start WHERE start < until;
END
$$;
COMMENT ON FUNCTION idgen_periods(interval, timestamptz, timestamptz)
    IS 'internal: the aligned periods that cover a span';

CREATE FUNCTION idgen_create_partitions(
    parent regclass, period interval, until timestamptz, since timestamptz DEFAULT now()
) RETURNS SETOF regclass LANGUAGE plpgsql VOLATILE STRICT
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC SET DateStyle = ISO AS $$
DECLARE
    ours regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen');
    bound text := format('%s.idgen_partition_bound', ours);
    low text;
    high text;
    domain text;
    source record;
    gap tstzrange;
    suffix text;
    name text;
    tries integer;
    child text;
BEGIN
    -- This refuses a table that is not partitioned by a time.
    EXECUTE format('SELECT %s($1, $2, false)', bound) USING parent, since;
    -- A second caller waits here, and then finds the partitions made.
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    SELECT relname, relnamespace::regnamespace AS schema, relowner::regrole AS owner,
           (SELECT format('TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace) AS place
    INTO STRICT source FROM pg_class WHERE oid = parent;

    FOR gap IN EXECUTE format(
        'SELECT unnest(multirange(wanted) - coalesce(taken, ''{}''))
         FROM %s.idgen_periods($2, $3, $4) wanted,
              (SELECT range_agg(tstzrange(since, until)) FROM %1$s.idgen_partitions($1)
               WHERE since <= until) existing (taken)
         ORDER BY 1', ours) USING parent, period, since, until
    LOOP
        tries := 0;
        LOOP
            suffix := to_char(lower(gap), CASE lower(gap)::time WHEN '00:00' THEN '"_p"YYYYMMDD'
                                          ELSE '"_p"YYYYMMDD_HH24MISS' END)
                      || coalesce('_' || nullif(tries, 0), '');
            name := source.relname;
            WHILE octet_length(name || suffix) > current_setting('max_identifier_length')::integer LOOP
                name := left(name, -1);
            END LOOP;
            child := format('%s.%I', source.schema, name || suffix);
            EXIT WHEN to_regclass(child) IS NULL AND to_regtype(child) IS NULL;
            tries := tries + 1;
        END LOOP;

        EXECUTE format('CREATE TABLE %s (LIKE %s INCLUDING DEFAULTS INCLUDING CONSTRAINTS INCLUDING '
                       'GENERATED INCLUDING STORAGE INCLUDING COMPRESSION) %s', child, parent, source.place);
        EXECUTE format('ALTER TABLE %s OWNER TO %s', child, source.owner);
        EXECUTE format('SELECT %s($1, lower($2), false), %1$s($1, upper($2), true)', bound)
        INTO low, high USING parent, gap;
        EXECUTE format('ALTER TABLE %s ATTACH PARTITION %s FOR VALUES FROM (%s) TO (%s)', parent, child, low, high);
        RETURN NEXT child::regclass;
    END LOOP;
EXCEPTION WHEN check_violation THEN
    GET STACKED DIAGNOSTICS domain := PG_DATATYPE_NAME;
    IF domain <> '' THEN
        RAISE;
    END IF;
    RAISE check_violation USING
        MESSAGE = format('the default partition of %s has rows from "%s" to "%s"', parent, lower(gap), upper(gap)),
        DETAIL = 'A partition for that time cannot be added while they are there. None was made.',
        HINT = 'In one transaction: detach the default partition, call this again, move its rows into '
               'the table, and attach it again.';
END
$$;
COMMENT ON FUNCTION idgen_create_partitions(regclass, interval, timestamptz, timestamptz)
    IS 'makes the missing partitions of a span of time, and returns them';
-- What the defaults of columns and domains draw from.

CREATE FUNCTION idgen_draws(
    expression pg_node_tree, OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION idgen_draws(pg_node_tree) IS 'internal: what an expression draws from';

SET LOCAL search_path = pg_catalog, pg_temp;
CREATE FUNCTION @extschema@.idgen_defaults(
    OUT relation regclass, OUT attnum smallint, OUT type regtype, OUT expression pg_node_tree,
    OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT e.*, d.* FROM (
        SELECT a.attrelid, a.attnum, a.atttypid, coalesce(d.adbin, t.typdefaultbin)
        FROM pg_attribute a
        JOIN pg_type t ON t.oid = a.atttypid
        LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
        WHERE a.atthasdef OR t.typdefaultbin IS NOT NULL
        UNION ALL
        SELECT NULL, NULL, oid, typdefaultbin FROM pg_type WHERE typdefaultbin IS NOT NULL
    ) AS e (relation, attnum, type, expression), @extschema@.idgen_draws(e.expression) d
    UNION ALL
    SELECT a.attrelid, a.attnum, a.atttypid, NULL, 'nextval', 'plain', s.seqrelid, s.seqmax
    FROM pg_sequence s
    JOIN pg_depend d ON (d.classid, d.objid, d.deptype) = ('pg_class'::regclass, s.seqrelid, 'i')
    JOIN pg_attribute a ON (a.attrelid, a.attnum) = (d.refobjid, d.refobjsubid);
END;
SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_defaults() IS 'internal: what each default draws from';
COMMENT ON FUNCTION idgen_generator_status(regclass, pg_node_tree)
    IS 'internal: the first columns of idgen_generator_row';

CREATE FUNCTION idgen_generator_row(
    generator regclass, OUT node integer, OUT node_derived boolean, OUT lease timestamptz,
    OUT ahead interval, OUT runs_out timestamptz, OUT tick interval, OUT node_leads boolean,
    OUT holder_pid integer, OUT holder_xid xid, OUT held_since timestamptz
) AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generator_row(regclass) IS 'internal: one row of idgen_status';

SET LOCAL search_path = pg_catalog, pg_temp;
CREATE FUNCTION @extschema@.idgen_all_generators() RETURNS SETOF regclass
LANGUAGE sql VOLATILE PARALLEL SAFE ROWS 10
BEGIN ATOMIC
    SELECT unnest(@extschema@.idgen_generators())
    UNION
    SELECT sequence FROM @extschema@.idgen_defaults()
    WHERE source = 'generator' AND sequence IS NOT NULL;
END;

CREATE OR REPLACE VIEW @extschema@.idgen_status AS
SELECT generator, node, node_derived, lease, ahead, runs_out, holder_pid, holder_xid, held_since
FROM @extschema@.idgen_all_generators() generator, @extschema@.idgen_generator_row(generator)
WHERE ahead IS NOT NULL;
SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_all_generators()
    IS 'internal: the generators that have been used since the server started, or are in a default';
-- What is risky in this database.

CREATE FUNCTION idgen_misreads_tsid(pg_node_tree, regtype) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT;
COMMENT ON FUNCTION idgen_misreads_tsid(pg_node_tree, regtype)
    IS 'internal: whether an expression meets a tsid with a number from text';

CREATE FUNCTION idgen_first_tsid(regclass, smallint, tsid) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT COST 1000;
COMMENT ON FUNCTION idgen_first_tsid(regclass, smallint, tsid)
    IS 'internal: the least id of an indexed column, from this one on';

CREATE FUNCTION idgen_tsid_of_digits(regclass, smallint) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT COST 1000;
COMMENT ON FUNCTION idgen_tsid_of_digits(regclass, smallint)
    IS 'internal: an id of an indexed column whose text has no letter';

CREATE FUNCTION idgen_last_value(regclass) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_last_value(regclass) IS 'internal: the value of a sequence';

SET LOCAL search_path = pg_catalog, pg_temp;
CREATE OR REPLACE FUNCTION @extschema@.idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE sql VOLATILE
SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET jit = off
BEGIN ATOMIC
    WITH columns AS MATERIALIZED (
        SELECT a.attrelid AS relation, a.attnum, a.attname, t.typoutput AS output,
               format_type(t.oid, a.atttypmod) AS type,
               format('%s.%I', a.attrelid::regclass, a.attname) AS name,
               t.typoutput IN (SELECT oid FROM pg_proc WHERE probin = 'MODULE_PATHNAME') AS is_key,
               CASE t.typoutput
                   WHEN 'int2out'::regproc THEN 32767
                   WHEN 'int4out'::regproc THEN 2147483647
                   WHEN 'float4out'::regproc THEN 16777216
                   WHEN 'float8out'::regproc THEN 9007199254740992
                   WHEN 'numeric_out'::regproc THEN
                       10::numeric ^ (SELECT (m >> 16) - (m & 1023)
                                      FROM nullif(greatest(a.atttypmod, t.typtypmod) - 4, -5) m) - 1
               END AS room
        FROM pg_attribute a
        JOIN pg_class r ON r.oid = a.attrelid AND r.relkind IN ('r', 'p', 'f') AND r.oid >= 16384
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE a.attnum > 0
    ), tsids AS MATERIALIZED (
        SELECT relation, attnum, root, format('%s.%I', root, attname) AS root_name
        FROM (SELECT *, coalesce(pg_partition_root(relation), relation) AS root FROM columns) c
        WHERE output = '@extschema@.tsid_out'::regproc
    ), defaults AS MATERIALIZED (
        SELECT c.*, d.expression, d.source, d.use, d.sequence, d.largest
        FROM @extschema@.idgen_defaults() d
        JOIN columns c ON (c.relation, c.attnum) = (d.relation::oid, d.attnum)
    ), foreign_keys AS MATERIALIZED (
        SELECT conname, conrelid AS child_relation, unnest(conkey) AS child,
               confrelid AS parent_relation, unnest(confkey) AS parent
        FROM pg_constraint WHERE contype = 'f' AND conparentid = 0
    ), status AS MATERIALIZED (
        SELECT * FROM @extschema@.idgen_all_generators() generator,
                      @extschema@.idgen_generator_row(generator)
    )
    SELECT '', '', '', '' WHERE false
UNION SELECT 'derived_node', * FROM (
SELECT datname::text, 'The database publishes, subscribes or has Citus, and its node id is derived.',
       'Give each writer its own idgen.node, or their 64-bit ids and shortids can collide.'
FROM pg_database d
WHERE datname = current_database() AND EXISTS (SELECT FROM status WHERE node_derived)
  AND (EXISTS (SELECT FROM pg_publication)
       OR EXISTS (SELECT FROM pg_subscription WHERE subdbid = d.oid)
       OR EXISTS (SELECT FROM pg_extension WHERE extname = 'citus'))
UNION ALL
SELECT generator::text,
       'Its ids begin with the node id, and a derived one changes at a promotion or a restore.',
       format('Pass the present node, %s, as the third argument of snowflake_generate(), and another '
              'on any other writer.', node)
FROM status WHERE node_derived AND node_leads
) AS derived_node
UNION SELECT 'far_ahead', * FROM (
SELECT generator::text,
       format('It is %s ahead of the clock.', justify_hours(date_trunc('second', ahead))),
       'Waiting for the clock to catch up is safe. idgen_reset() goes back at once, but then ids can '
       'repeat unless their rows get new keys.'
FROM status WHERE ahead > interval '10 seconds' + 2 * tick
) AS far_ahead
UNION SELECT 'leftover_nextval', * FROM (
SELECT name, format('It is %s, and its default is %s.', type, pg_get_expr(expression, relation)),
       'Such keys carry no time and no node. Set a generator as the default.'
FROM defaults WHERE is_key AND source = 'nextval' AND use <> 'masked'
UNION ALL
SELECT name, format('Its default calls nextval() on %s, which is a generator.', sequence),
       'Set the generator as the default, once its ids are above those in the column.'
FROM defaults JOIN status ON generator = sequence
WHERE NOT is_key AND source = 'nextval' AND runs_out IS NOT NULL
) AS leftover_nextval
UNION SELECT 'legacy_ids', * FROM (
SELECT root_name, 'It has ids that were counted, and these read as times on 1 January 2020.',
       'Time filters take those rows to be that old, and negative ids sort last. Filter by another '
       'column, or give the rows keys that carry their time.'
FROM tsids, LATERAL (VALUES (86400000::bigint << 22)) AS ids (a_day)
WHERE (@extschema@.idgen_first_tsid(relation, attnum, 0::@extschema@.tsid) < a_day
       OR @extschema@.idgen_first_tsid(relation, attnum, (-a_day)::@extschema@.tsid) IS NOT NULL)
  AND coalesce(@extschema@.idgen_first_tsid(relation, attnum, (-1::bigint << 63)::@extschema@.tsid)
               >= -a_day, true)
) AS legacy_ids
UNION SELECT 'mixed_foreign_key', * FROM (
SELECT child.name,
       format('It is %s, and constraint %I makes it refer to %s, which is %s.',
              child.type, f.conname, parent.name, parent.type),
       'Give both columns one type, or an id that is read from one can be misread by the other.'
FROM foreign_keys f
JOIN columns child ON (child.relation, child.attnum) = (f.child_relation, f.child)
JOIN columns parent ON (parent.relation, parent.attnum) = (f.parent_relation, f.parent)
WHERE child.output <> parent.output AND parent.is_key
) AS mixed_foreign_key
UNION SELECT 'narrow_column', * FROM (
SELECT c.name, format('It is %s, which cannot hold the ids that %s generates.', c.type, d.name),
       'Change it to bigint.'
FROM defaults d
JOIN (SELECT relation, attnum, relation, attnum FROM defaults
      UNION ALL
      SELECT parent_relation, parent, child_relation, child FROM foreign_keys
) AS holder (from_relation, from_attnum, relation, attnum)
    ON (holder.from_relation, holder.from_attnum) = (d.relation, d.attnum)
JOIN columns c ON (c.relation, c.attnum) = (holder.relation, holder.attnum)
WHERE d.source <> 'nextval' AND d.use = 'plain' AND c.room < d.largest
) AS narrow_column
UNION SELECT 'near_end', * FROM (
SELECT generator::text, format('It runs out at %s.', runs_out),
       'Move to a layout with more room, whose ids begin above the present ones.'
FROM status WHERE runs_out < now() + ahead + interval '5 years'
UNION ALL
SELECT sequence::text, format('%s has used over nine tenths of the values up to %s.', name, last),
       'Change the column, and all that refer to it, to bigint. Then raise the sequence''s maximum, '
       'or set a generator as the default whose ids begin above the present ones.'
FROM (SELECT name, sequence, CASE WHEN source = 'sequence_tsid' THEN least(seqmax, 2 ^ 35::numeric - 1)
                                  WHEN use = 'plain' THEN least(seqmax, room) ELSE seqmax END::bigint
      FROM defaults JOIN pg_sequence ON seqrelid = sequence
      WHERE source <> 'generator' AND seqincrement > 0 AND NOT seqcycle
        AND sequence NOT IN (SELECT generator FROM status WHERE runs_out IS NOT NULL)
) AS counted (name, sequence, last)
WHERE last > 0 AND @extschema@.idgen_last_value(sequence) > 0.9 * last
) AS near_end
UNION SELECT 'off_series', * FROM (
SELECT seqrelid::regclass::text,
       format('It is at %s, which is not among %s, %s and so on.',
              value, seqstart, seqstart::numeric + seqincrement),
       'It may give another site''s values. Call idgen_interleave() again, with the highest value '
       'used at any site as the floor. If the new series is meant, alter the sequence''s START.'
FROM (SELECT *, @extschema@.idgen_last_value(seqrelid) AS value FROM pg_sequence
      WHERE seqincrement > 1 AND NOT seqcycle AND (seqstart, seqincrement) <> (1, 50)
        AND seqrelid NOT IN (SELECT generator FROM status)) AS stepped
WHERE (value::numeric - seqstart) % seqincrement <> 0
) AS off_series
UNION SELECT 'replicated_tsid', * FROM (
WITH replicated AS (
    SELECT c.oid FROM pg_publication_tables p
    JOIN pg_namespace n ON n.nspname = p.schemaname
    JOIN pg_class c ON (c.relnamespace, c.relname) = (n.oid, p.tablename)
    UNION
    SELECT srrelid FROM pg_subscription_rel JOIN pg_subscription s ON s.oid = srsubid AND NOT subbinary
), exposed AS MATERIALIZED (
    SELECT t.* FROM tsids t JOIN replicated r ON r.oid = t.relation
    UNION
    SELECT t.* FROM tsids t JOIN replicated r ON r.oid = t.root
)
SELECT root_name, 'It may be replicated as text, and has ids of only digits.',
       'A bigint on the other side would hold them as other ids. Make sure that it is tsid there too, '
       'or set binary = true on the subscriptions.'
FROM exposed WHERE @extschema@.idgen_tsid_of_digits(relation, attnum) IS NOT NULL
) AS replicated_tsid
UNION SELECT 'tsid_as_number', * FROM (
SELECT object, 'It takes a number from text, where that text may be a tsid''s.',
       'The tsid 32 is written 0000000000010, which reads as ten. Cast the text to tsid, or if it '
       'really is a decimal number, to bigint and then to tsid.'
FROM (SELECT format('policy %I on %s', polname, polrelid::regclass), tree
      FROM pg_policy, LATERAL (VALUES (polqual), (polwithcheck)) AS clauses (tree)
      UNION ALL
      SELECT CASE rulename WHEN '_RETURN' THEN '' ELSE format('rule %I on ', rulename) END
             || ev_class::regclass::text, ev_action
      FROM pg_rewrite WHERE oid >= 16384
      UNION ALL
      SELECT format('constraint %I on %s', conname,
                    CASE conrelid WHEN 0 THEN contypid::regtype::text ELSE conrelid::regclass::text END),
             conbin
      FROM pg_constraint WHERE conislocal
      UNION ALL
      SELECT format('trigger %I on %s', tgname, tgrelid::regclass), tgqual
      FROM pg_trigger WHERE tgparentid = 0 AND tgqual IS NOT NULL
      UNION ALL
      SELECT oid::regprocedure::text, prosqlbody FROM pg_proc
      WHERE oid >= 16384 AND prosqlbody IS NOT NULL
) AS stored (object, tree)
WHERE @extschema@.idgen_misreads_tsid(tree, '@extschema@.tsid')
) AS tsid_as_number
UNION SELECT 'unusable_node', * FROM (
SELECT generator::text, format('It cannot hold the node id "%s".', current_setting('idgen.node')),
       'Set idgen.node, or pass the node, as a number that fits and that no other writer has.'
FROM (SELECT generator FROM status WHERE NOT node_derived AND node IS NULL AND runs_out IS NOT NULL
      UNION ALL
      SELECT sequence FROM defaults
      WHERE source = 'sequence_tsid' AND sequence IS NOT NULL AND EXISTS (
          SELECT FROM status
          WHERE generator = '@extschema@.idgen_tsid_seq'::regclass AND NOT node_derived AND node > 255)
) AS unusable
) AS unusable_node
    ORDER BY 1, 2;
END;
SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_check() IS 'lists what is risky about the keys in this database';
-- What depends on the server's version. pg_upgrade copies the catalog and runs no script.

CREATE PROCEDURE idgen_after_upgrade()
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    version integer := current_setting('server_version_num');
    key record;
BEGIN
    FOR key IN
        SELECT t.typarray, t.typlen, m.amname, f.oid AS family,
               format('%s.%I', t.typnamespace::regnamespace, t.typname) AS name
        FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_opclass c ON (c.tableoid, c.oid) = (d.classid, d.objid)
        JOIN pg_am m ON m.oid = c.opcmethod AND m.amname IN ('btree', 'gist')
        JOIN pg_opfamily f ON f.oid = c.opcfamily
        JOIN pg_type t ON t.oid = c.opcintype
        WHERE e.extname = 'idgen'
    LOOP
        -- Skip scans, and WITHOUT OVERLAPS.
        IF version >= 180000 AND NOT EXISTS (
            SELECT FROM pg_amproc
            WHERE amprocfamily = key.family AND amprocnum = CASE key.amname WHEN 'gist' THEN 12 ELSE 6 END)
        THEN
            IF key.amname = 'gist' THEN
                EXECUTE format('ALTER OPERATOR FAMILY %s_ops USING gist ADD FUNCTION 12 ("any", "any") '
                               'gist_translate_cmptype_common(integer)', key.name);
            ELSIF key.typlen > 0 THEN
                EXECUTE format('ALTER OPERATOR FAMILY %s_ops USING btree ADD FUNCTION 6 (%1$s, %1$s) '
                               '%1$s_skipsupport(internal)', key.name);
            END IF;
        END IF;

        -- postgres_fdw sends a list only if its type belongs to the extension, as it does from 17 on.
        IF NOT EXISTS (SELECT FROM pg_depend
                       WHERE (classid, objid, deptype) = ('pg_type'::regclass, key.typarray, 'e'))
        THEN
            EXECUTE format('ALTER EXTENSION idgen ADD TYPE %s[]', key.name);
        END IF;
    END LOOP;
END
$$;
COMMENT ON PROCEDURE idgen_after_upgrade() IS 'takes up what the server has gained by pg_upgrade';

CALL idgen_after_upgrade();
