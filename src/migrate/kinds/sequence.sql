-- Sequences that a column owns. They are disowned for the change, not dropped, so nothing is lost.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_sequence(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    name regclass := address.id;
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe.owner := (SELECT c.relowner FROM pg_class c WHERE c.oid = address.id);
    recipe.survives_alter := true;
    recipe.drop := ARRAY[format('ALTER SEQUENCE %s OWNED BY NONE', name)];
    recipe.make := ARRAY(
        SELECT format('ALTER SEQUENCE %s OWNED BY %s', name,
                      (pg_identify_object(d.refclassid, d.refobjid, d.refobjsubid)).identity)
        FROM pg_depend d
        WHERE (d.classid, d.objid, d.deptype) = (address.catalog, address.id, 'a'));
    RETURN recipe;
END $$;
