-- The order of the statements that drop objects and make them again.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_drop_steps(objects {{SCHEMA}}.idgen_sql_object[])
RETURNS {{SCHEMA}}.idgen_sql_step[] LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT ROW(s.statement,
                   o.kind || ' ' || o.name,
                   (o.recipe).owner)::{{SCHEMA}}.idgen_sql_step
        FROM unnest(objects) o,
             unnest((o.recipe).drop) WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY coalesce((o.recipe).turn, 0) DESC, o.depth DESC, o.address DESC, s.place)
$$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_make_steps(objects {{SCHEMA}}.idgen_sql_object[])
RETURNS {{SCHEMA}}.idgen_sql_step[] LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT ROW(s.statement,
                   o.kind || ' ' || o.name,
                   (o.recipe).owner)::{{SCHEMA}}.idgen_sql_step
        FROM unnest(objects) o,
             unnest((o.recipe).make || (o.recipe).finish) WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY s.place > coalesce(cardinality((o.recipe).make), 0),
                 coalesce((o.recipe).turn, 0), o.depth, o.address, s.place)
$$;

-- Why the caller cannot make an object again, or NULL.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_obstacle(recipe {{SCHEMA}}.idgen_sql_recipe) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    IF recipe.refusal IS NOT NULL THEN
        RETURN recipe.refusal;
    ELSIF NOT pg_has_role(recipe.owner, 'USAGE') THEN
        RETURN format('belongs to role %s', recipe.owner::regrole);
    ELSIF NOT has_schema_privilege(recipe.schema, 'CREATE') THEN
        RETURN format('is in schema %s, where this role may not create it again',
                      recipe.schema::regnamespace);
    END IF;
    RETURN NULL;
END $$;
