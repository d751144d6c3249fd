--# KEY_try, which returns TWIN from CALL.
CREATE FUNCTION @schema@.{{KEY}}_try(input text) RETURNS {{TWIN}} {{PURE}}
RETURN {{CALL}};
COMMENT ON FUNCTION @schema@.{{KEY}}_try(text) IS 'reads text as a {{KEY}}, or returns NULL if it is none';

