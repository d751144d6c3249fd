--# Runs the file BODY for one schema, as a single statement, so that it is atomic with any client.
--# INSTALLS is true if BODY installs or updates the edition. Any other needs this very version.
--#
--# In BODY, @schema@ is that schema, also at the start of a string. @installed@ is the version that
--# is there, as a number like 20100 for 2.1.0, or 0. members.awk explains @kept@ and @added@.
--#
--# Migration tools take a per cent sign, a question mark, or a colon before a word for a parameter.
--# So scripts/assemble-portable spells them out in BODY, and the rest of this file must have none.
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
@include ../sql/shared/may_commit.sql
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
        IF {{INSTALLS}} AND NOT EXISTS (SELECT FROM pg_namespace n WHERE n.nspname = home) THEN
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
    IF marker IS NULL AND NOT {{INSTALLS}} THEN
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
                      AND e.extversion <> '@version@');
        hint := CASE
            WHEN installed > @version_number@ THEN 'Run the script of that version.'
            WHEN package IS NOT NULL THEN
                concat('It is a package. Run ALTER EXTENSION ', quote_ident(package), ' UPDATE.')
            WHEN installed < @released_number@ THEN
                'First run the idgen-portable.sql of release @released@.'
            WHEN installed < @version_number@ AND NOT {{INSTALLS}} THEN
                'First run idgen-portable.sql.'
        END;
        IF hint IS NOT NULL THEN
            RAISE object_not_in_prerequisite_state USING HINT = hint, MESSAGE = concat(
                'schema "', home, '" holds idgen ',
                concat_ws('.', installed / 10000, mod(installed / 100, 100), mod(installed, 100)),
                ', and this script is of @version@');
        END IF;
    END IF;

    script := $script$
@include {{BODY}}
$script$;

    -- The sum leaves out lines of comment and white space, which do not change the meaning.
    IF encode(sha256(convert_to(translate(regexp_replace(script, '^ *--.*', '', 'gn'),
                                          chr(9) || chr(10) || chr(13) || ' ', ''), 'UTF8')), 'hex')
       <> '@checksum@' THEN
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
                      CASE installed WHEN @version_number@ THEN 'OR REPLACE' ELSE '' END);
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
