"""Subtree queries."""

import pytest

from key_types import KEY_TYPES, copy_binary

[SCOPED_ID] = [key for key in KEY_TYPES if key.name == "scoped_id"]


def test_index_finds_exactly_the_subtree(sql):
    values = SCOPED_ID.values(1500) + [b"/a/" + b"b" * 1997]
    sql.execute("CREATE TABLE t (id scoped_id PRIMARY KEY)")
    copy_binary(sql, "t", values)
    ids = sorted(value.decode() for value in values)
    scopes = ids[::40] + ["/", "/a/a", "/no/such", values[-1].decode()]
    sql.execute("PREPARE p (scoped_id) AS SELECT id FROM t WHERE $1 @> id")
    for disabled in (["seqscan"], ["indexscan", "indexonlyscan", "bitmapscan"]):
        sql.disable(*disabled)
        sql.execute("SET plan_cache_mode = force_generic_plan; DISCARD PLANS")
        for scope in scopes:
            expected = [id for id in ids if (id + "/").startswith(scope.rstrip("/") + "/")]
            for query in (f"SELECT id FROM t WHERE id <@ '{scope}'", f"EXECUTE p ('{scope}')"):
                assert ("Index Cond" in sql.plan(query)) == (disabled == ["seqscan"])
                assert sorted(sql.column(query)) == expected
            above = sql.column(f"SELECT id FROM t WHERE id @> '{scope}'")
            assert sorted(above) == [
                id for id in ids if (scope + "/").startswith(id.rstrip("/") + "/")
            ]


@pytest.fixture
def matches(db):
    """40 organizations of 50 tournaments of 30 matches."""
    db.execute(
        """CREATE TABLE matches (id scoped_id PRIMARY KEY, n int);
        INSERT INTO matches SELECT format('/org/%s/tournament/%s/match/%s', o, t, m), m
        FROM generate_series(1, 40) o, generate_series(1, 50) t, generate_series(1, 30) m;
        CREATE TABLE tournaments AS SELECT DISTINCT scoped_id_scope(id) AS id FROM matches;
        ANALYZE"""
    )
    return db


def test_estimates(matches):
    for scope in ("/", "/org/7", "/org/7/tournament/9", "/org/7/tournament/9/match/1"):
        query = f"SELECT * FROM matches WHERE id <@ '{scope}'"
        assert 0.5 <= matches.estimate(query) / len(matches.rows(query)) <= 2
        assert scope == "/" or "matches_pkey" in matches.plan(query)
    assert (
        matches.estimate("SELECT * FROM tournaments WHERE id @> '/org/7/tournament/9/match/1'") == 1
    )


@pytest.mark.parametrize("condition", ["m.id <@ t.id", "t.id @> m.id"])
def test_join_uses_the_primary_key(matches, condition):
    query = f"SELECT * FROM tournaments t JOIN matches m ON {condition} WHERE t.id <@ '/org/7'"
    assert "matches_pkey" in matches.plan(query)
    assert len(matches.rows(query)) == 1500 and 750 <= matches.estimate(query) <= 3000


def test_under_row_security(matches, role):
    matches.execute(
        f"""ALTER TABLE matches ENABLE ROW LEVEL SECURITY;
        CREATE POLICY few ON matches USING (n < 4);
        GRANT SELECT ON matches TO {role}; SET ROLE {role}"""
    )
    query = "SELECT * FROM matches WHERE id <@ '/org/7/tournament/9'"
    assert "matches_pkey" in matches.plan(query) and len(matches.rows(query)) == 3


def test_other_encoding(new_database):
    db = new_database("ENCODING LATIN1")
    assert (
        db.value("SELECT scoped_id_child('/é/à', 'k', idgen_slugify('Été à Noël'))")
        == "/é/à/k/été-à-noël"
    )
    assert db.error("SELECT %s::scoped_id", "/a/b\xa0c").sqlstate == "22P02"
    assert db.execute("SELECT '/é/à'::scoped_id", binary=True).fetchone() == ("/é/à".encode(),)
