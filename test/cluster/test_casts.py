"""PL/pgSQL converts through text where it finds no cast. No id may become another that way."""

import itertools

import pytest

from key_types import KEY_TYPES, copy_binary, every_type

NUMBERS = "smallint, integer, bigint, numeric, real, double precision, money, oid".split(", ")
HOLD_A_UUID = ["uuid", *(key.name for key in KEY_TYPES if key.twin == "uuid")]
ID = "'7aa7bb93-e219-48a2-b786-0137a865acd8'::uuid"


@pytest.fixture
def assign(sql):
    """Gives the text of a variable after an assignment, or the error's SQLSTATE."""
    sql.execute(
        """CREATE FUNCTION assign(value anyelement, v anycompatible) RETURNS text LANGUAGE plpgsql
        AS 'BEGIN v := value; RETURN v; EXCEPTION WHEN OTHERS THEN RETURN ''!'' || SQLSTATE; END'"""
    )
    return lambda value, type: sql.value(f"SELECT pg_temp.assign({value}, NULL::{type})")


@pytest.mark.parametrize("number", NUMBERS)
def test_tsid_and_a_number(sql, assign, number):
    assert assign("32::tsid", number) == sql.value(f"SELECT 32::{number}::text")
    assert assign(f"32::{number}", "tsid") == "32"
    assert sql.value(f"SELECT ARRAY[32::tsid]::{number}[]::tsid[]::text") == "{32}"
    for value in (
        2**15,
        2**24 + 1,
        2**31,
        1234567890123,
        2**53 + 1,
        2**63 - 1,
        -(2**63),
        -1,
    ):
        there = assign(f"({value})::bigint::tsid", number)
        assert there == "!22003" or assign(f"'{there}'::{number}", "tsid") == sql.value(
            f"SELECT ({value})::bigint::tsid"
        )


@pytest.mark.parametrize(
    "value",
    [
        "32.5",
        "32.5::float8",
        "'32.5'::money",
        "2::numeric ^ 63",
        "2 ^ 53",
        "(2 ^ 24)::real",
        "'NaN'::real",
        "'NaN'::numeric",
    ],
)
def test_number_that_is_no_exact_id(assign, value):
    assert assign(value, "tsid") == "!22003"


def test_domains_and_records(sql):
    sql.execute(
        """CREATE DOMAIN id AS tsid; CREATE DOMAIN small AS integer;
        CREATE TYPE pair AS (a small, b id);
        CREATE FUNCTION f() RETURNS text LANGUAGE plpgsql AS $$ DECLARE p pair;
        BEGIN SELECT 32::id, 1234567890123::numeric INTO p; RETURN (p.a, p.b::bigint); END $$"""
    )
    assert sql.value("SELECT pg_temp.f()") == "(32,1234567890123)"


@every_type
def test_digits_never_pass_as_another_type(sql, assign, key):
    """Text that is both a number and an id, in each length that the type reads."""
    texts = [f"{sign}{pad * n}32" for sign in ("", "-") for pad in "012" for n in range(31)]
    texts = sql.column(
        f"SELECT t FROM unnest(%s::text[]) t WHERE {key.name}_try(t) IS NOT NULL", texts
    )
    assert texts or key.name == "scoped_id"
    for text, other in itertools.product(texts, NUMBERS if key.name != "tsid" else []):
        assert assign(f"'{text}'::{key.name}", other) == "!42846"
        if not assign(f"'{text}'::text", other).startswith("!"):
            assert assign(f"'{text}'::{other}", key.name) == "!42846"
    for other in ("json", "jsonb"):
        assert assign(f"'1234567891234'::{other}", key.name) == "!42846"
    assert sql.value(f"SELECT to_jsonb('{key.text}'::{key.name})") == key.text


@every_type
def test_one_key_type_never_passes_as_another(sql, assign, key):
    sql.execute(f"CREATE TABLE t (id {key.name})")
    copy_binary(sql, "t", key.values(300))
    for other in KEY_TYPES:
        passed = sql.column(
            f"SELECT id FROM t WHERE left(pg_temp.assign(id, NULL::{other.name}), 1) <> '!'"
        )
        for text in passed if other != key else []:
            same = assign(f"'{text}'::{key.name}", other.name)
            assert sql.value(f"SELECT '{text}'::{key.name}::uuid = '{same}'::{other.name}::uuid")


@pytest.mark.parametrize("target", HOLD_A_UUID)
def test_types_that_hold_a_uuid(sql, assign, target):
    sources = [f"{ID}::{name}" for name in HOLD_A_UUID] + [f"typeid_make('user', {ID})"]
    for source in sources + ([f"uuid_send({ID})"] if target != "uuid" else []):
        assert sql.value(f"SELECT {source}::{target}::uuid = {ID}")
    assert target == "uuid" or sql.value(f"SELECT {ID}::{target}::bytea = uuid_send({ID})")
    assert assign(sources[-1], target).startswith("!")
