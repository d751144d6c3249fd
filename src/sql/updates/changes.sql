--# What the update from 2.0.0 changes, in both editions. The bounds of a ulid keep their values,
--# but in the portable edition they called a function that has gone.
@set REPLACED=tsid_min|tsid_max|idgen_uuid_v7_min|idgen_uuid_v7_max
@set FIELDS=(tsid|typeid|snowflake)_(timestamp|node|counter|datacenter|worker)
@set CHANGED={{FIELDS}}|tsid_(out|to_text|from_bigint)|.+_try|ulid_(min|max)
@include {{SHARED}}/stale_objects.sql CALL_PATTERN=tsid|{{FIELDS}}|_try|(v7|ulid)_(min|max)
@include {{SHARED}}/rebuild.sql
