\pset format unaligned
\pset tuples_only on
\set key '''0123456789abcdef'''

-- Short codes
SELECT code, idgen_code_decode(E' \t' || translate(lower(code), '01', 'ol') || ' ', :key)
FROM unnest('{0,6,14,1099511627775}'::bigint[]) n, idgen_code_encode(n, :key) code;
SELECT idgen_code_decode('abc', :key, 3, 'ABCO') = idgen_code_decode('ABC', :key, 3, 'ABCO'),
       idgen_code_try('ab0', :key, 3, 'ABCO') IS NULL, idgen_code_try('abc', :key, 3, 'aABC') IS NULL;
SELECT error_of($$ idgen_code_decode('ABCD_EFGH', '0123456789abcdef') $$);
SELECT error_of($$ idgen_code_decode('ABCDEFG', '0123456789abcdef') $$);
SELECT error_of($$ idgen_code_decode('ABCDEFGHJ', '0123456789abcdef') $$);
SELECT error_of($$ idgen_code_encode(1099511627776, '0123456789abcdef') $$);
SELECT error_of($$ idgen_code_encode(1, '0123456789abcdef', 13) $$);
SELECT error_of($$ idgen_code_encode(1, '0123456789abcdef', 0) $$);
SELECT error_of($$ idgen_code_encode(1, '0123456789abcdef', 4, 'ab c') $$);
SELECT error_of($$ idgen_code_encode(1, '0123456789abcdef', 4, 'aba') $$);
SELECT error_of($$ idgen_code_try('ABCDEFGH', 'short') $$);

-- cuid2
SELECT bool_and(id ~ '^[a-z][a-z0-9]{23}$'), count(DISTINCT id), count(DISTINCT left(id, 1)),
       count(DISTINCT right(id, 1))
FROM (SELECT cuid2_generate() FROM generate_series(1, 5000)) ids (id);
SELECT length(cuid2_generate(2)), length(cuid2_generate(32)), error_of($$ cuid2_generate(33) $$);

-- rs/xid
SELECT objectid_from_rsxid(' 9M4E2MR0UI3E8A215N4G '), objectid_to_rsxid('4d88e15b60f486e428412dc9'),
       objectid_to_rsxid('ffffffffffffffffffffffff');
SELECT objectid_from_rsxid(rsxid_generate()) > now() - interval '1 minute';
SELECT error_of($$ objectid_from_rsxid('9m4e2mr0ui3e8a215n4h') $$);
SELECT error_of($$ objectid_from_rsxid('9m4e2mr0ui3e8a215nwg') $$);
SELECT error_of($$ objectid_from_rsxid('4d88e15b60f486e428412dc9') $$);

-- Base 62
SELECT base62_from_uuid(id), base62_to_uuid(' ' || base62_from_uuid(id)) = id
FROM unnest(ARRAY[repeat('0', 32), '01772f2710f3091aea3f28e7f6f7296a', repeat('f', 32)]::uuid[]) id;
SELECT error_of($$ base62_to_uuid('7n42DGM5Tflk9n8mt7Fhc8') $$);
SELECT error_of($$ base62_to_uuid('2lSUuPgi2bGXfZde730O2') $$);
SELECT error_of($$ base62_to_uuid('02lSUuPgi2bGXfZde730_2') $$);
SELECT error_of($$ base62_to_uuid('0', 'abc') $$);

-- Hashids
SELECT hashids_encode('{1,2,3}'), hashids_encode('{1}', 'this is my salt', 8), hashids_encode('{}') = '';
SELECT hashids_decode(' o2fXhV '), hashids_decode('gB0NV05e', 'this is my salt', 8), hashids_decode('');
SELECT hashids_try('gB0NV05e', 'this is my salt') IS NULL, hashids_try('NkK9', 'another salt') IS NULL;
SELECT hashids_decode(hashids_encode(numbers, '', 0, 'cfhistuCFHISTU01'), '', 0, 'cfhistuCFHISTU01') = numbers
FROM array_fill(9223372036854775807, '{1000}') numbers;
SELECT error_of($$ hashids_decode('o2fXhVh') $$);
SELECT error_of($$ hashids_decode('éé!', alphabet => 'éabcdefghijklmnop') $$);
SELECT error_of($$ hashids_decode('kkkkkkkkkkkkkkkkkkkk') $$);
SELECT right(error_of($$ hashids_decode(repeat('k', 64001)) $$), 30);
SELECT error_of($$ hashids_encode('{-1}') $$);
SELECT error_of($$ hashids_encode(array_fill(1, '{1001}')) $$);
SELECT error_of($$ hashids_encode('{1}', min_length => 256) $$);
SELECT error_of($$ hashids_encode('{1}', alphabet => 'abcabcabcabcabcabc') $$);
SELECT error_of($$ hashids_encode('{1}', alphabet => 'abcdefghijklmnop q') $$);
