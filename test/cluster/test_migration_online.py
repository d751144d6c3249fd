"""An online plan under load, and stopped after each of its steps."""

import concurrent.futures
import re

import pytest

import random_schema
from cluster import wait_until
from migrating import EDITIONS, columns_of_type, migrate, plan, rows, schema

SHOP = """
    CREATE TABLE orders (id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY, total integer,
        updated_at timestamptz);
    CREATE TABLE items (order_id integer REFERENCES orders ON DELETE CASCADE, price integer,
        day int)
        PARTITION BY LIST (day);
    CREATE TABLE items_all PARTITION OF items DEFAULT; CREATE INDEX ON items (order_id);
    CREATE VIEW totals AS SELECT id, total FROM orders;
    INSERT INTO orders (total) SELECT generate_series(1, 20000);
    INSERT INTO items SELECT id, total FROM orders UNION ALL VALUES (NULL::int, 0);
    CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN new.updated_at := now(); RETURN new; END';
    CREATE TRIGGER touch BEFORE UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION touch(); ANALYZE"""

# An order's total is the sum of its items' prices. Dividing by zero fails the client.
SCRIPTS = {
    "write": r"""\set old random(1, 5000)
        BEGIN;
        UPDATE orders SET total = total + 7 WHERE id = :old::bigint;
        INSERT INTO items (order_id, price) VALUES (:old::bigint, 7);
        INSERT INTO orders (total) VALUES (3) RETURNING id::bigint AS new \gset
        INSERT INTO items (order_id, price) VALUES (:new::bigint, 3), (NULL, 0);
        COMMIT;""",
    "child_first": r"""\set old random(5001, 10000)
        INSERT INTO items (order_id, price) VALUES (:old::bigint, 0);""",
    "delete": r"""\set old random(10001, 15000)
        DELETE FROM orders WHERE id = :old::bigint;""",
    "read": r"""\set old random(1, 5000)
        SELECT 1 / (total % 7 = :old::bigint % 7)::int AS ok FROM totals
            WHERE id = :old::bigint \gset""",
}

NEW_IDS = "SELECT count(*) FROM orders WHERE id > 1000000000000"


def migrate_under_load(cluster, session, target, protocol):
    """Returns the longest time that a client's transaction took, in seconds."""
    options = ["-n", "-M", protocol, "-c", 4, "-T", 2, "--log"]
    for name, script in SCRIPTS.items():
        (cluster.home / name).write_text(script + "\n")
        options += ["-f", name]

    def load():
        while not finished:
            assert not re.search("failed transactions: [1-9]", cluster.run("pgbench", *options))

    finished = False
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(load)
        try:
            wait_until(
                lambda: running.done() or session.value("SELECT max(id) FROM orders") > 20020
            )
            migrate(session, ["orders"], target, online=True)
            wait_until(lambda: running.done() or session.value(NEW_IDS) > 20)
        finally:
            finished = True
        running.result()
    lines = (line for log in cluster.home.glob("pgbench_log*") for line in log.open())
    return max(int(line.split()[2]) for line in lines) / 1e6


@pytest.mark.parametrize(
    "edition, target, protocol", [("extension", "tsid", "extended"), ("portable", None, "prepared")]
)
def test_under_load(new_cluster, edition, target, protocol):
    cluster = new_cluster(empty=True).initdb().start()
    session = cluster.connect()
    session.execute(f"{EDITIONS[edition]}; {SHOP}")
    migrate_under_load(cluster, session, target, protocol)
    assert (
        session.rows(
            """SELECT count(*) FILTER (WHERE total IS DISTINCT FROM sum), max(id::bigint) > 1e17,
            count(updated_at) FILTER (WHERE id > 5000)
        FROM orders FULL JOIN (SELECT order_id, sum(price) FROM items WHERE order_id > 0
            GROUP BY 1) i
        ON order_id = id"""
        )
        == [(0, True, 0)]
    )


def test_clients_get_past_a_step_that_waits(server, new_database):
    db = new_database(install=f"{EDITIONS['extension']}; {SHOP}")
    holder, client = (server.connect(db.info.dbname) for _ in range(2))
    holder.execute("BEGIN; SELECT FROM orders LIMIT 1")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(migrate, db, ["orders"], None, True)
        try:
            wait_until(lambda: client.wait_event_of(db) == "relation")
            client.execute("SET lock_timeout = '20s'; INSERT INTO orders DEFAULT VALUES")
        finally:
            holder.execute("COMMIT")
        running.result()


def test_planned_again_after_each_step(server, new_database, role):
    db = new_database(install=EDITIONS["extension"])
    tables, held = random_schema.make(db, "steps", role, count=2)
    before = schema(server, db, True), rows(db)
    left = plan(db, tables, "tsid", True)[0]
    while left:
        if len(left) > 1:
            assert db.error(left[-1]).sqlstate in ("P0001", "42P01")
        db.execute(left.pop(0))
        assert plan(db, tables, "tsid", True)[0] == left
    assert (schema(server, db, True), rows(db)) == before
    assert len(columns_of_type(db, "ids.tsid")) == held


def test_index_whose_build_was_cancelled(server, new_database):
    db = new_database(install=f"{EDITIONS['extension']}; {SHOP}")
    holder = server.connect(db.info.dbname)
    for statement in plan(db, ["orders"], None, True)[0]:
        if "CONCURRENTLY" in statement:
            break
        db.execute(statement)
    holder.execute("BEGIN; LOCK orders, items IN ROW EXCLUSIVE MODE")
    db.execute("SET lock_timeout = 50")
    assert db.error(statement).sqlstate == "55P03"
    holder.execute("COMMIT")
    db.execute("RESET lock_timeout")
    migrate(db, ["orders"], None, True)
    assert db.rows("SELECT relname FROM pg_class WHERE relname ~ '^idgen_new'") == []
