"""No row appears below a settled bound, and only a transaction that drew ids holds it back."""

import concurrent.futures
import os
import resource

import psycopg
import pytest

from cluster import wait_until
from outbox import Outbox
from promise import HOUR, T

KINDS = [
    *(
        (name, f"{name}_generate()", f"{name}_settled()")
        for name in ("tsid", "ulid", "pushid", "ksuid")
    ),
    ("typeid", "typeid_generate('user')", "typeid_settled('user')"),
    ("uuid", "idgen_uuid_v7()", "idgen_uuid_v7_settled()"),
    ("bigint", "snowflake_generate()", "snowflake_settled()"),
    *(
        ("bigint", f"snowflake_generate({arguments})", f"snowflake_settled({arguments})")
        for arguments in (
            "'discord_seq'",
            "'decimal_seq', 'decimal'",
            "'discord_seq', 'sonyflake', 9",
            "'discord_seq', 'node 4 bits, time 41 bits, counter 8 bits, random 9 bits, epoch 2020-01-01', 3",  # noqa: E501
        )
    ),
]
TABLE = "CREATE TABLE t (id tsid PRIMARY KEY DEFAULT tsid_generate())"
INSERT = "INSERT INTO t DEFAULT VALUES RETURNING id"
POLL = "SELECT id FROM t WHERE id < tsid_settled() ORDER BY id"
HOLDER = """SELECT holder_pid, holder_xid::text, held_since FROM idgen_status
    WHERE generator = 'idgen_tsid_seq'::regclass"""
TWO_PHASE = {"max_prepared_transactions": 200}


@pytest.fixture
def connect(server, db):
    db.execute(TABLE)
    return lambda: server.connect(db.info.dbname)


def begin(session, statement=INSERT):
    session.execute("BEGIN")
    return session.value(statement)


@pytest.mark.parametrize("type, new, bound", KINDS)
def test_exact_bound(db, connect, type, new, bound):
    a, b = connect(), connect()
    db.execute(f"CREATE TABLE k (id {type} PRIMARY KEY DEFAULT {new})")
    insert = "INSERT INTO k DEFAULT VALUES RETURNING id"
    poll = f"SELECT id FROM k WHERE id < {bound} ORDER BY id"
    assert db.column(poll) == []
    first = b.value(insert)
    assert db.column(poll) == [first]
    second, third = begin(a, insert), b.value(insert)
    assert db.column(poll) == a.column(poll) == [first]
    a.execute("COMMIT")
    assert db.column(poll) == [first, second, third]
    db.disable("seqscan", "bitmapscan")
    assert "Index Cond" in db.plan(poll)
    assert begin(db, f"SELECT {bound} IS NULL OR pg_current_xact_id_if_assigned() IS NULL")


@pytest.mark.parametrize(
    "kind, setting",
    [
        (KINDS[0], "default_transaction_isolation = 'read committed'"),
        (KINDS[0], "enable_indexscan = off; SET enable_bitmapscan = off"),
        (KINDS[4], "default_transaction_isolation = 'repeatable read'"),
        (KINDS[8], "default_transaction_isolation = serializable"),
    ],
)
def test_poller_sees_each_row_once(db, connect, kind, setting):
    outbox, poller = Outbox(db, *kind), connect()
    poller.execute(f"SET {setting}")
    poller.prepare_threshold = 0
    with outbox.load(connect, poller) as wait_for:
        wait_for(1500)
    assert outbox.missed(db) == set()


@pytest.mark.parametrize("bound", [None, "tsid_settled()"])
def test_row_that_commits_late_is_missed_only_without_the_bound(db, connect, bound):
    outbox, insert = Outbox(db, bound=bound), "INSERT INTO outbox DEFAULT VALUES RETURNING id"
    late = begin(writer := connect(), insert)
    db.execute(insert)
    outbox.poll(db)
    writer.execute("COMMIT")
    assert outbox.missed(db) == (set() if bound else {late})


def test_poller_with_two_phase_commit_a_jumping_clock_and_a_long_transaction(faked):
    session = faked.start(TWO_PHASE).connect()
    outbox = Outbox(session)
    session.execute("SELECT tsid_settled()")
    begin(unrelated := faked.connect(), "SELECT pg_current_xact_id()")
    with outbox.load(faked.connect, faked.connect(), two_phase=True) as wait_for:
        for step, seconds in enumerate([0, 2, -HOUR, 5, -1], 1):
            faked.clock.shift(seconds)
            wait_for(300 * step)
    assert outbox.missed(session) == set() and not unrelated.closed


@pytest.mark.parametrize("isolation", ["READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE"])
def test_writer_commits_between_the_snapshot_and_the_call(db, connect, isolation):
    writer, poller = connect(), connect()
    first, _, _ = db.value(INSERT), begin(writer), db.value(INSERT)
    db.execute("SELECT pg_advisory_lock(1)")
    poller.execute(f"BEGIN ISOLATION LEVEL {isolation}")
    late = "(SELECT CASE WHEN pg_advisory_lock(1) IS NOT NULL THEN tsid_settled() END)"
    with concurrent.futures.ThreadPoolExecutor() as pool:
        polled = pool.submit(poller.column, POLL.replace("tsid_settled()", late))
        wait_until(lambda: db.rows("SELECT 1 FROM pg_locks WHERE NOT granted AND objid = 1"))
        writer.execute("COMMIT")
        db.execute("SELECT pg_advisory_unlock(1)")
        assert polled.result() == [first]


def test_bound_does_not_rise_within_a_statement(db, connect):
    """A cursor tests it row by row, while newer statements have newer bounds."""
    writer = connect()
    db.value(INSERT), begin(writer)
    db.execute("INSERT INTO t SELECT FROM generate_series(1, 2)")
    db.execute("BEGIN; DECLARE c CURSOR FOR SELECT tsid_settled(), id < tsid_settled() FROM t")
    [(bound, below)] = db.rows("FETCH c")
    writer.execute("ROLLBACK")
    assert below and len(db.column(POLL)) == 3
    assert db.rows("FETCH ALL c") == [(bound, False)] * 2


@pytest.mark.parametrize("wrapper", ["tsid_settled()", "by_sql()", "by_plpgsql()"])
def test_bound_does_not_rise_in_a_stable_function(db, connect, wrapper):
    db.execute(
        """CREATE FUNCTION by_sql() RETURNS tsid STABLE SECURITY DEFINER RETURN tsid_settled();
        CREATE FUNCTION by_plpgsql() RETURNS tsid STABLE LANGUAGE plpgsql
            AS 'BEGIN RETURN tsid_settled(); END'"""
    )
    begin(writer := connect())
    db.execute("INSERT INTO t SELECT FROM generate_series(1, 2)")
    [(bound,)] = db.rows(f"SELECT {wrapper}")
    db.execute(f"BEGIN; DECLARE c CURSOR FOR SELECT {wrapper} FROM t; FETCH c")
    writer.execute("ROLLBACK")
    db.execute("DO $$ BEGIN FOR i IN 1..3000 LOOP PERFORM tsid_settled(); END LOOP; END $$")
    assert db.column("FETCH c") == [bound] != db.column(f"SELECT {wrapper}")


@pytest.mark.parametrize("isolation", ["READ COMMITTED", "REPEATABLE READ"])
@pytest.mark.parametrize("poll", ["EXISTS ({})", "first < tsid_settled()"])
def test_loop_in_one_transaction_sees_a_holder_roll_back(db, connect, isolation, poll):
    """The holder has no transaction id, so every snapshot of the loop looks the same."""
    begin(writer := connect(), "SELECT tsid_generate()")
    db.execute(f"{INSERT}; SELECT pg_advisory_lock(1)")
    poller = connect()
    loop = f"""BEGIN ISOLATION LEVEL {isolation};
        DO $$ DECLARE first tsid := (TABLE t); BEGIN FOR i IN 1..2 LOOP
            ASSERT ({poll.format(POLL)}) = (i = 2); PERFORM pg_advisory_lock(1);
        END LOOP; END $$"""
    with concurrent.futures.ThreadPoolExecutor() as pool:
        done = pool.submit(poller.execute, loop)
        wait_until(lambda: done.done() or db.wait_event_of(poller) == "advisory")
        writer.execute("ROLLBACK")
        db.execute("SELECT pg_advisory_unlock(1)")
        done.result()


def test_many_statements_in_one_transaction_take_no_more_memory(db):
    """Each call has a snapshot with another xmax, since a subtransaction has ended."""
    loop = """DO $$ BEGIN FOR i IN 1..{} LOOP
        BEGIN INSERT INTO scratch VALUES (1); RAISE division_by_zero;
        EXCEPTION WHEN division_by_zero THEN PERFORM tsid_settled(); END; END LOOP; END $$"""
    used = """SELECT sum(used_bytes) FROM pg_backend_memory_contexts
        WHERE name IN ('TopTransactionContext', 'idgen bounds')"""
    db.execute(f"BEGIN; CREATE TEMP TABLE scratch (n int); {loop.format(100)}")
    before = db.value(used)
    db.execute(loop.format(5000))
    assert db.value(used) < before + 5000


def test_bound_waits_for_alter_sequence(db, connect):
    """That removes the file which the bound would otherwise be reading."""
    id, poller = db.value("SELECT snowflake_generate('discord_seq')"), connect()
    for query in (
        f"SELECT {id} < snowflake_settled('discord_seq')",
        "SELECT count(lease) = 1 FROM idgen_status",
    ):
        db.execute("BEGIN; ALTER SEQUENCE discord_seq CACHE 1")
        with concurrent.futures.ThreadPoolExecutor() as pool, connect() as watcher:
            found = pool.submit(poller.value, query)
            wait_until(lambda: found.done() or watcher.wait_event_of(poller) == "relation")
            assert not found.done()
            db.execute("COMMIT")
            assert found.result()


def test_very_old_snapshot(db, connect):
    old, writer = connect(), connect()
    before = [writer.value(INSERT) for _ in range(100)]
    open_then = begin(slow := connect())
    db.value(INSERT)
    old.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
    slow.execute("COMMIT")
    for session in (slow, writer) * 300:
        session.execute("SELECT ulid_generate(); INSERT INTO t DEFAULT VALUES")
    assert old.value("SELECT tsid_settled() <= %s", open_then)
    assert set(old.column(POLL)) <= set(before) and len(db.column(POLL)) == 702


def test_only_the_same_generator_holds_it_back(server, db, connect, new_database):
    begin(connect(), "SELECT (pg_current_xact_id(), ulid_generate(), snowflake_generate())::text")
    begin(elsewhere := new_database(), "SELECT tsid_generate()")
    rows = [db.value(INSERT) for _ in range(100)]
    assert db.column(POLL) == rows and db.rows(HOLDER) == [(None, None, None)]
    assert elsewhere.rows(HOLDER)[0][0] == elsewhere.info.backend_pid


def test_status_names_the_holder(faked):
    faked.clock.freeze(T)
    session, first, second = (faked.connect() for _ in range(3))
    session.execute(TABLE)
    begin(first)
    faked.clock.freeze(T, 5000)
    begin(second), first.value(INSERT)
    xid = first.value("SELECT pg_current_xact_id()::text")
    assert session.rows(HOLDER) == [(first.info.backend_pid, xid, T)]
    session.execute("SELECT pg_terminate_backend(%s)", [first.info.backend_pid])
    wait_until(lambda: session.rows(HOLDER)[0][0] == second.info.backend_pid)


def test_id_from_a_subtransaction_that_rolled_back(db, connect):
    writer = connect()
    writer.execute("BEGIN; SAVEPOINT s")
    id = writer.value("SELECT tsid_generate()")
    writer.execute("ROLLBACK TO s")
    db.value(INSERT)
    assert db.column(POLL) == []
    writer.execute("INSERT INTO t VALUES (%s)", [id])
    writer.execute("COMMIT")
    assert len(db.column(POLL)) == 2


@pytest.mark.parametrize("count", [3, 16, 100])
def test_several_generators_in_a_transaction(db, connect, count):
    db.execute("".join(f"CREATE SEQUENCE g{i};" for i in range(count)))
    draw = f"""SELECT array_agg(snowflake_generate(('g' || i)::regclass))
        FROM generate_series(0, {count - 1}) i"""
    below = """SELECT count(*) FROM unnest(%s::bigint[]) WITH ORDINALITY t (id, i)
        WHERE id < snowflake_settled(('g' || i - 1)::regclass)"""
    ids = begin(writer := connect(), draw)
    db.execute(draw)
    assert db.value(below, ids) == 0
    row = db.value(INSERT)
    assert count > 16 or db.column(POLL) == [row]
    writer.execute("COMMIT")
    assert db.value(below, ids) == count


@pytest.mark.parametrize("state", ["open", "prepared", "restarted", "committed"])
def test_many_generators_hold_back_only_their_own_database(new_cluster, state):
    cluster = new_cluster(TWO_PHASE)
    cluster.psql(TABLE + "".join(f";CREATE SEQUENCE g{i}" for i in range(40)))
    cluster.psql("CREATE DATABASE other TEMPLATE postgres", "-d", "template1")
    writer = cluster.connect()
    draw = """SELECT count(snowflake_generate(oid)), pg_current_xact_id() FROM pg_class
        WHERE relname ~ '^g[0-9]'"""
    writer.execute(f"BEGIN; {draw}; {INSERT}")
    if state in ("prepared", "restarted"):
        writer.execute("PREPARE TRANSACTION 'p'")
    if state == "restarted":
        cluster.restart()
    own, other = cluster.connect(), cluster.connect("other")
    own.execute(INSERT)
    row = other.value(INSERT)
    for poller in (own, other):
        poller.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
    if state == "committed":
        writer.execute("COMMIT")
        for _ in range(3):
            writer.execute(draw)
    assert own.column(POLL) == []
    assert other.column(POLL) == [row] and other.rows(HOLDER) == [(None, None, None)]


@pytest.mark.parametrize("end", ["COMMIT", "PREPARE TRANSACTION 'p'"])
def test_parallel_workers_hold_for_a_leader_without_the_library(new_cluster, end):
    cluster = new_cluster(TWO_PHASE)
    db, leader = cluster.connect(), cluster.connect()
    db.execute(
        f"""{TABLE}; CREATE TABLE u (id int8);
        CREATE TABLE source AS SELECT generate_series(1, 1000);
        CREATE FUNCTION draw() RETURNS bigint LANGUAGE plpgsql PARALLEL SAFE
        AS 'BEGIN RETURN tsid_generate()::bigint; END'; SELECT tsid_settled()"""
    )
    leader.force_parallel()
    leader.execute("SET parallel_leader_participation = off")
    id = begin(leader, "SELECT min(draw()) FROM source")
    assert leader.column("SELECT name FROM pg_settings WHERE name = 'idgen.node'") == []
    row = db.value(INSERT)
    assert db.column(POLL) == [] and db.rows(HOLDER)[0][0] == leader.info.backend_pid
    leader.execute(f"INSERT INTO u VALUES ({id}); {end}")
    if end != "COMMIT":
        assert db.column(POLL) == []
        db.execute("COMMIT PREPARED 'p'")
    assert db.column(POLL) == [row] and db.value("SELECT id < tsid_settled() FROM u")


@pytest.mark.parametrize("crash", [False, True])
def test_prepared_transaction(new_cluster, crash):
    cluster = new_cluster(TWO_PHASE)
    db = cluster.connect()
    db.execute(TABLE)
    first, second = db.value(INSERT), begin(db)
    db.execute("PREPARE TRANSACTION 'p'")
    third = db.value(INSERT)
    if crash:
        cluster.kill()
        db = cluster.restart().connect()
    assert db.column(POLL) == ([] if crash else [first])
    [(pid, xid, _)] = db.rows(HOLDER)
    assert pid is None and xid == db.value("SELECT transaction::text FROM pg_prepared_xacts")

    old = cluster.connect()
    old.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
    db.execute("COMMIT PREPARED 'p'")
    assert third not in old.column(POLL) and db.column(POLL) == [first, second, third]


def test_many_prepared_transactions(new_cluster):
    db = new_cluster(TWO_PHASE).connect()
    db.execute(TABLE + "".join(f";CREATE SEQUENCE g{i}" for i in range(10)))
    rows = []
    for i in range(200):
        rows.append(begin(db))
        db.execute("SELECT snowflake_generate(oid) FROM pg_class WHERE relname ~ '^g[0-9]'")
        db.execute(f"PREPARE TRANSACTION '{i}'")
    for i in reversed(range(200)):
        assert i % 50 or db.column(POLL) == []
        db.execute(f"COMMIT PREPARED '{i}'")
    assert db.column(POLL) == rows


def test_work_does_not_grow_with_another_transactions_subtransactions(new_cluster):
    """Asking after each of them would read the log of subtransactions."""
    cluster = new_cluster(TWO_PHASE)
    db, other = cluster.connect(), cluster.connect()
    if db.info.server_version < 150000:
        pytest.skip("statistics cannot be flushed before 15")
    db.execute(f"{TABLE}; CREATE TABLE scratch ()")
    rows = []
    for i in range(50):
        rows.append(begin(db))
        db.execute(f"PREPARE TRANSACTION '{i}'")
    for i in range(50):
        db.execute(f"COMMIT PREPARED '{i}'")
    other.execute(
        """BEGIN; DO $$ BEGIN FOR i IN 1..5000 LOOP
        BEGIN INSERT INTO scratch DEFAULT VALUES; EXCEPTION WHEN OTHERS THEN END;
        END LOOP; END $$"""
    )

    def pages_read():
        db.execute("SELECT pg_stat_force_next_flush()")
        return db.value("SELECT sum(blks_hit + blks_read) FROM pg_stat_slru")

    before = pages_read()
    assert db.column(POLL) == rows
    assert pages_read() - before < 2000


def test_worker_puts_its_hold_before_it_joins_the_throttles_queue(faked):
    """Its hold has the 65th entry, so adding it asks the lock manager about the others. A server
    with assertions stops if that happens in the queue."""
    faked.clock.freeze(T)
    db = faked.start(TWO_PHASE).connect()
    if db.info.server_version < 160000:
        pytest.skip("a worker is forked in a signal handler, where libfaketime gives the real time")
    call = "snowflake_generate('discord_seq', 'time 41 bits, epoch 2020-01-01, tick 20 ms', 0)"
    db.execute("CREATE TABLE source AS SELECT generate_series(1, 3)")
    for i in range(64):
        last = begin(db, f"SELECT {call}")
        db.execute(f"PREPARE TRANSACTION '{i}'")
    db.force_parallel()
    db.execute("SET parallel_leader_participation = off")
    assert "Gather" in db.plan(f"SELECT max({call}) FROM source")
    assert db.value(f"SELECT max({call}) FROM source") == last + 3


def test_killed_backend(faked):
    db = faked.connect()
    db.execute(TABLE)
    first, _, second = db.value(INSERT), begin(writer := faked.connect()), db.value(INSERT)
    faked.clock.shift(-HOUR)
    faked.kill_backend(writer)
    db = faked.connect()
    bound = db.value("SELECT tsid_settled()")
    assert db.column(POLL) == [first, second] and db.value(INSERT) >= bound


def test_setval_does_not_raise_it_past_ids_to_come(faked):
    faked.clock.freeze(T)
    db = faked.connect()
    db.execute("SELECT snowflake_generate('discord_seq'), setval('discord_seq', 1800000000000)")
    bound = db.value("SELECT snowflake_settled('discord_seq')")
    assert db.value("SELECT snowflake_generate('discord_seq')") >= bound


def test_refusals(new_cluster):
    primary = new_cluster()
    primary.psql("CREATE ROLE reader LOGIN")
    reader = primary.connect(user="reader")
    assert reader.value("SELECT tsid_settled() IS NOT NULL")
    assert reader.error("SELECT snowflake_settled('discord_seq')").sqlstate == "42501"
    assert primary.connect().error("SELECT snowflake_settled('pg_class')").sqlstate == "42809"
    worker = primary.connect(application_name="citus_internal gpid=10000001234")
    standby = new_cluster(empty=True).copy_of(primary, "-R").start().connect()
    for _, _, bound in KINDS:
        error = standby.error(f"SELECT {bound}")
        assert error.sqlstate == "55000" and "Only the primary" in error.message_detail
        error = worker.error(f"SELECT {bound}")
        assert error.sqlstate == "55000" and "coordinator" in error.message_detail


@pytest.mark.skipif("IDGEN_BIG" not in os.environ, reason="needs 12 GB of memory; set IDGEN_BIG")
def test_five_thousand_connections(new_cluster):
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    cluster = new_cluster({"max_connections": 5010})
    db = cluster.connect()
    db.execute(TABLE)
    # Plain libpq, since select() takes no descriptor past 1023.
    writers = [psycopg.pq.PGconn.connect(cluster.conninfo().encode()) for _ in range(5000)]
    rows = [w.exec_(f"BEGIN; {INSERT}".encode()).get_value(0, 0).decode() for w in writers]
    for writer in writers[:4000] + writers[4001:]:
        writer.exec_(b"COMMIT")
    assert db.column(POLL) == rows[:4000]
    writers[4000].exec_(b"COMMIT")
    assert db.column(POLL) == rows
