-- Making partitions ahead of time.

-- A relation's name with a suffix, made to fit and to be new in its schema.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_free_name(relation oid, suffix text) RETURNS name
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    longest integer := current_setting('max_identifier_length')::integer;
    tries integer := 0;
    ending text;
    stem text;
    qualified text;
BEGIN
    LOOP
        ending := concat(suffix, '_' || nullif(tries, 0));
        stem := old.relname;
        WHILE octet_length(stem || ending) > longest LOOP
            stem := left(stem, -1);
        END LOOP;
        qualified := format('%s.%I', old.relnamespace::regnamespace, stem || ending);
        EXIT WHEN to_regclass(qualified) IS NULL AND to_regtype(qualified) IS NULL;
        tries := tries + 1;
    END LOOP;
    RETURN stem || ending;
END $$;

-- The least key of a time, as text. It is an error if the format cannot hold that time.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_least_key(
    parent regclass, key {{SCHEMA}}.idgen_sql_key_format, at timestamptz
) RETURNS text LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    least_key text := format(key.least_at, '$1') || '::' || key.type;
    result text;
    its_time timestamptz;
BEGIN
    IF least_key IS NULL THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('the prefix of the key of %s is not known', parent),
            HINT = 'Make the column a domain with CHECK (typeid_prefix(VALUE) = ''...'').';
    END IF;
    EXECUTE format('SELECT %s::text, %s', least_key, format(key.sort_time, least_key))
    INTO result, its_time USING at;
    IF its_time IS DISTINCT FROM at THEN
        RAISE datetime_field_overflow USING
            MESSAGE = format('no key of %s can have the time "%s"', parent, at);
    END IF;
    RETURN result;
END $$;

-- A partition can be read by its own name, where the parent's rights and policies do not count. Row
-- security is not forced, or the owner would find it empty.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_close_partition(child regclass, parent regclass)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = parent);
    column_grants aclitem[];
    grantees text;
    identity text := CASE old.relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING' END;
BEGIN
    SELECT array_agg(item) INTO column_grants
    FROM pg_attribute a, unnest(a.attacl) item WHERE a.attrelid = child;
    SELECT string_agg(DISTINCT {{SCHEMA}}.idgen_sql_role_name(a.grantee), ', ') INTO grantees
    FROM pg_class c, aclexplode(c.relacl || column_grants) a
    WHERE c.oid = child AND a.grantee <> c.relowner;
    IF grantees IS NOT NULL THEN
        EXECUTE format('REVOKE ALL ON %s FROM %s', child, grantees);
    END IF;
    IF old.relrowsecurity THEN
        EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, NO FORCE ROW LEVEL SECURITY',
                       child);
    END IF;
    IF old.relreplident = 'i' THEN
        SELECT format('USING INDEX %I', c.relname) INTO identity
        FROM pg_index theirs
        JOIN pg_inherits i ON i.inhparent = theirs.indexrelid
        JOIN pg_index own ON (own.indexrelid, own.indrelid) = (i.inhrelid, child)
        JOIN pg_class c ON c.oid = own.indexrelid
        WHERE theirs.indrelid = parent AND theirs.indisreplident;
    END IF;
    IF identity IS NOT NULL THEN
        EXECUTE format('ALTER TABLE %s REPLICA IDENTITY %s', child, identity);
    END IF;
END $$;

-- Attaching a table, unlike CREATE TABLE ... PARTITION OF, does not stop the parent's clients.
-- A parent can have no storage options, so `options` is the WITH clause of another partition.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_add_partition(
    parent regclass, since timestamptz, low text, high text, options text, INOUT child regclass
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = parent);
    suffix text := to_char(since, CASE since::time WHEN '00:00' THEN '"_p"YYYYMMDD'
                                                   ELSE '"_p"YYYYMMDD_HH24MISS' END);
    name text := format('%s.%I', old.relnamespace::regnamespace,
                        {{SCHEMA}}.idgen_sql_free_name(parent::oid, suffix));
    tablespace text := (SELECT format('TABLESPACE %I', s.spcname) FROM pg_tablespace s
                        WHERE s.oid = old.reltablespace);
BEGIN
    EXECUTE format('CREATE TABLE %s (LIKE %s INCLUDING DEFAULTS INCLUDING CONSTRAINTS '
                   'INCLUDING GENERATED INCLUDING STORAGE INCLUDING COMPRESSION) %s %s',
                   name, parent, options, tablespace);
    child := name::regclass;
    EXECUTE format('ALTER TABLE %s OWNER TO %s', child, old.relowner::regrole);
    EXECUTE format('ALTER TABLE %s ATTACH PARTITION %s FOR VALUES FROM (%L) TO (%L)',
                   parent, child, low, high);
    CALL {{SCHEMA}}.idgen_sql_close_partition(child, parent);
END $$;

{{CREATE}} FUNCTION {{HOME}}.idgen_create_partitions(
    parent regclass, period interval, until timestamptz, since timestamptz DEFAULT now()
) RETURNS SETOF regclass
LANGUAGE plpgsql STRICT {{PATH}} SET TimeZone = UTC SET DateStyle = ISO AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_timed_format(parent);
    periods tstzrange[] := ARRAY(SELECT {{SCHEMA}}.idgen_sql_periods(period, since, until));
    spans {{SCHEMA}}.idgen_sql_span[];
    taken tstzmultirange;
    options text;
    gap record;
    child regclass;
    domain text;
BEGIN
    -- A second caller waits here, and then finds the partitions made.
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    PERFORM {{SCHEMA}}.idgen_sql_need_current(parent);

    spans := ARRAY(SELECT s FROM {{SCHEMA}}.idgen_sql_spans(parent, key) s
                   WHERE s.since <= s.until ORDER BY isfinite(s.until) DESC, s.since DESC);
    taken := (SELECT coalesce(range_agg(tstzrange(s.since, s.until)), '{}') FROM unnest(spans) s);
    options := {{SCHEMA}}.idgen_sql_options(spans[1].partition::oid);

    -- A neighbour may end at any key of its time, and the new partition must meet that one.
    FOR gap IN
        SELECT DISTINCT ON (missing) lower(missing) AS since, upper(missing) AS until,
               before.high AS low, after.low AS high
        FROM unnest(periods) wanted
        CROSS JOIN unnest(multirange(wanted) - taken) missing
        LEFT JOIN unnest(spans) before ON before.until = lower(missing)
        LEFT JOIN unnest(spans) after ON after.since = upper(missing)
        ORDER BY missing, before.since DESC, after.until
    LOOP
        CALL {{SCHEMA}}.idgen_sql_add_partition(
            parent, gap.since,
            coalesce(gap.low, {{SCHEMA}}.idgen_sql_least_key(parent, key, gap.since)),
            coalesce(gap.high, {{SCHEMA}}.idgen_sql_least_key(parent, key, gap.until)),
            options, child);
        RETURN NEXT child;
    END LOOP;
EXCEPTION WHEN check_violation THEN
    GET STACKED DIAGNOSTICS domain := PG_DATATYPE_NAME;
    IF domain <> '' THEN
        RAISE;
    END IF;
    RAISE check_violation USING
        MESSAGE = format('the default partition of %s has rows from "%s" to "%s"',
                         parent, gap.since, gap.until),
        DETAIL = 'A partition for that time cannot be added while they are there. None was made.',
        HINT = 'In one transaction: detach the default partition, call this again, move its rows '
               'into the table, and attach it again.';
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_create_partitions(regclass, interval, timestamptz, timestamptz)
    IS 'makes the missing partitions of a span of time, and returns them';

