"""idgen_migrate: online against offline, what clients notice, and how planning grows."""

from load import under_load
from measure import Sample, interleave, number, server, table, timed
from migrating import EDITIONS, call
from test_migration_online import SCRIPTS, SHOP

TABLE = """CREATE TABLE t{n} (id serial PRIMARY KEY, parent integer REFERENCES t{parent});
    CREATE INDEX ON t{n} (parent); CREATE VIEW v{n} AS TABLE t{n};
    CREATE POLICY p ON t{n} USING (parent > 0)"""
PLAN = """SELECT count(*) FROM idgen_migration_plan(
    ARRAY(SELECT oid::regclass FROM pg_class WHERE relname ~ '^t[0-9]+$'), online => {},
    checked => '{{t0}}')"""
SIZE = "SELECT pg_total_relation_size('orders') + pg_total_relation_size('items_all')"


def planning(count):
    with server(shared_buffers="128MB", max_locks_per_transaction=1024) as (_, session):
        for n in range(count):
            session.execute(TABLE.format(n=n, parent=n // 2))
        session.execute("ANALYZE")
        samples = interleave([False, True], lambda online: timed(session, PLAN.format(online)), 3)
    return [number(count), samples[False], samples[True]]


def costs(cluster, session, online):
    """The time, the WAL and the size afterwards, in a copy of the database "shop"."""
    session.execute("CREATE DATABASE t TEMPLATE shop")
    session.execute("CHECKPOINT")
    with cluster.connect("t") as db:
        start = db.value("SELECT pg_current_wal_insert_lsn()")
        took = timed(db, call(["orders"], online=online))
        wal = db.value("SELECT pg_current_wal_insert_lsn() - %s", start)
        size = db.value(SIZE)
    session.execute("DROP DATABASE t WITH (FORCE)")
    return took, float(wal), size


def against_offline(edition, rows):
    with server("CREATE DATABASE shop", shared_buffers="1GB") as (cluster, session):
        with cluster.connect("shop") as db:
            db.execute(f"{EDITIONS[edition]}; {SHOP.format(rows=rows)}")
            db.execute("VACUUM")
        runs = interleave([False, True], lambda online: costs(cluster, session, online), 3)
        pairs = list(zip(runs[True].values, runs[False].values))
        ratios = [Sample([online[n] / offline[n] for online, offline in pairs]) for n in range(3)]
        with cluster.connect("shop") as db:
            load = under_load(cluster, db, SCRIPTS, call(["orders"], online=True))
        return [edition, number(rows), *ratios, *load]


def migration():
    head = ["Edition", "Rows", "Time, × offline", "WAL, ×", "Size, ×"]
    head += ["Clients' rate, ×", "Slowest client, ms"]
    online = [against_offline(edition, rows) for edition in EDITIONS for rows in (200000, 2000000)]
    times = table(["Tables", "Offline plan, ms", "Online plan, ms"], map(planning, (100, 1000)))
    return f"{table(head, online)}\n\n{times}"
