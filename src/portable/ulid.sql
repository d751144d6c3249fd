-- ulid

CREATE FUNCTION @schema@.ulid_generate_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'ulid') | ({{RANDOM}} & 65535),
    {{RANDOM}});
COMMENT ON FUNCTION @schema@.ulid_generate_at(timestamptz)
    IS 'a new ulid that carries the given time';

@set VERSION_BITS= LOW_HALF="{{RANDOM}}"
@include template/wide.sql {{WIDE}} NAME=ulid_generate AT=ulid_generate_at ABOUT="a new ulid"

-- A UUID in base 32. Its first byte makes two digits, and each five bytes after it make eight.
CREATE FUNCTION @schema@.idgen_sql_write_32(id uuid, name text) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    b bigint := @schema@.idgen_sql_word(bytes, 5, 5);
    c bigint := @schema@.idgen_sql_word(bytes, 10, 5);
    d bigint := @schema@.idgen_sql_word(bytes, 15, 5);
BEGIN
    RETURN @schema@.idgen_sql_text(pg_catalog.get_byte(bytes, 0)::bigint, b, c, d,
                                   26, 32, alphabet);
END $$;

CREATE FUNCTION @schema@.idgen_sql_uuid_of_32(
    digits bytea, {{VALUES}} bytea, type text, input text
) RETURNS uuid {{PURE}} RETURN @schema@.idgen_sql_uuid(
    CASE WHEN get_byte(digits, 0) > ascii('7') THEN @schema@.idgen_sql_overflow(type, input)
         ELSE (@schema@.idgen_sql_number(digits, 7, 8, 32, {{VALUES}}) << 26)
              | (@schema@.idgen_sql_number(digits, 13, 6, 32, {{VALUES}}) >> 4) END,
    (@schema@.idgen_sql_number(digits, 17, 5, 32, {{VALUES}}) << 40)
    | @schema@.idgen_sql_number(digits, 25, 8, 32, {{VALUES}}));

-- The bytes that follow `head`, if the text begins with it.
CREATE FUNCTION @schema@.idgen_sql_after(head text, input text) RETURNS bytea STABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(head) = 0 OR input COLLATE "C" ^@ head
            THEN substr(convert_to(input, 'SQL_ASCII'), octet_length(head) + 1) END;

@include template/read_32.sql VERB=read RAISES=true

CREATE FUNCTION @schema@.idgen_sql_ulid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    ms bigint := @schema@.idgen_sql_word(bytes, 5, 6);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

CREATE FUNCTION @schema@.ulid_from_uuid(id uuid) RETURNS text
{{PURE}} STRICT RETURN @schema@.idgen_sql_write_32(id, 'crockford');
COMMENT ON FUNCTION @schema@.ulid_from_uuid(uuid) IS 'writes a uuid as the text of a ulid';

CREATE FUNCTION @schema@.ulid_to_uuid(input text) RETURNS uuid
{{PURE}} STRICT RETURN @schema@.idgen_sql_read_32(input, 'ulid', 'crockford', '');
COMMENT ON FUNCTION @schema@.ulid_to_uuid(text) IS 'reads the text of a ulid as a uuid';

CREATE FUNCTION @schema@.ulid_timestamp(id uuid) RETURNS timestamptz
{{PURE}} STRICT RETURN @schema@.idgen_sql_ulid_time(id);
COMMENT ON FUNCTION @schema@.ulid_timestamp(uuid) IS 'the time in the id';

CREATE FUNCTION @schema@.ulid_timestamp(id text) RETURNS timestamptz
{{PURE}} RETURN @schema@.ulid_timestamp(@schema@.ulid_to_uuid(id));
COMMENT ON FUNCTION @schema@.ulid_timestamp(text) IS 'the timestamp in the text of a ulid';

CREATE FUNCTION @schema@.ulid_min(at timestamptz) RETURNS uuid
{{PURE}} RETURN @schema@.idgen_sql_uuid_bound(at, 0, 0::bigint);
COMMENT ON FUNCTION @schema@.ulid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.ulid_max(at timestamptz) RETURNS uuid
{{PURE}} RETURN @schema@.idgen_sql_uuid_bound(at, 65535, -1::bigint);
COMMENT ON FUNCTION @schema@.ulid_max(timestamptz) IS 'the greatest id in the tick of a time';

