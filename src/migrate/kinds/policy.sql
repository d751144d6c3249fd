-- Policies of row security.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_policy(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_policy := (SELECT p FROM pg_policy p WHERE p.oid = address.id);
    name text := format('%I ON %s', old.polname, old.polrelid::regclass);
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.polrelid);
    recipe.is_parsed := true;
    recipe.drop := ARRAY['DROP POLICY ' || name];
    recipe.make := ARRAY[
        concat('CREATE POLICY ', name,
               CASE WHEN NOT old.polpermissive THEN ' AS RESTRICTIVE' END,
               ' FOR ' || CASE old.polcmd
                   WHEN 'r' THEN 'SELECT'
                   WHEN 'a' THEN 'INSERT'
                   WHEN 'w' THEN 'UPDATE'
                   WHEN 'd' THEN 'DELETE'
               END,
               ' TO ', (SELECT string_agg({{SCHEMA}}.idgen_sql_role_name(role), ', ')
                        FROM unnest(old.polroles) role),
               ' USING (' || pg_get_expr(old.polqual, old.polrelid) || ')',
               ' WITH CHECK (' || pg_get_expr(old.polwithcheck, old.polrelid) || ')'),
        {{SCHEMA}}.idgen_sql_comment('POLICY', 'pg_policy'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;
