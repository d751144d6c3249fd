"""Each script and procedure, at each level of isolation and twice at once, is right or refuses."""

import concurrent.futures

import psycopg
import pytest

from cluster import wait_until
from portable import GENERATORS, INSTALL, TO_EXTENSION, UNINSTALL, released
from promise import Witness, setup_of
from releases import ROOT, VERSIONS

LEVELS = ["read committed", "repeatable read", "serializable"]
EXTENSION = "CREATE EXTENSION idgen;"
MINE = """CREATE FUNCTION mine() RETURNS int SECURITY DEFINER RETURN 1;
    REVOKE ALL ON FUNCTION mine FROM PUBLIC;"""
PARTED = "CREATE TABLE p (id tsid PRIMARY KEY) PARTITION BY RANGE (id);"
PARTITIONS = "SELECT idgen_create_partitions('p', '1 month', '2025-03-01Z', '2025-01-01Z')"
SERIAL = "CREATE TABLE s (id serial); INSERT INTO s VALUES (10);"
INTERLEAVE = "SELECT idgen_interleave('s_id_seq', 1, 2)"
PUBLIC_IDS = "SELECT idgen_create_public_ids(secret => repeat('a', 32)::bytea)"
AHEAD = "SELECT idgen_advance('idgen_tsid_seq', now() + interval '1 day');"
RESET = "SELECT idgen_reset('idgen_tsid_seq')"

# What a database has before, and what is then run.
WORK = {
    "install": (lambda: "", INSTALL),
    "install into a new schema": (lambda: "", f"SET idgen_portable.schema = ids; {INSTALL}"),
    "install again": (lambda: f"{INSTALL} ALTER FUNCTION idgen_sql_node COST 100;", INSTALL),
    "update": (lambda: released(VERSIONS[-1]), INSTALL),
    "uninstall": (lambda: INSTALL, UNINSTALL),
    "move": (lambda: INSTALL, TO_EXTENSION),
    "move back": (lambda: INSTALL + TO_EXTENSION, INSTALL),
    "stand-ins": (lambda: "", (ROOT / "admin/without-idgen.sql").read_text()),
    "create extension": (lambda: "", EXTENSION),
    "update extension": (lambda: setup_of(VERSIONS[-1]) + ";", "ALTER EXTENSION idgen UPDATE"),
    "after upgrade": (
        lambda: f"{EXTENSION} ALTER EXTENSION idgen DROP TYPE tsid[];",
        "CALL idgen_after_upgrade()",
    ),
    "partitions": (lambda: EXTENSION + PARTED, PARTITIONS),
    "interleave": (lambda: EXTENSION + SERIAL, INTERLEAVE),
    "public ids": (lambda: EXTENSION, PUBLIC_IDS),
    "portable public ids": (lambda: INSTALL, PUBLIC_IDS),
}


def schema(server, session):
    """With the extension's version and members, which a dump leaves out."""
    dump = server.run("pg_dump", "--schema-only", session.info.dbname)
    return [line for line in dump.splitlines() if line[:1] != "\\"] + session.rows(
        """SELECT extversion, count(*) FROM pg_extension e
        JOIN pg_depend ON (refobjid, deptype) = (e.oid, 'e') GROUP BY e.oid ORDER BY extname"""
    )


def attempt(session, statement):
    """Its SQLSTATE, or None."""
    try:
        session.execute(statement)
    except psycopg.Error as error:
        return error.sqlstate


def at_level(server, session, level):
    other = server.connect(session.info.dbname)
    other.execute(f"SET default_transaction_isolation = '{level}'")
    return other


@pytest.mark.parametrize("name", WORK)
def test_twice_at_once(server, new_database, name):
    """The second begins while the first is open. The result is that of one run, or of two."""
    before, statement = WORK[name]
    source = new_database(install=before() + MINE)
    template = source.info.dbname
    source.close()
    alone = new_database(install=statement, copy_of=template)
    expected = [schema(server, alone)]
    attempt(alone, statement)
    expected.append(schema(server, alone))

    for level in LEVELS:
        first = new_database(install="BEGIN", copy_of=template)
        second, observer = at_level(server, first, level), server.connect()
        first.execute(statement)
        with concurrent.futures.ThreadPoolExecutor() as pool:
            result = pool.submit(attempt, second, statement)
            waits = ("PgSleep", "transactionid", "relation", "object", "tuple")
            wait_until(lambda: result.done() or observer.wait_event_of(second) in waits)
            first.execute("COMMIT")
            code = result.result()
        assert schema(server, first) in expected[: 1 if code else 2], (level, code)
        assert not (code and statement is INSTALL), level


@pytest.mark.parametrize("level", LEVELS[1:])
def test_new_install_in_a_transaction_at_any_level(server, new_database, level):
    session = new_database(install=f"BEGIN ISOLATION LEVEL {level}; {MINE} {INSTALL} COMMIT")
    Witness(GENERATORS).draw(session)
    for script in (INSTALL, UNINSTALL, TO_EXTENSION):
        error = session.error(f"BEGIN ISOLATION LEVEL {level}; {script}")
        assert error.sqlstate == "25000" and "READ COMMITTED" in error.message_hint
        session.execute("ROLLBACK")


def test_drivers_earlier_statements_are_not_committed(server, new_database):
    session = at_level(server, new_database(install="CREATE TABLE log ()"), "repeatable read")
    with pytest.raises(psycopg.errors.DivisionByZero), session.pipeline():
        for statement in ("INSERT INTO log DEFAULT VALUES", INSTALL, "SELECT 1 / 0"):
            session.execute(statement)
    assert session.rows("TABLE log") == []


def test_run_that_does_not_get_its_turn(server, new_database):
    """Another role holds the lock by which runs take turns."""
    first = new_database(install=INSTALL)
    second, holder = server.connect(first.info.dbname), server.connect(first.info.dbname)
    holder.execute("SELECT pg_advisory_lock(1768187749, 0)")
    impatient = [
        script.replace("1 .. 100 LOOP", "1 .. 2 LOOP", 1) for script in (TO_EXTENSION, INSTALL)
    ]
    first.execute(f"BEGIN; {impatient[0]}")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        result = pool.submit(attempt, second, impatient[1])
        wait_until(lambda: holder.wait_event_of(second) == "transactionid")
        first.execute("COMMIT")
        assert result.result() == "40001"


@pytest.mark.parametrize(
    "before, meanwhile, statement, code",
    [
        (EXTENSION + SERIAL, "INSERT INTO s VALUES (20)", INTERLEAVE, "25000"),
        (EXTENSION + PARTED, "ALTER TABLE p ENABLE ROW LEVEL SECURITY", PARTITIONS, "40001"),
        (EXTENSION + PARTED, "BEGIN; ALTER TABLE p RENAME TO q; ROLLBACK", PARTITIONS, None),
        (EXTENSION, PARTED, PARTITIONS, "40001"),
        (
            f"""{EXTENSION} {PARTED} CREATE UNIQUE INDEX other ON p (id);
            ALTER TABLE p REPLICA IDENTITY USING INDEX p_pkey""",
            "ALTER TABLE p REPLICA IDENTITY USING INDEX other",
            PARTITIONS,
            "40001",
        ),
        *(
            case
            for edition in (EXTENSION, INSTALL)
            for case in [
                (
                    edition,
                    "CREATE SCHEMA idgen_private AUTHORIZATION pg_monitor",
                    PUBLIC_IDS,
                    "40001",
                ),
                (
                    edition + AHEAD,
                    "CREATE TABLE t (id bigint DEFAULT tsid_generate())",
                    RESET,
                    "25000",
                ),
                (edition, "SELECT tsid_generate()", AHEAD, None),
            ]
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_was_committed_after_the_snapshot(
    server, new_database, before, meanwhile, statement, code
):
    session = new_database(install=before)
    late = [server.connect(session.info.dbname) for _ in LEVELS[1:]]
    for each, level in zip(late, LEVELS[1:]):
        each.execute(f"BEGIN ISOLATION LEVEL {level}; SELECT")
    session.execute(meanwhile)
    for each in late:
        assert attempt(each, statement) == code
        each.close()
