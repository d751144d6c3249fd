-- Migration plans: what a plan cannot see into, or cannot decide.

-- Those whose body names a moved column, or that take its old type in an argument that is named for it.
CREATE FUNCTION {{PLAN}}functions_to_check(job jsonb) RETURNS TABLE (function regprocedure, columns text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT rel, num, old_type, format('%s.%I', tab, col) AS name, lower(col) AS col, lower(relname) AS tab, changes,
            is_key
        FROM {{PLAN}}moved(job) JOIN pg_class c ON c.oid = rel
        WHERE NOT inherited AND (changes OR generator <> coalesce(old_default, ''))
    ), functions AS MATERIALIZED (
        SELECT p.oid, proargnames, coalesce(proallargtypes, ARRAY(SELECT unnest(proargtypes))) AS types,
               lower(concat(prosrc, pg_get_function_sqlbody(p.oid))) AS body
        FROM pg_proc p JOIN pg_language l ON l.oid = prolang
        WHERE p.oid >= 16384 AND lanname NOT IN ('c', 'internal') AND proname !~ '^idgen_'
          AND NOT EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (p.tableoid, p.oid, 'e'))
    ), words AS MATERIALIZED (
        SELECT oid, coalesce(word[1], word[2]) AS word
        FROM functions, regexp_matches(body, '"([^"\n]+)"|([[:alnum:]_]+)', 'g') word
        UNION SELECT tgfoid, lower(relname) FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid WHERE NOT tgisinternal
    ), found AS (
        -- Many tables have a column named id.
        SELECT oid, name FROM moved JOIN words ON word = col WHERE changes AND col <> 'id'
        UNION
        SELECT oid, name FROM moved JOIN words ON word = tab WHERE (oid, col) IN (SELECT oid, word FROM words)
        UNION
        SELECT oid, name FROM moved JOIN words ON word = concat(tab, '_', col, '_seq')
        UNION
        SELECT oid, name FROM moved JOIN words ON word = tab JOIN functions USING (oid)
        WHERE changes AND old_type = ANY (types)
        UNION
        SELECT oid, name
        FROM (SELECT name, old_type AS type, {{PLAN}}stems(rel, num) AS stem FROM moved WHERE changes AND is_key) k
        JOIN (SELECT oid, type, {{PLAN}}endings(name) AS stem
            FROM functions, unnest(types, proargnames) AS a (type, name)) f USING (type, stem)
    )
    SELECT oid::regprocedure, string_agg(name, ', ' ORDER BY name) FROM found GROUP BY oid;
END;

CREATE FUNCTION {{PLAN}}notes(job jsonb) RETURNS TABLE (place bigint, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM {{PLAN}}moved(job)),
    changed AS (SELECT DISTINCT rel, tab FROM moved WHERE changes),
    generated AS (SELECT * FROM moved WHERE generator <> coalesce(old_default, ''))
    SELECT 1, format('Check function %s, which names or takes %s. The plan changes none of its types.',
                     function, columns)
    FROM {{PLAN}}functions_to_check(job)
    UNION ALL
    SELECT 2, format('Column %s (%s) has no foreign key, but may refer to %s. '
                     'Name it in also to move it, or else in unrelated.', name, type, keys)
    FROM {{PLAN}}likely_referrers(job)
    UNION ALL
    SELECT 3, format('Check %s %s, which has a column that moves and %s.', kind, name, doubt)
    FROM {{PLAN}}dependents(job), {{PLAN}}definition(kind, id) definition, LATERAL (VALUES
        (definition ~ '[)]::(integer|smallint)', 'a cast that is too narrow for new keys'),
        (kind = 'check' AND definition ~ ' <=? [(]?[0-9]', 'an upper limit'),
        ({{TIME_FROM}} IS NOT NULL AND kind <> 'default' AND definition ~ ' [<=>]+ ', 'may rely on its old values')
    ) AS doubts (holds, doubt) WHERE holds AND NOT derived
    UNION ALL
    SELECT 3, format('Check function %s, which takes or returns rows of %s. Its moved columns will come last.',
                     p.oid::regprocedure, tab)
    FROM changed JOIN pg_class c ON c.oid = rel
    JOIN (SELECT oid, unnest(prorettype || proargtypes::oid[]) FROM pg_proc) AS p (oid, type) ON type = reltype
    WHERE {{ONLINE}} GROUP BY p.oid, tab
    UNION ALL
    SELECT 4, format('Table %s is in publication %I. %s', tab, pubname, CASE
        WHEN {{TIME_FROM}} IS NOT NULL THEN 'Its new keys are not replicated, so its subscribers must copy it again.'
        WHEN {{ONLINE}} THEN 'Its subscribers need the new type, and meanwhile the columns named idgen_new_* too.'
        ELSE 'Its subscribers need the new type first.' END)
    FROM changed JOIN pg_publication_tables ON format('%I.%I', schemaname, tablename) = tab
    UNION ALL
    SELECT 4, format('Table %s is a subscriber. Its publisher needs the same change.', tab)
    FROM changed WHERE rel IN (SELECT srrelid FROM pg_subscription_rel)
    UNION ALL
    SELECT 5, format('Foreign table %s may refer to these keys. The plan changes neither it nor its server.',
        ftrelid::regclass)
    FROM pg_foreign_table WHERE ftrelid IN (
        SELECT attrelid FROM pg_attribute JOIN pg_foreign_table ON ftrelid = attrelid
        WHERE attnum > 0 AND attname IN (SELECT col FROM moved))
    UNION ALL
    SELECT 6, 'Subscribers, and foreign tables in other databases that read these tables, need columns that hold the new keys.'
    WHERE EXISTS (SELECT FROM moved WHERE changes) OR EXISTS (SELECT FROM generated)
    UNION ALL
    SELECT 7, 'Clients must read a new key with RETURNING, since lastval() and currval() no longer give it.'
              ' It is too large for a 32-bit integer or a JavaScript number, so send it as text.'
    WHERE EXISTS (SELECT FROM generated WHERE generator ~ 'tsid_generate')
    UNION ALL
    SELECT 7, format('Clients get these keys as the text of a %s. Those that want a %s must cast.', {{TARGET}},
        min(twin))
    FROM moved WHERE changes AND new_type >= 16384 HAVING count(*) > 0
    UNION ALL
    SELECT 8, format('Table %s is partitioned by its key. New keys need a partition that takes them.', tab)
    FROM generated WHERE relkind = 'p'
    UNION ALL
    SELECT 8, format('New keys of %s do not begin above the old ones, which may be random. To filter by a time t, write '
                     '%I >= %s.idgen_uuid_v7_min(t) AND %3$s.idgen_uuid_timestamp(%2$I) >= t.', tab, col, {{OURS}})
    FROM generated WHERE generator ~ 'uuid_v7' AND {{TIME_FROM}} IS NULL
    UNION ALL
    SELECT 8, format('The rows of materialized view %s are computed again.', name) FROM {{PLAN}}dependents(job)
    WHERE kind = 'materialized view'
    UNION ALL
    SELECT 9, 'Old keys change, also in links and in other systems. Give each site its own node id before you run this.'
              ' A time with no zone is taken as UTC. Rows from before 2020 keep their order, at the start of that year.'
    WHERE {{TIME_FROM}} IS NOT NULL
    UNION ALL
    SELECT 9, 'Clients must name the columns that they select and insert, since the moved ones come last. A prepared statement'
              ' must cast them and its parameters to a type that holds old and new keys, or it fails when their type changes.'
              ' Run each step in a transaction of its own, and change these tables in no other way meanwhile.'
    WHERE {{ONLINE}} AND EXISTS (SELECT FROM changed);
END;

