-- Where keys go in the source code of a function or a view.
--
-- This is guesswork on text, and only ever adds doubts. Each name that stands for a key is replaced
-- by the mark "@". Parentheses are then folded from the inside out, into a mark if their value may
-- be a key.

-- Source code in lower case, with no comments or quotes. The SQL in its strings so counts as code.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_plain_code(source text) RETURNS text
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
BEGIN
    source := regexp_replace(source, '--[^\n]*|/[*]([^*]|[*]+[^*/])*[*]+/', ' ', 'g');
    RETURN regexp_replace(translate(lower(source), '@''"', '  '), '\s+', ' ', 'g');
END $$;

-- A regular expression for any of some names.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_any_of(names text[]) RETURNS text
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT '(?:' || coalesce(
        string_agg(DISTINCT regexp_replace(lower(name), '\W', '.', 'g'), '|'), '\m\M') || ')'
    FROM unnest(names) name WHERE name <> ''
$$;

-- A whole row counts as a key, as does a field whose name is only known when the code runs.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_marked(code text, keys text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
BEGIN
    code := regexp_replace(
        code, format('(\w+[.])*\m%s\M(?![.])', {{SCHEMA}}.idgen_sql_any_of(keys)), '@', 'g');
    RETURN regexp_replace(code, '(?<=select |returning )[*]|\w+[.][*]|[(][$]\d[)][.]', '@', 'g');
END $$;

-- The part of a query that gives its values.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_select_list(query text) RETURNS text IMMUTABLE
RETURN regexp_replace(query, '\m(from|where)\M.*', '');

-- Folds all balanced parentheses. `calls` has each as "name argument,argument".
CREATE FUNCTION {{SCHEMA}}.idgen_sql_fold(INOUT code text, OUT calls text[])
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
DECLARE
    innermost CONSTANT text := '([\w.]*)( ?)[(]([^()]*)[)]';
    is_word CONSTANT text :=
        '^(select|return|returning|query|execute|in|and|or|then|else|when|from|into)$';
    part text[];
    value text;
BEGIN
    FOR depth IN 1 .. 5000 LOOP
        part := regexp_match(code, innermost);
        EXIT WHEN part IS NULL;
        value := CASE WHEN part[1] ~ '^(count|exists|\w*length|cardinality)$'
            OR part[3] ~ '^[^,]*[=<>]' AND part[3] !~ '\m(select|case)\M|->' THEN '0'
                      WHEN {{SCHEMA}}.idgen_sql_select_list(part[3]) LIKE '%@%'
                          THEN '@' ELSE '0' END;
        IF part[1] = 'cast' THEN
            value := value || '::' || substring(part[3] FROM '.* as (.*)');
        END IF;
        IF part[3] LIKE '%@%' THEN
            calls := calls || (regexp_replace(part[1], '.*[.]', '') || ' ' || part[3]);
        END IF;
        code := regexp_replace(code, innermost,
                               CASE WHEN part[1] ~ is_word THEN '\1 ' ELSE '' END
                                   || replace(value, '\', ''));
    END LOOP;
END $$;

-- The variables that folded code gives a key.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_receivers(code text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    WITH statements AS (
        SELECT btrim(statement) AS statement
        FROM regexp_split_to_table(code, ';|\m(declare|begin|loop)\M') statement
    )
    SELECT m[1] FROM statements,
        regexp_matches(statement, '(?:^|then |else )(\w+)(?:(?: [\w\[\]]+)* ?:=| ?=| \w+ default)'
                                  || '[^=<>]*(?:->>?[^=<>]*)?@', 'g') m
    UNION
    SELECT m[1] FROM statements, regexp_match(statement, '\mfor(?:each)? (\w+) in (.*)') m
    WHERE {{SCHEMA}}.idgen_sql_select_list(m[2]) LIKE '%@%'
    UNION
    SELECT btrim(pair.name)
    FROM statements,
         substring(statement FROM '(?<!insert )\minto (?:strict )?(\w+(?: ?, ?\w+)*)') targets,
         {{SCHEMA}}.idgen_sql_select_list(regexp_replace(
             replace(statement, 'into ' || targets, ''), '.*\m(select|returning)\M', '')) list,
         unnest(string_to_array(targets, ','), string_to_array(list, ',')) AS pair (name, value)
    WHERE pair.name IS NOT NULL AND (pair.value LIKE '%@%' OR statement ~ '\mexecute\M.*@')
$$;

-- The given names of keys, with the variables that get one from them.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_spread(code text, keys text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE {{PATH}} AS $$
DECLARE
    more text[];
BEGIN
    LOOP
        more := ARRAY(SELECT {{SCHEMA}}.idgen_sql_receivers(
            ({{SCHEMA}}.idgen_sql_fold({{SCHEMA}}.idgen_sql_marked(code, keys))).code)
                      EXCEPT SELECT unnest(keys));
        EXIT WHEN more = '{}';
        keys := keys || more;
    END LOOP;
    RETURN keys;
END $$;

-- The columns that the code inserts keys into. `name` is NULL where it goes by their `place`.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_inserted(code text, keys text[])
RETURNS TABLE (relation text, name text, place bigint) LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT head[1], btrim(pair.name), pair.place
    FROM regexp_split_to_table(code, '\minsert into ') rest,
         regexp_match(rest,
             '^(?:\w+[.])?(\w+) ?(?:[(]([^()]*)[)])? ?(?:values ?[(]|[(]?(?=select ))([^;]*)') head,
         {{SCHEMA}}.idgen_sql_fold({{SCHEMA}}.idgen_sql_marked(head[3], keys)) folded,
         unnest(string_to_array(head[2], ','),
                string_to_array(
                    {{SCHEMA}}.idgen_sql_select_list(split_part(folded.code, ')', 1)), ','))
             WITH ORDINALITY AS pair (name, value, place)
    WHERE pair.value LIKE '%@%'
$$;

