\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

-- The number is unsigned: ids keep ascending after 2089, when the bigint turns negative. One whose
-- text would be 13 digits prints in decimal.
SELECT id, id::bigint, tsid_timestamp(id)
FROM unnest('{FZZZZZZZZZZZZ,8000000000O00,7ZZZZZZZZZZZZ,0000000000000}'::tsid[]) id ORDER BY 1;
SELECT (-1)::bigint::tsid, 32::tsid, tsid_send(1::tsid), to_json(9007199254740993::tsid);

-- Case, spaces and the look-alikes of 0 and 1 make no difference.
SELECT '000000000000I'::tsid, '000000000000l'::tsid, 'OOOOOOOOOOOOo'::tsid, ' 0jc1gmm03zzzz '::tsid;
SELECT error_of($$ '000000000000U'::tsid $$);
SELECT error_of($$ '00000000000é'::tsid $$);
SELECT error_of($$ 'G000000000000'::tsid $$);
SELECT '661940409139200000'::tsid, '18446744073709551615'::tsid;
SELECT error_of($$ '18446744073709551616'::tsid $$);
SELECT error_of($$ '1700000000000'::tsid $$);
SELECT error_of($$ '2026-01-01'::tsid $$);
SELECT tsid_try('nope') IS NULL, tsid_try(NULL) IS NULL;

-- Fields and bounds
SELECT tsid_min('2025-01-01'), tsid_max('2025-01-01 00:00:00.000999');
SELECT tsid_timestamp(id), tsid_node(id), tsid_counter(id) FROM tsid_make('2025-01-01', 1023, 7) id;
SELECT error_of($$ tsid_make('2025-01-01', 1024, 0) $$);
SELECT error_of($$ tsid_make('2025-01-01', 0, -1) $$);
SELECT tsid_max('2019-12-31 23:59:59.999999'), tsid_min('infinity');

-- Integers compare as the key with the same bits.
SELECT min(id), max(id), count(*) FILTER (WHERE id = 32), count(*) FILTER (WHERE id IN (1, 2))
FROM (VALUES (1::tsid), (32::tsid)) v (id);

-- The generator fills a column of the type, of bigint or of text.
CREATE TEMP TABLE orders (
    id tsid PRIMARY KEY DEFAULT tsid_generate(), number bigint DEFAULT tsid_generate(),
    label text DEFAULT tsid_generate(), n int
);
INSERT INTO orders (n) VALUES (1), (2), (3);
SELECT n, id < number, number < label::tsid, tsid_timestamp(id) > now() - interval '1 minute'
FROM orders ORDER BY id;
SELECT count(DISTINCT id) FROM tsid_generate_series(5000) id;
SELECT error_of($$ tsid_generate_series(-1) $$);

-- These decide the hash partition of a stored row, so they can never change.
SELECT tsid_hash(id) = hashint8(-5), tsid_hash_extended(id, 9) = hashint8extended(-5, 9)
FROM CAST(-5::bigint AS tsid) id;
