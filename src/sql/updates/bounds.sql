-- Bounds have types of their own, and filters on the time of a key use the key.

ALTER FUNCTION tsid_min(timestamptz) RENAME TO idgen_sql_old_tsid_min;
ALTER FUNCTION tsid_max(timestamptz) RENAME TO idgen_sql_old_tsid_max;
ALTER FUNCTION idgen_uuid_v7_min(timestamptz) RENAME TO idgen_sql_old_idgen_uuid_v7_min;
ALTER FUNCTION idgen_uuid_v7_max(timestamptz) RENAME TO idgen_sql_old_idgen_uuid_v7_max;

@set SCHEMA=@extschema@
@include shared/bound_type.sql BOUND=tsid_bound BASE=@extschema@.tsid
@include shared/bound_type.sql BOUND=idgen_uuid_v7_bound BASE=pg_catalog.uuid
@include template/bounds.sql NAME=tsid RESULT=tsid_bound
@include template/bounds.sql NAME=idgen_uuid_v7 SYMBOL=idgen_uuid_v7 RESULT=idgen_uuid_v7_bound
@include install/bounds.sql
@include install/tsid_padded.sql
@include install/planner.sql

@set TIME_OF_KEY="LEAKPROOF SUPPORT idgen_timestamp_support"
ALTER FUNCTION tsid_timestamp(tsid) {{TIME_OF_KEY}};
ALTER FUNCTION tsid_timestamp(bigint) {{TIME_OF_KEY}};
ALTER FUNCTION ulid_timestamp(ulid) {{TIME_OF_KEY}};
ALTER FUNCTION ulid_timestamp(uuid) {{TIME_OF_KEY}};
ALTER FUNCTION objectid_timestamp(objectid) {{TIME_OF_KEY}};
ALTER FUNCTION pushid_timestamp(pushid) {{TIME_OF_KEY}};
ALTER FUNCTION ksuid_timestamp(ksuid) {{TIME_OF_KEY}};
ALTER FUNCTION typeid_timestamp(typeid) {{TIME_OF_KEY}};
ALTER FUNCTION snowflake_timestamp(bigint, idgen_layout) SUPPORT idgen_timestamp_support;
COMMENT ON FUNCTION typeid_timestamp(typeid)
    IS 'the time in the id, or NULL if its UUID is not of version 7';

ALTER FUNCTION ulid_min(timestamptz) LEAKPROOF;
ALTER FUNCTION ulid_max(timestamptz) LEAKPROOF;
ALTER FUNCTION objectid_min(timestamptz) LEAKPROOF;
ALTER FUNCTION objectid_max(timestamptz) LEAKPROOF;
ALTER FUNCTION pushid_min(timestamptz) LEAKPROOF;
ALTER FUNCTION pushid_max(timestamptz) LEAKPROOF;
ALTER FUNCTION ksuid_min(timestamptz) LEAKPROOF;
ALTER FUNCTION ksuid_max(timestamptz) LEAKPROOF;
