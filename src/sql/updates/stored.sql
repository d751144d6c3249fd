-- What users stored with the functions that have changed.

@include template/trusted_path.sql
@set HOME=@extschema@ SCHEMA=idgen_internal SHARED=shared
@set PATH="SET search_path = pg_catalog, pg_temp"
--# The search path includes our schema, since users' functions may call ours without naming it.
CREATE FUNCTION @extschema@.idgen_run_as(oid, text) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c STRICT SET search_path = pg_catalog, @extschema@, pg_temp;
CREATE PROCEDURE idgen_internal.idgen_sql_update_run(owner oid, statement text, INOUT rows bigint)
BEGIN ATOMIC
    SELECT @extschema@.idgen_run_as(owner, statement);
END;
@include updates/changes.sql

CALL idgen_internal.idgen_sql_update_lock();
CALL idgen_internal.idgen_sql_update_stored();

@include shared/end_of_update.sql
DROP FUNCTION @extschema@.idgen_run_as(oid, text),
    @extschema@.idgen_sql_old_tsid_min(timestamptz),
    @extschema@.idgen_sql_old_tsid_max(timestamptz),
    @extschema@.idgen_sql_old_idgen_uuid_v7_min(timestamptz),
    @extschema@.idgen_sql_old_idgen_uuid_v7_max(timestamptz);
@include template/usual_path.sql
