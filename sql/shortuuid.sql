\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT id, id::uuid FROM unnest(ARRAY[
    'ffffffff-ffff-ffff-ffff-ffffffffffff', '7AA7BB93-E219-48A2-B786-0137A865ACD8',
    '{00000000000000000000000000000001}', '00000000-0000-0000-0000-000000000000'
]::shortuuid[]) id ORDER BY 1;
SELECT 'g9t6XEtYhYX6XFkZibpoRf'::base58::uuid::shortuuid, 'g9t6XEtYhYX6XFkZibpoRf'::base58::shortuuid;
SELECT error_of($$ 'oZEq7ovRbLq6UnGMPwc8B6'::shortuuid $$);
SELECT error_of($$ 'PpumwiCxoWRcXvayNSi9W1'::shortuuid $$);
SELECT error_of($$ 'PpumwiCxoWRcXvayNSi9W'::shortuuid $$);
SELECT error_of($$ '7aa7bb93-e219-48a2-b786-0137a865acdx'::shortuuid $$);

-- The digit order of Python shortuuid before 1.0 is used only on request.
SELECT id::uuid, shortuuid_to_legacy(id) FROM shortuuid_from_legacy('jW9iSNyavXcRWoxCiwmupP') id;
SELECT error_of($$ shortuuid_from_legacy('222222222222222222222z') $$);

SELECT count(DISTINCT id), bool_and(id::uuid::text ~ '^.{14}4.{4}[89ab]')
FROM (SELECT shortuuid_generate() FROM generate_series(1, 5000)) ids (id);
