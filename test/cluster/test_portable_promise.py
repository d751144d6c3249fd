"""The portable edition's promise, before the same witness as the extension's."""

import concurrent.futures
import contextlib
import datetime
import os
import random
import time

import psycopg
import pytest

from cluster import wait_until
from portable import (
    GENERATORS,
    INSTALL,
    SEQUENCES,
    TO_EXTENSION,
    altered,
    client,
    install_in,
    owner,
)
from promise import HOUR, T, Witness, draw, draw_query, in_threads, lead, repeating

NODE = "SELECT tsid_node(tsid_generate())"
LOCKS = """SELECT count(*) FROM pg_locks
    WHERE (locktype = 'advisory' OR relation = 'idgen_lock'::regclass)"""
WAITING = f"{LOCKS} AND NOT granted"


@pytest.fixture
def site(faked):
    return install_in(faked)


def store(session, witness):
    """Draws ids in a transaction that writes and commits."""
    with session.transaction():
        witness.draw(session)
        session.execute("SELECT lo_create(0)")


@pytest.mark.parametrize("g", GENERATORS, ids=lambda g: g.call)
@pytest.mark.parametrize("race", ["the clock steps back", "the counter is at 4094"])
def test_race_with_a_stalled_holder(site, g, race):
    """A stalls just before its setval, and B tries to draw A's target."""
    admin, a, b, witness = owner(site), client(site), client(site), Witness([g])
    mark = "        -- The lease first"
    admin.execute(altered(mark, "PERFORM pg_advisory_xact_lock_shared(1);" + mark))
    admin.execute("SELECT idgen_set_node(1)")
    site.clock.freeze(T + datetime.timedelta(days=10000))
    witness.draw(a, 1)
    position = g.sequence.replace("_seq", "_pos")
    if "4094" in race:
        admin.execute(f"SELECT setval('{position}', last_value >> 12 << 12 | 4094) FROM {position}")

    site.clock.freeze(T + datetime.timedelta(days=10000), 1)
    admin.execute("SELECT pg_advisory_lock(1)")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        try:
            first = pool.submit(witness.draw, a, 1)
            wait_until(lambda: admin.value(WAITING) == 1)
            if "back" in race:
                site.clock.freeze(T + datetime.timedelta(days=10000))
            second = pool.submit(witness.draw, b, 5000)
            wait_until(lambda: second.done() or admin.value(WAITING) == 2)
            assert not second.done()
        finally:
            admin.execute("SELECT pg_advisory_unlock(1)")
        first.result(), second.result()
    witness.draw(a, 2000)


def test_concurrent_sessions(server, new_database):
    name = new_database(install=INSTALL).info.dbname
    Witness(GENERATORS).draw_concurrently([server.connect(name) for _ in range(6)], 10_000)


def test_jumping_clock(site):
    rng = random.Random(0)
    with Witness(GENERATORS).load(lambda: client(site), count=30) as progress:
        for _ in range(30):
            site.clock.shift(rng.uniform(-1, 1) * rng.choice([0.002, 2, HOUR]))
            progress()


def test_ids_carry_the_clock(site):
    site.clock.freeze(T)
    session = client(site)
    for g in GENERATORS:
        times = session.column(f"SELECT {g.timestamp()} FROM generate_series(1, 3)")
        assert times == [T] * 3


def test_kills(site):
    witness = Witness(GENERATORS)
    for round in range(4):
        site.clock.shift(60 * round)
        with client(site).transaction(force_rollback=True) as lost:
            witness.draw(lost.connection)  # writes the lease, and never commits
        session = client(site)
        store(session, witness)
        site.clock.shift(-HOUR)
        if round % 2:
            site.kill_backend(session)
        else:
            site.kill()
            site.restart()
        store(client(site), witness)


def test_cancels_leak_no_lock_and_no_time(server, new_database):
    """It is ahead of the clock, so every call takes the lock."""
    admin, witness = new_database(install=INSTALL), Witness(GENERATORS)
    for sequence in SEQUENCES:
        admin.execute("SELECT idgen_advance(%s, now() + interval '1 hour')", [sequence])
    ours = f"{LOCKS} AND pid = pg_backend_pid()"

    def cancel_often(session):
        for _ in range(300):
            with contextlib.suppress(psycopg.errors.QueryCanceled):
                session.execute(f"SET LOCAL statement_timeout = 1; {draw_query(9999, GENERATORS)}")
            assert session.value(ours) == 0
        with session.transaction():
            witness.draw(session)
            assert session.value(ours) == 0

    in_threads(cancel_often, [server.connect(admin.info.dbname) for _ in range(3)])
    assert lead(admin, "idgen_tsid_seq") < HOUR + 0.5


def test_behind_pgbouncer(site):
    with site.pooler("app") as port:
        with Witness(GENERATORS).load(lambda: client(site, port=port), 6, 30) as progress:
            for seconds in (5, -5, 0):
                site.clock.shift(seconds)
                progress()


def test_standby_and_its_promotion(site, behind):
    witness = Witness(GENERATORS)
    owner(site).execute("SELECT idgen_set_node(3)")
    standby = client(behind.follow(site))
    site.clock.shift(60)
    start = time.monotonic()  # the lead shrinks from here on
    store(client(site), witness)
    for g in GENERATORS[:2]:
        assert standby.error(f"SELECT {g.call}").sqlstate == "25006"
    Witness(GENERATORS[2:], ordered=False).draw(standby)
    wait_until(lambda: lead(standby, "idgen_tsid_seq") + time.monotonic() - start > HOUR + 59)
    site.kill()
    behind.promote()
    witness.draw(standby)
    assert standby.value(NODE) == 3


@pytest.mark.parametrize("copy", ["", "--no-unlogged-table-data", "template"])
def test_copy_goes_on_without_the_node(site, copy):
    witness = Witness(GENERATORS)
    with owner(site) as source:
        derived = source.value(NODE)
        source.execute("SELECT idgen_set_node(%s)", [derived ^ 1])
        witness.draw(source)
    site.clock.shift(-HOUR)
    site.psql(
        f"CREATE DATABASE copy OWNER owner TEMPLATE {'app' if copy == 'template' else 'template0'}"
    )
    if copy != "template":
        site.psql(site.run("pg_dump", "-U", "other", "app", *copy.split()), "copy")
    session = site.connect("copy", "owner")
    notices = session.notices()
    witness.draw(session)
    assert ["another cluster or database" in notice[0] for notice in notices] == [True]
    status = "SELECT node, node_derived FROM idgen_status WHERE generator::text ~ 'tsid'"
    assert session.rows(status) == [(session.value(NODE), True)]
    assert owner(site).rows(status) == [(derived ^ 1, False)]
    session.execute(INSTALL)
    witness.draw(session)


def test_pg_upgrade(new_cluster, behind):
    old = new_cluster(empty=True, bindir=os.environ.get("IDGEN_OLD_BINDIR"))
    witness = Witness(GENERATORS)
    witness.draw(client(install_in(old.initdb("--data-checksums").start())))
    behind.upgrade_from(old).start()
    witness.draw(client(behind))
    owner(behind).execute(INSTALL)
    store(client(behind), witness)
    behind.kill()
    witness.draw(client(behind.restart()))


def test_node(site):
    site.clock.freeze(T)
    admin, witness = owner(site), Witness(GENERATORS)
    for node in (1023, 7, 0):
        admin.execute("SELECT idgen_set_node(%s)", [node])
        witness.draw(admin)
        assert (
            admin.value(NODE) == admin.value("SELECT snowflake_node(snowflake_generate())") == node
        )
    assert lead(admin, "idgen_tsid_seq") < 0.1
    assert admin.error("SELECT idgen_set_node(1024)").sqlstate == "22023"
    admin.execute("SELECT lo_create(0)")
    site.kill()
    assert client(site.restart()).value(NODE) == 0


def test_advance_reset_and_the_end(site):
    admin, ordinary = owner(site), Witness(GENERATORS)
    ordinary.draw(admin)
    for g in GENERATORS:
        past = admin.value("SELECT date_trunc('ms', now()) + interval '1 year'")
        assert admin.value("SELECT idgen_advance(%s, %s)", g.sequence, past) > past
        assert admin.value(f"SELECT {g.timestamp()}") > past
    admin.execute("SELECT idgen_advance('idgen_tsid_seq', '2089-09-06 15:47:35.550Z')")
    assert admin.error(draw_query(5000, GENERATORS[:1])).sqlstate == "2200H"

    in_threads(lambda name: owner(site).execute("SELECT idgen_reset(%s)", [name]), SEQUENCES)
    store(admin, ordinary)
    site.kill()
    ordinary.draw(client(site.restart()))
    assert max(lead(client(site), sequence) for sequence in SEQUENCES) < 2


USERS_OBJECTS = """
    CREATE TABLE t (a bigint PRIMARY KEY DEFAULT tsid_generate(), b uuid DEFAULT ulid_generate(),
        c text GENERATED ALWAYS AS (typeid_from_uuid('cus', b)) STORED);
    CREATE INDEX ON t (tsid_timestamp(a)); GRANT ALL ON t TO other;
    CREATE VIEW v AS SELECT tsid_from_bigint(a), (SELECT count(*) > 0 FROM idgen_status) FROM t;
    INSERT INTO t SELECT FROM generate_series(1, 1000)"""
TOUCHED = """SELECT oid, xmin::text FROM pg_class WHERE relname !~ '^idgen' AND oid > 16383
        AND relnamespace = 'public'::regnamespace
    UNION ALL SELECT oid, xmin::text FROM pg_attrdef
    UNION ALL SELECT oid, xmin::text FROM pg_rewrite WHERE ev_class = 'v'::regclass"""


def test_moves_under_load(new_cluster):
    """Both editions have one node, so only their order keeps them apart."""
    cluster = install_in(new_cluster({"idgen.node": 4}))
    admin, witness = owner(cluster), Witness(GENERATORS)
    admin.execute(f"SELECT idgen_set_node(4); {USERS_OBJECTS}")
    untouched = set(admin.rows(TOUCHED))
    inserts = ["INSERT INTO t SELECT FROM generate_series(1, 20)"]
    with repeating([client(cluster, prepare_threshold=0)], inserts):
        with witness.load(lambda: client(cluster), count=200, commit=True) as progress:
            for script in (TO_EXTENSION, TO_EXTENSION, INSTALL) * 2:
                admin.execute(script)
                progress()
                assert ("_extension" in admin.plan("TABLE v", "VERBOSE")) == (script != INSTALL)
    assert untouched <= set(admin.rows(TOUCHED))
    assert admin.column("SELECT DISTINCT tsid_node(a) FROM t") == [4]
    admin.execute("DROP EXTENSION idgen; SET enable_seqscan = off")
    assert admin.value("SELECT count(*) FROM t WHERE tsid_timestamp(a) < 'infinity'") > 1000


@pytest.mark.parametrize(
    "first, second", [(INSTALL, TO_EXTENSION), (TO_EXTENSION, INSTALL)], ids="ab"
)
def test_statement_that_spans_a_move(site, first, second):
    """It is planned before, and draws after, in the same tick as another session."""
    admin, slow, witness = owner(site), client(site), Witness(GENERATORS)
    admin.execute(f"SELECT idgen_set_node(1); {first}")
    site.clock.freeze(T + datetime.timedelta(days=10000))
    witness.draw(slow)
    admin.execute("SELECT pg_advisory_lock(1)")
    query = draw_query(5000, GENERATORS).replace("(1, ", "(length(pg_advisory_lock(1) || '.'), ")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        try:
            late = pool.submit(slow.rows, query)
            wait_until(lambda: admin.value(WAITING) == 1)
            admin.execute(second)
            witness.see(draw(admin, 5000, GENERATORS))
        finally:
            admin.execute("SELECT pg_advisory_unlock(1)")
        witness.see([ids.split() for ids in late.result()[0]])
    witness.draw(admin)


def test_move_keeps_the_node(new_cluster):
    cluster = install_in(new_cluster())
    admin = owner(cluster)
    admin.execute("SELECT idgen_set_node(4)")
    assert "idgen.node = 4" in admin.error(TO_EXTENSION).message_hint
    cluster.psql("ALTER DATABASE app SET idgen.node = 5")
    admin = owner(cluster)
    assert "idgen.node = 4" in admin.error(TO_EXTENSION).message_hint
    admin.execute(f"SELECT idgen_set_node(NULL); {TO_EXTENSION}")
    assert admin.error("SELECT idgen_set_node(6)").sqlstate == "55000"
    admin.execute(INSTALL)
    assert admin.value(NODE) == 5


def test_moves_while_clients_draw_in_both_orders(new_cluster):
    cluster = install_in(new_cluster())
    calls = ["SELECT tsid_generate()", "SELECT idgen_uuid_v7()", "SELECT snowflake_generate()"]
    orders = ["; SELECT pg_sleep(0.005); ".join(order) for order in (calls, calls[::-1])]
    admin = owner(cluster)
    admin.execute("SET statement_timeout = '30s'")
    with repeating([client(cluster) for _ in range(4)], orders[:1]):
        with repeating([client(cluster) for _ in range(4)], orders[1:]):
            for script in (TO_EXTENSION, INSTALL) * 2:
                admin.execute(script)
                assert ("_extension" in admin.plan("SELECT ulid_generate()", "VERBOSE")) == (
                    script != INSTALL
                )


def test_first_id_after_an_advance_has_this_node(site):
    site.clock.freeze(T + datetime.timedelta(days=10000))
    advance = "SELECT idgen_advance('idgen_tsid_seq', now() - interval '1 day')"
    with owner(site) as source:
        source.execute(advance)
        derived = source.value("SELECT max(node) FROM idgen_status")
        assert source.value(NODE) == derived
        source.execute("SELECT idgen_set_node(%s)", [derived ^ 1])
    site.psql("CREATE DATABASE copy OWNER owner TEMPLATE app")
    copy = site.connect("copy", "owner")
    copy.execute(advance)
    assert copy.rows(f"{NODE}, true") == copy.rows(
        "SELECT node, node_derived FROM idgen_status LIMIT 1"
    )
