"""= ANY and IN with a list of twins plan as within a type. Other lists are left alone."""

import pytest

from twin_tables import ROWS, TSID, check_shapes, make, touched, with_twin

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
@pytest.mark.parametrize("inner", GROUPED)
def test_comparison_reaches_into_a_grouped_sub_query(db, key, inner):
    make(db, key, key.twin, ["(id)"])
    db.execute(f"CREATE VIEW v AS {inner.format(key=key.name)}")
    shapes = [("SELECT * FROM {t} WHERE id = {a}", 1)]
    shapes += [BETWEEN] if key.twin == "uuid" or "{key}" not in inner else []
    check_shapes(db, key, key.name, shapes, "v")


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
        """CREATE FUNCTION among(tsid[]) RETURNS SETOF t LANGUAGE sql STABLE
        AS 'SELECT * FROM t WHERE id = ANY ($1)'"""
    )
    assert touched(db, "SELECT * FROM among(ARRAY[5::tsid, 6::tsid])") == 2


@pytest.mark.parametrize("column, other", [("tsid", "bigint"), ("bigint", "tsid")])
@pytest.mark.parametrize("source", ["far", "sharded", "united"])
def test_list_is_sent_to_a_foreign_server(server, db, column, other, source):
    make(db, TSID, column, ["(id)"])
    db.execute(
        f"""CREATE EXTENSION postgres_fdw; CREATE SERVER here FOREIGN DATA WRAPPER postgres_fdw
            OPTIONS (host '{server.home}', dbname '{db.info.dbname}', extensions 'idgen');
        CREATE USER MAPPING FOR postgres SERVER here;
        CREATE TABLE sharded (id {column}) PARTITION BY LIST (id);
        CREATE FOREIGN TABLE far PARTITION OF sharded DEFAULT SERVER here OPTIONS (table_name 't');
        CREATE VIEW united AS TABLE far UNION ALL SELECT id FROM t WHERE false;
        SET plan_cache_mode = force_generic_plan;
        PREPARE p AS SELECT * FROM {source} WHERE id = ANY ($1::{other}[])"""
    )
    assert touched(db, f"EXECUTE p (ARRAY[5, 6]::{other}[])") == 2


def test_list_of_inequalities_is_left_alone(db):
    make(db, TSID, "bigint", [])
    db.execute(
        """SET plan_cache_mode = force_generic_plan;
        PREPARE p AS SELECT FROM t WHERE id > ANY ($1::tsid[])"""
    )
    assert "Filter: (id > ANY ($1))" in db.plan("EXECUTE p (NULL)")
