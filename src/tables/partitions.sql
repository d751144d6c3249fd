-- Reading a table that is partitioned by the time in its key.

-- NULL unless it is partitioned by a range of one key.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_partition_format(parent regclass)
RETURNS {{SCHEMA}}.idgen_sql_key_format
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    own record;
    key {{SCHEMA}}.idgen_sql_key_format;
BEGIN
    SELECT p.partattrs[0] AS number, coalesce(a.atttypid, c.opcintype) AS type INTO own
    FROM pg_partitioned_table p JOIN pg_opclass c ON c.oid = p.partclass[0]
    LEFT JOIN pg_attribute a ON (a.attrelid, a.attnum) = (p.partrelid, p.partattrs[0])
    WHERE (p.partrelid, p.partstrat, p.partnatts) = (parent, 'r', 1);
    IF FOUND THEN
        key := {{SCHEMA}}.idgen_sql_format_of(parent::oid, own.number, own.type);
        key.key := coalesce(key.key, substr(pg_get_partkeydef(parent), length('RANGE ') + 1));
    END IF;
    RETURN key;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_timed_format(parent regclass)
RETURNS {{SCHEMA}}.idgen_sql_key_format
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_partition_format(parent);
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class c WHERE c.oid = parent) THEN
        PERFORM {{SCHEMA}}.idgen_sql_need_current(parent);
        RAISE undefined_table USING
            MESSAGE = format('relation with OID %s does not exist', parent::oid);
    ELSIF key.key IS NULL THEN
        RAISE wrong_object_type USING
            MESSAGE = format('%s is not partitioned by a range of one key', parent),
            HINT = 'idgen_partition_table() makes a table so.';
    END IF;
    CALL {{SCHEMA}}.idgen_sql_need_time(parent, key);
    RETURN key;
END $$;

-- A partition's bounds, as the text of keys, and their times. The default partition has NULLs.
CREATE TYPE {{SCHEMA}}.idgen_sql_span AS (
    partition regclass, low text, high text, since timestamptz, until timestamptz);

-- This goes by the server's caches, which are up to date at any isolation level. A partition's own
-- bounds come last in its constraint.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_spans(parent regclass, key {{SCHEMA}}.idgen_sql_key_format)
RETURNS SETOF {{SCHEMA}}.idgen_sql_span
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    -- DDL locks a parent before its partitions, and pg_partition_tree does not.
    IF has_table_privilege(parent, 'SELECT') THEN
        EXECUTE format('LOCK TABLE ONLY %s IN ACCESS SHARE MODE', parent);
    END IF;
    RETURN QUERY EXECUTE format($query$
        WITH conditions AS MATERIALIZED (
            SELECT tree.relid, CASE WHEN tree.relid <> p.partdefid THEN
                split_part(pg_get_partition_constraintdef(tree.relid), ' IS NOT NULL)', -1)
            END AS own
            FROM pg_partition_tree($1) tree, pg_partitioned_table p
            WHERE tree.parentrelid = $1 AND p.partrelid = $1
        ), bounds AS MATERIALIZED (
            SELECT c.relid, c.own, substring(c.own FROM ' >= ''([\w-]+)''::') AS low,
                   substring(c.own FROM ' < ''([\w-]+)''::') AS high
            FROM conditions c)
        SELECT b.relid, b.low, b.high,
               CASE WHEN b.low IS NOT NULL THEN %s WHEN b.own IS NOT NULL THEN '-infinity' END,
               CASE WHEN b.high IS NOT NULL THEN %s WHEN b.own IS NOT NULL THEN 'infinity' END
        FROM bounds b$query$,
        format(key.sort_time, 'b.low::' || key.type), format(key.sort_time, 'b.high::' || key.type))
    USING parent;
END $$;

-- Whether a partition has a key with no time. If the role cannot tell, it may have.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_has_timeless(
    span {{SCHEMA}}.idgen_sql_span, key {{SCHEMA}}.idgen_sql_key_format
) RETURNS boolean LANGUAGE plpgsql {{PATH}} SET row_security = off AS $$
DECLARE
    first_timed CONSTANT numeric := 1e12;
    result boolean;
BEGIN
    IF key.has_counted AND key.type = 'bigint'::regtype THEN
        IF span.low::numeric >= first_timed THEN
            RETURN false;
        END IF;
    END IF;
    EXECUTE format('SELECT EXISTS (SELECT FROM %s WHERE %s)', span.partition, CASE
        WHEN key.has_counted THEN format('%s < %s::bigint::%s', key.key, first_timed, key.type)
        ELSE format(key.time_of, key.key) || ' IS NULL' END)
    INTO result;
    RETURN result;
EXCEPTION WHEN insufficient_privilege THEN
    RETURN true;
END $$;

-- A job that drops what ends before some time must not take counted ids with it, so a partition
-- that has any has no end.
{{CREATE}} FUNCTION {{HOME}}.idgen_partitions(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record LANGUAGE plpgsql STRICT ROWS 100 {{PATH}} AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_timed_format(parent);
    span {{SCHEMA}}.idgen_sql_span;
    first_timed timestamptz;
BEGIN
    IF key.has_counted THEN
        EXECUTE 'SELECT ' || format(key.time_of, '1000000000000::' || key.type) INTO first_timed;
    END IF;
    FOR span IN
        SELECT * FROM {{SCHEMA}}.idgen_sql_spans(parent, key) s ORDER BY s.since, s.until
    LOOP
        partition := span.partition;
        since := span.since;
        until := span.until;
        IF key.has_counted AND until IS NOT NULL AND (since >= first_timed) IS NOT TRUE THEN
            since := CASE WHEN span.low IS NULL THEN since END;
            IF until < first_timed OR {{SCHEMA}}.idgen_sql_has_timeless(span, key) THEN
                since := NULL;
                until := NULL;
            END IF;
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_partitions(regclass)
    IS 'the partitions of a table, with the times of their keys';

