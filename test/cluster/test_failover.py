"""With a synchronous standby, what has been returned is not issued again after a failover."""

import concurrent.futures
import contextlib

import psycopg
import pytest

from cluster import wait_until
from promise import GENERATORS, HOUR, T, Witness

WAITING = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
PARALLEL = "SELECT max(tsid_generate()) FROM source"
WORKERS_ONLY = "SET parallel_leader_participation = off"


@pytest.fixture
def pair(faked, behind):
    faked.psql("CREATE TABLE source AS SELECT generate_series(1, 10000)")
    return faked, behind.follow(faked)


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT nextval('decimal_seq')",
        "SELECT tsid_generate()",
        "SELECT ulid_generate()",
        "SELECT snowflake_generate('discord_seq')",
        PARALLEL,
        f"""{WORKERS_ONLY}; SET default_transaction_read_only = on;
        SET TRANSACTION READ WRITE; {PARALLEL}""",
        "SELECT snowflake_reserve(10)",
        "BEGIN READ ONLY; SELECT snowflake_reserve(10, 'discord_seq'); ROLLBACK",
        "SELECT snowflake_reserve(1) FROM source WHERE generate_series = 1",
        "BEGIN; SELECT idgen_advance('idgen_tsid_seq', now() + '1 h'); ROLLBACK",
        "SELECT idgen_advance('idgen_tsid_seq', '2020-01-01')",
    ],
)
def test_waits_for_the_standby(pair, statement):
    primary, standby = pair
    standby.stop()
    session, watcher = primary.connect(), primary.connect()
    watcher.execute("BEGIN READ ONLY; SELECT tsid_generate(), snowflake_generate(); COMMIT")
    session.force_parallel()
    assert "Gather" in session.plan(PARALLEL)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        done = pool.submit(session.execute, statement)
        try:
            wait_until(lambda: done.done() or watcher.rows(WAITING))
            assert not done.done()
        finally:
            standby.restart()
        done.result(60)


def test_lease_of_a_read_only_transaction_is_waited_for_later(pair):
    primary, _ = pair
    session = primary.connect()
    session.execute("BEGIN READ ONLY; SELECT tsid_generate(), pg_sleep(0.01); COMMIT")
    session.execute("BEGIN; SELECT tsid_generate()")
    assert session.value("SELECT pg_current_xact_id_if_assigned()")


def waits(watcher, session, statement):
    """Whether the statement waits for the standby. If so, the wait is cancelled."""
    with concurrent.futures.ThreadPoolExecutor() as pool:
        done = pool.submit(session.execute, statement)
        wait_until(lambda: done.done() or watcher.wait_event_of(session) == "SyncRep")
        waited = not done.done()
        if waited:
            watcher.execute("SELECT pg_cancel_backend(%s)", [session.info.backend_pid])
        with contextlib.suppress(psycopg.errors.QueryCanceled):
            done.result()
    return waited


@pytest.fixture
def frozen(faked, behind):
    """A primary and its standby. The clock stands still, so one lease serves the whole test."""
    faked.clock.freeze(T)
    faked.start({"max_prepared_transactions": 1})
    faked.psql("CREATE TABLE source AS SELECT generate_series(1, 10000)")
    return faked, behind.follow(faked)


@pytest.mark.parametrize(
    "first",
    [
        "BEGIN; SELECT {}; ROLLBACK",
        "DO $$ BEGIN PERFORM {}; RAISE query_canceled; END $$",
        "BEGIN; SAVEPOINT s; SELECT {}; ROLLBACK TO s; ROLLBACK",
        "BEGIN; SET LOCAL synchronous_commit = local; SELECT {}; COMMIT",
        "BEGIN; SET LOCAL synchronous_commit = off; SELECT {}; PREPARE TRANSACTION 'p'",
    ],
)
def test_lease_that_nobody_waited_for_is_waited_for_later(frozen, first):
    primary, standby = frozen
    standby.stop()
    watcher = primary.connect(options="-c synchronous_commit=local")
    for generator in GENERATORS:
        with primary.connect() as session:
            assert not waits(watcher, session, first.format(generator.call))
            assert waits(watcher, session, f"SELECT {generator.call}"), generator.call
        if "PREPARE" in first:
            watcher.execute("ROLLBACK PREPARED 'p'")


@pytest.mark.parametrize("end", ["COMMIT", "PREPARE TRANSACTION 'p'"])
@pytest.mark.parametrize(
    "draws",
    [
        "SAVEPOINT s; SELECT tsid_generate(); ROLLBACK TO s",
        """SAVEPOINT s; SET TRANSACTION READ ONLY; SELECT tsid_generate(); ROLLBACK TO s;
        SELECT tsid_generate()""",
    ],
)
def test_wait_is_owed_until_the_standby_has_the_lease(frozen, draws, end):
    primary, standby = frozen
    standby.stop()
    session, watcher = primary.connect(), primary.connect()
    assert waits(watcher, session, f"BEGIN; {draws}; {end}")
    assert waits(watcher, session, "SELECT tsid_generate()")
    standby.restart()
    session.execute("SELECT tsid_generate()")
    standby.stop()
    assert not waits(watcher, session, "SELECT tsid_generate()")


def test_parallel_query_waits_again_after_a_cancel(frozen):
    """The leader runs the parallel plan alone, so each attempt has the same handle."""
    primary, standby = frozen
    session, watcher = primary.connect(), primary.connect()
    session.force_parallel()
    session.execute("SET max_parallel_workers = 0; SELECT tsid_generate()")
    assert "Gather" in session.plan(PARALLEL)
    standby.stop()
    primary.clock.freeze(T, 5000)
    session.execute("BEGIN; SAVEPOINT s")
    for _ in range(2):
        assert waits(watcher, session, PARALLEL)
        session.execute("ROLLBACK TO s")


def test_who_does_not_wait(pair):
    primary, standby = pair
    standby.stop()
    session, witness = primary.connect(), Witness()
    session.force_parallel()
    session.execute(f"SET statement_timeout = '20 s'; {WORKERS_ONLY}")
    with session.transaction():
        session.execute(f"SET TRANSACTION READ ONLY; {PARALLEL}")
        witness.draw(session)
    session.execute("SET synchronous_commit = local; SELECT snowflake_reserve(10)")
    witness.draw(session)


def test_reservation_that_gives_up_returns_nothing(pair):
    primary, standby = pair
    standby.stop()
    session = primary.connect(options="-c statement_timeout=300")
    session.execute("SET client_min_messages = error; SET log_min_messages = error; BEGIN")
    assert session.error("SELECT snowflake_reserve(10)").sqlstate == "57014"


def test_promotion(pair):
    primary, standby = pair
    session, witness = primary.connect(), Witness()
    for seconds in (60, 120):
        primary.clock.shift(seconds)
        witness.draw(session)
    primary.clock.shift(HOUR)
    with session.transaction(force_rollback=True):
        reserved = session.value("SELECT max(upper(keys)) FROM snowflake_reserve(9999) keys")
    primary.kill()
    promoted = standby.promote().connect()
    assert promoted.value("SELECT snowflake_generate()") >= reserved
    witness.draw(promoted)
