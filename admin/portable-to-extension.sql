-- Makes the functions of idgen's portable edition call the extension, which it installs into the
-- schema idgen_extension if the database lacks it. The edition's schema is the current one, or that
-- of idgen_portable.schema. To go back, run idgen-portable.sql.
-- This is assembled from src/portable by scripts/assemble-portable.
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
        IF false AND NOT EXISTS (SELECT FROM pg_namespace n WHERE n.nspname = home) THEN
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
    IF marker IS NULL AND NOT false THEN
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
            WHEN installed < 30000 AND NOT false THEN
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
DO $$
DECLARE
    extension regnamespace;
    node record := @schema@.idgen_sql_node();
    their_generator text;
    generator record;
    wrapper record;
    ordering record;
    sides text[];
    body text;
    internal_name text;
BEGIN
    IF EXISTS (SELECT FROM pg_extension WHERE extname = 'idgen' AND extversion <> '3.0.0') THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'both editions of idgen must be of version 3.0.0',
            HINT = 'First run ALTER EXTENSION idgen UPDATE.';
    ELSIF EXISTS (SELECT FROM pg_depend
                  WHERE (classid, objid, deptype)
                        = ('pg_proc'::regclass, '@schema@.tsid_generate()'::regprocedure, 'e'))
    THEN
        RAISE feature_not_supported USING
            MESSAGE = 'the portable edition cannot move while it is a package',
            DETAIL = 'A dump would bring back its own generators.',
            HINT = 'Call idgen_advance for the extension''s generators, '
                   'and make them the defaults.';
    ELSIF @schema@.idgen_sql_extension() IS NULL THEN
        IF NOT EXISTS (SELECT FROM pg_namespace
                       WHERE nspname = 'idgen_extension' AND pg_has_role(nspowner, 'USAGE'))
        THEN
            CREATE SCHEMA idgen_extension;
        END IF;
        GRANT USAGE ON SCHEMA idgen_extension TO PUBLIC;
        CREATE EXTENSION idgen SCHEMA idgen_extension;
    END IF;
    extension := @schema@.idgen_sql_extension();
    IF NOT node.derived
       AND nullif(btrim(current_setting('idgen.node', true)), '')::bigint IS DISTINCT FROM node.node
    THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('the extension would not keep node id @percent@s', node.node),
            HINT = format('Set idgen.node = @percent@s in the server''s configuration, and reload it.',
                          node.node);
    END IF;

    -- A statement that is already running keeps the old fast path. A negative position makes that
    -- fail, so the statement calls the slow path, which is replaced below and calls the extension.
    PERFORM @schema@.idgen_sql_restart(-1::bigint << 62);

    -- Advance each of the extension's generators past our lease. `their_generator` collects the
    -- branches of a CASE that maps our generators to the extension's.
    FOR generator IN
        SELECT lease, format('@percent@s.@percent@I', extension, relname) AS theirs
        FROM @schema@.idgen_sql_generators() JOIN pg_class ON oid = lease
    LOOP
        EXECUTE format('SELECT @percent@s.idgen_advance($1, $2)', extension)
        USING generator.theirs::regclass,
              @schema@.idgen_sql_time(pg_sequence_last_value(generator.lease));
        their_generator := concat(
            their_generator,
            format(' WHEN @percent@L::regclass THEN @percent@L::regclass', generator.lease, generator.theirs));
    END LOOP;

    -- The public functions, except those listed, which keep their bodies. Only a function that
    -- draws from a generator has a `slow_path`.
    FOR wrapper IN
        SELECT p.*, pg_get_function_result(p.oid) AS result,
               to_regprocedure('@schema@.idgen_sql_' || proname || '()') AS slow_path,
               (SELECT string_agg(
                    CASE name
                        WHEN 'layout' THEN format('layout::@percent@s.idgen_layout', extension)
                        WHEN 'generator' THEN format(
                            'CASE @percent@s@percent@s ELSE generator END',
                            CASE proname
                                WHEN 'idgen_reset' THEN '@schema@.idgen_sql_before_reset(generator)'
                                ELSE name
                            END,
                            their_generator)
                        ELSE quote_ident(name)
                    END, ', ')
                FROM unnest(proargnames) name) AS arguments
        FROM pg_proc p
        WHERE p.oid = ANY (@schema@.idgen_sql_functions())
          AND NOT proname ^@ 'idgen_sql_'
          AND proname NOT IN (
              'idgen_set_node', 'idgen_migration_plan', 'idgen_migrate', 'idgen_migrate_cancel',
              'idgen_partitions', 'idgen_create_partitions', 'idgen_drop_partitions',
              'idgen_partition_table', 'idgen_poll', 'tsid_generate_series', 'idgen_check',
              'idgen_create_public_ids', 'idgen_add_secret', 'idgen_drop_secret',
              'tsid_min', 'tsid_max', 'idgen_uuid_v7_min', 'idgen_uuid_v7_max')
    LOOP
        body := format('@percent@s.@percent@I(@percent@s)::@percent@s',
                       extension, wrapper.proname, wrapper.arguments, wrapper.result);
        IF wrapper.slow_path IS NOT NULL THEN
            EXECUTE format(
                'CREATE OR REPLACE FUNCTION @percent@s RETURNS @percent@s LANGUAGE plpgsql COST 1 SET search_path = pg_catalog, pg_temp AS @percent@L',
                wrapper.slow_path, wrapper.result, format('BEGIN RETURN @percent@s; END', body));

            -- The new fast path still reads idgen_tsid_pos, for the sake of a move back. The read
            -- takes a lock, so that move can wait for the transactions that have drawn an id. The
            -- move makes the position positive, which sends running statements to the slow path.
            internal_name := '@schema@.idgen_sql_' || wrapper.proname;
            EXECUTE format(
                'CREATE OR REPLACE FUNCTION @percent@s_fast() RETURNS @percent@s '
                'RETURN CASE WHEN NOT pg_is_in_recovery() AND pg_sequence_last_value(@percent@L) > 0 '
                'THEN @percent@s ELSE @percent@s END',
                internal_name, wrapper.result, '@schema@.idgen_tsid_pos', wrapper.slow_path, body);

            -- After a restore, only the owner may have the right to read that sequence.
            body := format('CASE WHEN has_sequence_privilege(@percent@L::regclass, ''SELECT'') '
                           'THEN @percent@s_fast() ELSE @percent@2$s_as_owner() END',
                           '@schema@.idgen_tsid_pos', internal_name);
        END IF;
        EXECUTE format(
            'CREATE OR REPLACE FUNCTION @percent@s.@percent@I(@percent@s) RETURNS @percent@s @percent@s @percent@s RETURN @percent@s',
            wrapper.pronamespace::regnamespace, wrapper.proname,
            pg_get_function_arguments(wrapper.oid), wrapper.result,
            CASE wrapper.provolatile WHEN 'i' THEN 'IMMUTABLE' WHEN 's' THEN 'STABLE' END,
            CASE wrapper.proparallel WHEN 's' THEN 'PARALLEL SAFE' END,
            body);
    END LOOP;

    -- tsid_min() and the like still return this edition's domains. So each operator between such a
    -- bound and a bigint or uuid gets a counterpart for the extension's key types.
    FOR ordering IN
        SELECT format('@percent@s.@percent@s', op.oprnamespace::regnamespace, op.oprname) AS name, op.oprname,
               '@schema@.' || p.proname AS function, op.oprleft = k.twin AS is_key_first,
               format('@percent@s.@percent@s', extension, k.key) AS key, '@schema@.' || k.bound AS bound,
               format('bound::@percent@s::@percent@s.@percent@s', k.twin, extension, k.bound) AS their_bound
        FROM (VALUES ('tsid', 'bigint'::regtype, 'tsid_bound'),
                     ('base58', 'uuid', 'idgen_uuid_v7_bound'),
                     ('shortuuid', 'uuid', 'idgen_uuid_v7_bound')) AS k (key, twin, bound)
        JOIN pg_operator op ON k.twin IN (op.oprleft, op.oprright)
        JOIN pg_proc p ON p.oid = op.oprcode AND p.oid = ANY (@schema@.idgen_sql_functions())
    LOOP
        sides := CASE WHEN ordering.is_key_first THEN ARRAY[ordering.key, ordering.bound]
                      ELSE ARRAY[ordering.bound, ordering.key] END;
        CONTINUE WHEN
            to_regoperator(format('@percent@s (@percent@s, @percent@s)', ordering.name, sides[1], sides[2])) IS NOT NULL;
        EXECUTE format(
            CASE WHEN ordering.is_key_first
                 THEN 'CREATE OR REPLACE FUNCTION @percent@s(id @percent@s, bound @percent@s) @percent@s RETURN id @percent@s @percent@s'
                 ELSE 'CREATE OR REPLACE FUNCTION @percent@s(bound @percent@3$s, id @percent@2$s) @percent@4$s RETURN @percent@6$s @percent@5$s id'
            END,
            ordering.function, ordering.key, ordering.bound,
            'RETURNS boolean IMMUTABLE PARALLEL SAFE', ordering.oprname, ordering.their_bound);
        EXECUTE format('GRANT EXECUTE ON FUNCTION @percent@s(@percent@s, @percent@s) TO PUBLIC',
                       ordering.function, sides[1], sides[2]);
        EXECUTE format('CREATE OPERATOR @percent@s (FUNCTION = @percent@s, LEFTARG = @percent@s, RIGHTARG = @percent@s)',
                       ordering.name, ordering.function, sides[1], sides[2]);
    END LOOP;

    EXECUTE format('CREATE OR REPLACE FUNCTION @percent@s RETURNS @percent@s BEGIN ATOMIC '
                   'SELECT generator, node, node_derived, lease, ahead, runs_out '
                   'FROM @percent@s.idgen_status; END',
                   '@schema@.idgen_sql_status()',
                   pg_get_function_result('@schema@.idgen_sql_status()'::regprocedure), extension);
    CREATE OR REPLACE FUNCTION @schema@.idgen_sql_set_node(n integer) RETURNS void
    LANGUAGE plpgsql AS $body$
    BEGIN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'idgen has moved to the extension',
            HINT = 'Set idgen.node instead.';
    END $body$;
END $$;
$script$;

    -- The sum leaves out lines of comment and white space, which do not change the meaning.
    IF encode(sha256(convert_to(translate(regexp_replace(script, '^ *--.*', '', 'gn'),
                                          chr(9) || chr(10) || chr(13) || ' ', ''), 'UTF8')), 'hex')
       <> 'f8e179e5f04370fd4a3ad414b12a55aaa713ee18a0852667dd5abdd0e5ffb2a5' THEN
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
