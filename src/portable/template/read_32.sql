--# idgen_sql_VERB_32, which reads a UUID from `head` and 26 digits of base 32. Text that is no id
--# is an error if it RAISES, and else NULL.
CREATE FUNCTION @schema@.idgen_sql_{{VERB}}_32(input text, type text, name text, head text)
RETURNS uuid LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := {{DIGIT_VALUES}}(name);
    digits pg_catalog.bytea := @schema@.idgen_sql_after(head, input);
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 26, name) THEN
        RETURN @schema@.idgen_sql_uuid_of_32(digits, digit_values, type,
                                             CASE WHEN {{RAISES}} THEN input END);
    ELSIF NOT ({{RAISES}} OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
        RETURN NULL;
    END IF;
    input := {{NORMALIZE}}(input, type, 26, name, head, {{RAISES}});
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input),
                    @schema@.idgen_sql_{{VERB}}_32(input, type, name, head));
END $$;
