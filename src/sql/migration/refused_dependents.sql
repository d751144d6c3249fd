-- Migration plans: objects that a plan could not keep.

CREATE FUNCTION {{PLAN}}bad_dependents(job jsonb) RETURNS {{PROBLEMS}} BEGIN ATOMIC
    SELECT '0A000', format('%s %s %s', (pg_identify_object(class, id, 0)).type, name, problem), hint
    FROM {{PLAN}}dependents(job) LEFT JOIN pg_index ON kind = 'index' AND indexrelid = id, LATERAL (VALUES
        (kind = 'other' OR EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (class, id, 'e'))
             OR EXISTS (SELECT FROM pg_seclabel WHERE (objoid, classoid) = (id, class)),
         'depends on a column that moves, and cannot be made again', 'Drop it first.'),
        (NOT pg_has_role(coalesce(
             (SELECT proowner FROM pg_proc WHERE (tableoid, oid) = (class, id)),
             (SELECT pubowner FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
              WHERE (r.tableoid, r.oid) = (class, id)),
             (SELECT relowner FROM pg_class WHERE oid = on_rel)), 'USAGE'),
         'belongs to another role', 'Plan as a member of that role.'),
        (kind LIKE '%view' AND EXISTS (
             SELECT FROM pg_class c JOIN pg_attribute ON attrelid = c.oid, aclexplode(relacl || attacl)
             WHERE c.oid = id AND grantor <> relowner),
         'has a grant that is not from its owner', 'Grant that as the owner instead.'),
        (kind = 'generated' AND ({{ONLINE}} OR current_setting('server_version_num')::integer < 170000),
         'is generated from a column that moves', 'Drop it first. From PostgreSQL 17, an offline plan keeps it.'),
        (kind = 'generated' AND EXISTS (
             SELECT FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
             WHERE d.oid = id AND atttypid IN ('smallint'::regtype, 'integer'::regtype)
               AND pg_get_expr(adbin, adrelid) !~ '%'
               AND (adrelid, adnum) NOT IN (SELECT rel, num FROM {{PLAN}}moved(job))),
         'is generated from a column that moves, and is too narrow for new keys', 'Change it to bigint first.'),
        (NOT indisvalid, 'is not valid', 'Rebuild or drop it.')
    ) AS problems (holds, problem, hint) WHERE holds
    UNION ALL
    SELECT '0A000',
           format('index %s has an operator class that is not for type %s', indexrelid::regclass, new_type::regtype),
           'Drop it first.'
    FROM {{PLAN}}moved(job) JOIN pg_index ON indrelid = rel, generate_series(0, indnkeyatts - 1) n, pg_opclass class
    WHERE indkey[n] = num AND class.oid = indclass[n] AND new_type <> old_type AND NOT (opcdefault AND EXISTS (
        SELECT FROM pg_opclass WHERE (opcmethod, opcintype, opcdefault) = (class.opcmethod, new_type, true)))
    UNION ALL
    SELECT '42804', problem, 'Change it so that it takes either type, or drop it first.'
    FROM {{PLAN}}type_error(job) problem WHERE problem IS NOT NULL;
END;

-- What only an offline plan can keep. Online, a moved column ends up last, and every row is written again.
CREATE FUNCTION {{PLAN}}bad_online(job jsonb) RETURNS {{PROBLEMS}} BEGIN ATOMIC
    WITH tables AS MATERIALIZED (
        SELECT DISTINCT rel, tab, relnamespace, relispartition
        FROM {{PLAN}}moved(job) JOIN pg_class c ON c.oid = rel WHERE changes
    ), problems (problem) AS (
        SELECT format('%s %s cannot be made again without stopping its clients', kind, name)
        FROM {{PLAN}}dependents(job)
        WHERE CASE kind
            WHEN 'materialized view' THEN (SELECT relispopulated FROM pg_class WHERE oid = id)
            WHEN 'index' THEN (SELECT indisexclusion OR NOT indimmediate FROM pg_index WHERE indexrelid = id)
            WHEN 'foreign key' THEN (SELECT relkind = 'p' FROM pg_constraint k JOIN pg_class c ON c.oid = confrelid
                                     WHERE k.oid = id) END
        UNION ALL
        -- The server prints a list of aliases after a table that was given one.
        SELECT format('%s %s takes the columns of a table by their position', kind, name)
        FROM {{PLAN}}dependents(job), {{PLAN}}definition(kind, id) definition
        WHERE {{PLAN}}rename(definition, (SELECT jsonb_object_agg(tab, chr(1)) FROM tables))
              ~ (chr(1) || ' (AS )?("[^"]*"|[[:alnum:]_])+[(]')
           OR (class, id) IN (SELECT * FROM {{PLAN}}positional(job))
        UNION ALL
        SELECT format('function %s of trigger %I takes the columns of %s by their position', tgfoid::regproc, tgname, tab)
        FROM tables JOIN pg_trigger ON tgrelid = rel JOIN pg_proc p ON p.oid = tgfoid
        WHERE prosrc ~* '(select|values [(]|values[(]|,)[[:space:]]*[(]?(new|old)[)]?[.][*]'
        UNION ALL
        SELECT format('trigger %I on %s would fire after the one that fills the new columns', tgname, tab)
        FROM tables JOIN pg_trigger ON tgrelid = rel
        WHERE tgtype & 3 = 3 AND tgname > '~idgen_new_' AND NOT tgname ^@ '~idgen_new_'
        UNION ALL
        SELECT format('table %s uses inheritance', tab) FROM tables
        WHERE rel IN (SELECT unnest(ARRAY[inhrelid, inhparent]) FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid
                      WHERE NOT c.relispartition)
        UNION ALL
        SELECT format('this role may not create the new indexes of %s', tab) FROM tables
        WHERE NOT has_schema_privilege(relnamespace, 'CREATE')
        UNION ALL
        SELECT format('rows of %s violate constraint %I, so they cannot be written again', tab, conname)
        FROM tables JOIN pg_constraint k ON conrelid = rel AND contype IN ('c', 'n') AND NOT convalidated,
             coalesce(pg_get_expr(conbin, rel), {{PLAN}}names(rel, conkey) || ' IS NOT NULL') test
        WHERE CASE WHEN NOT conname ^@ 'idgen_new_' AND pg_get_constraintdef(k.oid) !~ 'NOT ENFORCED$' THEN
            {{PLAN}}query(rel::regclass, format('SELECT EXISTS (SELECT FROM ONLY %s WHERE NOT %s)', tab, test))::boolean END
    )
    SELECT '0A000', problem, 'Change that first, or plan offline.' FROM problems;
END;

