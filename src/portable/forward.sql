--# The move to the extension. It replaces the bodies of the public functions with calls of the
--# extension's, so that users' defaults, indexes and views stay as they are.
@set PATH="SET search_path = pg_catalog, pg_temp"
DO $$
DECLARE
    extension regnamespace;
    node record := @schema@.idgen_sql_node();
    their_generator text;
    generator record;
    wrapper record;
    ordering record;
    sides text[];
    body text;
    internal_name text;
BEGIN
    IF EXISTS (SELECT FROM pg_extension WHERE extname = 'idgen' AND extversion <> '@version@') THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = 'both editions of idgen must be of version @version@',
            HINT = 'First run ALTER EXTENSION idgen UPDATE.';
    ELSIF EXISTS (SELECT FROM pg_depend
                  WHERE (classid, objid, deptype)
                        = ('pg_proc'::regclass, '@schema@.tsid_generate()'::regprocedure, 'e'))
    THEN
        RAISE feature_not_supported USING
            MESSAGE = 'the portable edition cannot move while it is a package',
            DETAIL = 'A dump would bring back its own generators.',
            HINT = 'Call idgen_advance for the extension''s generators, '
                   'and make them the defaults.';
    ELSIF @schema@.idgen_sql_extension() IS NULL THEN
        IF NOT EXISTS (SELECT FROM pg_namespace
                       WHERE nspname = 'idgen_extension' AND pg_has_role(nspowner, 'USAGE'))
        THEN
            CREATE SCHEMA idgen_extension;
        END IF;
        GRANT USAGE ON SCHEMA idgen_extension TO PUBLIC;
        CREATE EXTENSION idgen SCHEMA idgen_extension;
    END IF;
    extension := @schema@.idgen_sql_extension();
    IF NOT node.derived
       AND nullif(btrim(current_setting('idgen.node', true)), '')::bigint IS DISTINCT FROM node.node
    THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('the extension would not keep node id %s', node.node),
            HINT = format('Set idgen.node = %s in the server''s configuration, and reload it.',
                          node.node);
    END IF;

    -- A statement that is already running keeps the old fast path. A negative position makes that
    -- fail, so the statement calls the slow path, which is replaced below and calls the extension.
    PERFORM @schema@.idgen_sql_restart(-1::bigint << 62);

    -- Advance each of the extension's generators past our lease. `their_generator` collects the
    -- branches of a CASE that maps our generators to the extension's.
    FOR generator IN
        SELECT lease, format('%s.%I', extension, relname) AS theirs
        FROM @schema@.idgen_sql_generators() JOIN pg_class ON oid = lease
    LOOP
        EXECUTE format('SELECT %s.idgen_advance($1, $2)', extension)
        USING generator.theirs::regclass,
              @schema@.idgen_sql_time(pg_sequence_last_value(generator.lease));
        their_generator := concat(
            their_generator,
            format(' WHEN %L::regclass THEN %L::regclass', generator.lease, generator.theirs));
    END LOOP;

    -- The public functions, except those listed, which keep their bodies. Only a function that
    -- draws from a generator has a `slow_path`.
    FOR wrapper IN
        SELECT p.*, pg_get_function_result(p.oid) AS result,
               to_regprocedure('@schema@.idgen_sql_' || proname || '()') AS slow_path,
               (SELECT string_agg(
                    CASE name
                        WHEN 'layout' THEN format('layout::%s.idgen_layout', extension)
                        WHEN 'generator' THEN format(
                            'CASE %s%s ELSE generator END',
                            CASE proname
                                WHEN 'idgen_reset' THEN '@schema@.idgen_sql_before_reset(generator)'
                                ELSE name
                            END,
                            their_generator)
                        ELSE quote_ident(name)
                    END, ', ')
                FROM unnest(proargnames) name) AS arguments
        FROM pg_proc p
        WHERE p.oid = ANY (@schema@.idgen_sql_functions())
          AND NOT proname ^@ 'idgen_sql_'
          AND proname NOT IN (
              'idgen_set_node', 'idgen_migration_plan', 'idgen_migrate', 'idgen_migrate_cancel',
              'idgen_partitions', 'idgen_create_partitions', 'idgen_drop_partitions',
              'idgen_partition_table', 'idgen_poll', 'tsid_generate_series', 'idgen_check',
              'idgen_create_public_ids', 'idgen_add_secret', 'idgen_drop_secret',
              'tsid_min', 'tsid_max', 'idgen_uuid_v7_min', 'idgen_uuid_v7_max')
    LOOP
        body := format('%s.%I(%s)::%s',
                       extension, wrapper.proname, wrapper.arguments, wrapper.result);
        IF wrapper.slow_path IS NOT NULL THEN
            EXECUTE format(
                'CREATE OR REPLACE FUNCTION %s RETURNS %s LANGUAGE plpgsql COST 1 {{PATH}} AS %L',
                wrapper.slow_path, wrapper.result, format('BEGIN RETURN %s; END', body));

            -- The new fast path still reads idgen_tsid_pos, for the sake of a move back. The read
            -- takes a lock, so that move can wait for the transactions that have drawn an id. The
            -- move makes the position positive, which sends running statements to the slow path.
            internal_name := '@schema@.idgen_sql_' || wrapper.proname;
            EXECUTE format(
                'CREATE OR REPLACE FUNCTION %s_fast() RETURNS %s '
                'RETURN CASE WHEN NOT pg_is_in_recovery() AND pg_sequence_last_value(%L) > 0 '
                'THEN %s ELSE %s END',
                internal_name, wrapper.result, '@schema@.idgen_tsid_pos', wrapper.slow_path, body);

            -- After a restore, only the owner may have the right to read that sequence.
            body := format('CASE WHEN has_sequence_privilege(%L::regclass, ''SELECT'') '
                           'THEN %s_fast() ELSE %2$s_as_owner() END',
                           '@schema@.idgen_tsid_pos', internal_name);
        END IF;
        EXECUTE format(
            'CREATE OR REPLACE FUNCTION %s.%I(%s) RETURNS %s %s %s RETURN %s',
            wrapper.pronamespace::regnamespace, wrapper.proname,
            pg_get_function_arguments(wrapper.oid), wrapper.result,
            CASE wrapper.provolatile WHEN 'i' THEN 'IMMUTABLE' WHEN 's' THEN 'STABLE' END,
            CASE wrapper.proparallel WHEN 's' THEN 'PARALLEL SAFE' END,
            body);
    END LOOP;

    -- tsid_min() and the like still return this edition's domains. So each operator between such a
    -- bound and a bigint or uuid gets a counterpart for the extension's key types.
    FOR ordering IN
        SELECT format('%s.%s', op.oprnamespace::regnamespace, op.oprname) AS name, op.oprname,
               '@schema@.' || p.proname AS function, op.oprleft = k.twin AS is_key_first,
               format('%s.%s', extension, k.key) AS key, '@schema@.' || k.bound AS bound,
               format('bound::%s::%s.%s', k.twin, extension, k.bound) AS their_bound
        FROM (VALUES ('tsid', 'bigint'::regtype, 'tsid_bound'),
                     ('base58', 'uuid', 'idgen_uuid_v7_bound'),
                     ('shortuuid', 'uuid', 'idgen_uuid_v7_bound')) AS k (key, twin, bound)
        JOIN pg_operator op ON k.twin IN (op.oprleft, op.oprright)
        JOIN pg_proc p ON p.oid = op.oprcode AND p.oid = ANY (@schema@.idgen_sql_functions())
    LOOP
        sides := CASE WHEN ordering.is_key_first THEN ARRAY[ordering.key, ordering.bound]
                      ELSE ARRAY[ordering.bound, ordering.key] END;
        CONTINUE WHEN
            to_regoperator(format('%s (%s, %s)', ordering.name, sides[1], sides[2])) IS NOT NULL;
        EXECUTE format(
            CASE WHEN ordering.is_key_first
                 THEN 'CREATE OR REPLACE FUNCTION %s(id %s, bound %s) %s RETURN id %s %s'
                 ELSE 'CREATE OR REPLACE FUNCTION %s(bound %3$s, id %2$s) %4$s RETURN %6$s %5$s id'
            END,
            ordering.function, ordering.key, ordering.bound,
            'RETURNS boolean IMMUTABLE PARALLEL SAFE', ordering.oprname, ordering.their_bound);
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s(%s, %s) TO PUBLIC',
                       ordering.function, sides[1], sides[2]);
        EXECUTE format('CREATE OPERATOR %s (FUNCTION = %s, LEFTARG = %s, RIGHTARG = %s)',
                       ordering.name, ordering.function, sides[1], sides[2]);
    END LOOP;

    EXECUTE format('CREATE OR REPLACE FUNCTION %s RETURNS %s BEGIN ATOMIC '
                   'SELECT generator, node, node_derived, lease, ahead, runs_out '
                   'FROM %s.idgen_status; END',
                   '@schema@.idgen_sql_status()',
                   pg_get_function_result('@schema@.idgen_sql_status()'::regprocedure), extension);
    CREATE OR REPLACE FUNCTION @schema@.idgen_sql_set_node(n integer) RETURNS void
    LANGUAGE plpgsql AS $body$
    BEGIN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'idgen has moved to the extension',
            HINT = 'Set idgen.node instead.';
    END $body$;
END $$;
