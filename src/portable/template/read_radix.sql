--# idgen_sql_VERB_BASE, which reads a UUID from SHORTEST to 22 digits, for the type TYPE. Text that
--# is no id is an error if it RAISES, and else NULL.
CREATE FUNCTION @schema@.idgen_sql_{{VERB}}_{{BASE}}(input text, name text) RETURNS uuid
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    digit_values pg_catalog.bytea := {{DIGIT_VALUES}}(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
    id pg_catalog.uuid;
BEGIN
    IF NOT @schema@.idgen_sql_is_digits(digits, {{SHORTEST}}, 22, name) THEN
        IF NOT ({{RAISES}} OR @schema@.idgen_sql_may_hold_uuid(digits)) THEN
            RETURN NULL;
        END IF;
        input := {{NORMALIZE}}(input, '{{TYPE}}', 22, name, '', {{RAISES}});
        id := @schema@.idgen_sql_as_uuid(input);
        IF input IS NULL OR id IS NOT NULL THEN
            RETURN id;
        END IF;
        digits := pg_catalog.convert_to(input, 'SQL_ASCII');
    END IF;
    digits := @schema@.idgen_sql_pad(digits);
    number := @schema@.idgen_sql_numeric_of_{{BASE}}(digits, digit_values);
    id := @schema@.idgen_sql_uuid_of(number, '{{TYPE}}', CASE WHEN {{RAISES}} THEN input END);
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, {{RAISES}});
END $$;
