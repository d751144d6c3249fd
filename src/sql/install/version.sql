CREATE FUNCTION idgen_version() RETURNS text STABLE PARALLEL SAFE
    RETURN (SELECT extversion FROM pg_catalog.pg_extension WHERE extname OPERATOR(pg_catalog.=) 'idgen');
COMMENT ON FUNCTION idgen_version() IS 'the version that this database has';
