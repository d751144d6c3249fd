"""idgen_migration_plan: how its time grows, and how long clients wait during an online plan."""

from cluster import Cluster
from measure import interleave, number, server, table, timed
from migrating import EDITIONS
from test_migration_online import SHOP, migrate_under_load

TABLE = """CREATE TABLE t{n} (id serial PRIMARY KEY, parent integer REFERENCES t{parent});
    CREATE INDEX ON t{n} (parent); CREATE VIEW v{n} AS TABLE t{n};
    CREATE POLICY p ON t{n} USING (parent > 0)"""
PLAN = """SELECT count(*) FROM idgen_migration_plan(
    ARRAY(SELECT oid::regclass FROM pg_class WHERE relname ~ '^t[0-9]+$'), online => {})"""


def planning(count):
    with server(shared_buffers="128MB", max_locks_per_transaction=1024) as (_, session):
        for n in range(count):
            session.execute(TABLE.format(n=n, parent=n // 2))
        session.execute("ANALYZE")
        samples = interleave([False, True], lambda online: timed(session, PLAN.format(online)), 3)
    return [number(count), samples[False], samples[True]]


def longest_wait(edition, target):
    cluster = Cluster().initdb()
    try:
        session = cluster.start({"fsync": "on"}).connect()
        session.execute(f"{EDITIONS[edition]}; {SHOP}")
        return [edition, number(1000 * migrate_under_load(cluster, session, target, "extended"))]
    finally:
        cluster.remove()


def migration():
    times = table(["Tables", "Offline plan, ms", "Online plan, ms"], map(planning, (100, 1000)))
    waits = [longest_wait("extension", "tsid"), longest_wait("portable", None)]
    return f"{times}\n\n{table(['Edition', 'Slowest client transaction, ms'], waits)}"
