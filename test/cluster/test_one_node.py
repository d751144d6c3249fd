"""The promise on one node: connections, parallel workers, clocks and crashes."""

import datetime

from promise import DATED, GENERATORS, HOUR, T, Witness, in_threads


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
    calls = ", ".join(f"{g.send}({g.call}) AS id{i}" for i, g in enumerate(GENERATORS))
    plan = fresh.plan(f"CREATE TABLE ids AS SELECT {calls} FROM source", "ANALYZE, VERBOSE")
    assert "Workers Launched: 3" in plan and "tsid_generate" in plan.partition("Parallel Seq Scan")[2]
    witness.see([[sorted(column) for column in zip(*db.rows("TABLE ids"))]])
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
        "SELECT tsid_timestamp(id) FROM tsid_generate_series(4097) id GROUP BY id ORDER BY id")
    assert (len(times), times[0], times[-1]) == (4097, T, T + datetime.timedelta(milliseconds=1))


def test_kill_with_the_clock_set_back(faked):
    witness = Witness()
    for round in range(4):
        faked.clock.shift(60 * round)
        session = faked.connect()
        session.execute("BEGIN READ ONLY")
        witness.draw(session)
        if round % 2:
            faked.clock.shift(-HOUR)
            faked.kill_backend(session)
        else:
            faked.kill()
            faked.clock.shift(-HOUR)
            faked.restart()
        witness.draw(faked.connect())


def test_advance(db):
    for g in DATED:
        floor = db.value("SELECT date_trunc('second', now()) + interval '1 hour 999 ms'")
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

    in_threads(lambda sequence: faked.connect().execute("SELECT idgen_reset(%s)", [sequence]),
               {g.sequence for g in GENERATORS})
    ordinary.draw(session)
    faked.kill()
    ordinary.draw(faked.restart().connect())
    assert all(now < then for now, then in zip(ordinary.highest, jumped.highest) if then)
    assert faked.connect().value("SELECT max(ahead) FROM idgen_status").total_seconds() < 5
