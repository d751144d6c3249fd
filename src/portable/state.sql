-- What is stored. Each generator has a position, idgen_*_pos, and a lease, idgen_*_seq.
--
-- The leases and the node's sequences only hold a value. Their increment is so large that nextval
-- fails once they have one. So a role that was granted USAGE on all sequences cannot change them.

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['tsid_seq', 'snowflake_seq', 'wide_seq', 'node_id', 'node_cache',
                                'tsid_pos', 'snowflake_pos', 'wide_pos'] LOOP
        EXIT WHEN @installed@ > 0;
        name := '@schema@.idgen_' || name;
        EXECUTE format('CREATE SEQUENCE %s %s', name,
                       CASE WHEN name LIKE '%pos' THEN 'MINVALUE -9223372036854775808 START 1'
                            ELSE 'INCREMENT 9223372036854775807' END);

        -- In a package for pg_tle the sequence belongs to an extension, so a dump would leave out
        -- its value. The leases and the node that was set must be dumped.
        PERFORM pg_extension_config_dump(name::regclass, '') FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, name::regclass, 'e')
          AND name ~ '_(seq|id)$';
    END LOOP;

    -- The slow path locks this view, which nothing else should be able to lock. Any role could take
    -- an advisory lock, and VACUUM and ANALYZE would take the same lock on a table.
    IF @installed@ = 0 THEN
        CREATE VIEW @schema@.idgen_lock AS SELECT;
        COMMENT ON VIEW @schema@.idgen_lock IS 'internal: locked while a generator opens a tick';
    END IF;
END $$;

-- A row for each generator, with the sequences of its lease and its position. Its ticks count from
-- `epoch`, and its positions have `shift` bits below the tick.
CREATE FUNCTION @schema@.idgen_sql_generators()
RETURNS TABLE (lease regclass, {{POSITION_SEQ}} regclass, epoch bigint, shift integer) STABLE
BEGIN ATOMIC VALUES
@include template/generator_row.sql {{TSID}} END=,
@include template/generator_row.sql {{SNOWFLAKE}} END=,
@include template/generator_row.sql {{WIDE}} END=;
END;

