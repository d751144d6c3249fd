"""Ids as tools write them, and text that is doubtful or wrong."""

import pytest

from key_types import KEY_TYPES, every_type, over

HEX, UUID = "6248ae64b650c7fd1e041188", "7aa7bb93-e219-48a2-b786-0137a865acd8"


@pytest.mark.parametrize(
    "form",
    [
        "ObjectId({})",
        'ObjectId("{}")',
        " new ObjectId('{}') ",
        "objectid( {} )",
        '{{"$oid":"{}"}}',
        '{{ "$oid" : "{}" }}',
    ],
)
def test_objectid_as_mongodb_writes_it(sql, form):
    assert sql.value("SELECT %s::objectid", form.format(HEX)) == HEX
    detail = sql.error("SELECT %s::objectid", form.format("g" + HEX[1:])).message_detail
    assert f'"g" at position {form.format("g").strip().index("g") + 1} ' in detail
    assert sql.value("SELECT objectid_try(%s)", form.format(HEX[1:])) is None


@over([key for key in KEY_TYPES if key.twin == "uuid"])
def test_uuid_as_tools_write_it(sql, key):
    for form in ("urn:uuid:{}", "URN:UUID:{}", "UUID('{}')", 'new UUID("{}")'):
        assert str(sql.value(f"SELECT %s::{key.name}::uuid", form.format(UUID))) == UUID
    assert '"," at position 37' in sql.error(f"SELECT '{UUID},'::{key.name}").message_detail
    assert sql.value(f"SELECT {key.name}_try('urn:uuid:abcdefghijkmnopqrstuvw')") is None


def test_ulid_as_python_prints_it(sql):
    assert sql.value("SELECT 'ULID(01JGFJJZ000000000000000000)'::ulid") == "01JGFJJZ" + 18 * "0"


@over([key for key in KEY_TYPES if key.name != "scoped_id"])
def test_error_names_the_first_wrong_character(sql, key):
    dash = "+" if key.name == "pushid" else "-"
    for text, at in [
        (f'"{key.text}"', 0),
        (f"'{key.text}'", 0),
        (f"{key.text},", len(key.text)),
        (f"{key.text[:4]}{dash}{key.text[4:]}", 4),
        (f"{key.text[:8]} {key.text[8:]}", 8),
    ]:
        detail = sql.error(f"SELECT %s::{key.name}", text).message_detail
        assert detail.startswith(f'Character "{text[at]}" at position {at + 1} '), text


@every_type
def test_number_that_a_spreadsheet_rounded(sql, key):
    error = sql.error(f"SELECT '9.26816E+17'::{key.name}")
    assert "Character" in error.message_detail and "spreadsheet" in error.message_hint


@pytest.mark.parametrize("prefix", ["USER_", "user_", ""])
def test_typeid_in_upper_case(sql, prefix):
    error = sql.error(f"SELECT '{prefix}01H455VB4PEX5VSKNK084SN02Q'::typeid")
    assert "lower case" in error.message_detail


def test_unpadded_legacy_shortuuid(sql):
    id = sql.value("SELECT shortuuid_from_legacy('AJojFX5jWX3MfWbjnJLiW')::uuid::text")
    assert id == "02d4a7a7-cb92-4938-b429-ee26dbed778e"


@pytest.mark.parametrize(
    "expression, hint",
    [
        *((f"'{word}'::base58", "lpad") for word in ("NULL", "None", "undefined")),
        ("'g9t6XEtYhYX6XFkZibpoR'::base58", "lpad"),
        ("'g9t6XEtYhYX6XFkZ'::text::base58", "lpad"),
        ("base58_to_uuid('None', 'bitcoin')", "lpad"),
        ("shortuuid_from_legacy('None')", "rpad"),
        ("scoped_id_child('/', 'user', 'ad\u200dmin')", "idgen_slugify"),
        ("scoped_id_child('/', 'us\xader', 'a')", "idgen_slugify"),
        ("scoped_id_child('/', 'a', 'cafe\u0301')", "idgen_slugify"),
        ("snowflake_min(now())", "'twitter'"),
        ("typeid_min(now())", "'user'"),
        ("typeid_max(now())", "'user'"),
        ("typeid_settled()", "'user'"),
    ],
)
def test_what_would_be_misread_is_refused_but_restores(sql, expression, hint):
    error = sql.error(f"SELECT {expression}")
    assert error.sqlstate in ("22P02", "22023") and hint in error.message_hint
    sql.execute("SET check_function_bodies = off")
    assert sql.value(f"SELECT {expression} IS NOT NULL")


def test_base58_that_is_unpadded_or_lost_a_character(sql):
    ids = "(SELECT idgen_uuid_v7() UNION ALL SELECT idgen_uuid_v4() FROM generate_series(1, 2000))"
    sql.execute(
        f"CREATE TABLE t AS SELECT id, base58_from_uuid(id, pad => false) FROM {ids} i (id)"
    )
    assert sql.value("SELECT bool_and(base58_from_uuid::base58 = id) FROM t")
    assert sql.value("SELECT count(base58_try(left(id::base58::text, 21))) FROM t") < 120
    sql.execute("SET check_function_bodies = off")
    assert sql.value("SELECT base58_try('None')") is None


@pytest.mark.parametrize(
    "expression, doubt",
    [
        ("'/a/b\u200ec'::scoped_id", "U+200E at position 5"),
        ("'/é/b\xadc'::scoped_id", "U+00AD at position 5"),
        ("'/a/b\U000e0041'::bytea::scoped_id", "U+E0041"),
        ("'/a/cafe\u0301'::scoped_id", "NFC"),
        ("'/a/café/हिन्दी/東京'::scoped_id", None),
    ],
)
def test_stored_look_alike_is_read_with_a_warning(sql, expression, doubt):
    warnings = sql.notices()
    assert sql.value(f"SELECT {expression} IS NOT NULL")
    assert [doubt in detail for _, detail, _ in warnings] == ([True] if doubt else [])


@pytest.mark.parametrize("title", ["1\ufe0f\u20e3 Intro", "e'\u0301", "J\u030c", "a\u3164b"])
def test_any_slug_makes_a_child(sql, title):
    assert sql.value("SELECT scoped_id_child('/', 'a', idgen_slugify(%s))", title)


@pytest.mark.parametrize(
    "encoding, blanks",
    [("UTF8", "\ufeff\u2009\u200b\x85\u3000"), ("LATIN1", "\xa0"), ("EUC_JP", "\u3000")],
)
def test_unicode_blanks_are_trimmed(new_database, encoding, blanks):
    db, key = new_database(f"ENCODING {encoding}"), "'0123456789abcdef'"
    for write, read in [
        ("32", "{}::tsid"),
        (f"base62_from_uuid('{UUID}')", "base62_to_uuid({})"),
        (f"typeid_from_uuid('a', '{UUID}')", "typeid_to_uuid('a', {})"),
        (f"shortuuid_to_legacy('{UUID}')", "shortuuid_from_legacy({})"),
        ("sqids_encode('{7}')", "sqids_decode({})"),
        ("hashids_encode('{7}')", "hashids_try({})"),
        (f"idgen_code_encode(7, {key})", f"idgen_code_decode({{}}, {key})"),
        ("base58_encode('abc', 'bitcoin')", "base58_decode({}, 'bitcoin')"),
    ]:
        pasted = read.format(f"concat('{blanks} ', {write}, '{blanks}')")
        assert db.value(f"SELECT {pasted} = {read.format(f'concat({write})')}"), read


def test_code_may_be_typed_in_groups(sql):
    key = "'0123456789abcdef'"
    code = sql.value(f"SELECT idgen_code_encode(7, {key})")
    for separator, number in ("-", 7), (" ", 7), (" - ", 7), ("--", None), ("_", None):
        typed = code[:4] + separator + code[4:].lower()
        assert sql.value(f"SELECT idgen_code_try(%s, {key})", typed) == number
    assert sql.value(f"SELECT idgen_code_try('a-bc', {key}, 3, 'abc-')") is None


def test_sqids_of_a_library_with_its_blocklist(sql):
    assert sql.value("SELECT sqids_decode('JExTR')") == [4572721]
    assert sql.value("SELECT sqids_try('JExTR', blocklist => '{other}')") is None
    altered = """SELECT avg((sqids_try(sqids_encode(ARRAY[n], min_length => 10) || 'a',
        min_length => 10) IS NULL)::int) FROM generate_series(1, 500) n"""
    assert sql.value(altered) == 1


def test_hint_for_an_id_that_overflowed_its_layout(sql):
    query = "SELECT date_trunc('second', snowflake_timestamp(-9223372036854767616, %s))::text"
    layout = (
        "time 28 bits, node 22 bits, counter 13 bits, epoch 2016-05-20T00:00:00+08:00, tick 1 s"
    )
    wider = sql.error(query, layout).message_hint.split("'")[1]
    assert sql.value(query, wider) == "2024-11-20 13:24:16+00"


def test_what_depends_on_the_clients_encoding_is_stable(sql):
    query = "SELECT provolatile FROM pg_proc WHERE proname IN ('scoped_id_send', 'scoped_id_recv')"
    assert sql.column(query) == ["s", "s"]
