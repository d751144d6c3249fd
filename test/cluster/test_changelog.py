"""The changelog's steps for 3.0.0, while pgbench inserts and reads."""

import concurrent.futures
import contextlib
import threading

import pytest

import test_upgrade
from cluster import wait_until
from portable import INSTALL, released

released_files = test_upgrade.released_files
FROM = pytest.mark.parametrize("version", ["1.1.0", "2.0.0"])
TABLE = "CREATE TABLE orders (id bigint PRIMARY KEY DEFAULT tsid_generate())"
SCRIPT = """INSERT INTO orders DEFAULT VALUES RETURNING tsid_from_bigint(id);
    SELECT id FROM orders WHERE id >= tsid_min(now() - interval '1 day') ORDER BY id LIMIT 1;"""
PUBLIC_ID = "SELECT public_id('ord', 1)"


@contextlib.contextmanager
def pgbench(cluster):
    """Fails if any client does. Gives a function that waits for more rows."""
    (cluster.home / "load.sql").write_text(SCRIPT)
    stop, watcher = threading.Event(), cluster.connect()

    def run():
        while not stop.is_set():
            cluster.run("pgbench", "-n", "-M", "prepared", "-c", 2, "-T", 2, "-f", "load.sql")

    def progress():
        count = "SELECT count(*) FROM orders"
        before = watcher.value(count)
        wait_until(lambda: running.done() or watcher.value(count) > before + 20)

    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(run)
        try:
            yield progress
        finally:
            stop.set()
        running.result()


def follow(cluster, steps, public_id):
    session = cluster.connect()
    with pgbench(cluster) as progress:
        for step in [*steps, "SELECT idgen_create_public_ids()"]:
            progress()
            session.execute(step)
        progress()
    assert session.value("SELECT idgen_version()") == "3.0.0"
    assert public_id in (None, session.value(PUBLIC_ID))
    assert session.value("SELECT tsid_generate() > max(id) FROM orders")
    assert session.rows("SELECT * FROM idgen_check()") == []


def begin(cluster, version, install):
    """Returns a public id, if the release had them."""
    with cluster.initdb().start().connect() as session:
        session.execute(f"{install}; {TABLE}")
        if version != "1.1.0":
            session.execute("SELECT idgen_create_public_ids()")
            return session.value(PUBLIC_ID)


@FROM
def test_extension(new_cluster, released_files, version):
    cluster = new_cluster(empty=True)
    with released_files():
        public_id = begin(cluster, version, "CREATE EXTENSION idgen")
    follow(cluster.restart(), ["ALTER EXTENSION idgen UPDATE"], public_id)


@FROM
def test_portable_edition(new_cluster, version):
    cluster = new_cluster(empty=True)
    public_id = begin(cluster, version, released(version))
    follow(cluster, [released("2.0.0")] * (version == "1.1.0") + [INSTALL], public_id)
