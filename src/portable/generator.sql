-- The generator.
--
-- A position is an id, or the first half of one, with the bits between its tick and its 12-bit counter
-- clear. Those bits are a moat. The fast path is nextval, and counts only in the clock's own tick and
-- short of the moat. Every other caller queues for a lock, so nextval cannot reach a later tick while
-- the lock's holder is about to open one. So setval never goes back, however long the holder stalls.
--
-- The lease is a time that no id has reached, in Unix milliseconds, as in the extension. A crash loses
-- the position, which is unlogged from 15 on. That shows as a lease further ahead of it than any is
-- written, and the generator goes on from the lease.
--
-- Nothing is sent to the client while the lock is held: one that does not read would stall all others.
--
-- Every generator begins by using idgen_tsid_pos, which locks it until the transaction ends. So a script
-- can wait for all who have drawn with one lock, in whatever order they use the generators.

@include template/slow_path.sql {{TSID}} HAS_NODE=true
@include template/slow_path.sql {{SNOWFLAKE}} HAS_NODE=true
@include template/slow_path.sql {{WIDE}} HAS_NODE=false

-- A time after every id so far.
CREATE FUNCTION @schema@.idgen_sql_horizon(lease regclass, place regclass, epoch bigint, shift integer)
RETURNS bigint BEGIN ATOMIC
    SELECT CASE WHEN leased > reached + {{LEASE_MS}} THEN leased ELSE reached + 1 END
    FROM pg_sequence_last_value(lease) leased, coalesce(
        CASE WHEN NOT pg_is_in_recovery() THEN pg_sequence_last_value(place) >> shift END + epoch, 0) reached;
END;

