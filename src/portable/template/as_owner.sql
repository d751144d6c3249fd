--# Returns RESULT from idgen_sql_NAME_fast(), and draws again while the `id` fails TEST.
-- This runs with the owner's rights, so callers need none on the sequences, where a restore may not
-- have granted any. It is PL/pgSQL so that the fast path is planned once for each session, and not
-- for each statement.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_as_owner() RETURNS {{RESULT}}
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id {{RESULT}};
BEGIN
    LOOP
        id := @schema@.idgen_sql_{{NAME}}_fast();
        EXIT WHEN {{TEST|true}};
    END LOOP;
    RETURN id;
END $$;
