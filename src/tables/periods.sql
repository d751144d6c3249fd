-- The aligned periods that cover a span of time.
--
-- Months are counted from January 2000, weeks from its first Monday, and the rest from its first
-- day.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_periods(period interval, since timestamptz, until timestamptz)
RETURNS SETOF tstzrange LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
{{PATH}} SET TimeZone = UTC AS $$
DECLARE
    months numeric := 12 * extract(year FROM period) + extract(month FROM period);
    seconds numeric := extract(epoch FROM period);
    first timestamptz := timestamptz '2000-01-01';
BEGIN
    IF NOT isfinite(period) OR seconds < 1 OR seconds % 1 <> 0
       OR months <> 0 AND period <> date_trunc('month', period) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('invalid period: "%s"', period),
            DETAIL = 'A period is a whole number of months, or else of seconds.';
    ELSIF NOT isfinite(since) OR NOT isfinite(until) OR until < since THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('"%s" to "%s" is no finite span of time', since, until);
    ELSIF extract(epoch FROM until) - extract(epoch FROM since) > 10000 * seconds THEN
        RAISE program_limit_exceeded USING MESSAGE = 'too many partitions for one call',
            DETAIL = 'The limit is 10000.';
    END IF;

    IF months = 0 THEN
        first := date_bin(
            period, since, first + (seconds % 604800 = 0)::integer * interval '2 days');
    ELSE
        first := first + period * floor(
            (12 * (extract(year FROM since) - 2000) + extract(
                month FROM since) - 1) / months)::float8;
    END IF;
    RETURN QUERY SELECT tstzrange(start, start + period)
                 FROM generate_series(first, until, period) start WHERE start < until;
END $$;

