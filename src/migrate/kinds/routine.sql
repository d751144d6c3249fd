-- Functions and procedures.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_function(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = address.id);
    name text := address.id::regprocedure::text;
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe.owner := old.proowner;
    recipe.schema := old.pronamespace;
    recipe.refusal := {{SCHEMA}}.idgen_sql_foreign_grant(old.proowner, old.proacl);
    recipe.is_parsed := old.prosqlbody IS NOT NULL;
    recipe.drop := ARRAY['DROP ROUTINE ' || name];
    recipe.make := rtrim(pg_get_functiondef(old.oid), chr(10))
        || {{SCHEMA}}.idgen_sql_rights('ROUTINE', name, 'f', old.proowner, old.proacl)
        || {{SCHEMA}}.idgen_sql_comment('ROUTINE', 'pg_proc'::regclass, old.oid, 0);
    RETURN recipe;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_procedure(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe STABLE
RETURN {{SCHEMA}}.idgen_sql_recipe_of_function(address);
