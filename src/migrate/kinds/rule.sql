-- Rules, other than the one that is a view's query.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_rule(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_rewrite := (SELECT r FROM pg_rewrite r WHERE r.oid = address.id);
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.ev_class);
    recipe.is_parsed := true;
    recipe.drop := ARRAY[format('DROP RULE %I ON %s', old.rulename, old.ev_class::regclass)];
    recipe.make := ARRAY[
        rtrim(pg_get_ruledef(old.oid), ';'),
        {{SCHEMA}}.idgen_sql_firing(
            old.ev_class, format('RULE %I', old.rulename), old.ev_enabled::text),
        {{SCHEMA}}.idgen_sql_comment('RULE', 'pg_rewrite'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;

