"""idgen_create_partitions and idgen_partitions."""

import concurrent.futures

import pytest

from cluster import wait_until
from key_types import TIMED, over

LIST = """SELECT since AT TIME ZONE 'UTC' || '/' || (until AT TIME ZONE 'UTC')
    FROM idgen_partitions('t')"""
TABLE = "CREATE TABLE t (id tsid PRIMARY KEY) PARTITION BY RANGE (id)"


def create(session, period, since, until, table="t"):
    query = "SELECT idgen_create_partitions(%s::regclass, %s, %s, %s)::text"
    return session.column(query, table, period, until, since)


def spans(session):
    return [span and span.replace(" 00:00:00", "") for span in session.column(LIST)]


@over(TIMED)
def test_every_type(db, key):
    check, first = (
        ("CHECK (typeid_prefix(VALUE) = 'a')", "'a', ") if key.name == "typeid" else ("", "")
    )
    db.execute(
        f"""CREATE DOMAIN key AS {key.name} {check}; SET TimeZone = 'Pacific/Chatham';
        SET DateStyle = 'SQL, DMY'; CREATE TABLE t (id key PRIMARY KEY) PARTITION BY RANGE (id)"""
    )
    made = create(db, "1 month", "2025-01-31 23:00Z", "2025-03-01Z")
    assert made == ["t_p20250101", "t_p20250201"]
    assert create(db, "1 month", "2025-01-01Z", "2025-03-01Z") == []
    db.execute("SET DateStyle = ISO")
    assert spans(db) == ["2025-01-01/2025-02-01", "2025-02-01/2025-03-01"]
    db.execute(
        f"""INSERT INTO t VALUES ({key.name}_max({first}'2025-01-31 23:59:59.999Z')),
        ({key.name}_min({first}'2025-02-01Z'))"""
    )
    assert db.column("SELECT tableoid::regclass::text FROM t ORDER BY id") == made
    assert made[0] not in db.plan("SELECT * FROM t WHERE id >= timestamptz '2025-02-01Z'")


@pytest.mark.parametrize(
    "period, first",
    [
        ("1 year", "2025-01-01/2026-01-01"),
        ("3 months", "2025-04-01/2025-07-01"),
        ("1 week", "2025-05-12/2025-05-19"),
        ("1 day", "2025-05-15/2025-05-16"),
        ("6 hours", "2025-05-15 06:00:00/2025-05-15 12:00:00"),
    ],
)
def test_periods_are_aligned_in_utc(db, period, first):
    db.execute(f"{TABLE}; SET TimeZone = 'America/New_York'")
    assert len(create(db, period, "2025-05-15 07:30Z", "2025-05-15 07:31Z")) == 1
    assert spans(db) == [first]


def test_only_gaps_are_filled(db):
    db.execute(
        f"""{TABLE}; CREATE TABLE rest PARTITION OF t DEFAULT;
        CREATE TABLE old PARTITION OF t FOR VALUES FROM (MINVALUE) TO (tsid_min('2025-01-10Z'))"""
    )
    create(db, "1 day", "2025-02-05Z", "2025-02-06Z")
    assert create(db, "1 month", "2024-01-01Z", "2025-03-01Z") == [
        "t_p20250110",
        "t_p20250201",
        "t_p20250206",
    ]
    assert spans(db)[0] == "-infinity/2025-01-10" and spans(db)[-2:] == [
        "2025-02-06/2025-03-01",
        None,
    ]


@pytest.mark.parametrize("key", ["tsid", "ulid", "objectid"])
@pytest.mark.parametrize("first, last", [("12:00", "18:00"), ("00:00", "24:00")])
def test_neighbours_that_end_within_a_tick(db, key, first, last):
    times = [f"'2025-01-01 {time}Z'" for time in (first, last)]
    db.execute(
        f"""{TABLE.replace("tsid", key)};
        CREATE TABLE old PARTITION OF t FOR VALUES FROM (MINVALUE) TO ({key}_max({times[0]}));
        CREATE TABLE new PARTITION OF t FOR VALUES FROM ({key}_max({times[1]})) TO (MAXVALUE)"""
    )
    [made] = create(db, "1 day", "2024-12-01Z", "2025-02-01Z")
    ids = ", ".join(f"({key}_{end}({time}))" for time in times for end in ("min", "max"))
    tables = db.column(f"INSERT INTO t VALUES {ids} RETURNING tableoid::regclass::text")
    assert tables == ["old", made, made, "new"]


def test_bound_that_the_domain_refuses(db):
    db.execute(
        """CREATE DOMAIN recent AS tsid CHECK (VALUE >= timestamptz '2025-01-01 06:00Z');
        CREATE TABLE t (id recent) PARTITION BY RANGE (id)"""
    )
    error = db.error("SELECT idgen_create_partitions('t', '1 day', '2025-01-02Z', '2025-01-01Z')")
    assert (error.sqlstate, error.datatype_name) == ("23514", "recent")


def test_partitions_are_like_the_parent(server, db, role):
    db.execute(
        f"""CREATE TABLE t (id tsid PRIMARY KEY DEFAULT tsid_generate(), n int CHECK (n > 0),
            twice int GENERATED ALWAYS AS (2 * n) STORED) PARTITION BY RANGE (id);
        ALTER TABLE t OWNER TO {role}; GRANT CREATE ON SCHEMA public TO {role}"""
    )
    query = "SELECT idgen_create_partitions('t', '1 day', now() + interval '1 day')::text"
    [today, _] = db.column(query)
    owner = server.connect(db.info.dbname, role)
    assert owner.value("INSERT INTO t (n) VALUES (4) RETURNING twice") == 8
    assert owner.error(f"INSERT INTO {today} (n) VALUES (0)").sqlstate == "23514"
    assert owner.error("INSERT INTO t (id) SELECT id FROM t").sqlstate == "23505"
    owner.execute(f"DROP TABLE {today}")
    assert owner.column(query) == [today]
    db.execute("ALTER TABLE t OWNER TO postgres")
    assert owner.error(query).sqlstate == "42501"


@pytest.mark.parametrize("identity", ["FULL", "NOTHING", "USING INDEX by_n"])
def test_partition_is_no_more_open_than_its_parent(server, db, role, identity):
    db.execute(
        f"""ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO {role}, PUBLIC;
        CREATE TABLE t (id tsid NOT NULL, n int NOT NULL) PARTITION BY RANGE (id);
        CREATE UNIQUE INDEX by_n ON t (n, id); ALTER TABLE t REPLICA IDENTITY {identity};
        ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (n = 1)"""
    )
    [made] = create(db, "1 day", "2025-01-01Z", "2025-01-02Z")
    db.execute("INSERT INTO t SELECT tsid_min('2025-01-01Z'), generate_series(1, 2)")
    user = server.connect(db.info.dbname, role)
    assert user.error(f"TABLE {made}").sqlstate == "42501"
    assert user.column("SELECT n FROM t") == [1]
    query = """SELECT relreplident, relrowsecurity,
            (SELECT indkey::text FROM pg_index WHERE indrelid = c.oid AND indisreplident)
        FROM pg_class c WHERE relname = %s"""
    assert db.rows(query, made) == db.rows(query, "t")


def test_names_are_quoted_and_fit(new_database):
    db = new_database(install='CREATE SCHEMA "I%d s"; CREATE EXTENSION idgen SCHEMA "I%d s"')
    db.execute(
        'ALTER SCHEMA "I%d s" RENAME TO "K\'%s"; CREATE SCHEMA "a b"; SET search_path = "K\'%s"'
    )
    made = []
    for end in "12":
        table = f'"a b"."x\'; DROP %s ""{"é" * 24}{end}"'
        db.execute(TABLE.replace(" t ", f" {table} "))
        made += create(db, "1 day", "2025-01-01Z", "2025-01-02Z", table)
        assert create(db, "1 day", "2025-01-01Z", "2025-01-02Z", table) == []
    assert [name.rpartition("é")[2] for name in made] == ['_p20250101"', '_p20250101_1"']
    assert all(name.startswith('"a b"."x\'; DROP') for name in made)


@pytest.mark.parametrize("level", ["READ COMMITTED", "REPEATABLE READ"])
def test_two_calls_at_once(server, db, level):
    db.execute(TABLE)
    create(db, "1 day", "2020-01-01Z", "2020-01-02Z")
    second, writer = (server.connect(db.info.dbname) for _ in range(2))
    second.execute(f"BEGIN ISOLATION LEVEL {level}; SELECT 1")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        with db.transaction():
            assert len(create(db, "1 day", "2025-01-01Z", "2025-01-04Z")) == 3
            later = pool.submit(create, second, "1 day", "2025-01-01Z", "2025-01-05Z")
            wait_until(lambda: writer.rows("SELECT 1 FROM pg_locks WHERE NOT granted"))
            writer.execute("SET lock_timeout = '10s'; INSERT INTO t VALUES (1)")
        assert later.result() == ["t_p20250104"]


def test_rows_in_the_default_partition(db):
    db.execute(
        f"""{TABLE}; CREATE TABLE rest PARTITION OF t DEFAULT;
        INSERT INTO t VALUES (tsid_min('2025-01-02 12:00Z'))"""
    )
    call = "SELECT idgen_create_partitions('t', '1 day', '2025-01-04Z', '2025-01-01Z')"
    error = db.error(call)
    assert error.sqlstate == "23514" and 'has rows from "2025-01-02' in error.message_primary
    assert spans(db) == [None]
    db.execute(
        f"""ALTER TABLE t DETACH PARTITION rest; {call};
        WITH moved AS (DELETE FROM rest RETURNING *) INSERT INTO t TABLE moved;
        ALTER TABLE t ATTACH PARTITION rest DEFAULT"""
    )
    assert db.column("SELECT tableoid::regclass::text FROM t") == ["t_p20250102"]


@pytest.mark.parametrize(
    "table, arguments, state",
    [
        ("(id tsid)", "'1 day', now()", "42809"),
        ("(id tsid) PARTITION BY HASH (id)", "'1 day', now()", "42809"),
        ("(id tsid, n int) PARTITION BY RANGE (id, n)", "'1 day', now()", "42809"),
        ("(id base58) PARTITION BY RANGE (id)", "'1 day', now()", "42804"),
        ("(id bigint) PARTITION BY RANGE (id)", "'1 day', now()", "42804"),
        ("(id typeid) PARTITION BY RANGE (id)", "'1 day', now()", "55000"),
        *(
            ("(id tsid) PARTITION BY RANGE (id)", arguments, state)
            for arguments, state in [
                ("'0', now()", "22023"),
                ("'-1 month', now()", "22023"),
                ("'1.5 s', now()", "22023"),
                ("'1 month 1 day', now()", "22023"),
                ("'1 day', 'infinity'", "22023"),
                ("'1 day', now() - interval '1 day'", "22023"),
                ("'1 s', now() + interval '1 year'", "54000"),
                ("'1 year', now(), '2019-01-01'", "22008"),
            ]
        ),
    ],
)
def test_refusals(db, table, arguments, state):
    db.execute(f"CREATE TABLE t {table}")
    assert db.error(f"SELECT idgen_create_partitions('t', {arguments})").sqlstate == state
