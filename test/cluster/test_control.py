"""Moving and watching generators, and following our own advice."""

import concurrent.futures
import re
import subprocess

import pytest

from cluster import wait_until
from promise import T, Witness, lead
from releases import ROOT

MANUAL = (ROOT / "docs/operating.md").read_text()


def test_reset_after_a_fast_clock(faked):
    """Rows fill every millisecond of the span, so any that the recipe left would be hit."""
    session = faked.connect()
    said = session.notices()
    session.execute(
        """CREATE TABLE orders (id tsid PRIMARY KEY DEFAULT tsid_generate());
        CREATE TABLE items (id tsid REFERENCES orders ON UPDATE CASCADE);
        INSERT INTO orders VALUES (tsid_min(now() - interval '1 s'));
        INSERT INTO orders SELECT tsid_make(now() + ms * interval '1 ms', 1, 1000 + ms % 1000)
        FROM generate_series(0, 20000) ms;
        INSERT INTO items SELECT id FROM orders ORDER BY id DESC LIMIT 10"""
    )
    faked.clock.shift(21)
    session.execute("INSERT INTO orders DEFAULT VALUES")
    faked.clock.shift(0)
    session.execute("INSERT INTO orders DEFAULT VALUES")
    assert "is safe" in said[0][2] and "is safe" in session.value("SELECT hint FROM idgen_check()")
    assert session.error("SELECT idgen_reset('idgen_tsid_seq')").sqlstate == "55000"

    count = session.value("SELECT count(*) FROM orders")
    session.execute("CREATE TABLE before AS TABLE orders")
    session.execute(re.search(r"^BEGIN;\nLOCK.*?^COMMIT;", MANUAL, re.S | re.M)[0])
    assert "can now repeat" in said[-1][0]
    assert session.rows("SELECT * FROM orders JOIN before USING (id) WHERE id > now()") == []
    assert session.value("SELECT count(*) FROM orders WHERE id < now()") == count
    assert session.value("SELECT count(*) FROM items JOIN orders USING (id)") == 10


@pytest.mark.parametrize(
    "name, column",
    [
        ("idgen_tsid_seq", "text DEFAULT tsid_generate()"),
        ("idgen_tsid_seq", "key"),
        ("idgen_snowflake_seq", "numeric DEFAULT snowflake_generate()"),
        ("discord_seq", "bigint DEFAULT snowflake_generate('discord_seq', 'decimal')"),
        ("idgen_tsid_seq", "tsid DEFAULT idgen_mask(tsid_generate()::bigint, '0123456789abcdef')"),
        ("idgen_shortid_seq", "text DEFAULT shortid_generate()"),
    ],
)
def test_reset_is_refused_for_any_column_that_draws(db, name, column):
    db.execute(
        f"""CREATE DOMAIN key AS tsid DEFAULT tsid_generate(); CREATE TABLE t (id {column});
        SELECT idgen_advance('{name}', now() + interval '1 day'); INSERT INTO t DEFAULT VALUES"""
    )
    assert db.error("SELECT idgen_reset(%s)", name).sqlstate == "55000" and lead(db, name) > 80000


def test_default_privileges_open_no_generator(server, new_database, role):
    grant = f"ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO {role}, PUBLIC"
    name = new_database(install=f"{grant}; CREATE EXTENSION idgen").info.dbname
    user = server.connect(name, role)
    assert user.error("SELECT setval('idgen_tsid_seq', 1)").sqlstate == "42501"
    assert user.value("SELECT tsid_generate()")


def test_needless_reset_is_silent(db):
    said = db.notices()
    db.execute("SELECT tsid_generate(), idgen_reset('idgen_tsid_seq')")
    assert said == []


@pytest.mark.parametrize(
    "name, setup",
    [
        ("idgen_tsid_seq", "SELECT"),
        ("idgen_snowflake_seq", "SELECT"),
        ("discord_seq", "SELECT snowflake_generate('discord_seq', 'discord')"),
        ("discord_seq", "CREATE TABLE t (id bigint DEFAULT snowflake_generate('discord_seq'))"),
    ],
)
def test_advance_past_the_end_is_refused(db, name, setup):
    db.execute(setup)
    error = db.error("SELECT idgen_advance(%s, '2206-01-01')", name)
    assert error.sqlstate == "22008" and "only for times before" in error.message_detail
    assert lead(db, name) < 1


@pytest.mark.parametrize(
    "setup",
    [
        "CREATE TABLE t (id bigserial)",
        "CREATE TABLE t (id bigint GENERATED ALWAYS AS IDENTITY)",
        "CREATE TABLE t (id bigserial); SELECT setval('t_id_seq', snowflake_generate())",
        "CREATE SEQUENCE t_id_seq; SELECT nextval('t_id_seq') FROM generate_series(1, 3)",
        "CREATE SEQUENCE t_id_seq; CREATE DOMAIN d int8 DEFAULT idgen_sequence_tsid('t_id_seq')",
    ],
)
def test_ordinary_sequence_is_not_moved(db, setup):
    db.execute(setup)
    before = db.rows("TABLE t_id_seq")
    for call in ("idgen_advance('t_id_seq', now())", "idgen_reset('t_id_seq')"):
        error = db.error(f"SELECT {call}")
        assert error.sqlstate == "55000" and "nextval" in error.message_detail
    assert db.rows("TABLE t_id_seq") == before


def test_new_generator_and_former_serial_are_moved(db):
    db.execute(
        """CREATE TABLE t (id bigserial); INSERT INTO t SELECT FROM generate_series(1, 3);
        ALTER TABLE t ALTER id SET DEFAULT snowflake_generate('t_id_seq')"""
    )
    for name in ("t_id_seq", "discord_seq"):
        db.execute("SELECT idgen_advance(%s, now() + interval '1 hour')", [name])
        assert lead(db, name) > 3500


def test_harmless_advances_still_work(new_cluster):
    cluster = new_cluster()
    cluster.psql(
        """CREATE SEQUENCE fresh START 1000; SELECT snowflake_generate('discord_seq');
        CREATE TABLE leftover (id bigint DEFAULT nextval('discord_seq'))"""
    )
    session = cluster.restart().connect()
    session.error("SELECT snowflake_generate('decimal_seq', 'time 4 bits, epoch 2020-01-01', 0)")
    for name in ("fresh", "discord_seq", "decimal_seq"):
        session.execute("SELECT idgen_advance(%s, now() + interval '1 hour')", [name])
        assert lead(session, name) > 3500


def test_default_of_a_stranger_counts_for_nothing(server, db, role):
    db.execute(
        "SELECT snowflake_generate('discord_seq'), idgen_advance('discord_seq', now() + '100 s')"
    )
    stranger = server.connect(db.info.dbname, role)
    call = "snowflake_generate('discord_seq', 'seconds2000, tick 60 s')"
    stranger.execute(f"CREATE TEMP TABLE t (id bigint DEFAULT {call})")
    assert db.column("SELECT problem FROM idgen_check()") == ["far_ahead"]
    db.execute("SELECT idgen_reset('discord_seq')")
    assert lead(db, "discord_seq") < 1


def test_installer_who_does_not_own_the_database(server, new_database, role):
    source, target = (new_database(install="SELECT") for _ in range(2))
    for session in (source, target):
        session.execute(
            f"GRANT CREATE ON DATABASE {session.info.dbname} TO {role}; SET ROLE {role};"
            "CREATE EXTENSION idgen"
        )
    error = source.error("SELECT idgen_reset('idgen_tsid_seq')")
    assert error.sqlstate == "42501" and '"postgres"' in error.message_detail
    assert "owner of database" in error.message_primary

    source.execute("RESET ROLE; SELECT idgen_advance('idgen_tsid_seq', now() + interval '1 hour')")
    dump = server.run("pg_dump", "-U", role, source.info.dbname)
    with pytest.raises(AssertionError, match="permission denied for sequence"):
        server.psql(dump, "-U", role, target.info.dbname)
    grant = re.search(r"^GRANT UPDATE ON SEQUENCE.*?;", MANUAL, re.S | re.M)[0]
    target.execute(f"RESET ROLE; {grant.replace('deployer', role)}")
    server.psql(dump, "-U", role, target.info.dbname)
    assert lead(target, "idgen_tsid_seq") > 3500


@pytest.mark.parametrize(
    "source, dropped, left",
    [("idgen_status", "brief", 4), ("idgen_check()", "brief", 0), ("idgen_check()", "counted", 0)],
)
def test_status_while_generators_are_dropped(server, db, source, dropped, left):
    db.execute(
        """CREATE SEQUENCE brief; SELECT snowflake_generate('brief'); CREATE SEQUENCE counted;
        CREATE TABLE t (a bigint DEFAULT snowflake_generate('brief'),
            b bigint DEFAULT idgen_sequence_tsid('counted'))"""
    )
    dropper, watcher = (server.connect(db.info.dbname) for _ in range(2))
    query = f"SELECT count(*) FROM {source}"
    dropper.execute(f"BEGIN; DROP SEQUENCE {dropped} CASCADE")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        found = pool.submit(db.rows, query)
        wait_until(lambda: watcher.wait_event_of(db) == "relation")
        dropper.execute("COMMIT")
        assert found.result() == [(left,)]


def test_long_tick_raises_no_alarm_after_a_restart(faked):
    faked.clock.freeze(T)
    call = "snowflake_generate('discord_seq', 'seconds2000, tick 60 s')"
    faked.psql(f"CREATE TABLE t (id bigint DEFAULT {call})")
    for _ in range(2):
        faked.psql("INSERT INTO t DEFAULT VALUES")
        assert faked.connect().rows("SELECT * FROM idgen_check()") == []
        assert faked.restart().connect().rows("SELECT * FROM idgen_check()") == []


@pytest.mark.parametrize(
    "statement, refused",
    [("GRANT USAGE ON discord_seq TO PUBLIC", False), ("ALTER SEQUENCE discord_seq RESTART", True)],
)
def test_parallel_worker_sees_what_the_leader_did(db, statement, refused):
    db.execute("CREATE TABLE source AS SELECT generate_series(1, 10000)")
    db.execute("ALTER SEQUENCE discord_seq RESTART")
    db.force_parallel()
    db.execute(f"SET parallel_leader_participation = off; BEGIN; {statement}")
    query = "SELECT count(snowflake_generate('discord_seq')) FROM source"
    if refused:
        assert "parallel worker" in db.error(query).context
    else:
        assert "Workers Launched: 0" not in db.plan(query, "ANALYZE") and "Gather" in db.plan(query)


@pytest.mark.parametrize("preloaded", ["", "idgen"])
def test_after_all_spare_shared_memory_is_taken(new_cluster, preloaded):
    cluster = new_cluster({"shared_preload_libraries": preloaded})
    library = cluster.home / "take_spare_memory.so"
    source = ROOT / "test/cluster/take_spare_memory.cpp"
    subprocess.run(["g++", "-shared", "-fPIC", "-o", library, source], check=True)
    session = cluster.connect()
    assert "missing magic block" in session.error(f"LOAD '{library}'").message_primary
    if not preloaded:
        error = session.error("SELECT tsid_generate()")
        assert error.sqlstate == "53200" and "Restart the server" in error.message_hint
        session = cluster.restart().connect()
    Witness().draw(session)


def test_after_dynamic_shared_memory_has_failed_many_times(new_cluster):
    """From 19 on, a server has room for only 256 tranches of locks from extensions."""
    cluster = new_cluster({"dynamic_shared_memory_type": "mmap"})
    session, segments = cluster.connect(), cluster.data / "pg_dynshmem"
    segments.chmod(0o500)
    errors = [session.error("SELECT tsid_generate()").message_primary for _ in range(300)]
    segments.chmod(0o700)
    assert [error for error in errors if "shared memory segment" not in error] == []
    Witness().draw(session)


@pytest.mark.parametrize("minimum, has_lease", [(2**48 + 1, False), (2 * 10**12, True)])
def test_minimum_that_a_lease_would_be_below(server, db, new_database, minimum, has_lease):
    """Citus gives the first to a worker's copy of a sequence."""
    db.execute(f'CREATE SEQUENCE "A g" MINVALUE {minimum}')
    draw = "SELECT snowflake_generate('\"A g\"', 'discord')"
    before = db.value(draw) if has_lease else db.error(draw).sqlstate
    error = db.error("SELECT idgen_reset('\"A g\"')")
    assert error.sqlstate == "55000" and (has_lease or before == "55000")
    db.execute(re.search("ALTER SEQUENCE.*(?=[.]$)", error.message_hint)[0])
    assert db.value(draw) > (before if has_lease else 0)
    server.psql(server.run("pg_dump", db.info.dbname), new_database(install="SELECT").info.dbname)


def test_driver_can_fetch_the_whole_status(db):
    Witness().draw(db)
    db.execute("SELECT setval('discord_seq', 1::bigint << 62); SET TimeZone = 'Etc/GMT-14'")
    rows = db.rows("SELECT * FROM idgen_status")
    assert len(rows) == 6 and max(row[5] for row in rows).year == 9999
