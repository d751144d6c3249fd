import hmac

import pytest


def speck(key, block):
    """Speck64/128 as its paper describes it."""

    def round(x, y, k):
        x = ((x >> 8 | x << 24) + y & 0xFFFFFFFF) ^ k
        return x, (y << 3 | y >> 29) & 0xFFFFFFFF ^ x

    k, *rest = (int.from_bytes(key[i : i + 4], "big") for i in (12, 8, 4, 0))
    x, y = divmod(block % 2**64, 2**32)
    for i in range(27):
        x, y = round(x, y, k)
        word, k = round(rest[i], k, i)
        rest.append(word)
    return x << 32 | y


def test_mask_is_what_the_docs_say_in_any_encoding(new_database):
    cases = [
        (id, key, label)
        for key in (b"k" * 16, b"K" * 100)
        for label in ("", "a", "café")
        for id in (0, 42, -1)
    ]
    expected = [
        speck(hmac.digest(key, b"idgen_mask:" + label.encode(), "sha256"), id).to_bytes(8, "big")
        for id, key, label in cases
    ]
    for encoding in ("UTF8", "LATIN1"):
        assert (
            new_database(f"ENCODING {encoding}").column(
                """SELECT int8send(idgen_mask(id, key, label))
            FROM unnest(%s::bigint[], %s::bytea[], %s::text[]) u (id, key, label)""",
                *map(list, zip(*cases)),
            )
            == expected
        )


def test_refused_key_is_in_no_error_or_log(server, sql):
    error = sql.error("SELECT idgen_mask(1, 'hunter2')")
    assert "hunter2" not in f"{error.message_primary} {error.message_detail} {error.context}"
    log = server.log.read_bytes()  # other tests write to it in other encodings
    assert b"7 bytes" in log and b"hunter2" not in log


@pytest.mark.parametrize(
    "call",
    [
        "idgen_code_decode('bad!', {})",
        "idgen_code_encode(-1, {})",
        "idgen_code_try('a', {}, 0)",
        "idgen_code_encode(1, {}, 8, 'aa')",
    ],
)
def test_key_of_a_call_that_fails_is_not_logged(server, sql, call):
    key = f"a secret of {sql.info.backend_pid:08}"
    sql.execute("SET log_parameter_max_length_on_error = -1")
    sql.error("SELECT " + call.format(f"'{key}'"))
    sql.error("SELECT " + call.format("%s::text::bytea"), key)
    assert key.encode() not in server.log.read_bytes()
