-- Migration plans: the call, and how much input it takes.

CREATE FUNCTION {{PLAN}}check_size(tables regclass[], target text, names text[]) RETURNS void
LANGUAGE plpgsql {{PATH}} AS $$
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

{{CREATE}} FUNCTION {{SCHEMA}}.idgen_migration_plan(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL
) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT {{PLAN}}check_size(tables, target, ARRAY(SELECT unnest(also) UNION ALL
                                                    SELECT unnest(unrelated)));
    SELECT * FROM {{PLAN}}for_keys(jsonb_build_object(
        'tables', ARRAY(SELECT unnest(tables)::oid), 'target', lower(btrim(target)),
        'online', online IS TRUE, 'time_from', time_from,
        'also', {{PLAN}}find_columns(also), 'unrelated', {{PLAN}}find_columns(unrelated),
        'schema', (SELECT pronamespace::regnamespace FROM pg_proc
            WHERE oid = '{{SCHEMA}}.tsid_generate()'::regprocedure)));
END;
COMMENT ON FUNCTION {{SCHEMA}}.idgen_migration_plan(regclass[], text, boolean, text[], text[], name)
    IS 'the statements that move the keys of some tables, and all that refers to them';

