"""The promise on one node: connections, parallel workers, clocks and crashes."""

import concurrent.futures
import datetime

import pytest

from cluster import wait_until
from promise import (
    DATED,
    GENERATORS,
    HOUR,
    SEQUENCES,
    T,
    Witness,
    draw_query,
    in_threads,
    snowflake,
)


def test_concurrent_sessions(server, db):
    witness = Witness()
    sessions = [server.connect(db.info.dbname) for _ in range(8)]
    witness.draw_concurrently(sessions, 10_000)
    witness.draw(db)


def test_parallel_workers(server, db):
    db.execute("CREATE TABLE source AS SELECT generate_series(1, 100000)")
    witness = Witness()
    witness.draw(db)
    # A new session, so that the library is loaded while the statement is planned.
    fresh = server.connect(db.info.dbname)
    fresh.force_parallel()
    calls = ", ".join(
        f"encode({g.send}({g.call}), 'hex') AS id{i}" for i, g in enumerate(GENERATORS)
    )
    plan = fresh.plan(f"CREATE TABLE ids AS SELECT {calls} FROM source", "ANALYZE, VERBOSE")
    assert (
        "Workers Launched: 3" in plan and "tsid_generate" in plan.partition("Parallel Seq Scan")[2]
    )
    witness.see([sorted(column) for column in zip(*db.rows("TABLE ids"))])
    witness.draw(db)


def test_sessions_take_turns_on_a_frozen_clock(faked):
    faked.clock.freeze(T)
    witness, a, b = Witness(), faked.connect(), faked.connect()
    for session in (a, b, a, b, a):
        witness.draw(session, 1)
    for g in DATED:
        assert a.value(f"SELECT date_trunc('ms', {g.timestamp()})") == T


def test_clock_steps_back(faked):
    witness, session = Witness(), faked.connect()
    for ms in (0, 0, -5, 0, 5000, -HOUR * 1000, 5001):
        faked.clock.freeze(T, ms)
        witness.draw(session, 3)


def test_full_tick_borrows_the_next(faked):
    faked.clock.freeze(T)
    times = faked.connect().column(
        "SELECT tsid_timestamp(id) FROM tsid_generate_series(4097) id GROUP BY id ORDER BY id"
    )
    assert (len(times), times[0], times[-1]) == (4097, T, T + datetime.timedelta(milliseconds=1))


@pytest.mark.parametrize("preloaded", ["", "idgen"])
def test_kill_with_the_clock_set_back(faked, preloaded):
    faked.start({"shared_preload_libraries": preloaded})
    witness = Witness()
    for round in range(4):
        faked.clock.shift(60 * round)
        session = faked.connect()
        session.execute("BEGIN READ ONLY" if round < 2 else "BEGIN")
        witness.draw(session)
        faked.clock.shift(-HOUR)
        if round % 2:
            faked.kill_backend(session)
        else:
            faked.kill()
            faked.restart()
        witness.draw(faked.connect())


@pytest.mark.parametrize("steps", [[0], [0, 700, 1500], [0, 700, 1500, 1900, 2700, 3500]])
def test_lease_counts_only_once_flushed(faked, steps):
    """The next lease is written early and left to the WAL writer, which is held up here."""
    witness, sessions = Witness(), [faked.connect(), faked.connect()]
    faked.pause_wal_writer()
    for i, ms in enumerate(steps):
        faked.clock.freeze(T, ms)
        witness.draw(sessions[i % 2])
    faked.kill()
    faked.clock.freeze(T, -HOUR * 1000)
    witness.draw(faked.restart().connect())


def test_lease_is_not_written_where_a_rollback_would_lose_it(faked):
    witness, session = Witness(), faked.connect()
    witness.draw(session)
    faked.clock.shift(60)
    for generator in GENERATORS:
        with session.transaction(force_rollback=True):
            session.execute(f"ALTER SEQUENCE {generator.sequence} RESTART")
            assert session.error(f"SELECT {generator.call}").sqlstate == "55000"
    witness.draw(session)
    faked.kill()
    faked.clock.shift(-HOUR)
    witness.draw(faked.restart().connect())


def test_sequence_created_in_the_same_transaction_with_minimal_wal(faked):
    faked.start({"wal_level": "minimal", "max_wal_senders": 0})
    witness, session = Witness([snowflake("new_seq", "twitter")]), faked.connect()
    with session.transaction():
        session.execute("CREATE SEQUENCE new_seq")
        witness.draw(session)
    faked.kill()
    faked.clock.shift(-HOUR)
    witness.draw(faked.restart().connect())


@pytest.mark.parametrize("preloaded", ["", "idgen"])
def test_single_user_mode(faked, preloaded):
    witness = Witness()
    witness.draw(faked.connect())
    faked.stop()
    faked.configure({"shared_preload_libraries": preloaded})
    faked.clock.shift(-HOUR)
    faked.run(
        "postgres",
        "--single",
        "-D",
        faked.data,
        "postgres",
        with_clock=True,
        stdin=f"CREATE TABLE drawn AS {draw_query(5000)}\n",
    )
    session = faked.restart().connect()
    witness.see([ids.split() for ids in session.rows("TABLE drawn")[0]])
    witness.draw(session)


def test_dropped_database_whose_oid_is_used_again(faked):
    """Its entry outlives the database. Its old lease must not pass for the new sequence's."""
    admin = faked.connect("template1")
    same_oid = "OID 90000" if admin.info.server_version >= 150000 else ""
    faked.clock.freeze(T)
    for _ in range(2):
        admin.execute("DROP DATABASE IF EXISTS brief WITH (FORCE)")
        admin.execute(f"CREATE DATABASE brief TEMPLATE postgres {same_oid}")
        witness = Witness()
        witness.draw(faked.connect("brief"))
    faked.kill()
    faked.clock.freeze(T, -HOUR * 1000)
    witness.draw(faked.restart().connect("brief"))


def test_throttled_call_can_be_interrupted(server, db):
    """With one id in 30 seconds, the second call sleeps and the third waits for its turn."""
    slow = snowflake("discord_seq", "time 32 bits, epoch 2020-01-01, tick 30 s")
    statement = f"SELECT {slow.call} FROM generate_series(1, 3)"
    sleeper = server.connect(db.info.dbname)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        cancelled = pool.submit(sleeper.error, statement)
        wait_until(lambda: db.wait_event_of(sleeper) == "sleep")
        db.execute("SET statement_timeout = '200ms'")
        assert "statement timeout" in db.error(statement).message_primary
        db.execute("RESET statement_timeout")
        sleeper.cancel()
        assert "user request" in cancelled.result(10).message_primary
    assert db.value("SELECT count(*) FROM pg_locks WHERE relation = 'discord_seq'::regclass") == 0


def test_load_cannot_drive_a_generator_far_ahead(server, db):
    narrow = snowflake("discord_seq", "time 41 bits, counter 2 bits, epoch 2020-01-01")
    Witness([narrow]).draw_concurrently([server.connect(db.info.dbname) for _ in range(8)], 1500)
    assert db.value(f"SELECT {narrow.timestamp()} - clock_timestamp()").total_seconds() < 1.1


def test_setval_is_repaired_while_ahead_of_the_clock(faked):
    witness, session = Witness(), faked.connect()
    for seconds in (HOUR, 0):
        faked.clock.shift(seconds)
        witness.draw(session)
    for sequence in SEQUENCES:
        session.execute("SELECT setval(%s, 1)", [sequence])
    faked.clock.shift(2)
    witness.draw(session)
    faked.kill()
    witness.draw(faked.restart().connect())


def test_reset_leaves_a_long_tick_alone_after_a_restart(faked):
    witness = Witness([snowflake("discord_seq", "seconds2000, tick 60 s")])
    faked.clock.freeze(T)
    witness.draw(faked.connect())
    session = faked.restart().connect()
    witness.draw(session)
    session.execute("SET statement_timeout = '5 s'; SELECT idgen_reset('discord_seq')")
    witness.draw(session)
    assert "ahead of the clock" not in faked.log.read_text()


def test_advance(db):
    for hours, g in enumerate(DATED, 1):
        floor = db.value(f"SELECT date_trunc('second', now()) + interval '{hours} hours'")
        db.execute("SELECT idgen_advance(%s, %s)", [g.sequence, floor])
        assert db.value(f"SELECT {g.timestamp()}") > floor


def test_clock_jumps_a_year_and_is_corrected(faked):
    ordinary, session = Witness(), faked.connect()
    ordinary.draw(session)
    jumped = Witness()
    for days in (365, 0):
        faked.clock.shift(days * 24 * HOUR)
        jumped.draw(session)
    jumped.draw(faked.connect())
    assert "seconds ahead of the clock" in faked.log.read_text()
    assert session.value("SELECT min(ahead) FROM idgen_status").days >= 364

    in_threads(
        lambda sequence: faked.connect().execute("SELECT idgen_reset(%s)", [sequence]), SEQUENCES
    )
    ordinary.draw(session)
    faked.kill()
    ordinary.draw(faked.restart().connect())
    assert all(now < then for now, then in zip(ordinary.highest, jumped.highest) if then)
    assert faked.connect().value("SELECT max(ahead) FROM idgen_status").total_seconds() < 5
