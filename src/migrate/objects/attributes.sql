-- Statements that give a new object the attributes of the old one: its owner, rights, comments and
-- options. Each is NULL where there is nothing to restore.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_role_name(role oid) RETURNS text STABLE
RETURN coalesce(nullif(role, 0)::regrole::text, 'PUBLIC');

-- The GRANT statements for an ACL. `target` is the object as GRANT names it. If `column_name` is
-- not NULL, the rights are granted on that column only.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_grants(target text, acl aclitem[], column_name text)
RETURNS text[] LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN ARRAY(
        SELECT format('GRANT %s ON %s TO %s%s',
                      string_agg(concat(a.privilege_type, ' (' || quote_ident(column_name) || ')'),
                                 ', '),
                      target,
                      {{SCHEMA}}.idgen_sql_role_name(a.grantee),
                      CASE WHEN a.is_grantable THEN ' WITH GRANT OPTION' END)
        FROM aclexplode(acl) WITH ORDINALITY a
        GROUP BY a.grantee, a.is_grantable
        ORDER BY min(a.ordinality));
END $$;

-- Takes away whatever default privileges give a new object. `type` is as in pg_default_acl.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_revoke_defaults(target text, type text) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN format('REVOKE ALL ON %s FROM %s', target, (
        SELECT string_agg({{SCHEMA}}.idgen_sql_role_name(roles.role), ', ' ORDER BY roles.role)
        FROM (
            SELECT a.grantee
            FROM pg_default_acl d, aclexplode(d.defaclacl) a
            WHERE d.defaclobjtype::text = type
            UNION
            VALUES (0::oid)
        ) AS roles (role)));
END $$;

-- Restores an owner and an ACL. `kind` is the word after ALTER, and `type` is as in pg_default_acl.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_rights(
    kind text, name text, type text, owner oid, acl aclitem[])
RETURNS text[] LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    target text := CASE type WHEN 'f' THEN 'ROUTINE ' WHEN 'S' THEN 'SEQUENCE ' ELSE '' END || name;
    -- An identity's sequence always has the owner of its table.
    statements text[] := ARRAY[
        CASE WHEN type <> 'S' THEN format('ALTER %s %s OWNER TO %s', kind, name, owner::regrole)
        END];
BEGIN
    IF acl IS NULL AND NOT EXISTS (SELECT FROM pg_default_acl d WHERE d.defaclobjtype::text = type)
    THEN
        RETURN statements;
    END IF;
    RETURN statements
        || format('%s, %s', {{SCHEMA}}.idgen_sql_revoke_defaults(target, type), owner::regrole)
        || {{SCHEMA}}.idgen_sql_grants(
               target, coalesce(acl, acldefault(lower(type)::"char", owner)), NULL::text);
END $$;

-- A refusal if a role other than the owner granted a right, since only it could grant that again.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_foreign_grant(owner oid, acl aclitem[]) RETURNS text
LANGUAGE plpgsql STABLE STRICT {{PATH}} AS $$
BEGIN
    RETURN (SELECT format('has a right that %s granted, and not its owner', a.grantor::regrole)
            FROM unnest(acl) item, aclexplode(ARRAY[item]) a
            WHERE a.grantor <> owner
            LIMIT 1);
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_relation_refusal(relation oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT {{SCHEMA}}.idgen_sql_foreign_grant(
                   c.relowner,
                   c.relacl || ARRAY(SELECT unnest(a.attacl)
                                     FROM pg_attribute a
                                     WHERE a.attrelid = c.oid AND NOT a.attisdropped))
        FROM pg_class c
        WHERE c.oid = relation);
END $$;

-- Restores an object's comment. `kind` is the word after COMMENT ON.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_comment(kind text, catalog regclass, id oid, part integer)
RETURNS text LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT format('COMMENT ON %s %s IS %L',
                          kind, (pg_identify_object(catalog, id, part)).identity, d.description)
            FROM pg_description d
            WHERE (d.objoid, d.classoid, d.objsubid) = (id, catalog, part));
END $$;

-- Restores the statistics targets, comments, options and rights of a relation's columns.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_column_attributes(relation oid) RETURNS text[]
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    a record;
    alter_column text;
    statements text[];
BEGIN
    FOR a IN
        SELECT c.attname, c.attnum, c.attstattarget, c.attoptions, c.attacl
        FROM pg_attribute c
        WHERE c.attrelid = relation AND c.attnum > 0 AND NOT c.attisdropped
        ORDER BY c.attnum
    LOOP
        alter_column := format('ALTER TABLE ONLY %s ALTER %I SET ', relation::regclass, a.attname);
        statements := statements || ARRAY[
            alter_column || 'STATISTICS ' || nullif(a.attstattarget, -1),
            {{SCHEMA}}.idgen_sql_comment(
                'COLUMN', 'pg_class'::regclass, relation, a.attnum::integer)];
        IF a.attoptions IS NOT NULL THEN
            -- pg_attver is the server's own count of a column's versions, which nobody may set.
            statements := statements || (
                SELECT alter_column || '(' || string_agg(option, ', ') || ')'
                FROM unnest(a.attoptions) option
                WHERE NOT option ^@ 'pg_attver=');
        END IF;
        IF a.attacl IS NOT NULL THEN
            statements := statements
                || {{SCHEMA}}.idgen_sql_grants(relation::regclass::text, a.attacl, a.attname::text);
        END IF;
    END LOOP;
    RETURN statements;
END $$;

-- Gives the relation called `name` the storage and compression of the columns of `relation`.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_column_storage(relation oid, name text) RETURNS text[]
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN ARRAY(
        SELECT format('ALTER TABLE ONLY %s ALTER %I SET %s', name, a.attname, setting)
        FROM pg_attribute a
        JOIN pg_type t ON t.oid = a.atttypid,
             unnest(ARRAY[
                 'STORAGE ' || CASE nullif(a.attstorage, t.typstorage)
                     WHEN 'p' THEN 'PLAIN'
                     WHEN 'e' THEN 'EXTERNAL'
                     WHEN 'm' THEN 'MAIN'
                     WHEN 'x' THEN 'EXTENDED'
                 END,
                 'COMPRESSION ' || CASE a.attcompression
                     WHEN 'p' THEN 'pglz'
                     WHEN 'l' THEN 'lz4'
                 END
             ]) setting
        WHERE a.attrelid = relation AND a.attnum > 0 AND setting IS NOT NULL
        ORDER BY a.attnum);
END $$;

-- The clause WITH (...) of a relation, with the options of its TOAST table.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_options(relation oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT ' WITH ('
            || string_agg(format('%s%I = %L',
                                 CASE WHEN c.oid <> relation THEN 'toast.' END,
                                 o.option_name,
                                 o.option_value),
                          ', ' ORDER BY c.oid <> relation, o.ordinality)
            || ')'
        FROM pg_class main
        JOIN pg_class c ON c.oid IN (main.oid, main.reltoastrelid),
             pg_options_to_table(c.reloptions) WITH ORDINALITY o
        WHERE main.oid = relation);
END $$;

-- The clauses USING, WITH and TABLESPACE of a table or a view.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_storage_clauses(relation oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT concat(' USING ' || quote_ident(m.amname),
                          {{SCHEMA}}.idgen_sql_options(relation),
                          ' TABLESPACE ' || quote_ident(s.spcname))
            FROM pg_class c
            LEFT JOIN pg_am m ON m.oid = c.relam
            LEFT JOIN pg_tablespace s ON s.oid = c.reltablespace
            WHERE c.oid = relation);
END $$;

-- Restores whether a trigger or a rule is enabled. `state` is as in pg_trigger.tgenabled.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_firing(relation oid, what text, state text) RETURNS text STABLE
RETURN format('ALTER TABLE ONLY %s ', relation::regclass)
    || CASE state
           WHEN 'D' THEN 'DISABLE '
           WHEN 'A' THEN 'ENABLE ALWAYS '
           WHEN 'R' THEN 'ENABLE REPLICA '
       END
    || what;

-- The quoted names of some columns of a table, in that order.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_column_names(relation oid, numbers smallint[]) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT string_agg(quote_ident(a.attname), ', ' ORDER BY listed.place)
            FROM unnest(numbers) WITH ORDINALITY AS listed (number, place)
            JOIN pg_attribute a ON (a.attrelid, a.attnum) = (relation, listed.number));
END $$;

-- The name, with its schema, of something that stands in for a relation during a migration.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_stand_in(purpose text, relation oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT format('%s.idgen_%s_%s', c.relnamespace::regnamespace, purpose, c.oid)
            FROM pg_class c
            WHERE c.oid = relation);
END $$;

-- The start of a recipe for an object on a table or view. Only its relation and owner are set.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_on(relation oid) RETURNS {{SCHEMA}}.idgen_sql_recipe
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    recipe.relation := relation;
    recipe.owner := (SELECT c.relowner FROM pg_class c WHERE c.oid = relation);
    RETURN recipe;
END $$;
