-- Triggers. A partition's copy of a trigger is dropped and made along with its parent's.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_trigger(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_trigger := (SELECT t FROM pg_trigger t WHERE t.oid = address.id);
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.tgrelid);
    recipe.is_parsed := old.tgqual IS NOT NULL;
    IF old.tgparentid = 0 THEN
        recipe.drop := ARRAY[format('DROP TRIGGER %I ON %s', old.tgname, old.tgrelid::regclass)];
        recipe.make := ARRAY[pg_get_triggerdef(old.oid)];
    END IF;
    recipe.finish := ARRAY[
        {{SCHEMA}}.idgen_sql_firing(
            old.tgrelid, format('TRIGGER %I', old.tgname), old.tgenabled::text),
        {{SCHEMA}}.idgen_sql_comment('TRIGGER', 'pg_trigger'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;
