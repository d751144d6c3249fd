-- Columns of tables. A column cannot be dropped and made again, so only a generated one has a
-- recipe: its expression is set to NULL for the change, and then put back.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_table_column(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_attribute := (
        SELECT a FROM pg_attribute a WHERE (a.attrelid, a.attnum) = (address.id, address.part));
    alter_column text := format('ALTER TABLE %s ALTER %I', address.id::regclass, old.attname);
    version integer := current_setting('server_version_num')::integer;
    -- From PostgreSQL 18, NOT NULL is a constraint, and is dropped like any other.
    has_not_null boolean := old.attnotnull AND version < 180000;
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(address.id);
    IF old.attgenerated = '' THEN
        recipe.refusal := format('stores the type %s', old.atttypid::regtype);
    ELSIF version < 170000 THEN
        recipe.refusal := 'is generated, and its expression cannot be set before PostgreSQL 17';
    ELSIF old.attinhcount = 0 THEN
        recipe.drop := ARRAY[
            CASE WHEN has_not_null THEN alter_column || ' DROP NOT NULL' END,
            alter_column || ' SET EXPRESSION AS (NULL)'];
        recipe.make := ARRAY[
            (SELECT alter_column || ' SET EXPRESSION AS (' || pg_get_expr(d.adbin, d.adrelid) || ')'
             FROM pg_attrdef d
             WHERE (d.adrelid, d.adnum) = (old.attrelid, old.attnum)),
            CASE WHEN has_not_null THEN alter_column || ' SET NOT NULL' END];
    END IF;
    RETURN recipe;
END $$;
