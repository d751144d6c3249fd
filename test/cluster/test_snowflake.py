"""Generators on users' own sequences."""

import datetime

import pytest

from promise import T, Witness, in_threads, snowflake

PRESETS = (
    "twitter discord instagram sonyflake mastodon pgedge tsid js53 seconds2000 decimal".split()
)
CUSTOM = ["node 4 bits, time 41 bits, counter 1000 values, random 7 bits, epoch 2020-01-01"]


@pytest.mark.parametrize("layout", PRESETS + CUSTOM)
def test_every_layout_ascends_and_is_dated(server, db, layout):
    generator = snowflake("discord_seq", layout)
    sessions = [server.connect(db.info.dbname) for _ in range(2)]
    Witness([generator]).draw_concurrently(sessions, 3000)
    assert abs(db.value(f"SELECT {generator.timestamp()} - now()").total_seconds()) < 2


def test_two_counter_bits_on_a_frozen_clock(faked):
    faked.clock.freeze(T)
    generator = snowflake(
        "discord_seq", "time 41 bits, node 1 bit, counter 2 bits, epoch 2020-01-01"
    )
    session = faked.connect()
    Witness([generator]).draw(session, 5000)
    assert session.value(f"SELECT {generator.timestamp()}") == T + datetime.timedelta(seconds=1.25)


def test_changing_layout_never_goes_back_in_time(db):
    times = [
        db.value(f"SELECT {snowflake('discord_seq', layout).timestamp()}")
        for layout in ("twitter", "sonyflake", "seconds2000", "twitter", "decimal")
    ]
    assert times == sorted(set(times))


def test_changing_layout_cannot_race_ahead(db):
    calls = [
        snowflake("discord_seq", layout).call for layout in ("twitter", "twitter, tick 100 ms")
    ]
    db.execute(f"SELECT {', '.join(calls)} FROM generate_series(1, 25)")
    assert db.value("SELECT max(ahead) FROM idgen_status").total_seconds() < 1.3


def test_last_tick_is_an_error(faked):
    faked.clock.freeze(T)
    session = faked.connect()
    call = "snowflake_generate('discord_seq', 'time 4 values, node 1 bit, epoch 2025-01-01')"
    assert session.column(f"SELECT {call} FROM generate_series(1, 4)") == [1, 3, 5, 7]
    assert session.error(f"SELECT {call}").sqlstate == "2200H"


def test_reserved_keys_are_never_issued_again(server, db):
    def work(session):
        keys = []
        for n in (1, 3000, 5000, 70) * 5:
            with session.transaction(force_rollback=True):
                ranges = session.column("SELECT snowflake_reserve(%s, 'discord_seq')", n)
            assert sum(r.upper - r.lower for r in ranges) == n
            keys += [key for r in ranges for key in range(r.lower, r.upper)]
            keys.append(session.value("SELECT snowflake_generate('discord_seq')"))
        assert keys == sorted(keys)
        return keys

    keys = sum(in_threads(work, [server.connect(db.info.dbname) for _ in range(3)]), [])
    assert len(set(keys)) == len(keys)


def test_a_thousand_generators_at_once(server, db):
    db.execute(";".join(f"CREATE SEQUENCE many{i}" for i in range(1000)))
    query = """SELECT snowflake_generate(oid) FROM pg_class WHERE relname LIKE 'many%'
        ORDER BY oid"""
    other = server.connect(db.info.dbname)
    rounds = [session.column(query) for session in (db, other, db)]
    assert len(rounds[0]) == 1000 and all(a < b < c for a, b, c in zip(*rounds))


def test_status_knows_an_idle_generator_from_its_default(db):
    db.execute(
        """CREATE TABLE t (a bigint DEFAULT snowflake_generate('discord_seq', 'js53', 9),
        b text DEFAULT snowflake_generate('decimal_seq'))"""
    )
    assert (
        db.rows(
            """SELECT generator::text, node = 9 AND NOT node_derived, runs_out::date::text
        FROM idgen_status WHERE generator::text LIKE 'd%' ORDER BY 1"""
        )
        == [("decimal_seq", False, "2080-07-10"), ("discord_seq", True, "2089-09-06")]
    )


@pytest.mark.parametrize("kind", ["TABLE t (id bigint {})", "DOMAIN t AS bigint {}"])
@pytest.mark.parametrize(
    "call", ["snowflake_generate('m'{})", "snowflake_settled('m'{})", "snowflake_reserve(1, 'm'{})"]
)
def test_layout_that_no_default_has_is_refused(db, kind, call):
    wrong, right = ("SELECT " + call.format(layout) for layout in ("", ", 'discord'"))
    db.execute(f"CREATE SEQUENCE m; {wrong}")
    db.execute("CREATE " + kind.format("DEFAULT snowflake_generate('m', 'discord')"))
    error = db.error(wrong)
    assert error.sqlstate == "22023" and '"discord"' in error.message_detail
    db.execute(f"{right}; CREATE TABLE u (id bigint DEFAULT snowflake_generate('m')); {wrong}")
