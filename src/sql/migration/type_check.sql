-- Migration plans: whether views and expressions are valid with the new types, as `id % 2` is not for a tsid.
--#
--# Each is parsed with an empty WITH query of the new types in place of each relation that changes.

-- `types` has the columns of each table that changes. `queries` come in the order of their dependencies.
CREATE FUNCTION {{PLAN}}first_type_error(relation regclass, types jsonb, queries jsonb) RETURNS text
LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    item record;
    stand_ins text;
    columns text;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of table %s', relation);
    END IF;
    FOR item IN SELECT * FROM jsonb_to_recordset(queries) AS q (object text, view oid, uses oid[], query text) LOOP
        SELECT string_agg(format('%I AS (SELECT %s)', relname, types->>oid::text), ', ') INTO stand_ins
        FROM pg_class WHERE oid = ANY (item.uses) AND types->>oid::text IS NOT NULL;
        SELECT string_agg(format('format(''NULL::%%s AS %%I'', pg_typeof(v.%I), %1$L)', attname),
                          ' || '', '' || ' ORDER BY attnum) INTO columns
        FROM pg_attribute WHERE attrelid = item.view AND attnum > 0;
        BEGIN
            EXECUTE format('%s SELECT %s FROM (SELECT) one LEFT JOIN (%s) v ON false',
                           'WITH ' || stand_ins, coalesce(columns, 'NULL'), item.query) INTO columns;
            IF item.view IS NOT NULL THEN
                types := types || jsonb_build_object(item.view, columns);
            END IF;
        EXCEPTION WHEN undefined_function OR ambiguous_function OR datatype_mismatch OR cannot_coerce THEN
            RETURN format('%s would not be valid with the new types: %s', item.object, SQLERRM);
        WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
            NULL; -- It needs a real table, as for its primary key. At worst the plan's transaction fails.
        END;
    END LOOP;
    RETURN NULL;
END
$$;

-- The queries that stand for an object's expressions.
CREATE FUNCTION {{PLAN}}queries(kind text, id oid, on_rel oid) RETURNS SETOF text STABLE ROWS 1 BEGIN ATOMIC
    SELECT left(pg_get_viewdef(id), -1) WHERE kind LIKE '%view'
    UNION ALL
    SELECT format('SELECT %s FROM %s new, %2$s old', condition, on_rel::regclass)
    FROM substring(pg_get_triggerdef(id) FROM ' WHEN ([(].*[)]) EXECUTE FUNCTION ') condition
    WHERE kind = 'trigger' AND condition <> ''
    UNION ALL
    SELECT format('SELECT %s FROM %s', pg_get_expr(tree, on_rel), on_rel::regclass) FROM (
        SELECT tree FROM pg_index, LATERAL (VALUES (indexprs), (indpred)) AS v (tree)
        WHERE kind LIKE '%index' AND indexrelid = id
        UNION ALL
        SELECT tree FROM pg_policy, LATERAL (VALUES (polqual), (polwithcheck)) AS v (tree)
        WHERE kind = 'policy' AND oid = id
        UNION ALL SELECT conbin FROM pg_constraint WHERE kind = 'check' AND oid = id
        UNION ALL SELECT adbin FROM pg_attrdef WHERE kind = 'generated' AND oid = id
        UNION ALL SELECT stxexprs FROM pg_statistic_ext WHERE kind = 'statistics' AND oid = id
    ) AS trees (tree) WHERE tree IS NOT NULL;
END;

CREATE FUNCTION {{PLAN}}type_error(job jsonb) RETURNS text BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT * FROM {{PLAN}}moved(job) WHERE new_type <> old_type
    ), tables AS (
        SELECT attrelid, string_agg(format('NULL::%s AS %I', coalesce(new_type, atttypid)::regtype, attname),
                                    ', ' ORDER BY attnum) AS columns
        FROM pg_attribute LEFT JOIN moved ON (rel, num) = (attrelid, attnum)
        WHERE attrelid IN (SELECT rel FROM moved) AND attnum > 0 AND NOT attisdropped GROUP BY attrelid
    ), queries AS (
        SELECT depth, pg_describe_object(class, id, 0) AS object, CASE WHEN kind LIKE '%view' THEN id END AS view, query,
               on_rel || ARRAY(SELECT DISTINCT refobjid FROM pg_depend WHERE refclassid = 'pg_class'::regclass
                               AND (classid, objid) = (coalesce(w.tableoid, class), coalesce(w.oid, id))) AS uses
        FROM {{PLAN}}dependents(job) LEFT JOIN pg_rewrite w ON (ev_class, rulename) = (id, '_RETURN'),
             {{PLAN}}queries(kind, id, on_rel) query
        WHERE NOT derived
    ), changing (names) AS MATERIALIZED (
        SELECT jsonb_object_agg(oid::regclass, quote_ident(relname)) FROM pg_class
        WHERE oid IN (SELECT rel FROM moved UNION ALL SELECT view FROM queries)
    )
    SELECT {{PLAN}}first_type_error(
        (SELECT min(rel)::regclass FROM moved), (SELECT jsonb_object_agg(attrelid, columns) FROM tables),
        jsonb_agg(jsonb_build_object('object', object, 'view', view, 'uses', uses,
                                     'query', {{PLAN}}rename(query, (SELECT names FROM changing))) ORDER BY depth))
    FROM queries;
END;

