"""Public ids, in both editions."""

import random
import runpy

import pytest

from mutations import read_all
from portable import INSTALL, TO_EXTENSION
from releases import ROOT

PYTHON = runpy.run_path(ROOT / "examples/python/public_id.py")
SECRET = bytes(range(32))
EDITIONS = {"extension": "CREATE EXTENSION idgen", "portable": INSTALL}
OPEN = "; ".join(
    f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {kind} TO {{0}}"
    for kind in ("TABLES", "FUNCTIONS", "SCHEMAS")
)


@pytest.fixture(params=EDITIONS)
def db(new_database, request):
    return new_database(install=EDITIONS[request.param])


def create(session, roles=(), secret=SECRET):
    session.rows("SELECT idgen_create_public_ids(%s::text[]::regrole[], %s)", list(roles), secret)


def test_published_examples(db):
    create(db)
    texts = ["cus_nDdvigNEHpRMrnZsHTXLQj", "cus_5XqsPbSqixCz49zRsimY5E"]
    assert db.column("SELECT public_id('cus', unnest('{1, 925933637970580726}'::int8[]))") == texts
    assert db.value("SELECT private_id('cus', %s)", f"\ufeff {texts[0]}\n") == 1
    assert db.value("SELECT public_id('cus', %s)", "1") == texts[0]
    assert db.value("SELECT private_id('cus', public_id('cus', tsid_generate())) > 1e17")


def test_same_as_in_python(db):
    rng = random.Random(0)
    for id in [
        0,
        -1,
        2**63 - 1,
        -(2**63),
        *(rng.getrandbits(64) - 2**63 for _ in range(200)),
    ]:
        prefix, secret = rng.choice(["a", "a_b", "z" * 63]), rng.randbytes(rng.randrange(32, 65))
        text = db.value("SELECT idgen_seal(%s, %s, %s)", prefix, id, secret)
        assert text == PYTHON["public_id"](prefix, id, [secret, SECRET])
        assert db.value("SELECT idgen_unseal(%s, %s, %s)", prefix, text, secret) == id
        assert PYTHON["private_id"](prefix, text, [SECRET, secret]) == id


def test_any_other_text_is_refused(db):
    create(db)
    good, other = (PYTHON["public_id"]("cus", 7, secret) for secret in (SECRET, SECRET[::-1]))
    bad = [
        good[:i] + c + good[i + 1 :] for i in range(26) for c in ["", "2", "Z", "0", "_", "é", "11"]
    ]
    bad = [text for text in bad if text != good] + [other, "", "7", good.upper(), "cus_" + "Z" * 22]
    bad += ["cus_" + "a" * 10**6, "cus_7aa7bb93-e219-48a2-b786-0137a865acd8", "a_" + good]
    assert set(read_all(db, "private_id('cus', t)", bad)) == {"!22P02"}
    assert set(read_all(db, "private_id_try('cus', t)", bad)) == {None}
    assert {PYTHON["private_id"]("cus", text, SECRET) for text in bad} == {None}
    assert db.value("SELECT private_id_try('ord', %s)", "ord" + good[3:]) is None
    assert 'prefix is "cus"' in db.error("SELECT private_id('ord', %s)", good).message_detail


@pytest.mark.parametrize("prefix, size", [("", 32), ("Cus", 32), ("a_", 32), ("a", 31), ("a", 65)])
def test_bad_arguments(db, prefix, size):
    for call in ("idgen_seal(%s, 1, %s)", "idgen_unseal_try(%s, 'x', %s)"):
        assert db.error(f"SELECT {call}", prefix, bytes(size)).sqlstate == "22023"
    with pytest.raises(ValueError):
        PYTHON["public_id"](prefix, 1, bytes(size))


@pytest.mark.parametrize(
    "edition, type", [("extension", "tsid"), ("extension", "int8"), ("portable", "int8")]
)
def test_lookup_and_page_use_the_primary_key(new_database, role, edition, type):
    db = new_database(install=EDITIONS[edition])
    create(db, [role])
    db.execute(
        f"""CREATE TABLE t (id {type} PRIMARY KEY); INSERT INTO t SELECT generate_series(1, 20000);
        ANALYZE t; ALTER TABLE t ENABLE ROW LEVEL SECURITY; GRANT SELECT ON t TO {role};
        CREATE POLICY p ON t USING (id::bigint % 1 = 0); SET ROLE {role};
        SET plan_cache_mode = force_generic_plan"""
    )
    cursor = db.value("SELECT public_id('cus', 500)")
    for test, ids in ("= private_id_try('cus', $1)", [500]), (
        "> private_id('cus', $1)",
        [501, 502],
    ):
        db.execute(
            f"DEALLOCATE ALL; PREPARE p AS SELECT id::int FROM t WHERE id {test} "
            "ORDER BY t.id LIMIT 2"
        )
        plan = db.plan(f"EXECUTE p ('{cursor}')", "VERBOSE")
        assert "Index Cond" in plan and SECRET.hex() not in plan
        assert db.column(f"EXECUTE p ('{cursor}')") == ids


def test_only_the_roles_call_and_none_reads(server, new_database, db, role):
    server.psql(f"CREATE ROLE app_{role} LOGIN")
    db.execute(OPEN.format(role))
    create(db, [f"app_{role}"], None)
    text, secret = db.rows("SELECT public_id('a', 1), secret FROM idgen_private.secret")[0]
    assert len(secret) == 32 and secret.hex() not in server.run("pg_dump", "-s", db.info.dbname)

    copy = new_database(install=f"ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO {role}")
    server.psql(server.run("pg_dump", db.info.dbname), copy.info.dbname)
    for owner in (db, copy):
        owner.execute("ANALYZE")
        app, other = (server.connect(owner.info.dbname, name) for name in (f"app_{role}", role))
        assert app.value("SELECT private_id('a', %s)", text) == 1
        assert other.error("SELECT public_id('a', 1)").sqlstate == "42501"
        assert other.error("SELECT idgen_create_public_ids()").sqlstate == "42501"
        for session in (app, other):
            assert session.error("TABLE idgen_private.secret").sqlstate == "42501"
            assert session.rows("SELECT 1 FROM pg_stats WHERE attname = 'secret'") == []

    create(copy, [role], None)
    assert other.value("SELECT public_id('a', 1)") == text
    assert app.error("SELECT public_id('a', 1)").sqlstate == "42501"


@pytest.mark.parametrize(
    "call", ["public_id({}, 1)", "private_id_try({}, 'a_' || repeat('2', 22))"]
)
def test_caller_sees_no_plan_with_the_secret(db, role, call):
    """After an error, PL/pgSQL plans the expression that failed as a query, with its values."""
    create(db, [role], b"z" * 32)
    db.execute(f"SET ROLE {role}; SET plan_cache_mode = force_custom_plan; BEGIN; SAVEPOINT s")
    db.error("SELECT " + call.format("'BAD'"))
    plans = []
    db.add_notice_handler(lambda notice: plans.append(notice.message_detail))
    db.execute("ROLLBACK TO s; SET debug_print_plan = on; SET client_min_messages = log")
    db.execute("SELECT " + call.format("'a'"))
    seen = " ".join(" ".join(plans).split())
    assert plans and not any(f" {ord('z') ^ pad}" * 8 in seen for pad in (0, 0x36, 0x5C))


def test_callers_search_path_does_not_matter(server, db, role):
    create(db, [role])
    db.execute(f"CREATE SCHEMA own AUTHORIZATION {role}")
    user = server.connect(db.info.dbname, role)
    user.execute(
        """CREATE DOMAIN own.bytea AS int; CREATE DOMAIN own.name AS int;
        CREATE FUNCTION own.cardinality(anyarray) RETURNS int LANGUAGE sql AS 'SELECT 1 / 0';
        SET search_path = own, pg_catalog, public"""
    )
    assert user.value("SELECT private_id('a', public_id('a', 7))") == 7


def test_rights_on_the_column_are_revoked(db, role):
    create(db)
    db.execute(f"GRANT SELECT (secret) ON idgen_private.secret TO {role}")
    create(db)
    assert not db.value(
        "SELECT has_any_column_privilege(%s, 'idgen_private.secret', 'SELECT')", role
    )


def test_key_as_text(new_database):
    db = new_database(install=EDITIONS["extension"])
    create(db)
    for text, id in ("-5", -5), (" 1000000000000\n", 10**12), ("0000000000010", 32), ("0", 0):
        assert db.value("SELECT private_id('a', public_id('a', %s))", text) == id
    assert db.value("SELECT public_id('a', id::text) = public_id('a', id) FROM tsid_generate() id")


def test_renamed_secret_is_not_replaced(db):
    notices = db.notices()
    create(db, secret=None)
    create(db, secret=None)
    assert ["new secret" in str(notice) for notice in notices] == [True]
    db.execute("ALTER SCHEMA idgen_private RENAME TO idgen_private_old")
    assert db.error("SELECT idgen_create_public_ids()").sqlstate == "55000"


def test_no_new_secret_is_made_silently(db):
    create(db)
    create(db)
    call = "SELECT idgen_create_public_ids(secret => %s)"
    assert db.error(call, SECRET[::-1]).sqlstate == "55000"
    db.execute("TRUNCATE idgen_private.secret")
    for use in "private_id_try('a', 'b')", "public_id('a', 1)":
        assert db.error(f"SELECT {use}").sqlstate == "55000"
    assert db.error(call, None).sqlstate == "55000"
    create(db, secret=SECRET[::-1])
    assert db.value("SELECT public_id('a', 1)") == PYTHON["public_id"]("a", 1, SECRET[::-1])


@pytest.mark.parametrize(
    "change",
    [
        "CREATE OR REPLACE FUNCTION private_id(text, text) RETURNS bigint RETURN 1",
        """CREATE OR REPLACE FUNCTION private_id_try(text, text) RETURNS bigint
        RETURN idgen_unseal_try($1, $2, (SELECT secret FROM idgen_private.secret))""",
        "ALTER FUNCTION private_id OWNER TO pg_monitor",
        "ALTER FUNCTION private_id SECURITY DEFINER",
    ],
)
def test_function_that_is_not_as_it_was_made_is_not_replaced(db, change):
    create(db)
    db.execute(change)
    assert db.error("SELECT idgen_create_public_ids()").sqlstate == "42723"


def test_http_apis_serve_none_of_them_but_a_view(server, db, role):
    """PostgREST and pg_graphql serve a function of several arguments only if those have names."""
    create(db, [role])
    named = "SELECT proargnames FROM pg_proc WHERE proname ~ '^(public_id|private_id|idgen_ring)'"
    assert set(db.column(named)) == {None}
    db.execute(f"CREATE VIEW v AS SELECT public_id('cus', 1); GRANT SELECT ON v TO {role}")
    assert server.connect(db.info.dbname, role).value("TABLE v") == "cus_nDdvigNEHpRMrnZsHTXLQj"


def test_secret_is_not_logged(server, sql):
    secret = f"the secret of backend {sql.info.backend_pid:010}"
    for call in (
        "unseal('a', 'b', '{}')",
        "seal('', 1, '{}')",
        "create_public_ids(secret => '{0}{0}!')",
        "add_secret('{0}{0}!')",
    ):
        sql.error("SELECT idgen_" + call.format(secret))
    assert secret.encode() not in server.log.read_bytes()


def test_move_between_the_editions_keeps_them(new_database):
    db = new_database(install=INSTALL)
    create(db, secret=None)
    text = db.value("SELECT public_id('cus', 7)")
    for step in (TO_EXTENSION, f"{INSTALL} DROP EXTENSION idgen"):
        db.execute(step)
        create(db, secret=None)
        assert db.rows("SELECT public_id('cus', 7), private_id('cus', %s)", text) == [(text, 7)]
