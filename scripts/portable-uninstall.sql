-- Removes the portable edition of idgen, unless anything depends on it. Its schema is the current one,
-- or that of idgen_portable.schema. This is assembled from src/portable by scripts/assemble-portable.
DO $run$
DECLARE
    chosen pg_catalog.text := pg_catalog.current_setting('idgen_portable.schema', true);
    home pg_catalog.name := pg_catalog.current_schema();
    installed pg_catalog.oid := pg_catalog.to_regprocedure('idgen_sql_functions()');
    path pg_catalog.text := pg_catalog.current_setting('search_path');
    settings pg_catalog.text[] :=
        '{lock_timeout, quote_all_identifiers, standard_conforming_strings, check_function_bodies}';
    saved pg_catalog.text[];
    owner pg_catalog.name;
    is_1_1 boolean;
    others pg_catalog.jsonb;
    script pg_catalog.text;
    detail pg_catalog.text;
    hint pg_catalog.text;
BEGIN
    PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
    -- Two runs at once would fail. But any role can take this lock, so the wait has an end.
    FOR attempt IN 1 .. 100 LOOP
        EXIT WHEN pg_try_advisory_xact_lock(1768187749, 0);
        PERFORM pg_sleep(0.1);
    END LOOP;
    IF chosen <> '' THEN
        home := chosen;
        IF false AND to_regnamespace(quote_ident(home)) IS NULL THEN
            EXECUTE 'CREATE SCHEMA ' || quote_ident(home);
            EXECUTE 'GRANT USAGE ON SCHEMA ' || quote_ident(home) || ' TO PUBLIC';
        END IF;
    ELSIF installed IS NOT NULL THEN -- a second install would hide the one on the search_path
        home := (SELECT nspname FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace WHERE p.oid = installed);
    ELSIF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected',
            HINT = 'Name one in idgen_portable.schema.';
    END IF;
    IF EXISTS (SELECT FROM pg_extension JOIN pg_type ON (typnamespace, typname) = (extnamespace, 'tsid')
               WHERE extname = 'idgen' AND extnamespace = to_regnamespace(quote_ident(home))) THEN
        RAISE duplicate_object USING
            MESSAGE = concat('schema "', home, '" holds the extension "idgen"'),
            DETAIL = 'The portable edition has the same names, so it needs a schema of its own.',
            HINT = 'Name that schema in idgen_portable.schema.';
    END IF;

    SELECT pg_get_userbyid(proowner), to_regprocedure(quote_ident(home) || '.idgen_version()') IS NULL
    INTO owner, is_1_1
    FROM pg_proc WHERE oid = to_regprocedure(quote_ident(home) || '.idgen_sql_functions()');
    IF owner IS NULL AND NOT false THEN
        RAISE undefined_object USING
            MESSAGE = concat('schema "', home, '" does not hold the portable edition of idgen'),
            HINT = 'Name its schema in idgen_portable.schema.';
    END IF;
    -- Not even a superuser may go on, since it would run code that the owner can change.
    IF owner <> current_user THEN
        RAISE insufficient_privilege USING
            MESSAGE = concat('idgen in schema "', home, '" belongs to role "', owner, '"'),
            HINT = concat('Run this after SET ROLE ', quote_ident(owner), '.');
    END IF;

    script := $script$
DO $$
DECLARE
    functions regprocedure[] := @schema@.idgen_sql_functions()
                                || '@schema@.idgen_sql_functions()'::regprocedure;
    sequences text := (SELECT string_agg(format('@percent@s, @percent@s', lease, place), ', ')
                       FROM @schema@.idgen_sql_generators());
BEGIN
    DROP VIEW @schema@.idgen_status;
    EXECUTE 'DROP FUNCTION ' || array_to_string(functions, ', ');
    EXECUTE 'DROP SEQUENCE ' || sequences;
    DROP SEQUENCE @schema@.idgen_node_id, @schema@.idgen_node_cache;
    IF NOT @is_1_1@ THEN
        DROP VIEW @schema@.idgen_lock;
    END IF;
END $$;
$script$;

    IF encode(sha256(convert_to(translate(script, chr(9) || chr(10) || chr(13) || ' ', ''), 'UTF8')), 'hex')
       <> '17d21db830cb44aef131f789eb4e63d944d6c11725e298e6ec5b7fecf8cf0da7' THEN
        RAISE data_corrupted USING MESSAGE = 'this script of idgen was altered on its way to the server',
            HINT = 'Send the whole file as it is, with its comments.';
    END IF;
    script := replace(replace(replace(script, '@percent@', chr(37)), '@question@', chr(63)), '@colon@', chr(58));
    script := replace(script, '@is_new@', (owner IS NULL)::text);
    script := replace(script, '@is_1_1@', (is_1_1 IS TRUE)::text);
    IF owner IS NOT NULL THEN
        script := regexp_replace(script, '^CREATE (FUNCTION|VIEW)', 'CREATE OR REPLACE ' || chr(92) || '1', 'gn');
        EXECUTE 'SELECT jsonb_object_agg(oid, ARRAY[xmin::text, oid::regprocedure::text]) FROM pg_proc '
            || 'WHERE pronamespace = $1 AND proname <> ''idgen_sql_functions'' '
            || 'AND oid <> ALL (' || quote_ident(home) || '.idgen_sql_functions())'
        INTO others USING quote_ident(home)::regnamespace;
    END IF;
    -- The name goes in last, quoted, and is too short to hold the dollar quote around it.
    script := replace(script, '$$', '$' || repeat('_', 64) || '$');
    SELECT string_agg(replace(part, '@schema@', quote_ident(home)),
                      left(quote_literal(quote_ident(home) || '.'), -1) ORDER BY n)
    INTO script FROM unnest(string_to_array(script, '''@schema@.')) WITH ORDINALITY AS parts (part, n);

    -- Clients take locks in any order, so this lets go of its own sooner than a deadlock is looked for.
    saved := ARRAY(SELECT current_setting(name) FROM unnest(settings) name);
    PERFORM set_config(name, value, true) FROM unnest(settings, '{200ms, off, on, off}'::text[]) AS s (name, value);
    FOR attempt IN 1 .. 100 LOOP
        BEGIN
            EXECUTE script;
            -- A name that is new in this release may have been a user's.
            SELECT value->>1 INTO detail FROM jsonb_each(others) LEFT JOIN pg_proc p ON p.oid = key::oid
            WHERE p.xmin::text IS DISTINCT FROM value->>0;
            IF FOUND THEN
                RAISE duplicate_function USING MESSAGE = concat('function ', detail, ' already exists');
            END IF;
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            IF attempt = 100 THEN
                RAISE lock_not_available USING MESSAGE = 'transactions that use idgen are still open',
                    DETAIL = 'Nothing was changed.', HINT = 'Try again when they have ended.';
            END IF;
            PERFORM pg_sleep(0.4); -- until those who waited have caught up
        WHEN OTHERS THEN
            -- The same error, without the whole script as its context.
            GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL, hint = PG_EXCEPTION_HINT;
            RAISE USING ERRCODE = SQLSTATE, MESSAGE = SQLERRM,
                DETAIL = coalesce(nullif(detail, ''), 'Nothing was changed.'),
                HINT = CASE WHEN SQLSTATE IN ('42723', '42P07') THEN 'Rename it, or use another schema.'
                            WHEN SQLSTATE = '2BP01' THEN 'Change or drop those objects first.'
                            ELSE coalesce(nullif(hint, ''), 'See docs/portable.md.') END;
        END;
    END LOOP;
    PERFORM set_config(name, value, true) FROM unnest(settings, saved) AS s (name, value);
    PERFORM set_config('search_path', path, true);
END
$run$;
