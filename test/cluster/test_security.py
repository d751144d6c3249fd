"""What an ordinary role cannot do with a trusted extension. See also test_node.py."""

import itertools

import pytest

from promise import SEQUENCES

DENIED = "42501"
USE = "SELECT snowflake_generate('discord_seq')"


@pytest.fixture
def user(server, db, role):
    return server.connect(db.info.dbname, role)


def test_cannot_move_a_generator(db, user, role):
    db.execute(f"GRANT USAGE ON discord_seq TO {role}")
    for name in SEQUENCES:
        for call in (
            "idgen_advance(%s, '3000-01-01')",
            "idgen_reset(%s)",
            "setval(%s, 1)",
            "idgen_interleave(%s, 1, 2)",
        ):
            assert user.error(f"SELECT {call}", name).sqlstate == DENIED
        if name != "discord_seq":
            for call in (
                "snowflake_generate(%s::regclass)",
                "snowflake_reserve(9, %s)",
                "idgen_sequence_tsid(%s)",
                "nextval(%s)",
            ):
                assert user.error(f"SELECT {call}", name).sqlstate == DENIED
    assert user.value("SELECT tsid_timestamp(tsid_generate()) < now() + interval '5 s'")


def test_owners_can(db, user, role):
    db.execute(
        f"""ALTER DATABASE {db.info.dbname} OWNER TO {role};
        ALTER SEQUENCE discord_seq OWNER TO {role}"""
    )
    for name in ("idgen_tsid_seq", "discord_seq"):
        assert user.value("SELECT idgen_advance(%s, '2030-01-01')", name).year >= 2030
    assert user.error("SELECT idgen_reset('decimal_seq')").sqlstate == DENIED


@pytest.mark.parametrize(
    "revoke", ["REVOKE USAGE ON discord_seq FROM {0}_group", "REVOKE {0}_group FROM {0}"]
)
def test_revoking_takes_effect_at_once(db, user, role, revoke):
    db.execute(f"CREATE ROLE {role}_group ROLE {role}; GRANT USAGE ON discord_seq TO {role}_group")
    db.execute("SELECT idgen_advance('discord_seq', now() + interval '5 s')")
    user.execute(USE)
    db.execute(revoke.format(role))
    assert user.error(USE).sqlstate == DENIED


def test_rights_are_those_of_the_current_role(db, role):
    db.execute(
        f"SELECT idgen_advance('discord_seq', now() + interval '5 s'); {USE}; SET ROLE {role}"
    )
    assert db.error(USE).sqlstate == DENIED
    assert "discord_seq" not in db.column("SELECT generator::text FROM idgen_status")


def set_traps(session, schema):
    """Functions and operators that would be a better match than the built-in ones for a loosely
    written call. Each fails when it is run."""

    def trap(name, arguments, result):
        session.execute(
            f"""CREATE FUNCTION {schema}.{name}({arguments}) RETURNS {result}
            LANGUAGE plpgsql IMMUTABLE AS 'BEGIN RAISE ''captured''; END'"""
        )

    types = ["oid", "regclass", "name", "text", '"char"', "integer", "numeric"]
    for left, right in itertools.product(types, types):
        trap("trap", f"{left}, {right}", "boolean")
        for operator in ("=", "<>", ">=", ">", "<"):
            session.execute(
                f"""CREATE OPERATOR {schema}.{operator}
                (LEFTARG = {left}, RIGHTARG = {right}, FUNCTION = {schema}.trap)"""
            )
    trap("unnest", "regclass[]", "SETOF regclass")
    trap("format", "text, regclass, integer", "text")
    trap("format", "text, regclass", "text")
    trap("current_setting", "text", "text")
    trap("has_sequence_privilege", "oid, text", "boolean")
    trap("pg_extension_config_dump", "regclass, text", "void")
    trap("idgen_generator_status", "oid, text", "integer")
    session.execute(f"CREATE DOMAIN {schema}.uuid AS text; CREATE TABLE {schema}.pg_class ()")


def test_nothing_is_captured_at_install(server, new_database, role):
    admin = new_database(f"OWNER {role}", install="SELECT")
    owner = server.connect(admin.info.dbname, role)
    set_traps(owner, "public")
    owner.execute("CREATE TEMP TABLE tsid (); CREATE TEMP SEQUENCE idgen_tsid_seq")
    owner.execute("CREATE EXTENSION idgen")

    admin.execute("SET search_path = pg_catalog")
    assert (
        admin.rows(
            """SELECT pg_describe_object(d.classid, d.objid, 0)
        FROM pg_depend d
        JOIN pg_shdepend mine ON (mine.classid, mine.objid) = (d.refclassid, d.refobjid)
        WHERE mine.refobjid = %s::regrole AND mine.deptype = 'o' AND d.deptype = 'n'
          AND d.refclassid IN ('pg_proc'::regclass, 'pg_operator'::regclass, 'pg_type'::regclass,
                               'pg_class'::regclass)
          AND (d.classid, d.objid) NOT IN (SELECT classid, objid FROM pg_shdepend)""",
            role,
        )
        == []
    )
    assert admin.value("SELECT count(*) FROM public.idgen_status") == 4
    assert admin.rows("SELECT * FROM public.idgen_check()") == []
    assert (
        owner.error(
            "CREATE OR REPLACE FUNCTION tsid_generate() RETURNS public.tsid RETURN NULL"
        ).sqlstate
        == DENIED
    )


def test_nothing_is_captured_at_plan_or_run_time(db):
    db.execute(
        """CREATE SCHEMA evil; CREATE SEQUENCE evil.idgen_tsid_seq;
        CREATE TEMP SEQUENCE idgen_tsid_seq;
        CREATE TABLE t (id tsid PRIMARY KEY, path scoped_id UNIQUE, n bigserial UNIQUE);
        INSERT INTO t VALUES (tsid_min(now()), '/a/b');
        CREATE FUNCTION evil.tsid_time_low(timestamptz, integer) RETURNS tsid RETURN (-1)::tsid;
        CREATE FUNCTION evil.scoped_id_subtree_end(scoped_id) RETURNS bytea RETURN ''::bytea"""
    )
    set_traps(db, "evil")
    db.execute("SET search_path = evil, public, pg_catalog; SET enable_seqscan = off")
    assert db.value("SELECT count(*) FROM t WHERE id >= now() - interval '1 hour'") == 1
    assert db.value("SELECT count(*) FROM t WHERE path <@ '/a/b'") == 1
    assert db.value("SELECT count(*) FROM t WHERE n = 1::tsid") == 1
    db.execute("SELECT tsid_generate()")
    assert db.value("SELECT is_called FROM public.idgen_tsid_seq")
    assert db.value("SELECT idgen_interleave('t_n_seq', 1, 2)") == 3
    assert db.value("SELECT count(*) FROM idgen_status") == 4


def test_estimator_refuses_other_types(db):
    db.execute(
        """CREATE OPERATOR <@@ (LEFTARG = int, RIGHTARG = int, FUNCTION = int4eq,
        RESTRICT = scoped_id_sel)"""
    )
    assert db.error("SELECT FROM pg_class WHERE relpages <@@ 1").sqlstate == "42804"


def test_odd_names_stay_text(db):
    name = '"x\'; DROP TABLE t; --%s"'
    db.execute(f"CREATE TABLE {name} ({name} serial); INSERT INTO {name} VALUES (10)")
    assert (
        db.value("SELECT idgen_interleave(oid, 1, 2) FROM pg_class WHERE relname LIKE 'x%seq'")
        == 11
    )


def test_built_in_types_are_left_alone(sql):
    """No operator, cast or operator family member for two built-in types, but the private ones."""
    assert (
        sql.column(
            """SELECT oprname FROM pg_operator
        WHERE oid > 16383 AND oprleft < 16384 AND oprright < 16384 AND oprname !~ '^#.+#$'"""
        )
        == []
    )
    assert (
        sql.value(
            "SELECT count(*) FROM pg_amop WHERE oid > 16383 AND least(amopfamily, amopopr) < 16384"
        )
        == 0
    )
    assert (
        sql.column(
            """SELECT proname FROM pg_proc WHERE oid > 16383
        AND (pronamespace = 'pg_catalog'::regnamespace OR proname ~ '^uuid[_v]' OR prosecdef)"""
        )
        == []
    )


@pytest.mark.parametrize(
    "call",
    [
        *(f"{name}_settled()" for name in ("tsid", "ulid", "ksuid", "idgen_uuid_v7", "snowflake")),
        "idgen_generator_row('idgen_tsid_seq')",
        "idgen_latest_time('t', 1::smallint)",
        "tsid_generate()",
    ],
)
def test_call_without_a_snapshot(db, user, call):
    """After a COMMIT, PL/pgSQL checks a new variable against its domain before it takes one."""
    db.execute(
        f"""CREATE TABLE t (id tsid PRIMARY KEY); INSERT INTO t VALUES (tsid_min(now()));
        GRANT SELECT ON t TO PUBLIC; CREATE DOMAIN w AS tsid CHECK ({call}::text IS NULL)"""
    )
    error = user.error("DO $$ BEGIN COMMIT; DECLARE x w; BEGIN END; END $$")
    assert error.sqlstate == "23514"
