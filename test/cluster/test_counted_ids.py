"""A tsid from a sequence is the same number everywhere, and has no time."""

import datetime
import re

import pytest

from cluster import wait_until
from portable import install_in

COUNTED = [1, 10, 32, 10**12 - 1]
EITHER_WAY = pytest.mark.parametrize("here, there", [("tsid", "bigint"), ("bigint", "tsid")])
OLD = "now() - interval '90 days'"


def ids(session):
    return session.column("SELECT id::bigint FROM t ORDER BY 1")


@EITHER_WAY
def test_logical_replication(new_cluster, here, there):
    source, target = (new_cluster({"wal_level": "logical", "idgen.node": n}) for n in (1, 2))
    publisher, subscriber = source.connect(), target.connect()
    publisher.execute(
        f"""CREATE TABLE t (id {here} PRIMARY KEY); CREATE PUBLICATION p FOR TABLE t;
        INSERT INTO t SELECT unnest(ARRAY{COUNTED})"""
    )
    subscriber.execute(f"CREATE TABLE t (id {there} PRIMARY KEY)")
    subscriber.execute(f"CREATE SUBSCRIPTION s CONNECTION '{source.conninfo()}' PUBLICATION p")
    wait_until(lambda: ids(subscriber) == COUNTED)
    publisher.execute("DELETE FROM t WHERE id = 32; UPDATE t SET id = 64 WHERE id = 1")
    wait_until(lambda: ids(subscriber) == [10, 64, 10**12 - 1])


@EITHER_WAY
def test_foreign_table(server, db, here, there):
    db.execute(
        f"""CREATE EXTENSION postgres_fdw; CREATE SERVER s FOREIGN DATA WRAPPER postgres_fdw
            OPTIONS (host '{server.home}', dbname '{db.info.dbname}');
        CREATE USER MAPPING FOR postgres SERVER s; CREATE TABLE t (id {there});
        CREATE FOREIGN TABLE far (id {here}) SERVER s OPTIONS (table_name 't')"""
    )
    db.execute(f"INSERT INTO far SELECT unnest(ARRAY{COUNTED})")
    assert db.column("SELECT id::bigint FROM far ORDER BY 1") == ids(db) == COUNTED
    db.execute("DELETE FROM far WHERE id = 32")
    assert ids(db) == [1, 10, 10**12 - 1]


@pytest.mark.parametrize("cast", ["bigint", "tsid"])
def test_policy(db, role, cast):
    db.execute(
        f"""CREATE TABLE t AS SELECT unnest(ARRAY{COUNTED})::tsid AS id;
        GRANT SELECT ON t TO {role}; ALTER TABLE t ENABLE ROW LEVEL SECURITY;
        CREATE POLICY p ON t USING (id = current_setting('app.tenant')::{cast});
        SELECT set_config('app.tenant', 32::tsid::text, false); SET ROLE {role}"""
    )
    assert ids(db) == [32]


@pytest.mark.parametrize("test", ["id >= ANY (ARRAY[{}])", "NOT id < ALL (ARRAY[{}])", "id >= {}"])
def test_extended_statistics(db, test):
    """The server would compare their commonest values itself, and take NULL for an error."""
    db.execute(
        """CREATE TABLE t AS SELECT (n % 3)::tsid AS id, n % 2 AS g FROM generate_series(1, 99) n;
        CREATE STATISTICS s ON id, g FROM t; ANALYZE t"""
    )
    test = test.format("timestamptz '2025-01-01'")
    assert db.rows(f"SELECT * FROM t WHERE g = 1 AND {test}") == []
    assert db.estimate(f"SELECT * FROM t WHERE {test}") < 5


def test_json_and_old_text(sql):
    assert sql.value("SELECT (to_jsonb(ROW(32::tsid))->>'f1')::bigint") == 32
    assert sql.value("SELECT id FROM json_to_record('{\"id\": 32}') AS (id tsid)") == "32"
    assert sql.value("SELECT '0000000000010'::tsid") == "32"
    assert "leading zero" in sql.error("SELECT '010'::tsid").message_detail


@pytest.mark.parametrize(
    "type, condition",
    [
        ("tsid", f"id < {OLD}"),
        ("tsid", f"NOT id >= {OLD}"),
        ("tsid", f"(id < {OLD}) IS TRUE"),
        ("tsid", f"id <= (SELECT {OLD}) OR id IS NULL"),
        ("tsid", f"id BETWEEN timestamptz '-infinity' AND {OLD}"),
        ("tsid", f"tsid_timestamp(id) < {OLD}"),
        ("bigint", f"id::tsid < {OLD}"),
        ("bigint", f"tsid_timestamp(id) < {OLD}"),
        ("bigint", f"snowflake_timestamp(id, 'tsid') < {OLD}"),
    ],
)
@pytest.mark.parametrize("disabled", ["seqscan", "indexscan"])
def test_retention_keeps_them(sql, type, condition, disabled):
    sql.execute(
        f"""CREATE TABLE t (id {type} PRIMARY KEY); SET enable_{disabled} = off;
        INSERT INTO t SELECT unnest(ARRAY{[*COUNTED, 10**12]})
        UNION ALL SELECT tsid_generate()::bigint"""
    )
    assert sql.column(f"DELETE FROM t WHERE {condition} RETURNING id::bigint") == [10**12]


@pytest.mark.parametrize(
    "low, high, since",
    [
        ("MINVALUE", "tsid_min('2025-01-01Z')", "2025-01-01"),
        ("1", "1000", "2025-01-01"),
        ("1", "1000", "2020-01-01"),
    ],
)
def test_retention_by_partition_keeps_them(db, low, high, since):
    db.execute(
        f"""CREATE TABLE t (id tsid PRIMARY KEY) PARTITION BY RANGE (id);
        CREATE TABLE old PARTITION OF t FOR VALUES FROM ({low}) TO ({high});
        SELECT idgen_create_partitions('t', '1 year', '2026-01-01Z', '{since}Z');
        INSERT INTO t VALUES (32), (tsid_min('2025-06-01Z'))"""
    )
    kept = [32, 5000] if since < "2021" else [32]
    db.execute("INSERT INTO t SELECT unnest(%s::int[])", [kept[1:]])
    ended = "SELECT partition::text FROM idgen_partitions('t') WHERE until <= '2026-01-01Z'"
    db.execute(f"DROP TABLE {', '.join(db.column(ended))}")
    assert ids(db) == kept


@pytest.mark.parametrize("edition", ["postgres", "app"])
@pytest.mark.parametrize("start", ["0X12AB00", "10000000", "10E00000"])
def test_new_id_never_looks_like_a_number(new_cluster, edition, start):
    cluster = install_in(new_cluster({"idgen.node": 1}, fake_clock=True))
    session = cluster.connect(edition)
    if edition == "app":
        session.execute("SELECT idgen_set_node(1)")
    time = session.value("SELECT tsid_timestamp(%s::text)", start + "0000O")
    cluster.clock.freeze(time.astimezone(datetime.timezone.utc))
    made = session.column(
        "SELECT tsid_from_bigint(tsid_generate()::bigint) FROM generate_series(1, 9000)"
    )
    assert made[0].startswith(start) and made == sorted(set(made))
    assert [id for id in made if re.fullmatch("..[0-9A-F]*", id)] == []
