"""idgen_poll passes no row that can still appear."""

import concurrent.futures

import pytest

from cluster import wait_until
from outbox import PolledOutbox
from portable import INSTALL, TO_EXTENSION

EDITIONS = {"extension": "CREATE EXTENSION idgen", "portable": INSTALL}
EDITIONS["moved"] = f"{INSTALL}; {TO_EXTENSION}"
KEYS = pytest.mark.parametrize(
    "edition, column",
    [
        *((edition, "bigint DEFAULT tsid_generate()") for edition in EDITIONS),
        *((edition, "uuid DEFAULT idgen_uuid_v7()") for edition in EDITIONS),
        ("extension", "typeid DEFAULT typeid_generate('a')"),
        ("extension", "bigint DEFAULT snowflake_generate('idgen_snowflake_seq', 'twitter', 3)"),
        ("extension", "integer GENERATED ALWAYS AS IDENTITY"),
        ("portable", "bigint DEFAULT snowflake_generate()"),
        ("portable", "bigserial"),
    ],
)
INSERT = "INSERT INTO outbox DEFAULT VALUES"
COUNT = "SELECT count(*) FROM idgen_poll(NULL::outbox, NULL, patience => '50 ms')"


def outbox_in(new_cluster, edition, column):
    cluster = new_cluster(empty=True).initdb().start({"max_prepared_transactions": 10})
    session = cluster.connect()
    session.execute(EDITIONS[edition])
    return cluster, session, PolledOutbox(session, column)


@KEYS
def test_races(new_cluster, edition, column):
    cluster, session, outbox = outbox_in(new_cluster, edition, column)
    slow = cluster.connect()
    for opened, ended, total in [
        (f"BEGIN; SAVEPOINT s; {INSERT}; RELEASE s", "COMMIT", 2),
        (f"BEGIN; {INSERT}; PREPARE TRANSACTION 'p'", "COMMIT PREPARED 'p'", 4),
    ]:
        slow.execute(opened)
        session.execute(INSERT)
        assert session.value(COUNT) <= total - 2
        slow.execute(ended)
        assert session.value(COUNT) == total

    with outbox.load(cluster.connect, cluster.connect(), 4, two_phase=True) as wait_for:
        wait_for(300)
    assert outbox.missed(session) == set()


@pytest.mark.parametrize("draw", ["tsid_generate()", "nextval('s')"])
def test_id_that_is_drawn_first_and_committed_during_the_poll(server, new_database, draw):
    db = new_database(install=f"{INSTALL}; CREATE SEQUENCE s")
    outbox = PolledOutbox(db, f"bigint DEFAULT {draw}")
    slow, poller = (server.connect(db.info.dbname) for _ in range(2))
    slow.execute("BEGIN")
    first = slow.value(f"SELECT {draw}")
    db.execute(INSERT)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        polling = pool.submit(outbox.poll, poller)
        wait_until(lambda: db.wait_event_of(poller) == "PgSleep")
        slow.execute(f"INSERT INTO outbox VALUES ({first}); COMMIT")
        assert polling.result()[0] == str(first) and len(outbox.seen) == 2


def test_writers_that_come_between_the_look_at_the_locks_and_the_read(server, db):
    PolledOutbox(db)
    slow, poller = (server.connect(db.info.dbname) for _ in range(2))
    db.execute("BEGIN; REINDEX INDEX outbox_pkey")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        polling = pool.submit(poller.value, COUNT)
        wait_until(lambda: slow.wait_event_of(poller) == "relation")
        slow.execute("BEGIN; SELECT nextval('outbox_id_seq')")
        db.execute(f"{INSERT}; COMMIT")
        assert polling.result() == 0


def test_prepared_transaction_across_a_restart(new_cluster):
    cluster, session, _ = outbox_in(new_cluster, "portable", "bigserial")
    session.execute(f"BEGIN; {INSERT}; PREPARE TRANSACTION 'p'")
    session.execute(INSERT)
    cluster.kill()
    cluster.restart()
    session = cluster.connect()
    assert session.value(COUNT) == 0
    session.execute("COMMIT PREPARED 'p'")
    assert session.value(COUNT) == 2


@pytest.mark.parametrize("edition", ["extension", "portable"])
def test_pages_and_row_security(server, new_database, role, edition):
    db = new_database(install=EDITIONS[edition])
    db.execute(
        f"""CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate(), n int);
        INSERT INTO t (n) SELECT generate_series(1, 9); GRANT SELECT ON t TO {role};
        ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (n % 2 = 0)"""
    )
    user = server.connect(db.info.dbname, role)
    page = user.rows("SELECT id, n FROM idgen_poll(NULL::t, 0, 3)")
    assert [n for _, n in page] == [2, 4, 6]
    assert user.column("SELECT n FROM idgen_poll(NULL::t, %s)", page[-1][0]) == [8]


@pytest.mark.parametrize(
    "column, why",
    [
        ("bigint GENERATED ALWAYS AS IDENTITY (CACHE 20)", "has a cache"),
        ("bigint GENERATED ALWAYS AS IDENTITY (CYCLE)", "does not only rise"),
        ("uuid DEFAULT gen_random_uuid()", "not drawn in order"),
        ("bigint DEFAULT -tsid_generate()", "not drawn in order"),
        ("bigint", "not drawn in order"),
        ("text DEFAULT tsid_generate()", "do not sort"),
    ],
)
def test_key_that_it_cannot_vouch_for(new_database, column, why):
    db = new_database(install=INSTALL)
    PolledOutbox(db, column)
    error = db.error(COUNT)
    assert error.sqlstate == "55000" and why in error.message_primary


def test_waiting_needs_read_committed(db):
    PolledOutbox(db)
    db.execute("BEGIN ISOLATION LEVEL REPEATABLE READ")
    assert db.error(COUNT).sqlstate == "25000"


def test_behind_pgbouncer(new_cluster):
    cluster, session, outbox = outbox_in(new_cluster, "portable", "bigint DEFAULT tsid_generate()")
    with cluster.pooler() as port:
        with outbox.load(cluster.connect, cluster.connect(port=port), 4) as wait_for:
            wait_for(200)
    assert outbox.missed(session) == set()
