-- UUIDs by RFC 9562

--# The second half of a UUID: the variant, binary 10, and 62 random bits.
@set VARIANT="({{RANDOM}} & 4611686018427387903) | '-9223372036854775808'"
CREATE FUNCTION @schema@.idgen_uuid_v4() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.idgen_uuid_v4() IS 'a random UUID';

-- 28672 is 0x7000, the version.
CREATE FUNCTION @schema@.idgen_uuid_v7_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'UUID version 7') | 28672 | ({{RANDOM}} & 4095),
    {{VARIANT}});
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_at(timestamptz)
    IS 'a new version 7 UUID of a given time';

@set VERSION_BITS=" | '28672'" LOW_HALF="{{VARIANT}}" ABOUT="a version 7 UUID"
@include template/wide.sql {{WIDE}} NAME=idgen_uuid_v7 AT=idgen_uuid_v7_at

@include ../sql/shared/bound_type.sql BOUND=idgen_uuid_v7_bound BASE=uuid
CREATE FUNCTION @schema@.idgen_uuid_v7_min(at timestamptz) RETURNS @schema@.idgen_uuid_v7_bound
{{PURE}} RETURN @schema@.idgen_sql_uuid_bound(at, 28672, 1::bigint << 63);
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.idgen_uuid_v7_max(at timestamptz) RETURNS @schema@.idgen_uuid_v7_bound
{{PURE}} RETURN @schema@.idgen_sql_uuid_bound(at, 32767, ~(1::bigint << 62));
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_max(timestamptz)
    IS 'the greatest id in the tick of a time';

-- Versions 1 and 6 count steps of 100 ns from 1582-10-15.
CREATE FUNCTION @schema@.idgen_sql_uuid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    bytes bytea := uuid_send(id);
    version integer := CASE get_byte(bytes, 8) >> 6 WHEN 2 THEN get_byte(bytes, 6) >> 4 END;
    first bigint := @schema@.idgen_sql_word(bytes, 5, 6);
    steps bigint;
BEGIN
    IF version = 7 THEN
        RETURN @schema@.idgen_sql_time(first);
    END IF;
    steps := @schema@.idgen_sql_word(bytes, 7, 2) & 4095;
    steps := CASE version WHEN 1 THEN (steps << 48) | ((first & 65535) << 32) | (first >> 16)
                          WHEN 6 THEN (first << 12) | steps END;
    RETURN @schema@.idgen_sql_time(steps / 10000 - 12219292800000, steps % 10000 / 10);
END $$;

CREATE FUNCTION @schema@.idgen_uuid_timestamp(id uuid) RETURNS timestamptz
{{PURE}} STRICT RETURN @schema@.idgen_sql_uuid_time(id);
COMMENT ON FUNCTION @schema@.idgen_uuid_timestamp(uuid)
    IS 'the time of version 1, 6 or 7, or else NULL';

