-- Migration plans: the steps of one transaction.

-- The new key of each counted row of a table, for time_from. A millisecond has 2,048 slots, those counters
-- with which the text has a letter. Each row takes the first slot of its time that is after the last row's.
CREATE FUNCTION {{PLAN}}renumbering(job jsonb, tab text, col name, twin text) RETURNS text STABLE
RETURN CASE twin WHEN 'uuid' THEN format(
    'SELECT %2$I::uuid AS old, %4$s.idgen_uuid_v7_at(to_timestamp(greatest(extract(epoch FROM %3$I), 0))) AS new FROM %1$s
WHERE substr(%2$I::uuid::text, 15, 1) <> ''7''', tab, col, {{TIME_FROM}}, {{OURS}})
ELSE format(
    'SELECT old, (slot >> 11 << 22) | (node::bigint << 12) | ((slot & 1536) << 1) | 512 | (slot & 511) AS new
FROM (SELECT old, n + max(ms * 2048 - n) OVER (ORDER BY n) AS slot
      FROM (SELECT t.%2$I::bigint AS old, row_number() OVER (ORDER BY t.%3$I, t.%2$I) AS n, greatest(238419,
                floor(least(extract(epoch FROM t.%3$I), extract(epoch FROM now())) * 1000)::bigint - 1577836800000) AS ms
            FROM %1$s t WHERE t.%2$I::bigint < 1000000000000) dated) slots,
     %4$s.tsid_node(%4$s.tsid_generate()) node', tab, col, {{TIME_FROM}}, {{OURS}}) END;

-- No trigger fires, since ALTER TABLE writes the new values.
CREATE FUNCTION {{PLAN}}offline(job jsonb) RETURNS {{STEPS}} BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM {{PLAN}}moved(job)),
    defaults AS MATERIALIZED (SELECT * FROM {{PLAN}}defaults(job)),
    renumbered AS MATERIALIZED (
        SELECT m.*, 'pg_temp.idgen_keys_' || rel::text AS map
        FROM moved m WHERE {{TIME_FROM}} IS NOT NULL AND is_key AND rel = origins[1]
    ), generated AS MATERIALIZED (
        SELECT id, format('ALTER TABLE %s ALTER %I ', on_rel::regclass, attname) AS alter_column,
            pg_get_expr(adbin, adrelid) AS expression,
               attnotnull, on_rel, (SELECT conname FROM pg_constraint
                   WHERE (conrelid, contype, conkey) = (on_rel, 'n', ARRAY[attnum])), attname
        FROM {{PLAN}}dependents(job) JOIN pg_attrdef d ON d.oid = id
        JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
        WHERE kind = 'generated' AND NOT derived AND (adrelid, adnum) NOT IN (SELECT rel, num FROM moved)
    ), not_nulls AS MATERIALIZED (
        SELECT k.oid, conname, rel, tab, relkind, {{PLAN}}level(rel) AS level, pg_partition_root(rel) AS root, col
        FROM moved JOIN pg_constraint k ON (conrelid, contype, conkey) = (rel, 'n', ARRAY[num]) WHERE changes
    ), work (place, statement, note) AS (
        SELECT ARRAY[2, rel::bigint, n], statement, note FROM renumbered, LATERAL (VALUES
            (1, format('CREATE TEMP TABLE %s ON COMMIT DROP AS ', map) || {{PLAN}}renumbering(job, tab, col, twin),
             format('Reads %s. To keep its old keys, copy this table before the COMMIT.', tab)),
            (2, format('ALTER TABLE %s ADD PRIMARY KEY (old)', map), NULL),
            (3, format('CREATE FUNCTION %s(%s) RETURNS %2$s STABLE '
                       'RETURN coalesce((SELECT new FROM %1$s WHERE old = $1), $1)', map, twin), NULL)
        ) AS s (n, statement, note)
        UNION ALL
        SELECT 3::bigint || place, statement, NULL FROM {{PLAN}}drops(job)
        UNION ALL
        SELECT CASE stage WHEN 1 THEN 4 ELSE 9 END::bigint || place, statement, NULL FROM defaults
        UNION ALL
        SELECT ARRAY[stage, id::bigint, n], statement, NULL FROM generated, LATERAL (VALUES
            (5, 1, CASE WHEN attnotnull THEN alter_column || 'DROP NOT NULL' END),
            (5, 2, alter_column || 'SET EXPRESSION AS (NULL)'),
            (7, 1, alter_column || format('SET EXPRESSION AS (%s)', expression)),
            (7, 2, CASE WHEN conname IS NOT NULL
                THEN format('ALTER TABLE %s ADD CONSTRAINT %I NOT NULL %I', on_rel::regclass, conname, attname)
                        WHEN attnotnull THEN alter_column || 'SET NOT NULL' END)) AS s (stage, n, statement)
        UNION ALL
        -- From PostgreSQL 18, NOT NULL has a name, and a partition's would be replaced by its parent's.
        SELECT ARRAY[stage, turn, oid::bigint], statement, NULL FROM not_nulls, LATERAL (VALUES
            (5, level, format('ALTER TABLE ONLY %s DROP CONSTRAINT %I', tab, conname)),
            (7, -level, format('ALTER TABLE %s ADD CONSTRAINT %I %s', tab, conname,
                pg_get_constraintdef(oid)))) AS s (stage, turn, statement)
        WHERE relkind = 'p' AND (root, col) IN (SELECT root, col FROM not_nulls GROUP BY root, col
            HAVING count(DISTINCT conname) > 1)
        UNION ALL
        SELECT ARRAY[6, m.rel::bigint],
               format('ALTER TABLE %s ', m.tab)
                   || string_agg(format('ALTER %I TYPE %s', m.col, m.new_type::regtype) || CASE
                   WHEN map IS NOT NULL THEN format(' USING %s(%I::%s)', map, m.col, m.twin)
                   WHEN least(m.old_type, m.new_type) >= 16384 THEN format(' USING %I::%s', m.col, m.twin)
                       ELSE '' END, ', ' ORDER BY m.num),
               'ACCESS EXCLUSIVE. ' || CASE WHEN bool_or(map IS NOT NULL
                   OR m.old_type IN ('smallint'::regtype, 'integer'::regtype))
                   THEN 'Rewrites the table and its indexes.'
                       ELSE 'No rewrite, but the indexes on these columns are rebuilt.' END
        FROM moved m LEFT JOIN renumbered r ON r.rel = m.origins[1] WHERE m.changes AND NOT m.inherited
        GROUP BY m.rel, m.tab
        UNION ALL
        SELECT 8::bigint || place, statement, NULL FROM {{PLAN}}creations(job)
        UNION ALL
        SELECT ARRAY[10, rel::bigint], 'DROP FUNCTION ' || map, NULL FROM renumbered
    ), tables AS (
        SELECT rel, tab, bool_or(changes) AS changes FROM moved
        WHERE changes AND NOT inherited OR rel IN (SELECT place[1] FROM defaults) GROUP BY rel, tab
    )
    SELECT place, statement, coalesce(note, CASE
        WHEN statement ~ '^(REFRESH|ALTER TABLE .* SET EXPRESSION)' THEN 'ACCESS EXCLUSIVE. Rewrites it.'
        WHEN statement ~ '^CREATE (UNIQUE )?INDEX' THEN 'SHARE. Reads the table. No rewrite.'
        WHEN statement ~ '^ALTER TABLE .* FOREIGN KEY'
            THEN 'SHARE ROW EXCLUSIVE on both tables. Reads them. No rewrite.'
        WHEN statement ~ '^(ALTER|DROP|CREATE (POLICY|RULE))' THEN 'At most ACCESS EXCLUSIVE. No rewrite.'
        ELSE 'No further lock. No rewrite.' END)
    FROM work WHERE statement IS NOT NULL
    UNION ALL
    SELECT ARRAY[n], statement, note FROM (
        SELECT string_agg(tab, ', ' ORDER BY rel), string_agg(tab, ', ' ORDER BY rel) FILTER (WHERE changes) FROM tables
            HAVING count(*) > 0
    ) AS names (locked, changed), LATERAL (VALUES
        (0::bigint, 'BEGIN', 'One transaction, so a failure changes nothing. In a migration that has its own, leave out BEGIN and COMMIT.'),
        (1, 'LOCK TABLE ' || locked, 'ACCESS EXCLUSIVE: no client reads or writes them until the COMMIT. No rewrite.'),
        (11, 'COMMIT', 'Frees the locks.'),
        (12, 'ANALYZE ' || changed, 'SHARE UPDATE EXCLUSIVE, which stops no client. No rewrite.')
    ) AS s (n, statement, note) WHERE statement IS NOT NULL;
END;

