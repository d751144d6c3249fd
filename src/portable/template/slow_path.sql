--# The slow path of GENERATOR. If it HAS_NODE, that goes into its moat.
-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE FUNCTION @schema@.idgen_sql_{{GENERATOR}}_tick(since bigint) RETURNS bigint LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_{{GENERATOR}}_seq';
    place CONSTANT regclass := '@schema@.idgen_{{GENERATOR}}_pos';
    drawn bigint := {{GATE}};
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
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    SET LOCAL client_min_messages = error;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    IF {{HAS_NODE}} THEN
        node := pg_sequence_last_value('@schema@.idgen_node_cache')
                # @schema@.idgen_sql_cache_tag();
        IF coalesce(node >> 22, 1) <> 0 THEN
            SELECT r.bits, r.inherited INTO node, inherited FROM @schema@.idgen_sql_refresh_node() r;
        END IF;
    END IF;
    drawn := nextval(place);
    clock := {{MICROSECONDS}};
    leased := coalesce(pg_sequence_last_value(lease), 0) - {{EPOCH}};
    earliest := greatest(clock / 1000 - {{EPOCH}}, since - {{EPOCH}},
                         CASE WHEN leased > (drawn >> {{SHIFT}}) + {{LEASE_MS}} THEN leased END);
    IF drawn >> {{SHIFT}} < earliest OR drawn >> 12 <> drawn >> {{SHIFT}} << {{MOAT}}
       OR drawn >> {{SHIFT}} >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> {{SHIFT}} - 1) + 3) / 2);
        IF tick >> 63 - {{SHIFT}} <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "%s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "%s".',
                                @schema@.idgen_sql_time({{EPOCH}} + (1::bigint << 63 - {{SHIFT}})));
        ELSIF tick > earliest + {{LEASE_MS}} THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs({{MICROSECONDS}} - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, {{EPOCH}} + tick + {{LEASE_MS}}) > 0
                      THEN setval(place, (tick << {{SHIFT}}) + (hashint8(clock) & 1023)) END;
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

