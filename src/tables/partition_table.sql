-- Making a live table the first partition of a new parent of its name.
--
-- A CHECK proves beforehand that all rows fit that partition, so the lock is short. The parent then
-- takes the table's place as a migration's copy does, by the same recipes.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_own_format(relation regclass)
RETURNS {{SCHEMA}}.idgen_sql_key_format
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    number smallint := {{SCHEMA}}.idgen_sql_key_of(relation::oid);
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_format_of(relation::oid, number, (
        SELECT a.atttypid FROM pg_attribute a WHERE (a.attrelid, a.attnum) = (relation, number)));
BEGIN
    CALL {{SCHEMA}}.idgen_sql_need_time(relation, key);
    RETURN key;
END $$;

-- All that depends on the table. An object that `stays` is kept there, and the parent gets its
-- twin.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_parent_objects(relation oid, first_name text)
RETURNS TABLE (object {{SCHEMA}}.idgen_sql_object, stays boolean) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    number smallint := {{SCHEMA}}.idgen_sql_key_of(relation);
    recipe {{SCHEMA}}.idgen_sql_recipe;
    own pg_constraint;
    index pg_index;
BEGIN
    FOR object IN
        SELECT * FROM {{SCHEMA}}.idgen_sql_dependents(
            ARRAY[ROW('pg_class'::regclass, relation, 0)::{{SCHEMA}}.idgen_sql_address],
                                  {{SCHEMA}}.idgen_sql_row_users(ARRAY[relation])) o
        WHERE o.name NOT LIKE 'idgen\_first\_partition on %'
    LOOP
        recipe := object.recipe;
        SELECT * INTO own FROM pg_constraint k
        WHERE (k.tableoid, k.oid) = ((object.address).catalog, (object.address).id);
        SELECT * INTO index FROM pg_index i WHERE i.indrelid = relation AND i.indexrelid =
            CASE WHEN own.contype IN ('p', 'u', 'x') THEN own.conindid
                 WHEN object.kind = 'index' THEN (object.address).id END;
        stays := recipe.relation = relation AND own.confrelid IS DISTINCT FROM relation
                 AND object.kind IN ('index', 'table constraint', 'default value');
        IF stays THEN
            recipe.drop := ARRAY[CASE WHEN index.indexrelid IS NOT NULL THEN format(
                'ALTER INDEX %s RENAME TO %I', index.indexrelid::regclass,
                {{SCHEMA}}.idgen_sql_free_name(index.indexrelid, '_' || index.indexrelid)) END];
            recipe.make := CASE WHEN own.contype IS DISTINCT FROM 'n' THEN recipe.make END;
            recipe.finish := ARRAY(
                SELECT s FROM unnest(recipe.finish) s WHERE s !~ '^ALTER TABLE .* CLUSTER ON ');
            recipe.check_later := NULL;
        ELSIF own.conrelid = relation THEN
            -- It refers to its own table, and is checked on the partition first.
            recipe.check_later := ARRAY[
                format('ALTER TABLE %s VALIDATE CONSTRAINT %I', first_name, own.conname),
                concat_ws('; ', {{SCHEMA}}.idgen_sql_lock_trees(ARRAY[relation]), recipe.make[1],
                    recipe.finish[1])];
            recipe.make := ARRAY[format('ALTER TABLE %s ADD CONSTRAINT %I %s NOT VALID', first_name,
                                        own.conname, pg_get_constraintdef(own.oid))];
            recipe.finish := NULL;
        ELSIF object.kind = 'trigger' THEN
            -- Its state holds for the partition too.
            recipe.finish := regexp_replace(recipe.finish[1], ' ONLY', '') || recipe.finish[2:];
        ELSIF recipe.make_unchecked IS NOT NULL THEN
            recipe.make := recipe.make_unchecked;
            recipe.finish := CASE WHEN recipe.make <> '{}' THEN recipe.finish END;
        END IF;

        recipe.refusal := coalesce(
            recipe.refusal, {{SCHEMA}}.idgen_sql_hidden_from_validation(object.address), CASE
            WHEN index.indisunique AND number <> ALL (index.indkey[0:index.indnkeyatts - 1])
            THEN 'is unique without the key, which a partitioned table cannot keep'
            WHEN own.conrelid = relation AND own.contype IN ('c', 'f', 'n')
                 AND (NOT own.convalidated OR own.contype = 'c' AND own.connoinherit)
            THEN 'is NOT VALID or NO INHERIT'
            WHEN recipe.is_parsed AND stays IS NOT TRUE
                 AND strpos(recipe.make[1] || ' ', 'ONLY ' || relation::regclass::text) > 0
                 AND object.kind <> 'default value'
            THEN 'reads the table with ONLY, and so would find no rows'
            WHEN stays AND NOT object.is_direct OR object.kind = 'table column'
            THEN 'cannot be made without stopping clients'
            WHEN object.kind = 'publication relation' AND NOT (
                SELECT p.pubviaroot FROM pg_publication_rel r JOIN pg_publication p
                    ON p.oid = r.prpubid
                WHERE r.oid = (object.address).id)
            THEN 'needs publish_via_partition_root, '
       'or subscribers would get tables that they lack' END);
        object.recipe := recipe;
        RETURN NEXT;
    END LOOP;
END $$;

-- Refuses what cannot be kept, and gives the relations to lock.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_check_parent(relation regclass) RETURNS oid[]
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    migration {{SCHEMA}}.idgen_sql_migration;
    object {{SCHEMA}}.idgen_sql_object;
    publication name;
BEGIN
    IF {{SCHEMA}}.idgen_sql_is_in_tree(relation::oid)
        OR (SELECT c.relkind <> 'r' OR c.relpersistence <> 'p' OR c.reloftype <> 0
                                      FROM pg_class c WHERE c.oid = relation) THEN
        RAISE wrong_object_type USING MESSAGE = format('%s is not an ordinary table', relation);
    END IF;
    migration.objects :=
        ARRAY(SELECT o FROM {{SCHEMA}}.idgen_sql_table_objects(ARRAY[relation::oid]) o
                               UNION ALL SELECT o.object FROM {{SCHEMA}}.idgen_sql_parent_objects(
                                   relation::oid, ''::text) o);
    FOREACH object IN ARRAY migration.objects LOOP
        IF {{SCHEMA}}.idgen_sql_obstacle(object.recipe) IS NOT NULL THEN
            CALL {{SCHEMA}}.idgen_sql_reject('0A000', format(
                '%s %s %s', object.kind, object.name, {{SCHEMA}}.idgen_sql_obstacle(object.recipe)),
                         'Change or drop it first.'::text);
        END IF;
    END LOOP;
    SELECT p.pubname INTO publication FROM pg_publication_tables t JOIN pg_publication p
        USING (pubname)
    WHERE format('%I.%I', t.schemaname, t.tablename) = relation::text AND NOT p.pubviaroot;
    IF FOUND THEN
        CALL {{SCHEMA}}.idgen_sql_reject('0A000',
            format('publication %I would send tables that its subscribers lack', publication),
                     'Set its publish_via_partition_root.'::text);
    END IF;
    RETURN {{SCHEMA}}.idgen_sql_exchanged_relations(migration);
END $$;

-- Where the first partition ends: after the greatest key, and late enough that the work will be
-- done.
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
        EXECUTE format('SELECT %s FROM %s ORDER BY %s DESC LIMIT 1', format(key.place_of, key.key),
            relation, key.key)
        INTO latest;
    END IF;
    IF latest > now() + interval '10 years' THEN
        RAISE check_violation USING
            MESSAGE = format(
                '%s has keys that sort after all those of the next ten years', relation),
            HINT = 'They may be random. Give the rows new keys with time_from in idgen_migrate().';
    END IF;
    at := greatest(at, latest);
    RETURN (SELECT upper(p) FROM {{SCHEMA}}.idgen_sql_periods(period, at, at + interval '1 us') p);
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_set_first_check(relation regclass, ends timestamptz)
LANGUAGE plpgsql {{PATH}}
SET client_min_messages = warning AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_own_format(relation);
BEGIN
    CALL {{SCHEMA}}.idgen_sql_lock_patiently(ARRAY[relation::oid]);
    EXECUTE format('ALTER TABLE %s DROP CONSTRAINT IF EXISTS idgen_first_partition', relation);
    IF ends IS NOT NULL THEN
        EXECUTE format('ALTER TABLE %s ADD CONSTRAINT idgen_first_partition '
                       'CHECK (%s IS NOT NULL AND %2$s < %L::%s) NOT VALID',
                       relation, key.key, {{SCHEMA}}.idgen_sql_least_key(relation, key, ends),
                           key.type);
    END IF;
END $$;

-- What is left for later goes into a migration's table, in its last phase.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_make_parent(
    relation regclass, ends timestamptz, request {{SCHEMA}}.idgen_sql_request)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    key {{SCHEMA}}.idgen_sql_key_format := {{SCHEMA}}.idgen_sql_own_format(relation);
    name text := relation::text;
    old pg_class := (SELECT c FROM pg_class c WHERE c.oid = relation);
    first_name name := {{SCHEMA}}.idgen_sql_free_name(old.oid, '_first');
    qualified text := format('%s.%I', old.relnamespace::regnamespace, first_name);
    copy text := {{SCHEMA}}.idgen_sql_stand_in('copy', old.oid);
    state text := {{SCHEMA}}.idgen_sql_stand_in('migration', old.oid);
    -- The parent needs these before the partition is attached, which then keeps its indexes.
    early {{SCHEMA}}.idgen_sql_object[] :=
        ARRAY(SELECT o FROM {{SCHEMA}}.idgen_sql_table_objects(ARRAY[old.oid]) o UNION ALL
                             SELECT o.object FROM {{SCHEMA}}.idgen_sql_parent_objects(
                                 old.oid, qualified) o WHERE o.stays);
    late {{SCHEMA}}.idgen_sql_object[] := ARRAY(SELECT o.object
        FROM {{SCHEMA}}.idgen_sql_parent_objects(old.oid, qualified) o WHERE o.stays IS NOT TRUE);
    last text[] := {{SCHEMA}}.idgen_sql_recompile_functions(ARRAY[old.oid]);
    attach text[] := ARRAY(
        SELECT format('ALTER TABLE %s ALTER %I DROP IDENTITY', qualified, a.attname)
            FROM pg_attribute a
        WHERE a.attrelid = relation AND a.attidentity <> '');
BEGIN
    CALL {{SCHEMA}}.idgen_sql_run(
        format('CREATE TABLE %s (%s) PARTITION BY RANGE (%s)', copy,
               {{SCHEMA}}.idgen_sql_table_elements(old.oid, '{}'::{{SCHEMA}}.idgen_sql_column[]),
                   key.key)
        || {{SCHEMA}}.idgen_sql_column_storage(old.oid, copy)
            || {{SCHEMA}}.idgen_sql_close_table(copy, old.oid), request);
    attach := format('ALTER TABLE %s RENAME TO %I', {{SCHEMA}}.idgen_sql_stand_in('old', old.oid),
        first_name) || attach || ARRAY[
        format('ALTER TABLE %s ATTACH PARTITION %s FOR VALUES FROM (MINVALUE) TO (%L)',
               name, qualified, {{SCHEMA}}.idgen_sql_least_key(relation, key, ends)),
        format('ALTER TABLE %s DROP CONSTRAINT idgen_first_partition', qualified)];
    CALL {{SCHEMA}}.idgen_sql_run_steps({{SCHEMA}}.idgen_sql_drop_steps(early || late)
        || {{SCHEMA}}.idgen_sql_make_steps(early) || {{SCHEMA}}.idgen_sql_as_steps(attach)
                    || {{SCHEMA}}.idgen_sql_make_steps(late) || {{SCHEMA}}.idgen_sql_as_steps(last),
                        request);
    CALL {{SCHEMA}}.idgen_sql_close_partition(relation, name::regclass);

    CALL {{SCHEMA}}.idgen_sql_run(
        format('CREATE TABLE %s OF %s', state, pg_typeof(NULL::{{SCHEMA}}.idgen_sql_copy))
              || {{SCHEMA}}.idgen_sql_close_table(state, NULL::oid),
                  request);
    EXECUTE format(
        'INSERT INTO %s (source, phase, goal, statements, done) VALUES ($1, %L, %L, $2, 0)',
                   state, 'validating', 'partitions')
    USING name::regclass, {{SCHEMA}}.idgen_sql_slow_statements(late, false) || ('ANALYZE ' || name);
END $$;

-- One transaction. `ends` is NULL before the first, and `parent` is the new one when that is there.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_partition_step(
    period interval, until timestamptz, request {{SCHEMA}}.idgen_sql_request,
    INOUT parent regclass, INOUT ends timestamptz, INOUT is_done boolean)
LANGUAGE plpgsql {{PATH}} SET DateStyle = ISO SET IntervalStyle = postgres
SET extra_float_digits = 3 SET TimeZone = UTC SET quote_all_identifiers = off AS $$
DECLARE
    name text := parent::text;
    state regclass;
    progress {{SCHEMA}}.idgen_sql_progress := {{SCHEMA}}.idgen_sql_no_progress(0);
    relations oid[];
BEGIN
    PERFORM {{SCHEMA}}.idgen_sql_need_read_committed('idgen_partition_table()'),
        {{SCHEMA}}.idgen_sql_periods(period, least(now(), until), until);
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', name);
    parent := name::regclass;
    is_done := false;
    state := {{SCHEMA}}.idgen_sql_state_of(ARRAY[parent::oid]);
    IF pg_get_partkeydef(parent) IS NOT NULL THEN
        is_done := (SELECT pg_get_userbyid(c.relowner) = current_user FROM pg_class c
            WHERE c.oid = state) IS NOT TRUE;
        IF is_done THEN
            EXECUTE format('SELECT %s.idgen_create_partitions($1, $2, $3, $4)',
                {{SCHEMA}}.idgen_sql_our_schema())
            USING parent, period, until, least(now(), until);
        ELSE
            CALL {{SCHEMA}}.idgen_sql_while_validating(state, request, progress);
        END IF;
        RETURN;
    ELSIF state IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_reject('55000',
            format('table %s is being migrated online', parent), 'Finish that first.'::text);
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
    EXECUTE format(
        'SELECT %s.idgen_create_partitions($1, $2, $3, $4)', {{SCHEMA}}.idgen_sql_our_schema())
    USING parent, period, least(until, ends + 3 * period), least(until, ends);
END $$;

-- As in idgen_migrate, this has no operator and no unqualified name. In a transaction block it does
-- all in that, and so holds its locks for longer.
CREATE PROCEDURE {{HOME}}.idgen_partition_table(parent regclass, period interval, until timestamptz)
LANGUAGE plpgsql AS $$
DECLARE
    request {{SCHEMA}}.idgen_sql_request := {{SCHEMA}}.idgen_sql_read_request(
        ARRAY[parent], NULL::pg_catalog.text, false, NULL::pg_catalog.text[],
            NULL::pg_catalog.text[],
        NULL::pg_catalog.name, false, NULL::pg_catalog.text[],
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

