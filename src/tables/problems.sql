-- What idgen_check() finds in plain columns and in partitioned tables.

-- The indexed bigint and uuid columns whose greatest key has a time after `latest`.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_plain_future_ids(latest timestamptz) RETURNS SETOF text
LANGUAGE plpgsql {{PATH}} SET enable_nestloop = on SET enable_seqscan = off AS $$
DECLARE
    own record;
    key {{SCHEMA}}.idgen_sql_key_format;
    is_ahead boolean;
BEGIN
    FOR own IN
        SELECT DISTINCT a.attrelid::regclass AS relation, a.attnum, a.atttypid
        FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid JOIN pg_class x
            ON x.oid = i.indexrelid
        JOIN pg_am m ON m.oid = x.relam JOIN pg_attribute a
            ON (a.attrelid, a.attnum) = (i.indrelid, i.indkey[0])
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE c.oid >= 16384 AND c.relkind IN ('r', 'p') AND NOT c.relispartition
            AND c.relpersistence <> 't'
          AND m.amname = 'btree' AND i.indisvalid AND i.indpred IS NULL
          AND t.typoutput IN ('int8out'::regproc, 'uuid_out'::regproc)
          AND has_schema_privilege(c.relnamespace, 'USAGE')
          AND has_column_privilege(c.oid, a.attnum, 'SELECT') AND NOT row_security_active(c.oid)
    LOOP
        -- The block is rolled back, which frees the table's lock.
        BEGIN
            is_ahead := false;
            key := {{SCHEMA}}.idgen_sql_format_of(own.relation::oid, own.attnum, own.atttypid);
            CONTINUE WHEN key.time_of IS NULL;
            EXECUTE format('SELECT %s > $1 FROM %s WHERE %s IS NOT NULL ORDER BY %3$s DESC LIMIT 1',
                           format(key.time_of, key.key), own.relation, key.key)
            INTO is_ahead USING latest;
            RAISE SQLSTATE 'IDG00';
        EXCEPTION WHEN SQLSTATE 'IDG00' OR data_exception
            OR syntax_error_or_access_rule_violation THEN
            IF is_ahead THEN
                RETURN NEXT format('%s.%s', own.relation, key.key);
            END IF;
        END;
    END LOOP;
END $$;

-- The tables whose last partition ends soon. That is within its own length, but for days and longer
-- within two to seven days.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_last_partitions()
RETURNS TABLE (parent regclass, ends timestamptz)
LANGUAGE plpgsql {{PATH}} SET enable_nestloop = on AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format;
    length interval;
BEGIN
    FOR parent IN
        SELECT c.oid FROM pg_class c WHERE c.relkind = 'p' AND NOT c.relispartition
            AND c.relpersistence <> 't'
    LOOP
        key := {{SCHEMA}}.idgen_sql_partition_format(parent);
        CONTINUE WHEN key.time_of IS NULL;
        SELECT s.until, CASE WHEN isfinite(s.since) AND isfinite(s.until) THEN s.until - s.since END
        INTO ends, length FROM {{SCHEMA}}.idgen_sql_spans(parent, key) s
            WHERE s.until IS NOT NULL ORDER BY s.until DESC LIMIT 1;
        IF ends < now() + (CASE WHEN length < '1 day' THEN length
                                ELSE least(greatest(length, '2 days'), '7 days') END) THEN
            RETURN NEXT;
        END IF;
    END LOOP;
END $$;

-- How far any generator is ahead of the clock.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_greatest_lead() RETURNS interval
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    lead interval;
BEGIN
    EXECUTE format('SELECT max(ahead) FROM %s.idgen_status', {{SCHEMA}}.idgen_sql_our_schema())
        INTO lead;
    RETURN coalesce(lead, '0');
END $$;

