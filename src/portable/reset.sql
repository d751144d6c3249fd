-- Bringing a generator back to the clock.

@include ../sql/shared/refuse_repeats.sql

-- The columns whose default, or their domain's, calls the function. `is_bare` means that the
-- default is only that call. Otherwise the values may not be the ids, and their time is unknown.
CREATE FUNCTION @schema@.idgen_sql_columns_of(function regprocedure)
RETURNS TABLE (relation regclass, attnum smallint, is_bare boolean)
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT a.attrelid, a.attnum, pg_get_expr(tree, a.attrelid) = function::text
    FROM pg_attribute a
    JOIN pg_class c ON c.oid = a.attrelid
    JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum),
         coalesce(d.adbin, t.typdefaultbin) tree
    WHERE relkind IN ('r', 'p') AND NOT pg_is_other_temp_schema(relnamespace)
      AND strpos(tree::text, format('funcid %s ', function::oid)) > 0
    ORDER BY c.oid
$$;

-- Raises an error if a column has an id that a reset would issue again. Otherwise it returns its
-- argument, so that after a move the call can be nested in that of the extension's idgen_reset().
-- The generator may then be the extension's. Wide ids have random bits, and need no check.
CREATE FUNCTION @schema@.idgen_sql_before_reset(generator regclass) RETURNS regclass
LANGUAGE plpgsql STRICT {{PATH}} AS $$
#variable_conflict use_variable
DECLARE
    clock bigint := {{MICROSECONDS}} / 1000;
    g record;
BEGIN
    SELECT epoch,
           extract(epoch FROM ahead)::bigint * 1000 AS lead,
           split_part(ours.relname, '_', 2) AS name
    INTO g
    FROM @schema@.idgen_sql_status() status
         JOIN pg_class shown ON shown.oid = status.generator,
         @schema@.idgen_sql_generators() generators
         JOIN pg_class ours ON ours.oid = generators.lease
    WHERE ours.relname = shown.relname AND generator IN (ours.oid, shown.oid)
      AND shift = 22 AND ahead > '2.5 s';
    IF FOUND THEN
        PERFORM @schema@.idgen_sql_need_read_committed('idgen_reset()');
        -- The generator goes on while this waits for tables' locks, so look an hour past it.
        PERFORM @schema@.idgen_sql_refuse_repeats(
            relation, attnum, CASE WHEN is_bare THEN clock + 2500 - g.epoch << 22 END,
            least(clock + g.lead + 3600000 - g.epoch, (1::bigint << 41) - 1) << 22 | 4194303)
        FROM @schema@.idgen_sql_columns_of(('@schema@.' || g.name || '_generate()')::regprocedure);
        PERFORM @schema@.idgen_sql_refuse_any_repeats(
            clock + 2500 - g.epoch << 22,
            least(clock + g.lead + 1000 - g.epoch, (1::bigint << 41) - 1) << 22 | 4194303);
    END IF;
    RETURN generator;
END $$;

-- A generator in normal use can be up to 2.5 seconds ahead, and so can the ids from before it
-- jumped. To stay above those, this goes back only to 2.5 seconds ahead of the clock. It then
-- sleeps until the clock has caught up.
CREATE FUNCTION @schema@.idgen_sql_reset(generator regclass) RETURNS timestamptz
LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    reached bigint;
    target bigint;
BEGIN
    PERFORM @schema@.idgen_sql_before_reset(generator), {{LOCK_TSID_POS}};
    BEGIN
        SET LOCAL client_min_messages = error;
        LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
        reached := @schema@.idgen_sql_horizon(g.lease, g.{{POSITION_SEQ}}, g.epoch, g.shift);
        target := {{MICROSECONDS}} / 1000 + 2500;
        IF reached > target THEN
            PERFORM setval(g.{{POSITION_SEQ}}, target - g.epoch << g.shift),
                    setval(g.lease, target + {{LEASE_MS}});
        END IF;
        RAISE SQLSTATE 'IDG00';
    EXCEPTION WHEN SQLSTATE 'IDG00' THEN -- frees the lock
    END;
    IF reached > target THEN
        RAISE WARNING 'generator "%" can now repeat its ids from "%" to "%"',
            generator, @schema@.idgen_sql_time(target), @schema@.idgen_sql_time(reached)
            USING HINT = 'No indexed key that this role can read, but for text and numeric, '
                         'is such an id. Remove any that you keep elsewhere.';
        PERFORM pg_sleep(2.5);
    END IF;
    RETURN @schema@.idgen_sql_time(least(reached, target));
END $$;

CREATE FUNCTION @schema@.idgen_reset(generator regclass) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_reset(generator);
COMMENT ON FUNCTION @schema@.idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';

