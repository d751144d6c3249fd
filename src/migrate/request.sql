-- Reading the arguments of a call.

-- The column that is written as table.column or schema.table.column, along a search_path.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_find_column(written text, path text)
RETURNS {{SCHEMA}}.idgen_sql_address LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    parts text[] := parse_ident(written);
    last integer := cardinality(parts);
    name text := concat_ws('.', quote_ident(parts[last - 2]), quote_ident(parts[last - 1]));
    relation regclass;
    address {{SCHEMA}}.idgen_sql_address;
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
            MESSAGE = format('column "%s" does not exist', written),
            HINT = 'Write it as table.column, or schema.table.column.';
    END IF;
    RETURN address;
END $$;

-- Normalizes an entry of `checked`. A function with its arguments is looked up along `path`, and
-- spelled as the name of a doubt would be, so that the two can be compared.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_find_checked(written text, path text) RETURNS text
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    function regprocedure;
BEGIN
    IF rtrim(written) LIKE '%)' THEN
        PERFORM set_config('search_path', path, true);
        function := pg_catalog.to_regprocedure(written);
        SET LOCAL search_path = pg_catalog, pg_temp;
    END IF;
    RETURN coalesce(function::text, btrim(written));
EXCEPTION WHEN syntax_error_or_access_rule_violation OR invalid_text_representation THEN
    RETURN written;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_read_request(
    tables regclass[], target text, online boolean, also text[], unrelated text[], time_from name,
    generate boolean, checked text[], path text, zone text
) RETURNS {{SCHEMA}}.idgen_sql_request LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    names text[] := ARRAY(
        SELECT unnest(also) UNION ALL SELECT unnest(unrelated) UNION ALL SELECT unnest(checked));
    request {{SCHEMA}}.idgen_sql_request;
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
            MESSAGE = format('relation with OID %s does not exist', missing);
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
        SELECT {{SCHEMA}}.idgen_sql_find_column(name, path)
        FROM unnest(also) name
        WHERE name IS NOT NULL);
    request.unrelated := ARRAY(
        SELECT {{SCHEMA}}.idgen_sql_find_column(name, path)
        FROM unnest(unrelated) name
        WHERE name IS NOT NULL);
    request.checked := ARRAY(
        SELECT {{SCHEMA}}.idgen_sql_find_checked(name, path)
        FROM unnest(checked) name
        WHERE name IS NOT NULL);

    IF request.tables = '{}' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'no table was given',
            HINT = 'Name those whose key moves.';
    ELSIF request.target NOT IN ('bigint', 'uuid', 'tsid', 'base58', 'shortuuid', 'ulid')
          OR request.target IS NOT NULL AND {{SCHEMA}}.idgen_sql_key_type(request.target) IS NULL
    THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('invalid target "%s"', left(request.target, 100)),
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
CREATE FUNCTION {{SCHEMA}}.idgen_sql_key_type(name text) RETURNS oid
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    IF name IN ('bigint', 'uuid') THEN
        RETURN to_regtype(name);
    END IF;
    RETURN (SELECT t.oid
            FROM pg_type t
            WHERE (t.typnamespace, t.typname, t.typtype)
                  = ({{SCHEMA}}.idgen_sql_our_schema()::regnamespace, name::name, 'b'));
END $$;
