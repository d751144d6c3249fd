"""Tables of keys or their twins, and how much of them a query reads."""

from key_types import KEY_TYPES, over

with_twin = over([key for key in KEY_TYPES if key.twin])
[TSID] = [key for key in KEY_TYPES if key.twin == "bigint"]
ROWS = 50_000


def sides(key, column):
    """The type of the column, and the one it is compared with."""
    return (key.name, key.twin) if column == "key" else (key.twin, key.name)


def value(key, n):
    return f"({n})::bigint" if key.twin == "bigint" else f"lpad(to_hex({n}), 32, '0')::uuid"


def make(session, key, type, indexes=("(id)", "(tenant, id)")):
    session.execute(
        f"""CREATE TABLE t AS SELECT {value(key, "n")}::{type} AS id,
            {value(key, "n % 20")}::{type} AS tenant FROM generate_series(1, {ROWS}) n"""
    )
    for index in indexes:
        session.execute(f"CREATE INDEX ON t {index}")
    session.execute("VACUUM ANALYZE t")


def partition(session, key, type):
    session.execute(f"CREATE TABLE t (id {type}) PARTITION BY RANGE (id)")
    for n in range(24_000, 26_000, 200):
        bounds = f"FROM ({value(key, n)}) TO ({value(key, n + 200)})"
        session.execute(f"CREATE TABLE t{n} PARTITION OF t FOR VALUES {bounds}")
    session.execute(
        f"INSERT INTO t SELECT {value(key, 'n')} FROM generate_series(24000, 25999) n; ANALYZE"
    )


def touched(session, query):
    """How many rows the scans of t returned or threw away."""

    def count(node):
        rows = node["Actual Rows"] + sum(n for name, n in node.items() if "Rows Removed" in name)
        own = rows * node["Actual Loops"] if "Relation Name" in node else 0
        return own + sum(map(count, node.get("Plans", [])))

    return count(session.value(f"EXPLAIN (ANALYZE, FORMAT JSON) {query}")[0]["Plan"])


def check_shapes(session, key, other, shapes, source="t", slack=30):
    numbers = {"a": 25_000, "b": 25_100, "last": ROWS - 10, "tenant": 7}
    literals = {name: f"{value(key, n)}::{other}" for name, n in numbers.items()}
    literals["list"] = "ARRAY[{a}, {b}]".format(**literals)
    params = {name: f"${i + 1}" for i, name in enumerate(literals)}
    types = 4 * f"{other}, " + f"{other}[]"
    session.execute("SET plan_cache_mode = force_generic_plan")
    for shape, rows in shapes:
        session.execute(
            f"DEALLOCATE ALL; PREPARE p ({types}) AS {shape.format(t=source, **params)}"
        )
        queries = [shape.format(t=source, **literals)]
        # For one unknown bound, the planner expects a third of the table.
        queries += [] if "{last}" in shape else [f"EXECUTE p ({', '.join(literals.values())})"]
        for query in queries:
            assert len(session.rows(query)) == rows, query
            assert touched(session, query) <= rows + slack, session.plan(query)
