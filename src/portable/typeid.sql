-- typeid

-- Checks a prefix, and returns what comes before the digits: it and an underscore, or nothing.
CREATE FUNCTION @schema@.idgen_sql_typeid_head(prefix text) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
BEGIN
    IF octet_length(prefix) > 63 OR prefix COLLATE "C" !~ '^([a-z]([a-z_]*[a-z])?)?$' THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid typeid prefix', prefix,
            'A prefix has up to 63 of the letters a to z, with underscores only between them.');
    END IF;
    RETURN CASE octet_length(prefix) WHEN 0 THEN '' ELSE prefix || '_' END;
END $$;

CREATE FUNCTION @schema@.typeid_from_uuid(prefix text, id uuid) RETURNS text
{{PURE}} STRICT
RETURN @schema@.idgen_sql_typeid_head(prefix) || @schema@.idgen_sql_write_32(id, 'typeid');
COMMENT ON FUNCTION @schema@.typeid_from_uuid(text, uuid)
    IS 'writes a uuid as the text of a typeid';

CREATE FUNCTION @schema@.typeid_to_uuid(prefix text, input text) RETURNS uuid
{{PURE}} STRICT
RETURN @schema@.idgen_sql_read_32(input, 'typeid', 'typeid',
                                  @schema@.idgen_sql_typeid_head(prefix));
COMMENT ON FUNCTION @schema@.typeid_to_uuid(text, text)
    IS 'reads a typeid, which must have this prefix';

