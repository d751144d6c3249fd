"""Running the portable edition's file updates an install of the last release."""

import pytest

from portable import GENERATORS, INSTALL, TO_EXTENSION, UNINSTALL, altered, released
from portable import client, install_in, owner, restore
from promise import Witness, repeating
from releases import VERSIONS

LAST = VERSIONS[-1]
TABLE = """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate(),
        u uuid DEFAULT ulid_generate(),
        at timestamptz GENERATED ALWAYS AS (tsid_timestamp(id)) STORED);
    CREATE INDEX ON t (snowflake_timestamp(id, 'tsid')); CREATE INDEX ON t (at);
    CREATE INDEX ON t (u) WHERE tsid_timestamp(id) < '2021-01-01Z';
    INSERT INTO t (id) VALUES (32), (DEFAULT); GRANT ALL ON t TO PUBLIC"""


@pytest.fixture
def site(new_cluster):
    cluster = new_cluster({"neon.timeline_id": "main", "idgen.node": 7})
    return install_in(cluster, f"{released(LAST)} SELECT idgen_set_node(7); {TABLE}")


def check_table(site):
    session = site.connect("app")
    session.execute(
        """CREATE EXTENSION amcheck; SELECT bt_index_check(indexrelid, true)
        FROM pg_index WHERE indrelid = 't'::regclass"""
    )
    assert session.column("SELECT id FROM t WHERE at IS NULL") == [32]


def test_install_further_down_the_path_is_the_one_updated(site):
    admin = owner(site)
    admin.execute(f"CREATE SCHEMA first; SET search_path = first, public; {INSTALL}")
    assert admin.rows(
        "SELECT pronamespace::regnamespace::text FROM pg_proc WHERE proname = 'idgen_version'"
    ) == [("public",)]


@pytest.mark.parametrize("moved", [False, True])
def test_under_load(site, moved):
    admin, witness = owner(site), Witness(GENERATORS)
    if moved:
        admin.execute(
            "CREATE SCHEMA idgen_extension; GRANT USAGE ON SCHEMA idgen_extension TO other"
        )
        admin.execute(f"CREATE EXTENSION idgen SCHEMA idgen_extension VERSION '{LAST}'")
        admin.execute(released(LAST, "scripts/portable-to-extension.sql"))
    insert = "INSERT INTO t DEFAULT VALUES RETURNING tsid_to_bigint(tsid_from_bigint(id))"
    steps = [INSTALL, "ALTER EXTENSION idgen UPDATE", TO_EXTENSION] if moved else [INSTALL] * 2
    with repeating([client(site, prepare_threshold=0), client(site)], [insert]):
        with witness.load(lambda: client(site), commit=True) as progress:
            for step in steps:
                admin.execute(step)
                progress()
    assert admin.column("SELECT DISTINCT tsid_node(id) FROM t WHERE id > 32") == [7]
    assert client(site.restart()).value("SELECT tsid_node(tsid_generate())") == 7
    check_table(site)


def test_updated_equals_fresh(site):
    site.psql("CREATE DATABASE fresh OWNER owner;\n\\c fresh\nALTER SCHEMA public OWNER TO owner")
    site.psql(INSTALL, "-U", "owner", "fresh")
    site.psql(f"DROP TABLE t; {INSTALL}", "-U", "owner", "app")
    fresh, updated = (
        [line for line in site.run("pg_dump", "-s", name).splitlines() if line[:1] != "\\"]
        for name in ("fresh", "app")
    )
    assert sorted(updated) == sorted(fresh)


def test_other_scripts_ask_for_the_update(site):
    admin = owner(site)
    for script in (TO_EXTENSION, UNINSTALL):
        error = admin.error(script)
        assert f"holds idgen {LAST}," in error.message_primary
        assert error.message_hint == "First run idgen-portable.sql."
    admin.execute(f"{INSTALL} DROP TABLE t; {UNINSTALL}")
    assert admin.rows("SELECT proname FROM pg_proc WHERE proname ~ '^idgen'") == []


def test_older_install_is_led_through_the_releases(new_cluster):
    site = install_in(new_cluster(), f"{released('1.1.0')} SELECT idgen_set_node(7); {TABLE}")
    admin, witness = owner(site), Witness(GENERATORS)
    witness.draw(client(site))
    error = admin.error(INSTALL)
    assert error.sqlstate == "55000" and "holds idgen 1.1.0," in error.message_primary
    admin.execute(released(error.message_hint.split()[-1].rstrip(".")))
    admin.execute(INSTALL)
    witness.draw(client(site))
    assert client(site).error("SELECT nextval('idgen_tsid_pos')").sqlstate == "42501"
    assert client(site).value("SELECT tsid_node(tsid_generate())") == 7
    check_table(site)


def test_newer_install_is_left_alone(new_database):
    session = new_database(install=altered("SAFE RETURN 30000;", "SAFE RETURN 990102;"))
    for script in (INSTALL, UNINSTALL, TO_EXTENSION):
        assert "holds idgen 99.1.2," in session.error(script).message_primary


def test_users_function_with_a_new_name_stops_it(site):
    admin = owner(site)
    admin.execute("CREATE FUNCTION idgen_sql_cache_tag() RETURNS bigint RETURN 1")
    assert admin.error(INSTALL).sqlstate == "42723"
    assert admin.value("SELECT idgen_sql_cache_tag()") == 1


def test_other_roles_function_never_passes_for_ours(site):
    owner(site).execute("GRANT CREATE ON SCHEMA public TO other")
    client(site).execute(
        """CREATE FUNCTION idgen_sql_version() RETURNS int LANGUAGE plpgsql
        AS 'BEGIN RAISE ''called''; END'"""
    )
    for script in (INSTALL, UNINSTALL, TO_EXTENSION):
        assert owner(site).error(script).sqlstate == "42723"


@pytest.mark.parametrize("is_list_gone", [False, True])
def test_install_that_took_in_a_users_functions_is_mended(new_cluster, is_list_gone):
    """2.0.0 did, after a restore in one transaction, if two runs of its file overlapped."""
    site = install_in(
        new_cluster(),
        f"""{released("2.0.0")} CREATE SCHEMA mine;
        CREATE FUNCTION mine.closed() RETURNS int SECURITY DEFINER RETURN 1;
        CREATE FUNCTION mine.open() RETURNS int RETURN 2;
        CREATE FUNCTION mine.spare() RETURNS int RETURN 3""",
    )
    revoke = "REVOKE ALL ON FUNCTION mine.closed FROM PUBLIC; GRANT USAGE ON SCHEMA mine TO other"
    admin, other = restore(site, "-x", before="BEGIN", after=f"{revoke}; COMMIT")
    late = site.connect("copy", "owner")
    late.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT")
    admin.execute(released("2.0.0"))
    late.execute(f"{released('2.0.0')} COMMIT")
    assert other.value("SELECT mine.closed()") == 1
    if is_list_gone:
        admin.execute("DROP FUNCTION mine.spare CASCADE")

    notices = admin.notices()
    admin.execute("SET default_transaction_isolation = 'repeatable read'")
    admin.execute(INSTALL)
    admin.execute(UNINSTALL)
    assert (
        admin.rows("SELECT mine.closed(), mine.open()") == [(1, 2)]
        and other.value("SELECT mine.open()") == 2
    )
    if is_list_gone:
        assert ["may have granted" in notice[0] for notice in notices] == [True]
    else:
        assert other.error("SELECT mine.closed()").sqlstate == "42501"
        assert len(notices) == 3 and any("mine.closed()" in n[0] for n in notices)
