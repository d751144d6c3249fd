-- Converting up to eight bytes or digits at a time, with no loop. The planner inlines these into
-- PL/pgSQL, once for each session, and drops the terms past `count`. Offsets count from 0.

CREATE FUNCTION @schema@.idgen_sql_bits(n bigint, lowest integer, count integer) RETURNS bigint
{{PURE}} RETURN (n >> lowest) & ((1::bigint << count) - 1);

-- The big-endian number in the `count` bytes that end at offset `last`.
CREATE FUNCTION @schema@.idgen_sql_word(bytes bytea, last integer, count integer) RETURNS bigint
{{PURE}} RETURN 0::bigint
@repeat 8
    | CASE WHEN count > {{I}} THEN get_byte(bytes, last - {{I}})::bigint << 8 * {{I}} ELSE 0 END
;

-- The number in the `count` digits that end at offset `last`. The last argument has the value of
-- each digit, at the offset of its character code.
CREATE FUNCTION @schema@.idgen_sql_number(
    digits bytea, last integer, count integer, base integer, {{VALUES}} bytea
) RETURNS bigint {{PURE}} RETURN 0::bigint
@repeat 8
    + CASE WHEN count > {{I}} THEN get_byte({{VALUES}}, get_byte(digits, last - {{I}})) * (base::numeric ^ {{I}})::bigint ELSE 0 END
;

-- Eight bytes, of which the last `count` are the lowest digits of `n`.
CREATE FUNCTION @schema@.idgen_sql_digits(n bigint, count integer, base integer, alphabet bytea)
RETURNS bytea {{PURE}} RETURN int8send(0::bigint
@repeat 8
    | CASE WHEN count > {{I}} THEN get_byte(alphabet, (n / (base::numeric ^ {{I}})::bigint % base)::integer)::bigint << 8 * {{I}} ELSE 0 END
);

-- The last `width` digits of four numbers of eight digits each.
CREATE FUNCTION @schema@.idgen_sql_text(
    a bigint, b bigint, c bigint, d bigint, width integer, base integer, alphabet bytea
) RETURNS text {{PURE}} RETURN encode(substr(
    @schema@.idgen_sql_digits(a, width - 24, base, alphabet) ||
    @schema@.idgen_sql_digits(b, width - 16, base, alphabet) ||
    @schema@.idgen_sql_digits(c, width - 8, base, alphabet) ||
    @schema@.idgen_sql_digits(d, width, base, alphabet), 33 - width), 'escape');

CREATE FUNCTION @schema@.idgen_sql_uuid(high bigint, low bigint) RETURNS uuid
{{PURE}} RETURN encode(int8send(high) || int8send(low), 'hex')::uuid;

-- The bigint that has the same bits as a number below 2^64.
CREATE FUNCTION @schema@.idgen_sql_signed(n numeric) RETURNS bigint
{{PURE}} RETURN (n - 9223372036854775808)::bigint # (1::bigint << 63);

