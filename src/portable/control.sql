-- Moving generators forward, and setting the node.

-- Looks up a generator by its lease. It is an error unless the caller may move it now.
CREATE FUNCTION @schema@.idgen_sql_open(
    INOUT lease regclass, OUT {{POSITION_SEQ}} regclass, OUT epoch bigint, OUT shift integer
) LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    relation pg_class := (SELECT c FROM pg_class c WHERE oid = lease);
BEGIN
    SELECT g.{{POSITION_SEQ}}, g.epoch, g.shift INTO {{POSITION_SEQ}}, epoch, shift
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
    lease := relation.oid;
END $$;

CREATE FUNCTION @schema@.idgen_sql_advance(generator regclass, past timestamptz) RETURNS timestamptz
LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    ms bigint := @schema@.idgen_sql_elapsed(past, 0::bigint,
                                            g.epoch + (1::bigint << 63 - g.shift) - 1,
                                            format('generator "%s"', generator));
BEGIN
    ms := g.epoch + (CASE g.lease
        WHEN '@schema@.idgen_tsid_seq'::regclass THEN @schema@.idgen_sql_tsid_tick(ms + 1)
        WHEN '@schema@.idgen_wide_seq'::regclass THEN @schema@.idgen_sql_wide_tick(ms + 1)
        ELSE @schema@.idgen_sql_snowflake_tick(ms + 1)
    END >> g.shift);
    RETURN @schema@.idgen_sql_time(ms);
END $$;

CREATE FUNCTION @schema@.idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_advance(generator, past);
COMMENT ON FUNCTION @schema@.idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE FUNCTION @schema@.idgen_sql_set_node(n integer) RETURNS void LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    PERFORM @schema@.idgen_sql_open('@schema@.idgen_tsid_seq'::regclass);
    IF n NOT BETWEEN 0 AND 1023 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('node %s is out of range', n),
            DETAIL = 'It must be between 0 and 1023.';
    END IF;
    PERFORM setval('@schema@.idgen_node_id',
                   coalesce(@schema@.idgen_sql_tag(@schema@.idgen_sql_identity()) | (n << 12), 1));
    -- The slow path refreshes the cache, from which the fast path takes the node.
    PERFORM @schema@.idgen_sql_tsid_tick(NULL::bigint);
END $$;

CREATE FUNCTION @schema@.idgen_set_node(n integer) RETURNS void
RETURN @schema@.idgen_sql_set_node(n);
COMMENT ON FUNCTION @schema@.idgen_set_node(integer)
    IS 'sets the node id of this cluster and database, or with NULL has it derived';

