import itertools
import os

import pytest

import migrating
from cluster import Cluster
from promise import HOUR, SETUP
from releases import installation_lock

NAMES = (f"db{n}" for n in itertools.count())
OUTCOMES = ("passed", "failed", "error", "skipped")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    with installation_lock(alone="released_files" in item.fixturenames):
        yield


def pytest_terminal_summary(terminalreporter, config):
    """For the closing line of scripts/test."""
    passed, failed, errors, skipped = (len(terminalreporter.stats.get(o, [])) for o in OUTCOMES)
    if (path := os.environ.get("IDGEN_TALLY")) and not hasattr(config, "workerinput"):
        with open(path, "a") as tally:
            print(passed, failed + errors, skipped, file=tally)


@pytest.fixture(scope="session")
def template():
    """A stopped cluster to copy, with idgen and the tests' generators in the database postgres."""
    cluster = Cluster().initdb().start()
    cluster.psql(SETUP)
    cluster.stop()
    yield cluster
    cluster.remove()


@pytest.fixture
def new_cluster(template):
    """Makes clusters for one test. Unless `empty`, each is running and has idgen installed."""
    clusters = []

    def make(settings=None, empty=False, **options):
        cluster = Cluster(**options)
        clusters.append(cluster)
        if not empty:
            cluster.run("/bin/cp", "-a", template.data, cluster.data)
            cluster.start(settings)
        return cluster

    yield make
    for cluster in clusters:
        cluster.remove()


@pytest.fixture
def faked(new_cluster):
    """A cluster whose clock the test sets. Its WAL writer is too slow to hide a missing flush."""
    return new_cluster({"wal_writer_delay": "10s", "idgen.node": 1}, fake_clock=True)


@pytest.fixture
def behind(new_cluster):
    """A cluster with no data directory yet."""
    cluster = new_cluster(empty=True, fake_clock=True)
    cluster.clock.shift(-HOUR)
    return cluster


@pytest.fixture(scope="session")
def server():
    """A cluster with default settings, for tests that need only a database."""
    cluster = Cluster().initdb().start({"autovacuum": "off"})  # it would change plans and dumps
    yield cluster
    cluster.remove()


@pytest.fixture
def new_database(server):
    """Makes databases on the shared server, and returns a session in each."""
    sessions = []

    def make(options="", install=SETUP, copy_of="template0"):
        name = next(NAMES)
        with server.connect() as admin:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of} {options}")
        sessions.append((name, server.connect(name)))
        sessions[-1][1].execute(install)
        return sessions[-1][1]

    yield make
    with server.connect() as admin:
        for name, session in sessions:
            session.close()
            admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def set_up(server):
    """The name of a database to copy, which is ten times as quick as installing idgen."""
    name = next(NAMES)
    server.psql(f"CREATE DATABASE {name} TEMPLATE template0;\n\\c {name}\n{SETUP}")
    return name


@pytest.fixture
def db(new_database, set_up):
    return new_database(install="LOAD 'idgen'", copy_of=set_up)


@pytest.fixture(scope="session")
def installed(server):
    name = next(NAMES)
    server.psql(f"CREATE DATABASE {name};\n\\c {name}\nCREATE EXTENSION idgen")
    return name


@pytest.fixture
def sql(server, installed):
    """A session in a shared database: cheaper than `db`. Whatever it creates is temporary."""
    with server.connect(installed, options="-c search_path=pg_temp,public") as session:
        yield session


@pytest.fixture
def role(server):
    """The name of a new role with no rights."""
    name = "role_" + next(NAMES)
    server.psql(f"CREATE ROLE {name} LOGIN")
    return name


@pytest.fixture
def shop(new_database):
    """Orders and their items, for a migration."""
    return new_database(install=f"{migrating.EDITIONS['extension']}; {migrating.SHOP}")
