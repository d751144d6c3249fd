"""A migration keeps all but the types and defaults that it was asked to change, or refuses."""

import os
import pathlib
import re

import pytest

import random_schema
from key_types import KEY_TYPES, copy_binary
from migrating import (
    EDITIONS,
    SHOP,
    WAYS,
    accepting,
    assert_same,
    call,
    check_kept,
    columns_of_type,
    dump,
    migrate,
    plan,
    planning,
    rows,
)
from releases import ROOT

ROWS = "CREATE FUNCTION f() RETURNS SETOF orders LANGUAGE sql"
FROM_JSON = """json_populate_record(NULL::orders, '{"id": 1}')"""
REAL = sorted(pathlib.Path(os.environ.get("IDGEN_SCHEMAS", "/nonexistent")).glob("*.sql"))
SEEDS = pytest.mark.parametrize("seed", range(int(os.environ.get("IDGEN_SEEDS", 3))))


@WAYS
@SEEDS
def test_random_schema(server, new_database, role, edition, target, online, seed):
    db = new_database(install=EDITIONS[edition])
    tables, held = random_schema.make(db, f"{seed} {target} {online}", role)
    check_kept(server, db, tables, target, online, generate=True)
    assert len(columns_of_type(db, f"ids.{target}" if target else "bigint")) == held
    defaults = "SELECT count(*) FROM pg_attrdef WHERE pg_get_expr(adbin, adrelid) ~ 'tsid_generate'"
    assert db.value(defaults) == len(tables)
    assert db.rows("SELECT sequencename FROM pg_sequences WHERE schemaname <> 'ids'") == []


@SEEDS
def test_call_plan_and_copy_give_one_schema(server, new_database, role, seed):
    called, planned, copied = dbs = [new_database(install=EDITIONS["portable"]) for _ in range(3)]
    tables = [random_schema.make(db, seed, role)[0] for db in dbs][0]
    migrate(called, tables)
    for statement in plan(planned, tables)[0]:
        planned.execute(statement)
    migrate(copied, tables, online=True)
    assert_same(dump(server, called), dump(server, planned))
    assert_same(dump(server, called), dump(server, copied))


@pytest.mark.parametrize("online", [False, True])
@pytest.mark.parametrize("kind", random_schema.UNKNOWN)
def test_unknown_kind_is_refused(server, new_database, role, online, kind):
    db = new_database(install=EDITIONS["extension"])
    tables, _ = random_schema.make(db, kind, role, count=2, unknown=kind)
    before = dump(server, db)
    error = db.error(call(tables, "tsid", online))
    assert error.sqlstate == "0A000" and error.message_primary.startswith(kind)
    assert dump(server, db) == before


@WAYS
@pytest.mark.parametrize("path", REAL, ids=[path.stem for path in REAL])
def test_real_schema(server, new_database, edition, target, online, path):
    db = new_database(install=EDITIONS[edition])
    server.psql(path.read_text(), db.info.dbname)
    tables = db.column(
        """SELECT conrelid::regclass::text FROM pg_constraint
        JOIN pg_attribute ON (attrelid, ARRAY[attnum]) = (conrelid, conkey)
        WHERE contype = 'p' AND conrelid > 16383 AND atttypid IN (20, 21, 23) AND NOT EXISTS (
            SELECT FROM pg_attrdef WHERE (adrelid, adnum, pg_get_expr(adbin, adrelid))
                                         = (conrelid, attnum, '0'))"""
    )
    assert len(tables) > 5
    check_kept(server, db, tables, target, online)


@WAYS
def test_rarer_objects(server, new_database, role, edition, target, online):
    db = new_database(install=f"{EDITIONS[edition]}; {SHOP}")
    db.execute(
        f"""CREATE TABLE details (id integer PRIMARY KEY REFERENCES orders, n serial,
            m int GENERATED ALWAYS AS IDENTITY, twice int GENERATED ALWAYS AS (n * 2) STORED);
        CREATE TABLE notes (id integer NOT NULL REFERENCES details, "order" int);
        CREATE UNIQUE INDEX by_id ON notes (id); CREATE INDEX by_text ON notes ((id::text));
        ALTER INDEX by_text ALTER 1 SET STATISTICS 5;
        ALTER TABLE notes ALTER id SET (n_distinct = -0.5, n_distinct_inherited = 3);
        ALTER TABLE notes REPLICA IDENTITY USING INDEX by_id, CLUSTER ON by_id;
        INSERT INTO details VALUES (7); INSERT INTO notes VALUES (7, 8);
        CREATE VIEW grouped AS SELECT o.*, count(sku) FROM orders o JOIN items ON order_id = id
            GROUP BY id;
        CREATE VIEW plain AS TABLE items WITH CHECK OPTION;
        ALTER VIEW plain ALTER sku SET DEFAULT 'x';
        CREATE RULE kept AS ON DELETE TO plain DO INSTEAD DELETE FROM orders
            WHERE id = old.order_id;
        CREATE RULE never AS ON UPDATE TO notes DO INSTEAD NOTHING;
        CREATE FUNCTION listed() RETURNS SETOF plain LANGUAGE sql AS 'TABLE plain';
        CREATE FUNCTION counted() RETURNS bigint RETURN (SELECT count(id) FROM orders);
        REVOKE ALL ON FUNCTION counted FROM PUBLIC; ALTER VIEW grouped OWNER TO {role};
        GRANT SELECT ON orders, items TO {role};
        CREATE VIEW outer_one AS SELECT counted() FROM listed();
        CREATE PUBLICATION whole FOR TABLE notes;
        CREATE MATERIALIZED VIEW m WITH (fillfactor = 50) AS SELECT *, 'a' AS a FROM grouped;
        CREATE INDEX ON m (id); ALTER TABLE details ADD EXCLUDE (id WITH =) DEFERRABLE;
        CREATE INDEX ON orders (id) WHERE created_at > '2026-01-01'"""
    )
    if not online:
        db.execute(
            """CREATE TABLE old_items (why text) INHERITS (items);
            INSERT INTO old_items VALUES (99)"""
        )
    if db.info.server_version >= 150000:
        db.execute("CREATE PUBLICATION part FOR TABLE orders (id) WITH (publish = insert)")
    if db.info.server_version >= 170000:
        db.execute(
            "ALTER TABLE notes ADD label text NOT NULL GENERATED ALWAYS AS (id::text) STORED"
        )
    check_kept(server, db, ["orders", "details"], target, online, also=['notes."order"'])
    moved = columns_of_type(db, f"ids.{target}" if target else "bigint")
    assert {"details.id", "notes.id", "notes.order", "items.order_id"} <= set(moved)
    assert db.error("INSERT INTO details DEFAULT VALUES").sqlstate == "23502"


def test_wide_columns_only_get_a_default(shop):
    shop.execute(
        "ALTER TABLE orders ALTER id TYPE bigint; ALTER TABLE items ALTER order_id TYPE bigint"
    )
    assert plan(shop, ["orders"], generate=True)[0] == [
        "BEGIN;",
        "LOCK TABLE public.orders;",
        "ALTER TABLE public.orders ALTER id SET DEFAULT ids.tsid_generate();",
        "DROP SEQUENCE public.orders_id_seq;",
        "COMMIT;",
    ]


@pytest.mark.parametrize("online", [False, True])
def test_sequence_that_another_table_uses_stays(shop, online):
    shop.execute("CREATE TABLE other (n int DEFAULT nextval('orders_id_seq'))")
    migrate(shop, ["orders"], None, online, generate=True)
    assert shop.value("INSERT INTO other DEFAULT VALUES RETURNING n") == 51


@pytest.mark.parametrize(
    "setup, options, code, named",
    [
        ("SELECT", {"target": "typeid"}, "22023", "typeid"),
        ("SELECT", {"target": "uuid", "online": True}, "22023", "online"),
        ("SELECT", {"also": ["items.nope"]}, "42703", "items.nope"),
        ("SELECT", {"also": ["items.sku"]}, "42804", "items.sku"),
        ("SELECT", {"unrelated": ["items.order_id"]}, "22023", "items.order_id"),
        ("SELECT", {"time_from": "nope"}, "42703", "nope"),
        ("SELECT", {"time_from": "created_at", "online": True}, "22023", "online"),
        (
            "ALTER TABLE orders DROP CONSTRAINT orders_pkey CASCADE, ADD n serial",
            {},
            "42P16",
            "public.orders",
        ),
        ("INSERT INTO orders VALUES (-1)", {"target": "tsid"}, "55000", "negative"),
        ("INSERT INTO orders VALUES (99, NULL)", {"time_from": "created_at"}, "55000", "no time"),
        (
            "ALTER TABLE orders ALTER id SET DEFAULT ids.snowflake_generate()",
            {"generate": True},
            "55000",
            "Snowflake",
        ),
        (
            "ALTER TABLE orders ALTER id TYPE bigint; INSERT INTO orders VALUES (9e18)",
            {"generate": True},
            "55000",
            "above",
        ),
        ("CREATE TABLE t (id int REFERENCES orders) PARTITION BY HASH (id)", {}, "0A000", "t.id"),
        ("CREATE TABLE t (item items)", {}, "0A000", "public.t.item"),
        ("CREATE DOMAIN d int; ALTER TABLE items ALTER order_id TYPE d", {}, "0A000", "domain"),
        ("CREATE INDEX i ON orders USING brin (id int4_bloom_ops)", {}, "0A000", "public.i"),
        ("CREATE TABLE heir () INHERITS (items)", {"online": True}, "0A000", "inheritance"),
        ("CREATE INDEX i ON orders ((id % 2))", {"target": "tsid"}, "42804", "index public.i"),
        (
            "CREATE VIEW a AS TABLE orders; CREATE VIEW b AS SELECT chr(id) FROM a",
            {},
            "42804",
            "public.b",
        ),
        (
            "CREATE TABLE t (id int PRIMARY KEY); "
            "ALTER TABLE items ADD FOREIGN KEY (order_id) REFERENCES t NOT VALID",
            {"target": "tsid"},
            "0A000",
            "public.t",
        ),
    ],
)
def test_refusals(shop, setup, options, code, named):
    shop.execute(setup)
    error = shop.error(call(["orders"], **options))
    assert error.sqlstate == code and named in error.message_primary and error.message_hint


@pytest.mark.parametrize("online", [False, True])
@pytest.mark.parametrize(
    "setup",
    [
        "CREATE VIEW v AS SELECT a FROM orders o (a)",
        "CREATE VIEW v AS SELECT x, y FROM (orders JOIN items ON id = order_id) j (x, y)",
        f"{ROWS} AS 'TABLE orders'; CREATE VIEW v AS SELECT id FROM f()",
        f"{ROWS} BEGIN ATOMIC TABLE orders; END",
        f"CREATE VIEW v AS SELECT id FROM {FROM_JSON}",
        "CREATE VIEW v AS SELECT id FROM unnest(ARRAY(SELECT o FROM orders o))",
        f"CREATE POLICY p ON items USING (order_id IN (SELECT id FROM {FROM_JSON}))",
        f"CREATE FUNCTION f() RETURNS bigint RETURN (SELECT id FROM {FROM_JSON})",
        "CREATE VIEW v AS SELECT to_jsonb(ROW(1, NULL)::orders)",
        "CREATE VIEW v AS SELECT to_jsonb('(1,)'::orders)",
        """CREATE FUNCTION shout(items) RETURNS text LANGUAGE sql AS 'SELECT upper($1.sku)';
        CREATE VIEW v AS SELECT shout(items) FROM items""",
        """CREATE FUNCTION f(items) RETURNS boolean IMMUTABLE LANGUAGE sql AS 'SELECT true';
        ALTER TABLE items ADD CHECK (f(ROW(order_id, sku)::items))""",
        "ALTER TABLE items ADD CONSTRAINT c CHECK (sku = '') NOT VALID",
    ],
)
def test_users_of_whole_rows(server, shop, setup, online):
    shop.execute(setup)
    check_kept(server, shop, ["orders"], online=online)


@pytest.mark.parametrize(
    "setup",
    [
        "ALTER TABLE orders ADD parent_id int",
        "CREATE TABLE t (order_id text)",
        "ALTER TABLE items ALTER order_id SET DEFAULT 1",
    ],
)
def test_no_old_key_is_left_behind(shop, setup):
    shop.execute(setup)
    assert "_id" in shop.error(call(["orders"], time_from="created_at")).message_primary


def test_condition_of_a_trigger_is_checked(shop):
    shop.execute(
        """CREATE TRIGGER g BEFORE UPDATE ON orders FOR EACH ROW WHEN (chr(new.id) = 'a')
        EXECUTE FUNCTION suppress_redundant_updates_trigger()"""
    )
    assert "trigger g" in shop.error(planning(["orders"])).message_primary


def test_other_role_is_refused(server, shop, role):
    shop.execute(f"GRANT USAGE ON SCHEMA ids TO {role}; GRANT ALL ON orders TO {role}")
    user = server.connect(shop.info.dbname, role)
    assert user.error(planning(["orders"])).sqlstate == "42501"
    assert user.error(call(["orders"], online=True)).sqlstate == "42501"


@pytest.mark.parametrize("online", [False, True])
def test_uuid_keys(server, new_database, online):
    db = new_database(install=EDITIONS["extension"])
    db.execute(
        """CREATE TABLE users (id uuid PRIMARY KEY DEFAULT gen_random_uuid());
        INSERT INTO users SELECT FROM generate_series(1, 300); CREATE TABLE posts AS TABLE users;
        ALTER TABLE posts ADD FOREIGN KEY (id) REFERENCES users"""
    )
    before = rows(db)
    assert "random" in db.error(call(["users"], "ulid")).message_primary
    migrate(db, ["users"], None, online, generate=True)
    with db.transaction(force_rollback=True):
        assert db.value("INSERT INTO users DEFAULT VALUES RETURNING id").version == 7
    for target in ("base58", "shortuuid"):
        migrate(db, ["users"], target, online)
        assert columns_of_type(db, f"ids.{target}") == ["posts.id", "users.id"]
    migrate(db, ["users"], "uuid", online)
    db.execute("DROP EXTENSION idgen")
    assert (
        rows(db) == before
        and db.value("INSERT INTO users DEFAULT VALUES RETURNING id").version == 4
    )


@pytest.mark.parametrize("online", [False, True])
def test_way_out(shop, online):
    migrate(shop, ["orders"], "tsid")
    last = shop.value("INSERT INTO orders DEFAULT VALUES RETURNING id::bigint")
    migrate(shop, ["orders"], "bigint", online)
    shop.execute("DROP EXTENSION idgen")
    assert shop.value("INSERT INTO orders DEFAULT VALUES RETURNING id") == last + 1


@pytest.mark.parametrize("edition", EDITIONS)
def test_two_sites_merge(new_database, edition):
    keys = []
    for node in (1, 2):
        db = new_database(install=f"{EDITIONS[edition]}; {SHOP}")
        db.execute(
            f"SET idgen.node = {node}"
            if edition == "extension"
            else f"SELECT ids.idgen_set_node({node})"
        )
        db.execute(
            """UPDATE orders SET created_at = '2019-12-01Z'::timestamptz - id * interval '1 day';
            INSERT INTO orders (created_at) SELECT '2025-01-01Z' FROM generate_series(1, 5000);
            INSERT INTO orders (created_at) VALUES ('2025-01-01 00:00:00.001Z'), ('2025-06-01Z');
            ALTER TABLE orders ADD old int; UPDATE orders SET old = id;
            CREATE TABLE payments AS SELECT id AS order_id, old FROM orders"""
        )
        migrate(db, ["orders"], also=["payments.order_id"], time_from="created_at")
        assert db.value("SELECT old FROM orders JOIN items ON order_id = id") == 32
        assert (
            db.value(
                "SELECT count(*) FROM orders o JOIN payments p ON (order_id, p.old) = (id, o.old)"
            )
            == 5052
        )
        dated = db.rows(
            """SELECT old, ids.tsid_timestamp(id) - greatest(created_at, '2020-01-01Z'),
                ids.tsid_from_bigint(id)
            FROM orders ORDER BY id"""
        )
        assert [row[0] for row in dated] == [*range(50, 0, -1), *range(51, 5053)]
        assert all(
            0 <= late.total_seconds() < (300 if old <= 50 else 0.006) for old, late, _ in dated
        )
        assert not any(re.fullmatch("..[0-9A-F]*", text) for *_, text in dated)
        keys += db.column("SELECT id FROM orders")
    assert len(set(keys)) == 2 * 5052


def test_uuids_get_their_time(new_database):
    db = new_database(install=EDITIONS["extension"])
    db.execute(
        """CREATE TABLE t (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), day date,
            parent uuid REFERENCES t);
        INSERT INTO t (day) VALUES ('2015-01-01'); UPDATE t SET parent = id"""
    )
    accepting(db, call(["t"], "ulid", time_from="day"))
    assert db.value("SELECT ids.ulid_timestamp(id) = day AND parent = id FROM t")


def test_dump_restores_where_idgen_is_absent(server, new_database):
    source = new_database(install=f"{EDITIONS['extension']}; SET search_path = public, ids; {SHOP}")
    migrate(source, ["orders"], "tsid")
    source.execute(
        """INSERT INTO orders DEFAULT VALUES; CREATE VIEW v AS SELECT id FROM orders JOIN items
            ON order_id = id;
        CREATE DOMAIN user_id AS typeid CHECK (typeid_prefix(VALUE) = 'user');
        CREATE TABLE users (id user_id PRIMARY KEY DEFAULT typeid_generate('user'),
            n bigint DEFAULT snowflake_generate(), u uuid DEFAULT idgen_uuid_v7());
        INSERT INTO users DEFAULT VALUES;
        ALTER TABLE users ADD at timestamptz GENERATED ALWAYS AS (typeid_timestamp(id)) STORED;
        ALTER TABLE orders ADD at timestamptz GENERATED ALWAYS AS (tsid_timestamp(id)) STORED;
        CREATE TABLE scoped (id scoped_id CHECK (scoped_id_kind(id) = 'a'),
            scope scoped_id GENERATED ALWAYS AS (scoped_id_scope(id)) STORED);
        INSERT INTO scoped VALUES ('/a/b'), ('/x/y/a/b')"""
    )
    for key in KEY_TYPES:
        default = f"DEFAULT {key.name}_generate()" * (key.name != "scoped_id")
        source.execute(f"CREATE TABLE {key.name}s (id {key.name} PRIMARY KEY {default})")
        copy_binary(source, f"{key.name}s", key.values(50))
    dump = re.sub(
        "(?m)^(CREATE|COMMENT ON) EXTENSION.*|^CREATE SCHEMA ids;",
        "",
        server.run("pg_dump", source.info.dbname),
    )
    target = new_database(install="SET idgen_portable.schema = ids")
    target.execute((ROOT / "admin/without-idgen.sql").read_text())
    server.psql(dump, target.info.dbname)
    assert rows(target) == rows(source)
    assert target.error("INSERT INTO orders DEFAULT VALUES").sqlstate == "0A000"
