\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT name, idgen_layout_spec(name::idgen_layout) FROM unnest(ARRAY[
    'twitter', 'discord', 'instagram', 'sonyflake', 'mastodon', 'pgedge', 'tsid', 'js53',
    'seconds2000', 'decimal']) name;

-- One canonical text, under any settings.
SET TimeZone = 'Asia/Kolkata';
SET DateStyle = 'SQL, DMY';
SELECT layout, layout::text::idgen_layout = layout FROM unnest(ARRAY[
    ' Twitter ', 'time 41 bits, node 1024 values, counter 12bits, epoch 1288834974657 ms',
    'sonyflake, epoch 2025-01-02', 'js53, epoch 2025-01-02 05:30:00.25+05:30, tick 2 s',
    'NODE 3 VALUES, time 40 bits, random 1 bit, counter 0 bits, signed, epoch 0001-01-01T00:00Z'
]::idgen_layout[]) layout;
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT error_of(format('%L::idgen_layout', spec)) FROM unnest(ARRAY[
    'twiter', 'time 41 bits', 'node 5 bits, epoch 2020-01-01', 'time 41, epoch 2020-01-01',
    'time 42 bits, node 11 bits, counter 12 bits, epoch 2020-01-01',
    'time 60 bits, epoch 2020-01-01', 'time 9 bits, node 32 bits, epoch 2020-01-01',
    'time 9 bits, node 0 values, epoch 2020-01-01', 'tsid, node 8 bits', 'tick 5 ms, tsid',
    'tsid, tick 61 s', 'tsid, epoch now', 'tsid, epoch 1577836800'
]) spec;
SELECT left(error_of($$ 'tsid, epoch 2020-02-30'::idgen_layout $$), 5),
       left(error_of($$ repeat('tsid', 300)::idgen_layout $$), 5);
