--# idgen_sql_VERB_tsid. Text that is no id is an error if it RAISES, and else NULL.
CREATE FUNCTION @schema@.idgen_sql_{{VERB}}_tsid(input text) RETURNS bigint
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
BEGIN
    RETURN CASE
        WHEN @schema@.idgen_sql_is_plain_tsid(digits)
        THEN @schema@.idgen_sql_tsid_of(digits, {{DIGIT_VALUES}}('crockford'),
                                        CASE WHEN {{RAISES}} THEN input END)
        WHEN @schema@.idgen_sql_is_plain_number(digits)
        THEN @schema@.idgen_sql_signed(input::numeric)
        WHEN {{RAISES}} OR @schema@.idgen_sql_may_hold_tsid(digits)
        THEN @schema@.idgen_sql_parse_tsid(input, {{RAISES}})
    END;
END $$;
