"""idgen_poll beside the plain query, and how the partition calls grow."""

import re

from measure import comparison, interleave, number, server, table, timed
from portable import INSTALL

EDITIONS = {"extension": "CREATE EXTENSION idgen", "portable": INSTALL}
POLLS = {
    "plain": "SELECT * FROM outbox WHERE id > 0 ORDER BY id LIMIT 100",
    "`idgen_poll`": "SELECT * FROM idgen_poll(NULL::outbox, 0)",
}
OUTBOX = """CREATE TABLE outbox (id bigint PRIMARY KEY DEFAULT tsid_generate(), payload text);
    INSERT INTO outbox (payload) SELECT md5(n::text) FROM generate_series(1, 100000) n; ANALYZE"""
CALLS = [
    "idgen_create_partitions('t', '1 day', '2021-01-01Z'::date + {}, '2021-01-01Z')",
    "idgen_check()",
    "idgen_drop_partitions('t', now())",
]


def polls(cluster, session, edition):
    """With 100 other connections open."""
    session.execute(OUTBOX)
    others, script = [cluster.connect() for _ in range(100)], cluster.home / "poll.sql"

    def measure(name):
        script.write_text(POLLS[name])
        output = cluster.run("pgbench", "-n", "-M", "prepared", "-t", 1000, "-f", script)
        return 1e6 / float(re.search(r"tps = ([\d.]+)", output)[1])

    samples = interleave(POLLS, measure, 7)
    for other in others:
        other.close()
    return f"{edition}:\n\n{comparison(samples, [('`idgen_poll`', 'plain', 1 / 3)], 'µs')}"


def upkeep():
    parts, rows = [], []
    for edition, install in EDITIONS.items():
        settings = {"max_connections": 120, "shared_buffers": "128MB", "timezone": "UTC"}
        with server(install, **settings) as (cluster, session):
            parts.append(polls(cluster, session, edition))
            session.execute("CREATE TABLE t (LIKE outbox INCLUDING ALL) PARTITION BY RANGE (id)")
            for count in (100, 1000):
                times = [timed(session, f"SELECT {call.format(count)}") for call in CALLS]
                rows.append([edition, count, *map(number, times)])
    head = ["Edition", "Partitions", "Create, ms", "Check, ms", "Drop, ms"]
    return "\n\n".join([*parts, table(head, rows)])
