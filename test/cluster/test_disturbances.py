"""Nobody moves or stalls a generator with what USAGE allows, or by having many of their own."""

import concurrent.futures
import contextlib
import datetime
import os
import signal
import time

import psycopg
import pytest

from cluster import process_state, wait_until
from promise import (
    GENERATORS,
    HEALTHY_LEAD,
    HOUR,
    SEQUENCES,
    T,
    Witness,
    lead,
    repeating,
    snowflake,
)

DISCORD = snowflake("discord_seq", "discord")


@pytest.fixture
def guest(server, db, role):
    """Makes sessions of a role that has had a blanket GRANT."""
    db.execute(f"GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO {role}")
    return lambda count=1: [server.connect(db.info.dbname, role) for _ in range(count)]


def test_leftover_nextval_costs_nothing(faked):
    """Every count of calls up to a hundred, and so every state that they can leave the page in."""
    faked.clock.freeze(T)
    witness, session, values = Witness(), faked.connect(), []
    witness.draw(session)
    for calls in range(1, 100):
        for name in SEQUENCES:
            values += session.rows(
                f"SELECT '{name}', nextval('{name}') FROM generate_series(1, {calls})"
            )
        faked.clock.freeze(T, calls % 2 * 1000)  # makes the session look at the page
        witness.draw(session, 1)
    assert len(set(values)) == len(values)
    assert max(lead(session, name) for name in SEQUENCES) < 0.01


@pytest.mark.parametrize("options", ["CACHE 1", "CACHE 7", "CACHE 500", "INCREMENT 60000"])
def test_bulk_nextval(db, guest, options):
    db.execute(f"ALTER SEQUENCE discord_seq {options}")
    witness, bulk = (
        Witness([DISCORD]),
        "SELECT max(nextval('discord_seq')) FROM generate_series(1, 100000)",
    )
    witness.draw(db)
    # The first calls that idgen finds count as a setval if they are a multiple of 33.
    db.execute("SELECT nextval('discord_seq')")
    witness.draw(*guest())
    with repeating(guest(), [bulk]):
        for round in range(20):
            witness.draw(*guest())
            db.execute("CHECKPOINT" if round % 5 == 4 else "SELECT pg_sleep(0.03)")
    witness.draw(*guest())
    assert lead(db, "discord_seq") < HEALTHY_LEAD
    assert db.value("SELECT last_value / 1000 - extract(epoch FROM now()) FROM discord_seq") > 60


@pytest.mark.parametrize("before, after", [(0, 0), (5, 0), (0, 5), (5, 5)])
def test_setval_raises_the_floor_among_nextvals(server, db, before, after):
    nextvals = "SELECT nextval('discord_seq') FROM generate_series(1, %s)"
    for hours in range(1, 35):
        db.execute(nextvals, [before])
        server.connect(db.info.dbname).execute(f"SELECT {DISCORD.call}")
        floor = db.value(
            f"SELECT setval('discord_seq', last_value + 3600000 + {hours}) FROM discord_seq"
        )
        db.execute(nextvals, [after])
        drawn = server.connect(db.info.dbname).value(f"SELECT {DISCORD.timestamp()}")
        assert drawn.timestamp() * 1000 >= floor - 0.5


def test_setval_raises_the_floor_after_much_wal(server, db):
    """As at the end of a restore. 33 calls of nextval() would leave the same page."""
    db.execute(f"SELECT {DISCORD.call}")
    db.execute("CREATE TABLE restored AS SELECT generate_series(1, 100000)")
    db.execute("SELECT setval('discord_seq', last_value + 33 * 2000) FROM discord_seq")
    server.connect(db.info.dbname).execute(f"SELECT {DISCORD.call}")
    assert lead(db, "discord_seq") > 60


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


@pytest.mark.parametrize(
    "change",
    [
        "SELECT setval('discord_seq', last_value + 1) FROM discord_seq",
        "SELECT setval('discord_seq', last_value - 60000) FROM discord_seq",
        "SELECT nextval('discord_seq'); ALTER SEQUENCE discord_seq INCREMENT 2",
    ],
)
def test_change_after_bulk_nextval_is_not_slept_for(server, db, change):
    witness = Witness([DISCORD])
    for statement in (
        "SELECT max(nextval('discord_seq')) FROM generate_series(1, 200000)",
        change,
        "SELECT",
    ):
        witness.draw(server.connect(db.info.dbname, options="-c statement_timeout=20s"))
        db.execute(statement)


def test_long_tick_that_begins_just_now(db, guest):
    """The generator's own ids can cross into that tick while the guest is being let in."""
    [session] = guest()
    busy = "SELECT count(tsid_generate()), count(random()::text) FROM generate_series(1, 9999)"
    session.execute("SET statement_timeout = '20 ms'")
    with repeating(guest(), [busy]):
        for _ in range(300):
            epoch = int(time.time() * 1000) - 59999
            layout = f"time 32 bits, counter 8 bits, epoch {epoch} ms, tick 60 s"
            with contextlib.suppress(psycopg.errors.QueryCanceled):
                session.execute(f"SELECT snowflake_generate('idgen_tsid_seq', '{layout}', 0)")
    assert lead(db, "idgen_tsid_seq") < HEALTHY_LEAD


def test_other_layout_does_not_starve_a_generator_that_is_ahead(db, guest):
    """The guests never stop, so a call that starves never returns."""
    layout = "time 41 bits, counter 2 bits, epoch 2020-01-01, tick 250 ms"
    db.execute("SELECT idgen_advance('idgen_shortid_seq', now() + interval '1 hour')")
    call = "SELECT shortid_generate() FROM pg_sleep(1.1)"
    with repeating(guest(2), [f"SELECT snowflake_generate('idgen_shortid_seq', '{layout}', 0)"]):
        assert len({db.value(call) for _ in range(3)}) == 3


def test_long_tick_of_the_owners_default_is_not_waited_for(faked):
    faked.clock.freeze(T)
    faked.psql(
        """CREATE TABLE t (
            id bigint DEFAULT snowflake_generate('discord_seq', 'seconds2000, tick 60 s'));
        CREATE ROLE app LOGIN; GRANT ALL ON t TO app; GRANT USAGE ON discord_seq TO app"""
    )
    for _ in range(2):
        app = faked.restart().connect(user="app", options="-c statement_timeout=20s")
        app.execute("INSERT INTO t DEFAULT VALUES")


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


@pytest.mark.parametrize("name", SEQUENCES)
def test_other_layouts_neither_move_nor_stall(db, guest, name):
    """The sleeper is stopped, so a call that waited for it would never return."""
    witness = Witness([g for g in GENERATORS if g.sequence == name][:1])
    witness.draw(db)
    layout = f"time 32 bits, epoch {int(time.time() * 1000) - 2000} ms, tick 60 s"
    with asleep(db, *guest(), f"SELECT snowflake_generate('{name}', '{layout}', 0)"):
        with repeating(guest(2), foreign_calls(name)):
            for _ in range(100):
                witness.draw(db, 300)
                assert lead(db, name) < HEALTHY_LEAD


def test_harmless_layout_on_a_built_in_generator_still_works(db, guest):
    [session] = guest()
    for call in foreign_calls("idgen_snowflake_seq"):
        db.execute("SELECT snowflake_generate()")
        ids = session.column(call)
        assert ids == sorted(set(ids))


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
    faked.kill()
    faked.clock.freeze(T, -HOUR * 1000)
    assert all(a < b for a, b in zip(rounds[2], faked.restart().connect().column(query)))
