"""What users computed from a function that has changed is mended by the update, or stops it."""

import re

import pytest

from cluster import wait_until
from promise import repeating, setup_of
from releases import ROOT

UPDATE = "ALTER EXTENSION idgen UPDATE"
VERSIONS = ["1.0.0", "1.1.0"]


@pytest.fixture(params=VERSIONS)
def old(new_database, request):
    """A database that is not yet updated. By its bits, -1 is above every other id in t."""
    return new_database(
        install=f"""{setup_of(request.param)}; CREATE EXTENSION amcheck;
        CREATE TABLE t (id tsid PRIMARY KEY, w bigint);
        INSERT INTO t VALUES (1, 1), (32, -1), (tsid_min('2025-01-01'), 7)"""
    )


def check_indexes(session):
    session.execute(
        """SELECT bt_index_check(c.oid, true) FROM pg_class c JOIN pg_am m ON m.oid = relam
        WHERE amname = 'btree' AND relkind = 'i' AND c.oid >= 16384"""
    )


def files(session):
    return dict(session.rows("SELECT relname, relfilenode FROM pg_class WHERE oid >= 16384"))


def test_orderings_change_with_the_update_and_not_before(old):
    query = "SELECT count(*) FROM t WHERE id <= -1"
    assert old.value(query) == 3
    old.execute(UPDATE)
    assert old.value(query) == 0


def test_indexes_are_rebuilt_if_they_need_it(old):
    old.execute(
        """CREATE FUNCTION inner_one(bigint) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
            AS 'BEGIN RETURN $1 < 5::public.tsid; END';
        CREATE FUNCTION outer_one(bigint) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
            AS 'BEGIN RETURN public.inner_one($1); END';
        CREATE INDEX stale_partial ON t (id) WHERE w < 5::tsid;
        CREATE INDEX stale_list ON t (id) WHERE w < ANY (ARRAY[5::tsid]);
        CREATE INDEX stale_row ON t (((w, 1) < (id, 1)));
        CREATE INDEX stale_wrapped ON t (outer_one(w));
        CREATE MATERIALIZED VIEW m AS TABLE t; CREATE INDEX stale_view ON m ((w < id));
        CREATE FUNCTION label(t) RETURNS text IMMUTABLE LANGUAGE sql AS 'SELECT $1.id::text';
        CREATE INDEX stale_whole_row ON t (label(t));
        CREATE INDEX sound_partial ON t (w) WHERE id IS NOT NULL AND id <> 5 AND id > 5::tsid;
        CREATE INDEX sound_expression ON t ((id::bigint % 2))"""
    )
    before = files(old)
    old.execute(UPDATE)
    rebuilt = {name for name, file in files(old).items() if before.get(name, file) != file}
    assert {name for name in rebuilt if not name.endswith("_seq")} == {
        name for name in before if name.startswith("stale")
    }
    check_indexes(old)


@pytest.mark.parametrize("to", ["", "TO '2.0.0'"])
def test_row_that_commits_while_it_waits_is_not_missed(server, old, to):
    old.execute("ALTER TABLE t ADD small boolean GENERATED ALWAYS AS (w < 5::tsid) STORED")
    old.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT")
    server.connect(old.info.dbname).execute("INSERT INTO t VALUES (2, -2)")
    assert old.error(f"{UPDATE} {to}").sqlstate == "25000"
    old.execute(f"ROLLBACK; BEGIN ISOLATION LEVEL READ COMMITTED; {UPDATE} {to}; COMMIT")
    assert old.value("SELECT small FROM t WHERE w = -2")


def test_clients_that_take_the_tables_in_another_order(server, old):
    old.execute("CREATE INDEX ON t ((id::text)); CREATE TABLE u (LIKE t INCLUDING INDEXES)")
    work = "{0} u {1}; SELECT pg_sleep(0.02); {0} t {1}".format(
        "INSERT INTO", "SELECT tsid_generate()"
    )
    with repeating([server.connect(old.info.dbname) for _ in range(3)], [work]):
        wait_until(lambda: old.value("SELECT count(*) FROM u") > 5)
        old.execute(UPDATE)
    check_indexes(old)


def test_row_comparisons_still_run(server, old, role):
    test = "(w, id) < (5::tsid, 0::bigint)"
    old.execute(
        f"""CREATE VIEW v WITH (security_barrier) AS SELECT * FROM t WHERE {test};
        CREATE MATERIALIZED VIEW m AS SELECT * FROM t WHERE {test};
        CREATE FUNCTION f() RETURNS bigint RETURN (SELECT count(*) FROM t WHERE {test});
        ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING ({test});
        GRANT ALL ON t TO {role}; CREATE TABLE u (id tsid, w bigint CHECK ({test}));
        CREATE RULE r AS ON UPDATE TO u WHERE (old.w, 1) > (5::tsid, 1) DO INSTEAD NOTHING;
        CREATE TRIGGER g BEFORE UPDATE ON u FOR EACH ROW WHEN ((new.w, 1) > (5::tsid, 1))
            EXECUTE FUNCTION suppress_redundant_updates_trigger()"""
    )
    user = server.connect(old.info.dbname, role, prepare_threshold=0)
    assert user.value("SELECT count(*) FROM t") == 1
    old.execute(UPDATE)
    old.execute("REFRESH MATERIALIZED VIEW m; INSERT INTO u VALUES (1, -1); UPDATE u SET w = -2")
    counts = "SELECT (SELECT count(*) FROM v), (SELECT count(*) FROM m), f(), (SELECT w FROM u)"
    assert old.rows(counts) == [(2, 2, 2, -2)]
    assert user.value("SELECT count(*) FROM t") == 2


@pytest.mark.parametrize("when", ["BEFORE", "AFTER"])
def test_generated_column_is_computed_again_and_no_trigger_fires(old, when):
    old.execute(
        f"""ALTER TABLE t ADD small boolean GENERATED ALWAYS AS (w < 5::tsid) STORED;
        CREATE INDEX ON t (small);
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''fired''; END';
        CREATE TRIGGER g {when} UPDATE ON t FOR EACH ROW EXECUTE FUNCTION fail()"""
    )
    old.execute(UPDATE)
    assert old.column("SELECT small FROM t ORDER BY id") == [True, True, False]
    check_indexes(old)


@pytest.mark.parametrize(
    "definition, named",
    [
        ("ALTER TABLE t ADD CONSTRAINT c CHECK (w >= 1::tsid)", "constraint c"),
        (
            """CREATE DOMAIN d AS bigint CONSTRAINT c CHECK (VALUE >= 1::tsid);
            CREATE DOMAIN e AS d; ALTER TABLE t ALTER w TYPE e""",
            "constraint c of domain public.d",
        ),
        (
            """CREATE DOMAIN d AS bigint CONSTRAINT c CHECK (VALUE >= 1::tsid);
            CREATE TABLE u AS SELECT array_agg(w)::d[] FROM t""",
            "constraint c of domain public.d",
        ),
        (
            """CREATE TABLE p (w bigint) PARTITION BY LIST ((w > 5::tsid));
            CREATE TABLE high PARTITION OF p FOR VALUES IN (true); INSERT INTO p VALUES (-1)""",
            "public.high would violate the partition key of public.p",
        ),
        (
            """CREATE TABLE flags (flag boolean PRIMARY KEY); INSERT INTO flags VALUES (true);
            ALTER TABLE t ADD g boolean GENERATED ALWAYS AS (w >= 1::tsid) STORED
                REFERENCES flags""",
            "the generated column g",
        ),
        ("ALTER TABLE t ADD CONSTRAINT c CHECK (length(id::text) = 13)", "constraint c"),
        (
            """ALTER TABLE t ADD at timestamptz NOT NULL
            GENERATED ALWAYS AS (tsid_timestamp(id)) STORED""",
            "the generated column at",
        ),
        ("CREATE UNIQUE INDEX one ON t ((true)) WHERE w < 5::tsid", "index public.one"),
        ("CREATE INDEX i ON t (id) WHERE w > snowflake_min('2025-01-01Z')", "index public.i"),
        ("ALTER TABLE t ADD CONSTRAINT c CHECK (typeid_max('2025-01-01Z') IS NOT NULL)", " c"),
        (
            """CREATE DOMAIN d AS tsid CONSTRAINT c CHECK (length(VALUE::text) = 13);
            CREATE DOMAIN list AS d[]; CREATE TYPE pair AS (n int, ids list);
            CREATE TABLE u AS SELECT ROW(1, ARRAY[32::d])::pair""",
            "constraint c of domain public.d",
        ),
    ],
)
def test_row_that_would_not_fit_stops_the_update(old, definition, named):
    old.execute(f"{definition}; SET constraint_exclusion = on")
    assert named in old.error(UPDATE).message_primary
    assert old.value("SELECT extversion FROM pg_extension WHERE extname = 'idgen'") in VERSIONS


def test_changelogs_steps_for_a_dump_that_would_not_fit(server, new_database, old):
    old.execute(
        """CREATE TABLE p (id tsid) PARTITION BY RANGE (tsid_timestamp(id));
        CREATE TABLE early PARTITION OF p FOR VALUES FROM (MINVALUE) TO ('2026-01-01Z');
        INSERT INTO p SELECT id FROM t"""
    )
    dump = server.run("pg_dump", old.info.dbname)
    with pytest.raises(AssertionError, match="violates partition constraint"):
        server.psql(dump, new_database(install="SELECT").info.dbname)

    steps = (ROOT / "CHANGELOG.md").read_text().partition("## 2.0.0")[2]
    target = new_database(install=re.search("`(CREATE EXTENSION idgen VERSION.*?)`", steps)[1])
    server.psql(dump, target.info.dbname)
    assert "public.early would violate" in target.error(UPDATE).message_primary
    target.execute(re.search(r"^ALTER TABLE p DETACH.*?DEFAULT;", steps, re.S | re.M)[0])
    assert target.value("SELECT count(*) FROM p") == 3


def test_users_expressions_run_with_their_owners_rights(server, old, role):
    old.execute(f"GRANT CREATE ON SCHEMA public TO {role}")
    server.connect(old.info.dbname, role).execute(
        """CREATE FUNCTION whose(tsid) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
            AS 'BEGIN RAISE WARNING ''as %'', current_user;
                RETURN tsid_node($1) = 0; END';
        CREATE TABLE mine (id tsid CHECK (whose(id)),
            g boolean GENERATED ALWAYS AS (whose(id)) STORED);
        INSERT INTO mine VALUES (1);
        ALTER TABLE mine ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY"""
    )
    said = old.notices()
    old.execute(UPDATE)
    assert {message for message, *_ in said} == {f"as {role}"}


def test_queries_work_under_strict_default_privileges(server, old, role):
    old.execute(
        f"""GRANT SELECT ON t TO {role};
        CREATE DOMAIN a_id AS typeid CHECK (typeid_prefix(VALUE) = 'a');
        CREATE TABLE k (id a_id); GRANT SELECT ON k TO {role};
        ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC; {UPDATE}"""
    )
    user = server.connect(old.info.dbname, role)
    for query in (
        "SELECT FROM t WHERE w > (SELECT 1::tsid) AND id > (SELECT 1::bigint) AND id >= now()",
        "SELECT FROM t WHERE w IN (1::tsid, 2::tsid) OR (id, w) > (1::bigint, 1)",
        "SELECT FROM k WHERE id >= now()",
        "SELECT tsid_timestamp('0JC1GMM03K7QT') FROM idgen_status",
    ):
        user.execute(query)
