\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

\set key '''0123456789abcdef'''

-- Published ids depend on these values, so they can never change.
SELECT label, masked, masked::tsid, idgen_unmask(masked, :key, label)
FROM unnest(ARRAY['', 'a', 'b']) label, idgen_mask(42, :key, label) masked;

SELECT count(DISTINCT masked), bool_and(idgen_unmask(masked, :key) = id)
FROM generate_series(-5000::bigint, 4999) id, idgen_mask(id, :key) masked;

SELECT error_of($$ idgen_mask(1, 'fifteen secrets') $$);
