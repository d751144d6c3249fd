-- The defaults of columns.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_default_value(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_attrdef := (SELECT d FROM pg_attrdef d WHERE d.oid = address.id);
    alter_column text := format('ALTER TABLE ONLY %s ALTER %s', old.adrelid::regclass,
                                {{SCHEMA}}.idgen_sql_column_names(old.adrelid, ARRAY[old.adnum]));
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.adrelid);
    -- Before PostgreSQL 15, the expression of a generated column is listed as its default.
    IF EXISTS (SELECT FROM pg_attribute a
               WHERE (a.attrelid, a.attnum) = (old.adrelid, old.adnum) AND a.attgenerated <> '')
    THEN
        RETURN recipe;
    END IF;
    recipe.survives_alter := true;
    recipe.is_parsed := true;
    recipe.drop := ARRAY[alter_column || ' DROP DEFAULT'];
    recipe.make := ARRAY[alter_column || ' SET DEFAULT ' || pg_get_expr(old.adbin, old.adrelid)];
    RETURN recipe;
END $$;

