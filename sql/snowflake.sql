\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT snowflake_min('2025-01-01', 'twitter'), snowflake_max('2025-01-01', 'twitter');
SELECT snowflake_timestamp(id), snowflake_node(id), snowflake_datacenter(id), snowflake_worker(id),
       snowflake_counter(id)
FROM snowflake_make('2025-01-01', 3 * 32 + 5, 7) id;
SELECT id, id::tsid FROM snowflake_make('2025-01-01 00:00:01', 0, 0, 'tsid, epoch 2025-01-01') id;
SELECT snowflake_make('2020-01-01 00:00:00.002', 3, 4, 'decimal') + 9223372036854775808;
SELECT to_hex(snowflake_make('2000-01-01 00:00:16', 255, 1, 'seconds2000'));

-- The ends of a layout. In a preset, a negative id has no time.
SELECT snowflake_timestamp(-1, 'instagram'), snowflake_timestamp(9007199254740991, 'js53');
SELECT snowflake_make('2089-09-06 15:47:35.551', 31, 127, 'js53');
SELECT error_of($$ snowflake_make('2089-09-06 15:47:35.552', 0, 0, 'js53') $$);
SELECT error_of($$ snowflake_timestamp(9007199254740992, 'js53') $$);
SELECT error_of($$ snowflake_make('2025-01-01', 10, 0, 'decimal') $$);
SELECT error_of($$ snowflake_worker(1, 'instagram') $$);
SELECT error_of($$ snowflake_min(now(), 'node 2 bits, time 41 bits, epoch 2020-01-01') $$);

-- A node for each tenant
CREATE SEQUENCE a;
CREATE SEQUENCE b;
SELECT snowflake_node(snowflake_generate('a', 'twitter', 1)),
       snowflake_node(snowflake_generate('b', 'twitter', 2));
SELECT generator, node, node_derived, lease > now(), runs_out FROM idgen_status
WHERE generator IN ('a'::regclass, 'b'::regclass) ORDER BY 1;
SELECT error_of($$ snowflake_generate('a', 'twitter', 1024) $$);
SET idgen.node = 10;
SELECT error_of($$ snowflake_generate('a', 'decimal') $$);
SELECT error_of($$ snowflake_generate('a', 'mastodon') $$);
RESET idgen.node;

-- Layouts and sequences that cannot keep the promise
SELECT error_of(format('snowflake_generate(''a'', %L)', layout)) FROM unnest(ARRAY[
    'counter 4 bits, time 41 bits, epoch 2020-01-01',
    'node 3 values, time 41 bits, counter 2000000 values, epoch 2020-01-01',
    'tsid, epoch 9000-01-01', 'time 20 bits, epoch 2020-01-01']) layout;
CREATE TEMP SEQUENCE fleeting;
CREATE SEQUENCE narrow AS integer;
SELECT error_of(format('snowflake_generate(%L)', name))
FROM unnest(ARRAY['fleeting', 'narrow', 'pg_class', '4000000000']) name;
BEGIN;
ALTER SEQUENCE b RESTART;
SELECT error_of($$ snowflake_generate('b') $$);
ROLLBACK;

-- Reserved ranges are as few as the layout allows.
CREATE SEQUENCE c;
SELECT count(*), sum(upper(r) - lower(r))
FROM (VALUES (1, 1000000, 'decimal'), (2, 4096, 'twitter'), (3, 4097, 'twitter'), (4, 9, 'sonyflake'),
             (5, 50000, 'node 2 bits, time 41 bits, counter 8 bits, epoch 2020-01-01')) v (i, n, layout),
     snowflake_reserve(n, 'c', layout::idgen_layout) r
GROUP BY i ORDER BY i;
SELECT count(*) FROM snowflake_reserve(0);
SELECT error_of($$ snowflake_reserve(4096001) $$);
DROP SEQUENCE a, b, c, narrow;
