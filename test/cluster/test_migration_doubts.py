"""What a migration may break is a doubt, and what is right for the new keys is none."""

import re

import pytest

from migrating import HYPERTABLE, accepting, call, plan


def trigger(body, argument=""):
    return f"""CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql
        AS $$ {body}; RETURN new; END $$;
        CREATE TRIGGER g AFTER INSERT ON orders FOR EACH ROW EXECUTE FUNCTION f({argument})"""


def function(head, body):
    language = "plpgsql" if "BEGIN" in body else "sql"
    return f"CREATE FUNCTION f{head} LANGUAGE {language} AS $$ {body} $$"


TOUCH = "CREATE FUNCTION touch(a {}, b int) RETURNS void LANGUAGE sql AS '';"
AUDIT = "CREATE TABLE audit (what text, n int, m int);"


@pytest.mark.parametrize(
    "setup",
    [
        TOUCH.format("int") + trigger("BEGIN PERFORM public.touch(coalesce(NEW.id, 0), 1)"),
        trigger(
            "DECLARE n int; BEGIN EXECUTE format('SELECT ($1).%s', TG_ARGV[0]) INTO n USING new",
            "id",
        ),
        trigger("DECLARE n int4; BEGIN n := to_jsonb(new) ->> TG_ARGV[0]", "id"),
        trigger("DECLARE big bigint := new.id; n int; BEGIN IF true THEN n = big; END IF"),
        trigger("BEGIN PERFORM pg_advisory_xact_lock(1, new.id)"),
        trigger("BEGIN PERFORM CAST(new.id AS integer)"),
        trigger("DECLARE n int; BEGIN n := CASE WHEN TG_OP = 'DELETE' THEN old.id ELSE new.id END"),
        TOUCH.format("int") + trigger("BEGIN PERFORM touch(b => 1, a => new.id)"),
        AUDIT + trigger("DECLARE k audit.n%TYPE; BEGIN k := new.id"),
        trigger("BEGIN PERFORM lpad(new.id::text, 8, '0')"),
        trigger("BEGIN " + "PERFORM abs(abs(new.id));" * 3000 + "PERFORM (new.id)::int"),
        "CREATE SEQUENCE s AS int;" + trigger("BEGIN new.id := nextval('s')"),
        function("(p int) RETURNS void", "DELETE FROM orders o WHERE o.id = p"),
        function("(int) RETURNS void", "INSERT INTO items (sku, order_id) VALUES ('a', $1)"),
        function("() RETURNS int", "SELECT max(id) FROM orders"),
        function("() RETURNS TABLE (n int, s text)", "BEGIN RETURN QUERY SELECT * FROM items; END"),
        function(
            "() RETURNS void", "DECLARE a int[]; BEGIN SELECT array_agg(id) INTO a FROM orders; END"
        ),
        function(
            "() RETURNS void",
            "DECLARE n int; BEGIN FOR n IN SELECT id FROM orders LOOP END LOOP; END",
        ),
        function(
            "() RETURNS void",
            "DECLARE n int; BEGIN INSERT INTO orders DEFAULT VALUES RETURNING id INTO n; END",
        ),
    ],
)
def test_function_that_is_too_narrow(shop, setup):
    shop.execute(setup)
    assert "function public.f(" in shop.error(call(["orders"])).message_primary
    shop.execute(call(["orders"], checked=["f"]))


@pytest.mark.parametrize(
    "setup",
    [
        TOUCH.format("bigint") + trigger("BEGIN PERFORM touch(new.id, 1)"),
        trigger("DECLARE n int; BEGIN SELECT count(*) INTO n FROM items WHERE order_id = new.id"),
        trigger("DECLARE n orders.id%TYPE; BEGIN n := new.id; -- n int\n PERFORM left(n::text, 5)"),
        AUDIT + trigger("BEGIN INSERT INTO audit VALUES (new.id::text, 1)"),
        function("(p bigint) RETURNS int", "SELECT count(*)::int FROM items WHERE order_id = p"),
        function("(n int) RETURNS SETOF orders", "SELECT * FROM orders ORDER BY id LIMIT n"),
        function("() RETURNS TABLE (a bigint, n int)", "SELECT id, 1 FROM orders"),
        trigger("DECLARE n int; BEGIN n := new.id % 16; n := hashtext(new.id::text)"),
        "CREATE TABLE t (id serial, border_id int, order_total int, order_id bigint)",
    ],
)
def test_what_is_right_is_no_doubt(shop, setup):
    shop.execute(setup)
    assert accepting(shop, call(["orders"], generate=True)) == []


@pytest.mark.parametrize(
    "setup, named",
    [
        (trigger("BEGIN PERFORM nextval('orders_id_seq')"), "public.f()"),
        (
            function("() RETURNS bigint", "INSERT INTO orders DEFAULT VALUES; SELECT lastval()"),
            "public.f()",
        ),
        (
            function("() RETURNS bigint", "SELECT currval(pg_get_serial_sequence('orders', 'id'))"),
            "public.f()",
        ),
        ("CREATE TABLE t (content_type_id bigint, object_id int)", "public.t.object_id"),
        ("CREATE TABLE t (owner_type text, owner_id int)", "public.t.owner_id"),
        ('CREATE TABLE t ("lastOrderId" int)', 'public.t."lastOrderId"'),
        ("CREATE TABLE t (order_ids int[])", "public.t.order_ids"),
        ("CREATE TABLE orders__history (LIKE orders)", "public.orders__history.id"),
        (AUDIT + trigger("BEGIN INSERT INTO audit (m, n) VALUES (length('a'), new.id)"), "audit.n"),
        (AUDIT + trigger("BEGIN INSERT INTO audit SELECT TG_OP, 1, new.id"), "audit.m"),
        (AUDIT + trigger("BEGIN INSERT INTO audit AS a VALUES ('a, b', new.id)"), "audit.n"),
        (AUDIT + trigger("BEGIN UPDATE audit SET what = '', m = new.id"), "audit.m"),
        (
            AUDIT + trigger("BEGIN EXECUTE 'INSERT INTO audit (n) VALUES ($1)' USING new.id"),
            "audit.n",
        ),
        ("CREATE SCHEMA a; CREATE TABLE a.orders (LIKE orders)", "a.orders.id"),
        ("ALTER TABLE items ADD CONSTRAINT c CHECK (order_id < 1000000)", "c on public.items"),
        (
            "ALTER TABLE orders ALTER id DROP DEFAULT, ALTER id ADD GENERATED ALWAYS AS IDENTITY",
            "orders.id",
        ),
    ],
)
def test_doubt_only_with_generate(shop, setup, named):
    shop.execute(setup)
    assert plan(shop, ["orders"])[0]
    lines = accepting(shop, call(["orders"], generate=True))
    assert lines and all(named in line for line in lines)


def test_one_error_lists_all_and_its_hint_accepts_them(shop):
    shop.execute(
        f"""{function("(p int) RETURNS void", "DELETE FROM orders WHERE id = p")};
        CREATE TABLE "It's" (order_id int); CREATE VIEW v AS SELECT id::smallint FROM orders"""
    )
    notes = plan(shop, ["orders"], checked=["f(int)", "public.v"])[1]
    assert re.findall(r"Column (\S+)", notes) == ['public."It\'s".order_id']
    lines = accepting(shop, call(["orders"], generate=True))
    assert [line.split()[0] for line in lines] == ["column", "function", "view"]


def test_name_of_a_table_without_its_prefix(shop):
    shop.execute("CREATE TABLE shop_invoice (id serial); CREATE TABLE t (invoice_id int)")
    assert "t.invoice_id" in shop.error(call(["shop_invoice"], generate=True)).message_primary


def test_time_without_a_zone_and_a_publication(shop):
    shop.execute(
        """ALTER TABLE orders ADD day timestamp DEFAULT '2025-01-01';
        CREATE PUBLICATION p FOR TABLE items; SET TimeZone = 'America/Los_Angeles'"""
    )
    lines = accepting(shop, call(["orders"], time_from="day"))
    assert [line[:13] for line in lines] == ["publication p", "time zone Ame"]
    assert shop.value("SELECT ids.tsid_timestamp(min(id)) = '2025-01-01 08:00Z' FROM orders")


def test_table_of_pg_partman(shop):
    shop.execute(
        """CREATE TABLE t (id bigserial PRIMARY KEY) PARTITION BY RANGE (id);
        CREATE TABLE part_config AS SELECT 'public.t' AS parent_table"""
    )
    assert "pg_partman" in shop.error(call(["t"], generate=True)).message_primary


@pytest.mark.parametrize("online", [False, True])
@pytest.mark.parametrize("type", ["integer", "bigint"])
def test_hypertable_that_refers_to_the_key(shop, type, online):
    shop.execute(
        f"""CREATE TABLE t (order_id {type} REFERENCES orders); CREATE TABLE chunk () INHERITS (t);
        {HYPERTABLE("t")}"""
    )
    error = shop.error(call(["orders"], online=online))
    assert error.sqlstate == "0A000" and "public.t is a hypertable" in error.message_primary


def test_hypertable_gets_no_generator(shop):
    shop.execute(f"CREATE TABLE t (id bigserial PRIMARY KEY); {HYPERTABLE('t')}")
    assert "public.t is a hypertable" in shop.error(call(["t"], generate=True)).message_primary


def test_hypertables_that_are_not_in_the_way(shop, role):
    shop.execute(
        f"""CREATE TABLE t (n bigint); {HYPERTABLE("t")};
        CREATE POLICY p ON t USING (n IN (SELECT id FROM orders));
        CREATE SCHEMA closed; CREATE TABLE closed.t ();
        INSERT INTO _timescaledb_catalog.hypertable VALUES ('closed', 't');
        GRANT ALL ON SCHEMA _timescaledb_catalog, public, ids TO {role};
        GRANT SELECT ON _timescaledb_catalog.hypertable TO {role}"""
    )
    for table in "t", "orders", "items":
        shop.execute(f"ALTER TABLE {table} OWNER TO {role}")
    shop.execute(f"SET ROLE {role}; {call(['orders'])}")
    assert shop.value("SELECT pg_typeof(min(order_id))::text FROM items") == "bigint"


@pytest.mark.parametrize(
    "setup, options, named",
    [
        ("ALTER TABLE orders ALTER id SET DEFAULT nextval('orders_id_seq')::int", {}, "orders.id"),
        ("ALTER SEQUENCE orders_id_seq MAXVALUE 2000000000", {}, "orders_id_seq"),
        ("CREATE POLICY p ON orders USING (id = current_setting('a.b')::int)", {}, "policy p"),
        ("CREATE TABLE t (watcher_ids int[])", {"time_from": "created_at"}, "t.watcher_ids"),
        (
            function("() RETURNS text", "SELECT max(id)::text FROM orders"),
            {"target": "uuid"},
            "f()",
        ),
    ],
)
def test_other_doubts(shop, setup, options, named):
    shop.execute(setup)
    assert named in shop.error(call(["orders"], **options)).message_primary
