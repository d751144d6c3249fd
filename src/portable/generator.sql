-- The generators.
--
-- A position is an id, or the first half of one. From the top it has a tick, which is a
-- millisecond, a gap of zero bits, and a 12-bit counter. A 64-bit id has its node in the gap.
--
-- The fast path calls nextval, and uses the result only if it is in the clock's tick and the
-- counter has not overflowed into the gap. Any other caller takes the slow path, where it waits for
-- a lock. The lock's holder opens a new tick with setval, which would repeat ids if nextval had got
-- there first. It cannot, however long the holder stalls: once the counter has overflowed, each
-- session calls nextval only once more before it waits, and the gap has room for all those calls.
--
-- The lease is a time that no id has reached, in Unix milliseconds, as in the extension. It is
-- written {{LEASE_MS}} ms ahead of the position. A crash loses the position, which is unlogged from
-- PostgreSQL 15 on. The lease is then further ahead than that, and the generator goes on from it.
--
-- Nothing is sent to the client while the lock is held. A client that did not read its messages
-- would stall all the others.
--
-- Every generator begins by using idgen_tsid_pos, which locks it until the transaction ends. So a
-- script can wait for every transaction that has drawn an id by locking that one sequence. With a
-- lock for each generator, it could deadlock with a client that uses them in another order.

@include template/slow_path.sql {{TSID}} HAS_NODE=true
@include template/slow_path.sql {{SNOWFLAKE}} HAS_NODE=true
@include template/slow_path.sql {{WIDE}} HAS_NODE=false

-- A time after every id so far, in Unix milliseconds. It is the tick after the position's, or the
-- lease if the position was lost. A standby cannot read an unlogged position.
CREATE FUNCTION @schema@.idgen_sql_horizon(
    lease regclass, {{POSITION_SEQ}} regclass, epoch bigint, shift integer
) RETURNS bigint BEGIN ATOMIC
    SELECT CASE WHEN leased > reached + {{LEASE_MS}} THEN leased ELSE reached + 1 END
    FROM pg_sequence_last_value(lease) leased,
         coalesce(CASE WHEN NOT pg_is_in_recovery()
                       THEN pg_sequence_last_value({{POSITION_SEQ}}) >> shift END + epoch,
                  0) reached;
END;

