-- Migration plans: errors, queries on users' tables, and SQL as text.

CREATE FUNCTION {{PLAN}}refuse(code text, problem text, hint text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = problem, HINT = hint;
END
$$;

-- The value of a query about a table. It is for the table's owner, since an HTTP API may expose this
-- function to roles that cannot otherwise run SQL.
CREATE FUNCTION {{PLAN}}query(relation regclass, query text, OUT result text) LANGUAGE plpgsql STRICT {{PATH}} AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of table %s', relation);
    END IF;
    EXECUTE query INTO result;
END
$$;

-- Replaces each name that is a key of `names`, in SQL that the server has printed. A string, the name of
-- a function and that of a type are tokens that no key matches.
CREATE FUNCTION {{PLAN}}rename(sql text, names jsonb) RETURNS text IMMUTABLE BEGIN ATOMIC
    SELECT string_agg(coalesce(names->>token[1], token[1]), '' ORDER BY n)
    FROM regexp_matches(sql, '''(?:[^'']|'''')*''|EXTRACT[(][a-z]+|(?:::)?(?:"[^"]*"|[[:alnum:]_])+(?:[.](?:"[^"]*"|[[:alnum:]_])+)*[(]?|.', 'g')
         WITH ORDINALITY AS tokens (token, n);
END;

CREATE FUNCTION {{PLAN}}quote(body text) RETURNS text IMMUTABLE
RETURN (SELECT tag || body || tag
        FROM concat('$step', CASE WHEN strpos(body, '$step') > 0
            THEN encode(sha224(textsend(body)), 'hex') END, '$') tag);

CREATE FUNCTION {{PLAN}}role(role oid) RETURNS text STABLE RETURN coalesce(nullif(role, 0)::regrole::text, 'PUBLIC');

-- The quoted names of some columns of a table, in that order.
CREATE FUNCTION {{PLAN}}names(relation oid, numbers smallint[]) RETURNS text STABLE
RETURN (SELECT string_agg(quote_ident(attname), ', ' ORDER BY n) FROM unnest(numbers) WITH ORDINALITY AS u (number, n)
        JOIN pg_attribute ON (attrelid, attnum) = (relation, number));

-- How far below the top of its partition tree a table is.
CREATE FUNCTION {{PLAN}}level(relation oid) RETURNS bigint STABLE
RETURN (SELECT count(*) FROM pg_partition_ancestors(relation) WHERE relid <> relation);

