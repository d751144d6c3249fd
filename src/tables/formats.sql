-- How keys carry their time.

-- Each piece of SQL is a format for one value.
CREATE TYPE {{SCHEMA}}.idgen_sql_key_format AS (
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

-- The prefix that a domain over typeid allows, as SQL.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_fixed_prefix(type oid) RETURNS text
LANGUAGE plpgsql STABLE STRICT {{PATH}} AS $$
BEGIN
    RETURN coalesce(
        (SELECT min(substring(definition FROM 'typeid_prefix[(][^=]*[)] = (''[a-z_]*''::text)'))
         FROM pg_constraint k, pg_get_constraintdef(k.oid) definition
         WHERE k.contypid = type AND definition !~ ' OR |NOT [(]|CASE'),
        {{SCHEMA}}.idgen_sql_fixed_prefix(
            (SELECT nullif(t.typbasetype, 0) FROM pg_type t WHERE t.oid = type)));
END $$;

-- `name` is how the functions of the format begin. NULL if it has no time.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_format_named(name text, schema text, argument text)
RETURNS {{SCHEMA}}.idgen_sql_key_format
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    prefix text := replace(schema, '%', '%%') || '.';
    given text := replace(argument, '%', '%%');
    result {{SCHEMA}}.idgen_sql_key_format;
BEGIN
    result.least_at := prefix || name || '_min(%1$s)';
    result.time_of := prefix || name || '_timestamp(%1$s)';
    result.has_counted := name IN ('tsid', 'snowflake');
    CASE name
    WHEN 'tsid' THEN
        result.sort_time :=
            $sql$timestamptz '2020-01-01Z' + floor(%1$s::bigint / 4194304.0) * interval '1 ms'$sql$;
    WHEN 'snowflake' THEN
        result.least_at := prefix || 'snowflake_min(%1$s, ' || given || ')';
        result.time_of := prefix || 'snowflake_timestamp(%1$s, ' || given || ')';
    WHEN 'idgen_uuid_v7' THEN
        result.sort_time := prefix || 'ulid_timestamp(%1$s::uuid)';
        result.time_of := 'CASE WHEN get_byte(uuid_send(%1$s::uuid), 6) >> 4 = 7 THEN '
                          || result.sort_time || ' END';
    WHEN 'typeid' THEN
        result.least_at := prefix || 'typeid_min(' || given || ', %1$s)';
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
CREATE FUNCTION {{SCHEMA}}.idgen_sql_format_of(relation oid, number smallint, type oid)
RETURNS {{SCHEMA}}.idgen_sql_key_format
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    base pg_type := (SELECT t FROM pg_type t WHERE t.oid = {{SCHEMA}}.idgen_sql_base_type(type));
    source {{SCHEMA}}.idgen_sql_source;
    layout text;
    name text;
    result {{SCHEMA}}.idgen_sql_key_format;
BEGIN
    IF base.oid IN ('bigint'::regtype, 'uuid'::regtype) THEN
        source := {{SCHEMA}}.idgen_sql_origin_of_column(relation, number);
        layout := coalesce(
            substring(source.arguments FROM '::regclass, (''[^'']*''::(?:"[^"]*"|[^,"])*)'),
            quote_literal('twitter') || CASE WHEN source.is_compiled
                THEN '::' || source.schema || '.idgen_layout' ELSE '::text' END);
        IF source.function = 'uuidv7' THEN
            result := {{SCHEMA}}.idgen_sql_format_named(
                'idgen_uuid_v7', {{SCHEMA}}.idgen_sql_our_schema(), layout);
        ELSIF source.schema IS NOT NULL THEN
            name := CASE source.function WHEN 'typeid_generate' THEN 'idgen_uuid_v7'
                                         ELSE replace(source.function, '_generate', '') END;
            result := {{SCHEMA}}.idgen_sql_format_named(name, source.schema, layout);
        END IF;
    ELSIF base.typnamespace = {{SCHEMA}}.idgen_sql_compiled_schema()::regnamespace THEN
        result := {{SCHEMA}}.idgen_sql_format_named(
            base.typname::text, base.typnamespace::regnamespace::text,
            {{SCHEMA}}.idgen_sql_fixed_prefix(type));
    END IF;
    result.type := base.oid;
    result.key := {{SCHEMA}}.idgen_sql_column_names(relation, ARRAY[number]);
    RETURN result;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_need_time(
    relation regclass, key {{SCHEMA}}.idgen_sql_key_format
) LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF key.time_of IS NULL THEN
        RAISE datatype_mismatch USING
            MESSAGE = format('the key of %s, of type %s, has no time', relation, key.type),
            HINT = 'A bigint or uuid needs a generator as its default, '
                   'or a foreign key to one that has.';
    END IF;
END $$;

