-- Columns that may hold these keys, though no foreign key says so.

-- The columns whose type could hold a key, except those that are migrated, are named in
-- `unrelated`, or belong to a foreign key.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_loose_columns(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS TABLE (relation oid, table_name text, name name, place bigint, type oid, draws boolean)
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT a.attrelid, lower(a.relname), a.attname, a.place, a.atttypid,
           (a.atthasdef OR a.attidentity <> '') AND {{SCHEMA}}.idgen_sql_draws(a.attrelid, a.attnum)
    FROM (SELECT a.attrelid, a.attnum, a.attname, a.atttypid, a.atthasdef, a.attidentity,
                 a.attinhcount, c.relname,
                 row_number() OVER (PARTITION BY c.oid ORDER BY a.attnum) AS place
          FROM pg_class c
          JOIN pg_attribute a ON a.attrelid = c.oid
          WHERE c.oid >= 16384
            AND c.relkind IN ('r', 'p')
            AND c.relpersistence <> 't'
            AND NOT c.relname ^@ 'idgen_'
            AND a.attnum > 0
            AND NOT a.attisdropped) a
    JOIN pg_type t ON t.oid = a.atttypid
    WHERE a.attinhcount = 0
      AND t.typcategory IN ('N', 'S', 'U', 'A')
      AND (a.attrelid, a.attnum::integer) NOT IN (
          SELECT m.relation, m.number FROM unnest(migration.columns) m
          UNION ALL
          SELECT u.id, u.part FROM unnest((migration.request).unrelated) u
          UNION ALL
          SELECT k.conrelid, unnest(k.conkey) FROM pg_constraint k WHERE k.contype = 'f')
$$;

-- Of those columns, the ones that seem to hold these keys, and would be left too narrow or with old
-- values. `why` is the evidence, and `writers` are the functions that store keys in the column.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_likely_referrers(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS TABLE (name text, type regtype, why text, writers regprocedure[])
LANGUAGE sql STABLE {{PATH}} AS $$
    WITH moved AS MATERIALIZED (
        SELECT m.relation, m.name, m.is_key, lower(c.relname) AS table_name, m.old_default
        FROM {{SCHEMA}}.idgen_sql_growing_columns(migration) m
        JOIN pg_class c ON c.oid = m.relation
        WHERE NOT m.is_inherited
    ), loose AS MATERIALIZED (
        SELECT l.*
        FROM {{SCHEMA}}.idgen_sql_loose_columns(migration) l
        WHERE l.type IN (SELECT unnest({{SCHEMA}}.idgen_sql_narrow_types(migration)))
           OR (SELECT {{SCHEMA}}.idgen_sql_renumbers(migration))
              AND ({{SCHEMA}}.idgen_sql_twin(l.type) IN (
                       SELECT {{SCHEMA}}.idgen_sql_twin(m.old_type)
                       FROM unnest(migration.columns) m)
                   OR l.name ~* 'ids?$')
    ), matches (relation, name, type, why, function) AS (
        SELECT l.relation, l.name, l.type,
               format('is named for %s', k.relation::regclass),
               NULL::oid
        FROM (SELECT *, {{SCHEMA}}.idgen_sql_endings(name::text) AS stem
              FROM loose
              WHERE NOT draws) l
        JOIN (SELECT relation, {{SCHEMA}}.idgen_sql_stems(relation, name) AS stem
              FROM moved
              WHERE is_key) k USING (stem)
        UNION ALL
        SELECT l.relation, l.name, l.type, 'is named for a row of its own table', NULL
        FROM loose l
        JOIN moved m USING (relation)
        WHERE m.is_key AND l.name ~* '^parent_?(id)?$'
        UNION ALL
        SELECT l.relation, l.name, l.type, 'may refer to any table', NULL
        FROM loose l
        WHERE {{SCHEMA}}.idgen_sql_is_polymorphic(l.relation, l.name)
           OR (SELECT {{SCHEMA}}.idgen_sql_renumbers(migration))
              AND l.name ~* 'ids$'
              AND {{SCHEMA}}.idgen_sql_is_array(l.type)
        UNION ALL
        SELECT l.relation, l.name, l.type,
               format('may copy %s', {{SCHEMA}}.idgen_sql_column_name(m.relation, m.name)),
               NULL
        FROM loose l
        JOIN moved m USING (name)
        WHERE (l.table_name ^@ (m.table_name || '_')
               OR right(l.table_name, length(m.table_name) + 1) = '_' || m.table_name
               OR l.table_name = m.table_name
               OR l.table_name ~ 'histor|audit|version|archive'
                  AND EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_stems(m.relation, m.name) stem
                              WHERE strpos(l.table_name, stem) > 0))
          AND (NOT l.draws
               OR m.old_default = (SELECT {{SCHEMA}}.idgen_sql_default_of(a.attrelid, a.attnum)
                                   FROM pg_attribute a
                                   WHERE (a.attrelid, a.attname) = (l.relation, l.name)))
        UNION ALL
        SELECT l.relation, l.name, l.type, 'is given keys by a function', e.function
        FROM {{SCHEMA}}.idgen_sql_exposures(migration) e,
             {{SCHEMA}}.idgen_sql_spread(e.code, e.keys) carriers,
             {{SCHEMA}}.idgen_sql_inserted(e.code, carriers) i
             JOIN loose l ON l.table_name = i.relation
        WHERE lower(l.name) = i.name OR i.name IS NULL AND l.place = i.place
    )
    SELECT {{SCHEMA}}.idgen_sql_column_name(m.relation, m.name),
           m.type::regtype,
           min(m.why),
           array_remove(array_agg(m.function::regprocedure), NULL)
    FROM matches m
    GROUP BY m.relation, m.name, m.type
$$;
