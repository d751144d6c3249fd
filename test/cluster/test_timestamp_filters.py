"""In the extension, a filter on the time of a key uses the key."""

import itertools

import pytest

from key_types import TIMED

# The type of the column, its value at a time `at`, and its time.
KINDS = [(k.name, f"{k.name}_min(at)", f"{k.name}_timestamp(id)") for k in TIMED if k.size]
KINDS += [
    ("a_id", "typeid_min('a', at)", "typeid_timestamp(id)"),
    ("bigint", "tsid_min(at)", "tsid_timestamp(id)"),
    ("bigint", "tsid_min(at)", "tsid_timestamp(id::tsid)"),
    ("uuid", "ulid_min(at)", "ulid_timestamp(id)"),
]
KINDS += [
    ("bigint", f"snowflake_min(at, '{layout}')", f"snowflake_timestamp(id, '{layout}')")
    for layout in ("twitter", "discord", "js53", "decimal", "sonyflake", "js53, epoch 2024-12-01")
]
WITH_NO_TIME = {
    "tsid": "32",
    "a_id": "typeid_make('a', '1ec9414c-232a-6b00-b3c8-9f6bdeced846')",
    "bigint": "32",
}
TIMES = ["timestamptz '-infinity'", "timestamptz '2025-03-01Z'", "timestamptz 'infinity'"]
TIMES += ["timestamptz '2025-03-01 00:00:00.0004Z'", "date '2025-03-02'", "timestamp '2025-03-02'"]
TIMES += ["NULL::timestamptz", "(SELECT now() - interval '600 days')"]


@pytest.fixture(params=KINDS, ids=lambda kind: f"{kind[0]} {kind[2]}")
def events(db, request):
    type, value, time = request.param
    db.execute(
        f"""SET timezone = 'Asia/Tokyo';
        CREATE DOMAIN a_id AS typeid CHECK (typeid_prefix(VALUE) = 'a');
        CREATE TABLE flat AS SELECT {value}::{type} AS id
        FROM generate_series('2025-01-01Z'::timestamptz, '2025-12-31Z', '1 hour') at;
        CREATE TABLE ev (id {type} PRIMARY KEY) PARTITION BY RANGE (id);
        CREATE TABLE others PARTITION OF ev DEFAULT;
        CREATE TABLE march PARTITION OF ev FOR VALUES
            FROM ({value.replace("(at", "('2025-03-01Z'").replace(" at)", " '2025-03-01Z')")})
            TO ({value.replace("(at", "('2025-04-01Z'").replace(" at)", " '2025-04-01Z')")})"""
    )
    if type in WITH_NO_TIME:
        db.execute(f"INSERT INTO flat VALUES ({WITH_NO_TIME[type]})")
    if type == "bigint" and "epoch" not in time:
        db.execute("INSERT INTO flat VALUES (-2147483648)")
    db.execute(
        f"""INSERT INTO ev TABLE flat; CREATE INDEX ON flat (id);
        CREATE VIEW dated AS SELECT id, {time} AS created_at FROM flat;
        CREATE VIEW parted AS SELECT id, {time} AS created_at FROM ev;
        CREATE TABLE plain AS TABLE dated; ANALYZE"""
    )
    db.kind = request.param
    return db


def test_same_rows_by_index_as_a_column_has(events):
    for op, time in itertools.product(["<", "<=", "=", ">=", ">"], TIMES):
        for condition in (f"created_at {op} {time}", f"NOT {time} {op} created_at"):
            query = f"SELECT count(*) FROM {{}} WHERE {condition}"
            counts = {events.value(query.format(t)) for t in ("plain", "dated", "parted")}
            assert len(counts) == 1, condition

    week = "created_at >= date '2025-03-03' AND created_at < date '2025-03-03' + 7"
    if "::tsid" not in events.kind[2]:
        assert "Index Cond" in events.plan(f"SELECT * FROM dated WHERE {week}")
        assert "others" not in events.plan(f"SELECT * FROM parted WHERE {week}")
    if events.kind[0] != "uuid":
        assert 140 < events.estimate(f"SELECT * FROM dated WHERE {week}") < 200


@pytest.fixture
def notes(db):
    db.execute(
        """CREATE TABLE notes (id bigint PRIMARY KEY, owner name DEFAULT 'nobody');
        INSERT INTO notes SELECT tsid_min(now() - n * interval '1 hour')
        FROM generate_series(0, 9999) n; ANALYZE notes"""
    )
    return db


RECENT = "tsid_timestamp(id) >= now() - interval '150 minutes'"


def test_in_a_sessions_first_query(server, notes):
    session = server.connect(notes.info.dbname)
    assert "Index Cond" in session.plan(f"SELECT * FROM notes WHERE {RECENT}")


def test_through_barriers_and_in_joins(notes, role):
    notes.execute(
        f"""ALTER TABLE notes ENABLE ROW LEVEL SECURITY;
        CREATE POLICY p ON notes USING (owner <> user);
        CREATE VIEW barred WITH (security_barrier) AS SELECT * FROM notes WHERE owner <> user;
        GRANT SELECT ON notes, barred TO {role}; SET ROLE {role};
        SET plan_cache_mode = force_generic_plan; PREPARE since (timestamptz) AS
        SELECT count(*) FROM notes WHERE tsid_timestamp(id) BETWEEN $1 AND $1 + interval '1 day'"""
    )
    for query in (
        f"SELECT count(*) FROM notes WHERE {RECENT}",
        f"SELECT count(*) FROM barred WHERE {RECENT}",
        "EXECUTE since (now() - interval '150 minutes')",
        """SELECT count(id) FROM unnest(ARRAY[now() - interval '150 minutes']) t
        LEFT JOIN notes ON tsid_timestamp(id) >= t AND tsid_timestamp(id) < t + interval '1 day'""",
    ):
        assert "Index Cond" in notes.plan(query) and notes.value(query) == 3, query


def test_index_or_partition_key_on_the_time_is_still_used(notes):
    notes.execute(
        """CREATE INDEX by_time ON notes (owner, tsid_timestamp(id));
        CREATE TABLE p (id bigint) PARTITION BY RANGE (tsid_timestamp(id));
        CREATE TABLE old PARTITION OF p FOR VALUES FROM (MINVALUE) TO ('2021-01-01Z');
        CREATE TABLE new PARTITION OF p DEFAULT; ANALYZE"""
    )
    query = f"SELECT * FROM notes WHERE owner = 'nobody' AND {RECENT} ORDER BY tsid_timestamp(id)"
    assert "tsid_timestamp(id) >=" in notes.plan(query).partition("Index Cond")[2]
    assert " old " not in notes.plan(f"SELECT * FROM p WHERE {RECENT}")


def test_ids_that_are_no_range_are_left_alone(db):
    db.execute("CREATE TABLE t (id bigint PRIMARY KEY); INSERT INTO t VALUES (-5), (5)")
    for layout in ("node 10 bits, time 42 bits, counter 12 bits", "time 42 bits, counter 22 bits"):
        time = f"snowflake_timestamp(id, '{layout}, epoch 2020-01-01')"
        assert db.value(f"SELECT count(*) FROM t WHERE {time} >= '2020-01-01Z'") == 2
