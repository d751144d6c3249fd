-- Migration plans: what depends on a column.
--#
--# An object is `on_rel`, and is deeper than all that it depends on. One that is `derived` comes and goes
--# with that of a parent table. One that is `left_to_server` is rebuilt by ALTER TABLE, with all that it has.
@set OBJECT="class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean"

-- Objects that take or make a changing table's rows by position: as a function in FROM, ROW(), a literal or their
-- result. The server records no dependency on most of those columns, so this reads the types in their trees.
CREATE FUNCTION {{PLAN}}positional(job jsonb) RETURNS TABLE (class oid, id oid) BEGIN ATOMIC
    WITH trees (class, id, tree) AS (
        SELECT CASE rulename WHEN '_RETURN' THEN 'pg_class'::regclass::oid ELSE tableoid END,
               CASE rulename WHEN '_RETURN' THEN ev_class ELSE oid END, concat(ev_qual, ev_action) FROM pg_rewrite
        UNION ALL SELECT tableoid, oid, concat(polqual, polwithcheck) FROM pg_policy
        UNION ALL SELECT tableoid, oid, prosqlbody::text FROM pg_proc
    ), uses (class, id, type) AS (
        SELECT class, id, coalesce(found[4], found[5])::oid FROM trees, regexp_matches(tree,
            '(funcexpr (.[A-Z]+ .arg )*.[A-Z]+ (.[a-z]+ [0-9]+ )*.[a-z]+type|row_typeid) ([0-9]+)'
            '|consttype ([0-9]{5,}) [^}]*constisnull false', 'g') found
        WHERE id >= 16384
        UNION ALL SELECT tableoid, oid, prorettype FROM pg_proc WHERE prosqlbody IS NOT NULL
    )
    SELECT class, id FROM uses JOIN pg_type t ON t.oid = type, unnest(ARRAY[type, typbasetype, typelem]) row_type
    WHERE row_type IN (SELECT reltype FROM {{PLAN}}moved(job) JOIN pg_class c ON c.oid = rel WHERE changes);
END;

CREATE FUNCTION {{PLAN}}find_dependents(job jsonb) RETURNS TABLE ({{OBJECT}}) BEGIN ATOMIC
    WITH RECURSIVE reached (class, id, sub, depth, via) AS (
        SELECT 'pg_class'::regclass::oid, rel, num::integer, 0, 0::oid FROM {{PLAN}}moved(job) WHERE changes
        UNION
        SELECT class, id, 0, 1, 0::oid FROM {{PLAN}}positional(job)
        UNION
        SELECT next.class, next.id, next.sub, depth + 1, r.class FROM reached r, LATERAL (
            -- A view stands for its query.
            SELECT CASE WHEN w.oid IS NULL THEN classid
                ELSE 'pg_class'::regclass::oid END, coalesce(ev_class, objid), objsubid
            FROM pg_depend LEFT JOIN pg_rewrite w ON (classid, objid, rulename) = ('pg_rewrite'::regclass, w.oid,
                '_RETURN')
            WHERE (refclassid, refobjid) = (r.class, r.id) AND r.sub IN (0, refobjsubid)
              AND NOT EXISTS (SELECT FROM pg_class WHERE (tableoid, oid) = (classid, objid) AND relkind IN ('S', 't'))
        ) AS next (class, id, sub)
        -- The limit ends a cycle, which is refused.
        WHERE (next.class, next.id, next.sub) <> (r.class, r.id, r.sub) AND (depth = 0 OR r.sub = 0) AND depth < 2000
    ), objects AS (
        SELECT class, id, sub, max(depth) AS depth,
            bool_or(via IN ('pg_proc'::regclass, 'pg_type'::regclass)) AS uses_rebuilt
        FROM reached WHERE depth > 0 GROUP BY class, id, sub
    )
    SELECT class, id, depth,
           CASE WHEN depth = 2000 OR uses_rebuilt AND kind IN ('index', 'check', 'generated', 'default') THEN 'other'
               ELSE kind END,
           (pg_identify_object(class, id, sub)).identity, on_rel, derived,
           NOT {{ONLINE}} AND (kind = 'check' OR kind = 'index'
               AND (SELECT relkind = 'r' AND NOT relispartition FROM pg_class WHERE oid = on_rel))
    FROM objects, LATERAL (
        SELECT * FROM (
            SELECT CASE WHEN (SELECT relkind FROM pg_class WHERE oid = indrelid) = 'm' THEN 'view index'
                WHEN relkind IN ('i', 'I') THEN 'index'
                        WHEN relkind = 'v' THEN 'view' WHEN relkind = 'm' THEN 'materialized view'
                        WHEN attgenerated <> '' THEN 'generated'
                            ELSE 'other' END, coalesce(indrelid, id), relispartition
            FROM pg_class c LEFT JOIN pg_index ON indexrelid = id
            LEFT JOIN pg_attribute ON (attrelid, attnum) = (id, sub)
            WHERE (c.tableoid, c.oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN conname ^@ 'idgen_new_' THEN 'implied' WHEN contypid <> 0 THEN 'other' WHEN contype = 'f'
                THEN 'foreign key'
                        WHEN contype = 'c' THEN 'check' ELSE 'implied' END, conrelid, conparentid <> 0
                            OR coninhcount > 0
            FROM pg_constraint WHERE (tableoid, oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN tgisinternal AND (tgparentid = 0 OR tgconstrindid <> 0) THEN 'implied'
                ELSE 'trigger' END, tgrelid, tgparentid <> 0
            FROM pg_trigger WHERE (tableoid, oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN attgenerated <> '' THEN 'generated' ELSE 'default' END, adrelid, attinhcount > 0
            FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
            WHERE (d.tableoid, d.oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN typtype = 'd' THEN 'other' ELSE 'implied' END, 0::oid, false FROM pg_type
            WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'rule', ev_class, false FROM pg_rewrite WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'policy', polrelid, false FROM pg_policy WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'statistics', stxrelid, false FROM pg_statistic_ext WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'routine', 0::oid, false FROM pg_proc
                WHERE (tableoid, oid) = (class, id) AND prokind <> 'a'
            UNION ALL SELECT 'publication', prrelid, false FROM pg_publication_rel WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'other', 0::oid, false
        ) AS kinds (kind, on_rel, derived) ORDER BY kind = 'other' LIMIT 1
    ) found
    WHERE kind <> 'implied' AND (sub = 0 OR kind NOT LIKE '%view');
END;

CREATE FUNCTION {{PLAN}}dependents(job jsonb) RETURNS TABLE ({{OBJECT}}) BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->'dependents') AS dependents ({{OBJECT}});
END;

-- The SQL in an object, for a look at its text.
CREATE FUNCTION {{PLAN}}definition(kind text, id oid) RETURNS text STABLE RETURN CASE
    WHEN kind LIKE '%view' THEN pg_get_viewdef(id)
    WHEN kind = 'index' THEN pg_get_indexdef(id)
    WHEN kind = 'check' THEN pg_get_constraintdef(id)
    WHEN kind = 'rule' THEN pg_get_ruledef(id)
    WHEN kind = 'routine' THEN pg_get_functiondef(id)
    WHEN kind = 'default' THEN (SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE oid = id)
    WHEN kind = 'policy' THEN (SELECT concat(pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid))
                               FROM pg_policy WHERE oid = id) END;

