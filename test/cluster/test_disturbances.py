"""Nobody drives a generator ahead with what USAGE allows, or by having many of their own."""

import concurrent.futures
import contextlib
import datetime
import os
import signal
import time

import psycopg
import pytest

from cluster import process_state, wait_until
from promise import BUILT_IN, HEALTHY_LEAD, HOUR, T, Witness, lead, repeating, snowflake

DISCORD = snowflake("discord_seq", "discord")


@pytest.fixture
def guest(server, db, role):
    """Makes sessions of a role that has had a blanket GRANT."""
    db.execute(f"GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO {role}")
    return lambda count=1: [server.connect(db.info.dbname, role) for _ in range(count)]


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_generator_takes_no_nextval_and_no_other_layout(db, guest, name):
    Witness().draw(db)
    [session], before = guest(), db.rows(f"TABLE {name}")
    assert session.error(f"SELECT nextval('{name}')").sqlstate == "2200H"
    for call in ("generate(", "reserve(1, ", "settled("):
        error = session.error(f"SELECT snowflake_{call}'{name}', 'seconds2000', 0)")
        assert error.sqlstate == "22023" and "Its layout is" in error.message_detail
    assert db.rows(f"TABLE {name}") == before


def test_built_in_generator_by_name_in_its_own_layout(db):
    calls = ["snowflake_generate()", "snowflake_generate('idgen_snowflake_seq', 'twitter')"] * 3
    ids = [db.value(f"SELECT {call}") for call in calls]
    assert ids == sorted(set(ids))


def test_leftover_nextval_is_slept_for(db, guest):
    """Each call voids a lease, which skips a second."""
    witness = Witness([DISCORD])
    for _ in range(5):
        witness.draw(*guest(), 1)
        value = db.value("SELECT nextval('discord_seq')")
    assert guest()[0].value(f"SELECT {DISCORD.timestamp()}").timestamp() * 1000 >= value - 0.5
    assert lead(db, "discord_seq") < 1.01


def test_default_with_nextval_cannot_carry_a_generator_away(server, db):
    db.execute(
        f"""SELECT {DISCORD.call}; CREATE TABLE t (id bigint DEFAULT nextval('discord_seq'));
        INSERT INTO t SELECT FROM generate_series(1, 200000)"""
    )
    session = server.connect(db.info.dbname)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        drawn = pool.submit(session.value, f"SELECT {DISCORD.timestamp()}")
        wait_until(lambda: drawn.done() or db.wait_event_of(session) == "sleep")
        assert "leftover_nextval" in db.column("SELECT problem FROM idgen_check()")
        assert not drawn.done()
        db.execute("ALTER TABLE t ALTER id DROP DEFAULT")
        assert drawn.result().timestamp() * 1000 >= db.value("SELECT max(id) FROM t") - 0.5


@pytest.mark.parametrize("ms", [1, 33, 1000, 33 * 2000, HOUR * 1000])
def test_setval_raises_the_floor(server, db, ms):
    """A sleep of an hour would never end."""
    db.execute(f"SELECT {DISCORD.call}, nextval('discord_seq')")
    floor = db.value(f"SELECT setval('discord_seq', last_value + {ms}) FROM discord_seq")
    session = server.connect(db.info.dbname, options="-c statement_timeout=2min")
    assert session.value(f"SELECT {DISCORD.timestamp()}").timestamp() * 1000 >= floor - 0.5


@pytest.mark.parametrize(
    "change",
    [
        "SELECT setval('discord_seq', last_value + 1) FROM discord_seq",
        "ALTER SEQUENCE discord_seq RESTART",
    ],
)
def test_lease_that_is_voided_again_and_again_is_paid_for(server, db, change):
    witness, end = Witness([snowflake("discord_seq", "discord, tick 100 ms")]), time.time() + 3
    while time.time() < end:
        witness.draw(server.connect(db.info.dbname), 1)
        db.execute(change)
    assert lead(db, "discord_seq") < HEALTHY_LEAD + 0.2


def test_long_tick_that_begins_just_now(db, guest):
    """The generator's own ids can cross into that tick while the guest is being let in."""
    [session] = guest()
    busy = f"SELECT count({DISCORD.call}), count(random()::text) FROM generate_series(1, 9999)"
    db.execute(busy)
    session.execute("SET statement_timeout = '20 ms'")
    with repeating(guest(), [busy]):
        for _ in range(300):
            epoch = int(time.time() * 1000) - 59999
            layout = f"time 32 bits, counter 8 bits, epoch {epoch} ms, tick 60 s"
            with contextlib.suppress(psycopg.errors.QueryCanceled):
                session.execute(f"SELECT snowflake_generate('discord_seq', '{layout}', 0)")
    assert lead(db, "discord_seq") < HEALTHY_LEAD


def test_long_tick_is_not_waited_for_after_a_restart(faked):
    faked.clock.freeze(T)
    faked.psql(
        """CREATE TABLE t (
            id bigint DEFAULT snowflake_generate('discord_seq', 'seconds2000, tick 60 s'));
        CREATE ROLE app LOGIN; GRANT ALL ON t TO app; GRANT USAGE ON discord_seq TO app"""
    )
    for _ in range(2):
        app = faked.restart().connect(user="app", options="-c statement_timeout=20s")
        app.execute("INSERT INTO t DEFAULT VALUES")


@pytest.mark.parametrize("before", ["nothing", "restart", "advance"])
@pytest.mark.parametrize(
    "refused",
    [
        "snowflake_generate('discord_seq', 'twitter, epoch 2030-01-01')",
        "snowflake_reserve(1, 'discord_seq', 'twitter, epoch 2025-01-02')",
        # Its ids have just turned negative, and its next tick starts in 59 seconds.
        """snowflake_generate('discord_seq',
            'time 2 bits, node 31 bits, counter 31 bits, epoch 1735689479000 ms, tick 60 s', 0)""",
    ],
)
def test_refused_call_leaves_the_throttle_on(faked, before, refused):
    faked.clock.freeze(T)
    draw = "snowflake_generate('discord_seq', 'time 41 bits, epoch 2020-01-01, tick 500 ms', 0)"
    if before == "restart":
        faked.psql(f"SELECT {draw}")
        faked.restart()
    elif before == "advance":
        faked.psql("SELECT idgen_advance('discord_seq', now())")
    session, watcher = faked.connect(), faked.connect()
    assert session.error(f"SELECT {refused}").sqlstate in ("22008", "2200H")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        drawn = pool.submit(session.execute, f"SELECT {draw} FROM generate_series(1, 100)")
        wait_until(lambda: drawn.done() or watcher.wait_event_of(session) == "sleep")
        assert not drawn.done()
        session.cancel()


def foreign_calls(sequence):
    return [
        f"SELECT snowflake_generate('{sequence}', '{layout}', 0) FROM generate_series(1, 3)"
        for layout in ("discord", "time 41 bits, epoch 2020-01-01", "sonyflake", "seconds2000")
    ]


@contextlib.contextmanager
def asleep(watcher, session, statement):
    """Yields while the statement sleeps in a generator, with its backend stopped."""
    pid = session.info.backend_pid

    def stop_in_a_sleep():
        os.kill(pid, signal.SIGSTOP)
        wait_until(lambda: process_state(pid) == "T")
        return watcher.wait_event_of(session) == "sleep" or os.kill(pid, signal.SIGCONT)

    with repeating([session], [statement]):
        try:
            wait_until(lambda: watcher.wait_event_of(session) == "sleep" and stop_in_a_sleep())
            yield
        finally:
            os.kill(pid, signal.SIGCONT)


def test_other_layouts_neither_move_nor_stall(db, guest):
    """The sleeper is stopped, so a call that waited for it would never return."""
    witness, name = Witness([DISCORD]), "discord_seq"
    witness.draw(db)
    db.execute("SET statement_timeout = '2 min'")
    layout = f"time 32 bits, epoch {int(time.time() * 1000) - 2000} ms, tick 60 s"
    with asleep(db, *guest(), f"SELECT snowflake_generate('{name}', '{layout}', 0)"):
        with repeating(guest(2), foreign_calls(name)):
            for _ in range(100):
                witness.draw(db, 300)
                assert lead(db, name) < 1.2


def test_single_ids_do_not_wait_behind_reservations(faked):
    """The reservation is first in the queue, and must let the single id in after one tick."""
    faked.clock.freeze(T)
    watcher, sleeper, reserver, single = (faked.connect() for _ in range(4))
    source = "'discord_seq', 'time 41 bits, counter 2 bits, epoch 2020-01-01, tick 50 ms', 0"
    draw = f"SELECT snowflake_generate({source})"
    reserve = f"SELECT max(upper(keys)) FROM snowflake_reserve(80, {source}) keys"
    with concurrent.futures.ThreadPoolExecutor() as pool:
        with asleep(watcher, sleeper, draw):
            results = []
            for session, query in ((reserver, reserve), (single, draw)):
                results.append(pool.submit(session.value, query))
                wait_until(lambda: watcher.wait_event_of(session) == "extend")
        last_reserved, id = (result.result() for result in results)
    assert id < last_reserved - 60


def test_reservations_that_are_slept_for_are_whole(db):
    for layout, per_second, ranges in [("js53", 128_000, 1000), ("mastodon", 65_536_000, 1)]:
        query = f"""SELECT count(*), sum(upper(keys) - lower(keys))
            FROM snowflake_reserve({per_second}, 'discord_seq', '{layout}', 0) keys"""
        db.execute(query)
        assert db.rows(query) == [(ranges, per_second)]


def test_fifty_thousand_generators_in_turn(faked):
    """The clock stands still, so a generator that lost its place would show it at once."""
    faked.clock.cached = True
    faked.clock.freeze(T)
    witness, session = Witness(), faked.restart().connect()
    witness.draw(session)
    for batch in range(0, 50_000, 2000):
        session.execute(
            f"""DO $$ BEGIN FOR i IN {batch}..{batch + 1999} LOOP
            EXECUTE 'CREATE SEQUENCE tenant' || i; END LOOP; END $$"""
        )
    query = "SELECT snowflake_generate(oid) FROM pg_class WHERE relname ~ '^tenant' ORDER BY oid"
    rounds = [each.column(query) for each in (session, faked.connect(), session)]
    assert len(rounds[0]) == 50_000 and all(a + 2 == b + 1 == c for a, b, c in zip(*rounds))
    witness.draw(session)
    assert session.rows("SELECT count(*), max(ahead) FROM idgen_status") == [
        (50_006, datetime.timedelta(0))
    ]

    # New ones now take over the memory of idle ones, to which `session` still points.
    other = faked.connect()
    faked.clock.freeze(T, 10_000)
    wait_until(lambda: other.value("SELECT clock_timestamp()") > T + datetime.timedelta(seconds=9))
    other.execute(
        """DO $$ BEGIN FOR i IN 1..17000 LOOP CREATE SEQUENCE brief;
        PERFORM snowflake_generate('brief'::text::regclass); ROLLBACK; END LOOP; END $$"""
    )
    assert other.value("SELECT cardinality(idgen_generators())") == 65_536 + len(BUILT_IN)
    faked.clock.freeze(T)
    wait_until(
        lambda: session.value("SELECT clock_timestamp()") < T + datetime.timedelta(seconds=1)
    )
    witness.draw(session)
    rounds.append(session.column(query))
    faked.kill()
    faked.clock.freeze(T, -HOUR * 1000)
    rounds.append(faked.restart().connect().column(query))
    assert all(a < b < c for a, b, c in zip(*rounds[2:]))
