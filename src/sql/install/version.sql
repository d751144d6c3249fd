{{CREATE}} FUNCTION idgen_version() RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
    SELECT e.extversion FROM pg_extension e WHERE e.extname = 'idgen'
$$;
COMMENT ON FUNCTION idgen_version() IS 'the version that this database has';
