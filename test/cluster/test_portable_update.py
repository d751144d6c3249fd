"""Running the portable edition's file updates an install of 1.1.0."""

import subprocess

import pytest

from portable import GENERATORS, INSTALL, TO_EXTENSION, UNINSTALL, client, install_in, owner
from promise import Witness, repeating
from releases import COMMITS, ROOT

TABLE = """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate(),
        u uuid DEFAULT ulid_generate(),
        at timestamptz GENERATED ALWAYS AS (tsid_timestamp(id)) STORED);
    CREATE INDEX ON t (snowflake_timestamp(id, 'tsid')); CREATE INDEX ON t (at);
    CREATE INDEX ON t (u) WHERE tsid_timestamp(id) < '2021-01-01Z';
    INSERT INTO t (id) VALUES (32), (DEFAULT); GRANT ALL ON t TO PUBLIC"""


def released(path):
    done = subprocess.run(
        ["git", "show", f"{COMMITS['1.1.0']}:{path}"], cwd=ROOT, capture_output=True
    )
    if done.returncode:
        pytest.skip("this checkout has no history to take 1.1.0 from")
    return done.stdout.decode()


@pytest.fixture
def site(new_cluster):
    cluster = new_cluster({"neon.timeline_id": "main", "idgen.node": 7})
    return install_in(
        cluster, f"{released('idgen-portable.sql')} SELECT idgen_set_node(7); {TABLE}"
    )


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
        admin.execute("CREATE EXTENSION idgen SCHEMA idgen_extension VERSION '1.1.0'")
        admin.execute(released("scripts/portable-to-extension.sql"))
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
    site.psql(f"DROP TABLE t; {INSTALL} {INSTALL}", "-U", "owner", "app")
    fresh, updated = (
        [line for line in site.run("pg_dump", "-s", name).splitlines() if line[:1] != "\\"]
        for name in ("fresh", "app")
    )
    assert sorted(updated) == sorted(fresh)


def test_no_trigger_fires_and_each_keeps_its_state(site):
    admin = owner(site)
    admin.execute(
        """CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''fired''; END';
        CREATE TRIGGER a BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION fail();
        CREATE TRIGGER b BEFORE UPDATE ON t EXECUTE FUNCTION fail();
        CREATE TRIGGER c BEFORE UPDATE ON t EXECUTE FUNCTION fail();
        ALTER TABLE t ENABLE ALWAYS TRIGGER b, DISABLE TRIGGER c"""
    )
    admin.execute(INSTALL)
    assert admin.column("SELECT tgenabled FROM pg_trigger ORDER BY tgname") == ["O", "A", "D"]
    check_table(site)


@pytest.mark.parametrize(
    "change, code",
    [
        ("ADD CHECK (tsid_timestamp(id) IS NOT NULL)", "23514"),
        ("ADD CHECK (id < snowflake_min('2070-01-01Z'))", "22023"),
        ("OWNER TO postgres", "42501"),
    ],
)
def test_what_it_cannot_mend_stops_it(site, change, code):
    site.psql(f"ALTER TABLE t {change}", "app")
    admin = owner(site)
    error = admin.error(INSTALL)
    assert error.sqlstate == code and "public.t" in error.message_primary
    assert admin.value("SELECT tsid_timestamp(32) IS NOT NULL")


def test_other_scripts_on_it(site):
    admin = owner(site)
    assert "idgen-portable.sql" in admin.error(TO_EXTENSION).message_hint
    admin.execute(f"DROP TABLE t; {UNINSTALL}")
    assert admin.rows("SELECT proname FROM pg_proc WHERE proname ~ '^idgen'") == []


@pytest.mark.parametrize("function", ["tsid_try(input text)", "idgen_sql_tsid_generate_fast()"])
def test_users_function_with_a_new_name_stops_it(site, function):
    site.psql(f"CREATE FUNCTION {function} RETURNS bigint RETURN 1", "app")
    site.psql(f"ALTER FUNCTION {function} OWNER TO owner", "app")
    assert owner(site).error(INSTALL).sqlstate == "42723"
