-- Running statements, and refusing to.
--
-- Whatever runs SQL that it is given is a procedure. An HTTP API that serves our schema's functions
-- then gives its callers no way to run any.

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_reject(code text, problem text, hint text)
LANGUAGE plpgsql AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = problem, HINT = hint;
END $$;

-- Runs a query with the caller's search_path and time zone, and gives its value. It is an error if
-- row security would hide a row.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_ask(
    query text, request {{SCHEMA}}.idgen_sql_request, INOUT result text)
LANGUAGE plpgsql {{PATH}} SET TimeZone = UTC SET row_security = off AS $$
BEGIN
    PERFORM set_config('TimeZone', request.zone, true),
            set_config('search_path', request.path, true);
    EXECUTE query INTO result;
END $$;

-- Runs statements that return nothing, in the same way. NULLs are skipped.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_run(statements text[], request {{SCHEMA}}.idgen_sql_request)
LANGUAGE plpgsql {{PATH}}
SET TimeZone = UTC SET row_security = off SET default_tablespace = ''
SET check_function_bodies = off SET client_min_messages = warning AS $$
DECLARE
    statement text;
BEGIN
    statements := coalesce(array_remove(statements, NULL), '{}');
    PERFORM set_config('TimeZone', request.zone, true),
            set_config('search_path', request.path, true);
    FOREACH statement IN ARRAY statements LOOP
        EXECUTE statement;
    END LOOP;
END $$;

-- Runs steps in the same way. An error names the object that could not be made again.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_run_steps(
    steps {{SCHEMA}}.idgen_sql_step[], request {{SCHEMA}}.idgen_sql_request)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    step {{SCHEMA}}.idgen_sql_step;
BEGIN
    FOREACH step IN ARRAY coalesce(steps, '{}') LOOP
        CALL {{SCHEMA}}.idgen_sql_run(ARRAY[step.statement], request);
    END LOOP;
EXCEPTION WHEN syntax_error_or_access_rule_violation THEN
    IF step.object IS NULL THEN
        RAISE;
    END IF;
    RAISE USING
        ERRCODE = SQLSTATE,
        MESSAGE = format('%s cannot be made again: %s', step.object, SQLERRM),
        HINT = 'Change it so that it takes either type, or drop it first.';
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_as_steps(statements text[]) RETURNS {{SCHEMA}}.idgen_sql_step[]
LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT ROW(s.statement, NULL, NULL)::{{SCHEMA}}.idgen_sql_step
        FROM unnest(statements) AS s (statement)
        WHERE s.statement IS NOT NULL)
$$;
