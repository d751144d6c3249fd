"""What users stored with 2.0.0 opens whole, and with the new meaning, in both editions."""

import os
import re

import pytest

from cluster import wait_until
from portable import INSTALL, released
from promise import repeating
from releases import ROOT

UPDATES = {"extension": "ALTER EXTENSION idgen UPDATE", "portable": INSTALL}
STORED = """
    CREATE TABLE t (id bigint PRIMARY KEY CHECK (id <= tsid_max('2080-01-01Z')), u uuid, word text,
        since bigint DEFAULT tsid_min(now()),
        at timestamptz GENERATED ALWAYS AS (tsid_timestamp(id)) STORED,
        node int GENERATED ALWAYS AS (tsid_node(id)) STORED,
        label text GENERATED ALWAYS AS (tsid_from_bigint(id)) STORED UNIQUE,
        parsed bigint GENERATED ALWAYS AS (tsid_try(word)::bigint) STORED);
    INSERT INTO t (id, u, word) VALUES (-5, gen_random_uuid(), '1700000000000'),
        (8192, repeat('0', 32)::uuid, '926706882864640108'),
        (1405123083739594752, NULL, U&'\\200E0JC1GMM03K7QT'),
        (tsid_min('2024-01-01Z'), idgen_uuid_v7_at('2024-01-01Z'), NULL);
    CREATE INDEX ON t (tsid_timestamp(id)); CREATE INDEX ON t (tsid_counter(id));
    CREATE INDEX ON t (tsid_from_bigint(id)); CREATE INDEX ON t (tsid_try(word));
    CREATE INDEX ON t (snowflake_node(id, 'tsid')); CREATE INDEX ON t (at, node);
    CREATE INDEX old_rows ON t (word) WHERE id < tsid_min('2025-01-01Z');
    COMMENT ON INDEX old_rows IS 'partial';
    CREATE FUNCTION is_old(bigint) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
        SET search_path = public AS 'BEGIN RETURN $1 < tsid_min(''2025-01-01Z''); END';
    CREATE INDEX ON t (is_old(id));
    CREATE VIEW expired WITH (security_barrier) AS
        SELECT * FROM t WHERE id < tsid_min('2025-01-01Z') WITH CHECK OPTION;
    CREATE VIEW tokens AS SELECT * FROM t WHERE u < idgen_uuid_v7_max('2025-01-01Z');
    CREATE VIEW cutoff AS SELECT tsid_min('2025-01-01Z');
    CREATE VIEW above AS SELECT id FROM t, cutoff WHERE id < cutoff.tsid_min;
    CREATE MATERIALIZED VIEW kept AS TABLE above; CREATE INDEX ON kept (id);
    CREATE FUNCTION expiring() RETURNS bigint
        RETURN (SELECT count(*) FROM t WHERE id < tsid_min('2025-01-01Z'));
    REVOKE ALL ON FUNCTION expiring FROM PUBLIC; GRANT SELECT (id) ON expired TO PUBLIC;
    CREATE POLICY recent ON t USING (id < tsid_min('2025-01-01Z'));
    ALTER TABLE t ENABLE ROW LEVEL SECURITY; GRANT SELECT ON t TO PUBLIC;
    CREATE TRIGGER quiet BEFORE UPDATE ON t FOR EACH ROW WHEN (old.id < tsid_min('2025-01-01Z'))
        EXECUTE FUNCTION suppress_redundant_updates_trigger();
    CREATE DOMAIN new_id AS bigint CHECK (VALUE >= tsid_min('2021-01-01Z'));
    CREATE TABLE p (id bigint CHECK (id < tsid_max('2080-01-01Z')), n new_id)
        PARTITION BY RANGE (id);
    CREATE TABLE p1 PARTITION OF p FOR VALUES FROM (MINVALUE) TO (tsid_min('2025-01-01Z'));
    INSERT INTO p SELECT id FROM t WHERE id < 8193"""


def install_2(edition):
    return {"extension": "CREATE EXTENSION idgen VERSION '2.0.0'"}.get(edition) or released("2.0.0")


@pytest.fixture(params=UPDATES)
def old(new_database, request):
    session = new_database(install=f"{install_2(request.param)}; CREATE EXTENSION amcheck")
    session.edition, session.update = request.param, UPDATES[request.param]
    return session


def check(session, role):
    session.execute(
        """SELECT bt_index_check(c.oid, true) FROM pg_class c JOIN pg_am m ON m.oid = relam
        WHERE amname = 'btree' AND relkind = 'i' AND c.oid >= 16384"""
    )
    assert session.rows("SELECT at IS NULL, node, label, parsed FROM t ORDER BY id") == [
        (True, None, "FZZZZZZZZZZZV", None),
        (True, None, "8192", 926706882864640108),
        (False, 0, "0EP7TRC000000", None),
        (False, 0, "1405123083739594752", session.value("SELECT tsid_to_bigint('0JC1GMM03K7QT')")),
    ]
    for name in ("expired", "tokens", "above", "kept", "t WHERE is_old(id)"):
        assert session.value(f"SELECT count(*) FROM {name}") == 1, name
    assert session.value("SELECT expiring()") == 1 and session.value("SELECT count(*) FROM p") == 2
    with session.transaction():
        session.execute(f"SET LOCAL ROLE {role}")
        assert session.value("SELECT count(*) FROM t") == 1


def users_dump(server, session):
    """But for idgen's own objects."""
    entries = server.run("pg_dump", "-s", session.info.dbname).split("\n--\n-- Name: ")[1:]
    entries = [
        re.sub(r"(?m)^(\\|-- PostgreSQL database dump).*", "", e).strip("-\n") for e in entries
    ]
    ours = r"(FUNCTION |PROCEDURE |TABLE |SEQUENCE |VIEW )?idgen_"
    return {entry for entry in entries if not re.match(ours, entry)}


def test_updated_equals_made_anew(server, new_database, old, role):
    old.execute(STORED)
    assert old.value("SELECT count(*) FROM expired") == 3
    old.execute(old.update)
    check(old, role)
    install = "CREATE EXTENSION idgen" if old.edition == "extension" else INSTALL
    fresh = new_database(install=f"{install}; CREATE EXTENSION amcheck; {STORED}")
    assert users_dump(server, old) ^ users_dump(server, fresh) == set()


def test_from_a_dump(server, new_database, old, role):
    old.execute(STORED)
    restored = new_database(install="SELECT")
    server.psql(server.run("pg_dump", old.info.dbname), restored.info.dbname)
    restored.execute(old.update)
    check(restored, role)


@pytest.mark.parametrize("edition", UPDATES)
def test_through_pg_upgrade(new_cluster, edition):
    before = new_cluster(empty=True, bindir=os.environ.get("IDGEN_OLD_BINDIR"))
    before.initdb("--data-checksums").start()
    before.psql(f"{install_2(edition)}; CREATE EXTENSION amcheck; CREATE ROLE other; {STORED}")
    session = new_cluster(empty=True).upgrade_from(before).start().connect()
    assert session.value("SELECT count(*) FROM expired") == 3
    session.execute(UPDATES[edition])
    check(session, "other")


def test_under_load(server, old):
    old.execute(f"{STORED}; ALTER TABLE t ALTER id SET DEFAULT tsid_generate()")
    work = [
        "INSERT INTO t (word) VALUES ('x') RETURNING tsid_from_bigint(id)",
        "SELECT id FROM above",
    ]
    with repeating([server.connect(old.info.dbname, prepare_threshold=0) for _ in range(3)], work):
        wait_until(lambda: old.value("SELECT count(*) FROM t") > 50)
        old.execute(old.update)
    assert old.value("SELECT count(*) FROM above") == 1


def test_open_session_computes_as_a_new_one_does(server, old):
    old.execute(
        """CREATE DOMAIN d AS text CHECK (tsid_try(VALUE) IS NOT NULL);
        CREATE TABLE t (id bigint, at timestamptz, word d) PARTITION BY LIST (tsid_node(id));
        CREATE TABLE site PARTITION OF t FOR VALUES IN (2);
        CREATE TABLE rest PARTITION OF t DEFAULT;
        CREATE INDEX ON rest (ulid_min(at)); CREATE INDEX ON rest (tsid_counter(id))"""
    )
    client = server.connect(old.info.dbname)
    insert = "INSERT INTO t VALUES (%s, now(), '1') RETURNING tableoid::regclass::text"
    assert client.value(insert, 1) == "rest"
    old.execute(old.update)
    assert client.value(insert, 8192) == "rest"
    old.execute("SELECT bt_index_check('rest_tsid_counter_idx', true)")


def test_no_trigger_fires_and_each_keeps_its_state(old):
    old.execute(
        f"""{STORED}; DROP TRIGGER quiet ON t;
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''fired''; END';
        CREATE TRIGGER a BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION fail();
        CREATE TRIGGER b BEFORE UPDATE ON t EXECUTE FUNCTION fail();
        CREATE TRIGGER c BEFORE UPDATE ON t EXECUTE FUNCTION fail();
        ALTER TABLE t ENABLE ALWAYS TRIGGER b, DISABLE TRIGGER c"""
    )
    old.execute(old.update)
    assert old.column("SELECT tgenabled FROM pg_trigger ORDER BY tgname") == ["O", "A", "D"]


@pytest.mark.parametrize(
    "definition, named",
    [
        ("ALTER TABLE t ADD CONSTRAINT c CHECK (tsid_node(id) IS NOT NULL)", "constraint c"),
        ("ALTER TABLE t ADD g int NOT NULL GENERATED ALWAYS AS (tsid_node(id)) STORED", "column g"),
        (
            """CREATE TABLE p (id bigint) PARTITION BY LIST (tsid_node(id));
            CREATE TABLE site PARTITION OF p FOR VALUES IN (2); INSERT INTO p TABLE t""",
            "public.site would violate",
        ),
        (
            "CREATE TABLE p (id bigint) PARTITION BY LIST ((id < tsid_min('2025-01-01Z')))",
            "table public.p",
        ),
    ],
)
def test_what_cannot_be_kept_is_named(old, definition, named):
    old.execute(f"CREATE TABLE t AS SELECT 8192::bigint AS id; {definition}")
    assert named in old.error(old.update).message_primary
    assert old.value("SELECT idgen_version()") == "2.0.0"


def test_users_expressions_run_with_their_owners_rights(server, old, role):
    old.execute(f"GRANT CREATE ON SCHEMA public TO {role}")
    server.connect(old.info.dbname, role).execute(
        """CREATE FUNCTION whose(bigint) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
            AS 'BEGIN RAISE WARNING ''as %'', current_user; RETURN tsid_node($1) IS NULL; END';
        CREATE TABLE mine (id bigint CHECK (whose(id) OR id < tsid_min('2025-01-01Z')),
            g boolean GENERATED ALWAYS AS (whose(id)) STORED);
        INSERT INTO mine VALUES (1); CREATE VIEW v AS SELECT tsid_min(now())"""
    )
    said = old.notices()
    old.execute(old.update)
    assert {message for message, *_ in said} == {f"as {role}"}
    assert old.value("SELECT viewowner FROM pg_views WHERE viewname = 'v'") == role
    assert old.rows("SELECT 1 FROM pg_depend WHERE objid = 'v'::regclass AND deptype = 'e'") == []


def test_materialized_view_reads_what_was_rebuilt(old):
    old.execute(
        """CREATE TABLE t (id bigint, node int GENERATED ALWAYS AS (tsid_node(id)) STORED);
        INSERT INTO t VALUES (8192); CREATE RULE never AS ON UPDATE TO t DO INSTEAD NOTHING;
        CREATE MATERIALIZED VIEW m AS SELECT node::text, tsid_min('2025-01-01Z') FROM t"""
    )
    old.execute(old.update)
    assert old.column("SELECT node FROM m") == [None]
    assert old.value("SELECT ev_enabled FROM pg_rewrite WHERE rulename = 'never'") == "O"


def test_forced_row_security(old, role):
    old.execute(
        f"""CREATE TABLE t (id bigint, node int GENERATED ALWAYS AS (tsid_node(id)) STORED);
        INSERT INTO t VALUES (8192);
        ALTER TABLE t OWNER TO {role}, ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY"""
    )
    old.execute(old.update)
    assert old.column("SELECT node FROM t") == [None]
    assert old.value("SELECT relforcerowsecurity FROM pg_class WHERE relname = 't'")


def test_native_keys_beside_the_bounds_of_an_edition_that_has_moved(new_database):
    db = new_database(install=INSTALL)
    db.execute((ROOT / "admin/portable-to-extension.sql").read_text())
    db.execute(
        """CREATE TABLE t (id idgen_extension.tsid, u idgen_extension.base58);
        INSERT INTO t VALUES (32::bigint, gen_random_uuid()), (tsid_generate(), idgen_uuid_v7())"""
    )
    for old in ("id < tsid_max('2080-01-01Z')", "idgen_uuid_v7_max('infinity') >= u"):
        assert db.value(f"SELECT count(*) FROM t WHERE {old}") == 1
