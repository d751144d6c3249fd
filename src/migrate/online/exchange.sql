-- Putting the copies in the place of their tables.

-- The tables themselves and their identity sequences, as objects to drop and make again.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_table_objects(tables oid[])
RETURNS SETOF {{SCHEMA}}.idgen_sql_object
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ROW('pg_class'::regclass, source, 0)::{{SCHEMA}}.idgen_sql_address,
           'table', source::regclass::text, 0, true,
           {{SCHEMA}}.idgen_sql_recipe_for_exchange(source)
    FROM unnest(tables) source
    UNION ALL
    SELECT ROW('pg_class'::regclass, s.sequence, 0)::{{SCHEMA}}.idgen_sql_address,
           'sequence', s.sequence::text, 0, true,
           {{SCHEMA}}.idgen_sql_recipe_for_identity(s.sequence::oid, source, a.attnum)
    FROM unnest(tables) source
         JOIN pg_attribute a ON a.attrelid = source AND a.attidentity <> '',
         {{SCHEMA}}.idgen_sql_sequences_of(source, a.attnum) s
    WHERE s.is_identity
$$;

-- A foreign key cannot be validated by a role from which row security hides rows.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_hidden_from_validation(address {{SCHEMA}}.idgen_sql_address)
RETURNS text
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT 'joins a table with forced row security, and so needs a role with BYPASSRLS'
    FROM pg_constraint k
    WHERE (k.tableoid, k.oid) = (address.catalog, address.id)
      AND k.contype = 'f'
      AND (row_security_active(k.conrelid) OR row_security_active(k.confrelid))
$$;

-- The objects that the exchange drops and makes. A copy has a new OID, so that is everything which
-- depends on its table. A recipe may offer several ways to make its object; only the one that an
-- online migration uses is kept.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_online_objects(tables oid[])
RETURNS SETOF {{SCHEMA}}.idgen_sql_object
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    roots {{SCHEMA}}.idgen_sql_address[] := ARRAY(
        SELECT ROW('pg_class'::regclass, source, 0)::{{SCHEMA}}.idgen_sql_address
        FROM unnest(tables) source);
    object {{SCHEMA}}.idgen_sql_object;
    recipe {{SCHEMA}}.idgen_sql_recipe;
    is_on_copy boolean;
BEGIN
    RETURN QUERY SELECT * FROM {{SCHEMA}}.idgen_sql_table_objects(tables);
    FOR object IN
        SELECT * FROM {{SCHEMA}}.idgen_sql_dependents(roots, {{SCHEMA}}.idgen_sql_row_users(tables))
    LOOP
        recipe := object.recipe;
        is_on_copy := recipe.relation = ANY (tables);
        IF is_on_copy AND object.is_direct AND recipe.build IS NOT NULL THEN
            -- The new object is built on the copy beforehand. The old one is dropped only if the
            -- new one is to take its name.
            recipe.drop := CASE WHEN recipe.adopt IS NOT NULL THEN recipe.drop END;
            recipe.make := recipe.adopt;
            recipe.check_later := NULL;
        ELSIF recipe.make_unchecked IS NOT NULL THEN
            recipe.refusal := coalesce(
                recipe.refusal, {{SCHEMA}}.idgen_sql_hidden_from_validation(object.address));
            recipe.build := NULL;
            recipe.make := recipe.make_unchecked;
            recipe.finish := CASE WHEN recipe.make <> '{}' THEN recipe.finish END;
        ELSIF recipe.build IS NOT NULL OR object.kind = 'table column' THEN
            recipe.build := NULL;
            IF (SELECT c.relkind <> 'm' FROM pg_class c WHERE c.oid = recipe.relation) THEN
                recipe.refusal :=
                    coalesce(recipe.refusal, 'cannot be made without stopping clients');
            END IF;
        END IF;
        object.recipe := recipe;
        RETURN NEXT object;
    END LOOP;
END $$;

-- The recipes' `build` statements if `is_build`, or else their `check_later` statements, in the
-- order in which the objects are made.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_slow_statements(
    objects {{SCHEMA}}.idgen_sql_object[],
    is_build boolean)
RETURNS text[]
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT s.statement
        FROM unnest(objects) o,
             unnest(CASE WHEN is_build THEN (o.recipe).build ELSE (o.recipe).check_later END)
                 WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY coalesce((o.recipe).turn, 0), o.depth, o.address, s.place)
$$;

-- Each table that is copied, with its migrated columns and a hash of its copy's definition.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_definitions(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS TABLE (source oid, moved {{SCHEMA}}.idgen_sql_column[], hash text)
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT t.source,
           t.moved,
           encode(
               sha256(textsend(concat(
                   t.source::regclass,
                   ({{SCHEMA}}.idgen_sql_recipe_on(t.source)).owner,
                   {{SCHEMA}}.idgen_sql_create_copy(t.source, t.moved),
                   b.statements,
                   ARRAY(SELECT c.number
                         FROM {{SCHEMA}}.idgen_sql_copied_columns(t.source, t.moved) c)))),
               'hex')
    FROM (SELECT m.relation, array_agg(m)
          FROM unnest(migration.columns) m
          WHERE m.changes
          GROUP BY m.relation) AS t (source, moved)
    LEFT JOIN (SELECT (o.recipe).relation, string_agg((o.recipe).build::text, '' ORDER BY o.address)
               FROM unnest(migration.objects) o
               GROUP BY 1) AS b (source, statements) USING (source)
    ORDER BY {{SCHEMA}}.idgen_sql_level(t.source), t.source
$$;

-- Whether the copies are still those that the migration would make.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_current(
    state regclass,
    migration {{SCHEMA}}.idgen_sql_migration)
RETURNS boolean
LANGUAGE sql {{PATH}} AS $$
    SELECT NOT EXISTS (
        SELECT FROM {{SCHEMA}}.idgen_sql_definitions(migration) d
        FULL JOIN {{SCHEMA}}.idgen_sql_copies(state) c ON c.source::oid = d.source
        WHERE c.definition_hash IS DISTINCT FROM d.hash
           OR c.trigger_version IS DISTINCT FROM {{SCHEMA}}.idgen_sql_trigger_version(d.source))
$$;

-- What the exchange locks. Another role's table is locked by the statement that needs it.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_exchanged_relations(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS oid[]
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT c.oid
        FROM pg_class c
        WHERE c.oid IN (SELECT m.relation FROM unnest(migration.columns) m WHERE m.is_key
                        UNION
                        SELECT (o.recipe).relation FROM unnest(migration.objects) o
                        UNION
                        SELECT k.confrelid
                        FROM unnest(migration.objects) o
                        JOIN pg_constraint k
                          ON (k.tableoid, k.oid) = ((o.address).catalog, (o.address).id))
          AND pg_has_role(c.relowner, 'USAGE'))
$$;

-- Replaces the tables by their copies. The caller must hold the locks, and the copies must have
-- caught up. Sets `later` to the statements that are run after the locks have been released.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_exchange(
    state regclass,
    migration {{SCHEMA}}.idgen_sql_migration,
    is_rehearsal boolean,
    INOUT later text[])
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := migration.request;
    last text[] := {{SCHEMA}}.idgen_sql_after_types(migration.columns)
                   || {{SCHEMA}}.idgen_sql_recompile_functions(migration.tables);
    old_tables text := (SELECT string_agg({{SCHEMA}}.idgen_sql_stand_in('old', source), ', ')
                        FROM unnest(migration.tables) source);
    objects {{SCHEMA}}.idgen_sql_object[];
    steps {{SCHEMA}}.idgen_sql_step[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_stop_logging(state);
    CALL {{SCHEMA}}.idgen_sql_run({{SCHEMA}}.idgen_sql_before_types(migration.columns), request);
    objects := ARRAY(SELECT o FROM {{SCHEMA}}.idgen_sql_online_objects(migration.tables) o);
    later := {{SCHEMA}}.idgen_sql_slow_statements(objects, false)
        || ARRAY(SELECT DISTINCT format('ANALYZE %s', (o.recipe).relation::regclass)
                 FROM unnest(objects) o
                 WHERE o.kind IN ('statistics object', 'materialized view'));
    steps := {{SCHEMA}}.idgen_sql_drop_steps(objects) || {{SCHEMA}}.idgen_sql_make_steps(objects);
    IF is_rehearsal THEN
        steps := ARRAY(SELECT s FROM unnest(steps) s WHERE NOT s.statement ^@ 'REFRESH');
    END IF;
    CALL {{SCHEMA}}.idgen_sql_run_steps(steps, request);
    CALL {{SCHEMA}}.idgen_sql_run(('DROP TABLE ' || old_tables) || last, request);
END $$;

-- Runs the exchange while the copies are empty, and rolls it back, so that an error in it shows
-- before the long work of copying. It is skipped if the tables cannot be locked promptly.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_rehearse(
    state regclass,
    migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} SET lock_timeout = 0 AS $$
DECLARE
    busy oid;
    later text[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run(
        {{SCHEMA}}.idgen_sql_slow_statements(migration.objects, true), migration.request);
    FOR attempt IN 0 .. 2 LOOP
        CALL {{SCHEMA}}.idgen_sql_try_to_lock(
            {{SCHEMA}}.idgen_sql_exchanged_relations(migration), 'ACCESS EXCLUSIVE', attempt, busy);
        IF busy IS NULL THEN
            SET LOCAL lock_timeout = '50ms';
            CALL {{SCHEMA}}.idgen_sql_exchange(state, migration, true, later);
            EXIT;
        END IF;
    END LOOP;
    -- Roll back, even after success.
    RAISE lock_not_available;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
    RETURN;
END $$;
