\echo Use "CREATE EXTENSION idgen" to load this file. \quit

-- What lets the planner compare keys with their twins.

CREATE FUNCTION idgen_twin_eq_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_eq_support(internal) IS 'internal: planner support for key = twin';

-- Twins compared with each other as keys, that is, as unsigned bytes. These operators only close
-- the keys' operator families. Any key type of the twin's size has the right C functions.
CREATE FUNCTION idgen_bigint_eq(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_eq(bigint, bigint)
    IS 'internal: implements #=#';
CREATE OPERATOR pg_catalog.#=# (
    LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_eq,
    COMMUTATOR = OPERATOR(pg_catalog.#=#),
    NEGATOR = OPERATOR(pg_catalog.#<>#),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.#=# (bigint, bigint)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_ne(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_ne(bigint, bigint)
    IS 'internal: implements #<>#';
CREATE OPERATOR pg_catalog.#<># (
    LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_ne,
    COMMUTATOR = OPERATOR(pg_catalog.#<>#),
    NEGATOR = OPERATOR(pg_catalog.#=#),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<># (bigint, bigint)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_lt(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_lt(bigint, bigint)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (bigint, bigint)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_bigint_le(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_le(bigint, bigint)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (bigint, bigint)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_gt(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_gt(bigint, bigint)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (bigint, bigint)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_bigint_ge(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_ge(bigint, bigint)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (bigint, bigint)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_cmp(bigint, bigint) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bigint_cmp(bigint, bigint) IS 'internal: btree comparison';
CREATE FUNCTION idgen_uuid_eq(uuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_eq(uuid, uuid)
    IS 'internal: implements #=#';
CREATE OPERATOR pg_catalog.#=# (
    LEFTARG = uuid, RIGHTARG = uuid, FUNCTION = idgen_uuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.#=#),
    NEGATOR = OPERATOR(pg_catalog.#<>#),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.#=# (uuid, uuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ne(uuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ne(uuid, uuid)
    IS 'internal: implements #<>#';
CREATE OPERATOR pg_catalog.#<># (
    LEFTARG = uuid, RIGHTARG = uuid, FUNCTION = idgen_uuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.#<>#),
    NEGATOR = OPERATOR(pg_catalog.#=#),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<># (uuid, uuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_lt(uuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_lt(uuid, uuid)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = uuid, RIGHTARG = uuid, FUNCTION = idgen_uuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (uuid, uuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_uuid_le(uuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_le(uuid, uuid)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = uuid, RIGHTARG = uuid, FUNCTION = idgen_uuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (uuid, uuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_gt(uuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_gt(uuid, uuid)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = uuid, RIGHTARG = uuid, FUNCTION = idgen_uuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (uuid, uuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ge(uuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ge(uuid, uuid)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = uuid, RIGHTARG = uuid, FUNCTION = idgen_uuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (uuid, uuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_cmp(uuid, uuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_base58_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_cmp(uuid, uuid) IS 'internal: btree comparison';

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
-- What lets the planner compare keys with times.

CREATE FUNCTION idgen_time_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_time_support(internal) IS 'internal: planner support for key < time';

CREATE FUNCTION idgen_range_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_range_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of a range of keys that have a time';

CREATE FUNCTION idgen_range_joinsel(internal, oid, internal, smallint, internal) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_range_joinsel(internal, oid, internal, smallint, internal)
    IS 'internal: join selectivity of the same';
-- tsid

CREATE TYPE tsid;
CREATE FUNCTION tsid_in(cstring) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_in(cstring) IS 'internal: text input';
CREATE FUNCTION tsid_out(tsid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_tsid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_out(tsid) IS 'internal: text output';
CREATE FUNCTION tsid_recv(internal) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION tsid_send(tsid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_tsid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_send(tsid) IS 'internal: binary output';
CREATE TYPE tsid (
    INPUT = tsid_in, OUTPUT = tsid_out, RECEIVE = tsid_recv, SEND = tsid_send,
    LIKE = bigint
);

CREATE FUNCTION tsid_from_text(text) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION tsid_to_text(tsid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_tsid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_to_text(tsid) IS 'internal: cast to text';
CREATE CAST (text AS tsid) WITH FUNCTION tsid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS tsid) IS 'reads the text';
CREATE CAST (varchar AS tsid) WITH FUNCTION tsid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS tsid) IS 'reads the text';
CREATE CAST (tsid AS text) WITH FUNCTION tsid_to_text(tsid) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_tsid(anyelement) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_tsid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS tsid) WITH FUNCTION idgen_refuse_tsid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS tsid) IS 'internal: an error';
CREATE CAST (jsonb AS tsid) WITH FUNCTION idgen_refuse_tsid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS tsid) IS 'internal: an error';

CREATE FUNCTION tsid_try(input text) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_try(text) IS 'reads text as tsid, or returns NULL if it is none';

CREATE FUNCTION tsid_eq(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_eq(tsid, tsid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = tsid, RIGHTARG = tsid, FUNCTION = tsid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (tsid, tsid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION tsid_ne(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_ne(tsid, tsid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = tsid, RIGHTARG = tsid, FUNCTION = tsid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (tsid, tsid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION tsid_lt(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_lt(tsid, tsid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = tsid, RIGHTARG = tsid, FUNCTION = tsid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (tsid, tsid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION tsid_le(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_le(tsid, tsid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = tsid, RIGHTARG = tsid, FUNCTION = tsid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (tsid, tsid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION tsid_gt(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_gt(tsid, tsid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = tsid, RIGHTARG = tsid, FUNCTION = tsid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (tsid, tsid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION tsid_ge(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_ge(tsid, tsid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = tsid, RIGHTARG = tsid, FUNCTION = tsid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (tsid, tsid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION tsid_cmp(tsid, tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION tsid_cmp(tsid, tsid) IS 'internal: btree comparison';

CREATE FUNCTION tsid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_tsid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS tsid_ops DEFAULT FOR TYPE tsid USING btree AS
    OPERATOR 1 pg_catalog.< (tsid, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, tsid),
    OPERATOR 3 pg_catalog.= (tsid, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, tsid),
    OPERATOR 5 pg_catalog.> (tsid, tsid),
    FUNCTION 1 tsid_cmp(tsid, tsid),
    FUNCTION 2 tsid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS tsid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION tsid_hash(tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_hash(tsid) IS 'internal: hash';
CREATE FUNCTION tsid_hash_extended(tsid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_tsid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_hash_extended(tsid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS tsid_ops DEFAULT FOR TYPE tsid USING hash AS
    OPERATOR 1 pg_catalog.= (tsid, tsid),
    FUNCTION 1 tsid_hash(tsid),
    FUNCTION 2 tsid_hash_extended(tsid, bigint);
COMMENT ON OPERATOR CLASS tsid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS tsid_minmax_ops DEFAULT FOR TYPE tsid USING brin AS
    OPERATOR 1 pg_catalog.< (tsid, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, tsid),
    OPERATOR 3 pg_catalog.= (tsid, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, tsid),
    OPERATOR 5 pg_catalog.> (tsid, tsid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS tsid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION tsid_smaller(tsid, tsid) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_smaller(tsid, tsid) IS 'internal: step of min';
CREATE AGGREGATE min(tsid) (
    SFUNC = tsid_smaller, COMBINEFUNC = tsid_smaller, STYPE = tsid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(tsid) IS 'the least tsid';
CREATE FUNCTION tsid_larger(tsid, tsid) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_larger(tsid, tsid) IS 'internal: step of max';
CREATE AGGREGATE max(tsid) (
    SFUNC = tsid_larger, COMBINEFUNC = tsid_larger, STYPE = tsid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(tsid) IS 'the greatest tsid';

CREATE FUNCTION tsid_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_tsid_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_skipsupport(internal) IS 'internal: skip scan support';
COMMENT ON TYPE tsid IS 'time-sorted id: 64 bits, written as 13 characters of Crockford base 32';
CREATE FUNCTION tsid_distance(internal, internal) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_tsid_distance' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_distance(internal, internal) IS 'internal: BRIN support';
CREATE CAST (tsid AS bigint) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (tsid AS bigint) IS 'the same bits';
CREATE CAST (bigint AS tsid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (bigint AS tsid) IS 'the same bits';

CREATE FUNCTION tsid_bigint_eq(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION tsid_bigint_eq(tsid, bigint)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (tsid, bigint)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION tsid_bigint_ne(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_ne(tsid, bigint)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (tsid, bigint)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION tsid_bigint_lt(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_lt(tsid, bigint)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (tsid, bigint)
    IS 'less, as unsigned bytes';
CREATE FUNCTION tsid_bigint_le(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_le(tsid, bigint)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (tsid, bigint)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION tsid_bigint_gt(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_gt(tsid, bigint)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (tsid, bigint)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION tsid_bigint_ge(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_ge(tsid, bigint)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (tsid, bigint)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION tsid_bigint_cmp(tsid, bigint) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION tsid_bigint_cmp(tsid, bigint) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY tsid_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (tsid, bigint),
    OPERATOR 2 pg_catalog.<= (tsid, bigint),
    OPERATOR 3 pg_catalog.= (tsid, bigint),
    OPERATOR 4 pg_catalog.>= (tsid, bigint),
    OPERATOR 5 pg_catalog.> (tsid, bigint),
    FUNCTION 1 (tsid, bigint) tsid_bigint_cmp(tsid, bigint);
CREATE FUNCTION idgen_bigint_tsid_eq(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION idgen_bigint_tsid_eq(bigint, tsid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (bigint, tsid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_ne(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_ne(bigint, tsid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (bigint, tsid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_lt(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_lt(bigint, tsid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (bigint, tsid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_le(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_le(bigint, tsid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (bigint, tsid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_gt(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_gt(bigint, tsid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (bigint, tsid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_ge(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_ge(bigint, tsid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (bigint, tsid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_cmp(bigint, tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bigint_tsid_cmp(bigint, tsid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY tsid_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (bigint, tsid),
    OPERATOR 2 pg_catalog.<= (bigint, tsid),
    OPERATOR 3 pg_catalog.= (bigint, tsid),
    OPERATOR 4 pg_catalog.>= (bigint, tsid),
    OPERATOR 5 pg_catalog.> (bigint, tsid),
    FUNCTION 1 (bigint, tsid) idgen_bigint_tsid_cmp(bigint, tsid);

ALTER OPERATOR FAMILY tsid_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (bigint, bigint),
    OPERATOR 2 pg_catalog.#<=# (bigint, bigint),
    OPERATOR 3 pg_catalog.#=# (bigint, bigint),
    OPERATOR 4 pg_catalog.#>=# (bigint, bigint),
    OPERATOR 5 pg_catalog.#># (bigint, bigint),
    FUNCTION 1 (bigint, bigint) idgen_bigint_cmp(bigint, bigint);

ALTER OPERATOR FAMILY tsid_ops USING hash ADD
    OPERATOR 1 pg_catalog.= (tsid, bigint),
    OPERATOR 1 pg_catalog.= (bigint, tsid),
    OPERATOR 1 pg_catalog.#=# (bigint, bigint),
    FUNCTION 1 (bigint, bigint) pg_catalog.hashint8(bigint),
    FUNCTION 2 (bigint, bigint) pg_catalog.hashint8extended(bigint, bigint);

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
CREATE FUNCTION tsid_timestamp(id tsid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_timestamp(tsid) IS 'the time in the id';

CREATE FUNCTION tsid_min(at timestamptz) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION tsid_max(at timestamptz) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_max(timestamptz) IS 'the greatest id in the tick of a time';

CREATE FUNCTION tsid_timestamptz_lt(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION tsid_timestamptz_lt(tsid, timestamptz) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = tsid, RIGHTARG = timestamptz, FUNCTION = tsid_timestamptz_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (tsid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION tsid_timestamptz_le(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION tsid_timestamptz_le(tsid, timestamptz) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = tsid, RIGHTARG = timestamptz, FUNCTION = tsid_timestamptz_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (tsid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION tsid_timestamptz_gt(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION tsid_timestamptz_gt(tsid, timestamptz) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = tsid, RIGHTARG = timestamptz, FUNCTION = tsid_timestamptz_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (tsid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION tsid_timestamptz_ge(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION tsid_timestamptz_ge(tsid, timestamptz) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = tsid, RIGHTARG = timestamptz, FUNCTION = tsid_timestamptz_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (tsid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_tsid_lt(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_tsid_lt(timestamptz, tsid) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = timestamptz, RIGHTARG = tsid, FUNCTION = idgen_timestamptz_tsid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (timestamptz, tsid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_tsid_le(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_tsid_le(timestamptz, tsid) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = timestamptz, RIGHTARG = tsid, FUNCTION = idgen_timestamptz_tsid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (timestamptz, tsid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_tsid_gt(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_tsid_gt(timestamptz, tsid) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = timestamptz, RIGHTARG = tsid, FUNCTION = idgen_timestamptz_tsid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (timestamptz, tsid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_tsid_ge(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_tsid_ge(timestamptz, tsid) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = timestamptz, RIGHTARG = tsid, FUNCTION = idgen_timestamptz_tsid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (timestamptz, tsid) IS 'compares the time in the id';
CREATE FUNCTION tsid_time_low(timestamptz, integer) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_time_low' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_time_low(timestamptz, integer) IS 'internal: the least id that passes a comparison with a time';
CREATE FUNCTION tsid_time_high(timestamptz, integer) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_time_high' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_time_high(timestamptz, integer) IS 'internal: the greatest id that passes a comparison with a time';
ALTER FUNCTION tsid_time_low(timestamptz, integer) LEAKPROOF;
ALTER FUNCTION tsid_time_high(timestamptz, integer) LEAKPROOF;
ALTER OPERATOR pg_catalog.< (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (tsid, tsid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);

-- Small literals and serial columns are integer, not bigint.
CREATE FUNCTION tsid_from_integer(integer) RETURNS tsid
    AS 'int48' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_integer(integer) IS 'internal: cast from integer';
CREATE CAST (integer AS tsid) WITH FUNCTION tsid_from_integer(integer) AS ASSIGNMENT;
COMMENT ON CAST (integer AS tsid) IS 'the key of a number';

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

CREATE SEQUENCE idgen_tsid_seq AS bigint;
COMMENT ON SEQUENCE idgen_tsid_seq IS 'the lease of tsid_generate(), in Unix milliseconds';
SELECT pg_catalog.pg_extension_config_dump('@extschema@.idgen_tsid_seq'::regclass, ''::text);
GRANT SELECT ON SEQUENCE idgen_tsid_seq TO PUBLIC;
GRANT ALL ON SEQUENCE idgen_tsid_seq TO pg_database_owner;

CREATE FUNCTION tsid_generate() RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION tsid_generate() IS 'a new tsid, greater than all before it on this node';

CREATE FUNCTION tsid_generate_series(n bigint) RETURNS SETOF tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_generate_series' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_generate_series(bigint) IS 'n new tsids, in ascending order';

CREATE FUNCTION tsid_node(id tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_node' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_node(tsid) IS 'the 10-bit node in the id';

CREATE FUNCTION tsid_counter(id tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_counter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_counter(tsid) IS 'the 12-bit counter in the id';

CREATE FUNCTION tsid_make(at timestamptz, node bigint, counter bigint) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_make' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_make(timestamptz, bigint, bigint) IS 'the tsid with these fields';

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
-- shortuuid

CREATE TYPE shortuuid;
CREATE FUNCTION shortuuid_in(cstring) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_in(cstring) IS 'internal: text input';
CREATE FUNCTION shortuuid_out(shortuuid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_out(shortuuid) IS 'internal: text output';
CREATE FUNCTION shortuuid_recv(internal) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION shortuuid_send(shortuuid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_send(shortuuid) IS 'internal: binary output';
CREATE TYPE shortuuid (
    INPUT = shortuuid_in, OUTPUT = shortuuid_out, RECEIVE = shortuuid_recv, SEND = shortuuid_send,
    LIKE = pg_catalog.uuid
);

CREATE FUNCTION shortuuid_from_text(text) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION shortuuid_to_text(shortuuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_to_text(shortuuid) IS 'internal: cast to text';
CREATE CAST (text AS shortuuid) WITH FUNCTION shortuuid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS shortuuid) IS 'reads the text';
CREATE CAST (varchar AS shortuuid) WITH FUNCTION shortuuid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS shortuuid) IS 'reads the text';
CREATE CAST (shortuuid AS text) WITH FUNCTION shortuuid_to_text(shortuuid) AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_shortuuid(anyelement) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_shortuuid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS shortuuid) IS 'internal: an error';
CREATE CAST (jsonb AS shortuuid) WITH FUNCTION idgen_refuse_shortuuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS shortuuid) IS 'internal: an error';

CREATE FUNCTION shortuuid_try(input text) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_try(text) IS 'reads text as shortuuid, or returns NULL if it is none';

CREATE FUNCTION shortuuid_eq(shortuuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_eq(shortuuid, shortuuid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = shortuuid, RIGHTARG = shortuuid, FUNCTION = shortuuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (shortuuid, shortuuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION shortuuid_ne(shortuuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_ne(shortuuid, shortuuid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = shortuuid, RIGHTARG = shortuuid, FUNCTION = shortuuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (shortuuid, shortuuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION shortuuid_lt(shortuuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_lt(shortuuid, shortuuid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = shortuuid, RIGHTARG = shortuuid, FUNCTION = shortuuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (shortuuid, shortuuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION shortuuid_le(shortuuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_le(shortuuid, shortuuid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = shortuuid, RIGHTARG = shortuuid, FUNCTION = shortuuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (shortuuid, shortuuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION shortuuid_gt(shortuuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_gt(shortuuid, shortuuid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = shortuuid, RIGHTARG = shortuuid, FUNCTION = shortuuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (shortuuid, shortuuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION shortuuid_ge(shortuuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_ge(shortuuid, shortuuid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = shortuuid, RIGHTARG = shortuuid, FUNCTION = shortuuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (shortuuid, shortuuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION shortuuid_cmp(shortuuid, shortuuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_cmp(shortuuid, shortuuid) IS 'internal: btree comparison';

CREATE FUNCTION shortuuid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS shortuuid_ops DEFAULT FOR TYPE shortuuid USING btree AS
    OPERATOR 1 pg_catalog.< (shortuuid, shortuuid),
    OPERATOR 2 pg_catalog.<= (shortuuid, shortuuid),
    OPERATOR 3 pg_catalog.= (shortuuid, shortuuid),
    OPERATOR 4 pg_catalog.>= (shortuuid, shortuuid),
    OPERATOR 5 pg_catalog.> (shortuuid, shortuuid),
    FUNCTION 1 shortuuid_cmp(shortuuid, shortuuid),
    FUNCTION 2 shortuuid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS shortuuid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION shortuuid_hash(shortuuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_hash(shortuuid) IS 'internal: hash';
CREATE FUNCTION shortuuid_hash_extended(shortuuid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_hash_extended(shortuuid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS shortuuid_ops DEFAULT FOR TYPE shortuuid USING hash AS
    OPERATOR 1 pg_catalog.= (shortuuid, shortuuid),
    FUNCTION 1 shortuuid_hash(shortuuid),
    FUNCTION 2 shortuuid_hash_extended(shortuuid, bigint);
COMMENT ON OPERATOR CLASS shortuuid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS shortuuid_minmax_ops DEFAULT FOR TYPE shortuuid USING brin AS
    OPERATOR 1 pg_catalog.< (shortuuid, shortuuid),
    OPERATOR 2 pg_catalog.<= (shortuuid, shortuuid),
    OPERATOR 3 pg_catalog.= (shortuuid, shortuuid),
    OPERATOR 4 pg_catalog.>= (shortuuid, shortuuid),
    OPERATOR 5 pg_catalog.> (shortuuid, shortuuid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS shortuuid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION shortuuid_smaller(shortuuid, shortuuid) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_smaller(shortuuid, shortuuid) IS 'internal: step of min';
CREATE AGGREGATE min(shortuuid) (
    SFUNC = shortuuid_smaller, COMBINEFUNC = shortuuid_smaller, STYPE = shortuuid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(shortuuid) IS 'the least shortuuid';
CREATE FUNCTION shortuuid_larger(shortuuid, shortuuid) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_larger(shortuuid, shortuuid) IS 'internal: step of max';
CREATE AGGREGATE max(shortuuid) (
    SFUNC = shortuuid_larger, COMBINEFUNC = shortuuid_larger, STYPE = shortuuid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(shortuuid) IS 'the greatest shortuuid';

CREATE FUNCTION shortuuid_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_skipsupport(internal) IS 'internal: skip scan support';
CREATE CAST (shortuuid AS uuid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS uuid) IS 'the same bits';
CREATE CAST (uuid AS shortuuid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (uuid AS shortuuid) IS 'the same bits';

CREATE FUNCTION shortuuid_uuid_eq(shortuuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION shortuuid_uuid_eq(shortuuid, uuid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = shortuuid, RIGHTARG = uuid, FUNCTION = shortuuid_uuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (shortuuid, uuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION shortuuid_uuid_ne(shortuuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_uuid_ne(shortuuid, uuid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = shortuuid, RIGHTARG = uuid, FUNCTION = shortuuid_uuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (shortuuid, uuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION shortuuid_uuid_lt(shortuuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_uuid_lt(shortuuid, uuid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = shortuuid, RIGHTARG = uuid, FUNCTION = shortuuid_uuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (shortuuid, uuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION shortuuid_uuid_le(shortuuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_uuid_le(shortuuid, uuid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = shortuuid, RIGHTARG = uuid, FUNCTION = shortuuid_uuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (shortuuid, uuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION shortuuid_uuid_gt(shortuuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_uuid_gt(shortuuid, uuid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = shortuuid, RIGHTARG = uuid, FUNCTION = shortuuid_uuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (shortuuid, uuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION shortuuid_uuid_ge(shortuuid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION shortuuid_uuid_ge(shortuuid, uuid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = shortuuid, RIGHTARG = uuid, FUNCTION = shortuuid_uuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (shortuuid, uuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION shortuuid_uuid_cmp(shortuuid, uuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_uuid_cmp(shortuuid, uuid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY shortuuid_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (shortuuid, uuid),
    OPERATOR 2 pg_catalog.<= (shortuuid, uuid),
    OPERATOR 3 pg_catalog.= (shortuuid, uuid),
    OPERATOR 4 pg_catalog.>= (shortuuid, uuid),
    OPERATOR 5 pg_catalog.> (shortuuid, uuid),
    FUNCTION 1 (shortuuid, uuid) shortuuid_uuid_cmp(shortuuid, uuid);
CREATE FUNCTION idgen_uuid_shortuuid_eq(uuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION idgen_uuid_shortuuid_eq(uuid, shortuuid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = uuid, RIGHTARG = shortuuid, FUNCTION = idgen_uuid_shortuuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (uuid, shortuuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_shortuuid_ne(uuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_shortuuid_ne(uuid, shortuuid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = uuid, RIGHTARG = shortuuid, FUNCTION = idgen_uuid_shortuuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (uuid, shortuuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_shortuuid_lt(uuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_shortuuid_lt(uuid, shortuuid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = uuid, RIGHTARG = shortuuid, FUNCTION = idgen_uuid_shortuuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (uuid, shortuuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_uuid_shortuuid_le(uuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_shortuuid_le(uuid, shortuuid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = uuid, RIGHTARG = shortuuid, FUNCTION = idgen_uuid_shortuuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (uuid, shortuuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_shortuuid_gt(uuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_shortuuid_gt(uuid, shortuuid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = uuid, RIGHTARG = shortuuid, FUNCTION = idgen_uuid_shortuuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (uuid, shortuuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_uuid_shortuuid_ge(uuid, shortuuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_shortuuid_ge(uuid, shortuuid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = uuid, RIGHTARG = shortuuid, FUNCTION = idgen_uuid_shortuuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (uuid, shortuuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_shortuuid_cmp(uuid, shortuuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_shortuuid_cmp(uuid, shortuuid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY shortuuid_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (uuid, shortuuid),
    OPERATOR 2 pg_catalog.<= (uuid, shortuuid),
    OPERATOR 3 pg_catalog.= (uuid, shortuuid),
    OPERATOR 4 pg_catalog.>= (uuid, shortuuid),
    OPERATOR 5 pg_catalog.> (uuid, shortuuid),
    FUNCTION 1 (uuid, shortuuid) idgen_uuid_shortuuid_cmp(uuid, shortuuid);

ALTER OPERATOR FAMILY shortuuid_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (uuid, uuid),
    OPERATOR 2 pg_catalog.#<=# (uuid, uuid),
    OPERATOR 3 pg_catalog.#=# (uuid, uuid),
    OPERATOR 4 pg_catalog.#>=# (uuid, uuid),
    OPERATOR 5 pg_catalog.#># (uuid, uuid),
    FUNCTION 1 (uuid, uuid) idgen_uuid_cmp(uuid, uuid);

ALTER OPERATOR FAMILY shortuuid_ops USING hash ADD
    OPERATOR 1 pg_catalog.= (shortuuid, uuid),
    OPERATOR 1 pg_catalog.= (uuid, shortuuid),
    OPERATOR 1 pg_catalog.#=# (uuid, uuid),
    FUNCTION 1 (uuid, uuid) pg_catalog.uuid_hash(uuid),
    FUNCTION 2 (uuid, uuid) pg_catalog.uuid_hash_extended(uuid, bigint);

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
COMMENT ON TYPE shortuuid IS 'a UUID written as 22 characters of base 57, as Python shortuuid does';

CREATE FUNCTION shortuuid_generate() RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_uuid_v4' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION shortuuid_from_legacy(input text) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_from_legacy' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_from_legacy(text) IS 'reads the text of Python shortuuid before 1.0';

CREATE FUNCTION shortuuid_to_legacy(id shortuuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_to_legacy' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_to_legacy(shortuuid)
    IS 'writes the text of Python shortuuid before 1.0';

CREATE FUNCTION shortuuid_from_uuid(id uuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_from_uuid(uuid) IS 'writes a uuid as the text of a shortuuid';

CREATE FUNCTION shortuuid_to_uuid(input text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortuuid_to_uuid(text) IS 'reads the text of a shortuuid as a uuid';
-- base58

CREATE TYPE base58;
CREATE FUNCTION base58_in(cstring) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_in(cstring) IS 'internal: text input';
CREATE FUNCTION base58_out(base58) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_base58_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_out(base58) IS 'internal: text output';
CREATE FUNCTION base58_recv(internal) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_recv(internal) IS 'internal: binary input';
CREATE FUNCTION base58_send(base58) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_base58_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_send(base58) IS 'internal: binary output';
CREATE TYPE base58 (
    INPUT = base58_in, OUTPUT = base58_out, RECEIVE = base58_recv, SEND = base58_send,
    LIKE = pg_catalog.uuid
);

CREATE FUNCTION base58_from_text(text) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION base58_to_text(base58) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base58_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_to_text(base58) IS 'internal: cast to text';
CREATE CAST (text AS base58) WITH FUNCTION base58_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS base58) IS 'reads the text';
CREATE CAST (varchar AS base58) WITH FUNCTION base58_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS base58) IS 'reads the text';
CREATE CAST (base58 AS text) WITH FUNCTION base58_to_text(base58) AS ASSIGNMENT;
COMMENT ON CAST (base58 AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_base58(anyelement) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_base58(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS base58) IS 'internal: an error';
CREATE CAST (jsonb AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS base58) IS 'internal: an error';

CREATE FUNCTION base58_try(input text) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_try(text) IS 'reads text as base58, or returns NULL if it is none';

CREATE FUNCTION base58_eq(base58, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_eq(base58, base58)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = base58, RIGHTARG = base58, FUNCTION = base58_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (base58, base58)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION base58_ne(base58, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_ne(base58, base58)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = base58, RIGHTARG = base58, FUNCTION = base58_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (base58, base58)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION base58_lt(base58, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_lt(base58, base58)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = base58, RIGHTARG = base58, FUNCTION = base58_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (base58, base58)
    IS 'less, as unsigned bytes';
CREATE FUNCTION base58_le(base58, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_le(base58, base58)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = base58, RIGHTARG = base58, FUNCTION = base58_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (base58, base58)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION base58_gt(base58, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_gt(base58, base58)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = base58, RIGHTARG = base58, FUNCTION = base58_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (base58, base58)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION base58_ge(base58, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_ge(base58, base58)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = base58, RIGHTARG = base58, FUNCTION = base58_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (base58, base58)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION base58_cmp(base58, base58) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_base58_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION base58_cmp(base58, base58) IS 'internal: btree comparison';

CREATE FUNCTION base58_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_base58_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS base58_ops DEFAULT FOR TYPE base58 USING btree AS
    OPERATOR 1 pg_catalog.< (base58, base58),
    OPERATOR 2 pg_catalog.<= (base58, base58),
    OPERATOR 3 pg_catalog.= (base58, base58),
    OPERATOR 4 pg_catalog.>= (base58, base58),
    OPERATOR 5 pg_catalog.> (base58, base58),
    FUNCTION 1 base58_cmp(base58, base58),
    FUNCTION 2 base58_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS base58_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION base58_hash(base58) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_base58_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_hash(base58) IS 'internal: hash';
CREATE FUNCTION base58_hash_extended(base58, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_base58_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_hash_extended(base58, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS base58_ops DEFAULT FOR TYPE base58 USING hash AS
    OPERATOR 1 pg_catalog.= (base58, base58),
    FUNCTION 1 base58_hash(base58),
    FUNCTION 2 base58_hash_extended(base58, bigint);
COMMENT ON OPERATOR CLASS base58_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS base58_minmax_ops DEFAULT FOR TYPE base58 USING brin AS
    OPERATOR 1 pg_catalog.< (base58, base58),
    OPERATOR 2 pg_catalog.<= (base58, base58),
    OPERATOR 3 pg_catalog.= (base58, base58),
    OPERATOR 4 pg_catalog.>= (base58, base58),
    OPERATOR 5 pg_catalog.> (base58, base58),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS base58_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION base58_smaller(base58, base58) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_smaller(base58, base58) IS 'internal: step of min';
CREATE AGGREGATE min(base58) (
    SFUNC = base58_smaller, COMBINEFUNC = base58_smaller, STYPE = base58,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(base58) IS 'the least base58';
CREATE FUNCTION base58_larger(base58, base58) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_larger(base58, base58) IS 'internal: step of max';
CREATE AGGREGATE max(base58) (
    SFUNC = base58_larger, COMBINEFUNC = base58_larger, STYPE = base58,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(base58) IS 'the greatest base58';

CREATE FUNCTION base58_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_base58_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_skipsupport(internal) IS 'internal: skip scan support';
CREATE CAST (base58 AS uuid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (base58 AS uuid) IS 'the same bits';
CREATE CAST (uuid AS base58) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (uuid AS base58) IS 'the same bits';

CREATE FUNCTION base58_uuid_eq(base58, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION base58_uuid_eq(base58, uuid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = base58, RIGHTARG = uuid, FUNCTION = base58_uuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (base58, uuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION base58_uuid_ne(base58, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_uuid_ne(base58, uuid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = base58, RIGHTARG = uuid, FUNCTION = base58_uuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (base58, uuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION base58_uuid_lt(base58, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_uuid_lt(base58, uuid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = base58, RIGHTARG = uuid, FUNCTION = base58_uuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (base58, uuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION base58_uuid_le(base58, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_uuid_le(base58, uuid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = base58, RIGHTARG = uuid, FUNCTION = base58_uuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (base58, uuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION base58_uuid_gt(base58, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_uuid_gt(base58, uuid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = base58, RIGHTARG = uuid, FUNCTION = base58_uuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (base58, uuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION base58_uuid_ge(base58, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION base58_uuid_ge(base58, uuid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = base58, RIGHTARG = uuid, FUNCTION = base58_uuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (base58, uuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION base58_uuid_cmp(base58, uuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_base58_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION base58_uuid_cmp(base58, uuid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY base58_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (base58, uuid),
    OPERATOR 2 pg_catalog.<= (base58, uuid),
    OPERATOR 3 pg_catalog.= (base58, uuid),
    OPERATOR 4 pg_catalog.>= (base58, uuid),
    OPERATOR 5 pg_catalog.> (base58, uuid),
    FUNCTION 1 (base58, uuid) base58_uuid_cmp(base58, uuid);
CREATE FUNCTION idgen_uuid_base58_eq(uuid, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION idgen_uuid_base58_eq(uuid, base58)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = uuid, RIGHTARG = base58, FUNCTION = idgen_uuid_base58_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (uuid, base58)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_base58_ne(uuid, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_base58_ne(uuid, base58)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = uuid, RIGHTARG = base58, FUNCTION = idgen_uuid_base58_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (uuid, base58)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_base58_lt(uuid, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_base58_lt(uuid, base58)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = uuid, RIGHTARG = base58, FUNCTION = idgen_uuid_base58_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (uuid, base58)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_uuid_base58_le(uuid, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_base58_le(uuid, base58)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = uuid, RIGHTARG = base58, FUNCTION = idgen_uuid_base58_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (uuid, base58)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_base58_gt(uuid, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_base58_gt(uuid, base58)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = uuid, RIGHTARG = base58, FUNCTION = idgen_uuid_base58_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (uuid, base58)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_uuid_base58_ge(uuid, base58) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_base58_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_base58_ge(uuid, base58)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = uuid, RIGHTARG = base58, FUNCTION = idgen_uuid_base58_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (uuid, base58)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_base58_cmp(uuid, base58) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_base58_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_base58_cmp(uuid, base58) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY base58_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (uuid, base58),
    OPERATOR 2 pg_catalog.<= (uuid, base58),
    OPERATOR 3 pg_catalog.= (uuid, base58),
    OPERATOR 4 pg_catalog.>= (uuid, base58),
    OPERATOR 5 pg_catalog.> (uuid, base58),
    FUNCTION 1 (uuid, base58) idgen_uuid_base58_cmp(uuid, base58);

ALTER OPERATOR FAMILY base58_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (uuid, uuid),
    OPERATOR 2 pg_catalog.#<=# (uuid, uuid),
    OPERATOR 3 pg_catalog.#=# (uuid, uuid),
    OPERATOR 4 pg_catalog.#>=# (uuid, uuid),
    OPERATOR 5 pg_catalog.#># (uuid, uuid),
    FUNCTION 1 (uuid, uuid) idgen_uuid_cmp(uuid, uuid);

ALTER OPERATOR FAMILY base58_ops USING hash ADD
    OPERATOR 1 pg_catalog.= (base58, uuid),
    OPERATOR 1 pg_catalog.= (uuid, base58),
    OPERATOR 1 pg_catalog.#=# (uuid, uuid),
    FUNCTION 1 (uuid, uuid) pg_catalog.uuid_hash(uuid),
    FUNCTION 2 (uuid, uuid) pg_catalog.uuid_hash_extended(uuid, bigint);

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
COMMENT ON TYPE base58 IS 'a UUID written as 22 characters of base 58, in the Flickr alphabet';
CREATE CAST (base58 AS shortuuid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (base58 AS shortuuid) IS 'the same bits';
CREATE CAST (shortuuid AS base58) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (shortuuid AS base58) IS 'the same bits';
CREATE CAST (tsid AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (tsid AS base58) IS 'internal: an error';

CREATE FUNCTION base58_generate() RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_uuid_v4' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION base58_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION base58_from_uuid(id uuid, alphabet text DEFAULT 'flickr', pad boolean DEFAULT true)
    RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base58_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_from_uuid(uuid, text, boolean) IS 'writes a UUID as a number in base 58';

CREATE FUNCTION base58_to_uuid(input text, alphabet text DEFAULT 'flickr') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_base58_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base58_to_uuid(text, text) IS 'reads a number in base 58 as a UUID';

CREATE FUNCTION base58_encode(data bytea, alphabet text) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base58_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION base58_encode(bytea, text) IS 'writes up to 64 KiB in base 58';

CREATE FUNCTION base58_decode(input text, alphabet text) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_base58_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION base58_decode(text, text) IS 'reads up to 64 KiB from base 58';
-- Base 62

CREATE FUNCTION base62_from_uuid(id uuid, alphabet text DEFAULT '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_base62_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base62_from_uuid(uuid, text) IS 'writes a UUID as 22 digits of base 62';

CREATE FUNCTION base62_to_uuid(input text, alphabet text DEFAULT '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_base62_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION base62_to_uuid(text, text) IS 'reads 22 digits of base 62 as a UUID';
-- idgen_layout

CREATE TYPE idgen_layout;
CREATE FUNCTION idgen_layout_in(cstring) RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_in(cstring) IS 'internal: text input';
CREATE FUNCTION idgen_layout_out(idgen_layout) RETURNS cstring
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_out(idgen_layout) IS 'internal: text output';
CREATE FUNCTION idgen_layout_recv(internal) RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_recv(internal) IS 'internal: binary input';
CREATE FUNCTION idgen_layout_send(idgen_layout) RETURNS bytea
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_send(idgen_layout) IS 'internal: binary output';
CREATE TYPE idgen_layout (
    INPUT = idgen_layout_in, OUTPUT = idgen_layout_out,
    RECEIVE = idgen_layout_recv, SEND = idgen_layout_send,
    INTERNALLENGTH = 48, ALIGNMENT = double
);
COMMENT ON TYPE idgen_layout IS 'how a bigint id is made of time, node, counter and random fields';

CREATE FUNCTION idgen_layout_eq(idgen_layout, idgen_layout) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_eq(idgen_layout, idgen_layout) IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = idgen_layout, RIGHTARG = idgen_layout, FUNCTION = idgen_layout_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=), NEGATOR = OPERATOR(pg_catalog.<>)
);
COMMENT ON OPERATOR pg_catalog.= (idgen_layout, idgen_layout) IS 'equal';
CREATE FUNCTION idgen_layout_ne(idgen_layout, idgen_layout) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_ne(idgen_layout, idgen_layout) IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = idgen_layout, RIGHTARG = idgen_layout, FUNCTION = idgen_layout_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>), NEGATOR = OPERATOR(pg_catalog.=)
);
COMMENT ON OPERATOR pg_catalog.<> (idgen_layout, idgen_layout) IS 'not equal';

CREATE FUNCTION idgen_layout_spec(layout idgen_layout) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_spec(idgen_layout) IS 'a layout written out, even if it is a preset';
-- Snowflake ids: plain bigints in any layout.

CREATE SEQUENCE idgen_snowflake_seq AS bigint;
COMMENT ON SEQUENCE idgen_snowflake_seq IS 'the lease of snowflake_generate(), in Unix milliseconds';
SELECT pg_catalog.pg_extension_config_dump('@extschema@.idgen_snowflake_seq'::regclass, ''::text);
GRANT SELECT ON SEQUENCE idgen_snowflake_seq TO PUBLIC;
GRANT ALL ON SEQUENCE idgen_snowflake_seq TO pg_database_owner;

CREATE FUNCTION snowflake_generate() RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_generate_default' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_generate() IS 'a new id in the twitter layout';

CREATE FUNCTION snowflake_generate(generator regclass, layout idgen_layout DEFAULT 'twitter')
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_generate(regclass, idgen_layout)
    IS 'a new id from the generator that a sequence holds';

CREATE FUNCTION snowflake_generate(generator regclass, layout idgen_layout, node bigint)
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_generate(regclass, idgen_layout, bigint)
    IS 'a new id that carries the given node in place of idgen.node';

CREATE FUNCTION snowflake_reserve(n bigint) RETURNS SETOF int8range
    AS 'MODULE_PATHNAME', 'idgen_snowflake_reserve' LANGUAGE c VOLATILE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION snowflake_reserve(bigint) IS 'n ids of snowflake_generate(), as ranges';

CREATE FUNCTION snowflake_reserve(n bigint, generator regclass, layout idgen_layout DEFAULT 'twitter')
    RETURNS SETOF int8range
    AS 'MODULE_PATHNAME', 'idgen_snowflake_reserve' LANGUAGE c VOLATILE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION snowflake_reserve(bigint, regclass, idgen_layout)
    IS 'n new ids from a generator, as ranges';

CREATE FUNCTION snowflake_reserve(n bigint, generator regclass, layout idgen_layout, node bigint)
    RETURNS SETOF int8range
    AS 'MODULE_PATHNAME', 'idgen_snowflake_reserve' LANGUAGE c VOLATILE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION snowflake_reserve(bigint, regclass, idgen_layout, bigint)
    IS 'n new ids that carry the given node, as ranges';

CREATE FUNCTION snowflake_timestamp(id bigint, layout idgen_layout DEFAULT 'twitter')
    RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_snowflake_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_timestamp(bigint, idgen_layout) IS 'the time in the id';
CREATE FUNCTION snowflake_node(id bigint, layout idgen_layout DEFAULT 'twitter')
    RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_snowflake_node' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_node(bigint, idgen_layout) IS 'the node in the id, or NULL if the layout has none';
CREATE FUNCTION snowflake_counter(id bigint, layout idgen_layout DEFAULT 'twitter')
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_counter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_counter(bigint, idgen_layout) IS 'the counter in the id';
CREATE FUNCTION snowflake_datacenter(id bigint, layout idgen_layout DEFAULT 'twitter')
    RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_snowflake_datacenter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_datacenter(bigint, idgen_layout) IS 'the upper half of a 10-bit node';
CREATE FUNCTION snowflake_worker(id bigint, layout idgen_layout DEFAULT 'twitter')
    RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_snowflake_worker' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_worker(bigint, idgen_layout) IS 'the lower half of a 10-bit node';
CREATE FUNCTION snowflake_min(at timestamptz, layout idgen_layout DEFAULT 'twitter')
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_min(timestamptz, idgen_layout) IS 'the least id in the tick of a time';
CREATE FUNCTION snowflake_max(at timestamptz, layout idgen_layout DEFAULT 'twitter')
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_max(timestamptz, idgen_layout) IS 'the greatest id in the tick of a time';

CREATE FUNCTION snowflake_make(
    at timestamptz, node bigint, counter bigint, layout idgen_layout DEFAULT 'twitter'
) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_make' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_make(timestamptz, bigint, bigint, idgen_layout)
    IS 'the id with these fields';

CREATE FUNCTION snowflake_settled() RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION snowflake_settled() IS 'the bound below which no more ids can appear';
CREATE FUNCTION snowflake_settled(generator regclass, layout idgen_layout DEFAULT 'twitter') RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION snowflake_settled(regclass, idgen_layout) IS 'the bound below which no more ids can appear';
CREATE FUNCTION snowflake_settled(generator regclass, layout idgen_layout, node bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION snowflake_settled(regclass, idgen_layout, bigint) IS 'the bound below which no more ids can appear';
-- Ordinary sequences on several sites.

CREATE FUNCTION idgen_sequence_tsid(sequence regclass) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_sequence_tsid(regclass)
    IS 'a key of 36 bits of nextval, 8 of node and 20 random';

CREATE FUNCTION idgen_interleave(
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
-- Hiding what an id reveals.

CREATE FUNCTION idgen_mask(id bigint, key bytea, label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_mask(bigint, bytea, text)
    IS 'a keyed permutation of 64 bits, different for each label';

CREATE FUNCTION idgen_unmask(id bigint, key bytea, label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unmask(bigint, bytea, text) IS 'the inverse of idgen_mask';

CREATE FUNCTION idgen_uuid_v7_mask(id uuid, key bytea) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_mask(uuid, bytea)
    IS 'hides the time of a version 7 UUID, as UUIDv47 does';

CREATE FUNCTION idgen_uuid_v7_unmask(id uuid, key bytea) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_unmask(uuid, bytea) IS 'the inverse of idgen_uuid_v7_mask';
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
-- UUIDs by RFC 9562

CREATE SEQUENCE idgen_wide_seq AS bigint;
COMMENT ON SEQUENCE idgen_wide_seq IS 'the lease of every time-ordered id of more than 64 bits, in Unix milliseconds';
SELECT pg_catalog.pg_extension_config_dump('@extschema@.idgen_wide_seq'::regclass, ''::text);
GRANT SELECT ON SEQUENCE idgen_wide_seq TO PUBLIC;
GRANT ALL ON SEQUENCE idgen_wide_seq TO pg_database_owner;

CREATE FUNCTION idgen_uuid_v1() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v1() IS 'a version 1 UUID, with a random node';

CREATE FUNCTION idgen_uuid_v2(domain integer, id bigint) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v2(integer, bigint)
    IS 'a version 2 (DCE) UUID; the domain is 0 for a person, 1 for a group, 2 for an organization';

CREATE FUNCTION idgen_uuid_v3(namespace uuid, name text) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v3(uuid, text) IS 'the version 3 (MD5) UUID of a name';

CREATE FUNCTION idgen_uuid_v4() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v4() IS 'a random UUID';

CREATE FUNCTION idgen_uuid_v5(namespace uuid, name text) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v5(uuid, text) IS 'the version 5 (SHA-1) UUID of a name';

CREATE FUNCTION idgen_uuid_v6() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v6() IS 'a version 6 UUID, greater than all before it';

CREATE FUNCTION idgen_uuid_v7() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7() IS 'a version 7 UUID, greater than all before it';

CREATE FUNCTION idgen_uuid_v7_at(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_at(timestamptz)
    IS 'a new version 7 UUID that carries the given time';

CREATE FUNCTION idgen_uuid_v7_min(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_min(timestamptz)
    IS 'the least version 7 UUID in the millisecond of a time';

CREATE FUNCTION idgen_uuid_v7_max(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_max(timestamptz)
    IS 'the greatest version 7 UUID in the millisecond of a time';

CREATE FUNCTION idgen_uuid_timestamp(id uuid) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_timestamp(uuid)
    IS 'the time in a UUID of version 1, 6 or 7, or else NULL';

CREATE FUNCTION idgen_uuid_version(id uuid) RETURNS integer
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_version(uuid)
    IS 'the version of a UUID, or NULL if it is not of the RFC''s variant';

CREATE FUNCTION idgen_uuid_to_bigint(id uuid) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_to_bigint(uuid) IS 'the two halves of a UUID, XORed';

CREATE FUNCTION idgen_uuid_ns_dns() RETURNS uuid LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '6ba7b810-9dad-11d1-80b4-00c04fd430c8'::uuid;
COMMENT ON FUNCTION idgen_uuid_ns_dns() IS 'the namespace of domain names';
CREATE FUNCTION idgen_uuid_ns_url() RETURNS uuid LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '6ba7b811-9dad-11d1-80b4-00c04fd430c8'::uuid;
COMMENT ON FUNCTION idgen_uuid_ns_url() IS 'the namespace of URLs';
CREATE FUNCTION idgen_uuid_ns_oid() RETURNS uuid LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '6ba7b812-9dad-11d1-80b4-00c04fd430c8'::uuid;
COMMENT ON FUNCTION idgen_uuid_ns_oid() IS 'the namespace of ISO object identifiers';
CREATE FUNCTION idgen_uuid_ns_x500() RETURNS uuid LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '6ba7b814-9dad-11d1-80b4-00c04fd430c8'::uuid;
COMMENT ON FUNCTION idgen_uuid_ns_x500() IS 'the namespace of X.500 distinguished names';

CREATE FUNCTION idgen_uuid_v7_settled() RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_uuid_v7_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION idgen_uuid_v7_settled() IS 'the bound below which no more ids can appear';
-- COMBs and GUIDs

CREATE FUNCTION comb_generate(style text DEFAULT 'postgres') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_comb_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION comb_generate(text)
    IS 'a random UUID with the time first (postgres) or last (sqlserver)';

CREATE FUNCTION comb_generate_at(at timestamptz, style text DEFAULT 'postgres') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_comb_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION comb_generate_at(timestamptz, text) IS 'a new COMB that carries the given time';

CREATE FUNCTION comb_timestamp(id uuid, style text DEFAULT 'postgres') RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_comb_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION comb_timestamp(uuid, text) IS 'the time in a COMB';

CREATE FUNCTION guid_to_bytes(id uuid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_guid_to_bytes' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION guid_to_bytes(uuid) IS 'a UUID''s bytes in Microsoft''s order';

CREATE FUNCTION guid_from_bytes(data bytea) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_guid_from_bytes' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION guid_from_bytes(bytea) IS 'the UUID of 16 bytes in Microsoft''s order';
-- ulid

CREATE TYPE ulid;
CREATE FUNCTION ulid_in(cstring) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_in(cstring) IS 'internal: text input';
CREATE FUNCTION ulid_out(ulid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_ulid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_out(ulid) IS 'internal: text output';
CREATE FUNCTION ulid_recv(internal) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION ulid_send(ulid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_ulid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_send(ulid) IS 'internal: binary output';
CREATE TYPE ulid (
    INPUT = ulid_in, OUTPUT = ulid_out, RECEIVE = ulid_recv, SEND = ulid_send,
    LIKE = pg_catalog.uuid
);

CREATE FUNCTION ulid_from_text(text) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION ulid_to_text(ulid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_ulid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_to_text(ulid) IS 'internal: cast to text';
CREATE CAST (text AS ulid) WITH FUNCTION ulid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS ulid) IS 'reads the text';
CREATE CAST (varchar AS ulid) WITH FUNCTION ulid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS ulid) IS 'reads the text';
CREATE CAST (ulid AS text) WITH FUNCTION ulid_to_text(ulid) AS ASSIGNMENT;
COMMENT ON CAST (ulid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_ulid(anyelement) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_ulid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS ulid) IS 'internal: an error';
CREATE CAST (jsonb AS ulid) WITH FUNCTION idgen_refuse_ulid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS ulid) IS 'internal: an error';

CREATE FUNCTION ulid_try(input text) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_try(text) IS 'reads text as ulid, or returns NULL if it is none';

CREATE FUNCTION ulid_eq(ulid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_eq(ulid, ulid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = ulid, RIGHTARG = ulid, FUNCTION = ulid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (ulid, ulid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION ulid_ne(ulid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_ne(ulid, ulid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = ulid, RIGHTARG = ulid, FUNCTION = ulid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (ulid, ulid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION ulid_lt(ulid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_lt(ulid, ulid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = ulid, RIGHTARG = ulid, FUNCTION = ulid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (ulid, ulid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION ulid_le(ulid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_le(ulid, ulid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = ulid, RIGHTARG = ulid, FUNCTION = ulid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (ulid, ulid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION ulid_gt(ulid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_gt(ulid, ulid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = ulid, RIGHTARG = ulid, FUNCTION = ulid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (ulid, ulid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION ulid_ge(ulid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_ge(ulid, ulid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = ulid, RIGHTARG = ulid, FUNCTION = ulid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (ulid, ulid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION ulid_cmp(ulid, ulid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ulid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION ulid_cmp(ulid, ulid) IS 'internal: btree comparison';

CREATE FUNCTION ulid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_ulid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS ulid_ops DEFAULT FOR TYPE ulid USING btree AS
    OPERATOR 1 pg_catalog.< (ulid, ulid),
    OPERATOR 2 pg_catalog.<= (ulid, ulid),
    OPERATOR 3 pg_catalog.= (ulid, ulid),
    OPERATOR 4 pg_catalog.>= (ulid, ulid),
    OPERATOR 5 pg_catalog.> (ulid, ulid),
    FUNCTION 1 ulid_cmp(ulid, ulid),
    FUNCTION 2 ulid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS ulid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION ulid_hash(ulid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ulid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_hash(ulid) IS 'internal: hash';
CREATE FUNCTION ulid_hash_extended(ulid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_ulid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_hash_extended(ulid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS ulid_ops DEFAULT FOR TYPE ulid USING hash AS
    OPERATOR 1 pg_catalog.= (ulid, ulid),
    FUNCTION 1 ulid_hash(ulid),
    FUNCTION 2 ulid_hash_extended(ulid, bigint);
COMMENT ON OPERATOR CLASS ulid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS ulid_minmax_ops DEFAULT FOR TYPE ulid USING brin AS
    OPERATOR 1 pg_catalog.< (ulid, ulid),
    OPERATOR 2 pg_catalog.<= (ulid, ulid),
    OPERATOR 3 pg_catalog.= (ulid, ulid),
    OPERATOR 4 pg_catalog.>= (ulid, ulid),
    OPERATOR 5 pg_catalog.> (ulid, ulid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS ulid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION ulid_smaller(ulid, ulid) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_smaller(ulid, ulid) IS 'internal: step of min';
CREATE AGGREGATE min(ulid) (
    SFUNC = ulid_smaller, COMBINEFUNC = ulid_smaller, STYPE = ulid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(ulid) IS 'the least ulid';
CREATE FUNCTION ulid_larger(ulid, ulid) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_larger(ulid, ulid) IS 'internal: step of max';
CREATE AGGREGATE max(ulid) (
    SFUNC = ulid_larger, COMBINEFUNC = ulid_larger, STYPE = ulid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(ulid) IS 'the greatest ulid';

CREATE FUNCTION ulid_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_ulid_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_skipsupport(internal) IS 'internal: skip scan support';
CREATE CAST (ulid AS uuid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (ulid AS uuid) IS 'the same bits';
CREATE CAST (uuid AS ulid) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (uuid AS ulid) IS 'the same bits';

CREATE FUNCTION ulid_uuid_eq(ulid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION ulid_uuid_eq(ulid, uuid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = ulid, RIGHTARG = uuid, FUNCTION = ulid_uuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (ulid, uuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION ulid_uuid_ne(ulid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_uuid_ne(ulid, uuid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = ulid, RIGHTARG = uuid, FUNCTION = ulid_uuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (ulid, uuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION ulid_uuid_lt(ulid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_uuid_lt(ulid, uuid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = ulid, RIGHTARG = uuid, FUNCTION = ulid_uuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (ulid, uuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION ulid_uuid_le(ulid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_uuid_le(ulid, uuid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = ulid, RIGHTARG = uuid, FUNCTION = ulid_uuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (ulid, uuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION ulid_uuid_gt(ulid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_uuid_gt(ulid, uuid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = ulid, RIGHTARG = uuid, FUNCTION = ulid_uuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (ulid, uuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION ulid_uuid_ge(ulid, uuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ulid_uuid_ge(ulid, uuid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = ulid, RIGHTARG = uuid, FUNCTION = ulid_uuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (ulid, uuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION ulid_uuid_cmp(ulid, uuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ulid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION ulid_uuid_cmp(ulid, uuid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY ulid_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (ulid, uuid),
    OPERATOR 2 pg_catalog.<= (ulid, uuid),
    OPERATOR 3 pg_catalog.= (ulid, uuid),
    OPERATOR 4 pg_catalog.>= (ulid, uuid),
    OPERATOR 5 pg_catalog.> (ulid, uuid),
    FUNCTION 1 (ulid, uuid) ulid_uuid_cmp(ulid, uuid);
CREATE FUNCTION idgen_uuid_ulid_eq(uuid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_eq_support;
COMMENT ON FUNCTION idgen_uuid_ulid_eq(uuid, ulid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = uuid, RIGHTARG = ulid, FUNCTION = idgen_uuid_ulid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES
);
COMMENT ON OPERATOR pg_catalog.= (uuid, ulid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ulid_ne(uuid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ulid_ne(uuid, ulid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = uuid, RIGHTARG = ulid, FUNCTION = idgen_uuid_ulid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (uuid, ulid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ulid_lt(uuid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ulid_lt(uuid, ulid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = uuid, RIGHTARG = ulid, FUNCTION = idgen_uuid_ulid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (uuid, ulid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ulid_le(uuid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ulid_le(uuid, ulid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = uuid, RIGHTARG = ulid, FUNCTION = idgen_uuid_ulid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (uuid, ulid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ulid_gt(uuid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ulid_gt(uuid, ulid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = uuid, RIGHTARG = ulid, FUNCTION = idgen_uuid_ulid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (uuid, ulid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ulid_ge(uuid, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_uuid_ulid_ge(uuid, ulid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = uuid, RIGHTARG = ulid, FUNCTION = idgen_uuid_ulid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (uuid, ulid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_uuid_ulid_cmp(uuid, ulid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ulid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_ulid_cmp(uuid, ulid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY ulid_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (uuid, ulid),
    OPERATOR 2 pg_catalog.<= (uuid, ulid),
    OPERATOR 3 pg_catalog.= (uuid, ulid),
    OPERATOR 4 pg_catalog.>= (uuid, ulid),
    OPERATOR 5 pg_catalog.> (uuid, ulid),
    FUNCTION 1 (uuid, ulid) idgen_uuid_ulid_cmp(uuid, ulid);

ALTER OPERATOR FAMILY ulid_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (uuid, uuid),
    OPERATOR 2 pg_catalog.#<=# (uuid, uuid),
    OPERATOR 3 pg_catalog.#=# (uuid, uuid),
    OPERATOR 4 pg_catalog.#>=# (uuid, uuid),
    OPERATOR 5 pg_catalog.#># (uuid, uuid),
    FUNCTION 1 (uuid, uuid) idgen_uuid_cmp(uuid, uuid);

ALTER OPERATOR FAMILY ulid_ops USING hash ADD
    OPERATOR 1 pg_catalog.= (ulid, uuid),
    OPERATOR 1 pg_catalog.= (uuid, ulid),
    OPERATOR 1 pg_catalog.#=# (uuid, uuid),
    FUNCTION 1 (uuid, uuid) pg_catalog.uuid_hash(uuid),
    FUNCTION 2 (uuid, uuid) pg_catalog.uuid_hash_extended(uuid, bigint);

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
COMMENT ON TYPE ulid IS 'ULID: 128 bits that begin with a time, written as 26 characters';
CREATE FUNCTION ulid_timestamp(id ulid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_ulid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_timestamp(ulid) IS 'the time in the id';

CREATE FUNCTION ulid_min(at timestamptz) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION ulid_max(at timestamptz) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_max(timestamptz) IS 'the greatest id in the tick of a time';

CREATE FUNCTION ulid_timestamptz_lt(ulid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_timestamptz_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ulid_timestamptz_lt(ulid, timestamptz) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = ulid, RIGHTARG = timestamptz, FUNCTION = ulid_timestamptz_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (ulid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION ulid_timestamptz_le(ulid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_timestamptz_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ulid_timestamptz_le(ulid, timestamptz) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = ulid, RIGHTARG = timestamptz, FUNCTION = ulid_timestamptz_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (ulid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION ulid_timestamptz_gt(ulid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_timestamptz_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ulid_timestamptz_gt(ulid, timestamptz) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = ulid, RIGHTARG = timestamptz, FUNCTION = ulid_timestamptz_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (ulid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION ulid_timestamptz_ge(ulid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ulid_timestamptz_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ulid_timestamptz_ge(ulid, timestamptz) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = ulid, RIGHTARG = timestamptz, FUNCTION = ulid_timestamptz_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (ulid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ulid_lt(timestamptz, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ulid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ulid_lt(timestamptz, ulid) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = timestamptz, RIGHTARG = ulid, FUNCTION = idgen_timestamptz_ulid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (timestamptz, ulid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ulid_le(timestamptz, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ulid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ulid_le(timestamptz, ulid) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = timestamptz, RIGHTARG = ulid, FUNCTION = idgen_timestamptz_ulid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (timestamptz, ulid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ulid_gt(timestamptz, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ulid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ulid_gt(timestamptz, ulid) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = timestamptz, RIGHTARG = ulid, FUNCTION = idgen_timestamptz_ulid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (timestamptz, ulid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ulid_ge(timestamptz, ulid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ulid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ulid_ge(timestamptz, ulid) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = timestamptz, RIGHTARG = ulid, FUNCTION = idgen_timestamptz_ulid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (timestamptz, ulid) IS 'compares the time in the id';
CREATE FUNCTION ulid_time_low(timestamptz, integer) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_time_low' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_time_low(timestamptz, integer) IS 'internal: the least id that passes a comparison with a time';
CREATE FUNCTION ulid_time_high(timestamptz, integer) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_time_high' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_time_high(timestamptz, integer) IS 'internal: the greatest id that passes a comparison with a time';
ALTER FUNCTION ulid_time_low(timestamptz, integer) LEAKPROOF;
ALTER FUNCTION ulid_time_high(timestamptz, integer) LEAKPROOF;
ALTER OPERATOR pg_catalog.< (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (ulid, ulid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION ulid_generate() RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION ulid_generate() IS 'a new ulid, greater than all before it';

CREATE FUNCTION ulid_generate_at(at timestamptz) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ulid_generate_at(timestamptz) IS 'a new ulid that carries the given time';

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
-- objectid

CREATE TYPE objectid;
CREATE FUNCTION objectid_in(cstring) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_in(cstring) IS 'internal: text input';
CREATE FUNCTION objectid_out(objectid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_objectid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_out(objectid) IS 'internal: text output';
CREATE FUNCTION objectid_recv(internal) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION objectid_send(objectid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_objectid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_send(objectid) IS 'internal: binary output';
CREATE TYPE objectid (
    INPUT = objectid_in, OUTPUT = objectid_out, RECEIVE = objectid_recv, SEND = objectid_send,
    INTERNALLENGTH = 12, ALIGNMENT = char
);

CREATE FUNCTION objectid_from_text(text) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION objectid_to_text(objectid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_objectid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_to_text(objectid) IS 'internal: cast to text';
CREATE CAST (text AS objectid) WITH FUNCTION objectid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS objectid) IS 'reads the text';
CREATE CAST (varchar AS objectid) WITH FUNCTION objectid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS objectid) IS 'reads the text';
CREATE CAST (objectid AS text) WITH FUNCTION objectid_to_text(objectid) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_objectid(anyelement) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_objectid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS objectid) IS 'internal: an error';
CREATE CAST (jsonb AS objectid) WITH FUNCTION idgen_refuse_objectid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS objectid) IS 'internal: an error';

CREATE FUNCTION objectid_try(input text) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_try(text) IS 'reads text as objectid, or returns NULL if it is none';

CREATE FUNCTION objectid_eq(objectid, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION objectid_eq(objectid, objectid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = objectid, RIGHTARG = objectid, FUNCTION = objectid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (objectid, objectid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION objectid_ne(objectid, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION objectid_ne(objectid, objectid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = objectid, RIGHTARG = objectid, FUNCTION = objectid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (objectid, objectid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION objectid_lt(objectid, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION objectid_lt(objectid, objectid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = objectid, RIGHTARG = objectid, FUNCTION = objectid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (objectid, objectid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION objectid_le(objectid, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION objectid_le(objectid, objectid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = objectid, RIGHTARG = objectid, FUNCTION = objectid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (objectid, objectid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION objectid_gt(objectid, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION objectid_gt(objectid, objectid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = objectid, RIGHTARG = objectid, FUNCTION = objectid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (objectid, objectid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION objectid_ge(objectid, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION objectid_ge(objectid, objectid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = objectid, RIGHTARG = objectid, FUNCTION = objectid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (objectid, objectid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION objectid_cmp(objectid, objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION objectid_cmp(objectid, objectid) IS 'internal: btree comparison';

CREATE FUNCTION objectid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_objectid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS objectid_ops DEFAULT FOR TYPE objectid USING btree AS
    OPERATOR 1 pg_catalog.< (objectid, objectid),
    OPERATOR 2 pg_catalog.<= (objectid, objectid),
    OPERATOR 3 pg_catalog.= (objectid, objectid),
    OPERATOR 4 pg_catalog.>= (objectid, objectid),
    OPERATOR 5 pg_catalog.> (objectid, objectid),
    FUNCTION 1 objectid_cmp(objectid, objectid),
    FUNCTION 2 objectid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS objectid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION objectid_hash(objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_hash(objectid) IS 'internal: hash';
CREATE FUNCTION objectid_hash_extended(objectid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_objectid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_hash_extended(objectid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS objectid_ops DEFAULT FOR TYPE objectid USING hash AS
    OPERATOR 1 pg_catalog.= (objectid, objectid),
    FUNCTION 1 objectid_hash(objectid),
    FUNCTION 2 objectid_hash_extended(objectid, bigint);
COMMENT ON OPERATOR CLASS objectid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS objectid_minmax_ops DEFAULT FOR TYPE objectid USING brin AS
    OPERATOR 1 pg_catalog.< (objectid, objectid),
    OPERATOR 2 pg_catalog.<= (objectid, objectid),
    OPERATOR 3 pg_catalog.= (objectid, objectid),
    OPERATOR 4 pg_catalog.>= (objectid, objectid),
    OPERATOR 5 pg_catalog.> (objectid, objectid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS objectid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION objectid_smaller(objectid, objectid) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_smaller(objectid, objectid) IS 'internal: step of min';
CREATE AGGREGATE min(objectid) (
    SFUNC = objectid_smaller, COMBINEFUNC = objectid_smaller, STYPE = objectid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(objectid) IS 'the least objectid';
CREATE FUNCTION objectid_larger(objectid, objectid) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_larger(objectid, objectid) IS 'internal: step of max';
CREATE AGGREGATE max(objectid) (
    SFUNC = objectid_larger, COMBINEFUNC = objectid_larger, STYPE = objectid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(objectid) IS 'the greatest objectid';

CREATE FUNCTION objectid_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_objectid_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_skipsupport(internal) IS 'internal: skip scan support';
COMMENT ON TYPE objectid IS 'MongoDB ObjectId: 96 bits that begin with a time, as 24 hex digits';
CREATE FUNCTION objectid_from_bytea(bytea) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION objectid_to_bytea(objectid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_objectid_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_to_bytea(objectid) IS 'internal: cast to bytea';
CREATE CAST (bytea AS objectid) WITH FUNCTION objectid_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS objectid) IS 'reads the binary form';
CREATE CAST (objectid AS bytea) WITH FUNCTION objectid_to_bytea(objectid) AS ASSIGNMENT;
COMMENT ON CAST (objectid AS bytea) IS 'writes the binary form';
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
CREATE FUNCTION objectid_timestamp(id objectid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_objectid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_timestamp(objectid) IS 'the time in the id';

CREATE FUNCTION objectid_min(at timestamptz) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION objectid_max(at timestamptz) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_max(timestamptz) IS 'the greatest id in the tick of a time';

CREATE FUNCTION objectid_timestamptz_lt(objectid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_timestamptz_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION objectid_timestamptz_lt(objectid, timestamptz) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = objectid, RIGHTARG = timestamptz, FUNCTION = objectid_timestamptz_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (objectid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION objectid_timestamptz_le(objectid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_timestamptz_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION objectid_timestamptz_le(objectid, timestamptz) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = objectid, RIGHTARG = timestamptz, FUNCTION = objectid_timestamptz_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (objectid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION objectid_timestamptz_gt(objectid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_timestamptz_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION objectid_timestamptz_gt(objectid, timestamptz) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = objectid, RIGHTARG = timestamptz, FUNCTION = objectid_timestamptz_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (objectid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION objectid_timestamptz_ge(objectid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_objectid_timestamptz_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION objectid_timestamptz_ge(objectid, timestamptz) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = objectid, RIGHTARG = timestamptz, FUNCTION = objectid_timestamptz_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (objectid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_objectid_lt(timestamptz, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_objectid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_objectid_lt(timestamptz, objectid) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = timestamptz, RIGHTARG = objectid, FUNCTION = idgen_timestamptz_objectid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (timestamptz, objectid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_objectid_le(timestamptz, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_objectid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_objectid_le(timestamptz, objectid) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = timestamptz, RIGHTARG = objectid, FUNCTION = idgen_timestamptz_objectid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (timestamptz, objectid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_objectid_gt(timestamptz, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_objectid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_objectid_gt(timestamptz, objectid) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = timestamptz, RIGHTARG = objectid, FUNCTION = idgen_timestamptz_objectid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (timestamptz, objectid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_objectid_ge(timestamptz, objectid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_objectid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_objectid_ge(timestamptz, objectid) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = timestamptz, RIGHTARG = objectid, FUNCTION = idgen_timestamptz_objectid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (timestamptz, objectid) IS 'compares the time in the id';
CREATE FUNCTION objectid_time_low(timestamptz, integer) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_time_low' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_time_low(timestamptz, integer) IS 'internal: the least id that passes a comparison with a time';
CREATE FUNCTION objectid_time_high(timestamptz, integer) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_time_high' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_time_high(timestamptz, integer) IS 'internal: the greatest id that passes a comparison with a time';
ALTER FUNCTION objectid_time_low(timestamptz, integer) LEAKPROOF;
ALTER FUNCTION objectid_time_high(timestamptz, integer) LEAKPROOF;
ALTER OPERATOR pg_catalog.< (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (objectid, objectid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION objectid_generate() RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION objectid_generate() IS 'a new objectid, of no earlier second than any before it';

CREATE FUNCTION objectid_generate_at(at timestamptz) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_generate_at(timestamptz) IS 'a new objectid that carries the given time';

CREATE FUNCTION objectid_machine(id objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_machine' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_machine(objectid) IS 'bytes 4 to 6: the machine in an old id';

CREATE FUNCTION objectid_process(id objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_process' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_process(objectid) IS 'bytes 7 and 8: the process in an old id';

CREATE FUNCTION objectid_counter(id objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_counter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_counter(objectid) IS 'the 24-bit counter in the id';

CREATE FUNCTION rsxid_generate() RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_rsxid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION rsxid_generate() IS 'a new objectid, as the text of Go''s rs/xid';

CREATE FUNCTION objectid_from_rsxid(input text) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_from_rsxid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_from_rsxid(text) IS 'reads the text of rs/xid';

CREATE FUNCTION objectid_to_rsxid(id objectid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_objectid_to_rsxid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_to_rsxid(objectid) IS 'writes the text of rs/xid';
-- pushid

CREATE TYPE pushid;
CREATE FUNCTION pushid_in(cstring) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_in(cstring) IS 'internal: text input';
CREATE FUNCTION pushid_out(pushid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_pushid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_out(pushid) IS 'internal: text output';
CREATE FUNCTION pushid_recv(internal) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION pushid_send(pushid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_pushid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_send(pushid) IS 'internal: binary output';
CREATE TYPE pushid (
    INPUT = pushid_in, OUTPUT = pushid_out, RECEIVE = pushid_recv, SEND = pushid_send,
    INTERNALLENGTH = 15, ALIGNMENT = char
);

CREATE FUNCTION pushid_from_text(text) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION pushid_to_text(pushid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_pushid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_to_text(pushid) IS 'internal: cast to text';
CREATE CAST (text AS pushid) WITH FUNCTION pushid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS pushid) IS 'reads the text';
CREATE CAST (varchar AS pushid) WITH FUNCTION pushid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS pushid) IS 'reads the text';
CREATE CAST (pushid AS text) WITH FUNCTION pushid_to_text(pushid) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_pushid(anyelement) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_pushid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS pushid) IS 'internal: an error';
CREATE CAST (jsonb AS pushid) WITH FUNCTION idgen_refuse_pushid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS pushid) IS 'internal: an error';

CREATE FUNCTION pushid_try(input text) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_try(text) IS 'reads text as pushid, or returns NULL if it is none';

CREATE FUNCTION pushid_eq(pushid, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION pushid_eq(pushid, pushid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = pushid, RIGHTARG = pushid, FUNCTION = pushid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (pushid, pushid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION pushid_ne(pushid, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION pushid_ne(pushid, pushid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = pushid, RIGHTARG = pushid, FUNCTION = pushid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (pushid, pushid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION pushid_lt(pushid, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION pushid_lt(pushid, pushid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = pushid, RIGHTARG = pushid, FUNCTION = pushid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (pushid, pushid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION pushid_le(pushid, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION pushid_le(pushid, pushid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = pushid, RIGHTARG = pushid, FUNCTION = pushid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (pushid, pushid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION pushid_gt(pushid, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION pushid_gt(pushid, pushid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = pushid, RIGHTARG = pushid, FUNCTION = pushid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (pushid, pushid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION pushid_ge(pushid, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION pushid_ge(pushid, pushid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = pushid, RIGHTARG = pushid, FUNCTION = pushid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (pushid, pushid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION pushid_cmp(pushid, pushid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_pushid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION pushid_cmp(pushid, pushid) IS 'internal: btree comparison';

CREATE FUNCTION pushid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_pushid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS pushid_ops DEFAULT FOR TYPE pushid USING btree AS
    OPERATOR 1 pg_catalog.< (pushid, pushid),
    OPERATOR 2 pg_catalog.<= (pushid, pushid),
    OPERATOR 3 pg_catalog.= (pushid, pushid),
    OPERATOR 4 pg_catalog.>= (pushid, pushid),
    OPERATOR 5 pg_catalog.> (pushid, pushid),
    FUNCTION 1 pushid_cmp(pushid, pushid),
    FUNCTION 2 pushid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS pushid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION pushid_hash(pushid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_pushid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_hash(pushid) IS 'internal: hash';
CREATE FUNCTION pushid_hash_extended(pushid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_pushid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_hash_extended(pushid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS pushid_ops DEFAULT FOR TYPE pushid USING hash AS
    OPERATOR 1 pg_catalog.= (pushid, pushid),
    FUNCTION 1 pushid_hash(pushid),
    FUNCTION 2 pushid_hash_extended(pushid, bigint);
COMMENT ON OPERATOR CLASS pushid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS pushid_minmax_ops DEFAULT FOR TYPE pushid USING brin AS
    OPERATOR 1 pg_catalog.< (pushid, pushid),
    OPERATOR 2 pg_catalog.<= (pushid, pushid),
    OPERATOR 3 pg_catalog.= (pushid, pushid),
    OPERATOR 4 pg_catalog.>= (pushid, pushid),
    OPERATOR 5 pg_catalog.> (pushid, pushid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS pushid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION pushid_smaller(pushid, pushid) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_smaller(pushid, pushid) IS 'internal: step of min';
CREATE AGGREGATE min(pushid) (
    SFUNC = pushid_smaller, COMBINEFUNC = pushid_smaller, STYPE = pushid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(pushid) IS 'the least pushid';
CREATE FUNCTION pushid_larger(pushid, pushid) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_larger(pushid, pushid) IS 'internal: step of max';
CREATE AGGREGATE max(pushid) (
    SFUNC = pushid_larger, COMBINEFUNC = pushid_larger, STYPE = pushid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(pushid) IS 'the greatest pushid';

CREATE FUNCTION pushid_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_pushid_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_skipsupport(internal) IS 'internal: skip scan support';
COMMENT ON TYPE pushid IS 'Firebase push id: 120 bits that begin with a time, as 20 characters';
CREATE FUNCTION pushid_from_bytea(bytea) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION pushid_to_bytea(pushid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_pushid_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_to_bytea(pushid) IS 'internal: cast to bytea';
CREATE CAST (bytea AS pushid) WITH FUNCTION pushid_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS pushid) IS 'reads the binary form';
CREATE CAST (pushid AS bytea) WITH FUNCTION pushid_to_bytea(pushid) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS bytea) IS 'writes the binary form';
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
CREATE FUNCTION pushid_timestamp(id pushid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_pushid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_timestamp(pushid) IS 'the time in the id';

CREATE FUNCTION pushid_min(at timestamptz) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION pushid_max(at timestamptz) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_max(timestamptz) IS 'the greatest id in the tick of a time';

CREATE FUNCTION pushid_timestamptz_lt(pushid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_timestamptz_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION pushid_timestamptz_lt(pushid, timestamptz) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = pushid, RIGHTARG = timestamptz, FUNCTION = pushid_timestamptz_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (pushid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION pushid_timestamptz_le(pushid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_timestamptz_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION pushid_timestamptz_le(pushid, timestamptz) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = pushid, RIGHTARG = timestamptz, FUNCTION = pushid_timestamptz_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (pushid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION pushid_timestamptz_gt(pushid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_timestamptz_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION pushid_timestamptz_gt(pushid, timestamptz) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = pushid, RIGHTARG = timestamptz, FUNCTION = pushid_timestamptz_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (pushid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION pushid_timestamptz_ge(pushid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_pushid_timestamptz_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION pushid_timestamptz_ge(pushid, timestamptz) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = pushid, RIGHTARG = timestamptz, FUNCTION = pushid_timestamptz_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (pushid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_pushid_lt(timestamptz, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_pushid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_pushid_lt(timestamptz, pushid) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = timestamptz, RIGHTARG = pushid, FUNCTION = idgen_timestamptz_pushid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (timestamptz, pushid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_pushid_le(timestamptz, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_pushid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_pushid_le(timestamptz, pushid) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = timestamptz, RIGHTARG = pushid, FUNCTION = idgen_timestamptz_pushid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (timestamptz, pushid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_pushid_gt(timestamptz, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_pushid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_pushid_gt(timestamptz, pushid) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = timestamptz, RIGHTARG = pushid, FUNCTION = idgen_timestamptz_pushid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (timestamptz, pushid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_pushid_ge(timestamptz, pushid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_pushid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_pushid_ge(timestamptz, pushid) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = timestamptz, RIGHTARG = pushid, FUNCTION = idgen_timestamptz_pushid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (timestamptz, pushid) IS 'compares the time in the id';
CREATE FUNCTION pushid_time_low(timestamptz, integer) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_time_low' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_time_low(timestamptz, integer) IS 'internal: the least id that passes a comparison with a time';
CREATE FUNCTION pushid_time_high(timestamptz, integer) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_time_high' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_time_high(timestamptz, integer) IS 'internal: the greatest id that passes a comparison with a time';
ALTER FUNCTION pushid_time_low(timestamptz, integer) LEAKPROOF;
ALTER FUNCTION pushid_time_high(timestamptz, integer) LEAKPROOF;
ALTER OPERATOR pg_catalog.< (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (pushid, pushid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION pushid_generate() RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION pushid_generate() IS 'a new pushid, greater than all before it';

CREATE FUNCTION pushid_generate_at(at timestamptz) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION pushid_generate_at(timestamptz) IS 'a new pushid that carries the given time';

CREATE CAST (pushid AS base58) WITH FUNCTION idgen_refuse_base58(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (pushid AS base58) IS 'internal: an error';
CREATE FUNCTION pushid_settled() RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION pushid_settled() IS 'the bound below which no more ids can appear';
-- ksuid

CREATE TYPE ksuid;
CREATE FUNCTION ksuid_in(cstring) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_in(cstring) IS 'internal: text input';
CREATE FUNCTION ksuid_out(ksuid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_ksuid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_out(ksuid) IS 'internal: text output';
CREATE FUNCTION ksuid_recv(internal) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION ksuid_send(ksuid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_ksuid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_send(ksuid) IS 'internal: binary output';
CREATE TYPE ksuid (
    INPUT = ksuid_in, OUTPUT = ksuid_out, RECEIVE = ksuid_recv, SEND = ksuid_send,
    INTERNALLENGTH = 20, ALIGNMENT = char
);

CREATE FUNCTION ksuid_from_text(text) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION ksuid_to_text(ksuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_ksuid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_to_text(ksuid) IS 'internal: cast to text';
CREATE CAST (text AS ksuid) WITH FUNCTION ksuid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS ksuid) IS 'reads the text';
CREATE CAST (varchar AS ksuid) WITH FUNCTION ksuid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS ksuid) IS 'reads the text';
CREATE CAST (ksuid AS text) WITH FUNCTION ksuid_to_text(ksuid) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_ksuid(anyelement) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_ksuid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS ksuid) IS 'internal: an error';
CREATE CAST (jsonb AS ksuid) WITH FUNCTION idgen_refuse_ksuid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS ksuid) IS 'internal: an error';

CREATE FUNCTION ksuid_try(input text) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_try(text) IS 'reads text as ksuid, or returns NULL if it is none';

CREATE FUNCTION ksuid_eq(ksuid, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ksuid_eq(ksuid, ksuid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = ksuid, RIGHTARG = ksuid, FUNCTION = ksuid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (ksuid, ksuid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION ksuid_ne(ksuid, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ksuid_ne(ksuid, ksuid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = ksuid, RIGHTARG = ksuid, FUNCTION = ksuid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (ksuid, ksuid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION ksuid_lt(ksuid, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ksuid_lt(ksuid, ksuid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = ksuid, RIGHTARG = ksuid, FUNCTION = ksuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (ksuid, ksuid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION ksuid_le(ksuid, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ksuid_le(ksuid, ksuid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = ksuid, RIGHTARG = ksuid, FUNCTION = ksuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (ksuid, ksuid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION ksuid_gt(ksuid, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ksuid_gt(ksuid, ksuid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = ksuid, RIGHTARG = ksuid, FUNCTION = ksuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (ksuid, ksuid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION ksuid_ge(ksuid, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION ksuid_ge(ksuid, ksuid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = ksuid, RIGHTARG = ksuid, FUNCTION = ksuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (ksuid, ksuid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION ksuid_cmp(ksuid, ksuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ksuid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_cmp(ksuid, ksuid) IS 'internal: btree comparison';

CREATE FUNCTION ksuid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_ksuid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS ksuid_ops DEFAULT FOR TYPE ksuid USING btree AS
    OPERATOR 1 pg_catalog.< (ksuid, ksuid),
    OPERATOR 2 pg_catalog.<= (ksuid, ksuid),
    OPERATOR 3 pg_catalog.= (ksuid, ksuid),
    OPERATOR 4 pg_catalog.>= (ksuid, ksuid),
    OPERATOR 5 pg_catalog.> (ksuid, ksuid),
    FUNCTION 1 ksuid_cmp(ksuid, ksuid),
    FUNCTION 2 ksuid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS ksuid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION ksuid_hash(ksuid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_ksuid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_hash(ksuid) IS 'internal: hash';
CREATE FUNCTION ksuid_hash_extended(ksuid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_ksuid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_hash_extended(ksuid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS ksuid_ops DEFAULT FOR TYPE ksuid USING hash AS
    OPERATOR 1 pg_catalog.= (ksuid, ksuid),
    FUNCTION 1 ksuid_hash(ksuid),
    FUNCTION 2 ksuid_hash_extended(ksuid, bigint);
COMMENT ON OPERATOR CLASS ksuid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS ksuid_minmax_ops DEFAULT FOR TYPE ksuid USING brin AS
    OPERATOR 1 pg_catalog.< (ksuid, ksuid),
    OPERATOR 2 pg_catalog.<= (ksuid, ksuid),
    OPERATOR 3 pg_catalog.= (ksuid, ksuid),
    OPERATOR 4 pg_catalog.>= (ksuid, ksuid),
    OPERATOR 5 pg_catalog.> (ksuid, ksuid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS ksuid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION ksuid_smaller(ksuid, ksuid) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_smaller(ksuid, ksuid) IS 'internal: step of min';
CREATE AGGREGATE min(ksuid) (
    SFUNC = ksuid_smaller, COMBINEFUNC = ksuid_smaller, STYPE = ksuid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(ksuid) IS 'the least ksuid';
CREATE FUNCTION ksuid_larger(ksuid, ksuid) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_larger(ksuid, ksuid) IS 'internal: step of max';
CREATE AGGREGATE max(ksuid) (
    SFUNC = ksuid_larger, COMBINEFUNC = ksuid_larger, STYPE = ksuid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(ksuid) IS 'the greatest ksuid';

CREATE FUNCTION ksuid_skipsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_ksuid_skipsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_skipsupport(internal) IS 'internal: skip scan support';
COMMENT ON TYPE ksuid IS 'KSUID: 160 bits that begin with a time, written as 27 characters';
CREATE FUNCTION ksuid_from_bytea(bytea) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION ksuid_to_bytea(ksuid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_ksuid_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_to_bytea(ksuid) IS 'internal: cast to bytea';
CREATE CAST (bytea AS ksuid) WITH FUNCTION ksuid_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS ksuid) IS 'reads the binary form';
CREATE CAST (ksuid AS bytea) WITH FUNCTION ksuid_to_bytea(ksuid) AS ASSIGNMENT;
COMMENT ON CAST (ksuid AS bytea) IS 'writes the binary form';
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
CREATE FUNCTION ksuid_timestamp(id ksuid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_ksuid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_timestamp(ksuid) IS 'the time in the id';

CREATE FUNCTION ksuid_min(at timestamptz) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION ksuid_max(at timestamptz) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_max(timestamptz) IS 'the greatest id in the tick of a time';

CREATE FUNCTION ksuid_timestamptz_lt(ksuid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_timestamptz_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ksuid_timestamptz_lt(ksuid, timestamptz) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = ksuid, RIGHTARG = timestamptz, FUNCTION = ksuid_timestamptz_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (ksuid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION ksuid_timestamptz_le(ksuid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_timestamptz_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ksuid_timestamptz_le(ksuid, timestamptz) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = ksuid, RIGHTARG = timestamptz, FUNCTION = ksuid_timestamptz_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (ksuid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION ksuid_timestamptz_gt(ksuid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_timestamptz_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ksuid_timestamptz_gt(ksuid, timestamptz) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = ksuid, RIGHTARG = timestamptz, FUNCTION = ksuid_timestamptz_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (ksuid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION ksuid_timestamptz_ge(ksuid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_ksuid_timestamptz_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION ksuid_timestamptz_ge(ksuid, timestamptz) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = ksuid, RIGHTARG = timestamptz, FUNCTION = ksuid_timestamptz_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (ksuid, timestamptz) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ksuid_lt(timestamptz, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ksuid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ksuid_lt(timestamptz, ksuid) IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = timestamptz, RIGHTARG = ksuid, FUNCTION = idgen_timestamptz_ksuid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>), NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (timestamptz, ksuid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ksuid_le(timestamptz, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ksuid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ksuid_le(timestamptz, ksuid) IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = timestamptz, RIGHTARG = ksuid, FUNCTION = idgen_timestamptz_ksuid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=), NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (timestamptz, ksuid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ksuid_gt(timestamptz, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ksuid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ksuid_gt(timestamptz, ksuid) IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = timestamptz, RIGHTARG = ksuid, FUNCTION = idgen_timestamptz_ksuid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<), NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (timestamptz, ksuid) IS 'compares the time in the id';
CREATE FUNCTION idgen_timestamptz_ksuid_ge(timestamptz, ksuid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_ksuid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
COMMENT ON FUNCTION idgen_timestamptz_ksuid_ge(timestamptz, ksuid) IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = timestamptz, RIGHTARG = ksuid, FUNCTION = idgen_timestamptz_ksuid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=), NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (timestamptz, ksuid) IS 'compares the time in the id';
CREATE FUNCTION ksuid_time_low(timestamptz, integer) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_time_low' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_time_low(timestamptz, integer) IS 'internal: the least id that passes a comparison with a time';
CREATE FUNCTION ksuid_time_high(timestamptz, integer) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_time_high' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_time_high(timestamptz, integer) IS 'internal: the greatest id that passes a comparison with a time';
ALTER FUNCTION ksuid_time_low(timestamptz, integer) LEAKPROOF;
ALTER FUNCTION ksuid_time_high(timestamptz, integer) LEAKPROOF;
ALTER OPERATOR pg_catalog.< (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.<= (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.> (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
ALTER OPERATOR pg_catalog.>= (ksuid, ksuid)
    SET (RESTRICT = idgen_range_sel, JOIN = idgen_range_joinsel);
CREATE FUNCTION ksuid_generate() RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_generate() IS 'a new ksuid, greater than all before it';

CREATE FUNCTION ksuid_generate_at(at timestamptz) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION ksuid_generate_at(timestamptz) IS 'a new ksuid that carries the given time';

CREATE FUNCTION ksuid_settled() RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION ksuid_settled() IS 'the bound below which no more ids can appear';
-- typeid

CREATE TYPE typeid;
CREATE FUNCTION typeid_in(cstring) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_in(cstring) IS 'internal: text input';
CREATE FUNCTION typeid_out(typeid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_typeid_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_out(typeid) IS 'internal: text output';
CREATE FUNCTION typeid_recv(internal) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_recv(internal) IS 'internal: binary input';
CREATE FUNCTION typeid_send(typeid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_typeid_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_send(typeid) IS 'internal: binary output';
CREATE TYPE typeid (
    INPUT = typeid_in, OUTPUT = typeid_out, RECEIVE = typeid_recv, SEND = typeid_send,
    INTERNALLENGTH = VARIABLE, STORAGE = main
);

CREATE FUNCTION typeid_from_text(text) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION typeid_to_text(typeid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_typeid_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_text(typeid) IS 'internal: cast to text';
CREATE CAST (text AS typeid) WITH FUNCTION typeid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS typeid) IS 'reads the text';
CREATE CAST (varchar AS typeid) WITH FUNCTION typeid_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS typeid) IS 'reads the text';
CREATE CAST (typeid AS text) WITH FUNCTION typeid_to_text(typeid) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_typeid(anyelement) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_typeid(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS typeid) IS 'internal: an error';
CREATE CAST (jsonb AS typeid) WITH FUNCTION idgen_refuse_typeid(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS typeid) IS 'internal: an error';

CREATE FUNCTION typeid_try(input text) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_try(text) IS 'reads text as typeid, or returns NULL if it is none';

CREATE FUNCTION typeid_eq(typeid, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION typeid_eq(typeid, typeid)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = typeid, RIGHTARG = typeid, FUNCTION = typeid_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (typeid, typeid)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION typeid_ne(typeid, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION typeid_ne(typeid, typeid)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = typeid, RIGHTARG = typeid, FUNCTION = typeid_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (typeid, typeid)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION typeid_lt(typeid, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION typeid_lt(typeid, typeid)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = typeid, RIGHTARG = typeid, FUNCTION = typeid_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (typeid, typeid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION typeid_le(typeid, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION typeid_le(typeid, typeid)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = typeid, RIGHTARG = typeid, FUNCTION = typeid_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (typeid, typeid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION typeid_gt(typeid, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION typeid_gt(typeid, typeid)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = typeid, RIGHTARG = typeid, FUNCTION = typeid_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (typeid, typeid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION typeid_ge(typeid, typeid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_typeid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION typeid_ge(typeid, typeid)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = typeid, RIGHTARG = typeid, FUNCTION = typeid_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (typeid, typeid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION typeid_cmp(typeid, typeid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_typeid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION typeid_cmp(typeid, typeid) IS 'internal: btree comparison';

CREATE FUNCTION typeid_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_typeid_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS typeid_ops DEFAULT FOR TYPE typeid USING btree AS
    OPERATOR 1 pg_catalog.< (typeid, typeid),
    OPERATOR 2 pg_catalog.<= (typeid, typeid),
    OPERATOR 3 pg_catalog.= (typeid, typeid),
    OPERATOR 4 pg_catalog.>= (typeid, typeid),
    OPERATOR 5 pg_catalog.> (typeid, typeid),
    FUNCTION 1 typeid_cmp(typeid, typeid),
    FUNCTION 2 typeid_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS typeid_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION typeid_hash(typeid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_typeid_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_hash(typeid) IS 'internal: hash';
CREATE FUNCTION typeid_hash_extended(typeid, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_typeid_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_hash_extended(typeid, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS typeid_ops DEFAULT FOR TYPE typeid USING hash AS
    OPERATOR 1 pg_catalog.= (typeid, typeid),
    FUNCTION 1 typeid_hash(typeid),
    FUNCTION 2 typeid_hash_extended(typeid, bigint);
COMMENT ON OPERATOR CLASS typeid_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS typeid_minmax_ops DEFAULT FOR TYPE typeid USING brin AS
    OPERATOR 1 pg_catalog.< (typeid, typeid),
    OPERATOR 2 pg_catalog.<= (typeid, typeid),
    OPERATOR 3 pg_catalog.= (typeid, typeid),
    OPERATOR 4 pg_catalog.>= (typeid, typeid),
    OPERATOR 5 pg_catalog.> (typeid, typeid),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS typeid_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION typeid_smaller(typeid, typeid) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_smaller(typeid, typeid) IS 'internal: step of min';
CREATE AGGREGATE min(typeid) (
    SFUNC = typeid_smaller, COMBINEFUNC = typeid_smaller, STYPE = typeid,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(typeid) IS 'the least typeid';
CREATE FUNCTION typeid_larger(typeid, typeid) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_larger(typeid, typeid) IS 'internal: step of max';
CREATE AGGREGATE max(typeid) (
    SFUNC = typeid_larger, COMBINEFUNC = typeid_larger, STYPE = typeid,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(typeid) IS 'the greatest typeid';
COMMENT ON TYPE typeid IS 'TypeID: a prefix and a UUID, written as prefix_ and 26 characters';
CREATE FUNCTION typeid_from_bytea(bytea) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION typeid_to_bytea(typeid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_typeid_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_bytea(typeid) IS 'internal: cast to bytea';
CREATE CAST (bytea AS typeid) WITH FUNCTION typeid_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS typeid) IS 'reads the binary form';
CREATE CAST (typeid AS bytea) WITH FUNCTION typeid_to_bytea(typeid) AS ASSIGNMENT;
COMMENT ON CAST (typeid AS bytea) IS 'writes the binary form';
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

CREATE FUNCTION typeid_generate(prefix text DEFAULT '') RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_generate(text) IS 'a new typeid, greater than all before it of its prefix';

CREATE FUNCTION typeid_generate_at(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_generate_at(text, timestamptz) IS 'a new typeid that carries the given time';

CREATE FUNCTION typeid_generate_at(at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_generate_at(timestamptz) IS 'a new typeid that carries the given time, with no prefix';
CREATE FUNCTION typeid_min(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_min(text, timestamptz) IS 'the least id in the millisecond of a time';

CREATE FUNCTION typeid_min(at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_min(timestamptz) IS 'the least id in the millisecond of a time, with no prefix';
CREATE FUNCTION typeid_max(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_max(text, timestamptz) IS 'the greatest id in the millisecond of a time';

CREATE FUNCTION typeid_max(at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_max(timestamptz) IS 'the greatest id in the millisecond of a time, with no prefix';

CREATE FUNCTION typeid_make(prefix text, id uuid) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_make' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_make(text, uuid) IS 'the typeid with this prefix and UUID';

CREATE FUNCTION typeid_prefix(id typeid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_typeid_prefix' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_prefix(typeid) IS 'the prefix of the id';

CREATE FUNCTION typeid_uuid(id typeid) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_typeid_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_uuid(typeid) IS 'the UUID in the id';

CREATE FUNCTION typeid_timestamp(id typeid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_typeid_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_timestamp(typeid) IS 'the time in the id, or NULL if its UUID has none';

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
-- shortid

CREATE SEQUENCE idgen_shortid_seq AS bigint;
COMMENT ON SEQUENCE idgen_shortid_seq IS 'the lease of shortid_generate(), in Unix milliseconds';
SELECT pg_catalog.pg_extension_config_dump('@extschema@.idgen_shortid_seq'::regclass, ''::text);
GRANT SELECT ON SEQUENCE idgen_shortid_seq TO PUBLIC;
GRANT ALL ON SEQUENCE idgen_shortid_seq TO pg_database_owner;

CREATE FUNCTION shortid_generate(
    seed integer DEFAULT 1,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_shortid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortid_generate(integer, text)
    IS 'a short text id that is unique across nodes and crashes';

CREATE FUNCTION shortid_worker(
    input text,
    seed integer DEFAULT 1,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_shortid_worker' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION shortid_worker(text, integer, text) IS 'the worker in a shortid, from 0 to 15';
-- NanoID and cuid2

CREATE FUNCTION nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_nanoid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION nanoid_generate(integer, text) IS 'random text';

CREATE FUNCTION cuid2_generate(length integer DEFAULT 24) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_cuid2_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION cuid2_generate(integer) IS 'a new cuid2: a random letter, then random base 36';
-- Sqids

CREATE FUNCTION sqids_encode(numbers bigint[], alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_sqids_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_encode(bigint[], text, integer, text[]) IS 'writes a list of numbers as short text';
CREATE FUNCTION sqids_decode(input text, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_sqids_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_decode(text, text, integer, text[]) IS 'the numbers that encode to exactly this text';
CREATE FUNCTION sqids_try(input text, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_sqids_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_try(text, text, integer, text[]) IS 'as sqids_decode, but NULL in place of an error';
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
-- scoped_id

CREATE TYPE scoped_id;
CREATE FUNCTION scoped_id_in(cstring) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_in' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_in(cstring) IS 'internal: text input';
CREATE FUNCTION scoped_id_out(scoped_id) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_out' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_out(scoped_id) IS 'internal: text output';
CREATE FUNCTION scoped_id_recv(internal) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_recv' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_recv(internal) IS 'internal: binary input';
CREATE FUNCTION scoped_id_send(scoped_id) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_send' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_send(scoped_id) IS 'internal: binary output';
CREATE TYPE scoped_id (
    INPUT = scoped_id_in, OUTPUT = scoped_id_out, RECEIVE = scoped_id_recv, SEND = scoped_id_send,
    INTERNALLENGTH = VARIABLE, STORAGE = main
);

CREATE FUNCTION scoped_id_from_text(text) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_from_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_from_text(text) IS 'internal: cast from text';
CREATE FUNCTION scoped_id_to_text(scoped_id) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_to_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_to_text(scoped_id) IS 'internal: cast to text';
CREATE CAST (text AS scoped_id) WITH FUNCTION scoped_id_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (text AS scoped_id) IS 'reads the text';
CREATE CAST (varchar AS scoped_id) WITH FUNCTION scoped_id_from_text(text) AS ASSIGNMENT;
COMMENT ON CAST (varchar AS scoped_id) IS 'reads the text';
CREATE CAST (scoped_id AS text) WITH FUNCTION scoped_id_to_text(scoped_id) AS ASSIGNMENT;
COMMENT ON CAST (scoped_id AS text) IS 'writes the text';

CREATE FUNCTION idgen_refuse_scoped_id(anyelement) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_refuse_cast' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_refuse_scoped_id(anyelement) IS 'internal: a cast that is an error';
CREATE CAST (json AS scoped_id) WITH FUNCTION idgen_refuse_scoped_id(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (json AS scoped_id) IS 'internal: an error';
CREATE CAST (jsonb AS scoped_id) WITH FUNCTION idgen_refuse_scoped_id(anyelement) AS ASSIGNMENT;
COMMENT ON CAST (jsonb AS scoped_id) IS 'internal: an error';

CREATE FUNCTION scoped_id_try(input text) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_try' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_try(text) IS 'reads text as scoped_id, or returns NULL if it is none';

CREATE FUNCTION scoped_id_eq(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_eq(scoped_id, scoped_id)
    IS 'internal: implements =';
CREATE OPERATOR pg_catalog.= (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_eq,
    COMMUTATOR = OPERATOR(pg_catalog.=),
    NEGATOR = OPERATOR(pg_catalog.<>),
    RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES
);
COMMENT ON OPERATOR pg_catalog.= (scoped_id, scoped_id)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION scoped_id_ne(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_ne(scoped_id, scoped_id)
    IS 'internal: implements <>';
CREATE OPERATOR pg_catalog.<> (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_ne,
    COMMUTATOR = OPERATOR(pg_catalog.<>),
    NEGATOR = OPERATOR(pg_catalog.=),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.<> (scoped_id, scoped_id)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION scoped_id_lt(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_lt(scoped_id, scoped_id)
    IS 'internal: implements <';
CREATE OPERATOR pg_catalog.< (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_lt,
    COMMUTATOR = OPERATOR(pg_catalog.>),
    NEGATOR = OPERATOR(pg_catalog.>=),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.< (scoped_id, scoped_id)
    IS 'less, as unsigned bytes';
CREATE FUNCTION scoped_id_le(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_le(scoped_id, scoped_id)
    IS 'internal: implements <=';
CREATE OPERATOR pg_catalog.<= (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_le,
    COMMUTATOR = OPERATOR(pg_catalog.>=),
    NEGATOR = OPERATOR(pg_catalog.>),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.<= (scoped_id, scoped_id)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION scoped_id_gt(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_gt(scoped_id, scoped_id)
    IS 'internal: implements >';
CREATE OPERATOR pg_catalog.> (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_gt,
    COMMUTATOR = OPERATOR(pg_catalog.<),
    NEGATOR = OPERATOR(pg_catalog.<=),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.> (scoped_id, scoped_id)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION scoped_id_ge(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_ge(scoped_id, scoped_id)
    IS 'internal: implements >=';
CREATE OPERATOR pg_catalog.>= (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_ge,
    COMMUTATOR = OPERATOR(pg_catalog.<=),
    NEGATOR = OPERATOR(pg_catalog.<),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.>= (scoped_id, scoped_id)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION scoped_id_cmp(scoped_id, scoped_id) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_cmp(scoped_id, scoped_id) IS 'internal: btree comparison';

CREATE FUNCTION scoped_id_sortsupport(internal) RETURNS void
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_sortsupport' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_sortsupport(internal) IS 'internal: sort support';
CREATE OPERATOR CLASS scoped_id_ops DEFAULT FOR TYPE scoped_id USING btree AS
    OPERATOR 1 pg_catalog.< (scoped_id, scoped_id),
    OPERATOR 2 pg_catalog.<= (scoped_id, scoped_id),
    OPERATOR 3 pg_catalog.= (scoped_id, scoped_id),
    OPERATOR 4 pg_catalog.>= (scoped_id, scoped_id),
    OPERATOR 5 pg_catalog.> (scoped_id, scoped_id),
    FUNCTION 1 scoped_id_cmp(scoped_id, scoped_id),
    FUNCTION 2 scoped_id_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS scoped_id_ops USING btree IS 'orders by the unsigned bytes';

CREATE FUNCTION scoped_id_hash(scoped_id) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_hash' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_hash(scoped_id) IS 'internal: hash';
CREATE FUNCTION scoped_id_hash_extended(scoped_id, bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_hash_extended' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_hash_extended(scoped_id, bigint) IS 'internal: seeded hash';
CREATE OPERATOR CLASS scoped_id_ops DEFAULT FOR TYPE scoped_id USING hash AS
    OPERATOR 1 pg_catalog.= (scoped_id, scoped_id),
    FUNCTION 1 scoped_id_hash(scoped_id),
    FUNCTION 2 scoped_id_hash_extended(scoped_id, bigint);
COMMENT ON OPERATOR CLASS scoped_id_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS scoped_id_minmax_ops DEFAULT FOR TYPE scoped_id USING brin AS
    OPERATOR 1 pg_catalog.< (scoped_id, scoped_id),
    OPERATOR 2 pg_catalog.<= (scoped_id, scoped_id),
    OPERATOR 3 pg_catalog.= (scoped_id, scoped_id),
    OPERATOR 4 pg_catalog.>= (scoped_id, scoped_id),
    OPERATOR 5 pg_catalog.> (scoped_id, scoped_id),
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS scoped_id_minmax_ops USING brin IS 'keeps each range''s least and greatest key';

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

CREATE FUNCTION scoped_id_smaller(scoped_id, scoped_id) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_smaller' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_smaller(scoped_id, scoped_id) IS 'internal: step of min';
CREATE AGGREGATE min(scoped_id) (
    SFUNC = scoped_id_smaller, COMBINEFUNC = scoped_id_smaller, STYPE = scoped_id,
    SORTOP = OPERATOR(pg_catalog.<), PARALLEL = SAFE
);
COMMENT ON AGGREGATE min(scoped_id) IS 'the least scoped_id';
CREATE FUNCTION scoped_id_larger(scoped_id, scoped_id) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_larger' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_larger(scoped_id, scoped_id) IS 'internal: step of max';
CREATE AGGREGATE max(scoped_id) (
    SFUNC = scoped_id_larger, COMBINEFUNC = scoped_id_larger, STYPE = scoped_id,
    SORTOP = OPERATOR(pg_catalog.>), PARALLEL = SAFE
);
COMMENT ON AGGREGATE max(scoped_id) IS 'the greatest scoped_id';
COMMENT ON TYPE scoped_id IS 'a path of kinds and slugs, such as /organization/acme/match/a';
CREATE FUNCTION scoped_id_from_bytea(bytea) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_from_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_from_bytea(bytea) IS 'internal: cast from bytea';
CREATE FUNCTION scoped_id_to_bytea(scoped_id) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_to_bytea' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_to_bytea(scoped_id) IS 'internal: cast to bytea';
CREATE CAST (bytea AS scoped_id) WITH FUNCTION scoped_id_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS scoped_id) IS 'reads the binary form';
CREATE CAST (scoped_id AS bytea) WITH FUNCTION scoped_id_to_bytea(scoped_id) AS ASSIGNMENT;
COMMENT ON CAST (scoped_id AS bytea) IS 'writes the binary form';

-- Its binary form is text, in the client's encoding.
ALTER FUNCTION scoped_id_send(scoped_id) STABLE;
ALTER FUNCTION scoped_id_recv(internal) STABLE;

-- A subtree ends at a byte string that is no id, so the btree family also compares ids with bytea,
-- by private operators.
CREATE FUNCTION scoped_id_subtree_end(scoped_id) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_subtree_end' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_subtree_end(scoped_id) IS 'internal: the upper bound of a subtree';
ALTER FUNCTION scoped_id_subtree_end(scoped_id) LEAKPROOF;
CREATE FUNCTION scoped_id_bytea_eq(scoped_id, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_bytea_eq(scoped_id, bytea)
    IS 'internal: implements #=#';
CREATE OPERATOR pg_catalog.#=# (
    LEFTARG = scoped_id, RIGHTARG = bytea, FUNCTION = scoped_id_bytea_eq,
    COMMUTATOR = OPERATOR(pg_catalog.#=#),
    NEGATOR = OPERATOR(pg_catalog.#<>#),
    RESTRICT = eqsel, JOIN = eqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#=# (scoped_id, bytea)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION scoped_id_bytea_ne(scoped_id, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_bytea_ne(scoped_id, bytea)
    IS 'internal: implements #<>#';
CREATE OPERATOR pg_catalog.#<># (
    LEFTARG = scoped_id, RIGHTARG = bytea, FUNCTION = scoped_id_bytea_ne,
    COMMUTATOR = OPERATOR(pg_catalog.#<>#),
    NEGATOR = OPERATOR(pg_catalog.#=#),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<># (scoped_id, bytea)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION scoped_id_bytea_lt(scoped_id, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_bytea_lt(scoped_id, bytea)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = scoped_id, RIGHTARG = bytea, FUNCTION = scoped_id_bytea_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (scoped_id, bytea)
    IS 'less, as unsigned bytes';
CREATE FUNCTION scoped_id_bytea_le(scoped_id, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_bytea_le(scoped_id, bytea)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = scoped_id, RIGHTARG = bytea, FUNCTION = scoped_id_bytea_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (scoped_id, bytea)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION scoped_id_bytea_gt(scoped_id, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_bytea_gt(scoped_id, bytea)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = scoped_id, RIGHTARG = bytea, FUNCTION = scoped_id_bytea_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (scoped_id, bytea)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION scoped_id_bytea_ge(scoped_id, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION scoped_id_bytea_ge(scoped_id, bytea)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = scoped_id, RIGHTARG = bytea, FUNCTION = scoped_id_bytea_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (scoped_id, bytea)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION scoped_id_bytea_cmp(scoped_id, bytea) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_bytea_cmp(scoped_id, bytea) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY scoped_id_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (scoped_id, bytea),
    OPERATOR 2 pg_catalog.#<=# (scoped_id, bytea),
    OPERATOR 3 pg_catalog.#=# (scoped_id, bytea),
    OPERATOR 4 pg_catalog.#>=# (scoped_id, bytea),
    OPERATOR 5 pg_catalog.#># (scoped_id, bytea),
    FUNCTION 1 (scoped_id, bytea) scoped_id_bytea_cmp(scoped_id, bytea);
CREATE FUNCTION idgen_bytea_scoped_id_eq(bytea, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_scoped_id_eq(bytea, scoped_id)
    IS 'internal: implements #=#';
CREATE OPERATOR pg_catalog.#=# (
    LEFTARG = bytea, RIGHTARG = scoped_id, FUNCTION = idgen_bytea_scoped_id_eq,
    COMMUTATOR = OPERATOR(pg_catalog.#=#),
    NEGATOR = OPERATOR(pg_catalog.#<>#),
    RESTRICT = eqsel, JOIN = eqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#=# (bytea, scoped_id)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_scoped_id_ne(bytea, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_scoped_id_ne(bytea, scoped_id)
    IS 'internal: implements #<>#';
CREATE OPERATOR pg_catalog.#<># (
    LEFTARG = bytea, RIGHTARG = scoped_id, FUNCTION = idgen_bytea_scoped_id_ne,
    COMMUTATOR = OPERATOR(pg_catalog.#<>#),
    NEGATOR = OPERATOR(pg_catalog.#=#),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<># (bytea, scoped_id)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_scoped_id_lt(bytea, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_scoped_id_lt(bytea, scoped_id)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = bytea, RIGHTARG = scoped_id, FUNCTION = idgen_bytea_scoped_id_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (bytea, scoped_id)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_bytea_scoped_id_le(bytea, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_scoped_id_le(bytea, scoped_id)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = bytea, RIGHTARG = scoped_id, FUNCTION = idgen_bytea_scoped_id_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (bytea, scoped_id)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_scoped_id_gt(bytea, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_scoped_id_gt(bytea, scoped_id)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = bytea, RIGHTARG = scoped_id, FUNCTION = idgen_bytea_scoped_id_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (bytea, scoped_id)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_bytea_scoped_id_ge(bytea, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_scoped_id_ge(bytea, scoped_id)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = bytea, RIGHTARG = scoped_id, FUNCTION = idgen_bytea_scoped_id_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (bytea, scoped_id)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_scoped_id_cmp(bytea, scoped_id) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bytea_scoped_id_cmp(bytea, scoped_id) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY scoped_id_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (bytea, scoped_id),
    OPERATOR 2 pg_catalog.#<=# (bytea, scoped_id),
    OPERATOR 3 pg_catalog.#=# (bytea, scoped_id),
    OPERATOR 4 pg_catalog.#>=# (bytea, scoped_id),
    OPERATOR 5 pg_catalog.#># (bytea, scoped_id),
    FUNCTION 1 (bytea, scoped_id) idgen_bytea_scoped_id_cmp(bytea, scoped_id);
CREATE FUNCTION idgen_bytea_eq(bytea, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_eq'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_eq(bytea, bytea)
    IS 'internal: implements #=#';
CREATE OPERATOR pg_catalog.#=# (
    LEFTARG = bytea, RIGHTARG = bytea, FUNCTION = idgen_bytea_eq,
    COMMUTATOR = OPERATOR(pg_catalog.#=#),
    NEGATOR = OPERATOR(pg_catalog.#<>#),
    RESTRICT = eqsel, JOIN = eqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#=# (bytea, bytea)
    IS 'equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_ne(bytea, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ne'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_ne(bytea, bytea)
    IS 'internal: implements #<>#';
CREATE OPERATOR pg_catalog.#<># (
    LEFTARG = bytea, RIGHTARG = bytea, FUNCTION = idgen_bytea_ne,
    COMMUTATOR = OPERATOR(pg_catalog.#<>#),
    NEGATOR = OPERATOR(pg_catalog.#=#),
    RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<># (bytea, bytea)
    IS 'not equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_lt(bytea, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_lt(bytea, bytea)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = bytea, RIGHTARG = bytea, FUNCTION = idgen_bytea_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (bytea, bytea)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_bytea_le(bytea, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_le(bytea, bytea)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = bytea, RIGHTARG = bytea, FUNCTION = idgen_bytea_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (bytea, bytea)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_gt(bytea, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_gt(bytea, bytea)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = bytea, RIGHTARG = bytea, FUNCTION = idgen_bytea_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (bytea, bytea)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_bytea_ge(bytea, bytea) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bytea_ge(bytea, bytea)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = bytea, RIGHTARG = bytea, FUNCTION = idgen_bytea_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (bytea, bytea)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_bytea_cmp(bytea, bytea) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bytea_cmp(bytea, bytea) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY scoped_id_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (bytea, bytea),
    OPERATOR 2 pg_catalog.#<=# (bytea, bytea),
    OPERATOR 3 pg_catalog.#=# (bytea, bytea),
    OPERATOR 4 pg_catalog.#>=# (bytea, bytea),
    OPERATOR 5 pg_catalog.#># (bytea, bytea),
    FUNCTION 1 (bytea, bytea) idgen_bytea_cmp(bytea, bytea);

CREATE FUNCTION scoped_id_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_sel' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of <@ and @>';
CREATE FUNCTION scoped_id_joinsel(internal, oid, internal, smallint, internal) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_joinsel' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_joinsel(internal, oid, internal, smallint, internal)
    IS 'internal: join selectivity of <@ and @>';
CREATE FUNCTION scoped_id_within_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_within_support' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_within_support(internal) IS 'internal: planner support for <@';
CREATE FUNCTION scoped_id_within(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_within'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT scoped_id_within_support;
COMMENT ON FUNCTION scoped_id_within(scoped_id, scoped_id) IS 'internal: implements <@';
CREATE OPERATOR pg_catalog.<@ (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_within,
    COMMUTATOR = OPERATOR(pg_catalog.@>),
    RESTRICT = scoped_id_sel, JOIN = scoped_id_joinsel
);
COMMENT ON OPERATOR pg_catalog.<@ (scoped_id, scoped_id) IS 'is at or under';
CREATE FUNCTION scoped_id_contains_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_contains_support' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_contains_support(internal) IS 'internal: planner support for @>';
CREATE FUNCTION scoped_id_contains(scoped_id, scoped_id) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_contains'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT scoped_id_contains_support;
COMMENT ON FUNCTION scoped_id_contains(scoped_id, scoped_id) IS 'internal: implements @>';
CREATE OPERATOR pg_catalog.@> (
    LEFTARG = scoped_id, RIGHTARG = scoped_id, FUNCTION = scoped_id_contains,
    COMMUTATOR = OPERATOR(pg_catalog.<@),
    RESTRICT = scoped_id_sel, JOIN = scoped_id_joinsel
);
COMMENT ON OPERATOR pg_catalog.@> (scoped_id, scoped_id) IS 'is at or above';

CREATE FUNCTION scoped_id_scope(id scoped_id) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_scope' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_scope(scoped_id) IS 'the parent of the id, or NULL for the root';

CREATE FUNCTION scoped_id_scope(id scoped_id, depth integer) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_scope_at' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_scope(scoped_id, integer)
    IS 'the first pairs of the id, or NULL if it has fewer';

CREATE FUNCTION scoped_id_kind(id scoped_id) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_kind' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_kind(scoped_id) IS 'the last kind in the id, or NULL for the root';

CREATE FUNCTION scoped_id_slug(id scoped_id) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_slug' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_slug(scoped_id) IS 'the last slug in the id, or NULL for the root';

CREATE FUNCTION scoped_id_depth(id scoped_id) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_depth' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_depth(scoped_id) IS 'the number of pairs in the id';

CREATE FUNCTION scoped_id_get(id scoped_id, kind text) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_get' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_get(scoped_id, text) IS 'the first slug of a kind in the id, or NULL';

CREATE FUNCTION scoped_id_child(id scoped_id, kind text, slug text) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_child' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_child(scoped_id, text, text) IS 'the id with one more pair';
-- Slugs

CREATE FUNCTION idgen_slugify(title text) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_slugify(text) IS 'the words of a title in lower case, joined by hyphens';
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
-- Moving generators.

CREATE FUNCTION idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE FUNCTION idgen_reset(generator regclass) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';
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
-- Looking at generators.

CREATE FUNCTION idgen_generators() RETURNS regclass[]
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generators() IS 'internal: the sequences known to be generators';

CREATE FUNCTION idgen_generator_status(
    generator regclass, expression pg_node_tree, OUT node integer, OUT node_derived boolean,
    OUT lease timestamptz, OUT ahead interval, OUT runs_out timestamptz
) AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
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

CREATE VIEW @extschema@.idgen_status AS
SELECT generator, node, node_derived, lease, ahead, runs_out, holder_pid, holder_xid, held_since
FROM @extschema@.idgen_all_generators() generator, @extschema@.idgen_generator_row(generator)
WHERE ahead IS NOT NULL;
SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_all_generators()
    IS 'internal: the generators that have been used since the server started, or are in a default';
COMMENT ON VIEW idgen_status IS 'each generator''s node, lease, lead over the clock and end';
GRANT SELECT ON idgen_status TO PUBLIC;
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
CREATE FUNCTION @extschema@.idgen_check(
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
