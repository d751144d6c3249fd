"""idgen_inspect() finds what was generated, and is silent about the rest."""

import datetime
import time

import pytest

from key_types import copy_binary, every_type

ROWS = "SELECT format, value, at, detail FROM idgen_inspect(%s)"
NEW = {
    **{name: f"{name}_generate()" for name in "tsid ulid objectid pushid ksuid rsxid".split()},
    **{name: f"{name}_generate()" for name in "base58 shortuuid nanoid cuid2 typeid".split()},
    "uuid": "(ARRAY[idgen_uuid_v1(), idgen_uuid_v4(), idgen_uuid_v6(), idgen_uuid_v7()])[n%4+1]",
    "public id": "idgen_seal('cus', n, sha256(''))",
    "base62": "base62_from_uuid(idgen_uuid_v7())",
    "timeflake": "base62_from_uuid(ulid_generate_at(now())::uuid)",
    "base58 bitcoin": "base58_from_uuid(idgen_uuid_v4(), 'bitcoin')",
    "shortuuid legacy": "shortuuid_to_legacy(shortuuid_generate())",
    **{
        f"snowflake {name}": f"snowflake_make(now(), 0, n % 100, '{name}')"
        for name in """twitter discord instagram sonyflake mastodon pgedge tsid js53 seconds2000
        decimal""".split()
    },
}


@every_type
def test_published_example(sql, key):
    [(format, value, at, _), *_] = rows = sql.rows(ROWS, key.text)
    assert format == key.name and rows == sql.rows(ROWS, f" {key.text}\n")
    assert (round(at.timestamp() * 1000) if at else 0) == key.unix_ms
    twin = key.twin or ("uuid" if key.name == "typeid" else "text")
    assert value == sql.value(f"SELECT %s::{key.name}::{twin}::text", key.text)


@every_type
def test_any_value_is_listed(sql, key):
    """But for the few that read as words or small numbers. A long number is a Snowflake id."""
    sql.execute(f"CREATE TABLE t (id {key.name})")
    copy_binary(sql, "t", key.values(500))
    assert not sql.column(
        f"""SELECT id FROM t WHERE id::text ~ '[0-9/]' AND id::text !~ '^(0|[1-9][0-9]{{13,}})$'
        AND '{key.name}' NOT IN (SELECT format FROM idgen_inspect(id::text))"""
    )


@pytest.mark.parametrize("format", NEW)
def test_a_new_id_ranks_first(sql, format):
    """Chance makes another reading of a random id as good, now and then."""
    first, listed = sql.rows(
        f"""WITH ids AS (SELECT ({NEW[format]})::text AS id FROM generate_series(1, 1000) n)
        SELECT count(*) FILTER (WHERE rank = 1), count(*)
        FROM ids, idgen_inspect(id) WITH ORDINALITY i (format, value, at, detail, rank)
        WHERE format = '{format}'"""
    )[0]
    assert first > 900 and listed > 990


def test_fields_and_conflicts(sql):
    at = datetime.datetime(2016, 4, 30, 11, 18, 25, 796000, datetime.timezone.utc)
    rows = {format: rest for format, *rest in sql.rows(ROWS, "175928847299117063")}
    assert rows["snowflake discord"][:2] == ["175928847299117063", at]
    assert rows["snowflake discord"][2].startswith("node 32, counter 7, conflicts with snowflake")
    assert list(rows)[-3:] == ["snowflake mastodon", "snowflake decimal", "snowflake clickhouse"]
    [(format, _, at, _), *_] = sql.rows(ROWS, f"{int(time.time() * 1000) << 22}")
    assert format == "snowflake clickhouse" and abs(at.timestamp() - time.time()) < 600
    assert rows["snowflake decimal"][2].startswith("implausible time")

    agreeing = sql.rows(ROWS, "01h455vb4pex5vsknk084sn02q")
    assert [(row[0], row[3]) for row in agreeing] == [("typeid", "UUID version 7"), ("ulid", "")]
    assert [row[0] for row in sql.rows(ROWS, "015ea15f-6cd1-c566-89a3-73fab3f63ece")] == [
        "ulid",
        "uuid",
    ]
    for style in ("postgres", "sqlserver"):
        comb = sql.value("SELECT comb_generate(%s)::text", style)
        assert f"comb {style}" in [row[0] for row in sql.rows(ROWS, comb)]


@pytest.mark.parametrize("prefix", ["ord_", "sk_live_", "INV-"])
@pytest.mark.parametrize("format", ["tsid", "ulid", "uuid", "objectid", "snowflake discord"])
def test_id_after_a_prefix(sql, prefix, format):
    id = sql.value(f"SELECT ({NEW[format]})::text FROM CAST(3 AS int) n")
    [plain, *_], [found, *_] = (sql.rows(ROWS, text) for text in (id, prefix + id))
    assert found[:3] == plain[:3] and f"prefix {prefix[:-1]}" in found[3]


def test_text_that_is_no_id(sql):
    notices = sql.notices()
    for text in [
        *"a abc test NULL None order123 0 42 -1 1234567890 2026-01-01 1.5 é漢😀 - _ {} %s%n".split(),
        *"organizations INTERNATIONAL Observational internationalizations".split(),
        *"user_profile_settings my-holiday-pictures-too getAccountPreferences".split(),
        "",
        " ",
        "not an id, but a sentence",
        "9" * 30,
        "x" * 1_000_000,
    ]:
        assert sql.rows(ROWS, text) == [], text
    assert notices == []
