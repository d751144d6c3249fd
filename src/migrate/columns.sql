-- Which columns move, and to what.

-- A type's twin is the built-in type that can hold its values: "bigint", "uuid" or "text". An array
-- has the twin of its elements. NULL for any other type.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_twin(type oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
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

CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_array(type oid) RETURNS boolean
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT t.typcategory = 'A' FROM pg_type t WHERE t.oid = type);
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_default_of(relation oid, number smallint) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (SELECT pg_get_expr(d.adbin, d.adrelid)
            FROM pg_attrdef d
            WHERE (d.adrelid, d.adnum) = (relation, number));
END $$;

-- Whether a column gives itself new values, by an identity, a sequence or a generator.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_draws(relation oid, number smallint) RETURNS boolean
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT a.attidentity <> ''
            OR a.atthasdef
               AND a.attgenerated = ''
               AND {{SCHEMA}}.idgen_sql_default_of(relation, number)
                   ~ '(nextval|_generate|uuid\w*)[(]'
        FROM pg_attribute a
        WHERE (a.attrelid, a.attnum) = (relation, number));
END $$;

-- A table's key: its primary key if that is one column. Or else the one column that draws new
-- values, in the primary key or failing that in the table.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_key_of(relation oid) RETURNS smallint
LANGUAGE plpgsql STABLE {{PATH}} AS $$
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
    WHERE a.attrelid = relation AND a.attnum > 0 AND {{SCHEMA}}.idgen_sql_draws(relation, a.attnum);
    IF cardinality(drawing) = 1 THEN
        RETURN drawing[1];
    END IF;
    RAISE invalid_table_definition USING
        MESSAGE = format('cannot tell which column is the key of %s', relation::regclass),
        DETAIL = 'That is a primary key of one column, '
                 'or else the only column with a sequence, an identity or a generator.',
        HINT = 'A column that refers to a key follows it, without being named.';
END $$;

-- The columns that a column's values spread to: by a foreign key, and by inheritance both ways.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_followers(origin oid, origin_number smallint)
RETURNS TABLE (relation oid, number smallint) LANGUAGE plpgsql STABLE ROWS 2 {{PATH}} AS $$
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
CREATE FUNCTION {{SCHEMA}}.idgen_sql_reached_columns(request {{SCHEMA}}.idgen_sql_request)
RETURNS TABLE (relation oid, number smallint, origins oid[], is_key boolean)
LANGUAGE sql STABLE {{PATH}} AS $$
    WITH RECURSIVE keys AS MATERIALIZED (
        SELECT a.attrelid AS relation, a.attnum AS number, a.attname AS name,
               NOT EXISTS (SELECT FROM pg_constraint k
                           WHERE k.conrelid = a.attrelid AND k.contype = 'f'
                             AND a.attnum = ANY (k.conkey)) AS is_origin
        FROM unnest(request.tables) named
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (named, {{SCHEMA}}.idgen_sql_key_of(named))
    ), suggested AS (
        SELECT named.id, named.part, k.relation AS origin
        FROM unnest(request.also) named
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (named.id, named.part),
             {{SCHEMA}}.idgen_sql_endings(a.attname::text) ending,
             keys k,
             {{SCHEMA}}.idgen_sql_stems(k.relation, k.name) stem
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
        FROM reached r, {{SCHEMA}}.idgen_sql_followers(r.relation, r.number) f
    )
    SELECT r.relation, r.number, array_remove(array_agg(DISTINCT r.origin), NULL), bool_or(r.is_key)
    FROM reached r
    GROUP BY r.relation, r.number
    ORDER BY r.relation, r.number
$$;

-- The type that a column gets. NULL if there is no target and the column is no integer or UUID.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_new_type(old_type oid, target text) RETURNS oid
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    wanted oid :=
        {{SCHEMA}}.idgen_sql_key_type(coalesce(target, {{SCHEMA}}.idgen_sql_twin(old_type)));
BEGIN
    IF {{SCHEMA}}.idgen_sql_is_array(old_type) THEN
        wanted := (SELECT t.typarray FROM pg_type t WHERE t.oid = wanted);
    END IF;
    RETURN coalesce((SELECT t.oid FROM pg_type t WHERE t.oid = old_type AND t.typbasetype = wanted),
                    wanted);
END $$;

-- A format() string that converts a column's old value. Our types have casts only to and from their
-- twins, so a change between two types that are not built in (OID 16384 and up) goes by the twin.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_conversion(moved {{SCHEMA}}.idgen_sql_column) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    brackets text := CASE WHEN {{SCHEMA}}.idgen_sql_is_array(moved.old_type) THEN '[]' ELSE '' END;
    old_twin text := {{SCHEMA}}.idgen_sql_twin(moved.old_type);
BEGIN
    IF moved.is_renumbered THEN
        RETURN format('%s(%%s::%s%s)',
                      {{SCHEMA}}.idgen_sql_map_function(moved.origins[1]), old_twin, brackets);
    ELSIF old_twin = 'text' OR least(moved.old_type, moved.new_type) >= 16384 THEN
        RETURN format('%%s::%s%s', {{SCHEMA}}.idgen_sql_twin(moved.new_type), brackets);
    END IF;
    RETURN '%s';
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_find_columns(request {{SCHEMA}}.idgen_sql_request)
RETURNS SETOF {{SCHEMA}}.idgen_sql_column LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    moved {{SCHEMA}}.idgen_sql_column;
BEGIN
    FOR moved.relation, moved.number, moved.origins, moved.is_key IN
        SELECT * FROM {{SCHEMA}}.idgen_sql_reached_columns(request)
    LOOP
        SELECT a.attname, a.attinhcount > 0, a.atttypid
        INTO moved.name, moved.is_inherited, moved.old_type
        FROM pg_attribute a
        WHERE (a.attrelid, a.attnum) = (moved.relation, moved.number);
        moved.new_type := {{SCHEMA}}.idgen_sql_new_type(moved.old_type, request.target);
        moved.old_default := {{SCHEMA}}.idgen_sql_default_of(moved.relation, moved.number);
        moved.is_renumbered := {{SCHEMA}}.idgen_sql_is_renumbered(moved, request);
        moved.changes := moved.is_renumbered OR moved.new_type IS DISTINCT FROM moved.old_type;
        moved.conversion := {{SCHEMA}}.idgen_sql_conversion(moved);
        moved.new_default := {{SCHEMA}}.idgen_sql_new_default(moved, request);
        RETURN NEXT moved;
    END LOOP;
END $$;
