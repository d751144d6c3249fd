-- Migration plans: the steps of an online change.
--#
--# A new column is kept equal to each old one, and gets copies of its indexes and constraints. One short
--# transaction then puts it in the old one's place. Each step is one statement, and what is left to do shows
--# in the catalog: all that the steps make is named idgen_new_*.

CREATE FUNCTION {{PLAN}}locked(job jsonb, relations oid[], statements text[]) RETURNS text STABLE
RETURN 'DO ' || {{PLAN}}quote(format(
    'BEGIN%s    PERFORM %s(ARRAY[%s]::regclass[]);%1$s    %4$s;%1$sEND', chr(10), '{{INTERNAL}}lock_briefly(regclass[])'::regprocedure::regproc,
    (SELECT string_agg(DISTINCT quote_literal(rel::regclass), ', ') FROM unnest(relations) rel WHERE rel <> 0),
    array_to_string(statements, ';' || chr(10) || '    ')));

CREATE FUNCTION {{PLAN}}copier(rel oid, num smallint) RETURNS text STABLE
RETURN (SELECT format('%s.idgen_new_%s_%s()', relnamespace::regnamespace, rel, num) FROM pg_class WHERE oid = rel);

CREATE FUNCTION {{PLAN}}new_columns(job jsonb) RETURNS {{STEPS}} BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT m.*, attnotnull, k.convalidated, coalesce(pg_partition_root(rel)::oid, rel) AS root,
               NOT EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow)) AS is_missing
        FROM {{PLAN}}moved(job) m JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
        LEFT JOIN pg_constraint k ON (conrelid, conname) = (rel, shadow) WHERE changes
    )
    SELECT ARRAY[1, root::bigint], {{PLAN}}locked(job, ARRAY[root], array_agg(statement ORDER BY n, rel, num)),
           'ACCESS EXCLUSIVE for a moment. No rewrite. To give up later, drop this function with CASCADE, and then the new column.'
    FROM moved, LATERAL (VALUES
        (1, is_missing AND NOT inherited, format('ALTER TABLE %s ADD %I %s', tab, shadow, new_type::regtype)),
        (2, is_missing AND NOT inherited,
            format('CREATE FUNCTION %s RETURNS trigger LANGUAGE plpgsql AS %L', {{PLAN}}copier(rel, num),
            format('BEGIN NEW.%I := NEW.%I::%s; RETURN NEW; END', shadow, col, CASE twin WHEN 'uuid'
                THEN 'pg_catalog.uuid' ELSE twin END))),
        -- Triggers fire in the order of their names, and a user's may set the old column.
        (3, is_missing AND NOT inherited,
            format('CREATE TRIGGER %I BEFORE INSERT OR UPDATE ON %s FOR EACH ROW EXECUTE FUNCTION %s',
                                                 '~' || shadow, tab, {{PLAN}}copier(rel, num))),
        (4, is_missing AND NOT inherited, format('ALTER TABLE %s ENABLE ALWAYS TRIGGER %I', tab, '~' || shadow)),
        (5, convalidated IS NULL AND relkind = 'r',
            format('ALTER TABLE %s ADD CONSTRAINT %I CHECK (%s) NOT VALID', tab, shadow,
            format(CASE WHEN attnotnull THEN '%I IS NOT NULL' ELSE '(%I IS NULL) = (%I IS NULL)' END, shadow, col)))
    ) AS s (n, applies, statement) WHERE applies GROUP BY root
    UNION ALL
    SELECT ARRAY[2, rel::bigint], 'DO ' || {{PLAN}}quote(format('DECLARE
    page bigint := 0;
BEGIN
    WHILE page IS NOT NULL LOOP
        page := %s(%L::regclass, page);
        COMMIT;
    END LOOP;
    ANALYZE %2$s;
    ALTER TABLE %2$s %3$s;
END', '{{INTERNAL}}fill_pages(regclass, bigint)'::regprocedure::regproc, tab, string_agg(format('VALIDATE CONSTRAINT %I', shadow), ', ' ORDER BY num))),
           'Writes every row again, a few pages in each transaction. If the table has triggers, which do not fire,'
           ' each takes SHARE ROW EXCLUSIVE for a moment.'
    FROM moved WHERE relkind = 'r' AND convalidated IS NOT TRUE GROUP BY rel, tab;
END;

CREATE FUNCTION {{PLAN}}copies(job jsonb) RETURNS {{STEPS}} BEGIN ATOMIC
    WITH names AS MATERIALIZED (
        SELECT rel, jsonb_object_agg(quote_ident(col), quote_ident(shadow)) AS names FROM {{PLAN}}moved(job)
        WHERE changes GROUP BY rel
    ), objects AS MATERIALIZED (
        SELECT d.*, names, 'idgen_new_' || id::text AS copy FROM {{PLAN}}dependents(job) d
        LEFT JOIN names ON rel = on_rel
    )
    -- A unique copy comes as late as it can, since ON CONFLICT does not know of it.
    SELECT ARRAY[CASE WHEN own.indisunique AND NOT EXISTS (
                     SELECT FROM pg_depend WHERE (refclassid, refobjid) = (class, id) AND deptype = 'n') THEN 5 ELSE 3 END,
                 id::bigint, n], statement,
           concat('SHARE UPDATE EXCLUSIVE, which stops no client. Reads the table. No rewrite.', CASE WHEN own.indisunique
               THEN ' Until the last step, of two upserts of one new key at once, one can fail as a duplicate.' END)
    FROM objects JOIN pg_class c ON c.oid = id JOIN pg_index own ON own.indexrelid = id,
    format('%s.%s', relnamespace::regnamespace, copy) qualified
    LEFT JOIN pg_index made ON made.indexrelid = to_regclass(qualified), LATERAL (VALUES
        (1, CASE WHEN NOT made.indisvalid THEN 'DROP INDEX CONCURRENTLY ' || qualified END),
        (2, {{PLAN}}index_definition(id, 'CONCURRENTLY ' || copy, names))) AS s (n, statement)
    WHERE kind = 'index' AND relkind = 'i' AND made.indisvalid IS NOT TRUE AND statement IS NOT NULL
    UNION ALL
    -- A partitioned table adopts the foreign keys of its partitions, and need not read them again.
    SELECT ARRAY[4, -{{PLAN}}level(on_rel), id::bigint, n], statement, note
    FROM objects o JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id) JOIN pg_class c ON c.oid = on_rel
    LEFT JOIN names theirs ON theirs.rel = k.confrelid
    LEFT JOIN pg_constraint made ON (made.conrelid, made.conname) = (on_rel, copy),
         {{PLAN}}names(on_rel, k.conkey) own_columns, {{PLAN}}names(k.confrelid, k.confkey) their_columns,
         LATERAL (SELECT k.convalidated AND (kind = 'check' OR relkind = 'r'),
             'FOREIGN KEY (%s) REFERENCES %s(%s)') AS f (is_checked_later, head),
         LATERAL (SELECT CASE kind WHEN 'check' THEN {{PLAN}}rename(pg_get_constraintdef(id), o.names) ELSE
             format(head, {{PLAN}}rename(own_columns, o.names), k.confrelid::regclass,
                 {{PLAN}}rename(their_columns, theirs.names))
             || coalesce({{PLAN}}rename(substr(pg_get_constraintdef(id),
                 1 + length(format(head, own_columns, k.confrelid::regclass, their_columns))),
                                        o.names), '') END) AS d (definition),
         LATERAL (VALUES
             (1, made.oid IS NULL, {{PLAN}}locked(job, ARRAY[on_rel, k.confrelid],
                 ARRAY[format('ALTER TABLE %s ADD CONSTRAINT %s %s%s',
                  on_rel::regclass, copy, definition, CASE WHEN is_checked_later THEN ' NOT VALID' END)]),
              'ACCESS EXCLUSIVE for a moment. No rewrite.'),
             (2, is_checked_later AND made.convalidated IS NOT TRUE,
                 format('ALTER TABLE %s VALIDATE CONSTRAINT %s', on_rel::regclass, copy),
              'SHARE UPDATE EXCLUSIVE, which stops no client. Reads the table. No rewrite.')) AS s (n, applies,
                  statement, note)
    WHERE applies AND (kind = 'foreign key' OR NOT derived);
END;

CREATE FUNCTION {{PLAN}}exchange(job jsonb) RETURNS {{STEPS}} BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM {{PLAN}}moved(job)),
    defaults AS MATERIALIZED (SELECT * FROM {{PLAN}}defaults(job)),
    objects AS MATERIALIZED (SELECT * FROM {{PLAN}}dependents(job)),
    -- The statements that come first fail unless each earlier step has been run to its end.
    required (rel, name) AS (
        SELECT rel, shadow FROM moved WHERE changes AND relkind = 'r'
        UNION ALL
        SELECT on_rel, ('idgen_new_' || id::text)::name
        FROM objects JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id)
        WHERE convalidated AND (kind = 'foreign key' OR NOT derived)
    ), work (place, statement) AS (
        SELECT ARRAY[0::bigint], format(
            'IF (SELECT count(*) FROM pg_constraint WHERE convalidated AND (conrelid, conname) IN (VALUES %s))
       + (SELECT count(*) FROM pg_index WHERE indisvalid AND indexrelid = ANY (%L::regclass[])) <> %s THEN
        RAISE ''an earlier step has not ended'' USING HINT = ''Plan again.'';
    END IF', string_agg(format('(%L::regclass, %L)', rel::regclass, name), ', '), indexes,
        count(*) + cardinality(indexes))
        FROM required, LATERAL (SELECT ARRAY(SELECT format('%s.idgen_new_%s', relnamespace::regnamespace, id)
            FROM objects
                                             JOIN pg_class c ON c.oid = id
                                             WHERE kind = 'index' AND relkind = 'i')) AS i (indexes)
        GROUP BY indexes
        UNION ALL
        SELECT 1::bigint || place, statement FROM {{PLAN}}drops(job)
        UNION ALL
        SELECT CASE stage WHEN 1 THEN 2 ELSE 7 END::bigint || place, statement FROM defaults
        UNION ALL
        SELECT ARRAY[stage, -{{PLAN}}level(rel), rel::bigint, num, n], statement
        FROM moved JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
        LEFT JOIN pg_constraint k ON (conrelid, contype, conkey) = (rel, 'n', ARRAY[num]),
        LATERAL (VALUES
            (3, CASE WHEN NOT inherited THEN ARRAY[
                format('DROP FUNCTION %s CASCADE', {{PLAN}}copier(rel, num)),
                    format('ALTER TABLE %s DROP %I', tab, col),
                format('ALTER TABLE %s RENAME %I TO %I', tab, shadow, col)] END),
            -- The check that is valid stands in for a scan. From PostgreSQL 18, NOT NULL has a name.
            (4, ARRAY[CASE WHEN k.oid IS NULL AND attnotnull
                THEN format('ALTER TABLE %s ALTER %I SET NOT NULL', tab, col)
                           WHEN k.oid IS NOT NULL AND NOT EXISTS (
                               SELECT FROM pg_inherits JOIN pg_constraint above ON above.conrelid = inhparent
                               WHERE inhrelid = rel AND above.conname = k.conname)
                           THEN format('ALTER TABLE %s ADD CONSTRAINT %I %s', tab, k.conname,
                               pg_get_constraintdef(k.oid)) END]),
            (5, ARRAY[CASE WHEN relkind = 'r' AND attnotnull
                THEN format('ALTER TABLE %s DROP CONSTRAINT %I', tab, shadow) END,
                      CASE WHEN generator IS NULL THEN format('ALTER TABLE ONLY %s ALTER %I SET DEFAULT ', tab, col)
                          || old_default END,
                      {{PLAN}}comment(k.tableoid, k.oid, 0)] || {{PLAN}}column_attributes(rel, num))
        ) AS s (stage, statements), unnest(statements) WITH ORDINALITY AS each (statement, n)
        WHERE changes AND statement IS NOT NULL
        UNION ALL
        SELECT 6::bigint || place, statement FROM {{PLAN}}creations(job)
    )
    SELECT ARRAY[6::bigint], {{PLAN}}locked(job, ARRAY(
               SELECT rel FROM moved WHERE changes AND NOT inherited OR rel IN (SELECT place[1] FROM defaults)
               UNION SELECT on_rel FROM objects WHERE NOT derived
               UNION SELECT confrelid FROM objects JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id)),
           array_agg(statement ORDER BY place)), 'ACCESS EXCLUSIVE for a moment. It reads no table. No rewrite.'
    FROM work HAVING count(*) > 0;
END;

