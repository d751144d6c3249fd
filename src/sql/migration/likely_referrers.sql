-- Migration plans: columns that only their names tie to a key.

-- Whether it is like the owner_id of a table that also has owner_type.
CREATE FUNCTION {{PLAN}}is_polymorphic(rel oid, col name) RETURNS boolean STABLE
RETURN col ~ '(_id|Id)$' AND EXISTS (
    SELECT FROM pg_attribute WHERE attrelid = rel AND attname IN (left(col, -2) || 'type', left(col, -2) || 'Type'));

-- Those that have no foreign key, and that the call has not accounted for.
CREATE FUNCTION {{PLAN}}likely_referrers(job jsonb) RETURNS TABLE (name text, type regtype, keys text) BEGIN ATOMIC
    WITH keys AS MATERIALIZED (SELECT * FROM {{PLAN}}moved(job) WHERE is_key), columns AS MATERIALIZED (
        SELECT attrelid AS rel, attname AS col, atttypid AS type, twin
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid JOIN pg_type t ON t.oid = atttypid,
             coalesce({{PLAN}}twin(CASE typcategory WHEN 'A' THEN typelem ELSE atttypid END),
                      CASE WHEN typcategory IN ('S', 'N') AND attname ~* 'id$' AND {{TIME_FROM}} IS NOT NULL
                           THEN 'any' END) twin
        WHERE c.oid >= 16384 AND relkind IN ('r', 'p') AND relpersistence <> 't' AND attnum > 0 AND attinhcount = 0
          AND twin IS NOT NULL AND NOT attname ^@ 'idgen_new_'
          AND (attrelid, attnum) NOT IN (
              SELECT rel, num FROM {{PLAN}}moved(job)
              UNION ALL SELECT rel, num FROM {{PLAN}}named(job, 'unrelated')
              UNION ALL SELECT conrelid, unnest(conkey) FROM pg_constraint WHERE contype = 'f'
              UNION ALL SELECT adrelid, adnum FROM pg_attrdef
                  WHERE pg_get_expr(adbin, adrelid) ~ '(nextval|_generate|uuid\w*)[(]')
          AND attidentity = ''
    ), matches AS (
        SELECT c.rel, c.col, c.type, k.tab
        FROM (SELECT *, {{PLAN}}endings(col) AS stem FROM columns) c
        JOIN (SELECT tab, twin, {{PLAN}}stems(rel, num) AS stem FROM keys) k USING (stem)
        WHERE c.twin IN (k.twin, 'any')
        UNION
        SELECT c.rel, c.col, c.type, k.tab FROM columns c JOIN keys k USING (rel, twin) WHERE c.col ~* '^parent_?(id)?$'
        UNION
        SELECT rel, col, type, 'any table' FROM columns
        WHERE twin IN (SELECT twin FROM keys) AND {{PLAN}}is_polymorphic(rel, col)
    )
    SELECT format('%s.%I', rel::regclass, col), type::regtype, string_agg(tab, ' or ' ORDER BY tab)
    FROM matches GROUP BY rel, col, type;
END;

