"""A comparison of a key with its twin plans as one within a type does."""

import operator

import pytest

from twin_tables import ROWS, TSID, check_shapes, make, partition, sides, touched, value, with_twin

SHAPES = [
    ("SELECT * FROM {t} WHERE id = {a}", 1),
    ("SELECT * FROM {t} WHERE {a} <= id AND id < {b}", 100),
    ("SELECT * FROM {t} WHERE id > {last}", 10),
    ("SELECT * FROM {t} WHERE id = ANY (ARRAY[{a}, {b}])", 2),
    ("SELECT * FROM {t} WHERE id = ANY ({list})", 2),
    ("SELECT * FROM {t} WHERE id IN ({a}, {b})", 2),
    ("SELECT * FROM {t} WHERE id = (SELECT {a})", 1),
    ("SELECT * FROM {t} WHERE id >= (SELECT {a}) AND id < (SELECT {b})", 100),
]
ORDERED = [
    ("SELECT * FROM {t} WHERE tenant = {tenant} ORDER BY id DESC LIMIT 10", 10),
    ("SELECT * FROM {t} WHERE id > {a} ORDER BY id LIMIT 10", 10),
    ("SELECT * FROM {t} WHERE tenant = {tenant} AND id < {a} ORDER BY id DESC LIMIT 10", 10),
    ("SELECT * FROM {t} WHERE tenant = {tenant} AND id > {a} ORDER BY id LIMIT 10", 10),
    ("SELECT * FROM {t} WHERE id >= {a} ORDER BY id LIMIT 1", 1),
]


@with_twin
@pytest.mark.parametrize("column", ["key", "twin", "domain"])
def test_btree(db, key, column):
    db.execute(f"CREATE DOMAIN plain AS {key.twin}")
    make(db, key, {"key": key.name, "twin": key.twin, "domain": "plain"}[column])
    other = key.twin if column == "key" else key.name
    check_shapes(db, key, other, SHAPES + ORDERED)
    if column == "key" or key.twin == "bigint":
        query = f"SELECT min(id), max(id) FROM t WHERE tenant = {value(key, 7)}::{other}"
        assert touched(db, query) == 2
    if key.twin == "bigint":
        assert (
            50
            <= db.estimate(f"SELECT * FROM t WHERE id BETWEEN 900::{other} AND 999::{other}")
            <= 200
        )


@with_twin
def test_view_that_casts_a_plain_column(db, key):
    make(db, key, key.twin)
    db.execute(f"CREATE VIEW v AS SELECT id::{key.name}, tenant::{key.name} FROM t")
    # A range of tsids is two of bigints, so it needs an index on the cast.
    shapes = [shape for shape in SHAPES if key.twin == "uuid" or not set("<>") & set(shape[0])]
    check_shapes(db, key, key.name, shapes, "v")
    db.execute("CREATE TABLE none (LIKE t); CREATE VIEW u AS TABLE none UNION ALL TABLE t")
    check_shapes(db, key, key.name, SHAPES[:6], "u")


@with_twin
def test_index_on_the_cast_still_serves(db, key):
    make(db, key, key.twin, [f"((id::{key.name}))"])
    db.execute(f"CREATE VIEW v AS SELECT id::{key.name} FROM t")
    check_shapes(db, key, key.name, SHAPES + ORDERED[1:2], "v")


@with_twin
@pytest.mark.parametrize("column", ["key", "twin"])
def test_brin(db, key, column):
    type, other = sides(key, column)
    make(db, key, type, ["USING brin (id) WITH (pages_per_range = 1)"])
    db.disable("seqscan")
    check_shapes(db, key, other, SHAPES, slack=400)


@with_twin
@pytest.mark.parametrize("column", ["key", "twin"])
def test_pruning(db, key, column):
    type, other = sides(key, column)
    partition(db, key, type)
    # The server prunes by no list that is a parameter. A clamped bound can keep a neighbour.
    check_shapes(db, key, other, SHAPES[:2] + SHAPES[3:4] + SHAPES[5:], slack=400)


NUMBERS = [-(2**63), -7, -1, 0, 1, 5, 2**63 - 1]
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@pytest.mark.parametrize("column, other", [("tsid", "bigint"), ("bigint", "tsid")])
@pytest.mark.parametrize("by", ["", "PARTITION BY RANGE (id)"])
def test_ordered_as_numbers_and_equal_by_bits(db, column, other, by):
    def number(bits, type):
        return bits % 2**64 if type == "tsid" else bits

    db.execute(f"CREATE TABLE t (id {column} PRIMARY KEY, n int DEFAULT 0) {by}")
    if by:
        db.execute(
            """CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (5);
            CREATE TABLE rest PARTITION OF t DEFAULT"""
        )
    db.execute("INSERT INTO t SELECT unnest(%s::bigint[])", [NUMBERS])
    db.disable("seqscan")
    db.execute("SET plan_cache_mode = force_generic_plan")
    for op, holds in {**ORDERINGS, "=": None}.items():
        tests = [f"id {op} @", f"id {op} ANY (ARRAY[@, @])", f"id {op} (SELECT @)"]
        tests += [f"(id, n) {op} (@, 0)", f"(id {op} @) IS TRUE"]
        for i, test in enumerate(tests):
            query = f"SELECT id::bigint FROM t WHERE {test} ORDER BY 1"
            db.execute(f"DEALLOCATE ALL; PREPARE p ({other}) AS {query.replace('@', '$1')}")
            for bits in NUMBERS:
                literal = f"'{bits}'::bigint::{other}"
                right = [
                    id
                    for id in NUMBERS
                    if (holds(number(id, column), number(bits, other)) if holds else id == bits)
                ]
                assert db.column(query.replace("@", literal)) == right, (test, bits)
                assert db.column(f"EXECUTE p ({literal})") == right, (test, bits)
            assert i > 0 or "Filter" not in db.plan(f"EXECUTE p (1::{other})")


@with_twin
@pytest.mark.parametrize("column", ["key", "twin"])
def test_page_after_a_row(db, key, column):
    type, other = sides(key, column)
    make(db, key, type, ["(tenant, id)"])
    after = ", ".join(f"{value(key, n)}::{other}" for n in (7, 25_000))
    query = f"SELECT FROM t WHERE (tenant, id) > ({after}) ORDER BY tenant, id LIMIT 10"
    assert touched(db, query) == 10


def test_exists_in_a_query_with_having(db):
    db.execute("CREATE TABLE t AS SELECT 5::tsid AS id, 2 AS n")
    inner = "SELECT FROM t a JOIN t b USING (n) WHERE b.id = 5::tsid AND b.n = t.n"
    assert db.value(f"SELECT count(*) FROM t WHERE n = 1 OR EXISTS ({inner}) HAVING count(*) > 0")


def test_no_plan_depends_on_a_negative_row(db):
    make(db, TSID, "bigint", ["(id)"])
    query = "SELECT id FROM t WHERE id > 100::tsid ORDER BY id LIMIT 20"
    before = db.plan(query)
    db.execute("INSERT INTO t VALUES (-1)")
    assert db.plan(query) == before and touched(db, query) == 20


def test_row_that_turned_negative_before_its_index_was_built(db):
    db.execute(
        """CREATE TABLE t AS SELECT generate_series(1, 3)::bigint AS id;
        UPDATE t SET id = -2 WHERE id = 2; CREATE INDEX ON t (id);
        CREATE TABLE keys AS SELECT 1::tsid AS key"""
    )
    db.disable("seqscan", "material")
    query = "SELECT id FROM keys, LATERAL (SELECT id FROM t WHERE id >= key OFFSET 0) t ORDER BY 1"
    assert db.column("SELECT id FROM keys JOIN t ON id >= key ORDER BY 1") == [1, 3]
    assert db.column(query) == [1, 3] and "Index Cond" in db.plan(query)


def test_unlogged_table_on_a_standby(new_cluster):
    primary = new_cluster()
    primary.psql("CREATE UNLOGGED TABLE t (id bigint PRIMARY KEY)")
    standby = new_cluster(empty=True).copy_of(primary, "-R").start().connect()
    assert standby.error("SELECT FROM t WHERE id > 1::tsid").sqlstate == "0A000"


@with_twin
def test_index_on_the_cast_makes_no_plan_worse(db, key):
    partition(db, key, key.twin)
    db.execute(
        f"""ALTER TABLE t ADD PRIMARY KEY (id); CREATE VIEW v AS SELECT id::{key.name} FROM t;
        CREATE INDEX ON t ((id::{key.name})) WHERE id::{key.name} IS NULL"""
    )
    db.disable("seqscan")
    for source in "t", "v":
        ranges = SHAPES[1:2] if source == "t" or key.twin == "uuid" else []
        for shape, rows in [SHAPES[0], SHAPES[3], SHAPES[5], *ranges]:
            a, b = (f"{value(key, n)}::{key.name}" for n in (25_000, 25_100))
            query = shape.format(t=source, a=a, b=b)
            assert touched(db, query) == rows and " on t24" not in db.plan(query), query


@with_twin
def test_expression_index_is_matched(db, key):
    test = f"id >= {value(key, 100)}::{key.name}"
    db.execute(
        f"""CREATE TABLE t (id {key.twin} PRIMARY KEY, x int);
        CREATE UNIQUE INDEX by_test ON t (x, ({test}));
        CREATE INDEX partial ON t ((id::{key.name})) WHERE {test}"""
    )
    upsert = f"INSERT INTO t TABLE t ON CONFLICT (x, ({test})) DO NOTHING"
    assert "Arbiter Indexes: by_test" in db.plan(upsert)
    db.disable("seqscan", "sort")
    assert "using partial" in db.plan(f"SELECT FROM t WHERE {test} ORDER BY id::{key.name}")


def test_under_row_security(db, role):
    make(db, TSID, "bigint")
    db.execute(
        f"""ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (id % 1 = 0);
        GRANT SELECT ON t TO {role}; SET ROLE {role}"""
    )
    check_shapes(db, TSID, "tsid", SHAPES + ORDERED)


@with_twin
@pytest.mark.parametrize(
    "test", ["id >= {0}", "id < {0}", "id = {0}", "id IN ({0}, {1})", "id > ANY (ARRAY[{0}, {1}])"]
)
def test_partial_index_is_matched(db, key, test):
    make(db, key, key.twin, ["(id)"])
    test = test.format(*(f"{value(key, n)}::{key.name}" for n in (25_000, 25_001)))
    db.execute(f"CREATE UNIQUE INDEX partial ON t (tenant, id) WHERE {test}")
    upsert = f"INSERT INTO t TABLE t ON CONFLICT (tenant, id) WHERE {test} DO NOTHING"
    assert "Arbiter Indexes: partial" in db.plan(upsert)
    db.disable("seqscan", "sort")
    assert "using partial" in db.plan(f"SELECT * FROM t WHERE {test} ORDER BY tenant, id")
    db.execute(f"CREATE INDEX ON t ((id::{key.name}))")
    assert "Arbiter Indexes: partial" in db.plan(upsert)


def test_predicate_of_two_columns_is_matched(db):
    db.execute(
        """CREATE TABLE t (id bigint PRIMARY KEY, parent tsid, n int);
        CREATE UNIQUE INDEX roots ON t (n) WHERE id::tsid = parent"""
    )
    assert "using roots" in db.plan("SELECT * FROM t WHERE n = 1 AND id::tsid = parent")


@with_twin
def test_joins_reach_a_plain_column(db, key):
    make(db, key, key.twin, ["(id)"])
    db.execute(
        f"""CREATE VIEW v AS SELECT id::{key.name} FROM t;
        CREATE TABLE few AS SELECT id AS plain, id::{key.name}, ARRAY[id::{key.name}] AS list
        FROM t OFFSET 25000 LIMIT 3; ANALYZE few"""
    )
    for source in [
        "few JOIN v USING (id)",
        "few LEFT JOIN v ON v.id = few.id",
        "few JOIN v ON v.id = plain",
        f"few JOIN v ON plain::{key.name} = v.id",
        "v WHERE id IN (SELECT id FROM few)",
        "few JOIN t ON t.id = ANY (list)",
        "few JOIN v ON v.id = ANY (list)",
    ]:
        query = f"SELECT * FROM {source}"
        assert len(db.rows(query)) == 3 and touched(db, query) == 6, db.plan(query)
    assert db.value("SELECT count(*) FROM few FULL JOIN v USING (id)") == ROWS
    assert db.value("SELECT count(*) FROM v a JOIN v b USING (id)") == ROWS


@pytest.mark.parametrize("extra", [1, -1])
def test_estimates_on_a_plain_column(db, extra):
    db.execute(
        f"""CREATE TABLE t (id bigint); CREATE INDEX ON t (id);
        INSERT INTO t SELECT generate_series(1, {ROWS}) UNION ALL SELECT {extra}; ANALYZE t"""
    )
    at = "(CASE WHEN now() IS NOT NULL THEN {} END)::tsid".format
    negated = [f"NOT id < {at(49_500)}", f"NOT id >= {at(500)}"]
    two_lower_bounds = [
        f"id >= {at(49_500)} AND id > {at(49_000)}",
        f"id > {at(30_000)} AND id >= {at(45_000)} AND id < {at(45_500)}",
        f"id > 45000::tsid AND id >= 44000::tsid AND id < 45500 AND id > {at(20_000)}",
    ]
    for condition in negated + two_lower_bounds:
        assert 250 <= db.estimate(f"SELECT * FROM t WHERE {condition}") <= 1100, condition


@with_twin
@pytest.mark.parametrize("column", ["key", "twin"])
def test_rolled_up_cast_is_null(db, key, column):
    type, other = sides(key, column)
    make(db, key, type, ["(id)"])
    one = f"{value(key, 1)}::{key.name}"
    tests = [f"{{}} = {one}", f"{one} >= {{}}", f"{{}} > {value(key, 0)}::{key.name}"]
    tests += [f"{{}} = ANY (ARRAY[{one}])", f"{{}} <= ANY (ARRAY[{one}])"]
    tests += [f"{{}} = max(tenant::{key.name})"]
    tests += ["{} < now()"] if column == "twin" and key.name == "ulid" else []
    groups = f"FROM t WHERE id::{other} = {one} GROUP BY ROLLUP (id::{other})"
    db.execute(f"CREATE VIEW v AS SELECT id::{other}, count(*) {groups}")
    assert touched(db, "TABLE v") == 1
    for test in tests:
        cast = test.format(f"id::{other}")
        assert db.column(f"SELECT {cast} {groups} ORDER BY 1") == [True, None], test
        assert db.column(f"SELECT count(*) {groups} HAVING {cast}") == [1], test
        if "max" not in test:
            assert db.column(f"SELECT count FROM v WHERE {test.format('id')}") == [1], test
