"""From every released version to this one, and from an older server to this one."""

import itertools
import os
import pathlib
import re
import shutil

import pytest

from extremes import call_every_function
from key_types import KEY_TYPES
from mutations import read_all, texts
from promise import GENERATORS, HOUR, SEQUENCES, SETUP, Witness, repeating, setup_of
from releases import VERSIONS, directory, installed_from
from sample import check_computed, contents, fill, fill_computed

UPDATE = "ALTER EXTENSION idgen UPDATE"
RESTART = "Restart the server."
every_release = pytest.mark.parametrize("version", VERSIONS)


def catalog(cluster, session):
    """The entries of the fullest dump that there is, less their OIDs and other files' numbers."""
    dump = cluster.run("pg_dump", "--binary-upgrade", "--schema-only", session.info.dbname)
    dump = re.sub(
        r"^(\\(un)?restrict|.*binary_upgrade_set_next|SET relfrozenxid).*", "", dump, flags=re.M
    )
    entries = (entry.strip() for entry in dump.split("\n--\n-- Name: ")[1:])
    entries = (
        re.sub(r"\{\d[\d,]*\}|\n-- PostgreSQL database dump complete.*", "", e) for e in entries
    )
    # The members of a family come in no fixed order.
    return {
        "".join(sorted(re.split(r" ,\n|;|\n", e))) if "OPERATOR FAMILY;" in e else e
        for e in entries
    }


def own_rows(session):
    """What the extension's own relations hold, and which of them a dump saves."""
    names = session.column(
        "SELECT unnest(extconfig)::regclass::text FROM pg_extension WHERE extname = 'idgen'"
    )
    return {name: session.rows(f"SELECT * FROM {name}") for name in names}


@every_release
def test_updated_equals_fresh(server, new_database, version):
    fresh, updated = new_database(), new_database(install=f"{setup_of(version)}; {UPDATE}")
    expected = catalog(server, fresh)
    assert len(expected) > 1000
    assert catalog(server, updated) ^ expected == set()
    assert own_rows(updated) == own_rows(fresh) != {}


@pytest.mark.parametrize(
    "difference",
    [
        "ALTER FUNCTION tsid_node(tsid) STABLE",
        "ALTER FUNCTION ulid_eq(ulid, ulid) NOT LEAKPROOF",
        "COMMENT ON TYPE ksuid IS 'other'",
        "REVOKE SELECT ON idgen_status FROM PUBLIC",
        "ALTER SEQUENCE idgen_wide_seq CACHE 2",
        "ALTER OPERATOR = (tsid, bigint) SET (RESTRICT = NONE)",
        "ALTER OPERATOR FAMILY tsid_ops USING hash DROP OPERATOR 1 (tsid, bigint)",
        "ALTER TYPE typeid SET (STORAGE = extended)",
        "ALTER EXTENSION idgen DROP CAST (integer AS tsid)",
        "SELECT setval('idgen_tsid_seq', 2)",
    ],
)
def test_a_difference_is_noticed(server, db, difference):
    before = catalog(server, db), own_rows(db)
    assert (catalog(server, db), own_rows(db)) == before
    db.execute(difference)
    assert (catalog(server, db), own_rows(db)) != before


@every_release
def test_nothing_that_was_released_is_gone(new_database, version):
    """Nor is a type stored otherwise. Creating the old version also finds each of its C symbols."""
    query = """SELECT pg_describe_object(classid, objid, 0), pg_get_function_result(p.oid),
            pg_get_function_identity_arguments(p.oid), typlen, typbyval, typalign, typstorage
        FROM pg_depend d LEFT JOIN pg_proc p ON (p.tableoid, p.oid) = (classid, objid)
        LEFT JOIN pg_type t ON (t.tableoid, t.oid) = (classid, objid) WHERE deptype = 'e'
        AND coalesce(obj_description(objid, classid::regclass::name), '') !~ '^internal:'
        AND pg_describe_object(classid, objid, 0) !~ '^operator #'"""
    old, new = (new_database(install=setup_of(v)).rows(query) for v in (version, None))
    refused = {f"function typeid_{end}(timestamp with time zone)" for end in ("min", "max")}
    refused = refused if version < "2" else set()
    # These return a domain over the type that they did.
    bounds = itertools.product(("tsid", "idgen_uuid_v7"), ("min", "max"))
    refused |= {f"function {name}_{end}(timestamp with time zone)" for name, end in bounds}
    if version >= "2":  # It has two more arguments, with defaults.
        refused.add("function idgen_migration_plan(regclass[],text,boolean,text[],text[],name)")
    assert len(old) > 300 and {name for name, *_ in set(old) - set(new)} == refused


def operate(session):
    for name in SEQUENCES:
        session.execute("SELECT idgen_advance(%s, now()), idgen_reset(%s)", [name, name])
    assert sorted(session.column("SELECT generator::text FROM idgen_status")) == SEQUENCES
    assert session.rows("SELECT * FROM idgen_check() WHERE problem <> 'future_ids'") == []


@every_release
def test_library_serves_a_database_before_and_after_its_update(new_database, version):
    session, witness = new_database(install=setup_of(version)), Witness()
    fill(session)
    before = contents(session)
    for statement in ("SELECT", UPDATE):
        session.execute(statement)
        witness.draw(session)
        operate(session)
        assert contents(session) == before


@every_release
def test_every_released_function_with_nulls_and_extremes(new_database, version):
    call_every_function(new_database(install=setup_of(version)))


def test_database_that_lacks_one_of_the_librarys_generators(db):
    """As every older database will, once a release adds one."""
    db.execute("ALTER EXTENSION idgen DROP SEQUENCE idgen_tsid_seq")
    db.execute("ALTER SEQUENCE idgen_tsid_seq RENAME TO unknown")
    db.execute("SELECT idgen_advance('idgen_wide_seq', now()), idgen_reset('discord_seq')")
    assert db.value("SELECT count(*) FROM idgen_status") == 4
    assert db.rows("SELECT * FROM idgen_check()") == []
    assert db.error("SELECT tsid_generate()").sqlstate == "42P01"


@pytest.fixture
def released_files(version):
    """A `with` block in which the release's own build is installed."""
    build = pathlib.Path(os.environ.get("IDGEN_RELEASED", "/nonexistent"), version)
    if not build.is_dir():
        pytest.skip(f"{version} is not in this history, or does not build for this server")
    return lambda: installed_from(build)


@every_release
def test_what_the_release_stored_opens_whole(new_cluster, behind, released_files, version):
    witness = Witness()
    with released_files():
        with behind.initdb().start({"idgen.node": 1}).connect() as session:
            behind.clock.shift(0)
            session.execute(SETUP)
            assert version in session.column("SELECT extversion FROM pg_extension")
            fill(session)
            fill_computed(session)
            before = contents(session)
            witness.draw(session)
        dump = behind.run("pg_dump", "postgres")
        behind.run("pg_dump", "-Fc", "-f", "dump", "postgres")
        behind.stop()

    behind.clock.shift(-HOUR)
    session = behind.restart().connect()
    behind.psql("CREATE DATABASE plain; CREATE DATABASE custom")
    behind.psql(dump, "plain")
    behind.run("pg_restore", "--exit-on-error", "-j2", "-d", "custom", "dump")
    for restored in map(behind.connect, ("plain", "custom")):
        assert contents(restored) == before
        check_computed(restored)
        witness.copy().draw(restored)
    for statement in ("SELECT", UPDATE):
        session.execute(statement)
        assert contents(session) == before
        check_computed(session)
        witness.draw(session)


@every_release
@pytest.mark.parametrize("first", ["released", "main"])
def test_two_libraries_never_generate_side_by_side(new_cluster, released_files, version, first):
    cluster, witness = new_cluster(empty=True), Witness()
    with released_files():
        old = cluster.initdb().start({"idgen.node": 1}).connect()
        old.execute(SETUP)
    sessions = [old, cluster.connect()]
    winner, loser = sessions if first == "released" else reversed(sessions)
    witness.draw(winner)
    for generator in GENERATORS:
        error = loser.error(f"SELECT {generator.call}")
        assert loser is old or (error.sqlstate, error.message_hint) == ("55000", RESTART)
    assert loser is old or loser.error(UPDATE).message_hint == RESTART
    witness.draw(winner)
    witness.draw(cluster.restart().connect())


@every_release
def test_update_under_load(new_cluster, released_files, version):
    """Install the files, restart, and update while clients go on."""
    cluster, witness = new_cluster(empty=True), Witness()
    with released_files(), cluster.initdb().start({"idgen.node": 1}).connect() as session:
        session.execute(
            f"""{SETUP}; CREATE TABLE t (id tsid PRIMARY KEY DEFAULT tsid_generate(), n bigint);
            CREATE INDEX ON t (n) WHERE id > 5::bigint; CREATE INDEX ON t (tsid_timestamp(id));
            CREATE VIEW v AS SELECT * FROM t WHERE (id, n) > (5::bigint, 0)"""
        )
        witness.draw(session)
    statements = [
        "INSERT INTO t (n) VALUES (tsid_generate()), (tsid_generate())",
        "SELECT FROM t WHERE id >= now() - interval '1 s' AND n < tsid_max(now()) LIMIT 1",
        "SELECT FROM t WHERE id = ANY (ARRAY[1, 2]::bigint[]) OR n IN (1::tsid, 2::tsid)",
        "SELECT FROM v LIMIT 1",
        "SELECT ahead FROM idgen_status",
    ]
    clients = [cluster.restart().connect(), cluster.connect(prepare_threshold=0)]
    with repeating(clients, statements), witness.load(cluster.connect, commit=True) as progress:
        cluster.psql(UPDATE)
        progress()
    assert cluster.psql("SELECT count(*) = (SELECT count(*) FROM t) FROM v") == "t\n"


@every_release
def test_what_the_release_read_is_read_alike(new_cluster, released_files, version):
    with released_files():
        cluster = new_cluster(empty=True).initdb().start()
        old = cluster.connect()
        old.execute(SETUP)
    calls = [f"t::{key.name}" for key in KEY_TYPES]
    calls += ["t::idgen_layout", "shortuuid_from_legacy(t)", "idgen_slugify(t)"]
    restoring = cluster.connect(options="-c check_function_bodies=off")
    for call in calls:
        inputs = texts(3000, call)
        then, now = (read_all(session, call, inputs) for session in (old, restoring))
        assert [(a, b) for a, b in zip(then, now) if a != b and a[0] != "!"] == [], call


@every_release
def test_node_that_leads_an_id_is_derived_as_before(new_cluster, released_files, version):
    layout = "'node 20 bits, time 41 bits, counter 2 bits, epoch 2020-01-01'"
    query = f"SELECT snowflake_node(snowflake_generate('discord_seq', {layout}), {layout})"
    with released_files():
        cluster = new_cluster(empty=True).initdb().start()
        before = cluster.psql(f"{SETUP}; {query}")
    assert cluster.restart().psql(query) == before


@pytest.mark.parametrize("version", [*VERSIONS, None])
def test_pg_upgrade(new_cluster, behind, sql, version):
    old = new_cluster(empty=True, bindir=os.environ.get("IDGEN_OLD_BINDIR"))
    old.initdb("--data-checksums")
    witness, settings = Witness(), {"idgen.node": 1, "search_path": "ids"}
    with old.start(settings).connect() as session:
        session.execute(f"CREATE SCHEMA ids; {setup_of(version)}")
        fill(session)
        fill_computed(session)
        before = contents(session)
        witness.draw(session)
    session = behind.upgrade_from(old).start(settings).connect()
    check_computed(session)
    assert contents(session) == before
    witness.draw(session)

    session.execute(f"{UPDATE}; CALL idgen_after_upgrade()")
    support = """SELECT opfname, amprocnum, count(*) FROM pg_amproc
        JOIN pg_opfamily f ON f.oid = amprocfamily AND f.oid > 16383 GROUP BY 1, 2 ORDER BY 1, 2"""
    members = "SELECT count(*) FROM pg_depend WHERE deptype = 'e' AND classid = 'pg_type'::regclass"
    assert session.rows(support) == sql.rows(support)
    assert session.value(members) == sql.value(members)
    assert session.value("SELECT bool_and(amvalidate(oid)) FROM pg_opclass WHERE oid > 16383")
    assert contents(session) == before
    check_computed(session)


@pytest.mark.parametrize("version", [VERSIONS[-1], None])
def test_library_is_found_along_dynamic_library_path(new_cluster, version):
    """As where each extension is an image of its own. pg_upgrade loads each library by its name."""
    old = new_cluster(empty=True).initdb().start()
    old.psql(f"{setup_of(version)}; {UPDATE}")
    [name] = old.psql("SELECT DISTINCT probin FROM pg_proc WHERE probin ~ 'idgen'").split()
    [library] = directory("--pkglibdir").glob("idgen.*")
    shutil.copy(library, old.home)
    with old.connect(options=f"-c dynamic_library_path={old.home}") as session:
        session.execute(f"LOAD '{name}'")
        maps = pathlib.Path(f"/proc/{session.info.backend_pid}/maps").read_text()
    assert str(old.home / library.name) in maps
