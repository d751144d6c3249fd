"""Finding rows by the time or the scope in their key."""

import random

from measure import (
    compare_queries,
    comparison,
    interleave,
    megabytes,
    number,
    progress,
    server,
    table,
    timed,
)

SIZES = {"1 million": 10**6, "10 million": 10**7}

# Runs in the server, so that the client's overhead does not dilute a ratio. Planning is included.
RUN_EACH = """CREATE FUNCTION run_each(queries text[]) RETURNS void LANGUAGE plpgsql AS $$
    DECLARE query text; BEGIN FOREACH query IN ARRAY queries LOOP EXECUTE query; END LOOP; END $$"""


def batch(session, template, arguments, expected_rows):
    queries = [template.format(*each) for each in arguments]
    assert session.value(queries[0]) == expected_rows, queries[0]
    return "SELECT run_each(ARRAY[{}])".format(", ".join(f"$q${query}$q$" for query in queries))


def time():
    results, sizes = [], []
    for label, rows in SIZES.items():
        with server() as (_, session):
            session.execute(
                f"""{RUN_EACH}; CREATE TABLE keyed (id tsid PRIMARY KEY, one int);
                CREATE TABLE dated (id tsid PRIMARY KEY, created_at timestamptz, one int);
                CREATE INDEX ON dated (created_at)"""
            )
            key, column = f"{label}, by key", f"{label}, by `created_at`"
            loaded = {key: 0, column: 0}

            def load(name):
                """The next twentieth of a table that has one row a second."""
                first, loaded[name] = loaded[name], loaded[name] + rows // 20
                return timed(
                    session,
                    f"""INSERT INTO {"keyed" if name == key else "dated"}
                    SELECT tsid_min(at), {"" if name == key else "at,"} 1
                    FROM generate_series({first}, {loaded[name] - 1}) n,
                         to_timestamp(1735689600 + n) at""",
                )

            samples = {f"insert {name}": s for name, s in interleave(loaded, load, 20).items()}
            pairs = [(f"insert {key}", f"insert {column}", None)]
            session.execute("VACUUM ANALYZE")
            queries = {}
            for span, count in ((100, 500), (10_000, 50)):
                starts = random.Random(0).sample(range(1735689600, 1735689600 + rows - span), count)
                for name, source in (
                    (key, "keyed WHERE id >= {0} AND id < {1}"),
                    (column, "dated WHERE created_at >= {0} AND created_at < {1}"),
                ):
                    queries[f"{span:,} of {name}"] = batch(
                        session,
                        "SELECT sum(one) FROM " + source,
                        [(f"to_timestamp({s})", f"to_timestamp({s + span})") for s in starts],
                        span,
                    )
                pairs.append((f"{span:,} of {key}", f"{span:,} of {column}", 1 / 1.2))
            samples |= compare_queries(session, queries, [], 21)[1]
            results.append((samples, pairs))
            sizes.append(
                [
                    label,
                    *(
                        number(session.value("SELECT pg_total_relation_size(%s)", name) / 2**20)
                        for name in ("keyed", "dated")
                    ),
                    number(megabytes(session, "dated_created_at_idx")),
                ]
            )
    return (
        merged(results)
        + "\n\n"
        + table(["Rows", "With the key alone, MB", "With `created_at`, MB", "Its index, MB"], sizes)
    )


def merged(results):
    return comparison(
        {name: sample for samples, _ in results for name, sample in samples.items()},
        [pair for _, pairs in results for pair in pairs],
    )


TREE = """
    CREATE EXTENSION ltree;
    CREATE TABLE organizations AS SELECT o AS id, 'org' || o AS slug FROM generate_series(1, {0}) o;
    CREATE TABLE tournaments AS SELECT id * 100 + t AS id, id AS organization, 'cup' || t AS slug
        FROM organizations, generate_series(0, 99) t ORDER BY 1;
    CREATE TABLE matches AS SELECT id * 100 + m AS id, id AS tournament, 'm' || m AS slug, 1 AS one
        FROM tournaments, generate_series(0, 99) m ORDER BY 1;
    ALTER TABLE organizations ADD PRIMARY KEY (id), ADD UNIQUE (slug);
    ALTER TABLE tournaments ADD PRIMARY KEY (id), ADD UNIQUE (organization, slug);
    ALTER TABLE matches ADD PRIMARY KEY (id), ADD UNIQUE (tournament, slug);
    CREATE TABLE texts AS SELECT format('/organization/org%s/tournament/cup%s/match/%s', id / 10000,
        id / 100 % 100, slug) COLLATE "C" AS id, one FROM matches;
    CREATE TABLE scoped AS SELECT id::scoped_id, one FROM texts;
    CREATE TABLE ltrees AS SELECT translate(substr(id, 2), '/', '.')::ltree AS id, one FROM texts;
    ALTER TABLE texts ADD PRIMARY KEY (id);
    ALTER TABLE scoped ADD PRIMARY KEY (id);
    CREATE INDEX ON ltrees USING gist (id)
"""
JOIN = """matches m JOIN tournaments t ON t.id = m.tournament
    JOIN organizations o ON o.id = t.organization WHERE o.slug = 'org{0}'"""
SUBTREES = {
    100: {
        "`<@`": "scoped WHERE id <@ '/organization/org{0}/tournament/cup{1}'",
        "join": JOIN + " AND t.slug = 'cup{1}'",
        "`LIKE`": "texts WHERE id LIKE '/organization/org{0}/tournament/cup{1}/%'",
        "ltree": "ltrees WHERE id <@ 'organization.org{0}.tournament.cup{1}'",
    },
    10_000: {
        "`<@`": "scoped WHERE id <@ '/organization/org{0}'",
        "join": JOIN,
        "`LIKE`": "texts WHERE id LIKE '/organization/org{0}/%'",
        "ltree": "ltrees WHERE id <@ 'organization.org{0}'",
    },
}


def scoped():
    results = []
    for label, rows in SIZES.items():
        with server(shared_buffers="8GB") as (_, session):
            progress(f"loading {label} rows")
            session.execute(f"{RUN_EACH}; {TREE.format(rows // 10_000)}")
            session.execute("VACUUM ANALYZE")
            pick = random.Random(0)
            queries, pairs = {}, []
            for size, sources in SUBTREES.items():
                scopes = [
                    (pick.randint(1, rows // 10_000), pick.randrange(100))
                    for _ in range(500 if size == 100 else 50)
                ]
                ours, *others = names = [f"{size:,} of {label}, {way}" for way in sources]
                for name, source in zip(names, sources.values()):
                    queries[name] = batch(session, "SELECT sum(one) FROM " + source, scopes, size)
                pairs += [(ours, other, 1) for other in others]
            results.append((compare_queries(session, queries, [], 21)[1], pairs))
    return merged(results)
