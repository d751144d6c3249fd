"""The secrets and the roles of public ids: rotation, restores, and what 2.0.0 made."""

import pytest

from cluster import wait_until
from portable import INSTALL, released
from test_public_ids import EDITIONS, PYTHON, SECRET, create

OTHER = SECRET[::-1]
OLD_ID, NEW_ID = (PYTHON["public_id"]("a", 1, secret) for secret in (SECRET, OTHER))
WRITE = "SELECT public_id('a', 1)"
READ = f"SELECT private_id_try('a', '{OLD_ID}'), private_id_try('a', '{NEW_ID}')"
USES = [WRITE, f"SELECT private_id('a', '{OLD_ID}')", "SELECT private_id_try('a', 'b')"]
ADD = "SELECT idgen_add_secret(%s, %s)"
DROP = "SELECT idgen_drop_secret(%s)"


@pytest.fixture(params=EDITIONS)
def edition(request):
    return request.param


@pytest.fixture
def db(new_database, edition):
    return new_database(install=EDITIONS[edition])


@pytest.fixture
def app(server, role):
    server.psql(f"CREATE ROLE app_{role} LOGIN")
    return f"app_{role}"


def assert_only(server, session, app, other):
    assert server.connect(session.info.dbname, app).value(WRITE) == OLD_ID
    stranger = server.connect(session.info.dbname, other)
    assert {stranger.error(use).sqlstate for use in USES} == {"42501"}
    return stranger


def test_rotation(server, db, role):
    create(db, [role])
    user = server.connect(db.info.dbname, role, prepare_threshold=0)
    old = db.value("SELECT fingerprint FROM idgen_private.secrets")
    assert user.rows(READ) == [(1, None)]
    new = db.value(ADD, OTHER, False)
    assert (user.value(WRITE), user.rows(READ)) == (OLD_ID, [(1, 1)])
    assert db.error(DROP, old).sqlstate == db.error(ADD, SECRET, False).sqlstate == "55000"
    assert db.value(ADD, OTHER, True) == new
    assert (user.value(WRITE), user.rows(READ)) == (NEW_ID, [(1, 1)])
    db.rows(DROP, f" {old.upper()}\n")
    assert (user.value(WRITE), user.rows(READ)) == (NEW_ID, [(None, 1)])
    assert user.error("SELECT private_id('a', %s)", OLD_ID).sqlstate == "22P02"

    assert db.error(DROP, old).sqlstate == db.error(DROP, None).sqlstate == "42704"
    assert db.error(ADD, b"short", True).sqlstate == "22023"
    assert user.error(ADD, None, True).sqlstate == user.error(DROP, new).sqlstate == "42501"
    db.rows(ADD, None, True)
    assert user.value(WRITE) not in (OLD_ID, NEW_ID) and user.rows(READ) == [(None, 1)]


def test_two_callers_cannot_drop_every_secret(server, db):
    create(db)
    db.rows(ADD, OTHER, True)
    first, second = db.column("SELECT fingerprint FROM idgen_private.secrets")
    late = server.connect(db.info.dbname)
    late.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT")
    db.rows(DROP, first)
    assert late.error(DROP, second).sqlstate == "40001"


def test_call_site_that_outlasts_its_statement(db, role):
    create(db)
    db.execute(
        """CREATE FUNCTION f() RETURNS text LANGUAGE plpgsql
        AS $$ BEGIN RETURN public_id('a', 1); END $$;
        GRANT EXECUTE ON FUNCTION public_id(text, bigint) TO PUBLIC; BEGIN; SAVEPOINT s"""
    )
    assert db.value("SELECT f()") == OLD_ID
    db.rows(ADD, OTHER, True)
    assert db.value("SELECT f()") == NEW_ID
    db.execute("ROLLBACK TO s")
    assert db.value("SELECT f()") == OLD_ID
    both = f"SELECT f(), set_config('role', '{role}', true), f()"
    assert db.error(both).sqlstate == "42501"


@pytest.mark.parametrize("options", [["-Ox"], []])
@pytest.mark.parametrize("opened", ["FUNCTIONS", "FUNCTIONS SCHEMAS", "FUNCTIONS TABLES"])
def test_no_restore_opens_them(server, new_database, db, edition, app, role, options, opened):
    create(db, [app])
    grants = (f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {kind} TO {role}" for kind in opened.split())
    copy = new_database(install="; ".join(grants))
    server.psql(server.run("pg_dump", *options, db.info.dbname), copy.info.dbname)
    stranger = assert_only(server, copy, app, role)
    inner = {
        "extension": "idgen_ring_seal('a', 1)",
        "portable": f"idgen_private.seal('a', 1, '{app}')",
    }
    assert stranger.error(f"SELECT {inner[edition]}").sqlstate == "42501"


def test_members_and_security_definer_functions(server, db, app, role):
    create(db, [app])
    db.execute(
        f"""CREATE FUNCTION shown() RETURNS text SECURITY DEFINER RETURN public_id('a', 1);
        ALTER FUNCTION shown OWNER TO {app}"""
    )
    stranger = assert_only(server, db, app, role)
    assert stranger.value("SELECT shown()") == OLD_ID
    db.execute(f"GRANT {app} TO {role}")
    assert stranger.value(WRITE) == OLD_ID


def test_dump_without_the_secret(server, new_database, db, edition):
    create(db)
    copy = new_database(install=EDITIONS["extension"] if edition == "extension" else "SELECT")
    dump = server.run("pg_dump", "-n", "public", db.info.dbname)
    server.run("psql", "-Xq", copy.info.dbname, stdin=dump)
    error = copy.error("SELECT idgen_create_public_ids()")
    assert error.sqlstate == "55000" and '"secret"' in error.message_hint
    create(copy)
    assert copy.rows(READ) == [(1, None)]


def test_data_that_is_loaded_after_the_migrations(server, new_database, db, edition):
    create(db)
    copy = new_database(install=EDITIONS[edition])
    create(copy, secret=None)
    server.psql(server.run("pg_dump", "-a", db.info.dbname), copy.info.dbname)
    assert (copy.value(WRITE), copy.rows(READ)) == (OLD_ID, [(1, None)])


def test_under_a_publication_of_all_tables(db, role):
    db.execute("CREATE PUBLICATION p FOR ALL TABLES")
    create(db, [role])
    create(db)
    db.rows(DROP, db.value(ADD, OTHER, False))
    db.rows("UPDATE idgen_private.secret SET secret = %s RETURNING 1", OTHER)
    assert db.value(WRITE) == NEW_ID


def test_in_parallel_workers(db, role):
    create(db, [role])
    db.execute(
        f"""CREATE TABLE t AS SELECT generate_series(1, 3000) AS id; GRANT SELECT ON t TO {role};
        SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0; SET ROLE {role};
        SET parallel_leader_participation = off"""
    )
    query = "SELECT count(*) FROM t WHERE private_id('a', public_id('a', id)) = id"
    assert "Gather" in db.plan(query) and db.value(query) == 3000


@pytest.fixture
def from_2_0_0(new_database, edition, app):
    """A database in which 2.0.0 made the functions, and that is then updated."""
    steps = {
        "extension": ("CREATE EXTENSION idgen VERSION '2.0.0'", "ALTER EXTENSION idgen UPDATE"),
        "portable": (released("2.0.0"), INSTALL),
    }
    session = new_database(install=steps[edition][0])
    create(session, [app])
    session.execute(f"CREATE VIEW v AS {WRITE}; GRANT SELECT ON v TO PUBLIC")
    session.execute(steps[edition][1])
    return session


@pytest.mark.parametrize("by", ["create", "add"])
def test_what_2_0_0_made(server, new_database, from_2_0_0, app, role, by):
    db = from_2_0_0
    assert_only(server, db, app, role)
    if by == "create":
        create(db, [app], None)
    db.rows(ADD, OTHER, False)
    copy = new_database(install="SELECT")
    server.psql(server.run("pg_dump", "-Ox", db.info.dbname), copy.info.dbname)
    copy.execute("GRANT SELECT ON v TO PUBLIC")
    for session in db, copy:
        assert assert_only(server, session, app, role).error("TABLE v").sqlstate == "42501"
        user = server.connect(session.info.dbname, app)
        assert (user.value("TABLE v"), user.rows(READ)) == (OLD_ID, [(1, 1)])
    named = "SELECT proargnames FROM pg_proc WHERE proname ~ '^(public|private)_id(_try)?$'"
    assert set(db.column(named)) == {None}


def test_constraint_of_another_role_on_a_function_of_2_0_0(from_2_0_0, app):
    db = from_2_0_0
    db.execute(
        f"""CREATE TABLE t (p text CHECK (private_id_try('a', p) IS NOT NULL));
        ALTER TABLE t OWNER TO {app}; INSERT INTO t VALUES ('{OLD_ID}')"""
    )
    create(db, [app])
    db.execute(f"GRANT CREATE ON SCHEMA public TO {app}; SET ROLE {app}")
    db.execute("ALTER TABLE t ALTER p TYPE varchar(100)")
    assert db.error("INSERT INTO t VALUES (%s)", NEW_ID).sqlstate == "23514"


def test_secret_of_2_0_0_is_dropped_on_a_subscriber(new_cluster):
    clusters = [new_cluster(empty=True).initdb().start({"wal_level": "logical"}) for _ in range(2)]
    publisher, subscriber = sessions = [cluster.connect() for cluster in clusters]
    for session in sessions:
        session.execute(released("2.0.0"))
        create(session)
        session.execute(INSTALL)
        create(session)
    publisher.execute("CREATE PUBLICATION p FOR ALL TABLES")
    subscriber.execute(
        f"""CREATE SUBSCRIPTION s CONNECTION '{clusters[0].conninfo()}' PUBLICATION p
        WITH (copy_data = false)"""
    )
    old = publisher.value("SELECT fingerprint FROM idgen_private.secrets")
    publisher.rows(ADD, OTHER, True)
    publisher.rows(DROP, old)
    wait_until(lambda: subscriber.rows(READ) == [(None, 1)])


def test_functions_of_2_0_0_that_were_changed_or_opened(from_2_0_0):
    db = from_2_0_0
    with db.transaction(force_rollback=True):
        db.execute("GRANT EXECUTE ON FUNCTION private_id TO PUBLIC")
        assert db.error(ADD, OTHER, True).sqlstate == "55000"
    db.execute(
        """CREATE OR REPLACE FUNCTION private_id_try(prefix text, input text) RETURNS bigint
        RETURN coalesce(idgen_unseal_try(prefix, input, (SELECT secret FROM idgen_private.secret)),
                        idgen_unseal_try(prefix, input, sha256('')))"""
    )
    assert db.error(ADD, OTHER, True).sqlstate == "42723"
    assert db.error("SELECT idgen_create_public_ids()").sqlstate == "42723"
