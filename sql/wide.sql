\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

-- ulid
SELECT ulid_min('2025-01-01'), ulid_max('2025-01-01'), ulid_timestamp('01jgfjjz000000000000000000');
SELECT '7ZZZZZZZZZZZZZZZZZZZZZZZZZ'::ulid::uuid;
SELECT error_of($$ '80000000000000000000000000'::ulid $$);
SELECT error_of($$ '0000000000000000000000000I'::ulid $$);

-- objectid: the time is unsigned
SELECT id, objectid_timestamp(id), objectid_machine(id), objectid_process(id), objectid_counter(id)
FROM unnest('{FFFFFFFFFFFFFFFFFFFFFFFF,800000000000000000000000,5654b393000001000200000a}'::objectid[]) id
ORDER BY id;
SELECT objectid_min('2015-11-24 18:59:31.9'), objectid_max('2015-11-24 18:59:31');
SELECT count(DISTINCT (objectid_machine(id), objectid_process(id))), count(DISTINCT objectid_counter(id))
FROM (SELECT objectid_generate() FROM generate_series(1, 1000)) ids (id);
SELECT error_of($$ 'twelve chars'::objectid $$);
SELECT error_of($$ objectid_generate_at('2106-02-07 06:28:16') $$);

-- pushid and ksuid
SELECT pushid_timestamp('-JhLeOlGIEjaIOFHR0xd'), pushid_min('2015-02-04 22:15:31.153');
SELECT ksuid_timestamp('aWgEPTl1tmebfsQzFP4bxwgy80V'), ksuid_min('2014-05-13 16:53:20');
SELECT error_of($$ 'aWgEPTl1tmebfsQzFP4bxwgy80W'::ksuid $$);
SELECT error_of($$ '00000000000000000000000000-'::ksuid $$);
SELECT error_of($$ '\x01'::bytea::pushid $$);
