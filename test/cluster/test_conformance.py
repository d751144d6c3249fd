"""What every key type must do, as a built-in type would."""

import operator

import psycopg
import pytest

from key_types import KEY_TYPES, copy_binary, every_type, over
from sample import METHODS

OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
JOINS = {"nestloop": "Nested Loop", "hashjoin": "Hash Join", "mergejoin": "Merge Join"}


types_with_twin = over([key for key in KEY_TYPES if key.twin])


def load(session, key, count=3000):
    """Makes the table t. Returns its values in order, as pairs of binary form and text."""
    values = key.values(count)
    session.execute(f"CREATE TABLE t (id {key.name})")
    copy_binary(session, "t", values)
    session.execute("ANALYZE t")
    texts = dict(session.rows(f"SELECT {key.name}_send(id), id FROM t"))
    return [(value, texts[value]) for value in sorted(values, key=key.sort_key)]


def literal(key, text):
    return f"$q${text}$q$::{key.name}"


def test_the_table_has_every_key_type(sql):
    """With its time and its generator, if it has them."""
    found = sql.rows(
        """SELECT typname, greatest(typlen, 0),
            EXISTS (SELECT FROM pg_proc WHERE proname = typname || '_timestamp'),
            count(*) FILTER (WHERE proname IN (typname || '_timestamp', typname || '_generate')) > 1
        FROM pg_type t JOIN pg_proc ON pronamespace = typnamespace
        WHERE typinput IN (SELECT oid FROM pg_proc WHERE probin ~ 'idgen')
          AND typname <> 'idgen_layout' GROUP BY 1, 2"""
    )
    assert set(found) == {(k.name, k.size, bool(k.unix_ms), bool(k.sequence)) for k in KEY_TYPES}


@every_type
def test_published_example(sql, key):
    assert key.published_in
    sql.execute(f"CREATE TABLE t (id {key.name})")
    copy_binary(sql, "t", [bytes.fromhex(key.binary)])
    assert sql.rows("SELECT id, id = %s FROM t", key.text) == [(key.text, True)]
    if key.unix_ms:
        time = f"SELECT extract(epoch FROM {key.name}_timestamp(id)) * 1000 FROM t"
        assert sql.value(time) == key.unix_ms


@every_type
def test_text_round_trip(sql, key):
    rows = load(sql, key)
    texts = [text for _, text in rows]
    read = f"SELECT {key.name}_send(x) FROM unnest(%s::text::{key.name}[]) x"
    assert sql.column(read, sql.value("SELECT %s::text[]::text", texts)) == [v for v, _ in rows]

    spellings = ["id::text", "id::varchar", r"E' \t' || id || E'\r\n'"]
    spellings += [r"U&'\FEFF\2009' || id || U&'\00A0\200B '"]
    spellings += ["upper(id::text)", "lower(id::text)"] if key.ignores_case else []
    spellings += ["id::uuid::text", "upper(id::uuid::text)"] if key.twin == "uuid" else []
    for text in spellings:
        assert (
            sql.value(
                f"""SELECT count(*) FROM t
            WHERE ({text})::{key.name} = id AND {key.name}_try({text}) = id"""
            )
            == len(rows)
        )


@every_type
def test_bad_text(sql, key):
    good = load(sql, key, 10)[-1][1]
    for bad in ["", "?", good + " x", good[:3] + "\ufeff" + good[3:], good + "\x01", "9" * 100_000]:
        error = sql.error(f"SELECT %s::text::{key.name}", bad)
        assert error.sqlstate in ("22P02", "54000")
        assert f'type {key.name}: "{bad[:50]}' in error.message_primary
        assert error.message_detail
        assert sql.value(f"SELECT {key.name}_try(%s)", bad) is None
        if sql.info.server_version >= 160000:
            assert sql.value("SELECT pg_input_is_valid(%s, %s)", bad, key.name) is False


@every_type
def test_bad_binary(sql, key):
    good = load(sql, key, 10)[-1][0]
    for bad in [b"", good[:-1], good + b"\0"] if key.size else [b"", b"\x01" * 40]:
        with pytest.raises(psycopg.DataError, match=key.name):
            copy_binary(sql, "t", [bad])


@every_type
def test_order(sql, key):
    rows = load(sql, key, 12_000)
    texts = [text for _, text in rows]
    assert sql.column("SELECT id FROM t ORDER BY id") == texts
    sql.execute("SET work_mem = '64kB'")
    assert sql.column("SELECT id FROM t ORDER BY id DESC") == texts[::-1]
    assert sql.rows("SELECT min(id), max(id) FROM t") == [(texts[0], texts[-1])]
    for at in (0, len(rows) // 2, len(rows) - 1):
        for name, holds in OPERATORS.items():
            count = sql.value(f"SELECT count(*) FROM t WHERE id {name} {literal(key, texts[at])}")
            assert count == sum(holds(i, at) for i in range(len(rows)))


@every_type
def test_catalog(sql, key):
    classes = sql.rows(
        """SELECT amname, amvalidate(c.oid) FROM pg_opclass c, pg_am a
        WHERE opcintype = %s::regtype AND a.oid = opcmethod AND opcdefault ORDER BY 1""",
        key.name,
    )
    assert classes == [(method, True) for method in sorted(METHODS)]
    others = (
        "SELECT amvalidate(oid) FROM pg_opclass WHERE opcintype = %s::regtype AND NOT opcdefault"
    )
    assert sql.column(others, key.name) == ([True, True] if key.twin else [])

    support = sql.column(
        """SELECT amprocnum FROM pg_amproc p, pg_opfamily f
        WHERE f.oid = amprocfamily AND opfmethod = 403 AND amproclefttype = %s::regtype
        AND amprocrighttype = amproclefttype ORDER BY 1""",
        key.name,
    )
    skips = key.size and sql.info.server_version >= 180000
    assert support == [1, 2, 4] + ([6] if skips else [])

    complete = sql.column(
        """SELECT oprname FROM pg_operator o, pg_proc p
        WHERE oprleft = %s::regtype AND oprright = oprleft AND p.oid = oprcode AND proleakproof
        AND oprrest <> 0 AND oprjoin <> 0 AND oprcom <> 0""",
        key.name,
    )
    assert set(complete) >= set(OPERATORS)
    assert (
        sql.value(
            """SELECT count(*) FROM pg_cast
        WHERE %s::regtype IN (castsource, casttarget) AND castcontext = 'i'""",
            key.name,
        )
        == 0
    )


@every_type
@pytest.mark.parametrize("method", METHODS)
def test_index_agrees_with_table(sql, key, method):
    texts = [text for _, text in load(sql, key)]
    options = "WITH (pages_per_range = 1)" if method == "brin" else ""
    sql.execute(
        f"""CREATE TABLE s AS SELECT id FROM t ORDER BY id;
        CREATE INDEX ON s USING {method} (id) {options}; INSERT INTO s SELECT * FROM t LIMIT 500"""
    )
    for text in texts[::499] + texts[-1:]:
        for name in ["="] if method == "hash" else ["<", "<=", "=", ">=", ">"]:
            query = f"SELECT id FROM s WHERE id {name} {literal(key, text)}"
            sql.disable("indexscan", "indexonlyscan", "bitmapscan")
            expected = sorted(sql.column(query))
            sql.disable("seqscan")
            assert "s_id_idx" in sql.plan(query)
            assert sorted(sql.column(query)) == expected


@every_type
def test_planner_uses_primary_key(sql, key):
    texts = [text for _, text in load(sql, key, 10_000)]
    sql.execute("ALTER TABLE t ADD PRIMARY KEY (id); ANALYZE t")
    query = f"SELECT * FROM t WHERE id IN ({literal(key, texts[5])}, {literal(key, texts[900])})"
    assert "t_pkey" in sql.plan(query) and sql.estimate(query) == 2
    assert "t_pkey" in sql.plan(f"SELECT * FROM t WHERE id = $q${texts[5]}$q$::text::{key.name}")
    assert sql.plan("SELECT min(id), max(id) FROM t").count("t_pkey") == 2
    half = sql.estimate(f"SELECT * FROM t WHERE id < {literal(key, texts[len(texts) // 2])}")
    assert half == pytest.approx(len(texts) / 2, rel=0.1)


@every_type
def test_duplicates_are_packed(sql, key):
    load(sql, key, 12)
    sql.execute(
        """CREATE TABLE d AS SELECT id, n FROM t, generate_series(1, 2000) n;
        CREATE INDEX packed ON d (id);
        CREATE INDEX plain ON d (id) WITH (deduplicate_items = off)"""
    )
    assert sql.value("SELECT pg_relation_size('packed') * 2 < pg_relation_size('plain')")


@over([key for key in KEY_TYPES if key.size])
def test_skip_scan(sql, key):
    """Without our support, the scan would take a second search to find each next key."""
    if sql.info.server_version < 180000:
        pytest.skip("skip scans came with 18")
    first = 2 ** (8 * key.size - 1) - 6
    sql.execute(f"CREATE TABLE t (id {key.name})")
    copy_binary(sql, "t", [(first + i).to_bytes(key.size, "big") for i in range(12)])
    sql.execute(
        """CREATE TABLE d AS SELECT id, n FROM t, generate_series(1, 4000) n;
        CREATE INDEX ON d (id, n); ANALYZE d"""
    )
    sql.disable("seqscan", "sort")
    for direction in ("ASC", "DESC"):
        query = f"SELECT id FROM d WHERE n = 2000 ORDER BY id {direction}"
        plan = sql.value(f"EXPLAIN (ANALYZE, FORMAT JSON) {query}")[0]["Plan"]
        assert plan["Actual Rows"] == 12 and 12 <= plan["Index Searches"] < 18


@every_type
@pytest.mark.parametrize("method", JOINS)
def test_joins(sql, key, method):
    texts = [text for _, text in load(sql, key, 300)]
    sql.execute(
        """CREATE TABLE a AS SELECT id FROM t ORDER BY id LIMIT 200;
        CREATE TABLE b AS SELECT id FROM t ORDER BY id OFFSET 100"""
    )
    sql.disable(*(other for other in JOINS if other != method))
    query = "SELECT id FROM a JOIN b USING (id)"
    assert JOINS[method] in sql.plan(query)
    assert sorted(sql.column(query)) == sorted(texts[100:200])


@every_type
def test_hash_partitions(sql, key):
    texts = [text for _, text in load(sql, key)]
    sql.execute(f"CREATE TABLE p (id {key.name}) PARTITION BY HASH (id)")
    for i in range(4):
        sql.execute(f"CREATE TABLE p{i} PARTITION OF p FOR VALUES WITH (MODULUS 4, REMAINDER {i})")
    sql.execute("INSERT INTO p SELECT * FROM t")
    assert min(sql.column("SELECT count(*) FROM p GROUP BY tableoid")) > len(texts) / 6
    for text in texts[::300]:
        for cast in ["", f"::{key.twin}"] if key.twin else [""]:
            query = f"SELECT id FROM p WHERE id = {literal(key, text)}{cast}"
            assert sql.plan(query).count("Scan") == 1 and sql.column(query) == [text]


@every_type
def test_dump_and_restore_off_the_search_path(server, new_database, key):
    source = new_database(
        install="""CREATE SCHEMA "Id s"; CREATE EXTENSION idgen SCHEMA "Id s";
        SET search_path = public, "Id s" """
    )
    texts = [text for _, text in load(source, key, 300)]
    source.execute(
        """RESET search_path; ALTER TABLE t ADD PRIMARY KEY (id);
        CREATE VIEW v AS SELECT id FROM t a JOIN t b USING (id);
        CREATE TRIGGER changed BEFORE UPDATE ON t FOR EACH ROW WHEN (OLD.id IS DISTINCT FROM NEW.id)
        EXECUTE FUNCTION suppress_redundant_updates_trigger()"""
    )
    target = new_database(install="SELECT")
    server.psql(server.run("pg_dump", source.info.dbname), target.info.dbname)
    assert target.column("SELECT id FROM v ORDER BY id") == texts
    assert target.column("SELECT tgname FROM pg_trigger") == ["changed"]


@every_type
def test_jit_compiled_comparisons(sql, key):
    count = len(load(sql, key, 100))
    sql.execute(
        """SET jit = on; SET jit_above_cost = 0; SET jit_inline_above_cost = 0;
        SET jit_optimize_above_cost = 0"""
    )
    if not sql.value("SELECT pg_jit_available()"):
        pytest.skip("this server has no JIT compiler")
    query = f"SELECT count(DISTINCT a.id::text::{key.name}) FROM t a, t b WHERE a.id < b.id"
    assert "Inlining true" in sql.plan(query, "ANALYZE") and sql.value(query) == count - 1


@over([key for key in KEY_TYPES if not key.twin])
def test_bytea_casts(sql, key):
    rows = load(sql, key, 100)
    assert sql.rows(f"SELECT id::bytea, id::bytea::{key.name} FROM t ORDER BY t.id") == rows
    assert sql.error(f"SELECT '\\x01'::bytea::{key.name}").sqlstate in ("22P03", "22P02")


@types_with_twin
def test_twin_compares_as_the_key(sql, key):
    load(sql, key, 60)
    if key.twin == "bigint":  # a negative one is below every tsid
        sql.execute("DELETE FROM t WHERE id::bigint < 0")
    for name in OPERATORS:
        assert sql.value(
            f"""SELECT bool_and((a.id {name} b.id) = (a.id {name} b.id::{key.twin})
            AND (a.id {name} b.id) = (a.id::{key.twin} {name} b.id)) FROM t a, t b"""
        )


@types_with_twin
def test_twin_joins_use_either_index(sql, key):
    count = len(load(sql, key))
    sql.execute(
        f"""CREATE TABLE w AS SELECT id::{key.twin} FROM t; ALTER TABLE t ADD UNIQUE (id);
        ALTER TABLE w ADD UNIQUE (id); ANALYZE t, w"""
    )
    for few, many in ("tw", "wt"):
        query = f"SELECT * FROM (SELECT id FROM {few} LIMIT 3) f JOIN {many} m ON m.id = f.id"
        assert f"{many}_id_key" in sql.plan(query) and len(sql.rows(query)) == 3
    query = f"SELECT id FROM t WHERE id = ANY (ARRAY(SELECT id FROM w LIMIT 5)::{key.twin}[])"
    assert "t_id_key" in sql.plan(query) and len(sql.rows(query)) == 5
    for method in ("nestloop", "hashjoin"):
        sql.disable(*(other for other in JOINS if other != method))
        query = "SELECT count(*) FROM t JOIN w ON t.id = w.id"
        assert JOINS[method] in sql.plan(query) and sql.value(query) == count


@types_with_twin
def test_changing_to_the_twin_rewrites_no_table(sql, key):
    texts = [text for _, text in load(sql, key, 100)]
    file = sql.value("SELECT pg_relation_filenode('t')")
    sql.execute(f"ALTER TABLE t ALTER id TYPE {key.twin}; ALTER TABLE t ALTER id TYPE {key.name}")
    assert sql.value("SELECT pg_relation_filenode('t')") == file
    assert sql.column("SELECT id FROM t ORDER BY id") == texts
