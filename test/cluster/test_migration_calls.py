"""Calling a migration: as whom, from where, twice at once, and after an interruption."""

import concurrent.futures

import psycopg
import pytest

from cluster import wait_until
from migrating import EDITIONS, SHOP, Steps, assert_same, call, columns_of_type, dump, migrate, rows
from portable import INSTALL, released

ONLINE = call(["orders"], online=True)
CANCEL = "CALL ids.idgen_migrate_cancel('{orders}')"
PHASES = ["copying", "indexing", "catching up", "exchanging"]
MOVED = ["items.order_id", "orders.id"]
MANY = "INSERT INTO orders SELECT FROM generate_series(1, 60000)"


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("online", [False, True])
@pytest.mark.parametrize("level", ["read committed", "repeatable read", "serializable"])
def test_as_owner_at_any_level(server, new_database, role, edition, online, level):
    db = new_database(install=EDITIONS[edition])
    db.execute(f"GRANT USAGE ON SCHEMA ids TO {role}; GRANT CREATE ON SCHEMA public TO {role}")
    owner = server.connect(db.info.dbname, role)
    owner.execute(f"{SHOP}; SET default_transaction_isolation = '{level}'")
    migrate(owner, ["orders"], None, online)
    assert columns_of_type(db, "bigint") == MOVED


def test_offline_is_part_of_the_callers_transaction(shop):
    with shop.transaction(force_rollback=True):
        migrate(shop, ["orders"])
    assert columns_of_type(shop, "bigint") == []
    shop.execute("BEGIN")
    assert shop.error(ONLINE).sqlstate == "25001"


def test_schema_without_the_right_to_create(server, shop, role):
    shop.execute(
        f"""ALTER TABLE orders OWNER TO {role}; ALTER TABLE items OWNER TO {role};
        GRANT USAGE ON SCHEMA ids TO {role}; REVOKE CREATE ON SCHEMA public FROM PUBLIC"""
    )
    owner = server.connect(shop.info.dbname, role)
    assert "may not create" in owner.error(ONLINE).message_primary
    migrate(owner, ["orders"])


@pytest.mark.parametrize("phase", PHASES)
def test_cancel_leaves_the_dump_as_it_was(server, shop, phase):
    before = dump(server, shop), rows(shop)
    Steps(shop).until(phase)
    assert shop.error(call(["orders"])).sqlstate == "55000"
    shop.execute(CANCEL)
    assert (dump(server, shop), rows(shop)) == before
    assert shop.rows("TABLE ids.idgen_migration_progress") == []


@pytest.mark.parametrize("phase", [*PHASES, "validating"])
@pytest.mark.parametrize("how", ["pg_cancel_backend", "pg_terminate_backend", "timeout"])
def test_next_call_finishes(server, shop, phase, how):
    """The call is stopped while it waits for a table that the phase needs."""
    Steps(shop).until(phase)
    caller, holder = (server.connect(shop.info.dbname) for _ in range(2))
    state = shop.value("SELECT tablename FROM pg_tables WHERE tablename ^@ 'idgen_migration_'")
    holder.execute(f"BEGIN; LOCK {state} IN SHARE MODE")
    caller.execute(f"SET statement_timeout = {500 if how == 'timeout' else 0}")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(caller.execute, ONLINE)
        if how != "timeout":
            wait_until(lambda: shop.wait_event_of(caller) == "relation")
            shop.execute(f"SELECT {how}({caller.info.backend_pid})")
        assert isinstance(running.exception(), psycopg.OperationalError)
    holder.execute("COMMIT; INSERT INTO orders VALUES (99); INSERT INTO items VALUES (99)")
    migrate(shop, ["orders"], online=True)
    assert shop.value("SELECT count(*) FROM orders JOIN items ON id = order_id") == 2
    assert shop.value("SELECT bool_and(convalidated) FROM pg_constraint")
    assert not any("idgen_" in entry for entry in dump(server, shop))


# Stops its caller if the setting test.stop names a function that does so.
STOP = """CREATE FUNCTION stop(sku text) RETURNS text IMMUTABLE LANGUAGE plpgsql AS $$ BEGIN
        EXECUTE coalesce('SELECT pg_sleep(60) WHERE ' || current_setting('test.stop', true)
                         || '(pg_backend_pid())', '');
        RETURN sku;
    END $$;
    CREATE FUNCTION after_ddl() RETURNS event_trigger LANGUAGE plpgsql
        AS $$ BEGIN PERFORM public.stop(tg_tag); END $$;
    CREATE VIEW numbers AS SELECT id FROM orders"""
AT_A_ROW = "ALTER TABLE items ADD label text GENERATED ALWAYS AS (stop(sku)) STORED"
AFTER = (
    "CREATE EVENT TRIGGER e ON ddl_command_end WHEN tag IN ('{}') EXECUTE FUNCTION after_ddl()"
).format
AT_WORK = {
    "copying": AT_A_ROW,
    "indexing": AFTER("ALTER TABLE"),
    "catching up": AT_A_ROW,
    "exchanging": AFTER("CREATE VIEW"),
    "validating": AFTER("ALTER TABLE"),
}


@pytest.mark.parametrize("phase", AT_WORK)
@pytest.mark.parametrize("how", ["pg_cancel_backend", "pg_terminate_backend"])
def test_call_that_is_stopped_at_work(server, shop, new_database, phase, how):
    """The phase is stopped in the middle of a step. The twin is migrated offline."""
    twin = new_database(install=f"{EDITIONS['extension']}; {SHOP}")
    caller = server.connect(shop.info.dbname)

    def in_both(statement):
        for db in (shop, twin):
            db.execute(statement)

    in_both(f"{STOP}; {AT_WORK[phase]}; ALTER TABLE orders DROP created_at")
    for n, now in enumerate(Steps(shop)):
        in_both(f"INSERT INTO items VALUES (7, '{n}')")
        if now == phase:
            break
    caller.execute(f"SET test.stop = {how}")
    with pytest.raises(psycopg.OperationalError, match="due to (user request|administrator)"):
        caller.execute(ONLINE)
    assert shop.value("SELECT min(phase) FROM ids.idgen_migration_progress") == phase

    in_both("INSERT INTO orders DEFAULT VALUES; UPDATE items SET order_id = 51 WHERE sku = 'a'")
    migrate(shop, ["orders"], online=True)
    migrate(twin, ["orders"])
    assert_same(dump(server, twin), dump(server, shop))
    assert rows(shop) == rows(twin)


def test_calls_that_keep_timing_out_get_there(server, shop):
    shop.execute(MANY)
    before = rows(shop)
    for milliseconds in range(20, 20000, 20):
        shop.execute(f"SET statement_timeout = {milliseconds}")
        try:
            shop.execute(ONLINE)
            break
        except psycopg.errors.QueryCanceled:
            pass
    shop.execute("RESET statement_timeout")
    assert rows(shop) == before and columns_of_type(shop, "bigint") == MOVED


@pytest.mark.parametrize("online", [False, True])
def test_two_calls_at_once(server, shop, new_database, online):
    shop.execute(MANY)
    before, callers = rows(shop), [server.connect(shop.info.dbname) for _ in range(2)]
    with concurrent.futures.ThreadPoolExecutor() as pool:
        list(pool.map(lambda caller: caller.execute(call(["orders"], online=online)), callers))
    alone = new_database(install=f"{EDITIONS['extension']}; {SHOP}")
    migrate(alone, ["orders"])
    assert_same(dump(server, alone), dump(server, shop))
    assert rows(shop) == before


def test_progress_and_cancel_of_a_running_call(server, shop):
    shop.execute(f"{MANY}; ANALYZE")
    caller = server.connect(shop.info.dbname)
    progress = """SELECT phase, rows_copied, rows_in_all, changes_waiting
        FROM ids.idgen_migration_progress WHERE relation = 'orders'::regclass AND rows_copied > 0"""
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(caller.execute, call(["orders"], online=True, pause="2 s"))
        wait_until(lambda: shop.rows(progress))
        shop.execute("DELETE FROM orders WHERE id < 4")
        [(phase, copied, in_all, waiting)] = shop.rows(progress)
        shop.execute(CANCEL)
        assert "cancelled" in str(running.exception())
    assert (phase, waiting) == ("copying", 3) and copied < 55000 < in_all < 65000


@pytest.mark.parametrize("edition", EDITIONS)
def test_update_waits_for_an_online_plan_of_the_last_release(new_database, edition):
    install, update = released("2.0.0"), INSTALL
    if edition == "extension":
        install, update = "CREATE EXTENSION idgen VERSION '2.0.0'", "ALTER EXTENSION idgen UPDATE"
    db = new_database(install=f"{install}; {SHOP}")
    first, *rest = db.column(
        """SELECT statement FROM idgen_migration_plan('{orders}', online => true)
        WHERE statement IS NOT NULL ORDER BY step"""
    )
    db.execute(first)
    assert "half done" in db.error(update).message_primary
    for statement in [*rest, update]:
        db.execute(statement)
    assert db.value("SELECT idgen_version()") != "2.0.0"
