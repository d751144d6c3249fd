-- Users' functions that may break. One is in doubt if a key reaches a place that cannot hold it.

-- The columns that will hold new kinds of values. Either their type changes, or the key that they
-- hold will come from one of idgen's generators.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_growing_columns(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_column
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT m.*
    FROM unnest(migration.columns) m
    WHERE m.changes
       OR m.origins && ARRAY(SELECT k.relation
                             FROM unnest(migration.columns) k
                             WHERE {{SCHEMA}}.idgen_sql_is_our_generator(k.new_default))
$$;

-- The types that could hold the old keys and not the new ones, with arrays and domains.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_narrow_types(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS oid[]
LANGUAGE sql STABLE {{PATH}} AS $$
    WITH RECURSIVE narrow (type) AS (
        SELECT unnest(CASE {{SCHEMA}}.idgen_sql_twin(m.old_type)
                           || ' to ' || {{SCHEMA}}.idgen_sql_twin(m.new_type)
                          WHEN 'bigint to bigint' THEN '{smallint, integer}'::regtype[]
                          WHEN 'bigint to uuid' THEN '{smallint, integer, bigint}'
                          WHEN 'text to uuid' THEN '{text, varchar}'
                      END)::oid
        FROM {{SCHEMA}}.idgen_sql_growing_columns(migration) m
        UNION
        SELECT t.oid
        FROM narrow n
        JOIN pg_type t ON n.type = t.typbasetype OR n.type = t.typelem AND t.typname ^@ '_'
    )
    SELECT ARRAY(TABLE narrow)
$$;

-- A regular expression for the ways to write the names of these types.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_spellings(types oid[]) RETURNS text
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT {{SCHEMA}}.idgen_sql_any_of(array_agg(name)) || '\M'
    FROM pg_type t,
         unnest(ARRAY[t.typname::text,
                      t.oid::regtype::text,
                      CASE t.typname WHEN 'int4' THEN 'int' END]) name
    WHERE t.oid = ANY (types) AND t.typcategory <> 'A'
$$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_source_of(function oid) RETURNS text
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT {{SCHEMA}}.idgen_sql_plain_code(concat(p.prosrc, pg_get_function_sqlbody(p.oid)))
    FROM pg_proc p
    WHERE p.oid = function
$$;

CREATE TYPE {{SCHEMA}}.idgen_sql_exposure AS (
    function oid,
    code text,
    -- The names that may stand for a key in it.
    keys text[],
    -- The tables that it names, or is a trigger of.
    tables oid[]
);

-- The functions that may handle a key. One that names a dependent view is taken to see the keys of
-- all the migrated tables.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_exposures(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_exposure
LANGUAGE sql STABLE {{PATH}} AS $$
    WITH moved AS MATERIALIZED (
        SELECT m.relation, lower(m.name) AS name
        FROM {{SCHEMA}}.idgen_sql_growing_columns(migration) m
    ), functions AS MATERIALIZED (
        SELECT p.oid,
               pg_get_function_arguments(p.oid) AS arguments,
               {{SCHEMA}}.idgen_sql_source_of(p.oid) AS code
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
             {{SCHEMA}}.idgen_sql_identifiers(f.code || ' ' || f.arguments) word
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
        WHERE o.kind LIKE '%view'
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
                       WHEN m.name IN (SELECT {{SCHEMA}}.idgen_sql_identifiers(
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
CREATE FUNCTION {{SCHEMA}}.idgen_sql_narrow_steps(code text, narrow oid[]) RETURNS SETOF text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    folded record := {{SCHEMA}}.idgen_sql_fold(code);
BEGIN
    RETURN QUERY
        SELECT 'casts a key to ' || m[1]
        FROM regexp_match(concat(folded.code, folded.calls),
                          '@ ?:: ?(' || {{SCHEMA}}.idgen_sql_spellings(narrow) || ')') m
        WHERE m IS NOT NULL
        UNION
        SELECT format('passes a key to %s', min(p.oid)::regprocedure)
        FROM unnest(folded.calls) call,
             split_part(call, ' ', 1) name,
             string_to_array(substr(call, length(name) + 2), ',') arguments,
             generate_subscripts(arguments, 1) place,
             pg_proc p
        WHERE p.proname = name::name
          AND arguments[place] ~ '@(?!::)'
          AND regexp_replace(arguments[place], '=>|:=', '') !~ '[|<=]'
          AND cardinality(arguments) BETWEEN p.pronargs - p.pronargdefaults AND p.pronargs
        GROUP BY call, place
        HAVING bool_and(
            p.proargtypes[
                coalesce(array_position(p.proargnames,
                                        substring(arguments[place] FROM '(\w+) ?(?:=>|:=)')),
                         place) - 1
            ] = ANY (narrow))
        UNION
        SELECT 'pads a key to a width that would cut it off'
        FROM unnest(folded.calls) call
        WHERE call ~ '^lpad [^,]*@[^,]*, ?(1[0-7]|\d)\M'
          AND 'bigint'::regtype <> ALL (narrow)
        UNION
        SELECT 'uses a key as a number or as text'
        WHERE narrow && '{bigint, text}'::regtype[]::oid[]
          AND (code ~ '@ ?(i?like |[-+*/] ?\d|[=<>]+ ?\d)'
               OR folded.calls && '{max @, min @, sum @}');
END $$;

-- The types of a function's result columns. A view's row type is not expanded, because its columns
-- change type together with the keys.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_result_types(function pg_proc) RETURNS oid[]
LANGUAGE sql STABLE {{PATH}} AS $$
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
CREATE FUNCTION {{SCHEMA}}.idgen_sql_narrow_spots(
    exposed {{SCHEMA}}.idgen_sql_exposure,
    narrow oid[])
RETURNS SETOF text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    function pg_proc := (SELECT p FROM pg_proc p WHERE p.oid = exposed.function);
    keys text[] := {{SCHEMA}}.idgen_sql_spread(exposed.code, exposed.keys);
    code text := {{SCHEMA}}.idgen_sql_marked(exposed.code, keys);
    is_key text := {{SCHEMA}}.idgen_sql_any_of(keys);
    type text := {{SCHEMA}}.idgen_sql_spellings(narrow);
    result text := CASE
        WHEN function.prolang = (SELECT l.oid FROM pg_language l WHERE l.lanname = 'sql')
            THEN '(?:select|returning|return) '
        ELSE 'return '
    END;
    argument record;
BEGIN
    RETURN QUERY SELECT {{SCHEMA}}.idgen_sql_narrow_steps(code, narrow);
    RETURN QUERY
        SELECT DISTINCT format('keeps a key in %s %s', m[1], m[2])
        FROM regexp_matches(exposed.code, format('\m(%s) (?:constant )?(%s)', is_key, type), 'g') m
        UNION
        SELECT format('keeps a key in %s %s.%s%%TYPE', m[1], m[2], m[3])
        FROM regexp_matches(exposed.code,
                            format('\m(%s) (?:\w+[.])?(\w+)[.](\w+)%%type', is_key),
                            'g') m
        JOIN pg_class c ON c.relname = m[2]::name
        JOIN pg_attribute a ON (a.attrelid, a.attname) = (c.oid, m[3]::name)
        WHERE a.atttypid = ANY (narrow) AND m[3] <> ALL (exposed.keys)
        UNION
        SELECT format('keeps a key in NEW.%s', a.attname)
        FROM regexp_matches(({{SCHEMA}}.idgen_sql_fold(code)).code,
                            '\mnew[.](\w+) ?:=[^;=]*@',
                            'g') m
        JOIN pg_attribute a ON a.attrelid = ANY (exposed.tables) AND a.attname = m[1]::name
        WHERE a.atttypid = ANY (narrow)
        UNION
        SELECT format('draws a key from %s, which stays narrow', s.seqrelid::regclass)
        FROM regexp_matches(code, '@ ?:?= ?nextval ?[(] ?(?:\w+[.])?(\w+)', 'g') m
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
               format('(?:\m%s|[$]%s)\M',
                      {{SCHEMA}}.idgen_sql_any_of(ARRAY[a.name]), a.place) AS use
        FROM unnest(coalesce(function.proallargtypes, ARRAY(SELECT unnest(function.proargtypes))),
                    function.proargnames) WITH ORDINALITY AS a (type, name, place)
        WHERE a.type = ANY (narrow)
    LOOP
        IF lower(argument.name) = ANY (keys)
           OR code ~ ('@ ?(=|<>|[<>]=?|in|between) ?(any ?)?[(]?(\w+[.])?' || argument.use)
           OR code ~ (argument.use || ' ?(=|<>|[<>]=?) ?(any ?[(])?@')
           OR EXISTS (
               SELECT FROM {{SCHEMA}}.idgen_sql_inserted(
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
            RETURN NEXT format('takes or gives a key as %s %s', argument.name, argument.type);
        END IF;
    END LOOP;

    -- Each returned key is checked against the result column in its position. A list of another
    -- length than the result has a star or a whole row in it, so then any narrow column counts.
    IF EXISTS (
        SELECT
        FROM regexp_matches(({{SCHEMA}}.idgen_sql_fold(code)).code, result || '([^;]*)', 'g') m,
             string_to_array({{SCHEMA}}.idgen_sql_select_list(m[1]), ',') list,
             {{SCHEMA}}.idgen_sql_result_types(function) types,
             generate_subscripts(list, 1) place
        WHERE list[place] LIKE '%@%'
          AND narrow && CASE
                            WHEN cardinality(list) = cardinality(types) THEN types[place:place]
                            ELSE types
                        END
          AND function.prorettype NOT IN (
              SELECT c.reltype FROM pg_class c WHERE c.oid = ANY (exposed.tables)))
    THEN
        RETURN NEXT format('returns a key as %s', left(pg_get_function_result(function.oid), 60));
    END IF;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_function_doubts(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_doubt
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    narrow oid[] := {{SCHEMA}}.idgen_sql_narrow_types(migration);
    generated oid[] := ARRAY(
        SELECT m.relation
        FROM unnest(migration.columns) m
        WHERE {{SCHEMA}}.idgen_sql_is_our_generator(m.new_default)
          AND EXISTS (SELECT FROM {{SCHEMA}}.idgen_sql_sequences_of(m.relation, m.number)));
BEGIN
    RETURN QUERY
        SELECT 'function', e.function::regprocedure::text, reason, 'checked'
        FROM {{SCHEMA}}.idgen_sql_exposures(migration) e,
             LATERAL (
                 SELECT {{SCHEMA}}.idgen_sql_narrow_spots(e, narrow)
                 WHERE narrow <> '{}'
                 UNION ALL
                 SELECT format('calls %s(), which will not give the new key', m[1])
                 FROM regexp_match(e.code, '\m(lastval|pg_get_serial_sequence)\M') m
                 WHERE m IS NOT NULL AND e.tables && generated
             ) AS reasons (reason);

    RETURN QUERY
        SELECT 'function', p.oid::regprocedure::text,
               format('uses %s, which will give no more keys', s.sequence),
               'checked'
        FROM unnest(migration.columns) m,
             {{SCHEMA}}.idgen_sql_sequences_of(m.relation, m.number) s
             JOIN pg_class c ON c.oid = s.sequence,
             pg_proc p
        WHERE m.relation = ANY (generated)
          AND m.new_default IS NOT NULL
          AND p.oid >= 16384
          AND strpos(lower(concat(p.prosrc, pg_get_function_sqlbody(p.oid))), lower(c.relname)) > 0
          AND lower(c.relname) IN (SELECT {{SCHEMA}}.idgen_sql_identifiers(
                                       concat(p.prosrc, pg_get_function_sqlbody(p.oid))));
END $$;
