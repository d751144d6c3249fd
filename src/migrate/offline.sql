-- The migration in one transaction, by ALTER TABLE.

-- What uses the row types of some tables, as a whole. Before PostgreSQL 15, a query that takes such
-- rows from a function may show only as a use of the table.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_row_users(tables oid[]) RETURNS {{SCHEMA}}.idgen_sql_address[]
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT d.address
        FROM unnest(tables) relation
        JOIN pg_class c ON c.oid = relation,
             {{SCHEMA}}.idgen_sql_direct_dependents(
                 ROW('pg_type'::regclass, c.reltype, 0)::{{SCHEMA}}.idgen_sql_address) d
        WHERE ((d.address).catalog, (d.address).id) <> (c.tableoid, c.oid)
        UNION
        SELECT {{SCHEMA}}.idgen_sql_whole(
            ROW(d.classid, d.objid, d.objsubid)::{{SCHEMA}}.idgen_sql_address)
        FROM unnest(tables) relation
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.refobjsubid, d.classid)
                            = ('pg_class'::regclass, relation, 0, 'pg_rewrite'::regclass)
        WHERE current_setting('server_version_num')::integer < 150000)
$$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_offline_objects(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_object LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    roots {{SCHEMA}}.idgen_sql_address[] := ARRAY(
        SELECT ROW('pg_class'::regclass, m.relation, m.number)::{{SCHEMA}}.idgen_sql_address
        FROM unnest(migration.columns) m
        WHERE m.changes);
    also {{SCHEMA}}.idgen_sql_address[];
    object {{SCHEMA}}.idgen_sql_object;
BEGIN
    -- The row types keep their OIDs, but SQL that was parsed with them has the old field types in
    -- it, and must be made again. So must triggers: a session caches the field types of NEW for as
    -- long as the trigger exists.
    also := ARRAY(
        SELECT o.address
        FROM {{SCHEMA}}.idgen_sql_dependents('{}'::{{SCHEMA}}.idgen_sql_address[],
                                             {{SCHEMA}}.idgen_sql_row_users(migration.tables)) o
        WHERE (o.recipe).is_parsed OR o.kind = 'table column'
        UNION ALL
        SELECT ROW(t.tableoid, t.oid, 0)::{{SCHEMA}}.idgen_sql_address
        FROM unnest(migration.tables) relation
        JOIN pg_trigger t ON t.tgrelid = relation
        WHERE t.tgconstrindid = 0 AND (NOT t.tgisinternal OR t.tgparentid <> 0));

    FOR object IN SELECT * FROM {{SCHEMA}}.idgen_sql_dependents(roots, also) LOOP
        IF object.is_direct
           AND (object.recipe).survives_alter
           AND NOT EXISTS (SELECT FROM pg_class c
                           WHERE c.oid = (object.recipe).relation AND c.relkind IN ('v', 'm'))
        THEN
            object.recipe.drop := NULL;
            object.recipe.make := NULL;
            object.recipe.schema := NULL;
        END IF;
        RETURN NEXT object;
    END LOOP;
END $$;

-- A session caches a compiled function, with its types, until the function is altered. These
-- statements alter, to no other effect, each PL/pgSQL function that mentions one of the tables.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_recompile_functions(tables oid[]) RETURNS text[]
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT format('ALTER ROUTINE %s SECURITY %s', p.oid::regprocedure,
                      CASE WHEN p.prosecdef THEN 'DEFINER' ELSE 'INVOKER' END)
        FROM pg_proc p
        JOIN pg_language l ON l.oid = p.prolang
        WHERE l.lanname = 'plpgsql'
          AND pg_has_role(p.proowner, 'USAGE')
          AND NOT p.proname ^@ 'idgen_'
          AND NOT EXISTS (SELECT FROM pg_depend d
                          WHERE (d.classid, d.objid, d.deptype) = (p.tableoid, p.oid, 'e'))
          AND EXISTS (
              SELECT
              FROM {{SCHEMA}}.idgen_sql_identifiers(
                  p.prosrc || pg_get_function_arguments(p.oid)) word
              WHERE word IN (SELECT lower(c.relname) FROM pg_class c WHERE c.oid = ANY (tables)))
        ORDER BY p.oid)
$$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_alter_types(columns {{SCHEMA}}.idgen_sql_column[])
RETURNS text[] LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT format('ALTER TABLE %s ', m.relation::regclass) || string_agg(
            concat(format('ALTER %I TYPE %s', m.name, m.new_type::regtype),
                   ' USING ' || format(nullif(m.conversion, '%s'), quote_ident(m.name))),
            ', ' ORDER BY m.number)
        FROM unnest(columns) m
        WHERE m.changes AND NOT m.is_inherited
        GROUP BY m.relation
        ORDER BY m.relation)
$$;

-- A comma-separated list of the tables to work on, less those reached through their parents.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_top_tables(
    columns {{SCHEMA}}.idgen_sql_column[], only_changed boolean)
RETURNS text LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT string_agg(tops.relation::regclass::text, ', ' ORDER BY tops.relation)
    FROM (
        SELECT DISTINCT m.relation
        FROM unnest(columns) m
        WHERE NOT m.is_inherited AND (m.changes OR m.is_key AND NOT only_changed)
    ) AS tops
$$;

-- All that comes between the lock and the commit.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_offline_steps(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS {{SCHEMA}}.idgen_sql_step[] LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_column;
    first text[];
    last text[];
BEGIN
    FOR key IN
        SELECT *
        FROM unnest(migration.columns) m
        WHERE m.is_renumbered AND m.is_key AND m.relation = m.origins[1]
    LOOP
        first := first || {{SCHEMA}}.idgen_sql_make_map(key, migration.request);
        last := last || {{SCHEMA}}.idgen_sql_drop_map_functions(key);
    END LOOP;
    RETURN {{SCHEMA}}.idgen_sql_as_steps(first)
        || {{SCHEMA}}.idgen_sql_drop_steps(migration.objects)
        || {{SCHEMA}}.idgen_sql_as_steps({{SCHEMA}}.idgen_sql_before_types(migration.columns))
        || {{SCHEMA}}.idgen_sql_as_steps({{SCHEMA}}.idgen_sql_alter_types(migration.columns))
        || {{SCHEMA}}.idgen_sql_make_steps(migration.objects)
        || {{SCHEMA}}.idgen_sql_as_steps(
               {{SCHEMA}}.idgen_sql_after_types(migration.columns) || last)
        || {{SCHEMA}}.idgen_sql_as_steps(
               {{SCHEMA}}.idgen_sql_recompile_functions(migration.tables));
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_migrate_offline(request {{SCHEMA}}.idgen_sql_request)
LANGUAGE plpgsql {{PATH}} {{PRINTING}} AS $$
DECLARE
    migration {{SCHEMA}}.idgen_sql_migration;
    tables text;
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_migrate()');
    -- Plan before taking the lock, so that a refusal blocks no client. The work is found again
    -- under the lock, since the schema may have changed in between.
    CALL {{SCHEMA}}.idgen_sql_plan(request, migration);
    IF {{SCHEMA}}.idgen_sql_offline_steps(migration) = '{}' THEN
        RETURN;
    END IF;
    tables := {{SCHEMA}}.idgen_sql_top_tables(migration.columns, false);
    RAISE NOTICE 'migrating %', left(tables, 500);
    EXECUTE 'LOCK TABLE ' || tables;
    migration := {{SCHEMA}}.idgen_sql_find_work(request);
    CALL {{SCHEMA}}.idgen_sql_check_work(migration);
    CALL {{SCHEMA}}.idgen_sql_run_steps({{SCHEMA}}.idgen_sql_offline_steps(migration), request);
    CALL {{SCHEMA}}.idgen_sql_run(
        ARRAY['ANALYZE ' || {{SCHEMA}}.idgen_sql_top_tables(migration.columns, true)], request);
END $$;
