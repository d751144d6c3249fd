-- The constraints of tables.
--
-- In a tree of tables they are made from the leaves up. A parent's constraint then adopts those of
-- its children, so they keep their names and are not checked twice.

-- How far below the top of its tree a table is.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_level(relation oid) RETURNS integer
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN coalesce(
        (SELECT max({{SCHEMA}}.idgen_sql_level(i.inhparent)) + 1
         FROM pg_inherits i
         WHERE i.inhrelid = relation),
        0);
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_table_constraint(
    address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = address.id);
    relation pg_class := (SELECT c FROM pg_class c WHERE c.oid = old.conrelid);
    column_one pg_attribute := (
        SELECT a FROM pg_attribute a WHERE (a.attrelid, a.attnum) = (old.conrelid, old.conkey[1]));
    alter_table text := format('ALTER TABLE %s ', old.conrelid::regclass);
    add text := format('ADD CONSTRAINT %I %s', old.conname, pg_get_constraintdef(old.oid));
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    IF old.contype IN ('p', 'u', 'x') THEN
        RETURN {{SCHEMA}}.idgen_sql_recipe_of_index(
            ROW('pg_class'::regclass, old.conindid, 0)::{{SCHEMA}}.idgen_sql_address);
    END IF;

    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.conrelid);
    recipe.is_parsed := old.contype = 'c';
    -- NOT NULL, a constraint from PostgreSQL 18, must be there before a primary key. But a
    -- generated column must have its values first.
    recipe.turn :=
        CASE WHEN old.contype = 'n' AND column_one.attgenerated = '' THEN -1000 ELSE 1000 END
        - {{SCHEMA}}.idgen_sql_level(old.conrelid);
    recipe.survives_alter := CASE old.contype
        WHEN 'c' THEN true
        WHEN 'n' THEN
            column_one.attgenerated = ''
            AND (column_one.attidentity <> '' OR NOT {{SCHEMA}}.idgen_sql_is_in_tree(old.conrelid))
    END;
    recipe.finish := ARRAY[
        {{SCHEMA}}.idgen_sql_comment('CONSTRAINT', 'pg_constraint'::regclass, old.oid, 0)];
    IF old.conislocal THEN
        recipe.drop := ARRAY[alter_table || format('DROP CONSTRAINT %I', old.conname)];
    END IF;
    IF old.conislocal OR relation.relispartition THEN
        recipe.make := ARRAY[alter_table || add];
    END IF;

    IF NOT old.convalidated THEN
        recipe.make_unchecked := recipe.make;
    ELSIF relation.relkind = 'p' AND old.contype = 'f'
          AND current_setting('server_version_num')::integer < 180000
    THEN
        -- Before PostgreSQL 18, a partitioned table's foreign key cannot be NOT VALID. So it is
        -- added later, and the foreign keys of the partitions guard the rows until then.
        recipe.make_unchecked := '{}'::text[];
        recipe.check_later := ARRAY[
            concat_ws('; ',
                      {{SCHEMA}}.idgen_sql_lock_trees(ARRAY[old.conrelid, old.confrelid]),
                      recipe.make[1],
                      recipe.finish[1])];
    ELSE
        recipe.make_unchecked := ARRAY[alter_table || add || ' NOT VALID'];
        recipe.check_later := ARRAY[alter_table || format('VALIDATE CONSTRAINT %I', old.conname)];
    END IF;

    -- A copy is created with its NOT NULL constraints, so only a CHECK needs a statement. One on
    -- the whole row (column 0) names its table, and so cannot be built on the copy.
    IF old.convalidated AND old.contype <> 'f' AND 0 <> ALL (coalesce(old.conkey, '{}')) THEN
        recipe.build := ARRAY[
            CASE old.contype WHEN 'c' THEN
                format('ALTER TABLE %s %s',
                       {{SCHEMA}}.idgen_sql_stand_in('copy', old.conrelid), add)
            END];
    END IF;
    RETURN recipe;
END $$;
