"""Comparing a key with a time."""

import random
import re

import pytest

from key_types import TIMED, copy_binary, over

every_type = pytest.mark.parametrize("key", [key.name for key in TIMED])
MIRROR = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def column_type(session, name):
    if name == "typeid":
        session.execute("CREATE DOMAIN user_id AS typeid CHECK (typeid_prefix(VALUE) = 'user')")
    return "user_id" if name == "typeid" else name


def prefix(name):
    return "'user', " if name == "typeid" else ""


@over(TIMED)
def test_same_rows_as_comparing_the_timestamp(sql, key):
    name = key.name
    sql.execute(f"CREATE TABLE t (id {column_type(sql, name)} UNIQUE)")
    values = key.values(200)
    if name == "typeid":
        uuids = [bytes(16), b"\xff" * 16, *(value[-16:] for value in values)]
        values = [
            b"user\0" + u[:6] + (b"\x70" if u[9] % 5 else b"\x40") + b"\0\x80" + u[9:]
            for u in uuids
        ]
        values += [b"user\0" + bytes.fromhex("00" * 6 + "70008000" + "00" * 6)]
        values += [b"user\0" + bytes.fromhex("ff" * 6 + "7fffbfff" + "ff" * 6)]
    copy_binary(sql, "t", sorted(set(values)) + [None])
    stamps = sql.column(f"SELECT DISTINCT {name}_timestamp(id)::text FROM t")
    stamps.remove(None)
    near = random.Random(1).sample(sorted(stamps), 4)
    near += sql.rows(
        f"SELECT min({name}_timestamp(id))::text, max({name}_timestamp(id))::text FROM t"
    )[0]
    times = sql.column(
        """SELECT (t + us * interval '1 microsecond')::text
        FROM unnest(%s::text[]::timestamptz[]) t,
             unnest('{-1000000,-1000,-1,0,1,999,1000,999999,1000000}'::int[]) us""",
        near,
    )
    times += ["infinity", "-infinity", "4000-01-01 BC", "290000-01-01"]

    sql.execute("SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off")
    for n, (op, mirror) in enumerate(MIRROR.items()):
        ids = "ARRAY(SELECT id FROM t WHERE {} ORDER BY id)::text"
        sql.execute(
            f"PREPARE p{n} (timestamptz) AS SELECT "
            + ", ".join(
                map(
                    ids.format,
                    [
                        f"{name}_timestamp(id) {op} $1",
                        f"id {op} $1",
                        f"$1 {mirror} id",
                        f"NOT NOT (id {op} $1 OR $1 IS NULL)",
                        f"id {op} (SELECT $1)",
                        f"(NOT (SELECT $1) {mirror} id) IS FALSE",
                        f"id {op} (SELECT $1) + (SELECT interval '0')",
                        f"id {op} CASE WHEN random() >= 0 THEN $1 END",
                    ],
                )
            )
        )
        for time in times:
            at = f"'{time}'::timestamptz"
            results = sql.rows(f"EXECUTE p{n} ({at})")[0]
            results += sql.rows(
                "SELECT "
                + ", ".join(
                    map(
                        ids.format,
                        [f"id {op} {at}", f"{at} {mirror} id", f"(NOT id {op} {at}) IS FALSE"],
                    )
                )
            )[0]
            assert len(set(results)) == 1, f"id {op} {time}"


def make_days(session, key, type=None, bound=None, id=None):
    """Ten daily partitions that end with today's, of 2,000 rows each."""
    bound = bound or f"{key}_min"
    id = id or f"{key}_max({prefix(key)}at)"
    type, first = type or column_type(session, key), prefix(key)
    session.execute(f"CREATE TABLE t (id {type} PRIMARY KEY, n int) PARTITION BY RANGE (id)")
    today = session.value("SELECT current_date::text")
    for day in range(10):
        session.execute(
            f"""CREATE TABLE day{day} PARTITION OF t FOR VALUES
            FROM ({bound}({first}date '{today}' - {day}))
            TO ({bound}({first}date '{today}' - {day} + 1))"""
        )
    session.execute(
        f"""INSERT INTO t SELECT {id}, n FROM generate_series(0, 19999) n,
        CAST(date '{today}' - 9 + n * interval '43.2 s' AS timestamptz) at; ANALYZE t"""
    )
    return f"(timestamptz '{today}' - interval '3 days')"


def assert_one_partition_by_index(session, query, rows):
    plan = session.plan(query)
    assert "day3_pkey" in plan and plan.count(" on day") - plan.count("Bitmap Heap") == 1, plan
    assert len(session.rows(query)) == rows


@every_type
def test_uses_the_primary_key_and_prunes(db, key):
    day = make_days(db, key)
    db.execute("SET plan_cache_mode = force_generic_plan")
    db.execute("PREPARE p AS SELECT * FROM t WHERE id BETWEEN $1::timestamptz AND $2::timestamptz")
    start, end = db.rows(f"SELECT {day}::text, ({day} + interval '7 minutes')::text")[0]
    with db.transaction():
        ago = db.value(f"SELECT (now() - {day})::text")
        for condition in [
            f"id >= timestamptz '{start}' AND id < timestamptz '{end}'",
            f"timestamptz '{end}' > id AND date '{start}' <= id",
            f"id BETWEEN now() - interval '{ago}' AND now() - interval '{ago}' + interval '7 min'",
        ]:
            assert_one_partition_by_index(db, f"SELECT * FROM t WHERE {condition}", 10)
    assert_one_partition_by_index(db, f"EXECUTE p ('{start}', '{end}')", 10)
    assert db.estimate(f"SELECT * FROM t WHERE id >= {day}") == pytest.approx(8000, rel=0.1)


@every_type
def test_under_row_security(db, role, key):
    day = make_days(db, key)
    db.execute(
        f"""ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY even ON t USING (n % 2 = 0);
        GRANT SELECT ON t TO {role}; SET ROLE {role}"""
    )
    assert_one_partition_by_index(
        db, f"SELECT * FROM t WHERE id >= {day} AND id < {day} + interval '7 minutes'", 5
    )


@pytest.mark.parametrize("type, prefix", [("bigint", "tsid"), ("uuid", "idgen_uuid_v7")])
def test_bound_functions_on_plain_columns(db, type, prefix):
    day = make_days(db, prefix, type)
    low, high = f"{prefix}_min({day} + interval '1 s')", f"{prefix}_max({day} + interval '7 min')"
    assert_one_partition_by_index(db, f"SELECT * FROM t WHERE id BETWEEN {low} AND {high}", 9)


def test_volatile_operand_is_evaluated_once(sql):
    sql.execute("CREATE SEQUENCE s")
    sql.execute("SELECT nextval('s')::tsid >= now(), 1::tsid < to_timestamp(nextval('s'))")
    assert sql.value("SELECT last_value FROM s") == 2


def test_joins_subqueries_and_stored_expressions(sql):
    sql.execute(
        """CREATE DOMAIN id AS tsid;
        CREATE TABLE t (id id PRIMARY KEY CHECK (id < now() + interval '1 day'));
        INSERT INTO t SELECT tsid_min('2025-01-01'::timestamptz + n * interval '1 hour')
        FROM generate_series(0, 4799) n;
        CREATE TABLE days AS SELECT '2025-01-01'::timestamptz + n * interval '1 day' AS day
        FROM generate_series(1, 3) n; ANALYZE t, days"""
    )
    query = "SELECT count(*) FROM days JOIN t ON id >= day AND id < day + interval '1 day'"
    assert "t_pkey" in sql.plan(query) and sql.value(query) == 72
    assert sql.value("SELECT count(*) FROM t WHERE id < (SELECT min(day) FROM days)") == 24
    assert sql.value("SELECT max(id) > max(day) FROM t, days")
    assert sql.error("INSERT INTO t VALUES (tsid_min('2100-01-01'))").sqlstate == "23514"


@pytest.mark.parametrize("key", [*(key.name for key in TIMED), "any typeid", "two typeids"])
def test_estimates(db, key):
    """A row every 100 seconds, for a year. Below one row, the planner says 1."""
    if " " in key:
        kind = "'user'" if key == "any typeid" else "CASE n % 3 WHEN 0 THEN 'a' ELSE 'user' END"
        type, id = "typeid", f"typeid_generate_at({kind}, at)"
    else:
        type, id = column_type(db, key), f"{key}_max({prefix(key)}at)"
    db.execute(
        f"""CREATE TABLE t AS SELECT {id}::{type} AS id, n FROM generate_series(0, 315359) n,
            CAST(now() - n * interval '100 s' AS timestamptz) at ORDER BY at;
        ALTER TABLE t ADD PRIMARY KEY (id); ANALYZE t"""
    )

    def check(condition, rows):
        assert 0.5 <= db.estimate(f"SELECT * FROM t WHERE {condition}") / rows <= 2, condition

    for seconds in (60, 3600, 86400, 30 * 86400, 300 * 86400):
        rows, span = max(1, seconds / 100), f"interval '{seconds} s'"
        for days in (1, 17, 33, 60) if key != "two typeids" else (17, 33):
            end = f"now() - interval '{days} days'"
            fixed = f"timestamptz '{db.value(f'SELECT ({end})::text')}'"
            check(f"id >= {end} - {span} AND id < {end}", rows)
            loose = "n >= 0 AND id > timestamptz '2021-01-01'"
            check(f"{fixed} >= id AND {loose} AND {fixed} - {span} < id", rows)
        if key != "two typeids":
            check(f"id >= now() - {span}", rows)
            check(f"NOT id < now() - {span}", rows)
            ends = [f"now() - interval '{days} days'" for days in (5, 40)]
            either = " OR ".join(f"id BETWEEN {end} - {span} AND {end}" for end in ends)
            check(either, min(2 * rows, rows + 35 * 864))


@pytest.mark.parametrize(
    "key, type, view",
    [
        ("ulid", "uuid", "SELECT id::ulid FROM t"),
        ("tsid", "tsid", "SELECT id FROM t UNION ALL SELECT id FROM t WHERE false"),
        ("tsid", "tsid", "SELECT id FROM t GROUP BY id"),
    ],
)
def test_prunes_through_a_view(db, key, type, view):
    day = make_days(db, key, type)
    db.execute(f"CREATE VIEW v AS {view}")
    for condition, rows, partitions in [(f"id >= {day}", 8000, 4), (f"id < {day}", 12000, 6)]:
        query = f"SELECT * FROM v WHERE {condition}"
        assert len(db.rows(query)) == rows
        assert len(set(re.findall(r" on (day\d) ", db.plan(query)))) == partitions


@pytest.mark.parametrize(
    "key, twin, index",
    [("tsid", "bigint", "id"), ("tsid", "bigint", "(id::tsid)"), ("ulid", "uuid", "(id::ulid)")],
)
def test_estimates_through_a_cast(db, key, twin, index):
    db.execute(
        f"""CREATE TABLE t AS SELECT {key}_min(at)::{twin} AS id
        FROM generate_series(now() - interval '1 year', now(), '5 min') at;
        CREATE INDEX ON t ({index}); ANALYZE t; CREATE VIEW v AS SELECT id::{key} FROM t"""
    )
    for condition, rows in [
        ("id >= now() - interval '1 day'", 288),
        ("id BETWEEN now() - interval '10 days' AND now() - interval '9 days'", 288),
        ("id BETWEEN now() - interval '1 day' AND timestamptz '2150-01-01'", 288),
    ]:
        assert 0.5 <= db.estimate(f"SELECT * FROM v WHERE {condition}") / rows <= 2, condition


@every_type
def test_partial_index_is_matched(db, key):
    recent = "id >= timestamptz '2025-01-01Z'"
    db.execute(
        f"""CREATE TABLE t (id {column_type(db, key)} PRIMARY KEY, n int);
        CREATE UNIQUE INDEX partial ON t (n) WHERE {recent}"""
    )
    upsert = f"INSERT INTO t TABLE t ON CONFLICT (n) WHERE {recent} DO NOTHING"
    assert "Arbiter Indexes: partial" in db.plan(upsert)
    assert "using partial" in db.plan(f"SELECT * FROM t WHERE n = 1 AND {recent}")


@every_type
def test_unknown_times_are_estimated_as_for_a_timestamp(db, key):
    db.execute(
        f"""CREATE TABLE t AS SELECT {key}_min({prefix(key)}at)::{column_type(db, key)} AS id, at
        FROM generate_series(now() - interval '10000 h', now(), '1 h') at; ANALYZE t;
        SET plan_cache_mode = force_generic_plan"""
    )
    for query in (
        "SELECT FROM t WHERE {0} >= $1",
        "SELECT FROM t WHERE {0} >= $1 AND {0} < $1 + interval '1 day'",
        "SELECT FROM t WHERE {0} < (SELECT $1)",
        "SELECT FROM t WHERE NOT {0} < $1",
        "SELECT FROM t, (SELECT at AS day FROM t LIMIT 5) d WHERE NOT {0} >= day",
        "SELECT FROM t, (SELECT at AS day FROM t LIMIT 5) d WHERE {0} >= day AND {0} < day",
    ):
        estimates = []
        for column in ("id", "at"):
            db.execute(f"DEALLOCATE ALL; PREPARE p (timestamptz) AS {query.format(column)}")
            estimates.append(db.estimate("EXECUTE p (now())"))
        assert estimates[0] == pytest.approx(estimates[1], rel=0.05), query


@every_type
def test_sub_select_runs_once(db, key):
    day = make_days(db, key)
    db.execute(
        """CREATE FUNCTION noted(timestamptz) RETURNS timestamptz STABLE LANGUAGE plpgsql
        AS $$ BEGIN RAISE NOTICE 'ran'; RETURN $1; END $$"""
    )
    runs = db.notices()
    for table, time, pruned in [
        ("t", f"(SELECT noted({day}))", 6),
        ("t", f"(SELECT noted({day} + interval '1 h')) - interval '1 h'", 6),
        ("t", f"(SELECT noted({day})) + (SELECT interval '0')", 6),
        ("day3", "(SELECT noted(d))", 0),
    ]:
        query = f"SELECT count(*) FROM (SELECT {day} AS d OFFSET 0) o, {table} WHERE id >= {time}"
        db.disable("seqscan", "bitmapscan", "material")
        runs.clear()
        plan = db.plan(query, "ANALYZE, COSTS OFF")
        assert (
            len(runs) == 1 and "Index Cond" in plan and plan.count("never executed") == pruned
        ), plan
        assert db.value(query) == (8000 if table == "t" else 2000)


@pytest.mark.parametrize("partitioned", [False, True])
def test_volatile_sub_select_of_a_partition(db, partitioned):
    db.execute(
        f"CREATE TABLE t (id tsid) {'PARTITION BY HASH (id)' * partitioned}; CREATE SEQUENCE c"
    )
    if partitioned:
        db.execute("CREATE TABLE p PARTITION OF t FOR VALUES WITH (MODULUS 1, REMAINDER 0)")
    db.execute("INSERT INTO t SELECT 1e13::bigint + generate_series(1, 1000)")
    time = "(SELECT now() WHERE nextval('c') % 2 = 1 AND t.id IS NOT NULL)"
    assert db.value(f"SELECT count(*) FROM t WHERE id <= {time}") == 500


@pytest.mark.parametrize("test", ["id >= now() - interval '1 day'", "w <= tsid_min(now())::tsid"])
def test_rolled_up_comparison_is_null(sql, test):
    sql.execute("CREATE TABLE t AS SELECT tsid_max(now() + '1 h') AS id, 1 AS g, -1::bigint AS w")
    query = f"SELECT {test} AND g = 1 FROM t WHERE {test} GROUP BY g, ROLLUP ({test}) ORDER BY 1"
    assert sql.column(query) == [True, None]


@pytest.mark.parametrize(
    "query",
    [
        """SELECT (SELECT count(*) FROM e WHERE id >= s.k) FROM o
        LEFT JOIN (SELECT n, (SELECT max(ts) FROM o) k FROM o) s USING (n)""",
        "SELECT (SELECT count(*) FROM e WHERE id >= max((SELECT o.ts))) FROM o",
        """SELECT (SELECT count(*) FROM e WHERE id >= to_timestamp(grouping(o.n) + (SELECT 0)))
        FROM o GROUP BY n""",
        """WITH merged AS (MERGE INTO e USING o ON false
            WHEN NOT MATCHED THEN INSERT VALUES (tsid_min('2021-01-01'))
            RETURNING id <= coalesce((SELECT now() WHERE merge_action() = 'INSERT'), '2020-01-01'))
        SELECT count(*) FROM merged m (passes) WHERE passes""",
    ],
)
def test_time_from_an_outer_query(sql, query):
    if "MERGE" in query and sql.info.server_version < 170000:
        pytest.skip("MERGE has no RETURNING before 17")
    sql.execute(
        """CREATE TABLE e (id tsid PRIMARY KEY); INSERT INTO e VALUES (tsid_generate());
        CREATE TABLE o AS SELECT 1 AS n, timestamptz '2021-01-01' AS ts"""
    )
    assert sql.value(query) == 1


def test_typeid_needs_a_prefix_that_still_holds(db):
    db.execute(
        """CREATE DOMAIN named AS typeid; CREATE DOMAIN id AS named; CREATE TABLE t (id id UNIQUE);
        INSERT INTO t VALUES (typeid_generate('user')), (typeid_generate('order'));
        ALTER DOMAIN named ADD CONSTRAINT c
            CHECK (VALUE IS NOT NULL AND 'user' = typeid_prefix(VALUE)) NOT VALID;
        SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan;
        PREPARE p AS SELECT count(*) FROM t WHERE id >= now() - interval '1 day'"""
    )
    assert db.value("EXECUTE p") == 2
    db.execute("DELETE FROM t WHERE typeid_prefix(id) = 'order'")
    db.execute("ALTER DOMAIN named VALIDATE CONSTRAINT c; DISCARD PLANS")
    assert "Index Cond" in db.plan("EXECUTE p") and db.value("EXECUTE p") == 1
    db.execute("ALTER DOMAIN named DROP CONSTRAINT c; INSERT INTO t VALUES (typeid_generate('a'))")
    assert db.value("EXECUTE p") == 2


def test_planning_follows_changed_definitions(db, server):
    query = "SELECT count(*) FROM t WHERE id >= now() - interval '1 day'"
    rename = "ALTER FUNCTION {}(timestamptz, integer) RENAME TO {}"
    create = "CREATE TABLE t (id) AS VALUES (tsid_min(now())), (tsid_min('2021-01-01'))"
    db.execute(create)
    assert db.value(query) == 1

    with server.connect(db.info.dbname) as other:
        other.execute(rename.format("tsid_time_low", "renamed"))
    assert db.error(query).sqlstate == "42883"
    db.execute("BEGIN;" + rename.format("renamed", "tsid_time_low"))
    assert db.value(query) == 1
    db.execute("ROLLBACK")
    assert db.error(query).sqlstate == "42883"

    db.execute(f"DROP TABLE t; DROP EXTENSION idgen; CREATE EXTENSION idgen; {create}")
    assert db.value(query) == 1


def test_estimator_on_another_operator(db):
    db.execute(
        """CREATE TABLE t AS SELECT generate_series(1, 300)::tsid AS id; ANALYZE t;
        CREATE FUNCTION f(tsid, tsid) RETURNS boolean LANGUAGE plpgsql AS 'BEGIN RETURN true; END';
        CREATE OPERATOR <<< (FUNCTION = f, LEFTARG = tsid, RIGHTARG = tsid,
            RESTRICT = idgen_range_sel)"""
    )
    assert db.estimate("SELECT FROM t WHERE id <<< 5::tsid") == 100
