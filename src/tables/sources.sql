-- Where a column's keys come from.

CREATE TYPE {{SCHEMA}}.idgen_sql_source AS (
    -- The function that its default is one call of. That of an identity is nextval.
    function name,
    -- Its schema if it is ours, of either edition, and whether it is the extension's.
    schema text,
    is_compiled boolean,
    -- As SQL. They are constants.
    arguments text,
    sequence regclass
);

-- The schema of the extension in C, or NULL. A package of the portable edition may have the same
-- name, but has no type tsid.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_compiled_schema() RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT e.extnamespace::regnamespace::text FROM pg_extension e
            JOIN pg_type t ON (t.typnamespace, t.typname) = (e.extnamespace, 'tsid')
            WHERE e.extname = 'idgen');
END $$;

-- Goes by the column's default, or else its domain's. All is NULL unless that is one call.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_source_of_column(relation oid, number smallint)
RETURNS {{SCHEMA}}.idgen_sql_source
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    own record;
    call text[];
    source {{SCHEMA}}.idgen_sql_source;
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
        FROM {{SCHEMA}}.idgen_sql_sequences_of(relation, number) s WHERE s.is_identity;
        RETURN source;
    END IF;

    -- The schema, the name and the arguments, perhaps within casts.
    call := regexp_match(own.expression,
        '^[(]*(?:(\w+|(?:"[^"]*")+)[.])?(\w+)'
        '[(]((?:[^()''"]|''[^'']*''|"[^"]*"|[(]-?\d+[)])*)[)]'
        '(?:[)]::(?:[\w. ]|"[^"]*")+)*$');
    IF call[1] IS NULL THEN
        source.function := call[2];
        SELECT s.seqrelid INTO source.sequence FROM pg_depend d
        JOIN pg_sequence s ON (d.refclassid, d.refobjid) = ('pg_class'::regclass, s.seqrelid)
        WHERE call[2] = 'nextval' AND d.objid = coalesce(own.id, own.type)
          AND d.classid = CASE WHEN own.id IS NULL THEN 'pg_type' ELSE 'pg_attrdef' END::regclass;
    ELSIF call[1] = {{SCHEMA}}.idgen_sql_compiled_schema() THEN
        source := ROW(call[2], call[1], true, call[3], NULL);
    ELSIF EXISTS (SELECT FROM pg_proc p WHERE p.proname = 'idgen_sql_status'
                  AND p.pronamespace = call[1]::regnamespace) THEN
        source := ROW(call[2], call[1], false, call[3], NULL);
    END IF;
    RETURN source;
END $$;

-- The source of the column, or else of the nearest key that it refers to.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_origin_of_column(relation oid, number smallint)
RETURNS {{SCHEMA}}.idgen_sql_source
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    source {{SCHEMA}}.idgen_sql_source;
BEGIN
    FOR step IN 1 .. 50 LOOP
        source := {{SCHEMA}}.idgen_sql_source_of_column(relation, number);
        EXIT WHEN source.function IS NOT NULL;
        SELECT k.confrelid, k.confkey[array_position(k.conkey, number)] INTO relation, number
        FROM pg_constraint k
        WHERE k.conrelid = relation AND k.contype = 'f' AND number = ANY (k.conkey) ORDER BY k.oid;
        EXIT WHEN NOT FOUND;
    END LOOP;
    RETURN source;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_base_type(type oid) RETURNS oid
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN coalesce((SELECT {{SCHEMA}}.idgen_sql_base_type(t.typbasetype) FROM pg_type t
                     WHERE t.oid = type AND t.typtype = 'd'), type);
END $$;

