-- Polling a table by its key.
--
-- With the extension's generators, the settled bound says how far to read. Otherwise a poll finds
-- the last key of its batch, and waits for the transactions that hold the generator's sequence.
-- Each lower key was drawn by one of those, or by one that has ended. It then reads up to that key,
-- with a new snapshot.
--
-- One query is enough if no transaction holds the sequence, and none ends between the moment before
-- that was checked and the read. Every row that the read sees was then committed before the check.

-- The parameters of these queries are the last key seen, the limit, and a text.
CREATE TYPE {{SCHEMA}}.idgen_sql_poll_plan AS (
    -- The sequences to wait for. With a settled bound, only `rows` is set.
    sequences oid[],
    -- The rows, or none if the query's snapshot is not the one in the text.
    quiet_rows text,
    -- The last key of the batch, as text.
    last_key text,
    -- The rows up to the key in the text, or up to the settled bound.
    rows text
);

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_refuse_poll(relation regclass, why text)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = format('cannot poll %s: %s', relation, why),
        HINT = 'The key needs an ordered generator as its default, '
               'or a rising sequence with CACHE 1.';
END $$;

-- The sequences that a writer locks when it draws a key. Each generator of the portable edition
-- reads the position of the tsids, also after a move to the extension, and so locks that.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_held_sequences(
    relation regclass, source {{SCHEMA}}.idgen_sql_source
) RETURNS oid[] LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    options pg_sequence;
    why text;
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_poll()');
    IF pg_is_in_recovery() THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(relation, 'a standby does not see the writers'::text);
    ELSIF source.schema IS NOT NULL THEN
        RETURN ARRAY[to_regclass(source.schema || '.idgen_tsid_pos'),
                     to_regclass(source.schema || '.idgen_snowflake_pos'),
                     to_regclass(source.schema || '.idgen_wide_pos')]::oid[];
    END IF;

    SELECT * INTO options FROM pg_sequence s WHERE s.seqrelid = source.sequence;
    why := CASE WHEN options.seqcache > 1 THEN 'has a cache'
                WHEN options.seqincrement < 0 OR options.seqcycle THEN 'does not only rise' END;
    IF why IS NOT NULL THEN
        why := format('sequence %s %s', source.sequence, why);
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(relation, why);
    END IF;
    RETURN ARRAY[source.sequence::oid];
END $$;

-- The queries run under the caller's search_path, which the functions in the table's policies may
-- need. So they qualify every name and operator. The catalogs that this reads are in memory, where
-- even a small one is quicker by its index.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_plan_poll(row_type regtype, from_start boolean)
RETURNS {{SCHEMA}}.idgen_sql_poll_plan
LANGUAGE plpgsql {{PATH}} SET random_page_cost = 0.1 AS $$
DECLARE
    ordered CONSTANT name[] := '{tsid_generate,snowflake_generate,idgen_uuid_v7,ulid_generate,'
                               'typeid_generate,ksuid_generate,pushid_generate}'::name[];
    relation regclass;
    number smallint;
    key record;
    source {{SCHEMA}}.idgen_sql_source;
    why text;
    later_rows text;
    batch text;
    settled text;
    plan {{SCHEMA}}.idgen_sql_poll_plan;
BEGIN
    SELECT c.oid INTO relation FROM pg_type t JOIN pg_class c ON c.oid = t.typrelid
    WHERE t.oid = row_type AND c.relkind IN ('r', 'p');
    IF NOT FOUND THEN
        RAISE wrong_object_type USING
            MESSAGE = format('%s is not the row type of a table', row_type),
            HINT = 'Write the feed as NULL::outbox.';
    END IF;
    number := {{SCHEMA}}.idgen_sql_key_of(relation::oid);
    source := {{SCHEMA}}.idgen_sql_source_of_column(relation::oid, number);
    SELECT format('t.%I', a.attname) AS name, t.typcategory, t.typname,
           format('%s.%I', t.typnamespace::regnamespace,
                  CASE WHEN t.typname IN ('int2', 'int4') THEN 'int8' ELSE t.typname END) AS type
    INTO key
    FROM pg_attribute a JOIN pg_type t ON t.oid = {{SCHEMA}}.idgen_sql_base_type(a.atttypid)
    WHERE (a.attrelid, a.attnum) = (relation, number);

    IF source.sequence IS NULL AND (source.schema IS NULL OR source.function <> ALL (ordered)) THEN
        why := 'its keys are not drawn in order';
    ELSIF key.typcategory = 'S' OR key.typname IN ('float4', 'float8') THEN
        why := format('keys of type %s do not sort as they were drawn', key.typname);
    END IF;
    IF why IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(relation, why);
    END IF;

    later_rows := format('%s t WHERE %s %s', relation, key.name, CASE
        WHEN from_start THEN 'IS NOT NULL' ELSE 'OPERATOR(pg_catalog.>) $1::' || key.type END);
    batch := format('ORDER BY %s LIMIT $2', key.name);
    IF source.is_compiled THEN
        settled := format('%s.%s_settled(%s)',
                          source.schema, replace(source.function, '_generate', ''),
                          source.arguments);
        plan.rows := format('SELECT t.* FROM %s AND %s OPERATOR(pg_catalog.<) %s::%s %s',
                            later_rows, key.name, settled, key.type, batch);
        RETURN plan;
    END IF;

    plan.sequences := {{SCHEMA}}.idgen_sql_held_sequences(relation, source);
    plan.quiet_rows := format(
        'SELECT t.* FROM %s AND pg_catalog.texteq($3, %s) %s',
        later_rows, 'pg_catalog.pg_current_snapshot()::pg_catalog.text', batch);
    plan.last_key := format(
        'SELECT k::pg_catalog.text FROM (SELECT %s FROM %s %s) b (k) ORDER BY b.k DESC LIMIT 1',
        key.name, later_rows, batch);
    plan.rows := format('SELECT t.* FROM %s AND %s OPERATOR(pg_catalog.<=) $3::%s %s',
                        later_rows, key.name, key.type, batch);
    RETURN plan;
END $$;

-- Whether the other transactions that now hold the sequences end in time. One that is prepared has
-- a new name and no process, so any such counts.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_writers_end(sequences oid[], patience interval)
RETURNS boolean LANGUAGE plpgsql {{PATH}} SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + coalesce(patience, '0');
    pause float8 := 0.001;
    writers text[];
BEGIN
    LOOP
        writers := ARRAY(
            SELECT l.virtualtransaction FROM pg_locks l
            WHERE l.relation = ANY (sequences) AND l.granted AND l.mode <> 'AccessShareLock'
              AND l.database = (SELECT d.oid FROM pg_database d
                                WHERE d.datname = current_database())
              AND l.pid IS DISTINCT FROM pg_backend_pid()
              AND (writers IS NULL OR l.pid IS NULL OR l.virtualtransaction = ANY (writers)));
        EXIT WHEN writers = '{}' OR clock_timestamp() >= deadline;
        PERFORM pg_sleep(pause);
        pause := least(pause * 1.2, 0.05);
    END LOOP;
    RETURN writers = '{}';
END $$;

-- This has no search_path of its own, and so no operator and no unqualified name.
CREATE FUNCTION {{HOME}}.idgen_poll(
    feed anyelement, after anycompatible, n integer DEFAULT 100, patience interval DEFAULT '10 s'
) RETURNS SETOF anyelement LANGUAGE plpgsql ROWS 100 AS $$
-- @plpgsql_check_options: anyelementtype = pg_class
DECLARE
    plan {{SCHEMA}}.idgen_sql_poll_plan :=
        {{SCHEMA}}.idgen_sql_plan_poll(pg_catalog.pg_typeof(feed), after IS NULL);
    snapshot pg_catalog.text;
    last_key pg_catalog.text;
BEGIN
    IF plan.sequences IS NOT NULL THEN
        snapshot := pg_catalog.pg_current_snapshot()::pg_catalog.text;
        IF {{SCHEMA}}.idgen_sql_writers_end(plan.sequences, interval '0') THEN
            RETURN QUERY EXECUTE plan.quiet_rows USING after, n, snapshot;
            IF FOUND OR pg_catalog.texteq(snapshot,
                                          pg_catalog.pg_current_snapshot()::pg_catalog.text) THEN
                RETURN;
            END IF;
        END IF;
        EXECUTE plan.last_key INTO last_key USING after, n;
        IF last_key IS NULL OR NOT {{SCHEMA}}.idgen_sql_writers_end(plan.sequences, patience) THEN
            RETURN;
        END IF;
    END IF;
    RETURN QUERY EXECUTE plan.rows USING after, n, last_key;
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_poll(anyelement, anycompatible, integer, interval)
    IS 'the next rows after a key, in order, passing none that can still appear';
