"""A key with no time compares as NULL with the bound of a time, in each edition."""

import datetime
import itertools
import re

import pytest

from portable import INSTALL, TO_EXTENSION

EDITIONS = {
    "extension": "CREATE SCHEMA ids; CREATE EXTENSION idgen SCHEMA ids",
    "portable": f"SET idgen_portable.schema = ids; {INSTALL}",
    "moved": f"SET idgen_portable.schema = ids; {INSTALL} {TO_EXTENSION}",
}
# The edition, the type of the key, and how the names of its bounds begin.
KINDS = [(edition, "bigint", "tsid") for edition in EDITIONS]
KINDS += [(edition, "uuid", "idgen_uuid_v7") for edition in EDITIONS]
KINDS += [("extension", "ids.tsid", "tsid"), ("extension", "ids.base58", "idgen_uuid_v7")]
COUNTED = [-(2**63), -(2**31), -1, 0, 1, 8192, 10**12 - 1]
TIMES = ["-infinity", "1969-12-31Z", "2019-01-01Z", "2020-01-01Z", "2025-03-01Z"]
TIMES += ["2025-03-01 00:00:00.0004Z", "2025-12-31Z", "2100-01-01Z", "20000-01-01Z", "infinity"]
# Each ordering with a bound, and the same with the key's time.
ORDERINGS = [("<", "min"), (">=", "min"), ("<=", "max"), (">", "max")]
MIRROR = str.maketrans("<>", "><")


class Events:
    """A table by months with a row an hour of 2025, and with keys that have no time."""

    def __init__(self, session, type, family):
        self.session, self.family = session, f"ids.{family}"
        months = [f"'2025-{month:02}-01Z'" for month in range(1, 13)] + ["'2026-01-01Z'"]
        session.execute(
            f"""CREATE TABLE ev (id {type} PRIMARY KEY, at timestamptz) PARTITION BY RANGE (id);
            CREATE TABLE early PARTITION OF ev
                FOR VALUES FROM (MINVALUE) TO ({self.bound("min", months[0])});
            CREATE TABLE late PARTITION OF ev
                FOR VALUES FROM ({self.bound("min", months[-1])}) TO (MAXVALUE)"""
        )
        for n, (since, until) in enumerate(itertools.pairwise(months)):
            session.execute(
                f"""CREATE TABLE month{n + 1} PARTITION OF ev
                FOR VALUES FROM ({self.bound("min", since)}) TO ({self.bound("min", until)})"""
            )
        made = "ids.idgen_uuid_v7_at(at)" if "uuid" in family else "ids.tsid_min(at)::bigint + 7"
        session.execute(
            f"""INSERT INTO ev SELECT {made}, at
            FROM generate_series('2025-01-01Z'::timestamptz, '2025-12-31Z', '1 hour') at"""
        )
        if "uuid" in family:
            # Of another version, and of another variant, at the very times of the others.
            session.execute(
                """INSERT INTO ev SELECT overlay(id::uuid::text PLACING digit FROM place)::uuid
                FROM ev, (VALUES ('4', 15), ('6', 15), ('c', 20)) AS other (digit, place)
                WHERE extract(doy FROM at) IN (1, 60) AND extract(hour FROM at) = 0
                UNION SELECT repeat(digit, 32)::uuid FROM unnest('{0, f}'::text[]) digit"""
            )
        else:
            counted = [id for id in COUNTED if id >= 0 or type == "bigint"]
            session.execute("INSERT INTO ev SELECT unnest(%s::bigint[])", [counted])
        session.execute("CREATE TABLE flat AS TABLE ev; CREATE INDEX ON flat (id); ANALYZE")

    def bound(self, end, time):
        return f"{self.family}_{end}({time})"

    def count(self, condition, table="ev"):
        return self.session.value(f"SELECT count(*) FROM {table} WHERE {condition}")

    def scanned(self, query):
        plan = self.session.plan(query, "ANALYZE, COSTS OFF")
        lines = [line for line in plan.splitlines() if "never executed" not in line]
        return sorted(set(re.findall(r" on (month\d+|early|late) ", "\n".join(lines))))


@pytest.fixture(scope="module", params=KINDS, ids=" ".join)
def events(server, request):
    edition, type, family = request.param
    server.psql("CREATE DATABASE bounds")
    with server.connect("bounds") as session:
        session.execute(EDITIONS[edition])
        session.execute("GRANT USAGE ON SCHEMA ids TO PUBLIC")
        yield Events(session, type, family)
    server.psql("DROP DATABASE bounds WITH (FORCE)")


@pytest.mark.parametrize("path", ["public", "public, ids", "ids, public"])
def test_rows_are_those_of_the_time(events, path):
    events.session.execute(f"SET search_path = {path}")
    for (op, end), time in itertools.product(ORDERINGS, TIMES):
        bound = events.bound(end, f"'{time}'")
        # A bound goes by the millisecond.
        same = f"at {op} date_trunc('milliseconds', timestamptz '{time}')"
        for ours in (f"id {op} {bound}", f"(SELECT {bound}) {op.translate(MIRROR)} id"):
            assert events.count(ours) == events.count(same), ours
            assert events.count(f"NOT {ours}") == events.count(f"NOT {same}"), ours
            assert events.count(f"({ours}) IS DISTINCT FROM ({same})") == 0, ours
    assert events.count(f"(id < {events.bound('min', 'NULL')}) IS NOT NULL") == 0
    every = (
        f"BETWEEN {events.bound('min', repr(TIMES[0]))} AND {events.bound('max', repr(TIMES[-1]))}"
    )
    assert events.count(f"id {every}") == events.count("at IS NOT NULL") > 8000


def test_retention_spares_keys_with_no_time(events):
    before = events.count("at IS NULL")
    with events.session.transaction(force_rollback=True):
        events.session.execute(f"DELETE FROM ev WHERE id < {events.bound('min', 'now()')}")
        assert events.count("true") == before >= 4


def test_partitions_are_pruned(events):
    session = events.session
    day = f"id >= {events.bound('min', '{0}')} AND id < {events.bound('min', '{0} + {1}')}"
    day = day.replace("{1}", "interval '1 day'")
    march = "timestamptz '2025-03-05Z'"
    session.execute(
        f"""SET plan_cache_mode = force_generic_plan; SET enable_material = off;
        PREPARE a_day (timestamptz) AS SELECT FROM ev WHERE {day.format("$1")}"""
    )
    for query in (
        f"SELECT FROM ev WHERE {day.format(march)}",
        f"SELECT FROM ev WHERE {day.format(f'(SELECT {march})')}",
        f"EXECUTE a_day ({march})",
        f"""SELECT FROM generate_series({march}, '2025-03-09Z', '1 day') d
        LEFT JOIN ev ON {day.format("d")} WHERE coalesce(at, d) > '2020-01-01Z'""",
    ):
        assert events.scanned(query) == ["month3"], query
    session.execute("DEALLOCATE a_day; RESET plan_cache_mode; RESET enable_material")


def test_index_and_estimate_also_under_row_security(events, role):
    session = events.session
    with session.transaction(force_rollback=True):
        session.execute(
            f"""ALTER TABLE flat ENABLE ROW LEVEL SECURITY; GRANT SELECT ON flat TO {role};
            CREATE POLICY p ON flat USING (current_user IS NOT NULL); SET LOCAL ROLE {role}"""
        )
        for op, time in ((">=", "'2025-12-01Z'"), ("<", "'2025-01-31Z'")):
            for given in (time, f"{time}::date::timestamptz"):
                condition = f"id {op} {events.bound('min', given)}"
                assert "Index Cond" in session.plan(f"SELECT * FROM flat WHERE {condition}")
                estimate = session.estimate(f"SELECT * FROM flat WHERE {condition}")
                assert 0.8 < estimate / events.count(condition, "flat") < 1.25


@pytest.fixture(params=EDITIONS)
def edition(new_database, request):
    return new_database(install=f"{EDITIONS[request.param]}; SET search_path = public, ids")


def test_narrow_key_has_no_time(edition):
    edition.execute("CREATE TABLE t (a serial, b smallserial); INSERT INTO t DEFAULT VALUES")
    assert edition.rows("SELECT a < tsid_min(now()), b <= tsid_max(now()) FROM t") == [(None, None)]
    assert edition.value("SELECT tsid_min(now()) > 0 AND 0 < tsid_generate()")


def test_bound_is_still_a_number(edition):
    edition.execute(
        """CREATE TABLE t (id bigint CHECK (id >= tsid_min('2025-01-01Z')));
        INSERT INTO t VALUES (32), (tsid_min('2025-01-01Z'))"""
    )
    assert edition.error("INSERT INTO t VALUES (tsid_min('2024-01-01Z'))").sqlstate == "23514"
    assert edition.value("SELECT count(*) FROM t WHERE id < tsid_max(now())::bigint") == 2
    assert edition.value("SELECT count(*) FROM t WHERE id = tsid_min('2025-01-01Z')") == 1
    assert edition.value("SELECT tsid_min(now()) < tsid_max(now())")
    assert edition.value("SELECT count(*) FROM t WHERE id < ANY (ARRAY[tsid_max(now())])") == 1
    assert edition.value("SELECT tsid_timestamp(tsid_min('2025-01-01Z'))") == datetime.datetime(
        2025, 1, 1, tzinfo=datetime.timezone.utc
    )


def test_row_comparison(db):
    db.execute("CREATE TABLE t AS SELECT unnest(ARRAY[32, tsid_max(now())::bigint]) id, 1 n")
    for key in ("id", "id::tsid"):
        test = f"({key}, n) > (tsid_min('2025-01-01Z'), 0)"
        assert db.column(f"SELECT {test} FROM t ORDER BY id") == [None, True]


def test_integers_still_compare_with_a_tsid(db):
    db.execute("CREATE TABLE t (id tsid PRIMARY KEY, n int); INSERT INTO t VALUES (32, 1)")
    db.disable("seqscan")
    for test in ("id > 0", "0 < id", "5::smallint <= id", "(0, 0) < (id, n)", "(id, n) > (0, 0)"):
        assert db.value(f"SELECT count(*) FROM t WHERE {test}") == 1
        assert "0) <" in test or "Index Cond" in db.plan(f"SELECT * FROM t WHERE {test}")


def test_bounds_of_other_formats_clamp(edition):
    keys = {"ulid_{}({})": "ulid_generate()", "snowflake_{}({}, 'twitter')": "snowflake_generate()"}
    for (bound, key), time in itertools.product(keys.items(), ["-infinity", "1960-01-01Z"]):
        early, late = (bound.format("{}", f"'{at}'") for at in (time, "infinity"))
        assert (
            edition.rows(
                f"""SELECT id >= {early.format("min")}, id > {early.format("max")},
            id < {late.format("min")}, id <= {late.format("max")} FROM (SELECT {key}) AS s (id)"""
            )
            == [(True,) * 4]
        )
