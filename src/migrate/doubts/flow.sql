-- Where keys go in the source code of a function or a view.
--
-- This is guesswork on text, and only ever adds doubts. Each name that stands for a key is replaced
-- by the mark "@". Parentheses are then folded from the inside out, into a mark if their value may
-- be a key.

-- Source code in lower case, with no comments or quotation marks. A string that looks like a name
-- or like SQL is kept, and so counts as code. Any other string becomes the word "text".
CREATE FUNCTION {{SCHEMA}}.idgen_sql_plain_code(source text) RETURNS text
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT regexp_replace(
        replace(
            translate(
                string_agg(
                    CASE
                        WHEN t.token[1] ~ '^(--|/[*])'
                            THEN ' '
                        WHEN t.token[1] !~ '^'''
                             OR t.token[1] ~ '^.[\w.]*.$|\m(select|insert|update|delete)\M|[$%]'
                            THEN t.token[1]
                        ELSE ' text '
                    END,
                    '' ORDER BY t.place),
                '@''"', '  '),
            'distinct from', '<>'),
        '\s+', ' ', 'g')
    FROM regexp_matches(lower(source),
                        '--[^\n]*|/[*](?:[^*]|[*]+[^*/])*[*]+/|''[^'']*''|[^-/'']+|.',
                        'g') WITH ORDINALITY AS t (token, place)
$$;

-- A regular expression for any of some names.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_any_of(names text[]) RETURNS text
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT '(?:'
        || coalesce(string_agg(DISTINCT regexp_replace(lower(name), '\W', '.', 'g'), '|'), '\m\M')
        || ')'
    FROM unnest(names) name
    WHERE name <> ''
$$;

-- Replaces the names in `keys` by the mark. A whole row counts as a key too, as does a field whose
-- name is only known when the code runs.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_marked(code text, keys text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
BEGIN
    code := regexp_replace(
        code, format('(\w+[.])*\m%s\M(?![.])', {{SCHEMA}}.idgen_sql_any_of(keys)), '@', 'g');
    -- A parameter of dynamic SQL counts as a key if USING passes one. A key modulo a constant is
    -- small, and does not count.
    code := regexp_replace(code, '[$]\d\M(?![)][.])(?=[^;]* using [^;]*@)', '@', 'g');
    code := regexp_replace(code, '@ ?% ?\d', '0', 'g');
    RETURN regexp_replace(code, '(?<=select |returning )[*]|\w+[.][*]|[(][$]\d[)][.]', '@', 'g');
END $$;

-- The part of a query that gives its values.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_select_list(query text) RETURNS text IMMUTABLE
RETURN regexp_replace(query, '\m(from|where)\M.*', '');

-- In each statement that has a mark, replaces parentheses and calls by "@" if their value may be a
-- key, or else by "0". `calls` has those that were passed a key, as "name argument,argument".
CREATE FUNCTION {{SCHEMA}}.idgen_sql_fold(INOUT code text, OUT calls text[])
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
DECLARE
    innermost CONSTANT text := '([\w.]*) ?[(]([^()]*)[)]';
    keyword CONSTANT text :=
        '^(select|return|returning|query|execute|in|and|or|then|else|when|from)$';
    statements text[] := string_to_array(code, ';');
    statement text;
    part text[];
    value text;
BEGIN
    FOR place IN 1 .. coalesce(cardinality(statements), 0) LOOP
        statement := statements[place];
        WHILE statement LIKE '%@%' LOOP
            part := regexp_match(statement, innermost);
            EXIT WHEN part IS NULL;
            value := CASE
                WHEN part[1] ~ '^(count|exists|\w*length|cardinality|\w*hash\w*|mod)$'
                     OR part[2] ~ '^[^,]*[=<>]' AND part[2] !~ '\m(select|case)\M|[-=]>'
                    THEN '0'
                WHEN {{SCHEMA}}.idgen_sql_select_list(part[2]) LIKE '%@%'
                    THEN '@'
                ELSE '0'
            END;
            IF part[1] = 'cast' THEN
                value := concat(value, '::', substring(part[2] FROM '.* as ([\w ]*)'));
            END IF;
            IF part[2] LIKE '%@%' THEN
                calls := calls || (regexp_replace(part[1], '.*[.]', '') || ' ' || part[2]);
            END IF;
            statement := regexp_replace(
                statement, innermost, CASE WHEN part[1] ~ keyword THEN '\1 ' ELSE '' END || value);
        END LOOP;
        statements[place] := statement;
    END LOOP;
    code := array_to_string(statements, ';');
END $$;

-- The variables to which folded code assigns a key: directly, or by FOR, INTO or FETCH.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_receivers(code text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    WITH statements AS (
        -- The conditions of a CASE give no value.
        SELECT btrim(regexp_replace(statement, 'case when .*? then', 'case', 'g')) AS statement
        FROM regexp_split_to_table(code, ';|\m(declare|begin|loop)\M') statement
    )
    SELECT m[1]
    FROM statements,
         regexp_matches(statement,
                        '(?:^|then |else )(\w+)(?:(?: [\w\[\]]+)* ?:=| ?=| \w+ default)'
                            || '[^=<>]*(?:->>?[^=<>]*)?@',
                        'g') m
    UNION
    SELECT m[1]
    FROM statements,
         regexp_match(statement, '\mfor(?:each)? (\w+) in (.*)') m
    WHERE {{SCHEMA}}.idgen_sql_select_list(m[2]) LIKE '%@%'
    UNION
    SELECT btrim(pair.name)
    FROM statements,
         substring(statement FROM '(?<!insert )\minto (?:strict )?(\w+(?: ?, ?\w+)*)') targets,
         {{SCHEMA}}.idgen_sql_select_list(
             regexp_replace(replace(statement, 'into ' || targets, ''),
                            '.*\m(select|returning)\M', '')) list,
         unnest(string_to_array(targets, ','), string_to_array(list, ',')) AS pair (name, value)
    WHERE pair.name IS NOT NULL
      AND (pair.value LIKE '%@%'
           OR statement ~ '\mexecute\M' AND {{SCHEMA}}.idgen_sql_select_list(statement) LIKE '%@%')
    UNION
    SELECT fetched[1]
    FROM regexp_matches(code, '\mfetch [\w ]+ into (\w+)', 'g') fetched
    WHERE code ~ '\mfor select [^,;]*@'
$$;

-- Adds to `keys` each variable that is assigned one of them, until there are no more.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_spread(code text, keys text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
DECLARE
    more text[];
BEGIN
    LOOP
        more := ARRAY(
            SELECT {{SCHEMA}}.idgen_sql_receivers(
                ({{SCHEMA}}.idgen_sql_fold({{SCHEMA}}.idgen_sql_marked(code, keys))).code)
            EXCEPT
            SELECT unnest(keys));
        EXIT WHEN more = '{}';
        keys := keys || more;
    END LOOP;
    RETURN keys;
END $$;

-- The columns that the code stores keys in. For an INSERT without a column list, `name` is NULL and
-- `place` is the column's position.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_inserted(code text, keys text[])
RETURNS TABLE (relation text, name text, place bigint)
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT head[1], btrim(pair.name), pair.place
    FROM regexp_split_to_table(code, '\minsert into ') rest,
         regexp_match(rest,
                      '^(?:\w+[.])?(\w+)(?: as \w+)? ?'
                      '(?:[(]([^()]*)[)])? ?(?:values ?[(]|[(]?(?=select ))([^;]*)') head,
         {{SCHEMA}}.idgen_sql_fold({{SCHEMA}}.idgen_sql_marked(head[3], keys)) folded,
         unnest(string_to_array(head[2], ','),
                string_to_array({{SCHEMA}}.idgen_sql_select_list(split_part(folded.code, ')', 1)),
                                ','))
             WITH ORDINALITY AS pair (name, value, place)
    WHERE pair.value LIKE '%@%'
    UNION ALL
    SELECT head[1], pair[1], NULL
    FROM regexp_matches(code,
                        '\mupdate (?:only )?(?:\w+[.])?(\w+)(?: \w+){0,2} set ([^;]*)',
                        'g') head,
         {{SCHEMA}}.idgen_sql_fold({{SCHEMA}}.idgen_sql_marked(head[2], keys)) folded,
         regexp_matches({{SCHEMA}}.idgen_sql_select_list(folded.code), '(\w+) ?=[^,=]*@', 'g') pair
$$;
