-- The copy of a table: creating it, and putting it in the table's place.

-- Each column of a table, with what it becomes in the copy. `conversion` is a format for its value.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_copied_columns(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS TABLE (number smallint, name name, type text, conversion text, attribute pg_attribute)
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN QUERY
        SELECT a.attnum,
               a.attname,
               coalesce(m.new_type::regtype::text, format_type(a.atttypid, a.atttypmod)),
               coalesce(m.conversion || '::' || replace(m.new_type::regtype::text, '%', '%%'),
                        '%s'),
               a
        FROM pg_attribute a
        LEFT JOIN unnest(moved) m ON m.number = a.attnum AND m.changes
        WHERE a.attrelid = source AND a.attnum > 0 AND NOT a.attisdropped
        ORDER BY a.attnum;
END $$;

-- What goes between the parentheses of CREATE TABLE. From PostgreSQL 18, NOT NULL is a constraint.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_table_elements(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN concat_ws(
        ', ',
        (SELECT string_agg(
                    concat(
                        format('%I %s', c.name, c.type),
                        CASE
                            WHEN c.conversion = '%s'
                                 AND (c.attribute).attcollation <> t.typcollation
                            THEN ' COLLATE ' || (c.attribute).attcollation::regcollation
                        END,
                        ' GENERATED ALWAYS AS ('
                            || {{SCHEMA}}.idgen_sql_default_of(source, c.number)
                            || CASE (c.attribute).attgenerated
                                   WHEN 's' THEN ') STORED'
                                   WHEN 'v' THEN ') VIRTUAL'
                               END,
                        CASE
                            WHEN (c.attribute).attnotnull
                                 AND current_setting('server_version_num')::integer < 180000
                            THEN ' NOT NULL'
                        END),
                    ', ' ORDER BY c.number)
         FROM {{SCHEMA}}.idgen_sql_copied_columns(source, moved) c
         JOIN pg_type t ON t.oid = (c.attribute).atttypid),
        (SELECT string_agg(format('CONSTRAINT %I %s', k.conname, pg_get_constraintdef(k.oid)),
                           ', ' ORDER BY k.conname)
         FROM pg_constraint k
         WHERE k.conrelid = source AND k.contype = 'n' AND k.convalidated));
END $$;

-- The statements that close a migration's own table to other roles, and give it the owner and the
-- row security of `source`, unless that is NULL. It gets a replica identity because a publication
-- of all tables would otherwise forbid updates and deletes in it.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_close_table(name text, source oid) RETURNS text[]
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY[{{SCHEMA}}.idgen_sql_revoke_defaults(name, 'r'),
                 format('GRANT ALL ON %s TO CURRENT_USER', name),
                 format('ALTER TABLE %s REPLICA IDENTITY FULL', name),
                 (SELECT format('ALTER TABLE %s OWNER TO %s%s', name, c.relowner::regrole,
                                CASE WHEN c.relrowsecurity THEN ', ENABLE ROW LEVEL SECURITY' END)
                  FROM pg_class c
                  WHERE c.oid = source)]
$$;

-- The statements that create a table's copy, with the same columns in the same order. The copy of a
-- partition is attached to the copy of its parent.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_create_copy(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS text[]
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = source);
    copy text := {{SCHEMA}}.idgen_sql_stand_in('copy', source);
BEGIN
    RETURN concat('CREATE ', CASE old.relpersistence WHEN 'u' THEN 'UNLOGGED ' END, 'TABLE ', copy,
                  ' (', {{SCHEMA}}.idgen_sql_table_elements(source, moved), ')',
                  ' PARTITION BY ' || pg_get_partkeydef(source),
                  {{SCHEMA}}.idgen_sql_storage_clauses(source))
        || {{SCHEMA}}.idgen_sql_column_storage(source, copy)
        || ARRAY(SELECT format('ALTER TABLE %s ATTACH PARTITION %s %s',
                               {{SCHEMA}}.idgen_sql_stand_in('copy', i.inhparent),
                               copy,
                               pg_get_expr(old.relpartbound, source))
                 FROM pg_inherits i
                 WHERE i.inhrelid = source);
END $$;

-- Renames the table, which is dropped only at the end of the exchange. The copy then takes its
-- name, settings, comment and privileges.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_for_exchange(source oid)
RETURNS {{SCHEMA}}.idgen_sql_recipe
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = source);
    name text := source::regclass::text;
    recipe {{SCHEMA}}.idgen_sql_recipe := {{SCHEMA}}.idgen_sql_recipe_on(source);
BEGIN
    recipe.schema := old.relnamespace;
    recipe.turn := -3000;
    recipe.refusal := coalesce(
        {{SCHEMA}}.idgen_sql_relation_refusal(source),
        {{SCHEMA}}.idgen_sql_common_refusal(
            ROW('pg_class'::regclass, source, 0)::{{SCHEMA}}.idgen_sql_address),
        CASE
            WHEN old.relpersistence = 't'
                THEN 'is temporary'
            WHEN EXISTS (SELECT FROM pg_subscription_rel r WHERE r.srrelid = source)
                THEN 'is a subscriber, which knows it by its OID'
            WHEN old.relkind = 'r'
                 AND NOT old.relispartition
                 AND {{SCHEMA}}.idgen_sql_is_in_tree(source)
                THEN 'uses inheritance'
        END);
    recipe.drop := ARRAY[format('ALTER TABLE %s RENAME TO idgen_old_%s', name, source)];
    recipe.make :=
        ARRAY[
            format('ALTER TABLE %s RENAME TO %I',
                   {{SCHEMA}}.idgen_sql_stand_in('copy', source), old.relname),
            format('ALTER TABLE ONLY %s %s ROW LEVEL SECURITY, %s ROW LEVEL SECURITY, '
                   'REPLICA IDENTITY %s',
                   name,
                   CASE WHEN old.relrowsecurity THEN 'ENABLE' ELSE 'DISABLE' END,
                   CASE WHEN old.relforcerowsecurity THEN 'FORCE' ELSE 'NO FORCE' END,
                   CASE old.relreplident
                       WHEN 'f' THEN 'FULL'
                       WHEN 'd' THEN 'DEFAULT'
                       ELSE 'NOTHING'
                   END),
            {{SCHEMA}}.idgen_sql_comment('TABLE', 'pg_class'::regclass, source, 0)]
        || {{SCHEMA}}.idgen_sql_rights('TABLE', name, 'r', old.relowner, old.relacl)
        || {{SCHEMA}}.idgen_sql_column_attributes(source);
    RETURN recipe;
END $$;

-- An identity column's sequence cannot be moved to another table, so a new one takes its name and
-- its value. A limit that was only the default for the old type becomes that for the new type.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_for_identity(sequence oid, source oid, number smallint)
RETURNS {{SCHEMA}}.idgen_sql_recipe
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = sequence);
    options pg_sequence := (SELECT s FROM pg_sequence s WHERE s.seqrelid = sequence);
    a pg_attribute :=
        (SELECT c FROM pg_attribute c WHERE (c.attrelid, c.attnum) = (source, number));
    largest bigint := CASE options.seqtypid
                          WHEN 'smallint'::regtype THEN 32767
                          WHEN 'integer'::regtype THEN 2147483647
                      END;
    name text := sequence::regclass::text;
    recipe {{SCHEMA}}.idgen_sql_recipe := {{SCHEMA}}.idgen_sql_recipe_on(source);
BEGIN
    recipe.turn := -2000;
    recipe.refusal := {{SCHEMA}}.idgen_sql_relation_refusal(sequence);
    recipe.drop := ARRAY[format('ALTER SEQUENCE %s RENAME TO idgen_old_%s', name, sequence)];
    recipe.make :=
        ARRAY[
            concat(
                format('ALTER TABLE %s ALTER %I ADD GENERATED %s AS IDENTITY',
                       source::regclass, a.attname,
                       CASE a.attidentity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END),
                format(' (SEQUENCE NAME %s START %s INCREMENT %s CACHE %s',
                       name, options.seqstart, options.seqincrement, options.seqcache),
                ' MINVALUE ' || nullif(options.seqmin,
                                       CASE WHEN options.seqincrement < 0 THEN -largest - 1 END),
                ' MAXVALUE ' || nullif(options.seqmax,
                                       CASE WHEN options.seqincrement > 0 THEN largest END),
                CASE WHEN options.seqcycle THEN ' CYCLE' END,
                ')'),
            -- The new sequence may have taken its persistence from the table.
            (SELECT format('ALTER SEQUENCE %s SET %s', name,
                           CASE old.relpersistence WHEN 'u' THEN 'UNLOGGED' ELSE 'LOGGED' END)
             FROM pg_class t
             WHERE t.oid = source
               AND 'u' IN (t.relpersistence, old.relpersistence)
               AND current_setting('server_version_num')::integer >= 150000),
            format('SELECT setval(%L, last_value, is_called) FROM %s',
                   name, {{SCHEMA}}.idgen_sql_stand_in('old', sequence)),
            {{SCHEMA}}.idgen_sql_comment('SEQUENCE', 'pg_class'::regclass, sequence, 0)]
        || {{SCHEMA}}.idgen_sql_rights('SEQUENCE', name, 'S', old.relowner, old.relacl);
    RETURN recipe;
END $$;
