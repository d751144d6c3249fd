-- A UUID as one number, for the bases that are no power of two.

CREATE FUNCTION @schema@.idgen_sql_numeric(bytes bytea) RETURNS numeric
{{PURE}} RETURN (@schema@.idgen_sql_word(bytes, 1, 2) * 72057594037927936::numeric
    + @schema@.idgen_sql_word(bytes, 8, 7)) * 72057594037927936::numeric
    + @schema@.idgen_sql_word(bytes, 15, 7);

CREATE FUNCTION @schema@.idgen_sql_uuid_of(number numeric, type text, input text) RETURNS uuid
{{PURE}} RETURN @schema@.idgen_sql_uuid(
    CASE WHEN number >= 2::numeric ^ 128 THEN @schema@.idgen_sql_overflow(type, input)
         ELSE @schema@.idgen_sql_signed(div(number, 18446744073709551616)) END,
    @schema@.idgen_sql_signed(mod(number, 18446744073709551616)));

-- Pads on the left to 22 digits with spaces, whose value is zero in every alphabet's table.
CREATE FUNCTION @schema@.idgen_sql_pad(digits bytea) RETURNS bytea {{PURE}}
RETURN CASE WHEN length(digits) = 22 THEN digits
            ELSE substr(decode(repeat('20', 22), 'hex') || digits, length(digits) + 1) END;

CREATE FUNCTION @schema@.idgen_sql_unpad(digits text, alphabet bytea) RETURNS text
{{PURE}} RETURN ltrim(left(digits, -1), chr(get_byte(alphabet, 0))) || right(digits, 1);

