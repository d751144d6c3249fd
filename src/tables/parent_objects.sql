-- What becomes of a table's objects when it gets a partitioned parent of its name.

-- Why a parent cannot have the object, or NULL. The ids are NULL if it has no such part.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_parent_refusal(
    relation oid, object {{SCHEMA}}.idgen_sql_object, stays boolean, constraint_id oid, index_id oid
) RETURNS text LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    key smallint := {{SCHEMA}}.idgen_sql_key_of(relation);
    recipe {{SCHEMA}}.idgen_sql_recipe := object.recipe;
    own pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = constraint_id);
    index pg_index := (SELECT i FROM pg_index i WHERE i.indexrelid = index_id);
BEGIN
    IF index.indisunique AND key <> ALL (index.indkey[0:index.indnkeyatts - 1]) THEN
        RETURN 'is unique without the key, which a partitioned table cannot keep';
    ELSIF own.conrelid = relation AND own.contype IN ('c', 'f', 'n')
          AND (NOT own.convalidated OR own.contype = 'c' AND own.connoinherit) THEN
        RETURN 'is NOT VALID or NO INHERIT';
    ELSIF recipe.is_parsed AND stays IS NOT TRUE AND object.kind <> 'default value'
          AND strpos(recipe.make[1] || ' ', 'ONLY ' || relation::regclass::text) > 0 THEN
        RETURN 'reads the table with ONLY, and so would find no rows';
    ELSIF stays AND NOT object.is_direct OR object.kind = 'table column' THEN
        RETURN 'cannot be made without stopping clients';
    ELSIF object.kind = 'publication relation' AND EXISTS (
        SELECT FROM pg_publication_rel r JOIN pg_publication p ON p.oid = r.prpubid
        WHERE r.oid = (object.address).id AND NOT p.pubviaroot
    ) THEN
        RETURN 'needs publish_via_partition_root, or subscribers would get tables that they lack';
    END IF;
    RETURN NULL;
END $$;

-- All that depends on the table, which will be called `first_name`. An object that `stays` is kept
-- on it, and the parent gets one of the same name and definition. The others move to the parent.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_parent_objects(relation oid, first_name text)
RETURNS TABLE (object {{SCHEMA}}.idgen_sql_object, stays boolean) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    whole {{SCHEMA}}.idgen_sql_address := ROW('pg_class'::regclass, relation, 0);
    recipe {{SCHEMA}}.idgen_sql_recipe;
    own pg_constraint;
    index pg_index;
BEGIN
    FOR object IN
        SELECT * FROM {{SCHEMA}}.idgen_sql_dependents(
            ARRAY[whole], {{SCHEMA}}.idgen_sql_row_users(ARRAY[relation])) o
        WHERE o.name NOT LIKE 'idgen\_first\_partition on %'
    LOOP
        recipe := object.recipe;
        SELECT * INTO own FROM pg_constraint k
        WHERE (k.tableoid, k.oid) = ((object.address).catalog, (object.address).id);
        SELECT * INTO index FROM pg_index i
        WHERE i.indrelid = relation
          AND i.indexrelid = CASE WHEN own.contype IN ('p', 'u', 'x') THEN own.conindid
                                  WHEN object.kind = 'index' THEN (object.address).id END;
        stays := recipe.relation = relation AND own.confrelid IS DISTINCT FROM relation
                 AND object.kind IN ('index', 'table constraint', 'default value');

        IF stays THEN
            -- An index only gives up its name.
            recipe.drop := ARRAY[CASE WHEN index.indexrelid IS NOT NULL THEN format(
                'ALTER INDEX %s RENAME TO %I', index.indexrelid::regclass,
                {{SCHEMA}}.idgen_sql_free_name(index.indexrelid, '_' || index.indexrelid)) END];
            recipe.make := CASE WHEN own.contype IS DISTINCT FROM 'n' THEN recipe.make END;
            recipe.finish := ARRAY(
                SELECT s FROM unnest(recipe.finish) s WHERE s !~ '^ALTER TABLE .* CLUSTER ON ');
            recipe.check_later := NULL;
        ELSIF own.conrelid = relation THEN
            -- It refers to its own table, and is checked on the partition first.
            recipe.check_later := ARRAY[
                format('ALTER TABLE %s VALIDATE CONSTRAINT %I', first_name, own.conname),
                concat_ws('; ', {{SCHEMA}}.idgen_sql_lock_trees(ARRAY[relation]),
                          recipe.make[1], recipe.finish[1])];
            recipe.make := ARRAY[format('ALTER TABLE %s ADD CONSTRAINT %I %s NOT VALID',
                                        first_name, own.conname, pg_get_constraintdef(own.oid))];
            recipe.finish := NULL;
        ELSIF object.kind = 'trigger' THEN
            -- Its state holds for the partition too.
            recipe.finish := regexp_replace(recipe.finish[1], ' ONLY', '') || recipe.finish[2:];
        ELSIF recipe.make_unchecked IS NOT NULL THEN
            recipe.make := recipe.make_unchecked;
            recipe.finish := CASE WHEN recipe.make <> '{}' THEN recipe.finish END;
        END IF;

        object.recipe := recipe;
        recipe.refusal := coalesce(
            recipe.refusal, {{SCHEMA}}.idgen_sql_hidden_from_validation(object.address),
            {{SCHEMA}}.idgen_sql_parent_refusal(
                relation, object, stays, own.oid, index.indexrelid));
        object.recipe := recipe;
        RETURN NEXT;
    END LOOP;
END $$;

-- Refuses what cannot be kept, and gives the relations to lock.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_check_parent(relation regclass) RETURNS oid[]
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    migration {{SCHEMA}}.idgen_sql_migration;
    object {{SCHEMA}}.idgen_sql_object;
    obstacle text;
    publication name;
BEGIN
    IF old.relkind <> 'r' OR old.relpersistence <> 'p' OR old.reloftype <> 0
       OR {{SCHEMA}}.idgen_sql_is_in_tree(old.oid) THEN
        RAISE wrong_object_type USING MESSAGE = format('%s is not an ordinary table', relation);
    END IF;

    migration.objects := ARRAY(
        SELECT o FROM {{SCHEMA}}.idgen_sql_table_objects(ARRAY[old.oid]) o
        UNION ALL
        SELECT o.object FROM {{SCHEMA}}.idgen_sql_parent_objects(old.oid, ''::text) o);
    CALL {{SCHEMA}}.idgen_sql_check_hypertables(migration);
    FOREACH object IN ARRAY migration.objects LOOP
        obstacle := {{SCHEMA}}.idgen_sql_obstacle(object.recipe);
        IF obstacle IS NOT NULL THEN
            CALL {{SCHEMA}}.idgen_sql_reject(
                '0A000', format('%s %s %s', object.kind, object.name, obstacle),
                'Change or drop it first.'::text);
        END IF;
    END LOOP;

    SELECT p.pubname INTO publication
    FROM pg_publication_tables t JOIN pg_publication p USING (pubname)
    WHERE format('%I.%I', t.schemaname, t.tablename) = relation::text AND NOT p.pubviaroot;
    IF FOUND THEN
        CALL {{SCHEMA}}.idgen_sql_reject(
            '0A000',
            format('publication %I would send tables that its subscribers lack', publication),
            'Set its publish_via_partition_root.'::text);
    END IF;
    RETURN {{SCHEMA}}.idgen_sql_exchanged_relations(migration);
END $$;
