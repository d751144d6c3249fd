"""An online migration while clients work, and while its tables are altered."""

import concurrent.futures
import re

import pytest

import migrating
from cluster import wait_until
from migrating import EDITIONS, Steps, assert_same, call, dump, migrate, rows

SHOP = """
    CREATE TABLE orders (id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY, total integer,
        updated_at timestamptz);
    CREATE TABLE items (order_id integer REFERENCES orders ON DELETE CASCADE, price integer,
        day int)
        PARTITION BY LIST (day);
    CREATE TABLE items_all PARTITION OF items DEFAULT; CREATE INDEX ON items (order_id);
    CREATE VIEW totals AS SELECT id, total FROM orders;
    INSERT INTO orders (total) SELECT generate_series(1, {rows});
    INSERT INTO items SELECT id, total FROM orders UNION ALL VALUES (NULL::int, 0);
    CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN new.updated_at := now(); RETURN new; END';
    CREATE TRIGGER touch BEFORE UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION touch(); ANALYZE"""

# An order's total is the sum of its items' prices. Dividing by zero fails the client.
SCRIPTS = {
    "write": r"""\set old random(1, 5000)
        BEGIN;
        UPDATE orders SET total = total + 7 WHERE id = :old::bigint;
        INSERT INTO items VALUES (:old::bigint, 7);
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

    finished, last = False, session.value("SELECT max(id) FROM orders")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(load)
        try:
            wait_until(
                lambda: running.done() or session.value("SELECT max(id) FROM orders") > last + 20
            )
            migrate(session, ["orders"], target, True, generate=True, checked=["orders.id"])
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
    session.execute(f"{EDITIONS[edition]}; {SHOP.format(rows=20000)}")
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


def test_clients_get_past_a_step_that_waits(server, shop):
    holder, client = (server.connect(shop.info.dbname) for _ in range(2))
    holder.execute("BEGIN; SELECT FROM orders LIMIT 1")
    waiting = "SELECT min(waiting_for) FROM ids.idgen_migration_progress"
    said = shop.notices()
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(migrate, shop, ["orders"], None, True)
        try:
            wait_until(
                lambda: running.done() or str(holder.info.backend_pid) in str(client.value(waiting))
            )
            client.execute("SET lock_timeout = '20s'; INSERT INTO orders DEFAULT VALUES")
        finally:
            holder.execute("COMMIT")
        running.result()
    assert shop.value("SELECT count(*) FROM orders") == 51
    assert any("copying public.orders" in message for message, *_ in said)


CHANGES = {
    "rows": """INSERT INTO orders VALUES (1000 + {n}); INSERT INTO items VALUES (1000 + {n}, 'x');
        UPDATE items SET sku = sku || {n}; DELETE FROM orders WHERE id = 50 - {n}""",
    "keys": """UPDATE orders SET id = 1000 + {n} WHERE id = 1 + {n};
        INSERT INTO items VALUES (NULL, 'n'), (NULL, 'n');
        UPDATE items SET order_id = 1000 + {n} WHERE sku = 'a'""",
    "truncate": "TRUNCATE items; INSERT INTO items VALUES (7, 'x{n}')",
    "rewrite": "DELETE FROM orders WHERE id = 1 + {n}; CLUSTER orders USING orders_pkey",
    "replica": """SET session_replication_role = replica; INSERT INTO orders VALUES (1000 + {n});
        RESET session_replication_role""",
    "comment": "COMMENT ON TABLE orders IS '{n}'; CREATE VIEW v{n} AS TABLE items",
}
DDL = [
    "CREATE UNIQUE INDEX late ON items (sku)",
    "ALTER TABLE orders ADD note text DEFAULT 'x'",
    "ALTER TABLE orders DROP created_at",
    "ALTER TABLE orders RENAME id TO number; INSERT INTO orders DEFAULT VALUES",
    "ALTER TABLE items RENAME TO lines; INSERT INTO lines VALUES (1)",
    "ALTER TABLE items ALTER sku TYPE text USING 'b'",
    "ALTER TABLE items DISABLE TRIGGER ALL; DELETE FROM items;"
    "ALTER TABLE items ENABLE TRIGGER ALL",
    "CREATE TABLE refunds AS SELECT 1 AS id;"
    "ALTER TABLE refunds ADD FOREIGN KEY (id) REFERENCES orders",
    "DROP TABLE items",
]


@pytest.fixture
def twin(server, shop, new_database):
    """The same shop, which is migrated offline and then compared."""
    other = new_database(install=f"{EDITIONS['extension']}; {migrating.SHOP}")
    for db in (shop, other):
        db.execute(
            "ALTER TABLE orders ALTER created_at DROP DEFAULT; UPDATE orders SET created_at = NULL"
        )
    yield other
    migrate(other, ["orders"])
    assert_same(dump(server, other), dump(server, shop))
    assert rows(shop) == rows(other)


@pytest.mark.parametrize("change", CHANGES)
def test_changes_after_each_step(server, shop, twin, change):
    client = server.connect(shop.info.dbname)
    for n, phase in enumerate(Steps(shop)):
        if n < 25 and (phase != "exchanging" or n < 20):
            for db in (client, twin):
                db.execute(CHANGES[change].format(n=n))


@pytest.mark.parametrize("phase", ["copying", "indexing", "exchanging"])
@pytest.mark.parametrize("ddl", DDL)
def test_ddl_is_never_lost(server, shop, twin, ddl, phase):
    steps = Steps(shop).until(phase)
    for db in (server.connect(shop.info.dbname), twin):
        db.execute(ddl)
    steps.finish()


@pytest.mark.parametrize("level", ["REPEATABLE READ", "SERIALIZABLE"])
def test_old_snapshot_misses_no_row(server, shop, level):
    """The reader takes its snapshot before the exchange, and first reads the table after it."""
    reader, writer = (server.connect(shop.info.dbname) for _ in range(2))
    steps = Steps(shop).until("exchanging")
    writer.execute("INSERT INTO orders DEFAULT VALUES; UPDATE orders SET created_at = NULL")
    reader.execute(f"BEGIN ISOLATION LEVEL {level}; SELECT 1")
    writer.execute("DELETE FROM orders WHERE id < 10")
    steps.finish()
    assert reader.rows("SELECT count(*), count(created_at) FROM orders") == [(51, 0)]


@pytest.mark.parametrize("online", [False, True])
def test_open_connection_goes_on(server, shop, online):
    shop.execute(
        """CREATE TABLE archive (id bigint, sku text);
        CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF new.order_id > 0 THEN INSERT INTO archive SELECT new.*; END IF; RETURN new; END $$;
        CREATE TRIGGER f BEFORE INSERT ON items FOR EACH ROW EXECUTE FUNCTION f()"""
    )
    client = server.connect(shop.info.dbname, prepare_threshold=0)
    client.execute("INSERT INTO items VALUES (%s, %s)", [7, "before"])
    migrate(shop, ["orders"], online=online)
    client.execute("INSERT INTO items VALUES (%s, %s)", [7, "after"])
    assert client.rows("TABLE archive") == [(7, "before"), (7, "after")]


def test_no_other_role_reads_a_copy(server, shop, role):
    shop.execute(
        f"""ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO {role}; GRANT ALL ON orders TO {role};
        ALTER TABLE orders ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON orders USING (id < 3)"""
    )
    other = server.connect(shop.info.dbname, role)
    steps = Steps(shop).until("catching up")
    other.execute("UPDATE orders SET created_at = NULL")
    made = shop.column(
        "SELECT tablename FROM pg_tables WHERE tablename ^@ 'idgen_' AND schemaname = 'public'"
    )
    assert len(made) == 5 and {other.error(f"TABLE {name}").sqlstate for name in made} == {"42501"}
    steps.finish()
    assert other.rows("SELECT id, created_at FROM orders ORDER BY id") == [(1, None), (2, None)]


def test_subscriber_goes_on(new_cluster):
    cluster = new_cluster(empty=True).initdb().start({"wal_level": "logical"})
    publisher = cluster.connect()
    publisher.execute("CREATE DATABASE other")
    subscriber = cluster.connect("other")
    publisher.execute(
        f"{EDITIONS['portable']}; {migrating.SHOP}; CREATE PUBLICATION p FOR TABLE orders"
    )
    publisher.execute("SELECT pg_create_logical_replication_slot('s', 'pgoutput')")
    subscriber.execute("CREATE TABLE orders (id bigint PRIMARY KEY, created_at timestamptz)")
    subscriber.execute(
        f"CREATE SUBSCRIPTION s CONNECTION '{publisher.info.dsn} port={publisher.info.port}' "
        "PUBLICATION p WITH (create_slot = false)"
    )
    for _ in Steps(publisher):
        publisher.execute("INSERT INTO orders DEFAULT VALUES")
    publisher.execute("INSERT INTO orders VALUES (3000000000); DELETE FROM orders WHERE id = 1")
    wait_until(lambda: rows(subscriber)["orders"] == rows(publisher)["orders"])

    publisher.execute("CREATE PUBLICATION everything FOR ALL TABLES; CREATE TABLE t (id serial)")
    assert "publication everything" in publisher.error(call(["t"], online=True)).message_primary


def test_snapshot_that_would_miss_a_logged_row_is_waited_for(server, shop):
    """With no index, an update is logged and not mirrored."""
    shop.execute("ALTER TABLE items DROP CONSTRAINT items_order_id_sku_key")
    reader = server.connect(shop.info.dbname)
    steps = Steps(shop).until("exchanging")
    reader.execute("UPDATE items SET sku = 'b'")
    reader.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
    assert {phase for _, phase in zip(range(5), steps)} == {"catching up"}
    assert reader.column("SELECT sku FROM items") == ["b"]
    reader.execute("COMMIT")
    steps.finish()


@pytest.mark.parametrize("table, sequence", [("LOGGED", "UNLOGGED"), ("UNLOGGED", "LOGGED")])
def test_identity_stays_logged_or_unlogged(shop, table, sequence):
    if shop.info.server_version < 150000:
        pytest.skip("every sequence is logged before PostgreSQL 15")
    shop.execute(
        f"""CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY); ALTER TABLE t SET {table};
        ALTER SEQUENCE t_id_seq SET {sequence}; INSERT INTO t DEFAULT VALUES"""
    )
    migrate(shop, ["t"], online=True)
    is_logged = shop.value("SELECT relpersistence = 'p' FROM pg_class WHERE relname = 't_id_seq'")
    assert is_logged == (sequence == "LOGGED")
    assert shop.value("INSERT INTO t DEFAULT VALUES RETURNING id") == 2


def test_constraint_that_is_dropped_before_it_is_validated(shop):
    steps = Steps(shop).until("validating")
    shop.execute("ALTER TABLE items DROP CONSTRAINT items_order_id_fkey")
    steps.finish()


def test_cancel_after_the_tables_are_gone(shop):
    Steps(shop).until("indexing")
    shop.execute("DROP TABLE orders, items; CALL ids.idgen_migrate_cancel('{}')")
    assert shop.rows("SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []
