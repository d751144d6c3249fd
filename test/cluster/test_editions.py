"""One set of tests for the extension, the portable edition, and that after a move to the extension:
the same values and SQLSTATEs on plain columns."""

import collections
import decimal
import itertools
import random
import re

import pytest

import portable
from extremes import EXTREMES
from key_types import KEY_TYPES
from mutations import read_all, texts

EDITIONS = {
    "extension": "CREATE EXTENSION idgen",
    "portable": portable.INSTALL,
    "moved": portable.INSTALL + portable.TO_EXTENSION,
}
EXAMPLE = {key.name: key for key in KEY_TYPES}
PRESETS = (
    "twitter discord instagram sonyflake mastodon pgedge tsid js53 seconds2000 decimal clickhouse"
).split()
UUID = "'01890a5d-ac96-774b-bcce-b302099a8057'"
MYSQL = "98fa4fc8-c266-11e8-9ab6-0242c7bc9d97"
TYPEID = "01h455vb4pex5vsknk084sn02q"
NANOID = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"
WIDEST = "".join(map(chr, range(256, 512)))

# Each reader and its writer, for the id or text t.
CODECS = [
    ("tsid_to_bigint(t)", "tsid_from_bigint(uuid_hash_extended(t::uuid, 0))"),
    ("ulid_to_uuid(t)", "ulid_from_uuid(t::uuid)"),
    ("shortuuid_to_uuid(t)", "shortuuid_from_uuid(t::uuid)"),
    ("typeid_to_uuid('', t)", "typeid_from_uuid('', t::uuid)"),
    ("typeid_to_uuid('a_b', t)", "typeid_from_uuid('a_b', t::uuid)"),
    ("base58_to_uuid(t)", "base58_from_uuid(t::uuid, pad => false)"),
    ("base58_to_uuid(t, 'bitcoin')", "base58_from_uuid(t::uuid, 'bitcoin')"),
    ("base58_to_uuid(t, ' Ripple')", "base58_from_uuid(t::uuid, 'ripple', false)"),
]

CASES = {
    "tsid_from_bigint(-1)": "FZZZZZZZZZZZZ",
    "tsid_to_bigint(' 000000000001o ')": "32",
    "tsid_to_bigint('G000000000000')": "!22003",
    "tsid_to_bigint('32') || ' ' || tsid_to_bigint(' 999999999999')": "32 999999999999",
    r"idgen_uuid_from_mysql('\x11E8C26698FA4FC89AB60242C7BC9D97')": MYSQL,
    f"idgen_uuid_to_mysql('{MYSQL}')": r"\x11e8c26698fa4fc89ab60242c7bc9d97",
    r"idgen_uuid_from_mysql('\x11E8')": "!22P02",
    "tsid_try(' 32')::bigint": "32",
    "tsid_try('G000000000000')": None,
    "base58_try('None')": None,
    "idgen_version() ~ '^[0-9.]+$'": "true",
    "tsid_from_bigint(32)": "32",
    "tsid_from_bigint(32, pad => true) || tsid_from_bigint(32, false)": "000000000001032",
    "tsid_from_bigint(1405123083739594752)": "1405123083739594752",
    "tsid_from_bigint(1405123083739594752, pad => true)": "1700000000000",
    "tsid_from_bigint(tsid_to_bigint('9OOOOOOOOOOOO'))": "10376293541461622784",
    "tsid_to_bigint('10376293541461622784') = tsid_to_bigint('9OOOOOOOOOOOO')": "true",
    "tsid_to_bigint('18446744073709551616')": "!22003",
    "tsid_to_bigint('1700000000000')": "!22P02",
    "tsid_try(' 1700000000000')": None,
    "tsid_try('926706882864640108')::bigint": "926706882864640108",
    "tsid_timestamp('926706882864640108')": "2027-01-01 05:22:18.256+00",
    "tsid_to_bigint('\u200e32\u200f') + tsid_try('\u202a0000000000010\u202c')::bigint": "64",
    "tsid_node(8192::bigint)": None,
    "tsid_counter('8193')": None,
    "tsid_node(-2147483648::bigint)": None,
    "snowflake_timestamp(-2147483648, 'tsid')": None,
    "snowflake_timestamp(7544635081483091968, 'clickhouse')": "2027-01-01 05:26:15.967+00",
    "base58_to_uuid('g9t6XEtYhYX6XFkZibpoR')": "!22P02",
    "tsid_to_bigint('032')": "!22P02",
    "tsid_to_bigint('-1')": "!22P02",
    "tsid_to_bigint('\ufeff\u200932\xa0')": "32",
    "tsid_node(4097 + (1::bigint << 50)) || ' ' || tsid_counter('0J00000000402')": "1 2",
    "tsid_timestamp('0000000000000')": None,
    "tsid_timestamp('999999999999')": None,
    "tsid_timestamp(1000000000000)": "2020-01-01 00:03:58.418+00",
    "tsid_timestamp(-1)": None,
    "tsid_timestamp('FZZZZZZZZZZZZ')": "2159-05-15 07:35:11.103+00",
    "tsid_max('2019-12-31 23:59:59.9999Z')::bigint": "0",
    "tsid_max('2020-01-01Z')::bigint": "4194303",
    f"ulid_timestamp({UUID})": "2023-06-30 03:34:18.518+00",
    f"ulid_timestamp({UUID}::uuid)": "2023-06-30 03:34:18.518+00",
    f"ulid_to_uuid('ULID({TYPEID})') = {UUID}": "true",
    f"typeid_from_uuid('cus', {UUID})": f"cus_{TYPEID}",
    f"typeid_from_uuid('Cus', {UUID})": "!22023",
    f"typeid_to_uuid('cus', ' cus_{TYPEID}') = {UUID}": "true",
    f"typeid_to_uuid('cus', 'acct_{TYPEID}')": "!22P02",
    f"typeid_to_uuid('cus', 'a_cus_{TYPEID}')": "!22P02",
    f"typeid_to_uuid('cus', '{TYPEID}')": "!22P02",
    f"typeid_to_uuid('', 'cus_{TYPEID}')": "!22P02",
    f"typeid_to_uuid('', '_{TYPEID}')": "!22P02",
    f"typeid_to_uuid('cus', 'cus_8{TYPEID[1:]}')": "!22003",
    "shortuuid_to_uuid('oZEq7ovRbLq6UnGMPwc8B5')": "ffffffff-ffff-ffff-ffff-ffffffffffff",
    "shortuuid_to_uuid('oZEq7ovRbLq6UnGMPwc8B6')": "!22003",
    "base58_from_uuid(repeat('0', 32)::uuid, pad => false)": "1",
    "base58_to_uuid('2', 'base58')": "!22023",
    "snowflake_timestamp(175928847299117063, 'discord')": "2016-04-30 11:18:25.796+00",
    "base58_to_uuid('None')": "!22P02",
    "base58_to_uuid('g9t6XEtYhYX6XFk', 'bitcoin')": "!22P02",
    "snowflake_timestamp(999999999999, 'discord')": None,
    "snowflake_min(now())": "!22023",
    "snowflake_min('2100-01-01Z', 'discord')": str(2**63 - 1),
    "snowflake_max('2084-09-06 15:47:35.551Z', 'discord')": str(2**63 - 1),
    "snowflake_max('2084-09-06 15:47:35.552Z', 'discord')": str(2**63 - 1),
    "snowflake_min('2060-01-01Z', 'decimal') > 0": "true",
    "snowflake_max(now())": "!22023",
    "snowflake_node(-1)": None,
    "snowflake_node(1::bigint << 53, 'js53')": "!22003",
    "snowflake_counter((1::bigint << 53) - 1, 'js53')": "127",
    "snowflake_counter(1000000000000)": "0",
    "snowflake_node(1, 'mastodon')": None,
    "snowflake_node(1000000000000, 'mastodon')": None,
    "snowflake_min(now(), 'tweeter')": "!22P02",
    "idgen_uuid_timestamp('C232AB00-9414-11EC-B3C8-9F6BDECED846')": "2022-02-22 19:22:22+00",
    "idgen_uuid_timestamp('1EC9414C-232A-6B00-B3C8-9F6BDECED846')": "2022-02-22 19:22:22+00",
    "idgen_uuid_timestamp(idgen_uuid_v4())": None,
    "idgen_uuid_timestamp(idgen_uuid_v7_at('9999-01-01 00:00:00.0019Z'))": (
        "9999-01-01 00:00:00.001+00"
    ),
    "ulid_timestamp(ulid_generate_at('1970-01-01Z'))": "1970-01-01 00:00:00+00",
    "ulid_generate_at('infinity')": "!22008",
    "substr(base58_generate()::uuid::text, 15, 1) || substr(shortuuid_generate()::uuid::text, 15, 1)": "44",  # noqa: E501
    "nanoid_generate() ~ '^[0-9A-Za-z_-]{21}$'": "true",
    "nanoid_generate(500, 'é漢😀') ~ '^[é漢😀]{250}[é漢😀]{250}$'": "true",
    r"nanoid_generate(40, 'a\') ~ '^[a\\]{40}$'": "true",
    "nanoid_generate(0)": "!22023",
    "nanoid_generate(5, 'aba')": "!22023",
    "idgen_advance('idgen_tsid_seq', '2200-01-01')": "!22008",
    "idgen_advance('pg_class', now())": "!42809",
    "idgen_reset(0)": "!42P01",
    "idgen_reset('idgen_wide_seq') < clock_timestamp() + interval '3 s'": "true",
    "(SELECT count(node) FROM idgen_status WHERE generator::text ~ 'tsid|wide')": "1",
}


@pytest.fixture(scope="module")
def editions(server):
    sessions = {}
    for name, script in EDITIONS.items():
        server.psql(f"CREATE DATABASE {name}")
        sessions[name] = server.connect(name)
        sessions[name].execute(script)
    yield sessions
    for name, session in sessions.items():
        session.close()
        server.psql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=EDITIONS)
def edition(editions, request):
    return editions[request.param]


def attempt(session, calls):
    """For each, its value as text, or else "!" and the SQLSTATE."""
    session.execute(
        """CREATE OR REPLACE FUNCTION pg_temp.run(call text, OUT result text) LANGUAGE plpgsql
        AS $$ BEGIN EXECUTE format('SELECT (%s)::text', call) INTO result; END $$"""
    )
    return dict(zip(calls, read_all(session, "pg_temp.run(t)", calls)))


def assert_alike(editions, ask):
    expected, *others = map(ask, editions.values())
    for other in others:
        assert other == expected
    return expected


def uuids(count):
    rng = random.Random(0)
    numbers = [rng.getrandbits(rng.choice([128, 128, rng.randrange(129)])) for _ in range(count)]
    numbers += [base**n + d for base in (2, 57, 58) for n in range(129) for d in (-1, 0)]
    return [f"{number:032x}" for number in numbers if number < 2**128]


def test_cases(edition):
    assert attempt(edition, list(CASES)) == CASES


@pytest.mark.parametrize("name", ["tsid", "ulid", "shortuuid", "base58"])
def test_published_example(edition, name):
    key = EXAMPLE[name]
    id = f"x'{key.binary}'::bigint" if name == "tsid" else f"'{key.binary}'::uuid"
    assert edition.value(f"SELECT {name}_from_{key.twin}({id})") == key.text
    assert edition.value(f"SELECT {name}_to_{key.twin}('{key.text}') = {id}")


@pytest.mark.parametrize("read, write", CODECS)
def test_codec(editions, read, write):
    ids = uuids(1000)
    written = assert_alike(editions, lambda session: read_all(session, write, ids))
    rng = random.Random(read)
    inputs = written + texts(1500, read)
    for text, id in zip(written, ids):
        at = rng.randrange(len(text))
        inner = rng.choice([text, text, id, "{%s}" % id, f"{id[:8]}-{id[8:]}", id[1:]])
        inputs += [
            text[:at] + rng.choice([*"0178FGUZuzIlOo_- \\é", "", "11"]) + text[at + 1 :],
            rng.choice([text.lower(), text.upper(), "8" + text[1:], "z" + text[1:]]),
            rng.choice(
                [
                    "\t%s\r\n",
                    "\v %s\f",
                    "URN:uuid: %s",
                    "new  UUID( '%s ')",
                    'ulid("%s")',
                    "UUID(%s)",
                ]
                + [
                    "ULID(urn:uuid:%s)",
                    "ULID(%s')",
                    "UUID(\"'%s'\")",
                    "\u00a0%s\u200b",
                    "a_b_%s",
                    "%s_",
                ]
            )
            % inner,
        ]
    results = assert_alike(editions, lambda s: dict(zip(inputs, read_all(s, read, inputs))))
    assert {"!22P02", "!22003"} <= set(results.values())
    if match := re.fullmatch(r"(\w+)_to_(\w+)\(t\)", read):
        call = "{}_try(t)::{}".format(*match.groups())
        tried = assert_alike(editions, lambda s: dict(zip(inputs, read_all(s, call, inputs))))
        assert all(tried[text] in (None, results[text]) for text in inputs)
        assert None in tried.values() and not any(str(r)[0] == "!" for r in tried.values())
    for text, id in zip(written, ids):
        is_whole = text[21:] or text[15:] and id[12] in "47" and id[16] in "89ab"
        assert "tsid" in read or results[text].replace("-", "") == (id if is_whole else "!22P02")


@pytest.mark.parametrize("name", ["tsid", "ulid", "shortuuid", "base58"])
def test_try_is_null_exactly_where_its_reader_raises(editions, name):
    """Around the shortcuts by which the portable edition gives up on text."""
    key, id = EXAMPLE[name], UUID.strip("'")
    plain = id.replace("-", "")
    cores = [key.text[:n] for n in range(len(key.text) + 1)] + [key.text + "2", key.text.lower()]
    cores += [digit * n for digit in "19zO" for n in (12, 13, 15, 16, 19, 20, 21, 22, 26, 32)]
    cores += ["18446744073709551615", "18446744073709551616", "0oOiIlL000000", "0" * 1001]
    cores += [id, id.upper(), id[1:], plain, plain[1:], "-".join(re.findall("....", plain))]
    cores += read_all(editions["extension"], "base58_from_uuid(t::uuid, pad => false)", [id])
    forms = ["%s", "{%s}", "{%s", "urn:uuid:%s", "URN:UUID:%s", "uuid(%s)", "ULID(%s)", "(%s)"]
    forms += ["new UUID('%s')", "ulid(urn:uuid:%s)"]
    forms += [form for c in " \t\x01!~\x7f\xa0é\u200b" for form in (f"{c}%s", f"%s{c}")]
    inputs = [form % core for form in forms for core in cores]
    read, tried = (
        assert_alike(editions, lambda s: dict(zip(inputs, read_all(s, call, inputs))))
        for call in (f"{name}_to_{key.twin}(t)", f"{name}_try(t)::{key.twin}")
    )
    assert tried == {text: None if id.startswith("!22") else id for text, id in read.items()}


def test_fields(editions):
    ids = uuids(300)
    ids += [f"{id[:12]}{version}{id[13:16]}a{id[17:]}" for id in ids for version in "167"]
    number = "('x' || right(t, 16))::bit(64)::bigint"
    at = f"timestamptz 'epoch' + {number} % 5000000000000000 * interval '1 us'"
    calls = ["idgen_uuid_timestamp(t::uuid)", "ulid_timestamp(t::uuid)"]
    calls += [f"tsid_{field}({number})" for field in ("timestamp", "node", "counter")]
    for end in ("min", "max"):
        calls += [f"{name}_{end}({at})::uuid" for name in ("ulid", "idgen_uuid_v7")]
        calls += [f"tsid_{end}(least({at}, '2089-09-01Z'))::bigint"]
        calls += [f"snowflake_{end}({at}, '{preset}')" for preset in PRESETS]
    for field in ("timestamp", "node", "counter"):
        calls += [f"snowflake_{field}({number}, '{preset}')" for preset in PRESETS]
    for call in calls:
        inputs = ids[::9] if "snowflake" in call else ids
        results = assert_alike(editions, lambda session: read_all(session, call, inputs))
        assert any(not (result or "").startswith("!") for result in results), call


def test_every_function_with_nulls_and_extremes(editions):
    session, calls, rng = editions["portable"], [], random.Random(0)
    chosen = "proname !~ '^idgen_(sql_|set_node|advance|reset|migrat|create"
    chosen += "|poll|check|.*partition|.*_secret)|series'"
    for name, types, result in portable.functions(session, chosen):
        choices = [[f"({value})::{type}" for value in ["NULL", *EXTREMES[type]]] for type in types]
        if name.startswith("snowflake") and types:
            choices[1] = ["NULL", "''", "' Decimal '", "'mastodon'"]
        if result == "tsid_bound":  # the extension's goes on past the greatest bigint
            result = "bigint BETWEEN 0 AND 9e18"
        every = [f"{name}({', '.join(each)})::{result}" for each in itertools.product(*choices)]
        is_random = "generate" in name or name.endswith(("_at", "v4", "v7"))
        calls += [c + " IS NULL" * is_random for c in rng.sample(every, min(len(every), 100))]
    calls = [call.replace("now()", "'2025-06-01'") for call in calls]
    assert len(assert_alike(editions, lambda session: attempt(session, calls))) > 700


def test_same_signatures(editions):
    query = """SELECT proname, proargnames, pronargdefaults, provolatile FROM pg_proc
        WHERE pronamespace = 'public'::regnamespace AND proname !~ '^idgen_(sql_|set_node)'"""
    theirs, ours, moved = (sorted(map(repr, session.rows(query))) for session in editions.values())
    assert ours == moved and set(ours) <= set(theirs) and len(ours) > 40


@pytest.mark.parametrize("call", ["ulid_generate()", "idgen_uuid_v7()", "ulid_generate_at(now())"])
def test_random_bits_are_even(edition, call):
    """The last 56 are random in each."""
    ids = [id.int for id in edition.column(f"SELECT {call}::uuid FROM generate_series(1, 4000)")]
    assert all(1700 < sum(id >> bit & 1 for id in ids) < 2300 for bit in range(56))
    assert "v7" not in call or {(id >> 76 & 15, id >> 62 & 3) for id in ids} == {(7, 2)}


def test_nanoid_is_even(edition):
    counts = collections.Counter(edition.value("SELECT nanoid_generate(50000, 'abcde')"))
    assert sum(counts.values()) == 50000 and all(9400 < counts[c] < 10600 for c in "abcde")


@pytest.mark.parametrize("size", [1, 21, 37, 38, 80])
@pytest.mark.parametrize("alphabet", [NANOID, NANOID[::-1], "01", "a\\ ", "aé漢😀b", WIDEST], ids=len)
def test_nanoid_is_even_at_every_place(editions, size, alphabet):
    """A fixed bit of a UUID would keep half of the characters from some place."""
    query = "SELECT nanoid_generate(%s, %s) FROM generate_series(1, %s)"
    ids = editions["portable"].column(query, size, alphabet, 3000)
    assert {len(id) for id in ids} == {size} and set("".join(ids)) == set(alphabet)
    mean, freedom = len(ids) / len(alphabet), len(alphabet) - 1
    for place in zip(*ids):
        counts = collections.Counter(place)
        chi_squared = sum((counts[c] - mean) ** 2 / mean for c in alphabet)
        assert chi_squared < freedom + 9 * freedom**0.5 + 40  # by chance, under once in 10^9


def test_restore_takes_what_is_now_refused(edition):
    with edition.transaction():
        edition.execute("SET LOCAL check_function_bodies = off")
        assert edition.value("SELECT base58_to_uuid('21')").int == 58
        tries = "base58_try('21'), base58_try(repeat('2', 21)), tsid_try('1700000000000')"
        assert edition.rows(f"SELECT {tries}") == [(None, None, None)]
        assert edition.value("SELECT tsid_to_bigint('1700000000000')") == 1405123083739594752
        assert edition.value("SELECT snowflake_min(now()) = snowflake_min(now(), 'twitter')")


def test_far_bound_is_above_every_key(edition):
    calls = ["1e18::bigint < tsid_min('2100-01-01Z')", "1e18::bigint < tsid_max('2100-01-01Z')"]
    assert set(attempt(edition, calls).values()) == {"true"}


def test_rounded_id_names_no_row(edition):
    ids = edition.column("SELECT tsid_generate()::bigint FROM generate_series(1, 20000)")
    as_printed = {int(decimal.Decimal(repr(float(id)))) for id in ids}
    in_a_spreadsheet = {int(decimal.Decimal(f"{decimal.Decimal(id):.14e}")) for id in ids}
    assert set(ids) & (as_printed | in_a_spreadsheet | {int(float(id)) for id in ids}) == set()


def test_wide_ids_leave_lastval_alone(server, edition, role):
    edition.execute(
        f"""CREATE TABLE mixed (id serial PRIMARY KEY, token uuid DEFAULT idgen_uuid_v7(),
            other uuid DEFAULT ulid_generate()); GRANT ALL ON mixed, mixed_id_seq TO {role}"""
    )
    session = server.connect(edition.info.dbname, role)
    session.execute("SELECT idgen_uuid_v7()")
    for id in (1, 2):
        session.execute("INSERT INTO mixed DEFAULT VALUES")
        session.execute("BEGIN READ ONLY; SELECT ulid_generate(); COMMIT")
        assert session.value("SELECT lastval()") == id
    assert 2 not in edition.column(
        "SELECT last_value FROM pg_sequences WHERE sequencename ~ '^idgen'"
    )
    edition.execute("DROP TABLE mixed")


@pytest.mark.parametrize(
    "column", ["id bigint DEFAULT new_id()", "n int, id bigint, PRIMARY KEY (n, id)"]
)
def test_reset_finds_ids_that_no_default_shows(edition, column):
    reset = "SELECT idgen_reset('idgen_tsid_seq')"
    edition.execute(
        f"""CREATE FUNCTION new_id() RETURNS bigint LANGUAGE plpgsql
            AS 'BEGIN RETURN tsid_generate(); END';
        CREATE TABLE hidden ({column});
        SELECT idgen_advance('idgen_tsid_seq', now() + interval '1 day');
        INSERT INTO hidden VALUES ({"1, " * ("n int" in column)}new_id())"""
    )
    assert "column id of public.hidden" in edition.error(reset).message_primary
    edition.execute(f"DELETE FROM hidden; {reset}; DROP TABLE hidden; DROP FUNCTION new_id")


def test_time_filter_uses_the_index(edition):
    edition.execute(
        "CREATE TEMP TABLE t (a bigint UNIQUE, b uuid UNIQUE); SET enable_seqscan = off"
    )
    tests = ["a >= tsid_min({})", "a >= snowflake_min({}, 'twitter')"]
    for test in [*tests, "b >= ulid_min({})", "b >= idgen_uuid_v7_min({})"]:
        query = "SELECT FROM t WHERE " + test.format("now() - interval '1 day'")
        assert "Index Cond" in edition.plan(query)


def test_reset_refuses_while_a_column_has_an_id_that_could_come_again(edition):
    reset = "SELECT idgen_reset('idgen_tsid_seq')"
    edition.execute(
        """CREATE TABLE keyed (id bigint DEFAULT tsid_generate()); INSERT INTO keyed VALUES (32);
        SELECT idgen_advance('idgen_tsid_seq', now() + interval '1 day');
        INSERT INTO keyed DEFAULT VALUES"""
    )
    error = edition.error(reset)
    assert error.sqlstate == "55000" and "column id of public.keyed" in error.message_primary
    assert edition.value("SELECT tsid_timestamp(tsid_generate()) > now() + interval '23 h'")
    edition.execute(f"DELETE FROM keyed WHERE id > 32; {reset}; DROP TABLE keyed")
    assert edition.value("SELECT tsid_timestamp(tsid_generate()) < now() + interval '3 s'")


def test_try_in_a_parallel_query(edition):
    with edition.transaction(force_rollback=True):
        edition.execute("CREATE TABLE texts AS SELECT generate_series(-5000, 4999)::text AS t")
        edition.disable()
        edition.force_parallel()
        query = "SELECT count(tsid_try(t)) + count(base58_try(t)) FROM texts"
        assert "Gather" in edition.plan(query) and edition.value(query) == 5000
