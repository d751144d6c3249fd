-- A tsid and a bigint are ordered as numbers, which matches the btree order of neither type, so
-- their operators cannot join either family. But a row comparison needs them in some btree family,
-- so they get one that no index uses.
CREATE OPERATOR FAMILY tsid_bigint_ops USING btree;
COMMENT ON OPERATOR FAMILY tsid_bigint_ops USING btree
    IS 'internal: orders tsid and bigint as numbers';
ALTER OPERATOR FAMILY tsid_bigint_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (tsid, bigint), OPERATOR 1 pg_catalog.< (bigint, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, bigint), OPERATOR 2 pg_catalog.<= (bigint, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, bigint), OPERATOR 4 pg_catalog.>= (bigint, tsid),
    OPERATOR 5 pg_catalog.> (tsid, bigint), OPERATOR 5 pg_catalog.> (bigint, tsid),
    FUNCTION 1 (tsid, bigint) tsid_bigint_cmp(tsid, bigint),
    FUNCTION 1 (bigint, tsid) idgen_bigint_tsid_cmp(bigint, tsid);

-- The planner replaces those operators with the column's own (planner/twin.cpp). These two
-- functions clamp the other operand to the range of the column's type.
CREATE FUNCTION idgen_tsid_from(bigint, strictly boolean) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_tsid_from(bigint, boolean) IS 'internal: the least tsid from a number on';
CREATE FUNCTION idgen_bigint_upto(tsid, strictly boolean) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bigint_upto(tsid, boolean) IS 'internal: the greatest bigint up to an id';
