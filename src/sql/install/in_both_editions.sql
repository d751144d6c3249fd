-- The PL/pgSQL that the extension shares with the portable edition. PL/pgSQL looks up functions by
-- name when it runs, so the helpers have a schema of their own. It keeps its name if the
-- extension's schema is renamed, and no other role can add an overload to it.
@include template/trusted_path.sql
CREATE SCHEMA idgen_internal;
COMMENT ON SCHEMA idgen_internal IS 'internal: the helpers of idgen';
GRANT USAGE ON SCHEMA idgen_internal TO PUBLIC;

CREATE FUNCTION idgen_internal.idgen_sql_our_schema() RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT e.extnamespace::regnamespace::text FROM pg_extension e WHERE e.extname = 'idgen'
$$;

@set HOME=@extschema@ SCHEMA=idgen_internal PATH="SET search_path = pg_catalog, pg_temp"
@set MIGRATE=../migrate TABLES=../tables RULES=check
@include shared/mysql.sql SCHEMA=@extschema@
@include shared/isolation.sql
@include ../migrate/objects/all.sql
@include ../migrate/all.sql
@include ../tables/all.sql
@include ../public_ids/all.sql PUBLIC_IDS=../public_ids INTERNAL=@extschema@.idgen_
@include check/all.sql EDITION=extension HELPER=<ours>.idgen_ LIBRARY=MODULE_PATHNAME
@include template/usual_path.sql
