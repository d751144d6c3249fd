-- Times, as Unix milliseconds.

-- An interval is multiplied by a float, which cannot hold all the microseconds exactly. So whole
-- seconds are added separately. They are added to a timestamp, since adding to a timestamptz is not
-- IMMUTABLE.
CREATE FUNCTION @schema@.idgen_sql_time(ms bigint, microseconds bigint DEFAULT 0)
RETURNS timestamptz {{PURE}} RETURN timezone(interval '0', timestamp '1970-01-01'
    + ms / 1000 * interval '1 s' + (ms % 1000 * 1000 + microseconds) * interval '1 us');

-- The milliseconds from `epoch` to a time, which must be fewer than `span`.
CREATE FUNCTION @schema@.idgen_sql_elapsed(at timestamptz, epoch bigint, span bigint, what text)
RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    elapsed numeric := floor(extract(epoch FROM at) * 1000) - epoch;
BEGIN
    IF elapsed < 0 OR elapsed >= span THEN
        RAISE datetime_field_overflow USING
            MESSAGE = format('time "%s" is out of range for %s', at, what),
            DETAIL = format('It must be at or after "%s" and before "%s".',
                            @schema@.idgen_sql_time(epoch), @schema@.idgen_sql_time(epoch + span));
    END IF;
    RETURN elapsed;
END $$;

-- A time as the first half of a ULID or UUID.
CREATE FUNCTION @schema@.idgen_sql_head(at timestamptz, what text) RETURNS bigint
{{PURE}} RETURN @schema@.idgen_sql_elapsed(at, 0::bigint, 1::bigint << 48, what) << 16;

-- The least or the greatest UUID of a time's millisecond: `high` and `low` are its other bits. A
-- time outside the 48 bits gives the UUID of all zeros or all ones.
CREATE FUNCTION @schema@.idgen_sql_uuid_bound(at timestamptz, high integer, low bigint) RETURNS uuid
LANGUAGE plpgsql {{PURE}} STRICT COST 10 {{PATH}} AS $$
DECLARE
    ms numeric := floor(extract(epoch FROM at) * 1000);
BEGIN
    RETURN CASE WHEN ms < 0 THEN repeat('0', 32)::uuid
                WHEN ms >= 281474976710656 THEN repeat('f', 32)::uuid
                ELSE @schema@.idgen_sql_uuid(ms::bigint << 16 | high, low) END;
END $$;

