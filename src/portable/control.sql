-- Looking at generators, and moving them.

CREATE FUNCTION @schema@.idgen_sql_status() RETURNS TABLE (
    generator regclass, node integer, node_derived boolean, lease timestamptz, ahead interval,
    runs_out timestamptz
) BEGIN ATOMIC
    SELECT g.lease, n.node, n.derived, @schema@.idgen_sql_time(nullif(pg_sequence_last_value(g.lease), 1)),
           greatest(@schema@.idgen_sql_horizon(g.lease, place, epoch, shift) - 1
                    - {{MICROSECONDS}} / 1000, 0) * interval '1 ms',
           @schema@.idgen_sql_time(epoch + (1::bigint << 63 - shift))
    FROM @schema@.idgen_sql_generators() g LEFT JOIN @schema@.idgen_sql_node() n ON shift = 22;
END;

CREATE VIEW @schema@.idgen_status AS SELECT * FROM @schema@.idgen_sql_status();
COMMENT ON VIEW @schema@.idgen_status IS 'each generator''s node, lease, lead over the clock and end';

-- A generator that the caller may move.
CREATE FUNCTION @schema@.idgen_sql_open(
    INOUT lease regclass, OUT place regclass, OUT epoch bigint, OUT shift integer
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    relation pg_class := (SELECT c FROM pg_class c WHERE oid = lease);
BEGIN
    SELECT g.place, g.epoch, g.shift INTO place, epoch, shift
    FROM @schema@.idgen_sql_generators() g WHERE g.lease = relation.oid;
    IF NOT FOUND THEN
        RAISE USING MESSAGE = format('"%s" is not a generator', lease),
            ERRCODE = CASE WHEN relation.oid IS NULL THEN '42P01'
                           WHEN relation.relkind <> 'S' THEN '42809' ELSE '55000' END,
            HINT = 'The portable edition has only those in idgen_status.';
    ELSIF current_setting('transaction_read_only') = 'on' THEN
        RAISE read_only_sql_transaction USING
            MESSAGE = 'cannot move a generator in a read-only transaction';
    ELSIF NOT pg_has_role(relation.relowner, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of sequence %s', lease);
    END IF;
END $$;

CREATE FUNCTION @schema@.idgen_sql_advance(generator regclass, past timestamptz) RETURNS timestamptz
LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    ms bigint := @schema@.idgen_sql_elapsed(
        past, 0::bigint, g.epoch + (1::bigint << 63 - g.shift) - 1, format('generator "%s"', generator));
BEGIN
    RETURN @schema@.idgen_sql_time(
        g.epoch + (@schema@.idgen_sql_draw(g.lease, g.place, g.epoch, g.shift, ms + 1) >> g.shift));
END $$;

CREATE FUNCTION @schema@.idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_advance(generator, past);
COMMENT ON FUNCTION @schema@.idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

@include ../sql/shared/refuse_repeats.sql INTERNAL=@schema@.idgen_sql_

-- The columns whose default, or their domain's, calls the function. Only a bare call shows its time.
CREATE FUNCTION @schema@.idgen_sql_columns_of(function regprocedure)
RETURNS TABLE (relation regclass, attnum smallint, is_bare boolean) STABLE BEGIN ATOMIC
    SELECT a.attrelid, a.attnum, pg_get_expr(tree, a.attrelid) = function::text
    FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum), coalesce(d.adbin, t.typdefaultbin) tree
    WHERE relkind IN ('r', 'p') AND NOT pg_is_other_temp_schema(relnamespace)
      AND strpos(tree::text, format('funcid %s ', function::oid)) > 0
    ORDER BY c.oid;
END;

-- Ids from before the jump may have had the healthy lead, so it goes back only that far, and waits.
CREATE FUNCTION @schema@.idgen_sql_reset(generator regclass) RETURNS timestamptz
LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    reached bigint;
    target bigint := {{MICROSECONDS}} / 1000 + 2500;
BEGIN
    -- The generator may go on while this waits for locks. Wide ids have random bits, and never come again.
    reached := @schema@.idgen_sql_horizon(g.lease, g.place, g.epoch, g.shift);
    IF reached > target AND g.shift = 22 THEN
        PERFORM @schema@.idgen_sql_refuse_repeats(
            relation, attnum, CASE WHEN is_bare THEN target - g.epoch << 22 END,
            least(reached + 3600000 - g.epoch, (1::bigint << 41) - 1) << 22 | 4194303)
        FROM @schema@.idgen_sql_columns_of(CASE g.lease WHEN '@schema@.idgen_tsid_seq'::regclass
            THEN '@schema@.tsid_generate()' ELSE '@schema@.snowflake_generate()' END::regprocedure);
    END IF;
    BEGIN
        PERFORM pg_advisory_xact_lock({{LOCK}}, g.place::oid::integer);
        reached := @schema@.idgen_sql_horizon(g.lease, g.place, g.epoch, g.shift);
        target := {{MICROSECONDS}} / 1000 + 2500;
        IF reached > target THEN
            PERFORM setval(g.place, target - g.epoch << g.shift), setval(g.lease, target + {{LEASE_MS}});
        END IF;
        RAISE SQLSTATE 'IDG00';
    EXCEPTION WHEN SQLSTATE 'IDG00' THEN -- frees the lock
    END;
    IF reached > target THEN
        RAISE WARNING 'generator "%" can now repeat its ids from "%" to "%"',
            generator, @schema@.idgen_sql_time(target), @schema@.idgen_sql_time(reached) USING HINT =
            'No column that draws from it has such an id. Remove any that you keep elsewhere.';
        PERFORM pg_sleep(2.5);
    END IF;
    RETURN @schema@.idgen_sql_time(least(reached, target));
END $$;

CREATE FUNCTION @schema@.idgen_reset(generator regclass) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_reset(generator);
COMMENT ON FUNCTION @schema@.idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';

CREATE FUNCTION @schema@.idgen_sql_set_node(n integer) RETURNS void LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    PERFORM @schema@.idgen_sql_open('@schema@.idgen_tsid_seq'::regclass);
    IF n NOT BETWEEN 0 AND 1023 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('node %s is out of range', n),
            DETAIL = 'It must be between 0 and 1023.';
    END IF;
    PERFORM setval('@schema@.idgen_node_id',
                   coalesce(@schema@.idgen_sql_tag(@schema@.idgen_sql_identity()) | (n << 12), 1));
    PERFORM @schema@.idgen_sql_cache_node();
    PERFORM @schema@.idgen_sql_open_ticks();
END $$;

CREATE FUNCTION @schema@.idgen_set_node(n integer) RETURNS void
RETURN @schema@.idgen_sql_set_node(n);
COMMENT ON FUNCTION @schema@.idgen_set_node(integer)
    IS 'sets the node id of this cluster and database, or with NULL has it derived';

