-- What lets the planner compare keys with their twins.

CREATE FUNCTION idgen_twin_eq_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_eq_support(internal) IS 'internal: planner support for key = twin';

-- Twins compared with each other as keys, that is, as unsigned bytes. These operators only close
-- the keys' operator families. Any key type of the twin's size has the right C functions.
@include template/comparisons.sql KEY=tsid PREFIX=idgen_bigint LEFT=bigint RIGHT=bigint MARK=# EQ_SUPPORT= EQ_JOINS=", HASHES"
@include template/comparisons.sql KEY=base58 PREFIX=idgen_uuid LEFT=uuid RIGHT=uuid MARK=# EQ_SUPPORT= EQ_JOINS=", HASHES"

CREATE FUNCTION idgen_twin_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_support(internal) IS 'internal: planner support for a key and its twin';

-- The same for a list. planner/lists.h explains these.
CREATE FUNCTION idgen_twin_list_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_list_support(internal) IS 'internal: planner support';
CREATE FUNCTION idgen_twin_list(boolean) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_list_support;
COMMENT ON FUNCTION idgen_twin_list(boolean) IS 'internal: a condition with a list, for the planner to simplify';

-- A bigint column in the order of tsid. planner/unsigned.h explains these.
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
--# The last argument is always NULL. It keeps roles from calling this on tables that are not theirs.
CREATE FUNCTION idgen_unsigned_start(bigint, regclass, internal) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE SUPPORT idgen_unsigned_start_support;
COMMENT ON FUNCTION idgen_unsigned_start(bigint, regclass, internal)
    IS 'internal: where an index begins to have the numbers from a key on';

CREATE FUNCTION idgen_unsigned_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_unsigned_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of an unsigned comparison';
@include template/orderings.sql EACH=estimators MARK=# LEFT=bigint RIGHT=bigint RESTRICT=idgen_unsigned_sel JOIN=scalarltjoinsel

ALTER FUNCTION idgen_bigint_gt(bigint, bigint) SUPPORT idgen_twin_support;
ALTER FUNCTION idgen_bigint_ge(bigint, bigint) SUPPORT idgen_twin_support;

-- The same two outside any operator family, which lets them be pushed into a grouped sub-query.
CREATE OPERATOR pg_catalog.##>## (LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_gt,
    RESTRICT = idgen_unsigned_sel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR pg_catalog.##>## (bigint, bigint) IS 'greater, as unsigned bytes';
CREATE OPERATOR pg_catalog.##>=## (LEFTARG = bigint, RIGHTARG = bigint, FUNCTION = idgen_bigint_ge,
    RESTRICT = idgen_unsigned_sel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR pg_catalog.##>=## (bigint, bigint) IS 'greater or equal, as unsigned bytes';
