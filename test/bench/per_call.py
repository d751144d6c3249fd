"""What one call costs: generators, text, and work on the twin types."""

import json
import os
import subprocess

import charts
from measure import Sample, compare_queries, comparison, interleave, number, server, table, timed

NEXTVAL, V4, V7 = "nextval('plain')", "gen_random_uuid()", "uuidv7()"
USERS = "snowflake_generate('a')"
OTHERS = [
    "idgen_uuid_v1()",
    "idgen_uuid_v2(0, 1)",
    "idgen_uuid_v6()",
    "comb_generate()",
    "comb_generate('sqlserver')",
    "objectid_generate()",
    "pushid_generate()",
    "ksuid_generate()",
    "typeid_generate('user')",
    "shortid_generate()",
    "nanoid_generate()",
    "cuid2_generate()",
    "rsxid_generate()",
]
CALLS = [
    ("tsid_generate()", NEXTVAL, 3.5),
    ("snowflake_generate()", NEXTVAL, 3.5),
    ("tsid_generate()", "clock_only()", 1 / 1.15),
    ("snowflake_generate()", "clock_only()", 1 / 1.15),
    (USERS, "tsid_generate()", 1 / 1.3),
    ("snowflake_generate(a_or_b)", "tsid_generate()", 1 / 1.3),
    ("idgen_uuid_v4()", V4, 12),
    ("base58_generate()", V4, 9),
    ("idgen_uuid_v7()", V7, 9),
    ("ulid_generate()", V7, 9),
    ("idgen_uuid_v5(ns, name)", "uuid_generate_v5(ns, name)", 1),
    ("idgen_code_encode(n, key)", V4, 2),
    *((call, V4, 4) for call in OTHERS),
]


def calls():
    with server() as (cluster, session):
        session.execute(
            f"""CREATE EXTENSION "uuid-ossp";
            CREATE SEQUENCE plain; CREATE SEQUENCE a; CREATE SEQUENCE b; CREATE SEQUENCE c;
            CREATE FUNCTION clock_only() RETURNS bigint LANGUAGE c
                AS '{os.environ["TMPDIR"]}/clock_only.so', 'idgen_clock_only';
            CREATE TABLE rows AS SELECT (ARRAY['a', 'b'])[n % 2 + 1]::regclass AS a_or_b, n
                FROM generate_series(1, 200000) n"""
        )
        session.execute("VACUUM ANALYZE rows")
        names = {call for pair in CALLS for call in pair[:2]}
        names -= {V7} if session.info.server_version < 180000 else set()
        queries = {
            f"`{call}`": "SELECT count({}) FROM rows".format(
                call.replace("ns, name", "idgen_uuid_ns_dns(), a_or_b::oid::text").replace(
                    "key", "'0123456789abcdef'"
                )
            )
            for call in sorted(names)
        }
        pairs = [(f"`{ours}`", f"`{theirs}`", target) for ours, theirs, target in CALLS]

        def measure(name):
            # Between rounds a lease runs out. What that costs is the subject of another suite.
            session.execute(queries[name].replace("FROM rows", "FROM (TABLE rows LIMIT 1) first"))
            return timed(session, queries[name])

        samples = interleave(queries, measure, 61)
        result = comparison(samples, pairs)

        shown = [
            "tsid_generate()",
            "snowflake_generate()",
            "idgen_uuid_v4()",
            "idgen_uuid_v7()",
            "ulid_generate()",
            NEXTVAL,
            V7,
            V4,
        ]
        charts.bars(
            "calls",
            "Milliseconds for 200,000 keys, the table scan included",
            {call: samples[f"`{call}`"].median for call in shown if call in names},
            theirs=[NEXTVAL, V7, V4],
        )

        one, million = "`snowflake_generate`, one key", "`snowflake_reserve`, a million keys"
        statements = {
            one: "SELECT snowflake_generate('c', 'decimal');" * 100,
            million: "SELECT snowflake_reserve(1000000, 'c', 'decimal');" * 100,
        }
        reserving = interleave(
            statements, lambda name: pause(session) + timed(session, statements[name]), 21
        )
        return result + "\n" + comparison(reserving, [(million, one, 0.1)]).split("\n", 2)[2]


def pause(session):
    """Lets the clock catch up with the ticks that a round took."""
    session.execute("SELECT pg_sleep(0.1)")
    return 0


def first_use():
    """Of a new generator, in a server that began with ten others and in one with 50,000."""
    create = """DO $$ BEGIN FOR i IN 1..{} LOOP
        EXECUTE 'CREATE SEQUENCE g' || nextval('names'); END LOOP; END $$"""
    use = """SELECT count(snowflake_generate(('g' || currval('names') - i)::regclass))
        FROM generate_series(0, {} - 1) i"""
    install = "CREATE EXTENSION idgen; CREATE SEQUENCE names"
    settings = {"fsync": "off", "shared_buffers": "1GB"}
    with server(install, **settings) as (few, _), server(install, **settings) as (many, _):
        sessions = {"among 50,000": many.connect(), "among 10": few.connect()}
        for session, batches in zip(sessions.values(), ([2000] * 25, [10])):
            for count in batches:
                session.execute(create.format(count))
                session.execute(use.format(count))

        def measure(name):
            sessions[name].execute(create.format(100))
            return timed(sessions[name], use.format(100)) * 10

        return comparison(interleave(sessions, measure, 21), [(*sessions, 1 / 1.1)], "µs")


def text():
    targets = {
        "tsid": ("bigint", 1, 1),
        "base58": ("uuid", 1, 3),
        "shortuuid": ("uuid", 1, 3),
        "ulid": ("uuid", None, None),
    }
    with server() as (_, session):
        queries = {}
        for type, prefix in [
            ("bigint", "int8"),
            ("uuid", "uuid_"),
            *((t, t + "_") for t in targets),
        ]:
            id = "tsid_generate()" if type in ("tsid", "bigint") else "gen_random_uuid()"
            session.execute(
                f"""CREATE TABLE {type}_ids AS
                    SELECT {id}::{type} AS id FROM generate_series(1, 200000);
                CREATE TABLE {type}_texts AS SELECT id::text FROM {type}_ids"""
            )
            queries[f"print `{type}`"] = f"SELECT count({prefix}out(id)) FROM {type}_ids"
            queries[f"parse `{type}`"] = f"SELECT count({prefix}in(textout(id))) FROM {type}_texts"
        session.execute("VACUUM ANALYZE")
        pairs = [
            (f"{verb} `{type}`", f"{verb} `{twin}`", target)
            for type, (twin, *both) in targets.items()
            for verb, target in zip(("print", "parse"), both)
        ]
        return compare_queries(session, queries, pairs, 61)[0]


def twins():
    """Each key's table has the very bytes of its twin's."""
    work = {
        "sort": "SELECT id FROM {0}_ids ORDER BY id OFFSET 1000000",
        "index build": "CREATE INDEX built ON {0}_ids (id); DROP INDEX built",
        "lookup": """SET enable_hashjoin = off; SELECT count(*)
            FROM (SELECT id FROM {0}_ids LIMIT 200000) i JOIN {0}_keyed USING (id);
            RESET enable_hashjoin""",
        "hash join": "SELECT count(*) FROM {0}_ids a JOIN {0}_ids b USING (id)",
    }
    with server(enable_mergejoin="off", enable_memoize="off") as (_, session):
        session.execute(
            """CREATE TABLE source AS SELECT tsid_generate()::bigint AS bigint,
            gen_random_uuid() AS uuid FROM generate_series(1, 1000000)"""
        )
        queries, pairs = {}, []
        for key, twin in (("tsid", "bigint"), ("base58", "uuid")):
            for type in (key, twin):
                session.execute(
                    f"""CREATE UNLOGGED TABLE {type}_ids AS
                        SELECT {twin}::{type} AS id FROM source ORDER BY md5(uuid::text);
                    CREATE TABLE {type}_keyed AS TABLE {type}_ids;
                    ALTER TABLE {type}_keyed ADD PRIMARY KEY (id)"""
                )
                queries |= {f"{name}, `{type}`": query.format(type) for name, query in work.items()}
            pairs += [(f"{name}, `{key}`", f"{name}, `{twin}`", 1 / 1.05) for name in work]
        session.execute("VACUUM ANALYZE")
        return compare_queries(session, queries, pairs, 21)[0]


def sustained():
    """A burst borrows ticks ahead of the clock. After a second, the layout sets the pace."""
    generators = {
        "`tsid_generate()`": ("tsid_generate()", 4096),
        "`js53`": ("snowflake_generate('a', 'js53')", 128),
        "`decimal`": ("snowflake_generate('b', 'decimal')", 10**6),
        "`idgen_uuid_v7()`": ("idgen_uuid_v7()", 65536),
    }
    with server() as (_, session):
        session.execute(
            """CREATE SEQUENCE a; CREATE SEQUENCE b;
            CREATE TABLE rows AS SELECT FROM generate_series(1, 100000)"""
        )

        def rate(name, batches):
            query = f"SELECT count({generators[name][0]}) FROM rows;"
            return batches * 100 / timed(session, query * batches)

        def after_a_rest(name):
            session.execute(f"SELECT pg_sleep(1), {generators[name][0]}")
            session.execute("SELECT count(*) FROM rows;" * 10)  # wakes the processor
            return rate(name, 1)

        def under_load(name):
            batches = min(generators[name][1] // 50, 100)
            rate(name, batches)
            return rate(name, batches)

        bursts, steady = (
            interleave(generators, measure, 5) for measure in (after_a_rest, under_load)
        )
        return table(
            ["Generator", "Burst, million ids a second", "Sustained", "The format's limit"],
            [
                [name, bursts[name], steady[name], number(per_ms / 1000)]
                for name, (_, per_ms) in generators.items()
            ],
        )


def core():
    output = subprocess.run(
        [
            f"{os.environ['TMPDIR']}/core_bench",
            "--benchmark_format=json",
            "--benchmark_repetitions=101",
            "--benchmark_min_time=0.01",
            "--benchmark_enable_random_interleaving",
        ],
        check=True,
        capture_output=True,
    ).stdout
    samples = {}
    for run in sorted(json.loads(output)["benchmarks"], key=lambda run: run["family_index"]):
        if run["run_type"] == "iteration":
            samples.setdefault(run["run_name"], Sample([])).values.append(run["cpu_time"])
    rows = []
    for name, sample in samples.items():
        if portable := samples.get(f"{name}, portable"):
            rows.append([name, sample, portable, portable.over(sample)])
        elif "portable" not in name:
            rows.append([name, sample, "", ""])
    return table(["Case", "ns", "Without vector instructions", "Ratio"], rows)
