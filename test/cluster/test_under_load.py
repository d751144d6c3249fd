"""The promise while an operator works on a busy generator."""

import psycopg
import pytest

from promise import DATED, HOUR, OF_USERS, SEQUENCES, Witness, in_threads, snowflake


def assert_survives_a_crash(cluster, witness):
    cluster.kill()
    cluster.clock.shift(-HOUR)
    witness.draw(cluster.restart().connect())


def test_kill(faked):
    witness = Witness()
    for round in range(3):
        faked.clock.shift(10 * round)
        with witness.load(faked.connect, until=[psycopg.OperationalError]):
            faked.kill()
        faked.clock.shift(-HOUR)
        witness.draw(faked.restart().connect())


def test_advance_and_needless_reset(faked):
    witness, session = Witness(), faked.connect()
    with witness.load(faked.connect) as progress:
        for sequence in SEQUENCES:
            session.execute("SELECT idgen_reset(%s)", [sequence])
        for hours in (-1, 1, 2):
            floor = session.value(f"SELECT date_trunc('second', now()) + '{hours} h 999 ms'")
            for sequence in SEQUENCES:
                session.execute("SELECT idgen_advance(%s, %s)", [sequence, floor])
            progress()
    assert_survives_a_crash(faked, witness)
    assert all(faked.connect().value(f"SELECT {g.timestamp()}") > floor for g in DATED)


def test_reset_after_a_jump(faked):
    """A reset gives up the order, but repeats no id and is not undone by a busy session."""
    witness = Witness(ordered=False)
    with witness.load(faked.connect) as progress:
        for days in (365, 0):
            faked.clock.shift(days * 24 * HOUR)
            progress()
        in_threads(
            lambda name: faked.connect().execute("SELECT idgen_reset(%s)", [name]), SEQUENCES
        )
        progress()
    assert faked.connect().value("SELECT max(ahead) FROM idgen_status").total_seconds() < 5


@pytest.mark.parametrize(
    "change",
    [
        "ALTER SEQUENCE {} CACHE 5",
        "ALTER SEQUENCE {} RESTART",
        "BEGIN; ALTER SEQUENCE {} RESTART; SELECT pg_sleep(0.05); ROLLBACK",
        "SELECT setval('{}', 1)",
        "SELECT nextval('{}')",
    ],
)
def test_sequence_changes(faked, change):
    witness, session = Witness(), faked.connect()
    with witness.load(faked.connect) as progress:
        for seconds in (60, 0, 120):
            faked.clock.shift(seconds)
            progress()
            for sequence in OF_USERS if "nextval" in change else SEQUENCES:
                session.execute(change.format(sequence))
            progress()
    witness.draw(faked.connect())
    assert_survives_a_crash(faked, witness)


def test_sequence_dropped(server, db):
    witness = Witness([snowflake("discord_seq", "discord")])
    with witness.load(
        lambda: server.connect(db.info.dbname), until=[psycopg.errors.UndefinedTable]
    ):
        db.execute("BEGIN; DROP SEQUENCE discord_seq; SELECT pg_sleep(0.2); ROLLBACK")
        witness.draw(db)
        oid = db.value("SELECT 'discord_seq'::regclass::oid")
        db.execute("DROP SEQUENCE discord_seq")
    assert db.error(f"SELECT snowflake_generate({oid}::regclass, 'discord')").sqlstate == "42P01"


def test_sequence_made_unlogged(db):
    if db.info.server_version < 150000:
        pytest.skip("sequences are always logged")
    db.execute("SELECT snowflake_generate('discord_seq')")
    db.execute("ALTER SEQUENCE discord_seq SET UNLOGGED")
    assert db.error("SELECT snowflake_generate('discord_seq')").sqlstate == "55000"
