-- Snowflake ids, in the layouts that have a name.

@set PRECONDITION="coalesce({{LOCK_TSID_POS}}, 1) > 0" ABOUT="a new id in the twitter layout"
@include template/narrow.sql {{SNOWFLAKE}} NAME=snowflake_generate

-- A layout, as an array. A field's stride is what the id grows by when that field grows by one.
--   1, 2  the number of ticks, and their stride
--   3, 4  the number of nodes, and their stride
--   5, 6  the number of counter values, and their stride
--   7, 8  the epoch and the length of a tick, in milliseconds
--   9     the first id
CREATE FUNCTION @schema@.idgen_sql_preset(layout text) RETURNS numeric[]
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    preset numeric[] := CASE lower(@schema@.idgen_sql_trim(layout) COLLATE "C")
        WHEN 'twitter' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 1288834974657, 1, 0]
        WHEN 'discord' THEN ARRAY[2^42, 2^22, 2^10, 2^12, 2^12, 1, 1420070400000, 1, 0]
        WHEN 'instagram' THEN ARRAY[2^41, 2^23, 2^13, 2^10, 2^10, 1, 1314220021721, 1, 0]
        WHEN 'sonyflake' THEN ARRAY[2^39, 2^24, 2^16, 1, 2^8, 2^16, 1409529600000, 10, 0]
        WHEN 'mastodon' THEN ARRAY[2^48, 2^16, 1, 1, 2^16, 1, 0, 1, 0]
        WHEN 'pgedge' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 1672531200000, 1, 0]
        WHEN 'tsid' THEN ARRAY[2^42, 2^22, 2^10, 2^12, 2^12, 1, 1577836800000, 1, 0]
        WHEN 'js53' THEN ARRAY[2^41, 2^12, 2^5, 2^7, 2^7, 1, 1577836800000, 1, 0]
        WHEN 'seconds2000' THEN ARRAY[2^36, 2^28, 2^8, 2^20, 2^20, 1, 946684800000, 1000, 0]
        WHEN 'decimal' THEN ARRAY[1844674407370, 1e7, 10, 1e6, 1e6, 1, 1577836800000, 1, -(2^63)]
        WHEN 'clickhouse' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 0, 1, 0]
    END::bigint[];
BEGIN
    IF preset IS NULL THEN
        PERFORM @schema@.idgen_sql_refuse(
            '22P02', 'invalid input syntax for type idgen_layout', layout,
            'The portable edition has only the presets: twitter, discord, instagram, sonyflake, '
            'mastodon, pgedge, tsid, js53, seconds2000, decimal and clickhouse.');
    END IF;
    RETURN preset;
END $$;

CREATE FUNCTION @schema@.idgen_sql_past_layout(id bigint, preset bigint[]) RETURNS bigint
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
BEGIN
    RAISE numeric_value_out_of_range USING
        MESSAGE = format('id %s is out of range for its layout', id),
        DETAIL = format('Its first id is %s and its last is %s.',
                        preset[9], preset[9] + preset[1]::numeric * preset[2] - 1);
END $$;

-- The field whose number of values is preset[subscript], or NULL if that number is 1. An id below
-- 10^12 came from a plain sequence, and has no fields. Only a layout that begins below zero needs
-- numerics, which are slow.
CREATE FUNCTION @schema@.idgen_sql_field_of(id bigint, preset bigint[], subscript integer)
RETURNS bigint {{PURE}} RETURN CASE
    WHEN id BETWEEN 0 AND 999999999999 OR id < preset[9] THEN NULL
    WHEN preset[9] = 0 AND id / preset[2] < preset[1]
    THEN id / preset[subscript + 1] % nullif(preset[subscript], 1)
    WHEN id::numeric - preset[9] < preset[1]::numeric * preset[2]
    THEN mod(div(id::numeric - preset[9], preset[subscript + 1]),
             nullif(preset[subscript], 1))::bigint
    ELSE @schema@.idgen_sql_past_layout(id, preset)
END;

CREATE FUNCTION @schema@.idgen_sql_ms_of(id bigint, preset bigint[]) RETURNS bigint
{{PURE}} RETURN preset[7] + preset[8] * @schema@.idgen_sql_field_of(id, preset, 1);

-- The planner does not inline a SQL function that uses a costly argument more than once. So the
-- public functions call these two in PL/pgSQL, which evaluate each argument once.
CREATE FUNCTION @schema@.idgen_sql_snowflake_field(id bigint, preset bigint[], subscript integer)
RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_field_of(id, preset, subscript);
END $$;

CREATE FUNCTION @schema@.idgen_sql_snowflake_time(id bigint, preset bigint[]) RETURNS timestamptz
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    ms bigint := @schema@.idgen_sql_ms_of(id, preset);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

-- The first id of a time's tick, or its last if `is_last` is 1. A time before or after the layout's
-- range gives a number at or beyond that end of the ids.
CREATE FUNCTION @schema@.idgen_sql_snowflake_bound(
    at timestamptz, preset numeric[], is_last integer
) RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    tick numeric := floor((floor(extract(epoch FROM at) * 1000) - preset[7]) / preset[8]);
    id numeric := preset[9] + (tick + is_last) * preset[2] - is_last;
BEGIN
    RETURN CASE WHEN tick < 0 THEN greatest(preset[9] - is_last, -9223372036854775808)
                WHEN tick >= preset[1] THEN 9223372036854775807
                ELSE least(id, 9223372036854775807) END;
END $$;

-- The default for a bound's layout, which is an error. But a stored call that has no layout must
-- still restore, and pg_dump's scripts can be told by their turning check_function_bodies off.
CREATE FUNCTION @schema@.idgen_sql_missing_layout() RETURNS text
LANGUAGE plpgsql {{PURE}} {{PATH}} AS $$
BEGIN
    IF current_setting('check_function_bodies')::boolean THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'a bound for Snowflake ids needs their layout',
            HINT = 'Pass the column''s layout, as in snowflake_min(at, ''twitter''). '
                   'That is the one of snowflake_generate().';
    END IF;
    RETURN 'twitter';
END $$;

@set ARG=id TYPE=bigint PRESET="@schema@.idgen_sql_preset(layout)::bigint[]"
@set ABOUT="the time in the id"
@include template/snowflake_field.sql VERB=timestamp RESULT=timestamptz CALL="time(id, {{PRESET}})"
@set ABOUT="the node in the id, or NULL if the layout has none"
@include template/snowflake_field.sql VERB=node RESULT=integer CALL="field(id, {{PRESET}}, 3)"
@set ABOUT="the counter in the id"
@include template/snowflake_field.sql VERB=counter RESULT=bigint CALL="field(id, {{PRESET}}, 5)"

@set ARG=at TYPE=timestamptz RESULT=bigint LAYOUT=@schema@.idgen_sql_missing_layout()
@set PRESET=@schema@.idgen_sql_preset(layout)
@set ABOUT="the least id in the tick of a time"
@include template/snowflake_field.sql VERB=min CALL="bound(at, {{PRESET}}, 0)"
@set ABOUT="the greatest id in the tick of a time"
@include template/snowflake_field.sql VERB=max CALL="bound(at, {{PRESET}}, 1)"
