"""A table is partitioned by its key while it is in use, and its old partitions are dropped."""

import pytest

from migrating import HYPERTABLE, assert_same, dump, rows
from portable import INSTALL
from promise import repeating

EDITIONS = {"extension": "CREATE EXTENSION idgen", "portable": INSTALL}
FORMATS = {
    "tsid": ("bigint DEFAULT tsid_generate()", "tsid_min({})", "32"),
    "snowflake": ("bigint DEFAULT snowflake_generate()", "snowflake_min({}, 'twitter')", "32"),
    "uuid": (
        "uuid DEFAULT idgen_uuid_v7()",
        "idgen_uuid_v7_at({})",
        "'01941f29-7c01-4000-8000-000000000000'",
    ),
}
CONVERT = "CALL idgen_partition_table('t', '1 month', now() + interval '4 months')"
LIVE = """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate(), parent bigint REFERENCES t,
        n int GENERATED ALWAYS AS IDENTITY CHECK (n > 0), m serial, word text);
    CREATE INDEX by_word ON t (word); COMMENT ON INDEX by_word IS 'i'; COMMENT ON TABLE t IS 't';
    CREATE TABLE child (id bigint REFERENCES t); CREATE VIEW v AS TABLE t;
    CREATE TRIGGER quiet BEFORE UPDATE ON t FOR EACH ROW
        EXECUTE FUNCTION suppress_redundant_updates_trigger();
    ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (n < 2);
    GRANT SELECT, UPDATE (word) ON t TO PUBLIC;
    INSERT INTO t (id) VALUES (32), (DEFAULT); INSERT INTO child VALUES (32)"""


@pytest.fixture(params=EDITIONS)
def db(new_database, request):
    return new_database(install=EDITIONS[request.param])


@pytest.mark.parametrize("name", FORMATS)
def test_create_and_drop(db, name):
    column, at, timeless = FORMATS[name]
    first = "MINVALUE" if name != "uuid" else "idgen_uuid_v7_min('2025-01-01Z')"
    least = at.replace("_at", "_min").format("'2025-02-01Z'")
    db.execute(
        f"""CREATE TABLE t (id {column} PRIMARY KEY) PARTITION BY RANGE (id);
        CREATE TABLE old PARTITION OF t FOR VALUES FROM ({first}) TO ({least});
        CREATE TABLE child (id {column.split()[0]} REFERENCES t) PARTITION BY RANGE (id);
        SELECT idgen_create_partitions(name::regclass, '1 month', '2025-05-01Z', '2025-01-01Z')
        FROM unnest(ARRAY['t', 'child']) name;
        INSERT INTO t VALUES ({timeless}), ({at.format("'2025-03-31 23:59:59.999Z'")});
        INSERT INTO child SELECT id FROM t_p20250301"""
    )
    drop = "SELECT idgen_drop_partitions(%s, '2025-04-15Z')"
    assert db.error(drop, "t").sqlstate == "23503"
    assert len(db.column(drop, "child")) == 3
    assert db.column(drop, "t") == ["public.t_p20250201", "public.t_p20250301"]
    assert db.value(f"SELECT bool_and(id = {timeless}) FROM t")
    april = at.format("'2025-04-02Z'")
    assert db.error(f"INSERT INTO child VALUES ({april})").sqlstate == "23503"


def test_table_keeps_all_that_it_had(server, db, role):
    db.execute(LIVE)
    before, data = dump(server, db), rows(db)
    file = db.value("SELECT pg_relation_filenode('t')")
    db.execute(CONVERT)
    db.execute(CONVERT)
    assert db.value("SELECT pg_relation_filenode('t_first')") == file
    after = {entry.replace(" ONLY ", " ") for entry in dump(server, db)}
    after = {entry.replace("\nPARTITION BY RANGE (id)", "") for entry in after}
    assert_same({entry.replace(" ONLY ", " ") for entry in before} - after, set())
    assert rows(db)["v"] == data["t"]
    assert db.value("SELECT bool_and(convalidated) FROM pg_constraint WHERE conparentid = 0")

    later = "INSERT INTO t (id) VALUES (tsid_min(now() + '3 months')) RETURNING n, m"
    assert db.rows(later) == [(3, 3)]
    assert db.error("INSERT INTO child VALUES (33)").sqlstate == "23503"
    user = server.connect(db.info.dbname, role)
    assert user.column("SELECT n FROM t") == [1] and user.error("TABLE t_first").sqlstate == "42501"
    assert db.column("SELECT idgen_drop_partitions('t', now() + '1 month')") == []


def test_new_partitions_have_the_storage_options_of_the_last(db):
    db.execute(f"{LIVE}; ALTER TABLE t SET (fillfactor = 70)")
    db.execute(CONVERT)
    options = "SELECT reloptions FROM idgen_partitions('t') JOIN pg_class ON oid = partition"
    assert len(found := db.column(options)) > 3 and all(o == ["fillfactor=70"] for o in found)


def test_while_clients_work(server, db):
    db.execute(LIVE)
    work = ["INSERT INTO t (parent) VALUES (32)", "INSERT INTO child SELECT min(id) FROM v"]
    with repeating([server.connect(db.info.dbname, prepare_threshold=0) for _ in range(3)], work):
        db.execute(CONVERT)
    assert db.value("SELECT count(*) FROM idgen_partitions('t')") > 3


def test_after_an_interruption(server, db):
    db.execute(LIVE)
    before, reader = dump(server, db), server.connect(db.info.dbname)
    reader.execute("BEGIN; LOCK child IN ACCESS SHARE MODE")
    db.execute("SET statement_timeout = '1s'")
    assert db.error(CONVERT).sqlstate == "57014"
    db.execute("RESET statement_timeout")
    reader.execute("COMMIT")
    assert dump(server, db) == before
    db.execute("ALTER TABLE t ADD CONSTRAINT idgen_first_partition CHECK (id > 0)")
    assert db.column("SELECT problem FROM idgen_check()") == ["unfinished"]
    db.execute(CONVERT)
    assert db.rows("SELECT * FROM idgen_check()") == []


@pytest.mark.parametrize(
    "setup, named",
    [
        ("CREATE UNIQUE INDEX u ON t (word)", "index public.u"),
        ("CREATE PUBLICATION p FOR TABLE t", "publish_via_partition_root"),
        ("CREATE VIEW w AS SELECT * FROM ONLY t", "view public.w"),
        ("INSERT INTO t (id) VALUES (9e18)", "next ten years"),
        ("ALTER TABLE t ALTER id DROP DEFAULT", "has no time"),
        (HYPERTABLE("t"), "t is a hypertable"),
        (HYPERTABLE("child"), "child is a hypertable"),
        (
            "CREATE TABLE h (n int UNIQUE); ALTER TABLE t ADD h int REFERENCES h (n); "
            f"{HYPERTABLE('h')}",
            "h is a hypertable",
        ),
    ],
)
def test_refused_with_nothing_changed(server, db, setup, named):
    db.execute(f"{LIVE}; {setup}")
    before = dump(server, db)
    assert named in db.error(CONVERT).message_primary and dump(server, db) == before


def test_check_sees_plain_columns(db):
    db.execute(
        """CREATE TABLE ahead (id bigint PRIMARY KEY DEFAULT tsid_generate());
        INSERT INTO ahead VALUES (tsid_min(now() + '400 days'));
        CREATE TABLE narrow (id int REFERENCES ahead);
        CREATE TABLE full_up (id serial); SELECT setval('full_up_id_seq', 2147483000);
        CREATE TABLE t (LIKE ahead INCLUDING ALL) PARTITION BY RANGE (id);
        SELECT idgen_create_partitions('t', '1 day', now() + '1 hour')"""
    )
    assert set(db.rows("SELECT problem, object FROM idgen_check()")) == {
        ("future_ids", "public.ahead.id"),
        ("last_partition", "public.t"),
        ("narrow_column", "public.narrow.id"),
        ("near_end", "public.full_up_id_seq"),
    }


def test_check_finds_a_uuid_that_is_stored_as_text(new_database):
    db = new_database(install=f"{INSTALL}; CREATE TABLE t (id text DEFAULT ulid_generate())")
    assert db.rows("SELECT problem, object FROM idgen_check()") == [("wrong_format", "public.t.id")]


def test_series(db):
    ids = db.column("SELECT tsid_generate_series(500)::bigint")
    assert ids == sorted(set(ids)) and len(ids) == 500
    assert db.error("SELECT tsid_generate_series(-1)").sqlstate == "22023"


def test_trigger_keeps_its_state_on_the_first_partition(db):
    db.execute(f"{LIVE}; ALTER TABLE t DISABLE TRIGGER quiet")
    db.execute(CONVERT)
    assert set(db.column("SELECT tgenabled FROM pg_trigger WHERE tgname = 'quiet'")) == {"D"}


def test_hidden_row_that_refers_to_an_old_partition(server, db, role):
    db.execute(f"GRANT CREATE ON SCHEMA public TO {role}")
    owner = server.connect(db.info.dbname, role)
    owner.execute(
        """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate()) PARTITION BY RANGE (id);
        SELECT idgen_create_partitions('t', '1 year', '2026-01-01Z', '2025-01-01Z');
        INSERT INTO t VALUES (tsid_min('2025-02-01Z'));
        CREATE TABLE child (id bigint REFERENCES t); INSERT INTO child TABLE t;
        ALTER TABLE child ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY"""
    )
    assert owner.error("SELECT idgen_drop_partitions('t', '2026-01-01Z')").sqlstate == "42501"
