-- Mends what was computed by a function whose value has changed: indexes and generated columns. If a
-- stored row would break a constraint or leave its partition, the whole update fails.

--# Users' expressions are printed and run under one path, so that each name means what it did. It has
--# our schema, since their functions may rely on finding ours.
@set PATH="SET search_path = @extschema@, pg_temp"
@include template/trusted_path.sql
CREATE FUNCTION @extschema@.idgen_run_as_owner(regclass, text) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c STRICT {{PATH}} SET session_replication_role = replica;
CREATE FUNCTION @extschema@.idgen_expression(pg_node_tree, oid) RETURNS text
    AS 'pg_get_expr' LANGUAGE internal STRICT {{PATH}};
CREATE FUNCTION @extschema@.idgen_partition_test(oid) RETURNS text
    AS 'pg_get_partition_constraintdef' LANGUAGE internal STRICT {{PATH}};

DO $$
DECLARE
    ours CONSTANT oid := (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen');
    changed_names CONSTANT text := '^(tsid_(out|to_text|timestamp)|snowflake_timestamp|idgen_slugify|\w+_try'
        '|(tsid_(bigint|timestamptz)|idgen_(bigint|timestamptz)_tsid)_(lt|le|gt|ge|cmp))$';
    -- What a function that calls one of those would have in its definition.
    telltale text := 'tsid|snowflake_timestamp|idgen_slugify|_try';
    changed oid[];
    wrappers oid[];
    calls_changed text;
    has_tsid text;
    is_opaque text;
    stale record;
BEGIN
    changed := ARRAY(SELECT oid FROM pg_proc WHERE pronamespace = ours AND proname ~ changed_names);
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
    WITH RECURSIVE types (oid) AS (
        SELECT '@extschema@.tsid'::regtype::oid
        UNION SELECT t.oid FROM pg_type t, types WHERE types.oid IN (t.typbasetype, t.typelem))
    SELECT format('type (%s) ', string_agg(oid::text, '|')) INTO has_tsid FROM types;
    is_opaque := (SELECT concat_ws('|', '[{]COERCEVIAIO', ':(op)?funcid (' || string_agg(p.oid::text, '|') || ') ')
                  FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
                  WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));

    FOR stale IN
        WITH RECURSIVE domains (domain, type) AS (
            SELECT oid, oid FROM pg_type WHERE typtype = 'd'
            UNION SELECT domain, t.oid FROM domains JOIN pg_type t ON t.typbasetype = type
        ), objects (step, relation, object, tree, test, repair) AS (
            -- An index comes first, because the other steps may use it.
            SELECT 1, indrelid, NULL, concat(indexprs, indpred), NULL, format('REINDEX INDEX %s', indexrelid::regclass)
            FROM pg_index WHERE indisvalid AND coalesce(indexprs, indpred) IS NOT NULL
            UNION ALL
            SELECT 2, part.relid, format('the partition key of %s', partrelid::regclass), partexprs::text,
                   format('(%s) IS FALSE', @extschema@.idgen_partition_test(part.relid)), NULL
            FROM pg_partitioned_table, pg_partition_tree(partrelid) part WHERE partexprs IS NOT NULL AND part.isleaf
            UNION ALL
            -- No trigger fires for the repair, so a foreign key would not be kept.
            SELECT 3, adrelid, format('a constraint on the generated column %I', attname), adbin::text,
                   CASE WHEN EXISTS (SELECT FROM pg_constraint WHERE contype = 'f'
                                     AND (conrelid = adrelid AND adnum = ANY (conkey)
                                          OR confrelid = adrelid AND adnum = ANY (confkey))) THEN differs
                        WHEN attnotnull THEN format('(%s) IS NULL', expression) END,
                   CASE attgenerated WHEN 's' THEN
                       format('UPDATE ONLY %s SET %I = DEFAULT WHERE %s', adrelid::regclass, attname, differs) END
            FROM pg_attrdef JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum) AND attgenerated <> '',
                 @extschema@.idgen_expression(adbin, adrelid) expression,
                 format('%I::pg_catalog.text IS DISTINCT FROM (%s)::%s::pg_catalog.text',
                        attname, expression, format_type(atttypid, atttypmod)) differs
            UNION ALL
            -- It may name a virtual column.
            SELECT 4, conrelid, format('constraint %I', conname),
                   concat(conbin, (SELECT string_agg(adbin::text, ' ') FROM pg_attrdef
                                   JOIN pg_attribute ON (attrelid, attnum, attgenerated) = (adrelid, adnum, 'v')
                                   WHERE adrelid = conrelid AND adnum = ANY (conkey))),
                   format('(%s) IS FALSE', @extschema@.idgen_expression(conbin, conrelid)), NULL
            FROM pg_constraint WHERE contype = 'c' AND convalidated AND conrelid <> 0
            UNION ALL
            SELECT 4, attrelid, format('constraint %I of domain %s', conname, contypid::regtype), conbin::text,
                   format('EXISTS (SELECT FROM (SELECT %s) AS item (value) WHERE (%s) IS FALSE)',
                          format(CASE atttypid WHEN type THEN '%I' ELSE 'pg_catalog.unnest(%I)' END, attname),
                          @extschema@.idgen_expression(conbin, 0)), NULL
            FROM pg_constraint JOIN domains ON domain = contypid JOIN pg_type t ON t.oid = type
            JOIN pg_attribute ON atttypid IN (type, t.typarray) WHERE contype = 'c' AND convalidated
        )
        SELECT relation::regclass, relkind, object, test, repair
        FROM objects JOIN pg_class c ON c.oid = relation
        WHERE (relkind = 'r' OR relkind = 'm' AND relispopulated) AND NOT pg_is_other_temp_schema(relnamespace)
          AND (tree ~ calls_changed OR tree ~ has_tsid AND (step = 4 OR tree ~ is_opaque))
        ORDER BY c.oid, step, repair
    LOOP
        IF stale.relkind = 'r' THEN
            EXECUTE format('LOCK TABLE ONLY %s', stale.relation);
        END IF;
        IF @extschema@.idgen_run_as_owner(
            stale.relation, format('SELECT FROM ONLY %s WHERE ', stale.relation) || stale.test || ' LIMIT 1') > 0
        THEN
            RAISE check_violation USING
                MESSAGE = format('with idgen 2.0.0, a row of %s would violate %s', stale.relation, stale.object),
                DETAIL = format('Nothing was changed. These are the rows where, after the update, %s.', stale.test),
                HINT = 'Drop the constraint or the generated column, or detach the partition. Then update, and '
                       'define it again to suit the rows. See "Stored expressions" in CHANGELOG.md.';
        END IF;
        PERFORM @extschema@.idgen_run_as_owner(stale.relation, stale.repair);
    END LOOP;
END
$$;

DROP FUNCTION @extschema@.idgen_run_as_owner(regclass, text), @extschema@.idgen_expression(pg_node_tree, oid),
    @extschema@.idgen_partition_test(oid);
@include template/usual_path.sql
