-- What a plan tells its reader.

-- Says which lock an offline statement takes and what it costs, judging by how it begins.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_note_on(statement text) RETURNS text
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
BEGIN
    RETURN CASE
        WHEN statement ~ '^ALTER TABLE [^;]* ALTER [^;]* TYPE ' THEN
            'ACCESS EXCLUSIVE. Rebuilds the indexes, and rewrites the table unless the bytes stay.'
        WHEN statement ~ '^(REFRESH|ALTER TABLE .* SET EXPRESSION)' THEN
            'ACCESS EXCLUSIVE. Rewrites it.'
        WHEN statement ^@ 'CREATE TABLE' THEN
            'Reads the table. This map of its old keys stays.'
        WHEN statement ~ '^CREATE (UNIQUE )?INDEX' THEN
            'SHARE. Reads the table. No rewrite.'
        WHEN statement ~ '^ALTER TABLE .* FOREIGN KEY' THEN
            'SHARE ROW EXCLUSIVE on both tables. Reads them. No rewrite.'
        WHEN statement ~ '^(ALTER|DROP|CREATE (POLICY|RULE))' THEN
            'At most ACCESS EXCLUSIVE. No rewrite.'
        ELSE
            'No further lock. No rewrite.'
    END;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_online_notes(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF text LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    IF migration.tables = '{}' THEN
        RETURN NEXT 'The defaults change under ACCESS EXCLUSIVE, for a moment.';
        RETURN;
    END IF;
    RETURN QUERY
        SELECT format('Table %s is copied, and needs about %s more meanwhile.%s',
                      d.source::regclass,
                      pg_size_pretty(pg_total_relation_size(d.source)),
                      CASE WHEN NOT k.is_indexed THEN
                          ' With no index on the column that moves, '
                          'the exchange reads all of it if rows are being updated or deleted.'
                      END)
        FROM {{SCHEMA}}.idgen_sql_definitions(migration) d,
             LATERAL (SELECT * FROM {{SCHEMA}}.idgen_sql_row_key(d.source, d.moved) LIMIT 1) k
        WHERE pg_get_partkeydef(d.source) IS NULL;
    RETURN QUERY VALUES
        ('Copying: a trigger is added under SHARE ROW EXCLUSIVE, for a moment. Then ACCESS SHARE.'),
        ('Indexing and catching up: no lock that stops a client. It waits for older snapshots.'),
        ('Exchanging: ACCESS EXCLUSIVE for a moment, as in a rehearsal at the start.'),
        ('Validating: SHARE UPDATE EXCLUSIVE, which stops no client.');
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_notes(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF text LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := migration.request;
    generators text[] := ARRAY(SELECT m.new_default FROM unnest(migration.columns) m);
BEGIN
    RETURN QUERY
        SELECT format('Table %s is in publication %I. Its subscribers need the new type first.',
                      c.oid::regclass, p.pubname)
        FROM pg_publication_tables p
        JOIN pg_class c ON c.relname = p.tablename
        WHERE c.relnamespace = quote_ident(p.schemaname)::regnamespace
          AND c.oid = ANY (migration.tables)
        UNION ALL
        SELECT format('Table %s is a subscriber. Its publisher needs the same change.',
                      r.srrelid::regclass)
        FROM pg_subscription_rel r
        WHERE r.srrelid = ANY (migration.tables)
        UNION ALL
        SELECT DISTINCT format('Foreign table %s may refer to these keys, and does not change.',
                               f.ftrelid::regclass)
        FROM pg_foreign_table f
        JOIN pg_attribute a ON a.attrelid = f.ftrelid
        WHERE a.attname IN (SELECT m.name FROM unnest(migration.columns) m WHERE m.changes)
        UNION ALL
        SELECT format('The rows of materialized view %s are computed again.', o.name)
        FROM unnest(migration.objects) o
        WHERE o.kind = 'materialized view'
        UNION ALL
        SELECT format('Column %s %s, and stays %s. Name it in also or in unrelated.',
                      r.name, r.why, r.type)
        FROM {{SCHEMA}}.idgen_sql_likely_referrers(migration) r;

    RETURN QUERY
        SELECT n.note
        FROM (VALUES
            (migration.tables <> '{}',
             'A prepared statement that returns one of these columns must be prepared again.'),
            (array_to_string(generators, ' ') LIKE '%tsid_generate%',
             'Read a new key with RETURNING, not lastval(). It is too large for JavaScript.'),
            (request.target NOT IN ('bigint', 'uuid') AND migration.tables <> '{}',
             format('Clients get these keys as the text of a %s.', request.target)),
            ({{SCHEMA}}.idgen_sql_renumbers(migration),
             'Old keys change, also in links and other systems. Give each site its node id first.')
        ) AS n (applies, note)
        WHERE n.applies;

    IF request.online THEN
        RETURN QUERY SELECT {{SCHEMA}}.idgen_sql_online_notes(migration);
    END IF;
END $$;
