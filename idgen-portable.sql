-- idgen 3.0.0, the portable edition. Ids in plain SQL, for PostgreSQL 14 and later where no
-- extension can be installed. It is under the PostgreSQL licence. Its manual is docs/portable.md.
--
-- Run this whole file as any role that may create objects. It installs into the current schema, or
-- after SET idgen_portable.schema = 'idgen' into that one. To update, run it again as that role.
-- It is assembled from src/portable by scripts/assemble-portable.
DO $run$
DECLARE
    chosen pg_catalog.text := pg_catalog.current_setting('idgen_portable.schema', true);
    home pg_catalog.name := pg_catalog.current_schema();
    on_path pg_catalog.oid := pg_catalog.to_regprocedure('idgen_sql_status()');
    path pg_catalog.text := pg_catalog.current_setting('search_path');
    settings pg_catalog.text[] := ARRAY['lock_timeout', 'quote_all_identifiers',
                                        'standard_conforming_strings', 'check_function_bodies'];
    saved pg_catalog.text[];
    marker pg_catalog.regprocedure;
    installed integer := 0;
    owner pg_catalog.name;
    package pg_catalog.name;
    script pg_catalog.text;
    detail pg_catalog.text;
    hint pg_catalog.text;
BEGIN
    PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);

    -- A snapshot from before the waits below would hide what others commit during them. If this
    -- statement is a transaction of its own, it begins another that has no such snapshot.
    IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
        DECLARE
            may_commit boolean;
        BEGIN
            -- No function says whether COMMIT is allowed here, so we try it and compare error
            -- messages. Inside EXECUTE it is never allowed, which gives the message for "not in
            -- this context". The second COMMIT always fails too, being in an exception block. If
            -- its message is a different one, then only that block was in its way.
            DECLARE
                context_error pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    context_error := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) context_error
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
            IF may_commit THEN
                COMMIT;
                SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
                PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
            END IF;
        END;
    END IF;

    -- Two runs at once take turns. Any role can take this advisory lock and keep it, so after ten
    -- seconds the script goes on without it.
    FOR attempt IN 1 .. 100 LOOP
        EXIT WHEN pg_try_advisory_xact_lock(1768187749, 0);
        PERFORM pg_sleep(0.1);
    END LOOP;

    IF chosen <> '' THEN
        home := chosen;
        IF true AND NOT EXISTS (SELECT FROM pg_namespace n WHERE n.nspname = home) THEN
            EXECUTE 'CREATE SCHEMA ' || quote_ident(home);
            EXECUTE 'GRANT USAGE ON SCHEMA ' || quote_ident(home) || ' TO PUBLIC';
        END IF;
    ELSIF on_path IS NOT NULL THEN
        -- Use the install on the search_path. A new one in the current schema would hide it.
        home := coalesce((SELECT n.nspname FROM pg_proc p
                          JOIN pg_namespace n ON n.oid = p.pronamespace
                          WHERE p.oid = on_path), home);
    END IF;
    IF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected',
            HINT = 'Name one in idgen_portable.schema.';
    ELSIF EXISTS (SELECT FROM pg_extension e
                  JOIN pg_type t ON (t.typnamespace, t.typname) = (e.extnamespace, 'tsid')
                  WHERE e.extname = 'idgen' AND e.extnamespace = to_regnamespace(quote_ident(home)))
    THEN
        RAISE duplicate_object USING
            MESSAGE = concat('schema "', home, '" holds the extension "idgen"'),
            DETAIL = 'The portable edition has the same names, so it needs a schema of its own.',
            HINT = 'Name that schema in idgen_portable.schema.';
    END IF;

    -- Every release has this function.
    marker := to_regprocedure(quote_ident(home) || '.idgen_sql_status()');
    IF marker IS NULL AND NOT true THEN
        RAISE undefined_object USING
            MESSAGE = concat('schema "', home, '" does not hold the portable edition of idgen'),
            HINT = 'Name its schema in idgen_portable.schema.';
    ELSIF marker IS NOT NULL THEN
        IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
            RAISE invalid_transaction_state USING
                MESSAGE = 'this script of idgen must run at READ COMMITTED',
                DETAIL = 'It would not see what other transactions commit while it waits for them.',
                HINT = 'Run it after BEGIN ISOLATION LEVEL READ COMMITTED.';
        END IF;

        -- Not even a superuser may go on, since it would run code that the owner can change.
        owner := (SELECT pg_get_userbyid(p.proowner) FROM pg_proc p WHERE p.oid = marker);
        IF owner <> current_user THEN
            RAISE insufficient_privilege USING
                MESSAGE = concat('idgen in schema "', home, '" belongs to role "', owner, '"'),
                HINT = concat('Run this after SET ROLE ', quote_ident(owner), '.');
        END IF;

        -- Other roles may be able to create functions in this schema. The script must not call one
        -- of theirs that has the name of one of ours.
        SELECT p.oid::regprocedure::text INTO detail FROM pg_proc p
        WHERE p.pronamespace = to_regnamespace(quote_ident(home))
          AND (p.proname ^@ 'idgen_sql_' OR p.proname = 'idgen_version')
          AND pg_get_userbyid(p.proowner) <> owner;
        IF FOUND THEN
            RAISE duplicate_function USING
                MESSAGE = concat('function ', detail, ' belongs to another role than idgen does'),
                HINT = 'Drop it, or rename it.';
        END IF;

        -- This changes nothing, but updates the function's row in pg_proc. If two runs overlap
        -- despite the advisory lock, the second waits here, and fails when the first commits.
        BEGIN
            EXECUTE 'ALTER FUNCTION ' || marker::text || ' VOLATILE';
        EXCEPTION WHEN internal_error THEN
            RAISE serialization_failure USING MESSAGE = 'another script of idgen ran meanwhile',
                DETAIL = 'Nothing was changed.', HINT = 'Run this one again.';
        END;

        IF to_regprocedure(quote_ident(home) || '.idgen_sql_version()') IS NOT NULL THEN
            EXECUTE 'SELECT ' || quote_ident(home) || '.idgen_sql_version()' INTO installed;
        ELSIF to_regprocedure(quote_ident(home) || '.idgen_version()') IS NOT NULL THEN
            installed := 20000;
        ELSE
            installed := 10100;
        END IF;
        package := (SELECT e.extname FROM pg_depend d JOIN pg_extension e ON e.oid = d.refobjid
                    WHERE (d.classid, d.objid, d.deptype) = ('pg_proc'::regclass, marker, 'e')
                      AND e.extversion <> '3.0.0');
        hint := CASE
            WHEN installed > 30000 THEN 'Run the script of that version.'
            WHEN package IS NOT NULL THEN
                concat('It is a package. Run ALTER EXTENSION ', quote_ident(package), ' UPDATE.')
            WHEN installed < 20000 THEN
                'First run the idgen-portable.sql of release 2.0.0.'
            WHEN installed < 30000 AND NOT true THEN
                'First run idgen-portable.sql.'
        END;
        IF hint IS NOT NULL THEN
            RAISE object_not_in_prerequisite_state USING HINT = hint, MESSAGE = concat(
                'schema "', home, '" holds idgen ',
                concat_ws('.', installed / 10000, mod(installed / 100, 100), mod(installed, 100)),
                ', and this script is of 3.0.0');
        END IF;
    END IF;

    script := $script$
-- Every public function is a RETURN expression, so that a move to the extension can replace its
-- body and nothing else. The internal ones are named idgen_sql_*.
--
-- Nothing trusts search_path. A RETURN body is bound now, with only pg_catalog on the path.
-- PL/pgSQL is bound when it runs, so it sets the path. Where that is too slow, it has no operator
-- and no unqualified name. Other roles may be able to add overloads, so calls have the exact
-- argument types.

CREATE @added@ FUNCTION @schema@.idgen_sql_our_schema() RETURNS text STABLE RETURN rtrim('@schema@.', '.');
-- Above READ COMMITTED, a query misses what was committed since the transaction's first one, even
-- after it has waited for a lock. The server's own DDL sees all of that.

CREATE @added@ FUNCTION @schema@.idgen_sql_need_read_committed(what text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('transaction_isolation') IN ('repeatable read', 'serializable') THEN
        RAISE invalid_transaction_state USING
            MESSAGE = format('@percent@s must run at READ COMMITTED', left(what, 100)),
            DETAIL = 'It would not see what other transactions have committed meanwhile.',
            HINT = 'Run it after BEGIN ISOLATION LEVEL READ COMMITTED.';
    END IF;
END
$$;

-- Raises an error if a table or one of its indexes has been altered since the snapshot that this
-- query has. A row is then missing, or is marked as replaced by a transaction that has committed.
CREATE @added@ FUNCTION @schema@.idgen_sql_need_current(relation regclass) RETURNS void
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ours xid8;
    is_altered boolean;
BEGIN
    IF current_setting('transaction_isolation') NOT IN ('repeatable read', 'serializable') THEN
        RETURN;
    END IF;
    ours := pg_current_xact_id();
    SELECT bool_or(rows.xmax <> '0' AND 'committed' IS NOT DISTINCT FROM pg_xact_status(
               greatest(ours::text::bigint + age(ours::xid) - age(rows.xmax), 0)::text::xid8))
    INTO is_altered
    FROM (SELECT c.xmax FROM pg_class c WHERE c.oid = relation
          UNION ALL SELECT i.xmax FROM pg_index i WHERE i.indrelid = relation) AS rows;
    IF is_altered IS NOT FALSE THEN
        RAISE serialization_failure USING
            MESSAGE = format('@percent@s was altered after this transaction began', relation),
            HINT = 'Run the transaction again.';
    END IF;
END
$$;

-- Objects that must be dropped for a change, and then made again.

-- As pg_depend names an object. `part` is a column's number, or 0.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_address AS (catalog oid, id oid, part integer);
END IF; END $$;

-- How to drop one object and make it again. Any field may be NULL, as may any statement.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_recipe AS (
    owner oid,
    -- The table or view that it belongs to.
    relation oid,
    -- The schema that it is created in, if making it needs the CREATE privilege there.
    schema oid,
    -- Why it cannot be made again.
    refusal text,
    -- Objects are made in ascending order of turn, where NULL is 0. Within a turn, each comes after
    -- all that it depends on. They are dropped in the opposite order.
    turn integer,
    drop text[],
    make text[],
    -- Statements that run once all objects have been made.
    finish text[],
    -- Whether ALTER TABLE ... TYPE on its column keeps it, so that only `finish` need run.
    survives_alter boolean,
    -- Whether it stores parsed SQL, which still has the types that it was parsed with.
    is_parsed boolean,

    -- The rest is for a table that is replaced by a copy, where `make` would keep clients waiting.
    -- `build` makes it on the copy beforehand, and `adopt` then takes the place of `make`.
    build text[],
    adopt text[],
    -- Or `make_unchecked` replaces `make`, and `check_later` runs once the locks are released.
    make_unchecked text[],
    check_later text[]
);
END IF; END $$;

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_object AS (
    address @schema@.idgen_sql_address,
    -- As pg_identify_object() gives them.
    kind text,
    name text,
    -- Greater than the depth of every object that it depends on.
    depth integer,
    -- Whether it uses only the changing columns themselves, and no other object that is dropped.
    is_direct boolean,
    recipe @schema@.idgen_sql_recipe
);
END IF; END $$;

-- A statement, the object that it is for, and that object's owner.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_step AS (statement text, object text, owner oid);
END IF; END $$;
-- Statements that give a new object the attributes of the old one: its owner, rights, comments and
-- options. Each is NULL where there is nothing to restore.

CREATE @added@ FUNCTION @schema@.idgen_sql_role_name(role oid) RETURNS text STABLE
RETURN coalesce(nullif(role, 0)::regrole::text, 'PUBLIC');

-- The GRANT statements for an ACL. `target` is the object as GRANT names it. If `column_name` is
-- not NULL, the rights are granted on that column only.
CREATE @added@ FUNCTION @schema@.idgen_sql_grants(target text, acl aclitem[], column_name text)
RETURNS text[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
        SELECT format('GRANT @percent@s ON @percent@s TO @percent@s@percent@s',
                      string_agg(concat(a.privilege_type, ' (' || quote_ident(column_name) || ')'),
                                 ', '),
                      target,
                      @schema@.idgen_sql_role_name(a.grantee),
                      CASE WHEN a.is_grantable THEN ' WITH GRANT OPTION' END)
        FROM aclexplode(acl) WITH ORDINALITY a
        GROUP BY a.grantee, a.is_grantable
        ORDER BY min(a.ordinality));
END $$;

-- Takes away whatever default privileges give a new object. `type` is as in pg_default_acl.
CREATE @added@ FUNCTION @schema@.idgen_sql_revoke_defaults(target text, type text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN format('REVOKE ALL ON @percent@s FROM @percent@s', target, (
        SELECT string_agg(@schema@.idgen_sql_role_name(roles.role), ', ' ORDER BY roles.role)
        FROM (
            SELECT a.grantee
            FROM pg_default_acl d, aclexplode(d.defaclacl) a
            WHERE d.defaclobjtype::text = type
            UNION
            VALUES (0::oid)
        ) AS roles (role)));
END $$;

-- Restores an owner and an ACL. `kind` is the word after ALTER, and `type` is as in pg_default_acl.
CREATE @added@ FUNCTION @schema@.idgen_sql_rights(
    kind text, name text, type text, owner oid, acl aclitem[])
RETURNS text[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    target text := CASE type WHEN 'f' THEN 'ROUTINE ' WHEN 'S' THEN 'SEQUENCE ' ELSE '' END || name;
    -- An identity's sequence always has the owner of its table.
    statements text[] := ARRAY[
        CASE WHEN type <> 'S' THEN format('ALTER @percent@s @percent@s OWNER TO @percent@s', kind, name, owner::regrole)
        END];
BEGIN
    IF acl IS NULL AND NOT EXISTS (SELECT FROM pg_default_acl d WHERE d.defaclobjtype::text = type)
    THEN
        RETURN statements;
    END IF;
    RETURN statements
        || format('@percent@s, @percent@s', @schema@.idgen_sql_revoke_defaults(target, type), owner::regrole)
        || @schema@.idgen_sql_grants(
               target, coalesce(acl, acldefault(lower(type)::"char", owner)), NULL::text);
END $$;

-- A refusal if a role other than the owner granted a right, since only it could grant that again.
CREATE @added@ FUNCTION @schema@.idgen_sql_foreign_grant(owner oid, acl aclitem[]) RETURNS text
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT format('has a right that @percent@s granted, and not its owner', a.grantor::regrole)
            FROM unnest(acl) item, aclexplode(ARRAY[item]) a
            WHERE a.grantor <> owner
            LIMIT 1);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_relation_refusal(relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT @schema@.idgen_sql_foreign_grant(
                   c.relowner,
                   c.relacl || ARRAY(SELECT unnest(a.attacl)
                                     FROM pg_attribute a
                                     WHERE a.attrelid = c.oid AND NOT a.attisdropped))
        FROM pg_class c
        WHERE c.oid = relation);
END $$;

-- Restores an object's comment. `kind` is the word after COMMENT ON.
CREATE @added@ FUNCTION @schema@.idgen_sql_comment(kind text, catalog regclass, id oid, part integer)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT format('COMMENT ON @percent@s @percent@s IS @percent@L',
                          kind, (pg_identify_object(catalog, id, part)).identity, d.description)
            FROM pg_description d
            WHERE (d.objoid, d.classoid, d.objsubid) = (id, catalog, part));
END $$;

-- Restores the statistics targets, comments, options and rights of a relation's columns.
CREATE @added@ FUNCTION @schema@.idgen_sql_column_attributes(relation oid) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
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
        alter_column := format('ALTER TABLE ONLY @percent@s ALTER @percent@I SET ', relation::regclass, a.attname);
        statements := statements || ARRAY[
            alter_column || 'STATISTICS ' || nullif(a.attstattarget, -1),
            @schema@.idgen_sql_comment(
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
                || @schema@.idgen_sql_grants(relation::regclass::text, a.attacl, a.attname::text);
        END IF;
    END LOOP;
    RETURN statements;
END $$;

-- Gives the relation called `name` the storage and compression of the columns of `relation`.
CREATE @added@ FUNCTION @schema@.idgen_sql_column_storage(relation oid, name text) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
        SELECT format('ALTER TABLE ONLY @percent@s ALTER @percent@I SET @percent@s', name, a.attname, setting)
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
CREATE @added@ FUNCTION @schema@.idgen_sql_options(relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT ' WITH ('
            || string_agg(format('@percent@s@percent@I = @percent@L',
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
CREATE @added@ FUNCTION @schema@.idgen_sql_storage_clauses(relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT concat(' USING ' || quote_ident(m.amname),
                          @schema@.idgen_sql_options(relation),
                          ' TABLESPACE ' || quote_ident(s.spcname))
            FROM pg_class c
            LEFT JOIN pg_am m ON m.oid = c.relam
            LEFT JOIN pg_tablespace s ON s.oid = c.reltablespace
            WHERE c.oid = relation);
END $$;

-- Restores whether a trigger or a rule is enabled. `state` is as in pg_trigger.tgenabled.
CREATE @added@ FUNCTION @schema@.idgen_sql_firing(relation oid, what text, state text) RETURNS text STABLE
RETURN format('ALTER TABLE ONLY @percent@s ', relation::regclass)
    || CASE state
           WHEN 'D' THEN 'DISABLE '
           WHEN 'A' THEN 'ENABLE ALWAYS '
           WHEN 'R' THEN 'ENABLE REPLICA '
       END
    || what;

-- The quoted names of some columns of a table, in that order.
CREATE @added@ FUNCTION @schema@.idgen_sql_column_names(relation oid, numbers smallint[]) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT string_agg(quote_ident(a.attname), ', ' ORDER BY listed.place)
            FROM unnest(numbers) WITH ORDINALITY AS listed (number, place)
            JOIN pg_attribute a ON (a.attrelid, a.attnum) = (relation, listed.number));
END $$;

-- The name, with its schema, of something that stands in for a relation during a migration.
CREATE @added@ FUNCTION @schema@.idgen_sql_stand_in(purpose text, relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT format('@percent@s.idgen_@percent@s_@percent@s', c.relnamespace::regnamespace, purpose, c.oid)
            FROM pg_class c
            WHERE c.oid = relation);
END $$;

-- The start of a recipe for an object on a table or view. Only its relation and owner are set.
CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_on(relation oid) RETURNS @schema@.idgen_sql_recipe
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe.relation := relation;
    recipe.owner := (SELECT c.relowner FROM pg_class c WHERE c.oid = relation);
    RETURN recipe;
END $$;
-- Finding all that depends on something. It goes by pg_depend alone, as DROP ... CASCADE does.

-- The object that something is an internal part of. For a view's query that is the view, and for a
-- constraint's index it is the constraint.
CREATE @added@ FUNCTION @schema@.idgen_sql_whole(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_address LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    outer_one @schema@.idgen_sql_address;
BEGIN
    LOOP
        -- Skip columns: their internal dependency on the table only marks a partition key.
        SELECT d.refclassid, d.refobjid, d.refobjsubid
        INTO outer_one
        FROM pg_depend d
        WHERE (d.classid, d.objid, d.objsubid) = (address.catalog, address.id, address.part)
          AND d.deptype = 'i' AND d.objsubid = 0;
        EXIT WHEN NOT FOUND;
        address := outer_one;
    END LOOP;
    IF address.part <> 0
       AND EXISTS (SELECT FROM pg_class c WHERE c.oid = address.id AND c.relkind IN ('v', 'm'))
    THEN
        address.part := 0;
    END IF;
    RETURN address;
END $$;

-- What depends on an object or on its parts. `uses` is true for a normal dependency, and false for
-- something that merely belongs to the object, as an index does to its table.
CREATE @added@ FUNCTION @schema@.idgen_sql_direct_dependents(origin @schema@.idgen_sql_address)
RETURNS TABLE (address @schema@.idgen_sql_address, uses boolean)
LANGUAGE plpgsql STABLE ROWS 3 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- An owned sequence is only disowned for a while, never dropped, so all that uses it can stay.
    IF origin.catalog = 'pg_class'::regclass
       AND EXISTS (SELECT FROM pg_sequence s WHERE s.seqrelid = origin.id)
    THEN
        RETURN;
    END IF;
    RETURN QUERY
        WITH RECURSIVE reached (catalog, id, part, how) AS (
            SELECT origin.catalog, origin.id, origin.part, 'i'::"char"
            UNION
            SELECT d.classid, d.objid, d.objsubid, d.deptype
            FROM reached r, LATERAL (
                SELECT *
                FROM pg_depend e
                WHERE (e.refclassid, e.refobjid) = (r.catalog, r.id)
                  AND r.part IN (0, e.refobjsubid)
                OFFSET 0
            ) d
            WHERE r.how = 'i' AND NOT EXISTS (
                SELECT FROM pg_class toast
                WHERE (toast.tableoid, toast.oid, toast.relkind) = (d.classid, d.objid, 't'))
        )
        SELECT found.whole, bool_or(found.how = 'n')
        FROM (
            SELECT @schema@.idgen_sql_whole(
                       ROW(r.catalog, r.id, r.part)::@schema@.idgen_sql_address),
                   r.how
            FROM reached r
            WHERE r.how <> 'i'
            OFFSET 0
        ) AS found (whole, how)
        WHERE found.whole <> origin
        GROUP BY found.whole;
END $$;

-- An object's recipe, from the function in kinds/ that is named for its kind.
CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_for(address @schema@.idgen_sql_address, kind text)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    function regproc;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    -- Check the function's owner too, since another role may be able to create one in our schema.
    SELECT p.oid
    INTO function
    FROM pg_proc p, pg_type ours
    WHERE ours.oid = pg_typeof(address)
      AND p.proname = ('idgen_sql_recipe_of_' || replace(kind, ' ', '_'))::name
      AND (p.pronamespace, p.proowner) = (ours.typnamespace, ours.typowner);
    IF NOT FOUND THEN
        recipe.refusal := 'cannot be made again';
        RETURN recipe;
    END IF;
    PERFORM 'PRAGMA:disable:other_warnings';
    EXECUTE format('SELECT * FROM @percent@s($1)', function) INTO recipe USING address;
    recipe.refusal := coalesce(recipe.refusal, @schema@.idgen_sql_common_refusal(address));
    RETURN recipe;
END $$;

-- The reasons why an object cannot be made again that hold for every kind. NULL if there is none.
CREATE @added@ FUNCTION @schema@.idgen_sql_common_refusal(address @schema@.idgen_sql_address)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_depend d
               WHERE (d.classid, d.objid) = (address.catalog, address.id)
                 AND d.deptype IN ('e', 'x'))
    THEN
        RETURN 'belongs to an extension';
    ELSIF EXISTS (SELECT FROM pg_seclabel l
                  WHERE (l.objoid, l.classoid) = (address.id, address.catalog))
    THEN
        RETURN 'has a security label';
    END IF;
    RETURN NULL;
END $$;

-- All that depends on the `roots`, directly or not, with its recipe. The objects in `also` are
-- treated as dependents too.
CREATE @added@ FUNCTION @schema@.idgen_sql_dependents(
    roots @schema@.idgen_sql_address[], also @schema@.idgen_sql_address[])
RETURNS SETOF @schema@.idgen_sql_object LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    deepest CONSTANT integer := 2000;
    object @schema@.idgen_sql_object;
    recipe @schema@.idgen_sql_recipe;
    each record;
BEGIN
    FOR each IN
        WITH RECURSIVE given AS MATERIALIZED (
            SELECT root.catalog, root.id, root.part FROM unnest(roots) root
        ), reached (catalog, id, part, depth, is_direct) AS (
            SELECT g.catalog, g.id, g.part, 0, true FROM given g
            UNION
            SELECT other.catalog, other.id, other.part, 1, false FROM unnest(also) other
            UNION
            SELECT (d.address).*, r.depth + 1, r.depth = 0 OR NOT d.uses
            FROM reached r,
                 @schema@.idgen_sql_direct_dependents(
                     ROW(r.catalog, r.id, r.part)::@schema@.idgen_sql_address) d
            WHERE r.depth < deepest
              AND ((d.address).catalog, (d.address).id, (d.address).part) NOT IN (TABLE given)
              AND ((d.address).catalog, (d.address).id, 0) NOT IN (TABLE given)
        )
        SELECT r.catalog, r.id, r.part, max(r.depth) AS depth, bool_and(r.is_direct) AS is_direct
        FROM reached r
        WHERE r.depth > 0
        GROUP BY r.catalog, r.id, r.part
        ORDER BY depth, r.id
    LOOP
        object.address := ROW(each.catalog, each.id, each.part)::@schema@.idgen_sql_address;
        object.depth := each.depth;
        object.is_direct := each.is_direct;
        SELECT o.type, o.identity
        INTO object.kind, object.name
        FROM pg_identify_object(each.catalog, each.id, each.part) o;
        recipe := @schema@.idgen_sql_recipe_for(object.address, object.kind);
        IF each.depth >= deepest - 100 THEN
            recipe.refusal := 'depends on itself';
        END IF;
        object.recipe := recipe;
        RETURN NEXT object;
    END LOOP;
END $$;
-- The order of the statements that drop objects and make them again.

CREATE @added@ FUNCTION @schema@.idgen_sql_drop_steps(objects @schema@.idgen_sql_object[])
RETURNS @schema@.idgen_sql_step[] LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT ROW(s.statement,
                   o.kind || ' ' || o.name,
                   (o.recipe).owner)::@schema@.idgen_sql_step
        FROM unnest(objects) o,
             unnest((o.recipe).drop) WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY coalesce((o.recipe).turn, 0) DESC, o.depth DESC, o.address DESC, s.place)
$$;

CREATE @added@ FUNCTION @schema@.idgen_sql_make_steps(objects @schema@.idgen_sql_object[])
RETURNS @schema@.idgen_sql_step[] LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT ROW(s.statement,
                   o.kind || ' ' || o.name,
                   (o.recipe).owner)::@schema@.idgen_sql_step
        FROM unnest(objects) o,
             unnest((o.recipe).make || (o.recipe).finish) WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY s.place > coalesce(cardinality((o.recipe).make), 0),
                 coalesce((o.recipe).turn, 0), o.depth, o.address, s.place)
$$;

-- Why the caller cannot make an object again, or NULL.
CREATE @added@ FUNCTION @schema@.idgen_sql_obstacle(recipe @schema@.idgen_sql_recipe) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF recipe.refusal IS NOT NULL THEN
        RETURN recipe.refusal;
    ELSIF NOT pg_has_role(recipe.owner, 'USAGE') THEN
        RETURN format('belongs to role @percent@s', recipe.owner::regrole);
    ELSIF NOT has_schema_privilege(recipe.schema, 'CREATE') THEN
        RETURN format('is in schema @percent@s, where this role may not create it again',
                      recipe.schema::regnamespace);
    END IF;
    RETURN NULL;
END $$;
-- Taking exclusive locks while clients work.
--
-- Clients queue behind a request for such a lock, and may themselves hold the next one that is
-- needed. So each attempt is short, and gives back all that it got unless it gets everything.

-- Locks the relations until the transaction ends. If it fails, it sets `busy` to the one that it
-- did not get, with which the next attempt should begin.
CREATE @added@ PROCEDURE @schema@.idgen_sql_try_to_lock(
    relations oid[], mode text, attempt integer, INOUT busy oid
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = 0 AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + interval '10 ms' * 2 ^ (attempt @percent@ 5);
    first_one CONSTANT oid := busy;
    statement text;
    ms_left integer;
BEGIN
    -- Clients lock a view before its tables. LOCK would take those too, with its owner's rights.
    FOR busy, statement IN
        SELECT c.oid,
               CASE WHEN c.relkind IN ('r', 'p')
                    THEN format('LOCK TABLE ONLY @percent@s IN @percent@s MODE', c.oid::regclass, mode)
                    ELSE format('ALTER TABLE @percent@s OWNER TO @percent@s', c.oid::regclass, c.relowner::regrole)
               END
        FROM pg_class c WHERE c.oid = ANY (relations)
        ORDER BY c.oid = first_one DESC, c.relkind = 'v' DESC, c.relispartition, random()
    LOOP
        ms_left := (extract(epoch FROM deadline - clock_timestamp()) * 1000)::integer;
        PERFORM set_config('lock_timeout', greatest(1, ms_left)::text, true);
        EXECUTE statement;
    END LOOP;
    busy := NULL;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
    RETURN;
END $$;

-- Keeps out autovacuum and most DDL, but no client. Autovacuum gives way only to a longer wait than
-- an attempt has.
CREATE @added@ PROCEDURE @schema@.idgen_sql_reserve(relations oid[]) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation regclass;
BEGIN
    FOR relation IN
        SELECT c.oid FROM pg_class c WHERE c.oid = ANY (relations) AND c.relkind IN ('r', 'p')
        ORDER BY c.oid
    LOOP
        EXECUTE format('LOCK TABLE ONLY @percent@s IN SHARE UPDATE EXCLUSIVE MODE', relation);
    END LOOP;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_give_up_locking(busy oid) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE object_in_use USING
        MESSAGE = format('could not lock @percent@s without stopping its clients', busy::regclass),
        HINT = 'Try again when no long transaction uses it.';
END $$;

-- Takes exclusive locks, and tries for about a minute.
CREATE @added@ PROCEDURE @schema@.idgen_sql_lock_patiently(relations oid[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    busy oid;
BEGIN
    CALL @schema@.idgen_sql_reserve(relations);
    FOR attempt IN 0 .. 500 LOOP
        CALL @schema@.idgen_sql_try_to_lock(relations, 'ACCESS EXCLUSIVE', attempt, busy);
        IF busy IS NULL THEN
            RETURN;
        END IF;
        PERFORM pg_sleep(0.05);
    END LOOP;
    CALL @schema@.idgen_sql_give_up_locking(busy);
END $$;

-- The same for some tables and their partitions, as far as this role may.
CREATE @added@ PROCEDURE @schema@.idgen_sql_lock_whole(tables regclass[]) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relations oid[] := ARRAY(
        SELECT c.oid FROM pg_class c
        WHERE c.oid IN (SELECT unnest(tables)
                        UNION SELECT t.relid FROM unnest(tables) top, pg_partition_tree(top) t)
          AND pg_has_role(c.relowner, 'USAGE'));
BEGIN
    CALL @schema@.idgen_sql_lock_patiently(relations);
END $$;

-- A statement that does that.
CREATE @added@ FUNCTION @schema@.idgen_sql_lock_trees(tables oid[]) RETURNS text STABLE
RETURN format('CALL @percent@sidgen_sql_lock_whole(@percent@L::regclass[])', '@schema@.', tables::regclass[]);

-- Columns of tables. A column cannot be dropped and made again, so only a generated one has a
-- recipe: its expression is set to NULL for the change, and then put back.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_table_column(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_attribute := (
        SELECT a FROM pg_attribute a WHERE (a.attrelid, a.attnum) = (address.id, address.part));
    alter_column text := format('ALTER TABLE @percent@s ALTER @percent@I', address.id::regclass, old.attname);
    version integer := current_setting('server_version_num')::integer;
    -- From PostgreSQL 18, NOT NULL is a constraint, and is dropped like any other.
    has_not_null boolean := old.attnotnull AND version < 180000;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(address.id);
    IF old.attgenerated = '' THEN
        recipe.refusal := format('stores the type @percent@s', old.atttypid::regtype);
    ELSIF version < 170000 THEN
        recipe.refusal := 'is generated, and its expression cannot be set before PostgreSQL 17';
    ELSIF old.attinhcount = 0 THEN
        recipe.drop := ARRAY[
            CASE WHEN has_not_null THEN alter_column || ' DROP NOT NULL' END,
            alter_column || ' SET EXPRESSION AS (NULL)'];
        recipe.make := ARRAY[
            (SELECT alter_column || ' SET EXPRESSION AS (' || pg_get_expr(d.adbin, d.adrelid) || ')'
             FROM pg_attrdef d
             WHERE (d.adrelid, d.adnum) = (old.attrelid, old.attnum)),
            CASE WHEN has_not_null THEN alter_column || ' SET NOT NULL' END];
    END IF;
    RETURN recipe;
END $$;
-- The constraints of tables.
--
-- In a tree of tables they are made from the leaves up. A parent's constraint then adopts those of
-- its children, so they keep their names and are not checked twice.

-- How far below the top of its tree a table is.
CREATE @added@ FUNCTION @schema@.idgen_sql_level(relation oid) RETURNS integer
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN coalesce(
        (SELECT max(@schema@.idgen_sql_level(i.inhparent)) + 1
         FROM pg_inherits i
         WHERE i.inhrelid = relation),
        0);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_table_constraint(
    address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = address.id);
    relation pg_class := (SELECT c FROM pg_class c WHERE c.oid = old.conrelid);
    column_one pg_attribute := (
        SELECT a FROM pg_attribute a WHERE (a.attrelid, a.attnum) = (old.conrelid, old.conkey[1]));
    alter_table text := format('ALTER TABLE @percent@s ', old.conrelid::regclass);
    add text := format('ADD CONSTRAINT @percent@I @percent@s', old.conname, pg_get_constraintdef(old.oid));
    recipe @schema@.idgen_sql_recipe;
BEGIN
    IF old.contype IN ('p', 'u', 'x') THEN
        RETURN @schema@.idgen_sql_recipe_of_index(
            ROW('pg_class'::regclass, old.conindid, 0)::@schema@.idgen_sql_address);
    END IF;

    recipe := @schema@.idgen_sql_recipe_on(old.conrelid);
    recipe.is_parsed := old.contype = 'c';
    -- NOT NULL, a constraint from PostgreSQL 18, must be there before a primary key. But a
    -- generated column must have its values first.
    recipe.turn :=
        CASE WHEN old.contype = 'n' AND column_one.attgenerated = '' THEN -1000 ELSE 1000 END
        - @schema@.idgen_sql_level(old.conrelid);
    recipe.survives_alter := CASE old.contype
        WHEN 'c' THEN true
        WHEN 'n' THEN
            column_one.attgenerated = ''
            AND (column_one.attidentity <> '' OR NOT @schema@.idgen_sql_is_in_tree(old.conrelid))
    END;
    recipe.finish := ARRAY[
        @schema@.idgen_sql_comment('CONSTRAINT', 'pg_constraint'::regclass, old.oid, 0)];
    IF old.conislocal THEN
        recipe.drop := ARRAY[alter_table || format('DROP CONSTRAINT @percent@I', old.conname)];
    END IF;
    IF old.conislocal OR relation.relispartition THEN
        recipe.make := ARRAY[alter_table || add];
    END IF;

    IF NOT old.convalidated THEN
        recipe.make_unchecked := recipe.make;
    ELSIF relation.relkind = 'p' AND old.contype = 'f'
          AND current_setting('server_version_num')::integer < 180000
    THEN
        -- Before PostgreSQL 18, a partitioned table's foreign key cannot be NOT VALID. So it is
        -- added later, and the foreign keys of the partitions guard the rows until then.
        recipe.make_unchecked := '{}'::text[];
        recipe.check_later := ARRAY[
            concat_ws('; ',
                      @schema@.idgen_sql_lock_trees(ARRAY[old.conrelid, old.confrelid]),
                      recipe.make[1],
                      recipe.finish[1])];
    ELSE
        recipe.make_unchecked := ARRAY[alter_table || add || ' NOT VALID'];
        recipe.check_later := ARRAY[alter_table || format('VALIDATE CONSTRAINT @percent@I', old.conname)];
    END IF;

    -- A copy is created with its NOT NULL constraints, so only a CHECK needs a statement. One on
    -- the whole row (column 0) names its table, and so cannot be built on the copy.
    IF old.convalidated AND old.contype <> 'f' AND 0 <> ALL (coalesce(old.conkey, '{}')) THEN
        recipe.build := ARRAY[
            CASE old.contype WHEN 'c' THEN
                format('ALTER TABLE @percent@s @percent@s',
                       @schema@.idgen_sql_stand_in('copy', old.conrelid), add)
            END];
    END IF;
    RETURN recipe;
END $$;
-- The defaults of columns.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_default_value(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_attrdef := (SELECT d FROM pg_attrdef d WHERE d.oid = address.id);
    alter_column text := format('ALTER TABLE ONLY @percent@s ALTER @percent@s', old.adrelid::regclass,
                                @schema@.idgen_sql_column_names(old.adrelid, ARRAY[old.adnum]));
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(old.adrelid);
    -- Before PostgreSQL 15, the expression of a generated column is listed as its default.
    IF EXISTS (SELECT FROM pg_attribute a
               WHERE (a.attrelid, a.attnum) = (old.adrelid, old.adnum) AND a.attgenerated <> '')
    THEN
        RETURN recipe;
    END IF;
    recipe.survives_alter := true;
    recipe.is_parsed := true;
    recipe.drop := ARRAY[alter_column || ' DROP DEFAULT'];
    recipe.make := ARRAY[alter_column || ' SET DEFAULT ' || pg_get_expr(old.adbin, old.adrelid)];
    RETURN recipe;
END $$;

-- The constraints of domains.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_domain_constraint(
    address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = address.id);
    alter_domain text := format('ALTER DOMAIN @percent@s', old.contypid::regtype);
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe.owner := (SELECT t.typowner FROM pg_type t WHERE t.oid = old.contypid);
    recipe.is_parsed := true;
    recipe.drop := ARRAY[format('@percent@s DROP CONSTRAINT @percent@I', alter_domain, old.conname)];
    recipe.make := ARRAY[
        format('@percent@s ADD CONSTRAINT @percent@I @percent@s', alter_domain, old.conname, pg_get_constraintdef(old.oid)),
        format('COMMENT ON CONSTRAINT @percent@I ON DOMAIN @percent@s IS ', old.conname, old.contypid::regtype)
            || quote_literal(obj_description(old.oid, 'pg_constraint'))];
    RETURN recipe;
END $$;

-- Indexes, including those of constraints. A partition's index is made by itself and then attached,
-- so that it keeps its name.

CREATE @added@ FUNCTION @schema@.idgen_sql_is_in_tree(relation oid) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN EXISTS (SELECT FROM pg_inherits i WHERE i.inhrelid = relation)
        OR EXISTS (SELECT FROM pg_inherits i WHERE i.inhparent = relation);
END $$;

-- Makes an index, or the constraint `key` that has it, under some name and on some table. The
-- definition that the server prints is never parsed: a prefix or suffix of known length is cut off.
CREATE @added@ FUNCTION @schema@.idgen_sql_create_index(id oid, key oid, name text, relation text)
RETURNS text[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old record;
    head text;
    tail text;
    statement text;
BEGIN
    SELECT c.relname, i.indrelid, s.spcname, k.contype,
           CASE WHEN i.indisunique THEN 'CREATE UNIQUE INDEX' ELSE 'CREATE INDEX' END AS command,
           CASE c.relkind WHEN 'I' THEN 'ON ONLY' ELSE 'ON' END AS on_table,
           concat(CASE WHEN k.condeferrable THEN ' DEFERRABLE' END,
                  CASE WHEN k.condeferred THEN ' INITIALLY DEFERRED' END) AS timing
    INTO old
    FROM pg_index i
    JOIN pg_class c ON c.oid = i.indexrelid
    LEFT JOIN pg_tablespace s ON s.oid = c.reltablespace
    LEFT JOIN pg_constraint k ON k.oid = key
    WHERE i.indexrelid = id;

    IF key IS NULL THEN
        head := format('@percent@s @percent@I @percent@s @percent@s',
                       old.command, old.relname, old.on_table, old.indrelid::regclass);
        statement := format('@percent@s @percent@s @percent@s @percent@s@percent@s',
                            old.command, name, old.on_table, relation,
                            substr(pg_get_indexdef(id), length(head) + 1));
    ELSE
        -- Only an exclusion constraint is printed with the options of its index.
        head := pg_get_constraintdef(key);
        tail := concat(CASE WHEN old.contype <> 'x' THEN @schema@.idgen_sql_options(id) END,
                       old.timing);
        statement := format('ALTER TABLE ONLY @percent@s ADD CONSTRAINT @percent@s @percent@s@percent@s',
                            relation, name, left(head, length(head) - length(old.timing)), tail);
    END IF;
    IF old.spcname IS NOT NULL THEN
        statement := format(
            'SET LOCAL default_tablespace = @percent@I; @percent@s; SET LOCAL default_tablespace = @percent@L',
            old.spcname, statement, '');
    END IF;
    RETURN ARRAY[statement];
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_index(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_index := (SELECT i FROM pg_index i WHERE i.indexrelid = address.id);
    index pg_class := (SELECT c FROM pg_class c WHERE c.oid = address.id);
    parent oid := (SELECT i.inhparent FROM pg_inherits i WHERE i.inhrelid = address.id);
    key pg_constraint := (
        SELECT k
        FROM pg_constraint k
        WHERE (k.conrelid, k.conindid) = (old.indrelid, address.id)
          AND k.contype IN ('p', 'u', 'x'));
    relation text := old.indrelid::regclass::text;
    alter_table text := 'ALTER TABLE ONLY ' || relation;
    built text := @schema@.idgen_sql_stand_in('index', address.id);
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(old.indrelid);
    recipe.schema := index.relnamespace;
    recipe.refusal := CASE WHEN NOT old.indisvalid THEN 'is not valid' END;
    recipe.is_parsed := coalesce(old.indexprs, old.indpred) IS NOT NULL;
    -- In a tree of tables, ALTER TABLE would rebuild the indexes under other names.
    recipe.survives_alter := NOT @schema@.idgen_sql_is_in_tree(old.indrelid);

    IF parent IS NULL THEN
        recipe.drop := ARRAY[
            CASE WHEN key.oid IS NULL
                 THEN format('DROP INDEX @percent@s', index.oid::regclass)
                 ELSE format('ALTER TABLE @percent@s DROP CONSTRAINT @percent@I', relation, key.conname) END];
    END IF;
    recipe.make := @schema@.idgen_sql_create_index(
        index.oid, key.oid, quote_ident(index.relname), relation);
    recipe.build := @schema@.idgen_sql_create_index(
        index.oid, key.oid, 'idgen_index_' || index.oid,
        @schema@.idgen_sql_stand_in('copy', old.indrelid));
    recipe.adopt := ARRAY[format('ALTER INDEX @percent@s RENAME TO @percent@I', built, index.relname)];
    IF parent IS NOT NULL THEN
        recipe.make := recipe.make
            || format('ALTER INDEX @percent@s ATTACH PARTITION @percent@s', parent::regclass, index.oid::regclass);
        recipe.build := recipe.build
            || format('ALTER INDEX @percent@s ATTACH PARTITION @percent@s',
                      @schema@.idgen_sql_stand_in('index', parent), built);
    END IF;

    recipe.finish := ARRAY[
        CASE WHEN old.indisclustered
             THEN format('@percent@s CLUSTER ON @percent@I', alter_table, index.relname) END,
        CASE WHEN old.indisreplident
             THEN format('@percent@s REPLICA IDENTITY USING INDEX @percent@I', alter_table, index.relname) END,
        @schema@.idgen_sql_comment('INDEX', 'pg_class'::regclass, index.oid, 0),
        @schema@.idgen_sql_comment('CONSTRAINT', 'pg_constraint'::regclass, key.oid, 0)
    ] || ARRAY(
        SELECT format('ALTER INDEX @percent@s ALTER @percent@s SET STATISTICS @percent@s',
                      index.oid::regclass, a.attnum, a.attstattarget)
        FROM pg_attribute a
        WHERE a.attrelid = index.oid AND a.attstattarget >= 0);
    RETURN recipe;
END $$;
-- Policies of row security.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_policy(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_policy := (SELECT p FROM pg_policy p WHERE p.oid = address.id);
    name text := format('@percent@I ON @percent@s', old.polname, old.polrelid::regclass);
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(old.polrelid);
    recipe.is_parsed := true;
    recipe.drop := ARRAY['DROP POLICY ' || name];
    recipe.make := ARRAY[
        concat('CREATE POLICY ', name,
               CASE WHEN NOT old.polpermissive THEN ' AS RESTRICTIVE' END,
               ' FOR ' || CASE old.polcmd
                   WHEN 'r' THEN 'SELECT'
                   WHEN 'a' THEN 'INSERT'
                   WHEN 'w' THEN 'UPDATE'
                   WHEN 'd' THEN 'DELETE'
               END,
               ' TO ', (SELECT string_agg(@schema@.idgen_sql_role_name(role), ', ')
                        FROM unnest(old.polroles) role),
               ' USING (' || pg_get_expr(old.polqual, old.polrelid) || ')',
               ' WITH CHECK (' || pg_get_expr(old.polwithcheck, old.polrelid) || ')'),
        @schema@.idgen_sql_comment('POLICY', 'pg_policy'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;
-- A table's place in a publication.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_publication_relation(
    address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_publication_rel := (SELECT r FROM pg_publication_rel r WHERE r.oid = address.id);
    publication pg_publication := (SELECT p FROM pg_publication p WHERE p.oid = old.prpubid);
    columns smallint[];
    filter text;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe.owner := publication.pubowner;
    recipe.relation := old.prrelid;
    IF current_setting('server_version_num')::integer >= 150000 THEN
        EXECUTE 'SELECT ARRAY(SELECT unnest(($1).prattrs)), pg_get_expr(($1).prqual, ($1).prrelid)'
        INTO columns, filter
        USING old;
    END IF;
    -- From PostgreSQL 19, a row may say that the table is left out.
    IF (to_jsonb(old)->>'prexcept')::boolean THEN
        recipe.refusal := 'is an exception, which cannot be made again';
    END IF;
    recipe.drop := ARRAY[
        format('ALTER PUBLICATION @percent@I DROP TABLE ONLY @percent@s',
               publication.pubname, old.prrelid::regclass)];
    recipe.make := ARRAY[
        concat(format('ALTER PUBLICATION @percent@I ADD TABLE ONLY @percent@s',
                      publication.pubname, old.prrelid::regclass),
               ' (' || @schema@.idgen_sql_column_names(old.prrelid, columns) || ')',
               ' WHERE (' || filter || ')')];
    RETURN recipe;
END $$;
-- Functions and procedures.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_function(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = address.id);
    name text := address.id::regprocedure::text;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe.owner := old.proowner;
    recipe.schema := old.pronamespace;
    recipe.refusal := @schema@.idgen_sql_foreign_grant(old.proowner, old.proacl);
    recipe.is_parsed := old.prosqlbody IS NOT NULL;
    recipe.drop := ARRAY['DROP ROUTINE ' || name];
    recipe.make := rtrim(pg_get_functiondef(old.oid), chr(10))
        || @schema@.idgen_sql_rights('ROUTINE', name, 'f', old.proowner, old.proacl)
        || @schema@.idgen_sql_comment('ROUTINE', 'pg_proc'::regclass, old.oid, 0);
    RETURN recipe;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_procedure(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe STABLE
RETURN @schema@.idgen_sql_recipe_of_function(address);
-- Rules, other than the one that is a view's query.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_rule(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_rewrite := (SELECT r FROM pg_rewrite r WHERE r.oid = address.id);
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(old.ev_class);
    recipe.is_parsed := true;
    recipe.drop := ARRAY[format('DROP RULE @percent@I ON @percent@s', old.rulename, old.ev_class::regclass)];
    recipe.make := ARRAY[
        rtrim(pg_get_ruledef(old.oid), ';'),
        @schema@.idgen_sql_firing(
            old.ev_class, format('RULE @percent@I', old.rulename), old.ev_enabled::text),
        @schema@.idgen_sql_comment('RULE', 'pg_rewrite'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;

-- Sequences that a column owns. They are disowned for the change, not dropped, so nothing is lost.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_sequence(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    name regclass := address.id;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe.owner := (SELECT c.relowner FROM pg_class c WHERE c.oid = address.id);
    recipe.survives_alter := true;
    recipe.drop := ARRAY[format('ALTER SEQUENCE @percent@s OWNED BY NONE', name)];
    recipe.make := ARRAY(
        SELECT format('ALTER SEQUENCE @percent@s OWNED BY @percent@s', name,
                      (pg_identify_object(d.refclassid, d.refobjid, d.refobjsubid)).identity)
        FROM pg_depend d
        WHERE (d.classid, d.objid, d.deptype) = (address.catalog, address.id, 'a'));
    RETURN recipe;
END $$;
-- Extended statistics. The next ANALYZE fills them.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_statistics_object(
    address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_statistic_ext := (SELECT s FROM pg_statistic_ext s WHERE s.oid = address.id);
    name text := format('@percent@s.@percent@I', old.stxnamespace::regnamespace, old.stxname);
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe.owner := old.stxowner;
    recipe.relation := old.stxrelid;
    recipe.schema := old.stxnamespace;
    recipe.is_parsed := old.stxexprs IS NOT NULL;
    recipe.drop := ARRAY['DROP STATISTICS ' || name];
    recipe.make := ARRAY[
        pg_get_statisticsobjdef(old.oid),
        format('ALTER STATISTICS @percent@s OWNER TO @percent@s', name, old.stxowner::regrole),
        format('ALTER STATISTICS @percent@s SET STATISTICS ', name) || nullif(old.stxstattarget, -1),
        @schema@.idgen_sql_comment('STATISTICS', 'pg_statistic_ext'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;

-- Triggers. A partition's copy of a trigger is dropped and made along with its parent's.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_trigger(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_trigger := (SELECT t FROM pg_trigger t WHERE t.oid = address.id);
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(old.tgrelid);
    recipe.is_parsed := old.tgqual IS NOT NULL;
    IF old.tgparentid = 0 THEN
        recipe.drop := ARRAY[format('DROP TRIGGER @percent@I ON @percent@s', old.tgname, old.tgrelid::regclass)];
        recipe.make := ARRAY[pg_get_triggerdef(old.oid)];
    END IF;
    recipe.finish := ARRAY[
        @schema@.idgen_sql_firing(
            old.tgrelid, format('TRIGGER @percent@I', old.tgname), old.tgenabled::text),
        @schema@.idgen_sql_comment('TRIGGER', 'pg_trigger'::regclass, old.oid, 0)];
    RETURN recipe;
END $$;
-- Views and materialized views.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_view(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = address.id);
    kind text := CASE old.relkind WHEN 'm' THEN 'MATERIALIZED VIEW' ELSE 'VIEW' END;
    name text := address.id::regclass::text;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(old.oid);
    recipe.schema := old.relnamespace;
    recipe.refusal := CASE
        WHEN old.relpersistence = 't' THEN 'is temporary'
        ELSE @schema@.idgen_sql_relation_refusal(old.oid)
    END;
    recipe.is_parsed := true;
    recipe.drop := ARRAY[format('DROP @percent@s @percent@s', kind, name)];
    recipe.make := concat('CREATE ', kind, ' ', name, @schema@.idgen_sql_storage_clauses(old.oid),
                          ' AS', chr(10), rtrim(pg_get_viewdef(old.oid), ';'),
                          CASE old.relkind WHEN 'm' THEN ' WITH NO DATA' END)
        || @schema@.idgen_sql_rights(kind, name, 'r', old.relowner, old.relacl)
        || @schema@.idgen_sql_column_storage(old.oid, name)
        || @schema@.idgen_sql_column_attributes(old.oid)
        || @schema@.idgen_sql_comment(kind, 'pg_class'::regclass, old.oid, 0);
    -- A refresh runs with the owner's rights, as the last one did.
    IF old.relkind = 'm' AND old.relispopulated THEN
        recipe.finish := ARRAY['REFRESH MATERIALIZED VIEW ' || name];
    END IF;
    RETURN recipe;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_materialized_view(
    address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe STABLE
RETURN @schema@.idgen_sql_recipe_of_view(address);
-- The update from 2.0.0. Its functions are dropped again at the end, also where they had no work.


-- The functions whose value has changed, with those of users that may call them.
CREATE FUNCTION @schema@.idgen_sql_update_changed_functions() RETURNS oid[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    call_pattern text := 'tsid|(tsid|typeid|snowflake)_(timestamp|node|counter|datacenter|worker)|_try|(v7|ulid)_(min|max)';
    changed oid[] := ARRAY(
        SELECT p.oid FROM pg_proc p
        WHERE p.pronamespace = rtrim('@schema@.', '.')::regnamespace
          AND p.proname ~ '^((tsid|typeid|snowflake)_(timestamp|node|counter|datacenter|worker)|tsid_(out|to_text|from_bigint)|.+_try|ulid_(min|max))$');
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
CREATE FUNCTION @schema@.idgen_sql_update_containing_types()
RETURNS TABLE (part oid, whole oid)
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH RECURSIVE parts (part, whole) AS MATERIALIZED (
        SELECT unnest(ARRAY[t.typbasetype, t.typelem]), t.oid FROM pg_type t
        UNION SELECT a.atttypid, c.reltype FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
        UNION SELECT r.rngsubtype, unnest(ARRAY[r.rngtypid, r.rngmultitypid]) FROM pg_range r
    ), containers (part, whole) AS (
        SELECT t.oid, t.oid FROM pg_type t
        WHERE t.typtype = 'd' OR t.oid = to_regtype('@schema@.tsid')
        UNION
        SELECT h.part, p.whole FROM containers h JOIN parts p ON p.part = h.whole WHERE p.whole <> 0
    )
    TABLE containers
$$;

-- Every index, partition key, generated column and check that is computed from a table's rows.
-- `violation` is a condition that is true of a row which the object would now reject, and `repair`
-- is the statement that rebuilds it. `phase` puts indexes first, because the other statements may
-- use them. `cached_in` lists the relations whose relcache entries hold the expression.
CREATE FUNCTION @schema@.idgen_sql_update_computed_objects()
RETURNS TABLE (phase integer, relation oid, object text, tree text, violation text, repair text,
               cached_in oid[])
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT 1, i.indrelid, format('index @percent@s', i.indexrelid::regclass), concat(i.indexprs, i.indpred),
           NULL, format('REINDEX INDEX @percent@s', i.indexrelid::regclass), ARRAY[i.indexrelid]
    FROM pg_index i WHERE i.indisvalid AND coalesce(i.indexprs, i.indpred) IS NOT NULL
    UNION ALL
    SELECT 2, leaf.relid, format('the partition key of @percent@s', p.partrelid::regclass),
           p.partexprs::text,
           format('(@percent@s) IS FALSE', pg_get_partition_constraintdef(leaf.relid)), NULL,
           ARRAY(SELECT pg_partition_ancestors(leaf.relid)::oid)
    FROM pg_partitioned_table p, pg_partition_tree(p.partrelid) leaf
    WHERE p.partexprs IS NOT NULL AND leaf.isleaf
    UNION ALL
    -- The repair runs without triggers, so it cannot maintain a foreign key. If the column is in
    -- one, any row whose value would change is a violation.
    SELECT 3, d.adrelid, format('the generated column @percent@I', a.attname), d.adbin::text,
           CASE WHEN EXISTS (SELECT FROM pg_constraint k WHERE k.contype = 'f'
                             AND (k.conrelid = d.adrelid AND d.adnum = ANY (k.conkey)
                                  OR k.confrelid = d.adrelid AND d.adnum = ANY (k.confkey)))
                THEN differs
                WHEN a.attnotnull THEN format('(@percent@s) IS NULL', expression) END,
           CASE a.attgenerated WHEN 's' THEN format('UPDATE ONLY @percent@s SET @percent@I = DEFAULT WHERE @percent@s',
                                                    d.adrelid::regclass, a.attname, differs) END,
           NULL
    FROM pg_attrdef d JOIN pg_attribute a ON (a.attrelid, a.attnum) = (d.adrelid, d.adnum),
         pg_get_expr(d.adbin, d.adrelid) expression,
         format('@percent@I::text IS DISTINCT FROM (@percent@s)::@percent@s::text',
                a.attname, expression, format_type(a.atttypid, a.atttypmod)) differs
    WHERE a.attgenerated <> ''
    UNION ALL
    -- A check may name a virtual generated column, so the expressions of its columns are searched
    -- too.
    SELECT 4, k.conrelid, format('constraint @percent@I', k.conname),
           concat(k.conbin, (SELECT string_agg(d.adbin::text, ' ') FROM pg_attrdef d
                             WHERE d.adrelid = k.conrelid AND d.adnum = ANY (k.conkey))),
           format('(@percent@s) IS FALSE', pg_get_expr(k.conbin, k.conrelid)), NULL, NULL
    FROM pg_constraint k WHERE k.contype = 'c' AND k.convalidated AND k.conrelid <> 0
    UNION ALL
    -- Casting a value to text and back checks every domain within it. The condition itself is never
    -- true: a violation raises an error.
    SELECT 4, a.attrelid, format('constraint @percent@I of domain @percent@s', k.conname, k.contypid::regtype),
           k.conbin::text, format('@percent@I::text::@percent@s::text IS NULL AND @percent@1$I::text IS NOT NULL',
                                  a.attname, a.atttypid::regtype), NULL, NULL
    FROM pg_constraint k
    JOIN @schema@.idgen_sql_update_containing_types() h ON h.part = k.contypid
    JOIN pg_attribute a ON a.atttypid = h.whole
    WHERE k.contype = 'c' AND k.convalidated
$$;

-- Those that may have been computed from a function that has changed.
CREATE FUNCTION @schema@.idgen_sql_update_stale_objects()
RETURNS TABLE (relation oid, owner oid, object text, violation text, repair text, cached_in oid[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    calls_changed text :=
        format(':(op)@question@funcid (@percent@s) ',
            array_to_string(@schema@.idgen_sql_update_changed_functions(), '|'));
    -- A function of the user's, or a cast through text, may use the text of a tsid.
    has_tsid text := (
        SELECT 'type (' || string_agg(h.whole::text, '|') || ') '
        FROM @schema@.idgen_sql_update_containing_types() h
        WHERE h.part = to_regtype('@schema@.tsid'));
    is_opaque text := (
        SELECT concat('[{]COERCEVIAIO|:(op)@question@funcid (', string_agg(p.oid::text, '|'), ') ')
        FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
        WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));
BEGIN
    RETURN QUERY
        SELECT o.relation, c.relowner, o.object, o.violation, o.repair, o.cached_in
        FROM @schema@.idgen_sql_update_computed_objects() o JOIN pg_class c ON c.oid = o.relation
        WHERE (c.relkind = 'r' OR c.relkind = 'm' AND c.relispopulated)
          AND NOT pg_is_other_temp_schema(c.relnamespace)
          AND (o.tree ~ calls_changed OR o.tree ~ has_tsid AND (o.phase = 4 OR o.tree ~ is_opaque))
        ORDER BY c.oid, o.phase, o.repair;
END $$;


-- The views, indexes and other objects that depend on the old functions.
CREATE FUNCTION @schema@.idgen_sql_update_dependents() RETURNS @schema@.idgen_sql_object[]
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(SELECT o FROM @schema@.idgen_sql_dependents(ARRAY(
        SELECT ROW(p.tableoid, p.oid, 0)::@schema@.idgen_sql_address FROM pg_proc p
        WHERE p.pronamespace = rtrim('@schema@.', '.')::regnamespace
          AND p.proname ~ '^idgen_sql_old_(tsid_min|tsid_max|idgen_uuid_v7_min|idgen_uuid_v7_max)$'),
              '{}'::@schema@.idgen_sql_address[]) o)
$$;

CREATE PROCEDURE @schema@.idgen_sql_update_refuse(code text, problem text, cause text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = 'cannot update idgen: ' || problem,
        DETAIL = concat('Nothing was changed.', ' The cause: ' || cause || '.'),
        HINT = 'Drop that object, or detach the partition. Then update, and define it again. '
               'See "Stored expressions" in CHANGELOG.md.';
END $$;

-- Checks that every affected object can be rebuilt, and locks its table. Clients lock a table
-- before they draw an id for it, so to avoid a deadlock this must run before any generator is
-- locked.
CREATE PROCEDURE @schema@.idgen_sql_update_lock() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    object @schema@.idgen_sql_object;
    stale record;
    obstacle text;
    relations oid[];
BEGIN
    FOREACH object IN ARRAY @schema@.idgen_sql_update_dependents() LOOP
        obstacle := @schema@.idgen_sql_obstacle(object.recipe);
        IF obstacle IS NOT NULL THEN
            CALL @schema@.idgen_sql_update_refuse('0A000', format(
                '@percent@s @percent@s uses the bound of a time, and @percent@s', object.kind, object.name, obstacle),
                NULL::text);
        END IF;
        relations := relations || (object.recipe).relation;
    END LOOP;
    FOR stale IN SELECT * FROM @schema@.idgen_sql_update_stale_objects() LOOP
        IF NOT pg_has_role(stale.owner, 'USAGE') THEN
            RAISE insufficient_privilege USING
                MESSAGE = format('must be owner of @percent@s to update idgen', stale.relation::regclass),
                DETAIL = format('It has @percent@s, whose value may change.', stale.object),
                HINT = 'Grant its owner''s role to this one, for the update.';
        END IF;
        relations := relations || stale.relation
                     || ARRAY(SELECT pg_partition_ancestors(stale.relation)::oid);
    END LOOP;
    CALL @schema@.idgen_sql_lock_patiently(relations);
END $$;

-- Runs the statements that drop and create the dependent objects. The idgen_sql_old_ prefix is
-- removed from their text, so they resolve to the new functions and to the operators of their
-- result types.
CREATE PROCEDURE @schema@.idgen_sql_update_rebind(steps @schema@.idgen_sql_step[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET default_tablespace = '' AS $$
DECLARE
    step @schema@.idgen_sql_step;
    rows bigint;
BEGIN
    FOREACH step IN ARRAY steps LOOP
        BEGIN
            CALL @schema@.idgen_sql_update_run(step.owner, regexp_replace(
                step.statement, 'idgen_sql_old_(tsid_min|tsid_max|idgen_uuid_v7_min|idgen_uuid_v7_max)', '\1', 'g'), rows);
        EXCEPTION WHEN data_exception OR integrity_constraint_violation
                       OR syntax_error_or_access_rule_violation OR feature_not_supported
                       OR object_not_in_prerequisite_state THEN
            CALL @schema@.idgen_sql_update_refuse(
                SQLSTATE, format('@percent@s cannot be made again', step.object), SQLERRM);
        END;
    END LOOP;
END $$;

-- Runs an UPDATE that computes a generated column again, and fires no trigger or rule.
CREATE PROCEDURE @schema@.idgen_sql_update_recompute(relation oid, owner oid, statement text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alter_table text := format('ALTER TABLE ONLY @percent@s ', relation::regclass);
    -- An UPDATE skips a generated column unless a column that it reads is set, or the table has a
    -- BEFORE UPDATE row trigger. So add one that never fires.
    before text := format('CREATE TRIGGER idgen_update BEFORE UPDATE ON @percent@s FOR EACH ROW '
                          'WHEN (false) EXECUTE FUNCTION suppress_redundant_updates_trigger()',
                          relation::regclass);
    after text := format('DROP TRIGGER idgen_update ON @percent@s', relation::regclass);
    trigger record;
    rows bigint;
BEGIN
    FOR trigger IN
        SELECT format('TRIGGER @percent@I', t.tgname) AS name, t.tgenabled::text AS state FROM pg_trigger t
        WHERE t.tgrelid = relation AND (t.tgconstrindid = 0 OR NOT t.tgisinternal)
        UNION ALL
        SELECT format('RULE @percent@I', r.rulename), r.ev_enabled::text FROM pg_rewrite r
        WHERE r.ev_class = relation
    LOOP
        before := concat(before, ';', alter_table, 'DISABLE ', trigger.name);
        after := concat(after, ';', coalesce(
            @schema@.idgen_sql_firing(relation, trigger.name, trigger.state),
            alter_table || 'ENABLE ' || trigger.name));
    END LOOP;
    CALL @schema@.idgen_sql_update_run(owner, concat_ws(';', before, statement, after), rows);
END $$;

-- Sessions cache the expressions of indexes, partition keys and domains, with the old function
-- bodies inlined. Replacing a function does not invalidate those caches, so a rebuild would compute
-- the old values again. This invalidates them, by DDL that changes nothing in the end.
CREATE PROCEDURE @schema@.idgen_sql_update_invalidate_caches() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation regclass;
    name name;
BEGIN
    FOR relation, name IN
        SELECT DISTINCT c.oid, c.relname FROM @schema@.idgen_sql_update_stale_objects() stale
        JOIN pg_class c ON c.oid = ANY (stale.cached_in)
    LOOP
        -- Rename it and back. Other forms of ALTER keep the relation open, and the relcache keeps
        -- the cached expressions of an open relation.
        EXECUTE format('ALTER TABLE @percent@s RENAME TO idgen_update', relation);
        EXECUTE format('ALTER TABLE @percent@s RENAME TO @percent@I', relation, name);
    END LOOP;
    -- A change to any constraint invalidates the cached constraints of all domains.
    CREATE DOMAIN @schema@.idgen_sql_update AS boolean CHECK (VALUE);
    DROP DOMAIN @schema@.idgen_sql_update;
END $$;

-- Rebuilds indexes and generated columns. If a row would break a constraint or leave its partition,
-- the whole update fails.
CREATE PROCEDURE @schema@.idgen_sql_update_rebuild() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
SET constraint_exclusion = off SET row_security = off AS $$
DECLARE
    stale record;
    forced regclass;
    rows bigint;
BEGIN
    FOR stale IN SELECT * FROM @schema@.idgen_sql_update_stale_objects() LOOP
        BEGIN
            forced := (SELECT c.oid FROM pg_class c
                       WHERE c.oid = stale.relation AND c.relforcerowsecurity);
            IF forced IS NOT NULL THEN
                EXECUTE format('ALTER TABLE @percent@s NO FORCE ROW LEVEL SECURITY', forced);
            END IF;
            IF stale.violation IS NOT NULL THEN
                CALL @schema@.idgen_sql_update_run(stale.owner, format(
                    'SELECT FROM ONLY @percent@s WHERE @percent@s LIMIT 1',
                    stale.relation::regclass, stale.violation), rows);
                IF rows > 0 THEN
                    RAISE check_violation USING
                        MESSAGE = 'there are rows where ' || stale.violation;
                END IF;
            END IF;
            IF stale.repair ^@ 'UPDATE' THEN
                CALL @schema@.idgen_sql_update_recompute(
                    stale.relation, stale.owner, stale.repair);
            ELSIF stale.repair IS NOT NULL THEN
                CALL @schema@.idgen_sql_update_run(stale.owner, stale.repair, rows);
            END IF;
            IF forced IS NOT NULL THEN
                EXECUTE format('ALTER TABLE @percent@s FORCE ROW LEVEL SECURITY', forced);
            END IF;
        EXCEPTION WHEN data_exception OR integrity_constraint_violation THEN
            CALL @schema@.idgen_sql_update_refuse(SQLSTATE, format(
                '@percent@s would violate @percent@s', stale.relation::regclass, stale.object), SQLERRM);
        WHEN object_not_in_prerequisite_state THEN
            CALL @schema@.idgen_sql_update_refuse(SQLSTATE, format(
                '@percent@s of @percent@s cannot be computed again', stale.object, stale.relation::regclass),
                SQLERRM);
        END;
    END LOOP;
END $$;

-- Brings all that users stored up to date. Materialized views come last, since they read the rest.
-- Definitions are printed and read back with the settings that pg_dump uses, so that their
-- constants keep their values. With check_function_bodies off, text that only an earlier release
-- accepted is read too, as in a restore (pg/restore.h).
CREATE PROCEDURE @schema@.idgen_sql_update_stored() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3
SET check_function_bodies = off AS $$
DECLARE
    objects @schema@.idgen_sql_object[] := @schema@.idgen_sql_update_dependents();
    steps @schema@.idgen_sql_step[] := @schema@.idgen_sql_drop_steps(objects)
        || @schema@.idgen_sql_make_steps(objects);
    refreshes @schema@.idgen_sql_step[] := ARRAY(
        SELECT s FROM unnest(steps) s WHERE s.statement ^@ 'REFRESH');
BEGIN
    steps := ARRAY(SELECT s FROM unnest(steps) s WHERE NOT s.statement ^@ 'REFRESH');
    CALL @schema@.idgen_sql_update_invalidate_caches();
    CALL @schema@.idgen_sql_update_rebind(steps);
    CALL @schema@.idgen_sql_update_rebuild();
    CALL @schema@.idgen_sql_update_rebind(refreshes);
END $$;


-- Runs a statement with the rights of its object's owner, and counts its rows. The search path
-- includes our schema, since the statement needs our operators, and users' functions may call ours
-- without naming it.
CREATE PROCEDURE @schema@.idgen_sql_update_run(owner oid, statement text, INOUT rows bigint)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT has_database_privilege(owner, current_database(), 'TEMP')
       AND NOT current_setting('is_superuser')::boolean THEN
        RAISE invalid_grant_operation USING
            MESSAGE = format('role @percent@s needs the right TEMP to update its objects', owner::regrole),
            HINT = 'Grant it on this database, for the update.';
    END IF;
    EXECUTE format('CREATE FUNCTION pg_temp.idgen_run(statement text, OUT n bigint) '
                   'LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, @percent@s, pg_temp '
                   'AS @percent@L', rtrim('@schema@.', '.'),
                   'BEGIN EXECUTE statement; GET DIAGNOSTICS n = ROW_COUNT; END');
    EXECUTE format('ALTER FUNCTION pg_temp.idgen_run OWNER TO @percent@s', owner::regrole);
    EXECUTE 'SELECT pg_temp.idgen_run($1)' INTO rows USING statement;
    EXECUTE 'DROP FUNCTION pg_temp.idgen_run';
END $$;

DO $$
DECLARE
    ours CONSTANT text := '@schema@.';
    function regprocedure;
    was_closed boolean;
    name text;
    unfinished regclass;
BEGIN
    IF @installed@ <> 20000 THEN
        RETURN;
    END IF;

    -- The steps of 2.0.0's online plans call functions that are about to go.
    SELECT t.tgrelid INTO unfinished FROM pg_trigger t WHERE t.tgname ^@ '~idgen_new_';
    IF FOUND THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('cannot update idgen: an online plan for @percent@s is half done', unfinished),
            HINT = 'Plan again with online => true, and run the steps that are left.';
    END IF;

    -- Two runs of 2.0.0's file at once could list users' functions too, and grant them to PUBLIC.
    -- Those are in other schemas. PUBLIC comes first among the rights of a function, unless its
    -- right was once revoked.
    IF to_regprocedure('@schema@.idgen_sql_functions()') IS NOT NULL THEN
        FOR function, was_closed IN
            SELECT p.oid, p.proacl[1]::text NOT LIKE '=@percent@' AND pg_has_role(p.proowner, 'USAGE')
            FROM pg_proc p WHERE p.oid = ANY (@schema@.idgen_sql_functions())
              AND p.pronamespace <> rtrim(ours, '.')::regnamespace
        LOOP
            IF was_closed THEN
                EXECUTE format('REVOKE EXECUTE ON ROUTINE @percent@s FROM PUBLIC', function);
            END IF;
            RAISE WARNING 'idgen 2.0.0 took @percent@ for its own, and granted it to PUBLIC', function
                USING HINT = CASE WHEN was_closed THEN 'That is now revoked. ' ELSE '' END
                             || 'Check who may call it.';
        END LOOP;
        DROP FUNCTION @schema@.idgen_sql_functions();
    ELSE
        RAISE WARNING 'idgen 2.0.0 may have granted some of your functions to PUBLIC' USING
            DETAIL = 'Its list of functions was dropped, as it is with any function on it.',
            HINT = 'Check who may call yours.';
    END IF;

    -- The old planner uses a bound.
    DROP FUNCTION @schema@.idgen_migration_plan, @schema@.idgen_sql_plan_for_keys,
        @schema@.idgen_sql_plan_for_columns, @schema@.idgen_sql_plan_bad_values;
    FOREACH name IN ARRAY '{tsid_min, tsid_max, idgen_uuid_v7_min, idgen_uuid_v7_max}'::text[] LOOP
        EXECUTE format('ALTER FUNCTION @percent@s@percent@s(timestamptz) RENAME TO idgen_sql_old_@percent@2$s', ours, name);
    END LOOP;
    PERFORM 'PRAGMA:disable:check';
    CALL @schema@.idgen_sql_update_lock();
END $$;

-- An update drops functions that a running generator of the last release could still call. So it
-- waits for every transaction that has drawn an id, and keeps new ones out. This ALTER SEQUENCE
-- changes nothing, and only takes the lock for that.
DO $$
BEGIN
    IF @installed@ = 20000 THEN
        ALTER SEQUENCE @schema@.idgen_tsid_pos OWNED BY NONE;
    END IF;
END $$;

-- Converting up to eight bytes or digits at a time, with no loop. The planner inlines these into
-- PL/pgSQL, once for each session, and drops the terms past `count`. Offsets count from 0.

CREATE @kept@ FUNCTION @schema@.idgen_sql_bits(n bigint, lowest integer, count integer) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (n >> lowest) & ((1::bigint << count) - 1);

-- The big-endian number in the `count` bytes that end at offset `last`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_word(bytes bytea, last integer, count integer) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN 0::bigint
    | CASE WHEN count > 0 THEN get_byte(bytes, last - 0)::bigint << 8 * 0 ELSE 0 END
    | CASE WHEN count > 1 THEN get_byte(bytes, last - 1)::bigint << 8 * 1 ELSE 0 END
    | CASE WHEN count > 2 THEN get_byte(bytes, last - 2)::bigint << 8 * 2 ELSE 0 END
    | CASE WHEN count > 3 THEN get_byte(bytes, last - 3)::bigint << 8 * 3 ELSE 0 END
    | CASE WHEN count > 4 THEN get_byte(bytes, last - 4)::bigint << 8 * 4 ELSE 0 END
    | CASE WHEN count > 5 THEN get_byte(bytes, last - 5)::bigint << 8 * 5 ELSE 0 END
    | CASE WHEN count > 6 THEN get_byte(bytes, last - 6)::bigint << 8 * 6 ELSE 0 END
    | CASE WHEN count > 7 THEN get_byte(bytes, last - 7)::bigint << 8 * 7 ELSE 0 END
;

-- The number in the `count` digits that end at offset `last`. The last argument has the value of
-- each digit, at the offset of its character code.
CREATE @kept@ FUNCTION @schema@.idgen_sql_number(
    digits bytea, last integer, count integer, base integer, worth bytea
) RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN 0::bigint
    + CASE WHEN count > 0 THEN get_byte(worth, get_byte(digits, last - 0)) * (base::numeric ^ 0)::bigint ELSE 0 END
    + CASE WHEN count > 1 THEN get_byte(worth, get_byte(digits, last - 1)) * (base::numeric ^ 1)::bigint ELSE 0 END
    + CASE WHEN count > 2 THEN get_byte(worth, get_byte(digits, last - 2)) * (base::numeric ^ 2)::bigint ELSE 0 END
    + CASE WHEN count > 3 THEN get_byte(worth, get_byte(digits, last - 3)) * (base::numeric ^ 3)::bigint ELSE 0 END
    + CASE WHEN count > 4 THEN get_byte(worth, get_byte(digits, last - 4)) * (base::numeric ^ 4)::bigint ELSE 0 END
    + CASE WHEN count > 5 THEN get_byte(worth, get_byte(digits, last - 5)) * (base::numeric ^ 5)::bigint ELSE 0 END
    + CASE WHEN count > 6 THEN get_byte(worth, get_byte(digits, last - 6)) * (base::numeric ^ 6)::bigint ELSE 0 END
    + CASE WHEN count > 7 THEN get_byte(worth, get_byte(digits, last - 7)) * (base::numeric ^ 7)::bigint ELSE 0 END
;

-- Eight bytes, of which the last `count` are the lowest digits of `n`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_digits(n bigint, count integer, base integer, alphabet bytea)
RETURNS bytea IMMUTABLE PARALLEL SAFE RETURN int8send(0::bigint
    | CASE WHEN count > 0 THEN get_byte(alphabet, (n / (base::numeric ^ 0)::bigint @percent@ base)::integer)::bigint << 8 * 0 ELSE 0 END
    | CASE WHEN count > 1 THEN get_byte(alphabet, (n / (base::numeric ^ 1)::bigint @percent@ base)::integer)::bigint << 8 * 1 ELSE 0 END
    | CASE WHEN count > 2 THEN get_byte(alphabet, (n / (base::numeric ^ 2)::bigint @percent@ base)::integer)::bigint << 8 * 2 ELSE 0 END
    | CASE WHEN count > 3 THEN get_byte(alphabet, (n / (base::numeric ^ 3)::bigint @percent@ base)::integer)::bigint << 8 * 3 ELSE 0 END
    | CASE WHEN count > 4 THEN get_byte(alphabet, (n / (base::numeric ^ 4)::bigint @percent@ base)::integer)::bigint << 8 * 4 ELSE 0 END
    | CASE WHEN count > 5 THEN get_byte(alphabet, (n / (base::numeric ^ 5)::bigint @percent@ base)::integer)::bigint << 8 * 5 ELSE 0 END
    | CASE WHEN count > 6 THEN get_byte(alphabet, (n / (base::numeric ^ 6)::bigint @percent@ base)::integer)::bigint << 8 * 6 ELSE 0 END
    | CASE WHEN count > 7 THEN get_byte(alphabet, (n / (base::numeric ^ 7)::bigint @percent@ base)::integer)::bigint << 8 * 7 ELSE 0 END
);

-- The last `width` digits of four numbers of eight digits each.
CREATE @kept@ FUNCTION @schema@.idgen_sql_text(
    a bigint, b bigint, c bigint, d bigint, width integer, base integer, alphabet bytea
) RETURNS text IMMUTABLE PARALLEL SAFE RETURN encode(substr(
    @schema@.idgen_sql_digits(a, width - 24, base, alphabet) ||
    @schema@.idgen_sql_digits(b, width - 16, base, alphabet) ||
    @schema@.idgen_sql_digits(c, width - 8, base, alphabet) ||
    @schema@.idgen_sql_digits(d, width, base, alphabet), 33 - width), 'escape');

CREATE @kept@ FUNCTION @schema@.idgen_sql_uuid(high bigint, low bigint) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN encode(int8send(high) || int8send(low), 'hex')::uuid;

-- The bigint that has the same bits as a number below 2^64.
CREATE @kept@ FUNCTION @schema@.idgen_sql_signed(n numeric) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (n - 9223372036854775808)::bigint # (1::bigint << 63);

-- Times, as Unix milliseconds.

-- An interval is multiplied by a float, which cannot hold all the microseconds exactly. So whole
-- seconds are added separately. They are added to a timestamp, since adding to a timestamptz is not
-- IMMUTABLE.
CREATE @kept@ FUNCTION @schema@.idgen_sql_time(ms bigint, microseconds bigint DEFAULT 0)
RETURNS timestamptz IMMUTABLE PARALLEL SAFE RETURN timezone(interval '0', timestamp '1970-01-01'
    + ms / 1000 * interval '1 s' + (ms @percent@ 1000 * 1000 + microseconds) * interval '1 us');

-- The milliseconds from `epoch` to a time, which must be fewer than `span`.
CREATE @added@ FUNCTION @schema@.idgen_sql_elapsed(at timestamptz, epoch bigint, span bigint, what text)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    elapsed numeric := floor(extract(epoch FROM at) * 1000) - epoch;
BEGIN
    IF elapsed < 0 OR elapsed >= span THEN
        RAISE datetime_field_overflow USING
            MESSAGE = format('time "@percent@s" is out of range for @percent@s', at, what),
            DETAIL = format('It must be at or after "@percent@s" and before "@percent@s".',
                            @schema@.idgen_sql_time(epoch), @schema@.idgen_sql_time(epoch + span));
    END IF;
    RETURN elapsed;
END $$;

-- A time as the first half of a ULID or UUID.
CREATE @kept@ FUNCTION @schema@.idgen_sql_head(at timestamptz, what text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_elapsed(at, 0::bigint, 1::bigint << 48, what) << 16;

-- The least or the greatest UUID of a time's millisecond: `high` and `low` are its other bits. A
-- time outside the 48 bits gives the UUID of all zeros or all ones.
CREATE @added@ FUNCTION @schema@.idgen_sql_uuid_bound(at timestamptz, high integer, low bigint) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT COST 10 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ms numeric := floor(extract(epoch FROM at) * 1000);
BEGIN
    RETURN CASE WHEN ms < 0 THEN repeat('0', 32)::uuid
                WHEN ms >= 281474976710656 THEN repeat('f', 32)::uuid
                ELSE @schema@.idgen_sql_uuid(ms::bigint << 16 | high, low) END;
END $$;

-- Alphabets. Crockford's is there twice, in upper and lower case, since either may be read.

CREATE @kept@ FUNCTION @schema@.idgen_sql_alphabet(name text) RETURNS bytea
IMMUTABLE PARALLEL SAFE RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN '0123456789ABCDEFGHJKMNPQRSTVWXYZ0123456789abcdefghjkmnpqrstvwxyz'::bytea
    WHEN 'typeid' THEN '0123456789abcdefghjkmnpqrstvwxyz'
    WHEN 'shortuuid' THEN '23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'flickr' THEN '123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ'
    WHEN 'bitcoin' THEN '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'ripple' THEN 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz'
END;

-- A table of 128 bytes, with the value of each digit at the offset of its character code.
CREATE @kept@ FUNCTION @schema@.idgen_sql_invert(name text, base integer) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alphabet bytea := @schema@.idgen_sql_alphabet(name);
    digit_values bytea := decode(repeat('00', 128), 'hex');
BEGIN
    FOR i IN 0 .. length(alphabet) - 1 LOOP
        digit_values := set_byte(digit_values, get_byte(alphabet, i), i @percent@ base);
    END LOOP;
    RETURN digit_values;
END $$;

-- That table for an alphabet. Each call below has constant arguments, so the planner computes the
-- tables once, and not for each id.
CREATE @kept@ FUNCTION @schema@.idgen_sql_worth(name text) RETURNS bytea
IMMUTABLE PARALLEL SAFE RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN @schema@.idgen_sql_invert('crockford', 32)
    WHEN 'typeid' THEN @schema@.idgen_sql_invert('typeid', 32)
    WHEN 'shortuuid' THEN @schema@.idgen_sql_invert('shortuuid', 57)
    WHEN 'flickr' THEN @schema@.idgen_sql_invert('flickr', 58)
    WHEN 'bitcoin' THEN @schema@.idgen_sql_invert('bitcoin', 58)
    WHEN 'ripple' THEN @schema@.idgen_sql_invert('ripple', 58)
END;

CREATE @added@ FUNCTION @schema@.idgen_sql_is_digits(digits bytea, fewest integer, most integer, name text)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN length(digits) BETWEEN fewest AND most
    AND ltrim(digits, @schema@.idgen_sql_alphabet(name)) = '';

CREATE @kept@ FUNCTION @schema@.idgen_sql_is_clean(digits bytea, width integer, name text) RETURNS boolean
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_is_digits(digits, width, width, name);
-- Text that is not exactly an id's digits. It is normalized where the extension would accept it,
-- and otherwise refused with the extension's error.

-- Raises an error about `input`. It is STRICT, so a caller that wants NULL instead of the error
-- passes NULL for `input`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_refuse(code text, problem text, input text, detail text)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE USING ERRCODE = code, DETAIL = detail, MESSAGE = format('@percent@s: "@percent@s@percent@s"',
        problem, left(input, 100), CASE WHEN length(left(input, 101)) > 100 THEN '...' END);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_overflow(type text, input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_refuse(
    '22003', 'value out of range for type ' || type, input,
    'The value has more bits than the format.');

-- Trims ASCII white space.
CREATE @kept@ FUNCTION @schema@.idgen_sql_trim(input text) RETURNS text STABLE PARALLEL SAFE
RETURN convert_from(btrim(convert_to(input, 'SQL_ASCII'), decode('090a0b0c0d20', 'hex')),
                    'SQL_ASCII');

-- The same for any white space, and for invisible characters such as a byte-order mark. Text of
-- over 1000 bytes loses only ASCII white space. The patterns match UTF-8 in hexadecimal.
CREATE @kept@ FUNCTION @schema@.idgen_sql_trim_id(input text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    encoding name := CASE getdatabaseencoding() WHEN 'SQL_ASCII' THEN 'SQL_ASCII' ELSE 'UTF8' END;
    blanks CONSTANT text := '(0[9a-d]|20|c285|c2a0|e19a80|e2808.|e280a[89a-f]|e2819f|e38080|c2ad|cd8f|d89c|e1859f|e185a0|e19eb[45]|e1a08[b-f]|e281a.|e385a4|efb88.|efbbbf|efbea0|efbfb[0-8]|f09bb2a[0-3]|f09d85b[3-9a]|f3a0....)+';
    trimmed text COLLATE "C" := @schema@.idgen_sql_trim(input);
BEGIN
    IF octet_length(trimmed) > 1000 OR trimmed ~ '^[ -~]*$' THEN
        RETURN trimmed;
    END IF;
    RETURN convert_from(
        decode(regexp_replace(encode(convert_to(trimmed, encoding), 'hex') COLLATE "C",
                              '^' || blanks || '|' || blanks || '$', '', 'g'), 'hex'),
        encoding);
END $$;

-- The id in Name(id), Name("id") or new Name('id'), or else all of the text.
CREATE @kept@ FUNCTION @schema@.idgen_sql_unwrap(name text, input text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    argument text COLLATE "C" := @schema@.idgen_sql_trim(
        substring(input COLLATE "C" FROM '(@question@i)^(@question@@colon@new [[@colon@space:]]*)@question@' || name || '[(](.*)[)]$'));
BEGIN
    RETURN coalesce(@schema@.idgen_sql_trim(substring(argument FROM '^"(.*)"$')),
                    @schema@.idgen_sql_trim(substring(argument FROM '^''(.*)''$')),
                    argument, input);
END $$;

-- Normalizes the text of an id. It returns `head` and exactly `width` digits of the alphabet, or
-- for base58 up to that many. If a type of 16 bytes was written as a UUID, it returns that UUID's
-- text. Text that is no id is an error if `raises`, and otherwise NULL.
CREATE @kept@ FUNCTION @schema@.idgen_sql_mend(
    input text, type text, width integer, alphabet text,
    head text DEFAULT '', raises boolean DEFAULT true
) RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    problem text := 'invalid input syntax for type ' || type;
    allowed text COLLATE "C" := encode(@schema@.idgen_sql_alphabet(alphabet), 'escape');
    whole text COLLATE "C" := @schema@.idgen_sql_trim_id(input);
    digits text COLLATE "C" := left(whole, 1000);
    shown text := CASE WHEN raises THEN whole END;
    unwrapped text COLLATE "C";
    stray text;
BEGIN
    IF type = 'tsid' THEN
        digits := translate(digits, 'OoIiLl', '001111');
    ELSIF type = 'typeid' THEN
        IF coalesce(substring(digits FROM '^.*_'), '') <> head COLLATE "C" THEN
            RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
                                             format('Its prefix must be "@percent@s".', left(head, -1)));
        END IF;
        digits := substr(digits, length(head) + 1);
    ELSIF length(digits) > width AND digits = whole THEN
        digits := CASE type WHEN 'ulid' THEN @schema@.idgen_sql_unwrap('ulid', digits)
                            ELSE digits END;
        unwrapped := coalesce(
            @schema@.idgen_sql_trim(substring(digits FROM '(@question@i)^urn:uuid:(.*)')),
            @schema@.idgen_sql_unwrap('uuid', digits));
        IF length(digits) <> width
           AND (unwrapped <> digits OR length(digits) BETWEEN 32 AND 41)
        THEN
            -- The cast raises the server's own error for a bad UUID.
            RETURN CASE WHEN raises OR regexp_replace(unwrapped, '^[{](.*)[}]$', E'\\1')
                                       ~ '^([0-9a-fA-F]{4}-@question@){7}[0-9a-fA-F]{4}$'
                        THEN unwrapped::uuid END;
        END IF;
    END IF;

    stray := ltrim(digits, allowed);
    IF stray COLLATE "C" <> '' THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown, format(
            '@percent@s at position @percent@s is not allowed.',
            CASE WHEN stray COLLATE "C" ~ '^[ -~]' THEN format('Character "@percent@s"', left(stray, 1))
                 ELSE 'The character' END,
            length(head) + length(digits) - length(stray) + 1));
    ELSIF type = 'base58' AND length(digits) BETWEEN 1 AND width THEN
        -- Shorter text that is already stored must restore. pg_dump's scripts turn this setting
        -- off.
        IF length(digits) < 16
           AND (NOT raises OR current_setting('check_function_bodies')::boolean)
        THEN
            RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
                'It has fewer than 16 characters, so it is a word or an id that was cut short.');
        END IF;
    ELSIF length(digits) <> width THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
            format('Its length is @percent@s, and not @percent@s.', length(whole), length(head) + width));
    END IF;
    RETURN head || digits;
END $$;

-- Normalizing is slow, so a _try function first uses the next two tests to reject most other text.
-- They must be true of all text that can be normalized. Only a control character, a space or a
-- character outside ASCII can be trimmed.
CREATE @added@ FUNCTION @schema@.idgen_sql_may_need_trim(bytes bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN length(bytes) = 0 THEN false
    ELSE get_byte(bytes, 0) NOT BETWEEN 33 AND 126
         OR get_byte(bytes, length(bytes) - 1) NOT BETWEEN 33 AND 126
END;

-- The other forms of a 16-byte id are Name(id), urn:uuid:id and a UUID. None is under 32 bytes.
CREATE @added@ FUNCTION @schema@.idgen_sql_may_hold_uuid(bytes bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_may_need_trim(bytes) OR length(bytes) >= 32 AND (
    position('(' IN bytes) > 0 OR substr(bytes, 4, 1) = ':'
    OR ltrim(bytes, '0123456789abcdef-ABCDEF{}') = '');

-- The UUID in normalized text, or NULL if that text is digits.
CREATE @kept@ FUNCTION @schema@.idgen_sql_as_uuid(mended text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN strpos(mended COLLATE "C", '-') > 0 THEN mended::uuid END;

-- Returns `id`, which was read from `digits`, unless they may have lost a character. base58 allows
-- fewer than 22 digits, so the length does not show that. Such an id is accepted only if it is a
-- UUID of version 4 or 7, or during a restore, when check_function_bodies is off.
CREATE @added@ FUNCTION @schema@.idgen_sql_unless_cut_short(id uuid, digits text, raises boolean)
RETURNS uuid STABLE PARALLEL SAFE RETURN CASE
    WHEN octet_length(digits) = 22
         OR get_byte(uuid_send(id), 6) >> 4 IN (4, 7) AND get_byte(uuid_send(id), 8) >> 6 = 2
    THEN id
    WHEN raises THEN coalesce(@schema@.idgen_sql_refuse(
        '22P02', 'invalid input syntax for type base58',
        CASE WHEN current_setting('check_function_bodies')::boolean THEN digits END,
        'It has fewer than 22 characters and is no UUID of version 4 or 7, so it may have lost one.'
    )::text::uuid, id)
END;
-- A UUID as one number, for the bases that are no power of two.

CREATE @kept@ FUNCTION @schema@.idgen_sql_numeric(bytes bytea) RETURNS numeric
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_word(bytes, 1, 2) * 72057594037927936::numeric
    + @schema@.idgen_sql_word(bytes, 8, 7)) * 72057594037927936::numeric
    + @schema@.idgen_sql_word(bytes, 15, 7);

CREATE @kept@ FUNCTION @schema@.idgen_sql_uuid_of(number numeric, type text, input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    CASE WHEN number >= 2::numeric ^ 128 THEN @schema@.idgen_sql_overflow(type, input)
         ELSE @schema@.idgen_sql_signed(div(number, 18446744073709551616)) END,
    @schema@.idgen_sql_signed(mod(number, 18446744073709551616)));

-- Pads on the left to 22 digits with spaces, whose value is zero in every alphabet's table.
CREATE @added@ FUNCTION @schema@.idgen_sql_pad(digits bytea) RETURNS bytea IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN length(digits) = 22 THEN digits
            ELSE substr(decode(repeat('20', 22), 'hex') || digits, length(digits) + 1) END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_unpad(digits text, alphabet bytea) RETURNS text
IMMUTABLE PARALLEL SAFE RETURN ltrim(left(digits, -1), chr(get_byte(alphabet, 0))) || right(digits, 1);

-- What is stored. Each generator has a position, idgen_*_pos, and a lease, idgen_*_seq.
--
-- The leases and the node's sequences only hold a value. Their increment is so large that nextval
-- fails once they have one. So a role that was granted USAGE on all sequences cannot change them.

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['tsid_seq', 'snowflake_seq', 'wide_seq', 'node_id', 'node_cache',
                                'tsid_pos', 'snowflake_pos', 'wide_pos'] LOOP
        EXIT WHEN @installed@ > 0;
        name := '@schema@.idgen_' || name;
        EXECUTE format('CREATE SEQUENCE @percent@s @percent@s', name,
                       CASE WHEN name LIKE '@percent@pos' THEN 'MINVALUE -9223372036854775808 START 1'
                            ELSE 'INCREMENT 9223372036854775807' END);

        -- In a package for pg_tle the sequence belongs to an extension, so a dump would leave out
        -- its value. The leases and the node that was set must be dumped.
        PERFORM pg_extension_config_dump(name::regclass, '') FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, name::regclass, 'e')
          AND name ~ '_(seq|id)$';
    END LOOP;

    -- The slow path locks this view, which nothing else should be able to lock. Any role could take
    -- an advisory lock, and VACUUM and ANALYZE would take the same lock on a table.
    IF @installed@ = 0 THEN
        CREATE VIEW @schema@.idgen_lock AS SELECT;
        COMMENT ON VIEW @schema@.idgen_lock IS 'internal: locked while a generator opens a tick';
    END IF;
END $$;

-- A row for each generator, with the sequences of its lease and its position. Its ticks count from
-- `epoch`, and its positions have `shift` bits below the tick.
CREATE @kept@ FUNCTION @schema@.idgen_sql_generators()
RETURNS TABLE (lease regclass, place regclass, epoch bigint, shift integer) STABLE
BEGIN ATOMIC VALUES
    ('@schema@.idgen_tsid_seq'::regclass, '@schema@.idgen_tsid_pos'::regclass,
     1577836800000::bigint, 22),
    ('@schema@.idgen_snowflake_seq'::regclass, '@schema@.idgen_snowflake_pos'::regclass,
     1288834974657::bigint, 22),
    ('@schema@.idgen_wide_seq'::regclass, '@schema@.idgen_wide_pos'::regclass,
     0::bigint, 16);
END;

-- Putting back the session's lastval(), which drawing an id replaces.
--
-- lastval() is the session's own copy of the value of the sequence that last had nextval(), and
-- setval() changes that copy. So nextval() and then setval() on idgen_lastval give lastval() any
-- value. A second setval(), with is_called false, leaves the copy alone and clears the sequence, so
-- that other roles cannot read the value there.

DO $$
BEGIN
    IF @installed@ < 30000 THEN
        CREATE SEQUENCE @schema@.idgen_lastval MINVALUE -9223372036854775808 CYCLE;
    END IF;
    IF current_setting('server_version_num')::integer >= 150000 AND EXISTS (
        SELECT FROM pg_class c
        WHERE c.oid = '@schema@.idgen_lastval'::regclass AND c.relpersistence = 'p')
    THEN
        EXECUTE format('ALTER SEQUENCE @percent@s SET UNLOGGED', '@schema@.idgen_lastval');
    END IF;
END $$;

-- lastval(), or NULL if the session has none or the caller may not read it.
CREATE @added@ FUNCTION @schema@.idgen_sql_lastval() RETURNS bigint LANGUAGE plpgsql COST 1 AS $$
BEGIN
    RETURN pg_catalog.lastval();
EXCEPTION WHEN object_not_in_prerequisite_state OR insufficient_privilege THEN
    RETURN NULL;
END $$;

-- Sets lastval() to `last`, unless that is NULL. It always returns true, so that it can be the test
-- of a CASE. Each `0 &` discards the result of a call, and makes that call run before the next.
CREATE @added@ FUNCTION @schema@.idgen_sql_set_lastval(last bigint) RETURNS boolean
RETURN last IS NULL OR current_setting('transaction_read_only') = 'on'
    OR setval('@schema@.idgen_lastval',
              0 & setval('@schema@.idgen_lastval', 0 & nextval('@schema@.idgen_lastval') | last),
              false) = 0;

-- The node. idgen_node_id has the one that was set, and idgen_node_cache the one in force.
--
-- Each value has the node in bits 12 to 21, as an id does. The bits above are a tag: a hash of the
-- circumstances in which the value was written. A copy of the database computes another tag, and so
-- knows that the value is not its own. The tag of idgen_node_id covers the cluster, the database
-- and the Neon branch. That of the cache also changes at a restart, and when a node is set.

CREATE @kept@ FUNCTION @schema@.idgen_sql_tag(hash bigint) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_bits(hash, 0, 40) + 1) << 22;

-- The branches of Neon differ only in this setting.
CREATE @kept@ FUNCTION @schema@.idgen_sql_branch() RETURNS bigint STABLE
RETURN coalesce(
    hashtextextended(nullif(current_setting('neon.timeline_id', true), '') COLLATE "C", 0), 0);

-- A hash of this cluster and database. It reads a file, which is why there is a cache.
CREATE @added@ FUNCTION @schema@.idgen_sql_database_hash() RETURNS bigint LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT hashint8extended(c.system_identifier, d.oid::bigint)
    FROM pg_control_system() c, pg_database d WHERE d.datname = current_database()
$$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_identity() RETURNS bigint STABLE
RETURN @schema@.idgen_sql_database_hash() # @schema@.idgen_sql_branch();

-- The node in force. If none was set for this identity, it is derived from the identity and the
-- server's start time, since a physical copy has the same identity but starts at another time.
-- `inherited` means that a node was set, but for another identity.
CREATE @kept@ FUNCTION @schema@.idgen_sql_node(
    OUT node integer, OUT derived boolean, OUT inherited boolean
) BEGIN ATOMIC
    SELECT @schema@.idgen_sql_bits(
               CASE WHEN ours THEN stored ELSE (identity # timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)) >> 40 END, 12, 10)::integer,
           NOT ours,
           stored > 1 AND NOT ours
    FROM coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) stored,
         @schema@.idgen_sql_identity() identity,
         coalesce(stored >> 22 << 22 = @schema@.idgen_sql_tag(identity)) ours;
END;

-- The tag of a cache that is up to date. The sequence's file path stands in for the database's oid,
-- which it contains.
CREATE @added@ FUNCTION @schema@.idgen_sql_cache_tag() RETURNS bigint
RETURN @schema@.idgen_sql_tag(hashtextextended(
    pg_relation_filepath('@schema@.idgen_node_id'),
    coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1)
    # timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)));

-- Brings the cache up to date. Returns the node's bits, and whether it is derived only because the
-- one that was set belongs to another database.
CREATE @added@ FUNCTION @schema@.idgen_sql_refresh_node(OUT bits bigint, OUT inherited boolean)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tag bigint := @schema@.idgen_sql_cache_tag();
    cached bigint := pg_sequence_last_value('@schema@.idgen_node_cache') # tag;
    actual record;
BEGIN
    -- The slow path already holds this lock, and frees it.
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    actual := @schema@.idgen_sql_node();
    bits := actual.node << 12;
    inherited := actual.inherited;
    -- Within one tick, ids with a lower node would sort before those already issued. So if the node
    -- changes, set a bit in the gap of each 64-bit position. The next caller then opens a new tick.
    PERFORM setval(place, nextval(place) | (1 << 20))
    FROM @schema@.idgen_sql_generators()
    WHERE shift = 22 AND cached & 4190208 <> bits;
    PERFORM setval('@schema@.idgen_node_cache', tag | bits);
END $$;

-- The generators.
--
-- A position is an id, or the first half of one. From the top it has a tick, which is a
-- millisecond, a gap of zero bits, and a 12-bit counter. A 64-bit id has its node in the gap.
--
-- The fast path calls nextval, and uses the result only if it is in the clock's tick and the
-- counter has not overflowed into the gap. Any other caller takes the slow path, where it waits for
-- a lock. The lock's holder opens a new tick with setval, which would repeat ids if nextval had got
-- there first. It cannot, however long the holder stalls: once the counter has overflowed, each
-- session calls nextval only once more before it waits, and the gap has room for all those calls.
--
-- The lease is a time that no id has reached, in Unix milliseconds, as in the extension. It is
-- written 1000 ms ahead of the position. A crash loses the position, which is unlogged from
-- PostgreSQL 15 on. The lease is then further ahead than that, and the generator goes on from it.
--
-- Nothing is sent to the client while the lock is held. A client that did not read its messages
-- would stall all the others.
--
-- Every generator begins by using idgen_tsid_pos, which locks it until the transaction ends. So a
-- script can wait for every transaction that has drawn an id by locking that one sequence. With a
-- lock for each generator, it could deadlock with a client that uses them in another order.

-- Draws a position under the lock, and opens a new tick if that position cannot be used. Given
-- `since`, in Unix milliseconds, it always opens one, and not before that time. Only the owner may
-- give `since`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_tick(since bigint) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_tsid_seq';
    position_seq CONSTANT regclass := '@schema@.idgen_tsid_pos';
    drawn bigint := pg_sequence_last_value('@schema@.idgen_tsid_pos');
    node bigint := 0;
    inherited boolean;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always ends with an error, which it catches. The rollback frees the lock, so it is
    -- not held until commit, and a cancel cannot leak it. Sequences and variables keep their
    -- values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF true THEN
        -- The XOR leaves only the node's bits if the cache is up to date.
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited
            FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(position_seq);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 1577836800000;
    -- A lease this far ahead means that the position was lost, and any id before it may exist.
    earliest := greatest(clock / 1000 - 1577836800000, since - 1577836800000,
                         CASE WHEN leased > (drawn >> 22) + 1000 THEN leased END);
    -- The position cannot be used if it is too early, has overflowed, or has reached the lease.
    IF drawn >> 22 < earliest
       OR drawn >> 12 <> drawn >> 22 << 10
       OR drawn >> 22 >= leased
       OR since IS NOT NULL
    THEN
        -- Take the next tick, or the one after it if the position is over halfway there. Callers
        -- that were cancelled before they got the lock can have pushed it that far. Then half a
        -- tick's values are still free for other sessions' calls of nextval, until the setval.
        tick := greatest(earliest, ((drawn >> 22 - 1) + 3) / 2);
        IF tick >> 63 - 22 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format(
                    'It has room only for times before "@percent@s".',
                    @schema@.idgen_sql_time(1577836800000 + (1::bigint << 63 - 22)));
        ELSIF tick > earliest + 1000 THEN
            -- The generator is over a second ahead. Spend a millisecond on each tick, so that it
            -- gets no further ahead. pg_sleep would sleep too long if the clock were set back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and then the position. They are set in one expression, because a cancel
        -- between the two would look like a crash. The counter starts at random, below 1024.
        drawn := CASE WHEN tick < leased OR setval(lease, 1577836800000 + tick + 1000) > 0
                      THEN setval(position_seq, (tick << 22) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    IF inherited THEN
        RAISE WARNING 'the node id of idgen was set for another cluster or database' USING
            DETAIL = format('Node @percent@s is derived in its place.', node >> 12),
            HINT = 'Call idgen_set_node(), with NULL if this is the only writer.';
    END IF;
    RETURN drawn | node;
END $$;

-- Draws a position under the lock, and opens a new tick if that position cannot be used. Given
-- `since`, in Unix milliseconds, it always opens one, and not before that time. Only the owner may
-- give `since`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_tick(since bigint) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_snowflake_seq';
    position_seq CONSTANT regclass := '@schema@.idgen_snowflake_pos';
    drawn bigint := pg_sequence_last_value('@schema@.idgen_tsid_pos');
    node bigint := 0;
    inherited boolean;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always ends with an error, which it catches. The rollback frees the lock, so it is
    -- not held until commit, and a cancel cannot leak it. Sequences and variables keep their
    -- values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF true THEN
        -- The XOR leaves only the node's bits if the cache is up to date.
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited
            FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(position_seq);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 1288834974657;
    -- A lease this far ahead means that the position was lost, and any id before it may exist.
    earliest := greatest(clock / 1000 - 1288834974657, since - 1288834974657,
                         CASE WHEN leased > (drawn >> 22) + 1000 THEN leased END);
    -- The position cannot be used if it is too early, has overflowed, or has reached the lease.
    IF drawn >> 22 < earliest
       OR drawn >> 12 <> drawn >> 22 << 10
       OR drawn >> 22 >= leased
       OR since IS NOT NULL
    THEN
        -- Take the next tick, or the one after it if the position is over halfway there. Callers
        -- that were cancelled before they got the lock can have pushed it that far. Then half a
        -- tick's values are still free for other sessions' calls of nextval, until the setval.
        tick := greatest(earliest, ((drawn >> 22 - 1) + 3) / 2);
        IF tick >> 63 - 22 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format(
                    'It has room only for times before "@percent@s".',
                    @schema@.idgen_sql_time(1288834974657 + (1::bigint << 63 - 22)));
        ELSIF tick > earliest + 1000 THEN
            -- The generator is over a second ahead. Spend a millisecond on each tick, so that it
            -- gets no further ahead. pg_sleep would sleep too long if the clock were set back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and then the position. They are set in one expression, because a cancel
        -- between the two would look like a crash. The counter starts at random, below 1024.
        drawn := CASE WHEN tick < leased OR setval(lease, 1288834974657 + tick + 1000) > 0
                      THEN setval(position_seq, (tick << 22) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    IF inherited THEN
        RAISE WARNING 'the node id of idgen was set for another cluster or database' USING
            DETAIL = format('Node @percent@s is derived in its place.', node >> 12),
            HINT = 'Call idgen_set_node(), with NULL if this is the only writer.';
    END IF;
    RETURN drawn | node;
END $$;

-- Draws a position under the lock, and opens a new tick if that position cannot be used. Given
-- `since`, in Unix milliseconds, it always opens one, and not before that time. Only the owner may
-- give `since`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_wide_tick(since bigint) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_wide_seq';
    position_seq CONSTANT regclass := '@schema@.idgen_wide_pos';
    drawn bigint := pg_sequence_last_value('@schema@.idgen_tsid_pos');
    node bigint := 0;
    inherited boolean;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always ends with an error, which it catches. The rollback frees the lock, so it is
    -- not held until commit, and a cancel cannot leak it. Sequences and variables keep their
    -- values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF false THEN
        -- The XOR leaves only the node's bits if the cache is up to date.
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited
            FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(position_seq);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 0;
    -- A lease this far ahead means that the position was lost, and any id before it may exist.
    earliest := greatest(clock / 1000 - 0, since - 0,
                         CASE WHEN leased > (drawn >> 16) + 1000 THEN leased END);
    -- The position cannot be used if it is too early, has overflowed, or has reached the lease.
    IF drawn >> 16 < earliest
       OR drawn >> 12 <> drawn >> 16 << 4
       OR drawn >> 16 >= leased
       OR since IS NOT NULL
    THEN
        -- Take the next tick, or the one after it if the position is over halfway there. Callers
        -- that were cancelled before they got the lock can have pushed it that far. Then half a
        -- tick's values are still free for other sessions' calls of nextval, until the setval.
        tick := greatest(earliest, ((drawn >> 16 - 1) + 3) / 2);
        IF tick >> 63 - 16 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format(
                    'It has room only for times before "@percent@s".',
                    @schema@.idgen_sql_time(0 + (1::bigint << 63 - 16)));
        ELSIF tick > earliest + 1000 THEN
            -- The generator is over a second ahead. Spend a millisecond on each tick, so that it
            -- gets no further ahead. pg_sleep would sleep too long if the clock were set back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and then the position. They are set in one expression, because a cancel
        -- between the two would look like a crash. The counter starts at random, below 1024.
        drawn := CASE WHEN tick < leased OR setval(lease, 0 + tick + 1000) > 0
                      THEN setval(position_seq, (tick << 16) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    IF inherited THEN
        RAISE WARNING 'the node id of idgen was set for another cluster or database' USING
            DETAIL = format('Node @percent@s is derived in its place.', node >> 12),
            HINT = 'Call idgen_set_node(), with NULL if this is the only writer.';
    END IF;
    RETURN drawn | node;
END $$;


-- A time after every id so far, in Unix milliseconds. It is the tick after the position's, or the
-- lease if the position was lost. A standby cannot read an unlogged position.
CREATE @kept@ FUNCTION @schema@.idgen_sql_horizon(
    lease regclass, place regclass, epoch bigint, shift integer
) RETURNS bigint BEGIN ATOMIC
    SELECT CASE WHEN leased > reached + 1000 THEN leased ELSE reached + 1 END
    FROM pg_sequence_last_value(lease) leased,
         coalesce(CASE WHEN NOT pg_is_in_recovery()
                       THEN pg_sequence_last_value(place) >> shift END + epoch,
                  0) reached;
END;

-- Looking at generators.

CREATE @kept@ FUNCTION @schema@.idgen_sql_status() RETURNS TABLE (
    generator regclass, node integer, node_derived boolean, lease timestamptz, ahead interval,
    runs_out timestamptz
) BEGIN ATOMIC
    SELECT g.lease, n.node, n.derived,
           @schema@.idgen_sql_time(nullif(pg_sequence_last_value(g.lease), 1)),
           greatest(@schema@.idgen_sql_horizon(g.lease, place, epoch, shift) - 1
                    - (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000, 0) * interval '1 ms',
           @schema@.idgen_sql_time(epoch + (1::bigint << 63 - shift))
    FROM @schema@.idgen_sql_generators() g LEFT JOIN @schema@.idgen_sql_node() n ON shift = 22;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_relations() RETURNS regclass[] STABLE
RETURN ARRAY(SELECT unnest(ARRAY[lease, place]) FROM @schema@.idgen_sql_generators())
       || ARRAY['@schema@.idgen_node_id', '@schema@.idgen_node_cache', '@schema@.idgen_lock',
                '@schema@.idgen_lastval']::regclass[];

-- The roles, other than the owner, whose rights let them move or stall a generator. A restore under
-- default privileges can grant such rights. Running this file again revokes them.
CREATE @added@ FUNCTION @schema@.idgen_sql_movable_by(relations regclass[]) RETURNS text[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT DISTINCT coalesce(nullif(a.grantee, 0)::regrole::text, 'PUBLIC')
        FROM pg_class c, aclexplode(c.relacl) a
        WHERE c.oid = ANY (relations) AND a.grantee <> c.relowner
          AND (a.privilege_type IN ('UPDATE', 'DELETE', 'TRUNCATE', 'MAINTAIN')
               OR a.privilege_type = 'USAGE' AND c.relname ~ 'pos$'))
$$;

CREATE @kept@ VIEW @schema@.idgen_status AS
SELECT *, @schema@.idgen_sql_movable_by(@schema@.idgen_sql_relations()) AS movable_by
FROM @schema@.idgen_sql_status();
COMMENT ON VIEW @schema@.idgen_status
    IS 'each generator''s node, lease, lead over the clock and end';

CREATE @kept@ FUNCTION @schema@.idgen_version() RETURNS text STABLE PARALLEL SAFE RETURN '3.0.0';
COMMENT ON FUNCTION @schema@.idgen_version() IS 'the version that this database has';

-- Moving generators forward, and setting the node.

-- Looks up a generator by its lease. It is an error unless the caller may move it now.
CREATE @kept@ FUNCTION @schema@.idgen_sql_open(
    INOUT lease regclass, OUT place regclass, OUT epoch bigint, OUT shift integer
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation pg_class := (SELECT c FROM pg_class c WHERE oid = lease);
BEGIN
    SELECT g.place, g.epoch, g.shift INTO place, epoch, shift
    FROM @schema@.idgen_sql_generators() g WHERE g.lease = relation.oid;
    IF NOT FOUND THEN
        RAISE USING MESSAGE = format('"@percent@s" is not a generator', lease),
            ERRCODE = CASE WHEN relation.oid IS NULL THEN '42P01'
                           WHEN relation.relkind <> 'S' THEN '42809' ELSE '55000' END,
            HINT = 'The portable edition has only those in idgen_status.';
    ELSIF current_setting('transaction_read_only') = 'on' THEN
        RAISE read_only_sql_transaction USING
            MESSAGE = 'cannot move a generator in a read-only transaction';
    ELSIF NOT pg_has_role(relation.relowner, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of sequence @percent@s', lease);
    END IF;
    lease := relation.oid;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_advance(generator regclass, past timestamptz) RETURNS timestamptz
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    ms bigint := @schema@.idgen_sql_elapsed(past, 0::bigint,
                                            g.epoch + (1::bigint << 63 - g.shift) - 1,
                                            format('generator "@percent@s"', generator));
BEGIN
    ms := g.epoch + (CASE g.lease
        WHEN '@schema@.idgen_tsid_seq'::regclass THEN @schema@.idgen_sql_tsid_tick(ms + 1)
        WHEN '@schema@.idgen_wide_seq'::regclass THEN @schema@.idgen_sql_wide_tick(ms + 1)
        ELSE @schema@.idgen_sql_snowflake_tick(ms + 1)
    END >> g.shift);
    RETURN @schema@.idgen_sql_time(ms);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_advance(generator, past);
COMMENT ON FUNCTION @schema@.idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE @kept@ FUNCTION @schema@.idgen_sql_set_node(n integer) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM @schema@.idgen_sql_open('@schema@.idgen_tsid_seq'::regclass);
    IF n NOT BETWEEN 0 AND 1023 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('node @percent@s is out of range', n),
            DETAIL = 'It must be between 0 and 1023.';
    END IF;
    PERFORM setval('@schema@.idgen_node_id',
                   coalesce(@schema@.idgen_sql_tag(@schema@.idgen_sql_identity()) | (n << 12), 1));
    -- The slow path refreshes the cache, from which the fast path takes the node.
    PERFORM @schema@.idgen_sql_tsid_tick(NULL::bigint);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_set_node(n integer) RETURNS void
RETURN @schema@.idgen_sql_set_node(n);
COMMENT ON FUNCTION @schema@.idgen_set_node(integer)
    IS 'sets the node id of this cluster and database, or with NULL has it derived';

-- Bringing a generator back to the clock.


-- Raises an error if a column holds an id from `low` to `high`. If there is no range, or the column
-- is not a number, any value that is not NULL counts. If the column's default may generate ids, the
-- table stays locked against writers until the transaction ends.
CREATE @kept@ FUNCTION @schema@.idgen_sql_refuse_repeats(
    relation regclass, column_number smallint, low bigint, high bigint
) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    name text;
    is_number boolean;
    may_generate boolean;
    is_taken boolean;
BEGIN
    SELECT quote_ident(a.attname), low IS NOT NULL AND (t.typcategory = 'N' OR t.typbyval),
           t.typdefaultbin IS NOT NULL OR EXISTS (
               SELECT FROM pg_attrdef d
               JOIN pg_depend
                 ON (classid, objid, refclassid) = (d.tableoid, d.oid, 'pg_proc'::regclass)
               WHERE (d.adrelid, d.adnum) = (relation, column_number))
    INTO name, is_number, may_generate
    FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
    WHERE (a.attrelid, a.attnum) = (relation, column_number);
    IF NOT FOUND THEN
        RETURN;
    END IF;

    IF may_generate THEN
        EXECUTE format('LOCK TABLE @percent@s IN SHARE MODE', relation);
    END IF;
    EXECUTE format('SELECT EXISTS (SELECT FROM @percent@s WHERE @percent@s @percent@s)', relation, name,
                   CASE WHEN is_number THEN 'BETWEEN $1 AND $2' ELSE 'IS NOT NULL' END)
    INTO is_taken USING low, high;
    IF is_taken THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('column @percent@s of @percent@s @percent@s ids that would be issued again', name, relation,
                             CASE WHEN is_number THEN 'has' ELSE 'may have' END),
            DETAIL = CASE WHEN is_number THEN format('They are from @percent@s to @percent@s.', low, high)
                          ELSE 'Its ids do not show their time.' END,
            HINT = 'Waiting for the clock is safe. Or give those rows other keys first'
                   || CASE WHEN NOT is_number THEN ', and drop the default until after the reset.'
                           WHEN may_generate THEN '.'
                           ELSE '. If they are no ids, drop their index until after the reset.' END;
    END IF;
END
$$;
COMMENT ON FUNCTION @schema@.idgen_sql_refuse_repeats(regclass, smallint, bigint, bigint)
    IS 'internal: an error if a column has ids that a reset would repeat';

-- The columns of 64 bits that may hold generated ids, whatever put them there: those whose default
-- calls a function, and the indexed ones that the caller can read.
CREATE @added@ FUNCTION @schema@.idgen_sql_likely_keys()
RETURNS TABLE (relation regclass, column_number smallint)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT c.oid, a.attnum
    FROM pg_class c
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0
    JOIN pg_type t ON t.oid = a.atttypid
    JOIN pg_proc output ON output.oid = t.typoutput AND output.proname IN ('int8out', 'tsid_out')
    WHERE c.relkind = 'r' AND c.oid >= 16384 AND NOT pg_is_other_temp_schema(c.relnamespace)
      AND ((c.oid, a.attnum) IN (
               SELECT d.adrelid, d.adnum FROM pg_attrdef d
               JOIN pg_depend call ON (call.classid, call.objid) = (d.tableoid, d.oid)
               WHERE call.refclassid = 'pg_proc'::regclass)
           OR (c.oid, a.attnum) IN (SELECT i.indrelid, unnest(i.indkey) FROM pg_index i)
              AND has_schema_privilege(c.relnamespace, 'USAGE')
              AND has_column_privilege(c.oid, a.attnum, 'SELECT')
              AND NOT row_security_active(c.oid))
    ORDER BY c.oid, a.attnum
$$;

CREATE @added@ FUNCTION @schema@.idgen_sql_refuse_any_repeats(low bigint, high bigint) RETURNS bigint
RETURN (SELECT count(@schema@.idgen_sql_refuse_repeats(k.relation, k.column_number, low, high))
        FROM @schema@.idgen_sql_likely_keys() k);


-- The columns whose default, or their domain's, calls the function. `is_bare` means that the
-- default is only that call. Otherwise the values may not be the ids, and their time is unknown.
CREATE @kept@ FUNCTION @schema@.idgen_sql_columns_of(function regprocedure)
RETURNS TABLE (relation regclass, attnum smallint, is_bare boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT a.attrelid, a.attnum, pg_get_expr(tree, a.attrelid) = function::text
    FROM pg_attribute a
    JOIN pg_class c ON c.oid = a.attrelid
    JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum),
         coalesce(d.adbin, t.typdefaultbin) tree
    WHERE relkind IN ('r', 'p') AND NOT pg_is_other_temp_schema(relnamespace)
      AND strpos(tree::text, format('funcid @percent@s ', function::oid)) > 0
    ORDER BY c.oid
$$;

-- Raises an error if a column has an id that a reset would issue again. Otherwise it returns its
-- argument, so that after a move the call can be nested in that of the extension's idgen_reset().
-- The generator may then be the extension's. Wide ids have random bits, and need no check.
CREATE @kept@ FUNCTION @schema@.idgen_sql_before_reset(generator regclass) RETURNS regclass
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    clock bigint := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000;
    g record;
BEGIN
    SELECT epoch,
           extract(epoch FROM ahead)::bigint * 1000 AS lead,
           split_part(ours.relname, '_', 2) AS name
    INTO g
    FROM @schema@.idgen_sql_status() status
         JOIN pg_class shown ON shown.oid = status.generator,
         @schema@.idgen_sql_generators() generators
         JOIN pg_class ours ON ours.oid = generators.lease
    WHERE ours.relname = shown.relname AND generator IN (ours.oid, shown.oid)
      AND shift = 22 AND ahead > '2.5 s';
    IF FOUND THEN
        PERFORM @schema@.idgen_sql_need_read_committed('idgen_reset()');
        -- The generator goes on while this waits for tables' locks, so look an hour past it.
        PERFORM @schema@.idgen_sql_refuse_repeats(
            relation, attnum, CASE WHEN is_bare THEN clock + 2500 - g.epoch << 22 END,
            least(clock + g.lead + 3600000 - g.epoch, (1::bigint << 41) - 1) << 22 | 4194303)
        FROM @schema@.idgen_sql_columns_of(('@schema@.' || g.name || '_generate()')::regprocedure);
        PERFORM @schema@.idgen_sql_refuse_any_repeats(
            clock + 2500 - g.epoch << 22,
            least(clock + g.lead + 1000 - g.epoch, (1::bigint << 41) - 1) << 22 | 4194303);
    END IF;
    RETURN generator;
END $$;

-- A generator in normal use can be up to 2.5 seconds ahead, and so can the ids from before it
-- jumped. To stay above those, this goes back only to 2.5 seconds ahead of the clock. It then
-- sleeps until the clock has caught up.
CREATE @kept@ FUNCTION @schema@.idgen_sql_reset(generator regclass) RETURNS timestamptz
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    reached bigint;
    target bigint;
BEGIN
    PERFORM @schema@.idgen_sql_before_reset(generator), pg_sequence_last_value('@schema@.idgen_tsid_pos');
    BEGIN
        SET LOCAL client_min_messages = error;
        LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
        reached := @schema@.idgen_sql_horizon(g.lease, g.place, g.epoch, g.shift);
        target := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 + 2500;
        IF reached > target THEN
            PERFORM setval(g.place, target - g.epoch << g.shift),
                    setval(g.lease, target + 1000);
        END IF;
        RAISE SQLSTATE 'IDG00';
    EXCEPTION WHEN SQLSTATE 'IDG00' THEN -- frees the lock
    END;
    IF reached > target THEN
        RAISE WARNING 'generator "@percent@" can now repeat its ids from "@percent@" to "@percent@"',
            generator, @schema@.idgen_sql_time(target), @schema@.idgen_sql_time(reached)
            USING HINT = 'No indexed key that this role can read, but for text and numeric, '
                         'is such an id. Remove any that you keep elsewhere.';
        PERFORM pg_sleep(2.5);
    END IF;
    RETURN @schema@.idgen_sql_time(least(reached, target));
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_reset(generator regclass) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_reset(generator);
COMMENT ON FUNCTION @schema@.idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';

-- Handing the generators to the extension, and taking them back.

-- The schema of the extension in C, or NULL. A package of this edition may have the same name, but
-- has no type tsid. idgen_sql_compiled_schema() does the same, but is created too late for the
-- block below, which must run before the public functions are replaced.
CREATE @kept@ FUNCTION @schema@.idgen_sql_extension() RETURNS regnamespace
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT e.extnamespace FROM pg_extension e
    JOIN pg_type t ON (t.typnamespace, t.typname) = (e.extnamespace, 'tsid')
    WHERE e.extname = 'idgen'
$$;

-- Puts every position at `start`. ALTER SEQUENCE first waits for the transactions that have drawn
-- an id, and keeps others from drawing until this one ends.
CREATE @kept@ FUNCTION @schema@.idgen_sql_restart(start bigint) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    position_seq regclass;
BEGIN
    FOR position_seq IN SELECT g.place FROM @schema@.idgen_sql_generators() g LOOP
        EXECUTE format('ALTER SEQUENCE @percent@s RESTART @percent@s', position_seq, start);
    END LOOP;
END $$;

-- Drops the operators that the move made for the extension's keys, but for those that are in use.
CREATE @added@ PROCEDURE @schema@.idgen_sql_drop_native_orderings() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('DROP OPERATOR @percent@s; DROP FUNCTION @percent@s',
                      string_agg(o.oid::regoperator::text, ', '), p.oid::regprocedure)
        FROM pg_operator o JOIN pg_proc p ON p.oid = o.oprcode
        JOIN pg_type key ON key.oid IN (o.oprleft, o.oprright) AND key.typtype = 'b'
        WHERE p.pronamespace = rtrim('@schema@.', '.')::regnamespace AND p.proname ^@ 'idgen_sql_'
          AND key.typnamespace = @schema@.idgen_sql_extension()
        GROUP BY p.oid
    LOOP
        BEGIN
            EXECUTE statement;
        EXCEPTION WHEN dependent_objects_still_exist THEN
            CONTINUE;
        END;
    END LOOP;
END $$;

DO $$
DECLARE
    extension regnamespace := @schema@.idgen_sql_extension();
    -- After a move, the public functions depend on the extension's.
    has_moved boolean := EXISTS (
        SELECT FROM pg_depend
        JOIN pg_proc called ON (called.tableoid, called.oid) = (refclassid, refobjid)
        WHERE (classid, objid)
              = ('pg_proc'::regclass, to_regprocedure('@schema@.tsid_from_bigint(bigint)'))
          AND pronamespace = extension);
    logged regclass[] := ARRAY(
        SELECT place FROM @schema@.idgen_sql_generators()
        JOIN pg_class ON oid = place
        WHERE relpersistence = 'p' AND current_setting('server_version_num')::integer >= 150000);
    position_seq regclass;
BEGIN
    -- A crash puts an unlogged sequence back to the value that it had when it was made unlogged.
    -- That value must be far behind the lease, or the slow path would not see that it is stale.
    IF has_moved OR logged <> '{}' THEN
        PERFORM @schema@.idgen_sql_restart(1::bigint);
    END IF;
    FOREACH position_seq IN ARRAY logged LOOP
        EXECUTE format('ALTER SEQUENCE @percent@s SET UNLOGGED', position_seq);
    END LOOP;

    -- Go on from the extension's leases, so that new ids come after those that it issued.
    IF has_moved OR @installed@ = 0 THEN
        PERFORM setval(lease,
                       greatest(pg_sequence_last_value(lease), pg_sequence_last_value(theirs.oid)))
        FROM @schema@.idgen_sql_generators()
        JOIN pg_class ours ON ours.oid = lease
        JOIN pg_class theirs ON (theirs.relnamespace, theirs.relname) = (extension, ours.relname);
    END IF;
    IF has_moved THEN
        CALL @schema@.idgen_sql_drop_native_orderings();
        PERFORM setval(g.place, 1) FROM @schema@.idgen_sql_generators() g;
        PERFORM @schema@.idgen_sql_set_node(
            nullif(btrim(current_setting('idgen.node', true)), '')::integer);
    END IF;
END $$;

-- tsid

-- Whether the generator may issue this id. Its text must have a letter from G to Z, which any bit
-- of the mask gives it, so that it cannot pass for a number. It must also not look rounded, in
-- decimal or in binary. Then an id that JavaScript or a spreadsheet has rounded matches no row.
CREATE @added@ FUNCTION @schema@.idgen_sql_may_be_new(id bigint) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN id & x'0042108421084210'::bigint <> 0 AND id @percent@ 100 <> 0 AND id & 127 <> 0;

-- The slow path. A move to the extension replaces this body.
CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_generate() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN @schema@.idgen_sql_tsid_tick(NULL::bigint);
END $$;

-- The fast path. 4190208 is the mask of the node's bits, 1023 << 12.
CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_generate_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN true AND
        nextval('@schema@.idgen_tsid_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 1577836800000) << 10
    THEN currval('@schema@.idgen_tsid_pos')
         | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_tsid_generate());

-- This runs with the owner's rights, so callers need none on the sequences, where a restore may not
-- have granted any. It is PL/pgSQL so that the fast path is planned once for each session, and not
-- for each statement.
CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_generate_as_owner() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id bigint;
BEGIN
    LOOP
        id := @schema@.idgen_sql_tsid_generate_fast();
        EXIT WHEN @schema@.idgen_sql_may_be_new(id);
    END LOOP;
    RETURN id;
END $$;

CREATE @kept@ FUNCTION @schema@.tsid_generate() RETURNS bigint RETURN @schema@.idgen_sql_tsid_generate_as_owner();
COMMENT ON FUNCTION @schema@.tsid_generate() IS 'a new tsid, greater than all before it on this node';

CREATE @added@ FUNCTION @schema@.tsid_generate_series(n bigint) RETURNS SETOF bigint
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF n < 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('number of ids @percent@s is out of range', n);
    ELSIF n > 100000000 THEN
        -- PL/pgSQL makes all rows before it gives the first.
        RAISE program_limit_exceeded USING MESSAGE = 'too many ids for one call',
            DETAIL = 'The limit is 100000000.';
    END IF;
    RETURN QUERY SELECT @schema@.tsid_generate() FROM generate_series(1, n);
END $$;
COMMENT ON FUNCTION @schema@.tsid_generate_series(bigint) IS 'n new tsids, in ascending order';

CREATE @added@ FUNCTION @schema@.idgen_sql_base_32_of(id bigint) RETURNS text IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_text(
    0::bigint, 0::bigint, @schema@.idgen_sql_bits(id, 40, 24), @schema@.idgen_sql_bits(id, 0, 40),
    13, 32, @schema@.idgen_sql_alphabet('crockford'));

-- An id below 10^12 came from a plain sequence, and is written in decimal. So is one whose 13
-- characters would all be digits, with no leading zero. The masks test for that: a character is a
-- letter if its value has the bit 16, or has 8 with 4 or 2.
CREATE @added@ FUNCTION @schema@.idgen_sql_text_of_tsid(id bigint) RETURNS text IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN id BETWEEN 0 AND 999999999999
         OR id >> 60 <> 0 AND id & x'0842108421084210'::bigint = 0
            AND (id >> 3) & ((id >> 2) | (id >> 1)) & x'1084210842108421'::bigint = 0
    THEN mod(id + 18446744073709551616, 18446744073709551616)::text
    ELSE @schema@.idgen_sql_base_32_of(id)
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_write_tsid(id bigint) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_text_of_tsid(id);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_write_tsid(id bigint, pad boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
BEGIN
    RETURN CASE WHEN pad THEN @schema@.idgen_sql_base_32_of(id)
                ELSE @schema@.idgen_sql_write_tsid(id) END;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_of(digits bytea, worth bytea, input text)
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN get_byte(worth, get_byte(digits, 0)) > 15
    THEN @schema@.idgen_sql_overflow('tsid', input)
    ELSE @schema@.idgen_sql_number(digits, 4, 5, 32, worth) << 40
         | @schema@.idgen_sql_number(digits, 12, 8, 32, worth)
END;

-- Whether it is a decimal number with no leading zero.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_number(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (digits >= '1' OR digits = '0') AND ltrim(digits, '0123456789') = '';

-- The slow reader, for any text. Text that is no id is an error if `raises`, and otherwise NULL.
CREATE @added@ FUNCTION @schema@.idgen_sql_parse_tsid(input text, raises boolean) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    whole text COLLATE "C" := @schema@.idgen_sql_trim_id(input);
    shown text := CASE WHEN raises THEN whole END;
    digits text COLLATE "C";
    bytes bytea;
BEGIN
    IF length(whole) > 20 OR NOT @schema@.idgen_sql_is_number(convert_to(whole, 'SQL_ASCII')) THEN
        digits := @schema@.idgen_sql_mend(whole, 'tsid', 13, 'crockford', '', raises);
    ELSIF length(whole) <> 13 THEN
        IF length(whole) = 20 AND whole > '18446744073709551615' THEN
            RETURN @schema@.idgen_sql_overflow('tsid', shown);
        END IF;
        RETURN @schema@.idgen_sql_signed(whole::numeric);
    ELSIF raises AND NOT current_setting('check_function_bodies')::boolean THEN
        -- Earlier releases read 13 decimal digits as base 32, and what they stored must restore.
        -- pg_dump's scripts turn that setting off.
        digits := whole;
    ELSE
        RETURN @schema@.idgen_sql_refuse('22P02', 'invalid input syntax for type tsid', shown,
                                         'Thirteen digits could be a decimal number, or base 32.');
    END IF;
    -- convert_to() must stay out of the last line. After a caught error, PL/pgSQL plans that line
    -- with its variables as constants. convert_to() is only STABLE, so the planner could not decide
    -- the test for overflow. It would evaluate both branches, and raise the error for a good id.
    bytes := convert_to(digits, 'SQL_ASCII');
    RETURN @schema@.idgen_sql_tsid_of(bytes, @schema@.idgen_sql_worth('crockford'), shown);
END $$;

-- Whether it is a decimal number that fits, and cannot be base 32.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_plain_number(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN length(digits) <> 13 AND length(digits) < 20 AND @schema@.idgen_sql_is_number(digits);

CREATE @added@ FUNCTION @schema@.idgen_sql_is_plain_tsid(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_is_clean(digits, 13, 'crockford')
       AND NOT @schema@.idgen_sql_is_number(digits);

-- Whether idgen_sql_parse_tsid() could find an id in text that is neither of those.
CREATE @added@ FUNCTION @schema@.idgen_sql_may_hold_tsid(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_may_need_trim(digits) OR CASE
    WHEN @schema@.idgen_sql_is_number(digits) THEN length(digits) = 20
    ELSE length(digits) = 13
         AND ltrim(digits, @schema@.idgen_sql_alphabet('crockford') || 'OoIiLl'::bytea) = ''
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_tsid(input text) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
BEGIN
    RETURN CASE
        WHEN @schema@.idgen_sql_is_plain_tsid(digits)
        THEN @schema@.idgen_sql_tsid_of(digits, @schema@.idgen_sql_worth('crockford'),
                                        CASE WHEN true THEN input END)
        WHEN @schema@.idgen_sql_is_plain_number(digits)
        THEN @schema@.idgen_sql_signed(input::numeric)
        WHEN true OR @schema@.idgen_sql_may_hold_tsid(digits)
        THEN @schema@.idgen_sql_parse_tsid(input, true)
    END;
END $$;

CREATE @kept@ FUNCTION @schema@.tsid_from_bigint(id bigint) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_tsid(id);
COMMENT ON FUNCTION @schema@.tsid_from_bigint(bigint) IS 'writes a bigint as the text of a tsid';

CREATE @added@ FUNCTION @schema@.tsid_from_bigint(id bigint, pad boolean) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_tsid(id, pad);
COMMENT ON FUNCTION @schema@.tsid_from_bigint(bigint, boolean)
    IS 'the same, or with pad always the 13 characters that the libraries write';

CREATE @kept@ FUNCTION @schema@.tsid_to_bigint(input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_read_tsid(input);
COMMENT ON FUNCTION @schema@.tsid_to_bigint(text) IS 'reads the text of a tsid as a bigint';

-- The id, or NULL if it is below 10^12 and so has no time. The body names `id` only once, because
-- the planner would otherwise not inline a call with a costly argument.
CREATE @added@ FUNCTION @schema@.idgen_sql_if_timed(id bigint) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN nullif(greatest(id, 999999999999), 999999999999);

-- The same for the text of a tsid, whose value is unsigned. Flipping the sign bit makes a signed
-- comparison order it as unsigned.
CREATE @added@ FUNCTION @schema@.idgen_sql_if_timed(id text) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN nullif(greatest(@schema@.tsid_to_bigint(id) # (1::bigint << 63), 999999999999 # (1::bigint << 63)),
              999999999999 # (1::bigint << 63)) # (1::bigint << 63);

CREATE @kept@ FUNCTION @schema@.tsid_timestamp(id bigint) RETURNS timestamptz IMMUTABLE PARALLEL SAFE
RETURN timezone(interval '0', timestamp '2020-01-01' + interval '1 ms'
                              * @schema@.idgen_sql_bits(@schema@.idgen_sql_if_timed(id), 22, 42));
COMMENT ON FUNCTION @schema@.tsid_timestamp(bigint) IS 'the time in the id';

CREATE @kept@ FUNCTION @schema@.tsid_node(id bigint) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN ((@schema@.idgen_sql_if_timed(id) >> 12) & 1023)::integer;
COMMENT ON FUNCTION @schema@.tsid_node(bigint) IS 'the 10-bit node in the id';

CREATE @kept@ FUNCTION @schema@.tsid_counter(id bigint) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_if_timed(id) & 4095)::integer;
COMMENT ON FUNCTION @schema@.tsid_counter(bigint) IS 'the 12-bit counter in the id';

CREATE @kept@ FUNCTION @schema@.tsid_timestamp(id text) RETURNS timestamptz IMMUTABLE PARALLEL SAFE
RETURN timezone(interval '0', timestamp '2020-01-01' + interval '1 ms'
                              * @schema@.idgen_sql_bits(@schema@.idgen_sql_if_timed(id), 22, 42));
COMMENT ON FUNCTION @schema@.tsid_timestamp(text) IS 'the time in the id';

CREATE @kept@ FUNCTION @schema@.tsid_node(id text) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN ((@schema@.idgen_sql_if_timed(id) >> 12) & 1023)::integer;
COMMENT ON FUNCTION @schema@.tsid_node(text) IS 'the 10-bit node in the id';

CREATE @kept@ FUNCTION @schema@.tsid_counter(id text) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_if_timed(id) & 4095)::integer;
COMMENT ON FUNCTION @schema@.tsid_counter(text) IS 'the 12-bit counter in the id';


-- The first id of a time's millisecond, plus `rest`. A time before the epoch gives 0, and one past
-- the last positive id gives the greatest bigint.
CREATE @added@ FUNCTION @schema@.idgen_sql_clamped_tsid(at timestamptz, rest integer) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN at < '2020-01-01Z' THEN 0
    WHEN at >= '2089-09-06 15:47:35.552Z' THEN 9223372036854775807
    ELSE floor(extract(epoch FROM at - '2020-01-01Z') * 1000)::bigint << 22 | rest
END;

CREATE @added@ FUNCTION @schema@.idgen_sql_tsid_bound(at timestamptz, rest integer) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT COST 10 AS $$
BEGIN
    RETURN @schema@.idgen_sql_clamped_tsid(at, rest);
END $$;

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE DOMAIN @schema@.tsid_bound AS bigint;
END IF; END $$;
COMMENT ON DOMAIN @schema@.tsid_bound
    IS 'where the ids of a time begin or end: a key with no time compares with it as NULL';

CREATE @kept@ FUNCTION @schema@.tsid_min(at timestamptz) RETURNS @schema@.tsid_bound
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_tsid_bound(at, 0);
COMMENT ON FUNCTION @schema@.tsid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE @kept@ FUNCTION @schema@.tsid_max(at timestamptz) RETURNS @schema@.tsid_bound
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_tsid_bound(at, 4194303);
COMMENT ON FUNCTION @schema@.tsid_max(timestamptz) IS 'the greatest id in the tick of a time';

-- Snowflake ids, in the layouts that have a name.

-- The slow path. A move to the extension replaces this body.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_generate() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN @schema@.idgen_sql_snowflake_tick(NULL::bigint);
END $$;

-- The fast path. 4190208 is the mask of the node's bits, 1023 << 12.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_generate_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_snowflake_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 1288834974657) << 10
    THEN currval('@schema@.idgen_snowflake_pos')
         | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_snowflake_generate());

-- This runs with the owner's rights, so callers need none on the sequences, where a restore may not
-- have granted any. It is PL/pgSQL so that the fast path is planned once for each session, and not
-- for each statement.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_generate_as_owner() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id bigint;
BEGIN
    LOOP
        id := @schema@.idgen_sql_snowflake_generate_fast();
        EXIT WHEN true;
    END LOOP;
    RETURN id;
END $$;

CREATE @kept@ FUNCTION @schema@.snowflake_generate() RETURNS bigint RETURN @schema@.idgen_sql_snowflake_generate_as_owner();
COMMENT ON FUNCTION @schema@.snowflake_generate() IS 'a new id in the twitter layout, greater than all before it on this node';

-- A layout, as an array. A field's stride is what the id grows by when that field grows by one.
--   1, 2  the number of ticks, and their stride
--   3, 4  the number of nodes, and their stride
--   5, 6  the number of counter values, and their stride
--   7, 8  the epoch and the length of a tick, in milliseconds
--   9     the first id
CREATE @kept@ FUNCTION @schema@.idgen_sql_preset(layout text) RETURNS numeric[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    preset numeric[] := CASE lower(@schema@.idgen_sql_trim(layout) COLLATE "C")
        WHEN 'twitter' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 1288834974657, 1, 0]
        WHEN 'discord' THEN ARRAY[2^42, 2^22, 2^10, 2^12, 2^12, 1, 1420070400000, 1, 0]
        WHEN 'instagram' THEN ARRAY[2^41, 2^23, 2^13, 2^10, 2^10, 1, 1314220021721, 1, 0]
        WHEN 'sonyflake' THEN ARRAY[2^39, 2^24, 2^16, 1, 2^8, 2^16, 1409529600000, 10, 0]
        WHEN 'mastodon' THEN ARRAY[2^48, 2^16, 1, 1, 2^16, 1, 0, 1, 0]
        WHEN 'pgedge' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 1672531200000, 1, 0]
        WHEN 'tsid' THEN ARRAY[2^42, 2^22, 2^10, 2^12, 2^12, 1, 1577836800000, 1, 0]
        WHEN 'js53' THEN ARRAY[2^41, 2^12, 2^5, 2^7, 2^7, 1, 1577836800000, 1, 0]
        WHEN 'seconds2000' THEN ARRAY[2^36, 2^28, 2^8, 2^20, 2^20, 1, 946684800000, 1000, 0]
        WHEN 'decimal' THEN ARRAY[1844674407370, 1e7, 10, 1e6, 1e6, 1, 1577836800000, 1, -(2^63)]
        WHEN 'clickhouse' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 0, 1, 0]
    END::bigint[];
BEGIN
    IF preset IS NULL THEN
        PERFORM @schema@.idgen_sql_refuse(
            '22P02', 'invalid input syntax for type idgen_layout', layout,
            'The portable edition has only the presets: twitter, discord, instagram, sonyflake, '
            'mastodon, pgedge, tsid, js53, seconds2000, decimal and clickhouse.');
    END IF;
    RETURN preset;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_past_layout(id bigint, preset bigint[]) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE numeric_value_out_of_range USING
        MESSAGE = format('id @percent@s is out of range for its layout', id),
        DETAIL = format('Its first id is @percent@s and its last is @percent@s.',
                        preset[9], preset[9] + preset[1]::numeric * preset[2] - 1);
END $$;

-- The field whose number of values is preset[subscript], or NULL if that number is 1. An id below
-- 10^12 came from a plain sequence, and has no fields. Only a layout that begins below zero needs
-- numerics, which are slow.
CREATE @added@ FUNCTION @schema@.idgen_sql_field_of(id bigint, preset bigint[], subscript integer)
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN id BETWEEN 0 AND 999999999999 OR id < preset[9] THEN NULL
    WHEN preset[9] = 0 AND id / preset[2] < preset[1]
    THEN id / preset[subscript + 1] @percent@ nullif(preset[subscript], 1)
    WHEN id::numeric - preset[9] < preset[1]::numeric * preset[2]
    THEN mod(div(id::numeric - preset[9], preset[subscript + 1]),
             nullif(preset[subscript], 1))::bigint
    ELSE @schema@.idgen_sql_past_layout(id, preset)
END;

CREATE @added@ FUNCTION @schema@.idgen_sql_ms_of(id bigint, preset bigint[]) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN preset[7] + preset[8] * @schema@.idgen_sql_field_of(id, preset, 1);

-- The planner does not inline a SQL function that uses a costly argument more than once. So the
-- public functions call these two in PL/pgSQL, which evaluate each argument once.
CREATE @added@ FUNCTION @schema@.idgen_sql_snowflake_field(id bigint, preset bigint[], subscript integer)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_field_of(id, preset, subscript);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_snowflake_time(id bigint, preset bigint[]) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    ms bigint := @schema@.idgen_sql_ms_of(id, preset);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

-- The first id of a time's tick, or its last if `is_last` is 1. A time before or after the layout's
-- range gives a number at or beyond that end of the ids.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_bound(
    at timestamptz, preset numeric[], is_last integer
) RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tick numeric := floor((floor(extract(epoch FROM at) * 1000) - preset[7]) / preset[8]);
    id numeric := preset[9] + (tick + is_last) * preset[2] - is_last;
BEGIN
    RETURN CASE WHEN tick < 0 THEN greatest(preset[9] - is_last, -9223372036854775808)
                WHEN tick >= preset[1] THEN 9223372036854775807
                ELSE least(id, 9223372036854775807) END;
END $$;

-- The default for a bound's layout, which is an error. But a stored call that has no layout must
-- still restore, and pg_dump's scripts can be told by their turning check_function_bodies off.
CREATE @kept@ FUNCTION @schema@.idgen_sql_missing_layout() RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('check_function_bodies')::boolean THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'a bound for Snowflake ids needs their layout',
            HINT = 'Pass the column''s layout, as in snowflake_min(at, ''twitter''). '
                   'That is the one of snowflake_generate().';
    END IF;
    RETURN 'twitter';
END $$;

CREATE @kept@ FUNCTION @schema@.snowflake_timestamp(
    id bigint, layout text DEFAULT 'twitter'
) RETURNS timestamptz IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_time(id, @schema@.idgen_sql_preset(layout)::bigint[]);
COMMENT ON FUNCTION @schema@.snowflake_timestamp(bigint, text) IS 'the time in the id';

CREATE @kept@ FUNCTION @schema@.snowflake_node(
    id bigint, layout text DEFAULT 'twitter'
) RETURNS integer IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_field(id, @schema@.idgen_sql_preset(layout)::bigint[], 3);
COMMENT ON FUNCTION @schema@.snowflake_node(bigint, text) IS 'the node in the id, or NULL if the layout has none';

CREATE @kept@ FUNCTION @schema@.snowflake_counter(
    id bigint, layout text DEFAULT 'twitter'
) RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_field(id, @schema@.idgen_sql_preset(layout)::bigint[], 5);
COMMENT ON FUNCTION @schema@.snowflake_counter(bigint, text) IS 'the counter in the id';


CREATE @kept@ FUNCTION @schema@.snowflake_min(
    at timestamptz, layout text DEFAULT @schema@.idgen_sql_missing_layout()
) RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_bound(at, @schema@.idgen_sql_preset(layout), 0);
COMMENT ON FUNCTION @schema@.snowflake_min(timestamptz, text) IS 'the least id in the tick of a time';

CREATE @kept@ FUNCTION @schema@.snowflake_max(
    at timestamptz, layout text DEFAULT @schema@.idgen_sql_missing_layout()
) RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_bound(at, @schema@.idgen_sql_preset(layout), 1);
COMMENT ON FUNCTION @schema@.snowflake_max(timestamptz, text) IS 'the greatest id in the tick of a time';

-- UUIDs by RFC 9562

CREATE @kept@ FUNCTION @schema@.idgen_uuid_v4() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.idgen_uuid_v4() IS 'a random UUID';

-- 28672 is 0x7000, the version.
CREATE @kept@ FUNCTION @schema@.idgen_uuid_v7_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'UUID version 7') | 28672 | (uuid_hash_extended(gen_random_uuid(), '0') & 4095),
    (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808');
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_at(timestamptz)
    IS 'a new version 7 UUID of a given time';

-- The slow path. A read-only transaction cannot call nextval, so its id has only the clock's time.
CREATE @kept@ FUNCTION @schema@.idgen_sql_idgen_uuid_v7() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    drawn bigint;
BEGIN
    IF current_setting('transaction_read_only') = 'on' THEN
        RETURN @schema@.idgen_uuid_v7_at(clock_timestamp());
    END IF;
    drawn := @schema@.idgen_sql_wide_tick(NULL::bigint);
    RETURN @schema@.idgen_sql_uuid(drawn | '28672', (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808');
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_idgen_uuid_v7_fast() RETURNS uuid RETURN CASE
    WHEN current_setting('transaction_read_only') = 'off'
        AND coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_wide_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 0) << 4
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_wide_pos') | '28672',
                                 (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808')
    ELSE @schema@.idgen_sql_idgen_uuid_v7()
END;

-- This runs with the owner's rights, so callers need none on the sequences, where a restore may not
-- have granted any. It is PL/pgSQL so that the fast path is planned once for each session, and not
-- for each statement.
CREATE @kept@ FUNCTION @schema@.idgen_sql_idgen_uuid_v7_as_owner() RETURNS pg_catalog.uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id pg_catalog.uuid;
BEGIN
    LOOP
        id := @schema@.idgen_sql_idgen_uuid_v7_fast();
        EXIT WHEN true;
    END LOOP;
    RETURN id;
END $$;

-- Draws an id, and then sets lastval() back to `last`. A table with a uuid column may have a serial
-- key too, which a driver reads with lastval().
CREATE @added@ FUNCTION @schema@.idgen_sql_idgen_uuid_v7_as_owner(last bigint) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id pg_catalog.uuid := @schema@.idgen_sql_idgen_uuid_v7_fast();
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_set_lastval(last) THEN id END;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_uuid_v7() RETURNS uuid
RETURN @schema@.idgen_sql_idgen_uuid_v7_as_owner(@schema@.idgen_sql_lastval());
COMMENT ON FUNCTION @schema@.idgen_uuid_v7() IS 'a version 7 UUID, greater than all before it';

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE DOMAIN @schema@.idgen_uuid_v7_bound AS uuid;
END IF; END $$;
COMMENT ON DOMAIN @schema@.idgen_uuid_v7_bound
    IS 'where the ids of a time begin or end: a key with no time compares with it as NULL';

CREATE @kept@ FUNCTION @schema@.idgen_uuid_v7_min(at timestamptz) RETURNS @schema@.idgen_uuid_v7_bound
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid_bound(at, 28672, 1::bigint << 63);
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_min(timestamptz) IS 'the least id in the tick of a time';

CREATE @kept@ FUNCTION @schema@.idgen_uuid_v7_max(at timestamptz) RETURNS @schema@.idgen_uuid_v7_bound
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid_bound(at, 32767, ~(1::bigint << 62));
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_max(timestamptz)
    IS 'the greatest id in the tick of a time';

-- Versions 1 and 6 count steps of 100 ns from 1582-10-15.
CREATE @kept@ FUNCTION @schema@.idgen_sql_uuid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    bytes bytea := uuid_send(id);
    version integer := CASE get_byte(bytes, 8) >> 6 WHEN 2 THEN get_byte(bytes, 6) >> 4 END;
    first bigint := @schema@.idgen_sql_word(bytes, 5, 6);
    steps bigint;
BEGIN
    IF version = 7 THEN
        RETURN @schema@.idgen_sql_time(first);
    END IF;
    steps := @schema@.idgen_sql_word(bytes, 7, 2) & 4095;
    steps := CASE version WHEN 1 THEN (steps << 48) | ((first & 65535) << 32) | (first >> 16)
                          WHEN 6 THEN (first << 12) | steps END;
    RETURN @schema@.idgen_sql_time(steps / 10000 - 12219292800000, steps @percent@ 10000 / 10);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_uuid_timestamp(id uuid) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_uuid_time(id);
COMMENT ON FUNCTION @schema@.idgen_uuid_timestamp(uuid)
    IS 'the time of version 1, 6 or 7, or else NULL';

-- ulid

CREATE @kept@ FUNCTION @schema@.ulid_generate_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'ulid') | (uuid_hash_extended(gen_random_uuid(), '0') & 65535),
    uuid_hash_extended(gen_random_uuid(), '0'));
COMMENT ON FUNCTION @schema@.ulid_generate_at(timestamptz)
    IS 'a new ulid that carries the given time';

-- The slow path. A read-only transaction cannot call nextval, so its id has only the clock's time.
CREATE @kept@ FUNCTION @schema@.idgen_sql_ulid_generate() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    drawn bigint;
BEGIN
    IF current_setting('transaction_read_only') = 'on' THEN
        RETURN @schema@.ulid_generate_at(clock_timestamp());
    END IF;
    drawn := @schema@.idgen_sql_wide_tick(NULL::bigint);
    RETURN @schema@.idgen_sql_uuid(drawn, uuid_hash_extended(gen_random_uuid(), '0'));
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_ulid_generate_fast() RETURNS uuid RETURN CASE
    WHEN current_setting('transaction_read_only') = 'off'
        AND coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_wide_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 0) << 4
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_wide_pos'),
                                 uuid_hash_extended(gen_random_uuid(), '0'))
    ELSE @schema@.idgen_sql_ulid_generate()
END;

-- This runs with the owner's rights, so callers need none on the sequences, where a restore may not
-- have granted any. It is PL/pgSQL so that the fast path is planned once for each session, and not
-- for each statement.
CREATE @kept@ FUNCTION @schema@.idgen_sql_ulid_generate_as_owner() RETURNS pg_catalog.uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id pg_catalog.uuid;
BEGIN
    LOOP
        id := @schema@.idgen_sql_ulid_generate_fast();
        EXIT WHEN true;
    END LOOP;
    RETURN id;
END $$;

-- Draws an id, and then sets lastval() back to `last`. A table with a uuid column may have a serial
-- key too, which a driver reads with lastval().
CREATE @added@ FUNCTION @schema@.idgen_sql_ulid_generate_as_owner(last bigint) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id pg_catalog.uuid := @schema@.idgen_sql_ulid_generate_fast();
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_set_lastval(last) THEN id END;
END $$;

CREATE @kept@ FUNCTION @schema@.ulid_generate() RETURNS uuid
RETURN @schema@.idgen_sql_ulid_generate_as_owner(@schema@.idgen_sql_lastval());
COMMENT ON FUNCTION @schema@.ulid_generate() IS 'a new ulid, greater than all before it';

-- A UUID in base 32. Its first byte makes two digits, and each five bytes after it make eight.
CREATE @kept@ FUNCTION @schema@.idgen_sql_write_32(id uuid, name text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    b bigint := @schema@.idgen_sql_word(bytes, 5, 5);
    c bigint := @schema@.idgen_sql_word(bytes, 10, 5);
    d bigint := @schema@.idgen_sql_word(bytes, 15, 5);
BEGIN
    RETURN @schema@.idgen_sql_text(pg_catalog.get_byte(bytes, 0)::bigint, b, c, d,
                                   26, 32, alphabet);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_uuid_of_32(
    digits bytea, worth bytea, type text, input text
) RETURNS uuid IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    CASE WHEN get_byte(digits, 0) > ascii('7') THEN @schema@.idgen_sql_overflow(type, input)
         ELSE (@schema@.idgen_sql_number(digits, 7, 8, 32, worth) << 26)
              | (@schema@.idgen_sql_number(digits, 13, 6, 32, worth) >> 4) END,
    (@schema@.idgen_sql_number(digits, 17, 5, 32, worth) << 40)
    | @schema@.idgen_sql_number(digits, 25, 8, 32, worth));

-- The bytes that follow `head`, if the text begins with it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_after(head text, input text) RETURNS bytea STABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(head) = 0 OR input COLLATE "C" ^@ head
            THEN substr(convert_to(input, 'SQL_ASCII'), octet_length(head) + 1) END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_32(input text, type text, name text, head text)
RETURNS uuid LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := @schema@.idgen_sql_after(head, input);
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 26, name) THEN
        RETURN @schema@.idgen_sql_uuid_of_32(digits, digit_values, type,
                                             CASE WHEN true THEN input END);
    ELSIF NOT (true OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
        RETURN NULL;
    END IF;
    input := @schema@.idgen_sql_mend(input, type, 26, name, head, true);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input),
                    @schema@.idgen_sql_read_32(input, type, name, head));
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_ulid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    ms bigint := @schema@.idgen_sql_word(bytes, 5, 6);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

CREATE @kept@ FUNCTION @schema@.ulid_from_uuid(id uuid) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_32(id, 'crockford');
COMMENT ON FUNCTION @schema@.ulid_from_uuid(uuid) IS 'writes a uuid as the text of a ulid';

CREATE @kept@ FUNCTION @schema@.ulid_to_uuid(input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_read_32(input, 'ulid', 'crockford', '');
COMMENT ON FUNCTION @schema@.ulid_to_uuid(text) IS 'reads the text of a ulid as a uuid';

CREATE @kept@ FUNCTION @schema@.ulid_timestamp(id uuid) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_ulid_time(id);
COMMENT ON FUNCTION @schema@.ulid_timestamp(uuid) IS 'the time in the id';

CREATE @kept@ FUNCTION @schema@.ulid_timestamp(id text) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE RETURN @schema@.ulid_timestamp(@schema@.ulid_to_uuid(id));
COMMENT ON FUNCTION @schema@.ulid_timestamp(text) IS 'the timestamp in the text of a ulid';

CREATE @kept@ FUNCTION @schema@.ulid_min(at timestamptz) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid_bound(at, 0, 0::bigint);
COMMENT ON FUNCTION @schema@.ulid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE @kept@ FUNCTION @schema@.ulid_max(at timestamptz) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid_bound(at, 65535, -1::bigint);
COMMENT ON FUNCTION @schema@.ulid_max(timestamptz) IS 'the greatest id in the tick of a time';

-- Comparing keys with the bounds of a time

CREATE @added@ FUNCTION @schema@.idgen_sql_lt(id bigint, bound @schema@.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id < bound::bigint AND id >= 1000000000000) OR (id < 1000000000000 AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_gt(bound @schema@.tsid_bound, id bigint)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_lt(id, bound);

CREATE @added@ FUNCTION @schema@.idgen_sql_le(id bigint, bound @schema@.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id <= bound::bigint AND id >= 1000000000000) OR (id < 1000000000000 AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_ge(bound @schema@.tsid_bound, id bigint)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_le(id, bound);

CREATE @added@ FUNCTION @schema@.idgen_sql_gt(id bigint, bound @schema@.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id > int8larger(bound::bigint, 1000000000000 - 1)) OR (id < 1000000000000 AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_lt(bound @schema@.tsid_bound, id bigint)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_gt(id, bound);

CREATE @added@ FUNCTION @schema@.idgen_sql_ge(id bigint, bound @schema@.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id >= int8larger(bound::bigint, 1000000000000)) OR (id < 1000000000000 AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_le(bound @schema@.tsid_bound, id bigint)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_ge(id, bound);


-- Whether it is a UUID of version 7. Nearly every row passes, and the planner estimates that for IS
-- NOT NULL. For the two equalities alone, it would expect almost none to.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_v7(id uuid) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN nullif(get_byte(uuid_send(id), 6) >> 4 = 7 AND get_byte(uuid_send(id), 8) >> 6 = 2, false)
       IS NOT NULL;

CREATE @added@ FUNCTION @schema@.idgen_sql_lt(id uuid, bound @schema@.idgen_uuid_v7_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id < bound::uuid AND @schema@.idgen_sql_is_v7(id)) OR (NOT @schema@.idgen_sql_is_v7(id) AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_gt(bound @schema@.idgen_uuid_v7_bound, id uuid)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_lt(id, bound);

CREATE @added@ FUNCTION @schema@.idgen_sql_le(id uuid, bound @schema@.idgen_uuid_v7_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id <= bound::uuid AND @schema@.idgen_sql_is_v7(id)) OR (NOT @schema@.idgen_sql_is_v7(id) AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_ge(bound @schema@.idgen_uuid_v7_bound, id uuid)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_le(id, bound);

CREATE @added@ FUNCTION @schema@.idgen_sql_gt(id uuid, bound @schema@.idgen_uuid_v7_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id > bound::uuid AND @schema@.idgen_sql_is_v7(id)) OR (NOT @schema@.idgen_sql_is_v7(id) AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_lt(bound @schema@.idgen_uuid_v7_bound, id uuid)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_gt(id, bound);

CREATE @added@ FUNCTION @schema@.idgen_sql_ge(id uuid, bound @schema@.idgen_uuid_v7_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (id >= bound::uuid AND @schema@.idgen_sql_is_v7(id)) OR (NOT @schema@.idgen_sql_is_v7(id) AND NULL);

CREATE @added@ FUNCTION @schema@.idgen_sql_le(bound @schema@.idgen_uuid_v7_bound, id uuid)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_ge(id, bound);


-- The schemas for the bounds' operators. The server looks for an operator along the search_path,
-- even if the bound's function is qualified. If it missed ours, it would silently use the built-in
-- one, which takes a key with no time for an old one. So they also go into "public".
CREATE @added@ FUNCTION @schema@.idgen_sql_operator_schemas() RETURNS SETOF regnamespace
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT n.oid FROM pg_namespace n
    WHERE n.oid = rtrim('@schema@.', '.')::regnamespace
       OR n.nspname = 'public' AND has_schema_privilege(n.oid, 'CREATE')
$$;

-- A key with no time compares with a bound as NULL, so that "delete what is older" spares the keys
-- that a sequence gave. A bound is a domain so that it can have operators of its own for that.
--
-- The operators' functions are inlined, as `test OR (has_no_time AND NULL)`. In a filter the
-- planner drops the second half, which can never be true, and what is left uses indexes and prunes
-- partitions as any plain comparison does.

-- An integer or smallint key is too small to have a time, so `key < bound` is NULL. There are no
-- such operators for `bound < integer`, where the integer is more likely a plain number than a key.
CREATE @added@ FUNCTION @schema@.idgen_sql_no_time(id integer, bound @schema@.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN NULL::boolean;
CREATE @added@ FUNCTION @schema@.idgen_sql_no_time(id smallint, bound @schema@.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN NULL::boolean;

DO $$
DECLARE
    ours CONSTANT text := '@schema@.';
    wanted record;
    signature text;
BEGIN
    FOR wanted IN
        SELECT format('@percent@s.@percent@s', homes.home, orderings.symbol) AS name, sides.first, sides.second,
               CASE WHEN keys.key IN ('integer', 'smallint') THEN 'no_time'
                    ELSE orderings.verb END AS verb
        FROM (SELECT @schema@.idgen_sql_operator_schemas()) AS homes (home),
             (VALUES ('<', 'lt'), ('<=', 'le'), ('>', 'gt'), ('>=', 'ge'))
                 AS orderings (symbol, verb),
             (VALUES ('bigint', 'tsid_bound'), ('integer', 'tsid_bound'),
                     ('smallint', 'tsid_bound'), ('uuid', 'idgen_uuid_v7_bound')
                     ) AS keys (key, bound),
             LATERAL (VALUES (keys.key, ours || keys.bound), (ours || keys.bound, keys.key))
                 AS sides (first, second)
        WHERE sides.second NOT IN ('integer', 'smallint')
    LOOP
        signature := format('@percent@s (@percent@s, @percent@s)', wanted.name, wanted.first, wanted.second);
        CONTINUE WHEN to_regoperator(signature) IS NOT NULL;
        EXECUTE format('CREATE OPERATOR @percent@s (LEFTARG = @percent@s, RIGHTARG = @percent@s, FUNCTION = @percent@s)',
                       wanted.name, wanted.first, wanted.second,
                       ours || 'idgen_sql_' || wanted.verb);
        EXECUTE format('COMMENT ON OPERATOR @percent@s IS @percent@L', signature, 'NULL for a key with no time');
    END LOOP;
END
$$;

-- typeid

-- Checks a prefix, and returns what comes before the digits: it and an underscore, or nothing.
CREATE @kept@ FUNCTION @schema@.idgen_sql_typeid_head(prefix text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF octet_length(prefix) > 63 OR prefix COLLATE "C" !~ '^([a-z]([a-z_]*[a-z])@question@)@question@$' THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid typeid prefix', prefix,
            'A prefix has up to 63 of the letters a to z, with underscores only between them.');
    END IF;
    RETURN CASE octet_length(prefix) WHEN 0 THEN '' ELSE prefix || '_' END;
END $$;

CREATE @kept@ FUNCTION @schema@.typeid_from_uuid(prefix text, id uuid) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_typeid_head(prefix) || @schema@.idgen_sql_write_32(id, 'typeid');
COMMENT ON FUNCTION @schema@.typeid_from_uuid(text, uuid)
    IS 'writes a uuid as the text of a typeid';

CREATE @kept@ FUNCTION @schema@.typeid_to_uuid(prefix text, input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_read_32(input, 'typeid', 'typeid',
                                  @schema@.idgen_sql_typeid_head(prefix));
COMMENT ON FUNCTION @schema@.typeid_to_uuid(text, text)
    IS 'reads a typeid, which must have this prefix';

-- shortuuid

CREATE @kept@ FUNCTION @schema@.idgen_sql_write_57(id uuid, name text, pad boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    number numeric := @schema@.idgen_sql_numeric(bytes);
    upper numeric := pg_catalog.div(number, 111429157112001::numeric);
    b bigint := pg_catalog.div(upper, 111429157112001::numeric)::bigint;
    c bigint := pg_catalog.mod(upper, 111429157112001::numeric)::bigint;
    d bigint := pg_catalog.mod(number, 111429157112001::numeric)::bigint;
    digits pg_catalog.text := @schema@.idgen_sql_text(0::bigint, b, c, d, 22, 57, alphabet);
BEGIN
    RETURN CASE WHEN pad THEN digits ELSE @schema@.idgen_sql_unpad(digits, alphabet) END;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_numeric_of_57(digits bytea, worth bytea)
RETURNS numeric IMMUTABLE PARALLEL SAFE
RETURN (@schema@.idgen_sql_number(digits, 5, 6, 57, worth) * 111429157112001::numeric
        + @schema@.idgen_sql_number(digits, 13, 8, 57, worth)) * 111429157112001::numeric
       + @schema@.idgen_sql_number(digits, 21, 8, 57, worth);

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_57(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    id pg_catalog.uuid;
BEGIN
    IF NOT @schema@.idgen_sql_is_digits(digits, 22, 22, name) THEN
        IF NOT (true OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
            RETURN NULL;
        END IF;
        input := @schema@.idgen_sql_mend(input, 'shortuuid', 22, name, '', true);
        id := @schema@.idgen_sql_as_uuid(input);
        IF input IS NULL OR id IS NOT NULL THEN
            RETURN id;
        END IF;
        digits := pg_catalog.convert_to(input, 'SQL_ASCII');
    END IF;
    digits := @schema@.idgen_sql_pad(digits);
    number := @schema@.idgen_sql_numeric_of_57(digits, digit_values);
    id := @schema@.idgen_sql_uuid_of(number, 'shortuuid', CASE WHEN true THEN input END);
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, true);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_try_57(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    id pg_catalog.uuid;
BEGIN
    IF NOT @schema@.idgen_sql_is_digits(digits, 22, 22, name) THEN
        IF NOT (false OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
            RETURN NULL;
        END IF;
        input := @schema@.idgen_sql_mend(input, 'shortuuid', 22, name, '', false);
        id := @schema@.idgen_sql_as_uuid(input);
        IF input IS NULL OR id IS NOT NULL THEN
            RETURN id;
        END IF;
        digits := pg_catalog.convert_to(input, 'SQL_ASCII');
    END IF;
    digits := @schema@.idgen_sql_pad(digits);
    number := @schema@.idgen_sql_numeric_of_57(digits, digit_values);
    id := @schema@.idgen_sql_uuid_of(number, 'shortuuid', CASE WHEN false THEN input END);
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, false);
END $$;

CREATE @kept@ FUNCTION @schema@.shortuuid_generate() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.shortuuid_generate() IS 'a random (version 4) UUID';

CREATE @kept@ FUNCTION @schema@.shortuuid_from_uuid(id uuid) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_57(id, 'shortuuid', true);
COMMENT ON FUNCTION @schema@.shortuuid_from_uuid(uuid) IS 'writes a uuid in base 57';

CREATE @kept@ FUNCTION @schema@.shortuuid_to_uuid(input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_read_57(input, 'shortuuid');
COMMENT ON FUNCTION @schema@.shortuuid_to_uuid(text) IS 'reads a uuid from base 57';

-- base58

CREATE @kept@ FUNCTION @schema@.idgen_sql_write_58(id uuid, name text, pad boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    number numeric := @schema@.idgen_sql_numeric(bytes);
    upper numeric := pg_catalog.div(number, 128063081718016::numeric);
    b bigint := pg_catalog.div(upper, 128063081718016::numeric)::bigint;
    c bigint := pg_catalog.mod(upper, 128063081718016::numeric)::bigint;
    d bigint := pg_catalog.mod(number, 128063081718016::numeric)::bigint;
    digits pg_catalog.text := @schema@.idgen_sql_text(0::bigint, b, c, d, 22, 58, alphabet);
BEGIN
    RETURN CASE WHEN pad THEN digits ELSE @schema@.idgen_sql_unpad(digits, alphabet) END;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_numeric_of_58(digits bytea, worth bytea)
RETURNS numeric IMMUTABLE PARALLEL SAFE
RETURN (@schema@.idgen_sql_number(digits, 5, 6, 58, worth) * 128063081718016::numeric
        + @schema@.idgen_sql_number(digits, 13, 8, 58, worth)) * 128063081718016::numeric
       + @schema@.idgen_sql_number(digits, 21, 8, 58, worth);

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_58(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    id pg_catalog.uuid;
BEGIN
    IF NOT @schema@.idgen_sql_is_digits(digits, 16, 22, name) THEN
        IF NOT (true OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
            RETURN NULL;
        END IF;
        input := @schema@.idgen_sql_mend(input, 'base58', 22, name, '', true);
        id := @schema@.idgen_sql_as_uuid(input);
        IF input IS NULL OR id IS NOT NULL THEN
            RETURN id;
        END IF;
        digits := pg_catalog.convert_to(input, 'SQL_ASCII');
    END IF;
    digits := @schema@.idgen_sql_pad(digits);
    number := @schema@.idgen_sql_numeric_of_58(digits, digit_values);
    id := @schema@.idgen_sql_uuid_of(number, 'base58', CASE WHEN true THEN input END);
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, true);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_try_58(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    id pg_catalog.uuid;
BEGIN
    IF NOT @schema@.idgen_sql_is_digits(digits, 16, 22, name) THEN
        IF NOT (false OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
            RETURN NULL;
        END IF;
        input := @schema@.idgen_sql_mend(input, 'base58', 22, name, '', false);
        id := @schema@.idgen_sql_as_uuid(input);
        IF input IS NULL OR id IS NOT NULL THEN
            RETURN id;
        END IF;
        digits := pg_catalog.convert_to(input, 'SQL_ASCII');
    END IF;
    digits := @schema@.idgen_sql_pad(digits);
    number := @schema@.idgen_sql_numeric_of_58(digits, digit_values);
    id := @schema@.idgen_sql_uuid_of(number, 'base58', CASE WHEN false THEN input END);
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, false);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_base58_name(alphabet text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    name text COLLATE "C" := lower(@schema@.idgen_sql_trim(alphabet) COLLATE "C");
BEGIN
    IF name NOT IN ('flickr', 'bitcoin', 'ripple') THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid base58 alphabet', alphabet,
                                          'The alphabets are "bitcoin", "flickr" and "ripple".');
    END IF;
    RETURN name;
END $$;

CREATE @kept@ FUNCTION @schema@.base58_generate() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.base58_generate() IS 'a random (version 4) UUID';

CREATE @kept@ FUNCTION @schema@.base58_from_uuid(
    id uuid, alphabet text DEFAULT 'flickr', pad boolean DEFAULT true
) RETURNS text IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_write_58(id, @schema@.idgen_sql_base58_name(alphabet), pad);
COMMENT ON FUNCTION @schema@.base58_from_uuid(uuid, text, boolean) IS 'writes a uuid in base 58';

CREATE @kept@ FUNCTION @schema@.base58_to_uuid(input text, alphabet text DEFAULT 'flickr') RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_read_58(input, @schema@.idgen_sql_base58_name(alphabet));
COMMENT ON FUNCTION @schema@.base58_to_uuid(text, text) IS 'reads a uuid from base 58';

-- NanoID

-- Checks an alphabet, and returns the smallest mask of low bits that covers every index into it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_nanoid_mask(alphabet text) RETURNS integer
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF length(alphabet) NOT BETWEEN 2 AND 256 THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'It must have from 2 to 256 characters.');
    ELSIF length(alphabet) > (SELECT count(DISTINCT c)
                              FROM string_to_table(alphabet COLLATE "C", NULL) c) THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'Each character may appear once.');
    END IF;
    RETURN (1 << length(ltrim((length(alphabet) - 1)::bit(8)::text, '0'))) - 1;
END $$;

-- Fourteen random bytes: a UUID without the two that hold its version and its variant.
CREATE @added@ FUNCTION @schema@.idgen_sql_random_bytes() RETURNS bytea PARALLEL SAFE
RETURN overlay(overlay(uuid_send(gen_random_uuid()) PLACING '' FROM 9 FOR 1)
               PLACING '' FROM 7 FOR 1);

-- An id in the default alphabet, which is that of base 64 with "-" and "_" for "+" and "/". Its
-- order does not matter, since all characters are equally likely. The size is at most 37, the
-- number of whole digits in 28 bytes.
CREATE @added@ FUNCTION @schema@.idgen_sql_usual_nanoid(size integer) RETURNS text PARALLEL SAFE
RETURN replace(replace(left(
    encode(@schema@.idgen_sql_random_bytes() || @schema@.idgen_sql_random_bytes(), 'base64'),
    size) COLLATE "C", '+', '-'), '/', '_');

CREATE @added@ FUNCTION @schema@.idgen_sql_is_usual_nanoid(size integer, alphabet text) RETURNS boolean
IMMUTABLE PARALLEL SAFE RETURN size BETWEEN 1 AND 37
    AND alphabet COLLATE "C" = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-';

-- An id of any size and alphabet. A random index past the alphabet's end gives no character, since
-- taking it modulo the length would favour the first ones. An alphabet of one-byte characters is
-- indexed as bytea, which is faster: substr() of text has to count characters.
CREATE @added@ FUNCTION @schema@.idgen_sql_any_nanoid(size integer, alphabet text, mask integer)
RETURNS text LANGUAGE plpgsql PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    letters bytea := convert_to(alphabet, 'SQL_ASCII');
    is_narrow boolean := length(letters) = length(alphabet);
    parts text[];
    missing integer := size;
    bytes bytea;
    part text;
BEGIN
    IF size NOT BETWEEN 1 AND 65536 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('size @percent@s is out of range', size),
            DETAIL = 'It must be between 1 and 65536.';
    END IF;
    WHILE missing > 0 LOOP
        IF @schema@.idgen_sql_is_usual_nanoid(37, alphabet) THEN
            part := @schema@.idgen_sql_usual_nanoid(37);
        ELSIF is_narrow THEN
            bytes := @schema@.idgen_sql_random_bytes();
            part := convert_from(''::bytea
                || substr(letters, (get_byte(bytes, 0) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 1) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 2) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 3) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 4) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 5) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 6) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 7) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 8) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 9) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 10) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 11) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 12) & mask) + 1, 1)
                || substr(letters, (get_byte(bytes, 13) & mask) + 1, 1)
                , 'SQL_ASCII');
        ELSE
            bytes := @schema@.idgen_sql_random_bytes();
            part := ''
                || substr(alphabet, (get_byte(bytes, 0) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 1) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 2) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 3) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 4) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 5) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 6) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 7) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 8) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 9) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 10) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 11) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 12) & mask) + 1, 1)
                || substr(alphabet, (get_byte(bytes, 13) & mask) + 1, 1)
            ;
        END IF;
        parts := parts || part;
        missing := missing - length(part);
    END LOOP;
    RETURN left(array_to_string(parts, ''), size);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_nanoid(size integer, alphabet text, mask integer) RETURNS text
LANGUAGE plpgsql PARALLEL SAFE STRICT AS $$
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_is_usual_nanoid(size, alphabet)
                THEN @schema@.idgen_sql_usual_nanoid(size)
                ELSE @schema@.idgen_sql_any_nanoid(size, alphabet, mask) END;
END $$;

CREATE @kept@ FUNCTION @schema@.nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_nanoid(size, alphabet, @schema@.idgen_sql_nanoid_mask(alphabet));
COMMENT ON FUNCTION @schema@.nanoid_generate(integer, text) IS 'random text';

-- Readers that give NULL for text that is no id. To catch an error would take a subtransaction,
-- which a parallel query cannot have. So each idgen_sql_try_* is made from its reader's template.

CREATE @added@ FUNCTION @schema@.idgen_sql_try_tsid(input text) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
BEGIN
    RETURN CASE
        WHEN @schema@.idgen_sql_is_plain_tsid(digits)
        THEN @schema@.idgen_sql_tsid_of(digits, @schema@.idgen_sql_worth('crockford'),
                                        CASE WHEN false THEN input END)
        WHEN @schema@.idgen_sql_is_plain_number(digits)
        THEN @schema@.idgen_sql_signed(input::numeric)
        WHEN false OR @schema@.idgen_sql_may_hold_tsid(digits)
        THEN @schema@.idgen_sql_parse_tsid(input, false)
    END;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_try_32(input text, type text, name text, head text)
RETURNS uuid LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := @schema@.idgen_sql_after(head, input);
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 26, name) THEN
        RETURN @schema@.idgen_sql_uuid_of_32(digits, digit_values, type,
                                             CASE WHEN false THEN input END);
    ELSIF NOT (false OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
        RETURN NULL;
    END IF;
    input := @schema@.idgen_sql_mend(input, type, 26, name, head, false);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input),
                    @schema@.idgen_sql_try_32(input, type, name, head));
END $$;

CREATE @kept@ FUNCTION @schema@.tsid_try(input text) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_try_tsid(input);
COMMENT ON FUNCTION @schema@.tsid_try(text)
    IS 'reads text as a tsid, or returns NULL if it is none';

CREATE @kept@ FUNCTION @schema@.ulid_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_try_32(input, 'ulid', 'crockford', '');
COMMENT ON FUNCTION @schema@.ulid_try(text)
    IS 'reads text as a ulid, or returns NULL if it is none';

CREATE @kept@ FUNCTION @schema@.shortuuid_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_try_57(input, 'shortuuid');
COMMENT ON FUNCTION @schema@.shortuuid_try(text)
    IS 'reads text as a shortuuid, or returns NULL if it is none';

CREATE @kept@ FUNCTION @schema@.base58_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_try_58(input, 'flickr');
COMMENT ON FUNCTION @schema@.base58_try(text)
    IS 'reads text as a base58, or returns NULL if it is none';

-- The cipher of public ids, which src/core/cipher/seal.h describes.

CREATE @kept@ FUNCTION @schema@.idgen_sql_bad_sealer(prefix text, size integer) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF size NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('a key of @percent@s bytes is not allowed', size),
            DETAIL = 'A secret has 32 to 64 bytes.';
    END IF;
    RETURN @schema@.idgen_sql_refuse('22023', 'invalid prefix', prefix,
        'A prefix has 1 to 63 of the letters a to z, with underscores only between them.'
    )::text::bytea;
END $$;

-- HMAC's inner and outer key, 64 bytes each, after the four bytes of their length.
CREATE @kept@ FUNCTION @schema@.idgen_sql_pads(prefix text, secret bytea) RETURNS bytea IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN length(secret) BETWEEN 32 AND 64 AND octet_length(prefix) <= 63
                 AND prefix COLLATE "C" ~ '^[a-z]([a-z_]*[a-z])@question@$'
    THEN varbit_send((('x' || encode(secret, 'hex'))::bit(512)
                      || ('x' || encode(secret, 'hex'))::bit(512))
                     # ('x' || repeat('36', 64) || repeat('5c', 64))::bit(1024))
    ELSE @schema@.idgen_sql_bad_sealer(prefix, length(secret)) END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_mac(pads bytea, domain integer, number bytea, prefix text)
RETURNS bytea IMMUTABLE PARALLEL SAFE
RETURN substr(sha256(substr(pads, 69) || sha256(
    substr(pads, 5, 64) || set_byte('0', 0, domain) || number || prefix::bytea)), 1, 8);

CREATE @kept@ FUNCTION @schema@.idgen_sql_xor(a bigint, b bytea) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN a # ('x' || encode(b, 'hex'))::bit(64)::bigint;

CREATE @kept@ FUNCTION @schema@.idgen_sql_sealed(prefix text, tag bytea, rest bigint)
RETURNS text IMMUTABLE PARALLEL SAFE
RETURN prefix || '_' || @schema@.idgen_sql_write_58(
    encode(tag || int8send(rest), 'hex')::uuid, 'flickr', true);

-- A custom plan would have the secret in it, and any caller can have plans printed.
CREATE @kept@ FUNCTION @schema@.idgen_sql_seal(prefix text, id bigint, secret bytea) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pads pg_catalog.bytea := @schema@.idgen_sql_pads(prefix, secret);
    tag pg_catalog.bytea := @schema@.idgen_sql_mac(pads, 1, pg_catalog.int8send(id), prefix);
    rest bigint := @schema@.idgen_sql_xor(id, @schema@.idgen_sql_mac(pads, 2, tag, prefix));
BEGIN
    RETURN @schema@.idgen_sql_sealed(prefix, tag, rest);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_unseal(prefix text, input text, secret bytea, raises boolean)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pads bytea := @schema@.idgen_sql_pads(prefix, secret);
    whole text COLLATE "C" := input;
    own text COLLATE "C" := prefix;
    digits bytea := @schema@.idgen_sql_after(prefix || '_', whole);
    is_clean boolean := starts_with(whole, prefix || '_')
                        AND @schema@.idgen_sql_is_clean(digits, 22, 'flickr');
    reason text := 'After its prefix come 22 characters of base 58.';
    number numeric;
    bytes bytea;
    id bigint;
BEGIN
    IF NOT is_clean THEN
        whole := @schema@.idgen_sql_trim_id(input);
        own := coalesce(substring(left(whole, 1000) FROM '^(.*)_'), '');
        digits := @schema@.idgen_sql_after(prefix || '_', whole);
        is_clean := @schema@.idgen_sql_is_clean(digits, 22, 'flickr');
    END IF;
    IF own <> prefix COLLATE "C" THEN
        reason := format('Its prefix is "@percent@s", and not "@percent@s".', left(own, 100), prefix);
    ELSIF is_clean THEN
        number := @schema@.idgen_sql_numeric_of_58(digits, @schema@.idgen_sql_worth('flickr'));
        bytes := uuid_send(@schema@.idgen_sql_uuid_of(number, 'base58', NULL::text));
        id := @schema@.idgen_sql_xor(@schema@.idgen_sql_word(bytes, 15, 8),
                                     @schema@.idgen_sql_mac(pads, 2, substr(bytes, 1, 8), prefix));
        -- As numbers, the tags compare in constant time.
        IF @schema@.idgen_sql_xor(@schema@.idgen_sql_word(bytes, 7, 8),
                                  @schema@.idgen_sql_mac(pads, 1, int8send(id), prefix)) = 0 THEN
            RETURN id;
        END IF;
        reason := 'It was altered, or was made with another secret.';
    END IF;
    RETURN @schema@.idgen_sql_refuse('22P02', 'invalid public id',
                                     CASE WHEN raises THEN whole END, reason);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_seal(prefix text, id bigint, secret bytea) RETURNS text
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_seal(prefix, id, secret);
CREATE @kept@ FUNCTION @schema@.idgen_unseal(prefix text, input text, secret bytea) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_unseal(prefix, input, secret, true);
CREATE @kept@ FUNCTION @schema@.idgen_unseal_try(prefix text, input text, secret bytea) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_unseal(prefix, input, secret, false);

COMMENT ON FUNCTION @schema@.idgen_seal(text, bigint, bytea)
    IS 'the public id of a key, by this secret';
COMMENT ON FUNCTION @schema@.idgen_unseal(text, text, bytea)
    IS 'the key of a public id, by this secret';
COMMENT ON FUNCTION @schema@.idgen_unseal_try(text, text, bytea)
    IS 'as idgen_unseal, but NULL for text that is no such id';
-- What the functions in idgen_private call. Those run as the owner of the secrets, with generic
-- plans.

CREATE @added@ FUNCTION @schema@.idgen_sql_check_role(who name, roles name[]) RETURNS boolean
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    role name;
BEGIN
    FOREACH role IN ARRAY roles LOOP
        IF pg_has_role(who, to_regrole(quote_ident(role))::oid, 'USAGE') THEN
            RETURN true;
        END IF;
    END LOOP;
    RAISE insufficient_privilege USING MESSAGE = 'permission denied for public ids',
        HINT = 'idgen_create_public_ids() names the roles that may use them.';
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_need_role(who name, roles name[]) RETURNS boolean
STABLE PARALLEL SAFE
RETURN who = ANY (roles) OR pg_has_role(who, current_user, 'USAGE')
       OR @schema@.idgen_sql_check_role(who, roles);

CREATE @added@ FUNCTION @schema@.idgen_sql_session_role() RETURNS name STABLE PARALLEL SAFE
RETURN coalesce(nullif(current_setting('role'), 'none')::name, session_user);

-- True, or an error. A function in idgen_private is told its caller, and a session that can name
-- that function might lie. So such a session needs the right too.
CREATE @added@ FUNCTION @schema@.idgen_sql_need_caller(caller name, roles name[]) RETURNS boolean
STABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_need_role(caller, roles)
       AND (caller = @schema@.idgen_sql_session_role()
            OR NOT has_schema_privilege(@schema@.idgen_sql_session_role(), 'idgen_private', 'USAGE')
            OR @schema@.idgen_sql_need_role(@schema@.idgen_sql_session_role(), roles));

CREATE @added@ FUNCTION @schema@.idgen_sql_writing_secret() RETURNS bytea
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    result bytea;
BEGIN
    SELECT s.secret INTO result FROM idgen_private.secret s
    WHERE s.writes ORDER BY s.generation DESC, s.added LIMIT 1;
    IF NOT FOUND THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'this database has no secret that writes public ids',
            HINT = 'Add one with idgen_add_secret().';
    END IF;
    RETURN result;
END $$;

-- `secrets` are those that write. Sorting them is slow, and one needs none.
CREATE @added@ FUNCTION @schema@.idgen_sql_ring_seal(prefix text, id bigint, secrets bytea[]) RETURNS text
STABLE PARALLEL SAFE
RETURN @schema@.idgen_seal(prefix, id, CASE cardinality(secrets) WHEN 1 THEN secrets[1]
                                       ELSE @schema@.idgen_sql_writing_secret() END);

CREATE @added@ FUNCTION @schema@.idgen_sql_ring_unseal(
    prefix text, input text, secrets bytea[], raises boolean
) RETURNS bigint LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
DECLARE
    secret pg_catalog.bytea;
    id bigint;
BEGIN
    FOREACH secret IN ARRAY secrets LOOP
        id := @schema@.idgen_unseal_try(prefix, input, secret);
        IF id IS NOT NULL THEN
            RETURN id;
        END IF;
    END LOOP;
    -- With an empty ring this is an error in either case.
    secret := coalesce(secret, @schema@.idgen_sql_writing_secret());
    RETURN CASE WHEN raises THEN @schema@.idgen_unseal(prefix, input, secret) END;
END $$;

-- The schema idgen_private, with the ring of secrets and the roles that may use it.
--
-- Only its owner has USAGE on it, which keeps the tables closed after a restore under default
-- privileges for tables. The roles are rows as well as grants, since a restore can change grants.
-- They are kept by name, so that a dump restores where a role is missing.
--
-- The secret that writes is the first by (writes DESC, generation DESC, added). A database's first
-- secret has generation 0, so it yields to one that is loaded with older data.

-- Takes all rights on an object from every role but its owner.
CREATE @added@ PROCEDURE @schema@.idgen_sql_revoke_all(object text, acl aclitem[], owner oid)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    grantee text;
BEGIN
    FOR grantee IN
        SELECT DISTINCT @schema@.idgen_sql_role_name(a.grantee) FROM aclexplode(acl) a
        WHERE a.grantee <> owner
    LOOP
        EXECUTE format('REVOKE ALL ON @percent@s FROM @percent@s CASCADE', object, grantee);
    END LOOP;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_close_private_schema() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    private pg_namespace := (SELECT n FROM pg_namespace n WHERE n.nspname = 'idgen_private');
    item record;
BEGIN
    CALL @schema@.idgen_sql_revoke_all(
        'SCHEMA idgen_private'::text, private.nspacl, private.nspowner);
    FOR item IN
        SELECT c.oid::regclass::text AS name, unnest(c.relacl || a.attacl) AS acl
        FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
        WHERE c.relnamespace = private.oid GROUP BY 1, 2
    LOOP
        CALL @schema@.idgen_sql_revoke_all(item.name, ARRAY[item.acl], private.nspowner);
    END LOOP;
END $$;

-- Makes what is missing, and keeps other callers out until the transaction ends. Release 2.0.0 had
-- only the first column, so the others are added in the same way to its table and to a new one.
CREATE @added@ PROCEDURE @schema@.idgen_sql_open_ring() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF to_regnamespace('idgen_private') IS NULL THEN
        CREATE SCHEMA idgen_private;
    ELSIF to_regnamespace('idgen_private') NOT IN (SELECT n.oid FROM pg_namespace n) THEN
        -- The snapshot is older than the schema, and so cannot tell whose it is.
        RAISE serialization_failure USING MESSAGE = 'schema "idgen_private" was made meanwhile',
            HINT = 'Run the transaction again.';
    ELSIF EXISTS (
        SELECT FROM pg_namespace n LEFT JOIN pg_class c ON c.relnamespace = n.oid
        WHERE n.nspname = 'idgen_private'
          AND (pg_get_userbyid(n.nspowner) <> current_user OR c.relowner <> n.nspowner)
    ) THEN
        RAISE insufficient_privilege USING
            MESSAGE = 'schema "idgen_private" belongs to another role',
            HINT = 'Call this as the role that first did.';
    END IF;

    IF to_regclass('idgen_private.secret') IS NULL THEN
        CREATE TABLE idgen_private.secret (secret bytea NOT NULL);
        ALTER TABLE idgen_private.secret ALTER secret SET STATISTICS 0;
    END IF;
    LOCK idgen_private.secret IN SHARE ROW EXCLUSIVE MODE;
    IF to_regclass('idgen_private.roles') IS NULL THEN
        IF to_regclass('idgen_private.only_one_row') IS NOT NULL THEN
            DROP INDEX idgen_private.only_one_row;
        END IF;
        -- An older row gets the same values here as on a subscriber, which finds it by all of them.
        ALTER TABLE idgen_private.secret
            ADD writes boolean NOT NULL DEFAULT true,
            ADD generation integer NOT NULL DEFAULT 1,
            ADD added timestamptz NOT NULL DEFAULT '-infinity',
            REPLICA IDENTITY FULL;
        ALTER TABLE idgen_private.secret ALTER added SET DEFAULT now();
        COMMENT ON TABLE idgen_private.secret IS 'a public id is read while its secret is here';
        CREATE TABLE idgen_private.roles (name name NOT NULL, schema name NOT NULL);
        ALTER TABLE idgen_private.roles REPLICA IDENTITY FULL;
        CREATE FUNCTION idgen_private.fingerprint(bytea) RETURNS text IMMUTABLE
        RETURN left(encode(sha256($1), 'hex'), 16);
        CREATE VIEW idgen_private.secrets AS
        SELECT idgen_private.fingerprint(s.secret), s.writes, s.added
        FROM idgen_private.secret s ORDER BY s.writes DESC, s.generation DESC, s.added;
        CALL @schema@.idgen_sql_renew_public_functions();
    END IF;
    -- Above READ COMMITTED, this fails if another caller has changed a row that the snapshot sees.
    PERFORM FROM idgen_private.secret FOR UPDATE;
    CALL @schema@.idgen_sql_close_private_schema();
END $$;
-- The user's public_id, private_id and private_id_try.
--
-- Their arguments have no names, so PostgREST and pg_graphql do not serve them. Each is one call,
-- which the planner inlines. In the extension that is a C function, which knows its caller. In the
-- portable edition it is a SECURITY DEFINER function, which is told the caller's name. That one is
-- in idgen_private, where a bound body can reach it and a client cannot.

-- The functions for the edition in the schema `ours`. `argument` and `old_body` are as in 2.0.0.
CREATE @added@ FUNCTION @schema@.idgen_sql_public_functions(ours regnamespace)
RETURNS TABLE (name text, argument text, type text, result text, body text, old_body text)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tsid text := to_regtype(ours || '.tsid');
    -- With a form for tsid, a literal or an untyped parameter needs one for text, which reads both.
    from_text text := format('CASE WHEN $2 ~ @percent@L THEN $2::bigint ELSE $2::@percent@s::bigint END',
                             '^[[@colon@space:]]*[-+]@question@[1-9][0-9]*[[@colon@space:]]*$', tsid);
BEGIN
    RETURN QUERY
    SELECT f.name, f.argument, f.type, f.result,
           CASE WHEN tsid IS NULL THEN format('idgen_private.@percent@s($1, $2, CURRENT_USER)', f.verb)
                ELSE format('@percent@s.idgen_ring_@percent@s($1, @percent@s)', ours, f.verb, f.value) END,
           format('@percent@s.idgen_@percent@s($1, @percent@s, coalesce((SELECT secret FROM idgen_private.secret), @percent@L))',
                  ours, f.verb, f.value, '')
    FROM (VALUES ('public_id', 'id', 'bigint', 'text', 'seal', '$2'),
                 ('public_id', 'id', tsid, 'text', 'seal', '$2::bigint'),
                 ('public_id', 'id', 'text', 'text', 'seal', from_text),
                 ('private_id', 'input', 'text', 'bigint', 'unseal', '$2'),
                 ('private_id_try', 'input', 'text', 'bigint', 'unseal_try', '$2')
         ) AS f (name, argument, type, result, verb, value)
    WHERE tsid IS NOT NULL OR f.value = '$2';
END $$;

-- Whether the current role owns a function, and its body is one that some edition would give it.
-- Each such body is given to a trial function, so that the server prints both in the same way.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_as_we_made(function regprocedure) RETURNS boolean
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    own pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = function);
    candidate text;
    is_same boolean := false;
BEGIN
    FOR candidate IN
        SELECT unnest(ARRAY[f.body, f.old_body])
        FROM pg_proc p, @schema@.idgen_sql_public_functions(p.pronamespace::regnamespace) f
        WHERE p.proname = 'idgen_seal' AND has_schema_privilege(p.pronamespace, 'USAGE')
          AND f.name = own.proname AND f.type::regtype = own.proargtypes[1]
    LOOP
        BEGIN
            EXECUTE format('CREATE FUNCTION idgen_private.trial(@percent@s) RETURNS @percent@s RETURN @percent@s',
                           pg_get_function_arguments(function), own.prorettype::regtype, candidate);
            is_same := is_same OR pg_get_function_sqlbody(function)
                                  = pg_get_function_sqlbody(to_regproc('idgen_private.trial'));
            EXECUTE 'DROP FUNCTION idgen_private.trial';
        EXCEPTION WHEN syntax_error_or_access_rule_violation THEN
            CONTINUE;
        END;
    END LOOP;
    -- Only those of 2.0.0 were SECURITY DEFINER.
    RETURN is_same IS TRUE AND pg_get_userbyid(own.proowner) = current_user
           AND own.prosecdef = (own.proargnames IS NOT NULL);
END $$;

-- Makes the portable edition's SECURITY DEFINER functions. They have the roles as a constant, which
-- saves a query for each call. Setting search_path is slow too, so they qualify every name and have
-- no operator. What they call must keep its name in every later release.
CREATE @added@ PROCEDURE @schema@.idgen_sql_make_definers(ours regnamespace)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    roles name[] := ARRAY(SELECT DISTINCT r.name FROM idgen_private.roles r ORDER BY r.name);
    f record;
    body text;
BEGIN
    FOR f IN
        SELECT * FROM (VALUES ('seal', 'bigint', 'text', 'seal($1, $2, secrets)', 's.writes'),
                              ('unseal', 'text', 'bigint', 'unseal($1, $2, secrets, true)', 'true'),
                              ('unseal_try', 'text', 'bigint', 'unseal($1, $2, secrets, false)',
                               'true')) AS forms (name, type, result, call, wanted)
    LOOP
        body := format(
            'DECLARE secrets pg_catalog.bytea[] := '
            'ARRAY(SELECT s.secret FROM idgen_private.secret s WHERE @percent@s); '
            'BEGIN RETURN CASE WHEN @percent@s.idgen_sql_need_caller($3, @percent@L::pg_catalog.name[]) '
            'THEN @percent@2$s.idgen_sql_ring_@percent@4$s END; END', f.wanted, ours, roles, f.call);
        EXECUTE format(
            'CREATE OR REPLACE FUNCTION idgen_private.@percent@s(text, @percent@s, name) RETURNS @percent@s '
            'LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SECURITY DEFINER '
            'SET plan_cache_mode = force_generic_plan AS @percent@L', f.name, f.type, f.result, body);
        EXECUTE format('GRANT EXECUTE ON FUNCTION idgen_private.@percent@s TO PUBLIC', f.name);
    END LOOP;
END $$;

-- Makes or replaces one function, and returns it. Arguments cannot lose their names in place. So a
-- function of 2.0.0 that other objects use moves to idgen_former, which no HTTP API serves, and
-- calls the new one for them.
CREATE @added@ FUNCTION @schema@.idgen_sql_put_function(signature text, result text, body text)
RETURNS regprocedure LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = to_regprocedure(signature));
    definition CONSTANT text :=
        'CREATE OR REPLACE FUNCTION @percent@s RETURNS @percent@s STABLE PARALLEL SAFE RETURN @percent@s';
    moved text;
BEGIN
    IF to_regprocedure(signature) IS NOT NULL
       AND NOT @schema@.idgen_sql_is_as_we_made(signature::regprocedure) THEN
        RAISE duplicate_function USING
            MESSAGE = format('function @percent@s already exists, and is not as idgen made it', signature),
            HINT = 'Rename it, or call this with another current schema.';
    END IF;
    IF old.proargnames IS NOT NULL THEN
        BEGIN
            EXECUTE 'DROP FUNCTION ' || signature;
        EXCEPTION WHEN dependent_objects_still_exist THEN
            moved := format('@percent@s_@percent@s', old.proname, old.oid);
            EXECUTE format('ALTER FUNCTION @percent@s RENAME TO @percent@s', signature, moved);
            IF NOT EXISTS (SELECT FROM pg_namespace n WHERE n.nspname = 'idgen_former'
                           AND n.nspowner = old.proowner) THEN
                CREATE SCHEMA idgen_former;
                GRANT USAGE ON SCHEMA idgen_former TO PUBLIC;
            END IF;
            EXECUTE format('ALTER FUNCTION @percent@s SET SCHEMA idgen_former', old.oid::regprocedure);
        END;
    END IF;

    EXECUTE format(definition, signature, result, body);
    IF moved IS NOT NULL THEN
        EXECUTE format(definition,
                       format('idgen_former.@percent@s(@percent@s)', moved, pg_get_function_arguments(old.oid)),
                       result,
                       format('@percent@s.@percent@s($1, $2)', old.pronamespace::regnamespace, old.proname));
        EXECUTE format('GRANT EXECUTE ON FUNCTION @percent@s TO PUBLIC', old.oid::regprocedure);
    END IF;
    RETURN signature::regprocedure;
END $$;

-- Makes the functions in the schema `home`. With NULL for `roles`, each keeps its grants.
CREATE @added@ PROCEDURE @schema@.idgen_sql_make_public_functions(
    home regnamespace, ours regnamespace, roles regrole[]
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    home_name name := (SELECT n.nspname FROM pg_namespace n WHERE n.oid = home);
    f record;
    signature text;
    grantees regrole[];
    made pg_proc;
BEGIN
    DELETE FROM idgen_private.roles r
    WHERE r.schema = home_name OR to_regnamespace(quote_ident(r.schema)) IS NULL;
    INSERT INTO idgen_private.roles
    SELECT r.rolname, home_name FROM pg_roles r
    WHERE r.oid = ANY (roles::oid[]) OR roles IS NULL AND r.oid IN (
        SELECT a.grantee FROM pg_proc p, aclexplode(p.proacl) a
        WHERE p.oid IN (SELECT @schema@.idgen_sql_old_public_functions())
          AND p.pronamespace = home AND a.grantee <> p.proowner);
    IF to_regtype(ours || '.tsid') IS NULL THEN
        CALL @schema@.idgen_sql_make_definers(ours);
    END IF;

    FOR f IN SELECT * FROM @schema@.idgen_sql_public_functions(ours) LOOP
        signature := format('@percent@s.@percent@s(text, @percent@s)', home, f.name, f.type);
        grantees := coalesce(roles, ARRAY(
            SELECT a.grantee::regrole FROM pg_proc p, aclexplode(p.proacl) a
            WHERE p.oid = to_regprocedure(signature) AND a.grantee NOT IN (0, p.proowner)));
        PERFORM @schema@.idgen_sql_put_function(signature, f.result, f.body);
        SELECT * INTO made FROM pg_proc p WHERE p.oid = signature::regprocedure;
        CALL @schema@.idgen_sql_revoke_all(
            'FUNCTION ' || signature, coalesce(made.proacl, acldefault('f', made.proowner)),
            made.proowner);
        IF array_to_string(grantees, '') <> '' THEN
            EXECUTE format('GRANT EXECUTE ON FUNCTION @percent@s TO @percent@s',
                           signature, array_to_string(grantees, ', '));
        END IF;
    END LOOP;

    -- This one restores even from a dump that lacks idgen_private, and so shows that it was lost.
    -- It also keeps the edition from being dropped.
    EXECUTE format('CREATE OR REPLACE FUNCTION @percent@s.idgen_had_secret(text, bytea) RETURNS text '
                   'RETURN @percent@s.idgen_seal($1, 0, $2)', home, ours);
END $$;

-- The functions of 2.0.0 read the table themselves, and need it to have one row.
CREATE @added@ FUNCTION @schema@.idgen_sql_old_public_functions() RETURNS SETOF oid
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT p.oid FROM pg_depend d JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
    WHERE (d.refclassid, d.refobjid) = ('pg_class'::regclass, to_regclass('idgen_private.secret'))
      AND p.proname IN ('public_id', 'private_id', 'private_id_try')
$$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_renew_public_functions() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    home regnamespace;
    ours regnamespace;
BEGIN
    FOR home, ours IN
        SELECT DISTINCT p.pronamespace, called.pronamespace
        FROM @schema@.idgen_sql_old_public_functions() old
        JOIN pg_proc p ON p.oid = old
        JOIN pg_depend d ON (d.classid, d.objid) = (p.tableoid, p.oid)
        JOIN pg_proc called ON (called.tableoid, called.oid) = (d.refclassid, d.refobjid)
        WHERE called.proname IN ('idgen_seal', 'idgen_unseal', 'idgen_unseal_try')
    LOOP
        CALL @schema@.idgen_sql_make_public_functions(home, ours, NULL::regrole[]);
    END LOOP;
END $$;
-- idgen_create_public_ids, idgen_add_secret and idgen_drop_secret. Their plans are generic, so that
-- none has a secret in it.

CREATE @added@ PROCEDURE @schema@.idgen_sql_check_secret(given bytea) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF length(given) NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('a key of @percent@s bytes is not allowed', length(given)),
            DETAIL = 'A secret has 32 to 64 bytes.';
    END IF;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_random_secret() RETURNS bytea
RETURN sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())
              || uuid_send(gen_random_uuid()));

-- Raises an error unless another secret than this one writes.
CREATE @added@ PROCEDURE @schema@.idgen_sql_need_another_writer(this text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF (SELECT bool_and(s.fingerprint = this) FROM idgen_private.secrets s WHERE s.writes) THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('secret @percent@s is the last that writes', this),
            HINT = 'First call idgen_add_secret().';
    END IF;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_make_public_ids(
    roles regrole[], given bytea, home regnamespace, ours regnamespace
) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    had_secret boolean := to_regclass('idgen_private.secret') IS NOT NULL
        OR EXISTS (SELECT FROM pg_proc p WHERE p.proname = 'idgen_had_secret');
BEGIN
    IF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected to create in';
    END IF;
    CALL @schema@.idgen_sql_check_secret(given);
    CALL @schema@.idgen_sql_open_ring();

    IF EXISTS (SELECT FROM idgen_private.secret) THEN
        IF given NOT IN (SELECT s.secret FROM idgen_private.secret s) THEN
            RAISE object_not_in_prerequisite_state USING
                MESSAGE = 'this database has another secret already',
                HINT = 'Add this one with idgen_add_secret().';
        END IF;
    ELSIF given IS NULL AND had_secret THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'this database had public ids, but idgen_private.secret is missing or empty',
            DETAIL = 'With a new secret, none of them could be read.',
            HINT = 'Pass the one from the original idgen_private.secret as "secret", and any '
                   'others to idgen_add_secret(). To begin anew, first call idgen_add_secret().';
    ELSE
        INSERT INTO idgen_private.secret (secret, generation)
        VALUES (coalesce(given, @schema@.idgen_sql_random_secret()), 0);
        IF given IS NULL THEN
            RAISE NOTICE 'made a new secret for public ids' USING
                HINT = 'If these rows had public ids elsewhere, give that secret to '
                       'idgen_add_secret().';
        END IF;
    END IF;
    CALL @schema@.idgen_sql_make_public_functions(home, ours, coalesce(roles, '{}'));
END $$;
COMMENT ON FUNCTION @schema@.idgen_sql_make_public_ids(regrole[], bytea, regnamespace, regnamespace)
    IS 'internal: the work of idgen_create_public_ids';

-- A secret that is in the ring already only changes whether it writes.
CREATE @added@ FUNCTION @schema@.idgen_sql_add_to_ring(given bytea, will_write boolean) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    new_secret bytea := coalesce(given, @schema@.idgen_sql_random_secret());
    fingerprint text;
    newest integer;
BEGIN
    CALL @schema@.idgen_sql_check_secret(given);
    IF will_write IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'writes must not be null';
    ELSIF EXISTS (SELECT FROM @schema@.idgen_sql_old_public_functions() old
                  WHERE has_function_privilege('public', old, 'EXECUTE')) THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'public ids are open to every role',
            HINT = 'First name their roles, with idgen_create_public_ids().';
    END IF;
    CALL @schema@.idgen_sql_open_ring();
    fingerprint := idgen_private.fingerprint(new_secret);
    IF NOT will_write THEN
        CALL @schema@.idgen_sql_need_another_writer(fingerprint);
    END IF;

    SELECT coalesce(max(s.generation), 0) + 1 INTO newest FROM idgen_private.secret s;
    UPDATE idgen_private.secret s SET writes = will_write, generation = newest
    WHERE s.secret = new_secret;
    IF NOT FOUND THEN
        INSERT INTO idgen_private.secret VALUES (new_secret, will_write, newest);
    END IF;
    RETURN fingerprint;
END $$;
COMMENT ON FUNCTION @schema@.idgen_sql_add_to_ring(bytea, boolean)
    IS 'internal: the work of idgen_add_secret';

CREATE @added@ FUNCTION @schema@.idgen_drop_secret(fingerprint text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    wanted text := lower(btrim(fingerprint, E' \t\r\n'));
BEGIN
    IF to_regclass('idgen_private.secret') IS NOT NULL THEN
        CALL @schema@.idgen_sql_open_ring();
        CALL @schema@.idgen_sql_need_another_writer(wanted);
        DELETE FROM idgen_private.secret s WHERE idgen_private.fingerprint(s.secret) = wanted;
    END IF;
    -- The message leaves the argument out, since it may be a secret that was passed by mistake.
    IF NOT FOUND THEN
        RAISE undefined_object USING MESSAGE = 'no secret has this fingerprint',
            HINT = 'The view idgen_private.secrets lists them.';
    END IF;
END $$;
COMMENT ON FUNCTION @schema@.idgen_drop_secret(text)
    IS 'retires a secret of public ids, but not the last that writes';

CREATE @kept@ FUNCTION @schema@.idgen_create_public_ids(
    roles regrole[] DEFAULT '{}', secret bytea DEFAULT NULL
) RETURNS void
RETURN @schema@.idgen_sql_make_public_ids(
    roles, secret, quote_ident(current_schema())::regnamespace,
    @schema@.idgen_sql_our_schema()::regnamespace);
COMMENT ON FUNCTION @schema@.idgen_create_public_ids(regrole[], bytea)
    IS 'makes public_id, private_id and private_id_try for these roles, and stores their secret';

CREATE @added@ FUNCTION @schema@.idgen_add_secret(secret bytea DEFAULT NULL, writes boolean DEFAULT true)
RETURNS text RETURN @schema@.idgen_sql_add_to_ring(secret, writes);
COMMENT ON FUNCTION @schema@.idgen_add_secret(bytea, boolean)
    IS 'adds a secret of public ids, random unless given, and returns its fingerprint';
-- MySQL's UUID_TO_BIN(u, 1) swaps the first and the third group of a UUID.

-- The last substr() takes 9 bytes, not 8, so that input which is too long fails the cast. It takes
-- no more than that because the error message quotes all of the text.
CREATE @kept@ FUNCTION @schema@.idgen_uuid_from_mysql(data bytea) RETURNS uuid
IMMUTABLE STRICT PARALLEL SAFE
RETURN encode(substr(data, 5, 4) || substr(data, 3, 2) || substr(data, 1, 2) || substr(data, 9, 9),
              'hex')::uuid;
COMMENT ON FUNCTION @schema@.idgen_uuid_from_mysql(bytea)
    IS 'the UUID of 16 bytes from MySQL''s UUID_TO_BIN(u, 1)';

CREATE @kept@ FUNCTION @schema@.idgen_uuid_to_mysql(id uuid) RETURNS bytea
IMMUTABLE STRICT PARALLEL SAFE
RETURN substr(uuid_send(id), 7, 2) || substr(uuid_send(id), 5, 2) || substr(uuid_send(id), 1, 4)
    || substr(uuid_send(id), 9);
COMMENT ON FUNCTION @schema@.idgen_uuid_to_mysql(uuid)
    IS 'a UUID''s bytes as MySQL''s UUID_TO_BIN(u, 1) has them';

-- The records that describe a migration.

-- The arguments of the call, with their names looked up.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_request AS (
    tables oid[],
    target text,
    online boolean,
    also @schema@.idgen_sql_address[],
    unrelated @schema@.idgen_sql_address[],
    time_from name,
    generate boolean,
    checked text[],
    -- The caller's search_path and time zone, which users' own functions may rely on.
    path text,
    zone text
);
END IF; END $$;

-- A key that moves, or a column that holds such keys.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_column AS (
    relation oid,
    number smallint,
    name name,
    -- Whether it is the key of one of the tables that were named.
    is_key boolean,
    -- Whether ALTER TABLE reaches it through its table's parent.
    is_inherited boolean,
    -- The tables whose keys it holds.
    origins oid[],
    old_type oid,
    new_type oid,
    -- Whether its values are replaced by others.
    is_renumbered boolean,
    -- Whether its type or its values change.
    changes boolean,
    -- A format() string that turns an expression for the old value into one for the new value.
    conversion text,
    old_default text,
    -- NULL if the default stays as it is, and "identity" if the column becomes an identity column.
    new_default text
);
END IF; END $$;

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_migration AS (
    request @schema@.idgen_sql_request,
    columns @schema@.idgen_sql_column[],
    -- The tables with a column that changes.
    tables oid[],
    -- What must be dropped and made again.
    objects @schema@.idgen_sql_object[]
);
END IF; END $$;

-- Something that the change may break. `argument` is the one that accepts it, given its `name`.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_doubt AS (kind text, name text, reason text, argument text);
END IF; END $$;
-- Running statements, and refusing to.
--
-- Whatever runs SQL that it is given is a procedure. An HTTP API that serves our schema's functions
-- then gives its callers no way to run any.

CREATE @added@ PROCEDURE @schema@.idgen_sql_reject(code text, problem text, hint text)
LANGUAGE plpgsql AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = problem, HINT = hint;
END $$;

-- Runs a query with the caller's search_path and time zone, and gives its value. It is an error if
-- row security would hide a row.
CREATE @added@ PROCEDURE @schema@.idgen_sql_ask(
    query text, request @schema@.idgen_sql_request, INOUT result text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET TimeZone = UTC SET row_security = off AS $$
BEGIN
    PERFORM set_config('TimeZone', request.zone, true),
            set_config('search_path', request.path, true);
    EXECUTE query INTO result;
END $$;

-- Runs statements that return nothing, in the same way. NULLs are skipped.
CREATE @added@ PROCEDURE @schema@.idgen_sql_run(statements text[], request @schema@.idgen_sql_request)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
SET TimeZone = UTC SET row_security = off SET default_tablespace = ''
SET check_function_bodies = off SET client_min_messages = warning AS $$
DECLARE
    statement text;
BEGIN
    statements := coalesce(array_remove(statements, NULL), '{}');
    PERFORM set_config('TimeZone', request.zone, true),
            set_config('search_path', request.path, true);
    FOREACH statement IN ARRAY statements LOOP
        EXECUTE statement;
    END LOOP;
END $$;

-- Runs steps in the same way. An error names the object that could not be made again.
CREATE @added@ PROCEDURE @schema@.idgen_sql_run_steps(
    steps @schema@.idgen_sql_step[], request @schema@.idgen_sql_request)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    step @schema@.idgen_sql_step;
BEGIN
    FOREACH step IN ARRAY coalesce(steps, '{}') LOOP
        CALL @schema@.idgen_sql_run(ARRAY[step.statement], request);
    END LOOP;
EXCEPTION WHEN syntax_error_or_access_rule_violation THEN
    IF step.object IS NULL THEN
        RAISE;
    END IF;
    RAISE USING
        ERRCODE = SQLSTATE,
        MESSAGE = format('@percent@s cannot be made again: @percent@s', step.object, SQLERRM),
        HINT = 'Change it so that it takes either type, or drop it first.';
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_as_steps(statements text[]) RETURNS @schema@.idgen_sql_step[]
LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT ROW(s.statement, NULL, NULL)::@schema@.idgen_sql_step
        FROM unnest(statements) AS s (statement)
        WHERE s.statement IS NOT NULL)
$$;
-- Reading the arguments of a call.

-- The column that is written as table.column or schema.table.column, along a search_path.
CREATE @added@ FUNCTION @schema@.idgen_sql_find_column(written text, path text)
RETURNS @schema@.idgen_sql_address LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    parts text[] := parse_ident(written);
    last integer := cardinality(parts);
    name text := concat_ws('.', quote_ident(parts[last - 2]), quote_ident(parts[last - 1]));
    relation regclass;
    address @schema@.idgen_sql_address;
BEGIN
    IF last IN (2, 3) THEN
        PERFORM set_config('search_path', path, true);
        relation := pg_catalog.to_regclass(name);
        SET LOCAL search_path = pg_catalog, pg_temp;
    END IF;
    SELECT 'pg_class'::regclass::oid, a.attrelid, a.attnum
    INTO address
    FROM pg_attribute a
    WHERE a.attrelid = relation AND a.attname = parts[last]::name AND a.attnum > 0;
    IF NOT FOUND THEN
        RAISE undefined_column USING
            MESSAGE = format('column "@percent@s" does not exist', written),
            HINT = 'Write it as table.column, or schema.table.column.';
    END IF;
    RETURN address;
END $$;

-- Normalizes an entry of `checked`. A function with its arguments is looked up along `path`, and
-- spelled as the name of a doubt would be, so that the two can be compared.
CREATE @added@ FUNCTION @schema@.idgen_sql_find_checked(written text, path text) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    function regprocedure;
BEGIN
    IF rtrim(written) LIKE '@percent@)' THEN
        PERFORM set_config('search_path', path, true);
        function := pg_catalog.to_regprocedure(written);
        SET LOCAL search_path = pg_catalog, pg_temp;
    END IF;
    RETURN coalesce(function::text, btrim(written));
EXCEPTION WHEN syntax_error_or_access_rule_violation OR invalid_text_representation THEN
    RETURN written;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_read_request(
    tables regclass[], target text, online boolean, also text[], unrelated text[], time_from name,
    generate boolean, checked text[], path text, zone text
) RETURNS @schema@.idgen_sql_request LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    names text[] := ARRAY(
        SELECT unnest(also) UNION ALL SELECT unnest(unrelated) UNION ALL SELECT unnest(checked));
    request @schema@.idgen_sql_request;
    missing oid;
BEGIN
    IF greatest(cardinality(tables), cardinality(names)) > 10000 THEN
        RAISE program_limit_exceeded USING
            MESSAGE = 'too many names for one migration',
            DETAIL = 'The limit is 10000 tables, and 10000 other names.';
    ELSIF EXISTS (SELECT FROM unnest(names || target) name WHERE octet_length(name) > 1000) THEN
        RAISE program_limit_exceeded USING
            MESSAGE = 'a name of more than 1000 bytes is not allowed';
    END IF;
    SELECT given
    INTO missing
    FROM unnest(tables) given
    WHERE given IS NOT NULL AND NOT EXISTS (SELECT FROM pg_class c WHERE c.oid = given);
    IF FOUND THEN
        RAISE undefined_table USING
            MESSAGE = format('relation with OID @percent@s does not exist', missing);
    END IF;

    request.tables := ARRAY(
        SELECT DISTINCT coalesce(pg_partition_root(given), given)::oid
        FROM unnest(tables) given
        WHERE given IS NOT NULL
        ORDER BY 1);
    request.target := lower(btrim(target));
    request.online := online IS TRUE;
    request.time_from := time_from;
    request.generate := generate IS TRUE
        OR time_from IS NOT NULL
        OR coalesce(request.target NOT IN ('bigint', 'uuid'), false);
    request.path := concat_ws(', ', 'pg_catalog', nullif(nullif(path, ''), '""'), 'pg_temp');
    request.zone := zone;
    request.also := ARRAY(
        SELECT @schema@.idgen_sql_find_column(name, path)
        FROM unnest(also) name
        WHERE name IS NOT NULL);
    request.unrelated := ARRAY(
        SELECT @schema@.idgen_sql_find_column(name, path)
        FROM unnest(unrelated) name
        WHERE name IS NOT NULL);
    request.checked := ARRAY(
        SELECT @schema@.idgen_sql_find_checked(name, path)
        FROM unnest(checked) name
        WHERE name IS NOT NULL);

    IF request.tables = '{}' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'no table was given',
            HINT = 'Name those whose key moves.';
    ELSIF request.target NOT IN ('bigint', 'uuid', 'tsid', 'base58', 'shortuuid', 'ulid')
          OR request.target IS NOT NULL AND @schema@.idgen_sql_key_type(request.target) IS NULL
    THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('invalid target "@percent@s"', left(request.target, 100)),
            HINT = 'It is NULL, bigint or uuid, '
                   'or with the extension tsid, base58, shortuuid or ulid.';
    ELSIF request.online AND time_from IS NOT NULL THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'time_from cannot be used online',
            HINT = 'Clients would hold keys that have changed.';
    END IF;
    RETURN request;
END $$;

-- The type of that name, which is built in or ours. NULL if this edition lacks it.
CREATE @added@ FUNCTION @schema@.idgen_sql_key_type(name text) RETURNS oid
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF name IN ('bigint', 'uuid') THEN
        RETURN to_regtype(name);
    END IF;
    RETURN (SELECT t.oid
            FROM pg_type t
            WHERE (t.typnamespace, t.typname, t.typtype)
                  = (@schema@.idgen_sql_our_schema()::regnamespace, name::name, 'b'));
END $$;
-- Guessing from names which columns refer to which tables. No guess makes a change count as safe.

CREATE @added@ FUNCTION @schema@.idgen_sql_column_name(relation oid, name name) RETURNS text STABLE
RETURN format('@percent@s.@percent@I', relation::regclass, name);

-- The words of a name in snake or camel case.
CREATE @added@ FUNCTION @schema@.idgen_sql_words_of(name text) RETURNS text[] IMMUTABLE
RETURN regexp_split_to_array(lower(regexp_replace(name, '([a-z])([A-Z])', '\1_\2', 'g')), '[ _]+');

-- What a table's rows may be called in other names. For shop_invoices.id, those are shopinvoices,
-- shopinvoice, invoices and invoice.
CREATE @added@ FUNCTION @schema@.idgen_sql_stems(relation oid, key name) RETURNS SETOF text
LANGUAGE plpgsql STABLE ROWS 4 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    words text[] := (
        SELECT @schema@.idgen_sql_words_of(c.relname::text)
        FROM pg_class c
        WHERE c.oid = relation);
BEGIN
    RETURN QUERY
        SELECT DISTINCT stem
        FROM unnest(ARRAY[array_to_string(words, ''), array_to_string(words[2:], '')]) name,
             unnest(ARRAY[name,
                          regexp_replace(name, 's$', ''),
                          regexp_replace(name, 'es$', ''),
                          regexp_replace(name, 'ies$', 'y'),
                          regexp_replace(lower(key), '[ _]|(uu)@question@id$', '', 'g')]) stem
        WHERE stem <> '';
END $$;

-- The stems that a column's name may refer to. For last_order_id, those are lastorder and order.
CREATE @added@ FUNCTION @schema@.idgen_sql_endings(name text) RETURNS SETOF text
LANGUAGE plpgsql IMMUTABLE ROWS 2 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    words text[] := @schema@.idgen_sql_words_of(
        regexp_replace(name, '[ _]@question@(uu)@question@ids@question@$|_(fk|ref|key)$', '', 'i'));
BEGIN
    RETURN QUERY SELECT array_to_string(words[first:], '') FROM generate_subscripts(words, 1) first;
END $$;

-- Whether a column is like the owner_id of a table that also has owner_type, or like Django's
-- object_id beside content_type_id.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_polymorphic(relation oid, name name) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN name ~ '(_id|Id)$' AND EXISTS (
        SELECT FROM pg_attribute a
        WHERE a.attrelid = relation
          AND (a.attname IN (left(name, -2) || 'type', left(name, -2) || 'Type')
               OR a.attname LIKE '@percent@content_type_id' AND name LIKE '@percent@object_id'
               OR a.attname = 'table_name' AND name IN ('record_id', 'row_id')));
END $$;

-- The names in some source code, in lower case, also those in its strings.
CREATE @added@ FUNCTION @schema@.idgen_sql_identifiers(source text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE ROWS 100 SET search_path = pg_catalog, pg_temp AS $$
    SELECT regexp_split_to_table(lower(source), '[^[@colon@alnum:]_]+')
    UNION ALL
    SELECT quoted[1] FROM regexp_matches(lower(source), '"([^"\n]+)"', 'g') quoted
$$;
-- Which columns move, and to what.

-- A type's twin is the built-in type that can hold its values: "bigint", "uuid" or "text". An array
-- has the twin of its elements. NULL for any other type.
CREATE @added@ FUNCTION @schema@.idgen_sql_twin(type oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- A domain has the output function of its base type.
    output name := (
        SELECT p.proname
        FROM pg_type t
        JOIN pg_type element ON element.oid = CASE t.typlen
            WHEN -1 THEN coalesce(nullif(t.typelem, 0), t.oid)
            ELSE t.oid
        END
        JOIN pg_proc p ON p.oid = element.typoutput
        WHERE t.oid = type);
BEGIN
    RETURN CASE
        WHEN output IN ('int2out', 'int4out', 'int8out', 'tsid_out') THEN 'bigint'
        WHEN output IN ('uuid_out', 'base58_out', 'shortuuid_out', 'ulid_out') THEN 'uuid'
        WHEN output IN ('textout', 'varcharout', 'bpcharout') THEN 'text'
    END;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_is_array(type oid) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT t.typcategory = 'A' FROM pg_type t WHERE t.oid = type);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_default_of(relation oid, number smallint) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT pg_get_expr(d.adbin, d.adrelid)
            FROM pg_attrdef d
            WHERE (d.adrelid, d.adnum) = (relation, number));
END $$;

-- Whether a column gives itself new values, by an identity, a sequence or a generator.
CREATE @added@ FUNCTION @schema@.idgen_sql_draws(relation oid, number smallint) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT a.attidentity <> ''
            OR a.atthasdef
               AND a.attgenerated = ''
               AND @schema@.idgen_sql_default_of(relation, number)
                   ~ '(nextval|_generate|uuid\w*)[(]'
        FROM pg_attribute a
        WHERE (a.attrelid, a.attnum) = (relation, number));
END $$;

-- A table's key: its primary key if that is one column. Or else the one column that draws new
-- values, in the primary key or failing that in the table.
CREATE @added@ FUNCTION @schema@.idgen_sql_key_of(relation oid) RETURNS smallint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    primary_key smallint[] := (
        SELECT k.conkey FROM pg_constraint k WHERE k.conrelid = relation AND k.contype = 'p');
    drawing smallint[];
BEGIN
    IF cardinality(primary_key) = 1 THEN
        RETURN primary_key[1];
    END IF;
    SELECT coalesce(array_agg(a.attnum) FILTER (WHERE a.attnum = ANY (primary_key)),
                    array_agg(a.attnum))
    INTO drawing
    FROM pg_attribute a
    WHERE a.attrelid = relation AND a.attnum > 0 AND @schema@.idgen_sql_draws(relation, a.attnum);
    IF cardinality(drawing) = 1 THEN
        RETURN drawing[1];
    END IF;
    RAISE invalid_table_definition USING
        MESSAGE = format('cannot tell which column is the key of @percent@s', relation::regclass),
        DETAIL = 'That is a primary key of one column, '
                 'or else the only column with a sequence, an identity or a generator.',
        HINT = 'A column that refers to a key follows it, without being named.';
END $$;

-- The columns that a column's values spread to: by a foreign key, and by inheritance both ways.
CREATE @added@ FUNCTION @schema@.idgen_sql_followers(origin oid, origin_number smallint)
RETURNS TABLE (relation oid, number smallint) LANGUAGE plpgsql STABLE ROWS 2 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
        SELECT k.conrelid, k.conkey[array_position(k.confkey, origin_number)]
        FROM pg_depend d
        JOIN pg_constraint k ON (k.tableoid, k.oid) = (d.classid, d.objid)
        WHERE (d.refclassid, d.refobjid, d.refobjsubid)
              = ('pg_class'::regclass, origin, origin_number)
          AND (k.contype, k.confrelid) = ('f', origin)
          AND origin_number = ANY (k.confkey)
        UNION ALL
        SELECT theirs.attrelid, theirs.attnum
        FROM (
            SELECT i.inhrelid FROM pg_inherits i WHERE i.inhparent = origin
            UNION ALL
            SELECT i.inhparent FROM pg_inherits i WHERE i.inhrelid = origin
        ) AS relative (id)
        JOIN pg_attribute own ON (own.attrelid, own.attnum) = (origin, origin_number)
        JOIN pg_attribute theirs ON (theirs.attrelid, theirs.attname) = (relative.id, own.attname);
END $$;

-- The keys and the columns of `also`, with all that follow them. A column's origins are the tables
-- whose keys it holds. A table whose key refers to another is not an origin. A column in `also`
-- gets the origin that its name suggests, or else the only origin, if there is just one.
CREATE @added@ FUNCTION @schema@.idgen_sql_reached_columns(request @schema@.idgen_sql_request)
RETURNS TABLE (relation oid, number smallint, origins oid[], is_key boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH RECURSIVE keys AS MATERIALIZED (
        SELECT a.attrelid AS relation, a.attnum AS number, a.attname AS name,
               NOT EXISTS (SELECT FROM pg_constraint k
                           WHERE k.conrelid = a.attrelid AND k.contype = 'f'
                             AND a.attnum = ANY (k.conkey)) AS is_origin
        FROM unnest(request.tables) named
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (named, @schema@.idgen_sql_key_of(named))
    ), suggested AS (
        SELECT named.id, named.part, k.relation AS origin
        FROM unnest(request.also) named
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (named.id, named.part),
             @schema@.idgen_sql_endings(a.attname::text) ending,
             keys k,
             @schema@.idgen_sql_stems(k.relation, k.name) stem
        WHERE stem = ending AND k.is_origin
    ), reached (relation, number, origin, is_key) AS (
        SELECT k.relation, k.number, CASE WHEN k.is_origin THEN k.relation END, true FROM keys k
        UNION
        SELECT named.id,
               named.part::smallint,
               coalesce(s.origin,
                        (SELECT min(k.relation) FROM keys k WHERE k.is_origin HAVING count(*) = 1)),
               false
        FROM unnest(request.also) named
        LEFT JOIN suggested s USING (id, part)
        UNION
        SELECT f.relation, f.number, r.origin, false
        FROM reached r, @schema@.idgen_sql_followers(r.relation, r.number) f
    )
    SELECT r.relation, r.number, array_remove(array_agg(DISTINCT r.origin), NULL), bool_or(r.is_key)
    FROM reached r
    GROUP BY r.relation, r.number
    ORDER BY r.relation, r.number
$$;

-- The type that a column gets. NULL if there is no target and the column is no integer or UUID.
CREATE @added@ FUNCTION @schema@.idgen_sql_new_type(old_type oid, target text) RETURNS oid
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    wanted oid :=
        @schema@.idgen_sql_key_type(coalesce(target, @schema@.idgen_sql_twin(old_type)));
BEGIN
    IF @schema@.idgen_sql_is_array(old_type) THEN
        wanted := (SELECT t.typarray FROM pg_type t WHERE t.oid = wanted);
    END IF;
    RETURN coalesce((SELECT t.oid FROM pg_type t WHERE t.oid = old_type AND t.typbasetype = wanted),
                    wanted);
END $$;

-- A format() string that converts a column's old value. Our types have casts only to and from their
-- twins, so a change between two types that are not built in (OID 16384 and up) goes by the twin.
CREATE @added@ FUNCTION @schema@.idgen_sql_conversion(moved @schema@.idgen_sql_column) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    brackets text := CASE WHEN @schema@.idgen_sql_is_array(moved.old_type) THEN '[]' ELSE '' END;
    old_twin text := @schema@.idgen_sql_twin(moved.old_type);
BEGIN
    IF moved.is_renumbered THEN
        RETURN format('@percent@s(@percent@@percent@s::@percent@s@percent@s)',
                      @schema@.idgen_sql_map_function(moved.origins[1]), old_twin, brackets);
    ELSIF old_twin = 'text' OR least(moved.old_type, moved.new_type) >= 16384 THEN
        RETURN format('@percent@@percent@s::@percent@s@percent@s', @schema@.idgen_sql_twin(moved.new_type), brackets);
    END IF;
    RETURN '@percent@s';
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_find_columns(request @schema@.idgen_sql_request)
RETURNS SETOF @schema@.idgen_sql_column LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    moved @schema@.idgen_sql_column;
BEGIN
    FOR moved.relation, moved.number, moved.origins, moved.is_key IN
        SELECT * FROM @schema@.idgen_sql_reached_columns(request)
    LOOP
        SELECT a.attname, a.attinhcount > 0, a.atttypid
        INTO moved.name, moved.is_inherited, moved.old_type
        FROM pg_attribute a
        WHERE (a.attrelid, a.attnum) = (moved.relation, moved.number);
        moved.new_type := @schema@.idgen_sql_new_type(moved.old_type, request.target);
        moved.old_default := @schema@.idgen_sql_default_of(moved.relation, moved.number);
        moved.is_renumbered := @schema@.idgen_sql_is_renumbered(moved, request);
        moved.changes := moved.is_renumbered OR moved.new_type IS DISTINCT FROM moved.old_type;
        moved.conversion := @schema@.idgen_sql_conversion(moved);
        moved.new_default := @schema@.idgen_sql_new_default(moved, request);
        RETURN NEXT moved;
    END LOOP;
END $$;
-- The defaults and the sequences of the columns that move.

-- Whether a default calls one of idgen's functions, and not just a user's with a like name.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_our_generator(expression text) RETURNS boolean IMMUTABLE
RETURN coalesce(expression ~ '[.](idgen_\w+|(base58|comb|cuid2|ksuid|nanoid|objectid|pushid|rsxid|'
                             'shortid|shortuuid|snowflake|tsid|typeid|ulid)_generate)[(]', false);

-- The default that a column gets: an expression, "identity", or NULL if it keeps what it has.
CREATE @added@ FUNCTION @schema@.idgen_sql_new_default(
    moved @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_origin boolean := moved.is_key AND moved.relation = ANY (moved.origins);
    is_uuid boolean := @schema@.idgen_sql_twin(moved.new_type) = 'uuid';
    generator text := @schema@.idgen_sql_our_schema() || CASE
        WHEN request.target NOT IN ('bigint', 'uuid') THEN format('.@percent@s_generate()', request.target)
        WHEN is_uuid THEN '.idgen_uuid_v7()'
        ELSE '.tsid_generate()'
    END;
BEGIN
    IF is_origin AND (request.generate OR moved.is_renumbered) THEN
        RETURN CASE WHEN moved.changes THEN generator ELSE nullif(generator, moved.old_default) END;
    ELSIF @schema@.idgen_sql_twin(moved.old_type) = 'text' AND NOT moved.is_inherited THEN
        RETURN '(' || regexp_replace(moved.old_default, '^[(](.*[(][)])[)]::text$', '\1') || ')::'
               || moved.new_type::regtype;
    ELSIF is_origin AND request.target IS NOT NULL
          AND @schema@.idgen_sql_is_our_generator(moved.old_default)
    THEN
        -- The key leaves idgen, so a built-in default replaces our generator. The exception is a
        -- repeat of the call that turned integers into UUIDs, known by its map of old keys.
        RETURN CASE
            WHEN NOT is_uuid THEN 'identity'
            WHEN moved.changes OR to_regclass(@schema@.idgen_sql_map_of(moved.relation)) IS NULL
                THEN 'gen_random_uuid()'
        END;
    END IF;
    RETURN NULL;
END $$;

-- The sequences that a column's default calls, or that the column owns.
CREATE @added@ FUNCTION @schema@.idgen_sql_sequences_of(relation oid, number smallint)
RETURNS TABLE (sequence regclass, is_owned boolean, is_identity boolean)
LANGUAGE plpgsql STABLE ROWS 1 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
        SELECT s.seqrelid::regclass, bool_or(tie.how = 'a'), bool_or(tie.how = 'i')
        FROM (
            SELECT d.objid, d.deptype
            FROM pg_depend d
            WHERE (d.refclassid, d.refobjid, d.refobjsubid, d.classid)
                  = ('pg_class'::regclass, relation, number, 'pg_class'::regclass)
            UNION ALL
            SELECT d.refobjid, 'n'
            FROM pg_attrdef a
            JOIN pg_depend d ON (d.classid, d.objid) = (a.tableoid, a.oid)
            WHERE (a.adrelid, a.adnum, d.refclassid) = (relation, number, 'pg_class'::regclass)
        ) AS tie (id, how)
        JOIN pg_sequence s ON s.seqrelid = tie.id
        GROUP BY s.seqrelid;
END $$;

-- Whether a sequence has any user besides that column's default, in its table or a descendant.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_shared(sequence regclass, moved @schema@.idgen_sql_column)
RETURNS boolean LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH RECURSIVE tree (relation) AS (
        SELECT moved.relation
        UNION
        SELECT i.inhrelid FROM tree t JOIN pg_inherits i ON i.inhparent = t.relation
    )
    SELECT EXISTS (
        SELECT FROM pg_depend d
        LEFT JOIN pg_attrdef e ON (e.tableoid, e.oid) = (d.classid, d.objid)
        LEFT JOIN pg_attribute a ON (a.attrelid, a.attnum) = (e.adrelid, e.adnum)
        WHERE (d.refclassid, d.refobjid) = ('pg_class'::regclass, sequence)
          AND (a.attname = moved.name AND a.attrelid IN (TABLE tree)) IS NOT TRUE)
$$;

-- Statements that let a sequence use the range of bigint. A key's sequence may have been reversed,
-- restarted below zero or made to cycle, to put off overflow. It then resumes above all keys.
CREATE @added@ FUNCTION @schema@.idgen_sql_widen_sequence(
    sequence regclass, moved @schema@.idgen_sql_column)
RETURNS text[] LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_sequence := (SELECT s FROM pg_sequence s WHERE s.seqrelid = sequence);
    last bigint;
    greatest_keys text;
BEGIN
    EXECUTE format('SELECT last_value FROM @percent@s', sequence) INTO last;
    IF moved.is_key AND (last < 0 OR old.seqincrement < 0 OR old.seqcycle AND moved.changes) THEN
        SELECT string_agg(format('(SELECT max(@percent@s)::bigint FROM @percent@s)',
                                 @schema@.idgen_sql_column_names(u.relation, ARRAY[u.number]),
                                 u.relation::regclass),
                          ', ')
        INTO greatest_keys
        FROM (
            SELECT moved.relation, moved.number
            UNION
            SELECT a.adrelid, a.adnum
            FROM pg_depend d
            JOIN pg_attrdef a ON (a.tableoid, a.oid) = (d.classid, d.objid)
            JOIN pg_attribute c ON (c.attrelid, c.attnum) = (a.adrelid, a.adnum)
            WHERE (d.refclassid, d.refobjid) = ('pg_class'::regclass, sequence)
              AND @schema@.idgen_sql_twin(c.atttypid) = 'bigint'
        ) AS u (relation, number);
        RETURN ARRAY[
            format('ALTER SEQUENCE @percent@s AS bigint INCREMENT @percent@s NO MAXVALUE NO CYCLE MINVALUE @percent@s',
                   sequence, abs(old.seqincrement), least(old.seqmin, 0)),
            format('SELECT setval(@percent@L, greatest(0, @percent@s))', sequence, greatest_keys)];
    ELSIF old.seqtypid <> 'bigint'::regtype THEN
        RETURN ARRAY[format('ALTER SEQUENCE @percent@s AS bigint', sequence)];
    ELSIF old.seqmax IN (32767, 2147483647) THEN
        RETURN ARRAY[format('ALTER SEQUENCE @percent@s NO MAXVALUE', sequence)];
    END IF;
    RETURN NULL;
END $$;

-- Statements that drop the old defaults and identities, before the types change.
CREATE @added@ FUNCTION @schema@.idgen_sql_before_types(columns @schema@.idgen_sql_column[])
RETURNS text[] LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT format('ALTER TABLE @percent@s ALTER @percent@I DROP @percent@s', m.relation::regclass, m.name,
                      CASE a.attidentity WHEN '' THEN 'DEFAULT' ELSE 'IDENTITY' END)
        FROM unnest(columns) m
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (m.relation, m.number)
        WHERE m.new_default IS NOT NULL
          AND (a.attidentity <> ''
               OR m.old_default IS NOT NULL AND (m.changes OR m.new_default = 'identity'))
        ORDER BY m.relation, m.number)
$$;

-- Statements that set the new defaults and adjust the sequences. They run once the types have
-- changed and the indexes are back.
CREATE @added@ FUNCTION @schema@.idgen_sql_after_types(columns @schema@.idgen_sql_column[])
RETURNS text[] LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    moved @schema@.idgen_sql_column;
    alter_column text;
    used record;
    statements text[] := '{}'::text[];
BEGIN
    FOREACH moved IN ARRAY columns LOOP
        CONTINUE WHEN moved.is_inherited AND NOT moved.is_key;
        alter_column := format('ALTER TABLE @percent@s ALTER @percent@I ', moved.relation::regclass, moved.name);
        IF moved.new_default = 'identity' THEN
            statements := statements || ARRAY[
                alter_column || 'ADD GENERATED BY DEFAULT AS IDENTITY',
                format('SELECT setval(pg_get_serial_sequence(@percent@L, @percent@L), greatest(max(@percent@2$I), 1)) '
                       'FROM @percent@1$s',
                       moved.relation::regclass, moved.name)];
        ELSIF moved.new_default IS NOT NULL THEN
            statements := statements || (alter_column || 'SET DEFAULT ' || moved.new_default);
        END IF;

        FOR used IN
            SELECT * FROM @schema@.idgen_sql_sequences_of(moved.relation, moved.number)
        LOOP
            IF moved.new_default IS NULL THEN
                CONTINUE WHEN @schema@.idgen_sql_is_our_generator(moved.old_default);
                statements := statements
                    || @schema@.idgen_sql_widen_sequence(used.sequence, moved);
            ELSIF used.is_owned THEN
                statements := statements || format(
                    CASE WHEN @schema@.idgen_sql_is_shared(used.sequence, moved)
                         THEN 'ALTER SEQUENCE @percent@s OWNED BY NONE'
                         ELSE 'DROP SEQUENCE @percent@s' END,
                    used.sequence);
            END IF;
        END LOOP;
    END LOOP;
    RETURN statements;
END $$;
-- New keys for old rows: with time_from, and from an integer to a UUID.
--
-- A table maps each old key to its new one, and stays for the user. ALTER TABLE looks the keys up
-- there through a temporary function, so that no trigger fires.

-- The name of that table.
CREATE @added@ FUNCTION @schema@.idgen_sql_map_of(origin oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT format('@percent@s.@percent@I', c.relnamespace::regnamespace, ('idgen_old_keys_' || c.relname)::name)
        FROM pg_class c
        WHERE c.oid = origin);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_map_function(origin oid) RETURNS text IMMUTABLE
RETURN 'pg_temp.idgen_new_key_' || origin::bigint;

-- Whether a column's values are replaced. With time_from they are, unless an earlier call has done
-- so: the origin then has a map of old keys, and one of our generators as its default.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_renumbered(
    moved @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS boolean LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    origin oid := moved.origins[1];
BEGIN
    IF @schema@.idgen_sql_twin(moved.old_type) = 'bigint'
       AND @schema@.idgen_sql_twin(moved.new_type) = 'uuid'
    THEN
        RETURN true;
    ELSIF request.time_from IS NULL THEN
        RETURN false;
    END IF;
    RETURN origin IS NULL
        OR to_regclass(@schema@.idgen_sql_map_of(origin)) IS NULL
        OR NOT @schema@.idgen_sql_is_our_generator(
                   @schema@.idgen_sql_default_of(origin, @schema@.idgen_sql_key_of(origin)));
END $$;

-- A query for the old keys of a table, each with its time as `at`.
CREATE @added@ FUNCTION @schema@.idgen_sql_dated_keys(
    key @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    at text := 'now()';
BEGIN
    IF request.time_from IS NOT NULL THEN
        SELECT CASE WHEN t.typoutput = 'timestamptz_out'::regproc
                    THEN format('min(t.@percent@I)', a.attname)
                    ELSE format('min(t.@percent@I)::timestamp AT TIME ZONE @percent@L', a.attname, request.zone) END
        INTO at
        FROM pg_attribute a
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE (a.attrelid, a.attname) = (key.relation, request.time_from);
    END IF;
    RETURN format('SELECT t.@percent@I::@percent@s AS old, @percent@s AS at FROM @percent@s t WHERE t.@percent@1$I IS NOT NULL GROUP BY 1',
                  key.name, @schema@.idgen_sql_twin(key.old_type), at, key.relation::regclass);
END $$;

-- A query for the new tsid of each key that came from a sequence.
--
-- A millisecond has 1,024 slots: the odd counters that put a letter in the id's text, as in a
-- generated id. The rows are taken in order of time, and each gets the first free slot at or after
-- its time. All slots stay before the present, so that the generator cannot give the same id.
-- 238419 is the first millisecond whose ids are at least 1e12, and so are read as having a time.
--
-- Keys below 1e12 came from a sequence. So did all the others, from one that started high, if the
-- default is not our generator and no key is as large as a recent tsid (1e17).
CREATE @added@ FUNCTION @schema@.idgen_sql_new_tsids(key @schema@.idgen_sql_column, dated_keys text)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN format($query$WITH keys AS (@percent@1$s),
ticks AS (SELECT old, row_number() OVER (ORDER BY at, old) AS n, count(*) OVER () AS total,
    greatest(floor(extract(epoch FROM at) * 1000)::bigint - 1577836800000, 238419) AS tick
  FROM keys WHERE old < 1e12 OR @percent@3$L AND (SELECT max(old) FROM keys) < 1e17),
slots AS (SELECT old, n + least(max(tick * 1024 - n) OVER (ORDER BY n),
    (floor(extract(epoch FROM now()) * 1000)::bigint - 1577836800000) * 1024 - total - 1) AS slot
  FROM ticks)
SELECT old, (slot >> 10 << 22) | (node::bigint << 12) | ((slot & 768) << 2) | 512
    | ((slot & 255) << 1) | 1 AS new
FROM slots, @percent@2$s.tsid_node(@percent@2$s.tsid_generate()) node$query$,
        dated_keys,
        @schema@.idgen_sql_our_schema(),
        NOT @schema@.idgen_sql_is_our_generator(key.old_default));
END $$;

-- A query for the new UUID of each key that is not one of version 7.
CREATE @added@ FUNCTION @schema@.idgen_sql_new_uuids(
    key @schema@.idgen_sql_column, dated_keys text, has_times boolean)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN format('SELECT old, @percent@s.@percent@s AS new FROM (@percent@s ORDER BY 1) keys@percent@s',
                  @schema@.idgen_sql_our_schema(),
                  CASE WHEN has_times THEN 'idgen_uuid_v7_at(greatest(at, ''epoch''))'
                       ELSE 'idgen_uuid_v7()' END,
                  dated_keys,
                  CASE WHEN @schema@.idgen_sql_twin(key.old_type) <> 'bigint'
                       THEN ' WHERE substr(old::uuid::text, 15, 1) <> ''7''' END);
END $$;

-- Makes the map of a key, and the functions that look up a value and an array in it. The map is
-- open to those who can read the whole table.
CREATE @added@ FUNCTION @schema@.idgen_sql_make_map(
    key @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS text[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source pg_class := (SELECT c FROM pg_class c WHERE c.oid = key.relation);
    map text := @schema@.idgen_sql_map_of(key.relation);
    function text := @schema@.idgen_sql_map_function(key.relation);
    old_twin text := @schema@.idgen_sql_twin(key.old_type);
    new_twin text := @schema@.idgen_sql_twin(key.new_type);
    dated_keys text := @schema@.idgen_sql_dated_keys(key, request);
BEGIN
    RETURN ARRAY[
        format('CREATE TABLE @percent@s AS @percent@s', map, CASE new_twin
            WHEN 'uuid' THEN
                @schema@.idgen_sql_new_uuids(key, dated_keys, request.time_from IS NOT NULL)
            ELSE
                @schema@.idgen_sql_new_tsids(key, dated_keys)
        END),
        format('ALTER TABLE @percent@s ADD PRIMARY KEY (old)', map),
        @schema@.idgen_sql_revoke_defaults(map, 'r'),
        format('ALTER TABLE @percent@s OWNER TO @percent@s', map, source.relowner::regrole),
        CASE WHEN source.relrowsecurity THEN
            format('ALTER TABLE @percent@s ENABLE ROW LEVEL SECURITY', map)
        ELSE
            (SELECT format('GRANT SELECT ON @percent@s TO ', map)
                    || string_agg(@schema@.idgen_sql_role_name(a.grantee), ', ')
             FROM aclexplode(source.relacl) a
             WHERE a.privilege_type = 'SELECT')
        END,
        format('CREATE FUNCTION @percent@s(@percent@s) RETURNS @percent@s STABLE '
               'RETURN coalesce((SELECT new FROM @percent@s WHERE old = $1), @percent@s)',
               function, old_twin, new_twin, map,
               CASE WHEN old_twin = 'bigint' AND new_twin = 'uuid' THEN 'NULL'
                    ELSE '$1::' || new_twin END),
        format('CREATE FUNCTION @percent@s(@percent@s[]) RETURNS @percent@s[] STABLE STRICT RETURN '
               'ARRAY(SELECT @percent@1$s(old) FROM unnest($1) WITH ORDINALITY e (old, n) ORDER BY n)',
               function, old_twin, new_twin)];
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_drop_map_functions(key @schema@.idgen_sql_column)
RETURNS text STABLE
RETURN format('DROP FUNCTION @percent@s(@percent@s[]), @percent@1$s(@percent@2$s)',
              @schema@.idgen_sql_map_function(key.relation),
              @schema@.idgen_sql_twin(key.old_type));

-- Whether some rows get new keys.
CREATE @added@ FUNCTION @schema@.idgen_sql_renumbers(migration @schema@.idgen_sql_migration)
RETURNS boolean LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT EXISTS (SELECT FROM unnest(migration.columns) m WHERE m.is_renumbered)
$$;
-- The migration in one transaction, by ALTER TABLE.

-- What uses the row types of some tables, as a whole. Before PostgreSQL 15, a query that takes such
-- rows from a function may show only as a use of the table.
CREATE @added@ FUNCTION @schema@.idgen_sql_row_users(tables oid[]) RETURNS @schema@.idgen_sql_address[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT d.address
        FROM unnest(tables) relation
        JOIN pg_class c ON c.oid = relation,
             @schema@.idgen_sql_direct_dependents(
                 ROW('pg_type'::regclass, c.reltype, 0)::@schema@.idgen_sql_address) d
        WHERE ((d.address).catalog, (d.address).id) <> (c.tableoid, c.oid)
        UNION
        SELECT @schema@.idgen_sql_whole(
            ROW(d.classid, d.objid, d.objsubid)::@schema@.idgen_sql_address)
        FROM unnest(tables) relation
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.refobjsubid, d.classid)
                            = ('pg_class'::regclass, relation, 0, 'pg_rewrite'::regclass)
        WHERE current_setting('server_version_num')::integer < 150000)
$$;

CREATE @added@ FUNCTION @schema@.idgen_sql_offline_objects(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_object LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    roots @schema@.idgen_sql_address[] := ARRAY(
        SELECT ROW('pg_class'::regclass, m.relation, m.number)::@schema@.idgen_sql_address
        FROM unnest(migration.columns) m
        WHERE m.changes);
    also @schema@.idgen_sql_address[];
    object @schema@.idgen_sql_object;
BEGIN
    -- The row types keep their OIDs, but SQL that was parsed with them has the old field types in
    -- it, and must be made again. So must triggers: a session caches the field types of NEW for as
    -- long as the trigger exists.
    also := ARRAY(
        SELECT o.address
        FROM @schema@.idgen_sql_dependents('{}'::@schema@.idgen_sql_address[],
                                             @schema@.idgen_sql_row_users(migration.tables)) o
        WHERE (o.recipe).is_parsed OR o.kind = 'table column'
        UNION ALL
        SELECT ROW(t.tableoid, t.oid, 0)::@schema@.idgen_sql_address
        FROM unnest(migration.tables) relation
        JOIN pg_trigger t ON t.tgrelid = relation
        WHERE t.tgconstrindid = 0 AND (NOT t.tgisinternal OR t.tgparentid <> 0));

    FOR object IN SELECT * FROM @schema@.idgen_sql_dependents(roots, also) LOOP
        IF object.is_direct
           AND (object.recipe).survives_alter
           AND NOT EXISTS (SELECT FROM pg_class c
                           WHERE c.oid = (object.recipe).relation AND c.relkind IN ('v', 'm'))
        THEN
            object.recipe.drop := NULL;
            object.recipe.make := NULL;
            object.recipe.schema := NULL;
        END IF;
        RETURN NEXT object;
    END LOOP;
END $$;

-- A session caches a compiled function, with its types, until the function is altered. These
-- statements alter, to no other effect, each PL/pgSQL function that mentions one of the tables.
CREATE @added@ FUNCTION @schema@.idgen_sql_recompile_functions(tables oid[]) RETURNS text[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT format('ALTER ROUTINE @percent@s SECURITY @percent@s', p.oid::regprocedure,
                      CASE WHEN p.prosecdef THEN 'DEFINER' ELSE 'INVOKER' END)
        FROM pg_proc p
        JOIN pg_language l ON l.oid = p.prolang
        WHERE l.lanname = 'plpgsql'
          AND pg_has_role(p.proowner, 'USAGE')
          AND NOT p.proname ^@ 'idgen_'
          AND NOT EXISTS (SELECT FROM pg_depend d
                          WHERE (d.classid, d.objid, d.deptype) = (p.tableoid, p.oid, 'e'))
          AND EXISTS (
              SELECT
              FROM @schema@.idgen_sql_identifiers(
                  p.prosrc || pg_get_function_arguments(p.oid)) word
              WHERE word IN (SELECT lower(c.relname) FROM pg_class c WHERE c.oid = ANY (tables)))
        ORDER BY p.oid)
$$;

CREATE @added@ FUNCTION @schema@.idgen_sql_alter_types(columns @schema@.idgen_sql_column[])
RETURNS text[] LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT format('ALTER TABLE @percent@s ', m.relation::regclass) || string_agg(
            concat(format('ALTER @percent@I TYPE @percent@s', m.name, m.new_type::regtype),
                   ' USING ' || format(nullif(m.conversion, '@percent@s'), quote_ident(m.name))),
            ', ' ORDER BY m.number)
        FROM unnest(columns) m
        WHERE m.changes AND NOT m.is_inherited
        GROUP BY m.relation
        ORDER BY m.relation)
$$;

-- A comma-separated list of the tables to work on, less those reached through their parents.
CREATE @added@ FUNCTION @schema@.idgen_sql_top_tables(
    columns @schema@.idgen_sql_column[], only_changed boolean)
RETURNS text LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT string_agg(tops.relation::regclass::text, ', ' ORDER BY tops.relation)
    FROM (
        SELECT DISTINCT m.relation
        FROM unnest(columns) m
        WHERE NOT m.is_inherited AND (m.changes OR m.is_key AND NOT only_changed)
    ) AS tops
$$;

-- All that comes between the lock and the commit.
CREATE @added@ FUNCTION @schema@.idgen_sql_offline_steps(migration @schema@.idgen_sql_migration)
RETURNS @schema@.idgen_sql_step[] LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key @schema@.idgen_sql_column;
    first text[];
    last text[];
BEGIN
    FOR key IN
        SELECT *
        FROM unnest(migration.columns) m
        WHERE m.is_renumbered AND m.is_key AND m.relation = m.origins[1]
    LOOP
        first := first || @schema@.idgen_sql_make_map(key, migration.request);
        last := last || @schema@.idgen_sql_drop_map_functions(key);
    END LOOP;
    RETURN @schema@.idgen_sql_as_steps(first)
        || @schema@.idgen_sql_drop_steps(migration.objects)
        || @schema@.idgen_sql_as_steps(@schema@.idgen_sql_before_types(migration.columns))
        || @schema@.idgen_sql_as_steps(@schema@.idgen_sql_alter_types(migration.columns))
        || @schema@.idgen_sql_make_steps(migration.objects)
        || @schema@.idgen_sql_as_steps(
               @schema@.idgen_sql_after_types(migration.columns) || last)
        || @schema@.idgen_sql_as_steps(
               @schema@.idgen_sql_recompile_functions(migration.tables));
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_migrate_offline(request @schema@.idgen_sql_request)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3 SET TimeZone = UTC SET quote_all_identifiers = off SET jit = off AS $$
DECLARE
    migration @schema@.idgen_sql_migration;
    tables text;
BEGIN
    PERFORM @schema@.idgen_sql_need_read_committed('idgen_migrate()');
    -- Plan before taking the lock, so that a refusal blocks no client. The work is found again
    -- under the lock, since the schema may have changed in between.
    CALL @schema@.idgen_sql_plan(request, migration);
    IF @schema@.idgen_sql_offline_steps(migration) = '{}' THEN
        RETURN;
    END IF;
    tables := @schema@.idgen_sql_top_tables(migration.columns, false);
    RAISE NOTICE 'migrating @percent@', left(tables, 500);
    EXECUTE 'LOCK TABLE ' || tables;
    migration := @schema@.idgen_sql_find_work(request);
    CALL @schema@.idgen_sql_check_work(migration);
    CALL @schema@.idgen_sql_run_steps(@schema@.idgen_sql_offline_steps(migration), request);
    CALL @schema@.idgen_sql_run(
        ARRAY['ANALYZE ' || @schema@.idgen_sql_top_tables(migration.columns, true)], request);
END $$;
-- What an online migration remembers.

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_phase AS ENUM
    ('copying', 'indexing', 'catching up', 'exchanging', 'validating');
END IF; END $$;

-- A table that is being copied. A migration has a table of these, which its caller owns.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_copy AS (
    source regclass,
    -- These two are the same in all rows.
    phase @schema@.idgen_sql_phase,
    waiting_for text,
    -- The copy, and the log of the keys whose rows differ in it. The trigger's function has the
    -- log's name. A partitioned table has no rows, and no log.
    copy regclass,
    log regclass,
    -- If either has changed, the table was altered and the copy is of no use.
    definition_hash text,
    trigger_version text,
    -- If the table's file is no longer this one, the table was truncated or rewritten.
    file oid,
    next_page bigint,
    pages bigint,
    rows_copied bigint,
    rows_in_all bigint,
    -- rows.sql explains these statements.
    copy_pages text,
    copy_changes text,
    copy_all text,
    mirror text,
    -- Only one row has these: the tables that the call named, the new types of all columns, the
    -- statements of this phase, and how many of them are done.
    named regclass[],
    goal text,
    statements text[],
    done integer
);
END IF; END $$;

-- What one call knows from a step to the next. After an interruption it begins anew.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_progress AS (
    is_done boolean,
    -- How long to sleep before the next step.
    sleep interval,
    has_begun boolean,
    -- The migration's state table, and one of the original tables. The exchange drops the latter,
    -- which is how a finished migration is told from a cancelled one.
    state regclass,
    first_table oid,
    restarts integer,
    -- The number of failed attempts at a lock, and the relation that the last one could not lock.
    attempts integer,
    busy oid,
    -- The transactions whose snapshots may be older than some rows of a copy.
    laggards text[],
    is_settled boolean,
    rounds integer,
    said_at timestamptz
);
END IF; END $$;
-- The table in which an online migration keeps its place, and taking a migration away.

-- The state tables that the caller can read, one for each migration. They cannot be trusted: any
-- role can make a table of that type, and write anything into it.
CREATE @added@ FUNCTION @schema@.idgen_sql_states() RETURNS SETOF regclass
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT c.oid
    FROM pg_depend d
    JOIN pg_class c ON (c.tableoid, c.oid) = (d.classid, d.objid)
    WHERE (d.refclassid, d.refobjid)
          = ('pg_type'::regclass, pg_typeof(NULL::@schema@.idgen_sql_copy))
      AND c.reloftype = d.refobjid
      AND c.relkind = 'r'
      AND c.relpersistence = 'p'
      AND has_table_privilege(c.oid, 'SELECT')
      AND has_schema_privilege(c.relnamespace, 'USAGE')
    ORDER BY c.oid
$$;

-- The rows of a state table, except any that name a table which its owner could not have migrated.
CREATE @added@ FUNCTION @schema@.idgen_sql_copies(state regclass) RETURNS SETOF @schema@.idgen_sql_copy
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    owner oid := (SELECT c.relowner
                  FROM pg_class c
                  WHERE c.oid = state AND c.oid IN (SELECT @schema@.idgen_sql_states()));
BEGIN
    IF owner IS NOT NULL THEN
        RETURN QUERY EXECUTE format(
            'SELECT * FROM ONLY @percent@s s WHERE NOT EXISTS ('
            '    SELECT FROM pg_class c WHERE c.oid IN (s.source, s.copy, s.log)'
            '    AND NOT (c.relkind IN (''r'', ''p'') AND pg_has_role($1, c.relowner, ''USAGE'')))'
            ' ORDER BY s.source',
            state)
        USING owner;
    END IF;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_copy_ids(state regclass) RETURNS oid[]
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(SELECT c.copy::oid FROM @schema@.idgen_sql_copies(state) c)
$$;

-- The state table of the migration that has any of these tables, or NULL.
CREATE @added@ FUNCTION @schema@.idgen_sql_state_of(tables oid[]) RETURNS regclass
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT state
    FROM @schema@.idgen_sql_states() state,
         @schema@.idgen_sql_copies(state) c
    WHERE c.source::oid IN (SELECT unnest(tables)) OR c.named::oid[] && tables
    LIMIT 1
$$;

-- Lets one call at a time take a step. Sets `state` to NULL if it has been dropped meanwhile.
CREATE @added@ PROCEDURE @schema@.idgen_sql_lock_state(INOUT state regclass)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    name text := (SELECT c.oid::regclass::text FROM pg_class c WHERE c.oid = state);
BEGIN
    IF name IS NOT NULL THEN
        EXECUTE format('LOCK TABLE ONLY @percent@s IN EXCLUSIVE MODE', name);
    END IF;
    IF to_regclass(name) IS DISTINCT FROM state THEN
        state := NULL;
    END IF;
EXCEPTION WHEN undefined_table THEN
    state := NULL;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_save(state regclass, copy @schema@.idgen_sql_copy)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format(
        'UPDATE ONLY @percent@s SET (trigger_version, file, next_page, pages, rows_copied, rows_in_all) '
        '= ($2, $3, $4, $5, $6, $7) WHERE source = $1',
        state)
    USING copy.source, copy.trigger_version, copy.file, copy.next_page, copy.pages,
          copy.rows_copied, copy.rows_in_all;
END $$;

-- Records the phase, and what the migration waits for. A `phase` of NULL keeps the current one.
CREATE @added@ PROCEDURE @schema@.idgen_sql_set_phase(
    state regclass,
    phase @schema@.idgen_sql_phase,
    waiting_for text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    EXECUTE format(
        'UPDATE ONLY @percent@s SET (phase, waiting_for) = (coalesce($1, phase), $2) '
        'WHERE phase <> $1 OR waiting_for IS DISTINCT FROM $2',
        state)
    USING phase, waiting_for;
END $$;

-- Drops the triggers and the logs. The caller has locked their tables.
CREATE @added@ PROCEDURE @schema@.idgen_sql_stop_logging(state regclass)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = warning AS $$
DECLARE
    log regclass;
BEGIN
    FOR log IN
        SELECT c.log
        FROM @schema@.idgen_sql_copies(state) c
        JOIN pg_class l ON l.oid = c.log
        WHERE l.relname ~ '^idgen_log_[0-9]+$'
    LOOP
        EXECUTE format('DROP FUNCTION IF EXISTS @percent@s() CASCADE; DROP TABLE @percent@1$s', log);
    END LOOP;
END $$;

-- One attempt to drop all that a migration has made. `busy` is as for idgen_sql_try_to_lock().
CREATE @added@ PROCEDURE @schema@.idgen_sql_try_to_discard(
    state regclass,
    attempt integer,
    INOUT busy oid)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    logged oid[] := ARRAY(SELECT c.source::oid
                          FROM @schema@.idgen_sql_copies(state) c
                          WHERE c.trigger_version IS NOT NULL);
    copies text := (SELECT string_agg(c.copy::text, ', ')
                    FROM @schema@.idgen_sql_copies(state) c
                    JOIN pg_class t ON t.oid = c.copy
                    WHERE t.relname ~ '^idgen_copy_[0-9]+$');
BEGIN
    CALL @schema@.idgen_sql_reserve(logged || @schema@.idgen_sql_copy_ids(state));
    CALL @schema@.idgen_sql_try_to_lock(logged, 'ACCESS EXCLUSIVE', attempt, busy);
    IF busy IS NULL THEN
        CALL @schema@.idgen_sql_stop_logging(state);
        EXECUTE format('DROP TABLE @percent@s', concat_ws(', ', copies, state));
    END IF;
END $$;

-- Takes away the migrations that have any of these tables, and those whose tables are all gone.
CREATE @added@ PROCEDURE @schema@.idgen_sql_cancel(tables regclass[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    state regclass;
    busy oid;
BEGIN
    PERFORM @schema@.idgen_sql_need_read_committed('idgen_migrate_cancel()');
    FOR attempt IN 0 .. 500 LOOP
        state := coalesce(
            @schema@.idgen_sql_state_of(ARRAY(SELECT unnest(tables)::oid)),
            (SELECT s
             FROM @schema@.idgen_sql_states() s
             JOIN pg_class own ON own.oid = s
             WHERE pg_has_role(own.relowner, 'USAGE')
               AND NOT EXISTS (SELECT FROM @schema@.idgen_sql_copies(s) c
                               JOIN pg_class source ON source.oid = c.source)
             LIMIT 1));
        CALL @schema@.idgen_sql_lock_state(state);
        IF state IS NULL THEN
            IF attempt = 0 THEN
                RAISE NOTICE 'this role has no online migration of these tables';
            END IF;
            RETURN;
        ELSIF EXISTS (SELECT FROM @schema@.idgen_sql_copies(state) c WHERE c.phase = 'validating')
        THEN
            RAISE object_not_in_prerequisite_state USING
                MESSAGE = 'the copies have replaced the tables already',
                HINT = 'Call idgen_migrate() again, which validates the constraints that are left.';
        END IF;
        CALL @schema@.idgen_sql_try_to_discard(state, attempt, busy);
        PERFORM pg_sleep(0.05) WHERE busy IS NOT NULL;
    END LOOP;
    CALL @schema@.idgen_sql_give_up_locking(busy);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_progress_rows()
RETURNS TABLE (
    relation regclass,
    phase text,
    rows_copied bigint,
    rows_in_all bigint,
    changes_waiting bigint,
    waiting_for text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    state regclass;
    log regclass;
BEGIN
    FOR state IN SELECT @schema@.idgen_sql_states() LOOP
        BEGIN
            FOR relation, phase, rows_copied, rows_in_all, waiting_for, log IN
                SELECT c.source, c.phase::text, c.rows_copied, c.rows_in_all, c.waiting_for, c.log
                FROM @schema@.idgen_sql_copies(state) c
                WHERE c.copy_pages IS NOT NULL
            LOOP
                changes_waiting := CASE WHEN log IS NULL THEN 0 END;
                IF has_table_privilege(log, 'SELECT') AND NOT row_security_active(log) THEN
                    EXECUTE format('SELECT count(*) FROM ONLY @percent@s', log) INTO changes_waiting;
                END IF;
                RETURN NEXT;
            END LOOP;
        EXCEPTION WHEN undefined_table OR syntax_error THEN
            -- The migration has ended meanwhile. A dropped table's regclass prints as a number,
            -- which is a syntax error in the queries above.
            CONTINUE;
        END;
    END LOOP;
END $$;
-- The copy of a table: creating it, and putting it in the table's place.

-- Each column of a table, with what it becomes in the copy. `conversion` is a format for its value.
CREATE @added@ FUNCTION @schema@.idgen_sql_copied_columns(source oid, moved @schema@.idgen_sql_column[])
RETURNS TABLE (number smallint, name name, type text, conversion text, attribute pg_attribute)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY
        SELECT a.attnum,
               a.attname,
               coalesce(m.new_type::regtype::text, format_type(a.atttypid, a.atttypmod)),
               coalesce(m.conversion || '::' || replace(m.new_type::regtype::text, '@percent@', '@percent@@percent@'),
                        '@percent@s'),
               a
        FROM pg_attribute a
        LEFT JOIN unnest(moved) m ON m.number = a.attnum AND m.changes
        WHERE a.attrelid = source AND a.attnum > 0 AND NOT a.attisdropped
        ORDER BY a.attnum;
END $$;

-- What goes between the parentheses of CREATE TABLE. From PostgreSQL 18, NOT NULL is a constraint.
CREATE @added@ FUNCTION @schema@.idgen_sql_table_elements(source oid, moved @schema@.idgen_sql_column[])
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN concat_ws(
        ', ',
        (SELECT string_agg(
                    concat(
                        format('@percent@I @percent@s', c.name, c.type),
                        CASE
                            WHEN c.conversion = '@percent@s'
                                 AND (c.attribute).attcollation <> t.typcollation
                            THEN ' COLLATE ' || (c.attribute).attcollation::regcollation
                        END,
                        ' GENERATED ALWAYS AS ('
                            || @schema@.idgen_sql_default_of(source, c.number)
                            || CASE (c.attribute).attgenerated
                                   WHEN 's' THEN ') STORED'
                                   WHEN 'v' THEN ') VIRTUAL'
                               END,
                        CASE
                            WHEN (c.attribute).attnotnull
                                 AND current_setting('server_version_num')::integer < 180000
                            THEN ' NOT NULL'
                        END),
                    ', ' ORDER BY c.number)
         FROM @schema@.idgen_sql_copied_columns(source, moved) c
         JOIN pg_type t ON t.oid = (c.attribute).atttypid),
        (SELECT string_agg(format('CONSTRAINT @percent@I @percent@s', k.conname, pg_get_constraintdef(k.oid)),
                           ', ' ORDER BY k.conname)
         FROM pg_constraint k
         WHERE k.conrelid = source AND k.contype = 'n' AND k.convalidated));
END $$;

-- The statements that close a migration's own table to other roles, and give it the owner and the
-- row security of `source`, unless that is NULL. It gets a replica identity because a publication
-- of all tables would otherwise forbid updates and deletes in it.
CREATE @added@ FUNCTION @schema@.idgen_sql_close_table(name text, source oid) RETURNS text[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY[@schema@.idgen_sql_revoke_defaults(name, 'r'),
                 format('GRANT ALL ON @percent@s TO CURRENT_USER', name),
                 format('ALTER TABLE @percent@s REPLICA IDENTITY FULL', name),
                 (SELECT format('ALTER TABLE @percent@s OWNER TO @percent@s@percent@s', name, c.relowner::regrole,
                                CASE WHEN c.relrowsecurity THEN ', ENABLE ROW LEVEL SECURITY' END)
                  FROM pg_class c
                  WHERE c.oid = source)]
$$;

-- The statements that create a table's copy, with the same columns in the same order. The copy of a
-- partition is attached to the copy of its parent.
CREATE @added@ FUNCTION @schema@.idgen_sql_create_copy(source oid, moved @schema@.idgen_sql_column[])
RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = source);
    copy text := @schema@.idgen_sql_stand_in('copy', source);
BEGIN
    RETURN concat('CREATE ', CASE old.relpersistence WHEN 'u' THEN 'UNLOGGED ' END, 'TABLE ', copy,
                  ' (', @schema@.idgen_sql_table_elements(source, moved), ')',
                  ' PARTITION BY ' || pg_get_partkeydef(source),
                  @schema@.idgen_sql_storage_clauses(source))
        || @schema@.idgen_sql_column_storage(source, copy)
        || ARRAY(SELECT format('ALTER TABLE @percent@s ATTACH PARTITION @percent@s @percent@s',
                               @schema@.idgen_sql_stand_in('copy', i.inhparent),
                               copy,
                               pg_get_expr(old.relpartbound, source))
                 FROM pg_inherits i
                 WHERE i.inhrelid = source);
END $$;

-- Renames the table, which is dropped only at the end of the exchange. The copy then takes its
-- name, settings, comment and privileges.
CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_for_exchange(source oid)
RETURNS @schema@.idgen_sql_recipe
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = source);
    name text := source::regclass::text;
    recipe @schema@.idgen_sql_recipe := @schema@.idgen_sql_recipe_on(source);
BEGIN
    recipe.schema := old.relnamespace;
    recipe.turn := -3000;
    recipe.refusal := coalesce(
        @schema@.idgen_sql_relation_refusal(source),
        @schema@.idgen_sql_common_refusal(
            ROW('pg_class'::regclass, source, 0)::@schema@.idgen_sql_address),
        CASE
            WHEN old.relpersistence = 't'
                THEN 'is temporary'
            WHEN EXISTS (SELECT FROM pg_subscription_rel r WHERE r.srrelid = source)
                THEN 'is a subscriber, which knows it by its OID'
            WHEN old.relkind = 'r'
                 AND NOT old.relispartition
                 AND @schema@.idgen_sql_is_in_tree(source)
                THEN 'uses inheritance'
        END);
    recipe.drop := ARRAY[format('ALTER TABLE @percent@s RENAME TO idgen_old_@percent@s', name, source)];
    recipe.make :=
        ARRAY[
            format('ALTER TABLE @percent@s RENAME TO @percent@I',
                   @schema@.idgen_sql_stand_in('copy', source), old.relname),
            format('ALTER TABLE ONLY @percent@s @percent@s ROW LEVEL SECURITY, @percent@s ROW LEVEL SECURITY, '
                   'REPLICA IDENTITY @percent@s',
                   name,
                   CASE WHEN old.relrowsecurity THEN 'ENABLE' ELSE 'DISABLE' END,
                   CASE WHEN old.relforcerowsecurity THEN 'FORCE' ELSE 'NO FORCE' END,
                   CASE old.relreplident
                       WHEN 'f' THEN 'FULL'
                       WHEN 'd' THEN 'DEFAULT'
                       ELSE 'NOTHING'
                   END),
            @schema@.idgen_sql_comment('TABLE', 'pg_class'::regclass, source, 0)]
        || @schema@.idgen_sql_rights('TABLE', name, 'r', old.relowner, old.relacl)
        || @schema@.idgen_sql_column_attributes(source);
    RETURN recipe;
END $$;

-- An identity column's sequence cannot be moved to another table, so a new one takes its name and
-- its value. A limit that was only the default for the old type becomes that for the new type.
CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_for_identity(sequence oid, source oid, number smallint)
RETURNS @schema@.idgen_sql_recipe
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = sequence);
    options pg_sequence := (SELECT s FROM pg_sequence s WHERE s.seqrelid = sequence);
    a pg_attribute :=
        (SELECT c FROM pg_attribute c WHERE (c.attrelid, c.attnum) = (source, number));
    largest bigint := CASE options.seqtypid
                          WHEN 'smallint'::regtype THEN 32767
                          WHEN 'integer'::regtype THEN 2147483647
                      END;
    name text := sequence::regclass::text;
    recipe @schema@.idgen_sql_recipe := @schema@.idgen_sql_recipe_on(source);
BEGIN
    recipe.turn := -2000;
    recipe.refusal := @schema@.idgen_sql_relation_refusal(sequence);
    recipe.drop := ARRAY[format('ALTER SEQUENCE @percent@s RENAME TO idgen_old_@percent@s', name, sequence)];
    recipe.make :=
        ARRAY[
            concat(
                format('ALTER TABLE @percent@s ALTER @percent@I ADD GENERATED @percent@s AS IDENTITY',
                       source::regclass, a.attname,
                       CASE a.attidentity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END),
                format(' (SEQUENCE NAME @percent@s START @percent@s INCREMENT @percent@s CACHE @percent@s',
                       name, options.seqstart, options.seqincrement, options.seqcache),
                ' MINVALUE ' || nullif(options.seqmin,
                                       CASE WHEN options.seqincrement < 0 THEN -largest - 1 END),
                ' MAXVALUE ' || nullif(options.seqmax,
                                       CASE WHEN options.seqincrement > 0 THEN largest END),
                CASE WHEN options.seqcycle THEN ' CYCLE' END,
                ')'),
            -- The new sequence may have taken its persistence from the table.
            (SELECT format('ALTER SEQUENCE @percent@s SET @percent@s', name,
                           CASE old.relpersistence WHEN 'u' THEN 'UNLOGGED' ELSE 'LOGGED' END)
             FROM pg_class t
             WHERE t.oid = source
               AND 'u' IN (t.relpersistence, old.relpersistence)
               AND current_setting('server_version_num')::integer >= 150000),
            format('SELECT setval(@percent@L, last_value, is_called) FROM @percent@s',
                   name, @schema@.idgen_sql_stand_in('old', sequence)),
            @schema@.idgen_sql_comment('SEQUENCE', 'pg_class'::regclass, sequence, 0)]
        || @schema@.idgen_sql_rights('SEQUENCE', name, 'S', old.relowner, old.relacl);
    RETURN recipe;
END $$;
-- The statements that keep the rows of a copy equal to those of its table.
--
-- A trigger logs the key of each row that changes. To catch up, the rows of each logged key are
-- deleted from the copy and copied again. That is one statement, so it sees the log and the table
-- at one moment, and leaves the copy as the table was then. The key need not be unique.
--
-- A row that is copied is invisible to a snapshot from before then. So a client at REPEATABLE READ
-- that waits for the exchange would afterwards miss the rows that changed last. To prevent that,
-- near the end the trigger makes each change in the copy itself, in the client's own transaction.
-- It logs only what it cannot mirror in that way.

-- The columns to find a table's rows by, each with its equality operator. They are those of a
-- unique index if a suitable one exists, or else one of the migrated columns.
CREATE @added@ FUNCTION @schema@.idgen_sql_row_key(source oid, moved @schema@.idgen_sql_column[])
RETURNS TABLE (number smallint, equals text, is_indexed boolean)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    best pg_index;
BEGIN
    SELECT i.* INTO best
    FROM pg_index i
    JOIN pg_class c ON c.oid = i.indexrelid
    JOIN pg_am m ON m.oid = c.relam
    WHERE i.indrelid = source
      AND m.amname = 'btree'
      AND i.indisvalid
      AND i.indisunique
      AND i.indpred IS NULL
      AND i.indexprs IS NULL
      AND NOT EXISTS (SELECT FROM pg_attribute a
                      WHERE a.attrelid = source
                        AND a.attnum = ANY (i.indkey[0:i.indnkeyatts - 1])
                        AND (NOT a.attnotnull OR a.attgenerated = 'v'))
    ORDER BY i.indisprimary DESC, i.indnkeyatts, i.indexrelid
    LIMIT 1;

    IF FOUND THEN
        RETURN QUERY
            SELECT best.indkey[place],
                   format('OPERATOR(@percent@s.@percent@s)', o.oprnamespace::regnamespace, o.oprname),
                   true
            FROM generate_series(0, best.indnkeyatts - 1) place
            JOIN pg_opclass c ON c.oid = best.indclass[place]
            JOIN pg_amop a ON (a.amopfamily, a.amoplefttype, a.amoprighttype, a.amopstrategy)
                              = (c.opcfamily, c.opcintype, c.opcintype, 3)
            JOIN pg_operator o ON o.oid = a.amopopr
            ORDER BY place;
    ELSE
        RETURN QUERY
            SELECT m.number,
                   'OPERATOR(pg_catalog.=)',
                   EXISTS (SELECT FROM pg_index i
                           WHERE i.indrelid = source
                             AND i.indkey[0] = m.number
                             AND i.indpred IS NULL)
            FROM unnest(moved) m
            WHERE m.changes
            ORDER BY 3 DESC, 1
            LIMIT 1;
    END IF;
END $$;

-- Formats `item` for each column of that key, and joins the results. The format's arguments are:
--   1. the column's name
--   2. its name in the log
--   3. its equality operator
--   4. `value`, itself formatted with the first two, and converted to the column's type in the copy
CREATE @added@ FUNCTION @schema@.idgen_sql_for_key(
    source oid,
    moved @schema@.idgen_sql_column[],
    item text,
    separator text,
    value text)
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT string_agg(
                   format(item, c.name, 'key' || k.number, k.equals,
                          format(c.conversion, format(value, c.name, 'key' || k.number))),
                   separator ORDER BY k.number)
        FROM @schema@.idgen_sql_row_key(source, moved) k
        JOIN @schema@.idgen_sql_copied_columns(source, moved) c USING (number));
END $$;

-- A list of the columns that are copied, qualified by `alias` unless that is NULL. If `converts`,
-- each is converted to its type in the copy.
CREATE @added@ FUNCTION @schema@.idgen_sql_row_values(
    source oid,
    moved @schema@.idgen_sql_column[],
    alias text,
    converts boolean)
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT string_agg(
                   format(CASE WHEN converts THEN c.conversion ELSE '@percent@s' END,
                          concat(alias || '.', quote_ident(c.name))),
                   ', ' ORDER BY c.number)
        FROM @schema@.idgen_sql_copied_columns(source, moved) c
        WHERE (c.attribute).attgenerated = '');
END $$;

-- A query for `list` from those rows `r` of a table whose key is in `logged`.
CREATE @added@ FUNCTION @schema@.idgen_sql_logged_rows(
    source oid,
    moved @schema@.idgen_sql_column[],
    list text,
    relation text,
    key_matches text)
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    head text := format('SELECT @percent@s FROM ONLY @percent@s r WHERE ', list, relation);
BEGIN
    RETURN head
        || format('EXISTS (SELECT FROM logged k WHERE @percent@s)', key_matches)
        || CASE
               WHEN EXISTS (SELECT FROM @schema@.idgen_sql_row_key(source, moved) k
                            JOIN pg_attribute a ON (a.attrelid, a.attnum) = (source, k.number)
                            WHERE NOT a.attnotnull)
               THEN ' UNION ALL '
                    || head
                    || @schema@.idgen_sql_for_key(
                           source, moved,
                           'r.@percent@1$I IS NULL AND EXISTS (SELECT FROM logged k WHERE k.@percent@2$s IS NULL)',
                           '', '')
               ELSE ''
           END;
END $$;

-- The statement that catches up. It gives the number of logged changes, or no row if a client has
-- meanwhile changed one of those rows in the copy; it must then be rolled back. With `is_whole`, it
-- copies every row again, logged or not.
CREATE @added@ FUNCTION @schema@.idgen_sql_copy_changes(
    source oid,
    moved @schema@.idgen_sql_column[],
    is_whole boolean)
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    copy text := @schema@.idgen_sql_stand_in('copy', source);
    new_values text := @schema@.idgen_sql_row_values(source, moved, 'r', true);
    old_rows text := format('SELECT r.ctid FROM ONLY @percent@s r', copy);
    new_rows text := format('SELECT @percent@s FROM ONLY @percent@s r', new_values, source::regclass);
BEGIN
    IF NOT is_whole THEN
        old_rows := @schema@.idgen_sql_logged_rows(
            source, moved, 'r.ctid', copy,
            @schema@.idgen_sql_for_key(source, moved, 'r.@percent@1$I @percent@3$s @percent@4$s', ' AND ', 'k.@percent@2$s'));
        new_rows := @schema@.idgen_sql_logged_rows(
            source, moved, new_values, source::regclass::text,
            @schema@.idgen_sql_for_key(source, moved, 'r.@percent@1$I @percent@3$s k.@percent@2$s', ' AND ', ''));
    END IF;
    -- Counting the deleted rows makes the insert wait until all are gone.
    RETURN format($query$
        WITH logged AS (DELETE FROM @percent@2$s RETURNING *),
        outdated (place) AS MATERIALIZED (@percent@3$s),
        deleted AS (DELETE FROM @percent@1$s c USING outdated o WHERE c.ctid = o.place RETURNING 1),
        inserted AS (INSERT INTO @percent@1$s (@percent@4$s) SELECT * FROM (@percent@5$s) fresh
                     WHERE (SELECT count(*) FROM deleted) >= 0)
        SELECT (SELECT count(*) FROM logged)
        WHERE (SELECT count(*) FROM deleted) = (SELECT count(*) FROM outdated)$query$,
        copy,
        @schema@.idgen_sql_stand_in('log', source),
        old_rows,
        @schema@.idgen_sql_row_values(source, moved, NULL::text, false),
        new_rows);
END $$;

-- The statement that copies the rows from one ctid to another, which are its parameters.
CREATE @added@ FUNCTION @schema@.idgen_sql_copy_pages(source oid, moved @schema@.idgen_sql_column[])
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN format('INSERT INTO @percent@s (@percent@s) SELECT @percent@s FROM ONLY @percent@s r WHERE r.ctid >= $1 AND r.ctid < $2',
                  @schema@.idgen_sql_stand_in('copy', source),
                  @schema@.idgen_sql_row_values(source, moved, NULL::text, false),
                  @schema@.idgen_sql_row_values(source, moved, 'r', true),
                  source::regclass);
END $$;

-- The part of the trigger's code that makes a change in the copy too, and returns if it succeeds.
-- Without an index on the key it mirrors only inserts, as each old row would take a scan of the
-- copy. With a deferrable constraint it is empty, as that could fail at the client's commit, where
-- the trigger cannot catch the error.
CREATE @added@ FUNCTION @schema@.idgen_sql_mirroring(source oid, moved @schema@.idgen_sql_column[])
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_indexed boolean :=
        (SELECT bool_and(k.is_indexed) FROM @schema@.idgen_sql_row_key(source, moved) k);
BEGIN
    IF EXISTS (SELECT FROM pg_index i WHERE i.indrelid = source AND NOT i.indimmediate) THEN
        RETURN '';
    END IF;
    RETURN format($code$
    BEGIN
        IF TG_OP <> 'INSERT' AND @percent@2$L THEN
            DELETE FROM @percent@1$s c WHERE c.ctid = (
                SELECT r.ctid FROM @percent@1$s r WHERE @percent@3$s
                    AND record_image_eq(ROW(@percent@4$s), ROW(@percent@5$s)) LIMIT 1);
        END IF;
        IF TG_OP = 'INSERT' OR FOUND THEN
            INSERT INTO @percent@1$s (@percent@6$s) SELECT @percent@7$s WHERE TG_OP <> 'DELETE';
            RETURN NULL;
        END IF;
    EXCEPTION WHEN OTHERS THEN
    END;$code$,
        @schema@.idgen_sql_stand_in('copy', source),
        is_indexed,
        @schema@.idgen_sql_for_key(source, moved, 'r.@percent@1$I @percent@3$s @percent@4$s', ' AND ', 'OLD.@percent@1$I'),
        @schema@.idgen_sql_row_values(source, moved, 'r', false),
        @schema@.idgen_sql_row_values(source, moved, 'OLD', true),
        @schema@.idgen_sql_row_values(source, moved, NULL::text, false),
        @schema@.idgen_sql_row_values(source, moved, 'NEW', true));
END $$;

-- The statement that creates the trigger's function. If a column of the key has been renamed, the
-- function logs nothing rather than fail the client's statement, and the migration starts over.
CREATE @added@ FUNCTION @schema@.idgen_sql_trigger_function(
    source oid,
    moved @schema@.idgen_sql_column[],
    mirrors boolean)
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    log text := @schema@.idgen_sql_stand_in('log', source);
    body text := format($code$
#variable_conflict use_variable
DECLARE
    idgen_old @percent@1$s;
    idgen_new @percent@1$s;
BEGIN@percent@2$s
    BEGIN
        idgen_old := ROW(@percent@3$s);
        idgen_new := ROW(@percent@4$s);
    EXCEPTION WHEN OTHERS THEN
        RETURN NULL;
    END;
    IF TG_OP <> 'INSERT' THEN
        INSERT INTO @percent@1$s VALUES (idgen_old.*);
    END IF;
    IF TG_OP = 'INSERT' OR TG_OP = 'UPDATE' AND NOT record_image_eq(idgen_old, idgen_new) THEN
        INSERT INTO @percent@1$s VALUES (idgen_new.*);
    END IF;
    RETURN NULL;
END$code$,
        log,
        CASE WHEN mirrors THEN @schema@.idgen_sql_mirroring(source, moved) END,
        @schema@.idgen_sql_for_key(source, moved, 'OLD.@percent@1$I', ', ', ''),
        @schema@.idgen_sql_for_key(source, moved, 'NEW.@percent@1$I', ', ', ''));
BEGIN
    RETURN format('CREATE @percent@s FUNCTION @percent@s() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER '
                  'SET search_path = pg_catalog, pg_temp @percent@s AS @percent@L',
                  CASE WHEN mirrors THEN 'OR REPLACE' END,
                  log,
                  CASE WHEN mirrors THEN 'SET lock_timeout = 5' END,
                  body);
END $$;

-- The statements that create a log and its trigger's function. coalesce() gives the log's columns
-- the base types of the key's, since a domain may not allow NULL.
CREATE @added@ FUNCTION @schema@.idgen_sql_create_log(source oid, moved @schema@.idgen_sql_column[])
RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    log text := @schema@.idgen_sql_stand_in('log', source);
    owner oid := (@schema@.idgen_sql_recipe_on(source)).owner;
BEGIN
    RETURN format('CREATE TABLE @percent@s AS SELECT @percent@s FROM ONLY @percent@s WITH NO DATA',
                  log,
                  @schema@.idgen_sql_for_key(
                      source, moved, 'coalesce(@percent@1$I, NULL) AS @percent@2$s', ', ', ''),
                  source::regclass)
        || @schema@.idgen_sql_close_table(log, source)
        || ARRAY[@schema@.idgen_sql_trigger_function(source, moved, false),
                 @schema@.idgen_sql_revoke_defaults(format('FUNCTION @percent@s()', log), 'f'),
                 format('GRANT EXECUTE ON FUNCTION @percent@s() TO CURRENT_USER', log),
                 format('ALTER FUNCTION @percent@s() OWNER TO @percent@s', log, owner::regrole)];
END $$;

-- A value that changes if the trigger is dropped or disabled, or a column altered, even briefly.
CREATE @added@ FUNCTION @schema@.idgen_sql_trigger_version(source oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (
        SELECT concat(t.oid, ' ', t.xmin, ' ',
                      (SELECT string_agg(a.xmin::text, ' ' ORDER BY a.attnum)
                       FROM pg_attribute a
                       WHERE a.attrelid = source AND a.attnum > 0))
        FROM pg_trigger t
        WHERE (t.tgrelid, t.tgname) = (source, 'idgen_migration'));
END $$;
-- Putting the copies in the place of their tables.

-- The tables themselves and their identity sequences, as objects to drop and make again.
CREATE @added@ FUNCTION @schema@.idgen_sql_table_objects(tables oid[])
RETURNS SETOF @schema@.idgen_sql_object
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ROW('pg_class'::regclass, source, 0)::@schema@.idgen_sql_address,
           'table', source::regclass::text, 0, true,
           @schema@.idgen_sql_recipe_for_exchange(source)
    FROM unnest(tables) source
    UNION ALL
    SELECT ROW('pg_class'::regclass, s.sequence, 0)::@schema@.idgen_sql_address,
           'sequence', s.sequence::text, 0, true,
           @schema@.idgen_sql_recipe_for_identity(s.sequence::oid, source, a.attnum)
    FROM unnest(tables) source
         JOIN pg_attribute a ON a.attrelid = source AND a.attidentity <> '',
         @schema@.idgen_sql_sequences_of(source, a.attnum) s
    WHERE s.is_identity
$$;

-- A foreign key cannot be validated by a role from which row security hides rows.
CREATE @added@ FUNCTION @schema@.idgen_sql_hidden_from_validation(address @schema@.idgen_sql_address)
RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT 'joins a table with forced row security, and so needs a role with BYPASSRLS'
    FROM pg_constraint k
    WHERE (k.tableoid, k.oid) = (address.catalog, address.id)
      AND k.contype = 'f'
      AND (row_security_active(k.conrelid) OR row_security_active(k.confrelid))
$$;

-- The objects that the exchange drops and makes. A copy has a new OID, so that is everything which
-- depends on its table. A recipe may offer several ways to make its object; only the one that an
-- online migration uses is kept.
CREATE @added@ FUNCTION @schema@.idgen_sql_online_objects(tables oid[])
RETURNS SETOF @schema@.idgen_sql_object
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    roots @schema@.idgen_sql_address[] := ARRAY(
        SELECT ROW('pg_class'::regclass, source, 0)::@schema@.idgen_sql_address
        FROM unnest(tables) source);
    object @schema@.idgen_sql_object;
    recipe @schema@.idgen_sql_recipe;
    is_on_copy boolean;
BEGIN
    RETURN QUERY SELECT * FROM @schema@.idgen_sql_table_objects(tables);
    FOR object IN
        SELECT * FROM @schema@.idgen_sql_dependents(roots, @schema@.idgen_sql_row_users(tables))
    LOOP
        recipe := object.recipe;
        is_on_copy := recipe.relation = ANY (tables);
        IF is_on_copy AND object.is_direct AND recipe.build IS NOT NULL THEN
            -- The new object is built on the copy beforehand. The old one is dropped only if the
            -- new one is to take its name.
            recipe.drop := CASE WHEN recipe.adopt IS NOT NULL THEN recipe.drop END;
            recipe.make := recipe.adopt;
            recipe.check_later := NULL;
        ELSIF recipe.make_unchecked IS NOT NULL THEN
            recipe.refusal := coalesce(
                recipe.refusal, @schema@.idgen_sql_hidden_from_validation(object.address));
            recipe.build := NULL;
            recipe.make := recipe.make_unchecked;
            recipe.finish := CASE WHEN recipe.make <> '{}' THEN recipe.finish END;
        ELSIF recipe.build IS NOT NULL OR object.kind = 'table column' THEN
            recipe.build := NULL;
            IF (SELECT c.relkind <> 'm' FROM pg_class c WHERE c.oid = recipe.relation) THEN
                recipe.refusal :=
                    coalesce(recipe.refusal, 'cannot be made without stopping clients');
            END IF;
        END IF;
        object.recipe := recipe;
        RETURN NEXT object;
    END LOOP;
END $$;

-- The recipes' `build` statements if `is_build`, or else their `check_later` statements, in the
-- order in which the objects are made.
CREATE @added@ FUNCTION @schema@.idgen_sql_slow_statements(
    objects @schema@.idgen_sql_object[],
    is_build boolean)
RETURNS text[]
LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT s.statement
        FROM unnest(objects) o,
             unnest(CASE WHEN is_build THEN (o.recipe).build ELSE (o.recipe).check_later END)
                 WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY coalesce((o.recipe).turn, 0), o.depth, o.address, s.place)
$$;

-- Each table that is copied, with its migrated columns and a hash of its copy's definition.
CREATE @added@ FUNCTION @schema@.idgen_sql_definitions(migration @schema@.idgen_sql_migration)
RETURNS TABLE (source oid, moved @schema@.idgen_sql_column[], hash text)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT t.source,
           t.moved,
           encode(
               sha256(textsend(concat(
                   t.source::regclass,
                   (@schema@.idgen_sql_recipe_on(t.source)).owner,
                   @schema@.idgen_sql_create_copy(t.source, t.moved),
                   b.statements,
                   ARRAY(SELECT c.number
                         FROM @schema@.idgen_sql_copied_columns(t.source, t.moved) c)))),
               'hex')
    FROM (SELECT m.relation, array_agg(m)
          FROM unnest(migration.columns) m
          WHERE m.changes
          GROUP BY m.relation) AS t (source, moved)
    LEFT JOIN (SELECT (o.recipe).relation, string_agg((o.recipe).build::text, '' ORDER BY o.address)
               FROM unnest(migration.objects) o
               GROUP BY 1) AS b (source, statements) USING (source)
    ORDER BY @schema@.idgen_sql_level(t.source), t.source
$$;

-- Whether the copies are still those that the migration would make.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_current(
    state regclass,
    migration @schema@.idgen_sql_migration)
RETURNS boolean
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT NOT EXISTS (
        SELECT FROM @schema@.idgen_sql_definitions(migration) d
        FULL JOIN @schema@.idgen_sql_copies(state) c ON c.source::oid = d.source
        WHERE c.definition_hash IS DISTINCT FROM d.hash
           OR c.trigger_version IS DISTINCT FROM @schema@.idgen_sql_trigger_version(d.source))
$$;

-- What the exchange locks. Another role's table is locked by the statement that needs it.
CREATE @added@ FUNCTION @schema@.idgen_sql_exchanged_relations(migration @schema@.idgen_sql_migration)
RETURNS oid[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT c.oid
        FROM pg_class c
        WHERE c.oid IN (SELECT m.relation FROM unnest(migration.columns) m WHERE m.is_key
                        UNION
                        SELECT (o.recipe).relation FROM unnest(migration.objects) o
                        UNION
                        SELECT k.confrelid
                        FROM unnest(migration.objects) o
                        JOIN pg_constraint k
                          ON (k.tableoid, k.oid) = ((o.address).catalog, (o.address).id))
          AND pg_has_role(c.relowner, 'USAGE'))
$$;

-- Replaces the tables by their copies. The caller must hold the locks, and the copies must have
-- caught up. Sets `later` to the statements that are run after the locks have been released.
CREATE @added@ PROCEDURE @schema@.idgen_sql_exchange(
    state regclass,
    migration @schema@.idgen_sql_migration,
    is_rehearsal boolean,
    INOUT later text[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    request @schema@.idgen_sql_request := migration.request;
    last text[] := @schema@.idgen_sql_after_types(migration.columns)
                   || @schema@.idgen_sql_recompile_functions(migration.tables);
    old_tables text := (SELECT string_agg(@schema@.idgen_sql_stand_in('old', source), ', ')
                        FROM unnest(migration.tables) source);
    objects @schema@.idgen_sql_object[];
    steps @schema@.idgen_sql_step[];
BEGIN
    CALL @schema@.idgen_sql_stop_logging(state);
    CALL @schema@.idgen_sql_run(@schema@.idgen_sql_before_types(migration.columns), request);
    objects := ARRAY(SELECT o FROM @schema@.idgen_sql_online_objects(migration.tables) o);
    later := @schema@.idgen_sql_slow_statements(objects, false)
        || ARRAY(SELECT DISTINCT format('ANALYZE @percent@s', (o.recipe).relation::regclass)
                 FROM unnest(objects) o
                 WHERE o.kind IN ('statistics object', 'materialized view'));
    steps := @schema@.idgen_sql_drop_steps(objects) || @schema@.idgen_sql_make_steps(objects);
    IF is_rehearsal THEN
        steps := ARRAY(SELECT s FROM unnest(steps) s WHERE NOT s.statement ^@ 'REFRESH');
    END IF;
    CALL @schema@.idgen_sql_run_steps(steps, request);
    CALL @schema@.idgen_sql_run(('DROP TABLE ' || old_tables) || last, request);
END $$;

-- Runs the exchange while the copies are empty, and rolls it back, so that an error in it shows
-- before the long work of copying. It is skipped if the tables cannot be locked promptly.
CREATE @added@ PROCEDURE @schema@.idgen_sql_rehearse(
    state regclass,
    migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = 0 AS $$
DECLARE
    busy oid;
    later text[];
BEGIN
    CALL @schema@.idgen_sql_run(
        @schema@.idgen_sql_slow_statements(migration.objects, true), migration.request);
    FOR attempt IN 0 .. 2 LOOP
        CALL @schema@.idgen_sql_try_to_lock(
            @schema@.idgen_sql_exchanged_relations(migration), 'ACCESS EXCLUSIVE', attempt, busy);
        IF busy IS NULL THEN
            SET LOCAL lock_timeout = '50ms';
            CALL @schema@.idgen_sql_exchange(state, migration, true, later);
            EXIT;
        END IF;
    END LOOP;
    -- Roll back, even after success.
    RAISE lock_not_available;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
    RETURN;
END $$;
-- Telling the caller of an online migration what it is doing.

-- Raises a notice, but at most one in three seconds unless `news` is true.
CREATE @added@ PROCEDURE @schema@.idgen_sql_say(
    message text,
    news boolean,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF news
       OR progress.said_at IS NULL
       OR progress.said_at < clock_timestamp() - interval '3 s'
    THEN
        RAISE NOTICE '@percent@', message;
        progress.said_at := clock_timestamp();
    END IF;
END $$;

-- Ends a step that did not get its lock.
CREATE @added@ PROCEDURE @schema@.idgen_sql_wait_for_lock(
    state regclass,
    phase @schema@.idgen_sql_phase,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    what text := concat(
        'a lock',
        ' on ' || progress.busy::regclass,
        (SELECT ', which process ' || min(l.pid) || ' holds'
         FROM pg_locks l
         JOIN pg_database d ON d.oid = l.database AND d.datname = current_database()
         WHERE l.relation = progress.busy AND l.granted AND l.pid <> pg_backend_pid()));
BEGIN
    progress.attempts := progress.attempts + 1;
    -- Those who queued behind the attempt need time to catch up.
    progress.sleep := least(progress.attempts, 10) * interval '30 ms';
    IF state IS NOT NULL THEN
        CALL @schema@.idgen_sql_set_phase(state, phase, what);
    END IF;
    CALL @schema@.idgen_sql_say('waiting for ' || what, progress.attempts = 5, progress);
END $$;
-- The first phases of an online migration: making the copies, and filling them.

-- The new types, as a list. A call compares it with that of a migration which is under way on the
-- same tables, to see whether it may continue that one.
CREATE @added@ FUNCTION @schema@.idgen_sql_goal(migration @schema@.idgen_sql_migration) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT string_agg(DISTINCT m.new_type::regtype::text, ', ')
    FROM unnest(migration.columns) m
    WHERE m.changes
$$;

-- Creates the migration's table, the copies and their logs.
CREATE @added@ PROCEDURE @schema@.idgen_sql_begin_copies(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    request @schema@.idgen_sql_request := migration.request;
    state text := @schema@.idgen_sql_stand_in('migration', migration.tables[1]);
    each record;
    copy @schema@.idgen_sql_copy;
    goal text := @schema@.idgen_sql_goal(migration);
BEGIN
    CALL @schema@.idgen_sql_run(
        format('CREATE TABLE @percent@s OF @percent@s', state, pg_typeof(copy))
            || @schema@.idgen_sql_close_table(state, NULL::oid),
        request);
    FOR each IN SELECT * FROM @schema@.idgen_sql_definitions(migration) LOOP
        copy := NULL;
        copy.source := each.source;
        copy.phase := 'copying'::@schema@.idgen_sql_phase;
        copy.definition_hash := each.hash;
        CALL @schema@.idgen_sql_run(
            @schema@.idgen_sql_create_copy(each.source, each.moved)
                || @schema@.idgen_sql_close_table(
                    @schema@.idgen_sql_stand_in('copy', each.source), each.source),
            request);
        copy.copy := @schema@.idgen_sql_stand_in('copy', each.source)::regclass;

        IF pg_get_partkeydef(each.source) IS NULL THEN
            CALL @schema@.idgen_sql_run(
                @schema@.idgen_sql_create_log(each.source, each.moved), request);
            copy.log := @schema@.idgen_sql_stand_in('log', each.source)::regclass;
            copy.copy_pages := @schema@.idgen_sql_copy_pages(each.source, each.moved);
            copy.copy_changes := @schema@.idgen_sql_copy_changes(each.source, each.moved, false);
            copy.copy_all := @schema@.idgen_sql_copy_changes(each.source, each.moved, true);
            copy.mirror := @schema@.idgen_sql_trigger_function(each.source, each.moved, true);
            copy.rows_copied := 0;
            copy.rows_in_all := (
                SELECT nullif(c.reltuples, -1)::bigint FROM pg_class c WHERE c.oid = each.source);
        END IF;
        IF each.source = migration.tables[1] THEN
            copy.named := request.tables::regclass[];
            copy.goal := goal;
            copy.done := 0;
            copy.statements := @schema@.idgen_sql_slow_statements(migration.objects, true)
                || ARRAY(SELECT 'ANALYZE ' || @schema@.idgen_sql_stand_in('copy', source)
                         FROM unnest(migration.tables) source
                         WHERE @schema@.idgen_sql_level(source) = 0);
        END IF;
        EXECUTE format('INSERT INTO @percent@s SELECT ($1).*', state) USING copy;
    END LOOP;
    CALL @schema@.idgen_sql_rehearse(state::regclass, migration);
END $$;

-- Applies a table's logged changes to its copy. Sets `changes` to their number, or to NULL if a
-- client got in the way and this must be tried again. TRUNCATE and rewrites give the table a new
-- file without firing the trigger, so after those all rows are copied again.
CREATE @added@ PROCEDURE @schema@.idgen_sql_catch_up(
    state regclass,
    copy @schema@.idgen_sql_copy,
    request @schema@.idgen_sql_request,
    is_locked boolean,
    INOUT changes bigint)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '100ms' AS $$
DECLARE
    has_changes boolean;
    result text;
BEGIN
    EXECUTE format('LOCK TABLE ONLY @percent@s IN ACCESS SHARE MODE', copy.source);
    EXECUTE format('SELECT EXISTS (SELECT FROM @percent@s)', copy.log) INTO has_changes;
    IF copy.file <> pg_relation_filenode(copy.source) THEN
        CALL @schema@.idgen_sql_ask(copy.copy_all, request, result);
        changes := result::bigint + 1;
        copy.file := pg_relation_filenode(copy.source);
        CALL @schema@.idgen_sql_save(state, copy);
    ELSIF has_changes THEN
        CALL @schema@.idgen_sql_ask(copy.copy_changes, request, result);
        changes := result::bigint;
    ELSE
        changes := 0;
    END IF;
    IF changes IS NULL THEN
        RAISE lock_not_available;
    END IF;
EXCEPTION
    WHEN lock_not_available OR deadlock_detected THEN
        changes := NULL;
    WHEN unique_violation OR exclusion_violation THEN
        -- Since this statement began, a client may have freed that value and used it again in the
        -- copy. That cannot happen while the table is locked.
        IF is_locked THEN
            RAISE;
        END IF;
        changes := NULL;
END $$;

-- Does the same for all tables. `has_changed` is whether any had changes to apply, and `is_whole`
-- whether all of those were applied.
CREATE @added@ PROCEDURE @schema@.idgen_sql_catch_up_all(
    state regclass,
    request @schema@.idgen_sql_request,
    is_locked boolean,
    INOUT has_changed boolean,
    INOUT is_whole boolean)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    copy @schema@.idgen_sql_copy;
    changes bigint;
BEGIN
    has_changed := false;
    is_whole := true;
    FOR copy IN SELECT * FROM @schema@.idgen_sql_copies(state) c WHERE c.log IS NOT NULL LOOP
        CALL @schema@.idgen_sql_catch_up(state, copy, request, is_locked, changes);
        has_changed := has_changed OR changes IS DISTINCT FROM 0;
        is_whole := is_whole AND changes IS NOT NULL;
    END LOOP;
END $$;

-- Starts the log of a table. Taking the lock for CREATE TRIGGER waits out every transaction that
-- has written to the table without being logged.
CREATE @added@ PROCEDURE @schema@.idgen_sql_start_logging(
    state regclass,
    copy @schema@.idgen_sql_copy,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    busy oid;
BEGIN
    CALL @schema@.idgen_sql_reserve(ARRAY[copy.source::oid]);
    CALL @schema@.idgen_sql_try_to_lock(
        ARRAY[copy.source::oid], 'SHARE ROW EXCLUSIVE', progress.attempts, busy);
    progress.busy := busy;
    IF busy IS NOT NULL THEN
        CALL @schema@.idgen_sql_wait_for_lock(state, copy.phase, progress);
        RETURN;
    END IF;
    EXECUTE format(
        'CREATE TRIGGER idgen_migration AFTER INSERT OR UPDATE OR DELETE ON @percent@s '
        'FOR EACH ROW EXECUTE FUNCTION @percent@s(); '
        'ALTER TABLE @percent@1$s ENABLE ALWAYS TRIGGER idgen_migration',
        copy.source, copy.log);
    copy.trigger_version := @schema@.idgen_sql_trigger_version(copy.source::oid);
    CALL @schema@.idgen_sql_save(state, copy);
    CALL @schema@.idgen_sql_set_phase(state, copy.phase, NULL::text);
    progress.attempts := 0;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_insert_pages(
    copy @schema@.idgen_sql_copy,
    last bigint,
    request @schema@.idgen_sql_request,
    INOUT rows bigint)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off SET enable_seqscan = off AS $$
DECLARE
    low tid := format('(@percent@s,0)', copy.next_page)::tid;
    high tid := format('(@percent@s,0)', last)::tid;
BEGIN
    PERFORM set_config('search_path', request.path, true);
    EXECUTE copy.copy_pages USING low, high;
    GET DIAGNOSTICS rows = ROW_COUNT;
END $$;

-- Copies the next pages of a table. Pages added since the copying began need no batch, because
-- their rows are in the log.
CREATE @added@ PROCEDURE @schema@.idgen_sql_copy_batch(
    state regclass,
    copy @schema@.idgen_sql_copy,
    request @schema@.idgen_sql_request,
    pause interval,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    batch CONSTANT integer := 128;
    rows bigint;
BEGIN
    EXECUTE format('LOCK TABLE ONLY @percent@s IN ACCESS SHARE MODE', copy.source);
    IF copy.file IS DISTINCT FROM pg_relation_filenode(copy.source) THEN
        IF copy.file IS NOT NULL THEN
            EXECUTE format('TRUNCATE @percent@s', copy.copy);
        END IF;
        copy.file := pg_relation_filenode(copy.source);
        copy.pages := pg_relation_size(copy.source) / current_setting('block_size')::integer;
        copy.next_page := 0;
        copy.rows_copied := 0;
    END IF;
    CALL @schema@.idgen_sql_insert_pages(copy, copy.next_page + batch, request, rows);
    copy.rows_copied := copy.rows_copied + rows;
    copy.rows_in_all :=
        copy.rows_copied * greatest(copy.pages::numeric / (copy.next_page + batch), 1);
    CALL @schema@.idgen_sql_say(
        format('copying @percent@s: @percent@s of about @percent@s rows', copy.source, copy.rows_copied, copy.rows_in_all),
        copy.next_page = 0,
        progress);
    copy.next_page := copy.next_page + batch;
    CALL @schema@.idgen_sql_save(state, copy);
    progress.sleep := pause;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_while_copying(
    state regclass,
    request @schema@.idgen_sql_request,
    pause interval,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    copy @schema@.idgen_sql_copy;
    has_changed boolean;
    is_whole boolean;
BEGIN
    PERFORM 'PRAGMA:disable:other_warnings';
    EXECUTE format(
        'SELECT * FROM ONLY @percent@s WHERE log IS NOT NULL AND coalesce(next_page < pages, true) '
        'ORDER BY source LIMIT 1',
        state)
    INTO copy;
    IF copy.source IS NULL THEN
        -- Batches were read at different times, so the copy can have one key twice. Catch up before
        -- a unique index is built on it.
        CALL @schema@.idgen_sql_catch_up_all(state, request, false, has_changed, is_whole);
        IF is_whole THEN
            CALL @schema@.idgen_sql_set_phase(
                state, 'indexing'::@schema@.idgen_sql_phase, NULL::text);
            CALL @schema@.idgen_sql_say('building the indexes', true, progress);
        END IF;
    ELSIF copy.trigger_version IS NULL THEN
        CALL @schema@.idgen_sql_start_logging(state, copy, progress);
    ELSE
        CALL @schema@.idgen_sql_copy_batch(state, copy, request, pause, progress);
    END IF;
END $$;
-- The later phases of an online migration: from the indexes to the last constraint.

-- Runs the next of the phase's statements. Sets `statement` to it, or to NULL if none was left.
CREATE @added@ PROCEDURE @schema@.idgen_sql_run_next(
    state regclass,
    request @schema@.idgen_sql_request,
    INOUT statement text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    phase @schema@.idgen_sql_phase;
BEGIN
    EXECUTE format(
        'UPDATE ONLY @percent@s SET done = done + 1 WHERE done < cardinality(statements) '
        'RETURNING statements[done], phase',
        state)
    INTO statement, phase;

    -- The exchange cannot be undone, so after it a statement that fails in these ways is skipped
    -- with a warning, and does not hold up the others. But one that begins with CALL adds a foreign
    -- key. If a row violates that, skipping it would leave the table without the constraint.
    BEGIN
        CALL @schema@.idgen_sql_run(ARRAY[statement], request);
    EXCEPTION WHEN undefined_table OR undefined_object OR integrity_constraint_violation THEN
        IF phase <> 'validating' OR SQLSTATE ^@ '23' AND statement ^@ 'CALL' THEN
            RAISE;
        END IF;
        RAISE WARNING 'the migration leaves out a statement: @percent@', SQLERRM USING
            DETAIL = statement,
            HINT = 'Run it yourself, if it still applies.';
    END;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_while_indexing(
    state regclass,
    request @schema@.idgen_sql_request,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    statement text;
    mirrors text[];
BEGIN
    CALL @schema@.idgen_sql_run_next(state, request, statement);
    IF statement IS NULL THEN
        mirrors := ARRAY(SELECT c.mirror FROM @schema@.idgen_sql_copies(state) c);
        CALL @schema@.idgen_sql_run(mirrors, request);
        CALL @schema@.idgen_sql_set_phase(
            state, 'catching up'::@schema@.idgen_sql_phase, NULL::text);
        CALL @schema@.idgen_sql_say('catching up', true, progress);
    END IF;
END $$;

-- The other transactions in this database that hold a snapshot. They are given by virtual
-- transaction ID, so that a later transaction of the same process counts as a different one.
CREATE @added@ FUNCTION @schema@.idgen_sql_snapshot_holders()
RETURNS TABLE (transaction text, pid integer)
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT l.virtualxid, l.pid
    FROM pg_locks l
    JOIN pg_stat_activity a ON a.pid = l.pid
    WHERE l.locktype = 'virtualxid'
      AND l.mode = 'ExclusiveLock'
      AND a.backend_xmin IS NOT NULL
      AND a.datname = current_database()
      AND a.pid <> pg_backend_pid()
      AND a.pid NOT IN (SELECT v.pid FROM pg_stat_progress_vacuum v)
$$;

-- This phase lasts until no snapshot is older than the last row that was copied. That may never
-- happen if some rows change all the time, so it also ends after a fixed number of rounds.
CREATE @added@ PROCEDURE @schema@.idgen_sql_while_catching_up(
    state regclass,
    request @schema@.idgen_sql_request,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    has_changed boolean;
    is_whole boolean;
    what text;
BEGIN
    -- A round waits for the snapshots that exist at its start, when all rows that were copied in
    -- earlier rounds have been committed.
    IF progress.laggards IS NULL THEN
        progress.laggards :=
            ARRAY(SELECT h.transaction FROM @schema@.idgen_sql_snapshot_holders() h);
        progress.is_settled := true;
        progress.rounds := progress.rounds + 1;
    END IF;
    SELECT 'the transaction of process ' || min(h.pid) || ' to end' INTO what
    FROM @schema@.idgen_sql_snapshot_holders() h
    WHERE h.transaction = ANY (progress.laggards);
    CALL @schema@.idgen_sql_catch_up_all(state, request, false, has_changed, is_whole);
    progress.is_settled := progress.is_settled AND NOT has_changed;

    IF what IS NOT NULL THEN
        progress.sleep := interval '20 ms';
        CALL @schema@.idgen_sql_set_phase(state, 'catching up'::@schema@.idgen_sql_phase, what);
        CALL @schema@.idgen_sql_say('waiting for ' || what, false, progress);
    ELSIF progress.is_settled OR progress.rounds >= 8 THEN
        CALL @schema@.idgen_sql_set_phase(
            state, 'exchanging'::@schema@.idgen_sql_phase, NULL::text);
    ELSE
        progress.laggards := NULL;
    END IF;
END $$;

-- One attempt at the exchange. If it fails it is rolled back, and `progress.busy` is the relation
-- that could not be locked, if any. A migration that changes only defaults has no `state`.
CREATE @added@ PROCEDURE @schema@.idgen_sql_try_to_exchange(
    state regclass,
    migration @schema@.idgen_sql_migration,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = 0 AS $$
DECLARE
    relations oid[] := @schema@.idgen_sql_exchanged_relations(migration);
    busy oid := progress.busy;
    has_changed boolean;
    is_whole boolean;
    later text[];
BEGIN
    CALL @schema@.idgen_sql_reserve(relations || @schema@.idgen_sql_copy_ids(state));
    CALL @schema@.idgen_sql_try_to_lock(relations, 'ACCESS EXCLUSIVE', progress.attempts, busy);
    IF busy IS NOT NULL THEN
        RAISE lock_not_available;
    END IF;
    SET LOCAL lock_timeout = '50ms';

    -- Give up if a table has been altered, or a large one rewritten. The next step deals with that
    -- while it does not hold the locks.
    migration := @schema@.idgen_sql_find_work(migration.request);
    IF NOT @schema@.idgen_sql_is_current(state, migration)
       OR EXISTS (SELECT FROM @schema@.idgen_sql_copies(state) c
                  WHERE c.file <> pg_relation_filenode(c.source)
                    AND pg_relation_size(c.source) > 2 ^ 20)
    THEN
        RAISE lock_not_available;
    END IF;
    CALL @schema@.idgen_sql_check_work(migration);
    CALL @schema@.idgen_sql_catch_up_all(state, migration.request, true, has_changed, is_whole);
    IF NOT is_whole THEN
        RAISE lock_not_available;
    ELSIF (has_changed OR NOT progress.is_settled)
          AND progress.rounds < 16
          AND EXISTS (SELECT FROM @schema@.idgen_sql_snapshot_holders() h
                      WHERE pg_blocking_pids(h.pid) = '{}')
    THEN
        -- Such a snapshot would not see the rows that were copied last.
        RAISE serialization_failure;
    END IF;

    CALL @schema@.idgen_sql_exchange(state, migration, false, later);
    IF state IS NOT NULL THEN
        EXECUTE format(
            'UPDATE ONLY @percent@s SET (source, log, done, statements) = '
            '(copy, NULL, 0, CASE WHEN goal IS NOT NULL THEN $1 END)',
            state)
        USING later;
        CALL @schema@.idgen_sql_set_phase(
            state, 'validating'::@schema@.idgen_sql_phase, NULL::text);
        CALL @schema@.idgen_sql_say('the copies have replaced the tables', true, progress);
    END IF;
    progress.is_done := state IS NULL;
    progress.attempts := 0;
EXCEPTION
    WHEN serialization_failure THEN
        progress.laggards := NULL;
        CALL @schema@.idgen_sql_set_phase(
            state, 'catching up'::@schema@.idgen_sql_phase, NULL::text);
    WHEN lock_not_available OR deadlock_detected THEN
        progress.busy := busy;
        CALL @schema@.idgen_sql_wait_for_lock(
            state, 'exchanging'::@schema@.idgen_sql_phase, progress);
END $$;

-- A CHECK that becomes valid in the middle of an insert makes the server use freed memory. So the
-- table is locked before that is committed.
CREATE @added@ PROCEDURE @schema@.idgen_sql_while_validating(
    state regclass,
    request @schema@.idgen_sql_request,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unchecked oid[] :=
        ARRAY(SELECT k.oid FROM pg_constraint k WHERE k.contype = 'c' AND NOT k.convalidated);
    checked_tables oid[];
    statement text;
BEGIN
    CALL @schema@.idgen_sql_run_next(state, request, statement);
    IF statement IS NULL THEN
        EXECUTE format('DROP TABLE @percent@s', state);
        progress.is_done := true;
        RETURN;
    END IF;
    CALL @schema@.idgen_sql_say('validating constraints', false, progress);
    checked_tables := ARRAY(
        SELECT k.conrelid FROM pg_constraint k WHERE k.oid = ANY (unchecked) AND k.convalidated);
    CALL @schema@.idgen_sql_lock_patiently(checked_tables);
END $$;
-- One step of an online migration. Each is a transaction of its own, and goes by the migration's
-- table. So a call can end at any point, and two calls can take turns.

CREATE @added@ FUNCTION @schema@.idgen_sql_no_progress(restarts integer)
RETURNS @schema@.idgen_sql_progress
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    progress @schema@.idgen_sql_progress;
BEGIN
    progress.is_done := false;
    progress.has_begun := false;
    progress.restarts := restarts;
    progress.attempts := 0;
    progress.rounds := 0;
    RETURN progress;
END $$;

-- Drops copies that no longer fit their tables, so that the next step makes new ones.
CREATE @added@ PROCEDURE @schema@.idgen_sql_start_over(
    state regclass,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    busy oid := progress.busy;
BEGIN
    IF progress.restarts >= 3 THEN
        RAISE object_in_use USING
            MESSAGE = 'the tables keep being altered while they are copied',
            HINT = 'Call this again when that has stopped, or call idgen_migrate_cancel().';
    END IF;
    CALL @schema@.idgen_sql_try_to_discard(state, progress.attempts, busy);
    progress.busy := busy;
    IF busy IS NOT NULL THEN
        CALL @schema@.idgen_sql_wait_for_lock(state, NULL::@schema@.idgen_sql_phase, progress);
        RETURN;
    END IF;
    RAISE NOTICE 'a table has been altered since its copy was made, so the migration starts over';
    progress := @schema@.idgen_sql_no_progress(progress.restarts + 1);
END $$;

-- The first step of a call, which makes the copies unless they are there.
CREATE @added@ PROCEDURE @schema@.idgen_sql_first_step(
    request @schema@.idgen_sql_request,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    migration @schema@.idgen_sql_migration;
    state regclass;
    other record;
BEGIN
    CALL @schema@.idgen_sql_plan(request, migration);
    -- Of two first calls, the second waits here and then finds the copies.
    CALL @schema@.idgen_sql_reserve(migration.tables);
    state := @schema@.idgen_sql_state_of(
        ARRAY(SELECT m.relation FROM unnest(migration.columns) m));
    progress.has_begun := true;
    progress.state := state;
    progress.first_table := migration.tables[1];
    IF state IS NULL AND migration.tables <> '{}' THEN
        CALL @schema@.idgen_sql_begin_copies(migration);
        progress.state := @schema@.idgen_sql_state_of(migration.tables);
        RETURN;
    END IF;

    -- The statements in the state table will be run as the caller, who must therefore own it.
    SELECT c.relowner::regrole AS owner, copy.goal, copy.phase INTO other
    FROM pg_class c, @schema@.idgen_sql_copies(state) copy
    WHERE c.oid = state AND copy.goal IS NOT NULL;
    IF pg_get_userbyid(other.owner) <> current_user THEN
        RAISE insufficient_privilege USING
            MESSAGE = format('role @percent@s has begun to migrate these tables', other.owner),
            HINT = 'Go on as that role, or call idgen_migrate_cancel().';
    ELSIF other.phase <> 'validating'
          AND other.goal IS DISTINCT FROM @schema@.idgen_sql_goal(migration)
    THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('these tables are being migrated to @percent@s', other.goal),
            HINT = 'Finish that with the same arguments, or call idgen_migrate_cancel().';
    END IF;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_next_step(
    state regclass,
    phase @schema@.idgen_sql_phase,
    request @schema@.idgen_sql_request,
    pause interval,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    migration @schema@.idgen_sql_migration;
    has_changed boolean;
    is_whole boolean;
BEGIN
    CASE phase
    WHEN 'copying' THEN
        CALL @schema@.idgen_sql_while_copying(state, request, pause, progress);
    WHEN 'indexing' THEN
        CALL @schema@.idgen_sql_while_indexing(state, request, progress);
    WHEN 'catching up' THEN
        CALL @schema@.idgen_sql_while_catching_up(state, request, progress);
    WHEN 'exchanging' THEN
        migration := @schema@.idgen_sql_find_work(request);
        IF @schema@.idgen_sql_is_current(state, migration) THEN
            CALL @schema@.idgen_sql_catch_up_all(state, request, false, has_changed, is_whole);
            progress.is_settled := progress.is_settled IS TRUE AND NOT has_changed;
            CALL @schema@.idgen_sql_try_to_exchange(state, migration, progress);
        ELSE
            CALL @schema@.idgen_sql_start_over(state, progress);
        END IF;
    WHEN 'validating' THEN
        CALL @schema@.idgen_sql_while_validating(state, request, progress);
    END CASE;
EXCEPTION WHEN OTHERS THEN
    -- The stored statements can fail because a table has been altered. Only then start over.
    IF phase = 'validating'
       OR @schema@.idgen_sql_is_current(state, @schema@.idgen_sql_find_work(request))
    THEN
        RAISE;
    END IF;
    CALL @schema@.idgen_sql_start_over(state, progress);
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_online_step(
    request @schema@.idgen_sql_request,
    pause interval,
    INOUT progress @schema@.idgen_sql_progress)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3 SET TimeZone = UTC SET quote_all_identifiers = off SET jit = off AS $$
DECLARE
    state regclass := progress.state;
    phase @schema@.idgen_sql_phase;
    migration @schema@.idgen_sql_migration;
BEGIN
    IF progress IS NULL THEN
        progress := @schema@.idgen_sql_no_progress(0);
    END IF;
    progress.sleep := interval '0';
    IF NOT progress.has_begun THEN
        CALL @schema@.idgen_sql_first_step(request, progress);
        RETURN;
    END IF;

    CALL @schema@.idgen_sql_lock_state(state);
    IF state IS NOT NULL THEN
        EXECUTE format('SELECT phase FROM ONLY @percent@s LIMIT 1', state) INTO phase;
        CALL @schema@.idgen_sql_next_step(state, phase, request, pause, progress);
    ELSIF progress.state IS NULL THEN
        migration := @schema@.idgen_sql_find_work(request);
        progress.is_done := @schema@.idgen_sql_after_types(migration.columns) = '{}';
        IF NOT progress.is_done THEN
            CALL @schema@.idgen_sql_try_to_exchange(state, migration, progress);
        END IF;
    ELSIF EXISTS (SELECT FROM pg_class c WHERE c.oid = progress.first_table)
          AND @schema@.idgen_sql_state_of(ARRAY[progress.first_table]) IS NULL
    THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'the migration has been cancelled';
    ELSE
        -- Another call has finished it, or has started over.
        progress.state := @schema@.idgen_sql_state_of(ARRAY[progress.first_table]);
        progress.is_done := progress.state IS NULL;
    END IF;
END $$;
-- Columns that cannot move.

-- What is wrong with moving one column, each with its SQLSTATE and a hint.
CREATE @added@ FUNCTION @schema@.idgen_sql_column_problems(
    moved @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS TABLE (code text, problem text, hint text) LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation pg_class := (SELECT c FROM pg_class c WHERE c.oid = moved.relation);
    old pg_attribute := (
        SELECT a
        FROM pg_attribute a
        WHERE (a.attrelid, a.attnum) = (moved.relation, moved.number));
    old_twin text := @schema@.idgen_sql_twin(moved.old_type);
    new_twin text := @schema@.idgen_sql_twin(moved.new_type);
    address @schema@.idgen_sql_address := ROW('pg_class'::regclass, moved.relation, moved.number);
BEGIN
    RETURN QUERY SELECT p.code, p.problem, p.hint
    FROM (VALUES
        (NOT pg_has_role(relation.relowner, 'USAGE'),
         '42501', 'belongs to another role',
         'Migrate as its owner.'),

        (request.online
         AND moved.changes
         AND NOT (has_table_privilege(moved.relation, 'SELECT')
                  AND has_table_privilege(moved.relation, 'TRIGGER')
                  AND has_table_privilege(moved.relation, 'UPDATE, DELETE, TRUNCATE')
                  AND has_schema_privilege(relation.relowner, relation.relnamespace, 'USAGE')),
         '42501', 'is in a table whose owner lacks rights that a copy needs',
         'Grant it those on the table and USAGE on the schema, or migrate offline.'),

        (relation.relkind NOT IN ('r', 'p') OR relation.reloftype <> 0,
         '42809', 'is not in an ordinary table',
         'Detach it, or change it by hand.'),

        ((old_twin = new_twin OR new_twin = 'uuid' AND old_twin IS NOT NULL) IS NOT TRUE,
         '42804', format('is of type @percent@s, which cannot become @percent@s',
                         moved.old_type::regtype, coalesce(request.target, 'a key')),
         'Integers become bigint or tsid. With a target, they and text can also become UUIDs.'),

        (moved.new_type <> moved.old_type
         AND EXISTS (SELECT FROM pg_type t, pg_type element
                     WHERE t.oid = moved.old_type
                       AND element.oid IN (t.oid, t.typelem)
                       AND element.typtype = 'd'),
         '0A000', format('would lose its domain @percent@s', moved.old_type::regtype),
         'First change it to the base type.'),

        (address = ANY (request.unrelated),
         '22023', 'is called unrelated, but moves with these keys',
         'Take it out of unrelated.'),

        (moved.changes
         AND EXISTS (SELECT FROM pg_depend d
                     WHERE (d.classid, d.objid, d.objsubid, d.deptype)
                           = (address.catalog, address.id, address.part, 'i')),
         '0A000', 'is part of a partition key',
         'The server cannot change that. Move the partitions to a new parent by hand.'),

        (moved.changes AND old.attgenerated <> '' AND moved.conversion <> '@percent@s',
         '0A000', 'is a generated column',
         'Drop its expression first.'),

        (moved.changes
         AND old.attidentity <> ''
         AND moved.new_default IS NULL
         AND NOT moved.is_inherited
         AND (moved.new_type <> 'bigint'::regtype OR moved.is_renumbered),
         '0A000', 'would lose its identity',
         'Drop the identity first.'),

        (moved.new_default LIKE '@percent@tsid_generate()'
         AND moved.old_default LIKE '@percent@snowflake_generate(@percent@'
         AND moved.old_default NOT LIKE '@percent@''tsid''@percent@',
         '55000', 'has Snowflake ids, which would read as other times',
         'Keep it as it is.'),

        (row_security_active(moved.relation)
         AND (request.online AND moved.changes
              OR moved.new_default = 'identity'
              OR moved.is_renumbered),
         '42501', 'has rows that row security may hide',
         'Migrate as a role with BYPASSRLS.')
    ) AS p (holds, code, problem, hint)
    WHERE p.holds;

    RETURN QUERY SELECT p.code, p.problem, p.hint
    FROM @schema@.idgen_sql_sequences_of(moved.relation, moved.number) s, LATERAL (VALUES
        (s.is_identity
         AND moved.new_default IS NOT NULL
         AND @schema@.idgen_sql_is_shared(s.sequence, moved),
         '0A000', 'has an identity whose sequence something else uses',
         'Give that a sequence of its own.'),

        (moved.new_default IS NULL
         AND NOT @schema@.idgen_sql_is_our_generator(moved.old_default)
         AND NOT pg_has_role((@schema@.idgen_sql_recipe_on(s.sequence::oid)).owner, 'USAGE'),
         '42501', format('draws from @percent@s, which belongs to another role', s.sequence),
         'Migrate as a member of that role.')
    ) AS p (holds, code, problem, hint)
    WHERE p.holds;

    IF moved.is_renumbered THEN
        RETURN QUERY SELECT * FROM @schema@.idgen_sql_renumbering_problems(moved, request);
    END IF;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_renumbering_problems(
    moved @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS TABLE (code text, problem text, hint text) LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    is_origin boolean := moved.is_key AND moved.relation = moved.origins[1];
    origin_type oid := (
        SELECT a.atttypid
        FROM unnest(moved.origins[1:1]) origin
        JOIN pg_attribute a
            ON (a.attrelid, a.attnum) = (origin, @schema@.idgen_sql_key_of(origin)));
    old_twin text := @schema@.idgen_sql_twin(moved.old_type);
    new_twin text := @schema@.idgen_sql_twin(moved.new_type);
    address @schema@.idgen_sql_address := ROW('pg_class'::regclass, moved.relation, moved.number);
BEGIN
    RETURN QUERY SELECT p.code, p.problem, p.hint
    FROM (VALUES
        (request.online,
         '22023', 'would get new keys, which cannot be done online',
         'Clients would hold keys that have changed.'),

        (cardinality(moved.origins) <> 1 OR @schema@.idgen_sql_twin(origin_type) <> old_twin,
         '0A000', 'does not follow exactly one of these keys',
         'Give it a foreign key, which may be NOT VALID, or name the table that it refers to.'),

        (address = ANY (request.also)
         AND @schema@.idgen_sql_is_polymorphic(moved.relation, moved.name),
         '0A000', 'refers to several tables',
         'Call it unrelated, and update it from the table of old keys.'),

        (moved.new_default IS NULL
         AND NOT moved.is_inherited
         AND moved.old_default !~ '^(NULL|''\{\}''|ARRAY\[\])::'
         AND (moved.old_default !~ '[a-z][(]' OR old_twin <> new_twin),
         '0A000', 'has an old key as its default',
         'Drop that default first.'),

        (is_origin AND to_regclass(@schema@.idgen_sql_map_of(moved.relation)) IS NOT NULL,
         '42P07', format('has its old keys in @percent@s already',
                         @schema@.idgen_sql_map_of(moved.relation)),
         'Drop or rename that table.'),

        (is_origin
         AND NOT has_schema_privilege(
             (SELECT c.relnamespace FROM pg_class c WHERE c.oid = moved.relation), 'CREATE'),
         '42501', 'is in a schema where this role may not create the table of its old keys',
         'Grant CREATE on the schema.'),

        (is_origin
         AND request.time_from IS NOT NULL
         AND NOT EXISTS (
             SELECT FROM pg_attribute a
             JOIN pg_type t ON t.oid = a.atttypid
             WHERE (a.attrelid, a.attname) = (moved.relation, request.time_from)
               AND t.typoutput::text IN ('timestamptz_out', 'timestamp_out', 'date_out')),
         '42703', format('has no date or timestamp "@percent@s" beside it', request.time_from),
         'Each table needs that column.')
    ) AS p (holds, code, problem, hint)
    WHERE p.holds;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_check_columns(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    wrong record;
BEGIN
    FOR wrong IN
        SELECT m.relation, m.name, p.code, p.problem, p.hint
        FROM unnest(migration.columns) m,
             @schema@.idgen_sql_column_problems(m, migration.request) p
        UNION ALL
        -- A foreign key to a column that does not move. That is no problem if the column is only
        -- widened, since integers of any width can refer to each other.
        SELECT m.relation, m.name, '0A000',
               format('also refers to @percent@s, by constraint @percent@I', k.confrelid::regclass, k.conname),
               'Move that table in the same call.'
        FROM unnest(migration.columns) m
        JOIN pg_constraint k ON k.conrelid = m.relation AND m.number = ANY (k.conkey)
        WHERE k.contype = 'f'
          AND m.changes
          AND (m.conversion <> '@percent@s' OR greatest(m.old_type, m.new_type) >= 16384)
          AND (k.confrelid, k.confkey[array_position(k.conkey, m.number)])
              NOT IN (SELECT other.relation, other.number FROM unnest(migration.columns) other)
        LIMIT 1
    LOOP
        CALL @schema@.idgen_sql_reject(
            wrong.code,
            format('column @percent@s @percent@s',
                   @schema@.idgen_sql_column_name(wrong.relation, wrong.name), wrong.problem),
            wrong.hint);
    END LOOP;
END $$;
-- Values that cannot move. Most tests read only an end of the key's index.

-- The conditions that would each be a problem for a column, as SQL.
CREATE @added@ FUNCTION @schema@.idgen_sql_value_tests(
    moved @schema@.idgen_sql_column, request @schema@.idgen_sql_request)
RETURNS TABLE (test text, problem text, hint text) LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    name text := moved.relation::regclass::text;
    twin text := @schema@.idgen_sql_twin(moved.old_type);
    is_array boolean := @schema@.idgen_sql_is_array(moved.old_type);
    -- A query for its values, or for the elements of its arrays.
    keys text := format(
        CASE WHEN is_array THEN 'SELECT unnest(t.@percent@I)::@percent@s' ELSE 'SELECT t.@percent@I::@percent@s' END
            || ' AS key FROM @percent@s t WHERE t.@percent@1$I IS NOT NULL',
        moved.name, twin, name);
    least_key text := format('(@percent@s ORDER BY @percent@s LIMIT 1)', keys,
                             CASE WHEN is_array THEN '1' ELSE format('t.@percent@I', moved.name) END);
    greatest_key text := format('(@percent@s ORDER BY t.@percent@I DESC LIMIT 1)', keys, moved.name);
    gets_tsids boolean := moved.new_default LIKE '@percent@tsid_generate()'
                          AND moved.new_default IS DISTINCT FROM moved.old_default;
    origin oid := moved.origins[1];
    tomorrow bigint := extract(epoch FROM now() + interval '1 day') * 1000;
    address @schema@.idgen_sql_address := ROW('pg_class'::regclass, moved.relation, moved.number);
BEGIN
    RETURN QUERY SELECT t.test, t.problem, t.hint
    FROM (VALUES
        (request.target = 'tsid'
         AND moved.changes
         AND NOT moved.is_renumbered
         AND (moved.is_key OR address = ANY (request.also)),
         least_key || ' < 0',
         'has negative keys, which are no tsids',
         'Keep it a bigint, with a NULL target.'),

        (gets_tsids,
         format('@percent@s > @percent@s', greatest_key, tomorrow - 1577836800000 << 22),
         'has keys above those that tsid_generate() gives now',
         'They may be Snowflake ids, or random. Keep their generator.'),

        (gets_tsids AND NOT moved.is_renumbered,
         greatest_key || ' BETWEEN 1e12 AND 1e17',
         'has counted keys so large that they would seem to be from 2020',
         'Keep its sequence, or give the rows new keys with time_from.'),

        (request.target = 'ulid' AND moved.is_key AND moved.changes AND NOT moved.is_renumbered,
         format('@percent@s::uuid > @percent@L',
                greatest_key,
                CASE WHEN moved.old_default ~ 'gen_random_uuid|v4[(]' THEN repeat('0', 32)
                     ELSE rpad(lpad(to_hex(tomorrow), 12, '0'), 32, '0') END),
         'has random UUIDs, which would read as random times',
         'Take base58 or shortuuid, or give the rows new keys with time_from.'),

        (twin = 'text' AND NOT moved.is_inherited,
         format('EXISTS (SELECT FROM (@percent@s) keys WHERE key !~* @percent@L)',
                keys, '^([0-9a-f]{4}-@question@){7}[0-9a-f]{4}$|^[{]([0-9a-f]{4}-@question@){7}[0-9a-f]{4}[}]$'),
         'has values that are no UUIDs',
         'Correct them first.'),

        (moved.is_renumbered
         AND moved.relation = origin
         AND moved.is_key
         AND request.time_from IS NOT NULL,
         format('EXISTS (SELECT FROM @percent@s t WHERE isfinite(t.@percent@s) IS NOT TRUE)',
                name, quote_ident(request.time_from)),
         format('has rows with no time in "@percent@s"', request.time_from),
         'Give them one.'),

        (moved.is_renumbered AND is_array,
         format('EXISTS (SELECT FROM @percent@s t WHERE array_dims(t.@percent@I) !~ @percent@L)',
                name, moved.name, '^[[]1:[0-9]+[]]$'),
         'has arrays that are not plain lists',
         'Their shape would be lost. Flatten them first.')
    ) AS t (applies, test, problem, hint)
    WHERE t.applies;

    IF origin IS NULL OR moved.is_key AND moved.relation = origin THEN
        RETURN;
    ELSIF moved.is_renumbered
          AND twin <> @schema@.idgen_sql_twin(moved.new_type)
          AND twin = 'bigint'
    THEN
        test := format(
            'EXISTS (SELECT key FROM (@percent@s) keys WHERE key IS NOT NULL '
            'EXCEPT SELECT @percent@s::bigint FROM @percent@s)',
            keys,
            @schema@.idgen_sql_column_names(origin, ARRAY[@schema@.idgen_sql_key_of(origin)]),
            origin::regclass);
        problem := format('has keys that @percent@s lacks, and that could become no UUID',
                          origin::regclass);
        hint := 'Remove them first.';
        RETURN NEXT;
    ELSIF request.time_from IS NOT NULL AND NOT moved.is_renumbered THEN
        test := format('EXISTS (SELECT key FROM (@percent@s) keys INTERSECT SELECT old::@percent@s FROM @percent@s)',
                       keys, twin, @schema@.idgen_sql_map_of(origin));
        problem := 'has old keys, which an earlier call has replaced';
        hint := format('Widen it, and update it from @percent@s.', @schema@.idgen_sql_map_of(origin));
        RETURN NEXT;
    END IF;
END $$;

-- Runs those tests. Where row security is forced on the owner, they see only the visible rows.
CREATE @added@ PROCEDURE @schema@.idgen_sql_check_values(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    each record;
    holds boolean;
BEGIN
    FOR each IN
        SELECT m.relation, m.name, t.test, t.problem, t.hint
        FROM unnest(migration.columns) m,
             @schema@.idgen_sql_value_tests(m, migration.request) t
    LOOP
        EXECUTE 'SELECT ' || each.test INTO holds;
        IF holds THEN
            CALL @schema@.idgen_sql_reject(
                '55000',
                format('column @percent@s @percent@s',
                       @schema@.idgen_sql_column_name(each.relation, each.name), each.problem),
                each.hint);
        END IF;
    END LOOP;
END $$;
-- Objects that a migration could not keep.

CREATE @added@ PROCEDURE @schema@.idgen_sql_check_objects(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    object @schema@.idgen_sql_object;
    obstacle text;
    index record;
BEGIN
    FOREACH object IN ARRAY migration.objects LOOP
        obstacle := @schema@.idgen_sql_obstacle(object.recipe);
        IF obstacle IS NOT NULL THEN
            CALL @schema@.idgen_sql_reject(
                '0A000',
                format('@percent@s @percent@s @percent@s', object.kind, object.name, obstacle),
                CASE
                    WHEN (object.recipe).refusal IS NULL THEN
                        'Migrate as a role that may do that.'
                    WHEN (migration.request).online THEN
                        'Change or drop it first, or migrate offline.'
                    ELSE
                        'It depends on a column that moves. Change or drop it first.'
                END);
        END IF;
    END LOOP;

    -- An index can follow its column only from one default operator class to another.
    SELECT i.indexrelid::regclass AS name, m.new_type::regtype AS type
    INTO index
    FROM unnest(migration.columns) m
    JOIN pg_index i ON i.indrelid = m.relation,
         generate_series(0, i.indnkeyatts - 1) place,
         pg_opclass old
    WHERE i.indkey[place] = m.number
      AND old.oid = i.indclass[place]
      AND m.new_type <> m.old_type
      AND NOT (old.opcdefault AND EXISTS (
          SELECT FROM pg_opclass new
          WHERE new.opcmethod = old.opcmethod
            AND new.opcdefault
            AND new.opcintype IN (
                m.new_type,
                CASE old.opcintype WHEN 'anyarray'::regtype THEN old.opcintype END)));
    IF FOUND THEN
        CALL @schema@.idgen_sql_reject(
            '0A000',
            format('index @percent@s has an operator class that is not for type @percent@s',
                   index.name, index.type),
            'Drop it first.'::text);
    END IF;
END $$;
-- Whether views and expressions are valid with the new types, as `id @percent@ 2` is not for a tsid.
--
-- Each object's SQL is parsed with a WITH query in the place of each relation that changes. That
-- query has the relation's name and its new types. A WITH query hides only an unqualified name, so
-- the SQL is printed under a search_path that has those relations' schemas.
--
-- This only gives an early answer. What it cannot judge fails later, and the change is rolled back.

-- A query whose result is the text of a SELECT of all an object's expressions. It is NULL for the
-- kinds of object that this file does not check.
CREATE @added@ FUNCTION @schema@.idgen_sql_query_for(object @schema@.idgen_sql_object) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    id oid := (object.address).id;
    relation oid := (object.recipe).relation;
    trees text := CASE (object.address).catalog
        WHEN 'pg_policy'::regclass THEN 'pg_policy, LATERAL (VALUES (polqual), (polwithcheck))'
        WHEN 'pg_constraint'::regclass THEN 'pg_constraint, LATERAL (VALUES (conbin))'
        WHEN 'pg_statistic_ext'::regclass THEN 'pg_statistic_ext, LATERAL (VALUES (stxexprs))'
    END || format(' v (tree) WHERE oid = @percent@s::oid', id);
BEGIN
    IF object.kind LIKE '@percent@view' THEN
        RETURN format('SELECT rtrim(pg_get_viewdef(@percent@s::oid), '';'')', id);
    ELSIF object.kind = 'trigger' THEN
        RETURN format($query$SELECT 'SELECT ' || substring(pg_get_triggerdef(@percent@s::oid)
            FROM ' WHEN ([(].*[)]) EXECUTE FUNCTION ') || ' FROM ' || @percent@s::regclass::text || ' new, '
            || @percent@2$s::regclass::text || ' old'$query$, id, relation);
    ELSIF object.kind = 'index' THEN
        trees := format('pg_index, LATERAL (VALUES (indexprs), (indpred)) v (tree) '
                        'WHERE indexrelid = @percent@s::oid',
                        id);
    ELSIF object.kind = 'table column' THEN
        trees := format('pg_attrdef, LATERAL (VALUES (adbin)) v (tree) '
                        'WHERE adrelid = @percent@s::oid AND adnum = @percent@s',
                        id, (object.address).part);
    END IF;
    RETURN format(
        $query$SELECT 'SELECT ' || string_agg(pg_get_expr(tree, @percent@s::oid), ', ') || ' FROM '
        || @percent@1$s::regclass::text FROM pg_catalog.$query$, relation) || trees;
END $$;

-- The relations that an object uses. NULL if it passes whole rows to a function, since those of a
-- WITH query have no type.
CREATE @added@ FUNCTION @schema@.idgen_sql_relations_used(object @schema@.idgen_sql_object)
RETURNS oid[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    address @schema@.idgen_sql_address := object.address;
BEGIN
    IF object.kind LIKE '@percent@view' THEN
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
CREATE @added@ PROCEDURE @schema@.idgen_sql_try_types(
    object @schema@.idgen_sql_object, lists jsonb, request @schema@.idgen_sql_request,
    INOUT list text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    stand_ins text;
    query text;
BEGIN
    SELECT string_agg(format('@percent@I AS (SELECT @percent@s)', c.relname, l.value), ', '),
           format('pg_catalog, @percent@s, pg_temp', string_agg(c.relnamespace::regnamespace::text, ', '))
    INTO stand_ins, request.path
    FROM jsonb_each_text(lists) l
    JOIN pg_class c ON c.oid = l.key::oid;
    CALL @schema@.idgen_sql_ask(@schema@.idgen_sql_query_for(object), request, query);
    IF query IS NULL THEN
        RETURN;
    END IF;
    SELECT string_agg(format('''NULL::'' || pg_typeof(v.@percent@I)::text || @percent@L',
                             a.attname, format(' AS @percent@I', a.attname)),
                      ' || '', '' || ' ORDER BY a.attnum)
    INTO list
    FROM pg_attribute a
    WHERE a.attrelid = (object.address).id AND a.attnum > 0 AND object.kind LIKE '@percent@view';
    CALL @schema@.idgen_sql_ask(
        format('WITH @percent@s SELECT @percent@s FROM (SELECT) one LEFT JOIN (@percent@s) v ON false',
               stand_ins, coalesce(list, 'NULL'), query),
        request, list);
EXCEPTION
    WHEN undefined_function OR ambiguous_function OR datatype_mismatch OR cannot_coerce THEN
        CALL @schema@.idgen_sql_reject(
            '42804',
            format('@percent@s would not be valid with the new types: @percent@s',
                   pg_describe_object((object.address).catalog,
                                      (object.address).id,
                                      (object.address).part),
                   SQLERRM),
            'Change it so that it takes either type, or drop it first.'::text);
    WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        -- The query needs a real table, as when its GROUP BY relies on a primary key.
        list := NULL;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_check_types(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- By the OID of each table that changes, a list of NULLs of its new types.
    of_tables jsonb := (
        SELECT jsonb_object_agg(t.source, (
            SELECT string_agg(format('NULL::@percent@s AS @percent@I', c.type, c.name), ', ' ORDER BY c.number)
            FROM @schema@.idgen_sql_copied_columns(t.source, t.moved) c))
        FROM (
            SELECT m.relation, array_agg(m)
            FROM unnest(migration.columns) m
            WHERE m.changes
            GROUP BY m.relation
        ) AS t (source, moved));
    -- The same for views, with a JSON null for one whose new types are unknown.
    of_views jsonb := '{}'::jsonb;
    object @schema@.idgen_sql_object;
    lists jsonb;
    list text;
BEGIN
    FOREACH object IN ARRAY migration.objects LOOP
        CONTINUE WHEN (object.recipe).is_parsed IS NOT TRUE AND object.kind <> 'table column'
                      OR @schema@.idgen_sql_query_for(object) IS NULL;
        SELECT jsonb_object_agg(used.id, used.list)
        INTO lists
        FROM (
            SELECT id, coalesce(of_tables->id::text, of_views->id::text)
            FROM unnest(@schema@.idgen_sql_relations_used(object)) id
        ) AS used (id, list)
        WHERE used.list IS NOT NULL;
        list := NULL;
        IF lists = jsonb_strip_nulls(lists) THEN
            CALL @schema@.idgen_sql_try_types(object, lists, migration.request, list);
        END IF;
        IF object.kind LIKE '@percent@view' THEN
            of_views := of_views || jsonb_build_object((object.address).id, list);
        END IF;
    END LOOP;
END $$;
-- Tables that another extension manages.

-- TimescaleDB repeats a hypertable's DDL on its chunks, so neither the table nor a foreign key from
-- or to it can be made again. If the chunks are ranges of the key, a generator would give each row
-- a chunk of its own.
CREATE @added@ PROCEDURE @schema@.idgen_sql_check_hypertables(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hypertables oid[];
    relation regclass;
BEGIN
    IF to_regclass('_timescaledb_catalog.hypertable') IS NULL THEN
        RETURN;
    END IF;
    BEGIN
        PERFORM 'PRAGMA:disable:check';
        SELECT array_agg(c.oid)
        INTO hypertables
        FROM _timescaledb_catalog.hypertable h
        JOIN pg_namespace n ON n.nspname = h.schema_name
        JOIN pg_class c ON (c.relnamespace, c.relname) = (n.oid, h.table_name);
    END;
    SELECT hypertable
    INTO relation
    FROM unnest(hypertables) hypertable
    WHERE hypertable IN (
        SELECT m.relation FROM unnest(migration.columns) m
        WHERE m.changes OR m.new_default IS NOT NULL
        UNION ALL
        SELECT (o.recipe).relation FROM unnest(migration.objects) o WHERE o.kind <> 'policy'
        UNION ALL
        SELECT k.confrelid FROM unnest(migration.objects) o
        JOIN pg_constraint k ON (k.tableoid, k.oid) = ((o.address).catalog, (o.address).id));
    IF FOUND THEN
        CALL @schema@.idgen_sql_reject(
            '0A000',
            format('table @percent@s is a hypertable of TimescaleDB', relation),
            'Change it by hand, and drop any foreign key from or to it meanwhile.'::text);
    END IF;
END $$;

-- pg_partman measures retention back from the greatest key. The first generated id would make it
-- drop all the old rows.
CREATE @added@ PROCEDURE @schema@.idgen_sql_check_partman(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    config regclass;
    relation regclass;
    is_managed boolean;
BEGIN
    FOR config, relation IN
        SELECT c.oid, m.relation
        FROM pg_class c, unnest(migration.columns) m
        JOIN pg_partitioned_table p ON p.partrelid = m.relation AND m.number = ANY (p.partattrs)
        WHERE (c.relname, c.relkind) = ('part_config', 'r')
          AND @schema@.idgen_sql_is_our_generator(m.new_default)
    LOOP
        BEGIN
            EXECUTE format('SELECT EXISTS (SELECT FROM @percent@s WHERE parent_table::text IN ($1, $2))',
                           config)
            INTO is_managed
            USING relation::text, replace(relation::text, '"', '');
        EXCEPTION WHEN insufficient_privilege OR undefined_column THEN
            is_managed := SQLSTATE = '42501';
        END;
        IF is_managed THEN
            CALL @schema@.idgen_sql_reject(
                '0A000',
                format('pg_partman manages @percent@s by its key', relation),
                'Keep its sequence, or take it out of part_config first.'::text);
        END IF;
    END LOOP;
END $$;
-- Where keys go in the source code of a function or a view.
--
-- This is guesswork on text, and only ever adds doubts. Each name that stands for a key is replaced
-- by the mark "@". Parentheses are then folded from the inside out, into a mark if their value may
-- be a key.

-- Source code in lower case, with no comments or quotation marks. A string that looks like a name
-- or like SQL is kept, and so counts as code. Any other string becomes the word "text".
CREATE @added@ FUNCTION @schema@.idgen_sql_plain_code(source text) RETURNS text
LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT regexp_replace(
        replace(
            translate(
                string_agg(
                    CASE
                        WHEN t.token[1] ~ '^(--|/[*])'
                            THEN ' '
                        WHEN t.token[1] !~ '^'''
                             OR t.token[1] ~ '^.[\w.]*.$|\m(select|insert|update|delete)\M|[$@percent@]'
                            THEN t.token[1]
                        ELSE ' text '
                    END,
                    '' ORDER BY t.place),
                '@''"', '  '),
            'distinct from', '<>'),
        '\s+', ' ', 'g')
    FROM regexp_matches(lower(source),
                        '--[^\n]*|/[*](@question@:[^*]|[*]+[^*/])*[*]+/|''[^'']*''|[^-/'']+|.',
                        'g') WITH ORDINALITY AS t (token, place)
$$;

-- A regular expression for any of some names.
CREATE @added@ FUNCTION @schema@.idgen_sql_any_of(names text[]) RETURNS text
LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT '(@question@:'
        || coalesce(string_agg(DISTINCT regexp_replace(lower(name), '\W', '.', 'g'), '|'), '\m\M')
        || ')'
    FROM unnest(names) name
    WHERE name <> ''
$$;

-- Replaces the names in `keys` by the mark. A whole row counts as a key too, as does a field whose
-- name is only known when the code runs.
CREATE @added@ FUNCTION @schema@.idgen_sql_marked(code text, keys text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    code := regexp_replace(
        code, format('(\w+[.])*\m@percent@s\M(@question@![.])', @schema@.idgen_sql_any_of(keys)), '@', 'g');
    -- A parameter of dynamic SQL counts as a key if USING passes one. A key modulo a constant is
    -- small, and does not count.
    code := regexp_replace(code, '[$]\d\M(@question@![)][.])(@question@=[^;]* using [^;]*@)', '@', 'g');
    code := regexp_replace(code, '@ @question@@percent@ @question@\d', '0', 'g');
    RETURN regexp_replace(code, '(@question@<=select |returning )[*]|\w+[.][*]|[(][$]\d[)][.]', '@', 'g');
END $$;

-- The part of a query that gives its values.
CREATE @added@ FUNCTION @schema@.idgen_sql_select_list(query text) RETURNS text IMMUTABLE
RETURN regexp_replace(query, '\m(from|where)\M.*', '');

-- In each statement that has a mark, replaces parentheses and calls by "@" if their value may be a
-- key, or else by "0". `calls` has those that were passed a key, as "name argument,argument".
CREATE @added@ FUNCTION @schema@.idgen_sql_fold(INOUT code text, OUT calls text[])
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    innermost CONSTANT text := '([\w.]*) @question@[(]([^()]*)[)]';
    keyword CONSTANT text :=
        '^(select|return|returning|query|execute|in|and|or|then|else|when|from)$';
    statements text[] := string_to_array(code, ';');
    statement text;
    part text[];
    value text;
BEGIN
    FOR place IN 1 .. coalesce(cardinality(statements), 0) LOOP
        statement := statements[place];
        WHILE statement LIKE '@percent@@@percent@' LOOP
            part := regexp_match(statement, innermost);
            EXIT WHEN part IS NULL;
            value := CASE
                WHEN part[1] ~ '^(count|exists|\w*length|cardinality|\w*hash\w*|mod)$'
                     OR part[2] ~ '^[^,]*[=<>]' AND part[2] !~ '\m(select|case)\M|[-=]>'
                    THEN '0'
                WHEN @schema@.idgen_sql_select_list(part[2]) LIKE '@percent@@@percent@'
                    THEN '@'
                ELSE '0'
            END;
            IF part[1] = 'cast' THEN
                value := concat(value, '::', substring(part[2] FROM '.* as ([\w ]*)'));
            END IF;
            IF part[2] LIKE '@percent@@@percent@' THEN
                calls := calls || (regexp_replace(part[1], '.*[.]', '') || ' ' || part[2]);
            END IF;
            statement := regexp_replace(
                statement, innermost, CASE WHEN part[1] ~ keyword THEN '\1 ' ELSE '' END || value);
        END LOOP;
        statements[place] := statement;
    END LOOP;
    code := array_to_string(statements, ';');
END $$;

-- The variables to which folded code assigns a key: directly, or by FOR, INTO or FETCH.
CREATE @added@ FUNCTION @schema@.idgen_sql_receivers(code text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH statements AS (
        -- The conditions of a CASE give no value.
        SELECT btrim(regexp_replace(statement, 'case when .*@question@ then', 'case', 'g')) AS statement
        FROM regexp_split_to_table(code, ';|\m(declare|begin|loop)\M') statement
    )
    SELECT m[1]
    FROM statements,
         regexp_matches(statement,
                        '(@question@:^|then |else )(\w+)(@question@:(@question@: [\w\[\]]+)* @question@:=| @question@=| \w+ default)'
                            || '[^=<>]*(@question@:->>@question@[^=<>]*)@question@@',
                        'g') m
    UNION
    SELECT m[1]
    FROM statements,
         regexp_match(statement, '\mfor(@question@@colon@each)@question@ (\w+) in (.*)') m
    WHERE @schema@.idgen_sql_select_list(m[2]) LIKE '@percent@@@percent@'
    UNION
    SELECT btrim(pair.name)
    FROM statements,
         substring(statement FROM '(@question@<!insert )\minto (@question@@colon@strict )@question@(\w+(@question@: @question@, @question@\w+)*)') targets,
         @schema@.idgen_sql_select_list(
             regexp_replace(replace(statement, 'into ' || targets, ''),
                            '.*\m(select|returning)\M', '')) list,
         unnest(string_to_array(targets, ','), string_to_array(list, ',')) AS pair (name, value)
    WHERE pair.name IS NOT NULL
      AND (pair.value LIKE '@percent@@@percent@'
           OR statement ~ '\mexecute\M' AND @schema@.idgen_sql_select_list(statement) LIKE '@percent@@@percent@')
    UNION
    SELECT fetched[1]
    FROM regexp_matches(code, '\mfetch [\w ]+ into (\w+)', 'g') fetched
    WHERE code ~ '\mfor select [^,;]*@'
$$;

-- Adds to `keys` each variable that is assigned one of them, until there are no more.
CREATE @added@ FUNCTION @schema@.idgen_sql_spread(code text, keys text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    more text[];
BEGIN
    LOOP
        more := ARRAY(
            SELECT @schema@.idgen_sql_receivers(
                (@schema@.idgen_sql_fold(@schema@.idgen_sql_marked(code, keys))).code)
            EXCEPT
            SELECT unnest(keys));
        EXIT WHEN more = '{}';
        keys := keys || more;
    END LOOP;
    RETURN keys;
END $$;

-- The columns that the code stores keys in. For an INSERT without a column list, `name` is NULL and
-- `place` is the column's position.
CREATE @added@ FUNCTION @schema@.idgen_sql_inserted(code text, keys text[])
RETURNS TABLE (relation text, name text, place bigint)
LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT head[1], btrim(pair.name), pair.place
    FROM regexp_split_to_table(code, '\minsert into ') rest,
         regexp_match(rest,
                      '^(@question@:\w+[.])@question@(\w+)(@question@: as \w+)@question@ @question@'
                      '(@question@:[(]([^()]*)[)])@question@ @question@(@question@@colon@values @question@[(]|[(]@question@(@question@=select ))([^;]*)') head,
         @schema@.idgen_sql_fold(@schema@.idgen_sql_marked(head[3], keys)) folded,
         unnest(string_to_array(head[2], ','),
                string_to_array(@schema@.idgen_sql_select_list(split_part(folded.code, ')', 1)),
                                ','))
             WITH ORDINALITY AS pair (name, value, place)
    WHERE pair.value LIKE '@percent@@@percent@'
    UNION ALL
    SELECT head[1], pair[1], NULL
    FROM regexp_matches(code,
                        '\mupdate (@question@@colon@only )@question@(@question@:\w+[.])@question@(\w+)(@question@: \w+){0,2} set ([^;]*)',
                        'g') head,
         @schema@.idgen_sql_fold(@schema@.idgen_sql_marked(head[2], keys)) folded,
         regexp_matches(@schema@.idgen_sql_select_list(folded.code), '(\w+) @question@=[^,=]*@', 'g') pair
$$;
-- Users' functions that may break. One is in doubt if a key reaches a place that cannot hold it.

-- The columns that will hold new kinds of values. Either their type changes, or the key that they
-- hold will come from one of idgen's generators.
CREATE @added@ FUNCTION @schema@.idgen_sql_growing_columns(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_column
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT m.*
    FROM unnest(migration.columns) m
    WHERE m.changes
       OR m.origins && ARRAY(SELECT k.relation
                             FROM unnest(migration.columns) k
                             WHERE @schema@.idgen_sql_is_our_generator(k.new_default))
$$;

-- The types that could hold the old keys and not the new ones, with arrays and domains.
CREATE @added@ FUNCTION @schema@.idgen_sql_narrow_types(migration @schema@.idgen_sql_migration)
RETURNS oid[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH RECURSIVE narrow (type) AS (
        SELECT unnest(CASE @schema@.idgen_sql_twin(m.old_type)
                           || ' to ' || @schema@.idgen_sql_twin(m.new_type)
                          WHEN 'bigint to bigint' THEN '{smallint, integer}'::regtype[]
                          WHEN 'bigint to uuid' THEN '{smallint, integer, bigint}'
                          WHEN 'text to uuid' THEN '{text, varchar}'
                      END)::oid
        FROM @schema@.idgen_sql_growing_columns(migration) m
        UNION
        SELECT t.oid
        FROM narrow n
        JOIN pg_type t ON n.type = t.typbasetype OR n.type = t.typelem AND t.typname ^@ '_'
    )
    SELECT ARRAY(TABLE narrow)
$$;

-- A regular expression for the ways to write the names of these types.
CREATE @added@ FUNCTION @schema@.idgen_sql_spellings(types oid[]) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT @schema@.idgen_sql_any_of(array_agg(name)) || '\M'
    FROM pg_type t,
         unnest(ARRAY[t.typname::text,
                      t.oid::regtype::text,
                      CASE t.typname WHEN 'int4' THEN 'int' END]) name
    WHERE t.oid = ANY (types) AND t.typcategory <> 'A'
$$;

CREATE @added@ FUNCTION @schema@.idgen_sql_source_of(function oid) RETURNS text
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT @schema@.idgen_sql_plain_code(concat(p.prosrc, pg_get_function_sqlbody(p.oid)))
    FROM pg_proc p
    WHERE p.oid = function
$$;

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_exposure AS (
    function oid,
    code text,
    -- The names that may stand for a key in it.
    keys text[],
    -- The tables that it names, or is a trigger of.
    tables oid[]
);
END IF; END $$;

-- The functions that may handle a key. One that names a dependent view is taken to see the keys of
-- all the migrated tables.
CREATE @added@ FUNCTION @schema@.idgen_sql_exposures(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_exposure
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH moved AS MATERIALIZED (
        SELECT m.relation, lower(m.name) AS name
        FROM @schema@.idgen_sql_growing_columns(migration) m
    ), functions AS MATERIALIZED (
        SELECT p.oid,
               pg_get_function_arguments(p.oid) AS arguments,
               @schema@.idgen_sql_source_of(p.oid) AS code
        FROM pg_proc p
        JOIN pg_language l ON l.oid = p.prolang
        WHERE p.oid >= 16384
          AND l.lanname NOT IN ('c', 'internal')
          AND p.prokind <> 'a'
          AND NOT p.proname ^@ 'idgen_'
          AND EXISTS (TABLE moved)
          AND NOT EXISTS (SELECT FROM pg_depend d
                          WHERE (d.classid, d.objid, d.deptype) = (p.tableoid, p.oid, 'e'))
    ), words AS MATERIALIZED (
        SELECT DISTINCT f.oid, word
        FROM functions f,
             @schema@.idgen_sql_identifiers(f.code || ' ' || f.arguments) word
    ), met (function, relation, name) AS (
        SELECT w.oid, m.relation, m.name
        FROM moved m
        JOIN pg_class c ON c.oid = m.relation
        JOIN words w ON w.word = lower(c.relname)
        UNION
        SELECT w.oid, NULL, m.name
        FROM unnest(migration.objects) o
             JOIN pg_class c ON c.oid = (o.address).id
             JOIN words w ON w.word = lower(c.relname),
             (SELECT DISTINCT name FROM moved) m
        WHERE o.kind LIKE '@percent@view'
        UNION
        SELECT w.oid, NULL, m.name
        FROM moved m
        JOIN words w ON w.word = m.name
        WHERE m.name <> 'id'
          AND w.oid IN (SELECT oid FROM functions WHERE arguments ~ 'record|anyelement')
        UNION
        -- A trigger may get the column's name as an argument. TG_ARGV then counts as a key.
        SELECT t.tgfoid,
               m.relation,
               unnest(ARRAY[
                   m.name,
                   CASE
                       WHEN m.name IN (SELECT @schema@.idgen_sql_identifiers(
                                           replace(encode(t.tgargs, 'escape'), '\000', ' ')))
                       THEN 'tg_argv'
                   END])
        FROM moved m
        JOIN pg_trigger t ON t.tgrelid = m.relation
    )
    SELECT f.oid,
           f.code,
           array_remove(array_agg(DISTINCT met.name), NULL),
           array_remove(array_agg(DISTINCT met.relation), NULL)
    FROM functions f
    JOIN met ON met.function = f.oid
    GROUP BY f.oid, f.code
$$;

-- The operations in marked code that a new key may not survive, such as a cast to a narrow type, or
-- a call of a function that has no overload for a wider one.
CREATE @added@ FUNCTION @schema@.idgen_sql_narrow_steps(code text, narrow oid[]) RETURNS SETOF text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    folded record := @schema@.idgen_sql_fold(code);
BEGIN
    RETURN QUERY
        SELECT 'casts a key to ' || m[1]
        FROM regexp_match(concat(folded.code, folded.calls),
                          '@ @question@:: @question@(' || @schema@.idgen_sql_spellings(narrow) || ')') m
        WHERE m IS NOT NULL
        UNION
        SELECT format('passes a key to @percent@s', min(p.oid)::regprocedure)
        FROM unnest(folded.calls) call,
             split_part(call, ' ', 1) name,
             string_to_array(substr(call, length(name) + 2), ',') arguments,
             generate_subscripts(arguments, 1) place,
             pg_proc p
        WHERE p.proname = name::name
          AND arguments[place] ~ '@(@question@!::)'
          AND regexp_replace(arguments[place], '=>|:=', '') !~ '[|<=]'
          AND cardinality(arguments) BETWEEN p.pronargs - p.pronargdefaults AND p.pronargs
        GROUP BY call, place
        HAVING bool_and(
            p.proargtypes[
                coalesce(array_position(p.proargnames,
                                        substring(arguments[place] FROM '(\w+) @question@(@question@:=>|:=)')),
                         place) - 1
            ] = ANY (narrow))
        UNION
        SELECT 'pads a key to a width that would cut it off'
        FROM unnest(folded.calls) call
        WHERE call ~ '^lpad [^,]*@[^,]*, @question@(1[0-7]|\d)\M'
          AND 'bigint'::regtype <> ALL (narrow)
        UNION
        SELECT 'uses a key as a number or as text'
        WHERE narrow && '{bigint, text}'::regtype[]::oid[]
          AND (code ~ '@ @question@(i@question@like |[-+*/] @question@\d|[=<>]+ @question@\d)'
               OR folded.calls && '{max @, min @, sum @}');
END $$;

-- The types of a function's result columns. A view's row type is not expanded, because its columns
-- change type together with the keys.
CREATE @added@ FUNCTION @schema@.idgen_sql_result_types(function pg_proc) RETURNS oid[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT coalesce(
        (SELECT array_agg(a.type)
         FROM unnest(function.proallargtypes, function.proargmodes) AS a (type, mode)
         WHERE a.mode IN ('o', 'b', 't')),
        (SELECT array_agg(a.atttypid ORDER BY a.attnum)
         FROM pg_type t
         JOIN pg_class c ON c.oid = t.typrelid
         JOIN pg_attribute a ON a.attrelid = c.oid
         WHERE t.oid = function.prorettype
           AND c.relkind <> 'v'
           AND a.attnum > 0
           AND NOT a.attisdropped),
        ARRAY[function.prorettype])
$$;

-- Why a function cannot hold the keys that it meets.
CREATE @added@ FUNCTION @schema@.idgen_sql_narrow_spots(
    exposed @schema@.idgen_sql_exposure,
    narrow oid[])
RETURNS SETOF text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    function pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = exposed.function);
    keys text[] := @schema@.idgen_sql_spread(exposed.code, exposed.keys);
    code text := @schema@.idgen_sql_marked(exposed.code, keys);
    is_key text := @schema@.idgen_sql_any_of(keys);
    type text := @schema@.idgen_sql_spellings(narrow);
    result text := CASE
        WHEN function.prolang = (SELECT l.oid FROM pg_language l WHERE l.lanname = 'sql')
            THEN '(@question@@colon@select|returning|return) '
        ELSE 'return '
    END;
    argument record;
BEGIN
    RETURN QUERY SELECT @schema@.idgen_sql_narrow_steps(code, narrow);
    RETURN QUERY
        SELECT DISTINCT format('keeps a key in @percent@s @percent@s', m[1], m[2])
        FROM regexp_matches(exposed.code, format('\m(@percent@s) (@question@@colon@constant )@question@(@percent@s)', is_key, type), 'g') m
        UNION
        SELECT format('keeps a key in @percent@s @percent@s.@percent@s@percent@@percent@TYPE', m[1], m[2], m[3])
        FROM regexp_matches(exposed.code,
                            format('\m(@percent@s) (@question@:\w+[.])@question@(\w+)[.](\w+)@percent@@percent@type', is_key),
                            'g') m
        JOIN pg_class c ON c.relname = m[2]::name
        JOIN pg_attribute a ON (a.attrelid, a.attname) = (c.oid, m[3]::name)
        WHERE a.atttypid = ANY (narrow) AND m[3] <> ALL (exposed.keys)
        UNION
        SELECT format('keeps a key in NEW.@percent@s', a.attname)
        FROM regexp_matches((@schema@.idgen_sql_fold(code)).code,
                            '\mnew[.](\w+) @question@:=[^;=]*@',
                            'g') m
        JOIN pg_attribute a ON a.attrelid = ANY (exposed.tables) AND a.attname = m[1]::name
        WHERE a.atttypid = ANY (narrow)
        UNION
        SELECT format('draws a key from @percent@s, which stays narrow', s.seqrelid::regclass)
        FROM regexp_matches(code, '@ @question@:@question@= @question@nextval @question@[(] @question@(@question@:\w+[.])@question@(\w+)', 'g') m
        JOIN pg_class c ON c.relname = m[1]::name
        JOIN pg_sequence s ON s.seqrelid = c.oid
        WHERE s.seqtypid = ANY (narrow)
          AND NOT EXISTS (SELECT FROM pg_depend d
                          WHERE (d.refclassid, d.refobjid) = (c.tableoid, c.oid));

    -- An argument of a narrow type is in doubt if it holds a key, is compared with one, or is
    -- stored in a key's column.
    FOR argument IN
        SELECT coalesce(nullif(a.name, ''), '$' || a.place) AS name,
               a.type::regtype,
               format('(@question@:\m@percent@s|[$]@percent@s)\M',
                      @schema@.idgen_sql_any_of(ARRAY[a.name]), a.place) AS use
        FROM unnest(coalesce(function.proallargtypes, ARRAY(SELECT unnest(function.proargtypes))),
                    function.proargnames) WITH ORDINALITY AS a (type, name, place)
        WHERE a.type = ANY (narrow)
    LOOP
        IF lower(argument.name) = ANY (keys)
           OR code ~ ('@ @question@(=|<>|[<>]=@question@|in|between) @question@(any @question@)@question@[(]@question@(\w+[.])@question@' || argument.use)
           OR code ~ (argument.use || ' @question@(=|<>|[<>]=@question@) @question@(any @question@[(])@question@@')
           OR EXISTS (
               SELECT FROM @schema@.idgen_sql_inserted(
                   regexp_replace(exposed.code, argument.use, 'idgen_key', 'g'),
                   '{idgen_key}'::text[]) i
               WHERE coalesce(i.name,
                              (SELECT lower(a.attname)
                               FROM pg_class c
                               JOIN pg_attribute a ON a.attrelid = c.oid
                               WHERE c.oid = ANY (exposed.tables)
                                 AND lower(c.relname) = i.relation
                                 AND a.attnum > 0
                                 AND NOT a.attisdropped
                               ORDER BY a.attnum
                               OFFSET i.place - 1 LIMIT 1)) = ANY (exposed.keys))
        THEN
            RETURN NEXT format('takes or gives a key as @percent@s @percent@s', argument.name, argument.type);
        END IF;
    END LOOP;

    -- Each returned key is checked against the result column in its position. A list of another
    -- length than the result has a star or a whole row in it, so then any narrow column counts.
    IF EXISTS (
        SELECT
        FROM regexp_matches((@schema@.idgen_sql_fold(code)).code, result || '([^;]*)', 'g') m,
             string_to_array(@schema@.idgen_sql_select_list(m[1]), ',') list,
             @schema@.idgen_sql_result_types(function) types,
             generate_subscripts(list, 1) place
        WHERE list[place] LIKE '@percent@@@percent@'
          AND narrow && CASE
                            WHEN cardinality(list) = cardinality(types) THEN types[place:place]
                            ELSE types
                        END
          AND function.prorettype NOT IN (
              SELECT c.reltype FROM pg_class c WHERE c.oid = ANY (exposed.tables)))
    THEN
        RETURN NEXT format('returns a key as @percent@s', left(pg_get_function_result(function.oid), 60));
    END IF;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_function_doubts(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_doubt
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    narrow oid[] := @schema@.idgen_sql_narrow_types(migration);
    generated oid[] := ARRAY(
        SELECT m.relation
        FROM unnest(migration.columns) m
        WHERE @schema@.idgen_sql_is_our_generator(m.new_default)
          AND EXISTS (SELECT FROM @schema@.idgen_sql_sequences_of(m.relation, m.number)));
BEGIN
    RETURN QUERY
        SELECT 'function', e.function::regprocedure::text, reason, 'checked'
        FROM @schema@.idgen_sql_exposures(migration) e,
             LATERAL (
                 SELECT @schema@.idgen_sql_narrow_spots(e, narrow)
                 WHERE narrow <> '{}'
                 UNION ALL
                 SELECT format('calls @percent@s(), which will not give the new key', m[1])
                 FROM regexp_match(e.code, '\m(lastval|pg_get_serial_sequence)\M') m
                 WHERE m IS NOT NULL AND e.tables && generated
             ) AS reasons (reason);

    RETURN QUERY
        SELECT 'function', p.oid::regprocedure::text,
               format('uses @percent@s, which will give no more keys', s.sequence),
               'checked'
        FROM unnest(migration.columns) m,
             @schema@.idgen_sql_sequences_of(m.relation, m.number) s
             JOIN pg_class c ON c.oid = s.sequence,
             pg_proc p
        WHERE m.relation = ANY (generated)
          AND m.new_default IS NOT NULL
          AND p.oid >= 16384
          AND strpos(lower(concat(p.prosrc, pg_get_function_sqlbody(p.oid))), lower(c.relname)) > 0
          AND lower(c.relname) IN (SELECT @schema@.idgen_sql_identifiers(
                                       concat(p.prosrc, pg_get_function_sqlbody(p.oid))));
END $$;
-- Views, checks and the like, whose SQL is valid with the new types but may not suit the new keys.

CREATE @added@ FUNCTION @schema@.idgen_sql_expression_doubts(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_doubt
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    narrow oid[] := @schema@.idgen_sql_narrow_types(migration);
    keys text[] :=
        ARRAY(SELECT DISTINCT m.name::text FROM @schema@.idgen_sql_growing_columns(migration) m);
    is_renumbered boolean := @schema@.idgen_sql_renumbers(migration);
    roots @schema@.idgen_sql_address[] := ARRAY(
        SELECT ROW('pg_class'::regclass, m.relation, m.number)::@schema@.idgen_sql_address
        FROM @schema@.idgen_sql_growing_columns(migration) m);
BEGIN
    RETURN QUERY
        SELECT o.kind, o.name, reason, 'checked'
        FROM @schema@.idgen_sql_dependents(roots, '{}'::@schema@.idgen_sql_address[]) o,
             @schema@.idgen_sql_marked(
                 @schema@.idgen_sql_plain_code((o.recipe).make[1]), keys) code,
             LATERAL (
                 SELECT step
                 FROM @schema@.idgen_sql_narrow_steps(code, narrow) step
                 WHERE step ^@ 'casts'
                 UNION ALL
                 SELECT 'compares a key with a value that is cast too narrowly'
                 WHERE o.kind = 'policy'
                   AND code ~ ('@ = [(][^=]*[)]::' || @schema@.idgen_sql_spellings(narrow))
                 UNION ALL
                 SELECT 'has an upper limit for a key'
                 WHERE o.kind = 'table constraint'
                   AND code ~ '@ <=@question@ [( ]*\d{1,17}\M'
                   AND (migration.request).generate
                 UNION ALL
                 SELECT 'names a key that will change'
                 WHERE is_renumbered
                   AND code ~ '@ (=|<>|[<>]=@question@) (any [(]array\[)@question@[( ]*[1-9]'
             ) AS reasons (reason)
        WHERE (o.recipe).is_parsed AND o.kind NOT IN ('function', 'procedure');
END $$;
-- Columns that may hold these keys, though no foreign key says so.

-- The columns whose type could hold a key, except those that are migrated, are named in
-- `unrelated`, or belong to a foreign key.
CREATE @added@ FUNCTION @schema@.idgen_sql_loose_columns(migration @schema@.idgen_sql_migration)
RETURNS TABLE (relation oid, table_name text, name name, place bigint, type oid, draws boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT a.attrelid, lower(a.relname), a.attname, a.place, a.atttypid,
           (a.atthasdef OR a.attidentity <> '') AND @schema@.idgen_sql_draws(a.attrelid, a.attnum)
    FROM (SELECT a.attrelid, a.attnum, a.attname, a.atttypid, a.atthasdef, a.attidentity,
                 a.attinhcount, c.relname,
                 row_number() OVER (PARTITION BY c.oid ORDER BY a.attnum) AS place
          FROM pg_class c
          JOIN pg_attribute a ON a.attrelid = c.oid
          WHERE c.oid >= 16384
            AND c.relkind IN ('r', 'p')
            AND c.relpersistence <> 't'
            AND NOT c.relname ^@ 'idgen_'
            AND a.attnum > 0
            AND NOT a.attisdropped) a
    JOIN pg_type t ON t.oid = a.atttypid
    WHERE a.attinhcount = 0
      AND t.typcategory IN ('N', 'S', 'U', 'A')
      AND (a.attrelid, a.attnum::integer) NOT IN (
          SELECT m.relation, m.number FROM unnest(migration.columns) m
          UNION ALL
          SELECT u.id, u.part FROM unnest((migration.request).unrelated) u
          UNION ALL
          SELECT k.conrelid, unnest(k.conkey) FROM pg_constraint k WHERE k.contype = 'f')
$$;

-- Of those columns, the ones that seem to hold these keys, and would be left too narrow or with old
-- values. `why` is the evidence, and `writers` are the functions that store keys in the column.
CREATE @added@ FUNCTION @schema@.idgen_sql_likely_referrers(migration @schema@.idgen_sql_migration)
RETURNS TABLE (name text, type regtype, why text, writers regprocedure[])
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    WITH moved AS MATERIALIZED (
        SELECT m.relation, m.name, m.is_key, lower(c.relname) AS table_name, m.old_default
        FROM @schema@.idgen_sql_growing_columns(migration) m
        JOIN pg_class c ON c.oid = m.relation
        WHERE NOT m.is_inherited
    ), loose AS MATERIALIZED (
        SELECT l.*
        FROM @schema@.idgen_sql_loose_columns(migration) l
        WHERE l.type IN (SELECT unnest(@schema@.idgen_sql_narrow_types(migration)))
           OR (SELECT @schema@.idgen_sql_renumbers(migration))
              AND (@schema@.idgen_sql_twin(l.type) IN (
                       SELECT @schema@.idgen_sql_twin(m.old_type)
                       FROM unnest(migration.columns) m)
                   OR l.name ~* 'ids@question@$')
    ), matches (relation, name, type, why, function) AS (
        SELECT l.relation, l.name, l.type,
               format('is named for @percent@s', k.relation::regclass),
               NULL::oid
        FROM (SELECT *, @schema@.idgen_sql_endings(name::text) AS stem
              FROM loose
              WHERE NOT draws) l
        JOIN (SELECT relation, @schema@.idgen_sql_stems(relation, name) AS stem
              FROM moved
              WHERE is_key) k USING (stem)
        UNION ALL
        SELECT l.relation, l.name, l.type, 'is named for a row of its own table', NULL
        FROM loose l
        JOIN moved m USING (relation)
        WHERE m.is_key AND l.name ~* '^parent_@question@(id)@question@$'
        UNION ALL
        SELECT l.relation, l.name, l.type, 'may refer to any table', NULL
        FROM loose l
        WHERE @schema@.idgen_sql_is_polymorphic(l.relation, l.name)
           OR (SELECT @schema@.idgen_sql_renumbers(migration))
              AND l.name ~* 'ids$'
              AND @schema@.idgen_sql_is_array(l.type)
        UNION ALL
        SELECT l.relation, l.name, l.type,
               format('may copy @percent@s', @schema@.idgen_sql_column_name(m.relation, m.name)),
               NULL
        FROM loose l
        JOIN moved m USING (name)
        WHERE (l.table_name ^@ (m.table_name || '_')
               OR right(l.table_name, length(m.table_name) + 1) = '_' || m.table_name
               OR l.table_name = m.table_name
               OR l.table_name ~ 'histor|audit|version|archive'
                  AND EXISTS (SELECT FROM @schema@.idgen_sql_stems(m.relation, m.name) stem
                              WHERE strpos(l.table_name, stem) > 0))
          AND (NOT l.draws
               OR m.old_default = (SELECT @schema@.idgen_sql_default_of(a.attrelid, a.attnum)
                                   FROM pg_attribute a
                                   WHERE (a.attrelid, a.attname) = (l.relation, l.name)))
        UNION ALL
        SELECT l.relation, l.name, l.type, 'is given keys by a function', e.function
        FROM @schema@.idgen_sql_exposures(migration) e,
             @schema@.idgen_sql_spread(e.code, e.keys) carriers,
             @schema@.idgen_sql_inserted(e.code, carriers) i
             JOIN loose l ON l.table_name = i.relation
        WHERE lower(l.name) = i.name OR i.name IS NULL AND l.place = i.place
    )
    SELECT @schema@.idgen_sql_column_name(m.relation, m.name),
           m.type::regtype,
           min(m.why),
           array_remove(array_agg(m.function::regprocedure), NULL)
    FROM matches m
    GROUP BY m.relation, m.name, m.type
$$;
-- What a migration may break and cannot mend. It goes ahead only when the caller has accepted each.

CREATE @added@ FUNCTION @schema@.idgen_sql_online_doubts(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_doubt
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    schemas oid[] :=
        ARRAY(SELECT c.relnamespace FROM pg_class c WHERE c.oid = ANY (migration.tables));
    of_schemas oid[];
BEGIN
    IF current_setting('server_version_num')::integer >= 150000 THEN
        EXECUTE 'SELECT array_agg(pnpubid) FROM pg_publication_namespace WHERE pnnspid = ANY ($1)'
        INTO of_schemas USING schemas;
    END IF;
    RETURN QUERY
        SELECT 'publication', quote_ident(p.pubname),
               'would take in the copies, and a subscriber stops at a table that it lacks',
               'checked'
        FROM pg_publication p
        WHERE p.puballtables AND schemas <> '{}' OR p.oid = ANY (of_schemas);

    RETURN QUERY
        SELECT 'table', migration.tables[1]::regclass::text,
               format('is one of @percent@s that are exchanged at once, while clients wait',
                      cardinality(migration.tables)),
               'checked'
        WHERE cardinality(migration.tables) > 150;

    -- A refresh is taken to be slow if the view and the tables together are larger than 32 MB.
    RETURN QUERY
        SELECT o.kind, o.name,
               'is computed again during the exchange, while clients wait',
               'checked'
        FROM unnest(migration.objects) o
        JOIN pg_class c ON c.oid = (o.address).id
        WHERE o.kind = 'materialized view'
          AND c.relispopulated
          AND 2 ^ 25 < (SELECT sum(pg_relation_size(source))
                        FROM unnest(migration.tables || c.oid) source);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_key_doubts(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_doubt
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT 'column', @schema@.idgen_sql_column_name(m.relation, m.name),
           'is GENERATED ALWAYS, and with a generator will take any key that a client gives',
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_attribute a ON (a.attrelid, a.attnum) = (m.relation, m.number)
    WHERE a.attidentity = 'a' AND m.new_default IS NOT NULL
    UNION ALL
    SELECT 'column', @schema@.idgen_sql_column_name(m.relation, m.name),
           format('keeps the default @percent@s, which may stay narrow', left(m.old_default, 60)),
           'checked'
    FROM unnest(migration.columns) m
    WHERE m.is_key
      AND m.changes
      AND m.new_default IS NULL
      AND @schema@.idgen_sql_twin(m.new_type) = 'bigint'
      AND m.old_default LIKE '@percent@(@percent@'
      AND NOT @schema@.idgen_sql_is_our_generator(m.old_default)
      AND m.old_default !~ '^nextval[(]''.*''::regclass[)]$'
    UNION ALL
    SELECT 'sequence', s.sequence::text,
           format('keeps its MAXVALUE @percent@s', q.seqmax),
           'checked'
    FROM unnest(migration.columns) m,
         @schema@.idgen_sql_sequences_of(m.relation, m.number) s
         JOIN pg_sequence q ON q.seqrelid = s.sequence
    WHERE m.is_key
      AND m.changes
      AND m.new_default IS NULL
      AND q.seqincrement > 0
      AND q.seqmax BETWEEN 1 AND 2147483646
      AND q.seqmax <> 32767
    UNION ALL
    SELECT 'column', @schema@.idgen_sql_column_name(m.relation, m.name),
           'is not unique alone, and rows that share a key get the earliest of their times',
           'checked'
    FROM unnest(migration.columns) m
    WHERE m.is_renumbered
      AND m.is_key
      AND (migration.request).time_from IS NOT NULL
      AND NOT EXISTS (SELECT FROM pg_index i
                      WHERE i.indrelid = m.relation
                        AND i.indisunique
                        AND (i.indnkeyatts, i.indkey[0]) = (1, m.number))
    UNION ALL
    SELECT 'table', m.relation::regclass::text,
           'is partitioned by its key, and may have no place for new ones',
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_partitioned_table p ON p.partrelid = m.relation
    WHERE @schema@.idgen_sql_is_our_generator(m.new_default)
      AND m.number = ANY (p.partattrs)
      AND p.partstrat <> 'h'
      AND p.partdefid = 0
    UNION ALL
    SELECT 'publication', quote_ident(p.pubname),
           'does not send new keys, so its subscribers keep the old',
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_class c ON c.oid = m.relation
    JOIN pg_publication_tables p ON p.tablename = c.relname
    WHERE m.is_renumbered AND c.relnamespace = quote_ident(p.schemaname)::regnamespace
    UNION ALL
    SELECT 'time zone', (migration.request).zone,
           format('is taken for the times in @percent@s',
                  @schema@.idgen_sql_column_name(m.relation, a.attname)),
           'checked'
    FROM unnest(migration.columns) m
    JOIN pg_attribute a ON (a.attrelid, a.attname) = (m.relation, (migration.request).time_from)
    JOIN pg_type t ON t.oid = a.atttypid AND t.typoutput <> 'timestamptz_out'::regproc
    WHERE m.is_renumbered
      AND m.is_key
      AND EXISTS (SELECT FROM unnest('{2020-01-01, 2020-07-01}'::timestamp[]) day
                  WHERE day AT TIME ZONE (migration.request).zone <> day AT TIME ZONE 'UTC')
$$;

-- Whether `written` is a doubt's name: the whole of it, or without its schema or its arguments.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_name_of(written text, name text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    whole text[];
    given text[];
BEGIN
    IF written = name THEN
        RETURN true;
    END IF;
    whole := parse_ident(name, false);
    given := parse_ident(written);
    RETURN given = whole[cardinality(whole) - cardinality(given) + 1:];
EXCEPTION WHEN invalid_parameter_value THEN
    RETURN false;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_doubts(migration @schema@.idgen_sql_migration)
RETURNS SETOF @schema@.idgen_sql_doubt
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY SELECT * FROM @schema@.idgen_sql_key_doubts(migration);
    RETURN QUERY SELECT * FROM @schema@.idgen_sql_function_doubts(migration);
    RETURN QUERY SELECT * FROM @schema@.idgen_sql_expression_doubts(migration);
    IF (migration.request).generate OR @schema@.idgen_sql_renumbers(migration) THEN
        RETURN QUERY
            SELECT d.*
            FROM @schema@.idgen_sql_likely_referrers(migration) r,
                 LATERAL (
                     SELECT 'column', r.name,
                            r.why || ', and moves only if also names it',
                            'unrelated'
                     UNION ALL
                     SELECT 'function', writer::text,
                            'stores a key in ' || r.name,
                            'checked'
                     FROM unnest(r.writers) writer
                 ) d;
    END IF;
    IF (migration.request).online THEN
        RETURN QUERY SELECT * FROM @schema@.idgen_sql_online_doubts(migration);
    END IF;
END $$;

-- Raises one error that lists every doubt which the caller has not accepted. Its hint has the
-- arguments that would accept them.
CREATE @added@ PROCEDURE @schema@.idgen_sql_check_doubts(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    request @schema@.idgen_sql_request := migration.request;
    doubts @schema@.idgen_sql_doubt[] := ARRAY(
        SELECT ROW(d.kind,
                   d.name,
                   string_agg(DISTINCT d.reason, '; '),
                   d.argument)::@schema@.idgen_sql_doubt
        FROM @schema@.idgen_sql_doubts(migration) d
        WHERE CASE
                  WHEN d.name IN (SELECT unnest(request.checked)) THEN false
                  ELSE NOT EXISTS (SELECT FROM unnest(request.checked) written
                                   WHERE @schema@.idgen_sql_is_name_of(written, d.name))
              END
        GROUP BY d.kind, d.name, d.argument
        ORDER BY d.kind, d.name);
    checked text[] :=
        request.checked || ARRAY(SELECT d.name FROM unnest(doubts) d WHERE d.argument = 'checked');
    unrelated text[] := ARRAY(
        SELECT (pg_identify_object(u.catalog, u.id, u.part)).identity
        FROM unnest(request.unrelated) u
        UNION ALL
        SELECT d.name FROM unnest(doubts) d WHERE d.argument = 'unrelated');
BEGIN
    IF doubts = '{}' THEN
        RETURN;
    END IF;
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = CASE cardinality(doubts)
            WHEN 1 THEN format('the migration may break @percent@s @percent@s', (doubts[1]).kind, (doubts[1]).name)
            ELSE format('the migration may break @percent@s objects', cardinality(doubts))
        END,
        DETAIL = (SELECT string_agg(format('@percent@s @percent@s @percent@s.', d.kind, d.name, d.reason), chr(10))
                  FROM unnest(doubts) d),
        HINT = 'Change them, or accept them with: '
            || concat_ws(', ',
                         'checked => ' || quote_literal(nullif(checked, '{}')::text),
                         'unrelated => ' || quote_literal(nullif(unrelated, '{}')::text));
END $$;
-- What a plan tells its reader.

-- Says which lock an offline statement takes and what it costs, judging by how it begins.
CREATE @added@ FUNCTION @schema@.idgen_sql_note_on(statement text) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN CASE
        WHEN statement ~ '^ALTER TABLE [^;]* ALTER [^;]* TYPE ' THEN
            'ACCESS EXCLUSIVE. Rebuilds the indexes, and rewrites the table unless the bytes stay.'
        WHEN statement ~ '^(REFRESH|ALTER TABLE .* SET EXPRESSION)' THEN
            'ACCESS EXCLUSIVE. Rewrites it.'
        WHEN statement ^@ 'CREATE TABLE' THEN
            'Reads the table. This map of its old keys stays.'
        WHEN statement ~ '^CREATE (UNIQUE )@question@INDEX' THEN
            'SHARE. Reads the table. No rewrite.'
        WHEN statement ~ '^ALTER TABLE .* FOREIGN KEY' THEN
            'SHARE ROW EXCLUSIVE on both tables. Reads them. No rewrite.'
        WHEN statement ~ '^(ALTER|DROP|CREATE (POLICY|RULE))' THEN
            'At most ACCESS EXCLUSIVE. No rewrite.'
        ELSE
            'No further lock. No rewrite.'
    END;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_online_notes(migration @schema@.idgen_sql_migration)
RETURNS SETOF text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF migration.tables = '{}' THEN
        RETURN NEXT 'The defaults change under ACCESS EXCLUSIVE, for a moment.';
        RETURN;
    END IF;
    RETURN QUERY
        SELECT format('Table @percent@s is copied, and needs about @percent@s more meanwhile.@percent@s',
                      d.source::regclass,
                      pg_size_pretty(pg_total_relation_size(d.source)),
                      CASE WHEN NOT k.is_indexed THEN
                          ' With no index on the column that moves, '
                          'the exchange reads all of it if rows are being updated or deleted.'
                      END)
        FROM @schema@.idgen_sql_definitions(migration) d,
             LATERAL (SELECT * FROM @schema@.idgen_sql_row_key(d.source, d.moved) LIMIT 1) k
        WHERE pg_get_partkeydef(d.source) IS NULL;
    RETURN QUERY VALUES
        ('Copying: a trigger is added under SHARE ROW EXCLUSIVE, for a moment. Then ACCESS SHARE.'),
        ('Indexing and catching up: no lock that stops a client. It waits for older snapshots.'),
        ('Exchanging: ACCESS EXCLUSIVE for a moment, as in a rehearsal at the start.'),
        ('Validating: SHARE UPDATE EXCLUSIVE, which stops no client.');
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_notes(migration @schema@.idgen_sql_migration)
RETURNS SETOF text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    request @schema@.idgen_sql_request := migration.request;
    generators text[] := ARRAY(SELECT m.new_default FROM unnest(migration.columns) m);
BEGIN
    RETURN QUERY
        SELECT format('Table @percent@s is in publication @percent@I. Its subscribers need the new type first.',
                      c.oid::regclass, p.pubname)
        FROM pg_publication_tables p
        JOIN pg_class c ON c.relname = p.tablename
        WHERE c.relnamespace = quote_ident(p.schemaname)::regnamespace
          AND c.oid = ANY (migration.tables)
        UNION ALL
        SELECT format('Table @percent@s is a subscriber. Its publisher needs the same change.',
                      r.srrelid::regclass)
        FROM pg_subscription_rel r
        WHERE r.srrelid = ANY (migration.tables)
        UNION ALL
        SELECT DISTINCT format('Foreign table @percent@s may refer to these keys, and does not change.',
                               f.ftrelid::regclass)
        FROM pg_foreign_table f
        JOIN pg_attribute a ON a.attrelid = f.ftrelid
        WHERE a.attname IN (SELECT m.name FROM unnest(migration.columns) m WHERE m.changes)
        UNION ALL
        SELECT format('The rows of materialized view @percent@s are computed again.', o.name)
        FROM unnest(migration.objects) o
        WHERE o.kind = 'materialized view'
        UNION ALL
        SELECT format('Column @percent@s @percent@s, and stays @percent@s. Name it in also or in unrelated.',
                      r.name, r.why, r.type)
        FROM @schema@.idgen_sql_likely_referrers(migration) r;

    RETURN QUERY
        SELECT n.note
        FROM (VALUES
            (migration.tables <> '{}',
             'A prepared statement that returns one of these columns must be prepared again.'),
            (array_to_string(generators, ' ') LIKE '@percent@tsid_generate@percent@',
             'Read a new key with RETURNING, not lastval(). It is too large for JavaScript.'),
            (request.target NOT IN ('bigint', 'uuid') AND migration.tables <> '{}',
             format('Clients get these keys as the text of a @percent@s.', request.target)),
            (@schema@.idgen_sql_renumbers(migration),
             'Old keys change, also in links and other systems. Give each site its node id first.')
        ) AS n (applies, note)
        WHERE n.applies;

    IF request.online THEN
        RETURN QUERY SELECT @schema@.idgen_sql_online_notes(migration);
    END IF;
END $$;
-- Planning a migration. That changes nothing, and takes no lock that stops a client.

-- The columns that move, and what depends on them.
CREATE @added@ FUNCTION @schema@.idgen_sql_find_work(request @schema@.idgen_sql_request)
RETURNS @schema@.idgen_sql_migration LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    migration @schema@.idgen_sql_migration;
BEGIN
    migration.request := request;
    migration.columns := ARRAY(SELECT m FROM @schema@.idgen_sql_find_columns(request) m);
    migration.tables := ARRAY(
        SELECT DISTINCT m.relation FROM unnest(migration.columns) m WHERE m.changes ORDER BY 1);
    IF request.online THEN
        migration.objects := ARRAY(
            SELECT o FROM @schema@.idgen_sql_online_objects(migration.tables) o);
    ELSE
        migration.objects := ARRAY(
            SELECT o FROM @schema@.idgen_sql_offline_objects(migration) o);
    END IF;
    RETURN migration;
END $$;

-- The checks that are quick enough to be repeated under the locks.
CREATE @added@ PROCEDURE @schema@.idgen_sql_check_work(migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    busy regclass := (
        SELECT t.tgrelid
        FROM unnest(migration.columns) m
        JOIN pg_trigger t ON (t.tgrelid, t.tgname) = (m.relation, 'idgen_migration')
        LIMIT 1);
BEGIN
    CALL @schema@.idgen_sql_check_columns(migration);
    IF NOT (migration.request).online THEN
        busy := coalesce(busy, (
            SELECT c.source
            FROM @schema@.idgen_sql_copies(@schema@.idgen_sql_state_of(migration.tables)) c
            WHERE c.phase <> 'validating'
            LIMIT 1));
        IF busy IS NOT NULL THEN
            CALL @schema@.idgen_sql_reject(
                '55000',
                format('table @percent@s is being migrated online', busy),
                'Finish that with online => true, or call idgen_migrate_cancel().'::text);
        END IF;
    END IF;
    CALL @schema@.idgen_sql_check_objects(migration);
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_plan(
    request @schema@.idgen_sql_request, INOUT migration @schema@.idgen_sql_migration)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    migration := @schema@.idgen_sql_find_work(request);
    CALL @schema@.idgen_sql_check_hypertables(migration);
    CALL @schema@.idgen_sql_check_work(migration);
    CALL @schema@.idgen_sql_check_partman(migration);
    CALL @schema@.idgen_sql_check_values(migration);
    CALL @schema@.idgen_sql_check_types(migration);
    CALL @schema@.idgen_sql_check_doubts(migration);
END $$;

-- The CALL statement that carries out a request online.
CREATE @added@ FUNCTION @schema@.idgen_sql_call_for(request @schema@.idgen_sql_request) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    also text[] := ARRAY(
        SELECT (pg_identify_object(a.catalog, a.id, a.part)).identity
        FROM unnest(request.also) a);
    unrelated text[] := ARRAY(
        SELECT (pg_identify_object(a.catalog, a.id, a.part)).identity
        FROM unnest(request.unrelated) a);
    arguments text;
BEGIN
    arguments := concat_ws(
        ', ',
        quote_literal(request.tables::regclass[]::text),
        'target => ' || quote_literal(request.target),
        'online => true',
        'also => ' || quote_literal(nullif(also, '{}')::text),
        'unrelated => ' || quote_literal(nullif(unrelated, '{}')::text),
        CASE WHEN request.generate THEN 'generate => true' END,
        'checked => ' || quote_literal(nullif(request.checked, '{}')::text));
    RETURN format('CALL @percent@s.idgen_migrate(@percent@s)', @schema@.idgen_sql_our_schema(), arguments);
END $$;

-- The rows of idgen_migration_plan(). A procedure cannot return a set, so they come as two arrays.
CREATE @added@ PROCEDURE @schema@.idgen_sql_write_plan(
    request @schema@.idgen_sql_request, INOUT statements text[], INOUT notes text[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3 SET TimeZone = UTC SET quote_all_identifiers = off SET jit = off AS $$
DECLARE
    migration @schema@.idgen_sql_migration;
    work text[];
BEGIN
    CALL @schema@.idgen_sql_plan(request, migration);
    IF request.online THEN
        work := CASE
            WHEN migration.tables = '{}' THEN @schema@.idgen_sql_after_types(migration.columns)
            ELSE '{copies}'
        END;
    ELSE
        work := ARRAY(
            SELECT s.statement FROM unnest(@schema@.idgen_sql_offline_steps(migration)) s);
    END IF;
    IF work = '{}' THEN
        RETURN;
    END IF;

    SELECT array_agg(r.statement || ';' ORDER BY r.part, r.place),
           array_agg(r.note ORDER BY r.part, r.place)
    INTO statements, notes
    FROM (
        SELECT 1, n.place, NULL, n.note
        FROM @schema@.idgen_sql_notes(migration) WITH ORDINALITY AS n (note, place)
        UNION ALL
        SELECT 3, w.place, w.statement, @schema@.idgen_sql_note_on(w.statement)
        FROM unnest(work) WITH ORDINALITY AS w (statement, place)
        WHERE NOT request.online
        UNION ALL
        SELECT *
        FROM (VALUES
            (2, 1, 'BEGIN',
             'In a migration that has its own transaction, leave out BEGIN and COMMIT.'),
            (2, 2, 'LOCK TABLE ' || @schema@.idgen_sql_top_tables(migration.columns, false),
             'ACCESS EXCLUSIVE: no client reads or writes them until the COMMIT. No rewrite.'),
            (4, 1, 'COMMIT',
             'Frees the locks.'),
            (4, 2, 'ANALYZE ' || @schema@.idgen_sql_top_tables(migration.columns, true),
             'SHARE UPDATE EXCLUSIVE, which stops no client. No rewrite.')
        ) AS frame (part, place, statement, note)
        WHERE NOT request.online AND frame.statement IS NOT NULL
        UNION ALL
        SELECT 2, 1, @schema@.idgen_sql_call_for(request), 'Run it outside any transaction.'
        WHERE request.online
    ) AS r (part, place, statement, note);
END $$;
-- What users call.
--
-- A procedure that commits cannot have a SET search_path clause. So these routines use no operator
-- and no unqualified name, and leave all work to helpers that do set their search_path.

CREATE @added@ FUNCTION @schema@.idgen_migration_plan(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL,
    generate boolean DEFAULT false, checked text[] DEFAULT '{}'
) RETURNS TABLE (step integer, statement text, note text) LANGUAGE plpgsql AS $$
DECLARE
    statements pg_catalog.text[];
    notes pg_catalog.text[];
BEGIN
    CALL @schema@.idgen_sql_write_plan(
        @schema@.idgen_sql_read_request(
            tables, target, online, also, unrelated, time_from, generate, checked,
            pg_catalog.current_setting('search_path'), pg_catalog.current_setting('TimeZone')),
        statements, notes);
    FOR place IN 1 .. coalesce(pg_catalog.cardinality(notes), 0) LOOP
        RETURN QUERY SELECT place, statements[place], notes[place];
    END LOOP;
END $$;
COMMENT ON FUNCTION @schema@.idgen_migration_plan(
    regclass[], text, boolean, text[], text[], name, boolean, text[]
) IS 'what idgen_migrate would do, without doing it';

CREATE @added@ PROCEDURE @schema@.idgen_sql_need_own_transaction(what text, may_commit boolean)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT may_commit THEN
        RAISE active_sql_transaction USING
            MESSAGE = format('@percent@s cannot run inside a transaction block', what),
            HINT = 'Send it as a statement of its own. '
                   'In Django set atomic = False, and in Rails call disable_ddl_transaction!.';
    END IF;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_has_old_snapshot() RETURNS boolean STABLE
RETURN current_setting('transaction_isolation') IN ('repeatable read', 'serializable');

CREATE @added@ FUNCTION @schema@.idgen_sql_checked_pause(pause interval) RETURNS interval
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF pause NOT BETWEEN '0' AND '1 hour' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('pause "@percent@s" is out of range', pause),
            DETAIL = 'It must be between 0 and an hour.';
    END IF;
    RETURN coalesce(pause, '0');
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_migrate(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL,
    generate boolean DEFAULT false, checked text[] DEFAULT '{}', pause interval DEFAULT '0'
) LANGUAGE plpgsql AS $$
DECLARE
    request @schema@.idgen_sql_request := @schema@.idgen_sql_read_request(
        tables, target, online, also, unrelated, time_from, generate, checked,
        pg_catalog.current_setting('search_path'), pg_catalog.current_setting('TimeZone'));
    between_batches interval := @schema@.idgen_sql_checked_pause(pause);
    progress @schema@.idgen_sql_progress;
    may_commit boolean;
BEGIN
            -- No function says whether COMMIT is allowed here, so we try it and compare error
            -- messages. Inside EXECUTE it is never allowed, which gives the message for "not in
            -- this context". The second COMMIT always fails too, being in an exception block. If
            -- its message is a different one, then only that block was in its way.
            DECLARE
                context_error pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    context_error := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) context_error
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
    IF NOT request.online THEN
        IF may_commit AND @schema@.idgen_sql_has_old_snapshot() THEN
            COMMIT;
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        END IF;
        CALL @schema@.idgen_sql_migrate_offline(request);
        RETURN;
    END IF;

    CALL @schema@.idgen_sql_need_own_transaction('an online migration', may_commit);
    LOOP
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        CALL @schema@.idgen_sql_online_step(request, between_batches, progress);
        EXIT WHEN progress.is_done;
        COMMIT;
        PERFORM pg_catalog.pg_sleep_for(progress.sleep);
    END LOOP;
END $$;
COMMENT ON PROCEDURE @schema@.idgen_migrate(
    regclass[], text, boolean, text[], text[], name, boolean, text[], interval
) IS 'moves the keys of some tables, and all that refers to them';

CREATE @added@ PROCEDURE @schema@.idgen_migrate_cancel(tables regclass[]) LANGUAGE plpgsql AS $$
DECLARE
    may_commit boolean;
BEGIN
            -- No function says whether COMMIT is allowed here, so we try it and compare error
            -- messages. Inside EXECUTE it is never allowed, which gives the message for "not in
            -- this context". The second COMMIT always fails too, being in an exception block. If
            -- its message is a different one, then only that block was in its way.
            DECLARE
                context_error pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    context_error := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) context_error
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
    IF may_commit AND @schema@.idgen_sql_has_old_snapshot() THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    CALL @schema@.idgen_sql_cancel(tables);
END $$;
COMMENT ON PROCEDURE @schema@.idgen_migrate_cancel(regclass[])
    IS 'gives up an online migration, and drops all that it has made';

CREATE @added@ VIEW @schema@.idgen_migration_progress AS
    SELECT * FROM @schema@.idgen_sql_progress_rows();
COMMENT ON VIEW @schema@.idgen_migration_progress
    IS 'how far each table of an online migration is';
GRANT SELECT ON @schema@.idgen_migration_progress TO PUBLIC;

-- Where a column's keys come from.

DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_source AS (
    -- The function that its default is one call of. That of an identity is nextval.
    function name,
    -- Its schema if it is ours, of either edition, and whether it is the extension's.
    schema text,
    is_compiled boolean,
    -- As SQL. They are constants.
    arguments text,
    sequence regclass
);
END IF; END $$;

-- The schema of the extension in C, or NULL. A package of the portable edition may have the same
-- name, but has no type tsid.
CREATE @added@ FUNCTION @schema@.idgen_sql_compiled_schema() RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT e.extnamespace::regnamespace::text FROM pg_extension e
            JOIN pg_type t ON (t.typnamespace, t.typname) = (e.extnamespace, 'tsid')
            WHERE e.extname = 'idgen');
END $$;

-- Goes by the column's default, or else its domain's. All is NULL unless that is one call.
CREATE @added@ FUNCTION @schema@.idgen_sql_source_of_column(relation oid, number smallint)
RETURNS @schema@.idgen_sql_source
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    own record;
    call text[];
    source @schema@.idgen_sql_source;
BEGIN
    SELECT a.attidentity <> '' AS is_identity, a.atttypid AS type, d.oid AS id,
           pg_get_expr(coalesce(d.adbin, t.typdefaultbin), a.attrelid) AS expression
    INTO own
    FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
    WHERE (a.attrelid, a.attnum) = (relation, number);
    IF own.is_identity THEN
        source.function := 'nextval';
        SELECT s.sequence INTO source.sequence
        FROM @schema@.idgen_sql_sequences_of(relation, number) s WHERE s.is_identity;
        RETURN source;
    END IF;

    -- The schema, the name and the arguments, perhaps within casts.
    call := regexp_match(own.expression,
        '^[(]*(@question@:(\w+|(@question@:"[^"]*")+)[.])@question@(\w+)'
        '[(]((@question@:[^()''"]|''[^'']*''|"[^"]*"|[(]-@question@\d+[)])*)[)]'
        '(@question@:[)]::(@question@:[\w. ]|"[^"]*")+)*$');
    IF call[1] IS NULL THEN
        source.function := call[2];
        SELECT s.seqrelid INTO source.sequence FROM pg_depend d
        JOIN pg_sequence s ON (d.refclassid, d.refobjid) = ('pg_class'::regclass, s.seqrelid)
        WHERE call[2] = 'nextval' AND d.objid = coalesce(own.id, own.type)
          AND d.classid = CASE WHEN own.id IS NULL THEN 'pg_type' ELSE 'pg_attrdef' END::regclass;
    ELSIF call[1] = @schema@.idgen_sql_compiled_schema() THEN
        source := ROW(call[2], call[1], true, call[3], NULL);
    ELSIF EXISTS (SELECT FROM pg_proc p WHERE p.proname = 'idgen_sql_status'
                  AND p.pronamespace = call[1]::regnamespace) THEN
        source := ROW(call[2], call[1], false, call[3], NULL);
    END IF;
    RETURN source;
END $$;

-- The source of the column, or else of the nearest key that it refers to.
CREATE @added@ FUNCTION @schema@.idgen_sql_origin_of_column(relation oid, number smallint)
RETURNS @schema@.idgen_sql_source
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    source @schema@.idgen_sql_source;
BEGIN
    FOR step IN 1 .. 50 LOOP
        source := @schema@.idgen_sql_source_of_column(relation, number);
        EXIT WHEN source.function IS NOT NULL;
        SELECT k.confrelid, k.confkey[array_position(k.conkey, number)] INTO relation, number
        FROM pg_constraint k
        WHERE k.conrelid = relation AND k.contype = 'f' AND number = ANY (k.conkey) ORDER BY k.oid;
        EXIT WHEN NOT FOUND;
    END LOOP;
    RETURN source;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_base_type(type oid) RETURNS oid
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN coalesce((SELECT @schema@.idgen_sql_base_type(t.typbasetype) FROM pg_type t
                     WHERE t.oid = type AND t.typtype = 'd'), type);
END $$;

-- How keys carry their time.

-- Each piece of SQL is a format for one value.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_key_format AS (
    -- The column or expression, as SQL, and its base type.
    key text,
    type regtype,
    -- The least key of a time. NULL for a typeid whose prefix is not known.
    least_at text,
    -- A key's time, which is NULL if it has none.
    time_of text,
    -- The time that a key's first bits spell, even if the key has no time. Keys sort by it.
    sort_time text,
    -- Whether its keys with no time are counted ones, which sort below the others.
    has_counted boolean
);
END IF; END $$;

-- The prefix that a domain over typeid allows, as SQL.
CREATE @added@ FUNCTION @schema@.idgen_sql_fixed_prefix(type oid) RETURNS text
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN coalesce(
        (SELECT min(substring(definition FROM 'typeid_prefix[(][^=]*[)] = (''[a-z_]*''::text)'))
         FROM pg_constraint k, pg_get_constraintdef(k.oid) definition
         WHERE k.contypid = type AND definition !~ ' OR |NOT [(]|CASE'),
        @schema@.idgen_sql_fixed_prefix(
            (SELECT nullif(t.typbasetype, 0) FROM pg_type t WHERE t.oid = type)));
END $$;

-- `name` is how the functions of the format begin. NULL if it has no time.
CREATE @added@ FUNCTION @schema@.idgen_sql_format_named(name text, schema text, argument text)
RETURNS @schema@.idgen_sql_key_format
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    prefix text := replace(schema, '@percent@', '@percent@@percent@') || '.';
    given text := replace(argument, '@percent@', '@percent@@percent@');
    result @schema@.idgen_sql_key_format;
BEGIN
    result.least_at := prefix || name || '_min(@percent@1$s)';
    result.time_of := prefix || name || '_timestamp(@percent@1$s)';
    result.has_counted := name IN ('tsid', 'snowflake');
    CASE name
    WHEN 'tsid' THEN
        result.sort_time :=
            $sql$timestamptz '2020-01-01Z' + floor(@percent@1$s::bigint / 4194304.0) * interval '1 ms'$sql$;
    WHEN 'snowflake' THEN
        result.least_at := prefix || 'snowflake_min(@percent@1$s, ' || given || ')';
        result.time_of := prefix || 'snowflake_timestamp(@percent@1$s, ' || given || ')';
    WHEN 'idgen_uuid_v7' THEN
        result.sort_time := prefix || 'ulid_timestamp(@percent@1$s::uuid)';
        result.time_of := 'CASE WHEN get_byte(uuid_send(@percent@1$s::uuid), 6) >> 4 = 7 THEN '
                          || result.sort_time || ' END';
    WHEN 'typeid' THEN
        result.least_at := prefix || 'typeid_min(' || given || ', @percent@1$s)';
    WHEN 'ulid', 'objectid', 'pushid', 'ksuid' THEN
        NULL;
    ELSE
        RETURN NULL;
    END CASE;
    result.sort_time := coalesce(result.sort_time, result.time_of);
    RETURN result;
END $$;

-- A key type has its own format. A plain column has that of its default, or of the key that it
-- refers to. `number` is 0 for an expression. `time_of` is NULL if the keys have no time.
CREATE @added@ FUNCTION @schema@.idgen_sql_format_of(relation oid, number smallint, type oid)
RETURNS @schema@.idgen_sql_key_format
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    base pg_type := (SELECT t FROM pg_type t WHERE t.oid = @schema@.idgen_sql_base_type(type));
    source @schema@.idgen_sql_source;
    layout text;
    name text;
    result @schema@.idgen_sql_key_format;
BEGIN
    IF base.oid IN ('bigint'::regtype, 'uuid'::regtype) THEN
        source := @schema@.idgen_sql_origin_of_column(relation, number);
        layout := coalesce(
            substring(source.arguments FROM '::regclass, (''[^'']*''::(@question@:"[^"]*"|[^,"])*)'),
            quote_literal('twitter') || CASE WHEN source.is_compiled
                THEN '::' || source.schema || '.idgen_layout' ELSE '::text' END);
        IF source.function = 'uuidv7' THEN
            result := @schema@.idgen_sql_format_named(
                'idgen_uuid_v7', @schema@.idgen_sql_our_schema(), layout);
        ELSIF source.schema IS NOT NULL THEN
            name := CASE source.function WHEN 'typeid_generate' THEN 'idgen_uuid_v7'
                                         ELSE replace(source.function, '_generate', '') END;
            result := @schema@.idgen_sql_format_named(name, source.schema, layout);
        END IF;
    ELSIF base.typnamespace = @schema@.idgen_sql_compiled_schema()::regnamespace THEN
        result := @schema@.idgen_sql_format_named(
            base.typname::text, base.typnamespace::regnamespace::text,
            @schema@.idgen_sql_fixed_prefix(type));
    END IF;
    result.type := base.oid;
    result.key := @schema@.idgen_sql_column_names(relation, ARRAY[number]);
    RETURN result;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_need_time(
    relation regclass, key @schema@.idgen_sql_key_format
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF key.time_of IS NULL THEN
        RAISE datatype_mismatch USING
            MESSAGE = format('the key of @percent@s, of type @percent@s, has no time', relation, key.type),
            HINT = 'A bigint or uuid needs a generator as its default, '
                   'or a foreign key to one that has.';
    END IF;
END $$;

-- Reading a table that is partitioned by the time in its key.

-- NULL unless it is partitioned by a range of one key.
CREATE @added@ FUNCTION @schema@.idgen_sql_partition_format(parent regclass)
RETURNS @schema@.idgen_sql_key_format
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    own record;
    key @schema@.idgen_sql_key_format;
BEGIN
    SELECT p.partattrs[0] AS number, coalesce(a.atttypid, c.opcintype) AS type INTO own
    FROM pg_partitioned_table p JOIN pg_opclass c ON c.oid = p.partclass[0]
    LEFT JOIN pg_attribute a ON (a.attrelid, a.attnum) = (p.partrelid, p.partattrs[0])
    WHERE (p.partrelid, p.partstrat, p.partnatts) = (parent, 'r', 1);
    IF FOUND THEN
        key := @schema@.idgen_sql_format_of(parent::oid, own.number, own.type);
        key.key := coalesce(key.key, substr(pg_get_partkeydef(parent), length('RANGE ') + 1));
    END IF;
    RETURN key;
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_timed_format(parent regclass)
RETURNS @schema@.idgen_sql_key_format
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_partition_format(parent);
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class c WHERE c.oid = parent) THEN
        PERFORM @schema@.idgen_sql_need_current(parent);
        RAISE undefined_table USING
            MESSAGE = format('relation with OID @percent@s does not exist', parent::oid);
    ELSIF key.key IS NULL THEN
        RAISE wrong_object_type USING
            MESSAGE = format('@percent@s is not partitioned by a range of one key', parent),
            HINT = 'idgen_partition_table() makes a table so.';
    END IF;
    CALL @schema@.idgen_sql_need_time(parent, key);
    RETURN key;
END $$;

-- A partition's bounds, as the text of keys, and their times. The default partition has NULLs.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_span AS (
    partition regclass, low text, high text, since timestamptz, until timestamptz);
END IF; END $$;

-- This goes by the server's caches, which are up to date at any isolation level. A partition's own
-- bounds come last in its constraint.
CREATE @added@ FUNCTION @schema@.idgen_sql_spans(parent regclass, key @schema@.idgen_sql_key_format)
RETURNS SETOF @schema@.idgen_sql_span
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- DDL locks a parent before its partitions, and pg_partition_tree does not.
    IF has_table_privilege(parent, 'SELECT') THEN
        EXECUTE format('LOCK TABLE ONLY @percent@s IN ACCESS SHARE MODE', parent);
    END IF;
    RETURN QUERY EXECUTE format($query$
        WITH conditions AS MATERIALIZED (
            SELECT tree.relid, CASE WHEN tree.relid <> p.partdefid THEN
                split_part(pg_get_partition_constraintdef(tree.relid), ' IS NOT NULL)', -1)
            END AS own
            FROM pg_partition_tree($1) tree, pg_partitioned_table p
            WHERE tree.parentrelid = $1 AND p.partrelid = $1
        ), bounds AS MATERIALIZED (
            SELECT c.relid, c.own, substring(c.own FROM ' >= ''([\w-]+)''::') AS low,
                   substring(c.own FROM ' < ''([\w-]+)''::') AS high
            FROM conditions c)
        SELECT b.relid, b.low, b.high,
               CASE WHEN b.low IS NOT NULL THEN @percent@s WHEN b.own IS NOT NULL THEN '-infinity' END,
               CASE WHEN b.high IS NOT NULL THEN @percent@s WHEN b.own IS NOT NULL THEN 'infinity' END
        FROM bounds b$query$,
        format(key.sort_time, 'b.low::' || key.type), format(key.sort_time, 'b.high::' || key.type))
    USING parent;
END $$;

-- Whether a partition has a key with no time. If the role cannot tell, it may have.
CREATE @added@ FUNCTION @schema@.idgen_sql_has_timeless(
    span @schema@.idgen_sql_span, key @schema@.idgen_sql_key_format
) RETURNS boolean LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    first_timed CONSTANT numeric := 1e12;
    result boolean;
BEGIN
    IF key.has_counted AND key.type = 'bigint'::regtype THEN
        IF span.low::numeric >= first_timed THEN
            RETURN false;
        END IF;
    END IF;
    EXECUTE format('SELECT EXISTS (SELECT FROM @percent@s WHERE @percent@s)', span.partition, CASE
        WHEN key.has_counted THEN format('@percent@s < @percent@s::bigint::@percent@s', key.key, first_timed, key.type)
        ELSE format(key.time_of, key.key) || ' IS NULL' END)
    INTO result;
    RETURN result;
EXCEPTION WHEN insufficient_privilege THEN
    RETURN true;
END $$;

-- A job that drops what ends before some time must not take counted ids with it, so a partition
-- that has any has no end.
CREATE @added@ FUNCTION @schema@.idgen_partitions(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record LANGUAGE plpgsql STRICT ROWS 100 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_timed_format(parent);
    span @schema@.idgen_sql_span;
    first_timed timestamptz;
BEGIN
    IF key.has_counted THEN
        EXECUTE 'SELECT ' || format(key.time_of, '1000000000000::' || key.type) INTO first_timed;
    END IF;
    FOR span IN
        SELECT * FROM @schema@.idgen_sql_spans(parent, key) s ORDER BY s.since, s.until
    LOOP
        partition := span.partition;
        since := span.since;
        until := span.until;
        IF key.has_counted AND until IS NOT NULL AND (since >= first_timed) IS NOT TRUE THEN
            since := CASE WHEN span.low IS NULL THEN since END;
            IF until < first_timed OR @schema@.idgen_sql_has_timeless(span, key) THEN
                since := NULL;
                until := NULL;
            END IF;
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
COMMENT ON FUNCTION @schema@.idgen_partitions(regclass)
    IS 'the partitions of a table, with the times of their keys';

-- The aligned periods that cover a span of time.
--
-- Months count from January 2000, weeks from its first Monday, and the rest from its first day.
CREATE @added@ FUNCTION @schema@.idgen_sql_periods(period interval, since timestamptz, until timestamptz)
RETURNS SETOF tstzrange LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC AS $$
DECLARE
    months numeric := 12 * extract(year FROM period) + extract(month FROM period);
    months_since numeric;
    seconds numeric := extract(epoch FROM period);
    first timestamptz := timestamptz '2000-01-01';
BEGIN
    IF NOT isfinite(period) OR seconds < 1 OR seconds @percent@ 1 <> 0
       OR months <> 0 AND period <> date_trunc('month', period) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('invalid period: "@percent@s"', period),
            DETAIL = 'A period is a whole number of months, or else of seconds.';
    ELSIF NOT isfinite(since) OR NOT isfinite(until) OR until < since THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('"@percent@s" to "@percent@s" is no finite span of time', since, until);
    ELSIF extract(epoch FROM until) - extract(epoch FROM since) > 10000 * seconds THEN
        RAISE program_limit_exceeded USING MESSAGE = 'too many partitions for one call',
            DETAIL = 'The limit is 10000.';
    END IF;

    IF months = 0 THEN
        IF seconds @percent@ 604800 = 0 THEN
            first := timestamptz '2000-01-03';
        END IF;
        first := date_bin(period, since, first);
    ELSE
        months_since := 12 * (extract(year FROM since) - 2000) + extract(month FROM since) - 1;
        first := first + period * floor(months_since / months)::float8;
    END IF;
    RETURN QUERY SELECT tstzrange(start, start + period)
                 FROM generate_series(first, until, period) start WHERE start < until;
END $$;

-- Making partitions ahead of time.

-- A relation's name with a suffix, made to fit and to be new in its schema.
CREATE @added@ FUNCTION @schema@.idgen_sql_free_name(relation oid, suffix text) RETURNS name
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    longest integer := current_setting('max_identifier_length')::integer;
    tries integer := 0;
    ending text;
    stem text;
    qualified text;
BEGIN
    LOOP
        ending := concat(suffix, '_' || nullif(tries, 0));
        stem := old.relname;
        WHILE octet_length(stem || ending) > longest LOOP
            stem := left(stem, -1);
        END LOOP;
        qualified := format('@percent@s.@percent@I', old.relnamespace::regnamespace, stem || ending);
        EXIT WHEN to_regclass(qualified) IS NULL AND to_regtype(qualified) IS NULL;
        tries := tries + 1;
    END LOOP;
    RETURN stem || ending;
END $$;

-- The least key of a time, as text. It is an error if the format cannot hold that time.
CREATE @added@ FUNCTION @schema@.idgen_sql_least_key(
    parent regclass, key @schema@.idgen_sql_key_format, at timestamptz
) RETURNS text LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    least_key text := format(key.least_at, '$1') || '::' || key.type;
    result text;
    its_time timestamptz;
BEGIN
    IF least_key IS NULL THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('the prefix of the key of @percent@s is not known', parent),
            HINT = 'Make the column a domain with CHECK (typeid_prefix(VALUE) = ''...'').';
    END IF;
    EXECUTE format('SELECT @percent@s::text, @percent@s', least_key, format(key.sort_time, least_key))
    INTO result, its_time USING at;
    IF its_time IS DISTINCT FROM at THEN
        RAISE datetime_field_overflow USING
            MESSAGE = format('no key of @percent@s can have the time "@percent@s"', parent, at);
    END IF;
    RETURN result;
END $$;

-- A partition can be read by its own name, where the parent's rights and policies do not count. Row
-- security is not forced, or the owner would find it empty.
CREATE @added@ PROCEDURE @schema@.idgen_sql_close_partition(child regclass, parent regclass)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = parent);
    column_grants aclitem[];
    grantees text;
    identity text := CASE old.relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING' END;
BEGIN
    SELECT array_agg(item) INTO column_grants
    FROM pg_attribute a, unnest(a.attacl) item WHERE a.attrelid = child;
    SELECT string_agg(DISTINCT @schema@.idgen_sql_role_name(a.grantee), ', ') INTO grantees
    FROM pg_class c, aclexplode(c.relacl || column_grants) a
    WHERE c.oid = child AND a.grantee <> c.relowner;
    IF grantees IS NOT NULL THEN
        EXECUTE format('REVOKE ALL ON @percent@s FROM @percent@s', child, grantees);
    END IF;
    IF old.relrowsecurity THEN
        EXECUTE format('ALTER TABLE @percent@s ENABLE ROW LEVEL SECURITY, NO FORCE ROW LEVEL SECURITY',
                       child);
    END IF;
    IF old.relreplident = 'i' THEN
        SELECT format('USING INDEX @percent@I', c.relname) INTO identity
        FROM pg_index theirs
        JOIN pg_inherits i ON i.inhparent = theirs.indexrelid
        JOIN pg_index own ON (own.indexrelid, own.indrelid) = (i.inhrelid, child)
        JOIN pg_class c ON c.oid = own.indexrelid
        WHERE theirs.indrelid = parent AND theirs.indisreplident;
    END IF;
    IF identity IS NOT NULL THEN
        EXECUTE format('ALTER TABLE @percent@s REPLICA IDENTITY @percent@s', child, identity);
    END IF;
END $$;

-- Attaching a table, unlike CREATE TABLE ... PARTITION OF, does not stop the parent's clients.
-- A parent can have no storage options, so `options` is the WITH clause of another partition.
CREATE @added@ PROCEDURE @schema@.idgen_sql_add_partition(
    parent regclass, since timestamptz, low text, high text, options text, INOUT child regclass
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = parent);
    suffix text := to_char(since, CASE since::time WHEN '00:00' THEN '"_p"YYYYMMDD'
                                                   ELSE '"_p"YYYYMMDD_HH24MISS' END);
    name text := format('@percent@s.@percent@I', old.relnamespace::regnamespace,
                        @schema@.idgen_sql_free_name(parent::oid, suffix));
    tablespace text := (SELECT format('TABLESPACE @percent@I', s.spcname) FROM pg_tablespace s
                        WHERE s.oid = old.reltablespace);
BEGIN
    EXECUTE format('CREATE TABLE @percent@s (LIKE @percent@s INCLUDING DEFAULTS INCLUDING CONSTRAINTS '
                   'INCLUDING GENERATED INCLUDING STORAGE INCLUDING COMPRESSION) @percent@s @percent@s',
                   name, parent, options, tablespace);
    child := name::regclass;
    EXECUTE format('ALTER TABLE @percent@s OWNER TO @percent@s', child, old.relowner::regrole);
    EXECUTE format('ALTER TABLE @percent@s ATTACH PARTITION @percent@s FOR VALUES FROM (@percent@L) TO (@percent@L)',
                   parent, child, low, high);
    CALL @schema@.idgen_sql_close_partition(child, parent);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_create_partitions(
    parent regclass, period interval, until timestamptz, since timestamptz DEFAULT now()
) RETURNS SETOF regclass
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp SET TimeZone = UTC SET DateStyle = ISO AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_timed_format(parent);
    periods tstzrange[] := ARRAY(SELECT @schema@.idgen_sql_periods(period, since, until));
    spans @schema@.idgen_sql_span[];
    taken tstzmultirange;
    options text;
    gap record;
    child regclass;
    domain text;
BEGIN
    -- A second caller waits here, and then finds the partitions made.
    EXECUTE format('LOCK TABLE ONLY @percent@s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    PERFORM @schema@.idgen_sql_need_current(parent);

    spans := ARRAY(SELECT s FROM @schema@.idgen_sql_spans(parent, key) s
                   WHERE s.since <= s.until ORDER BY isfinite(s.until) DESC, s.since DESC);
    taken := (SELECT coalesce(range_agg(tstzrange(s.since, s.until)), '{}') FROM unnest(spans) s);
    options := @schema@.idgen_sql_options(spans[1].partition::oid);

    -- A neighbour may end at any key of its time, and the new partition must meet that one.
    FOR gap IN
        SELECT DISTINCT ON (missing) lower(missing) AS since, upper(missing) AS until,
               before.high AS low, after.low AS high
        FROM unnest(periods) wanted
        CROSS JOIN unnest(multirange(wanted) - taken) missing
        LEFT JOIN unnest(spans) before ON before.until = lower(missing)
        LEFT JOIN unnest(spans) after ON after.since = upper(missing)
        ORDER BY missing, before.since DESC, after.until
    LOOP
        CALL @schema@.idgen_sql_add_partition(
            parent, gap.since,
            coalesce(gap.low, @schema@.idgen_sql_least_key(parent, key, gap.since)),
            coalesce(gap.high, @schema@.idgen_sql_least_key(parent, key, gap.until)),
            options, child);
        RETURN NEXT child;
    END LOOP;
EXCEPTION WHEN check_violation THEN
    GET STACKED DIAGNOSTICS domain := PG_DATATYPE_NAME;
    IF domain <> '' THEN
        RAISE;
    END IF;
    RAISE check_violation USING
        MESSAGE = format('the default partition of @percent@s has rows from "@percent@s" to "@percent@s"',
                         parent, gap.since, gap.until),
        DETAIL = 'A partition for that time cannot be added while they are there. None was made.',
        HINT = 'In one transaction: detach the default partition, call this again, move its rows '
               'into the table, and attach it again.';
END $$;
COMMENT ON FUNCTION @schema@.idgen_create_partitions(regclass, interval, timestamptz, timestamptz)
    IS 'makes the missing partitions of a span of time, and returns them';

-- Dropping partitions by their age.

CREATE @added@ FUNCTION @schema@.idgen_sql_without_timeless(
    spans @schema@.idgen_sql_span[], key @schema@.idgen_sql_key_format
) RETURNS @schema@.idgen_sql_span[] LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(SELECT s FROM unnest(spans) s WHERE NOT @schema@.idgen_sql_has_timeless(s, key))
$$;

-- Takes the locks to drop the partitions, and leaves out of `spans` those with a key that has no
-- time. A counted key is found at once. For others the partition is read, while only its own
-- writers wait. Each attempt gives back all its locks, since such a writer may hold the parent.
CREATE @added@ PROCEDURE @schema@.idgen_sql_lock_old_partitions(
    parent regclass, key @schema@.idgen_sql_key_format, INOUT spans @schema@.idgen_sql_span[]
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- The server also locks the tables at the other end of a foreign key.
    others oid[] := parent::oid || ARRAY(
        SELECT c.oid FROM pg_constraint k JOIN pg_class c ON c.oid IN (k.conrelid, k.confrelid)
        WHERE k.contype = 'f' AND parent IN (k.conrelid, k.confrelid)
          AND pg_has_role(c.relowner, 'USAGE'));
    partitions oid[];
    busy oid;
BEGIN
    FOR attempt IN 0 .. 500 LOOP
        partitions := ARRAY(
            SELECT tree.relid::oid FROM unnest(spans) s, pg_partition_tree(s.partition) tree);
        CALL @schema@.idgen_sql_reserve(others || partitions);
        BEGIN
            CALL @schema@.idgen_sql_try_to_lock(
                CASE WHEN NOT key.has_counted THEN partitions END, 'SHARE', attempt, busy);
            IF busy IS NULL THEN
                spans := @schema@.idgen_sql_without_timeless(spans, key);
                EXIT WHEN spans = '{}';
                CALL @schema@.idgen_sql_try_to_lock(
                    others || partitions, 'ACCESS EXCLUSIVE', attempt, busy);
            END IF;
            IF busy IS NOT NULL THEN
                RAISE lock_not_available;
            ELSIF key.has_counted THEN
                spans := @schema@.idgen_sql_without_timeless(spans, key);
            END IF;
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            PERFORM pg_sleep(0.05);
        END;
    END LOOP;
    IF busy IS NOT NULL THEN
        CALL @schema@.idgen_sql_give_up_locking(busy);
    END IF;
END $$;

-- With row security on, DETACH would miss a hidden row that refers to the partition.
CREATE @added@ FUNCTION @schema@.idgen_drop_partitions(parent regclass, before timestamptz)
RETURNS SETOF text LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_timed_format(parent);
    ended @schema@.idgen_sql_span[];
    spans @schema@.idgen_sql_span[];
    old regclass[];
    partition regclass;
BEGIN
    PERFORM @schema@.idgen_sql_need_read_committed('idgen_drop_partitions()');
    EXECUTE format('LOCK TABLE ONLY @percent@s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    ended := ARRAY(SELECT s FROM @schema@.idgen_sql_spans(parent, key) s
                   WHERE s.until <= before AND isfinite(s.until) ORDER BY s.since);
    spans := ended;
    CALL @schema@.idgen_sql_lock_old_partitions(parent, key, spans);
    old := ARRAY(SELECT s.partition FROM unnest(spans) s);
    FOR partition IN SELECT s.partition FROM unnest(ended) s WHERE s.partition <> ALL (old) LOOP
        RAISE NOTICE 'partition @percent@ stays, since it may have keys with no time', partition;
    END LOOP;
    IF old = '{}' THEN
        RETURN;
    END IF;
    RETURN QUERY SELECT unnest(old)::text;

    -- DETACH keeps a foreign key to the parent, and fails if a row still refers to the partition.
    IF EXISTS (SELECT FROM pg_constraint k WHERE k.confrelid = ANY (old::oid[])) THEN
        FOREACH partition IN ARRAY old LOOP
            EXECUTE format('ALTER TABLE @percent@s DETACH PARTITION @percent@s', parent, partition);
        END LOOP;
    END IF;
    EXECUTE 'DROP TABLE ' || array_to_string(old, ', ');
END $$;
COMMENT ON FUNCTION @schema@.idgen_drop_partitions(regclass, timestamptz)
    IS 'drops the partitions that end by a time, and returns their names';

-- What becomes of a table's objects when it gets a partitioned parent of its name.

-- Why a parent cannot have the object, or NULL. The ids are NULL if it has no such part.
CREATE @added@ FUNCTION @schema@.idgen_sql_parent_refusal(
    relation oid, object @schema@.idgen_sql_object, stays boolean, constraint_id oid, index_id oid
) RETURNS text LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key smallint := @schema@.idgen_sql_key_of(relation);
    recipe @schema@.idgen_sql_recipe := object.recipe;
    own pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = constraint_id);
    index pg_index := (SELECT i FROM pg_index i WHERE i.indexrelid = index_id);
BEGIN
    IF index.indisunique AND key <> ALL (index.indkey[0:index.indnkeyatts - 1]) THEN
        RETURN 'is unique without the key, which a partitioned table cannot keep';
    ELSIF own.conrelid = relation AND own.contype IN ('c', 'f', 'n')
          AND (NOT own.convalidated OR own.contype = 'c' AND own.connoinherit) THEN
        RETURN 'is NOT VALID or NO INHERIT';
    ELSIF recipe.is_parsed AND stays IS NOT TRUE AND object.kind <> 'default value'
          AND strpos(recipe.make[1] || ' ', 'ONLY ' || relation::regclass::text) > 0 THEN
        RETURN 'reads the table with ONLY, and so would find no rows';
    ELSIF stays AND NOT object.is_direct OR object.kind = 'table column' THEN
        RETURN 'cannot be made without stopping clients';
    ELSIF object.kind = 'publication relation' AND EXISTS (
        SELECT FROM pg_publication_rel r JOIN pg_publication p ON p.oid = r.prpubid
        WHERE r.oid = (object.address).id AND NOT p.pubviaroot
    ) THEN
        RETURN 'needs publish_via_partition_root, or subscribers would get tables that they lack';
    END IF;
    RETURN NULL;
END $$;

-- All that depends on the table, which will be called `first_name`. An object that `stays` is kept
-- on it, and the parent gets one of the same name and definition. The others move to the parent.
CREATE @added@ FUNCTION @schema@.idgen_sql_parent_objects(relation oid, first_name text)
RETURNS TABLE (object @schema@.idgen_sql_object, stays boolean) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    whole @schema@.idgen_sql_address := ROW('pg_class'::regclass, relation, 0);
    recipe @schema@.idgen_sql_recipe;
    own pg_constraint;
    index pg_index;
BEGIN
    FOR object IN
        SELECT * FROM @schema@.idgen_sql_dependents(
            ARRAY[whole], @schema@.idgen_sql_row_users(ARRAY[relation])) o
        WHERE o.name NOT LIKE 'idgen\_first\_partition on @percent@'
    LOOP
        recipe := object.recipe;
        SELECT * INTO own FROM pg_constraint k
        WHERE (k.tableoid, k.oid) = ((object.address).catalog, (object.address).id);
        SELECT * INTO index FROM pg_index i
        WHERE i.indrelid = relation
          AND i.indexrelid = CASE WHEN own.contype IN ('p', 'u', 'x') THEN own.conindid
                                  WHEN object.kind = 'index' THEN (object.address).id END;
        stays := recipe.relation = relation AND own.confrelid IS DISTINCT FROM relation
                 AND object.kind IN ('index', 'table constraint', 'default value');

        IF stays THEN
            -- An index only gives up its name.
            recipe.drop := ARRAY[CASE WHEN index.indexrelid IS NOT NULL THEN format(
                'ALTER INDEX @percent@s RENAME TO @percent@I', index.indexrelid::regclass,
                @schema@.idgen_sql_free_name(index.indexrelid, '_' || index.indexrelid)) END];
            recipe.make := CASE WHEN own.contype IS DISTINCT FROM 'n' THEN recipe.make END;
            recipe.finish := ARRAY(
                SELECT s FROM unnest(recipe.finish) s WHERE s !~ '^ALTER TABLE .* CLUSTER ON ');
            recipe.check_later := NULL;
        ELSIF own.conrelid = relation THEN
            -- It refers to its own table, and is checked on the partition first.
            recipe.check_later := ARRAY[
                format('ALTER TABLE @percent@s VALIDATE CONSTRAINT @percent@I', first_name, own.conname),
                concat_ws('; ', @schema@.idgen_sql_lock_trees(ARRAY[relation]),
                          recipe.make[1], recipe.finish[1])];
            recipe.make := ARRAY[format('ALTER TABLE @percent@s ADD CONSTRAINT @percent@I @percent@s NOT VALID',
                                        first_name, own.conname, pg_get_constraintdef(own.oid))];
            recipe.finish := NULL;
        ELSIF object.kind = 'trigger' THEN
            -- Its state holds for the partition too.
            recipe.finish := regexp_replace(recipe.finish[1], ' ONLY', '') || recipe.finish[2:];
        ELSIF recipe.make_unchecked IS NOT NULL THEN
            recipe.make := recipe.make_unchecked;
            recipe.finish := CASE WHEN recipe.make <> '{}' THEN recipe.finish END;
        END IF;

        object.recipe := recipe;
        recipe.refusal := coalesce(
            recipe.refusal, @schema@.idgen_sql_hidden_from_validation(object.address),
            @schema@.idgen_sql_parent_refusal(
                relation, object, stays, own.oid, index.indexrelid));
        object.recipe := recipe;
        RETURN NEXT;
    END LOOP;
END $$;

-- Refuses what cannot be kept, and gives the relations to lock.
CREATE @added@ FUNCTION @schema@.idgen_sql_check_parent(relation regclass) RETURNS oid[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    migration @schema@.idgen_sql_migration;
    object @schema@.idgen_sql_object;
    obstacle text;
    publication name;
BEGIN
    IF old.relkind <> 'r' OR old.relpersistence <> 'p' OR old.reloftype <> 0
       OR @schema@.idgen_sql_is_in_tree(old.oid) THEN
        RAISE wrong_object_type USING MESSAGE = format('@percent@s is not an ordinary table', relation);
    END IF;

    migration.objects := ARRAY(
        SELECT o FROM @schema@.idgen_sql_table_objects(ARRAY[old.oid]) o
        UNION ALL
        SELECT o.object FROM @schema@.idgen_sql_parent_objects(old.oid, ''::text) o);
    CALL @schema@.idgen_sql_check_hypertables(migration);
    FOREACH object IN ARRAY migration.objects LOOP
        obstacle := @schema@.idgen_sql_obstacle(object.recipe);
        IF obstacle IS NOT NULL THEN
            CALL @schema@.idgen_sql_reject(
                '0A000', format('@percent@s @percent@s @percent@s', object.kind, object.name, obstacle),
                'Change or drop it first.'::text);
        END IF;
    END LOOP;

    SELECT p.pubname INTO publication
    FROM pg_publication_tables t JOIN pg_publication p USING (pubname)
    WHERE format('@percent@I.@percent@I', t.schemaname, t.tablename) = relation::text AND NOT p.pubviaroot;
    IF FOUND THEN
        CALL @schema@.idgen_sql_reject(
            '0A000',
            format('publication @percent@I would send tables that its subscribers lack', publication),
            'Set its publish_via_partition_root.'::text);
    END IF;
    RETURN @schema@.idgen_sql_exchanged_relations(migration);
END $$;
-- Making a live table the first partition of a new parent of its name.
--
-- A CHECK proves beforehand that all rows fit that partition, so the lock is short. The parent then
-- takes the table's place as a migration's copy does, by the same recipes.

CREATE @added@ FUNCTION @schema@.idgen_sql_own_format(relation regclass)
RETURNS @schema@.idgen_sql_key_format
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    number smallint := @schema@.idgen_sql_key_of(relation::oid);
    type oid := (SELECT a.atttypid FROM pg_attribute a
                 WHERE (a.attrelid, a.attnum) = (relation, number));
    key @schema@.idgen_sql_key_format :=
        @schema@.idgen_sql_format_of(relation::oid, number, type);
BEGIN
    CALL @schema@.idgen_sql_need_time(relation, key);
    RETURN key;
END $$;

-- Where the first partition ends: after the greatest key, and after the work will be done.
CREATE @added@ FUNCTION @schema@.idgen_sql_first_end(relation regclass, period interval)
RETURNS timestamptz
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_own_format(relation);
    at timestamptz :=
        now() + interval '1 hour' + pg_table_size(relation) / 1e9 * interval '1 minute';
    latest timestamptz;
BEGIN
    IF NOT row_security_active(relation) THEN
        EXECUTE format('SELECT @percent@s FROM @percent@s ORDER BY @percent@s DESC LIMIT 1',
                       format(key.sort_time, key.key), relation, key.key)
        INTO latest;
    END IF;
    IF latest > now() + interval '10 years' THEN
        RAISE check_violation USING
            MESSAGE = format('@percent@s has keys that sort after all those of the next ten years',
                             relation),
            HINT = 'They may be random. Give the rows new keys with time_from in idgen_migrate().';
    END IF;
    at := greatest(at, latest);
    RETURN (SELECT upper(p) FROM @schema@.idgen_sql_periods(period, at, at + interval '1 us') p);
END $$;

-- With NULL for `ends`, this only drops the CHECK.
CREATE @added@ PROCEDURE @schema@.idgen_sql_set_first_check(relation regclass, ends timestamptz)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET client_min_messages = warning AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_own_format(relation);
BEGIN
    CALL @schema@.idgen_sql_lock_patiently(ARRAY[relation::oid]);
    EXECUTE format('ALTER TABLE @percent@s DROP CONSTRAINT IF EXISTS idgen_first_partition', relation);
    IF ends IS NOT NULL THEN
        EXECUTE format('ALTER TABLE @percent@s ADD CONSTRAINT idgen_first_partition '
                       'CHECK (@percent@s IS NOT NULL AND @percent@2$s < @percent@L::@percent@s) NOT VALID',
                       relation, key.key,
                       @schema@.idgen_sql_least_key(relation, key, ends), key.type);
    END IF;
END $$;

-- Leaves statements for later transactions, as an online migration does for its last phase.
CREATE @added@ PROCEDURE @schema@.idgen_sql_leave_for_later(
    old oid, parent regclass, statements text[], request @schema@.idgen_sql_request
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    state text := @schema@.idgen_sql_stand_in('migration', old);
BEGIN
    CALL @schema@.idgen_sql_run(
        format('CREATE TABLE @percent@s OF @percent@s', state, pg_typeof(NULL::@schema@.idgen_sql_copy))
            || @schema@.idgen_sql_close_table(state, NULL::oid),
        request);
    EXECUTE format('INSERT INTO @percent@s (source, phase, goal, statements, done) '
                   'VALUES ($1, @percent@L, @percent@L, $2, 0)', state, 'validating', 'partitions')
    USING parent, statements;
END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_make_parent(
    relation regclass, ends timestamptz, request @schema@.idgen_sql_request
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key @schema@.idgen_sql_key_format := @schema@.idgen_sql_own_format(relation);
    name text := relation::text;
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    first_name name := @schema@.idgen_sql_free_name(old.oid, '_first');
    first text := format('@percent@s.@percent@I', old.relnamespace::regnamespace, first_name);
    copy text := @schema@.idgen_sql_stand_in('copy', old.oid);
    columns text := @schema@.idgen_sql_table_elements(
        old.oid, '{}'::@schema@.idgen_sql_column[]);
    -- The parent needs these before the partition is attached, which then keeps its indexes.
    early @schema@.idgen_sql_object[] := ARRAY(
        SELECT o FROM @schema@.idgen_sql_table_objects(ARRAY[old.oid]) o
        UNION ALL
        SELECT o.object FROM @schema@.idgen_sql_parent_objects(old.oid, first) o WHERE o.stays);
    late @schema@.idgen_sql_object[] := ARRAY(
        SELECT o.object FROM @schema@.idgen_sql_parent_objects(old.oid, first) o
        WHERE o.stays IS NOT TRUE);
    recompile text[] := @schema@.idgen_sql_recompile_functions(ARRAY[old.oid]);
    attach text[];
BEGIN
    CALL @schema@.idgen_sql_run(
        format('CREATE TABLE @percent@s (@percent@s) PARTITION BY RANGE (@percent@s)', copy, columns, key.key)
            || @schema@.idgen_sql_column_storage(old.oid, copy)
            || @schema@.idgen_sql_close_table(copy, old.oid),
        request);
    attach := format('ALTER TABLE @percent@s RENAME TO @percent@I',
                     @schema@.idgen_sql_stand_in('old', old.oid), first_name)
        || ARRAY(SELECT format('ALTER TABLE @percent@s ALTER @percent@I DROP IDENTITY', first, a.attname)
                 FROM pg_attribute a WHERE a.attrelid = relation AND a.attidentity <> '')
        || format('ALTER TABLE @percent@s ATTACH PARTITION @percent@s FOR VALUES FROM (MINVALUE) TO (@percent@L)',
                  name, first, @schema@.idgen_sql_least_key(relation, key, ends))
        || format('ALTER TABLE @percent@s DROP CONSTRAINT idgen_first_partition', first);
    CALL @schema@.idgen_sql_run_steps(
        @schema@.idgen_sql_drop_steps(early || late)
            || @schema@.idgen_sql_make_steps(early)
            || @schema@.idgen_sql_as_steps(attach)
            || @schema@.idgen_sql_make_steps(late)
            || @schema@.idgen_sql_as_steps(recompile),
        request);
    CALL @schema@.idgen_sql_close_partition(relation, name::regclass);
    CALL @schema@.idgen_sql_leave_for_later(
        old.oid, name::regclass,
        @schema@.idgen_sql_slow_statements(late, false) || ('ANALYZE ' || name), request);
END $$;

-- One transaction. `ends` is NULL before the first, and `parent` is the new one when that is there.
CREATE @added@ PROCEDURE @schema@.idgen_sql_partition_step(
    period interval, until timestamptz, request @schema@.idgen_sql_request,
    INOUT parent regclass, INOUT ends timestamptz, INOUT is_done boolean
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET DateStyle = ISO SET IntervalStyle = postgres
SET extra_float_digits = 3 SET TimeZone = UTC SET quote_all_identifiers = off AS $$
DECLARE
    name text := parent::text;
    create_partitions text := format('SELECT @percent@s.idgen_create_partitions($1, $2, $3, $4)',
                                     @schema@.idgen_sql_our_schema());
    state regclass;
    progress @schema@.idgen_sql_progress := @schema@.idgen_sql_no_progress(0);
    relations oid[];
BEGIN
    PERFORM @schema@.idgen_sql_need_read_committed('idgen_partition_table()');
    -- A bad period or time is refused before anything changes.
    PERFORM @schema@.idgen_sql_periods(period, least(now(), until), until);
    EXECUTE format('LOCK TABLE ONLY @percent@s IN SHARE UPDATE EXCLUSIVE MODE', name);
    parent := name::regclass;
    is_done := false;
    state := @schema@.idgen_sql_state_of(ARRAY[parent::oid]);
    IF pg_get_partkeydef(parent) IS NOT NULL THEN
        is_done := NOT EXISTS (SELECT FROM pg_class c
                               WHERE c.oid = state AND pg_get_userbyid(c.relowner) = current_user);
        IF is_done THEN
            EXECUTE create_partitions USING parent, period, until, least(now(), until);
        ELSE
            CALL @schema@.idgen_sql_while_validating(state, request, progress);
        END IF;
        RETURN;
    ELSIF state IS NOT NULL THEN
        CALL @schema@.idgen_sql_reject(
            '55000', format('table @percent@s is being migrated online', parent),
            'Finish that first.'::text);
    END IF;

    relations := @schema@.idgen_sql_check_parent(parent);
    IF ends IS NULL THEN
        ends := @schema@.idgen_sql_first_end(parent, period);
        CALL @schema@.idgen_sql_set_first_check(parent, ends);
        RETURN;
    END IF;
    EXECUTE format('ALTER TABLE @percent@s VALIDATE CONSTRAINT idgen_first_partition', parent);
    CALL @schema@.idgen_sql_lock_patiently(relations);
    PERFORM @schema@.idgen_sql_check_parent(parent);
    CALL @schema@.idgen_sql_make_parent(parent, ends, request);
    parent := name::regclass;
    -- Only a few are made under the lock. The last step makes the rest.
    EXECUTE create_partitions
    USING parent, period, least(until, ends + 3 * period), least(until, ends);
END $$;

-- As in idgen_migrate, this has no operator and no unqualified name. In a transaction block it does
-- all in that, and so holds its locks for longer.
CREATE @added@ PROCEDURE @schema@.idgen_partition_table(parent regclass, period interval, until timestamptz)
LANGUAGE plpgsql AS $$
DECLARE
    request @schema@.idgen_sql_request := @schema@.idgen_sql_read_request(
        ARRAY[parent], NULL::pg_catalog.text, false, NULL::pg_catalog.text[],
        NULL::pg_catalog.text[], NULL::pg_catalog.name, false, NULL::pg_catalog.text[],
        pg_catalog.current_setting('search_path'), pg_catalog.current_setting('TimeZone'));
    ends timestamp with time zone;
    is_done boolean;
    may_commit boolean;
    failure pg_catalog.text[];
BEGIN
    IF period IS NULL OR until IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'period and until must not be null';
    END IF;
            -- No function says whether COMMIT is allowed here, so we try it and compare error
            -- messages. Inside EXECUTE it is never allowed, which gives the message for "not in
            -- this context". The second COMMIT always fails too, being in an exception block. If
            -- its message is a different one, then only that block was in its way.
            DECLARE
                context_error pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    context_error := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) context_error
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
    LOOP
        IF may_commit THEN
            COMMIT;
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        END IF;
        BEGIN
            CALL @schema@.idgen_sql_partition_step(period, until, request, parent, ends, is_done);
        EXCEPTION WHEN OTHERS OR query_canceled THEN
            -- The CHECK must not stay, or inserts would fail when its time has come.
            IF ends IS NULL OR NOT may_commit
               OR pg_catalog.pg_get_partkeydef(parent) IS NOT NULL THEN
                RAISE;
            END IF;
            failure := ARRAY[SQLSTATE, SQLERRM];
        END;
        IF failure IS NOT NULL THEN
            CALL @schema@.idgen_sql_set_first_check(parent, NULL::timestamp with time zone);
            COMMIT;
            RAISE USING ERRCODE = failure[1], MESSAGE = failure[2], DETAIL = 'Nothing was changed.';
        END IF;
        EXIT WHEN is_done;
    END LOOP;
END $$;
COMMENT ON PROCEDURE @schema@.idgen_partition_table(regclass, interval, timestamptz)
    IS 'makes a table the first partition of a new parent of its name, and makes the next ones';

-- Polling a table by its key.
--
-- With the extension's generators, the settled bound says how far to read. Otherwise a poll finds
-- the last key of its batch, and waits for the transactions that hold the generator's sequence.
-- Each lower key was drawn by one of those, or by one that has ended. It then reads up to that key,
-- with a new snapshot.
--
-- One query is enough if no transaction holds the sequence, and none ends between the moment before
-- that was checked and the read. Every row that the read sees was then committed before the check.

-- The parameters of these queries are the last key seen, the limit, and a text.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_poll_plan AS (
    -- The sequences to wait for. With a settled bound, only `rows` is set.
    sequences oid[],
    -- The rows, or none if the query's snapshot is not the one in the text.
    quiet_rows text,
    -- The last key of the batch, as text.
    last_key text,
    -- The rows up to the key in the text, or up to the settled bound.
    rows text
);
END IF; END $$;

CREATE @added@ PROCEDURE @schema@.idgen_sql_refuse_poll(relation regclass, why text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = format('cannot poll @percent@s: @percent@s', relation, why),
        HINT = 'The key needs an ordered generator as its default, '
               'or a rising sequence with CACHE 1.';
END $$;

-- The sequences that a writer locks when it draws a key. Each generator of the portable edition
-- reads the position of the tsids, also after a move to the extension, and so locks that.
CREATE @added@ FUNCTION @schema@.idgen_sql_held_sequences(
    relation regclass, source @schema@.idgen_sql_source
) RETURNS oid[] LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    options pg_sequence;
    why text;
BEGIN
    PERFORM @schema@.idgen_sql_need_read_committed('idgen_poll()');
    IF pg_is_in_recovery() THEN
        CALL @schema@.idgen_sql_refuse_poll(relation, 'a standby does not see the writers'::text);
    ELSIF source.schema IS NOT NULL THEN
        RETURN ARRAY[to_regclass(source.schema || '.idgen_tsid_pos'),
                     to_regclass(source.schema || '.idgen_snowflake_pos'),
                     to_regclass(source.schema || '.idgen_wide_pos')]::oid[];
    END IF;

    SELECT * INTO options FROM pg_sequence s WHERE s.seqrelid = source.sequence;
    why := CASE WHEN options.seqcache > 1 THEN 'has a cache'
                WHEN options.seqincrement < 0 OR options.seqcycle THEN 'does not only rise' END;
    IF why IS NOT NULL THEN
        why := format('sequence @percent@s @percent@s', source.sequence, why);
        CALL @schema@.idgen_sql_refuse_poll(relation, why);
    END IF;
    RETURN ARRAY[source.sequence::oid];
END $$;

-- The queries run under the caller's search_path, which the functions in the table's policies may
-- need. So they qualify every name and operator. The catalogs that this reads are in memory, where
-- even a small one is quicker by its index.
CREATE @added@ FUNCTION @schema@.idgen_sql_plan_poll(row_type regtype, from_start boolean)
RETURNS @schema@.idgen_sql_poll_plan
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET random_page_cost = 0.1 AS $$
DECLARE
    ordered CONSTANT name[] := '{tsid_generate,snowflake_generate,idgen_uuid_v7,ulid_generate,'
                               'typeid_generate,ksuid_generate,pushid_generate}'::name[];
    relation regclass;
    number smallint;
    key record;
    source @schema@.idgen_sql_source;
    why text;
    later_rows text;
    batch text;
    settled text;
    plan @schema@.idgen_sql_poll_plan;
BEGIN
    SELECT c.oid INTO relation FROM pg_type t JOIN pg_class c ON c.oid = t.typrelid
    WHERE t.oid = row_type AND c.relkind IN ('r', 'p');
    IF NOT FOUND THEN
        RAISE wrong_object_type USING
            MESSAGE = format('@percent@s is not the row type of a table', row_type),
            HINT = 'Write the feed as NULL::outbox.';
    END IF;
    number := @schema@.idgen_sql_key_of(relation::oid);
    source := @schema@.idgen_sql_source_of_column(relation::oid, number);
    SELECT format('t.@percent@I', a.attname) AS name, t.typcategory, t.typname,
           format('@percent@s.@percent@I', t.typnamespace::regnamespace,
                  CASE WHEN t.typname IN ('int2', 'int4') THEN 'int8' ELSE t.typname END) AS type
    INTO key
    FROM pg_attribute a JOIN pg_type t ON t.oid = @schema@.idgen_sql_base_type(a.atttypid)
    WHERE (a.attrelid, a.attnum) = (relation, number);

    IF source.sequence IS NULL AND (source.schema IS NULL OR source.function <> ALL (ordered)) THEN
        why := 'its keys are not drawn in order';
    ELSIF key.typcategory = 'S' OR key.typname IN ('float4', 'float8') THEN
        why := format('keys of type @percent@s do not sort as they were drawn', key.typname);
    END IF;
    IF why IS NOT NULL THEN
        CALL @schema@.idgen_sql_refuse_poll(relation, why);
    END IF;

    later_rows := format('@percent@s t WHERE @percent@s @percent@s', relation, key.name, CASE
        WHEN from_start THEN 'IS NOT NULL' ELSE 'OPERATOR(pg_catalog.>) $1::' || key.type END);
    batch := format('ORDER BY @percent@s LIMIT $2', key.name);
    IF source.is_compiled THEN
        settled := format('@percent@s.@percent@s_settled(@percent@s)',
                          source.schema, replace(source.function, '_generate', ''),
                          source.arguments);
        plan.rows := format('SELECT t.* FROM @percent@s AND @percent@s OPERATOR(pg_catalog.<) @percent@s::@percent@s @percent@s',
                            later_rows, key.name, settled, key.type, batch);
        RETURN plan;
    END IF;

    plan.sequences := @schema@.idgen_sql_held_sequences(relation, source);
    plan.quiet_rows := format(
        'SELECT t.* FROM @percent@s AND pg_catalog.texteq($3, @percent@s) @percent@s',
        later_rows, 'pg_catalog.pg_current_snapshot()::pg_catalog.text', batch);
    plan.last_key := format(
        'SELECT k::pg_catalog.text FROM (SELECT @percent@s FROM @percent@s @percent@s) b (k) ORDER BY b.k DESC LIMIT 1',
        key.name, later_rows, batch);
    plan.rows := format('SELECT t.* FROM @percent@s AND @percent@s OPERATOR(pg_catalog.<=) $3::@percent@s @percent@s',
                        later_rows, key.name, key.type, batch);
    RETURN plan;
END $$;

-- Whether the other transactions that now hold the sequences end in time. One that is prepared has
-- a new name and no process, so any such counts.
CREATE @added@ FUNCTION @schema@.idgen_sql_writers_end(sequences oid[], patience interval)
RETURNS boolean LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + coalesce(patience, '0');
    pause float8 := 0.001;
    writers text[];
BEGIN
    LOOP
        writers := ARRAY(
            SELECT l.virtualtransaction FROM pg_locks l
            WHERE l.relation = ANY (sequences) AND l.granted AND l.mode <> 'AccessShareLock'
              AND l.database = (SELECT d.oid FROM pg_database d
                                WHERE d.datname = current_database())
              AND l.pid IS DISTINCT FROM pg_backend_pid()
              AND (writers IS NULL OR l.pid IS NULL OR l.virtualtransaction = ANY (writers)));
        EXIT WHEN writers = '{}' OR clock_timestamp() >= deadline;
        PERFORM pg_sleep(pause);
        pause := least(pause * 1.2, 0.05);
    END LOOP;
    RETURN writers = '{}';
END $$;

-- This has no search_path of its own, and so no operator and no unqualified name.
CREATE @added@ FUNCTION @schema@.idgen_poll(
    feed anyelement, after anycompatible, n integer DEFAULT 100, patience interval DEFAULT '10 s'
) RETURNS SETOF anyelement LANGUAGE plpgsql ROWS 100 AS $$
-- @plpgsql_check_options: anyelementtype = pg_class
DECLARE
    plan @schema@.idgen_sql_poll_plan :=
        @schema@.idgen_sql_plan_poll(pg_catalog.pg_typeof(feed), after IS NULL);
    snapshot pg_catalog.text;
    last_key pg_catalog.text;
BEGIN
    IF plan.sequences IS NOT NULL THEN
        snapshot := pg_catalog.pg_current_snapshot()::pg_catalog.text;
        IF @schema@.idgen_sql_writers_end(plan.sequences, interval '0') THEN
            RETURN QUERY EXECUTE plan.quiet_rows USING after, n, snapshot;
            IF FOUND OR pg_catalog.texteq(snapshot,
                                          pg_catalog.pg_current_snapshot()::pg_catalog.text) THEN
                RETURN;
            END IF;
        END IF;
        EXECUTE plan.last_key INTO last_key USING after, n;
        IF last_key IS NULL OR NOT @schema@.idgen_sql_writers_end(plan.sequences, patience) THEN
            RETURN;
        END IF;
    END IF;
    RETURN QUERY EXECUTE plan.rows USING after, n, last_key;
END $$;
COMMENT ON FUNCTION @schema@.idgen_poll(anyelement, anycompatible, integer, interval)
    IS 'the next rows after a key, in order, passing none that can still appear';
-- What the rules of idgen_check() need PL/pgSQL for. `busy` is what idgen_sql_busy() gave, and
-- idgen_check() has set a lock_timeout.

-- The tables and sequences that another session keeps this one from reading. After one wait in vain
-- it hardly waits for the others.
CREATE @added@ FUNCTION @schema@.idgen_sql_busy() RETURNS SETOF oid
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = '1s' AS $$
DECLARE
    held record;
BEGIN
    FOR held IN
        SELECT DISTINCT l.relation, l.mode, c.oid AS owner
        FROM pg_locks l
        JOIN pg_database d ON d.oid = l.database AND d.datname = current_database()
        LEFT JOIN pg_index i ON i.indexrelid = l.relation
        JOIN pg_class c ON c.oid = coalesce(i.indrelid, l.relation)
        WHERE c.oid >= 16384 AND c.relkind IN ('r', 'p', 'f', 'S')
          AND (l.mode = 'AccessExclusiveLock' OR l.mode = 'ShareRowExclusiveLock'
               AND c.relkind = 'S' AND c.relpersistence <> 't')
    LOOP
        -- The first takes ACCESS SHARE on any relation. The second also waits for ALTER SEQUENCE.
        BEGIN
            PERFORM pg_relation_size(held.relation);
            IF held.mode <> 'AccessExclusiveLock' THEN
                PERFORM pg_sequence_last_value(held.relation);
            END IF;
        EXCEPTION WHEN lock_not_available THEN
            SET LOCAL lock_timeout = '1ms';
            RETURN NEXT held.owner;
        WHEN insufficient_privilege THEN
            RETURN NEXT held.owner;
        WHEN OTHERS THEN
            -- It has been dropped meanwhile.
            CONTINUE;
        END;
    END LOOP;
END $$;

-- Whether a column has a key whose time is after `latest`, as far as its index tells cheaply.
CREATE @added@ FUNCTION @schema@.idgen_sql_has_future_key(
    relation regclass, key @schema@.idgen_sql_key_format, latest timestamptz
) RETURNS boolean LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off AS $$
DECLARE
    is_typeid boolean := key.type::text LIKE '@percent@.typeid';
    keys text := format('SELECT * FROM (SELECT @percent@s FROM @percent@s) AS t (id) WHERE id IS NOT NULL',
                        key.key, relation);
    ahead text := format(key.time_of, 'id') || ' > $1';
    below text := '';
    later text;
    prefix text;
    is_ahead boolean;
BEGIN
    -- A typeid sorts by its prefix first, so it takes a round for each, from the greatest down.
    LOOP
        EXECUTE format('SELECT @percent@s, substring(id::text FROM ''.*_|'') FROM (@percent@s) AS k',
                       ahead, keys || below || ' ORDER BY id DESC LIMIT 1')
        INTO is_ahead, prefix USING latest;
        EXIT WHEN prefix IS NULL;
        IF is_typeid THEN
            key.least_at := (@schema@.idgen_sql_format_named(
                'typeid', @schema@.idgen_sql_compiled_schema(),
                quote_literal(rtrim(prefix, '_')))).least_at;
        END IF;

        -- The greatest key has no time, like a UUID of version 4. Most such keys sort after
        -- `latest`, so this reads the greatest thousand, and the one in 900 within ten years.
        IF is_ahead IS NULL AND NOT key.has_counted THEN
            later := format('@percent@s AND id >= @percent@s::@percent@s',
                            keys || below, format(key.least_at, '$1'), key.type);
            EXECUTE format(
                'SELECT bool_or(@percent@s) '
                'FROM ((@percent@s ORDER BY id DESC LIMIT 1000) UNION ALL @percent@2$s AND id < @percent@s::@percent@s) AS k',
                ahead, later, format(key.least_at, '$2'), key.type)
            INTO is_ahead USING latest, latest + interval '10 years';
        END IF;
        EXIT WHEN is_ahead OR NOT is_typeid;
        below := format(' AND id < @percent@L::@percent@s', prefix || repeat('0', 26), key.type);
    END LOOP;
    RETURN is_ahead IS TRUE;
EXCEPTION WHEN numeric_value_out_of_range THEN
    -- The greatest key is beyond the last id of its layout.
    RETURN true;
END $$;

-- The indexed bigint, uuid and typeid columns that have a key after `latest`. A row with no column
-- is a table that needed a lock which it did not get.
CREATE @added@ FUNCTION @schema@.idgen_sql_future_columns(latest timestamptz, busy oid[])
RETURNS TABLE (relation regclass, attname name)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
DECLARE
    number smallint;
    type oid;
    key @schema@.idgen_sql_key_format;
    is_ahead boolean;
BEGIN
    FOR relation, attname, number, type IN
        SELECT DISTINCT a.attrelid, a.attname, a.attnum, a.atttypid
        FROM pg_index i
        JOIN pg_class c ON c.oid = i.indrelid
        JOIN pg_class x ON x.oid = i.indexrelid
        JOIN pg_am m ON m.oid = x.relam
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (i.indrelid, i.indkey[0])
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE c.oid >= 16384 AND c.oid <> ALL (busy)
          AND c.relkind IN ('r', 'p') AND NOT c.relispartition
          AND (c.relpersistence = 'p' OR c.relpersistence = 'u' AND NOT pg_is_in_recovery())
          AND m.amname = 'btree' AND i.indisvalid AND i.indpred IS NULL
          AND (t.typoutput IN ('int8out'::regproc, 'uuid_out'::regproc)
               OR t.typoutput::text LIKE '@percent@.typeid\_out')
          AND has_schema_privilege(c.relnamespace, 'USAGE')
          AND has_column_privilege(c.oid, a.attnum, 'SELECT') AND NOT row_security_active(c.oid)
    LOOP
        -- The block is rolled back, which frees the table's lock.
        BEGIN
            is_ahead := false;
            key := @schema@.idgen_sql_format_of(relation::oid, number, type);
            CONTINUE WHEN key.time_of IS NULL;
            is_ahead := @schema@.idgen_sql_has_future_key(relation, key, latest);
            RAISE SQLSTATE 'IDG00';
        EXCEPTION WHEN lock_not_available THEN
            attname := NULL;
            RETURN NEXT;
        WHEN SQLSTATE 'IDG00' OR data_exception OR syntax_error_or_access_rule_violation THEN
            IF is_ahead THEN
                RETURN NEXT;
            END IF;
        END;
    END LOOP;
END $$;

-- The tables whose last partition ends soon. That is within its own length, but for days and longer
-- within two to seven days. `ends` is NULL for a table that needed a lock which it did not get.
CREATE @added@ FUNCTION @schema@.idgen_sql_last_partitions(busy oid[])
RETURNS TABLE (parent regclass, ends timestamptz)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
DECLARE
    key @schema@.idgen_sql_key_format;
    length interval;
BEGIN
    FOR parent IN
        SELECT c.oid FROM pg_class c
        WHERE c.relkind = 'p' AND NOT c.relispartition AND c.relpersistence <> 't'
          AND c.oid <> ALL (busy)
    LOOP
        -- The block is rolled back, which frees the locks of the partitions.
        BEGIN
            key := @schema@.idgen_sql_partition_format(parent);
            CONTINUE WHEN key.time_of IS NULL;
            SELECT s.until,
                   CASE WHEN isfinite(s.since) AND isfinite(s.until) THEN s.until - s.since END
            INTO ends, length
            FROM @schema@.idgen_sql_spans(parent, key) s
            WHERE s.until IS NOT NULL ORDER BY s.until DESC LIMIT 1;
            RAISE SQLSTATE 'IDG00';
        EXCEPTION WHEN lock_not_available THEN
            ends := NULL;
            RETURN NEXT;
        WHEN SQLSTATE 'IDG00' THEN
            IF ends < now() + (CASE WHEN length < '1 day' THEN length
                                    ELSE least(greatest(length, '2 days'), '7 days') END) THEN
                RETURN NEXT;
            END IF;
        END;
    END LOOP;
END $$;

-- This edition's versions of the helpers that the rules of idgen_check() call.

CREATE @added@ FUNCTION @schema@.idgen_sql_last_value(sequence regclass) RETURNS bigint STRICT
RETURN CASE WHEN has_sequence_privilege(sequence, 'SELECT, USAGE') AND NOT pg_is_in_recovery()
            THEN pg_sequence_last_value(sequence) END;

-- The defaults that are one call of nextval or of a generator. Printing a default locks its table,
-- so the `busy` ones are left out.
CREATE @added@ FUNCTION @schema@.idgen_sql_defaults(busy oid[]) RETURNS TABLE (
    relation regclass, attnum smallint, expression text, source text, use text, sequence regclass,
    largest bigint
) LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET enable_nestloop = on AS $$
    SELECT a.attrelid, a.attnum, s.function,
           CASE s.function WHEN 'nextval' THEN 'nextval' ELSE 'generator' END,
           'plain', s.sequence,
           CASE WHEN s.function IN ('nextval', 'tsid_generate', 'snowflake_generate')
                THEN 9223372036854775807 END
    FROM (SELECT a.attrelid, a.attnum
          FROM pg_attribute a
          JOIN pg_type t ON t.oid = a.atttypid
          JOIN pg_class c ON c.oid = a.attrelid
          WHERE c.relkind IN ('r', 'p', 'f') AND c.relpersistence <> 't' AND c.oid <> ALL (busy)
            AND (a.atthasdef OR a.attidentity <> '' OR t.typdefaultbin IS NOT NULL)
          OFFSET 0) AS a,
         @schema@.idgen_sql_source_of_column(a.attrelid, a.attnum) s
    WHERE s.sequence IS NOT NULL OR s.schema IS NOT NULL
$$;

-- What is risky in this database.

CREATE @added@ FUNCTION @schema@.idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp
SET enable_nestloop = off SET jit = off SET lock_timeout = '200ms' AS $$
DECLARE
    ours text := @schema@.idgen_sql_our_schema();
    busy oid[];
    rules text := replace($rules$
WITH RECURSIVE columns AS MATERIALIZED (
    SELECT a.attrelid AS relation, a.attnum, a.attname,
           t.typoutput AS output, t.typdefaultbin AS domain_default,
           format_type(t.oid, a.atttypmod) AS type,
           format('@percent@s.@percent@I', a.attrelid::regclass, a.attname) AS name,
           t.typoutput IN (SELECT oid FROM pg_proc WHERE probin = '') AS is_key,
           CASE t.typoutput
               WHEN 'int2out'::regproc THEN 32767
               WHEN 'int4out'::regproc THEN 2147483647
               WHEN 'float4out'::regproc THEN 16777216
               WHEN 'float8out'::regproc THEN 9007199254740992
               WHEN 'numeric_out'::regproc THEN
                   10::numeric ^ (SELECT (m >> 16) - (m & 1023)
                                  FROM nullif(greatest(a.atttypmod, t.typtypmod) - 4, -5) m) - 1
           END AS room
    FROM pg_attribute a
    JOIN pg_class r ON r.oid = a.attrelid AND r.relkind IN ('r', 'p', 'f') AND r.oid >= 16384
    JOIN pg_type t ON t.oid = a.atttypid
    WHERE a.attnum > 0 AND r.oid <> ALL ($2)
), defaults AS MATERIALIZED (
    SELECT c.*, d.expression, d.source, d.use, d.largest,
           CASE WHEN d.sequence::oid <> ALL ($2) THEN d.sequence END AS sequence
    FROM <ours>.idgen_sql_defaults($2) d
    JOIN columns c ON (c.relation, c.attnum) = (d.relation::oid, d.attnum)
), foreign_keys AS MATERIALIZED (
    SELECT conname, conrelid AS child_relation, unnest(conkey) AS child,
           confrelid AS parent_relation, unnest(confkey) AS parent
    FROM pg_constraint WHERE contype = 'f' AND conparentid = 0
), holders (from_relation, from_attnum, relation, attnum) AS (
    SELECT relation, attnum, relation, attnum FROM defaults
    UNION
    SELECT from_relation, from_attnum, child_relation, child
    FROM holders JOIN foreign_keys ON (parent_relation, parent) = (relation, attnum)
), horizon AS MATERIALIZED (
    SELECT now() + interval '1 day' + coalesce(max(ahead), '0') AS latest FROM status
), future_columns AS MATERIALIZED (
    SELECT * FROM @schema@.idgen_sql_future_columns((TABLE horizon), $2)
    UNION ALL
    TABLE future_keys
), last_partitions AS MATERIALIZED (
    SELECT * FROM @schema@.idgen_sql_last_partitions($2)
), status AS MATERIALIZED (
    SELECT *, interval '1 ms' AS tick, false AS node_leads
    FROM <ours>.idgen_sql_status()
    WHERE (SELECT NOT <ours>.idgen_sql_relations()::oid[] && $2)
), future_keys AS (
    SELECT NULL::regclass, NULL::name WHERE false
)
SELECT 'wrong_format', name,
       format('It is @percent@s, and @percent@s() gives a number or a UUID in this edition.', type, expression),
       'The column gets the text of that, and not the id''s. Make it bigint or uuid.'
FROM defaults
WHERE expression ~ '^(tsid|ulid|base58|shortuuid)_generate$'
  AND output IN ('textout'::regproc, 'varcharout'::regproc, 'bpcharout'::regproc)
UNION SELECT 'derived_node', * FROM (
SELECT datname::text,
       'The database publishes, subscribes or has Citus, and its node id is derived.',
       'Give each writer its own idgen.node, or their 64-bit ids and shortids can collide.'
FROM pg_database d
WHERE datname = current_database() AND EXISTS (SELECT FROM status WHERE node_derived)
  AND (EXISTS (SELECT FROM pg_publication)
       OR EXISTS (SELECT FROM pg_subscription WHERE subdbid = d.oid)
       OR EXISTS (SELECT FROM pg_extension WHERE extname = 'citus'))
UNION ALL
SELECT generator::text,
       'Its ids begin with the node id, and a derived one changes at a promotion or a restore.',
       format('Pass the present node, @percent@s, as the third argument of snowflake_generate(), '
              'and another on any other writer.', node)
FROM status WHERE node_derived AND node_leads
) AS derived_node
UNION SELECT 'far_ahead', * FROM (
SELECT generator::text,
       format('It is @percent@s ahead of the clock.', justify_hours(date_trunc('second', ahead))),
       'Waiting for the clock to catch up is safe. idgen_reset() goes back at once, when the rows '
       'with such ids have been given new keys.'
FROM status WHERE ahead > interval '10 seconds' + 2 * tick
) AS far_ahead
UNION SELECT 'future_ids', * FROM (
SELECT format('@percent@s.@percent@I', relation, attname),
       'It has ids whose time is far in the future.',
       'They may be of another format, or random. '
       'Time filters and partitions take their time as it reads.'
FROM future_columns WHERE attname IS NOT NULL
) AS future_ids
UNION SELECT 'last_partition', * FROM (
SELECT parent::text,
       format('Its last partition ends at @percent@s.', ends),
       'Call idgen_create_partitions(), and schedule that.'
FROM last_partitions WHERE ends IS NOT NULL
) AS last_partition
UNION SELECT 'narrow_column', * FROM (
SELECT c.name,
       format('It is @percent@s, which cannot hold the ids that @percent@s @percent@s.', c.type, d.name,
              CASE d.source WHEN 'nextval' THEN 'has reached or soon will' ELSE 'generates' END),
       'Change it to bigint.'
FROM defaults d
JOIN holders h ON (h.from_relation, h.from_attnum) = (d.relation, d.attnum)
JOIN columns c ON (c.relation, c.attnum) = (h.relation, h.attnum)
WHERE d.use = 'plain' AND c.room < d.largest
  AND CASE WHEN d.source <> 'nextval' THEN true
           WHEN c.room < coalesce(d.room, 'Infinity')
               THEN <ours>.idgen_sql_last_value(d.sequence) > 0.9 * c.room END
) AS narrow_column
UNION SELECT 'near_end', * FROM (
SELECT generator::text, format('It runs out at @percent@s.', runs_out),
       'Move to a layout with more room, whose ids begin above the present ones.'
FROM status WHERE runs_out < now() + ahead + interval '5 years'
UNION ALL
SELECT sequence::text, format('@percent@s has used over nine tenths of the values up to @percent@s.', name, last),
       concat_ws(' ',
           CASE WHEN room <= last
                THEN 'Change the column, and all that refer to it, to bigint.' END,
           CASE WHEN seqmax = last AND seqmax < 9223372036854775807
                THEN format('Run ALTER SEQUENCE @percent@s AS bigint NO MAXVALUE.', sequence) END,
           CASE WHEN room IS NULL AND last IN (9223372036854775807, 34359738367)
                THEN 'Set a default whose ids have more room, and begin above the present ones.'
           END)
FROM (SELECT name, sequence, seqmax, room,
             CASE WHEN source = 'sequence_tsid' THEN least(seqmax, 2 ^ 35::numeric - 1)
                  WHEN use = 'plain' THEN least(seqmax, room) ELSE seqmax END::bigint
      FROM defaults JOIN pg_sequence ON seqrelid = sequence
      WHERE source <> 'generator' AND seqincrement > 0 AND NOT seqcycle
        AND sequence NOT IN (SELECT generator FROM status WHERE runs_out IS NOT NULL)
) AS counted (name, sequence, seqmax, room, last)
WHERE last > 0 AND <ours>.idgen_sql_last_value(sequence) > 0.9 * last
) AS near_end
UNION SELECT 'not_checked', * FROM (
SELECT current_user::text,
       format('The role may not read @percent@s of the sequences, '
              'nor every row of @percent@s of the columns of keys.', sequences, keys),
       'Nothing was checked that needs their values. Run this as their owner, or as a superuser.'
FROM (SELECT count(*) FROM pg_sequence JOIN pg_class c ON c.oid = seqrelid
      WHERE relpersistence = 'p'
        AND NOT has_sequence_privilege(seqrelid, 'SELECT, USAGE, UPDATE')) AS s (sequences),
     (SELECT count(*) FROM columns JOIN pg_class c ON c.oid = relation
      WHERE relkind = 'r' AND relhasindex
        AND (is_key OR (relation, attnum) IN (SELECT relation, attnum FROM defaults
                                              WHERE source = 'generator'))
        AND (NOT has_column_privilege(relation, attnum, 'SELECT')
             OR row_security_active(relation))) AS k (keys)
WHERE sequences + keys > 0
UNION ALL
SELECT relation::text,
       'Another session has locked it, a partition of it, or the table that it refers to.',
       'Run this again when that transaction has ended.'
FROM (SELECT unnest($2)::regclass
      UNION SELECT relation FROM future_columns WHERE attname IS NULL
      UNION SELECT parent FROM last_partitions WHERE ends IS NULL) AS locked (relation)
) AS not_checked
UNION SELECT 'replicated_generator', * FROM (
SELECT generator::text,
       format('Subscription @percent@I overwrites its lease with the publisher''s.', subname),
       'Leave ALL SEQUENCES out of the publication, and refresh the subscription. At a cut-over, '
       'call idgen_advance() instead.'
FROM status
JOIN pg_subscription_rel ON srrelid = generator
JOIN pg_subscription s ON s.oid = srsubid
) AS replicated_generator
UNION SELECT 'unfinished', * FROM (
SELECT conrelid::regclass::text,
       'idgen_partition_table() has not finished, and has left a check that new keys will fail.',
       format('Unless it is running, repeat CALL @percent@s.idgen_partition_table(@percent@L, ...), '
              'or drop the constraint idgen_first_partition.', $1, conrelid::regclass)
FROM pg_constraint WHERE conname = 'idgen_first_partition' AND contype = 'c'
UNION ALL
SELECT coalesce(source, state.oid::regclass)::text,
       CASE WHEN phase IS NULL THEN 'An online migration or a partitioning has not finished.'
            WHEN goal = 'partitions' THEN 'idgen_partition_table() has constraints to validate.'
            ELSE format('An online migration to @percent@s is in the phase "@percent@s".', goal, phase) END,
       CASE WHEN phase IS NULL THEN
                format('Run this as @percent@s, to see the call that finishes it.', relowner::regrole)
            WHEN source IS NULL AND phase = 'validating' THEN
                format('Its tables are gone. Run DROP TABLE @percent@s.', state.oid::regclass)
            WHEN source IS NULL THEN
                format('Its tables are gone. Run CALL @percent@s.idgen_migrate_cancel(''{}'').', $1)
            WHEN goal = 'partitions' THEN
                format('Unless it is running, repeat CALL @percent@s.idgen_partition_table(@percent@L, ...) as @percent@s.',
                       $1, source, relowner::regrole)
            ELSE
                format('Unless it is running, repeat CALL @percent@s.idgen_migrate(..., online => true) '
                       'as @percent@s.', $1, relowner::regrole)
                || CASE WHEN phase = 'validating' THEN '' ELSE
                   format(' CALL @percent@s.idgen_migrate_cancel(@percent@L) gives it up.', $1, ARRAY[source]) END
       END
FROM pg_class state
LEFT JOIN LATERAL (
    SELECT t.oid::regclass AS source, c.phase, max(c.goal) OVER () AS goal
    FROM @schema@.idgen_sql_copies(
        CASE WHEN NOT row_security_active(state.oid) THEN state.oid::regclass END) c
    LEFT JOIN pg_class t ON t.oid = c.source
    ORDER BY t.oid IS NULL, c.goal, t.oid LIMIT 1
) AS work ON true
WHERE reloftype = pg_typeof(NULL::@schema@.idgen_sql_copy)::oid
  AND relkind = 'r' AND relpersistence = 'p' AND state.oid <> ALL ($2)
) AS unfinished
    ORDER BY 1, 2$rules$, '<ours>', ours);
BEGIN
    -- If a table is locked or dropped while the rules run, they begin again. They are sorted, so no
    -- row has been returned by then.
    FOR attempt IN 1 .. 3 LOOP
        BEGIN
            busy := ARRAY(SELECT @schema@.idgen_sql_busy());
            IF busy <> '{}' THEN
                -- It has waited for these, and many other tables may refer to them.
                SET LOCAL lock_timeout = '20ms';
            END IF;
            RETURN QUERY EXECUTE rules USING ours, busy;
            RETURN;
        EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
            CONTINUE;
        WHEN undefined_table OR syntax_error THEN
            IF attempt = 3 THEN
                RAISE;
            END IF;
        END;
    END LOOP;
    RETURN QUERY SELECT 'not_checked', current_database()::text,
                        'Other sessions keep locking what the check reads.', 'Run this again.';
END
$$;
COMMENT ON FUNCTION @schema@.idgen_check() IS 'lists what is risky about the keys in this database';

-- The end of the update from 2.0.0.

DO $$
DECLARE
    package name := (
        SELECT e.extname FROM pg_depend d JOIN pg_extension e ON e.oid = d.refobjid
        WHERE (d.classid, d.objid, d.deptype)
              = ('pg_class'::regclass, '@schema@.idgen_lock'::regclass, 'e'));
    object @schema@.idgen_sql_object;
    objects @schema@.idgen_sql_object[];
BEGIN
    IF @installed@ <> 20000 THEN
        RETURN;
    END IF;
    PERFORM 'PRAGMA:disable:check';
    objects := @schema@.idgen_sql_update_dependents();
    CALL @schema@.idgen_sql_update_stored();
    DROP FUNCTION @schema@.idgen_sql_old_tsid_min, @schema@.idgen_sql_old_tsid_max,
        @schema@.idgen_sql_old_idgen_uuid_v7_min, @schema@.idgen_sql_old_idgen_uuid_v7_max;

    -- What the update of a package creates becomes a member of it.
    FOREACH object IN ARRAY objects LOOP
        IF package IS NOT NULL
           AND object.kind IN ('view', 'materialized view', 'function', 'procedure') THEN
            EXECUTE format('ALTER EXTENSION @percent@I DROP @percent@s @percent@s', package, object.kind, object.name);
        END IF;
    END LOOP;
END $$;

DROP ROUTINE
    @schema@.idgen_sql_update_changed_functions(),
    @schema@.idgen_sql_update_containing_types(),
    @schema@.idgen_sql_update_computed_objects(),
    @schema@.idgen_sql_update_stale_objects(),
    @schema@.idgen_sql_update_dependents(),
    @schema@.idgen_sql_update_refuse(text, text, text),
    @schema@.idgen_sql_update_lock(),
    @schema@.idgen_sql_update_stored(),
    @schema@.idgen_sql_update_rebind(@schema@.idgen_sql_step[]),
    @schema@.idgen_sql_update_recompute(oid, oid, text),
    @schema@.idgen_sql_update_rebuild(),
    @schema@.idgen_sql_update_invalidate_caches(),
    @schema@.idgen_sql_update_run(oid, text, bigint);

-- The list of this edition's functions, by name. Its scripts grant, replace and drop no others.

CREATE @added@ FUNCTION @schema@.idgen_sql_version() RETURNS integer IMMUTABLE PARALLEL SAFE RETURN 30000;

CREATE @added@ FUNCTION @schema@.idgen_sql_types() RETURNS text[] IMMUTABLE PARALLEL SAFE
RETURN array_remove(regexp_split_to_array('
~idgen_sql_address
~idgen_sql_recipe
~idgen_sql_object
~idgen_sql_step
~tsid_bound
~idgen_uuid_v7_bound
~idgen_sql_request
~idgen_sql_column
~idgen_sql_migration
~idgen_sql_doubt
~idgen_sql_phase
~idgen_sql_copy
~idgen_sql_progress
~idgen_sql_exposure
~idgen_sql_source
~idgen_sql_key_format
~idgen_sql_span
~idgen_sql_poll_plan
', '[~[@colon@space:]]+'), '');

DO $$
DECLARE
    prefix CONSTANT text := '@schema@.';
    members regprocedure[] := ARRAY(
        SELECT replace(rtrim(name, chr(13)), '~', prefix)::regprocedure FROM string_to_table('
~idgen_sql_our_schema()
~idgen_sql_need_read_committed(text)
~idgen_sql_need_current(regclass)
~idgen_sql_role_name(oid)
~idgen_sql_grants(text,aclitem[],text)
~idgen_sql_revoke_defaults(text,text)
~idgen_sql_rights(text,text,text,oid,aclitem[])
~idgen_sql_foreign_grant(oid,aclitem[])
~idgen_sql_relation_refusal(oid)
~idgen_sql_comment(text,regclass,oid,integer)
~idgen_sql_column_attributes(oid)
~idgen_sql_column_storage(oid,text)
~idgen_sql_options(oid)
~idgen_sql_storage_clauses(oid)
~idgen_sql_firing(oid,text,text)
~idgen_sql_column_names(oid,smallint[])
~idgen_sql_stand_in(text,oid)
~idgen_sql_recipe_on(oid)
~idgen_sql_whole(~idgen_sql_address)
~idgen_sql_direct_dependents(~idgen_sql_address)
~idgen_sql_recipe_for(~idgen_sql_address,text)
~idgen_sql_common_refusal(~idgen_sql_address)
~idgen_sql_dependents(~idgen_sql_address[],~idgen_sql_address[])
~idgen_sql_drop_steps(~idgen_sql_object[])
~idgen_sql_make_steps(~idgen_sql_object[])
~idgen_sql_obstacle(~idgen_sql_recipe)
~idgen_sql_try_to_lock(oid[],text,integer,oid)
~idgen_sql_reserve(oid[])
~idgen_sql_give_up_locking(oid)
~idgen_sql_lock_patiently(oid[])
~idgen_sql_lock_whole(regclass[])
~idgen_sql_lock_trees(oid[])
~idgen_sql_recipe_of_table_column(~idgen_sql_address)
~idgen_sql_level(oid)
~idgen_sql_recipe_of_table_constraint(~idgen_sql_address)
~idgen_sql_recipe_of_default_value(~idgen_sql_address)
~idgen_sql_recipe_of_domain_constraint(~idgen_sql_address)
~idgen_sql_is_in_tree(oid)
~idgen_sql_create_index(oid,oid,text,text)
~idgen_sql_recipe_of_index(~idgen_sql_address)
~idgen_sql_recipe_of_policy(~idgen_sql_address)
~idgen_sql_recipe_of_publication_relation(~idgen_sql_address)
~idgen_sql_recipe_of_function(~idgen_sql_address)
~idgen_sql_recipe_of_procedure(~idgen_sql_address)
~idgen_sql_recipe_of_rule(~idgen_sql_address)
~idgen_sql_recipe_of_sequence(~idgen_sql_address)
~idgen_sql_recipe_of_statistics_object(~idgen_sql_address)
~idgen_sql_recipe_of_trigger(~idgen_sql_address)
~idgen_sql_recipe_of_view(~idgen_sql_address)
~idgen_sql_recipe_of_materialized_view(~idgen_sql_address)
~idgen_sql_bits(bigint,integer,integer)
~idgen_sql_word(bytea,integer,integer)
~idgen_sql_number(bytea,integer,integer,integer,bytea)
~idgen_sql_digits(bigint,integer,integer,bytea)
~idgen_sql_text(bigint,bigint,bigint,bigint,integer,integer,bytea)
~idgen_sql_uuid(bigint,bigint)
~idgen_sql_signed(numeric)
~idgen_sql_time(bigint,bigint)
~idgen_sql_elapsed(timestamptz,bigint,bigint,text)
~idgen_sql_head(timestamptz,text)
~idgen_sql_uuid_bound(timestamptz,integer,bigint)
~idgen_sql_alphabet(text)
~idgen_sql_invert(text,integer)
~idgen_sql_worth(text)
~idgen_sql_is_digits(bytea,integer,integer,text)
~idgen_sql_is_clean(bytea,integer,text)
~idgen_sql_refuse(text,text,text,text)
~idgen_sql_overflow(text,text)
~idgen_sql_trim(text)
~idgen_sql_trim_id(text)
~idgen_sql_unwrap(text,text)
~idgen_sql_mend(text,text,integer,text,text,boolean)
~idgen_sql_may_need_trim(bytea)
~idgen_sql_may_hold_uuid(bytea)
~idgen_sql_as_uuid(text)
~idgen_sql_unless_cut_short(uuid,text,boolean)
~idgen_sql_numeric(bytea)
~idgen_sql_uuid_of(numeric,text,text)
~idgen_sql_pad(bytea)
~idgen_sql_unpad(text,bytea)
~idgen_sql_generators()
~idgen_sql_lastval()
~idgen_sql_set_lastval(bigint)
~idgen_sql_tag(bigint)
~idgen_sql_branch()
~idgen_sql_database_hash()
~idgen_sql_identity()
~idgen_sql_node()
~idgen_sql_cache_tag()
~idgen_sql_refresh_node()
~idgen_sql_tsid_tick(bigint)
~idgen_sql_snowflake_tick(bigint)
~idgen_sql_wide_tick(bigint)
~idgen_sql_horizon(regclass,regclass,bigint,integer)
~idgen_sql_status()
~idgen_sql_relations()
~idgen_sql_movable_by(regclass[])
~idgen_version()
~idgen_sql_open(regclass)
~idgen_sql_advance(regclass,timestamptz)
~idgen_advance(regclass,timestamptz)
~idgen_sql_set_node(integer)
~idgen_set_node(integer)
~idgen_sql_refuse_repeats(regclass,smallint,bigint,bigint)
~idgen_sql_likely_keys()
~idgen_sql_refuse_any_repeats(bigint,bigint)
~idgen_sql_columns_of(regprocedure)
~idgen_sql_before_reset(regclass)
~idgen_sql_reset(regclass)
~idgen_reset(regclass)
~idgen_sql_extension()
~idgen_sql_restart(bigint)
~idgen_sql_drop_native_orderings()
~idgen_sql_may_be_new(bigint)
~idgen_sql_tsid_generate()
~idgen_sql_tsid_generate_fast()
~idgen_sql_tsid_generate_as_owner()
~tsid_generate()
~tsid_generate_series(bigint)
~idgen_sql_base_32_of(bigint)
~idgen_sql_text_of_tsid(bigint)
~idgen_sql_write_tsid(bigint)
~idgen_sql_write_tsid(bigint,boolean)
~idgen_sql_tsid_of(bytea,bytea,text)
~idgen_sql_is_number(bytea)
~idgen_sql_parse_tsid(text,boolean)
~idgen_sql_is_plain_number(bytea)
~idgen_sql_is_plain_tsid(bytea)
~idgen_sql_may_hold_tsid(bytea)
~idgen_sql_read_tsid(text)
~tsid_from_bigint(bigint)
~tsid_from_bigint(bigint,boolean)
~tsid_to_bigint(text)
~idgen_sql_if_timed(bigint)
~idgen_sql_if_timed(text)
~tsid_timestamp(bigint)
~tsid_node(bigint)
~tsid_counter(bigint)
~tsid_timestamp(text)
~tsid_node(text)
~tsid_counter(text)
~idgen_sql_clamped_tsid(timestamptz,integer)
~idgen_sql_tsid_bound(timestamptz,integer)
~tsid_min(timestamptz)
~tsid_max(timestamptz)
~idgen_sql_snowflake_generate()
~idgen_sql_snowflake_generate_fast()
~idgen_sql_snowflake_generate_as_owner()
~snowflake_generate()
~idgen_sql_preset(text)
~idgen_sql_past_layout(bigint,bigint[])
~idgen_sql_field_of(bigint,bigint[],integer)
~idgen_sql_ms_of(bigint,bigint[])
~idgen_sql_snowflake_field(bigint,bigint[],integer)
~idgen_sql_snowflake_time(bigint,bigint[])
~idgen_sql_snowflake_bound(timestamptz,numeric[],integer)
~idgen_sql_missing_layout()
~snowflake_timestamp(bigint,text)
~snowflake_node(bigint,text)
~snowflake_counter(bigint,text)
~snowflake_min(timestamptz,text)
~snowflake_max(timestamptz,text)
~idgen_uuid_v4()
~idgen_uuid_v7_at(timestamptz)
~idgen_sql_idgen_uuid_v7()
~idgen_sql_idgen_uuid_v7_fast()
~idgen_sql_idgen_uuid_v7_as_owner()
~idgen_sql_idgen_uuid_v7_as_owner(bigint)
~idgen_uuid_v7()
~idgen_uuid_v7_min(timestamptz)
~idgen_uuid_v7_max(timestamptz)
~idgen_sql_uuid_time(uuid)
~idgen_uuid_timestamp(uuid)
~ulid_generate_at(timestamptz)
~idgen_sql_ulid_generate()
~idgen_sql_ulid_generate_fast()
~idgen_sql_ulid_generate_as_owner()
~idgen_sql_ulid_generate_as_owner(bigint)
~ulid_generate()
~idgen_sql_write_32(uuid,text)
~idgen_sql_uuid_of_32(bytea,bytea,text,text)
~idgen_sql_after(text,text)
~idgen_sql_read_32(text,text,text,text)
~idgen_sql_ulid_time(uuid)
~ulid_from_uuid(uuid)
~ulid_to_uuid(text)
~ulid_timestamp(uuid)
~ulid_timestamp(text)
~ulid_min(timestamptz)
~ulid_max(timestamptz)
~idgen_sql_lt(bigint,~tsid_bound)
~idgen_sql_gt(~tsid_bound,bigint)
~idgen_sql_le(bigint,~tsid_bound)
~idgen_sql_ge(~tsid_bound,bigint)
~idgen_sql_gt(bigint,~tsid_bound)
~idgen_sql_lt(~tsid_bound,bigint)
~idgen_sql_ge(bigint,~tsid_bound)
~idgen_sql_le(~tsid_bound,bigint)
~idgen_sql_is_v7(uuid)
~idgen_sql_lt(uuid,~idgen_uuid_v7_bound)
~idgen_sql_gt(~idgen_uuid_v7_bound,uuid)
~idgen_sql_le(uuid,~idgen_uuid_v7_bound)
~idgen_sql_ge(~idgen_uuid_v7_bound,uuid)
~idgen_sql_gt(uuid,~idgen_uuid_v7_bound)
~idgen_sql_lt(~idgen_uuid_v7_bound,uuid)
~idgen_sql_ge(uuid,~idgen_uuid_v7_bound)
~idgen_sql_le(~idgen_uuid_v7_bound,uuid)
~idgen_sql_operator_schemas()
~idgen_sql_no_time(integer,~tsid_bound)
~idgen_sql_no_time(smallint,~tsid_bound)
~idgen_sql_typeid_head(text)
~typeid_from_uuid(text,uuid)
~typeid_to_uuid(text,text)
~idgen_sql_write_57(uuid,text,boolean)
~idgen_sql_numeric_of_57(bytea,bytea)
~idgen_sql_read_57(text,text)
~idgen_sql_try_57(text,text)
~shortuuid_generate()
~shortuuid_from_uuid(uuid)
~shortuuid_to_uuid(text)
~idgen_sql_write_58(uuid,text,boolean)
~idgen_sql_numeric_of_58(bytea,bytea)
~idgen_sql_read_58(text,text)
~idgen_sql_try_58(text,text)
~idgen_sql_base58_name(text)
~base58_generate()
~base58_from_uuid(uuid,text,boolean)
~base58_to_uuid(text,text)
~idgen_sql_nanoid_mask(text)
~idgen_sql_random_bytes()
~idgen_sql_usual_nanoid(integer)
~idgen_sql_is_usual_nanoid(integer,text)
~idgen_sql_any_nanoid(integer,text,integer)
~idgen_sql_nanoid(integer,text,integer)
~nanoid_generate(integer,text)
~idgen_sql_try_tsid(text)
~idgen_sql_try_32(text,text,text,text)
~tsid_try(text)
~ulid_try(text)
~shortuuid_try(text)
~base58_try(text)
~idgen_sql_bad_sealer(text,integer)
~idgen_sql_pads(text,bytea)
~idgen_sql_mac(bytea,integer,bytea,text)
~idgen_sql_xor(bigint,bytea)
~idgen_sql_sealed(text,bytea,bigint)
~idgen_sql_seal(text,bigint,bytea)
~idgen_sql_unseal(text,text,bytea,boolean)
~idgen_seal(text,bigint,bytea)
~idgen_unseal(text,text,bytea)
~idgen_unseal_try(text,text,bytea)
~idgen_sql_check_role(name,name[])
~idgen_sql_need_role(name,name[])
~idgen_sql_session_role()
~idgen_sql_need_caller(name,name[])
~idgen_sql_writing_secret()
~idgen_sql_ring_seal(text,bigint,bytea[])
~idgen_sql_ring_unseal(text,text,bytea[],boolean)
~idgen_sql_revoke_all(text,aclitem[],oid)
~idgen_sql_close_private_schema()
~idgen_sql_open_ring()
~idgen_sql_public_functions(regnamespace)
~idgen_sql_is_as_we_made(regprocedure)
~idgen_sql_make_definers(regnamespace)
~idgen_sql_put_function(text,text,text)
~idgen_sql_make_public_functions(regnamespace,regnamespace,regrole[])
~idgen_sql_old_public_functions()
~idgen_sql_renew_public_functions()
~idgen_sql_check_secret(bytea)
~idgen_sql_random_secret()
~idgen_sql_need_another_writer(text)
~idgen_sql_make_public_ids(regrole[],bytea,regnamespace,regnamespace)
~idgen_sql_add_to_ring(bytea,boolean)
~idgen_drop_secret(text)
~idgen_create_public_ids(regrole[],bytea)
~idgen_add_secret(bytea,boolean)
~idgen_uuid_from_mysql(bytea)
~idgen_uuid_to_mysql(uuid)
~idgen_sql_reject(text,text,text)
~idgen_sql_ask(text,~idgen_sql_request,text)
~idgen_sql_run(text[],~idgen_sql_request)
~idgen_sql_run_steps(~idgen_sql_step[],~idgen_sql_request)
~idgen_sql_as_steps(text[])
~idgen_sql_find_column(text,text)
~idgen_sql_find_checked(text,text)
~idgen_sql_read_request(regclass[],text,boolean,text[],text[],name,boolean,text[],text,text)
~idgen_sql_key_type(text)
~idgen_sql_column_name(oid,name)
~idgen_sql_words_of(text)
~idgen_sql_stems(oid,name)
~idgen_sql_endings(text)
~idgen_sql_is_polymorphic(oid,name)
~idgen_sql_identifiers(text)
~idgen_sql_twin(oid)
~idgen_sql_is_array(oid)
~idgen_sql_default_of(oid,smallint)
~idgen_sql_draws(oid,smallint)
~idgen_sql_key_of(oid)
~idgen_sql_followers(oid,smallint)
~idgen_sql_reached_columns(~idgen_sql_request)
~idgen_sql_new_type(oid,text)
~idgen_sql_conversion(~idgen_sql_column)
~idgen_sql_find_columns(~idgen_sql_request)
~idgen_sql_is_our_generator(text)
~idgen_sql_new_default(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_sequences_of(oid,smallint)
~idgen_sql_is_shared(regclass,~idgen_sql_column)
~idgen_sql_widen_sequence(regclass,~idgen_sql_column)
~idgen_sql_before_types(~idgen_sql_column[])
~idgen_sql_after_types(~idgen_sql_column[])
~idgen_sql_map_of(oid)
~idgen_sql_map_function(oid)
~idgen_sql_is_renumbered(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_dated_keys(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_new_tsids(~idgen_sql_column,text)
~idgen_sql_new_uuids(~idgen_sql_column,text,boolean)
~idgen_sql_make_map(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_drop_map_functions(~idgen_sql_column)
~idgen_sql_renumbers(~idgen_sql_migration)
~idgen_sql_row_users(oid[])
~idgen_sql_offline_objects(~idgen_sql_migration)
~idgen_sql_recompile_functions(oid[])
~idgen_sql_alter_types(~idgen_sql_column[])
~idgen_sql_top_tables(~idgen_sql_column[],boolean)
~idgen_sql_offline_steps(~idgen_sql_migration)
~idgen_sql_migrate_offline(~idgen_sql_request)
~idgen_sql_states()
~idgen_sql_copies(regclass)
~idgen_sql_copy_ids(regclass)
~idgen_sql_state_of(oid[])
~idgen_sql_lock_state(regclass)
~idgen_sql_save(regclass,~idgen_sql_copy)
~idgen_sql_set_phase(regclass,~idgen_sql_phase,text)
~idgen_sql_stop_logging(regclass)
~idgen_sql_try_to_discard(regclass,integer,oid)
~idgen_sql_cancel(regclass[])
~idgen_sql_progress_rows()
~idgen_sql_copied_columns(oid,~idgen_sql_column[])
~idgen_sql_table_elements(oid,~idgen_sql_column[])
~idgen_sql_close_table(text,oid)
~idgen_sql_create_copy(oid,~idgen_sql_column[])
~idgen_sql_recipe_for_exchange(oid)
~idgen_sql_recipe_for_identity(oid,oid,smallint)
~idgen_sql_row_key(oid,~idgen_sql_column[])
~idgen_sql_for_key(oid,~idgen_sql_column[],text,text,text)
~idgen_sql_row_values(oid,~idgen_sql_column[],text,boolean)
~idgen_sql_logged_rows(oid,~idgen_sql_column[],text,text,text)
~idgen_sql_copy_changes(oid,~idgen_sql_column[],boolean)
~idgen_sql_copy_pages(oid,~idgen_sql_column[])
~idgen_sql_mirroring(oid,~idgen_sql_column[])
~idgen_sql_trigger_function(oid,~idgen_sql_column[],boolean)
~idgen_sql_create_log(oid,~idgen_sql_column[])
~idgen_sql_trigger_version(oid)
~idgen_sql_table_objects(oid[])
~idgen_sql_hidden_from_validation(~idgen_sql_address)
~idgen_sql_online_objects(oid[])
~idgen_sql_slow_statements(~idgen_sql_object[],boolean)
~idgen_sql_definitions(~idgen_sql_migration)
~idgen_sql_is_current(regclass,~idgen_sql_migration)
~idgen_sql_exchanged_relations(~idgen_sql_migration)
~idgen_sql_exchange(regclass,~idgen_sql_migration,boolean,text[])
~idgen_sql_rehearse(regclass,~idgen_sql_migration)
~idgen_sql_say(text,boolean,~idgen_sql_progress)
~idgen_sql_wait_for_lock(regclass,~idgen_sql_phase,~idgen_sql_progress)
~idgen_sql_goal(~idgen_sql_migration)
~idgen_sql_begin_copies(~idgen_sql_migration)
~idgen_sql_catch_up(regclass,~idgen_sql_copy,~idgen_sql_request,boolean,bigint)
~idgen_sql_catch_up_all(regclass,~idgen_sql_request,boolean,boolean,boolean)
~idgen_sql_start_logging(regclass,~idgen_sql_copy,~idgen_sql_progress)
~idgen_sql_insert_pages(~idgen_sql_copy,bigint,~idgen_sql_request,bigint)
~idgen_sql_copy_batch(regclass,~idgen_sql_copy,~idgen_sql_request,interval,~idgen_sql_progress)
~idgen_sql_while_copying(regclass,~idgen_sql_request,interval,~idgen_sql_progress)
~idgen_sql_run_next(regclass,~idgen_sql_request,text)
~idgen_sql_while_indexing(regclass,~idgen_sql_request,~idgen_sql_progress)
~idgen_sql_snapshot_holders()
~idgen_sql_while_catching_up(regclass,~idgen_sql_request,~idgen_sql_progress)
~idgen_sql_try_to_exchange(regclass,~idgen_sql_migration,~idgen_sql_progress)
~idgen_sql_while_validating(regclass,~idgen_sql_request,~idgen_sql_progress)
~idgen_sql_no_progress(integer)
~idgen_sql_start_over(regclass,~idgen_sql_progress)
~idgen_sql_first_step(~idgen_sql_request,~idgen_sql_progress)
~idgen_sql_next_step(regclass,~idgen_sql_phase,~idgen_sql_request,interval,~idgen_sql_progress)
~idgen_sql_online_step(~idgen_sql_request,interval,~idgen_sql_progress)
~idgen_sql_column_problems(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_renumbering_problems(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_check_columns(~idgen_sql_migration)
~idgen_sql_value_tests(~idgen_sql_column,~idgen_sql_request)
~idgen_sql_check_values(~idgen_sql_migration)
~idgen_sql_check_objects(~idgen_sql_migration)
~idgen_sql_query_for(~idgen_sql_object)
~idgen_sql_relations_used(~idgen_sql_object)
~idgen_sql_try_types(~idgen_sql_object,jsonb,~idgen_sql_request,text)
~idgen_sql_check_types(~idgen_sql_migration)
~idgen_sql_check_hypertables(~idgen_sql_migration)
~idgen_sql_check_partman(~idgen_sql_migration)
~idgen_sql_plain_code(text)
~idgen_sql_any_of(text[])
~idgen_sql_marked(text,text[])
~idgen_sql_select_list(text)
~idgen_sql_fold(text)
~idgen_sql_receivers(text)
~idgen_sql_spread(text,text[])
~idgen_sql_inserted(text,text[])
~idgen_sql_growing_columns(~idgen_sql_migration)
~idgen_sql_narrow_types(~idgen_sql_migration)
~idgen_sql_spellings(oid[])
~idgen_sql_source_of(oid)
~idgen_sql_exposures(~idgen_sql_migration)
~idgen_sql_narrow_steps(text,oid[])
~idgen_sql_result_types(pg_proc)
~idgen_sql_narrow_spots(~idgen_sql_exposure,oid[])
~idgen_sql_function_doubts(~idgen_sql_migration)
~idgen_sql_expression_doubts(~idgen_sql_migration)
~idgen_sql_loose_columns(~idgen_sql_migration)
~idgen_sql_likely_referrers(~idgen_sql_migration)
~idgen_sql_online_doubts(~idgen_sql_migration)
~idgen_sql_key_doubts(~idgen_sql_migration)
~idgen_sql_is_name_of(text,text)
~idgen_sql_doubts(~idgen_sql_migration)
~idgen_sql_check_doubts(~idgen_sql_migration)
~idgen_sql_note_on(text)
~idgen_sql_online_notes(~idgen_sql_migration)
~idgen_sql_notes(~idgen_sql_migration)
~idgen_sql_find_work(~idgen_sql_request)
~idgen_sql_check_work(~idgen_sql_migration)
~idgen_sql_plan(~idgen_sql_request,~idgen_sql_migration)
~idgen_sql_call_for(~idgen_sql_request)
~idgen_sql_write_plan(~idgen_sql_request,text[],text[])
~idgen_migration_plan(regclass[],text,boolean,text[],text[],name,boolean,text[])
~idgen_sql_need_own_transaction(text,boolean)
~idgen_sql_has_old_snapshot()
~idgen_sql_checked_pause(interval)
~idgen_migrate(regclass[],text,boolean,text[],text[],name,boolean,text[],interval)
~idgen_migrate_cancel(regclass[])
~idgen_sql_compiled_schema()
~idgen_sql_source_of_column(oid,smallint)
~idgen_sql_origin_of_column(oid,smallint)
~idgen_sql_base_type(oid)
~idgen_sql_fixed_prefix(oid)
~idgen_sql_format_named(text,text,text)
~idgen_sql_format_of(oid,smallint,oid)
~idgen_sql_need_time(regclass,~idgen_sql_key_format)
~idgen_sql_partition_format(regclass)
~idgen_sql_timed_format(regclass)
~idgen_sql_spans(regclass,~idgen_sql_key_format)
~idgen_sql_has_timeless(~idgen_sql_span,~idgen_sql_key_format)
~idgen_partitions(regclass)
~idgen_sql_periods(interval,timestamptz,timestamptz)
~idgen_sql_free_name(oid,text)
~idgen_sql_least_key(regclass,~idgen_sql_key_format,timestamptz)
~idgen_sql_close_partition(regclass,regclass)
~idgen_sql_add_partition(regclass,timestamptz,text,text,text,regclass)
~idgen_create_partitions(regclass,interval,timestamptz,timestamptz)
~idgen_sql_without_timeless(~idgen_sql_span[],~idgen_sql_key_format)
~idgen_sql_lock_old_partitions(regclass,~idgen_sql_key_format,~idgen_sql_span[])
~idgen_drop_partitions(regclass,timestamptz)
~idgen_sql_parent_refusal(oid,~idgen_sql_object,boolean,oid,oid)
~idgen_sql_parent_objects(oid,text)
~idgen_sql_check_parent(regclass)
~idgen_sql_own_format(regclass)
~idgen_sql_first_end(regclass,interval)
~idgen_sql_set_first_check(regclass,timestamptz)
~idgen_sql_leave_for_later(oid,regclass,text[],~idgen_sql_request)
~idgen_sql_make_parent(regclass,timestamptz,~idgen_sql_request)
~idgen_sql_partition_step(interval,timestamptz,~idgen_sql_request,regclass,timestamptz,boolean)
~idgen_partition_table(regclass,interval,timestamptz)
~idgen_sql_refuse_poll(regclass,text)
~idgen_sql_held_sequences(regclass,~idgen_sql_source)
~idgen_sql_plan_poll(regtype,boolean)
~idgen_sql_writers_end(oid[],interval)
~idgen_poll(anyelement,anycompatible,integer,interval)
~idgen_sql_busy()
~idgen_sql_has_future_key(regclass,~idgen_sql_key_format,timestamptz)
~idgen_sql_future_columns(timestamptz,oid[])
~idgen_sql_last_partitions(oid[])
~idgen_sql_last_value(regclass)
~idgen_sql_defaults(oid[])
~idgen_check()
~idgen_sql_version()
~idgen_sql_types()
', chr(10)) name WHERE name ^@ '~');
    retired regprocedure[] := ARRAY(
        SELECT to_regprocedure(replace(rtrim(name, chr(13)), '~', prefix)) FROM string_to_table('
~idgen_sql_elapsed(timestamptz,bigint,bigint,text,bigint)
~idgen_sql_node_bits()
~idgen_sql_counted(text)
~idgen_sql_snowflake_field(bigint,numeric[],integer)
~idgen_sql_snowflake_time(bigint,numeric[])
~idgen_sql_readable(text,text,text,integer,text)
~idgen_sql_base58_try(text)
~idgen_sql_plan_refuse(text,text,text)
~idgen_sql_plan_query(regclass,text)
~idgen_sql_plan_rename(text,jsonb)
~idgen_sql_plan_quote(text)
~idgen_sql_plan_role(oid)
~idgen_sql_plan_names(oid,smallint[])
~idgen_sql_plan_level(oid)
~idgen_sql_plan_find_columns(text[])
~idgen_sql_plan_named(jsonb,text)
~idgen_sql_plan_keys(jsonb)
~idgen_sql_plan_twin(oid)
~idgen_sql_plan_stems(oid,smallint)
~idgen_sql_plan_endings(text)
~idgen_sql_plan_find_moved(jsonb)
~idgen_sql_plan_moved(jsonb)
~idgen_sql_plan_is_polymorphic(oid,name)
~idgen_sql_plan_likely_referrers(jsonb)
~idgen_sql_plan_positional(jsonb)
~idgen_sql_plan_find_dependents(jsonb)
~idgen_sql_plan_dependents(jsonb)
~idgen_sql_plan_definition(text,oid)
~idgen_sql_plan_grants(text,aclitem[],name)
~idgen_sql_plan_rights(text,text,"char",oid,aclitem[])
~idgen_sql_plan_comment(oid,oid,integer)
~idgen_sql_plan_column_attributes(oid,smallint)
~idgen_sql_plan_firing(oid,text,name,"char")
~idgen_sql_plan_index_definition(oid,text,jsonb)
~idgen_sql_plan_is_declared(oid)
~idgen_sql_plan_rank(text)
~idgen_sql_plan_drops(jsonb)
~idgen_sql_plan_index_statements(oid,boolean,bigint,boolean)
~idgen_sql_plan_view_statements(oid,text)
~idgen_sql_plan_policy_statement(oid)
~idgen_sql_plan_publication_statement(oid)
~idgen_sql_plan_creations(jsonb)
~idgen_sql_plan_first_type_error(regclass,jsonb,jsonb)
~idgen_sql_plan_queries(text,oid,oid)
~idgen_sql_plan_type_error(jsonb)
~idgen_sql_plan_bad_arguments(jsonb)
~idgen_sql_plan_bad_columns(jsonb)
~idgen_sql_plan_bad_values(jsonb)
~idgen_sql_plan_bad_dependents(jsonb)
~idgen_sql_plan_bad_online(jsonb)
~idgen_sql_plan_functions_to_check(jsonb)
~idgen_sql_plan_notes(jsonb)
~idgen_sql_plan_defaults(jsonb)
~idgen_sql_plan_renumbering(jsonb,text,name,text)
~idgen_sql_plan_offline(jsonb)
~idgen_sql_lock_briefly(regclass[])
~idgen_sql_fill_pages(regclass,bigint)
~idgen_sql_plan_locked(jsonb,oid[],text[])
~idgen_sql_plan_copier(oid,smallint)
~idgen_sql_plan_new_columns(jsonb)
~idgen_sql_plan_copies(jsonb)
~idgen_sql_plan_exchange(jsonb)
~idgen_sql_plan_steps(jsonb)
~idgen_sql_plan_for_columns(jsonb)
~idgen_sql_plan_for_keys(jsonb)
~idgen_migration_plan(regclass[],text,boolean,text[],text[],name)
', chr(10)) name WHERE name ^@ '~' AND @installed@ = 20000);
    function regprocedure;
BEGIN
    -- A regprocedure constant is stored as an oid, so the list survives a rename of the schema.
    EXECUTE format('CREATE @kept@ FUNCTION @percent@s RETURNS regprocedure[] STABLE RETURN ARRAY[@percent@s]',
                   '@schema@.idgen_sql_functions()',
                   (SELECT string_agg(format('@percent@L::regprocedure', m), ', ') FROM unnest(members) m));
    IF array_to_string(retired, '') <> '' THEN
        EXECUTE 'DROP ROUTINE ' || array_to_string(retired, ', ');
    END IF;

    members := members || '@schema@.idgen_sql_functions()'::regprocedure;
    FOR function IN
        SELECT p.oid FROM pg_proc p WHERE p.oid = ANY (members) AND p.proname ^@ 'idgen_sql_'
    LOOP
        EXECUTE format('COMMENT ON ROUTINE @percent@s IS @percent@L', function,
                       'internal: the portable edition of idgen');
    END LOOP;
END $$;

-- Every run sets the privileges again, since a restore or default privileges may have changed them.
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('REVOKE @percent@s ON @percent@s FROM @percent@s CASCADE', privilege_type, oid::regclass,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM pg_class, aclexplode(relacl)
        WHERE oid = ANY (@schema@.idgen_sql_relations())
          AND grantor = relowner AND grantee <> relowner AND privilege_type <> 'SELECT'
    LOOP
        EXECUTE statement;
    END LOOP;
    EXECUTE format('GRANT SELECT ON @percent@s, @percent@s TO PUBLIC', '@schema@.idgen_status',
                   array_to_string(@schema@.idgen_sql_relations(), ', '));
    EXECUTE format('GRANT USAGE ON TYPE @percent@s TO PUBLIC', (
        SELECT string_agg('@schema@.' || name, ', ') FROM unnest(@schema@.idgen_sql_types()) name));
    EXECUTE format('GRANT EXECUTE ON ROUTINE @percent@s, @percent@s TO PUBLIC', '@schema@.idgen_sql_functions()',
                   array_to_string(@schema@.idgen_sql_functions(), ', '));
END $$;
$script$;

    -- The sum leaves out lines of comment and white space, which do not change the meaning.
    IF encode(sha256(convert_to(translate(regexp_replace(script, '^ *--.*', '', 'gn'),
                                          chr(9) || chr(10) || chr(13) || ' ', ''), 'UTF8')), 'hex')
       <> '2500c4315d700985c362f2d88ed4447b8872b92bd4dba838ee5c7e11fd5fa78d' THEN
        RAISE data_corrupted USING
            MESSAGE = 'this script of idgen was altered on its way to the server',
            HINT = 'Send the whole file as it is.';
    END IF;
    script := replace(script, '@percent@', chr(37));
    script := replace(script, '@question@', chr(63));
    script := replace(script, '@colon@', chr(58));
    script := replace(script, '@installed@', installed::text);
    script := replace(script, '@kept@', CASE installed WHEN 0 THEN '' ELSE 'OR REPLACE' END);
    script := replace(script, '@added@',
                      CASE installed WHEN 30000 THEN 'OR REPLACE' ELSE '' END);
    -- The schema's name goes in last, so that nothing in it is taken for a placeholder. It could
    -- contain a dollar quote, so those get a tag that is longer than any name can be.
    script := replace(script, '$$', '$' || repeat('_', 64) || '$');
    SELECT string_agg(replace(part, '@schema@', quote_ident(home)),
                      left(quote_literal(quote_ident(home) || '.'), -1) ORDER BY n)
    INTO script
    FROM unnest(string_to_array(script, '''@schema@.')) WITH ORDINALITY AS parts (part, n);

    -- Clients take locks in any order, so the script can deadlock with one. Its lock_timeout is
    -- below the default deadlock_timeout, so it gives up its locks and tries again before the
    -- server would cancel the client.
    saved := ARRAY(SELECT current_setting(name) FROM unnest(settings) name);
    PERFORM set_config(name, value, true)
    FROM unnest(settings, '{200ms, off, on, off}'::text[]) AS wanted (name, value);
    FOR attempt IN 1 .. 100 LOOP
        BEGIN
            EXECUTE script;
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            IF attempt = 100 THEN
                RAISE lock_not_available USING
                    MESSAGE = 'transactions that use idgen are still open',
                    DETAIL = 'Nothing was changed.', HINT = 'Try again when they have ended.';
            END IF;
            -- Let the clients that queued behind this attempt catch up.
            PERFORM pg_sleep(0.4);
        WHEN OTHERS THEN
            -- The same error, without the whole script as its context.
            GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL, hint = PG_EXCEPTION_HINT;
            RAISE USING ERRCODE = SQLSTATE, MESSAGE = SQLERRM,
                DETAIL = coalesce(nullif(detail, ''), 'Nothing was changed.'),
                HINT = CASE
                    WHEN SQLSTATE IN ('42710', '42723', '42P07') THEN
                        'Rename it, or use another schema.'
                    WHEN SQLSTATE = '2BP01' THEN 'Change or drop those objects first.'
                    ELSE coalesce(nullif(hint, ''), 'See docs/portable.md.')
                END;
        END;
    END LOOP;
    PERFORM set_config(name, value, true) FROM unnest(settings, saved) AS before (name, value);
    PERFORM set_config('search_path', path, true);
END
$run$;
