-- tsid

@set {{TSID}} KEY=tsid TWIN=bigint
-- With none of these bits, the text would have no letter from G to Z, and could pass for a number.
@set LETTERS=x'0042108421084210'::bigint
@include template/narrow.sql NAME=tsid_generate REQUIRED={{LETTERS}} SECOND="currval('@schema@.idgen_tsid_pos') & {{LETTERS}} <> 0" ABOUT="a new tsid"

CREATE FUNCTION @schema@.idgen_sql_write_tsid(id bigint) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_text(0::bigint, 0::bigint, @schema@.idgen_sql_bits(id, 40, 24),
        @schema@.idgen_sql_bits(id, 0, 40), 13, 32, @schema@.idgen_sql_alphabet('crockford'));
END $$;

CREATE FUNCTION @schema@.idgen_sql_tsid_of(digits bytea, worth bytea, input text) RETURNS bigint
{{PURE}} RETURN CASE
    WHEN get_byte(worth, get_byte(digits, 0)) > 15 THEN @schema@.idgen_sql_overflow('tsid', input)
    ELSE @schema@.idgen_sql_number(digits, 4, 5, 32, worth) << 40
         | @schema@.idgen_sql_number(digits, 12, 8, 32, worth)
END;

-- An id below 10^12 was counted, not generated. It may be written in decimal, and has no time.
CREATE FUNCTION @schema@.idgen_sql_counted(input text) RETURNS bigint {{PURE}}
RETURN substring(@schema@.idgen_sql_trim_id(input) COLLATE "C" FROM '^(0|[1-9][0-9]{0,11})$')::bigint;

CREATE FUNCTION @schema@.idgen_sql_read_tsid(input text) RETURNS bigint
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 13, 'crockford') THEN
        RETURN @schema@.idgen_sql_tsid_of(digits, @schema@.idgen_sql_worth('crockford'), input);
    ELSIF @schema@.idgen_sql_counted(input) IS NOT NULL THEN
        RETURN @schema@.idgen_sql_counted(input);
    END IF;
    RETURN @schema@.idgen_sql_read_tsid(@schema@.idgen_sql_mend(input, 'tsid', 13, 'crockford'));
END $$;

CREATE FUNCTION @schema@.tsid_from_bigint(id bigint) RETURNS text
{{PURE}} STRICT RETURN @schema@.idgen_sql_write_tsid(id);
COMMENT ON FUNCTION @schema@.tsid_from_bigint(bigint) IS 'writes a bigint as the text of a tsid';

CREATE FUNCTION @schema@.tsid_to_bigint(input text) RETURNS bigint
{{PURE}} STRICT RETURN @schema@.idgen_sql_read_tsid(input);
COMMENT ON FUNCTION @schema@.tsid_to_bigint(text) IS 'reads the text of a tsid as a bigint';

-- The id is used once, or this would not be inlined. With its sign flipped, the counted ids are the least.
@set LAST_COUNTED="999999999999 # (1::bigint << 63)"
CREATE FUNCTION @schema@.tsid_timestamp(id bigint) RETURNS timestamptz
{{PURE}} RETURN timezone(interval '0', timestamp '2020-01-01' + interval '1 ms' * (2199023255552
    + (nullif(greatest(id # (1::bigint << 63), {{LAST_COUNTED}}), {{LAST_COUNTED}}) >> 22)));
COMMENT ON FUNCTION @schema@.tsid_timestamp(bigint) IS 'the time in the id';

CREATE FUNCTION @schema@.tsid_node(id bigint) RETURNS integer
{{PURE}} RETURN ((id >> 12) & 1023)::integer;
COMMENT ON FUNCTION @schema@.tsid_node(bigint) IS 'the 10-bit node in the id';

CREATE FUNCTION @schema@.tsid_counter(id bigint) RETURNS integer
{{PURE}} RETURN (id & 4095)::integer;
COMMENT ON FUNCTION @schema@.tsid_counter(bigint) IS 'the 12-bit counter in the id';

@include template/text_field.sql VERB=timestamp RESULT=timestamptz
@include template/text_field.sql VERB=node RESULT=integer
@include template/text_field.sql VERB=counter RESULT=integer

CREATE FUNCTION @schema@.tsid_min(at timestamptz) RETURNS bigint
{{PURE}} STRICT RETURN @schema@.idgen_sql_elapsed(at, {{EPOCH}}, 1::bigint << 42, 'tsid', 1::bigint << 41) << 22;
COMMENT ON FUNCTION @schema@.tsid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.tsid_max(at timestamptz) RETURNS bigint
{{PURE}} STRICT RETURN @schema@.tsid_min(at) | 4194303;
COMMENT ON FUNCTION @schema@.tsid_max(timestamptz) IS 'the greatest id in the tick of a time';

