"""idgen_check()."""

import pytest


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
    assert problems(cluster.connect(user="ordinary")) == [("derived_node", "postgres")]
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
    "condition",
    [
        "id = current_setting('app.tenant')::bigint",
        "nullif(current_setting('app.tenant', true), '')::integer = id",
        "id::bigint = (body->>'id')::bigint",
        "key IS NOT DISTINCT FROM (body->>'id')::bigint",
        "id = ANY (string_to_array(current_setting('app.tenants'), ',')::bigint[])",
        "id IN (1, current_setting('app.tenant')::bigint)",
        "(id, 1) = (current_setting('app.tenant')::bigint, 1)",
        "id = (SELECT current_setting('app.tenant')::bigint)",
        "id IN (SELECT jsonb_array_elements_text(body)::bigint)",
        "EXISTS (SELECT FROM t other WHERE other.id = (t.body->>'id')::bigint)",
        "id = tenant()",
        "id::text::numeric > 0",
    ],
)
def test_tsid_as_number(db, condition):
    db.execute(
        f"""CREATE DOMAIN key AS tsid; CREATE TABLE t (id tsid, key key, body jsonb);
        CREATE FUNCTION tenant() RETURNS bigint LANGUAGE plpgsql
            AS 'BEGIN RETURN current_setting(''app.tenant''); END';
        CREATE POLICY reads ON t USING ({condition});
        CREATE POLICY writes ON t WITH CHECK ({condition});
        CREATE VIEW v AS SELECT 1 FROM t WHERE {condition}"""
    )
    objects = ["policy reads on public.t", "policy writes on public.t", "public.v"]
    if "SELECT" not in condition:
        db.execute(f"ALTER TABLE t ADD CONSTRAINT c CHECK ({condition})")
        objects.insert(0, "constraint c on public.t")
    assert problems(db) == [("tsid_as_number", name) for name in objects]


@pytest.mark.parametrize("id", [1, 3_000_000_000_000, -5])
@pytest.mark.parametrize("index", ["id", "id DESC, n"])
def test_legacy_ids(server, db, role, id, index):
    db.execute(
        f"""CREATE TABLE t (n int, id tsid) PARTITION BY HASH (id); CREATE INDEX ON t ({index});
        CREATE TABLE a PARTITION OF t FOR VALUES WITH (MODULUS 2, REMAINDER 0);
        CREATE TABLE b PARTITION OF t FOR VALUES WITH (MODULUS 2, REMAINDER 1);
        INSERT INTO t SELECT 1, tsid_generate_series(1000);
        INSERT INTO t VALUES (0, {id}), (0, NULL)"""
    )
    assert problems(db) == [("legacy_ids", "public.t.id")]

    other = server.connect(db.info.dbname, role)
    assert problems(other) == []
    db.execute(f"GRANT SELECT ON a, b TO {role}")
    assert problems(other) == problems(db)
    db.execute("ALTER TABLE a ENABLE ROW LEVEL SECURITY; ALTER TABLE b ENABLE ROW LEVEL SECURITY")
    assert problems(other) == []
    db.execute("DELETE FROM t WHERE n = 0")
    assert problems(db) == []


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


@pytest.mark.parametrize(
    "published", ["TABLE t", "ALL TABLES", "TABLE t WITH (publish_via_partition_root)"]
)
def test_replicated_tsid(db, published):
    db.execute(
        f"""SET idgen.node = 1; CREATE TABLE t (id tsid PRIMARY KEY) PARTITION BY RANGE (id);
        CREATE TABLE part PARTITION OF t DEFAULT; CREATE PUBLICATION p FOR {published};
        INSERT INTO t SELECT tsid_generate_series(1000); INSERT INTO t VALUES ('100000000000A')"""
    )
    assert problems(db) == []
    db.execute("INSERT INTO t VALUES ('1000000000010')")
    assert problems(db) == [("replicated_tsid", "public.t.id")]
    db.execute("DROP PUBLICATION p")
    assert problems(db) == []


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


def test_reads_no_table_and_keeps_no_lock(db):
    db.execute(
        """CREATE TABLE t (id tsid PRIMARY KEY, unindexed tsid, n serial); SET idgen.node = 1;
        INSERT INTO t SELECT n, n FROM generate_series(1, 100000) n;
        CREATE PUBLICATION p FOR TABLE t"""
    )
    reads = "SELECT seq_scan, idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 't'"
    with db.transaction():
        [before] = db.rows(reads)
        assert [problem for problem, _ in problems(db)] == ["legacy_ids", "replicated_tsid"]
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
