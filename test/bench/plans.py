"""Queries by a key alone, against the same by built-in types and created_at."""

import random

from measure import compare_queries, comparison, interleave, server, timed
from queries import RUN_EACH

START, YEAR, ROWS = 1735689600, 365 * 86400, 10**6
GOAL = 1 / 1.2

# For each family: the key's type and its value at a time, and the same for the built-in type.
FAMILIES = {"tsid": ("tsid_min(at)", "bigint"), "ulid": ("ulid_min(at)", "uuid")}

# The fields are the table, the column that has the time, and the type of the ids that are passed.
# $1 is a time, $2 the id of that time, $3 a tenant's id, and $4 twenty ids.
HOUR = "{at} >= $1 AND {at} < $1 + interval '1 hour'"
SHAPES = {
    "an hour": (f"SELECT sum(n) FROM {{t}} WHERE {HOUR}", 300),
    "a week": ("SELECT sum(n) FROM {t} WHERE {at} >= $1 AND {at} < $1 + interval '7 days'", 10),
    "the last day": ("SELECT sum(n) FROM {t} WHERE {at} >= timestamptz '2025-12-31Z'", 50),
    "from a sub-select": (
        """SELECT sum(n) FROM {t}
        WHERE {at} >= (SELECT $1) AND {at} < (SELECT $1) + interval '1 day'""",
        50,
    ),
    "a day of two tables": (
        """SELECT count(*) FROM {t} a JOIN {t} b ON a.n = b.n + 1
        WHERE a.{at} BETWEEN $1 AND $1 + interval '1 day'
          AND b.{at} BETWEEN $1 AND $1 + interval '1 day'""",
        20,
    ),
    "hours by a join": (
        """SELECT sum(n) FROM generate_series($1, $1 + interval '5 days', '1 day') day
        JOIN {t} ON {at} >= day AND {at} < day + interval '1 hour'""",
        100,
    ),
    "a tenant's month": (
        """SELECT sum(n) FROM {t}
        WHERE tenant = $3 AND {at} >= $1 AND {at} < $1 + interval '30 days'""",
        200,
    ),
    "a tenant's latest 10": (
        "SELECT n FROM {t} WHERE tenant = $3 ORDER BY {at} DESC LIMIT 10",
        300,
    ),
    "the next page": ("SELECT n FROM {t} WHERE id > $2 ORDER BY id LIMIT 50", 300),
    "a tenant's last row": ("SELECT n FROM {t} WHERE tenant = $3 ORDER BY id DESC LIMIT 1", 300),
    "a list": ("SELECT sum(n) FROM {t} WHERE id = ANY ($4)", 300),
    "one id": ("SELECT n FROM {t} WHERE id = $2", 500),
}
GENERIC = ["an hour", "a tenant's month", "the next page", "a list"]
ON_PLAIN = ["the next page", "a list", "one id", "a tenant's last row"]

RUN_GENERIC = """CREATE FUNCTION run_generic(calls text[]) RETURNS void LANGUAGE plpgsql
    SET plan_cache_mode = force_generic_plan AS 'BEGIN PERFORM run_each(calls); END'"""


def load(session, key, id, twin):
    session.execute(
        f"""DROP TABLE IF EXISTS keyed, dated;
        CREATE TABLE dated AS SELECT {id}::{twin} AS id, n, at AS created_at,
            {key}_min(to_timestamp({START} + n % 1000))::{twin} AS tenant
        FROM generate_series(0, {ROWS - 1}) n, to_timestamp({START} + n * {YEAR / ROWS}) at;
        CREATE TABLE keyed AS SELECT id::{key}, n, tenant::{key} FROM dated;
        ALTER TABLE keyed ADD PRIMARY KEY (id); CREATE INDEX ON keyed (tenant, id);
        ALTER TABLE dated ADD PRIMARY KEY (id); CREATE INDEX ON dated (tenant, id);
        CREATE INDEX ON dated (created_at); CREATE INDEX ON dated (tenant, created_at)"""
    )
    session.execute("VACUUM ANALYZE")


def arguments(session, type):
    """Literals, as a client would send them."""
    rows = random.Random(0).sample(range(ROWS * 9 // 10), 500)
    return session.rows(
        f"""SELECT format('%%L::timestamptz', created_at), format('%%L::{type}', id::{type}),
            format('%%L::{type}', tenant::{type}), format('%%L::{type}[]',
                ARRAY(SELECT id::{type} FROM dated WHERE id >= d.id ORDER BY dated.id LIMIT 20))
        FROM dated d WHERE n = ANY (%s) ORDER BY md5(n::text)""",
        rows,
    )


def batch(session, shape, table, type, values, generic):
    """The statement to time, and the rows of its first query."""
    query, count = SHAPES[shape]
    query = query.format(t=table, at="id" if table == "keyed" else "created_at")
    if generic:
        name = f"p{session.value('SELECT count(*) FROM pg_prepared_statements')}"
        session.execute(f"PREPARE {name} (timestamptz, {type}, {type}, {type}[]) AS {query}")
        query = f"EXECUTE {name} ($1, $2, $3, $4)"
    for n in range(4):
        query = query.replace(f"${n + 1}", f"{{{n}}}")
    calls = ", ".join(f"$q${query.format(*each)}$q$" for each in values[:count])
    rows = session.rows(query.format(*values[0]))
    return f"SELECT run_{'generic' if generic else 'each'}(ARRAY[{calls}])", rows


def plans():
    tables = []
    with server() as (_, session):
        session.execute(f"{RUN_EACH}; {RUN_GENERIC}")
        for key, (id, twin) in FAMILIES.items():
            load(session, key, id, twin)
            values = {type: arguments(session, type) for type in (key, twin)}
            cases = [(shape, "keyed", key, False, "") for shape in SHAPES]
            cases += [(shape, "keyed", key, True, ", generic plan") for shape in GENERIC]
            cases += [("a tenant's latest 10", "keyed", twin, False, f", given a `{twin}`")]
            cases += [(shape, "dated", key, False, ", on a plain column") for shape in ON_PLAIN]
            queries, pairs = {}, []
            for shape, table, type, generic, how in cases:
                ours = f"`{key}`: {shape}{how}"
                theirs = f"`{twin}`: {shape}{how if generic else ''}"
                queries[ours], rows = batch(session, shape, table, type, values[type], generic)
                queries[theirs], same = batch(session, shape, "dated", twin, values[twin], generic)
                assert rows == same != [], ours
                pairs.append((ours, theirs, GOAL))
            tables.append(compare_queries(session, queries, pairs, 101)[0])
    return tables[0] + "".join("\n" + table.split("\n", 2)[2] for table in tables[1:])


def gist():
    """An exclusion constraint, with 200,000 ascending or random ids."""
    ids = {"tsid": "tsid_generate()", "base58": "base58_generate()"}
    twins = {"tsid": "bigint", "base58": "uuid"}
    off = {f"enable_{method}": "off" for method in ("hashjoin", "mergejoin", "memoize")}
    with server(**off) as (_, session):
        session.execute("CREATE EXTENSION btree_gist")
        work, pairs = {}, []
        for key, twin in twins.items():
            session.execute(
                f"CREATE TABLE {key}s AS SELECT {ids[key]} id FROM generate_series(1, 200000)"
            )
            for type in (key, twin):
                session.execute(
                    f"""CREATE UNLOGGED TABLE of_{type} (id {type},
                    during int4range DEFAULT '[1,2)',
                    EXCLUDE USING gist (id WITH =, during WITH &&));
                    INSERT INTO of_{type} TABLE {key}s"""
                )
                work[
                    f"insert, `{type}`"
                ] = f"TRUNCATE of_{type}; INSERT INTO of_{type} TABLE {key}s"
                work[
                    f"lookup, `{type}`"
                ] = f"""SELECT count(*)
                    FROM (SELECT id::{type} FROM {key}s LIMIT 50000) i JOIN of_{type} USING (id)"""
            pairs += [
                (f"{verb}, `{key}`", f"{verb}, `{twin}`", GOAL) for verb in ("insert", "lookup")
            ]
        return comparison(interleave(work, lambda name: timed(session, work[name]), 21), pairs)
