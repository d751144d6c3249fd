-- Polling a table by its key.
--
-- With the extension's generators, the settled bound says how far to read. Otherwise a poll finds
-- the last key of its batch, and waits for the transactions that hold the generator's sequence.
-- Each lower key was drawn by one of those, or by one that has ended. It then reads up to that key,
-- with a new snapshot.

CREATE TYPE {{SCHEMA}}.idgen_sql_poll_plan AS (
    -- A query whose parameters are the last key seen, the limit, and the text of the last key to
    -- give.
    rows text,
    -- A query for that text, and the sequences to wait for. Both are NULL with a settled bound.
    last_key text,
    sequences oid[]
);

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_refuse_poll(relation regclass, why text)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    RAISE object_not_in_prerequisite_state USING
        MESSAGE = format('cannot poll %s: %s', relation, why),
        HINT = 'The key needs an ordered generator as its default, '
       'or a rising sequence with CACHE 1.';
END $$;

-- Those of a sequence or of the portable edition. Each of its generators reads the position of the
-- tsids, also after a move to the extension, and so locks it.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_held_sequences(
    relation regclass, source {{SCHEMA}}.idgen_sql_source) RETURNS oid[]
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    options pg_sequence := (SELECT s FROM pg_sequence s WHERE s.seqrelid = source.sequence);
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_poll()');
    IF pg_is_in_recovery() THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(relation, 'a standby does not see the writers'::text);
    ELSIF source.schema IS NOT NULL THEN
        RETURN ARRAY(SELECT to_regclass(source.schema || name)::oid
                     FROM unnest(
                         ARRAY['.idgen_tsid_pos', '.idgen_snowflake_pos', '.idgen_wide_pos']) name);
    ELSIF options.seqcache > 1 THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(
            relation, format('sequence %s has a cache', source.sequence));
    ELSIF options.seqincrement < 0 OR options.seqcycle THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(
            relation, format('sequence %s does not only rise', source.sequence));
    END IF;
    RETURN ARRAY[source.sequence::oid];
END $$;

-- The queries run under the caller's search_path, as the functions in the table's policies may
-- need.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_plan_poll(row_type regtype, from_start boolean)
RETURNS {{SCHEMA}}.idgen_sql_poll_plan
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    relation regclass := (SELECT c.oid FROM pg_type t JOIN pg_class c ON c.oid = t.typrelid
                          WHERE t.oid = row_type AND c.relkind IN ('r', 'p'));
    number smallint;
    key record;
    source {{SCHEMA}}.idgen_sql_source;
    tail text;
    plan {{SCHEMA}}.idgen_sql_poll_plan;
BEGIN
    IF relation IS NULL THEN
        RAISE wrong_object_type
            USING MESSAGE = format('%s is not the row type of a table', row_type),
            HINT = 'Write the feed as NULL::outbox.';
    END IF;
    number := {{SCHEMA}}.idgen_sql_key_of(relation::oid);
    source := {{SCHEMA}}.idgen_sql_source_of_column(relation::oid, number);
    SELECT format('t.%I', a.attname) AS name, t.typcategory, t.typname,
           format('%s.%I', t.typnamespace::regnamespace,
                  CASE WHEN t.typname IN ('int2', 'int4') THEN 'int8' ELSE t.typname END) AS type
    INTO key FROM pg_attribute a JOIN pg_type t
        ON t.oid = {{SCHEMA}}.idgen_sql_base_type(a.atttypid)
    WHERE (a.attrelid, a.attnum) = (relation, number);

    IF source.sequence IS NULL AND (source.schema IS NULL OR source.function NOT IN (
        'tsid_generate', 'snowflake_generate', 'idgen_uuid_v7', 'ulid_generate', 'typeid_generate',
        'ksuid_generate', 'pushid_generate'))
    THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(relation, 'its keys are not drawn in order'::text);
    ELSIF key.typcategory = 'S' OR key.typname IN ('float4', 'float8') THEN
        CALL {{SCHEMA}}.idgen_sql_refuse_poll(
            relation, format('keys of type %s do not sort as they were drawn', key.typname));
    END IF;

    tail := format(
        ' FROM %s t WHERE %s', relation, CASE WHEN from_start THEN key.name || ' IS NOT NULL'
                   ELSE format('%s OPERATOR(pg_catalog.>) $1::%s', key.name, key.type) END);
    IF source.is_compiled THEN
        plan.rows := format('SELECT t.*%s AND %s OPERATOR(pg_catalog.<) %s.%s_settled(%s)::%s '
                            'ORDER BY %2$s LIMIT $2',
                            tail, key.name, source.schema,
                                replace(source.function, '_generate', ''),
                            source.arguments, key.type);
        RETURN plan;
    END IF;
    plan.sequences := {{SCHEMA}}.idgen_sql_held_sequences(relation, source);
    plan.last_key :=
        format('SELECT k::pg_catalog.text FROM (SELECT %s%s ORDER BY 1 LIMIT $2) b (k) '
                            'ORDER BY b.k DESC LIMIT 1', key.name, tail);
    plan.rows := format('SELECT t.*%s AND %s OPERATOR(pg_catalog.<=) $3::%s ORDER BY %2$s LIMIT $2',
                        tail, key.name, key.type);
    RETURN plan;
END $$;

-- Whether the other transactions that now hold the sequences end in time. One that is prepared has
-- a new name and no process, so any such counts.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_writers_end(sequences oid[], patience interval) RETURNS boolean
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    deadline timestamptz := clock_timestamp() + coalesce(patience, '0');
    here oid := (SELECT d.oid FROM pg_database d WHERE d.datname = current_database());
    pause float8 := 0.001;
    writers text[];
BEGIN
    LOOP
        writers := ARRAY(
            SELECT l.virtualtransaction FROM pg_locks l
            WHERE l.relation = ANY (sequences) AND l.database = here AND l.granted
              AND l.mode <> 'AccessShareLock' AND l.pid IS DISTINCT FROM pg_backend_pid()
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
    last_key pg_catalog.text;
BEGIN
    IF plan.last_key IS NOT NULL THEN
        EXECUTE plan.last_key INTO last_key USING after, n;
        IF last_key IS NULL OR NOT {{SCHEMA}}.idgen_sql_writers_end(plan.sequences, patience) THEN
            RETURN;
        END IF;
    END IF;
    RETURN QUERY EXECUTE plan.rows USING after, n, last_key;
END $$;
COMMENT ON FUNCTION {{HOME}}.idgen_poll(anyelement, anycompatible, integer, interval)
    IS 'the next rows after a key, in order, passing none that can still appear';

