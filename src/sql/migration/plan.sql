-- Migration plans: the order of the work.

CREATE FUNCTION {{PLAN}}steps(job jsonb) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT {{PLAN}}refuse(code, problem, hint) FROM {{PLAN}}bad_dependents(job);
    SELECT {{PLAN}}refuse(code, problem, hint) FROM {{PLAN}}bad_online(job) WHERE {{ONLINE}};
    SELECT row_number() OVER (ORDER BY statement IS NOT NULL, place, note)::integer, statement || ';', note FROM (
        SELECT ARRAY[place], NULL, note FROM {{PLAN}}notes(job)
        UNION ALL SELECT * FROM {{PLAN}}offline(job) WHERE NOT {{ONLINE}}
        UNION ALL SELECT * FROM {{PLAN}}new_columns(job) WHERE {{ONLINE}}
        UNION ALL SELECT * FROM {{PLAN}}copies(job) WHERE {{ONLINE}}
        UNION ALL SELECT * FROM {{PLAN}}exchange(job) WHERE {{ONLINE}}
    ) AS steps (place, statement, note) ORDER BY 1;
END;

CREATE FUNCTION {{PLAN}}for_columns(job jsonb) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT {{PLAN}}refuse(code, problem, hint) FROM {{PLAN}}bad_columns(job);
    SELECT {{PLAN}}refuse(code, problem, hint) FROM {{PLAN}}bad_values(job);
    SELECT * FROM {{PLAN}}steps(job || (SELECT jsonb_build_object('dependents', coalesce(jsonb_agg(d), '[]'))
        FROM {{PLAN}}find_dependents(job) d));
END;

-- With these settings, what the server prints reads back the same in any session.
CREATE FUNCTION {{PLAN}}for_keys(job jsonb) RETURNS TABLE (step integer, statement text, note text) {{PATH}}
SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3 SET quote_all_identifiers = off SET jit = off BEGIN ATOMIC
    SELECT {{PLAN}}refuse(code, problem, hint) FROM {{PLAN}}bad_arguments(job);
    SELECT * FROM {{PLAN}}for_columns(job
        || (SELECT jsonb_build_object('moved', jsonb_agg(m)) FROM {{PLAN}}find_moved(job) m));
END;

