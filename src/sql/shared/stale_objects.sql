--# For an update, in both editions. INTERNAL begins the names of an edition's internal functions. CHANGED
--# matches the names of those whose value has changed, and TELLTALE a definition that may call one.

-- What was computed from a function that has changed. `test` finds a row that no longer fits the object.
CREATE FUNCTION {{INTERNAL}}stale_objects()
RETURNS TABLE (relation regclass, relkind "char", object text, expression text, test text, repair text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_column
DECLARE
    ours CONSTANT oid := (SELECT pronamespace FROM pg_proc WHERE oid = '{{INTERNAL}}stale_objects()'::regprocedure);
    telltale text := '{{TELLTALE}}';
    changed oid[];
    wrappers oid[];
    calls_changed text;
    is_opaque text;
BEGIN
    changed := ARRAY(SELECT oid FROM pg_proc WHERE pronamespace = ours AND proname ~ '^({{CHANGED}})$');
    LOOP
        wrappers := ARRAY(
            SELECT p.oid FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
            WHERE p.oid >= 16384 AND p.oid <> ALL (changed) AND l.lanname NOT IN ('c', 'internal')
              AND concat(p.prosrc, pg_get_function_sqlbody(p.oid), pg_get_function_arguments(p.oid)) ~* telltale);
        EXIT WHEN wrappers = '{}';
        changed := changed || wrappers;
        telltale := (SELECT string_agg(regexp_replace(proname, '\W', '.', 'g'), '|')
                     FROM pg_proc WHERE oid = ANY (wrappers));
    END LOOP;

    -- Patterns for the text of a stored tree. A function of the user's may do anything with a tsid.
    calls_changed := format(':(op)?funcid (%s) |:opfamilies [(]o[0-9 ]* %s\M', array_to_string(changed, '|'),
                            (SELECT oid FROM pg_opfamily WHERE (opfname, opfnamespace) = ('tsid_bigint_ops', ours)));
    is_opaque := (SELECT concat_ws('|', '[{]COERCEVIAIO', ':(op)?funcid (' || string_agg(p.oid::text, '|') || ') ')
                  FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
                  WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));

    RETURN QUERY
        WITH RECURSIVE parts (part, whole) AS MATERIALIZED (
            SELECT unnest(ARRAY[typbasetype, typelem]), oid FROM pg_type WHERE typbasetype <> 0 OR typelem <> 0
            UNION SELECT atttypid, reltype FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE reltype <> 0
            UNION SELECT rngsubtype, unnest(ARRAY[rngtypid, rngmultitypid]) FROM pg_range
        ), holders (part, whole) AS (
            SELECT oid, oid FROM pg_type WHERE typtype = 'd' OR (typname, typnamespace) = ('tsid', ours)
            UNION SELECT holders.part, parts.whole FROM holders JOIN parts ON parts.part = holders.whole
        ), tsids (has_tsid) AS MATERIALIZED (
            SELECT format('type (%s) ', string_agg(whole::text, '|')) FROM holders JOIN pg_type t ON t.oid = part
            WHERE typtype = 'b'
        ), objects (step, relation, object, tree, expression, test, repair) AS (
            -- An index comes first, because the other steps may use it.
            SELECT 1, indrelid, format('index %s', indexrelid::regclass), concat(indexprs, indpred),
                   concat_ws(', ', {{EXPRESSION|pg_get_expr}}(indexprs, indrelid),
                       {{EXPRESSION|pg_get_expr}}(indpred, indrelid)),
                   NULL, format('REINDEX INDEX %s', indexrelid::regclass)
            FROM pg_index WHERE indisvalid AND coalesce(indexprs, indpred) IS NOT NULL
            UNION ALL
            SELECT 2, part.relid, format('the partition key of %s', partrelid::regclass), partexprs::text,
                   {{EXPRESSION|pg_get_expr}}(partexprs, partrelid),
                   format('(%s) IS FALSE', {{PARTITION_TEST|pg_get_partition_constraintdef}}(part.relid)), NULL
            FROM pg_partitioned_table, pg_partition_tree(partrelid) part WHERE partexprs IS NOT NULL AND part.isleaf
            UNION ALL
            -- No trigger fires for the repair, so a foreign key would not be kept.
            SELECT 3, adrelid, format('the generated column %I', attname), adbin::text, expression,
                   CASE WHEN EXISTS (SELECT FROM pg_constraint WHERE contype = 'f'
                                     AND (conrelid = adrelid AND adnum = ANY (conkey)
                                          OR confrelid = adrelid AND adnum = ANY (confkey))) THEN differs
                        WHEN attnotnull THEN format('(%s) IS NULL', expression) END,
                   CASE attgenerated WHEN 's' THEN
                       format('UPDATE ONLY %s SET %I = DEFAULT WHERE %s', adrelid::regclass, attname, differs) END
            FROM pg_attrdef JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum) AND attgenerated <> '',
                 {{EXPRESSION|pg_get_expr}}(adbin, adrelid) expression,
                 format('%I::pg_catalog.text IS DISTINCT FROM (%s)::%s::pg_catalog.text',
                        attname, expression, format_type(atttypid, atttypmod)) differs
            UNION ALL
            -- It may name a virtual column.
            SELECT 4, conrelid, format('constraint %I', conname),
                   concat(conbin, (SELECT string_agg(adbin::text, ' ') FROM pg_attrdef
                                   JOIN pg_attribute ON (attrelid, attnum, attgenerated) = (adrelid, adnum, 'v')
                                   WHERE adrelid = conrelid AND adnum = ANY (conkey))),
                   expression, format('(%s) IS FALSE', expression), NULL
            FROM pg_constraint, {{EXPRESSION|pg_get_expr}}(conbin, conrelid) expression
            WHERE contype = 'c' AND convalidated AND conrelid <> 0
            UNION ALL
            -- Reading a value's text checks every domain within it.
            SELECT 4, attrelid, format('constraint %I of domain %s', conname, contypid::regtype), conbin::text, NULL,
                   format('%I::pg_catalog.text::%s::pg_catalog.text IS NULL AND %1$I::pg_catalog.text IS NOT NULL',
                          attname, atttypid::regtype), NULL
            FROM pg_constraint JOIN holders ON part = contypid JOIN pg_attribute ON atttypid = whole
            WHERE contype = 'c' AND convalidated
        )
        SELECT relation::regclass, relkind, object, expression, test, repair
        FROM objects JOIN pg_class c ON c.oid = relation, tsids
        WHERE (relkind = 'r' OR relkind = 'm' AND relispopulated) AND NOT pg_is_other_temp_schema(relnamespace)
          AND (tree ~ calls_changed OR tree ~ has_tsid AND (step = 4 OR tree ~ is_opaque))
        ORDER BY c.oid, step, repair;
END
$$;
