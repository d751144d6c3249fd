--# KEY_try, which returns TWIN from idgen_sql_try_CALL.
CREATE FUNCTION @schema@.{{KEY}}_try(input text) RETURNS {{TWIN}} {{PURE}}
RETURN @schema@.idgen_sql_try_{{CALL}};
COMMENT ON FUNCTION @schema@.{{KEY}}_try(text)
    IS 'reads text as a {{KEY}}, or returns NULL if it is none';

