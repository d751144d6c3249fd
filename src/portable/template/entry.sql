--# The public NAME(), which returns RESULT from idgen_sql_NAME_fast().
-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_as_owner() RETURNS {{RESULT}}
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
BEGIN
    RETURN @schema@.idgen_sql_{{NAME}}_fast();
END $$;

CREATE FUNCTION @schema@.{{NAME}}() RETURNS {{RESULT}} RETURN @schema@.idgen_sql_{{NAME}}_as_owner();
COMMENT ON FUNCTION @schema@.{{NAME}}() IS '{{ABOUT}}';
