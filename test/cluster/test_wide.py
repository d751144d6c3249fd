"""Wide and text ids: what needs more than one session, a clock or another encoding."""

import re
import uuid

import pytest

from key_types import KEY_TYPES, TIMED
from promise import GENERATORS, T, WIDE, draw

BACKFILLS = [
    (f"{name}_generate_at(%s)", f"{name}_timestamp")
    for name in ("comb", *(key.name for key in TIMED if key.sequence == WIDE))
]
BACKFILLS += [("idgen_uuid_v7_at(%s)", "idgen_uuid_timestamp")]


@pytest.mark.parametrize("call, time", BACKFILLS)
@pytest.mark.parametrize("year", [2025, 2100])
def test_backfill_leaves_live_ids_alone(sql, call, time, year):
    moment = T.replace(year=year)
    assert (
        sql.rows(
            f"""SELECT count(DISTINCT id), min({time}(id)), max({time}(id))
        FROM (SELECT {call} FROM generate_series(1, 10000)) ids (id)""",
            moment,
        )
        == [(10000, moment, moment)]
    )
    assert sql.value("SELECT ulid_timestamp(ulid_generate()) < now() + interval '5 s'")


def test_neighbours_are_not_guessable(faked):
    faked.clock.freeze(T)
    strict = [g for g in GENERATORS if g.sequence == WIDE and not g.sorted_bytes]
    for ids in draw(faked.connect(), 1000, strict):
        tails = [int(id[-10:], 16) for id in ids]
        assert len({b - a for a, b in zip(tails, tails[1:])}) > 990


def test_no_two_backends_share_random_bits(new_cluster):
    cluster = new_cluster({"shared_preload_libraries": "idgen"})
    rows = [
        cluster.connect().rows("SELECT idgen_uuid_v4(), right(objectid_generate()::text, 16)")[0]
        for _ in range(10)
    ]
    assert [len(set(column)) for column in zip(*rows)] == [10, 10]


def test_shortid_on_a_frozen_second(faked):
    faked.clock.freeze(T)
    session, ids = faked.connect(), []
    for node in (1, 17):
        session.execute(f"SET idgen.node = {node}")
        ids += session.column("SELECT shortid_generate() FROM generate_series(1, 100000)")
        assert session.value("SELECT shortid_worker(%s)", ids[-1]) == 1
    assert len(set(ids)) == 200_000
    assert all(re.fullmatch(r"[\w-]{7,14}", id, re.ASCII) for id in ids)


def test_time_based_uuids_as_python_reads_them(faked):
    faked.clock.freeze(T)
    for v1, v2, v6 in faked.connect().rows(
        """SELECT idgen_uuid_v1(), idgen_uuid_v2(1, 4000000000),
            idgen_uuid_v6() FROM generate_series(1, 50)"""
    ):
        assert [id.version for id in (v1, v2, v6)] == [1, 2, 6]
        assert all(id.node >> 40 & 1 for id in (v1, v2, v6))
        assert (v1.time - 122192928000000000) // 10**4 == T.timestamp() * 1000
        assert (v2.time_low, v2.clock_seq_low, v2.time_mid) == (4000000000, 1, v1.time_mid)


def test_formats_end_with_an_error(faked):
    session = faked.connect()
    for year, call in [
        (2080, "comb_generate('sqlserver')"),
        (2107, "objectid_generate()"),
        (2151, "ksuid_generate()"),
        (2090, "tsid_generate()"),
    ]:
        faked.clock.freeze(T.replace(year=year))
        assert f'"{year - 1}-' in session.error(f"SELECT {call}").message_detail
    session.execute("SELECT idgen_advance(%s, '5237-01-01')", [WIDE])
    assert "5236-03-31" in session.error("SELECT idgen_uuid_v6()").message_detail


def test_names_are_hashed_as_utf8(new_database):
    assert (
        new_database("ENCODING LATIN1").rows(
            """SELECT idgen_uuid_v3(idgen_uuid_ns_url(), 'café'),
        idgen_uuid_v5(idgen_uuid_ns_x500(), 'café'), idgen_uuid_v5(idgen_uuid_ns_oid(), '')"""
        )
        == [
            (
                uuid.uuid3(uuid.NAMESPACE_URL, "café"),
                uuid.uuid5(uuid.NAMESPACE_X500, "café"),
                uuid.uuid5(uuid.NAMESPACE_OID, ""),
            )
        ]
    )


def test_guid_bytes_as_python_orders_them(sql):
    id = uuid.UUID(bytes=bytes(range(16)))
    assert sql.rows("SELECT guid_to_bytes(%s), guid_from_bytes(%s)", id, id.bytes_le) == [
        (id.bytes_le, id)
    ]


def test_each_generator_fills_a_plain_column(sql):
    columns = [("text", g.call) for g in GENERATORS if "_seq" not in g.call]
    columns += [("text", "nanoid_generate()")]
    columns += [(key.twin, f"{key.name}_generate()") for key in KEY_TYPES if key.twin]
    definitions = (f"c{i} {type} NOT NULL DEFAULT {call}" for i, (type, call) in enumerate(columns))
    sql.execute(f"CREATE TABLE t ({', '.join(definitions)})")
    first, second = sql.rows("INSERT INTO t SELECT FROM generate_series(1, 2) RETURNING *")
    assert all(a != b for a, b in zip(first, second))


def test_order_ignores_the_collation(sql):
    if not sql.rows("SELECT 1 FROM pg_collation WHERE collname = 'en-x-icu'"):
        pytest.skip("this server has no ICU collations")
    for type, low, high in [
        ("ksuid", "2r0IXV5bfBdI7pzJQsbjtlq8uNk", "2r0IXcsfhOteDJf5B2OsgexObzs"),
        ("pushid", "-OFU9MkZ------------", "-OFU9Mka------------"),
    ]:
        assert sql.value(f"SELECT '{low}'::{type} < '{high}'::{type}")
        assert sql.value("SELECT typcollation = 0 FROM pg_type WHERE typname = %s", type)
        assert sql.value(f"SELECT '{low}' > '{high}' COLLATE \"en-x-icu\"")
