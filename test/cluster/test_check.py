"""idgen_check()."""

import concurrent.futures
import re

import psycopg
import pytest

from cluster import wait_until
from portable import INSTALL, TO_EXTENSION
from promise import repeating


def problems(session):
    return session.rows("SELECT problem, object FROM idgen_check()")


def test_sound_database_has_none(db):
    db.execute(
        """CREATE DOMAIN order_id AS tsid;
        CREATE TABLE orders (id tsid PRIMARY KEY DEFAULT tsid_generate(), n bigserial UNIQUE,
            public tsid DEFAULT idgen_mask(nextval('decimal_seq'), '0123456789abcdef'),
            flake bigint DEFAULT snowflake_generate('discord_seq', 'discord'));
        CREATE TABLE items (id order_id REFERENCES orders, n integer REFERENCES orders (n));
        INSERT INTO orders SELECT FROM generate_series(1, 200000); CREATE INDEX ON orders (public);
        CREATE PUBLICATION orders FOR TABLE orders; SET idgen.node = 1;
        CREATE POLICY mine ON orders USING (id = current_setting('app.id')::tsid
            OR id = current_setting('app.old')::bigint::tsid OR n = current_setting('app.n')::int);
        CREATE VIEW first AS SELECT id::text, id::bigint AS n FROM orders WHERE id = 32;
        CREATE SEQUENCE js; CREATE TABLE others (a serial, b int GENERATED ALWAYS AS IDENTITY,
            c numeric(19) DEFAULT snowflake_generate(),
            d float8 DEFAULT snowflake_generate('js', 'js53'));
        SELECT idgen_interleave('others_b_seq', 2, 3); INSERT INTO others (a) VALUES (1), (2);
        CREATE SEQUENCE blocks INCREMENT 50; SELECT setval('blocks', 17)"""
    )
    assert problems(db) == []


@pytest.mark.parametrize(
    "parent, child", [("tsid", "bigint"), ("tsid", "number"), ("base58", "uuid"), ("ulid", "uuid")]
)
def test_mixed_foreign_key(db, parent, child):
    db.execute(
        f"""CREATE DOMAIN number AS bigint;
        CREATE TABLE parent (n int, id {parent}, PRIMARY KEY (n, id)) PARTITION BY LIST (n);
        CREATE TABLE part PARTITION OF parent DEFAULT;
        CREATE TABLE "A child" ("Id" {child}, n int, FOREIGN KEY (n, "Id") REFERENCES parent)"""
    )
    assert problems(db) == [("mixed_foreign_key", 'public."A child"."Id"')]


def test_leftover_nextval(db):
    db.execute(
        "CREATE TABLE orders (id bigserial PRIMARY KEY); ALTER TABLE orders ALTER id TYPE tsid"
    )
    db.execute(
        "CREATE DOMAIN counted AS tsid DEFAULT nextval('discord_seq'); CREATE TABLE t (id counted)"
    )
    assert problems(db) == [("leftover_nextval", f"public.{name}.id") for name in ("orders", "t")]


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE PUBLICATION everything FOR ALL TABLES",
        "CREATE SUBSCRIPTION other CONNECTION '' PUBLICATION everything WITH (connect = false)",
    ],
)
def test_derived_node(new_cluster, statement):
    cluster = new_cluster()
    cluster.psql(f"{statement}; CREATE ROLE ordinary LOGIN")
    assert problems(cluster.connect(user="ordinary"))[0] == ("derived_node", "postgres")
    assert problems(cluster.connect(options="-c idgen.node=1")) == []


def test_derived_node_that_leads_the_id(db):
    layout = "node 4 bits, time 41 bits, counter 8 bits, epoch 2020-01-01"
    db.execute(f"CREATE TABLE t (id bigint DEFAULT snowflake_generate('discord_seq', '{layout}'))")
    assert problems(db) == [("derived_node", "public.discord_seq")]
    db.execute("SET idgen.node = 3")
    assert problems(db) == []


def test_derived_node_with_citus(db):
    """Citus is not to be had everywhere, so another extension takes its name."""
    db.execute(
        "CREATE EXTENSION ltree; UPDATE pg_extension SET extname = 'citus' WHERE extname = 'ltree'"
    )
    assert problems(db) == [("derived_node", db.info.dbname)]


@pytest.mark.parametrize(
    "column",
    [
        "bigint DEFAULT snowflake_generate('decimal_seq', 'decimal')",
        "bigint DEFAULT snowflake_generate('decimal_seq', 'mastodon')",
        "text DEFAULT snowflake_generate('decimal_seq', 'js53')::tsid::text",
        "bigint DEFAULT idgen_sequence_tsid('decimal_seq')",
        "small_id",
    ],
)
def test_unusable_node(db, column):
    if column == "small_id":
        db.execute(
            "CREATE DOMAIN small_id AS bigint DEFAULT snowflake_generate('decimal_seq', 'js53')"
        )
    db.execute(f"CREATE TABLE t (id {column})")
    if "js53" in column:
        db.execute("SELECT snowflake_generate('decimal_seq', 'js53', 1)")
    assert problems(db) == []
    db.execute("SET idgen.node = 300")
    assert db.error("INSERT INTO t DEFAULT VALUES").sqlstate == "22023"
    assert problems(db) == [("unusable_node", "public.decimal_seq")]


def test_far_ahead_and_near_the_end(db):
    db.execute(
        """SELECT idgen_advance('idgen_tsid_seq', now() + interval '1 minute'),
                         idgen_advance('idgen_snowflake_seq', '2079-01-01');
        CREATE TABLE t (id bigint DEFAULT idgen_sequence_tsid('decimal_seq'),
            flake bigint DEFAULT snowflake_generate('discord_seq', 'js53, epoch 1960-01-01'));
        SELECT setval('decimal_seq', 34000000000)"""
    )
    assert problems(db) == [
        ("far_ahead", "public.idgen_snowflake_seq"),
        ("far_ahead", "public.idgen_tsid_seq"),
        ("near_end", "public.decimal_seq"),
        ("near_end", "public.discord_seq"),
        ("near_end", "public.idgen_snowflake_seq"),
    ]


@pytest.mark.parametrize(
    "type, id", [("tsid", "snowflake_generate()"), ("ulid", "repeat('e', 32)")]
)
@pytest.mark.parametrize("index", ["id", "id DESC, n"])
def test_future_ids(server, db, role, type, id, index):
    db.execute(
        f"""CREATE TABLE t (n int, id {type}) PARTITION BY LIST (n); CREATE INDEX ON t ({index});
        CREATE TABLE a PARTITION OF t DEFAULT;
        GRANT SELECT ON ALL SEQUENCES IN SCHEMA public TO {role};
        INSERT INTO t VALUES (1, {type}_generate()), (0, {id}::{type}), (1, NULL)"""
    )
    assert problems(db) == [("future_ids", "public.t.id")]

    other = server.connect(db.info.dbname, role)
    assert problems(other) == [("not_checked", role)]
    db.execute(f"GRANT SELECT ON a TO {role}")
    assert problems(other) == problems(db)
    db.execute("ALTER TABLE a ENABLE ROW LEVEL SECURITY")
    assert problems(other) == [("not_checked", role)]
    db.execute("DELETE FROM t WHERE n = 0")
    assert problems(db) == []


@pytest.mark.parametrize(
    "column",
    [
        "tsid DEFAULT snowflake_generate()",
        "tsid DEFAULT snowflake_generate('discord_seq', 'discord')",
        "ulid DEFAULT gen_random_uuid()",
        "random_ulid",
    ],
)
def test_wrong_format(db, column):
    db.execute("CREATE DOMAIN random_ulid AS ulid DEFAULT gen_random_uuid()")
    db.execute(f"CREATE TABLE t (id {column})")
    db.execute("CREATE TABLE u (id tsid DEFAULT snowflake_generate('decimal_seq', 'tsid'))")
    assert problems(db) == [("wrong_format", "public.t.id")]


def test_monitor_is_told_what_was_not_checked(server, db, role):
    db.execute(f"GRANT pg_monitor TO {role}; CREATE TABLE t (id serial)")
    assert problems(server.connect(db.info.dbname, role)) == [("not_checked", role)]


def test_quiet_after_the_move_from_the_portable_edition(new_database):
    db = new_database(install=f"{INSTALL} SELECT tsid_generate(), ulid_generate(); {TO_EXTENSION}")
    assert db.rows("SELECT * FROM idgen_extension.idgen_check()") == []


def test_replicated_generator(db):
    """Before 19 no subscription takes a sequence, so its row in the catalog is written here."""
    db.execute("SET idgen.node = 1")
    db.execute("CREATE SUBSCRIPTION s CONNECTION '' PUBLICATION p WITH (connect = false)")
    try:
        db.execute(
            """INSERT INTO pg_subscription_rel SELECT oid, name::regclass, 'r'
            FROM pg_subscription, unnest('{idgen_wide_seq, decimal_seq}'::text[]) name
            WHERE subname = 's'"""
        )
        assert problems(db) == [("replicated_generator", "public.idgen_wide_seq")]
    finally:
        db.execute("ALTER SUBSCRIPTION s SET (slot_name = NONE)")
        db.execute("DROP SUBSCRIPTION s")


@pytest.mark.parametrize("call", ["setval('t_id_seq', 17)", "setval('t_id_seq', 17, false)"])
def test_off_series(db, call):
    db.execute("CREATE TABLE t (id bigserial); SELECT idgen_interleave('t_id_seq', 2, 2)")
    db.execute(f"INSERT INTO t DEFAULT VALUES; SELECT {call}")
    assert problems(db) == [("off_series", "public.t_id_seq")]
    db.execute("SELECT idgen_interleave('t_id_seq', 2, 2, 17)")
    assert problems(db) == []


@pytest.mark.parametrize(
    "column, value",
    [
        ("serial", 2_147_483_000),
        ("smallserial", 32_000),
        ("integer GENERATED ALWAYS AS IDENTITY", 2_000_000_000),
        ("integer DEFAULT nextval('discord_seq')", 2_000_000_000),
    ],
)
def test_sequence_near_its_end(db, column, value):
    db.execute(f"CREATE TABLE t (id {column})")
    name = "discord_seq" if "discord" in column else "t_id_seq"
    for fraction, found in [(2, []), (1, [("near_end", f"public.{name}")])]:
        db.execute("SELECT setval(%s, %s)", [name, value // fraction])
        assert problems(db) == found


@pytest.mark.parametrize(
    "type", ["integer", "smallint", "small", "numeric(15)", "double precision"]
)
@pytest.mark.parametrize(
    "call", ["snowflake_generate()", "tsid_generate()", "idgen_sequence_tsid('discord_seq')"]
)
def test_narrow_column(db, type, call):
    db.execute(f"CREATE DOMAIN small AS integer; CREATE TABLE t (id {type} DEFAULT {call})")
    assert problems(db) == [("narrow_column", "public.t.id")]


def test_narrow_column_that_refers_to_a_generated_key(db):
    db.execute(
        """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT snowflake_generate());
        CREATE TABLE child (id integer REFERENCES t)"""
    )
    assert problems(db) == [("narrow_column", "public.child.id")]


def test_narrow_column_that_refers_to_a_counted_key(db):
    db.execute(
        """CREATE TABLE t (id bigserial PRIMARY KEY); SELECT setval('t_id_seq', 2200000000);
        CREATE TABLE child (id bigint PRIMARY KEY REFERENCES t);
        CREATE TABLE grandchild (id integer REFERENCES child)"""
    )
    assert problems(db) == [("narrow_column", "public.grandchild.id")]


def test_hint_for_a_sequence_whose_column_is_already_wide(db):
    db.execute("CREATE TABLE t (id serial); SELECT setval('t_id_seq', 2147483000)")
    assert "Change the column" in db.value("SELECT hint FROM idgen_check()")
    db.execute("ALTER TABLE t ALTER id TYPE bigint")
    db.execute(db.value("SELECT hint FROM idgen_check()").removeprefix("Run ").removesuffix("."))
    assert problems(db) == []


def test_reads_no_table_and_keeps_no_lock(db):
    db.execute(
        """CREATE TABLE t (id tsid PRIMARY KEY, unindexed tsid, n serial); SET idgen.node = 1;
        INSERT INTO t SELECT -n, -n FROM generate_series(1, 100000) n"""
    )
    reads = "SELECT seq_scan, idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 't'"
    with db.transaction():
        [before] = db.rows(reads)
        assert [problem for problem, _ in problems(db)] == ["future_ids"]
        [after] = db.rows(reads)
        assert after[0] == before[0] and 0 < after[1] - before[1] < 10
        assert (
            db.column("SELECT mode FROM pg_locks WHERE relation::regclass::text ~ '^t(_|$)'") == []
        )


def test_in_a_renamed_schema_off_the_search_path(new_database):
    session = new_database(install='CREATE SCHEMA "My ids"; CREATE EXTENSION idgen SCHEMA "My ids"')
    session.execute('CREATE TABLE t (id serial); ALTER TABLE t ALTER id TYPE "My ids".tsid')
    session.execute('ALTER SCHEMA "My ids" RENAME TO keys')
    assert session.column("SELECT object FROM keys.idgen_check()") == ["public.t.id"]


def test_installing_leaves_the_search_path_alone(new_database):
    session = new_database(install="BEGIN; SET search_path = public, other; CREATE EXTENSION idgen")
    assert session.value("SHOW search_path") == "public, other"


@pytest.fixture(params=["CREATE EXTENSION idgen", INSTALL], ids=["extension", "portable"])
def either(new_database, request):
    """A session in either edition, in which nothing waits for ever."""
    return new_database(install=f"{request.param}; SET statement_timeout = '20s'")


def assert_quiet_and_quick(session):
    """The check finds nothing, and reads little of the table t."""
    reads = """SELECT pg_stat_get_xact_tuples_returned('t'::regclass)
        + pg_stat_get_xact_tuples_returned('t_pkey'::regclass)"""
    with session.transaction():
        before = session.value(reads)
        assert problems(session) == []
        assert session.value(reads) - before < 2000


@pytest.mark.parametrize("strays, ahead", [(1, "400 days"), (1, "500 years"), (50_000, "400 days")])
def test_future_id_below_keys_with_no_time(either, strays, ahead):
    either.execute(
        f"""CREATE TABLE t (id uuid PRIMARY KEY DEFAULT idgen_uuid_v7());
        INSERT INTO t VALUES (DEFAULT), ('ffffffff-ffff-4fff-bfff-ffffffffffff');
        INSERT INTO t SELECT gen_random_uuid() FROM generate_series(2, {strays}); ANALYZE t"""
    )
    assert_quiet_and_quick(either)
    either.execute(f"INSERT INTO t VALUES (idgen_uuid_v7_at(now() + '{ahead}'))")
    assert problems(either) == [("future_ids", "public.t.id")]


def test_future_id_below_a_key_that_is_beyond_its_layout(db):
    """The portable edition has no generator with so short a layout."""
    db.execute(
        """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT snowflake_generate('discord_seq', 'js53'));
        INSERT INTO t VALUES (snowflake_min(now() + '400 days', 'js53')), (9e18)"""
    )
    assert problems(db) == [("future_ids", "public.t.id")]


@pytest.mark.parametrize(
    "greatest", ["typeid_generate('user')", "'order_7zzzzzzzzz9zzvzzzzzzzzzzzz'"]
)
def test_future_typeid_below_others(db, greatest):
    db.execute(
        f"""CREATE TABLE t (id typeid PRIMARY KEY);
        INSERT INTO t SELECT typeid_generate('order') FROM generate_series(1, 20000);
        INSERT INTO t VALUES ({greatest}), (typeid_generate('a')), (typeid_generate('')),
            ('user_00000000000000000000000000')"""
    )
    assert_quiet_and_quick(db)
    db.execute("INSERT INTO t VALUES (typeid_min('order', now() + '400 days'))")
    assert problems(db) == [("future_ids", "public.t.id")]


@pytest.mark.parametrize(
    "statement, skipped",
    [
        ("LOCK t", ["t"]),
        ("REINDEX INDEX t_pkey", ["t"]),
        ("TRUNCATE t RESTART IDENTITY", ["t", "t_n_seq"]),
        ("ALTER SEQUENCE t_n_seq INCREMENT 3", ["t_n_seq"]),
        ("ALTER SEQUENCE idgen_snowflake_seq CACHE 1", ["idgen_snowflake_seq"]),
        ("LOCK part", ["parent", "part"]),
        ("LOCK t IN EXCLUSIVE MODE", []),
    ],
)
def test_goes_on_past_a_lock(server, either, statement, skipped):
    type = "tsid" if either.value("SELECT to_regtype('tsid')") else "bigint"
    either.execute(
        f"""CREATE TABLE t (id {type} PRIMARY KEY DEFAULT tsid_generate(), n serial,
            flake bigint UNIQUE DEFAULT snowflake_generate());
        ALTER SEQUENCE t_n_seq INCREMENT 2;
        CREATE TABLE parent (id {type} PRIMARY KEY DEFAULT tsid_generate()) PARTITION BY RANGE (id);
        CREATE TABLE part PARTITION OF parent FOR VALUES FROM (MINVALUE) TO (MAXVALUE);
        CREATE TABLE wild (id bigint PRIMARY KEY DEFAULT tsid_generate());
        INSERT INTO wild VALUES (9e18)"""
    )
    with server.connect(either.info.dbname) as other:
        other.execute(f"BEGIN; {statement}")
        assert problems(either) == [("future_ids", "public.wild.id")] + [
            ("not_checked", f"public.{name}") for name in skipped
        ]
        other.execute("ROLLBACK")


def test_waits_once_for_many_locks(server, either):
    names = [f"t{n}" for n in range(40)]
    for name in names:
        either.execute(f"CREATE TABLE {name} (id bigint PRIMARY KEY DEFAULT tsid_generate())")
    with server.connect(either.info.dbname) as other, either.transaction():
        other.execute(f"BEGIN; LOCK {', '.join(names)}")
        assert set(problems(either)) == {("not_checked", f"public.{name}") for name in names}
        assert either.value("SHOW lock_timeout") == "0"


def test_waits_for_a_brief_lock(server, either):
    either.execute("CREATE TABLE t (id serial PRIMARY KEY)")
    other, watcher = (server.connect(either.info.dbname) for _ in range(2))
    other.execute("BEGIN; DROP TABLE t")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        found = pool.submit(problems, either)
        wait_until(lambda: watcher.wait_event_of(either) == "relation")
        other.execute("COMMIT")
        assert found.result() == []


def test_gives_way_to_ddl_on_a_partitioned_table(server, either, role):
    either.execute(
        """CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate()) PARTITION BY RANGE (id);
        SELECT idgen_create_partitions('t', '1 day', now() + '3 days')"""
    )
    checkers = [server.connect(either.info.dbname, name) for name in ("postgres", role)]
    with repeating(checkers, ["SELECT idgen_check()"]):
        for _ in range(150):
            either.execute("TRUNCATE t")


def test_unreadable_plain_key_is_reported(server, either, role):
    either.execute(
        f"""CREATE TABLE t (id bigint PRIMARY KEY DEFAULT tsid_generate());
        GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO {role}"""
    )
    assert ("not_checked", role) in problems(server.connect(either.info.dbname, role))


@pytest.mark.parametrize(
    "install, type",
    [("CREATE EXTENSION idgen", "tsid"), (INSTALL, "bigint")],
    ids=["extension", "portable"],
)
def test_unlogged_table_on_a_standby(new_cluster, install, type):
    primary = new_cluster(empty=True).initdb().start()
    primary.connect().execute(
        f"""{install}; CREATE UNLOGGED TABLE t (id {type} PRIMARY KEY DEFAULT tsid_generate(),
            other uuid UNIQUE DEFAULT idgen_uuid_v7(), n serial)"""
    )
    standby = new_cluster(empty=True).copy_of(primary, "-R").start()
    assert {problem for problem, _ in problems(standby.connect())} <= {"derived_node"}


def interrupt(server, session, call, at):
    """Ends the connection of a call, at its first statement that is like `at`."""
    session.execute(
        f"""CREATE FUNCTION quit() RETURNS event_trigger LANGUAGE plpgsql AS $$
        DECLARE stack text;
        BEGIN
            GET DIAGNOSTICS stack = PG_CONTEXT;
            PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5) WHERE stack ~ '{at}';
        END $$;
        CREATE EVENT TRIGGER quit ON ddl_command_start EXECUTE FUNCTION quit()"""
    )
    with pytest.raises(psycopg.OperationalError, match="terminating connection"):
        server.connect(session.info.dbname).execute(call)
    session.execute("DROP FUNCTION quit CASCADE")


def hinted_call(session, name):
    return re.search(rf"CALL \S+{name}\(.*?\)", session.value("SELECT hint FROM idgen_check()"))[0]


FAMILY = """CREATE TABLE t (id {} PRIMARY KEY, word text); CREATE INDEX ON t (word);
    CREATE TABLE child (n int PRIMARY KEY, id {} REFERENCES t); INSERT INTO t DEFAULT VALUES"""
MIGRATE = "CALL idgen_migrate('{t}', 'bigint', online => true)"


@pytest.mark.parametrize("at", ["VALIDATE CONSTRAINT idgen_first", "VALIDATE CONSTRAINT child"])
def test_unfinished_partitioning(server, either, at):
    arguments = "'1 month', now() + '4 months'"
    either.execute(FAMILY.format("bigint DEFAULT tsid_generate()", "bigint"))
    interrupt(server, either, f"CALL idgen_partition_table('t', {arguments})", at)
    assert problems(either) == [("unfinished", "public.t")]
    either.execute(hinted_call(either, "idgen_partition_table").replace("...", arguments))
    assert problems(either) == []


@pytest.mark.parametrize("at", ["CREATE INDEX", "VALIDATE CONSTRAINT child"])
def test_unfinished_migration(server, either, role, at):
    either.execute(FAMILY.format("serial", "int"))
    interrupt(server, either, MIGRATE, f"{at}.*idgen_sql_run_next")
    assert problems(either) == [("unfinished", "public.t")]
    assert "unfinished" in dict(problems(server.connect(either.info.dbname, role)))
    either.execute(hinted_call(either, "idgen_migrate").replace("...", "'{t}', 'bigint'"))
    assert problems(either) == []


@pytest.mark.parametrize("then", ["SELECT", "DROP TABLE t, child CASCADE"])
def test_unfinished_migration_is_given_up(server, either, then):
    either.execute(FAMILY.format("serial", "int"))
    interrupt(server, either, MIGRATE, "CREATE INDEX.*idgen_sql_run_next")
    either.execute(then)
    either.execute(hinted_call(either, "idgen_migrate_cancel"))
    assert problems(either) == []
