\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT id, typeid_prefix(id), typeid_uuid(id), typeid_timestamp(id) FROM unnest(ARRAY[
    'prefix_01h455vb4pex5vsknk084sn02q', 'pre_fix_00000000000000000000000001',
    '7zzzzzzzzzzzzzzzzzzzzzzzzz']::typeid[]) id ORDER BY id;
SELECT typeid_min('user', '2025-01-01'), typeid_max('user', '2025-01-01'), typeid_min('', '2025-01-01');
SELECT typeid_send(typeid_make('ab', '00000000-0000-0000-0000-0000000000ff'));
SELECT typeid_prefix(id), idgen_uuid_version(typeid_uuid(id)) FROM typeid_generate('user') id;

SELECT error_of(format('%L::typeid', id)) FROM unnest(ARRAY[
    'User_00000000000000000000000000', 'user_0123456789ABCDEFGHJKMNPQRS', '_00000000000000000000000000',
    'user_80000000000000000000000000', 'user_0']) id;
SELECT error_of($$ typeid_generate('user_') $$);
SELECT error_of($$ typeid_generate(repeat('a', 64)) $$);
