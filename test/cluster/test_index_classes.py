"""GiST, GIN and the further BRIN classes, in what they are for."""

import pytest

from key_types import KEY_TYPES, copy_binary, every_type, over


def load(session, key, count):
    session.execute(f"CREATE TABLE ids (id {key.name})")
    values = key.values(count)
    if key.name == "scoped_id":
        long = b"/a/" + b"".join(KEY_TYPES[0].values(60)).hex().encode()
        values += [long[:size] + end for size in (118, 119, 120, 600, 960) for end in (b"a", b"b")]
    copy_binary(session, "ids", sorted(set(values)))
    return session.column("SELECT id FROM ids ORDER BY id")


@every_type
def test_exclusion_constraint(sql, key):
    ids = load(sql, key, 3000)
    sql.execute(
        f"""CREATE TABLE t (id {key.name}, during int4range,
            EXCLUDE USING gist (id WITH =, during WITH &&));
        INSERT INTO t SELECT id, int4range(n, n + 1) FROM ids, generate_series(1, 3) n
        ORDER BY md5(id::text || n);
        CREATE TABLE cages (id {key.name}, cage int4range,
            EXCLUDE USING gist (cage WITH &&, id WITH <>))"""
    )
    for id in ids[::97] + [id for id in ids if len(id) > 110][:40]:
        assert sql.error("INSERT INTO t VALUES (%s, '[3,9)')", id).sqlstate == "23P01"
        sql.execute("INSERT INTO t VALUES (%s, int4range(4, 5)) ON CONFLICT DO NOTHING", [id])
    sql.execute("INSERT INTO cages VALUES (%s, '[1,2)'), (%s, '[1,2)')", [ids[0], ids[0]])
    assert sql.error("INSERT INTO cages VALUES (%s, '[1,2)')", ids[1]).sqlstate == "23P01"

    sql.execute("VACUUM t")
    sql.disable("seqscan", "bitmapscan")
    query = "SELECT id FROM t WHERE during && '[2,3)'"
    assert "Index Only" in sql.plan(query) and sorted(sql.column(query)) == sorted(ids)


@every_type
def test_temporal_keys(sql, key):
    if sql.info.server_version < 180000:
        pytest.skip("WITHOUT OVERLAPS came with 18")
    a, b = load(sql, key, 10)[:2]
    sql.execute(
        f"""CREATE TABLE t (id {key.name}, valid int4range,
            PRIMARY KEY (id, valid WITHOUT OVERLAPS));
        CREATE TABLE child (id {key.name}, valid int4range,
            FOREIGN KEY (id, PERIOD valid) REFERENCES t (id, PERIOD valid));
        INSERT INTO t VALUES ('{a}', '[1,5)'), ('{a}', '[5,9)'), ('{b}', '[1,5)');
        INSERT INTO child VALUES ('{a}', '[2,8)')"""
    )
    assert sql.error(f"INSERT INTO t VALUES ('{a}', '[4,6)')").sqlstate == "23P01"
    assert sql.error(f"INSERT INTO child VALUES ('{b}', '[2,8)')").sqlstate == "23503"


@every_type
def test_gin_beside_a_document(sql, key):
    ids = load(sql, key, 300)
    sql.execute(
        """CREATE TABLE t AS SELECT id, jsonb_build_object('n', n) AS body
        FROM ids, generate_series(1, 20) n; CREATE INDEX ON t USING gin (id, body); ANALYZE t"""
    )
    query = f"SELECT id FROM t WHERE id = '{ids[7]}' AND body @> '{{\"n\": 3}}'"
    assert "Index Cond: ((id = " in sql.plan(query) and sql.column(query) == [ids[7]]


@over([key for key in KEY_TYPES if key.twin])
@pytest.mark.parametrize("kind", ["bloom", "minmax_multi"])
def test_further_brin_classes(sql, key, kind):
    ids = load(sql, key, 6000)
    sql.execute(
        f"""CREATE TABLE t AS SELECT id FROM ids ORDER BY md5(id::text);
        CREATE INDEX ON t USING brin (id {key.name}_{kind}_ops) WITH (pages_per_range = 1)"""
    )
    sql.disable("seqscan")
    for at in range(0, 6000, 601):
        for test, rows in [("=", 1)] + ([("<", at), (">=", 6000 - at)] if kind != "bloom" else []):
            is_negative = key.twin == "bigint" and test != "=" and at and ids[at] >= "8"
            type = key.name if is_negative else key.twin
            query = f"SELECT id FROM t WHERE id {test} '{ids[at]}'::{key.name}::{type}"
            assert "t_id_idx" in sql.plan(query) and len(sql.rows(query)) == rows


@pytest.mark.parametrize("order, most", [("id", 1.25), ("md5(id::text)", 1.75)])
def test_inserts_fill_gist_leaves(sql, order, most):
    """Against an index that is built from the same rows, whose leaves are full."""
    sql.execute(
        f"""CREATE TABLE t (id tsid); CREATE INDEX grown ON t USING gist (id);
        INSERT INTO t SELECT id FROM (SELECT generate_series(1, 30000)::bigint::tsid id) ids
        ORDER BY {order};
        CREATE INDEX built ON t USING gist (id) WITH (fillfactor = 100)"""
    )
    assert sql.value("SELECT pg_relation_size('grown')::float / pg_relation_size('built')") < most


def test_stored_form_of_gist_entries(db):
    """It never changes: one key or two, after a byte if their sizes vary."""
    db.execute(
        """CREATE EXTENSION pageinspect;
        CREATE TABLE t AS SELECT 258::tsid AS a, '/k/s'::scoped_id AS b;
        CREATE INDEX i ON t USING gist (a, b)"""
    )
    entry = db.value("SELECT key_data FROM gist_page_items_bytea(get_raw_page('i', 0))")
    assert entry[9:17] == bytes(6) + b"\1\2" and entry[18:23] == b"\0\0k\0s"
