-- Snowflake ids, in the layouts that have a name.

@include template/narrow.sql {{SNOWFLAKE}} NAME=snowflake_generate FIRST="coalesce({{GATE}}, 1) > 0" ABOUT="a new id in the twitter layout"

-- The number of values and the stride of the time, the node and the counter; then the epoch, the
-- tick, and the first id.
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
        PERFORM @schema@.idgen_sql_refuse('22P02', 'invalid input syntax for type idgen_layout', layout,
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

-- The field whose number of values is at `place` in the preset, or NULL if it has only one. A
-- counted id has no fields. Only a layout that begins below zero needs numerics, which are slow.
CREATE FUNCTION @schema@.idgen_sql_field_of(id bigint, preset bigint[], place integer)
RETURNS bigint {{PURE}} RETURN CASE
    WHEN id BETWEEN 0 AND 999999999999 OR id < preset[9] THEN NULL
    WHEN preset[9] = 0 AND id / preset[2] < preset[1]
    THEN id / preset[place + 1] % nullif(preset[place], 1)
    WHEN id::numeric - preset[9] < preset[1]::numeric * preset[2]
    THEN mod(div(id::numeric - preset[9], preset[place + 1]), nullif(preset[place], 1))::bigint
    ELSE @schema@.idgen_sql_past_layout(id, preset)
END;

CREATE FUNCTION @schema@.idgen_sql_ms_of(id bigint, preset bigint[]) RETURNS bigint
{{PURE}} RETURN preset[7] + preset[8] * @schema@.idgen_sql_field_of(id, preset, 1);

-- These two work out their arguments once, so that the public functions can always be inlined.
CREATE FUNCTION @schema@.idgen_sql_snowflake_field(id bigint, preset bigint[], place integer)
RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_field_of(id, preset, place);
END $$;

CREATE FUNCTION @schema@.idgen_sql_snowflake_time(id bigint, preset bigint[]) RETURNS timestamptz
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    ms bigint := @schema@.idgen_sql_ms_of(id, preset);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

-- The first id of a time's tick, or with `is_last` its last. A time that no id has gives a number at
-- or beyond that end of the ids.
CREATE FUNCTION @schema@.idgen_sql_snowflake_bound(at timestamptz, preset numeric[], is_last integer)
RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    tick numeric := floor((floor(extract(epoch FROM at) * 1000) - preset[7]) / preset[8]);
    id numeric := preset[9] + (tick + is_last) * preset[2] - is_last;
BEGIN
    RETURN CASE WHEN tick < 0 THEN greatest(preset[9] - is_last, -9223372036854775808)
                WHEN tick >= preset[1] THEN 9223372036854775807
                ELSE least(id, 9223372036854775807) END;
END $$;

-- The default of a bound's layout. pg_dump's scripts turn this setting off.
CREATE FUNCTION @schema@.idgen_sql_missing_layout() RETURNS text LANGUAGE plpgsql {{PURE}} {{PATH}} AS $$
BEGIN
    IF current_setting('check_function_bodies')::boolean THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a bound for Snowflake ids needs their layout',
            HINT = 'Pass the column''s layout, as in snowflake_min(at, ''twitter''). That is the one of snowflake_generate().';
    END IF;
    RETURN 'twitter';
END $$;

@set ARG=id TYPE=bigint PRESET="@schema@.idgen_sql_preset(layout)::bigint[]"
@include template/snowflake_field.sql VERB=timestamp RESULT=timestamptz CALL="time(id, {{PRESET}})" ABOUT="the time in the id"
@include template/snowflake_field.sql VERB=node RESULT=integer CALL="field(id, {{PRESET}}, 3)" ABOUT="the node in the id, or NULL if the layout has none"
@include template/snowflake_field.sql VERB=counter RESULT=bigint CALL="field(id, {{PRESET}}, 5)" ABOUT="the counter in the id"
@set ARG=at TYPE=timestamptz RESULT=bigint LAYOUT=@schema@.idgen_sql_missing_layout()
@set PRESET=@schema@.idgen_sql_preset(layout)
@include template/snowflake_field.sql VERB=min CALL="bound(at, {{PRESET}}, 0)" ABOUT="the least id in the tick of a time"
@include template/snowflake_field.sql VERB=max CALL="bound(at, {{PRESET}}, 1)" ABOUT="the greatest id in the tick of a time"
