-- The constraints of domains.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_domain_constraint(
    address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = address.id);
    alter_domain text := format('ALTER DOMAIN %s', old.contypid::regtype);
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe.owner := (SELECT t.typowner FROM pg_type t WHERE t.oid = old.contypid);
    recipe.is_parsed := true;
    recipe.drop := ARRAY[format('%s DROP CONSTRAINT %I', alter_domain, old.conname)];
    recipe.make := ARRAY[
        format('%s ADD CONSTRAINT %I %s', alter_domain, old.conname, pg_get_constraintdef(old.oid)),
        format('COMMENT ON CONSTRAINT %I ON DOMAIN %s IS ', old.conname, old.contypid::regtype)
            || quote_literal(obj_description(old.oid, 'pg_constraint'))];
    RETURN recipe;
END $$;

