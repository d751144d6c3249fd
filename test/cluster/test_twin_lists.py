"""A comparison with ANY or ALL of a list of twins plans as one within a type does."""

import pytest

from twin_tables import ROWS, TSID, check_shapes, make, partition, sides, touched, value, with_twin

INEQUALITIES = [
    ("SELECT * FROM {t} WHERE id >= ANY (ARRAY[{b}, {a}]) AND id < ANY ({list})", 100),
    ("SELECT * FROM {t} WHERE id > ANY ({list}) AND id <= ANY (ARRAY[{a}, NULL, {b}])", 100),
    ("SELECT * FROM {t} WHERE id > ANY (ARRAY[{last}, {last}])", 10),
    ("SELECT * FROM {t} WHERE NOT (id < ALL ({list}) OR id >= ALL ({list}))", 100),
    ("SELECT * FROM {t} WHERE id >= ANY (ARRAY(SELECT {a})) AND id < ANY (ARRAY(SELECT {b}))", 100),
]
BETWEEN = ("SELECT * FROM {t} WHERE id BETWEEN {a} AND {b}", 101)
GROUPED = [
    "SELECT id, count(*) FROM t GROUP BY id",
    "SELECT id::{key}, count(*) FROM t GROUP BY id",
    "SELECT DISTINCT * FROM (SELECT id::{key}, count(*) FROM t GROUP BY id) s",
    "SELECT id, sum(n) FROM (SELECT id::{key}, count(*) n FROM t GROUP BY id) s GROUP BY id",
    "SELECT DISTINCT id FROM t",
    "SELECT id, rank() OVER (PARTITION BY id) FROM t",
    "SELECT id FROM t UNION SELECT id FROM t WHERE false",
    "SELECT id FROM t UNION ALL SELECT id FROM t WHERE false",
]


@with_twin
@pytest.mark.parametrize("column", ["key", "twin", "cast"])
def test_inequalities(db, key, column):
    type, other = sides(key, column)
    make(db, key, type, ["(id)"])
    db.execute(f"CREATE VIEW v AS SELECT id::{key.name} FROM t")
    db.disable("seqscan")  # a list that the planner cannot see is taken to pass most rows
    check_shapes(db, key, other, INEQUALITIES, "v" if column == "cast" else "t")


@with_twin
@pytest.mark.parametrize("inner", GROUPED)
def test_list_reaches_into_a_grouped_sub_query(db, key, inner):
    make(db, key, key.twin, ["(id)"])
    db.execute(f"CREATE VIEW v AS {inner.format(key=key.name)}")
    shapes = [
        ("SELECT * FROM {t} WHERE id = ANY ({list})", 2),
        ("WITH w AS MATERIALIZED (SELECT * FROM {t} WHERE id IN ({a}, {b})) TABLE w", 2),
        ("SELECT (SELECT count(*) FROM {t} WHERE id = ANY (ARRAY(SELECT {a})))", 1),
        ("SELECT id FROM t GROUP BY id HAVING id = ANY ({list})", 2),
    ]
    check_shapes(db, key, key.name, shapes + [BETWEEN], "v")
    db.disable("seqscan")
    check_shapes(db, key, key.name, INEQUALITIES[:2], "v")


def test_estimate_of_a_list_that_stays_outside(db):
    make(db, TSID, "bigint", [])
    query = "SELECT * FROM (SELECT id::tsid FROM t OFFSET 1) s WHERE id IN (1::tsid, 2::tsid)"
    assert db.estimate(query) <= ROWS / 100


@with_twin
@pytest.mark.parametrize("column", ["key", "twin"])
def test_join_by_a_list_reaches_into_a_union(db, key, column):
    make(db, key, key.name if column == "key" else key.twin, ["(id)"])
    db.execute(
        f"""CREATE TABLE none (LIKE t); CREATE VIEW u AS TABLE none UNION ALL TABLE t;
        CREATE TABLE few AS SELECT ARRAY[id::{key.name}] AS list FROM t LIMIT 3; ANALYZE"""
    )
    assert touched(db, "SELECT * FROM few JOIN u ON id = ANY (list)") == 6


@with_twin
def test_inequalities_prune(db, key):
    partition(db, key, key.twin)
    some = "SELECT * FROM {t} WHERE id >= ANY (ARRAY[{b}, {a}]) AND id < ANY (ARRAY[{a}, {b}])"
    every = "SELECT * FROM {t} WHERE id >= ALL (ARRAY[{a}, {a}]) AND id < ALL (ARRAY[{b}, {b}])"
    check_shapes(db, key, key.name, [(some, 100), (every, 100)], slack=200)


@pytest.mark.parametrize("quantifier", ["ANY", "ALL"])
@pytest.mark.parametrize("op", ["<", "<=", ">", ">="])
def test_same_rows_as_the_comparison_says(db, op, quantifier):
    db.execute(
        """CREATE TABLE t (id bigint UNIQUE); CREATE DOMAIN key AS tsid;
        INSERT INTO t VALUES (NULL), (-9), (-5), (-1), (0), (3), (5), (9);
        SET plan_cache_mode = force_generic_plan"""
    )
    db.disable("seqscan")
    lists = [
        "'{}'",
        "'{NULL}'",
        "'{3,5}'",
        "'{5,-5}'",
        "'{-5,-1,NULL}'",
        "'{{3,-9},{9,0}}'",
        "NULL",
    ]
    lists = [f"{list}::bigint[]::tsid[]" for list in lists]
    lists += ["ARRAY[3::key, 5::key]", "ARRAY[3::tsid, (id / 2)::tsid]", "ARRAY[]::tsid[]"]
    for list in lists:
        for test in (f"id {op} {quantifier} (@)", f"NOT id {op} {quantifier} (@)"):
            written = test.replace("@", list)
            right = [
                id for id, holds in db.rows(f"SELECT id, {written} FROM t ORDER BY 1") if holds
            ]
            assert db.column(f"SELECT id FROM t WHERE {written} ORDER BY 1") == right, written
            if "id /" not in list:
                query = f"SELECT id FROM t WHERE {test.replace('@', '$1')} ORDER BY 1"
                db.execute(f"DEALLOCATE ALL; PREPARE p (tsid[]) AS {query}")
                assert db.column(f"EXECUTE p ({list})") == right, written


def test_volatile_list_is_made_once_for_each_row(db):
    db.execute("CREATE TABLE t AS SELECT generate_series(1, 9)::bigint id; CREATE SEQUENCE s")
    assert db.value("SELECT count(*) FROM t WHERE id >= ANY (ARRAY[nextval('s')::tsid])") == 9
    assert db.value("SELECT currval('s')") == 9


def test_list_in_an_inlined_function(db):
    make(db, TSID, "bigint", ["(id)"])
    db.execute(
        """CREATE FUNCTION after(tsid[]) RETURNS SETOF t LANGUAGE sql STABLE
        AS 'SELECT * FROM t WHERE id > ANY ($1)'"""
    )
    assert touched(db, f"SELECT * FROM after(ARRAY[{ROWS - 5}::tsid, {ROWS}::tsid])") in (5, 6)


@with_twin
@pytest.mark.parametrize("list", ["ARRAY(TABLE few)", "ARRAY[{0}, {1}]::{key}[]"])
def test_first_query_of_a_session(server, db, key, list):
    make(db, key, key.twin, ["(id)"])
    db.execute(f"CREATE TABLE few AS SELECT id::{key.name} FROM t LIMIT 2")
    list = list.format(value(key, 1), value(key, 2), key=key.name)
    with server.connect(db.info.dbname) as fresh:
        assert touched(fresh, f"SELECT * FROM t WHERE id = ANY ({list})") <= 4
