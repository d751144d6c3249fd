-- Comparing keys with the bounds of a time, and the time of a plain bigint with a time.

CREATE FUNCTION idgen_last_bigint_by(bound tsid_bound, strictly boolean) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_last_bigint_by(tsid_bound, boolean)
    IS 'internal: the greatest bigint up to a bound, or the last counted id';

CREATE FUNCTION idgen_uuid_is_v7(id uuid) RETURNS boolean AS 'MODULE_PATHNAME'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT typeid_is_v7_support;
COMMENT ON FUNCTION idgen_uuid_is_v7(uuid) IS 'internal: whether the id compares with bounds';

@set OPTIONS=LEAKPROOF KEY=snowflake ARGS="timestamptz, integer, idgen_layout" RESULT=bigint
@include template/internal.sql VERB=time_low ROLE="the least id that passes a comparison"
@include template/internal.sql VERB=time_high ROLE="the greatest id that passes a comparison"

@include template/trusted_path.sql
@set SCHEMA=@extschema@ SHARED=shared BOUND=@extschema@.tsid_bound FIRST=1000000000000
@set BY=@extschema@.idgen_last_bigint_by
@set LT="id <= {{BY}}(bound, true) AND id >= {{FIRST}}" GE="id > {{BY}}(bound, true)"
@set LE="id <= {{BY}}(bound, false) AND id >= {{FIRST}}" GT="id > {{BY}}(bound, false)"
@include shared/bound_orderings.sql KEY=bigint NO_TIME="id < {{FIRST}}"

@set KEY=@extschema@.tsid LARGER=@extschema@.tsid_larger
@set LT="id < bound::{{KEY}} AND id >= {{FIRST}}::{{KEY}}"
@set LE="id <= bound::{{KEY}} AND id >= {{FIRST}}::{{KEY}}"
@set GT="id > {{LARGER}}(bound::{{KEY}}, ({{FIRST}} - 1)::{{KEY}})"
@set GE="id >= {{LARGER}}(bound::{{KEY}}, {{FIRST}}::{{KEY}})"
@include shared/bound_orderings.sql NO_TIME="id < {{FIRST}}::{{KEY}}"

@set HAS_TIME=@extschema@.idgen_uuid_is_v7(id::uuid)
@include shared/v7_orderings.sql KEY=uuid
@include shared/v7_orderings.sql KEY=@extschema@.base58
@include shared/v7_orderings.sql KEY=@extschema@.shortuuid

@set MORE=", (ours || 'tsid', 'tsid_bound'), (ours || 'base58', 'idgen_uuid_v7_bound')"
@set NATIVE_KEYS="{{MORE}}, (ours || 'shortuuid', 'idgen_uuid_v7_bound')"
@include shared/bound_operators.sql SCHEMAS="VALUES ('pg_catalog')"

-- `integer < tsid` could resolve to (bigint, tsid) or to (integer, tsid_bound), and would fail as
-- ambiguous. So integer and smallint get operators that match a tsid exactly.
@include template/narrow_orderings.sql NUMBER=integer
@include template/narrow_orderings.sql NUMBER=smallint
@include install/bound_rows.sql
@include template/usual_path.sql
