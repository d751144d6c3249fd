--# For an update, in both editions. CHANGED matches the names of the functions whose value has
--# changed, and CALL_PATTERN the text of a definition that may call one. A false match is harmless:
--# it costs only a needless check or rebuild.

-- The functions whose value has changed, with those of users that may call them.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_update_changed_functions() RETURNS oid[]
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    call_pattern text := '{{CALL_PATTERN}}';
    changed oid[] := ARRAY(
        SELECT p.oid FROM pg_proc p
        WHERE p.pronamespace = rtrim('{{HOME}}.', '.')::regnamespace
          AND p.proname ~ '^({{CHANGED}})$');
    callers oid[];
BEGIN
    LOOP
        callers := ARRAY(
            SELECT p.oid FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
            WHERE p.oid >= 16384 AND p.oid <> ALL (changed) AND l.lanname NOT IN ('c', 'internal')
              AND NOT p.proname ^@ 'idgen_sql_'
              AND concat(p.prosrc, pg_get_function_sqlbody(p.oid), pg_get_function_arguments(p.oid))
                  ~* call_pattern);
        EXIT WHEN callers = '{}';
        changed := changed || callers;
        call_pattern := (SELECT string_agg(regexp_replace(p.proname, '\W', '.', 'g'), '|')
                     FROM pg_proc p WHERE p.oid = ANY (callers));
    END LOOP;
    RETURN changed;
END $$;

-- Pairs each domain, and the type tsid, with itself and with every type that contains it: as an
-- array's element, a row's field, or the base of a range or a domain.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_update_containing_types()
RETURNS TABLE (part oid, whole oid)
LANGUAGE sql {{PATH}} AS $$
    WITH RECURSIVE parts (part, whole) AS MATERIALIZED (
        SELECT unnest(ARRAY[t.typbasetype, t.typelem]), t.oid FROM pg_type t
        UNION SELECT a.atttypid, c.reltype FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
        UNION SELECT r.rngsubtype, unnest(ARRAY[r.rngtypid, r.rngmultitypid]) FROM pg_range r
    ), containers (part, whole) AS (
        SELECT t.oid, t.oid FROM pg_type t
        WHERE t.typtype = 'd' OR t.oid = to_regtype('{{HOME}}.tsid')
        UNION
        SELECT h.part, p.whole FROM containers h JOIN parts p ON p.part = h.whole WHERE p.whole <> 0
    )
    TABLE containers
$$;

-- Every index, partition key, generated column and check that is computed from a table's rows.
-- `violation` is a condition that is true of a row which the object would now reject, and `repair`
-- is the statement that rebuilds it. `phase` puts indexes first, because the other statements may
-- use them. `cached_in` lists the relations whose relcache entries hold the expression.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_update_computed_objects()
RETURNS TABLE (phase integer, relation oid, object text, tree text, violation text, repair text,
               cached_in oid[])
LANGUAGE sql {{PATH}} AS $$
    SELECT 1, i.indrelid, format('index %s', i.indexrelid::regclass), concat(i.indexprs, i.indpred),
           NULL, format('REINDEX INDEX %s', i.indexrelid::regclass), ARRAY[i.indexrelid]
    FROM pg_index i WHERE i.indisvalid AND coalesce(i.indexprs, i.indpred) IS NOT NULL
    UNION ALL
    SELECT 2, leaf.relid, format('the partition key of %s', p.partrelid::regclass),
           p.partexprs::text,
           format('(%s) IS FALSE', pg_get_partition_constraintdef(leaf.relid)), NULL,
           ARRAY(SELECT pg_partition_ancestors(leaf.relid)::oid)
    FROM pg_partitioned_table p, pg_partition_tree(p.partrelid) leaf
    WHERE p.partexprs IS NOT NULL AND leaf.isleaf
    UNION ALL
    -- The repair runs without triggers, so it cannot maintain a foreign key. If the column is in
    -- one, any row whose value would change is a violation.
    SELECT 3, d.adrelid, format('the generated column %I', a.attname), d.adbin::text,
           CASE WHEN EXISTS (SELECT FROM pg_constraint k WHERE k.contype = 'f'
                             AND (k.conrelid = d.adrelid AND d.adnum = ANY (k.conkey)
                                  OR k.confrelid = d.adrelid AND d.adnum = ANY (k.confkey)))
                THEN differs
                WHEN a.attnotnull THEN format('(%s) IS NULL', expression) END,
           CASE a.attgenerated WHEN 's' THEN format('UPDATE ONLY %s SET %I = DEFAULT WHERE %s',
                                                    d.adrelid::regclass, a.attname, differs) END,
           NULL
    FROM pg_attrdef d JOIN pg_attribute a ON (a.attrelid, a.attnum) = (d.adrelid, d.adnum),
         pg_get_expr(d.adbin, d.adrelid) expression,
         format('%I::text IS DISTINCT FROM (%s)::%s::text',
                a.attname, expression, format_type(a.atttypid, a.atttypmod)) differs
    WHERE a.attgenerated <> ''
    UNION ALL
    -- A check may name a virtual generated column, so the expressions of its columns are searched
    -- too.
    SELECT 4, k.conrelid, format('constraint %I', k.conname),
           concat(k.conbin, (SELECT string_agg(d.adbin::text, ' ') FROM pg_attrdef d
                             WHERE d.adrelid = k.conrelid AND d.adnum = ANY (k.conkey))),
           format('(%s) IS FALSE', pg_get_expr(k.conbin, k.conrelid)), NULL, NULL
    FROM pg_constraint k WHERE k.contype = 'c' AND k.convalidated AND k.conrelid <> 0
    UNION ALL
    -- Casting a value to text and back checks every domain within it. The condition itself is never
    -- true: a violation raises an error.
    SELECT 4, a.attrelid, format('constraint %I of domain %s', k.conname, k.contypid::regtype),
           k.conbin::text, format('%I::text::%s::text IS NULL AND %1$I::text IS NOT NULL',
                                  a.attname, a.atttypid::regtype), NULL, NULL
    FROM pg_constraint k
    JOIN {{SCHEMA}}.idgen_sql_update_containing_types() h ON h.part = k.contypid
    JOIN pg_attribute a ON a.atttypid = h.whole
    WHERE k.contype = 'c' AND k.convalidated
$$;

-- Those that may have been computed from a function that has changed.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_update_stale_objects()
RETURNS TABLE (relation oid, owner oid, object text, violation text, repair text, cached_in oid[])
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    calls_changed text :=
        format(':(op)?funcid (%s) ',
            array_to_string({{SCHEMA}}.idgen_sql_update_changed_functions(), '|'));
    -- A function of the user's, or a cast through text, may use the text of a tsid.
    has_tsid text := (
        SELECT 'type (' || string_agg(h.whole::text, '|') || ') '
        FROM {{SCHEMA}}.idgen_sql_update_containing_types() h
        WHERE h.part = to_regtype('{{HOME}}.tsid'));
    is_opaque text := (
        SELECT concat('[{]COERCEVIAIO|:(op)?funcid (', string_agg(p.oid::text, '|'), ') ')
        FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
        WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));
BEGIN
    RETURN QUERY
        SELECT o.relation, c.relowner, o.object, o.violation, o.repair, o.cached_in
        FROM {{SCHEMA}}.idgen_sql_update_computed_objects() o JOIN pg_class c ON c.oid = o.relation
        WHERE (c.relkind = 'r' OR c.relkind = 'm' AND c.relispopulated)
          AND NOT pg_is_other_temp_schema(c.relnamespace)
          AND (o.tree ~ calls_changed OR o.tree ~ has_tsid AND (o.phase = 4 OR o.tree ~ is_opaque))
        ORDER BY c.oid, o.phase, o.repair;
END $$;

