"""Short codes, and the recipe for numbers without gaps."""

import collections
import concurrent.futures
import hmac
import math
import random
import statistics
import struct

import psycopg
import pytest

from manual import blocks
from releases import ROOT

CROCKFORD, DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "0123456789"
KEY = "'0123456789abcdef'"


def siphash(key, message):
    """SipHash-2-4 as its paper describes it."""

    def sipround():
        for to, of, distance, swaps in (0, 1, 13, 1), (2, 3, 16, 0), (0, 3, 21, 0), (2, 1, 17, 1):
            v[to] = (v[to] + v[of]) % 2**64
            v[of] = (v[of] << distance | v[of] >> 64 - distance) % 2**64 ^ v[to]
            v[to] = (v[to] << 32 | v[to] >> 32) % 2**64 if swaps else v[to]

    constants = struct.unpack(">4Q", b"somepseudorandomlygeneratedbytes")
    v = [k ^ c for k, c in zip(struct.unpack("<2Q", key) * 2, constants)]
    padded = message + bytes(7 - len(message) % 8) + bytes([len(message)])
    for (word,) in struct.iter_unpack("<Q", padded):
        v[3] ^= word
        sipround(), sipround()
        v[0] ^= word
    v[2] ^= 0xFF
    for _ in range(4):
        sipround()
    return v[0] ^ v[1] ^ v[2] ^ v[3]


def test_the_papers_example_of_siphash():
    assert siphash(bytes(range(16)), bytes(range(15))) == 0xA129CA6149BE45E5


def code(number, key, length, alphabet, label):
    """As src/core/cipher/feistel.h specifies it."""
    size = len(alphabet) ** length
    key = hmac.digest(key, f"idgen_code:{size}:{label}".encode(), "sha256")[:16]
    side = max(16, math.isqrt(size - 1) + 1)
    table = [(32, 12), (20, 18), (14, 24), (10, 30), (0, 36)]
    rounds = next(count for bits, count in table if (size - 1).bit_length() >= bits)
    while True:
        left, right = divmod(number, side)
        for i in range(rounds):
            noise = side * siphash(key, struct.pack("<IB", right, i)) // 2**64
            left, right = right, (left + noise) % side
        if (number := left * side + right) < size:
            break
    base = len(alphabet)
    return "".join(alphabet[number // base**i % base] for i in reversed(range(length)))


@pytest.mark.parametrize("encoding", ["UTF8", "LATIN1"])
def test_code_is_as_specified(new_database, encoding):
    db, rng = new_database(f"ENCODING {encoding}"), random.Random(0)
    shapes = [(n, "01") for n in (4, 9, 10, 13, 14, 19, 20, 31, 32, 63)]
    shapes += [(1, DIGITS), (6, DIGITS), (18, DIGITS), (8, CROCKFORD), (39, "aéß")]
    for length, alphabet in shapes:
        size = len(alphabet) ** length
        for number in (0, rng.randrange(size), size - 1):
            options = [
                rng.randbytes(rng.randrange(16, 99)),
                length,
                alphabet,
                rng.choice(["", "é"]),
            ]
            expected = code(number, *options)
            assert (
                db.value("SELECT idgen_code_encode(%s, %s, %s, %s, %s)", number, *options)
                == expected
            )
            assert (
                db.value("SELECT idgen_code_decode(%s, %s, %s, %s, %s)", expected, *options)
                == number
            )


@pytest.mark.parametrize(
    "length, alphabet",
    [(1, "01"), (1, "abc"), (2, DIGITS), (5, DIGITS), (3, CROCKFORD), (7, "aé漢😀!")],
)
def test_every_code_is_used_once(sql, length, alphabet):
    size = len(alphabet) ** length
    shape = f"{KEY}, {length}, '{alphabet}'"
    query = f"""SELECT count(DISTINCT c), bool_and(idgen_code_decode(c, {shape}) = n)
        FROM generate_series(0, {size - 1}) n, idgen_code_encode(n, {shape}) c"""
    assert sql.rows(query) == [(size, True)]
    for number in (-1, size):
        call = f"idgen_code_encode({number}, {shape})"
        assert f"between 0 and {size - 1}" in sql.error(f"SELECT {call}").message_detail


def test_codes_do_not_show_the_order(sql):
    codes = sql.column(
        f"SELECT idgen_code_encode(n, {KEY}, 6, '{DIGITS}')::int FROM generate_series(0, 19999) n"
    )
    assert abs(statistics.correlation(codes[1:], codes[:-1])) < 0.03
    assert abs(statistics.correlation(codes, range(len(codes)))) < 0.03
    # In a tiny domain, each of the 24 orders is as likely as another.
    orders = collections.Counter(
        sql.column(
            f"""SELECT string_agg(idgen_code_encode(n, {KEY}, 1, 'abcd', l::text), '' ORDER BY n)
            FROM generate_series(1, 2400) l, generate_series(0, 3) n GROUP BY l"""
        )
    )
    assert len(orders) == 24 and 60 < min(orders.values()) and max(orders.values()) < 140


@pytest.fixture
def connect(server, db):
    [recipe] = [b for b in blocks(ROOT / "docs/readable.md") if "invoice_counters" in b[0][0]]
    db.execute("".join(statement for statement, _ in recipe[:-1]))
    return lambda: server.connect(db.info.dbname)


@pytest.mark.parametrize("isolation", ["READ COMMITTED", "SERIALIZABLE"])
def test_invoice_numbers_have_no_gaps(db, connect, isolation):
    def write(seed):
        rng, session, committed = random.Random(seed), connect(), 0
        while committed < 100:
            insert = f"INSERT INTO invoices (tenant_id) VALUES ({rng.randrange(3)})"
            end = rng.choice(["COMMIT", "ROLLBACK"])
            try:
                session.execute(
                    f"""BEGIN ISOLATION LEVEL {isolation}; SAVEPOINT s; {insert}; ROLLBACK TO s;
                    {insert}; SELECT pg_sleep({rng.random() / 1000}); {end}"""
                )
                committed += end == "COMMIT"
            except psycopg.errors.SerializationFailure:
                assert isolation != "READ COMMITTED"
                session.execute("ROLLBACK")

    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(6)))
    tenants = db.column("SELECT array_agg(number ORDER BY number) FROM invoices GROUP BY tenant_id")
    assert sum(map(len, tenants)) == 600
    assert all(numbers == list(range(1, len(numbers) + 1)) for numbers in tenants)


def test_invoices_wait_only_for_their_own_tenant(db, connect):
    insert = "INSERT INTO invoices (tenant_id) VALUES ({}) RETURNING number".format
    (holder := connect()).execute(f"BEGIN; {insert(1)}")
    db.execute("SET lock_timeout = 100")
    assert db.value(insert(2)) == 1 and db.error(insert(1)).sqlstate == "55P03"
    holder.execute("ROLLBACK")
    assert db.value(insert(1)) == 1
