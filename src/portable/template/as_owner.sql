--# Returns RESULT from idgen_sql_NAME_fast(), and draws again while the `id` fails TEST.
-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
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
