"""Installing, updating and removing the portable edition, and what other roles can do to it."""

import re
import subprocess

import pytest

from cluster import wait_until
from portable import GENERATORS, INSTALL, SEQUENCES, TO_EXTENSION, UNINSTALL, altered, functions
from promise import Witness, lead
from releases import ROOT
from test_editions import CASES, attempt

OBJECTS = """SELECT pg_describe_object(classid, objid, 0) FROM pg_depend
    WHERE refobjid = quote_ident(current_schema())::regnamespace ORDER BY 1"""


@pytest.fixture
def owner(server, new_database, role):
    """A session of a role that owns a database and its schema `public`, which is empty."""
    name = new_database(f"OWNER {role}", f"ALTER SCHEMA public OWNER TO {role}").info.dbname
    with server.connect(name, role) as session:
        yield session


@pytest.fixture
def other(server, owner):
    server.psql(f"CREATE ROLE other_{owner.info.user} LOGIN")
    with server.connect(owner.info.dbname, f"other_{owner.info.user}") as session:
        yield session


def test_scripts_are_not_stale(tmp_path):
    subprocess.run([ROOT / "scripts/assemble-portable", tmp_path], check=True)
    made = {file.relative_to(tmp_path): file.read_text() for file in tmp_path.rglob("*.sql")}
    assert len(made) == 3 and made == {name: (ROOT / name).read_text() for name in made}


@pytest.mark.parametrize("schema", ["ids", "A b", "x'\"$$\\%s@schema@$script$é"])
def test_life_in_any_schema(server, owner, schema):
    quoted = owner.value("SELECT quote_ident(%s)", schema)
    owner.execute(f"CREATE SCHEMA {quoted}; SET search_path = {quoted}")
    notices, witness = owner.notices(), Witness(GENERATORS)
    with owner.transaction(force_rollback=True):
        owner.execute(INSTALL)
        Witness(GENERATORS).draw(owner)
        assert owner.value("SELECT current_schema()") == schema
    assert owner.column(OBJECTS) == []

    for script in (INSTALL, "SELECT idgen_set_node(5)", INSTALL):
        owner.execute(script)
        witness.draw(owner)
    assert owner.value("SELECT tsid_node(tsid_generate())") == 5
    for script in ("SELECT idgen_set_node(NULL)", TO_EXTENSION, INSTALL):
        owner.execute(script)
        witness.draw(owner)
    assert attempt(owner, list(CASES)) == CASES
    owner.execute(UNINSTALL)
    assert owner.column(OBJECTS) == notices == []


def test_from_psql_as_an_editor_saves_it(server, owner):
    server.psql("\ufeff" + INSTALL.replace("\n", "\r\n"), "-U", owner.info.user, owner.info.dbname)
    assert attempt(owner, list(CASES)) == CASES


def test_has_nothing_that_a_tool_takes_for_a_parameter():
    for script in (INSTALL, UNINSTALL, TO_EXTENSION):
        assert re.findall(r"[%?]|(?<![:\w]):\w|[$][{]", script) == []


@pytest.mark.parametrize(
    "old, new", [("& 1023", "& 1022"), ("-- ulid\n\n", "-- ulid "), ("@question@", "$1")]
)
def test_altered_file_is_refused(owner, old, new):
    assert "altered" in owner.error(INSTALL.replace(old, new)).message_primary
    assert owner.column(OBJECTS) == []


def test_in_a_migration(owner, other):
    settings = "SELECT name, setting FROM pg_settings WHERE name !~ '^plpgsql'"
    if owner.info.server_version < 190000:
        owner.execute("SET standard_conforming_strings = off")
    owner.execute("SET quote_all_identifiers = on; BEGIN")
    owner.execute("SET idgen_portable.schema = 'My ids'; SET LOCAL lock_timeout = '7s'")
    before = owner.rows(settings)
    owner.execute(INSTALL)
    assert owner.rows(settings) == before
    owner.execute("CREATE TABLE t (); COMMIT")
    assert other.value('SELECT "My ids".tsid_generate() > 0') and owner.rows("TABLE public.t") == []
    for script in (TO_EXTENSION, INSTALL, "DROP EXTENSION idgen", TO_EXTENSION, UNINSTALL):
        owner.execute(script)


def test_update_keeps_what_depends_on_it(owner):
    owner.execute(altered("((@schema@.idgen_sql_if_timed(id) >> 12) & 1023)::integer", "7"))
    owner.execute(
        """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate());
        CREATE INDEX ON t (tsid_timestamp(id)); CREATE VIEW v AS TABLE idgen_status;
        SELECT idgen_advance('idgen_tsid_seq', now() + interval '1 day')"""
    )
    before = owner.column(OBJECTS)
    owner.execute(INSTALL)
    assert owner.column(OBJECTS) == before and owner.value("SELECT tsid_node(0)") is None
    assert owner.value("INSERT INTO t DEFAULT VALUES RETURNING tsid_timestamp(id) > now()")


@pytest.mark.parametrize(
    "first, code, reason",
    [
        ("CREATE EXTENSION idgen", "42710", 'holds the extension "idgen"'),
        ("CREATE FUNCTION tsid_generate() RETURNS bigint RETURN 1", "42723", "already exists"),
        ("CREATE SEQUENCE idgen_tsid_pos", "42P07", "already exists"),
        ("SET search_path = nowhere", "3F000", "no schema"),
    ],
)
def test_install_is_refused(owner, first, code, reason):
    owner.execute(first)
    before, error = owner.column(OBJECTS), owner.error(INSTALL)
    assert error.sqlstate == code and reason in error.message_primary and len(error.context) < 200
    assert owner.column(OBJECTS) == before


def test_only_the_owner_runs_the_scripts(server, owner):
    assert owner.error(UNINSTALL).sqlstate == owner.error(TO_EXTENSION).sqlstate == "42704"
    owner.execute(INSTALL)
    with server.connect(owner.info.dbname) as superuser:
        for script in (INSTALL, UNINSTALL, TO_EXTENSION):
            hint = superuser.error(script).message_hint
        superuser.execute(re.search("SET ROLE [^.]+", hint)[0] + ";" + INSTALL)


@pytest.mark.parametrize(
    "dependent",
    [
        "TABLE t (id uuid DEFAULT ulid_generate())",
        "VIEW t AS TABLE idgen_status",
        "DOMAIN t AS text CHECK (tsid_node(VALUE) > 0)",
        "VIEW t AS TABLE idgen_node_id",
    ],
)
def test_uninstall_is_refused(owner, dependent):
    owner.execute(f"{INSTALL} CREATE FUNCTION tsid_node(real) RETURNS int RETURN 0")
    owner.execute(f"CREATE {dependent}")
    before, error = owner.column(OBJECTS), owner.error(UNINSTALL)
    assert error.sqlstate == "2BP01" and re.search(r"\bt(_check)? depends", error.message_detail)
    assert owner.column(OBJECTS) == before
    owner.execute(f"DROP {dependent.split()[0]} t; {UNINSTALL}")
    assert owner.column(OBJECTS) == ["function tsid_node(real)"]


@pytest.mark.parametrize(
    "before, after",
    [
        ("ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;", ""),
        ("ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO PUBLIC, {other};", ""),
        ("", "GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO {other}"),
    ],
)
def test_other_roles_generate_but_move_nothing(owner, other, before, after):
    owner.execute(
        before.format(other=other.info.user) + INSTALL + after.format(other=other.info.user)
    )
    owner.execute("SELECT idgen_set_node(9)")
    witness = Witness(GENERATORS)
    witness.draw(other)
    assert other.value("SELECT max(node) FROM idgen_status") == 9
    for call in ("advance('idgen_tsid_seq', now())", "reset('idgen_wide_seq')", "set_node(1)"):
        assert other.error(f"SELECT idgen_{call}").sqlstate == "42501"
    for call in ("tsid_tick(1)", "restart(1)"):
        assert other.error(f"SELECT idgen_sql_{call}").sqlstate == "42501"
    for name in other.column("SELECT relname::text FROM pg_class WHERE relkind = 'S'"):
        assert other.error(f"SELECT setval('{name}', 1)").sqlstate == "42501"
        if name.endswith(("_pos", "_lastval")) and after:
            other.execute(f"SELECT max(nextval('{name}')) FROM generate_series(1, 100000)")
        else:
            assert other.error(f"SELECT nextval('{name}')").sqlstate in ("42501", "2200H")
    witness.draw(other)
    assert max(lead(other, sequence) for sequence in SEQUENCES) < 0.1


def test_other_role_stalls_no_generator(owner, other):
    owner.execute(f"{INSTALL} SET lock_timeout = '10s'")
    assert other.error("DO 'BEGIN LOCK idgen_lock IN SHARE MODE; END'").sqlstate == "42501"
    other.execute(
        """BEGIN; SELECT pg_advisory_lock(1768187749, oid::integer) FROM pg_class
        WHERE relkind = 'S'; LOCK idgen_lock IN ACCESS SHARE MODE; ANALYZE"""
    )
    Witness(GENERATORS).draw(owner)


@pytest.mark.parametrize("g", GENERATORS, ids=lambda g: g.call)
def test_client_that_does_not_read_stalls_only_itself(server, owner, other, g):
    """It asks for every plan, and its socket fills up with them."""
    owner.execute(f"{INSTALL} SET lock_timeout = '10s'")
    owner.execute("SELECT idgen_advance(%s, now() + interval '1 hour')", [g.sequence])
    other.execute("SET client_min_messages = log; SET debug_print_plan = on")
    # Each replanning comes at another point in the socket's buffer.
    other.pgconn.send_query(f"SELECT {g.call}; DISCARD PLANS;".encode() * 200)
    observer = server.connect()
    for _ in range(20):
        wait_until(lambda: observer.wait_event_of(other) == "ClientWrite")
        Witness(GENERATORS).draw(owner, 1)
        other.pgconn.consume_input()
    other.close()


def test_a_default_serves_a_role_that_may_not_use_the_schema(owner, other):
    owner.execute(
        f"""CREATE SCHEMA ids; SET search_path = ids; {INSTALL}
        CREATE TABLE public.t (a bigint DEFAULT tsid_generate(), b uuid DEFAULT idgen_uuid_v7());
        GRANT INSERT ON public.t TO PUBLIC"""
    )
    other.execute("INSERT INTO t SELECT FROM generate_series(1, 1000)")
    assert owner.rows("SELECT count(DISTINCT a), count(DISTINCT b) FROM public.t") == [(1000, 1000)]


def plant_decoys(session):
    """A failing twin, in the schema `decoy`, of each built-in function, operator and type that the
    scripts could name."""
    words = sorted(set(re.findall(r"\w+", INSTALL + TO_EXTENSION + UNINSTALL)) | {"timezone"})
    statements = session.column(
        """WITH plain AS (
            SELECT *, array_to_string(proargtypes::regtype[], ', ') AS types FROM pg_proc
            WHERE pronamespace = 'pg_catalog'::regnamespace AND NOT EXISTS (
                SELECT FROM pg_type WHERE oid = ANY (proargtypes::oid[] || prorettype)
                AND typtype = 'p' AND typname <> 'void'))
        SELECT format('CREATE FUNCTION decoy.%%I(%%s) RETURNS %%s LANGUAGE plpgsql AS %%L',
                      proname, types, prorettype::regtype, 'BEGIN RAISE ''decoy''; END')
        FROM plain WHERE proname = ANY (%s) OR oid IN (SELECT oprcode FROM pg_operator)
        UNION ALL
        SELECT format('CREATE OPERATOR decoy.%%s (FUNCTION=decoy.%%I, LEFTARG=%%s, RIGHTARG=%%s)',
                      oprname, proname, oprleft::regtype, oprright::regtype)
        FROM pg_operator JOIN plain p ON p.oid = oprcode WHERE oprkind = 'b'
        UNION ALL
        SELECT format('CREATE TYPE decoy.%%I AS ()', typname) FROM pg_type
        WHERE typname = ANY (%s) AND typnamespace = 'pg_catalog'::regnamespace""",
        words,
        words,
    )
    session.execute(f"CREATE SCHEMA decoy; {';'.join(statements)}")


def test_nothing_trusts_the_search_path(server, owner):
    plant_decoys(owner)
    calls = [
        "tsid_timestamp(tsid_from_bigint(tsid_generate())), tsid_node(' 000000000000o')",
        "tsid_max('2025-01-01'), base58_to_uuid(' g9t6XEtYhYX6XFkZibpoRf')",
        "snowflake_timestamp(snowflake_generate()), snowflake_max('2025-01-01', 'tsid')",
        "ulid_timestamp(ulid_from_uuid(ulid_generate())), ulid_timestamp(ulid_max('2025-01-01'))",
        "idgen_uuid_timestamp(idgen_uuid_v7()), idgen_uuid_v7_at('2025-01-01'), nanoid_generate()",
        "typeid_to_uuid('a', typeid_from_uuid('a', idgen_uuid_v4()))",
        "ulid_to_uuid('UUID(01890a5dac96774bbcceb302099a8057)')",
        "shortuuid_to_uuid(shortuuid_from_uuid(shortuuid_generate()))",
        "base58_to_uuid(base58_from_uuid(base58_generate(), pad => false))",
        "idgen_advance('idgen_tsid_seq', '2025-01-01'), idgen_reset('idgen_tsid_seq')",
        "tsid_try(' 32'), base58_try('x'), ulid_try('urn:uuid:1'), shortuuid_try('')",
        "snowflake_node(926706882864640108), snowflake_counter(-1, 'decimal')",
        "tsid_try('x'), ulid_try(' 1'), base58_try('2222222222222222'), shortuuid_try(' 2')",
        "nanoid_generate(50), nanoid_generate(5, 'abc'), nanoid_generate(5, 'aé')",
        "tsid_to_bigint('926706882864640108'), tsid_from_bigint(32, true), tsid_node('32')",
        "node, ahead FROM idgen_status",
    ]
    for script in (INSTALL, TO_EXTENSION, INSTALL):
        hostile = "-c search_path=public,decoy,pg_catalog"
        with server.connect(owner.info.dbname, owner.info.user, options=hostile) as session:
            assert session.error("SELECT 1 + 1").message_primary == "decoy"
            session.execute(script)
            for call in calls:
                assert session.rows(f"SELECT {call}")


def test_overloads_in_its_schema_are_not_called(owner):
    """For each argument, one that a literal or a narrower value would fit better."""
    better = {"bigint": ["integer", "text"], "numeric": ["integer", "bigint"], "text": []}
    with owner.transaction(force_rollback=True):
        owner.execute(INSTALL)
        internal = functions(owner, "proname ~ '^idgen_sql_' AND prorettype < 16384")
        internal = [each for each in internal if not re.search("idgen_|_bound", str(each[1]))]
        defaults = dict(owner.rows("SELECT proname, pronargdefaults FROM pg_proc"))
    decoys = {
        f"{name}({', '.join([*types[:at], other, *types[at + 1 : count]])}) RETURNS {result}"
        for name, types, result in internal
        for count in range(len(types) - defaults[name], len(types) + 1)
        for at in range(count)
        for other in better.get(types[at], ["text"])
        if (name, [*types[:at], other, *types[at + 1 :]]) not in [each[:2] for each in internal]
    }
    for decoy in decoys:
        owner.execute(f"CREATE FUNCTION {decoy} LANGUAGE plpgsql AS 'BEGIN RAISE ''decoy''; END'")
    owner.execute(INSTALL + "SELECT idgen_set_node(NULL)")
    Witness(GENERATORS).draw(owner)
    assert len(decoys) > 100 and attempt(owner, list(CASES)) == CASES
    owner.execute(TO_EXTENSION + INSTALL)


def test_public_functions_are_inlined_and_commented(owner):
    owner.execute(INSTALL)
    for name, types, _ in functions(
        owner, "proname !~ '^idgen_(sql_|migrat|create|poll|check|.*partition|drop_secret)|series'"
    ):
        columns = ", ".join(f"a{i} {type}" for i, type in enumerate(types))
        owner.execute(f"DROP TABLE IF EXISTS t; CREATE TABLE t ({columns})")
        call = f"{name}({', '.join(f'a{i}' for i in range(len(types)))})"
        assert not re.search(rf"\b{name}\(", owner.plan(f"SELECT {call} FROM t", "VERBOSE")), name
    assert functions(owner, "obj_description(oid) IS NULL") == []


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII", "EUC_JP"])
def test_other_encodings(new_database, encoding):
    session = new_database(f"ENCODING {encoding}", INSTALL)
    cases = {call: result for call, result in CASES.items() if call.isascii()}
    cases["tsid_to_bigint('000000000000§')"] = "!22P02"
    assert attempt(session, list(cases)) == cases
