"""idgen_poll beside the plain query and under load, and what the partition calls cost."""

import concurrent.futures
import re
import statistics
import time

from load import under_load
from measure import Sample, comparison, interleave, number, server, table, timed
from portable import INSTALL

EDITIONS = {"extension": "CREATE EXTENSION idgen", "portable": INSTALL}
SETTINGS = {"max_connections": 120, "shared_buffers": "128MB", "timezone": "UTC"}
OUTBOX = """CREATE TABLE outbox (id bigint PRIMARY KEY DEFAULT tsid_generate(), at timestamptz);
    INSERT INTO outbox (at) SELECT now() FROM generate_series(1, {}); ANALYZE outbox"""
INSERT = "INSERT INTO outbox (at) VALUES (now())"
TRANSACTION_MS = 10
WRITER = f"""BEGIN;
    {INSERT} RETURNING id \\gset
    \\sleep {TRANSACTION_MS} ms
    UPDATE outbox SET at = clock_timestamp() WHERE id = :id;
    COMMIT;"""
CALLS = [
    "idgen_create_partitions('t', '1 day', '2021-01-01Z'::date + {}, '2021-01-01Z')",
    "idgen_check()",
    "idgen_drop_partitions('t', now())",
]
BY_HAND = """DO $$ BEGIN FOR n IN 1 .. {} LOOP
    EXECUTE format('CREATE TABLE h%s PARTITION OF h FOR VALUES FROM (%1$s) TO (%s)', n, n + 1);
    END LOOP; END $$"""


def rate(cluster, script, *options):
    (cluster.home / "script.sql").write_text(script)
    output = cluster.run("pgbench", "-n", "-M", "prepared", "-f", "script.sql", *options)
    return float(re.search(r"tps = ([\d.]+)", output)[1])


def quiet_polls(cluster, edition):
    """With 100 other connections open."""
    polls = {
        f"`idgen_poll`, {edition}": "SELECT * FROM idgen_poll(NULL::outbox, 0)",
        "the plain query": "SELECT * FROM outbox WHERE id > 0 ORDER BY id LIMIT 100",
    }
    others = [cluster.connect() for _ in range(100)]
    samples = interleave(polls, lambda name: 1e6 / rate(cluster, polls[name], "-t", 2000), 9)
    for other in others:
        other.close()
    return comparison(samples, [(*polls, 1 / 3)], "µs")


def follow(cluster, session, script, seconds):
    """The rate of four writers, and each row's delay in ms, for a poller that rests for 1 ms."""
    last, delays = session.value("SELECT max(id) FROM outbox"), []
    poll = """SELECT id, extract(epoch FROM clock_timestamp() - at)::float8 * 1000
        FROM idgen_poll(NULL::outbox, %s)"""
    with concurrent.futures.ThreadPoolExecutor() as pool:
        writing = pool.submit(rate, cluster, script, "-c", 4, "-T", seconds)
        while not writing.done():
            for last, delay in session.rows(poll, last):
                delays.append(delay)
            time.sleep(0.001)
    return writing.result(), delays


def busy_polls(cluster, session):
    delays = []

    def measure(polled):
        if not polled:
            return rate(cluster, WRITER, "-c", 4, "-T", 2)
        writers, found = follow(cluster, session, WRITER, 2)
        delays.extend(found)
        return writers

    rates = interleave([False, True], measure, 3)
    worst = statistics.quantiles(delays, n=100)[-1]
    return [rates[True].over(rates[False]), number(Sample(delays).median), number(worst)]


def poll():
    parts, rows = [], []
    for edition, install in EDITIONS.items():
        with server(install, synchronous_commit="off", **SETTINGS) as (cluster, session):
            session.execute(OUTBOX.format(100000))
            parts.append(quiet_polls(cluster, edition))
            rows.append([edition, *busy_polls(cluster, session)])
    head = ["Edition", "Writers' rate, × unpolled", "Median delay, ms", "99th percentile, ms"]
    return "\n\n".join([*parts, table(head, rows)])


def growth(session, count):
    session.execute(
        """DROP TABLE IF EXISTS t;
        CREATE TABLE t (LIKE outbox INCLUDING ALL) PARTITION BY RANGE (id);
        CREATE TABLE h (LIKE outbox INCLUDING ALL) PARTITION BY RANGE (id)"""
    )
    by_hand = timed(session, BY_HAND.format(count))
    session.execute("DROP TABLE h")
    return map(number, [by_hand, *(timed(session, f"SELECT {c.format(count)}") for c in CALLS)])


def partitions():
    rows, conversions = [], []
    convert = "CALL idgen_partition_table('outbox', '1 month', now() + interval '1 year')"
    scripts = {"write": INSERT, "read": "SELECT max(id) FROM outbox"}
    for edition, install in EDITIONS.items():
        with server(install, **SETTINGS) as (cluster, session):
            session.execute(OUTBOX.format(2000000))
            rows += [[edition, number(n), *growth(session, n)] for n in (100, 1000)]
            session.execute("CHECKPOINT")
            conversions.append([edition, *under_load(cluster, session, scripts, convert)])
    head = ["Edition", "Partitions", "By hand, ms", "Create, ms", "Check, ms", "Drop, ms"]
    load_head = ["`idgen_partition_table`", "Clients' rate, ×", "Slowest client, ms"]
    return f"{table(head, rows)}\n\n{table(load_head, conversions)}"
