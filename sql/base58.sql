\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT '7aa7bb93-e219-48a2-b786-0137a865acd8'::uuid::base58, 'g9t6XEtYhYX6XFkZibpoRf'::base58::uuid;

-- Unpadded text is read if it is a UUID of version 4 or 7, and padded text is written.
SELECT id, id::uuid FROM unnest(ARRAY['1111111111111111111121', 'xBuEXKpA6iqZQK5Kf2TnkV',
    base58_from_uuid('01890a5d-ac96-774b-bcce-b302099a8057', pad => false)]::base58[]) id;
SELECT error_of($$ 'None'::base58 $$);
SELECT error_of($$ 'g9t6XEtYhYX6XFkZibpoR'::base58 $$);
SELECT error_of($$ 'xBuEXKpA6iqZQK5Kf2TnkW'::base58 $$);
SELECT error_of($$ 'g9t6XEtYhYX6XFkZibpoR0'::base58 $$);
SELECT error_of($$ ''::base58 $$);

SELECT base58_from_uuid('7aa7bb93-e219-48a2-b786-0137a865acd8', 'bitcoin'),
       base58_to_uuid('G9U6xfUyHyx6xgLzJBQPrF', 'Bitcoin'),
       base58_from_uuid('00000000-0000-0000-0000-00000000003a', pad => false);

-- Bytes: each leading zero is one digit.
SELECT data, code, base58_decode(code, 'bitcoin') = data, base58_encode(data, 'ripple')
FROM unnest(ARRAY['', '\x00', '\x0000ff']::bytea[]) data, base58_encode(data, 'bitcoin') code;
SELECT error_of($$ base58_encode('a', 'base64') $$);
SELECT error_of($$ base58_decode('11O', 'bitcoin') $$);
SELECT error_of($$ base58_encode(repeat('a', 65537)::bytea, 'flickr') $$);
SELECT error_of($$ base58_decode(repeat('1', 65537), 'flickr') $$);
SELECT base58_decode(base58_encode(data, 'flickr'), 'flickr') = data
FROM decode(repeat('ff', 65536), 'hex') data;
BEGIN;
SET LOCAL statement_timeout = '20ms';
SELECT base58_encode(repeat('a', 65536)::bytea, 'flickr');
ROLLBACK;

SELECT count(DISTINCT id), bool_and(id::uuid::text ~ '^.{14}4.{4}[89ab]')
FROM (SELECT base58_generate() FROM generate_series(1, 5000)) ids (id);
