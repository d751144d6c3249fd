-- The aligned periods that cover a span of time.
--
-- Months count from January 2000, weeks from its first Monday, and the rest from its first day.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_periods(period interval, since timestamptz, until timestamptz)
RETURNS SETOF tstzrange LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
{{PATH}} SET TimeZone = UTC AS $$
DECLARE
    months numeric := 12 * extract(year FROM period) + extract(month FROM period);
    months_since numeric;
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
        IF seconds % 604800 = 0 THEN
            first := timestamptz '2000-01-03';
        END IF;
        first := date_bin(period, since, first);
    ELSE
        months_since := 12 * (extract(year FROM since) - 2000) + extract(month FROM since) - 1;
        first := first + period * floor(months_since / months)::float8;
    END IF;
    RETURN QUERY SELECT tstzrange(start, start + period)
                 FROM generate_series(first, until, period) start WHERE start < until;
END $$;

