-- tsid

@set {{TSID}}
-- Whether the generator may issue this id. Its text must have a letter from G to Z, which any bit
-- of the mask gives it, so that it cannot pass for a number. It must also not look rounded, in
-- decimal or in binary. Then an id that JavaScript or a spreadsheet has rounded matches no row.
CREATE FUNCTION @schema@.idgen_sql_may_be_new(id bigint) RETURNS boolean {{PURE}}
RETURN id & x'0042108421084210'::bigint <> 0 AND id % 100 <> 0 AND id & 127 <> 0;

@set TEST=@schema@.idgen_sql_may_be_new(id)
@include template/narrow.sql NAME=tsid_generate ABOUT="a new tsid"

CREATE FUNCTION @schema@.tsid_generate_series(n bigint) RETURNS SETOF bigint
LANGUAGE plpgsql STRICT {{PATH}} AS $$
BEGIN
    IF n < 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('number of ids %s is out of range', n);
    ELSIF n > 100000000 THEN
        -- PL/pgSQL makes all rows before it gives the first.
        RAISE program_limit_exceeded USING MESSAGE = 'too many ids for one call',
            DETAIL = 'The limit is 100000000.';
    END IF;
    RETURN QUERY SELECT @schema@.tsid_generate() FROM generate_series(1, n);
END $$;
COMMENT ON FUNCTION @schema@.tsid_generate_series(bigint) IS 'n new tsids, in ascending order';

CREATE FUNCTION @schema@.idgen_sql_base_32_of(id bigint) RETURNS text {{PURE}}
RETURN @schema@.idgen_sql_text(
    0::bigint, 0::bigint, @schema@.idgen_sql_bits(id, 40, 24), @schema@.idgen_sql_bits(id, 0, 40),
    13, 32, @schema@.idgen_sql_alphabet('crockford'));

-- An id below 10^12 came from a plain sequence, and is written in decimal. So is one whose 13
-- characters would all be digits, with no leading zero. The masks test for that: a character is a
-- letter if its value has the bit 16, or has 8 with 4 or 2.
CREATE FUNCTION @schema@.idgen_sql_text_of_tsid(id bigint) RETURNS text {{PURE}} RETURN CASE
    WHEN id BETWEEN 0 AND 999999999999
         OR id >> 60 <> 0 AND id & x'0842108421084210'::bigint = 0
            AND (id >> 3) & ((id >> 2) | (id >> 1)) & x'1084210842108421'::bigint = 0
    THEN mod(id + 18446744073709551616, 18446744073709551616)::text
    ELSE @schema@.idgen_sql_base_32_of(id)
END;

CREATE FUNCTION @schema@.idgen_sql_write_tsid(id bigint) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_text_of_tsid(id);
END $$;

CREATE FUNCTION @schema@.idgen_sql_write_tsid(id bigint, pad boolean) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT AS $$
BEGIN
    RETURN CASE WHEN pad THEN @schema@.idgen_sql_base_32_of(id)
                ELSE @schema@.idgen_sql_write_tsid(id) END;
END $$;

CREATE FUNCTION @schema@.idgen_sql_tsid_of(digits bytea, {{VALUES}} bytea, input text)
RETURNS bigint {{PURE}} RETURN CASE
    WHEN get_byte({{VALUES}}, get_byte(digits, 0)) > 15
    THEN @schema@.idgen_sql_overflow('tsid', input)
    ELSE @schema@.idgen_sql_number(digits, 4, 5, 32, {{VALUES}}) << 40
         | @schema@.idgen_sql_number(digits, 12, 8, 32, {{VALUES}})
END;

-- Whether it is a decimal number with no leading zero.
CREATE FUNCTION @schema@.idgen_sql_is_number(digits bytea) RETURNS boolean {{PURE}}
RETURN (digits >= '1' OR digits = '0') AND ltrim(digits, '0123456789') = '';

-- The slow reader, for any text. Text that is no id is an error if `raises`, and otherwise NULL.
CREATE FUNCTION @schema@.idgen_sql_parse_tsid(input text, raises boolean) RETURNS bigint
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    whole text COLLATE "C" := @schema@.idgen_sql_trim_id(input);
    shown text := CASE WHEN raises THEN whole END;
    digits text COLLATE "C";
    bytes bytea;
BEGIN
    IF length(whole) > 20 OR NOT @schema@.idgen_sql_is_number(convert_to(whole, 'SQL_ASCII')) THEN
        digits := {{NORMALIZE}}(whole, 'tsid', 13, 'crockford', '', raises);
    ELSIF length(whole) <> 13 THEN
        IF length(whole) = 20 AND whole > '18446744073709551615' THEN
            RETURN @schema@.idgen_sql_overflow('tsid', shown);
        END IF;
        RETURN @schema@.idgen_sql_signed(whole::numeric);
    ELSIF raises AND NOT current_setting('check_function_bodies')::boolean THEN
        -- Earlier releases read 13 decimal digits as base 32, and what they stored must restore.
        -- pg_dump's scripts turn that setting off.
        digits := whole;
    ELSE
        RETURN @schema@.idgen_sql_refuse('22P02', 'invalid input syntax for type tsid', shown,
                                         'Thirteen digits could be a decimal number, or base 32.');
    END IF;
    -- convert_to() must stay out of the last line. After a caught error, PL/pgSQL plans that line
    -- with its variables as constants. convert_to() is only STABLE, so the planner could not decide
    -- the test for overflow. It would evaluate both branches, and raise the error for a good id.
    bytes := convert_to(digits, 'SQL_ASCII');
    RETURN @schema@.idgen_sql_tsid_of(bytes, {{DIGIT_VALUES}}('crockford'), shown);
END $$;

-- Whether it is a decimal number that fits, and cannot be base 32.
CREATE FUNCTION @schema@.idgen_sql_is_plain_number(digits bytea) RETURNS boolean {{PURE}}
RETURN length(digits) <> 13 AND length(digits) < 20 AND @schema@.idgen_sql_is_number(digits);

CREATE FUNCTION @schema@.idgen_sql_is_plain_tsid(digits bytea) RETURNS boolean {{PURE}}
RETURN @schema@.idgen_sql_is_clean(digits, 13, 'crockford')
       AND NOT @schema@.idgen_sql_is_number(digits);

-- Whether idgen_sql_parse_tsid() could find an id in text that is neither of those.
CREATE FUNCTION @schema@.idgen_sql_may_hold_tsid(digits bytea) RETURNS boolean {{PURE}}
RETURN @schema@.idgen_sql_may_need_trim(digits) OR CASE
    WHEN @schema@.idgen_sql_is_number(digits) THEN length(digits) = 20
    ELSE length(digits) = 13
         AND ltrim(digits, @schema@.idgen_sql_alphabet('crockford') || 'OoIiLl'::bytea) = ''
END;

@include template/read_tsid.sql VERB=read RAISES=true

CREATE FUNCTION @schema@.tsid_from_bigint(id bigint) RETURNS text
{{PURE}} STRICT RETURN @schema@.idgen_sql_write_tsid(id);
COMMENT ON FUNCTION @schema@.tsid_from_bigint(bigint) IS 'writes a bigint as the text of a tsid';

CREATE FUNCTION @schema@.tsid_from_bigint(id bigint, pad boolean) RETURNS text
{{PURE}} STRICT RETURN @schema@.idgen_sql_write_tsid(id, pad);
COMMENT ON FUNCTION @schema@.tsid_from_bigint(bigint, boolean)
    IS 'the same, or with pad always the 13 characters that the libraries write';

CREATE FUNCTION @schema@.tsid_to_bigint(input text) RETURNS bigint
{{PURE}} STRICT RETURN @schema@.idgen_sql_read_tsid(input);
COMMENT ON FUNCTION @schema@.tsid_to_bigint(text) IS 'reads the text of a tsid as a bigint';

-- The id, or NULL if it is below 10^12 and so has no time. The body names `id` only once, because
-- the planner would otherwise not inline a call with a costly argument.
CREATE FUNCTION @schema@.idgen_sql_if_timed(id bigint) RETURNS bigint
{{PURE}} RETURN nullif(greatest(id, 999999999999), 999999999999);

-- The same for the text of a tsid, whose value is unsigned. Flipping the sign bit makes a signed
-- comparison order it as unsigned.
@set SIGN="(1::bigint << 63)"
CREATE FUNCTION @schema@.idgen_sql_if_timed(id text) RETURNS bigint {{PURE}}
RETURN nullif(greatest(@schema@.tsid_to_bigint(id) # {{SIGN}}, 999999999999 # {{SIGN}}),
              999999999999 # {{SIGN}}) # {{SIGN}};

@include template/tsid_fields.sql TYPE=bigint
@include template/tsid_fields.sql TYPE=text

-- The first id of a time's millisecond, plus `rest`. A time before the epoch gives 0, and one past
-- the last positive id gives the greatest bigint.
CREATE FUNCTION @schema@.idgen_sql_clamped_tsid(at timestamptz, rest integer) RETURNS bigint
{{PURE}} RETURN CASE
    WHEN at < '2020-01-01Z' THEN 0
    WHEN at >= '2089-09-06 15:47:35.552Z' THEN 9223372036854775807
    ELSE floor(extract(epoch FROM at - '2020-01-01Z') * 1000)::bigint << 22 | rest
END;

CREATE FUNCTION @schema@.idgen_sql_tsid_bound(at timestamptz, rest integer) RETURNS bigint
LANGUAGE plpgsql {{PURE}} STRICT COST 10 AS $$
BEGIN
    RETURN @schema@.idgen_sql_clamped_tsid(at, rest);
END $$;

@include ../sql/shared/bound_type.sql BOUND=tsid_bound BASE=bigint
CREATE FUNCTION @schema@.tsid_min(at timestamptz) RETURNS @schema@.tsid_bound
{{PURE}} RETURN @schema@.idgen_sql_tsid_bound(at, 0);
COMMENT ON FUNCTION @schema@.tsid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.tsid_max(at timestamptz) RETURNS @schema@.tsid_bound
{{PURE}} RETURN @schema@.idgen_sql_tsid_bound(at, 4194303);
COMMENT ON FUNCTION @schema@.tsid_max(timestamptz) IS 'the greatest id in the tick of a time';

