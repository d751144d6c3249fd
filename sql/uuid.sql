\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT idgen_uuid_version(id), idgen_uuid_timestamp(id) > now() - interval '1 minute'
FROM unnest(ARRAY[
    idgen_uuid_v1(), idgen_uuid_v2(0, 1000), idgen_uuid_v3(idgen_uuid_ns_dns(), 'a'), idgen_uuid_v4(),
    idgen_uuid_v5(idgen_uuid_ns_dns(), 'a'), idgen_uuid_v6(), idgen_uuid_v7(),
    'ffffffff-ffff-7fff-ffff-ffffffffffff']) id;

-- The examples of RFC 9562
SELECT idgen_uuid_v3(idgen_uuid_ns_dns(), 'www.example.com'),
       idgen_uuid_v5(idgen_uuid_ns_dns(), 'www.example.com');
SELECT idgen_uuid_timestamp(id) FROM unnest(ARRAY[
    'c232ab00-9414-11ec-b3c8-9f6bdeced846', '1ec9414c-232a-6b00-b3c8-9f6bdeced846',
    '017f22e2-79b0-7cc3-98c4-dc0c0c07398f']::uuid[]) id;

SELECT idgen_uuid_v7_min('2025-01-01'), idgen_uuid_v7_max('2025-01-01');
SELECT error_of($$ idgen_uuid_v7_at('1969-12-31') $$);
SELECT left(error_of($$ idgen_uuid_v7_at('infinity') $$), 5);
SELECT error_of($$ idgen_uuid_v2(256, 0) $$);
SELECT error_of($$ idgen_uuid_v2(0, 4294967296) $$);
SELECT to_hex(idgen_uuid_to_bigint('10000000-0000-0002-0300-000000000041'));

-- COMB
SELECT left(comb_generate_at('2025-01-01')::text, 15),
       right(comb_generate_at('1900-01-02 00:00:01', 'SQLServer')::text, 12);
SELECT comb_timestamp(comb_generate(style), style) > now() - interval '1 minute'
FROM unnest(ARRAY['postgres', 'sqlserver']) style;
SELECT error_of($$ comb_generate('oracle') $$);
SELECT error_of($$ comb_generate_at('2079-06-07', 'sqlserver') $$);
SELECT error_of($$ comb_timestamp('7aa7bb93-e219-48a2-b786-0137a865acd8', 'sqlserver') $$);
SELECT error_of($$ guid_from_bytes('\x0102') $$);

-- UUIDv47
SELECT masked, idgen_uuid_v7_unmask(masked, key)
FROM decode(repeat('00', 16), 'hex') key,
     idgen_uuid_v7_mask('00000000-0000-7000-8000-000000000000', key) masked;
SELECT error_of($$ idgen_uuid_v7_mask('7aa7bb93-e219-48a2-b786-0137a865acd8', '0123456789abcdef') $$);
SELECT error_of($$ idgen_uuid_v7_mask(idgen_uuid_v7(), '0123456789abcdefg') $$);
