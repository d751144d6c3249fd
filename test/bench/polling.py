"""Polling below a settled bound, beside no bound and the usual xid8 column."""

import re
import time

from measure import comparison, interleave, number, server, table

POLLS = {
    "no bound": "SELECT id FROM outbox WHERE id > {id} ORDER BY id LIMIT 100",
    "`tsid_settled()`": """SELECT id FROM outbox WHERE id > {id} AND id < tsid_settled()
        ORDER BY id LIMIT 100""",
    "xid8": """SELECT id FROM outbox WHERE (xid, id) > ({xid}, {id})
        AND xid < pg_snapshot_xmin(pg_current_snapshot()) ORDER BY xid, id LIMIT 100""",
}
INSERT = "INSERT INTO outbox DEFAULT VALUES RETURNING id, xid"


def poll_after(row, name):
    return POLLS[name].format(id=f"'{row[0]}'::tsid", xid=f"'{row[1]}'::xid8")


def cost(cluster, session, rows):
    """With 100 rows to fetch, and with none."""
    cases = {
        f"{name}, {count} rows": poll_after(rows[-1 - count], name)
        for name in POLLS
        for count in (100, 0)
    }
    script = cluster.home / "poll.sql"

    def measure(case):
        script.write_text(cases[case])
        output = cluster.run("pgbench", "-n", "-M", "prepared", "-t", 3000, "-f", script)
        return 1e6 / float(re.search(r"tps = ([\d.]+)", output)[1])

    pairs = [
        (f"{name}, {count} rows", f"no bound, {count} rows", target)
        for name, target in (("`tsid_settled()`", 1 / 1.2), ("xid8", None))
        for count in (100, 0)
    ]
    return comparison(interleave(cases, measure, 21), pairs, "µs")


def delay(cluster, session, name, seconds):
    """From a commit to the poll that returns its row, while an unrelated writer stays open."""
    with cluster.connect() as unrelated:
        last = session.rows(INSERT)[0]
        unrelated.execute("BEGIN; SELECT pg_current_xact_id()" if seconds else "SELECT")
        session.execute(INSERT)
        start = time.perf_counter()
        while not session.rows(poll_after(last, name)):
            if time.perf_counter() - start > seconds:
                unrelated.execute("COMMIT")
        return number((time.perf_counter() - start) * 1000)


def settled():
    settings = {"max_connections": 120, "shared_buffers": "128MB", "synchronous_commit": "off"}
    with server(**settings) as (cluster, session):
        session.execute(
            """CREATE TABLE outbox (id tsid PRIMARY KEY DEFAULT tsid_generate(),
                xid xid8 DEFAULT pg_current_xact_id());
            CREATE INDEX ON outbox (xid, id);
            INSERT INTO outbox SELECT FROM generate_series(1, 100000)"""
        )
        writers = [cluster.connect() for _ in range(100)]
        rows = [writer.rows(INSERT)[0] for writer in writers * 20]
        session.execute("VACUUM ANALYZE outbox")
        costs = cost(cluster, session, rows)
        delays = [[name, *(delay(cluster, session, name, s) for s in (0, 2))] for name in POLLS]
        header = ["Delay, ms", "Alone", "Beside an unrelated transaction of 2 s"]
        return f"{costs}\n\n{table(header, delays[1:])}"
