"""The recommended key in both editions: queries by time, and generating."""

from measure import compare_queries, comparison, interleave, server, timed
from portable import INSTALL, released
from queries import RUN_EACH
from releases import VERSIONS

EDITIONS = {"extension": "CREATE EXTENSION idgen", "portable": INSTALL}
GOAL = 1 / 1.2
# The table has a row a minute up to now. Each query has its count of repeats.
AGO = "now() - interval '{}'".format
SHAPES = {
    "the last hour": ([(">=", AGO("1 hour"))], 200),
    "a day": ([(">=", AGO("10 days")), ("<", AGO("9 days"))], 100),
    "a month": ([(">=", AGO("60 days")), ("<", AGO("30 days"))], 5),
    "the oldest day": ([("<", AGO("693 days"))], 100),
    "all but a day": ([("<", AGO("1 day"))], 1),
}
FORMS = {"`created_at`": "created_at {} {}", "a bound": "id {} tsid_min({})"}
BY_TIMESTAMP = {"`tsid_timestamp`": "tsid_timestamp(id) {} {}"}


def load(session, partitions):
    """The same rows in `keyed` and in `dated`, which is ordered and partitioned by created_at."""
    session.execute("DROP TABLE IF EXISTS keyed, dated")
    for table, key, bound in (("keyed", "id", "tsid_min({})"), ("dated", "created_at", "{}")):
        how = f"PARTITION BY RANGE ({key})" if partitions else ""
        session.execute(f"CREATE TABLE {table} (id bigint, created_at timestamptz, n int) {how}")
        for i in range(partitions):
            low, high = (
                bound.format(
                    f"date_trunc('day', now()) - {999 - i - end} * interval '17 h' + '1 day'"
                )
                for end in (1, 2)
            )
            session.execute(
                f"CREATE TABLE {table}{i} PARTITION OF {table} FOR VALUES FROM ({low}) TO ({high})"
            )
        session.execute(
            f"""INSERT INTO {table} SELECT tsid_min(at)::bigint + 1, at, n
            FROM generate_series(999999, 0, -1) n,
                LATERAL (SELECT now() - n * interval '1 min') t (at);
            CREATE UNIQUE INDEX ON {table} ({key})"""
        )
    session.execute("VACUUM ANALYZE")


def by_time(edition, session, partitions):
    load(session, partitions)
    for shape, (conditions, repeats) in SHAPES.items():
        queries = {}
        for form, test in (FORMS | BY_TIMESTAMP if edition == "extension" else FORMS).items():
            where = " AND ".join(test.format(*each) for each in conditions)
            query = f"SELECT sum(n) FROM {'dated' if 'created' in form else 'keyed'} WHERE {where}"
            name = form if "created" in form else f"{edition}: {shape}, by {form}"
            count = 1 if partitions else repeats
            queries[name] = f"SELECT run_each(array_fill($q${query}$q$::text, '{{{count}}}'))"
        plain, *ours = queries
        yield compare_queries(session, queries, [(name, plain, GOAL) for name in ours], 21)[0]


def portable_generators(cluster, session):
    """Each may take at most so many times as long as in the last release."""
    most = {"tsid_generate()": 1.2, "idgen_uuid_v7()": 2}
    cluster.psql(f"CREATE DATABASE before;\n\\c before\n{released(VERSIONS[-1])}")
    sessions = {"": session, f" of {VERSIONS[-1]}": cluster.connect("before")}
    work = {f"portable `{call}`{name}": (s, call) for call in most for name, s in sessions.items()}
    for each in sessions.values():
        each.execute("CREATE TEMP SEQUENCE mine; SELECT nextval('mine')")

    def measure(name):
        where, call = work[name]
        return timed(where, f"SELECT count({call}) FROM (SELECT generate_series(1, 100000)) rows")

    pairs = [
        (f"portable `{c}`", f"portable `{c}` of {VERSIONS[-1]}", 1 / n) for c, n in most.items()
    ]
    return comparison(interleave(work, measure, 21), pairs)


def time_filters(partitions=0):
    tables = []
    for edition, install in EDITIONS.items():
        with server(f"{install}; {RUN_EACH}", max_locks_per_transaction=256) as (_, session):
            tables += by_time(edition, session, partitions)
    return tables[0] + "".join("\n" + table.split("\n", 2)[2] for table in tables[1:])


def time_filters_on_partitions():
    return time_filters(1000)


def portable_beside_the_last_release():
    with server(INSTALL) as (cluster, session):
        return portable_generators(cluster, session)
