-- Extended statistics. The next ANALYZE fills them.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_statistics_object(
    address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_statistic_ext := (SELECT s FROM pg_statistic_ext s WHERE s.oid = address.id);
    name text := format('%s.%I', old.stxnamespace::regnamespace, old.stxname);
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe.owner := old.stxowner;
    recipe.relation := old.stxrelid;
    recipe.schema := old.stxnamespace;
    recipe.is_parsed := old.stxexprs IS NOT NULL;
    recipe.drop := ARRAY['DROP STATISTICS ' || name];
    recipe.make := ARRAY[
        pg_get_statisticsobjdef(old.oid),
        format('ALTER STATISTICS %s OWNER TO %s', name, old.stxowner::regrole),
        format('ALTER STATISTICS %s SET STATISTICS ', name) || nullif(old.stxstattarget, -1),
        {{SCHEMA}}.idgen_sql_comment('STATISTICS', 'pg_statistic_ext'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;

