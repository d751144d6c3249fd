-- Planning a migration. That changes nothing, and takes no lock that stops a client.

-- The columns that move, and what depends on them.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_find_work(request {{SCHEMA}}.idgen_sql_request)
RETURNS {{SCHEMA}}.idgen_sql_migration LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    migration {{SCHEMA}}.idgen_sql_migration;
BEGIN
    migration.request := request;
    migration.columns := ARRAY(SELECT m FROM {{SCHEMA}}.idgen_sql_find_columns(request) m);
    migration.tables := ARRAY(
        SELECT DISTINCT m.relation FROM unnest(migration.columns) m WHERE m.changes ORDER BY 1);
    IF request.online THEN
        migration.objects := ARRAY(
            SELECT o FROM {{SCHEMA}}.idgen_sql_online_objects(migration.tables) o);
    ELSE
        migration.objects := ARRAY(
            SELECT o FROM {{SCHEMA}}.idgen_sql_offline_objects(migration) o);
    END IF;
    RETURN migration;
END $$;

-- The checks that are quick enough to be repeated under the locks.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_work(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    busy regclass := (
        SELECT t.tgrelid
        FROM unnest(migration.columns) m
        JOIN pg_trigger t ON (t.tgrelid, t.tgname) = (m.relation, 'idgen_migration')
        LIMIT 1);
BEGIN
    CALL {{SCHEMA}}.idgen_sql_check_columns(migration);
    IF NOT (migration.request).online THEN
        busy := coalesce(busy, (
            SELECT c.source
            FROM {{SCHEMA}}.idgen_sql_copies({{SCHEMA}}.idgen_sql_state_of(migration.tables)) c
            WHERE c.phase <> 'validating'
            LIMIT 1));
        IF busy IS NOT NULL THEN
            CALL {{SCHEMA}}.idgen_sql_reject(
                '55000',
                format('table %s is being migrated online', busy),
                'Finish that with online => true, or call idgen_migrate_cancel().'::text);
        END IF;
    END IF;
    CALL {{SCHEMA}}.idgen_sql_check_objects(migration);
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_plan(
    request {{SCHEMA}}.idgen_sql_request, INOUT migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    migration := {{SCHEMA}}.idgen_sql_find_work(request);
    CALL {{SCHEMA}}.idgen_sql_check_hypertables(migration);
    CALL {{SCHEMA}}.idgen_sql_check_work(migration);
    CALL {{SCHEMA}}.idgen_sql_check_partman(migration);
    CALL {{SCHEMA}}.idgen_sql_check_values(migration);
    CALL {{SCHEMA}}.idgen_sql_check_types(migration);
    CALL {{SCHEMA}}.idgen_sql_check_doubts(migration);
END $$;

-- The CALL statement that carries out a request online.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_call_for(request {{SCHEMA}}.idgen_sql_request) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    also text[] := ARRAY(
        SELECT (pg_identify_object(a.catalog, a.id, a.part)).identity
        FROM unnest(request.also) a);
    unrelated text[] := ARRAY(
        SELECT (pg_identify_object(a.catalog, a.id, a.part)).identity
        FROM unnest(request.unrelated) a);
    arguments text;
BEGIN
    arguments := concat_ws(
        ', ',
        quote_literal(request.tables::regclass[]::text),
        'target => ' || quote_literal(request.target),
        'online => true',
        'also => ' || quote_literal(nullif(also, '{}')::text),
        'unrelated => ' || quote_literal(nullif(unrelated, '{}')::text),
        CASE WHEN request.generate THEN 'generate => true' END,
        'checked => ' || quote_literal(nullif(request.checked, '{}')::text));
    RETURN format('CALL %s.idgen_migrate(%s)', {{SCHEMA}}.idgen_sql_our_schema(), arguments);
END $$;

-- The rows of idgen_migration_plan(). A procedure cannot return a set, so they come as two arrays.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_write_plan(
    request {{SCHEMA}}.idgen_sql_request, INOUT statements text[], INOUT notes text[])
LANGUAGE plpgsql {{PATH}} {{PRINTING}} AS $$
DECLARE
    migration {{SCHEMA}}.idgen_sql_migration;
    work text[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_plan(request, migration);
    IF request.online THEN
        work := CASE
            WHEN migration.tables = '{}' THEN {{SCHEMA}}.idgen_sql_after_types(migration.columns)
            ELSE '{copies}'
        END;
    ELSE
        work := ARRAY(
            SELECT s.statement FROM unnest({{SCHEMA}}.idgen_sql_offline_steps(migration)) s);
    END IF;
    IF work = '{}' THEN
        RETURN;
    END IF;

    SELECT array_agg(r.statement || ';' ORDER BY r.part, r.place),
           array_agg(r.note ORDER BY r.part, r.place)
    INTO statements, notes
    FROM (
        SELECT 1, n.place, NULL, n.note
        FROM {{SCHEMA}}.idgen_sql_notes(migration) WITH ORDINALITY AS n (note, place)
        UNION ALL
        SELECT 3, w.place, w.statement, {{SCHEMA}}.idgen_sql_note_on(w.statement)
        FROM unnest(work) WITH ORDINALITY AS w (statement, place)
        WHERE NOT request.online
        UNION ALL
        SELECT *
        FROM (VALUES
            (2, 1, 'BEGIN',
             'In a migration that has its own transaction, leave out BEGIN and COMMIT.'),
            (2, 2, 'LOCK TABLE ' || {{SCHEMA}}.idgen_sql_top_tables(migration.columns, false),
             'ACCESS EXCLUSIVE: no client reads or writes them until the COMMIT. No rewrite.'),
            (4, 1, 'COMMIT',
             'Frees the locks.'),
            (4, 2, 'ANALYZE ' || {{SCHEMA}}.idgen_sql_top_tables(migration.columns, true),
             'SHARE UPDATE EXCLUSIVE, which stops no client. No rewrite.')
        ) AS frame (part, place, statement, note)
        WHERE NOT request.online AND frame.statement IS NOT NULL
        UNION ALL
        SELECT 2, 1, {{SCHEMA}}.idgen_sql_call_for(request), 'Run it outside any transaction.'
        WHERE request.online
    ) AS r (part, place, statement, note);
END $$;
