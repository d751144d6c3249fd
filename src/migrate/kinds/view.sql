-- Views and materialized views.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_view(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = address.id);
    kind text := CASE old.relkind WHEN 'm' THEN 'MATERIALIZED VIEW' ELSE 'VIEW' END;
    name text := address.id::regclass::text;
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.oid);
    recipe.schema := old.relnamespace;
    recipe.refusal := CASE
        WHEN old.relpersistence = 't' THEN 'is temporary'
        ELSE {{SCHEMA}}.idgen_sql_relation_refusal(old.oid)
    END;
    recipe.is_parsed := true;
    recipe.drop := ARRAY[format('DROP %s %s', kind, name)];
    recipe.make := concat('CREATE ', kind, ' ', name, {{SCHEMA}}.idgen_sql_storage_clauses(old.oid),
                          ' AS', chr(10), rtrim(pg_get_viewdef(old.oid), ';'),
                          CASE old.relkind WHEN 'm' THEN ' WITH NO DATA' END)
        || {{SCHEMA}}.idgen_sql_rights(kind, name, 'r', old.relowner, old.relacl)
        || {{SCHEMA}}.idgen_sql_column_storage(old.oid, name)
        || {{SCHEMA}}.idgen_sql_column_attributes(old.oid)
        || {{SCHEMA}}.idgen_sql_comment(kind, 'pg_class'::regclass, old.oid, 0);
    -- A refresh runs with the owner's rights, as the last one did.
    IF old.relkind = 'm' AND old.relispopulated THEN
        recipe.finish := ARRAY['REFRESH MATERIALIZED VIEW ' || name];
    END IF;
    RETURN recipe;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_materialized_view(
    address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe STABLE
RETURN {{SCHEMA}}.idgen_sql_recipe_of_view(address);
