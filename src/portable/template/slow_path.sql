--# The slow path of GENERATOR. If it HAS_NODE, the result has the node in its gap.
-- Draws a position under the lock, and opens a new tick if that position cannot be used. Given
-- `since`, in Unix milliseconds, it always opens one, and not before that time. Only the owner may
-- give `since`.
CREATE FUNCTION @schema@.idgen_sql_{{GENERATOR}}_tick(since bigint) RETURNS bigint
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_{{GENERATOR}}_seq';
    position_seq CONSTANT regclass := '@schema@.idgen_{{GENERATOR}}_pos';
    drawn bigint := {{LOCK_TSID_POS}};
    node bigint := 0;
    inherited boolean;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always ends with an error, which it catches. The rollback frees the lock, so it is
    -- not held until commit, and a cancel cannot leak it. Sequences and variables keep their
    -- values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF {{HAS_NODE}} THEN
        -- The XOR leaves only the node's bits if the cache is up to date.
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited
            FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(position_seq);
    clock := {{MICROSECONDS}};
    leased := coalesce(pg_sequence_last_value(lease), 0) - {{EPOCH}};
    -- A lease this far ahead means that the position was lost, and any id before it may exist.
    earliest := greatest(clock / 1000 - {{EPOCH}}, since - {{EPOCH}},
                         CASE WHEN leased > (drawn >> {{SHIFT}}) + {{LEASE_MS}} THEN leased END);
    -- The position cannot be used if it is too early, has overflowed, or has reached the lease.
    IF drawn >> {{SHIFT}} < earliest
       OR drawn >> 12 <> drawn >> {{SHIFT}} << {{GAP_BITS}}
       OR drawn >> {{SHIFT}} >= leased
       OR since IS NOT NULL
    THEN
        -- Take the next tick, or the one after it if the position is over halfway there. Callers
        -- that were cancelled before they got the lock can have pushed it that far. Then half a
        -- tick's values are still free for other sessions' calls of nextval, until the setval.
        tick := greatest(earliest, ((drawn >> {{SHIFT}} - 1) + 3) / 2);
        IF tick >> 63 - {{SHIFT}} <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "%s" has run out of ids', lease),
                DETAIL = format(
                    'It has room only for times before "%s".',
                    @schema@.idgen_sql_time({{EPOCH}} + (1::bigint << 63 - {{SHIFT}})));
        ELSIF tick > earliest + {{LEASE_MS}} THEN
            -- The generator is over a second ahead. Spend a millisecond on each tick, so that it
            -- gets no further ahead. pg_sleep would sleep too long if the clock were set back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs({{MICROSECONDS}} - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and then the position. They are set in one expression, because a cancel
        -- between the two would look like a crash. The counter starts at random, below 1024.
        drawn := CASE WHEN tick < leased OR setval(lease, {{EPOCH}} + tick + {{LEASE_MS}}) > 0
                      THEN setval(position_seq, (tick << {{SHIFT}}) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    IF inherited THEN
        RAISE WARNING 'the node id of idgen was set for another cluster or database' USING
            DETAIL = format('Node %s is derived in its place.', node >> 12),
            HINT = 'Call idgen_set_node(), with NULL if this is the only writer.';
    END IF;
    RETURN drawn | node;
END $$;

