-- What a migration may break and cannot mend. It goes ahead only when the caller has accepted each.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_online_doubts(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_doubt
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    schemas oid[] :=
        ARRAY(SELECT c.relnamespace FROM pg_class c WHERE c.oid = ANY (migration.tables));
    of_schemas oid[];
BEGIN
    IF current_setting('server_version_num')::integer >= 150000 THEN
        EXECUTE 'SELECT array_agg(pnpubid) FROM pg_publication_namespace WHERE pnnspid = ANY ($1)'
        INTO of_schemas USING schemas;
    END IF;
    RETURN QUERY
        SELECT 'publication', quote_ident(p.pubname),
               'would take in the copies, and a subscriber stops at a table that it lacks',
               'checked'
        FROM pg_publication p
        WHERE p.puballtables AND schemas <> '{}' OR p.oid = ANY (of_schemas);

    RETURN QUERY
        SELECT 'table', migration.tables[1]::regclass::text,
               format('is one of %s that are exchanged at once, while clients wait',
                      cardinality(migration.tables)),
               'checked'
        WHERE cardinality(migration.tables) > 150;

    -- A refresh is taken to be slow if the view and the tables together are larger than 32 MB.
    RETURN QUERY
        SELECT o.kind, o.name,
               'is computed again during the exchange, while clients wait',
               'checked'
        FROM unnest(migration.objects) o
        JOIN pg_class c ON c.oid = (o.address).id
        WHERE o.kind = 'materialized view'
          AND c.relispopulated
          AND 2 ^ 25 < (SELECT sum(pg_relation_size(source))
                        FROM unnest(migration.tables || c.oid) source);
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_key_doubts(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_doubt
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT 'column', {{SCHEMA}}.idgen_sql_column_name(m.relation, m.name),
           'is GENERATED ALWAYS, and with a generator will take any key that a client gives',
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_attribute a ON (a.attrelid, a.attnum) = (m.relation, m.number)
    WHERE a.attidentity = 'a' AND m.new_default IS NOT NULL
    UNION ALL
    SELECT 'column', {{SCHEMA}}.idgen_sql_column_name(m.relation, m.name),
           format('keeps the default %s, which may stay narrow', left(m.old_default, 60)),
           'checked'
    FROM unnest(migration.columns) m
    WHERE m.is_key
      AND m.changes
      AND m.new_default IS NULL
      AND {{SCHEMA}}.idgen_sql_twin(m.new_type) = 'bigint'
      AND m.old_default LIKE '%(%'
      AND NOT {{SCHEMA}}.idgen_sql_is_our_generator(m.old_default)
      AND m.old_default !~ '^nextval[(]''.*''::regclass[)]$'
    UNION ALL
    SELECT 'sequence', s.sequence::text,
           format('keeps its MAXVALUE %s', q.seqmax),
           'checked'
    FROM unnest(migration.columns) m,
         {{SCHEMA}}.idgen_sql_sequences_of(m.relation, m.number) s
         JOIN pg_sequence q ON q.seqrelid = s.sequence
    WHERE m.is_key
      AND m.changes
      AND m.new_default IS NULL
      AND q.seqincrement > 0
      AND q.seqmax BETWEEN 1 AND 2147483646
      AND q.seqmax <> 32767
    UNION ALL
    SELECT 'column', {{SCHEMA}}.idgen_sql_column_name(m.relation, m.name),
           'is not unique alone, and rows that share a key get the earliest of their times',
           'checked'
    FROM unnest(migration.columns) m
    WHERE m.is_renumbered
      AND m.is_key
      AND (migration.request).time_from IS NOT NULL
      AND NOT EXISTS (SELECT FROM pg_index i
                      WHERE i.indrelid = m.relation
                        AND i.indisunique
                        AND (i.indnkeyatts, i.indkey[0]) = (1, m.number))
    UNION ALL
    SELECT 'table', m.relation::regclass::text,
           'is partitioned by its key, and may have no place for new ones',
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_partitioned_table p ON p.partrelid = m.relation
    WHERE {{SCHEMA}}.idgen_sql_is_our_generator(m.new_default)
      AND m.number = ANY (p.partattrs)
      AND p.partstrat <> 'h'
      AND p.partdefid = 0
    UNION ALL
    SELECT 'publication', quote_ident(p.pubname),
           'does not send new keys, so its subscribers keep the old',
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_class c ON c.oid = m.relation
    JOIN pg_publication_tables p ON p.tablename = c.relname
    WHERE m.is_renumbered AND c.relnamespace = quote_ident(p.schemaname)::regnamespace
    UNION ALL
    SELECT 'time zone', (migration.request).zone,
           format('is taken for the times in %s',
                  {{SCHEMA}}.idgen_sql_column_name(m.relation, a.attname)),
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_attribute a ON (a.attrelid, a.attname) = (m.relation, (migration.request).time_from)
    JOIN pg_type t ON t.oid = a.atttypid AND t.typoutput <> 'timestamptz_out'::regproc
    WHERE m.is_renumbered
      AND m.is_key
      AND EXISTS (SELECT FROM unnest('{2020-01-01, 2020-07-01}'::timestamp[]) day
                  WHERE day AT TIME ZONE (migration.request).zone <> day AT TIME ZONE 'UTC')
$$;

-- Whether `written` is a doubt's name: the whole of it, or without its schema or its arguments.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_name_of(written text, name text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
DECLARE
    whole text[];
    given text[];
BEGIN
    IF written = name THEN
        RETURN true;
    END IF;
    whole := parse_ident(name, false);
    given := parse_ident(written);
    RETURN given = whole[cardinality(whole) - cardinality(given) + 1:];
EXCEPTION WHEN invalid_parameter_value THEN
    RETURN false;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_doubts(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_doubt
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN QUERY SELECT * FROM {{SCHEMA}}.idgen_sql_key_doubts(migration);
    RETURN QUERY SELECT * FROM {{SCHEMA}}.idgen_sql_function_doubts(migration);
    RETURN QUERY SELECT * FROM {{SCHEMA}}.idgen_sql_expression_doubts(migration);
    IF (migration.request).generate OR {{SCHEMA}}.idgen_sql_renumbers(migration) THEN
        RETURN QUERY
            SELECT d.*
            FROM {{SCHEMA}}.idgen_sql_likely_referrers(migration) r,
                 LATERAL (
                     SELECT 'column', r.name,
                            r.why || ', and moves only if also names it',
                            'unrelated'
                     UNION ALL
                     SELECT 'function', writer::text,
                            'stores a key in ' || r.name,
                            'checked'
                     FROM unnest(r.writers) writer
                 ) d;
    END IF;
    IF (migration.request).online THEN
        RETURN QUERY SELECT * FROM {{SCHEMA}}.idgen_sql_online_doubts(migration);
    END IF;
END $$;

-- Raises one error that lists every doubt which the caller has not accepted. Its hint has the
-- arguments that would accept them.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_doubts(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := migration.request;
    doubts {{SCHEMA}}.idgen_sql_doubt[] := ARRAY(
        SELECT ROW(d.kind,
                   d.name,
                   string_agg(DISTINCT d.reason, '; '),
                   d.argument)::{{SCHEMA}}.idgen_sql_doubt
        FROM {{SCHEMA}}.idgen_sql_doubts(migration) d
        WHERE CASE
                  WHEN d.name IN (SELECT unnest(request.checked)) THEN false
                  ELSE NOT EXISTS (SELECT FROM unnest(request.checked) written
                                   WHERE {{SCHEMA}}.idgen_sql_is_name_of(written, d.name))
              END
        GROUP BY d.kind, d.name, d.argument
        ORDER BY d.kind, d.name);
    checked text[] :=
        request.checked || ARRAY(SELECT d.name FROM unnest(doubts) d WHERE d.argument = 'checked');
    unrelated text[] := ARRAY(
        SELECT (pg_identify_object(u.catalog, u.id, u.part)).identity
        FROM unnest(request.unrelated) u
        UNION ALL
        SELECT d.name FROM unnest(doubts) d WHERE d.argument = 'unrelated');
BEGIN
    IF doubts = '{}' THEN
        RETURN;
    END IF;
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = CASE cardinality(doubts)
            WHEN 1 THEN format('the migration may break %s %s', (doubts[1]).kind, (doubts[1]).name)
            ELSE format('the migration may break %s objects', cardinality(doubts))
        END,
        DETAIL = (SELECT string_agg(format('%s %s %s.', d.kind, d.name, d.reason), chr(10))
                  FROM unnest(doubts) d),
        HINT = 'Change them, or accept them with: '
            || concat_ws(', ',
                         'checked => ' || quote_literal(nullif(checked, '{}')::text),
                         'unrelated => ' || quote_literal(nullif(unrelated, '{}')::text));
END $$;
