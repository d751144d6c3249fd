"""What the migration guide says of locks, rewrites and what breaks. test_docs.py runs its SQL."""

import concurrent.futures
import re

import psycopg
import pytest

from cluster import wait_until
from key_types import copy_binary, every_type
from manual import blocks
from releases import ROOT


def files(session):
    return session.rows(
        """SELECT pg_relation_filenode('t'), pg_relation_filenode('t_pkey'),
        pg_relation_filenode('t_n_key')"""
    )[0]


def change(session, action):
    """Whether the table, the key's index and another index get new files."""
    before = files(session)
    with session.transaction():
        session.execute(f"ALTER TABLE t ALTER id {action}")
        locks = session.column("SELECT mode FROM pg_locks WHERE relation = 't'::regclass")
        assert "AccessExclusiveLock" in locks
    return tuple(old != new for old, new in zip(before, files(session)))


@every_type
def test_out_and_back_in(db, key):
    db.execute(f"CREATE TABLE t (id {key.name} PRIMARY KEY, n serial UNIQUE)")
    copy_binary(db, "t (id)", key.values(200))
    rows = db.rows("TABLE t ORDER BY id")

    assert change(db, f"SET DEFAULT '{rows[0][0]}'") == (False, False, False)
    change(db, "DROP DEFAULT")
    ways = {'text COLLATE "C"': (True, True, True)}
    if key.twin:
        ways[key.twin] = (False, True, False)
    for plain, rebuilt in ways.items():
        assert change(db, f"TYPE {plain}") == rebuilt
        if plain != key.twin and key.size:
            assert db.rows("TABLE t ORDER BY id") == rows or key.name == "base58"
        db.execute("DROP EXTENSION idgen; CREATE EXTENSION idgen")
        assert change(db, f"TYPE {key.name}") == rebuilt
        assert db.rows("TABLE t ORDER BY id") == rows


# An order's total is the sum of its items' prices. Dividing by zero fails the client.
WRITE = r"""
\set old random(1, 20000)
BEGIN;
UPDATE orders SET total = total + 7 WHERE id = :old::bigint RETURNING id::bigint AS found \gset
INSERT INTO items (order_id, price) VALUES (:found::bigint, 7);
INSERT INTO orders (total) VALUES (3) RETURNING id::bigint AS new \gset
INSERT INTO items (order_id, price) VALUES (:new::bigint, 3);
COMMIT;
"""
READ = r"""
\set old random(1, 20000)
SELECT 1 / (id::bigint = :old::bigint AND total % 7 = :old::bigint % 7)::int AS ok
FROM orders WHERE id = :old::bigint \gset
"""


def gets_its_locks(session, block):
    """A transaction block holds strong locks, so it must read no table."""
    scans, before = "SELECT sum(seq_scan) FROM pg_stat_xact_user_tables", None
    try:
        for statement, _ in block:
            assert statement.strip() != "COMMIT;" or session.value(scans) == before
            session.execute(statement)
            before = session.value(scans) if statement.strip() == "BEGIN;" else before
    except psycopg.errors.LockNotAvailable:
        session.execute("ROLLBACK")
        return False
    return True


@pytest.mark.parametrize("protocol", ["prepared", "extended"])
def test_online_change_under_load(new_cluster, protocol):
    cluster = new_cluster()
    session = cluster.connect()
    schema, *steps = blocks(ROOT / "docs/migration-online.md")
    gets_its_locks(session, schema)
    session.execute(
        """INSERT INTO orders (total) SELECT generate_series(1, 20000);
        INSERT INTO items (order_id, price) SELECT id, total FROM orders; ANALYZE"""
    )
    (cluster.home / "write").write_text(WRITE)
    (cluster.home / "read").write_text(READ)
    files = "SELECT pg_relation_filenode('orders'), pg_relation_filenode('items')"
    before = session.rows(files)

    def load():
        outputs = []
        while not finished:
            options = [
                "-n",
                "-M",
                protocol,
                "-c",
                4,
                "-R",
                1000,
                "-T",
                4,
                "-f",
                "write",
                "-f",
                "read",
            ]
            outputs.append(cluster.run("pgbench", *options))
        return "".join(outputs)

    def progress():
        goal = session.value("SELECT count(*) FROM orders") + 20
        wait_until(lambda: running.done() or session.value("SELECT count(*) FROM orders") > goal)

    finished = False
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(load)
        try:
            for step in steps:
                progress()
                wait_until(lambda: gets_its_locks(session, step))
            progress()
        finally:
            finished = True
        assert not re.search("aborted|failed transactions: [1-9]", running.result())

    assert session.rows(files) == before
    assert (
        session.rows(
            """SELECT count(*) FILTER (WHERE total IS DISTINCT FROM sum),
            bool_or(id > now() - interval '1 h')
        FROM orders FULL JOIN (SELECT order_id, sum(price) FROM items GROUP BY 1) i
        ON order_id = id"""
        )
        == [(0, True)]
    )
    assert session.error("INSERT INTO items (order_id) VALUES (0)").sqlstate == "23503"
    assert session.column("SELECT problem FROM idgen_check()") == []


def test_what_the_change_breaks(db):
    change = "ALTER TABLE t ALTER id TYPE tsid"
    db.execute(
        """CREATE TABLE t AS SELECT generate_series(1, 100)::bigint AS id; ANALYZE t;
        CREATE FUNCTION f(bigint) RETURNS bigint RETURN $1"""
    )
    for dependent in (
        "VIEW v AS TABLE t",
        "POLICY p ON t USING (id > 0)",
        "TRIGGER g BEFORE UPDATE OF id ON t EXECUTE FUNCTION suppress_redundant_updates_trigger()",
    ):
        with db.transaction(force_rollback=True):
            assert db.error(f"CREATE {dependent}; {change}").sqlstate == "0A000"
    db.execute(change)
    assert db.error("SELECT f(id) FROM t").sqlstate == "42883"
    assert db.column("SELECT attname FROM pg_stats WHERE tablename = 't'") == []


def test_foreign_key_from_a_partitioned_table(db):
    key = "ADD CONSTRAINT fk FOREIGN KEY (id) REFERENCES parent"
    db.execute(
        """CREATE TABLE parent (id tsid PRIMARY KEY);
        CREATE TABLE t (id tsid) PARTITION BY LIST (id);
        CREATE TABLE part PARTITION OF t DEFAULT"""
    )
    if db.info.server_version < 180000:
        assert db.error(f"ALTER TABLE t {key} NOT VALID").sqlstate == "42809"
    db.execute(f"ALTER TABLE part {key} NOT VALID; ALTER TABLE part VALIDATE CONSTRAINT fk")
    db.execute(f"ALTER TABLE t {key}")
    assert db.column(
        "SELECT conparentid <> 0 FROM pg_constraint WHERE conrelid = 'part'::regclass"
    ) == [True]
