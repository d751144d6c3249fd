-- Tables that another extension manages.

-- TimescaleDB repeats a hypertable's DDL on its chunks, so neither the table nor a foreign key from
-- or to it can be made again. If the chunks are ranges of the key, a generator would give each row
-- a chunk of its own.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_hypertables(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    hypertables oid[];
    relation regclass;
BEGIN
    IF to_regclass('_timescaledb_catalog.hypertable') IS NULL THEN
        RETURN;
    END IF;
    BEGIN
        PERFORM 'PRAGMA:disable:check';
        SELECT array_agg(c.oid)
        INTO hypertables
        FROM _timescaledb_catalog.hypertable h
        JOIN pg_namespace n ON n.nspname = h.schema_name
        JOIN pg_class c ON (c.relnamespace, c.relname) = (n.oid, h.table_name);
    END;
    SELECT hypertable
    INTO relation
    FROM unnest(hypertables) hypertable
    WHERE hypertable IN (
        SELECT m.relation FROM unnest(migration.columns) m
        WHERE m.changes OR m.new_default IS NOT NULL
        UNION ALL
        SELECT (o.recipe).relation FROM unnest(migration.objects) o WHERE o.kind <> 'policy'
        UNION ALL
        SELECT k.confrelid FROM unnest(migration.objects) o
        JOIN pg_constraint k ON (k.tableoid, k.oid) = ((o.address).catalog, (o.address).id));
    IF FOUND THEN
        CALL {{SCHEMA}}.idgen_sql_reject(
            '0A000',
            format('table %s is a hypertable of TimescaleDB', relation),
            'Change it by hand, and drop any foreign key from or to it meanwhile.'::text);
    END IF;
END $$;

-- pg_partman measures retention back from the greatest key. The first generated id would make it
-- drop all the old rows.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_partman(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    config regclass;
    relation regclass;
    is_managed boolean;
BEGIN
    FOR config, relation IN
        SELECT c.oid, m.relation
        FROM pg_class c, unnest(migration.columns) m
        JOIN pg_partitioned_table p ON p.partrelid = m.relation AND m.number = ANY (p.partattrs)
        WHERE (c.relname, c.relkind) = ('part_config', 'r')
          AND {{SCHEMA}}.idgen_sql_is_our_generator(m.new_default)
    LOOP
        BEGIN
            EXECUTE format('SELECT EXISTS (SELECT FROM %s WHERE parent_table::text IN ($1, $2))',
                           config)
            INTO is_managed
            USING relation::text, replace(relation::text, '"', '');
        EXCEPTION WHEN insufficient_privilege OR undefined_column THEN
            is_managed := SQLSTATE = '42501';
        END;
        IF is_managed THEN
            CALL {{SCHEMA}}.idgen_sql_reject(
                '0A000',
                format('pg_partman manages %s by its key', relation),
                'Keep its sequence, or take it out of part_config first.'::text);
        END IF;
    END LOOP;
END $$;
