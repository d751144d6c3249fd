-- The statements that keep the rows of a copy equal to those of its table.
--
-- A trigger logs the key of each row that changes. To catch up, the rows of each logged key are
-- deleted from the copy and copied again. That is one statement, so it sees the log and the table
-- at one moment, and leaves the copy as the table was then. The key need not be unique.
--
-- A row that is copied is invisible to a snapshot from before then. So a client at REPEATABLE READ
-- that waits for the exchange would afterwards miss the rows that changed last. To prevent that,
-- near the end the trigger makes each change in the copy itself, in the client's own transaction.
-- It logs only what it cannot mirror in that way.

-- The columns to find a table's rows by, each with its equality operator. They are those of a
-- unique index if a suitable one exists, or else one of the migrated columns.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_row_key(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS TABLE (number smallint, equals text, is_indexed boolean)
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    best pg_index;
BEGIN
    SELECT i.* INTO best
    FROM pg_index i
    JOIN pg_class c ON c.oid = i.indexrelid
    JOIN pg_am m ON m.oid = c.relam
    WHERE i.indrelid = source
      AND m.amname = 'btree'
      AND i.indisvalid
      AND i.indisunique
      AND i.indpred IS NULL
      AND i.indexprs IS NULL
      AND NOT EXISTS (SELECT FROM pg_attribute a
                      WHERE a.attrelid = source
                        AND a.attnum = ANY (i.indkey[0:i.indnkeyatts - 1])
                        AND (NOT a.attnotnull OR a.attgenerated = 'v'))
    ORDER BY i.indisprimary DESC, i.indnkeyatts, i.indexrelid
    LIMIT 1;

    IF FOUND THEN
        RETURN QUERY
            SELECT best.indkey[place],
                   format('OPERATOR(%s.%s)', o.oprnamespace::regnamespace, o.oprname),
                   true
            FROM generate_series(0, best.indnkeyatts - 1) place
            JOIN pg_opclass c ON c.oid = best.indclass[place]
            JOIN pg_amop a ON (a.amopfamily, a.amoplefttype, a.amoprighttype, a.amopstrategy)
                              = (c.opcfamily, c.opcintype, c.opcintype, 3)
            JOIN pg_operator o ON o.oid = a.amopopr
            ORDER BY place;
    ELSE
        RETURN QUERY
            SELECT m.number,
                   'OPERATOR(pg_catalog.=)',
                   EXISTS (SELECT FROM pg_index i
                           WHERE i.indrelid = source
                             AND i.indkey[0] = m.number
                             AND i.indpred IS NULL)
            FROM unnest(moved) m
            WHERE m.changes
            ORDER BY 3 DESC, 1
            LIMIT 1;
    END IF;
END $$;

-- Formats `item` for each column of that key, and joins the results. The format's arguments are:
--   1. the column's name
--   2. its name in the log
--   3. its equality operator
--   4. `value`, itself formatted with the first two, and converted to the column's type in the copy
CREATE FUNCTION {{SCHEMA}}.idgen_sql_for_key(
    source oid,
    moved {{SCHEMA}}.idgen_sql_column[],
    item text,
    separator text,
    value text)
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT string_agg(
                   format(item, c.name, 'key' || k.number, k.equals,
                          format(c.conversion, format(value, c.name, 'key' || k.number))),
                   separator ORDER BY k.number)
        FROM {{SCHEMA}}.idgen_sql_row_key(source, moved) k
        JOIN {{SCHEMA}}.idgen_sql_copied_columns(source, moved) c USING (number));
END $$;

-- A list of the columns that are copied, qualified by `alias` unless that is NULL. If `converts`,
-- each is converted to its type in the copy.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_row_values(
    source oid,
    moved {{SCHEMA}}.idgen_sql_column[],
    alias text,
    converts boolean)
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT string_agg(
                   format(CASE WHEN converts THEN c.conversion ELSE '%s' END,
                          concat(alias || '.', quote_ident(c.name))),
                   ', ' ORDER BY c.number)
        FROM {{SCHEMA}}.idgen_sql_copied_columns(source, moved) c
        WHERE (c.attribute).attgenerated = '');
END $$;

-- A query for `list` from those rows `r` of a table whose key is in `logged`.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_logged_rows(
    source oid,
    moved {{SCHEMA}}.idgen_sql_column[],
    list text,
    relation text,
    key_matches text)
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    head text := format('SELECT %s FROM ONLY %s r WHERE ', list, relation);
BEGIN
    RETURN head
        || format('EXISTS (SELECT FROM logged k WHERE %s)', key_matches)
        || CASE
               WHEN EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_row_key(source, moved) k
                            JOIN pg_attribute a ON (a.attrelid, a.attnum) = (source, k.number)
                            WHERE NOT a.attnotnull)
               THEN ' UNION ALL '
                    || head
                    || {{SCHEMA}}.idgen_sql_for_key(
                           source, moved,
                           'r.%1$I IS NULL AND EXISTS (SELECT FROM logged k WHERE k.%2$s IS NULL)',
                           '', '')
               ELSE ''
           END;
END $$;

-- The statement that catches up. It gives the number of logged changes, or no row if a client has
-- meanwhile changed one of those rows in the copy; it must then be rolled back. With `is_whole`, it
-- copies every row again, logged or not.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_copy_changes(
    source oid,
    moved {{SCHEMA}}.idgen_sql_column[],
    is_whole boolean)
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    copy text := {{SCHEMA}}.idgen_sql_stand_in('copy', source);
    new_values text := {{SCHEMA}}.idgen_sql_row_values(source, moved, 'r', true);
    old_rows text := format('SELECT r.ctid FROM ONLY %s r', copy);
    new_rows text := format('SELECT %s FROM ONLY %s r', new_values, source::regclass);
BEGIN
    IF NOT is_whole THEN
        old_rows := {{SCHEMA}}.idgen_sql_logged_rows(
            source, moved, 'r.ctid', copy,
            {{SCHEMA}}.idgen_sql_for_key(source, moved, 'r.%1$I %3$s %4$s', ' AND ', 'k.%2$s'));
        new_rows := {{SCHEMA}}.idgen_sql_logged_rows(
            source, moved, new_values, source::regclass::text,
            {{SCHEMA}}.idgen_sql_for_key(source, moved, 'r.%1$I %3$s k.%2$s', ' AND ', ''));
    END IF;
    -- Counting the deleted rows makes the insert wait until all are gone.
    RETURN format($query$
        WITH logged AS (DELETE FROM %2$s RETURNING *),
        outdated (place) AS MATERIALIZED (%3$s),
        deleted AS (DELETE FROM %1$s c USING outdated o WHERE c.ctid = o.place RETURNING 1),
        inserted AS (INSERT INTO %1$s (%4$s) SELECT * FROM (%5$s) fresh
                     WHERE (SELECT count(*) FROM deleted) >= 0)
        SELECT (SELECT count(*) FROM logged)
        WHERE (SELECT count(*) FROM deleted) = (SELECT count(*) FROM outdated)$query$,
        copy,
        {{SCHEMA}}.idgen_sql_stand_in('log', source),
        old_rows,
        {{SCHEMA}}.idgen_sql_row_values(source, moved, NULL::text, false),
        new_rows);
END $$;

-- The statement that copies the rows from one ctid to another, which are its parameters.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_copy_pages(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN format('INSERT INTO %s (%s) SELECT %s FROM ONLY %s r WHERE r.ctid >= $1 AND r.ctid < $2',
                  {{SCHEMA}}.idgen_sql_stand_in('copy', source),
                  {{SCHEMA}}.idgen_sql_row_values(source, moved, NULL::text, false),
                  {{SCHEMA}}.idgen_sql_row_values(source, moved, 'r', true),
                  source::regclass);
END $$;

-- The part of the trigger's code that makes a change in the copy too, and returns if it succeeds.
-- Without an index on the key it mirrors only inserts, as each old row would take a scan of the
-- copy. With a deferrable constraint it is empty, as that could fail at the client's commit, where
-- the trigger cannot catch the error.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_mirroring(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    is_indexed boolean :=
        (SELECT bool_and(k.is_indexed) FROM {{SCHEMA}}.idgen_sql_row_key(source, moved) k);
BEGIN
    IF EXISTS (SELECT FROM pg_index i WHERE i.indrelid = source AND NOT i.indimmediate) THEN
        RETURN '';
    END IF;
    RETURN format($code$
    BEGIN
        IF TG_OP <> 'INSERT' AND %2$L THEN
            DELETE FROM %1$s c WHERE c.ctid = (
                SELECT r.ctid FROM %1$s r WHERE %3$s
                    AND record_image_eq(ROW(%4$s), ROW(%5$s)) LIMIT 1);
        END IF;
        IF TG_OP = 'INSERT' OR FOUND THEN
            INSERT INTO %1$s (%6$s) SELECT %7$s WHERE TG_OP <> 'DELETE';
            RETURN NULL;
        END IF;
    EXCEPTION WHEN OTHERS THEN
    END;$code$,
        {{SCHEMA}}.idgen_sql_stand_in('copy', source),
        is_indexed,
        {{SCHEMA}}.idgen_sql_for_key(source, moved, 'r.%1$I %3$s %4$s', ' AND ', 'OLD.%1$I'),
        {{SCHEMA}}.idgen_sql_row_values(source, moved, 'r', false),
        {{SCHEMA}}.idgen_sql_row_values(source, moved, 'OLD', true),
        {{SCHEMA}}.idgen_sql_row_values(source, moved, NULL::text, false),
        {{SCHEMA}}.idgen_sql_row_values(source, moved, 'NEW', true));
END $$;

-- The statement that creates the trigger's function. If a column of the key has been renamed, the
-- function logs nothing rather than fail the client's statement, and the migration starts over.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_trigger_function(
    source oid,
    moved {{SCHEMA}}.idgen_sql_column[],
    mirrors boolean)
RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    log text := {{SCHEMA}}.idgen_sql_stand_in('log', source);
    body text := format($code$
#variable_conflict use_variable
DECLARE
    idgen_old %1$s;
    idgen_new %1$s;
BEGIN%2$s
    BEGIN
        idgen_old := ROW(%3$s);
        idgen_new := ROW(%4$s);
    EXCEPTION WHEN OTHERS THEN
        RETURN NULL;
    END;
    IF TG_OP <> 'INSERT' THEN
        INSERT INTO %1$s VALUES (idgen_old.*);
    END IF;
    IF TG_OP = 'INSERT' OR TG_OP = 'UPDATE' AND NOT record_image_eq(idgen_old, idgen_new) THEN
        INSERT INTO %1$s VALUES (idgen_new.*);
    END IF;
    RETURN NULL;
END$code$,
        log,
        CASE WHEN mirrors THEN {{SCHEMA}}.idgen_sql_mirroring(source, moved) END,
        {{SCHEMA}}.idgen_sql_for_key(source, moved, 'OLD.%1$I', ', ', ''),
        {{SCHEMA}}.idgen_sql_for_key(source, moved, 'NEW.%1$I', ', ', ''));
BEGIN
    RETURN format('CREATE %s FUNCTION %s() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER '
                  'SET search_path = pg_catalog, pg_temp %s AS %L',
                  CASE WHEN mirrors THEN 'OR REPLACE' END,
                  log,
                  CASE WHEN mirrors THEN 'SET lock_timeout = 5' END,
                  body);
END $$;

-- The statements that create a log and its trigger's function. coalesce() gives the log's columns
-- the base types of the key's, since a domain may not allow NULL.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_create_log(source oid, moved {{SCHEMA}}.idgen_sql_column[])
RETURNS text[]
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    log text := {{SCHEMA}}.idgen_sql_stand_in('log', source);
    owner oid := ({{SCHEMA}}.idgen_sql_recipe_on(source)).owner;
BEGIN
    RETURN format('CREATE TABLE %s AS SELECT %s FROM ONLY %s WITH NO DATA',
                  log,
                  {{SCHEMA}}.idgen_sql_for_key(
                      source, moved, 'coalesce(%1$I, NULL) AS %2$s', ', ', ''),
                  source::regclass)
        || {{SCHEMA}}.idgen_sql_close_table(log, source)
        || ARRAY[{{SCHEMA}}.idgen_sql_trigger_function(source, moved, false),
                 {{SCHEMA}}.idgen_sql_revoke_defaults(format('FUNCTION %s()', log), 'f'),
                 format('GRANT EXECUTE ON FUNCTION %s() TO CURRENT_USER', log),
                 format('ALTER FUNCTION %s() OWNER TO %s', log, owner::regrole)];
END $$;

-- A value that changes if the trigger is dropped or disabled, or a column altered, even briefly.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_trigger_version(source oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT concat(t.oid, ' ', t.xmin, ' ',
                      (SELECT string_agg(a.xmin::text, ' ' ORDER BY a.attnum)
                       FROM pg_attribute a
                       WHERE a.attrelid = source AND a.attnum > 0))
        FROM pg_trigger t
        WHERE (t.tgrelid, t.tgname) = (source, 'idgen_migration'));
END $$;
