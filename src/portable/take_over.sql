-- Handing the generators to the extension, and taking them back.

-- The schema of the extension in C, or NULL. A package of this edition may have the same name, but
-- has no type tsid. idgen_sql_compiled_schema() does the same, but is created too late for the
-- block below, which must run before the public functions are replaced.
CREATE FUNCTION @schema@.idgen_sql_extension() RETURNS regnamespace
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT e.extnamespace FROM pg_extension e
    JOIN pg_type t ON (t.typnamespace, t.typname) = (e.extnamespace, 'tsid')
    WHERE e.extname = 'idgen'
$$;

-- Puts every position at `start`. ALTER SEQUENCE first waits for the transactions that have drawn
-- an id, and keeps others from drawing until this one ends.
CREATE FUNCTION @schema@.idgen_sql_restart(start bigint) RETURNS void
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    position_seq regclass;
BEGIN
    FOR position_seq IN SELECT g.{{POSITION_SEQ}} FROM @schema@.idgen_sql_generators() g LOOP
        EXECUTE format('ALTER SEQUENCE %s RESTART %s', position_seq, start);
    END LOOP;
END $$;

-- Drops the operators that the move made for the extension's keys, but for those that are in use.
CREATE PROCEDURE @schema@.idgen_sql_drop_native_orderings() LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('DROP OPERATOR %s; DROP FUNCTION %s',
                      string_agg(o.oid::regoperator::text, ', '), p.oid::regprocedure)
        FROM pg_operator o JOIN pg_proc p ON p.oid = o.oprcode
        JOIN pg_type key ON key.oid IN (o.oprleft, o.oprright) AND key.typtype = 'b'
        WHERE p.pronamespace = rtrim('@schema@.', '.')::regnamespace AND p.proname ^@ 'idgen_sql_'
          AND key.typnamespace = @schema@.idgen_sql_extension()
        GROUP BY p.oid
    LOOP
        BEGIN
            EXECUTE statement;
        EXCEPTION WHEN dependent_objects_still_exist THEN
            CONTINUE;
        END;
    END LOOP;
END $$;

DO $$
DECLARE
    extension regnamespace := @schema@.idgen_sql_extension();
    -- After a move, the public functions depend on the extension's.
    has_moved boolean := EXISTS (
        SELECT FROM pg_depend
        JOIN pg_proc called ON (called.tableoid, called.oid) = (refclassid, refobjid)
        WHERE (classid, objid)
              = ('pg_proc'::regclass, to_regprocedure('@schema@.tsid_from_bigint(bigint)'))
          AND pronamespace = extension);
    logged regclass[] := ARRAY(
        SELECT {{POSITION_SEQ}} FROM @schema@.idgen_sql_generators()
        JOIN pg_class ON oid = {{POSITION_SEQ}}
        WHERE relpersistence = 'p' AND current_setting('server_version_num')::integer >= 150000);
    position_seq regclass;
BEGIN
    -- A crash puts an unlogged sequence back to the value that it had when it was made unlogged.
    -- That value must be far behind the lease, or the slow path would not see that it is stale.
    IF has_moved OR logged <> '{}' THEN
        PERFORM @schema@.idgen_sql_restart(1::bigint);
    END IF;
    FOREACH position_seq IN ARRAY logged LOOP
        EXECUTE format('ALTER SEQUENCE %s SET UNLOGGED', position_seq);
    END LOOP;

    -- Go on from the extension's leases, so that new ids come after those that it issued.
    IF has_moved OR @installed@ = 0 THEN
        PERFORM setval(lease,
                       greatest(pg_sequence_last_value(lease), pg_sequence_last_value(theirs.oid)))
        FROM @schema@.idgen_sql_generators()
        JOIN pg_class ours ON ours.oid = lease
        JOIN pg_class theirs ON (theirs.relnamespace, theirs.relname) = (extension, ours.relname);
    END IF;
    IF has_moved THEN
        CALL @schema@.idgen_sql_drop_native_orderings();
        PERFORM setval(g.{{POSITION_SEQ}}, 1) FROM @schema@.idgen_sql_generators() g;
        PERFORM @schema@.idgen_sql_set_node(
            nullif(btrim(current_setting('idgen.node', true)), '')::integer);
    END IF;
END $$;

