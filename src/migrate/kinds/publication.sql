-- A table's place in a publication.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_publication_relation(
    address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_publication_rel := (SELECT r FROM pg_publication_rel r WHERE r.oid = address.id);
    publication pg_publication := (SELECT p FROM pg_publication p WHERE p.oid = old.prpubid);
    columns smallint[];
    filter text;
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe.owner := publication.pubowner;
    recipe.relation := old.prrelid;
    IF current_setting('server_version_num')::integer >= 150000 THEN
        EXECUTE 'SELECT ARRAY(SELECT unnest(($1).prattrs)), pg_get_expr(($1).prqual, ($1).prrelid)'
        INTO columns, filter
        USING old;
    END IF;
    -- From PostgreSQL 19, a row may say that the table is left out.
    IF (to_jsonb(old)->>'prexcept')::boolean THEN
        recipe.refusal := 'is an exception, which cannot be made again';
    END IF;
    recipe.drop := ARRAY[
        format('ALTER PUBLICATION %I DROP TABLE ONLY %s',
               publication.pubname, old.prrelid::regclass)];
    recipe.make := ARRAY[
        concat(format('ALTER PUBLICATION %I ADD TABLE ONLY %s',
                      publication.pubname, old.prrelid::regclass),
               ' (' || {{SCHEMA}}.idgen_sql_column_names(old.prrelid, columns) || ')',
               ' WHERE (' || filter || ')')];
    RETURN recipe;
END $$;
