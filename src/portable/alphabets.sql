-- Alphabets. Crockford's is there twice, in upper and lower case, since either may be read.

CREATE FUNCTION @schema@.idgen_sql_alphabet(name text) RETURNS bytea
{{PURE}} RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN '0123456789ABCDEFGHJKMNPQRSTVWXYZ0123456789abcdefghjkmnpqrstvwxyz'::bytea
    WHEN 'typeid' THEN '0123456789abcdefghjkmnpqrstvwxyz'
    WHEN 'shortuuid' THEN '23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'flickr' THEN '123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ'
    WHEN 'bitcoin' THEN '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'ripple' THEN 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz'
END;

-- A table of 128 bytes, with the value of each digit at the offset of its character code.
CREATE FUNCTION @schema@.idgen_sql_invert(name text, base integer) RETURNS bytea
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    alphabet bytea := @schema@.idgen_sql_alphabet(name);
    digit_values bytea := decode(repeat('00', 128), 'hex');
BEGIN
    FOR i IN 0 .. length(alphabet) - 1 LOOP
        digit_values := set_byte(digit_values, get_byte(alphabet, i), i % base);
    END LOOP;
    RETURN digit_values;
END $$;

-- That table for an alphabet. Each call below has constant arguments, so the planner computes the
-- tables once, and not for each id.
CREATE FUNCTION {{DIGIT_VALUES}}(name text) RETURNS bytea
{{PURE}} RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN @schema@.idgen_sql_invert('crockford', 32)
    WHEN 'typeid' THEN @schema@.idgen_sql_invert('typeid', 32)
    WHEN 'shortuuid' THEN @schema@.idgen_sql_invert('shortuuid', 57)
    WHEN 'flickr' THEN @schema@.idgen_sql_invert('flickr', 58)
    WHEN 'bitcoin' THEN @schema@.idgen_sql_invert('bitcoin', 58)
    WHEN 'ripple' THEN @schema@.idgen_sql_invert('ripple', 58)
END;

CREATE FUNCTION @schema@.idgen_sql_is_digits(digits bytea, fewest integer, most integer, name text)
RETURNS boolean {{PURE}} RETURN length(digits) BETWEEN fewest AND most
    AND ltrim(digits, @schema@.idgen_sql_alphabet(name)) = '';

CREATE FUNCTION @schema@.idgen_sql_is_clean(digits bytea, width integer, name text) RETURNS boolean
{{PURE}} RETURN @schema@.idgen_sql_is_digits(digits, width, width, name);
