"""Inserting rows, with the pgbench scripts' table."""

import pathlib
import re
import statistics
import time

import charts
from measure import (
    Sample,
    comparison,
    interleave,
    megabytes,
    number,
    progress,
    server,
    table,
    timed,
)

SCRIPTS = pathlib.Path(__file__).parent / "pgbench"
A_MILLION = "INSERT INTO idgen_bench (payload) SELECT generate_series(1, 1000000)"


def make_table(cluster, kind):
    cluster.psql((SCRIPTS / "setup.sql").read_text() + "CHECKPOINT;", "-v", f"kind={kind}")


def inserts():
    pairs = [
        ("tsid", "identity", 1),
        ("tsid", "uuidv7", 1.4),
        ("tsid", "random_uuid", 2.7),
        ("snowflake", "identity", 1),
        ("uuid_v7", "uuidv7", None),
        ("uuid_v4", "random_uuid", None),
    ]
    with server(shared_buffers="128MB") as (cluster, session):
        kinds = [
            kind
            for pair in pairs
            for kind in pair[:2]
            if kind != "uuidv7" or session.info.server_version >= 180000
        ]
        sizes = {}

        def measure(kind):
            make_table(cluster, kind)
            result = timed(session, A_MILLION)
            sizes[kind] = megabytes(session, "idgen_bench_pkey")
            return result

        return (
            comparison(interleave(kinds, measure, 9), pairs)
            + "\n\n"
            + table(
                ["Key", *sorted(sizes)],
                [["Index, MB", *(number(sizes[kind]) for kind in sorted(sizes))]],
            )
        )


def pgbench():
    """A commit that waits for the disk hides the cost of the key, so it is also run without."""
    rates = ["tsid, a second", "bigserial", "Ratio"]
    tails = ["tsid, 99th percentile in ms", "bigserial", "Ratio"]
    return table(
        ["Clients", "`synchronous_commit`", *rates, *tails], single_rows("on") + single_rows("off")
    )


def single_rows(commit):
    cases = [(kind, clients) for clients in (1, 2, 8, 32) for kind in ("tsid", "bigserial")]
    tails = {case: Sample([]) for case in cases}
    with server(shared_buffers="128MB", synchronous_commit=commit) as (cluster, _):
        script = cluster.home / "insert.sql"
        script.write_text((SCRIPTS / "insert.sql").read_text())

        def measure(case):
            kind, clients = case
            make_table(cluster, kind)
            output = cluster.run(
                "pgbench", "-n", "-M", "prepared", "-c", clients, "-T", 1, "-f", script, "--log"
            )
            [log] = cluster.home.glob("pgbench_log.*")
            latencies = [int(line.split()[2]) / 1000 for line in log.read_text().splitlines()]
            log.unlink()
            tails[case].values.append(statistics.quantiles(latencies, n=100)[-1])
            return float(re.search(r"tps = ([\d.]+)", output)[1])

        rates = {}
        for pair in zip(cases[::2], cases[1::2]):
            rates |= interleave(pair, measure, 21)
    return [
        [
            ours[1],
            commit,
            *(
                cell
                for of in (rates, tails)
                for cell in (of[ours], of[theirs], of[ours].over(of[theirs]))
            ),
        ]
        for ours, theirs in zip(cases[::2], cases[1::2])
    ]


def growth():
    kinds = (
        "bigserial tsid snowflake objectid pushid uuid_v7 ulid ksuid typeid shortid base58 "
        "random_uuid nanoid"
    ).split()
    rates, rows = {}, []
    with server(shared_buffers="128MB", max_wal_size="1GB") as (cluster, session):
        session.execute("CREATE EXTENSION pgstattuple")
        for kind in kinds:
            make_table(cluster, kind)
            start = session.value("SELECT pg_current_wal_insert_lsn()")
            rates[kind] = []
            for million in range(10):
                progress(f"{kind}: million {million + 1} of 10")
                rates[kind].append(10**6 / timed(session, A_MILLION))
            wal = session.value("SELECT pg_current_wal_insert_lsn() - %s::pg_lsn", start)
            density = session.value("SELECT avg_leaf_density FROM pgstatindex('idgen_bench_pkey')")
            rows.append(
                [
                    kind,
                    number(rates[kind][0]),
                    Sample(rates[kind][-3:]),
                    number(megabytes(session, "idgen_bench_pkey")),
                    f"{density:.0f}%",
                    number(wal / 2**20),
                ]
            )
    charts.lines(
        "growth",
        "Thousand rows a second",
        "Million rows in the table",
        {kind: rates[kind] for kind in ("bigserial", "tsid", "uuid_v7", "random_uuid")},
    )
    return table(
        [
            "Key",
            "Thousand rows a second, first million",
            "Last three",
            "Index, MB",
            "Leaf density",
            "WAL, MB",
        ],
        rows,
    )


def lease():
    """An insert that finds the lease expired, beside one that does not."""
    with server(shared_buffers="128MB") as (_, session):
        session.execute(
            """CREATE TABLE tsid_keys (id tsid PRIMARY KEY DEFAULT tsid_generate());
            CREATE TABLE bigserial_keys (id bigserial PRIMARY KEY); CREATE TABLE other ()"""
        )
        busy = {kind: Sample([]) for kind in ("tsid", "bigserial")}

        def measure(kind):
            insert = f"INSERT INTO {kind}_keys DEFAULT VALUES"
            time.sleep(1.6)
            for _ in range(20):  # wakes the processor and the disk
                session.execute("INSERT INTO other DEFAULT VALUES")
            rare = timed(session, insert)
            busy[kind].values += [timed(session, insert) for _ in range(20)]
            return rare

        rare = interleave(busy, measure, 15)
    return table(
        ["Key", "Insert after 1.6 idle seconds, ms", "The next inserts, ms"],
        [[kind, rare[kind], busy[kind]] for kind in busy],
    )
