-- Whether views and expressions are valid with the new types, as `id % 2` is not for a tsid.
--
-- Each object's SQL is parsed with a WITH query in the place of each relation that changes. That
-- query has the relation's name and its new types. A WITH query hides only an unqualified name, so
-- the SQL is printed under a search_path that has those relations' schemas.
--
-- This only gives an early answer. What it cannot judge fails later, and the change is rolled back.

-- A query whose result is the text of a SELECT of all an object's expressions. It is NULL for the
-- kinds of object that this file does not check.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_query_for(object {{SCHEMA}}.idgen_sql_object) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    id oid := (object.address).id;
    relation oid := (object.recipe).relation;
    trees text := CASE (object.address).catalog
        WHEN 'pg_policy'::regclass THEN 'pg_policy, LATERAL (VALUES (polqual), (polwithcheck))'
        WHEN 'pg_constraint'::regclass THEN 'pg_constraint, LATERAL (VALUES (conbin))'
        WHEN 'pg_statistic_ext'::regclass THEN 'pg_statistic_ext, LATERAL (VALUES (stxexprs))'
    END || format(' v (tree) WHERE oid = %s::oid', id);
BEGIN
    IF object.kind LIKE '%view' THEN
        RETURN format('SELECT rtrim(pg_get_viewdef(%s::oid), '';'')', id);
    ELSIF object.kind = 'trigger' THEN
        RETURN format($query$SELECT 'SELECT ' || substring(pg_get_triggerdef(%s::oid)
            FROM ' WHEN ([(].*[)]) EXECUTE FUNCTION ') || ' FROM ' || %s::regclass::text || ' new, '
            || %2$s::regclass::text || ' old'$query$, id, relation);
    ELSIF object.kind = 'index' THEN
        trees := format('pg_index, LATERAL (VALUES (indexprs), (indpred)) v (tree) '
                        'WHERE indexrelid = %s::oid',
                        id);
    ELSIF object.kind = 'table column' THEN
        trees := format('pg_attrdef, LATERAL (VALUES (adbin)) v (tree) '
                        'WHERE adrelid = %s::oid AND adnum = %s',
                        id, (object.address).part);
    END IF;
    RETURN format(
        $query$SELECT 'SELECT ' || string_agg(pg_get_expr(tree, %s::oid), ', ') || ' FROM '
        || %1$s::regclass::text FROM pg_catalog.$query$, relation) || trees;
END $$;

-- The relations that an object uses. NULL if it passes whole rows to a function, since those of a
-- WITH query have no type.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_relations_used(object {{SCHEMA}}.idgen_sql_object)
RETURNS oid[] LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    address {{SCHEMA}}.idgen_sql_address := object.address;
BEGIN
    IF object.kind LIKE '%view' THEN
        SELECT r.tableoid, r.oid, 0
        INTO address
        FROM pg_rewrite r
        WHERE (r.ev_class, r.rulename) = (address.id, '_RETURN');
    END IF;
    RETURN (
        SELECT array_agg(d.refobjid) FILTER (WHERE d.refclassid = 'pg_class'::regclass)
        FROM pg_depend d
        LEFT JOIN pg_proc p ON (p.tableoid, p.oid) = (d.refclassid, d.refobjid)
        WHERE (d.classid, d.objid) = (address.catalog, address.id)
        HAVING NOT bool_or(EXISTS (
            SELECT FROM pg_type t
            WHERE t.typtype = 'c'
              AND (t.oid = ANY (p.prorettype || p.proargtypes::oid[])
                   OR (t.tableoid, t.oid) = (d.refclassid, d.refobjid)))));
END $$;

-- Parses one object with the new types. `lists` maps the OID of each changing relation that it uses
-- to a select list of NULLs of the new types. For a view, `list` returns such a list for the view.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_try_types(
    object {{SCHEMA}}.idgen_sql_object, lists jsonb, request {{SCHEMA}}.idgen_sql_request,
    INOUT list text)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    stand_ins text;
    query text;
BEGIN
    SELECT string_agg(format('%I AS (SELECT %s)', c.relname, l.value), ', '),
           format('pg_catalog, %s, pg_temp', string_agg(c.relnamespace::regnamespace::text, ', '))
    INTO stand_ins, request.path
    FROM jsonb_each_text(lists) l
    JOIN pg_class c ON c.oid = l.key::oid;
    CALL {{SCHEMA}}.idgen_sql_ask({{SCHEMA}}.idgen_sql_query_for(object), request, query);
    IF query IS NULL THEN
        RETURN;
    END IF;
    SELECT string_agg(format('''NULL::'' || pg_typeof(v.%I)::text || %L',
                             a.attname, format(' AS %I', a.attname)),
                      ' || '', '' || ' ORDER BY a.attnum)
    INTO list
    FROM pg_attribute a
    WHERE a.attrelid = (object.address).id AND a.attnum > 0 AND object.kind LIKE '%view';
    CALL {{SCHEMA}}.idgen_sql_ask(
        format('WITH %s SELECT %s FROM (SELECT) one LEFT JOIN (%s) v ON false',
               stand_ins, coalesce(list, 'NULL'), query),
        request, list);
EXCEPTION
    WHEN undefined_function OR ambiguous_function OR datatype_mismatch OR cannot_coerce THEN
        CALL {{SCHEMA}}.idgen_sql_reject(
            '42804',
            format('%s would not be valid with the new types: %s',
                   pg_describe_object((object.address).catalog,
                                      (object.address).id,
                                      (object.address).part),
                   SQLERRM),
            'Change it so that it takes either type, or drop it first.'::text);
    WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        -- The query needs a real table, as when its GROUP BY relies on a primary key.
        list := NULL;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_types(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    -- By the OID of each table that changes, a list of NULLs of its new types.
    of_tables jsonb := (
        SELECT jsonb_object_agg(t.source, (
            SELECT string_agg(format('NULL::%s AS %I', c.type, c.name), ', ' ORDER BY c.number)
            FROM {{SCHEMA}}.idgen_sql_copied_columns(t.source, t.moved) c))
        FROM (
            SELECT m.relation, array_agg(m)
            FROM unnest(migration.columns) m
            WHERE m.changes
            GROUP BY m.relation
        ) AS t (source, moved));
    -- The same for views, with a JSON null for one whose new types are unknown.
    of_views jsonb := '{}'::jsonb;
    object {{SCHEMA}}.idgen_sql_object;
    lists jsonb;
    list text;
BEGIN
    FOREACH object IN ARRAY migration.objects LOOP
        CONTINUE WHEN (object.recipe).is_parsed IS NOT TRUE AND object.kind <> 'table column'
                      OR {{SCHEMA}}.idgen_sql_query_for(object) IS NULL;
        SELECT jsonb_object_agg(used.id, used.list)
        INTO lists
        FROM (
            SELECT id, coalesce(of_tables->id::text, of_views->id::text)
            FROM unnest({{SCHEMA}}.idgen_sql_relations_used(object)) id
        ) AS used (id, list)
        WHERE used.list IS NOT NULL;
        list := NULL;
        IF lists = jsonb_strip_nulls(lists) THEN
            CALL {{SCHEMA}}.idgen_sql_try_types(object, lists, migration.request, list);
        END IF;
        IF object.kind LIKE '%view' THEN
            of_views := of_views || jsonb_build_object((object.address).id, list);
        END IF;
    END LOOP;
END $$;
