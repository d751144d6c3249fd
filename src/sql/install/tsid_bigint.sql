-- The orderings of tsid and bigint fit no index of either. A row comparison needs them in some family.
CREATE OPERATOR FAMILY tsid_bigint_ops USING btree;
COMMENT ON OPERATOR FAMILY tsid_bigint_ops USING btree IS 'internal: orders tsid and bigint as numbers';
ALTER OPERATOR FAMILY tsid_bigint_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (tsid, bigint), OPERATOR 1 pg_catalog.< (bigint, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, bigint), OPERATOR 2 pg_catalog.<= (bigint, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, bigint), OPERATOR 4 pg_catalog.>= (bigint, tsid),
    OPERATOR 5 pg_catalog.> (tsid, bigint), OPERATOR 5 pg_catalog.> (bigint, tsid),
    FUNCTION 1 (tsid, bigint) tsid_bigint_cmp(tsid, bigint),
    FUNCTION 1 (bigint, tsid) idgen_bigint_tsid_cmp(bigint, tsid);

-- The planner turns them into the column's own, with these bounds.
CREATE FUNCTION idgen_tsid_from(bigint, strictly boolean) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_tsid_from(bigint, boolean) IS 'internal: the least tsid from a number on';
CREATE FUNCTION idgen_bigint_upto(tsid, strictly boolean) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bigint_upto(tsid, boolean) IS 'internal: the greatest bigint up to an id';
