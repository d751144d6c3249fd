-- Migration plans: dropping what depends on a column, and making it again.

-- CREATE INDEX with a name, and with the columns that `names` has in place of its own.
CREATE FUNCTION {{PLAN}}index_definition(id oid, name text, names jsonb) RETURNS text STABLE BEGIN ATOMIC
    SELECT concat('CREATE ', CASE WHEN indisunique THEN 'UNIQUE ' END, 'INDEX ', name, place,
                  {{PLAN}}rename(left(rest, length(rest) - length(predicate)), names),
                  (SELECT format(' TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace),
                  {{PLAN}}rename(predicate, names))
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am m ON m.oid = relam,
         format(' ON %s%s USING %I ', CASE relkind WHEN 'I' THEN 'ONLY ' END, indrelid::regclass, amname) place,
         substr(pg_get_indexdef(id), strpos(pg_get_indexdef(id), place) + length(place)) rest,
         coalesce(' WHERE ' || pg_get_expr(indpred, indrelid), '') predicate
    WHERE indexrelid = id;
END;

-- Whether a foreign key is made by a statement. The server derives those that refer to single partitions.
CREATE FUNCTION {{PLAN}}is_declared(id oid) RETURNS boolean STABLE
RETURN (SELECT own.confrelid = coalesce(parent.confrelid, own.confrelid)
        FROM pg_constraint own LEFT JOIN pg_constraint parent ON parent.oid = own.conparentid WHERE own.oid = id);

-- Indexes come first, and then constraints, so that views may rely on them.
CREATE FUNCTION {{PLAN}}rank(kind text) RETURNS bigint IMMUTABLE
RETURN CASE kind WHEN 'index' THEN 1 WHEN 'check' THEN 3 WHEN 'foreign key' THEN 4 ELSE 5 END;

CREATE FUNCTION {{PLAN}}drops(job jsonb) RETURNS TABLE (place bigint[], statement text) BEGIN ATOMIC
    SELECT ARRAY[-{{PLAN}}rank(kind), -depth, id::bigint],
           CASE WHEN k.oid IS NOT NULL THEN format('ALTER TABLE %s DROP CONSTRAINT %I', on_rel::regclass, conname)
                WHEN kind = 'publication' THEN (SELECT format('ALTER PUBLICATION %I DROP TABLE ONLY %s', pubname,
                    on_rel::regclass)
                                                FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
                                                WHERE r.oid = id)
                ELSE format('DROP %s %s', upper(kind), name) END
    FROM {{PLAN}}dependents(job) LEFT JOIN LATERAL (
        SELECT oid, conname FROM pg_constraint WHERE conrelid = on_rel
           AND CASE kind WHEN 'index' THEN conindid = id AND contype <> 'f'
               ELSE (tableoid, oid) = (class, id) END) k ON true
    WHERE NOT derived AND NOT left_to_server AND kind NOT IN ('default', 'generated', 'view index');
END;

-- The statements that make an index again, by stage. An online change has built it, and only renames it.
CREATE FUNCTION {{PLAN}}index_statements(id oid, is_built boolean, first bigint, left_to_server boolean)
RETURNS TABLE (stage bigint, statements text[]) STABLE ROWS 3 BEGIN ATOMIC
    SELECT made.stage, statements
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid
    LEFT JOIN pg_constraint k ON (conrelid, conindid) = (indrelid, indexrelid) AND contype <> 'f',
    format('ALTER TABLE ONLY %s ', indrelid::regclass) alter_table, LATERAL (VALUES
        (first, NOT left_to_server, ARRAY[
            CASE WHEN k.oid IS NOT NULL AND (relkind = 'I' OR indisexclusion)
                 THEN alter_table || format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(k.oid))
                 WHEN is_built AND relkind = 'i'
                 THEN format('ALTER INDEX %s.idgen_new_%s RENAME TO %I', relnamespace::regnamespace, id, relname)
                 ELSE {{PLAN}}index_definition(id, quote_ident(relname), '{}'::jsonb) END,
            CASE WHEN k.oid IS NOT NULL AND relkind = 'i' AND NOT indisexclusion THEN alter_table || format(
                'ADD CONSTRAINT %I %s USING INDEX %1$I%3$s%4$s', conname,
                CASE contype WHEN 'p' THEN 'PRIMARY KEY' ELSE 'UNIQUE' END,
                CASE WHEN condeferrable THEN ' DEFERRABLE' END, CASE WHEN condeferred THEN ' INITIALLY DEFERRED' END) END,
            {{PLAN}}comment(k.tableoid, k.oid, 0),
            CASE WHEN indisclustered THEN alter_table || format('CLUSTER ON %I', relname) END]),
        (2, relispartition, ARRAY(SELECT format('ALTER INDEX %s ATTACH PARTITION %s', inhparent::regclass, id::regclass)
                                  FROM pg_inherits WHERE inhrelid = id)),
        (6, indisreplident AND NOT left_to_server, ARRAY[alter_table || format('REPLICA IDENTITY USING INDEX %I', relname)]),
        (6, true, ARRAY(SELECT format('ALTER INDEX %s ALTER %s SET STATISTICS %s', id::regclass, attnum, attstattarget)
                        FROM pg_attribute WHERE attrelid = id AND attstattarget >= 0))
    ) AS made (stage, applies, statements) WHERE indexrelid = id AND applies;
END;

CREATE FUNCTION {{PLAN}}view_statements(id oid, kind text) RETURNS text[] STABLE BEGIN ATOMIC
    SELECT concat('CREATE ', upper(kind), ' ', id::regclass,
                  (SELECT format(' USING %I', amname) FROM pg_am WHERE oid = relam),
                  ' WITH (' || array_to_string(reloptions, ', ') || ')',
                  (SELECT format(' TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace),
                  ' AS', chr(10), left(pg_get_viewdef(id), -1), CASE relkind WHEN 'm' THEN ' WITH NO DATA' END)
        || {{PLAN}}rights(kind, id::regclass::text, 'r'::"char", relowner, relacl)
        || ARRAY(SELECT unnest({{PLAN}}column_attributes(id, attnum)) FROM pg_attribute WHERE attrelid = id AND attnum > 0)
        || ARRAY(SELECT format('ALTER VIEW %s ALTER %s SET DEFAULT %s',
                               id::regclass, {{PLAN}}names(id, ARRAY[adnum]), pg_get_expr(adbin, id))
                 FROM pg_attrdef WHERE adrelid = id)
    FROM pg_class WHERE oid = id;
END;

CREATE FUNCTION {{PLAN}}policy_statement(id oid) RETURNS text STABLE BEGIN ATOMIC
    SELECT concat(
        format('CREATE POLICY %I ON %s', polname, polrelid::regclass), CASE WHEN NOT polpermissive THEN ' AS RESTRICTIVE' END,
        ' FOR ' || CASE polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT' WHEN 'w' THEN 'UPDATE' WHEN 'd' THEN 'DELETE' END,
        ' TO ', (SELECT string_agg({{PLAN}}role(role), ', ') FROM unnest(polroles) role),
        ' USING (' || pg_get_expr(polqual, polrelid) || ')', ' WITH CHECK (' || pg_get_expr(polwithcheck, polrelid) || ')')
    FROM pg_policy WHERE oid = id;
END;

-- Its column list and row filter came with PostgreSQL 15, so they are read by a query of their own.
CREATE FUNCTION {{PLAN}}publication_statement(id oid) RETURNS text BEGIN ATOMIC
    SELECT concat(format('ALTER PUBLICATION %I ADD TABLE ONLY %s', pubname, prrelid::regclass),
                  ' (' || {{PLAN}}names(prrelid, columns::smallint[]) || ')', ' WHERE (' || filter || ')')
    FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid,
         concat('SELECT %s FROM pg_publication_rel WHERE oid = ', id) query,
         {{PLAN}}query(prrelid::regclass, format(query, 'ARRAY(SELECT unnest(prattrs))')) columns,
         {{PLAN}}query(prrelid::regclass, format(query, 'pg_get_expr(prqual, prrelid)')) filter
    WHERE r.oid = id;
END;

CREATE FUNCTION {{PLAN}}creations(job jsonb) RETURNS TABLE (place bigint[], statement text) BEGIN ATOMIC
    SELECT ARRAY[stage, turn, id::bigint, n], statement FROM {{PLAN}}dependents(job), LATERAL (
        SELECT stage, depth::bigint, statements
        FROM {{PLAN}}index_statements(id, {{ONLINE}} AND kind = 'index', {{PLAN}}rank(kind), left_to_server)
        WHERE kind LIKE '%index'
        UNION ALL
        -- A partition's foreign key keeps its own name if it is there before the parent's.
        SELECT {{PLAN}}rank(kind), -{{PLAN}}level(on_rel), ARRAY[format('ALTER TABLE %s ', on_rel::regclass) || CASE
            WHEN {{ONLINE}} THEN format('RENAME CONSTRAINT idgen_new_%s TO %I', id, conname)
            ELSE format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(id)) END]
        FROM pg_constraint WHERE (tableoid, oid) = (class, id) AND NOT left_to_server
           AND CASE kind WHEN 'check' THEN NOT derived ELSE {{PLAN}}is_declared(id) END
        UNION ALL
        SELECT 5, depth, CASE
            WHEN kind LIKE '%view' THEN {{PLAN}}view_statements(id, kind)
            WHEN kind = 'policy' THEN ARRAY[{{PLAN}}policy_statement(id)]
            WHEN kind = 'publication' THEN ARRAY[{{PLAN}}publication_statement(id)]
            WHEN kind = 'trigger' THEN (
                SELECT ARRAY[CASE WHEN NOT derived THEN pg_get_triggerdef(id) END,
                             {{PLAN}}firing(on_rel, 'TRIGGER', tgname, tgenabled)] FROM pg_trigger WHERE oid = id)
            WHEN kind = 'rule' THEN (
                SELECT ARRAY[left(pg_get_ruledef(id), -1), {{PLAN}}firing(on_rel, 'RULE', rulename, ev_enabled)]
                FROM pg_rewrite WHERE oid = id)
            WHEN kind = 'routine' THEN (
                SELECT rtrim(pg_get_functiondef(id), chr(10)) || {{PLAN}}rights(kind, name, 'f'::"char", proowner, proacl)
                FROM pg_proc WHERE oid = id)
            WHEN kind = 'statistics' THEN (
                SELECT ARRAY[pg_get_statisticsobjdef(id), format('ALTER STATISTICS %s OWNER TO %s', name, stxowner::regrole),
                             format('ALTER STATISTICS %s SET STATISTICS ', name) || nullif(stxstattarget, -1)::text]
                FROM pg_statistic_ext WHERE oid = id) END
        UNION ALL
        SELECT 6, 0, ARRAY[{{PLAN}}comment(class, id, 0)] WHERE NOT left_to_server
        UNION ALL
        -- A refresh runs with the owner's rights, as the last one did.
        SELECT 7, depth, ARRAY['REFRESH MATERIALIZED VIEW ' || name] FROM pg_class
        WHERE kind = 'materialized view' AND oid = id AND relispopulated
    ) AS made (stage, turn, statements), unnest(statements) WITH ORDINALITY AS each (statement, n)
    WHERE statement IS NOT NULL;
END;

