-- idgen 3.0.0, the portable edition. Ids in plain SQL, for PostgreSQL 14 and later where no extension
-- can be installed. It is under the PostgreSQL licence, and docs/portable.md is its manual.
--
-- Run this whole file as any role that may create objects. It installs into the current schema, or
-- after SET idgen_portable.schema = 'idgen' into that one. Run it again, as the same role, to update.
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
            -- The server tells only through its errors. Inside EXECUTE a commit is never allowed.
            -- If it is refused here in other words, then only the exception block is in its way.
            DECLARE
                never pg_catalog.text;
            BEGIN
                BEGIN
                    EXECUTE 'DO ''BEGIN COMMIT; END''';
                EXCEPTION WHEN invalid_transaction_termination THEN
                    never := SQLERRM;
                END;
                PERFORM 'PRAGMA:disable:check';
                COMMIT;
            EXCEPTION WHEN invalid_transaction_termination THEN
                -- A driver may have sent earlier statements that are still to be committed.
                may_commit := SQLERRM OPERATOR(pg_catalog.<>) never
                              AND pg_catalog.pg_current_xact_id_if_assigned() IS NULL;
            END;
            IF may_commit THEN
                COMMIT;
                SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
                PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
            END IF;
        END;
    END IF;

    -- Two runs at once take turns. But any role can take this lock, so the wait has an end.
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
        -- A second install would hide the one on the search_path.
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

        -- Where others may create functions, one of theirs could pass for ours.
        SELECT p.oid::regprocedure::text INTO detail FROM pg_proc p
        WHERE p.pronamespace = to_regnamespace(quote_ident(home))
          AND (p.proname ^@ 'idgen_sql_' OR p.proname = 'idgen_version')
          AND pg_get_userbyid(p.proowner) <> owner;
        IF FOUND THEN
            RAISE duplicate_function USING
                MESSAGE = concat('function ', detail, ' belongs to another role than idgen does'),
                HINT = 'Drop it, or rename it.';
        END IF;

        -- Writing its row keeps out a run that did not get its turn.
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
-- Every public function is a RETURN expression, so that a move to the extension can replace its body
-- and nothing else. The internal ones are named idgen_sql_*.
--
-- Nothing trusts search_path. A RETURN body is bound now, with only pg_catalog on the path. PL/pgSQL
-- is bound when it runs, so it sets the path; where that is too slow, it has no operator and no
-- unqualified name. Others may be able to add overloads, so calls have the exact argument types.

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

-- What a kind of object says about one of them. Any field may be NULL, as may any statement.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_recipe AS (
    owner oid,
    -- The table or view that it belongs to.
    relation oid,
    -- The schema that it is created in, if that takes a right.
    schema oid,
    -- Why it cannot be made again.
    refusal text,
    -- Objects are made by rising turn, where NULL is 0, and then after all that they depend on.
    -- They are dropped in the opposite order.
    turn integer,
    drop text[],
    make text[],
    -- What follows when all objects are there.
    finish text[],
    -- Whether it comes through ALTER TABLE ... TYPE on its column by itself, but for `finish`.
    survives_alter boolean,
    -- Whether it stores parsed SQL, which has the types of that time in it.
    is_parsed boolean,

    -- The rest is for a table that is replaced by a copy, where `make` would keep clients waiting.
    -- `build` makes it on the copy beforehand, and `adopt` then takes the place of `make`.
    build text[],
    adopt text[],
    -- Or `make_unchecked` takes that place, and `check_later` follows when clients go on again.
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
    -- Greater than that of all that it depends on.
    depth integer,
    -- Whether it uses nothing that goes, but for the columns of its own table.
    is_direct boolean,
    recipe @schema@.idgen_sql_recipe
);
END IF; END $$;

-- A statement, the object that it is for, and that object's owner.
DO $$ BEGIN IF @installed@ < 30000 THEN
CREATE TYPE @schema@.idgen_sql_step AS (statement text, object text, owner oid);
END IF; END $$;

-- Statements that give a new object what the old one had. Each is NULL where there is nothing to
-- give.

CREATE @added@ FUNCTION @schema@.idgen_sql_role_name(role oid) RETURNS text STABLE
RETURN coalesce(nullif(role, 0)::regrole::text, 'PUBLIC');

-- `target` is as GRANT names it. With a column's name, only that column's rights are meant.
CREATE @added@ FUNCTION @schema@.idgen_sql_grants(target text, acl aclitem[], column_name text)
RETURNS text[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
        SELECT format('GRANT @percent@s ON @percent@s TO @percent@s@percent@s',
                      string_agg(concat(a.privilege_type, ' (' || quote_ident(column_name) || ')'),
                                 ', '),
                      target, @schema@.idgen_sql_role_name(a.grantee),
                      CASE WHEN a.is_grantable THEN ' WITH GRANT OPTION' END)
        FROM aclexplode(acl) WITH ORDINALITY a
        GROUP BY a.grantee, a.is_grantable ORDER BY min(a.ordinality));
END $$;

-- Takes away whatever default privileges give a new object. `type` is as in pg_default_acl.
CREATE @added@ FUNCTION @schema@.idgen_sql_revoke_defaults(target text, type text) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN format('REVOKE ALL ON @percent@s FROM @percent@s', target, (
        SELECT string_agg(@schema@.idgen_sql_role_name(roles.role), ', ' ORDER BY roles.role)
        FROM (SELECT a.grantee FROM pg_default_acl d, aclexplode(d.defaclacl) a
              WHERE d.defaclobjtype::text = type
              UNION VALUES (0::oid)) AS roles (role)));
END $$;

-- An owner and its rights. `kind` is the word after ALTER, and `type` is as in pg_default_acl.
CREATE @added@ FUNCTION @schema@.idgen_sql_rights(
    kind text, name text, type text, owner oid, acl aclitem[])
RETURNS text[] LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    target text := CASE type WHEN 'f' THEN 'ROUTINE ' WHEN 'S' THEN 'SEQUENCE ' ELSE '' END || name;
    -- An identity's sequence follows its table.
    statements text[] := ARRAY[CASE WHEN type <> 'S' THEN
        format('ALTER @percent@s @percent@s OWNER TO @percent@s', kind, name, owner::regrole) END];
BEGIN
    IF acl IS NULL AND NOT EXISTS (SELECT FROM pg_default_acl d WHERE d.defaclobjtype::text = type)
    THEN
        RETURN statements;
    END IF;
    RETURN statements
        || format('@percent@s, @percent@s', @schema@.idgen_sql_revoke_defaults(target, type), owner::regrole)
        || @schema@.idgen_sql_grants(
            target, coalesce(acl, acldefault(lower(type)::"char", owner)),
                                       NULL::text);
END $$;

-- Only its grantor could give such a right again.
CREATE @added@ FUNCTION @schema@.idgen_sql_foreign_grant(owner oid, acl aclitem[]) RETURNS text
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT format('has a right that @percent@s granted, and not its owner', a.grantor::regrole)
            FROM unnest(acl) item, aclexplode(ARRAY[item]) a WHERE a.grantor <> owner LIMIT 1);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_relation_refusal(relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT @schema@.idgen_sql_foreign_grant(c.relowner, c.relacl || ARRAY(
                       SELECT unnest(a.attacl) FROM pg_attribute a
                       WHERE a.attrelid = c.oid AND NOT a.attisdropped))
            FROM pg_class c WHERE c.oid = relation);
END $$;

-- `kind` is the word after COMMENT ON.
CREATE @added@ FUNCTION @schema@.idgen_sql_comment(kind text, catalog regclass, id oid, part integer)
RETURNS text LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT format('COMMENT ON @percent@s @percent@s IS @percent@L', kind,
                          (pg_identify_object(catalog, id, part)).identity, d.description)
            FROM pg_description d WHERE (d.objoid, d.classoid, d.objsubid) = (id, catalog, part));
END $$;

-- All that the columns of a relation have, but for their types, defaults and constraints.
CREATE @added@ FUNCTION @schema@.idgen_sql_column_attributes(relation oid) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    a record;
    alter_column text;
    statements text[];
BEGIN
    FOR a IN
        SELECT c.attname, c.attnum, c.attstattarget, c.attoptions, c.attacl FROM pg_attribute c
        WHERE c.attrelid = relation AND c.attnum > 0 AND NOT c.attisdropped ORDER BY c.attnum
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
                FROM unnest(a.attoptions) option WHERE NOT option ^@ 'pg_attver=');
        END IF;
        IF a.attacl IS NOT NULL THEN
            statements := statements
                || @schema@.idgen_sql_grants(relation::regclass::text, a.attacl, a.attname::text);
        END IF;
    END LOOP;
    RETURN statements;
END $$;

-- How the columns of `relation` are stored, for the relation that is called `name`.
CREATE @added@ FUNCTION @schema@.idgen_sql_column_storage(relation oid, name text) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
        SELECT format('ALTER TABLE ONLY @percent@s ALTER @percent@I SET @percent@s', name, a.attname, setting)
        FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid, unnest(ARRAY[
            'STORAGE ' || CASE nullif(a.attstorage, t.typstorage) WHEN 'p' THEN 'PLAIN'
                WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN' WHEN 'x' THEN 'EXTENDED' END,
            'COMPRESSION ' || CASE a.attcompression WHEN 'p' THEN 'pglz' WHEN 'l' THEN 'lz4' END
        ]) setting
        WHERE a.attrelid = relation AND a.attnum > 0 AND setting IS NOT NULL ORDER BY a.attnum);
END $$;

-- The clause WITH (...) of a relation, with the options of its TOAST table.
CREATE @added@ FUNCTION @schema@.idgen_sql_options(relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT ' WITH (' || string_agg(format('@percent@s@percent@I = @percent@L', CASE WHEN c.oid <> relation
                                                                THEN 'toast.' END,
                                                  o.option_name, o.option_value),
                                           ', ' ORDER BY c.oid <> relation, o.ordinality) || ')'
            FROM pg_class main JOIN pg_class c ON c.oid IN (main.oid, main.reltoastrelid),
                 pg_options_to_table(c.reloptions) WITH ORDINALITY o
            WHERE main.oid = relation);
END $$;

-- The clauses USING, WITH and TABLESPACE of a table or a view.
CREATE @added@ FUNCTION @schema@.idgen_sql_storage_clauses(relation oid) RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT concat(
        ' USING ' || quote_ident(m.amname), @schema@.idgen_sql_options(relation),
                          ' TABLESPACE ' || quote_ident(s.spcname))
            FROM pg_class c
            LEFT JOIN pg_am m ON m.oid = c.relam
            LEFT JOIN pg_tablespace s ON s.oid = c.reltablespace
            WHERE c.oid = relation);
END $$;

-- When a trigger or a rule fires. `state` is as in pg_trigger.
CREATE @added@ FUNCTION @schema@.idgen_sql_firing(relation oid, what text, state text) RETURNS text STABLE
RETURN format('ALTER TABLE ONLY @percent@s ', relation::regclass)
    || CASE state WHEN 'D' THEN 'DISABLE ' WHEN 'A' THEN 'ENABLE ALWAYS '
                  WHEN 'R' THEN 'ENABLE REPLICA ' END || what;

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
            FROM pg_class c WHERE c.oid = relation);
END $$;

-- A recipe that has only what follows from the table or view that an object belongs to.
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

-- The object that something is an internal part of: a view for its query, a constraint for its
-- index.
CREATE @added@ FUNCTION @schema@.idgen_sql_whole(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_address LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    outer_one @schema@.idgen_sql_address;
BEGIN
    LOOP
        -- A column counts as a part of its table only to mark it as in the partition key.
        SELECT d.refclassid, d.refobjid, d.refobjsubid INTO outer_one FROM pg_depend d
        WHERE (d.classid, d.objid, d.objsubid) = (address.catalog, address.id, address.part)
          AND d.deptype = 'i' AND d.objsubid = 0;
        EXIT WHEN NOT FOUND;
        address := outer_one;
    END LOOP;
    IF address.part <> 0 AND EXISTS (
        SELECT FROM pg_class c WHERE c.oid = address.id AND c.relkind IN ('v', 'm'))
    THEN
        address.part := 0;
    END IF;
    RETURN address;
END $$;

-- What depends on an object or on its parts. One that does not `use` it merely belongs to it.
CREATE @added@ FUNCTION @schema@.idgen_sql_direct_dependents(origin @schema@.idgen_sql_address)
RETURNS TABLE (address @schema@.idgen_sql_address, uses boolean)
LANGUAGE plpgsql STABLE ROWS 3 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- A sequence that a column owns only changes hands, so all that uses it can stay.
    IF origin.catalog = 'pg_class'::regclass AND EXISTS (
        SELECT FROM pg_sequence s WHERE s.seqrelid = origin.id)
    THEN
        RETURN;
    END IF;
    RETURN QUERY
        WITH RECURSIVE reached (catalog, id, part, how) AS (
            SELECT origin.catalog, origin.id, origin.part, 'i'::"char"
            UNION
            SELECT d.classid, d.objid, d.objsubid, d.deptype
            FROM reached r, LATERAL (
                SELECT * FROM pg_depend e
                WHERE (e.refclassid, e.refobjid) = (r.catalog, r.id)
                  AND r.part IN (0, e.refobjsubid) OFFSET 0) d
            WHERE r.how = 'i' AND NOT EXISTS (
                SELECT FROM pg_class toast
                WHERE (toast.tableoid, toast.oid, toast.relkind) = (d.classid, d.objid, 't'))
        )
        SELECT found.whole, bool_or(found.how = 'n')
        FROM (SELECT @schema@.idgen_sql_whole(
            ROW(r.catalog, r.id, r.part)::@schema@.idgen_sql_address),
                     r.how
              FROM reached r WHERE r.how <> 'i' OFFSET 0) AS found (whole, how)
        WHERE found.whole <> origin
        GROUP BY found.whole;
END $$;

-- Asks the object's kind for its recipe. A kind is a function that is named for it, in kinds/.
CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_for(address @schema@.idgen_sql_address, kind text)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    function regproc;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    -- Another role may be able to create functions in our schema.
    SELECT p.oid INTO function FROM pg_proc p, pg_type ours
    WHERE ours.oid = pg_typeof(address)
      AND p.proname = ('idgen_sql_recipe_of_' || replace(kind, ' ', '_'))::name
      AND (p.pronamespace, p.proowner) = (ours.typnamespace, ours.typowner);
    IF NOT FOUND THEN
        recipe.refusal := 'cannot be made again';
        RETURN recipe;
    END IF;
    EXECUTE format('SELECT * FROM @percent@s($1)', function) INTO recipe USING address;
    recipe.refusal := coalesce(recipe.refusal, @schema@.idgen_sql_common_refusal(address));
    RETURN recipe;
END $$;

-- What no kind of object can be given again.
CREATE @added@ FUNCTION @schema@.idgen_sql_common_refusal(address @schema@.idgen_sql_address)
RETURNS text
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_depend d
               WHERE (d.classid, d.objid) = (address.catalog, address.id)
                 AND d.deptype IN ('e', 'x')) THEN
        RETURN 'belongs to an extension';
    ELSIF EXISTS (SELECT FROM pg_seclabel l
                  WHERE (l.objoid, l.classoid) = (address.id, address.catalog)) THEN
        RETURN 'has a security label';
    END IF;
    RETURN NULL;
END $$;

-- All that depends on the `roots`, directly or not, with its recipe. The objects in `also` count as
-- doing so too.
CREATE @added@ FUNCTION @schema@.idgen_sql_dependents(roots @schema@.idgen_sql_address[],
                                                also @schema@.idgen_sql_address[])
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
            FROM reached r, @schema@.idgen_sql_direct_dependents(
                ROW(r.catalog, r.id, r.part)::@schema@.idgen_sql_address) d
            WHERE r.depth < deepest
              AND ((d.address).catalog, (d.address).id, (d.address).part) NOT IN (TABLE given)
              AND ((d.address).catalog, (d.address).id, 0) NOT IN (TABLE given)
        )
        SELECT r.catalog, r.id, r.part, max(r.depth) AS depth, bool_and(r.is_direct) AS is_direct
        FROM reached r WHERE r.depth > 0 GROUP BY r.catalog, r.id, r.part ORDER BY depth, r.id
    LOOP
        object.address := ROW(each.catalog, each.id, each.part)::@schema@.idgen_sql_address;
        object.depth := each.depth;
        object.is_direct := each.is_direct;
        SELECT o.type, o.identity INTO object.kind, object.name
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
        SELECT ROW(
            s.statement, o.kind || ' ' || o.name, (o.recipe).owner)::@schema@.idgen_sql_step
        FROM unnest(objects) o, unnest((o.recipe).drop) WITH ORDINALITY AS s (statement, place)
        WHERE s.statement IS NOT NULL
        ORDER BY coalesce((o.recipe).turn, 0) DESC, o.depth DESC, o.address DESC, s.place)
$$;

CREATE @added@ FUNCTION @schema@.idgen_sql_make_steps(objects @schema@.idgen_sql_object[])
RETURNS @schema@.idgen_sql_step[] LANGUAGE sql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT ARRAY(
        SELECT ROW(
            s.statement, o.kind || ' ' || o.name, (o.recipe).owner)::@schema@.idgen_sql_step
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
CREATE @added@ PROCEDURE @schema@.idgen_sql_try_to_lock(relations oid[], attempt integer, INOUT busy oid)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET lock_timeout = 0 AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + interval '10 ms' * 2 ^ (attempt @percent@ 5);
    first_one CONSTANT oid := busy;
    statement text;
BEGIN
    -- Clients lock a view before its tables. LOCK would take those too, with its owner's rights.
    FOR busy, statement IN
        SELECT c.oid, format(CASE WHEN c.relkind IN ('r', 'p') THEN 'LOCK TABLE ONLY @percent@s'
                                  ELSE 'ALTER TABLE @percent@s OWNER TO @percent@s' END,
                             c.oid::regclass, c.relowner::regrole)
        FROM pg_class c WHERE c.oid = ANY (relations)
        ORDER BY c.oid = first_one DESC, c.relkind = 'v' DESC, c.relispartition, random()
    LOOP
        PERFORM set_config('lock_timeout', greatest(
            1, extract(epoch FROM deadline - clock_timestamp()) * 1000)::integer::text, true);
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

-- Tries for about a minute.
CREATE @added@ PROCEDURE @schema@.idgen_sql_lock_patiently(relations oid[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    busy oid;
BEGIN
    CALL @schema@.idgen_sql_reserve(relations);
    FOR attempt IN 0 .. 500 LOOP
        CALL @schema@.idgen_sql_try_to_lock(relations, attempt, busy);
        IF busy IS NULL THEN
            RETURN;
        END IF;
        PERFORM pg_sleep(0.05);
    END LOOP;
    RAISE object_in_use USING
        MESSAGE = format('could not lock @percent@s without stopping its clients', busy::regclass),
        HINT = 'Try again when no long transaction uses it.';
END $$;

-- Columns of tables. Only a generated one can let go of what it depends on.

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_table_column(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_attribute := (SELECT a FROM pg_attribute a
                         WHERE (a.attrelid, a.attnum) = (address.id, address.part));
    alter_column text := format('ALTER TABLE @percent@s ALTER @percent@I', address.id::regclass, old.attname);
    version integer := current_setting('server_version_num')::integer;
    -- From PostgreSQL 18 that is a constraint, which is dropped as any other is.
    has_not_null boolean := old.attnotnull AND version < 180000;
    recipe @schema@.idgen_sql_recipe;
BEGIN
    recipe := @schema@.idgen_sql_recipe_on(address.id);
    IF old.attgenerated = '' THEN
        recipe.refusal := format('stores the type @percent@s', old.atttypid::regtype);
    ELSIF version < 170000 THEN
        recipe.refusal := 'is generated, and its expression cannot be set before PostgreSQL 17';
    ELSIF old.attinhcount = 0 THEN
        recipe.drop := ARRAY[CASE WHEN has_not_null THEN alter_column || ' DROP NOT NULL' END,
                             alter_column || ' SET EXPRESSION AS (NULL)'];
        recipe.make := ARRAY[
            (SELECT alter_column || ' SET EXPRESSION AS (' || pg_get_expr(d.adbin, d.adrelid) || ')'
             FROM pg_attrdef d WHERE (d.adrelid, d.adnum) = (old.attrelid, old.attnum)),
            CASE WHEN has_not_null THEN alter_column || ' SET NOT NULL' END];
    END IF;
    RETURN recipe;
END $$;

-- The constraints of tables.
--
-- In a tree of tables they are made from the leaves up. A parent's constraint then takes in those
-- of its children, which so keep their names and are not checked twice.

-- How far below the top of its tree a table is.
CREATE @added@ FUNCTION @schema@.idgen_sql_level(relation oid) RETURNS integer
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN coalesce((SELECT max(@schema@.idgen_sql_level(i.inhparent)) + 1 FROM pg_inherits i
                     WHERE i.inhrelid = relation), 0);
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_table_constraint(
    address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_constraint := (SELECT k FROM pg_constraint k WHERE k.oid = address.id);
    relation pg_class := (SELECT c FROM pg_class c WHERE c.oid = old.conrelid);
    column_one pg_attribute := (SELECT a FROM pg_attribute a
                                WHERE (a.attrelid, a.attnum) = (old.conrelid, old.conkey[1]));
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
    recipe.turn := CASE WHEN old.contype = 'n' AND column_one.attgenerated = '' THEN -1000
                        ELSE 1000 END - @schema@.idgen_sql_level(old.conrelid);
    recipe.survives_alter := CASE old.contype
        WHEN 'c' THEN true
        WHEN 'n' THEN column_one.attidentity <> ''
            OR NOT @schema@.idgen_sql_is_in_tree(old.conrelid)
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
    ELSIF relation.relkind = 'p' AND old.contype = 'f' THEN
        -- Before PostgreSQL 18 it cannot be NOT VALID. Those of the partitions do its work
        -- meanwhile.
        recipe.make_unchecked := '{}'::text[];
        recipe.check_later := recipe.make || recipe.finish;
    ELSE
        recipe.make_unchecked := ARRAY[alter_table || add || ' NOT VALID'];
        recipe.check_later := ARRAY[alter_table || format('VALIDATE CONSTRAINT @percent@I', old.conname)];
    END IF;

    -- A copy is created with its NOT NULL. The column 0 is the whole row, under its table's name.
    IF old.convalidated AND old.contype <> 'f' AND 0 <> ALL (coalesce(old.conkey, '{}')) THEN
        recipe.build := ARRAY[CASE old.contype WHEN 'c' THEN
            format('ALTER TABLE @percent@s @percent@s', @schema@.idgen_sql_stand_in('copy', old.conrelid),
                add) END];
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

-- Indexes, also those that constraints have. That of a partition is made by itself, and then
-- attached, so that it keeps its name.

CREATE @added@ FUNCTION @schema@.idgen_sql_is_in_tree(relation oid) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN EXISTS (SELECT FROM pg_inherits i WHERE i.inhrelid = relation)
        OR EXISTS (SELECT FROM pg_inherits i WHERE i.inhparent = relation);
END $$;

-- Makes an index, or the constraint `key` that has it, under some name and on some table. What the
-- server prints is only cut, at places that are known by their lengths.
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
    FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid
    LEFT JOIN pg_tablespace s ON s.oid = c.reltablespace
    LEFT JOIN pg_constraint k ON k.oid = key
    WHERE i.indexrelid = id;

    IF key IS NULL THEN
        head := format('@percent@s @percent@I @percent@s @percent@s', old.command, old.relname, old.on_table,
                       old.indrelid::regclass);
        statement := format('@percent@s @percent@s @percent@s @percent@s@percent@s', old.command, name, old.on_table, relation,
                            substr(pg_get_indexdef(id), length(head) + 1));
    ELSE
        -- Only an exclusion constraint is printed with the options of its index.
        head := pg_get_constraintdef(key);
        tail := concat(
            CASE WHEN old.contype <> 'x' THEN @schema@.idgen_sql_options(id) END, old.timing);
        statement := format('ALTER TABLE ONLY @percent@s ADD CONSTRAINT @percent@s @percent@s@percent@s', relation, name,
                            left(head, length(head) - length(old.timing)), tail);
    END IF;
    IF old.spcname IS NOT NULL THEN
        statement := format('SET LOCAL default_tablespace = @percent@I; @percent@s; '
                            'SET LOCAL default_tablespace = @percent@L', old.spcname, statement, '');
    END IF;
    RETURN ARRAY[statement];
END $$;

CREATE @added@ FUNCTION @schema@.idgen_sql_recipe_of_index(address @schema@.idgen_sql_address)
RETURNS @schema@.idgen_sql_recipe LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    old pg_index := (SELECT i FROM pg_index i WHERE i.indexrelid = address.id);
    index pg_class := (SELECT c FROM pg_class c WHERE c.oid = address.id);
    parent oid := (SELECT i.inhparent FROM pg_inherits i WHERE i.inhrelid = address.id);
    key pg_constraint := (SELECT k FROM pg_constraint k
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
    -- In a tree of tables, the server would not keep the names.
    recipe.survives_alter := NOT @schema@.idgen_sql_is_in_tree(old.indrelid);

    IF parent IS NULL THEN
        recipe.drop := ARRAY[CASE
            WHEN key.oid IS NULL THEN format('DROP INDEX @percent@s', index.oid::regclass)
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
        recipe.build := recipe.build || format('ALTER INDEX @percent@s ATTACH PARTITION @percent@s',
                                               @schema@.idgen_sql_stand_in('index', parent),
                                                   built);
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
        FROM pg_attribute a WHERE a.attrelid = index.oid AND a.attstattarget >= 0);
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
               ' FOR ' || CASE old.polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT'
                                          WHEN 'w' THEN 'UPDATE' WHEN 'd' THEN 'DELETE' END,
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
        INTO columns, filter USING old;
    END IF;
    -- From PostgreSQL 19, a row may say that the table is left out.
    IF (to_jsonb(old)->>'prexcept')::boolean THEN
        recipe.refusal := 'is an exception, which cannot be made again';
    END IF;
    recipe.drop := ARRAY[format('ALTER PUBLICATION @percent@I DROP TABLE ONLY @percent@s',
                                publication.pubname, old.prrelid::regclass)];
    recipe.make := ARRAY[concat(
        format('ALTER PUBLICATION @percent@I ADD TABLE ONLY @percent@s',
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
RETURNS @schema@.idgen_sql_recipe STABLE RETURN @schema@.idgen_sql_recipe_of_function(address);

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

-- Sequences that a column owns. They are only set free meanwhile, and so keep all that they have.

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

-- Triggers. That of a partition comes and goes with its parent's.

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
    recipe.refusal := CASE WHEN old.relpersistence = 't' THEN 'is temporary'
                           ELSE @schema@.idgen_sql_relation_refusal(old.oid) END;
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
RETURNS @schema@.idgen_sql_recipe STABLE RETURN @schema@.idgen_sql_recipe_of_view(address);

-- The update from 2.0.0. Its functions are dropped again at the end, also where they had no work.


-- The functions whose value has changed, with those of users that may call them.
CREATE FUNCTION @schema@.idgen_sql_update_changed_functions() RETURNS oid[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    telltale text := 'tsid|(tsid|typeid|snowflake)_(timestamp|node|counter|datacenter|worker)|_try|(v7|ulid)_(min|max)';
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
                  ~* telltale);
        EXIT WHEN callers = '{}';
        changed := changed || callers;
        telltale := (SELECT string_agg(regexp_replace(p.proname, '\W', '.', 'g'), '|')
                     FROM pg_proc p WHERE p.oid = ANY (callers));
    END LOOP;
    RETURN changed;
END $$;

-- Each domain, and the type tsid, with every type that holds it.
CREATE FUNCTION @schema@.idgen_sql_update_holders() RETURNS TABLE (part oid, whole oid)
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
    WITH RECURSIVE parts (part, whole) AS MATERIALIZED (
        SELECT unnest(ARRAY[t.typbasetype, t.typelem]), t.oid FROM pg_type t
        UNION SELECT a.atttypid, c.reltype FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
        UNION SELECT r.rngsubtype, unnest(ARRAY[r.rngtypid, r.rngmultitypid]) FROM pg_range r
    ), holders (part, whole) AS (
        SELECT t.oid, t.oid FROM pg_type t
        WHERE t.typtype = 'd' OR t.oid = to_regtype('@schema@.tsid')
        UNION
        SELECT h.part, p.whole FROM holders h JOIN parts p ON p.part = h.whole WHERE p.whole <> 0
    )
    TABLE holders
$$;

-- All that is computed from the rows of tables. `misfit` is true of a row that no longer fits the
-- object. An index has the first turn, because the others may use it. Sessions keep the
-- object's expression with the relations that it is `cached_in`.
CREATE FUNCTION @schema@.idgen_sql_update_computed_objects()
RETURNS TABLE (turn integer, relation oid, object text, tree text, misfit text, repair text,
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
    -- No trigger fires for the repair, so a foreign key would not be kept.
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
    -- It may name a virtual column.
    SELECT 4, k.conrelid, format('constraint @percent@I', k.conname),
           concat(k.conbin, (SELECT string_agg(d.adbin::text, ' ') FROM pg_attrdef d
                             WHERE d.adrelid = k.conrelid AND d.adnum = ANY (k.conkey))),
           format('(@percent@s) IS FALSE', pg_get_expr(k.conbin, k.conrelid)), NULL, NULL
    FROM pg_constraint k WHERE k.contype = 'c' AND k.convalidated AND k.conrelid <> 0
    UNION ALL
    -- Reading a value's text checks every domain within it.
    SELECT 4, a.attrelid, format('constraint @percent@I of domain @percent@s', k.conname, k.contypid::regtype),
           k.conbin::text, format('@percent@I::text::@percent@s::text IS NULL AND @percent@1$I::text IS NOT NULL',
                                  a.attname, a.atttypid::regtype), NULL, NULL
    FROM pg_constraint k JOIN @schema@.idgen_sql_update_holders() h ON h.part = k.contypid
    JOIN pg_attribute a ON a.atttypid = h.whole
    WHERE k.contype = 'c' AND k.convalidated
$$;

-- Those that may have been computed from a function that has changed.
CREATE FUNCTION @schema@.idgen_sql_update_stale_objects()
RETURNS TABLE (relation oid, owner oid, object text, misfit text, repair text, cached_in oid[])
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    calls_changed text :=
        format(':(op)@question@funcid (@percent@s) ',
            array_to_string(@schema@.idgen_sql_update_changed_functions(), '|'));
    -- A function of the user's, or a cast through text, may use the text of a tsid.
    has_tsid text := (
        SELECT 'type (' || string_agg(h.whole::text, '|') || ') '
            FROM @schema@.idgen_sql_update_holders() h
        WHERE h.part = to_regtype('@schema@.tsid'));
    is_opaque text := (
        SELECT concat('[{]COERCEVIAIO|:(op)@question@funcid (', string_agg(p.oid::text, '|'), ') ')
        FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
        WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));
BEGIN
    RETURN QUERY
        SELECT o.relation, c.relowner, o.object, o.misfit, o.repair, o.cached_in
        FROM @schema@.idgen_sql_update_computed_objects() o JOIN pg_class c ON c.oid = o.relation
        WHERE (c.relkind = 'r' OR c.relkind = 'm' AND c.relispopulated)
          AND NOT pg_is_other_temp_schema(c.relnamespace)
          AND (o.tree ~ calls_changed OR o.tree ~ has_tsid AND (o.turn = 4 OR o.tree ~ is_opaque))
        ORDER BY c.oid, o.turn, o.repair;
END $$;


-- All that was stored with the old functions.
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

-- Clients lock a table before they draw an id for it, so this comes before any lock on a generator.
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

-- Runs steps that make objects again, with the new functions and so with their operators.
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
    -- Without such a trigger, a column is computed again only if one that it reads is set.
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

-- Sessions keep the expressions of indexes, partition keys and domains with the functions' old
-- bodies inlined, until those objects change. So this alters each, to no other effect.
CREATE PROCEDURE @schema@.idgen_sql_update_forget() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation regclass;
    name name;
BEGIN
    FOR relation, name IN
        SELECT DISTINCT c.oid, c.relname FROM @schema@.idgen_sql_update_stale_objects() stale
        JOIN pg_class c ON c.oid = ANY (stale.cached_in)
    LOOP
        -- Other forms of ALTER keep the relation open, and with it this session's copy.
        EXECUTE format('ALTER TABLE @percent@s RENAME TO idgen_update', relation);
        EXECUTE format('ALTER TABLE @percent@s RENAME TO @percent@I', relation, name);
    END LOOP;
    -- Any constraint will do for the domains.
    CREATE DOMAIN @schema@.idgen_sql_update AS boolean CHECK (VALUE);
    DROP DOMAIN @schema@.idgen_sql_update;
END $$;

-- Rebuilds indexes and generated columns. If a row would break a constraint or leave its partition,
-- the whole update fails.
CREATE PROCEDURE @schema@.idgen_sql_update_mend() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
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
            IF stale.misfit IS NOT NULL THEN
                CALL @schema@.idgen_sql_update_run(stale.owner, format(
                    'SELECT FROM ONLY @percent@s WHERE @percent@s LIMIT 1', stale.relation::regclass, stale.misfit),
                    rows);
                IF rows > 0 THEN
                    RAISE check_violation USING MESSAGE = 'there are rows where ' || stale.misfit;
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
-- Stored text is read as in a restore.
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
    CALL @schema@.idgen_sql_update_forget();
    CALL @schema@.idgen_sql_update_rebind(steps);
    CALL @schema@.idgen_sql_update_mend();
    CALL @schema@.idgen_sql_update_rebind(refreshes);
END $$;


-- Runs a statement with the rights of its object's owner, and counts its rows. It finds our
-- operators, and users' functions may rely on finding ours.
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
BEGIN
    IF @installed@ <> 20000 THEN
        RETURN;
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
    CALL @schema@.idgen_sql_update_lock();
END $$;

-- An update waits for all who have drawn an id, and keeps others out. A generator that was under
-- way would call functions that are about to go.
DO $$
BEGIN
    IF @installed@ = 20000 THEN
        ALTER SEQUENCE @schema@.idgen_tsid_pos OWNED BY NONE;
    END IF;
END $$;

-- Eight bytes or digits at a time, with no loop. The planner inlines these into PL/pgSQL, once for
-- each session, and drops the terms past `count`. Places count from 0.

CREATE @kept@ FUNCTION @schema@.idgen_sql_bits(n bigint, lowest integer, count integer) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (n >> lowest) & ((1::bigint << count) - 1);

-- The number in the bytes that end at `last`.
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

-- The number in the digits that end at `last`. `worth` has the value of each byte.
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

-- Eight bytes that end with the digits of a number.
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

-- Seconds go apart from the rest, since an interval is multiplied by a float. Adding to a
-- timestamptz would only be STABLE.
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

-- The least or the greatest UUID of a time's millisecond: `high` and `low` are its other bits. A time
-- that none has gives the least or the greatest of all.
CREATE @added@ FUNCTION @schema@.idgen_sql_uuid_bound(at timestamptz, high integer, low bigint) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT COST 10 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ms numeric := floor(extract(epoch FROM at) * 1000);
BEGIN
    RETURN CASE WHEN ms < 0 THEN repeat('0', 32)::uuid
                WHEN ms >= 281474976710656 THEN repeat('f', 32)::uuid
                ELSE @schema@.idgen_sql_uuid(ms::bigint << 16 | high, low) END;
END $$;

-- Alphabets. A second run of digits is another way to write the same values.

CREATE @kept@ FUNCTION @schema@.idgen_sql_alphabet(name text) RETURNS bytea
IMMUTABLE PARALLEL SAFE RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN '0123456789ABCDEFGHJKMNPQRSTVWXYZ0123456789abcdefghjkmnpqrstvwxyz'::bytea
    WHEN 'typeid' THEN '0123456789abcdefghjkmnpqrstvwxyz'
    WHEN 'shortuuid' THEN '23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'flickr' THEN '123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ'
    WHEN 'bitcoin' THEN '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'ripple' THEN 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz'
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_invert(name text, base integer) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alphabet bytea := @schema@.idgen_sql_alphabet(name);
    worth bytea := decode(repeat('00', 128), 'hex');
BEGIN
    FOR i IN 0 .. length(alphabet) - 1 LOOP
        worth := set_byte(worth, get_byte(alphabet, i), i @percent@ base);
    END LOOP;
    RETURN worth;
END $$;

-- The value of each of an alphabet's bytes. The planner works out each table once.
CREATE @kept@ FUNCTION @schema@.idgen_sql_worth(name text) RETURNS bytea
IMMUTABLE PARALLEL SAFE RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN @schema@.idgen_sql_invert('crockford', 32)
    WHEN 'typeid' THEN @schema@.idgen_sql_invert('typeid', 32)
    WHEN 'shortuuid' THEN @schema@.idgen_sql_invert('shortuuid', 57)
    WHEN 'flickr' THEN @schema@.idgen_sql_invert('flickr', 58)
    WHEN 'bitcoin' THEN @schema@.idgen_sql_invert('bitcoin', 58)
    WHEN 'ripple' THEN @schema@.idgen_sql_invert('ripple', 58)
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_is_clean(digits bytea, width integer, name text) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN length(digits) = width AND ltrim(digits, @schema@.idgen_sql_alphabet(name)) = '';

-- Text that is not a clean id: what can be mended is, and the rest is refused as the extension does.

CREATE @kept@ FUNCTION @schema@.idgen_sql_refuse(code text, problem text, input text, detail text)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE USING ERRCODE = code, DETAIL = detail, MESSAGE = format('@percent@s: "@percent@s@percent@s"',
        problem, left(input, 100), CASE WHEN length(left(input, 101)) > 100 THEN '...' END);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_overflow(type text, input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_refuse('22003', 'value out of range for type ' || type, input,
    'The value has more bits than the format.');

CREATE @kept@ FUNCTION @schema@.idgen_sql_trim(input text) RETURNS text STABLE PARALLEL SAFE
RETURN convert_from(btrim(convert_to(input, 'SQL_ASCII'), decode('090a0b0c0d20', 'hex')), 'SQL_ASCII');

-- The same for any white space, and for invisible characters such as a byte-order mark. No id is as
-- long as the limit. The patterns are for UTF-8 in hexadecimal.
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
    RETURN convert_from(decode(regexp_replace(encode(convert_to(trimmed, encoding), 'hex') COLLATE "C",
        '^' || blanks || '|' || blanks || '$', '', 'g'), 'hex'), encoding);
END $$;

-- The id in Name(id), Name("id") or new Name('id'), or else all of the text.
CREATE @kept@ FUNCTION @schema@.idgen_sql_unwrap(name text, input text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    argument text COLLATE "C" := @schema@.idgen_sql_trim(
        substring(input COLLATE "C" FROM '(@question@i)^(@question@@colon@new [[@colon@space:]]*)@question@' || name || '[(](.*)[)]$'));
BEGIN
    RETURN coalesce(@schema@.idgen_sql_trim(substring(argument FROM '^"(.*)"$')),
                    @schema@.idgen_sql_trim(substring(argument FROM '^''(.*)''$')), argument, input);
END $$;

-- Exactly `width` digits of the alphabet. For a type of 16 bytes, it may be a UUID's text instead. Other
-- text is an error if it `raises`, and else NULL.
CREATE @kept@ FUNCTION @schema@.idgen_sql_mend(
    input text, type text, width integer, alphabet text, head text DEFAULT '', raises boolean DEFAULT true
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
        digits := CASE type WHEN 'ulid' THEN @schema@.idgen_sql_unwrap('ulid', digits) ELSE digits END;
        unwrapped := coalesce(@schema@.idgen_sql_trim(substring(digits FROM '(@question@i)^urn:uuid:(.*)')),
                              @schema@.idgen_sql_unwrap('uuid', digits));
        IF length(digits) <> width AND (unwrapped <> digits OR length(digits) BETWEEN 32 AND 41) THEN
            RETURN CASE WHEN raises OR regexp_replace(unwrapped, '^[{](.*)[}]$', E'\\1')
                                       ~ '^([0-9a-fA-F]{4}-@question@){7}[0-9a-fA-F]{4}$' THEN unwrapped::uuid END;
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
        -- pg_dump's scripts turn this setting off, and what was stored must restore.
        IF length(digits) < 16 AND (NOT raises OR current_setting('check_function_bodies')::boolean) THEN
            RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
                'It has fewer than 16 characters, so it is a word or an id that was cut short.');
        END IF;
        RETURN lpad(digits, width, left(allowed, 1));
    ELSIF length(digits) <> width THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
            format('Its length is @percent@s, and not @percent@s.', length(whole), length(head) + width));
    END IF;
    RETURN head || digits;
END $$;

-- The UUID that idgen_sql_mend() found, or NULL if it returned digits.
CREATE @kept@ FUNCTION @schema@.idgen_sql_as_uuid(mended text) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN CASE WHEN strpos(mended COLLATE "C", '-') > 0 THEN mended::uuid END;

-- Returns the UUID that was read from `input` in base 58. If that was not padded, only its version
-- tells it from one that lost a character.
CREATE @added@ FUNCTION @schema@.idgen_sql_unless_cut_short(id uuid, input text, raises boolean)
RETURNS uuid LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF length(@schema@.idgen_sql_trim_id(input)) >= 22 OR id::text ~ '^.{14}[47].{4}[89ab]'
       OR raises AND NOT current_setting('check_function_bodies')::boolean THEN
        RETURN id;
    END IF;
    PERFORM @schema@.idgen_sql_refuse(
        '22P02', 'invalid input syntax for type base58', CASE WHEN raises THEN input END,
        'It has fewer than 22 characters and is no UUID of version 4 or 7, so it may have lost one.');
    RETURN NULL;
END $$;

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

CREATE @kept@ FUNCTION @schema@.idgen_sql_unpad(digits text, alphabet bytea) RETURNS text
IMMUTABLE PARALLEL SAFE RETURN ltrim(left(digits, -1), chr(get_byte(alphabet, 0))) || right(digits, 1);

-- What is stored. Each generator has a position, idgen_*_pos, and a lease, idgen_*_seq. Where nextval
-- has no use, a step too large to take keeps a blanket GRANT USAGE harmless.

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['tsid_seq', 'snowflake_seq', 'wide_seq', 'node_id', 'node_cache',
                                'tsid_pos', 'snowflake_pos', 'wide_pos'] LOOP
        EXIT WHEN @installed@ > 0;
        name := '@schema@.idgen_' || name;
        EXECUTE format('CREATE SEQUENCE @percent@s @percent@s', name, CASE WHEN name LIKE '@percent@pos'
            THEN 'MINVALUE -9223372036854775808 START 1' ELSE 'INCREMENT 9223372036854775807' END);

        -- As a package for pg_tle, it is part of an extension, which a dump would leave out.
        PERFORM pg_extension_config_dump(name::regclass, '') FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, name::regclass, 'e') AND name ~ '_(seq|id)$';
    END LOOP;

    -- Any role can take an advisory lock, and VACUUM and ANALYZE lock a table. A view is the
    -- owner's alone.
    IF @installed@ = 0 THEN
        CREATE VIEW @schema@.idgen_lock AS SELECT;
        COMMENT ON VIEW @schema@.idgen_lock IS 'internal: locked while a generator opens a tick';
    END IF;
END $$;

-- A generator's ticks count from `epoch`, and its positions have `shift` bits below the tick.
CREATE @kept@ FUNCTION @schema@.idgen_sql_generators()
RETURNS TABLE (lease regclass, place regclass, epoch bigint, shift integer) STABLE
BEGIN ATOMIC VALUES
    ('@schema@.idgen_tsid_seq'::regclass, '@schema@.idgen_tsid_pos'::regclass, 1577836800000::bigint, 22),
    ('@schema@.idgen_snowflake_seq'::regclass, '@schema@.idgen_snowflake_pos'::regclass, 1288834974657::bigint, 22),
    ('@schema@.idgen_wide_seq'::regclass, '@schema@.idgen_wide_pos'::regclass, 0::bigint, 16);
END;

-- Putting back the session's lastval(), which drawing an id replaces.
--
-- lastval() is the session's own copy of the value of the sequence that last had nextval(), and
-- setval() changes that copy. The sequence here is for nothing else. It is set once more, in a way
-- that leaves the copy alone, so that other roles do not see the value.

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

-- NULL if the caller could not get it.
CREATE @added@ FUNCTION @schema@.idgen_sql_lastval() RETURNS bigint LANGUAGE plpgsql COST 1 AS $$
BEGIN
    RETURN pg_catalog.lastval();
EXCEPTION WHEN object_not_in_prerequisite_state OR insufficient_privilege THEN
    RETURN NULL;
END $$;

-- Always true.
CREATE @added@ FUNCTION @schema@.idgen_sql_set_lastval(last bigint) RETURNS boolean
RETURN last IS NULL OR current_setting('transaction_read_only') = 'on'
    OR setval('@schema@.idgen_lastval',
              0 & setval('@schema@.idgen_lastval', 0 & nextval('@schema@.idgen_lastval') | last),
              false) = 0;

-- The node. idgen_node_id has the one that was set, and idgen_node_cache the one in force. Each value
-- has the node where an id has it, under a tag for what the value is true of. A copy has other tags.

CREATE @kept@ FUNCTION @schema@.idgen_sql_tag(hash bigint) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_bits(hash, 0, 40) + 1) << 22;

-- The branches of Neon differ only in this setting.
CREATE @kept@ FUNCTION @schema@.idgen_sql_branch() RETURNS bigint STABLE
RETURN coalesce(hashtextextended(nullif(current_setting('neon.timeline_id', true), '') COLLATE "C", 0), 0);

-- A hash of this cluster and database. It reads a file, which is why there is a cache.
CREATE @added@ FUNCTION @schema@.idgen_sql_database_hash() RETURNS bigint LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT hashint8extended(c.system_identifier, d.oid::bigint)
    FROM pg_control_system() c, pg_database d WHERE d.datname = current_database()
$$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_identity() RETURNS bigint STABLE
RETURN @schema@.idgen_sql_database_hash() # @schema@.idgen_sql_branch();

-- A physical copy has the same identity, as a standby must, but starts at another time.
CREATE @kept@ FUNCTION @schema@.idgen_sql_node(OUT node integer, OUT derived boolean, OUT inherited boolean)
BEGIN ATOMIC
    SELECT @schema@.idgen_sql_bits(CASE WHEN ours THEN stored ELSE (identity # timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)) >> 40 END, 12, 10)::integer,
           NOT ours, stored > 1 AND NOT ours
    FROM coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) stored,
         @schema@.idgen_sql_identity() identity,
         coalesce(stored >> 22 << 22 = @schema@.idgen_sql_tag(identity)) ours;
END;

-- The tag of a cache that is up to date. The path of a file names the database.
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
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE; -- its callers have it, and free it
    actual := @schema@.idgen_sql_node();
    bits := actual.node << 12;
    inherited := actual.inherited;
    -- A lower node must not begin within a tick, so the positions go into their moats.
    PERFORM setval(place, nextval(place) | (1 << 20)) FROM @schema@.idgen_sql_generators()
    WHERE shift = 22 AND cached & 4190208 <> bits;
    PERFORM setval('@schema@.idgen_node_cache', tag | bits);
END $$;

-- The generator.
--
-- A position is an id, or the first half of one, with the bits between its tick and its 12-bit counter
-- clear. Those bits are a moat. The fast path is nextval, and counts only in the clock's own tick and
-- short of the moat. Every other caller queues for a lock, so nextval cannot reach a later tick while
-- the lock's holder is about to open one. So setval never goes back, however long the holder stalls.
--
-- The lease is a time that no id has reached, in Unix milliseconds, as in the extension. A crash loses
-- the position, which is unlogged from 15 on. That shows as a lease further ahead of it than any is
-- written, and the generator goes on from the lease.
--
-- Nothing is sent to the client while the lock is held: one that does not read would stall all others.
--
-- Every generator begins by using idgen_tsid_pos, which locks it until the transaction ends. So a script
-- can wait for all who have drawn with one lock, in whatever order they use the generators.

-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_tick(since bigint) RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_tsid_seq';
    place CONSTANT regclass := '@schema@.idgen_tsid_pos';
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
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF true THEN
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(place);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 1577836800000;
    earliest := greatest(clock / 1000 - 1577836800000, since - 1577836800000,
                         CASE WHEN leased > (drawn >> 22) + 1000 THEN leased END);
    IF drawn >> 22 < earliest OR drawn >> 12 <> drawn >> 22 << 10
       OR drawn >> 22 >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> 22 - 1) + 3) / 2);
        IF tick >> 63 - 22 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "@percent@s".',
                                @schema@.idgen_sql_time(1577836800000 + (1::bigint << 63 - 22)));
        ELSIF tick > earliest + 1000 THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, 1577836800000 + tick + 1000) > 0
                      THEN setval(place, (tick << 22) + (hashint8(clock) & 1023)) END;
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

-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_tick(since bigint) RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_snowflake_seq';
    place CONSTANT regclass := '@schema@.idgen_snowflake_pos';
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
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF true THEN
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(place);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 1288834974657;
    earliest := greatest(clock / 1000 - 1288834974657, since - 1288834974657,
                         CASE WHEN leased > (drawn >> 22) + 1000 THEN leased END);
    IF drawn >> 22 < earliest OR drawn >> 12 <> drawn >> 22 << 10
       OR drawn >> 22 >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> 22 - 1) + 3) / 2);
        IF tick >> 63 - 22 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "@percent@s".',
                                @schema@.idgen_sql_time(1288834974657 + (1::bigint << 63 - 22)));
        ELSIF tick > earliest + 1000 THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, 1288834974657 + tick + 1000) > 0
                      THEN setval(place, (tick << 22) + (hashint8(clock) & 1023)) END;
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

-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_wide_tick(since bigint) RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_wide_seq';
    place CONSTANT regclass := '@schema@.idgen_wide_pos';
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
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF false THEN
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(place);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 0;
    earliest := greatest(clock / 1000 - 0, since - 0,
                         CASE WHEN leased > (drawn >> 16) + 1000 THEN leased END);
    IF drawn >> 16 < earliest OR drawn >> 12 <> drawn >> 16 << 4
       OR drawn >> 16 >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> 16 - 1) + 3) / 2);
        IF tick >> 63 - 16 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "@percent@s".',
                                @schema@.idgen_sql_time(0 + (1::bigint << 63 - 16)));
        ELSIF tick > earliest + 1000 THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, 0 + tick + 1000) > 0
                      THEN setval(place, (tick << 16) + (hashint8(clock) & 1023)) END;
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


-- A time after every id so far.
CREATE @kept@ FUNCTION @schema@.idgen_sql_horizon(lease regclass, place regclass, epoch bigint, shift integer)
RETURNS bigint BEGIN ATOMIC
    SELECT CASE WHEN leased > reached + 1000 THEN leased ELSE reached + 1 END
    FROM pg_sequence_last_value(lease) leased, coalesce(
        CASE WHEN NOT pg_is_in_recovery() THEN pg_sequence_last_value(place) >> shift END + epoch, 0) reached;
END;

-- Looking at generators.

CREATE @kept@ FUNCTION @schema@.idgen_sql_status() RETURNS TABLE (
    generator regclass, node integer, node_derived boolean, lease timestamptz, ahead interval,
    runs_out timestamptz
) BEGIN ATOMIC
    SELECT g.lease, n.node, n.derived, @schema@.idgen_sql_time(nullif(pg_sequence_last_value(g.lease), 1)),
           greatest(@schema@.idgen_sql_horizon(g.lease, place, epoch, shift) - 1
                    - (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000, 0) * interval '1 ms',
           @schema@.idgen_sql_time(epoch + (1::bigint << 63 - shift))
    FROM @schema@.idgen_sql_generators() g LEFT JOIN @schema@.idgen_sql_node() n ON shift = 22;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_relations() RETURNS regclass[] STABLE
RETURN ARRAY(SELECT unnest(ARRAY[lease, place]) FROM @schema@.idgen_sql_generators())
       || ARRAY['@schema@.idgen_node_id', '@schema@.idgen_node_cache', '@schema@.idgen_lock',
                '@schema@.idgen_lastval']::regclass[];

-- A restore under default privileges can grant these rights, and running this file revokes them.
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
COMMENT ON VIEW @schema@.idgen_status IS 'each generator''s node, lease, lead over the clock and end';

CREATE @kept@ FUNCTION @schema@.idgen_version() RETURNS text STABLE PARALLEL SAFE RETURN '3.0.0';
COMMENT ON FUNCTION @schema@.idgen_version() IS 'the version that this database has';

-- Moving generators forward, and setting the node.

-- A generator that the caller may move.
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
    ms bigint := @schema@.idgen_sql_elapsed(
        past, 0::bigint, g.epoch + (1::bigint << 63 - g.shift) - 1, format('generator "@percent@s"', generator));
BEGIN
    ms := g.epoch + (CASE g.lease
        WHEN '@schema@.idgen_tsid_seq'::regclass THEN @schema@.idgen_sql_tsid_tick(ms + 1)
        WHEN '@schema@.idgen_wide_seq'::regclass THEN @schema@.idgen_sql_wide_tick(ms + 1)
        ELSE @schema@.idgen_sql_snowflake_tick(ms + 1) END >> g.shift);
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
    PERFORM @schema@.idgen_sql_tsid_tick(NULL::bigint);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_set_node(n integer) RETURNS void
RETURN @schema@.idgen_sql_set_node(n);
COMMENT ON FUNCTION @schema@.idgen_set_node(integer)
    IS 'sets the node id of this cluster and database, or with NULL has it derived';

-- Bringing a generator back to the clock.


-- Refuses if a column holds an id from `low` to `high`. Where that cannot be told, any id counts. If
-- the column's default may generate, the table stays locked against writers.
CREATE @kept@ FUNCTION @schema@.idgen_sql_refuse_repeats(relation regclass, column_number smallint, low bigint, high bigint)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    name text;
    is_number boolean;
    may_generate boolean;
    is_taken boolean;
BEGIN
    SELECT quote_ident(a.attname), low IS NOT NULL AND (t.typcategory = 'N' OR t.typbyval),
           t.typdefaultbin IS NOT NULL OR EXISTS (
               SELECT FROM pg_attrdef d
               JOIN pg_depend ON (classid, objid, refclassid) = (d.tableoid, d.oid, 'pg_proc'::regclass)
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


-- The columns whose default, or their domain's, calls the function. Only a bare call shows its time.
CREATE @kept@ FUNCTION @schema@.idgen_sql_columns_of(function regprocedure)
RETURNS TABLE (relation regclass, attnum smallint, is_bare boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT a.attrelid, a.attnum, pg_get_expr(tree, a.attrelid) = function::text
    FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum), coalesce(d.adbin, t.typdefaultbin) tree
    WHERE relkind IN ('r', 'p') AND NOT pg_is_other_temp_schema(relnamespace)
      AND strpos(tree::text, format('funcid @percent@s ', function::oid)) > 0
    ORDER BY c.oid
$$;

-- Returns the generator, which may be the extension's, unless a column has an id that would come again. The
-- generator may go on for an hour while this waits for locks. Wide ids have random bits, and never come again.
CREATE @kept@ FUNCTION @schema@.idgen_sql_before_reset(generator regclass) RETURNS regclass
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    clock bigint := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000;
    g record;
BEGIN
    SELECT epoch, extract(epoch FROM ahead)::bigint * 1000 AS lead, split_part(ours.relname, '_', 2) AS name INTO g
    FROM @schema@.idgen_sql_status() status JOIN pg_class shown ON shown.oid = status.generator,
         @schema@.idgen_sql_generators() generators JOIN pg_class ours ON ours.oid = generators.lease
    WHERE ours.relname = shown.relname AND generator IN (ours.oid, shown.oid) AND shift = 22 AND ahead > '2.5 s';
    IF FOUND THEN
        PERFORM @schema@.idgen_sql_need_read_committed('idgen_reset()');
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

-- Ids from before the jump may have had the healthy lead, so it goes back only that far, and waits.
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
            PERFORM setval(g.place, target - g.epoch << g.shift), setval(g.lease, target + 1000);
        END IF;
        RAISE SQLSTATE 'IDG00';
    EXCEPTION WHEN SQLSTATE 'IDG00' THEN -- frees the lock
    END;
    IF reached > target THEN
        RAISE WARNING 'generator "@percent@" can now repeat its ids from "@percent@" to "@percent@"',
            generator, @schema@.idgen_sql_time(target), @schema@.idgen_sql_time(reached) USING HINT =
            'No indexed key that this role can read, but for text and numeric, is such an id. '
            'Remove any that you keep elsewhere.';
        PERFORM pg_sleep(2.5);
    END IF;
    RETURN @schema@.idgen_sql_time(least(reached, target));
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_reset(generator regclass) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_reset(generator);
COMMENT ON FUNCTION @schema@.idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';

-- Handing the generators to the extension, and taking them back.

-- The schema of the extension in C. A package of this edition may have its name.
CREATE @kept@ FUNCTION @schema@.idgen_sql_extension() RETURNS regnamespace
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT e.extnamespace FROM pg_extension e
    JOIN pg_type t ON (t.typnamespace, t.typname) = (e.extnamespace, 'tsid')
    WHERE e.extname = 'idgen'
$$;

-- Puts every position at `start` when no transaction has drawn, and keeps others out until this one ends.
CREATE @kept@ FUNCTION @schema@.idgen_sql_restart(start bigint) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    place regclass;
BEGIN
    FOR place IN SELECT g.place FROM @schema@.idgen_sql_generators() g LOOP
        EXECUTE format('ALTER SEQUENCE @percent@s RESTART @percent@s', place, start);
    END LOOP;
END $$;

-- Drops the operators that the move made for the extension's keys, but for those that are in use.
CREATE @added@ PROCEDURE @schema@.idgen_sql_drop_native_orderings() LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('DROP OPERATOR @percent@s; DROP FUNCTION @percent@s', string_agg(o.oid::regoperator::text, ', '),
                      p.oid::regprocedure)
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
    has_moved boolean := EXISTS (
        SELECT FROM pg_depend JOIN pg_proc called ON (called.tableoid, called.oid) = (refclassid, refobjid)
        WHERE (classid, objid) = ('pg_proc'::regclass, to_regprocedure('@schema@.tsid_from_bigint(bigint)'))
          AND pronamespace = extension);
    logged regclass[] := ARRAY(
        SELECT place FROM @schema@.idgen_sql_generators() JOIN pg_class ON oid = place
        WHERE relpersistence = 'p' AND current_setting('server_version_num')::integer >= 150000);
    place regclass;
BEGIN
    -- A crash puts an unlogged sequence back where it was made so, which must look lost.
    IF has_moved OR logged <> '{}' THEN
        PERFORM @schema@.idgen_sql_restart(1::bigint);
    END IF;
    FOREACH place IN ARRAY logged LOOP
        EXECUTE format('ALTER SEQUENCE @percent@s SET UNLOGGED', place);
    END LOOP;

    IF has_moved OR @installed@ = 0 THEN
        PERFORM setval(lease, greatest(pg_sequence_last_value(lease), pg_sequence_last_value(theirs.oid)))
        FROM @schema@.idgen_sql_generators() JOIN pg_class ours ON ours.oid = lease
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

-- With none of these bits, the text would have no letter from G to Z, and could pass for a number.
-- And an id that was rounded, as by JavaScript or a spreadsheet, must name no row.
CREATE @added@ FUNCTION @schema@.idgen_sql_may_be_new(id bigint) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN id & x'0042108421084210'::bigint <> 0 AND id @percent@ 100 <> 0 AND id & 127 <> 0;

CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_generate() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN @schema@.idgen_sql_tsid_tick(NULL::bigint);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_generate_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN true AND
        nextval('@schema@.idgen_tsid_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 1577836800000) << 10
    THEN currval('@schema@.idgen_tsid_pos')
         | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_tsid_generate());

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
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

CREATE @added@ FUNCTION @schema@.idgen_sql_base_32_of(id bigint) RETURNS text IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_text(0::bigint, 0::bigint, @schema@.idgen_sql_bits(id, 40, 24),
    @schema@.idgen_sql_bits(id, 0, 40), 13, 32, @schema@.idgen_sql_alphabet('crockford'));

-- A counted id is written in decimal. So is one whose 13 characters would be digits with no leading
-- zero: a character is a letter if its value has the bit 16, or has 8 with 4 or 2.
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

CREATE @kept@ FUNCTION @schema@.idgen_sql_tsid_of(digits bytea, worth bytea, input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN get_byte(worth, get_byte(digits, 0)) > 15 THEN @schema@.idgen_sql_overflow('tsid', input)
    ELSE @schema@.idgen_sql_number(digits, 4, 5, 32, worth) << 40
         | @schema@.idgen_sql_number(digits, 12, 8, 32, worth)
END;

-- Whether it is a decimal number with no leading zero.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_number(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN (digits >= '1' OR digits = '0') AND ltrim(digits, '0123456789') = '';

-- Any text, the slow way. If it is no id, that is an error if it `raises`, and else NULL.
CREATE @added@ FUNCTION @schema@.idgen_sql_parse_tsid(input text, raises boolean) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    whole text COLLATE "C" := @schema@.idgen_sql_trim_id(input);
    shown text := CASE WHEN raises THEN whole END;
    digits text COLLATE "C";
BEGIN
    IF length(whole) > 20 OR NOT @schema@.idgen_sql_is_number(convert_to(whole, 'SQL_ASCII')) THEN
        digits := @schema@.idgen_sql_mend(whole, 'tsid', 13, 'crockford', '', raises);
    ELSIF length(whole) <> 13 THEN
        IF length(whole) = 20 AND whole > '18446744073709551615' THEN
            RETURN @schema@.idgen_sql_overflow('tsid', shown);
        END IF;
        RETURN @schema@.idgen_sql_signed(whole::numeric);
    ELSIF raises AND NOT current_setting('check_function_bodies')::boolean THEN
        -- pg_dump's scripts turn that setting off, and earlier releases read this as base 32.
        digits := whole;
    ELSE
        RETURN @schema@.idgen_sql_refuse('22P02', 'invalid input syntax for type tsid', shown,
                                         'Thirteen digits could be a decimal number, or base 32.');
    END IF;
    RETURN @schema@.idgen_sql_tsid_of(convert_to(digits, 'SQL_ASCII'),
                                      @schema@.idgen_sql_worth('crockford'), shown);
END $$;

-- Whether it is a decimal number that fits, and cannot be base 32.
CREATE @added@ FUNCTION @schema@.idgen_sql_is_plain_number(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN length(digits) <> 13 AND length(digits) < 20 AND @schema@.idgen_sql_is_number(digits);

CREATE @added@ FUNCTION @schema@.idgen_sql_is_plain_tsid(digits bytea) RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_is_clean(digits, 13, 'crockford')
       AND NOT @schema@.idgen_sql_is_number(digits);

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_tsid(input text) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
BEGIN
    RETURN CASE
        WHEN @schema@.idgen_sql_is_plain_tsid(digits)
        THEN @schema@.idgen_sql_tsid_of(digits, @schema@.idgen_sql_worth('crockford'), input)
        WHEN @schema@.idgen_sql_is_plain_number(digits)
        THEN @schema@.idgen_sql_signed(input::numeric)
        ELSE @schema@.idgen_sql_parse_tsid(input, true)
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

-- The id, or NULL if it was counted. It is used only once, or this would not be inlined.
CREATE @added@ FUNCTION @schema@.idgen_sql_if_timed(id bigint) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN nullif(greatest(id, 999999999999), 999999999999);

-- The same for the bits of a tsid, which is unsigned. With the sign flipped, the counted ids are the
-- least.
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


-- The first id of a time's millisecond, plus `rest`. A time that no id has gives a number at that end
-- of the ids.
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

CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_generate() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN @schema@.idgen_sql_snowflake_tick(NULL::bigint);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_generate_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_snowflake_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 1288834974657) << 10
    THEN currval('@schema@.idgen_snowflake_pos')
         | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_snowflake_generate());

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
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

-- The number of values and the stride of the time, the node and the counter; then the epoch, the
-- tick, and the first id.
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
        PERFORM @schema@.idgen_sql_refuse('22P02', 'invalid input syntax for type idgen_layout', layout,
            'The portable edition has only the presets: twitter, discord, instagram, sonyflake, '
            'mastodon, pgedge, tsid, js53, seconds2000, decimal and clickhouse.');
    END IF;
    RETURN preset;
END $$;

-- The field whose number of values is at `place` in the preset, or NULL if it has only one. A counted
-- id has no fields.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_field(id bigint, preset numeric[], place integer)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    number numeric := id - preset[9];
BEGIN
    IF id BETWEEN 0 AND 999999999999 OR id < preset[9] THEN
        RETURN NULL;
    ELSIF number >= preset[1] * preset[2] THEN
        RAISE numeric_value_out_of_range USING
            MESSAGE = format('id @percent@s is out of range for its layout', id),
            DETAIL = format('Its first id is @percent@s and its last is @percent@s.',
                            preset[9], preset[9] + preset[1] * preset[2] - 1);
    END IF;
    RETURN mod(div(number, preset[place + 1]), nullif(preset[place], 1));
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_time(id bigint, preset numeric[]) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ms bigint := preset[7] + preset[8] * @schema@.idgen_sql_snowflake_field(id, preset, 1);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

-- The first id of a time's tick, or with `is_last` its last. A time that no id has gives a number at
-- or beyond that end of the ids.
CREATE @kept@ FUNCTION @schema@.idgen_sql_snowflake_bound(at timestamptz, preset numeric[], is_last integer)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tick numeric := floor((floor(extract(epoch FROM at) * 1000) - preset[7]) / preset[8]);
    id numeric := preset[9] + (tick + is_last) * preset[2] - is_last;
BEGIN
    RETURN CASE WHEN tick < 0 THEN greatest(preset[9] - is_last, -9223372036854775808)
                WHEN tick >= preset[1] THEN 9223372036854775807
                ELSE least(id, 9223372036854775807) END;
END $$;

-- The default of a bound's layout. pg_dump's scripts turn this setting off.
CREATE @kept@ FUNCTION @schema@.idgen_sql_missing_layout() RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('check_function_bodies')::boolean THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a bound for Snowflake ids needs their layout',
            HINT = 'Pass the column''s layout, as in snowflake_min(at, ''twitter''). That is the one of snowflake_generate().';
    END IF;
    RETURN 'twitter';
END $$;

CREATE @kept@ FUNCTION @schema@.snowflake_timestamp(id bigint, layout text DEFAULT 'twitter')
RETURNS timestamptz IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_time(id, @schema@.idgen_sql_preset(layout));
COMMENT ON FUNCTION @schema@.snowflake_timestamp(bigint, text) IS 'the time in the id';

CREATE @kept@ FUNCTION @schema@.snowflake_node(id bigint, layout text DEFAULT 'twitter')
RETURNS integer IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_field(id, @schema@.idgen_sql_preset(layout), 3);
COMMENT ON FUNCTION @schema@.snowflake_node(bigint, text) IS 'the node in the id, or NULL if the layout has none';

CREATE @kept@ FUNCTION @schema@.snowflake_counter(id bigint, layout text DEFAULT 'twitter')
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_field(id, @schema@.idgen_sql_preset(layout), 5);
COMMENT ON FUNCTION @schema@.snowflake_counter(bigint, text) IS 'the counter in the id';

CREATE @kept@ FUNCTION @schema@.snowflake_min(at timestamptz, layout text DEFAULT @schema@.idgen_sql_missing_layout())
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_bound(at, @schema@.idgen_sql_preset(layout), 0);
COMMENT ON FUNCTION @schema@.snowflake_min(timestamptz, text) IS 'the least id in the tick of a time';

CREATE @kept@ FUNCTION @schema@.snowflake_max(at timestamptz, layout text DEFAULT @schema@.idgen_sql_missing_layout())
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_bound(at, @schema@.idgen_sql_preset(layout), 1);
COMMENT ON FUNCTION @schema@.snowflake_max(timestamptz, text) IS 'the greatest id in the tick of a time';

-- UUIDs by RFC 9562

CREATE @kept@ FUNCTION @schema@.idgen_uuid_v4() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.idgen_uuid_v4() IS 'a random UUID';

CREATE @kept@ FUNCTION @schema@.idgen_uuid_v7_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'UUID version 7') | 28672 | (uuid_hash_extended(gen_random_uuid(), '0') & 4095),
    (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808');
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_at(timestamptz) IS 'a new version 7 UUID of a given time';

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
    WHEN current_setting('transaction_read_only') = 'off' AND coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_wide_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 0) << 4
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_wide_pos') | '28672', (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808')
    ELSE @schema@.idgen_sql_idgen_uuid_v7()
END;

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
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

-- A table with such a column may have a serial key too, which a driver reads with lastval().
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
COMMENT ON FUNCTION @schema@.idgen_uuid_timestamp(uuid) IS 'the time of version 1, 6 or 7, or else NULL';

-- ulid

CREATE @kept@ FUNCTION @schema@.ulid_generate_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'ulid') | (uuid_hash_extended(gen_random_uuid(), '0') & 65535),
    uuid_hash_extended(gen_random_uuid(), '0'));
COMMENT ON FUNCTION @schema@.ulid_generate_at(timestamptz) IS 'a new ulid that carries the given time';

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
    WHEN current_setting('transaction_read_only') = 'off' AND coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_wide_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 0) << 4
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_wide_pos'), uuid_hash_extended(gen_random_uuid(), '0'))
    ELSE @schema@.idgen_sql_ulid_generate()
END;

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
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

-- A table with such a column may have a serial key too, which a driver reads with lastval().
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

-- A UUID in base 32: one byte, and three runs of five.
CREATE @kept@ FUNCTION @schema@.idgen_sql_write_32(id uuid, name text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    b bigint := @schema@.idgen_sql_word(bytes, 5, 5);
    c bigint := @schema@.idgen_sql_word(bytes, 10, 5);
    d bigint := @schema@.idgen_sql_word(bytes, 15, 5);
BEGIN
    RETURN @schema@.idgen_sql_text(pg_catalog.get_byte(bytes, 0)::bigint, b, c, d, 26, 32, alphabet);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_uuid_of_32(digits bytea, worth bytea, type text, input text)
RETURNS uuid IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    CASE WHEN get_byte(digits, 0) > ascii('7') THEN @schema@.idgen_sql_overflow(type, input)
         ELSE (@schema@.idgen_sql_number(digits, 7, 8, 32, worth) << 26)
              | (@schema@.idgen_sql_number(digits, 13, 6, 32, worth) >> 4) END,
    (@schema@.idgen_sql_number(digits, 17, 5, 32, worth) << 40)
    | @schema@.idgen_sql_number(digits, 25, 8, 32, worth));

-- The bytes that follow `head`, if the text begins with it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_after(head text, input text) RETURNS bytea STABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(head) = 0 OR input COLLATE "C" ^@ head
            THEN substr(convert_to(input, 'SQL_ASCII'), octet_length(head) + 1) END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_32(input text, type text, name text, head text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    worth pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := @schema@.idgen_sql_after(head, input);
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 26, name) THEN
        RETURN @schema@.idgen_sql_uuid_of_32(digits, worth, type, input);
    END IF;
    input := @schema@.idgen_sql_mend(input, type, 26, name, head);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input), @schema@.idgen_sql_read_32(input, type, name, head));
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


-- The planner takes IS NOT NULL to hold for nearly every row, as this test does.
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


-- An operator is found along the search_path, even where the bound's function has its schema
-- written out. Without ours the server's own would be taken, so they go into "public" too.
CREATE @added@ FUNCTION @schema@.idgen_sql_operator_schemas() RETURNS SETOF regnamespace
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT n.oid FROM pg_namespace n
    WHERE n.oid = rtrim('@schema@.', '.')::regnamespace
       OR n.nspname = 'public' AND has_schema_privilege(n.oid, 'CREATE')
$$;

-- A key with no time compares with a bound as NULL, so that "delete what is older" spares the keys
-- that a sequence gave. A bound is a domain so that it can have operators of its own for that.
--
-- Their functions are inlined. In a filter the planner then drops the half that can only be NULL,
-- and what is left uses indexes and prunes partitions as any plain comparison does.

-- No key that is still an integer has a time. One on the right is more likely a plain number.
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

-- What comes before the digits.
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
COMMENT ON FUNCTION @schema@.typeid_from_uuid(text, uuid) IS 'writes a uuid as the text of a typeid';

CREATE @kept@ FUNCTION @schema@.typeid_to_uuid(prefix text, input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_read_32(input, 'typeid', 'typeid', @schema@.idgen_sql_typeid_head(prefix));
COMMENT ON FUNCTION @schema@.typeid_to_uuid(text, text) IS 'reads a typeid, which must have this prefix';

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

CREATE @kept@ FUNCTION @schema@.idgen_sql_numeric_of_57(digits bytea, worth bytea) RETURNS numeric
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_number(digits, 5, 6, 57, worth) * 111429157112001::numeric
    + @schema@.idgen_sql_number(digits, 13, 8, 57, worth)) * 111429157112001::numeric
    + @schema@.idgen_sql_number(digits, 21, 8, 57, worth);

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_57(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    worth pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    mended pg_catalog.text;
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 22, name) THEN
        number := @schema@.idgen_sql_numeric_of_57(digits, worth);
        RETURN @schema@.idgen_sql_uuid_of(number, 'shortuuid', input);
    END IF;
    mended := @schema@.idgen_sql_mend(input, 'shortuuid', 22, name);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(mended), @schema@.idgen_sql_unless_cut_short(
        @schema@.idgen_sql_read_57(mended, name), input, true));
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

CREATE @kept@ FUNCTION @schema@.idgen_sql_numeric_of_58(digits bytea, worth bytea) RETURNS numeric
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_number(digits, 5, 6, 58, worth) * 128063081718016::numeric
    + @schema@.idgen_sql_number(digits, 13, 8, 58, worth)) * 128063081718016::numeric
    + @schema@.idgen_sql_number(digits, 21, 8, 58, worth);

CREATE @kept@ FUNCTION @schema@.idgen_sql_read_58(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    worth pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    mended pg_catalog.text;
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 22, name) THEN
        number := @schema@.idgen_sql_numeric_of_58(digits, worth);
        RETURN @schema@.idgen_sql_uuid_of(number, 'base58', input);
    END IF;
    mended := @schema@.idgen_sql_mend(input, 'base58', 22, name);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(mended), @schema@.idgen_sql_unless_cut_short(
        @schema@.idgen_sql_read_58(mended, name), input, true));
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

CREATE @kept@ FUNCTION @schema@.base58_from_uuid(id uuid, alphabet text DEFAULT 'flickr', pad boolean DEFAULT true)
RETURNS text IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_write_58(id, @schema@.idgen_sql_base58_name(alphabet), pad);
COMMENT ON FUNCTION @schema@.base58_from_uuid(uuid, text, boolean) IS 'writes a uuid in base 58';

CREATE @kept@ FUNCTION @schema@.base58_to_uuid(input text, alphabet text DEFAULT 'flickr') RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_read_58(input, @schema@.idgen_sql_base58_name(alphabet));
COMMENT ON FUNCTION @schema@.base58_to_uuid(text, text) IS 'reads a uuid from base 58';

-- NanoID

-- A mask with just enough bits for the place of a character.
CREATE @kept@ FUNCTION @schema@.idgen_sql_nanoid_mask(alphabet text) RETURNS integer
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF length(alphabet) NOT BETWEEN 2 AND 256 THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'It must have from 2 to 256 characters.');
    ELSIF length(alphabet) > (SELECT count(DISTINCT c) FROM string_to_table(alphabet COLLATE "C", NULL) c) THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'Each character may appear once.');
    END IF;
    RETURN (1 << length(ltrim((length(alphabet) - 1)::bit(8)::text, '0'))) - 1;
END $$;

-- A draw past the alphabet's end gives no character. Reducing it would favour the first ones.
CREATE @kept@ FUNCTION @schema@.idgen_sql_nanoid(size integer, alphabet text, mask integer) RETURNS text
LANGUAGE plpgsql PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    parts text[];
    missing integer := size;
    word bigint;
    part text;
BEGIN
    IF size NOT BETWEEN 1 AND 65536 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('size @percent@s is out of range', size),
            DETAIL = 'It must be between 1 and 65536.';
    END IF;
    WHILE missing > 0 LOOP
        word := uuid_hash_extended(gen_random_uuid(), '0');
        part := left(concat(''
            , substr(alphabet, ((word >> 8 * 0) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 1) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 2) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 3) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 4) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 5) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 6) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 7) & mask)::integer + 1, 1)
        ), missing);
        parts := parts || part;
        missing := missing - length(part);
    END LOOP;
    RETURN array_to_string(parts, '');
END $$;

CREATE @kept@ FUNCTION @schema@.nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_nanoid(size, alphabet, @schema@.idgen_sql_nanoid_mask(alphabet));
COMMENT ON FUNCTION @schema@.nanoid_generate(integer, text) IS 'random text';

-- Readers that give NULL for text that is no id. To catch an error would take a subtransaction, which
-- a parallel query cannot have.

-- Text that the type's reader takes, or NULL. `largest` is the greatest id.
CREATE @kept@ FUNCTION @schema@.idgen_sql_readable(input text, type text, alphabet text, base integer, largest text)
RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    mended text := @schema@.idgen_sql_mend(input, type, length(largest), alphabet, '', false);
    digits text := encode(@schema@.idgen_sql_alphabet(alphabet), 'escape');
    ascending text := repeat(left(encode(@schema@.idgen_sql_alphabet('bitcoin'), 'escape'), base), 2);
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_as_uuid(mended) IS NOT NULL
        OR translate(mended, digits, ascending) <= translate(largest, digits, ascending) COLLATE "C" THEN mended END;
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_sql_base58_try(input text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    id uuid := @schema@.idgen_sql_read_58(
        @schema@.idgen_sql_readable(input, 'base58', 'flickr', 58, 'xBuEXKpA6iqZQK5Kf2TnkV'), 'flickr');
BEGIN
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, false);
END $$;

CREATE @kept@ FUNCTION @schema@.tsid_try(input text) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_parse_tsid(input, false);
COMMENT ON FUNCTION @schema@.tsid_try(text) IS 'reads text as a tsid, or returns NULL if it is none';

CREATE @kept@ FUNCTION @schema@.ulid_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.ulid_to_uuid(@schema@.idgen_sql_readable(input, 'ulid', 'crockford', 32, '7' || repeat('Z', 25)));
COMMENT ON FUNCTION @schema@.ulid_try(text) IS 'reads text as a ulid, or returns NULL if it is none';

CREATE @kept@ FUNCTION @schema@.shortuuid_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.shortuuid_to_uuid(@schema@.idgen_sql_readable(input, 'shortuuid', 'shortuuid', 57, 'oZEq7ovRbLq6UnGMPwc8B5'));
COMMENT ON FUNCTION @schema@.shortuuid_try(text) IS 'reads text as a shortuuid, or returns NULL if it is none';

CREATE @kept@ FUNCTION @schema@.base58_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_base58_try(input);
COMMENT ON FUNCTION @schema@.base58_try(text) IS 'reads text as a base58, or returns NULL if it is none';

-- Public ids. src/core/cipher/seal.h describes the cipher.

CREATE @kept@ FUNCTION @schema@.idgen_sql_bad_sealer(prefix text, size integer) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF size NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('a key of @percent@s bytes is not allowed', size),
            DETAIL = 'A secret has 32 to 64 bytes. That of public_id() is the one row of idgen_private.secret.';
    END IF;
    RETURN @schema@.idgen_sql_refuse('22023', 'invalid prefix', prefix,
        'A prefix has 1 to 63 of the letters a to z, with underscores only between them.')::text::bytea;
END $$;

-- HMAC's inner and outer key, 64 bytes each, after the four bytes of their length.
CREATE @kept@ FUNCTION @schema@.idgen_sql_pads(prefix text, secret bytea) RETURNS bytea IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN length(secret) BETWEEN 32 AND 64 AND octet_length(prefix) <= 63
                 AND prefix COLLATE "C" ~ '^[a-z]([a-z_]*[a-z])@question@$'
    THEN varbit_send((('x' || encode(secret, 'hex'))::bit(512) || ('x' || encode(secret, 'hex'))::bit(512))
                     # ('x' || repeat('36', 64) || repeat('5c', 64))::bit(1024))
    ELSE @schema@.idgen_sql_bad_sealer(prefix, length(secret)) END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_mac(pads bytea, domain integer, number bytea, prefix text) RETURNS bytea IMMUTABLE PARALLEL SAFE
RETURN substr(sha256(substr(pads, 69) || sha256(
    substr(pads, 5, 64) || set_byte('0', 0, domain) || number || prefix::bytea)), 1, 8);

CREATE @kept@ FUNCTION @schema@.idgen_sql_xor(a bigint, b bytea) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN a # ('x' || encode(b, 'hex'))::bit(64)::bigint;

CREATE @kept@ FUNCTION @schema@.idgen_sql_sealed(prefix text, tag bytea, rest bigint) RETURNS text IMMUTABLE PARALLEL SAFE
RETURN prefix || '_' || @schema@.idgen_sql_write_58(encode(tag || int8send(rest), 'hex')::uuid, 'flickr', true);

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

CREATE @kept@ FUNCTION @schema@.idgen_sql_unseal(prefix text, input text, secret bytea, raises boolean) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pads bytea := @schema@.idgen_sql_pads(prefix, secret);
    whole text COLLATE "C" := @schema@.idgen_sql_trim_id(input);
    own text COLLATE "C" := coalesce(substring(left(whole, 1000) FROM '^(.*)_'), '');
    digits bytea := @schema@.idgen_sql_after(prefix || '_', whole);
    reason text := 'After its prefix come 22 characters of base 58.';
    number numeric;
    bytes bytea;
    id bigint;
BEGIN
    IF own <> prefix COLLATE "C" THEN
        reason := format('Its prefix is "@percent@s", and not "@percent@s".', left(own, 100), prefix);
    ELSIF @schema@.idgen_sql_is_clean(digits, 22, 'flickr') THEN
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
    RETURN @schema@.idgen_sql_refuse('22P02', 'invalid public id', CASE WHEN raises THEN whole END, reason);
END $$;

CREATE @kept@ FUNCTION @schema@.idgen_seal(prefix text, id bigint, secret bytea) RETURNS text
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_seal(prefix, id, secret);
CREATE @kept@ FUNCTION @schema@.idgen_unseal(prefix text, input text, secret bytea) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_unseal(prefix, input, secret, true);
CREATE @kept@ FUNCTION @schema@.idgen_unseal_try(prefix text, input text, secret bytea) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_unseal(prefix, input, secret, false);


-- Makes the user's own functions in the schema `home`, and the table of their secret. That has a schema to
-- itself with no USAGE, which keeps it closed after a restore under default privileges for tables. The
-- plans here are generic, so that none has the secret in it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_make_public_ids(roles regrole[], given bytea, home regnamespace, ours regnamespace)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    stored bytea;
    made record;
    function regprocedure;
    functions regprocedure[];
    statement text;
BEGIN
    IF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected to create in';
    ELSIF length(given) NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('a key of @percent@s bytes is not allowed', length(given)),
            DETAIL = 'A secret has 32 to 64 bytes.';
    ELSIF to_regnamespace('idgen_private') NOT IN (SELECT oid FROM pg_namespace) THEN
        -- The snapshot is older than the schema, and so cannot tell whose it is.
        RAISE serialization_failure USING MESSAGE = 'schema "idgen_private" was made meanwhile',
            HINT = 'Run the transaction again.';
    ELSIF EXISTS (SELECT FROM pg_namespace n LEFT JOIN pg_class ON (relnamespace, relname) = (n.oid, 'secret')
                  WHERE nspname = 'idgen_private'
                    AND (pg_get_userbyid(nspowner) <> current_user OR relowner <> nspowner)) THEN
        RAISE insufficient_privilege USING MESSAGE = 'schema "idgen_private" belongs to another role',
            HINT = 'Call this as the role that first did.';
    END IF;

    IF to_regclass('idgen_private.secret') IS NULL THEN
        IF to_regnamespace('idgen_private') IS NULL THEN
            CREATE SCHEMA idgen_private;
        END IF;
        CREATE TABLE idgen_private.secret (secret bytea NOT NULL);
        CREATE UNIQUE INDEX only_one_row ON idgen_private.secret ((true));
        ALTER TABLE idgen_private.secret ALTER secret SET STATISTICS 0;
        COMMENT ON TABLE idgen_private.secret IS 'with another secret, no public id that was given out can be read';
        IF given IS NULL THEN
            given := sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())
                            || uuid_send(gen_random_uuid()));
            RAISE NOTICE 'made a new secret for public ids' USING
                HINT = 'If these rows had public ids in another database, copy its idgen_private.secret over this one.';
        END IF;
    END IF;
    SELECT secret INTO stored FROM idgen_private.secret;
    IF stored <> given THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'this database has another secret already',
            HINT = 'To give up all of its public ids, first run TRUNCATE idgen_private.secret.';
    ELSIF coalesce(stored, given) IS NULL THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'idgen_private.secret is empty',
            HINT = 'Restore its row. Or pass a secret, with which no earlier public id can be read.';
    ELSIF stored IS NULL THEN
        INSERT INTO idgen_private.secret VALUES (given);
    END IF;

    -- With a form for tsid, a literal or an untyped parameter needs one for text, which reads either type.
    FOR made IN
        SELECT * FROM (VALUES
            ('public_id', 'id', 'bigint', 'text', 'idgen_seal(prefix, id'),
            ('public_id', 'id', format('@percent@s.tsid', ours), 'text', 'idgen_seal(prefix, id::bigint'),
            ('public_id', 'id', 'text', 'text', format(
                'idgen_seal(prefix, CASE WHEN id ~ @percent@L THEN id::bigint ELSE id::@percent@s.tsid::bigint END',
                '^[[@colon@space:]]*[-+]@question@[1-9][0-9]*[[@colon@space:]]*$', ours)),
            ('private_id', 'input', 'text', 'bigint', 'idgen_unseal(prefix, input'),
            ('private_id_try', 'input', 'text', 'bigint', 'idgen_unseal_try(prefix, input')
        ) AS f (name, argument, type, result, call)
        WHERE argument = 'input' OR type = 'bigint' OR to_regtype(format('@percent@s.tsid', ours)) IS NOT NULL
    LOOP
        function := to_regprocedure(format('@percent@s.@percent@s(text, @percent@s)', home, made.name, made.type));
        IF strpos(pg_get_functiondef(function), 'FROM idgen_private.secret)') = 0 THEN
            RAISE duplicate_function USING MESSAGE = format('function @percent@s already exists', function),
                HINT = 'Rename it, or call this with another current schema.';
        END IF;
        EXECUTE format('CREATE OR REPLACE FUNCTION @percent@s.@percent@s(prefix text, @percent@s @percent@s) RETURNS @percent@s STABLE STRICT PARALLEL SAFE '
                       'SECURITY DEFINER RETURN @percent@s.@percent@s, coalesce((SELECT secret FROM idgen_private.secret), ''''))',
                       home, made.name, made.argument, made.type, made.result, ours, made.call);
        functions := functions || format('@percent@s.@percent@s(text, @percent@s)', home, made.name, made.type)::regprocedure;
    END LOOP;

    FOR statement IN
        SELECT DISTINCT format('REVOKE ALL ON @percent@s FROM @percent@s CASCADE', object,
            coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM (SELECT 'SCHEMA idgen_private', nspacl, nspowner FROM pg_namespace WHERE nspname = 'idgen_private'
              UNION ALL
              SELECT 'idgen_private.secret', relacl, relowner FROM pg_class
              WHERE oid = to_regclass('idgen_private.secret')
              UNION ALL
              SELECT 'idgen_private.secret', attacl, quote_ident(current_user)::regrole FROM pg_attribute
              WHERE attrelid = to_regclass('idgen_private.secret')
              UNION ALL
              SELECT 'FUNCTION ' || oid::regprocedure::text, coalesce(proacl, acldefault('f', proowner)), proowner
              FROM pg_proc WHERE oid = ANY (functions)) AS objects (object, acl, owner), aclexplode(acl)
        WHERE grantee <> owner
    LOOP
        EXECUTE statement;
    END LOOP;
    IF array_to_string(roles, '') <> '' THEN
        EXECUTE format('GRANT EXECUTE ON FUNCTION @percent@s TO @percent@s', array_to_string(functions, ', '),
            array_to_string(roles, ', '));
    END IF;
END
$$;
COMMENT ON FUNCTION @schema@.idgen_sql_make_public_ids(regrole[], bytea, regnamespace, regnamespace)
    IS 'internal: the work of idgen_create_public_ids';

CREATE @kept@ FUNCTION @schema@.idgen_create_public_ids(roles regrole[] DEFAULT '{}', secret bytea DEFAULT NULL) RETURNS void
RETURN @schema@.idgen_sql_make_public_ids(roles, secret, quote_ident(current_schema())::regnamespace,
    rtrim('@schema@.', '.')::regnamespace);

COMMENT ON FUNCTION @schema@.idgen_seal(text, bigint, bytea) IS 'the public id of a key, by this secret';
COMMENT ON FUNCTION @schema@.idgen_unseal(text, text, bytea) IS 'the key of a public id, by this secret';
COMMENT ON FUNCTION @schema@.idgen_unseal_try(text, text,
    bytea) IS 'as idgen_unseal, but NULL for text that is no such id';
COMMENT ON FUNCTION @schema@.idgen_create_public_ids(regrole[], bytea)
    IS 'makes public_id, private_id and private_id_try for these roles, and stores their secret';

-- MySQL's UUID_TO_BIN(u, 1) puts the third group first, and the first third.

-- One byte too many is enough for the error, which quotes all of the text.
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

-- Migration plans: errors, queries on users' tables, and SQL as text.

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_refuse(code text, problem text, hint text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = problem, HINT = hint;
END
$$;

-- The value of a query about a table. It is for the table's owner, since an HTTP API may expose this
-- function to roles that cannot otherwise run SQL.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_query(relation regclass, query text, OUT result text) LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of table @percent@s', relation);
    END IF;
    EXECUTE query INTO result;
END
$$;

-- Replaces each name that is a key of `names`, in SQL that the server has printed. A string, the name of
-- a function and that of a type are tokens that no key matches.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_rename(sql text, names jsonb) RETURNS text IMMUTABLE BEGIN ATOMIC
    SELECT string_agg(coalesce(names->>token[1], token[1]), '' ORDER BY n)
    FROM regexp_matches(sql, '''(@question@:[^'']|'''')*''|EXTRACT[(][a-z]+|(@question@:::)@question@(@question@:"[^"]*"|[[@colon@alnum:]_])+(@question@:[.](@question@:"[^"]*"|[[@colon@alnum:]_])+)*[(]@question@|.', 'g')
         WITH ORDINALITY AS tokens (token, n);
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_quote(body text) RETURNS text IMMUTABLE
RETURN (SELECT tag || body || tag
        FROM concat('$step', CASE WHEN strpos(body, '$step') > 0
            THEN encode(sha224(textsend(body)), 'hex') END, '$') tag);

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_role(role oid) RETURNS text STABLE RETURN coalesce(nullif(role, 0)::regrole::text, 'PUBLIC');

-- The quoted names of some columns of a table, in that order.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_names(relation oid, numbers smallint[]) RETURNS text STABLE
RETURN (SELECT string_agg(quote_ident(attname), ', ' ORDER BY n) FROM unnest(numbers) WITH ORDINALITY AS u (number, n)
        JOIN pg_attribute ON (attrelid, attnum) = (relation, number));

-- How far below the top of its partition tree a table is.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_level(relation oid) RETURNS bigint STABLE
RETURN (SELECT count(*) FROM pg_partition_ancestors(relation) WHERE relid <> relation);

-- Migration plans: what refers to a key.

-- The columns that `also` or `unrelated` names, by the caller's search path.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_find_columns(names text[]) RETURNS jsonb BEGIN ATOMIC
    SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'rel', attrelid, 'num', attnum)), '[]')
    FROM unnest(names) name, parse_ident(name) parts, cardinality(parts) n LEFT JOIN LATERAL (
        SELECT attrelid, attnum FROM pg_attribute
        WHERE attrelid = to_regclass(CASE WHEN n IN (2, 3)
            THEN concat_ws('.', quote_ident(parts[n - 2]), quote_ident(parts[n - 1])) END)
          AND attname = parts[n] AND attnum > 0) found ON true;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_named(job jsonb, list text) RETURNS TABLE (name text, rel oid, num smallint) IMMUTABLE
BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->list) AS named (name text, rel oid, num smallint);
END;

-- `num` is NULL for a table with no primary key of one column.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_keys(job jsonb) RETURNS TABLE (rel oid, num smallint) STABLE BEGIN ATOMIC
    SELECT DISTINCT name::oid, conkey[1] FROM jsonb_array_elements_text(job->'tables') name
    LEFT JOIN pg_constraint ON (conrelid, contype, cardinality(conkey)) = (name::oid, 'p', 1);
END;

-- bigint or uuid, for a type whose values are those of that one.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_twin(type oid) RETURNS text STABLE
RETURN (SELECT CASE WHEN typoutput::text ~ '(^int[248]out|[.]tsid_out)$' THEN 'bigint'
                    WHEN typoutput::text ~ '(^uuid|[.](base58|shortuuid|ulid))_out$' THEN 'uuid' END
        FROM pg_type WHERE oid = type);

-- What a table's rows may be called in the names of other columns: orders, order and order_id.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_stems(rel oid, num smallint) RETURNS SETOF text STABLE ROWS 4 BEGIN ATOMIC
    SELECT DISTINCT stem FROM pg_class c JOIN pg_attribute ON (attrelid, attnum) = (c.oid, num),
         regexp_replace(lower(relname), '[ _]', '', 'g') name,
         unnest(ARRAY[name, regexp_replace(name, 's$', ''), regexp_replace(name, 'es$', ''),
             regexp_replace(name, 'ies$', 'y'),
                      regexp_replace(lower(attname), '[ _]|(uu)@question@id$', '', 'g')]) stem
    WHERE c.oid = rel AND stem <> '';
END;

-- What a column's name may say that it refers to: for last_order_id, lastorder and order.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_endings(name text) RETURNS SETOF text IMMUTABLE ROWS 2 BEGIN ATOMIC
    SELECT array_to_string(words[n:], '')
    FROM regexp_split_to_array(regexp_replace(lower(regexp_replace(name, '([a-z])([A-Z])', '\1_\2', 'g')),
                                              '[ _]@question@(uu)@question@ids@question@$', ''), '[ _]') words, generate_subscripts(words, 1) n;
END;

-- Follows foreign keys from the keys and from `also`, and inheritance both ways.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_find_moved(job jsonb) RETURNS TABLE (rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text) STABLE BEGIN ATOMIC
    WITH RECURSIVE keys AS MATERIALIZED (
        SELECT rel, num, EXISTS (SELECT FROM pg_constraint
            WHERE (conrelid, contype) = (rel, 'f') AND num = ANY (conkey)) AS refers
        FROM @schema@.idgen_sql_plan_keys(job)
    ), guessed AS (
        SELECT a.rel, a.num, k.rel AS origin
        FROM @schema@.idgen_sql_plan_named(job, 'also') a JOIN pg_attribute ON (attrelid, attnum) = (a.rel, a.num),
             @schema@.idgen_sql_plan_endings(attname) ending, keys k, @schema@.idgen_sql_plan_stems(k.rel, k.num) stem
        WHERE stem = ending AND NOT refers
    ), reached (rel, num, origin) AS (
        SELECT rel, num, CASE WHEN NOT refers THEN rel END FROM keys
        UNION
        SELECT rel, num, coalesce(origin, (SELECT min(rel) FROM keys HAVING count(*) = 1))
        FROM @schema@.idgen_sql_plan_named(job, 'also') LEFT JOIN guessed USING (rel, num)
        UNION
        SELECT next.rel, next.num, origin FROM reached r, LATERAL (
            SELECT conrelid, conkey[array_position(confkey, r.num)] FROM pg_depend JOIN pg_constraint k ON k.oid = objid
            WHERE (refclassid, refobjid, refobjsubid, classid) = ('pg_class'::regclass, r.rel, r.num,
                'pg_constraint'::regclass)
              AND (contype, confrelid) = ('f', r.rel) AND r.num = ANY (confkey)
            UNION ALL
            SELECT theirs.attrelid, theirs.attnum
            FROM pg_attribute own, (SELECT inhrelid FROM pg_inherits WHERE inhparent = r.rel
                                    UNION ALL SELECT inhparent FROM pg_inherits
                                        WHERE inhrelid = r.rel) AS relative (rel),
                 pg_attribute theirs
            WHERE (own.attrelid, own.attnum) = (r.rel, r.num)
                AND (theirs.attrelid, theirs.attname) = (relative.rel, own.attname)
        ) AS next (rel, num)
    )
    SELECT rel, num, rel::regclass::text, attname, relkind::text, attinhcount > 0, atttypid, new_type, twin,
           new_type <> atttypid OR (job->>'time_from') IS NOT NULL,
           ('idgen_new_' || CASE WHEN octet_length(attname) > 50 THEN left(encode(sha224(namesend(attname)), 'hex'), 16)
                                 ELSE attname END)::name,
           origins, refers IS NOT NULL, old_default,
           CASE WHEN refers IS NOT FALSE THEN NULL
                WHEN (job->>'target') IS NULL THEN (job->>'schema') || CASE twin WHEN 'uuid' THEN '.idgen_uuid_v7()'
                    ELSE '.tsid_generate()' END
                WHEN (job->>'target') <> twin THEN format('@percent@s.@percent@s_generate()', (job->>'schema'), (job->>'target'))
                WHEN old_default ~ '(_generate|idgen_\w+)[(]' THEN CASE twin WHEN 'uuid' THEN 'gen_random_uuid()'
                    ELSE 'identity' END END
    FROM (SELECT rel, num, array_remove(array_agg(origin), NULL) FROM reached
        GROUP BY rel, num) AS r (rel, num, origins)
    LEFT JOIN keys USING (rel, num) JOIN pg_class c ON c.oid = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
    JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (rel, num),
         pg_get_expr(adbin, adrelid) old_default, @schema@.idgen_sql_plan_twin(atttypid) twin,
         to_regtype(CASE WHEN (job->>'target') NOT IN ('bigint', 'uuid') THEN (job->>'schema') || '.' || (job->>'target')
             ELSE coalesce((job->>'target'), twin) END) wanted,
         LATERAL (SELECT CASE WHEN typbasetype = wanted THEN atttypid ELSE wanted::oid END) AS chosen (new_type);
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_moved(job jsonb) RETURNS TABLE (rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text) BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->'moved') AS moved (rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text);
END;

-- Migration plans: columns that only their names tie to a key.

-- Whether it is like the owner_id of a table that also has owner_type.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_is_polymorphic(rel oid, col name) RETURNS boolean STABLE
RETURN col ~ '(_id|Id)$' AND EXISTS (
    SELECT FROM pg_attribute WHERE attrelid = rel AND attname IN (left(col, -2) || 'type', left(col, -2) || 'Type'));

-- Those that have no foreign key, and that the call has not accounted for.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_likely_referrers(job jsonb) RETURNS TABLE (name text, type regtype, keys text) BEGIN ATOMIC
    WITH keys AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_moved(job) WHERE is_key), columns AS MATERIALIZED (
        SELECT attrelid AS rel, attname AS col, atttypid AS type, twin
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid JOIN pg_type t ON t.oid = atttypid,
             coalesce(@schema@.idgen_sql_plan_twin(CASE typcategory WHEN 'A' THEN typelem ELSE atttypid END),
                      CASE WHEN typcategory IN ('S', 'N') AND attname ~* 'id$' AND (job->>'time_from') IS NOT NULL
                           THEN 'any' END) twin
        WHERE c.oid >= 16384 AND relkind IN ('r', 'p') AND relpersistence <> 't' AND attnum > 0 AND attinhcount = 0
          AND twin IS NOT NULL AND NOT attname ^@ 'idgen_new_'
          AND (attrelid, attnum) NOT IN (
              SELECT rel, num FROM @schema@.idgen_sql_plan_moved(job)
              UNION ALL SELECT rel, num FROM @schema@.idgen_sql_plan_named(job, 'unrelated')
              UNION ALL SELECT conrelid, unnest(conkey) FROM pg_constraint WHERE contype = 'f'
              UNION ALL SELECT adrelid, adnum FROM pg_attrdef
                  WHERE pg_get_expr(adbin, adrelid) ~ '(nextval|_generate|uuid\w*)[(]')
          AND attidentity = ''
    ), matches AS (
        SELECT c.rel, c.col, c.type, k.tab
        FROM (SELECT *, @schema@.idgen_sql_plan_endings(col) AS stem FROM columns) c
        JOIN (SELECT tab, twin, @schema@.idgen_sql_plan_stems(rel, num) AS stem FROM keys) k USING (stem)
        WHERE c.twin IN (k.twin, 'any')
        UNION
        SELECT c.rel, c.col, c.type, k.tab FROM columns c JOIN keys k USING (rel, twin) WHERE c.col ~* '^parent_@question@(id)@question@$'
        UNION
        SELECT rel, col, type, 'any table' FROM columns
        WHERE twin IN (SELECT twin FROM keys) AND @schema@.idgen_sql_plan_is_polymorphic(rel, col)
    )
    SELECT format('@percent@s.@percent@I', rel::regclass, col), type::regtype, string_agg(tab, ' or ' ORDER BY tab)
    FROM matches GROUP BY rel, col, type;
END;

-- Migration plans: what depends on a column.

-- Objects that take or make a changing table's rows by position: as a function in FROM, ROW(), a literal or their
-- result. The server records no dependency on most of those columns, so this reads the types in their trees.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_positional(job jsonb) RETURNS TABLE (class oid, id oid) BEGIN ATOMIC
    WITH trees (class, id, tree) AS (
        SELECT CASE rulename WHEN '_RETURN' THEN 'pg_class'::regclass::oid ELSE tableoid END,
               CASE rulename WHEN '_RETURN' THEN ev_class ELSE oid END, concat(ev_qual, ev_action) FROM pg_rewrite
        UNION ALL SELECT tableoid, oid, concat(polqual, polwithcheck) FROM pg_policy
        UNION ALL SELECT tableoid, oid, prosqlbody::text FROM pg_proc
    ), uses (class, id, type) AS (
        SELECT class, id, coalesce(found[4], found[5])::oid FROM trees, regexp_matches(tree,
            '(funcexpr (.[A-Z]+ .arg )*.[A-Z]+ (.[a-z]+ [0-9]+ )*.[a-z]+type|row_typeid) ([0-9]+)'
            '|consttype ([0-9]{5,}) [^}]*constisnull false', 'g') found
        WHERE id >= 16384
        UNION ALL SELECT tableoid, oid, prorettype FROM pg_proc WHERE prosqlbody IS NOT NULL
    )
    SELECT class, id FROM uses JOIN pg_type t ON t.oid = type, unnest(ARRAY[type, typbasetype, typelem]) row_type
    WHERE row_type IN (SELECT reltype FROM @schema@.idgen_sql_plan_moved(job) JOIN pg_class c ON c.oid = rel WHERE changes);
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_find_dependents(job jsonb) RETURNS TABLE (class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean) BEGIN ATOMIC
    WITH RECURSIVE reached (class, id, sub, depth, via) AS (
        SELECT 'pg_class'::regclass::oid, rel, num::integer, 0, 0::oid FROM @schema@.idgen_sql_plan_moved(job) WHERE changes
        UNION
        SELECT class, id, 0, 1, 0::oid FROM @schema@.idgen_sql_plan_positional(job)
        UNION
        SELECT next.class, next.id, next.sub, depth + 1, r.class FROM reached r, LATERAL (
            -- A view stands for its query.
            SELECT CASE WHEN w.oid IS NULL THEN classid
                ELSE 'pg_class'::regclass::oid END, coalesce(ev_class, objid), objsubid
            FROM pg_depend LEFT JOIN pg_rewrite w ON (classid, objid, rulename) = ('pg_rewrite'::regclass, w.oid,
                '_RETURN')
            WHERE (refclassid, refobjid) = (r.class, r.id) AND r.sub IN (0, refobjsubid)
              AND NOT EXISTS (SELECT FROM pg_class WHERE (tableoid, oid) = (classid, objid) AND relkind IN ('S', 't'))
        ) AS next (class, id, sub)
        -- The limit ends a cycle, which is refused.
        WHERE (next.class, next.id, next.sub) <> (r.class, r.id, r.sub) AND (depth = 0 OR r.sub = 0) AND depth < 2000
    ), objects AS (
        SELECT class, id, sub, max(depth) AS depth,
            bool_or(via IN ('pg_proc'::regclass, 'pg_type'::regclass)) AS uses_rebuilt
        FROM reached WHERE depth > 0 GROUP BY class, id, sub
    )
    SELECT class, id, depth,
           CASE WHEN depth = 2000 OR uses_rebuilt AND kind IN ('index', 'check', 'generated', 'default') THEN 'other'
               ELSE kind END,
           (pg_identify_object(class, id, sub)).identity, on_rel, derived,
           NOT (job->>'online')::boolean AND (kind = 'check' OR kind = 'index'
               AND (SELECT relkind = 'r' AND NOT relispartition FROM pg_class WHERE oid = on_rel))
    FROM objects, LATERAL (
        SELECT * FROM (
            SELECT CASE WHEN (SELECT relkind FROM pg_class WHERE oid = indrelid) = 'm' THEN 'view index'
                WHEN relkind IN ('i', 'I') THEN 'index'
                        WHEN relkind = 'v' THEN 'view' WHEN relkind = 'm' THEN 'materialized view'
                        WHEN attgenerated <> '' THEN 'generated'
                            ELSE 'other' END, coalesce(indrelid, id), relispartition
            FROM pg_class c LEFT JOIN pg_index ON indexrelid = id
            LEFT JOIN pg_attribute ON (attrelid, attnum) = (id, sub)
            WHERE (c.tableoid, c.oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN conname ^@ 'idgen_new_' THEN 'implied' WHEN contypid <> 0 THEN 'other' WHEN contype = 'f'
                THEN 'foreign key'
                        WHEN contype = 'c' THEN 'check' ELSE 'implied' END, conrelid, conparentid <> 0
                            OR coninhcount > 0
            FROM pg_constraint WHERE (tableoid, oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN tgisinternal AND (tgparentid = 0 OR tgconstrindid <> 0) THEN 'implied'
                ELSE 'trigger' END, tgrelid, tgparentid <> 0
            FROM pg_trigger WHERE (tableoid, oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN attgenerated <> '' THEN 'generated' ELSE 'default' END, adrelid, attinhcount > 0
            FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
            WHERE (d.tableoid, d.oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN typtype = 'd' THEN 'other' ELSE 'implied' END, 0::oid, false FROM pg_type
            WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'rule', ev_class, false FROM pg_rewrite WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'policy', polrelid, false FROM pg_policy WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'statistics', stxrelid, false FROM pg_statistic_ext WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'routine', 0::oid, false FROM pg_proc
                WHERE (tableoid, oid) = (class, id) AND prokind <> 'a'
            UNION ALL SELECT 'publication', prrelid, false FROM pg_publication_rel WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'other', 0::oid, false
        ) AS kinds (kind, on_rel, derived) ORDER BY kind = 'other' LIMIT 1
    ) found
    WHERE kind <> 'implied' AND (sub = 0 OR kind NOT LIKE '@percent@view');
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_dependents(job jsonb) RETURNS TABLE (class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean) BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->'dependents') AS dependents (class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean);
END;

-- The SQL in an object, for a look at its text.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_definition(kind text, id oid) RETURNS text STABLE RETURN CASE
    WHEN kind LIKE '@percent@view' THEN pg_get_viewdef(id)
    WHEN kind = 'index' THEN pg_get_indexdef(id)
    WHEN kind = 'check' THEN pg_get_constraintdef(id)
    WHEN kind = 'rule' THEN pg_get_ruledef(id)
    WHEN kind = 'routine' THEN pg_get_functiondef(id)
    WHEN kind = 'default' THEN (SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE oid = id)
    WHEN kind = 'policy' THEN (SELECT concat(pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid))
                               FROM pg_policy WHERE oid = id) END;

-- Migration plans: statements that give a new object what the old one had.

-- `object` is as GRANT names it. With a column's name, only that column's rights are meant.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_grants(object text, acl aclitem[], col name) RETURNS text[] STABLE RETURN ARRAY(
    SELECT format('GRANT @percent@s ON @percent@s TO @percent@s@percent@s',
        string_agg(privilege_type || coalesce(' (' || quote_ident(col) || ')', ''), ', '),
                  object, @schema@.idgen_sql_plan_role(grantee), CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
    FROM aclexplode(acl) WITH ORDINALITY GROUP BY grantee, is_grantable ORDER BY min(ordinality));

-- Its owner and its rights, whatever the default privileges for objects of `type`.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_rights(kind text, name text, type "char", owner oid, acl aclitem[]) RETURNS text[] STABLE
BEGIN ATOMIC
    SELECT format('ALTER @percent@s @percent@s OWNER TO @percent@s', upper(kind), name, owner::regrole)
           || CASE WHEN acl IS NOT NULL OR EXISTS (SELECT FROM pg_default_acl WHERE defaclobjtype = type) THEN
               format('REVOKE ALL ON @percent@s FROM @percent@s', object, (
                   SELECT string_agg(@schema@.idgen_sql_plan_role(role), ', ' ORDER BY role)
                   FROM (SELECT grantee FROM pg_default_acl, aclexplode(defaclacl) WHERE defaclobjtype = type
                         UNION VALUES (0::oid), (owner)) AS roles (role)))
               || @schema@.idgen_sql_plan_grants(object, coalesce(acl, acldefault(type, owner)), NULL::name) END
    FROM concat(CASE type WHEN 'f' THEN 'ROUTINE ' END, name) object;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_comment(class oid, id oid, sub integer) RETURNS text STABLE
RETURN (SELECT format('COMMENT ON @percent@s @percent@s IS @percent@L', CASE WHEN sub > 0 THEN 'COLUMN'
    ELSE upper(regexp_replace(type, '^table | object$', '')) END,
                      identity, description)
        FROM pg_description, pg_identify_object(class, id, sub) WHERE (objoid, classoid, objsubid) = (id, class, sub));

-- All that a column has, but its type, default and NOT NULL. Some of the elements are NULL.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_column_attributes(rel oid, num smallint) RETURNS text[] STABLE BEGIN ATOMIC
    SELECT ARRAY[
        CASE WHEN attstattarget >= 0 THEN prefix || 'STATISTICS ' || attstattarget::text END,
        -- pg_attver is the server's own count of a column's versions, which nobody may set.
        (SELECT prefix || '(' || string_agg(option, ', ') || ')' FROM unnest(attoptions) option
         WHERE NOT starts_with(option, 'pg_attver=')),
        CASE WHEN attstorage <> typstorage THEN prefix || 'STORAGE '
             || CASE attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN'
                 ELSE 'EXTENDED' END END,
        prefix || 'COMPRESSION ' || CASE attcompression WHEN 'p' THEN 'pglz' WHEN 'l' THEN 'lz4' END,
        @schema@.idgen_sql_plan_comment('pg_class'::regclass::oid, rel, num::integer)
    ] || @schema@.idgen_sql_plan_grants(rel::regclass::text, attacl, attname)
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid,
        format('ALTER TABLE ONLY @percent@s ALTER @percent@I SET ', rel::regclass, attname) prefix
    WHERE (attrelid, attnum) = (rel, num);
END;

-- For a trigger or a rule. NULL if it fires as a new one does.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_firing(rel oid, kind text, name name, state "char") RETURNS text STABLE
RETURN format('ALTER TABLE ONLY @percent@s ', rel::regclass)
       || CASE state WHEN 'D' THEN 'DISABLE' WHEN 'A' THEN 'ENABLE ALWAYS' WHEN 'R' THEN 'ENABLE REPLICA' END
       || format(' @percent@s @percent@I', kind, name);

-- Migration plans: dropping what depends on a column, and making it again.

-- CREATE INDEX with a name, and with the columns that `names` has in place of its own.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_index_definition(id oid, name text, names jsonb) RETURNS text STABLE BEGIN ATOMIC
    SELECT concat('CREATE ', CASE WHEN indisunique THEN 'UNIQUE ' END, 'INDEX ', name, place,
                  @schema@.idgen_sql_plan_rename(left(rest, length(rest) - length(predicate)), names),
                  (SELECT format(' TABLESPACE @percent@I', spcname) FROM pg_tablespace WHERE oid = reltablespace),
                  @schema@.idgen_sql_plan_rename(predicate, names))
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am m ON m.oid = relam,
         format(' ON @percent@s@percent@s USING @percent@I ', CASE relkind WHEN 'I' THEN 'ONLY ' END, indrelid::regclass, amname) place,
         substr(pg_get_indexdef(id), strpos(pg_get_indexdef(id), place) + length(place)) rest,
         coalesce(' WHERE ' || pg_get_expr(indpred, indrelid), '') predicate
    WHERE indexrelid = id;
END;

-- Whether a foreign key is made by a statement. The server derives those that refer to single partitions.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_is_declared(id oid) RETURNS boolean STABLE
RETURN (SELECT own.confrelid = coalesce(parent.confrelid, own.confrelid)
        FROM pg_constraint own LEFT JOIN pg_constraint parent ON parent.oid = own.conparentid WHERE own.oid = id);

-- Indexes come first, and then constraints, so that views may rely on them.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_rank(kind text) RETURNS bigint IMMUTABLE
RETURN CASE kind WHEN 'index' THEN 1 WHEN 'check' THEN 3 WHEN 'foreign key' THEN 4 ELSE 5 END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_drops(job jsonb) RETURNS TABLE (place bigint[], statement text) BEGIN ATOMIC
    SELECT ARRAY[-@schema@.idgen_sql_plan_rank(kind), -depth, id::bigint],
           CASE WHEN k.oid IS NOT NULL THEN format('ALTER TABLE @percent@s DROP CONSTRAINT @percent@I', on_rel::regclass, conname)
                WHEN kind = 'publication' THEN (SELECT format('ALTER PUBLICATION @percent@I DROP TABLE ONLY @percent@s', pubname,
                    on_rel::regclass)
                                                FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
                                                WHERE r.oid = id)
                ELSE format('DROP @percent@s @percent@s', upper(kind), name) END
    FROM @schema@.idgen_sql_plan_dependents(job) LEFT JOIN LATERAL (
        SELECT oid, conname FROM pg_constraint WHERE conrelid = on_rel
           AND CASE kind WHEN 'index' THEN conindid = id AND contype <> 'f'
               ELSE (tableoid, oid) = (class, id) END) k ON true
    WHERE NOT derived AND NOT left_to_server AND kind NOT IN ('default', 'generated', 'view index');
END;

-- The statements that make an index again, by stage. An online change has built it, and only renames it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_index_statements(id oid, is_built boolean, first bigint, left_to_server boolean)
RETURNS TABLE (stage bigint, statements text[]) STABLE ROWS 3 BEGIN ATOMIC
    SELECT made.stage, statements
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid
    LEFT JOIN pg_constraint k ON (conrelid, conindid) = (indrelid, indexrelid) AND contype <> 'f',
    format('ALTER TABLE ONLY @percent@s ', indrelid::regclass) alter_table, LATERAL (VALUES
        (first, NOT left_to_server, ARRAY[
            CASE WHEN k.oid IS NOT NULL AND (relkind = 'I' OR indisexclusion)
                 THEN alter_table || format('ADD CONSTRAINT @percent@I @percent@s', conname, pg_get_constraintdef(k.oid))
                 WHEN is_built AND relkind = 'i'
                 THEN format('ALTER INDEX @percent@s.idgen_new_@percent@s RENAME TO @percent@I', relnamespace::regnamespace, id, relname)
                 ELSE @schema@.idgen_sql_plan_index_definition(id, quote_ident(relname), '{}'::jsonb) END,
            CASE WHEN k.oid IS NOT NULL AND relkind = 'i' AND NOT indisexclusion THEN alter_table || format(
                'ADD CONSTRAINT @percent@I @percent@s USING INDEX @percent@1$I@percent@3$s@percent@4$s', conname,
                CASE contype WHEN 'p' THEN 'PRIMARY KEY' ELSE 'UNIQUE' END,
                CASE WHEN condeferrable THEN ' DEFERRABLE' END, CASE WHEN condeferred THEN ' INITIALLY DEFERRED' END) END,
            @schema@.idgen_sql_plan_comment(k.tableoid, k.oid, 0),
            CASE WHEN indisclustered THEN alter_table || format('CLUSTER ON @percent@I', relname) END]),
        (2, relispartition, ARRAY(SELECT format('ALTER INDEX @percent@s ATTACH PARTITION @percent@s', inhparent::regclass, id::regclass)
                                  FROM pg_inherits WHERE inhrelid = id)),
        (6, indisreplident AND NOT left_to_server, ARRAY[alter_table || format('REPLICA IDENTITY USING INDEX @percent@I', relname)]),
        (6, true, ARRAY(SELECT format('ALTER INDEX @percent@s ALTER @percent@s SET STATISTICS @percent@s', id::regclass, attnum, attstattarget)
                        FROM pg_attribute WHERE attrelid = id AND attstattarget >= 0))
    ) AS made (stage, applies, statements) WHERE indexrelid = id AND applies;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_view_statements(id oid, kind text) RETURNS text[] STABLE BEGIN ATOMIC
    SELECT concat('CREATE ', upper(kind), ' ', id::regclass,
                  (SELECT format(' USING @percent@I', amname) FROM pg_am WHERE oid = relam),
                  ' WITH (' || array_to_string(reloptions, ', ') || ')',
                  (SELECT format(' TABLESPACE @percent@I', spcname) FROM pg_tablespace WHERE oid = reltablespace),
                  ' AS', chr(10), left(pg_get_viewdef(id), -1), CASE relkind WHEN 'm' THEN ' WITH NO DATA' END)
        || @schema@.idgen_sql_plan_rights(kind, id::regclass::text, 'r'::"char", relowner, relacl)
        || ARRAY(SELECT unnest(@schema@.idgen_sql_plan_column_attributes(id, attnum)) FROM pg_attribute WHERE attrelid = id AND attnum > 0)
        || ARRAY(SELECT format('ALTER VIEW @percent@s ALTER @percent@s SET DEFAULT @percent@s',
                               id::regclass, @schema@.idgen_sql_plan_names(id, ARRAY[adnum]), pg_get_expr(adbin, id))
                 FROM pg_attrdef WHERE adrelid = id)
    FROM pg_class WHERE oid = id;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_policy_statement(id oid) RETURNS text STABLE BEGIN ATOMIC
    SELECT concat(
        format('CREATE POLICY @percent@I ON @percent@s', polname, polrelid::regclass), CASE WHEN NOT polpermissive THEN ' AS RESTRICTIVE' END,
        ' FOR ' || CASE polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT' WHEN 'w' THEN 'UPDATE' WHEN 'd' THEN 'DELETE' END,
        ' TO ', (SELECT string_agg(@schema@.idgen_sql_plan_role(role), ', ') FROM unnest(polroles) role),
        ' USING (' || pg_get_expr(polqual, polrelid) || ')', ' WITH CHECK (' || pg_get_expr(polwithcheck, polrelid) || ')')
    FROM pg_policy WHERE oid = id;
END;

-- Its column list and row filter came with PostgreSQL 15, so they are read by a query of their own.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_publication_statement(id oid) RETURNS text BEGIN ATOMIC
    SELECT concat(format('ALTER PUBLICATION @percent@I ADD TABLE ONLY @percent@s', pubname, prrelid::regclass),
                  ' (' || @schema@.idgen_sql_plan_names(prrelid, columns::smallint[]) || ')', ' WHERE (' || filter || ')')
    FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid,
         concat('SELECT @percent@s FROM pg_publication_rel WHERE oid = ', id) query,
         @schema@.idgen_sql_plan_query(prrelid::regclass, format(query, 'ARRAY(SELECT unnest(prattrs))')) columns,
         @schema@.idgen_sql_plan_query(prrelid::regclass, format(query, 'pg_get_expr(prqual, prrelid)')) filter
    WHERE r.oid = id;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_creations(job jsonb) RETURNS TABLE (place bigint[], statement text) BEGIN ATOMIC
    SELECT ARRAY[stage, turn, id::bigint, n], statement FROM @schema@.idgen_sql_plan_dependents(job), LATERAL (
        SELECT stage, depth::bigint, statements
        FROM @schema@.idgen_sql_plan_index_statements(id, (job->>'online')::boolean AND kind = 'index', @schema@.idgen_sql_plan_rank(kind), left_to_server)
        WHERE kind LIKE '@percent@index'
        UNION ALL
        -- A partition's foreign key keeps its own name if it is there before the parent's.
        SELECT @schema@.idgen_sql_plan_rank(kind), -@schema@.idgen_sql_plan_level(on_rel), ARRAY[format('ALTER TABLE @percent@s ', on_rel::regclass) || CASE
            WHEN (job->>'online')::boolean THEN format('RENAME CONSTRAINT idgen_new_@percent@s TO @percent@I', id, conname)
            ELSE format('ADD CONSTRAINT @percent@I @percent@s', conname, pg_get_constraintdef(id)) END]
        FROM pg_constraint WHERE (tableoid, oid) = (class, id) AND NOT left_to_server
           AND CASE kind WHEN 'check' THEN NOT derived ELSE @schema@.idgen_sql_plan_is_declared(id) END
        UNION ALL
        SELECT 5, depth, CASE
            WHEN kind LIKE '@percent@view' THEN @schema@.idgen_sql_plan_view_statements(id, kind)
            WHEN kind = 'policy' THEN ARRAY[@schema@.idgen_sql_plan_policy_statement(id)]
            WHEN kind = 'publication' THEN ARRAY[@schema@.idgen_sql_plan_publication_statement(id)]
            WHEN kind = 'trigger' THEN (
                SELECT ARRAY[CASE WHEN NOT derived THEN pg_get_triggerdef(id) END,
                             @schema@.idgen_sql_plan_firing(on_rel, 'TRIGGER', tgname, tgenabled)] FROM pg_trigger WHERE oid = id)
            WHEN kind = 'rule' THEN (
                SELECT ARRAY[left(pg_get_ruledef(id), -1), @schema@.idgen_sql_plan_firing(on_rel, 'RULE', rulename, ev_enabled)]
                FROM pg_rewrite WHERE oid = id)
            WHEN kind = 'routine' THEN (
                SELECT rtrim(pg_get_functiondef(id), chr(10)) || @schema@.idgen_sql_plan_rights(kind, name, 'f'::"char", proowner, proacl)
                FROM pg_proc WHERE oid = id)
            WHEN kind = 'statistics' THEN (
                SELECT ARRAY[pg_get_statisticsobjdef(id), format('ALTER STATISTICS @percent@s OWNER TO @percent@s', name, stxowner::regrole),
                             format('ALTER STATISTICS @percent@s SET STATISTICS ', name) || nullif(stxstattarget, -1)::text]
                FROM pg_statistic_ext WHERE oid = id) END
        UNION ALL
        SELECT 6, 0, ARRAY[@schema@.idgen_sql_plan_comment(class, id, 0)] WHERE NOT left_to_server
        UNION ALL
        -- A refresh runs with the owner's rights, as the last one did.
        SELECT 7, depth, ARRAY['REFRESH MATERIALIZED VIEW ' || name] FROM pg_class
        WHERE kind = 'materialized view' AND oid = id AND relispopulated
    ) AS made (stage, turn, statements), unnest(statements) WITH ORDINALITY AS each (statement, n)
    WHERE statement IS NOT NULL;
END;

-- Migration plans: whether views and expressions are valid with the new types, as `id @percent@ 2` is not for a tsid.

-- `types` has the columns of each table that changes. `queries` come in the order of their dependencies.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_first_type_error(relation regclass, types jsonb, queries jsonb) RETURNS text
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    item record;
    stand_ins text;
    columns text;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of table @percent@s', relation);
    END IF;
    FOR item IN SELECT * FROM jsonb_to_recordset(queries) AS q (object text, view oid, uses oid[], query text) LOOP
        SELECT string_agg(format('@percent@I AS (SELECT @percent@s)', relname, types->>oid::text), ', ') INTO stand_ins
        FROM pg_class WHERE oid = ANY (item.uses) AND types->>oid::text IS NOT NULL;
        SELECT string_agg(format('format(''NULL::@percent@@percent@s AS @percent@@percent@I'', pg_typeof(v.@percent@I), @percent@1$L)', attname),
                          ' || '', '' || ' ORDER BY attnum) INTO columns
        FROM pg_attribute WHERE attrelid = item.view AND attnum > 0;
        BEGIN
            EXECUTE format('@percent@s SELECT @percent@s FROM (SELECT) one LEFT JOIN (@percent@s) v ON false',
                           'WITH ' || stand_ins, coalesce(columns, 'NULL'), item.query) INTO columns;
            IF item.view IS NOT NULL THEN
                types := types || jsonb_build_object(item.view, columns);
            END IF;
        EXCEPTION WHEN undefined_function OR ambiguous_function OR datatype_mismatch OR cannot_coerce THEN
            RETURN format('@percent@s would not be valid with the new types: @percent@s', item.object, SQLERRM);
        WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
            NULL; -- It needs a real table, as for its primary key. At worst the plan's transaction fails.
        END;
    END LOOP;
    RETURN NULL;
END
$$;

-- The queries that stand for an object's expressions.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_queries(kind text, id oid, on_rel oid) RETURNS SETOF text STABLE ROWS 1 BEGIN ATOMIC
    SELECT left(pg_get_viewdef(id), -1) WHERE kind LIKE '@percent@view'
    UNION ALL
    SELECT format('SELECT @percent@s FROM @percent@s new, @percent@2$s old', condition, on_rel::regclass)
    FROM substring(pg_get_triggerdef(id) FROM ' WHEN ([(].*[)]) EXECUTE FUNCTION ') condition
    WHERE kind = 'trigger' AND condition <> ''
    UNION ALL
    SELECT format('SELECT @percent@s FROM @percent@s', pg_get_expr(tree, on_rel), on_rel::regclass) FROM (
        SELECT tree FROM pg_index, LATERAL (VALUES (indexprs), (indpred)) AS v (tree)
        WHERE kind LIKE '@percent@index' AND indexrelid = id
        UNION ALL
        SELECT tree FROM pg_policy, LATERAL (VALUES (polqual), (polwithcheck)) AS v (tree)
        WHERE kind = 'policy' AND oid = id
        UNION ALL SELECT conbin FROM pg_constraint WHERE kind = 'check' AND oid = id
        UNION ALL SELECT adbin FROM pg_attrdef WHERE kind = 'generated' AND oid = id
        UNION ALL SELECT stxexprs FROM pg_statistic_ext WHERE kind = 'statistics' AND oid = id
    ) AS trees (tree) WHERE tree IS NOT NULL;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_type_error(job jsonb) RETURNS text BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT * FROM @schema@.idgen_sql_plan_moved(job) WHERE new_type <> old_type
    ), tables AS (
        SELECT attrelid, string_agg(format('NULL::@percent@s AS @percent@I', coalesce(new_type, atttypid)::regtype, attname),
                                    ', ' ORDER BY attnum) AS columns
        FROM pg_attribute LEFT JOIN moved ON (rel, num) = (attrelid, attnum)
        WHERE attrelid IN (SELECT rel FROM moved) AND attnum > 0 AND NOT attisdropped GROUP BY attrelid
    ), queries AS (
        SELECT depth, pg_describe_object(class, id, 0) AS object, CASE WHEN kind LIKE '@percent@view' THEN id END AS view, query,
               on_rel || ARRAY(SELECT DISTINCT refobjid FROM pg_depend WHERE refclassid = 'pg_class'::regclass
                               AND (classid, objid) = (coalesce(w.tableoid, class), coalesce(w.oid, id))) AS uses
        FROM @schema@.idgen_sql_plan_dependents(job) LEFT JOIN pg_rewrite w ON (ev_class, rulename) = (id, '_RETURN'),
             @schema@.idgen_sql_plan_queries(kind, id, on_rel) query
        WHERE NOT derived
    ), changing (names) AS MATERIALIZED (
        SELECT jsonb_object_agg(oid::regclass, quote_ident(relname)) FROM pg_class
        WHERE oid IN (SELECT rel FROM moved UNION ALL SELECT view FROM queries)
    )
    SELECT @schema@.idgen_sql_plan_first_type_error(
        (SELECT min(rel)::regclass FROM moved), (SELECT jsonb_object_agg(attrelid, columns) FROM tables),
        jsonb_agg(jsonb_build_object('object', object, 'view', view, 'uses', uses,
                                     'query', @schema@.idgen_sql_plan_rename(query, (SELECT names FROM changing))) ORDER BY depth))
    FROM queries;
END;

-- Migration plans: arguments, columns and values that are refused. Each function may assume that those
-- above it found nothing.

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_bad_arguments(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    SELECT '22023', 'no table was given', 'Name those whose primary key moves.' WHERE job->'tables'->>0 IS NULL
    UNION ALL
    SELECT '22023', format('invalid target "@percent@s"', (job->>'target')),
           'It is NULL, bigint or uuid, or with the extension tsid, base58, shortuuid or ulid.'
    WHERE CASE WHEN (job->>'target') IN ('tsid', 'base58', 'shortuuid', 'ulid')
               THEN to_regtype((job->>'schema') || '.' || (job->>'target')) IS NULL
               ELSE (job->>'target') NOT IN ('bigint', 'uuid') END
    UNION ALL
    SELECT '22023', 'time_from cannot be used online', 'Clients would hold keys that have changed.'
    WHERE (job->>'online')::boolean AND (job->>'time_from') IS NOT NULL
    UNION ALL
    SELECT '42P16', format('@percent@s has no primary key of one column', rel::regclass),
           'A column that refers to a key follows it.'
    FROM @schema@.idgen_sql_plan_keys(job) WHERE num IS NULL
    UNION ALL
    SELECT '42703', format('column "@percent@s" does not exist', name), 'Write it as table.column, or schema.table.column.'
    FROM (SELECT * FROM @schema@.idgen_sql_plan_named(job, 'also') UNION ALL SELECT * FROM @schema@.idgen_sql_plan_named(job, 'unrelated')) named
    WHERE rel IS NULL;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_bad_columns(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT *, (job->>'time_from') IS NOT NULL AS renumbers FROM @schema@.idgen_sql_plan_moved(job))
    SELECT code, format('column @percent@s.@percent@I @percent@s', tab, col, problem), hint
    FROM moved m JOIN pg_class c ON c.oid = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
    JOIN pg_type t ON t.oid = old_type, LATERAL (VALUES
        (NOT pg_has_role(relowner, 'USAGE'),
         '42501', 'belongs to another role', 'Plan as its owner.'),
        (m.relkind NOT IN ('r', 'p') OR reloftype <> 0,
         '42809', 'is not in an ordinary table', 'Detach it, or change it by hand.'),
        (twin IS DISTINCT FROM @schema@.idgen_sql_plan_twin(new_type) OR twin IS NULL,
         '42804', format('is of type @percent@s, which cannot become @percent@s', old_type::regtype, coalesce((job->>'target'), 'a key')),
         'Integers become bigint or tsid, and UUIDs become uuid, base58, shortuuid or ulid.'),
        (typtype = 'd' AND new_type <> old_type,
         '0A000', format('would lose its domain @percent@s', old_type::regtype), 'First change it to the base type.'),
        ((rel, num) IN (SELECT rel, num FROM @schema@.idgen_sql_plan_named(job, 'unrelated')),
         '22023', 'is called unrelated, but moves with these keys', 'Take it out of unrelated.'),
        (changes AND EXISTS (
             SELECT FROM pg_depend WHERE (classid, objid, objsubid, deptype) = (c.tableoid, rel, num, 'i')),
         '0A000', 'is part of a partition key',
         'The server cannot change that. Move the partitions to a new parent by hand.'),
        (changes AND EXISTS (
             SELECT FROM pg_type row JOIN pg_depend ON (refclassid, refobjid) = (row.tableoid, row.oid)
             JOIN pg_class holder ON (holder.tableoid, holder.oid) = (classid, objid) AND holder.relkind <> 'v'
             WHERE row.oid IN (c.reltype, (SELECT typarray FROM pg_type WHERE oid = c.reltype))),
         '0A000', 'is in a row type that another column stores', 'Change that column first.'),
        (changes AND attgenerated <> '' AND ((job->>'online')::boolean OR renumbers OR inherited OR twin = 'uuid'),
         '0A000', 'is a generated column', 'Drop its expression first.'),
        (changes AND attidentity <> '' AND generator IS NULL AND NOT inherited
             AND ((job->>'online')::boolean OR new_type <> 'bigint'::regtype),
         '0A000', 'would lose its identity', 'Drop the identity first.'),
        (generator IS NOT NULL AND EXISTS (
             SELECT FROM pg_depend own JOIN pg_depend use ON (use.refclassid, use.refobjid) = (own.classid, own.objid)
             WHERE (own.refclassid, own.refobjid, own.refobjsubid, own.deptype) = (c.tableoid, rel, num, 'i')),
         '0A000', 'has an identity whose sequence something else uses', 'Give that a sequence of its own.'),
        (generator ~ 'tsid_generate' AND old_default ~ 'snowflake_generate[(]' AND old_default !~ '''tsid''',
         '55000', 'has Snowflake ids, which would read as other times', 'Keep it as it is.'),
        (NOT (job->>'online')::boolean AND changes AND EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow)),
         '55000', 'is being changed online', 'Plan with online => true, and finish that.'),
        (EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow) AND atttypid <> new_type),
         '55000', 'is being changed to another type', 'Plan with that target, and finish it.'),
        (((job->>'online')::boolean AND changes OR generator = 'identity' OR renumbers AND is_key) AND row_security_active(rel),
         '42501', 'has rows that row security may hide', 'Plan and run this as a role with BYPASSRLS.'),
        (renumbers AND cardinality(origins) <> 1,
         '0A000', 'does not follow exactly one of these keys',
         'Give it a foreign key, which may be NOT VALID, or name the table that it refers to.'),
        (renumbers AND @schema@.idgen_sql_plan_is_polymorphic(rel, col)
             AND (rel, num) IN (SELECT rel, num FROM @schema@.idgen_sql_plan_named(job, 'also')),
         '0A000', 'refers to several tables',
         'Call it unrelated, and update it from the table of keys that the plan makes.'),
        (renumbers AND generator IS NULL AND old_default ~ '^[('']*[0-9a-f-]+([)'']|$)',
         '0A000', 'has an old key as its default', 'Drop that default first.'),
        (renumbers AND is_key AND rel = origins[1] AND (inherited OR relhassubclass),
         '0A000', 'is in a tree of tables', 'time_from takes ordinary tables.'),
        (renumbers AND is_key AND rel = origins[1] AND NOT EXISTS (
             SELECT FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
             WHERE (a.attrelid, a.attname) = (rel, (job->>'time_from')) AND typoutput::text ~ '^(timestamp(tz)@question@|date)_out$'),
         '42703', format('has no date or timestamp "@percent@s" beside it', (job->>'time_from')), 'Each table needs that column.')
    ) AS problems (holds, code, problem, hint) WHERE holds
    UNION ALL
    -- Integers of any width can refer to each other.
    SELECT '0A000', format('column @percent@s.@percent@I also refers to @percent@s, by constraint @percent@I', tab, col, confrelid::regclass, conname),
           'Move that table in the same call.'
    FROM moved JOIN pg_constraint ON (conrelid, contype) = (rel, 'f') AND num = ANY (conkey)
    WHERE changes AND (new_type >= 16384 OR old_type >= 16384 OR renumbers)
      AND (confrelid, confkey[array_position(conkey, num)]) NOT IN (SELECT rel, num FROM moved)
    UNION ALL
    SELECT '55000', format('column @percent@s may refer to @percent@s, but has no foreign key', name, keys),
           'Name it in also, or in unrelated.'
    FROM @schema@.idgen_sql_plan_likely_referrers(job) WHERE (job->>'time_from') IS NOT NULL;
END;

-- It reads the ends of each key's index. Only time_from reads a whole table.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_bad_values(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    SELECT '55000', format('column @percent@s.@percent@I @percent@s', tab, col, problem), hint
    FROM (SELECT *, (job->>'time_from') IS NOT NULL AS renumbers FROM @schema@.idgen_sql_plan_moved(job)) moved,
    format('SELECT t.@percent@I::@percent@s FROM @percent@s t WHERE t.@percent@1$I IS NOT NULL ORDER BY t.@percent@1$I', col, twin,
        tab) sorted, LATERAL (VALUES
        ((job->>'target') = 'tsid' AND changes AND NOT renumbers
             AND (is_key OR (rel, num) IN (SELECT rel, num FROM @schema@.idgen_sql_plan_named(job, 'also'))),
         format('(@percent@s LIMIT 1) < 0', sorted),
         'has negative keys, which are no tsids', 'Keep it a bigint, with a NULL target.'),
        (generator ~ 'tsid_generate' AND generator IS DISTINCT FROM old_default,
         format('(@percent@s DESC LIMIT 1) > @percent@s', sorted,
             @schema@.tsid_min(now() + interval '1 day')::bigint),
         'has keys above those that tsid_generate() gives now',
         'They may be Snowflake ids, or random. Keep their generator.'),
        ((job->>'target') = 'ulid' AND is_key AND changes AND NOT renumbers,
         format('(@percent@s DESC LIMIT 1) > @percent@L', sorted,
                CASE WHEN old_default ~ 'gen_random_uuid|v4[(]' THEN repeat('0', 32)
                     ELSE @schema@.idgen_uuid_v7_max(now() + interval '1 day')::text END),
         'has random UUIDs, which would read as random times',
         'Take base58 or shortuuid, or give the rows new keys with time_from.'),
        (renumbers AND is_key AND rel = origins[1],
         format('EXISTS (SELECT FROM @percent@s WHERE isfinite(@percent@I) IS NOT TRUE)', tab,
             coalesce((job->>'time_from'), '')),
         format('has rows with no time in "@percent@s"', (job->>'time_from')), 'Give them one.')
    ) AS problems (applies, test, problem, hint)
    WHERE CASE WHEN applies THEN @schema@.idgen_sql_plan_query(rel::regclass, 'SELECT ' || test)::boolean END;
END;

-- Migration plans: objects that a plan could not keep.

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_bad_dependents(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    SELECT '0A000', format('@percent@s @percent@s @percent@s', (pg_identify_object(class, id, 0)).type, name, problem), hint
    FROM @schema@.idgen_sql_plan_dependents(job) LEFT JOIN pg_index ON kind = 'index' AND indexrelid = id, LATERAL (VALUES
        (kind = 'other' OR EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (class, id, 'e'))
             OR EXISTS (SELECT FROM pg_seclabel WHERE (objoid, classoid) = (id, class)),
         'depends on a column that moves, and cannot be made again', 'Drop it first.'),
        (NOT pg_has_role(coalesce(
             (SELECT proowner FROM pg_proc WHERE (tableoid, oid) = (class, id)),
             (SELECT pubowner FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
              WHERE (r.tableoid, r.oid) = (class, id)),
             (SELECT relowner FROM pg_class WHERE oid = on_rel)), 'USAGE'),
         'belongs to another role', 'Plan as a member of that role.'),
        (kind LIKE '@percent@view' AND EXISTS (
             SELECT FROM pg_class c JOIN pg_attribute ON attrelid = c.oid, aclexplode(relacl || attacl)
             WHERE c.oid = id AND grantor <> relowner),
         'has a grant that is not from its owner', 'Grant that as the owner instead.'),
        (kind = 'generated' AND ((job->>'online')::boolean OR current_setting('server_version_num')::integer < 170000),
         'is generated from a column that moves', 'Drop it first. From PostgreSQL 17, an offline plan keeps it.'),
        (kind = 'generated' AND EXISTS (
             SELECT FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
             WHERE d.oid = id AND atttypid IN ('smallint'::regtype, 'integer'::regtype)
               AND pg_get_expr(adbin, adrelid) !~ '@percent@'
               AND (adrelid, adnum) NOT IN (SELECT rel, num FROM @schema@.idgen_sql_plan_moved(job))),
         'is generated from a column that moves, and is too narrow for new keys', 'Change it to bigint first.'),
        (NOT indisvalid, 'is not valid', 'Rebuild or drop it.')
    ) AS problems (holds, problem, hint) WHERE holds
    UNION ALL
    SELECT '0A000',
           format('index @percent@s has an operator class that is not for type @percent@s', indexrelid::regclass, new_type::regtype),
           'Drop it first.'
    FROM @schema@.idgen_sql_plan_moved(job) JOIN pg_index ON indrelid = rel, generate_series(0, indnkeyatts - 1) n, pg_opclass class
    WHERE indkey[n] = num AND class.oid = indclass[n] AND new_type <> old_type AND NOT (opcdefault AND EXISTS (
        SELECT FROM pg_opclass WHERE (opcmethod, opcintype, opcdefault) = (class.opcmethod, new_type, true)))
    UNION ALL
    SELECT '42804', problem, 'Change it so that it takes either type, or drop it first.'
    FROM @schema@.idgen_sql_plan_type_error(job) problem WHERE problem IS NOT NULL;
END;

-- What only an offline plan can keep. Online, a moved column ends up last, and every row is written again.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_bad_online(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    WITH tables AS MATERIALIZED (
        SELECT DISTINCT rel, tab, relnamespace, relispartition
        FROM @schema@.idgen_sql_plan_moved(job) JOIN pg_class c ON c.oid = rel WHERE changes
    ), problems (problem) AS (
        SELECT format('@percent@s @percent@s cannot be made again without stopping its clients', kind, name)
        FROM @schema@.idgen_sql_plan_dependents(job)
        WHERE CASE kind
            WHEN 'materialized view' THEN (SELECT relispopulated FROM pg_class WHERE oid = id)
            WHEN 'index' THEN (SELECT indisexclusion OR NOT indimmediate FROM pg_index WHERE indexrelid = id)
            WHEN 'foreign key' THEN (SELECT relkind = 'p' FROM pg_constraint k JOIN pg_class c ON c.oid = confrelid
                                     WHERE k.oid = id) END
        UNION ALL
        -- The server prints a list of aliases after a table that was given one.
        SELECT format('@percent@s @percent@s takes the columns of a table by their position', kind, name)
        FROM @schema@.idgen_sql_plan_dependents(job), @schema@.idgen_sql_plan_definition(kind, id) definition
        WHERE @schema@.idgen_sql_plan_rename(definition, (SELECT jsonb_object_agg(tab, chr(1)) FROM tables))
              ~ (chr(1) || ' (AS )@question@("[^"]*"|[[@colon@alnum:]_])+[(]')
           OR (class, id) IN (SELECT * FROM @schema@.idgen_sql_plan_positional(job))
        UNION ALL
        SELECT format('function @percent@s of trigger @percent@I takes the columns of @percent@s by their position', tgfoid::regproc, tgname, tab)
        FROM tables JOIN pg_trigger ON tgrelid = rel JOIN pg_proc p ON p.oid = tgfoid
        WHERE prosrc ~* '(select|values [(]|values[(]|,)[[@colon@space:]]*[(]@question@(new|old)[)]@question@[.][*]'
        UNION ALL
        SELECT format('trigger @percent@I on @percent@s would fire after the one that fills the new columns', tgname, tab)
        FROM tables JOIN pg_trigger ON tgrelid = rel
        WHERE tgtype & 3 = 3 AND tgname > '~idgen_new_' AND NOT tgname ^@ '~idgen_new_'
        UNION ALL
        SELECT format('table @percent@s uses inheritance', tab) FROM tables
        WHERE rel IN (SELECT unnest(ARRAY[inhrelid, inhparent]) FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid
                      WHERE NOT c.relispartition)
        UNION ALL
        SELECT format('this role may not create the new indexes of @percent@s', tab) FROM tables
        WHERE NOT has_schema_privilege(relnamespace, 'CREATE')
        UNION ALL
        SELECT format('rows of @percent@s violate constraint @percent@I, so they cannot be written again', tab, conname)
        FROM tables JOIN pg_constraint k ON conrelid = rel AND contype IN ('c', 'n') AND NOT convalidated,
             coalesce(pg_get_expr(conbin, rel), @schema@.idgen_sql_plan_names(rel, conkey) || ' IS NOT NULL') test
        WHERE CASE WHEN NOT conname ^@ 'idgen_new_' AND pg_get_constraintdef(k.oid) !~ 'NOT ENFORCED$' THEN
            @schema@.idgen_sql_plan_query(rel::regclass, format('SELECT EXISTS (SELECT FROM ONLY @percent@s WHERE NOT @percent@s)', tab, test))::boolean END
    )
    SELECT '0A000', problem, 'Change that first, or plan offline.' FROM problems;
END;

-- Migration plans: what a plan cannot see into, or cannot decide.

-- Those whose body names a moved column, or that take its old type in an argument that is named for it.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_functions_to_check(job jsonb) RETURNS TABLE (function regprocedure, columns text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT rel, num, old_type, format('@percent@s.@percent@I', tab, col) AS name, lower(col) AS col, lower(relname) AS tab, changes,
            is_key
        FROM @schema@.idgen_sql_plan_moved(job) JOIN pg_class c ON c.oid = rel
        WHERE NOT inherited AND (changes OR generator <> coalesce(old_default, ''))
    ), functions AS MATERIALIZED (
        SELECT p.oid, proargnames, coalesce(proallargtypes, ARRAY(SELECT unnest(proargtypes))) AS types,
               lower(concat(prosrc, pg_get_function_sqlbody(p.oid))) AS body
        FROM pg_proc p JOIN pg_language l ON l.oid = prolang
        WHERE p.oid >= 16384 AND lanname NOT IN ('c', 'internal') AND proname !~ '^idgen_'
          AND NOT EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (p.tableoid, p.oid, 'e'))
    ), words AS MATERIALIZED (
        SELECT oid, coalesce(word[1], word[2]) AS word
        FROM functions, regexp_matches(body, '"([^"\n]+)"|([[@colon@alnum:]_]+)', 'g') word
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
        FROM (SELECT name, old_type AS type, @schema@.idgen_sql_plan_stems(rel, num) AS stem FROM moved WHERE changes AND is_key) k
        JOIN (SELECT oid, type, @schema@.idgen_sql_plan_endings(name) AS stem
            FROM functions, unnest(types, proargnames) AS a (type, name)) f USING (type, stem)
    )
    SELECT oid::regprocedure, string_agg(name, ', ' ORDER BY name) FROM found GROUP BY oid;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_notes(job jsonb) RETURNS TABLE (place bigint, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_moved(job)),
    changed AS (SELECT DISTINCT rel, tab FROM moved WHERE changes),
    generated AS (SELECT * FROM moved WHERE generator <> coalesce(old_default, ''))
    SELECT 1, format('Check function @percent@s, which names or takes @percent@s. The plan changes none of its types.',
                     function, columns)
    FROM @schema@.idgen_sql_plan_functions_to_check(job)
    UNION ALL
    SELECT 2, format('Column @percent@s (@percent@s) has no foreign key, but may refer to @percent@s. '
                     'Name it in also to move it, or else in unrelated.', name, type, keys)
    FROM @schema@.idgen_sql_plan_likely_referrers(job)
    UNION ALL
    SELECT 3, format('Check @percent@s @percent@s, which has a column that moves and @percent@s.', kind, name, doubt)
    FROM @schema@.idgen_sql_plan_dependents(job), @schema@.idgen_sql_plan_definition(kind, id) definition, LATERAL (VALUES
        (definition ~ '[)]::(integer|smallint)', 'a cast that is too narrow for new keys'),
        (kind = 'check' AND definition ~ ' <=@question@ [(]@question@[0-9]', 'an upper limit'),
        ((job->>'time_from') IS NOT NULL AND kind <> 'default' AND definition ~ ' [<=>]+ ', 'may rely on its old values')
    ) AS doubts (holds, doubt) WHERE holds AND NOT derived
    UNION ALL
    SELECT 3, format('Check function @percent@s, which takes or returns rows of @percent@s. Its moved columns will come last.',
                     p.oid::regprocedure, tab)
    FROM changed JOIN pg_class c ON c.oid = rel
    JOIN (SELECT oid, unnest(prorettype || proargtypes::oid[]) FROM pg_proc) AS p (oid, type) ON type = reltype
    WHERE (job->>'online')::boolean GROUP BY p.oid, tab
    UNION ALL
    SELECT 4, format('Table @percent@s is in publication @percent@I. @percent@s', tab, pubname, CASE
        WHEN (job->>'time_from') IS NOT NULL THEN 'Its new keys are not replicated, so its subscribers must copy it again.'
        WHEN (job->>'online')::boolean THEN 'Its subscribers need the new type, and meanwhile the columns named idgen_new_* too.'
        ELSE 'Its subscribers need the new type first.' END)
    FROM changed JOIN pg_publication_tables ON format('@percent@I.@percent@I', schemaname, tablename) = tab
    UNION ALL
    SELECT 4, format('Table @percent@s is a subscriber. Its publisher needs the same change.', tab)
    FROM changed WHERE rel IN (SELECT srrelid FROM pg_subscription_rel)
    UNION ALL
    SELECT 5, format('Foreign table @percent@s may refer to these keys. The plan changes neither it nor its server.',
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
    SELECT 7, format('Clients get these keys as the text of a @percent@s. Those that want a @percent@s must cast.', (job->>'target'),
        min(twin))
    FROM moved WHERE changes AND new_type >= 16384 HAVING count(*) > 0
    UNION ALL
    SELECT 8, format('Table @percent@s is partitioned by its key. New keys need a partition that takes them.', tab)
    FROM generated WHERE relkind = 'p'
    UNION ALL
    SELECT 8, format('New keys of @percent@s do not begin above the old ones, which may be random. To filter by a time t, write '
                     '@percent@I >= @percent@s.idgen_uuid_v7_min(t) AND @percent@3$s.idgen_uuid_timestamp(@percent@2$I) >= t.', tab, col, (job->>'schema'))
    FROM generated WHERE generator ~ 'uuid_v7' AND (job->>'time_from') IS NULL
    UNION ALL
    SELECT 8, format('The rows of materialized view @percent@s are computed again.', name) FROM @schema@.idgen_sql_plan_dependents(job)
    WHERE kind = 'materialized view'
    UNION ALL
    SELECT 9, 'Old keys change, also in links and in other systems. Give each site its own node id before you run this.'
              ' A time with no zone is taken as UTC. Rows from before 2020 keep their order, at the start of that year.'
    WHERE (job->>'time_from') IS NOT NULL
    UNION ALL
    SELECT 9, 'Clients must name the columns that they select and insert, since the moved ones come last. A prepared statement'
              ' must cast them and its parameters to a type that holds old and new keys, or it fails when their type changes.'
              ' Run each step in a transaction of its own, and change these tables in no other way meanwhile.'
    WHERE (job->>'online')::boolean AND EXISTS (SELECT FROM changed);
END;

-- Migration plans: the defaults and sequences of moved columns.

-- Stage 1 comes before the types change, and stage 2 after their indexes are back.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_defaults(job jsonb) RETURNS TABLE (stage integer, place bigint[], statement text) BEGIN ATOMIC
    SELECT stage, ARRAY[rel::bigint, n], statement
    FROM @schema@.idgen_sql_plan_moved(job) JOIN pg_attribute ON (attrelid, attnum) = (rel, num) LEFT JOIN LATERAL (
        SELECT seqrelid::regclass, seqtypid, EXISTS (
                   SELECT FROM pg_depend user_of
                   LEFT JOIN pg_attrdef d ON (d.tableoid, d.oid) = (user_of.classid, user_of.objid)
                   WHERE (user_of.refclassid, user_of.refobjid) = ('pg_class'::regclass, seqrelid)
                     AND (d.oid IS NULL OR (adrelid, adnum) <> (rel, num) AND NOT (
                         @schema@.idgen_sql_plan_names(adrelid, ARRAY[adnum]) = quote_ident(col)
                         AND rel IN (SELECT pg_partition_ancestors(adrelid)::oid UNION ALL SELECT inhparent
                             FROM pg_inherits WHERE inhrelid = adrelid))))
        FROM pg_depend JOIN pg_sequence ON (classid, objid) = ('pg_class'::regclass, seqrelid)
        WHERE (refclassid, refobjid, refobjsubid, deptype) = ('pg_class'::regclass, rel, num, 'a') LIMIT 1
    ) AS owned (sequence, type, is_shared) ON true,
    format('ALTER TABLE @percent@s ALTER @percent@I ', tab, col) alter_column,
    LATERAL (SELECT generator IS NOT NULL AND (changes OR generator <> coalesce(old_default, '')),
                    changes OR generator = 'identity') AS decided (replaces, is_late),
    LATERAL (VALUES
        (1, 1, replaces AND attidentity <> '', alter_column || 'DROP IDENTITY'),
        (1, 2, replaces AND is_late AND old_default IS NOT NULL, alter_column || 'DROP DEFAULT'),
        (CASE WHEN is_late THEN 2 ELSE 1 END, 3, replaces AND generator <> 'identity', alter_column || 'SET DEFAULT '
            || generator),
        (1, 4, replaces AND NOT is_shared, format('DROP SEQUENCE @percent@s', sequence)),
        (1, 4, replaces AND is_shared, format('ALTER SEQUENCE @percent@s OWNED BY NONE', sequence)),
        (1, 5, NOT replaces AND changes AND type <> 'bigint'::regtype, format('ALTER SEQUENCE @percent@s AS bigint', sequence)),
        (1, 6, NOT replaces AND changes AND (job->>'online')::boolean
            AND sequence IS NOT NULL, format('ALTER SEQUENCE @percent@s OWNED BY @percent@s.@percent@I', sequence, tab, shadow)),
        (2, 7, generator = 'identity', alter_column || 'ADD GENERATED BY DEFAULT AS IDENTITY'),
        (2, 8, generator = 'identity',
            format('@percent@s setval(pg_get_serial_sequence(@percent@L, @percent@L), greatest(max(@percent@3$I), 1)) FROM @percent@2$s',
                                              CASE WHEN (job->>'online')::boolean THEN 'PERFORM' ELSE 'SELECT' END, tab, col))
    ) AS statements (stage, n, applies, statement) WHERE applies;
END;

-- Migration plans: the steps of one transaction.

-- The new key of each counted row of a table, for time_from. A millisecond has 2,048 slots, those counters
-- with which the text has a letter. Each row takes the first slot of its time that is after the last row's.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_renumbering(job jsonb, tab text, col name, twin text) RETURNS text STABLE
RETURN CASE twin WHEN 'uuid' THEN format(
    'SELECT @percent@2$I::uuid AS old, @percent@4$s.idgen_uuid_v7_at(to_timestamp(greatest(extract(epoch FROM @percent@3$I), 0))) AS new FROM @percent@1$s
WHERE substr(@percent@2$I::uuid::text, 15, 1) <> ''7''', tab, col, (job->>'time_from'), (job->>'schema'))
ELSE format(
    'SELECT old, (slot >> 11 << 22) | (node::bigint << 12) | ((slot & 1536) << 1) | 512 | (slot & 511) AS new
FROM (SELECT old, n + max(ms * 2048 - n) OVER (ORDER BY n) AS slot
      FROM (SELECT t.@percent@2$I::bigint AS old, row_number() OVER (ORDER BY t.@percent@3$I, t.@percent@2$I) AS n, greatest(238419,
                floor(least(extract(epoch FROM t.@percent@3$I), extract(epoch FROM now())) * 1000)::bigint - 1577836800000) AS ms
            FROM @percent@1$s t WHERE t.@percent@2$I::bigint < 1000000000000) dated) slots,
     @percent@4$s.tsid_node(@percent@4$s.tsid_generate()) node', tab, col, (job->>'time_from'), (job->>'schema')) END;

-- No trigger fires, since ALTER TABLE writes the new values.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_offline(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_moved(job)),
    defaults AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_defaults(job)),
    renumbered AS MATERIALIZED (
        SELECT m.*, 'pg_temp.idgen_keys_' || rel::text AS map
        FROM moved m WHERE (job->>'time_from') IS NOT NULL AND is_key AND rel = origins[1]
    ), generated AS MATERIALIZED (
        SELECT id, format('ALTER TABLE @percent@s ALTER @percent@I ', on_rel::regclass, attname) AS alter_column,
            pg_get_expr(adbin, adrelid) AS expression,
               attnotnull, on_rel, (SELECT conname FROM pg_constraint
                   WHERE (conrelid, contype, conkey) = (on_rel, 'n', ARRAY[attnum])), attname
        FROM @schema@.idgen_sql_plan_dependents(job) JOIN pg_attrdef d ON d.oid = id
        JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
        WHERE kind = 'generated' AND NOT derived AND (adrelid, adnum) NOT IN (SELECT rel, num FROM moved)
    ), not_nulls AS MATERIALIZED (
        SELECT k.oid, conname, rel, tab, relkind, @schema@.idgen_sql_plan_level(rel) AS level, pg_partition_root(rel) AS root, col
        FROM moved JOIN pg_constraint k ON (conrelid, contype, conkey) = (rel, 'n', ARRAY[num]) WHERE changes
    ), work (place, statement, note) AS (
        SELECT ARRAY[2, rel::bigint, n], statement, note FROM renumbered, LATERAL (VALUES
            (1, format('CREATE TEMP TABLE @percent@s ON COMMIT DROP AS ', map) || @schema@.idgen_sql_plan_renumbering(job, tab, col, twin),
             format('Reads @percent@s. To keep its old keys, copy this table before the COMMIT.', tab)),
            (2, format('ALTER TABLE @percent@s ADD PRIMARY KEY (old)', map), NULL),
            (3, format('CREATE FUNCTION @percent@s(@percent@s) RETURNS @percent@2$s STABLE '
                       'RETURN coalesce((SELECT new FROM @percent@1$s WHERE old = $1), $1)', map, twin), NULL)
        ) AS s (n, statement, note)
        UNION ALL
        SELECT 3::bigint || place, statement, NULL FROM @schema@.idgen_sql_plan_drops(job)
        UNION ALL
        SELECT CASE stage WHEN 1 THEN 4 ELSE 9 END::bigint || place, statement, NULL FROM defaults
        UNION ALL
        SELECT ARRAY[stage, id::bigint, n], statement, NULL FROM generated, LATERAL (VALUES
            (5, 1, CASE WHEN attnotnull THEN alter_column || 'DROP NOT NULL' END),
            (5, 2, alter_column || 'SET EXPRESSION AS (NULL)'),
            (7, 1, alter_column || format('SET EXPRESSION AS (@percent@s)', expression)),
            (7, 2, CASE WHEN conname IS NOT NULL
                THEN format('ALTER TABLE @percent@s ADD CONSTRAINT @percent@I NOT NULL @percent@I', on_rel::regclass, conname, attname)
                        WHEN attnotnull THEN alter_column || 'SET NOT NULL' END)) AS s (stage, n, statement)
        UNION ALL
        -- From PostgreSQL 18, NOT NULL has a name, and a partition's would be replaced by its parent's.
        SELECT ARRAY[stage, turn, oid::bigint], statement, NULL FROM not_nulls, LATERAL (VALUES
            (5, level, format('ALTER TABLE ONLY @percent@s DROP CONSTRAINT @percent@I', tab, conname)),
            (7, -level, format('ALTER TABLE @percent@s ADD CONSTRAINT @percent@I @percent@s', tab, conname,
                pg_get_constraintdef(oid)))) AS s (stage, turn, statement)
        WHERE relkind = 'p' AND (root, col) IN (SELECT root, col FROM not_nulls GROUP BY root, col
            HAVING count(DISTINCT conname) > 1)
        UNION ALL
        SELECT ARRAY[6, m.rel::bigint],
               format('ALTER TABLE @percent@s ', m.tab)
                   || string_agg(format('ALTER @percent@I TYPE @percent@s', m.col, m.new_type::regtype) || CASE
                   WHEN map IS NOT NULL THEN format(' USING @percent@s(@percent@I::@percent@s)', map, m.col, m.twin)
                   WHEN least(m.old_type, m.new_type) >= 16384 THEN format(' USING @percent@I::@percent@s', m.col, m.twin)
                       ELSE '' END, ', ' ORDER BY m.num),
               'ACCESS EXCLUSIVE. ' || CASE WHEN bool_or(map IS NOT NULL
                   OR m.old_type IN ('smallint'::regtype, 'integer'::regtype))
                   THEN 'Rewrites the table and its indexes.'
                       ELSE 'No rewrite, but the indexes on these columns are rebuilt.' END
        FROM moved m LEFT JOIN renumbered r ON r.rel = m.origins[1] WHERE m.changes AND NOT m.inherited
        GROUP BY m.rel, m.tab
        UNION ALL
        SELECT 8::bigint || place, statement, NULL FROM @schema@.idgen_sql_plan_creations(job)
        UNION ALL
        SELECT ARRAY[10, rel::bigint], 'DROP FUNCTION ' || map, NULL FROM renumbered
    ), tables AS (
        SELECT rel, tab, bool_or(changes) AS changes FROM moved
        WHERE changes AND NOT inherited OR rel IN (SELECT place[1] FROM defaults) GROUP BY rel, tab
    )
    SELECT place, statement, coalesce(note, CASE
        WHEN statement ~ '^(REFRESH|ALTER TABLE .* SET EXPRESSION)' THEN 'ACCESS EXCLUSIVE. Rewrites it.'
        WHEN statement ~ '^CREATE (UNIQUE )@question@INDEX' THEN 'SHARE. Reads the table. No rewrite.'
        WHEN statement ~ '^ALTER TABLE .* FOREIGN KEY'
            THEN 'SHARE ROW EXCLUSIVE on both tables. Reads them. No rewrite.'
        WHEN statement ~ '^(ALTER|DROP|CREATE (POLICY|RULE))' THEN 'At most ACCESS EXCLUSIVE. No rewrite.'
        ELSE 'No further lock. No rewrite.' END)
    FROM work WHERE statement IS NOT NULL
    UNION ALL
    SELECT ARRAY[n], statement, note FROM (
        SELECT string_agg(tab, ', ' ORDER BY rel), string_agg(tab, ', ' ORDER BY rel) FILTER (WHERE changes) FROM tables
            HAVING count(*) > 0
    ) AS names (locked, changed), LATERAL (VALUES
        (0::bigint, 'BEGIN', 'One transaction, so a failure changes nothing. In a migration that has its own, leave out BEGIN and COMMIT.'),
        (1, 'LOCK TABLE ' || locked, 'ACCESS EXCLUSIVE: no client reads or writes them until the COMMIT. No rewrite.'),
        (11, 'COMMIT', 'Frees the locks.'),
        (12, 'ANALYZE ' || changed, 'SHARE UPDATE EXCLUSIVE, which stops no client. No rewrite.')
    ) AS s (n, statement, note) WHERE statement IS NOT NULL;
END;

-- Migration plans: what the online steps call.

-- Takes ACCESS EXCLUSIVE locks until the transaction ends. Clients queue behind a request for one, and may
-- hold the next. So each try is short, and the next begins with the relation that was not to be had.
CREATE @kept@ FUNCTION @schema@.idgen_sql_lock_briefly(relations regclass[]) RETURNS void LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation regclass;
    deadline timestamptz;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = ANY (relations) AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = 'must be owner of a table to lock it';
    END IF;
    -- This stops no client, and a longer wait is what makes autovacuum give way.
    FOR relation IN SELECT oid FROM pg_class WHERE oid = ANY (relations) AND relkind IN ('r', 'p') ORDER BY oid LOOP
        EXECUTE format('LOCK TABLE @percent@s IN SHARE UPDATE EXCLUSIVE MODE', relation);
    END LOOP;
    FOR attempt IN 0 .. 1999 LOOP
        deadline := clock_timestamp() + interval '10 ms' * 2 ^ (attempt @percent@ 5);
        BEGIN
            FOREACH relation IN ARRAY relations LOOP
                PERFORM set_config('lock_timeout',
                    greatest(1, extract(epoch FROM deadline - clock_timestamp()) * 1000)::integer::text, true);
                -- LOCK would take a view's tables too, and with its owner's rights.
                EXECUTE (SELECT format(CASE WHEN relkind IN ('r', 'p') THEN 'LOCK TABLE @percent@s'
                    ELSE 'ALTER TABLE @percent@s OWNER TO @percent@s' END,
                                       relation, relowner::regrole) FROM pg_class WHERE oid = relation);
            END LOOP;
            SET LOCAL lock_timeout = '100ms';
            RETURN;
        EXCEPTION WHEN lock_not_available THEN
            relations := relation || ARRAY(SELECT unnest(array_remove(relations, relation)) ORDER BY random());
        END;
        PERFORM pg_sleep(0.05);
    END LOOP;
    RAISE lock_not_available USING MESSAGE = format('could not lock @percent@s without stopping its clients', relation),
        HINT = 'Run this step again when no long transaction uses it.';
END
$$;

-- Fills the new columns in some pages of a table, from the first that needs it at or after `page`. Returns
-- the page to go on from, or NULL when all are filled. It waits for no row, and comes back for those that
-- clients have locked.
CREATE @kept@ FUNCTION @schema@.idgen_sql_fill_pages(relation regclass, page bigint) RETURNS bigint
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp SET row_security = off SET enable_seqscan = off SET jit = off SET lock_timeout = 0 AS $$
DECLARE
    unfilled text;
    shadow name;
    first tid;
    disable text;
    enable text;
    filled bigint;
BEGIN
    SELECT string_agg('NOT ' || pg_get_expr(conbin, conrelid), ' OR '), min(conname) INTO unfilled, shadow
    FROM pg_constraint JOIN pg_attribute ON (attrelid, attname) = (conrelid, conname)
    JOIN pg_class c ON c.oid = conrelid
    WHERE conrelid = relation AND conname ^@ 'idgen_new_' AND NOT convalidated AND pg_has_role(relowner, 'USAGE');
    IF unfilled IS NULL THEN
        RETURN NULL;
    END IF;
    EXECUTE format('SELECT ctid FROM ONLY @percent@s WHERE ctid >= $1 AND (@percent@s) LIMIT 1', relation, unfilled)
    INTO first USING format('(@percent@s,0)', page)::tid;
    IF first IS NULL THEN
        RETURN CASE WHEN page > 0 THEN 0 END;
    END IF;
    page := (first::text::point)[0];

    -- Users' triggers and rules are off for this transaction alone, which keeps writers out meanwhile.
    SELECT string_agg(format('DISABLE @percent@s @percent@I', kind, name), ', '),
           string_agg(format('ENABLE @percent@s @percent@s @percent@I', CASE state WHEN 'A' THEN 'ALWAYS' END, kind, name), ', ') INTO disable,
               enable
    FROM (SELECT 'TRIGGER', tgname, tgenabled FROM pg_trigger
          WHERE tgrelid = relation AND tgtype & 16 <> 0 AND tgconstrindid = 0 AND NOT tgname ^@ '~idgen_new_'
          UNION ALL SELECT 'RULE', rulename, ev_enabled FROM pg_rewrite WHERE (ev_class, ev_type) = (relation, '2')
    ) AS firing (kind, name, state) WHERE state IN ('O', 'A');
    BEGIN
        IF disable IS NOT NULL THEN
            EXECUTE format('LOCK TABLE ONLY @percent@s IN SHARE UPDATE EXCLUSIVE MODE', relation);
            SET LOCAL lock_timeout = '100ms';
            EXECUTE format('ALTER TABLE ONLY @percent@s @percent@s', relation, disable);
        END IF;
        -- Our own triggers set the values.
        EXECUTE format('UPDATE ONLY @percent@s SET @percent@I = NULL WHERE ctid = ANY (ARRAY(SELECT ctid FROM ONLY @percent@1$s '
                       'WHERE ctid >= $1 AND ctid < $2 AND (@percent@3$s) FOR NO KEY UPDATE SKIP LOCKED))', relation, shadow,
                           unfilled)
        USING first, format('(@percent@s,0)', page + 8)::tid;
        GET DIAGNOSTICS filled = ROW_COUNT;
        IF disable IS NOT NULL THEN
            EXECUTE format('ALTER TABLE ONLY @percent@s @percent@s', relation, enable);
        END IF;
        IF filled = 0 THEN
            RAISE lock_not_available;
        END IF;
    EXCEPTION WHEN lock_not_available THEN
        PERFORM pg_sleep(0.05);
    END;
    RETURN page + 8;
END
$$;

-- Migration plans: the steps of an online change.

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_locked(job jsonb, relations oid[], statements text[]) RETURNS text STABLE
RETURN 'DO ' || @schema@.idgen_sql_plan_quote(format(
    'BEGIN@percent@s    PERFORM @percent@s(ARRAY[@percent@s]::regclass[]);@percent@1$s    @percent@4$s;@percent@1$sEND', chr(10), '@schema@.idgen_sql_lock_briefly(regclass[])'::regprocedure::regproc,
    (SELECT string_agg(DISTINCT quote_literal(rel::regclass), ', ') FROM unnest(relations) rel WHERE rel <> 0),
    array_to_string(statements, ';' || chr(10) || '    ')));

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_copier(rel oid, num smallint) RETURNS text STABLE
RETURN (SELECT format('@percent@s.idgen_new_@percent@s_@percent@s()', relnamespace::regnamespace, rel, num) FROM pg_class WHERE oid = rel);

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_new_columns(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT m.*, attnotnull, k.convalidated, coalesce(pg_partition_root(rel)::oid, rel) AS root,
               NOT EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow)) AS is_missing
        FROM @schema@.idgen_sql_plan_moved(job) m JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
        LEFT JOIN pg_constraint k ON (conrelid, conname) = (rel, shadow) WHERE changes
    )
    SELECT ARRAY[1, root::bigint], @schema@.idgen_sql_plan_locked(job, ARRAY[root], array_agg(statement ORDER BY n, rel, num)),
           'ACCESS EXCLUSIVE for a moment. No rewrite. To give up later, drop this function with CASCADE, and then the new column.'
    FROM moved, LATERAL (VALUES
        (1, is_missing AND NOT inherited, format('ALTER TABLE @percent@s ADD @percent@I @percent@s', tab, shadow, new_type::regtype)),
        (2, is_missing AND NOT inherited,
            format('CREATE FUNCTION @percent@s RETURNS trigger LANGUAGE plpgsql AS @percent@L', @schema@.idgen_sql_plan_copier(rel, num),
            format('BEGIN NEW.@percent@I := NEW.@percent@I::@percent@s; RETURN NEW; END', shadow, col, CASE twin WHEN 'uuid'
                THEN 'pg_catalog.uuid' ELSE twin END))),
        -- Triggers fire in the order of their names, and a user's may set the old column.
        (3, is_missing AND NOT inherited,
            format('CREATE TRIGGER @percent@I BEFORE INSERT OR UPDATE ON @percent@s FOR EACH ROW EXECUTE FUNCTION @percent@s',
                                                 '~' || shadow, tab, @schema@.idgen_sql_plan_copier(rel, num))),
        (4, is_missing AND NOT inherited, format('ALTER TABLE @percent@s ENABLE ALWAYS TRIGGER @percent@I', tab, '~' || shadow)),
        (5, convalidated IS NULL AND relkind = 'r',
            format('ALTER TABLE @percent@s ADD CONSTRAINT @percent@I CHECK (@percent@s) NOT VALID', tab, shadow,
            format(CASE WHEN attnotnull THEN '@percent@I IS NOT NULL' ELSE '(@percent@I IS NULL) = (@percent@I IS NULL)' END, shadow, col)))
    ) AS s (n, applies, statement) WHERE applies GROUP BY root
    UNION ALL
    SELECT ARRAY[2, rel::bigint], 'DO ' || @schema@.idgen_sql_plan_quote(format('DECLARE
    page bigint := 0;
BEGIN
    WHILE page IS NOT NULL LOOP
        page := @percent@s(@percent@L::regclass, page);
        COMMIT;
    END LOOP;
    ANALYZE @percent@2$s;
    ALTER TABLE @percent@2$s @percent@3$s;
END', '@schema@.idgen_sql_fill_pages(regclass, bigint)'::regprocedure::regproc, tab, string_agg(format('VALIDATE CONSTRAINT @percent@I', shadow), ', ' ORDER BY num))),
           'Writes every row again, a few pages in each transaction. If the table has triggers, which do not fire,'
           ' each takes SHARE ROW EXCLUSIVE for a moment.'
    FROM moved WHERE relkind = 'r' AND convalidated IS NOT TRUE GROUP BY rel, tab;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_copies(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH names AS MATERIALIZED (
        SELECT rel, jsonb_object_agg(quote_ident(col), quote_ident(shadow)) AS names FROM @schema@.idgen_sql_plan_moved(job)
        WHERE changes GROUP BY rel
    ), objects AS MATERIALIZED (
        SELECT d.*, names, 'idgen_new_' || id::text AS copy FROM @schema@.idgen_sql_plan_dependents(job) d
        LEFT JOIN names ON rel = on_rel
    )
    -- A unique copy comes as late as it can, since ON CONFLICT does not know of it.
    SELECT ARRAY[CASE WHEN own.indisunique AND NOT EXISTS (
                     SELECT FROM pg_depend WHERE (refclassid, refobjid) = (class, id) AND deptype = 'n') THEN 5 ELSE 3 END,
                 id::bigint, n], statement,
           concat('SHARE UPDATE EXCLUSIVE, which stops no client. Reads the table. No rewrite.', CASE WHEN own.indisunique
               THEN ' Until the last step, of two upserts of one new key at once, one can fail as a duplicate.' END)
    FROM objects JOIN pg_class c ON c.oid = id JOIN pg_index own ON own.indexrelid = id,
    format('@percent@s.@percent@s', relnamespace::regnamespace, copy) qualified
    LEFT JOIN pg_index made ON made.indexrelid = to_regclass(qualified), LATERAL (VALUES
        (1, CASE WHEN NOT made.indisvalid THEN 'DROP INDEX CONCURRENTLY ' || qualified END),
        (2, @schema@.idgen_sql_plan_index_definition(id, 'CONCURRENTLY ' || copy, names))) AS s (n, statement)
    WHERE kind = 'index' AND relkind = 'i' AND made.indisvalid IS NOT TRUE AND statement IS NOT NULL
    UNION ALL
    -- A partitioned table adopts the foreign keys of its partitions, and need not read them again.
    SELECT ARRAY[4, -@schema@.idgen_sql_plan_level(on_rel), id::bigint, n], statement, note
    FROM objects o JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id) JOIN pg_class c ON c.oid = on_rel
    LEFT JOIN names theirs ON theirs.rel = k.confrelid
    LEFT JOIN pg_constraint made ON (made.conrelid, made.conname) = (on_rel, copy),
         @schema@.idgen_sql_plan_names(on_rel, k.conkey) own_columns, @schema@.idgen_sql_plan_names(k.confrelid, k.confkey) their_columns,
         LATERAL (SELECT k.convalidated AND (kind = 'check' OR relkind = 'r'),
             'FOREIGN KEY (@percent@s) REFERENCES @percent@s(@percent@s)') AS f (is_checked_later, head),
         LATERAL (SELECT CASE kind WHEN 'check' THEN @schema@.idgen_sql_plan_rename(pg_get_constraintdef(id), o.names) ELSE
             format(head, @schema@.idgen_sql_plan_rename(own_columns, o.names), k.confrelid::regclass,
                 @schema@.idgen_sql_plan_rename(their_columns, theirs.names))
             || coalesce(@schema@.idgen_sql_plan_rename(substr(pg_get_constraintdef(id),
                 1 + length(format(head, own_columns, k.confrelid::regclass, their_columns))),
                                        o.names), '') END) AS d (definition),
         LATERAL (VALUES
             (1, made.oid IS NULL, @schema@.idgen_sql_plan_locked(job, ARRAY[on_rel, k.confrelid],
                 ARRAY[format('ALTER TABLE @percent@s ADD CONSTRAINT @percent@s @percent@s@percent@s',
                  on_rel::regclass, copy, definition, CASE WHEN is_checked_later THEN ' NOT VALID' END)]),
              'ACCESS EXCLUSIVE for a moment. No rewrite.'),
             (2, is_checked_later AND made.convalidated IS NOT TRUE,
                 format('ALTER TABLE @percent@s VALIDATE CONSTRAINT @percent@s', on_rel::regclass, copy),
              'SHARE UPDATE EXCLUSIVE, which stops no client. Reads the table. No rewrite.')) AS s (n, applies,
                  statement, note)
    WHERE applies AND (kind = 'foreign key' OR NOT derived);
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_exchange(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_moved(job)),
    defaults AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_defaults(job)),
    objects AS MATERIALIZED (SELECT * FROM @schema@.idgen_sql_plan_dependents(job)),
    -- The statements that come first fail unless each earlier step has been run to its end.
    required (rel, name) AS (
        SELECT rel, shadow FROM moved WHERE changes AND relkind = 'r'
        UNION ALL
        SELECT on_rel, ('idgen_new_' || id::text)::name
        FROM objects JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id)
        WHERE convalidated AND (kind = 'foreign key' OR NOT derived)
    ), work (place, statement) AS (
        SELECT ARRAY[0::bigint], format(
            'IF (SELECT count(*) FROM pg_constraint WHERE convalidated AND (conrelid, conname) IN (VALUES @percent@s))
       + (SELECT count(*) FROM pg_index WHERE indisvalid AND indexrelid = ANY (@percent@L::regclass[])) <> @percent@s THEN
        RAISE ''an earlier step has not ended'' USING HINT = ''Plan again.'';
    END IF', string_agg(format('(@percent@L::regclass, @percent@L)', rel::regclass, name), ', '), indexes,
        count(*) + cardinality(indexes))
        FROM required, LATERAL (SELECT ARRAY(SELECT format('@percent@s.idgen_new_@percent@s', relnamespace::regnamespace, id)
            FROM objects
                                             JOIN pg_class c ON c.oid = id
                                             WHERE kind = 'index' AND relkind = 'i')) AS i (indexes)
        GROUP BY indexes
        UNION ALL
        SELECT 1::bigint || place, statement FROM @schema@.idgen_sql_plan_drops(job)
        UNION ALL
        SELECT CASE stage WHEN 1 THEN 2 ELSE 7 END::bigint || place, statement FROM defaults
        UNION ALL
        SELECT ARRAY[stage, -@schema@.idgen_sql_plan_level(rel), rel::bigint, num, n], statement
        FROM moved JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
        LEFT JOIN pg_constraint k ON (conrelid, contype, conkey) = (rel, 'n', ARRAY[num]),
        LATERAL (VALUES
            (3, CASE WHEN NOT inherited THEN ARRAY[
                format('DROP FUNCTION @percent@s CASCADE', @schema@.idgen_sql_plan_copier(rel, num)),
                    format('ALTER TABLE @percent@s DROP @percent@I', tab, col),
                format('ALTER TABLE @percent@s RENAME @percent@I TO @percent@I', tab, shadow, col)] END),
            -- The check that is valid stands in for a scan. From PostgreSQL 18, NOT NULL has a name.
            (4, ARRAY[CASE WHEN k.oid IS NULL AND attnotnull
                THEN format('ALTER TABLE @percent@s ALTER @percent@I SET NOT NULL', tab, col)
                           WHEN k.oid IS NOT NULL AND NOT EXISTS (
                               SELECT FROM pg_inherits JOIN pg_constraint above ON above.conrelid = inhparent
                               WHERE inhrelid = rel AND above.conname = k.conname)
                           THEN format('ALTER TABLE @percent@s ADD CONSTRAINT @percent@I @percent@s', tab, k.conname,
                               pg_get_constraintdef(k.oid)) END]),
            (5, ARRAY[CASE WHEN relkind = 'r' AND attnotnull
                THEN format('ALTER TABLE @percent@s DROP CONSTRAINT @percent@I', tab, shadow) END,
                      CASE WHEN generator IS NULL THEN format('ALTER TABLE ONLY @percent@s ALTER @percent@I SET DEFAULT ', tab, col)
                          || old_default END,
                      @schema@.idgen_sql_plan_comment(k.tableoid, k.oid, 0)] || @schema@.idgen_sql_plan_column_attributes(rel, num))
        ) AS s (stage, statements), unnest(statements) WITH ORDINALITY AS each (statement, n)
        WHERE changes AND statement IS NOT NULL
        UNION ALL
        SELECT 6::bigint || place, statement FROM @schema@.idgen_sql_plan_creations(job)
    )
    SELECT ARRAY[6::bigint], @schema@.idgen_sql_plan_locked(job, ARRAY(
               SELECT rel FROM moved WHERE changes AND NOT inherited OR rel IN (SELECT place[1] FROM defaults)
               UNION SELECT on_rel FROM objects WHERE NOT derived
               UNION SELECT confrelid FROM objects JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id)),
           array_agg(statement ORDER BY place)), 'ACCESS EXCLUSIVE for a moment. It reads no table. No rewrite.'
    FROM work HAVING count(*) > 0;
END;

-- Migration plans: the order of the work.

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_steps(job jsonb) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT @schema@.idgen_sql_plan_refuse(code, problem, hint) FROM @schema@.idgen_sql_plan_bad_dependents(job);
    SELECT @schema@.idgen_sql_plan_refuse(code, problem, hint) FROM @schema@.idgen_sql_plan_bad_online(job) WHERE (job->>'online')::boolean;
    SELECT row_number() OVER (ORDER BY statement IS NOT NULL, place, note)::integer, statement || ';', note FROM (
        SELECT ARRAY[place], NULL, note FROM @schema@.idgen_sql_plan_notes(job)
        UNION ALL SELECT * FROM @schema@.idgen_sql_plan_offline(job) WHERE NOT (job->>'online')::boolean
        UNION ALL SELECT * FROM @schema@.idgen_sql_plan_new_columns(job) WHERE (job->>'online')::boolean
        UNION ALL SELECT * FROM @schema@.idgen_sql_plan_copies(job) WHERE (job->>'online')::boolean
        UNION ALL SELECT * FROM @schema@.idgen_sql_plan_exchange(job) WHERE (job->>'online')::boolean
    ) AS steps (place, statement, note) ORDER BY 1;
END;

CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_for_columns(job jsonb) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT @schema@.idgen_sql_plan_refuse(code, problem, hint) FROM @schema@.idgen_sql_plan_bad_columns(job);
    SELECT @schema@.idgen_sql_plan_refuse(code, problem, hint) FROM @schema@.idgen_sql_plan_bad_values(job);
    SELECT * FROM @schema@.idgen_sql_plan_steps(job || (SELECT jsonb_build_object('dependents', coalesce(jsonb_agg(d), '[]'))
        FROM @schema@.idgen_sql_plan_find_dependents(job) d));
END;

-- With these settings, what the server prints reads back the same in any session.
CREATE @kept@ FUNCTION @schema@.idgen_sql_plan_for_keys(job jsonb) RETURNS TABLE (step integer, statement text, note text) SET search_path = pg_catalog, pg_temp
SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3 SET quote_all_identifiers = off SET jit = off BEGIN ATOMIC
    SELECT @schema@.idgen_sql_plan_refuse(code, problem, hint) FROM @schema@.idgen_sql_plan_bad_arguments(job);
    SELECT * FROM @schema@.idgen_sql_plan_for_columns(job
        || (SELECT jsonb_build_object('moved', jsonb_agg(m)) FROM @schema@.idgen_sql_plan_find_moved(job) m));
END;

-- Migration plans: the call, and how much input it takes.

CREATE @added@ FUNCTION @schema@.idgen_sql_plan_check_size(tables regclass[], target text, names text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF greatest(cardinality(tables), cardinality(names)) > 10000 THEN
        RAISE program_limit_exceeded USING MESSAGE = 'too many names for one migration',
            DETAIL = 'The limit is 10000 tables, and 10000 columns.';
    ELSIF EXISTS (SELECT FROM unnest(names) name WHERE octet_length(name) > 400)
          OR octet_length(target) > 400 THEN
        RAISE program_limit_exceeded USING
            MESSAGE = 'a name of more than 400 bytes is not allowed';
    END IF;
END
$$;

CREATE @kept@ FUNCTION @schema@.idgen_migration_plan(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL
) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT @schema@.idgen_sql_plan_check_size(tables, target, ARRAY(SELECT unnest(also) UNION ALL
                                                    SELECT unnest(unrelated)));
    SELECT * FROM @schema@.idgen_sql_plan_for_keys(jsonb_build_object(
        'tables', ARRAY(SELECT unnest(tables)::oid), 'target', lower(btrim(target)),
        'online', online IS TRUE, 'time_from', time_from,
        'also', @schema@.idgen_sql_plan_find_columns(also), 'unrelated', @schema@.idgen_sql_plan_find_columns(unrelated),
        'schema', (SELECT pronamespace::regnamespace FROM pg_proc
            WHERE oid = '@schema@.tsid_generate()'::regprocedure)));
END;
COMMENT ON FUNCTION @schema@.idgen_migration_plan(regclass[], text, boolean, text[], text[], name)
    IS 'the statements that move the keys of some tables, and all that refers to them';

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

DROP ROUTINE @schema@.idgen_sql_update_changed_functions(), @schema@.idgen_sql_update_holders(),
    @schema@.idgen_sql_update_computed_objects(), @schema@.idgen_sql_update_stale_objects(),
    @schema@.idgen_sql_update_dependents(), @schema@.idgen_sql_update_refuse(text, text, text),
    @schema@.idgen_sql_update_lock(), @schema@.idgen_sql_update_stored(),
    @schema@.idgen_sql_update_rebind(@schema@.idgen_sql_step[]),
    @schema@.idgen_sql_update_recompute(oid, oid, text), @schema@.idgen_sql_update_mend(),
    @schema@.idgen_sql_update_forget(), @schema@.idgen_sql_update_run(oid, text, bigint);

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
', '[~[@colon@space:]]+'), '');

DO $$
DECLARE
    prefix CONSTANT text := '@schema@.';
    members regprocedure[] := ARRAY(
        SELECT replace(rtrim(name, chr(13)), '~', prefix)::regprocedure FROM string_to_table('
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
~idgen_sql_try_to_lock(oid[],integer,oid)
~idgen_sql_reserve(oid[])
~idgen_sql_lock_patiently(oid[])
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
~idgen_sql_is_clean(bytea,integer,text)
~idgen_sql_refuse(text,text,text,text)
~idgen_sql_overflow(text,text)
~idgen_sql_trim(text)
~idgen_sql_trim_id(text)
~idgen_sql_unwrap(text,text)
~idgen_sql_mend(text,text,integer,text,text,boolean)
~idgen_sql_as_uuid(text)
~idgen_sql_unless_cut_short(uuid,text,boolean)
~idgen_sql_numeric(bytea)
~idgen_sql_uuid_of(numeric,text,text)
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
~idgen_sql_base_32_of(bigint)
~idgen_sql_text_of_tsid(bigint)
~idgen_sql_write_tsid(bigint)
~idgen_sql_write_tsid(bigint,boolean)
~idgen_sql_tsid_of(bytea,bytea,text)
~idgen_sql_is_number(bytea)
~idgen_sql_parse_tsid(text,boolean)
~idgen_sql_is_plain_number(bytea)
~idgen_sql_is_plain_tsid(bytea)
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
~idgen_sql_snowflake_field(bigint,numeric[],integer)
~idgen_sql_snowflake_time(bigint,numeric[])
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
~shortuuid_generate()
~shortuuid_from_uuid(uuid)
~shortuuid_to_uuid(text)
~idgen_sql_write_58(uuid,text,boolean)
~idgen_sql_numeric_of_58(bytea,bytea)
~idgen_sql_read_58(text,text)
~idgen_sql_base58_name(text)
~base58_generate()
~base58_from_uuid(uuid,text,boolean)
~base58_to_uuid(text,text)
~idgen_sql_nanoid_mask(text)
~idgen_sql_nanoid(integer,text,integer)
~nanoid_generate(integer,text)
~idgen_sql_readable(text,text,text,integer,text)
~idgen_sql_base58_try(text)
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
~idgen_sql_make_public_ids(regrole[],bytea,regnamespace,regnamespace)
~idgen_create_public_ids(regrole[],bytea)
~idgen_uuid_from_mysql(bytea)
~idgen_uuid_to_mysql(uuid)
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
~idgen_sql_plan_check_size(regclass[],text,text[])
~idgen_migration_plan(regclass[],text,boolean,text[],text[],name)
~idgen_sql_version()
~idgen_sql_types()
', chr(10)) name WHERE name ^@ '~');
    retired regprocedure[] := ARRAY(
        SELECT to_regprocedure(replace(rtrim(name, chr(13)), '~', prefix)) FROM string_to_table('
~idgen_sql_elapsed(timestamptz,bigint,bigint,text,bigint)
~idgen_sql_node_bits()
~idgen_sql_counted(text)
', chr(10)) name WHERE name ^@ '~' AND @installed@ = 20000);
    function regprocedure;
BEGIN
    -- As constants, they follow a renamed schema.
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

-- Every run sets these, since a restore or default privileges may have changed them.
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('REVOKE @percent@s ON @percent@s FROM @percent@s CASCADE', privilege_type, oid::regclass,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM pg_class, aclexplode(relacl)
        WHERE oid = ANY (@schema@.idgen_sql_relations()) AND grantor = relowner AND grantee <> relowner
          AND privilege_type <> 'SELECT'
    LOOP
        EXECUTE statement;
    END LOOP;
    EXECUTE format('GRANT SELECT ON @percent@s, @percent@s TO PUBLIC', '@schema@.idgen_status',
                   array_to_string(@schema@.idgen_sql_relations(), ', '));
    EXECUTE format('GRANT EXECUTE ON ROUTINE @percent@s, @percent@s TO PUBLIC', '@schema@.idgen_sql_functions()',
                   array_to_string(@schema@.idgen_sql_functions(), ', '));
END $$;
$script$;

    -- The sum leaves out lines of comment and white space, which do not change the meaning.
    IF encode(sha256(convert_to(translate(regexp_replace(script, '^ *--.*', '', 'gn'),
                                          chr(9) || chr(10) || chr(13) || ' ', ''), 'UTF8')), 'hex')
       <> 'be6630ff476338751e7822cea5c308c9ef51611200b9190058f6233a644fa69d' THEN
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
    -- The name goes in last, quoted, and is too short to hold the dollar quote around it.
    script := replace(script, '$$', '$' || repeat('_', 64) || '$');
    SELECT string_agg(replace(part, '@schema@', quote_ident(home)),
                      left(quote_literal(quote_ident(home) || '.'), -1) ORDER BY n)
    INTO script
    FROM unnest(string_to_array(script, '''@schema@.')) WITH ORDINALITY AS parts (part, n);

    -- Clients take locks in any order. This lets go of its own before a deadlock is looked for.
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
            PERFORM pg_sleep(0.4); -- until those who waited have caught up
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
