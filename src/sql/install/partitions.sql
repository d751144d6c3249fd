-- Partitions by the time in the key.

{{CREATE}} FUNCTION idgen_partitions(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record
    AS 'MODULE_PATHNAME', 'idgen_partitions_v2' LANGUAGE c VOLATILE STRICT ROWS 100;
COMMENT ON FUNCTION idgen_partitions(regclass) IS 'the partitions of a table, with the times of their keys';

{{CREATE}} FUNCTION idgen_partition_spans(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record
    AS 'MODULE_PATHNAME', 'idgen_partitions' LANGUAGE c VOLATILE STRICT ROWS 100;
COMMENT ON FUNCTION idgen_partition_spans(regclass) IS 'internal: the same, as if counted ids had a time';

{{CREATE}} FUNCTION idgen_partition_bound(regclass, timestamptz, upper boolean) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_partition_bound(regclass, timestamptz, boolean)
    IS 'internal: the SQL for a bound of a new partition';

--# Months are counted from January 2000, weeks from its first Monday, and the rest from its first day.
{{CREATE}} FUNCTION idgen_periods(period interval, since timestamptz, until timestamptz)
RETURNS SETOF tstzrange LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC AS $$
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
        first := date_bin(period, since, first + (seconds % 604800 = 0)::integer * interval '2 days');
    ELSE
        first := first + period * floor(
            (12 * (extract(year FROM since) - 2000) + extract(month FROM since) - 1) / months)::float8;
    END IF;
    RETURN QUERY SELECT tstzrange(start, start + period)
                 FROM generate_series(first, until, period) start WHERE start < until;
END
$$;
COMMENT ON FUNCTION idgen_periods(interval, timestamptz, timestamptz)
    IS 'internal: the aligned periods that cover a span';

--# It runs with the caller's rights. Attaching a table, unlike CREATE TABLE ... PARTITION OF, does not
--# stop the parent's readers and writers. Our schema is looked up, as it may have been renamed.
{{CREATE}} FUNCTION idgen_create_partitions(
    parent regclass, period interval, until timestamptz, since timestamptz DEFAULT now()
) RETURNS SETOF regclass LANGUAGE plpgsql VOLATILE STRICT
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC SET DateStyle = ISO AS $$
DECLARE
    ours regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen');
    bound text := format('%s.idgen_partition_bound', ours);
    low text;
    high text;
    domain text;
    source record;
    gap tstzrange;
    suffix text;
    name text;
    tries integer;
    child text;
    statement text;
BEGIN
    -- This refuses a table that is not partitioned by a time.
    EXECUTE format('SELECT %s($1, $2, false)', bound) USING parent, since;
    -- A second caller waits here, and then finds the partitions made.
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    EXECUTE format('SELECT %s.idgen_sql_need_current($1)', ours) USING parent;
    SELECT relname, relnamespace::regnamespace AS schema, relowner::regrole AS owner,
           relreplident, relrowsecurity,
           (SELECT format('TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace) AS place
    INTO STRICT source FROM pg_class WHERE oid = parent;

    FOR gap IN EXECUTE format(
        'SELECT unnest(multirange(wanted) - coalesce(taken, ''{}''))
         FROM %s.idgen_periods($2, $3, $4) wanted,
              (SELECT range_agg(tstzrange(since, until)) FROM %1$s.idgen_partition_spans($1)
               WHERE since <= until) existing (taken)
         ORDER BY 1', ours) USING parent, period, since, until
    LOOP
        tries := 0;
        LOOP
            suffix := to_char(lower(gap), CASE lower(gap)::time WHEN '00:00' THEN '"_p"YYYYMMDD'
                                          ELSE '"_p"YYYYMMDD_HH24MISS' END)
                      || coalesce('_' || nullif(tries, 0), '');
            name := source.relname;
            WHILE octet_length(name || suffix) > current_setting('max_identifier_length')::integer LOOP
                name := left(name, -1);
            END LOOP;
            child := format('%s.%I', source.schema, name || suffix);
            EXIT WHEN to_regclass(child) IS NULL AND to_regtype(child) IS NULL;
            tries := tries + 1;
        END LOOP;

        EXECUTE format('CREATE TABLE %s (LIKE %s INCLUDING DEFAULTS INCLUDING CONSTRAINTS INCLUDING '
                       'GENERATED INCLUDING STORAGE INCLUDING COMPRESSION) %s', child, parent, source.place);
        EXECUTE format('ALTER TABLE %s OWNER TO %s', child, source.owner);
        EXECUTE format('SELECT %s($1, lower($2), false), %1$s($1, upper($2), true)', bound)
        INTO low, high USING parent, gap;
        EXECUTE format('ALTER TABLE %s ATTACH PARTITION %s FOR VALUES FROM (%s) TO (%s)', parent, child, low, high);

        -- Default privileges may have opened it, and the parent's policies do not cover it.
        -- Row security is not forced, or the owner would find it empty.
        FOR statement IN
            SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', child, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
            FROM pg_class, aclexplode(relacl) WHERE oid = child::regclass AND grantee <> relowner
            UNION ALL
            SELECT format('ALTER TABLE %s %s', child, change) FROM unnest(ARRAY[
                CASE WHEN source.relrowsecurity THEN 'ENABLE ROW LEVEL SECURITY' END,
                'REPLICA IDENTITY ' || CASE source.relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING' ELSE (
                    SELECT format('USING INDEX %I', relname) FROM pg_index identity
                    JOIN pg_inherits ON inhparent = identity.indexrelid
                    JOIN pg_index own ON (own.indexrelid, own.indrelid) = (inhrelid, child::regclass)
                    JOIN pg_class ON oid = own.indexrelid
                    WHERE identity.indrelid = parent AND identity.indisreplident) END]) change
            WHERE change IS NOT NULL
        LOOP
            EXECUTE statement;
        END LOOP;
        RETURN NEXT child::regclass;
    END LOOP;
EXCEPTION WHEN check_violation THEN
    GET STACKED DIAGNOSTICS domain := PG_DATATYPE_NAME;
    IF domain <> '' THEN
        RAISE;
    END IF;
    RAISE check_violation USING
        MESSAGE = format('the default partition of %s has rows from "%s" to "%s"', parent, lower(gap), upper(gap)),
        DETAIL = 'A partition for that time cannot be added while they are there. None was made.',
        HINT = 'In one transaction: detach the default partition, call this again, move its rows into '
               'the table, and attach it again.';
END
$$;
COMMENT ON FUNCTION idgen_create_partitions(regclass, interval, timestamptz, timestamptz)
    IS 'makes the missing partitions of a span of time, and returns them';
