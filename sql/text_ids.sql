\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

-- shortid
SELECT shortid_worker('dBvJIh-H');
SET idgen.node = 21;
SELECT shortid_worker(shortid_generate()), shortid_worker(shortid_generate(seed => 99), seed => 99);
SELECT id ~ '^[Ā-Ŀ]{8,12}$', shortid_worker(id, 1, alphabet)
FROM (SELECT string_agg(chr(256 + i), '') FROM generate_series(0, 63) i) a (alphabet),
     shortid_generate(1, alphabet) id;
SELECT error_of($$ shortid_generate(alphabet => 'abc') $$);
SELECT error_of($$ shortid_worker('dBvJ!h-H') $$);
SELECT error_of($$ shortid_worker('dB') $$);

-- NanoID
SELECT nanoid_generate() ~ '^[A-Za-z0-9_-]{21}$', nanoid_generate(50, 'aé漢😀') ~ '^[aé漢😀]{50}$',
       length(nanoid_generate(65536));
SELECT count(DISTINCT nanoid_generate(1, alphabet))
FROM unnest(ARRAY['ab', 'cde']) alphabet, generate_series(1, 200);
SELECT error_of($$ nanoid_generate(0) $$);
SELECT error_of($$ nanoid_generate(5, '') $$);
SELECT error_of($$ nanoid_generate(5, 'abca') $$);
SELECT right(error_of($$ nanoid_generate(5, repeat('a', 300)) $$), 58);

-- Sqids
SELECT sqids_encode('{1,2,3}'), sqids_encode('{1,2,3}', min_length => 10), sqids_encode('{}') = '';
SELECT sqids_decode(' 86Rf07 '), sqids_decode('86Rf07xd4z', min_length => 10), sqids_decode('');
SELECT code, sqids_decode(code, blocklist => '{86RF}'), sqids_try(code) IS NULL
FROM sqids_encode('{1,2,3}', blocklist => '{86RF}') code;
SELECT error_of($$ sqids_decode('abc') $$);
SELECT sqids_try('86Rf07x') IS NULL, sqids_try('86Rf0!') IS NULL;
SELECT error_of($$ sqids_decode(repeat('a', 20)) $$);
SELECT error_of($$ sqids_encode('{-1}') $$);
SELECT error_of($$ sqids_encode('{1,NULL}') $$);
SELECT error_of($$ sqids_encode(array_fill(1, '{1001}')) $$);
SELECT error_of($$ sqids_encode('{1}', 'ab') $$);
SELECT error_of($$ sqids_encode('{1}', min_length => 256) $$);
SELECT error_of($$ sqids_encode('{0}', 'abc', 3, '{cab,abc,bca}') $$);
