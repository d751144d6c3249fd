"""Agreement with ids made by the reference libraries.

vectors.py has a few of each format. The full sets are not part of this project. They are checked
too if they are in $IDGEN_VECTORS, or in shared/vectors beside the checkout.
"""

import os
import pathlib

import pytest

import portable
from vectors import SAMPLES

BESIDE = pathlib.Path(__file__).resolve().parents[3] / "shared" / "vectors"
VECTORS = pathlib.Path(os.environ.get("IDGEN_VECTORS", BESIDE))

COUNTED = "int8::bigint BETWEEN 0 AND 999999999999"
TSID = "int8::bigint::tsid"
NO_TIME = "id::bigint < 1000000000000"
# Its 13 characters could be a decimal number, so they are neither read nor written.
DIGITS = "text ~ '^[1-9][0-9]*$'"


def dated(time, is_counted):
    return f"ms({time}) IS NOT DISTINCT FROM CASE WHEN NOT {is_counted} THEN unix_ms END"


# By file: conditions that hold for every row. All columns are text; at() and ms() convert Unix
# milliseconds exactly, and hex() reads bytes.
CHECKS = {
    "tsid": [
        f"""{DIGITS} OR int8::bigint::tsid::text = CASE WHEN {COUNTED} THEN int8 ELSE text END
            AND tsid_try(text)::bigint = int8::bigint""",
        dated(f"tsid_timestamp({TSID})", COUNTED),
        f"{COUNTED} OR {TSID} BETWEEN tsid_min(at(unix_ms)) AND tsid_max(at(unix_ms))",
        f"{COUNTED} OR tsid_make(at(unix_ms), tsid_node({TSID}), tsid_counter({TSID})) = {TSID}",
    ],
    "shortuuid": [
        "uuid::uuid::shortuuid::text = text",
        "text::shortuuid::uuid::text = uuid",
        "shortuuid_to_legacy(text::shortuuid) = reverse(text)",
        "shortuuid_from_legacy(reverse(text))::text = text",
    ],
    "base58_uuid": [
        "uuid::uuid::base58::text = flickr_padded",
        "flickr_padded::base58::uuid::text = uuid",
        """CASE WHEN length(flickr_unpadded) = 22
            OR length(flickr_unpadded) >= 16 AND idgen_uuid_version(uuid::uuid) IN (4, 7)
        THEN flickr_unpadded::base58::uuid::text = uuid
        ELSE base58_try(flickr_unpadded) IS NULL END""",
        "base58_encode(uuid_send(uuid::uuid), 'bitcoin') = bitcoin_bytes",
    ],
    "base58_bytes": [
        f"base58_encode(hex(hex), '{name}') = {name} AND base58_decode({name}, '{name}') = hex(hex)"
        for name in ("bitcoin", "flickr", "ripple")
    ],
    "snowflake": [
        f"""snowflake_node(id::bigint, layout::idgen_layout)::text
            IS NOT DISTINCT FROM CASE WHEN NOT {NO_TIME} THEN node END""",
        f"{NO_TIME} OR snowflake_counter(id::bigint, layout::idgen_layout)::text = sequence",
        "snowflake_make(at(unix_ms), node::int, sequence::int, layout::idgen_layout)::text = id",
    ],
    "uuid_time": ["idgen_uuid_version(uuid::uuid)::text = version"],
    "uuid_name": [f"idgen_uuid_{v}(namespace::uuid, name)::text = {v}" for v in ("v3", "v5")],
    "uuid47": [
        "idgen_uuid_v7_mask(v7::uuid, hex(key_hex))::text = facade",
        "idgen_uuid_v7_unmask(facade::uuid, hex(key_hex))::text = v7",
    ],
    "comb": [
        "ms(comb_timestamp(uuid::uuid, 'sqlserver')) = unix_ms",
        "right(comb_generate_at(at(unix_ms), 'sqlserver')::text, 12) = right(uuid, 12)",
    ],
    "ulid": [
        "uuid::uuid::ulid::text = text AND text::ulid::uuid::text = uuid",
        "ms(ulid_timestamp(text::ulid)) = unix_ms",
    ],
    "objectid": [
        "hex(hex)::objectid::text = hex AND hex::objectid::bytea = hex(hex)",
        "ms(objectid_timestamp(hex::objectid)) = unix_ms",
    ],
    "pushid": [
        "text::pushid::text = text AND substr(text::pushid::bytea, 7) = hex(random_hex)",
        "ms(pushid_timestamp(text::pushid)) = unix_ms",
    ],
    "ksuid": [
        "hex(hex)::ksuid::text = text AND text::ksuid::bytea = hex(hex)",
        "ms(ksuid_timestamp(text::ksuid)) = unix_ms",
    ],
    "typeid": [
        "typeid_make(prefix, uuid::uuid)::text = text",
        "typeid_prefix(text::typeid) = prefix AND typeid_uuid(text::typeid)::text = uuid",
    ],
    # Like every type, typeid reads a valid id with spaces around it. The specification does not.
    "typeid_invalid": [
        "typeid_try(text) IS NULL OR text <> trim(text) AND typeid_try(text)::text = trim(text)"
    ],
    "shortid": ["shortid_worker(text)::text = worker"],
    "sqids": [
        "sqids_encode(numbers::bigint[], alphabet, min_length::int) = text",
        "sqids_decode(text, alphabet, min_length::int) = numbers::bigint[]",
    ],
    # The list itself is not among the vectors, so the spelling that it blocked stands in for it.
    "sqids_blocklist": [
        "sqids_decode(text, alphabet, min_length::int) = numbers::bigint[]",
        """sqids_decode(text, alphabet, min_length::int,
                        ARRAY[sqids_encode(numbers::bigint[], alphabet, min_length::int)])
           = numbers::bigint[]""",
    ],
}

# Those that both editions must pass.
PLAIN_CHECKS = {
    "tsid": [
        "tsid_from_bigint(int8::bigint, pad => true) = text",
        "tsid_to_bigint(tsid_from_bigint(int8::bigint)) = int8::bigint",
        f"""CASE WHEN {DIGITS} THEN tsid_try(text) IS NULL
        ELSE tsid_to_bigint(text) = int8::bigint END""",
        dated("tsid_timestamp(tsid_from_bigint(int8::bigint))", COUNTED),
    ],
    "shortuuid": [
        "shortuuid_from_uuid(uuid::uuid) = text AND shortuuid_to_uuid(text)::text = uuid"
    ],
    "base58_uuid": [
        "base58_from_uuid(uuid::uuid) = flickr_padded",
        "base58_from_uuid(uuid::uuid, pad => false) = flickr_unpadded",
        """CASE WHEN length(flickr_unpadded) > 15 AND substr(uuid, 15, 6) ~ '^[47]....[89ab]'
        THEN base58_to_uuid(flickr_unpadded)::text = uuid ELSE true END""",
        "base58_to_uuid(lpad(bitcoin_bytes, 22, '1'), 'bitcoin')::text = uuid",
    ],
    "snowflake": [dated("snowflake_timestamp(id::bigint, {layout})", NO_TIME)],
    "uuid_time": ["ms(idgen_uuid_timestamp(uuid::uuid)) = unix_ms"],
    "ulid": [
        "ulid_from_uuid(uuid::uuid) = text AND ulid_to_uuid(text)::text = uuid",
        "ms(ulid_timestamp(uuid::uuid)) = unix_ms",
    ],
    "typeid": [
        "typeid_from_uuid(prefix, uuid::uuid) = text AND typeid_to_uuid(prefix, text)::text = uuid"
    ],
}

HELPERS = """
    CREATE FUNCTION public.at(text) RETURNS timestamptz
        RETURN timestamptz 'epoch' + ($1::bigint / 86400000) * interval '1 day'
               + ($1::bigint % 86400000) * interval '1 ms';
    CREATE FUNCTION public.ms(timestamptz) RETURNS text
        RETURN floor(extract(epoch FROM $1) * 1000)::text;
    CREATE FUNCTION public.hex(text) RETURNS bytea RETURN decode($1, 'hex')
"""


def load_vectors(db, name):
    header, _, body = SAMPLES[name].strip().partition("\n")
    columns = [f'"{column}"' for column in header.split()]
    db.execute(f"CREATE TABLE v ({' text, '.join(columns)} text)")
    words = [{'""': "", "NULL": None}.get(word, word) for word in body.split()]
    with db.cursor().copy("COPY v FROM STDIN") as copy:
        for row in zip(*[iter(words)] * len(columns), strict=True):
            copy.write_row(row)
    if VECTORS.is_dir():
        with db.cursor().copy(r"COPY v FROM STDIN (FORMAT csv, DELIMITER E'\t', HEADER)") as copy:
            copy.write((VECTORS / f"{name}.tsv").read_bytes())
    assert db.value("SELECT count(*) FROM v") >= (25 if VECTORS.is_dir() else 3)


def check_vectors(db, name, checks, layout):
    db.execute(HELPERS)
    load_vectors(db, name)
    for check in checks:
        check = check.format(layout=layout)
        assert db.rows(f"SELECT * FROM v WHERE ({check}) IS NOT TRUE LIMIT 5") == [], check


@pytest.mark.parametrize("name", CHECKS)
def test_vectors(db, name):
    check_vectors(db, name, CHECKS[name] + PLAIN_CHECKS.get(name, []), "layout::idgen_layout")


@pytest.mark.parametrize("name", PLAIN_CHECKS)
def test_vectors_in_the_portable_edition(new_database, name):
    check_vectors(new_database(install=portable.INSTALL), name, PLAIN_CHECKS[name], "layout")
