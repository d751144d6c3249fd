"""idgen_migrate: online against offline, what clients notice, and how planning grows."""

import concurrent.futures
import re
import time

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


def under_load(cluster):
    """The clients' rate during the call as a part of that before, and their longest transaction."""
    options = ["-n", "-M", "prepared", "-c", 4, "-T", 5, "--log"]
    for name, script in SCRIPTS.items():
        (cluster.home / name).write_text(script + "\n")
        options += ["-f", name]

    def load():
        while not end:
            assert not re.search(
                "failed transactions: [1-9]", cluster.run("pgbench", *options, "shop")
            )

    end = None
    with concurrent.futures.ThreadPoolExecutor() as pool, cluster.connect("shop") as db:
        running = pool.submit(load)
        try:
            time.sleep(3)
            start = time.time()
            db.execute(call(["orders"], online=True))
        finally:
            end = time.time()
        running.result()
    lines = [line.split() for log in cluster.home.glob("pgbench_log*") for line in log.open()]
    times = [int(fields[4]) + int(fields[5]) / 1e6 for fields in lines]
    before = sum(start - 2 <= at < start for at in times) / 2
    during = sum(start <= at < end for at in times) / (end - start)
    return number(during / before), number(max(int(fields[2]) for fields in lines) / 1000)


def against_offline(edition, rows):
    with server("CREATE DATABASE shop", shared_buffers="1GB") as (cluster, session):
        with cluster.connect("shop") as db:
            db.execute(f"{EDITIONS[edition]}; {SHOP.format(rows=rows)}")
            db.execute("VACUUM")
        runs = interleave([False, True], lambda online: costs(cluster, session, online), 3)
        pairs = list(zip(runs[True].values, runs[False].values))
        ratios = [Sample([online[n] / offline[n] for online, offline in pairs]) for n in range(3)]
        return [edition, number(rows), *ratios, *under_load(cluster)]


def migration():
    head = ["Edition", "Rows", "Time, × offline", "WAL, ×", "Size, ×"]
    head += ["Clients' rate, ×", "Slowest client, ms"]
    online = [against_offline(edition, rows) for edition in EDITIONS for rows in (200000, 2000000)]
    times = table(["Tables", "Offline plan, ms", "Online plan, ms"], map(planning, (100, 1000)))
    return f"{table(head, online)}\n\n{times}"
