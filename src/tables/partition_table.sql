-- Making a live table the first partition of a new parent of its name.
--
-- A CHECK proves beforehand that all rows fit that partition, so the lock is short. The parent then
-- takes the table's place as a migration's copy does, by the same recipes.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_own_format(relation regclass)
RETURNS {{SCHEMA}}.idgen_sql_key_format
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    number smallint := {{SCHEMA}}.idgen_sql_key_of(relation::oid);
    type oid := (SELECT a.atttypid FROM pg_attribute a
                 WHERE (a.attrelid, a.attnum) = (relation, number));
    key {{SCHEMA}}.idgen_sql_key_format :=
        {{SCHEMA}}.idgen_sql_format_of(relation::oid, number, type);
BEGIN
    CALL {{SCHEMA}}.idgen_sql_need_time(relation, key);
    RETURN key;
END $$;

-- Where the first partition ends: after the greatest key, and after the work will be done.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_first_end(relation regclass, period interval)
RETURNS timestamptz
LANGUAGE plpgsql {{PATH}} SET row_security = off AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_own_format(relation);
    at timestamptz :=
        now() + interval '1 hour' + pg_table_size(relation) / 1e9 * interval '1 minute';
    latest timestamptz;
BEGIN
    IF NOT row_security_active(relation) THEN
        EXECUTE format('SELECT %s FROM %s ORDER BY %s DESC LIMIT 1',
                       format(key.sort_time, key.key), relation, key.key)
        INTO latest;
    END IF;
    IF latest > now() + interval '10 years' THEN
        RAISE check_violation USING
            MESSAGE = format('%s has keys that sort after all those of the next ten years',
                             relation),
            HINT = 'They may be random. Give the rows new keys with time_from in idgen_migrate().';
    END IF;
    at := greatest(at, latest);
    RETURN (SELECT upper(p) FROM {{SCHEMA}}.idgen_sql_periods(period, at, at + interval '1 us') p);
END $$;

-- With NULL for `ends`, this only drops the CHECK.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_set_first_check(relation regclass, ends timestamptz)
LANGUAGE plpgsql {{PATH}} SET client_min_messages = warning AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_own_format(relation);
BEGIN
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(ARRAY[relation::oid]);
    EXECUTE format('ALTER TABLE %s DROP CONSTRAINT IF EXISTS idgen_first_partition', relation);
    IF ends IS NOT NULL THEN
        EXECUTE format('ALTER TABLE %s ADD CONSTRAINT idgen_first_partition '
                       'CHECK (%s IS NOT NULL AND %2$s < %L::%s) NOT VALID',
                       relation, key.key,
                       {{SCHEMA}}.idgen_sql_least_key(relation, key, ends), key.type);
    END IF;
END $$;

-- Leaves statements for later transactions, as an online migration does for its last phase.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_leave_for_later(
    old oid, parent regclass, statements text[], request {{SCHEMA}}.idgen_sql_request
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    state text := {{SCHEMA}}.idgen_sql_stand_in('migration', old);
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run(
        format('CREATE TABLE %s OF %s', state, pg_typeof(NULL::{{SCHEMA}}.idgen_sql_copy))
            || {{SCHEMA}}.idgen_sql_close_table(state, NULL::oid),
        request);
    EXECUTE format('INSERT INTO %s (source, phase, goal, statements, done) '
                   'VALUES ($1, %L, %L, $2, 0)', state, 'validating', 'partitions')
    USING parent, statements;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_make_parent(
    relation regclass, ends timestamptz, request {{SCHEMA}}.idgen_sql_request
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_own_format(relation);
    name text := relation::text;
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    first_name name := {{SCHEMA}}.idgen_sql_free_name(old.oid, '_first');
    first text := format('%s.%I', old.relnamespace::regnamespace, first_name);
    copy text := {{SCHEMA}}.idgen_sql_stand_in('copy', old.oid);
    columns text := {{SCHEMA}}.idgen_sql_table_elements(
        old.oid, '{}'::{{SCHEMA}}.idgen_sql_column[]);
    -- The parent needs these before the partition is attached, which then keeps its indexes.
    early {{SCHEMA}}.idgen_sql_object[] := ARRAY(
        SELECT o FROM {{SCHEMA}}.idgen_sql_table_objects(ARRAY[old.oid]) o
        UNION ALL
        SELECT o.object FROM {{SCHEMA}}.idgen_sql_parent_objects(old.oid, first) o WHERE o.stays);
    late {{SCHEMA}}.idgen_sql_object[] := ARRAY(
        SELECT o.object FROM {{SCHEMA}}.idgen_sql_parent_objects(old.oid, first) o
        WHERE o.stays IS NOT TRUE);
    recompile text[] := {{SCHEMA}}.idgen_sql_recompile_functions(ARRAY[old.oid]);
    attach text[];
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run(
        format('CREATE TABLE %s (%s) PARTITION BY RANGE (%s)', copy, columns, key.key)
            || {{SCHEMA}}.idgen_sql_column_storage(old.oid, copy)
            || {{SCHEMA}}.idgen_sql_close_table(copy, old.oid),
        request);
    attach := format('ALTER TABLE %s RENAME TO %I',
                     {{SCHEMA}}.idgen_sql_stand_in('old', old.oid), first_name)
        || ARRAY(SELECT format('ALTER TABLE %s ALTER %I DROP IDENTITY', first, a.attname)
                 FROM pg_attribute a WHERE a.attrelid = relation AND a.attidentity <> '')
        || format('ALTER TABLE %s ATTACH PARTITION %s FOR VALUES FROM (MINVALUE) TO (%L)',
                  name, first, {{SCHEMA}}.idgen_sql_least_key(relation, key, ends))
        || format('ALTER TABLE %s DROP CONSTRAINT idgen_first_partition', first);
    CALL {{SCHEMA}}.idgen_sql_run_steps(
        {{SCHEMA}}.idgen_sql_drop_steps(early || late)
            || {{SCHEMA}}.idgen_sql_make_steps(early)
            || {{SCHEMA}}.idgen_sql_as_steps(attach)
            || {{SCHEMA}}.idgen_sql_make_steps(late)
            || {{SCHEMA}}.idgen_sql_as_steps(recompile),
        request);
    CALL {{SCHEMA}}.idgen_sql_close_partition(relation, name::regclass);
    CALL {{SCHEMA}}.idgen_sql_leave_for_later(
        old.oid, name::regclass,
        {{SCHEMA}}.idgen_sql_slow_statements(late, false) || ('ANALYZE ' || name), request);
END $$;

-- One transaction. `ends` is NULL before the first, and `parent` is the new one when that is there.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_partition_step(
    period interval, until timestamptz, request {{SCHEMA}}.idgen_sql_request,
    INOUT parent regclass, INOUT ends timestamptz, INOUT is_done boolean
) LANGUAGE plpgsql {{PATH}} SET DateStyle = ISO SET IntervalStyle = postgres
SET extra_float_digits = 3 SET TimeZone = UTC SET quote_all_identifiers = off AS $$
DECLARE
    name text := parent::text;
    create_partitions text := format('SELECT %s.idgen_create_partitions($1, $2, $3, $4)',
                                     {{SCHEMA}}.idgen_sql_our_schema());
    state regclass;
    progress {{SCHEMA}}.idgen_sql_progress := {{SCHEMA}}.idgen_sql_no_progress(0);
    relations oid[];
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_partition_table()');
    -- A bad period or time is refused before anything changes.
    PERFORM {{SCHEMA}}.idgen_sql_periods(period, least(now(), until), until);
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', name);
    parent := name::regclass;
    is_done := false;
    state := {{SCHEMA}}.idgen_sql_state_of(ARRAY[parent::oid]);
    IF pg_get_partkeydef(parent) IS NOT NULL THEN
        is_done := NOT EXISTS (SELECT FROM pg_class c
                               WHERE c.oid = state AND pg_get_userbyid(c.relowner) = current_user);
        IF is_done THEN
            EXECUTE create_partitions USING parent, period, until, least(now(), until);
        ELSE
            CALL {{SCHEMA}}.idgen_sql_while_validating(state, request, progress);
        END IF;
        RETURN;
    ELSIF state IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_reject(
            '55000', format('table %s is being migrated online', parent),
            'Finish that first.'::text);
    END IF;

    relations := {{SCHEMA}}.idgen_sql_check_parent(parent);
    IF ends IS NULL THEN
        ends := {{SCHEMA}}.idgen_sql_first_end(parent, period);
        CALL {{SCHEMA}}.idgen_sql_set_first_check(parent, ends);
        RETURN;
    END IF;
    EXECUTE format('ALTER TABLE %s VALIDATE CONSTRAINT idgen_first_partition', parent);
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(relations);
    PERFORM {{SCHEMA}}.idgen_sql_check_parent(parent);
    CALL {{SCHEMA}}.idgen_sql_make_parent(parent, ends, request);
    parent := name::regclass;
    -- Only a few are made under the lock. The last step makes the rest.
    EXECUTE create_partitions
    USING parent, period, least(until, ends + 3 * period), least(until, ends);
END $$;

-- As in idgen_migrate, this has no operator and no unqualified name. In a transaction block it does
-- all in that, and so holds its locks for longer.
CREATE PROCEDURE {{HOME}}.idgen_partition_table(parent regclass, period interval, until timestamptz)
LANGUAGE plpgsql AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := {{SCHEMA}}.idgen_sql_read_request(
        ARRAY[parent], NULL::pg_catalog.text, false, NULL::pg_catalog.text[],
        NULL::pg_catalog.text[], NULL::pg_catalog.name, false, NULL::pg_catalog.text[],
        pg_catalog.current_setting('search_path'), pg_catalog.current_setting('TimeZone'));
    ends timestamp with time zone;
    is_done boolean;
    may_commit boolean;
    failure pg_catalog.text[];
BEGIN
    IF period IS NULL OR until IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'period and until must not be null';
    END IF;
@include {{MIGRATE}}/../sql/shared/may_commit.sql
    LOOP
        IF may_commit THEN
            COMMIT;
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
        END IF;
        BEGIN
            CALL {{SCHEMA}}.idgen_sql_partition_step(period, until, request, parent, ends, is_done);
        EXCEPTION WHEN OTHERS OR query_canceled THEN
            -- The CHECK must not stay, or inserts would fail when its time has come.
            IF ends IS NULL OR NOT may_commit
               OR pg_catalog.pg_get_partkeydef(parent) IS NOT NULL THEN
                RAISE;
            END IF;
            failure := ARRAY[SQLSTATE, SQLERRM];
        END;
        IF failure IS NOT NULL THEN
            CALL {{SCHEMA}}.idgen_sql_set_first_check(parent, NULL::timestamp with time zone);
            COMMIT;
            RAISE USING ERRCODE = failure[1], MESSAGE = failure[2], DETAIL = 'Nothing was changed.';
        END IF;
        EXIT WHEN is_done;
    END LOOP;
END $$;
COMMENT ON PROCEDURE {{HOME}}.idgen_partition_table(regclass, interval, timestamptz)
    IS 'makes a table the first partition of a new parent of its name, and makes the next ones';

