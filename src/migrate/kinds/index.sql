-- Indexes, including those of constraints. A partition's index is made by itself and then attached,
-- so that it keeps its name.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_in_tree(relation oid) RETURNS boolean
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN EXISTS (SELECT FROM pg_inherits i WHERE i.inhrelid = relation)
        OR EXISTS (SELECT FROM pg_inherits i WHERE i.inhparent = relation);
END $$;

-- Makes an index, or the constraint `key` that has it, under some name and on some table. The
-- definition that the server prints is never parsed: a prefix or suffix of known length is cut off.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_create_index(id oid, key oid, name text, relation text)
RETURNS text[] LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old record;
    head text;
    tail text;
    statement text;
BEGIN
    SELECT c.relname, i.indrelid, s.spcname, k.contype,
           CASE WHEN i.indisunique THEN 'CREATE UNIQUE INDEX' ELSE 'CREATE INDEX' END AS command,
           CASE c.relkind WHEN 'I' THEN 'ON ONLY' ELSE 'ON' END AS on_table,
           concat(CASE WHEN k.condeferrable THEN ' DEFERRABLE' END,
                  CASE WHEN k.condeferred THEN ' INITIALLY DEFERRED' END) AS timing
    INTO old
    FROM pg_index i
    JOIN pg_class c ON c.oid = i.indexrelid
    LEFT JOIN pg_tablespace s ON s.oid = c.reltablespace
    LEFT JOIN pg_constraint k ON k.oid = key
    WHERE i.indexrelid = id;

    IF key IS NULL THEN
        head := format('%s %I %s %s',
                       old.command, old.relname, old.on_table, old.indrelid::regclass);
        statement := format('%s %s %s %s%s',
                            old.command, name, old.on_table, relation,
                            substr(pg_get_indexdef(id), length(head) + 1));
    ELSE
        -- Only an exclusion constraint is printed with the options of its index.
        head := pg_get_constraintdef(key);
        tail := concat(CASE WHEN old.contype <> 'x' THEN {{SCHEMA}}.idgen_sql_options(id) END,
                       old.timing);
        statement := format('ALTER TABLE ONLY %s ADD CONSTRAINT %s %s%s',
                            relation, name, left(head, length(head) - length(old.timing)), tail);
    END IF;
    IF old.spcname IS NOT NULL THEN
        statement := format(
            'SET LOCAL default_tablespace = %I; %s; SET LOCAL default_tablespace = %L',
            old.spcname, statement, '');
    END IF;
    RETURN ARRAY[statement];
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_of_index(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_index := (SELECT i FROM pg_index i WHERE i.indexrelid = address.id);
    index pg_class := (SELECT c FROM pg_class c WHERE c.oid = address.id);
    parent oid := (SELECT i.inhparent FROM pg_inherits i WHERE i.inhrelid = address.id);
    key pg_constraint := (
        SELECT k
        FROM pg_constraint k
        WHERE (k.conrelid, k.conindid) = (old.indrelid, address.id)
          AND k.contype IN ('p', 'u', 'x'));
    relation text := old.indrelid::regclass::text;
    alter_table text := 'ALTER TABLE ONLY ' || relation;
    built text := {{SCHEMA}}.idgen_sql_stand_in('index', address.id);
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe := {{SCHEMA}}.idgen_sql_recipe_on(old.indrelid);
    recipe.schema := index.relnamespace;
    recipe.refusal := CASE WHEN NOT old.indisvalid THEN 'is not valid' END;
    recipe.is_parsed := coalesce(old.indexprs, old.indpred) IS NOT NULL;
    -- In a tree of tables, ALTER TABLE would rebuild the indexes under other names.
    recipe.survives_alter := NOT {{SCHEMA}}.idgen_sql_is_in_tree(old.indrelid);

    IF parent IS NULL THEN
        recipe.drop := ARRAY[
            CASE WHEN key.oid IS NULL
                 THEN format('DROP INDEX %s', index.oid::regclass)
                 ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', relation, key.conname) END];
    END IF;
    recipe.make := {{SCHEMA}}.idgen_sql_create_index(
        index.oid, key.oid, quote_ident(index.relname), relation);
    recipe.build := {{SCHEMA}}.idgen_sql_create_index(
        index.oid, key.oid, 'idgen_index_' || index.oid,
        {{SCHEMA}}.idgen_sql_stand_in('copy', old.indrelid));
    recipe.adopt := ARRAY[format('ALTER INDEX %s RENAME TO %I', built, index.relname)];
    IF parent IS NOT NULL THEN
        recipe.make := recipe.make
            || format('ALTER INDEX %s ATTACH PARTITION %s', parent::regclass, index.oid::regclass);
        recipe.build := recipe.build
            || format('ALTER INDEX %s ATTACH PARTITION %s',
                      {{SCHEMA}}.idgen_sql_stand_in('index', parent), built);
    END IF;

    recipe.finish := ARRAY[
        CASE WHEN old.indisclustered
             THEN format('%s CLUSTER ON %I', alter_table, index.relname) END,
        CASE WHEN old.indisreplident
             THEN format('%s REPLICA IDENTITY USING INDEX %I', alter_table, index.relname) END,
        {{SCHEMA}}.idgen_sql_comment('INDEX', 'pg_class'::regclass, index.oid, 0),
        {{SCHEMA}}.idgen_sql_comment('CONSTRAINT', 'pg_constraint'::regclass, key.oid, 0)
    ] || ARRAY(
        SELECT format('ALTER INDEX %s ALTER %s SET STATISTICS %s',
                      index.oid::regclass, a.attnum, a.attstattarget)
        FROM pg_attribute a
        WHERE a.attrelid = index.oid AND a.attstattarget >= 0);
    RETURN recipe;
END $$;
