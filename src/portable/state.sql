-- What is stored. Each generator has a position, idgen_*_pos, and a lease, idgen_*_seq. Where nextval
-- has no use, a step too large to take keeps a blanket GRANT USAGE harmless.

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['tsid_seq', 'snowflake_seq', 'wide_seq', 'node_id', 'node_cache',
                                'tsid_pos', 'snowflake_pos', 'wide_pos'] LOOP
        EXIT WHEN @installed@ > 0;
        name := '@schema@.idgen_' || name;
        EXECUTE format('CREATE SEQUENCE %s %s', name, CASE WHEN name LIKE '%pos'
            THEN 'MINVALUE -9223372036854775808 START 1' ELSE 'INCREMENT 9223372036854775807' END);

        -- As a package for pg_tle, it is part of an extension, which a dump would leave out.
        PERFORM pg_extension_config_dump(name::regclass, '') FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, name::regclass, 'e') AND name ~ '_(seq|id)$';
    END LOOP;

    -- Any role can take an advisory lock, and VACUUM and ANALYZE lock a table. A view is the
    -- owner's alone.
    IF @installed@ = 0 THEN
        CREATE VIEW @schema@.idgen_lock AS SELECT;
        COMMENT ON VIEW @schema@.idgen_lock IS 'internal: locked while a generator opens a tick';
    END IF;
END $$;

-- A generator's ticks count from `epoch`, and its positions have `shift` bits below the tick.
CREATE FUNCTION @schema@.idgen_sql_generators()
RETURNS TABLE (lease regclass, place regclass, epoch bigint, shift integer) STABLE
BEGIN ATOMIC VALUES
@include template/generator_row.sql {{TSID}} END=,
@include template/generator_row.sql {{SNOWFLAKE}} END=,
@include template/generator_row.sql {{WIDE}} END=;
END;

