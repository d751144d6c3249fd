"""Costs that are too small to time. Callgrind counts their instructions in a single-user server."""

import re
import shutil

from measure import number, server, table

MARK = "SELECT pg_backend_pid()"  # callgrind writes its count at each call


def count(cluster, cases):
    """`cases` has (name, statement, repeats), where the statement has a {} for the repeats. It is
    run once to warm the caches, then with those repeats, and with twice as many. Returns what one
    more takes. A case with no name is only run."""
    script = []
    for name, statement, repeats in cases:
        line = " ".join(statement.split())
        runs = (line.replace("{}", str(n * repeats)) for n in (1, 1, 2))
        script += [f"{run}\n{MARK}" for run in runs] if name else [line]
    cluster.stop()
    options = ["--tool=callgrind", "--dump-before=pg_backend_pid", "--callgrind-out-file=count"]
    program = [
        cluster.bindir / "postgres",
        "--single",
        "-c",
        "exit_on_error=on",
        "-D",
        cluster.data,
    ]
    cluster.run(
        shutil.which("valgrind"), *options, *program, "postgres", stdin="\n".join(script) + "\n"
    )

    def total(part):
        return int(
            re.search(r"^summary: (\d+)", (cluster.home / f"count.{part}").read_text(), re.M)[1]
        )

    named = [(name, repeats) for name, _, repeats in cases if name]
    return {name: (total(3 * i + 3) - total(3 * i + 2)) / n for i, (name, n) in enumerate(named)}


def each(query):
    return f"DO $do$ BEGIN FOR i IN 1..{{}} LOOP EXECUTE $q${query}$q$; END LOOP; END $do$"


def ratios(counts, pairs):
    rows = []
    for ours, theirs, most in pairs:
        ratio = counts[ours] / counts[theirs]
        goal = f"{most}{'' if ratio <= most else ', missed'}"
        rows.append(
            [ours, number(counts[ours]), theirs, number(counts[theirs]), f"{ratio:.3f}", goal]
        )
    return table(["Work", "Instructions", "Against", "Instructions", "Ratio", "Target"], rows)


def transaction():
    """What one id adds to a transaction that writes a row."""
    loop = """DO $$ DECLARE id bigint; BEGIN FOR i IN 1..{{}} LOOP
        id := {}; INSERT INTO t VALUES (id); COMMIT; END LOOP; END $$"""
    calls = ["pg_trigger_depth()::bigint", "nextval('plain')", "tsid_generate()::bigint"]
    with server(shared_buffers="128MB", fsync="off") as (cluster, session):
        session.execute("CREATE SEQUENCE plain; CREATE TABLE t (id bigint)")
        counts = count(cluster, [(call, loop.format(call), 2000) for call in calls])
    nothing, theirs, ours = counts.values()
    added = {"`tsid_generate()`": ours - nothing, "`nextval`": theirs - nothing}
    return ratios(added, [(*added, 0.5)])


PARTITIONED = """DO $$ BEGIN
    CREATE TABLE by_{type} (id {type} PRIMARY KEY) PARTITION BY RANGE (id);
    FOR day IN 0..999 LOOP
        EXECUTE format('CREATE TABLE %I PARTITION OF by_{type} FOR VALUES FROM (%L) TO (%L)',
            '{type}' || day, {bound}(current_date + day), {bound}(current_date + day + 1));
    END LOOP; END $$"""


def planning():
    twelve = " ".join(f"JOIN plain t{i} ON t{i}.id = t{i - 1}.n" for i in range(1, 12))
    unrelated = [
        ("a lookup", each("SELECT n FROM plain WHERE id = 77"), 200),
        ("planning a 12-way join", each(f"EXPLAIN SELECT FROM plain t0 {twelve}"), 2),
    ]
    page = "SELECT n FROM plain WHERE id > {} ORDER BY id LIMIT 50"
    pages = [
        ("a page after a `bigint`", each(page.format("'32768'::bigint")), 100),
        ("a page after a `tsid`", each(page.format("'0000000001000'::tsid")), 100),
    ]
    partitioned = {
        "`timestamptz` by a time": "by_timestamptz WHERE id >= now()",
        "`tsid` by a time": "by_tsid WHERE id >= now()",
        "`tsid` before a time": "by_tsid WHERE id < now() + interval '3 years'",
        "`timestamptz` before a time": "by_timestamptz WHERE id < now() + interval '3 years'",
        "`bigint` by a `bigint`": "by_bigint WHERE id >= tsid_min(now())::bigint",
        "`bigint` by a `tsid`": "by_bigint WHERE id >= tsid_min(now())",
        "`tsid` by a `tsid`": "by_tsid WHERE id >= tsid_min(now())",
    }
    with server(shared_buffers="128MB", max_locks_per_transaction=256) as (cluster, session):
        session.execute(
            """CREATE TABLE plain (id bigint PRIMARY KEY, n bigint);
            INSERT INTO plain SELECT n, n FROM generate_series(-10, 100000) n;
            CREATE FUNCTION as_bigint(timestamptz) RETURNS bigint RETURN tsid_min($1)"""
        )
        for type, bound in ("timestamptz",) * 2, ("tsid", "tsid_min"), ("bigint", "as_bigint"):
            session.execute(PARTITIONED.format(type=type, bound=bound))
        session.execute("VACUUM ANALYZE plain")
        counts = count(
            cluster,
            [
                *unrelated,
                (None, "LOAD 'idgen'", 0),
                *((f"{name}, with idgen loaded", *rest) for name, *rest in unrelated),
                *pages,
                *(
                    (f"1,000 partitions of {name}", each(f"SELECT FROM {source} LIMIT 0"), 1)
                    for name, source in partitioned.items()
                ),
            ],
        )
    over = "1,000 partitions of {}".format
    return ratios(
        counts,
        [
            *((f"{name}, with idgen loaded", name, 1.007) for name, *_ in unrelated),
            (pages[1][0], pages[0][0], 1.05),
            (over("`tsid` by a time"), over("`timestamptz` by a time"), 1.3),
            (over("`tsid` before a time"), over("`timestamptz` before a time"), 1.3),
            (over("`bigint` by a `tsid`"), over("`bigint` by a `bigint`"), 1.3),
            (over("`tsid` by a `tsid`"), over("`bigint` by a `bigint`"), 1.3),
        ],
    )
