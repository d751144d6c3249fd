"""Calls every function with NULLs and the extremes of its arguments' types."""

import itertools
import random
import re

import psycopg

from key_types import KEY_TYPES

TEXTS = [
    "''",
    "' '",
    "'a'",
    "'/'",
    "'flickr'",
    "'sqlserver'",
    "'é漢😀'",
    "repeat('1', 22)",
    "repeat('ab', 200000)",
    "'%s%n'",
    "'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-'",
]
EXTREMES = {
    "text": TEXTS,
    "cstring": [f"textout({text})" for text in TEXTS],
    "text[]": ["'{}'", "'{NULL}'", "'{{a},{b}}'", "ARRAY[repeat('a', 100000), '', 'é漢😀']"],
    "bytea": ["''", r"'\x00'", r"'\xff2f'", "'0123456789abcdef'", "repeat('a', 100000)"],
    "smallint": ["-32768", "0", "1", "32767"],
    "oid": ["0", "4294967295"],
    "name": ["''", "'id'"],
    "regrole[]": ["'{}'", "'{NULL}'"],
    "regclass[]": ["'{}'", "'{NULL}'", "'{{parted}}'", "'{huge_seq}'"],
    "regtype": ["0", "'tsid'"],
    "numeric": ["'NaN'", "'Infinity'", "0.5", "-1", "1e100"],
    "real": ["'NaN'", "'-Infinity'", "0.5", "1e30"],
    "double precision": ["'NaN'", "'Infinity'", "0.5", "1e300"],
    "money": ["'0.5'", "'-92233720368547758.08'"],
    "interval": ["'0'", "'1 day'", "'-1 year'", "'178000000 years'", "'2147483647 days'"],
    "boolean": ["true", "false"],
    "integer": ["-2147483648", "-1", "0", "1", "5", "2147483647"],
    "bigint": ["-9223372036854775808", "-1", "0", "1", "9223372036854775807"],
    "bigint[]": ["'{}'", "'{NULL}'", "'[5:6]={0,9223372036854775807}'", "'{{1},{2}}'"],
    "timestamp with time zone": [
        "'-infinity'",
        "'4713-01-01 BC'",
        "'1969-12-31 23:59:59.999999'",
        "now()",
        "'294276-12-31'",
        "'infinity'",
    ],
    "tsid_bound": ["0::tsid", "(-1)::tsid"],
    "uuid": [
        "repeat('0', 32)",
        "repeat('f', 32)",
        "'ffffffff-ffff-7fff-bfff-ffffffffffff'",
        "'00000000-0000-1000-8000-000000000000'",
        "'ffffffff-ffff-4fff-bfff-ffffffffffff'",
    ],
    "regclass": [
        "0",
        "'pg_class'",
        "'pg_class_oid_index'",
        "'discord_seq'",
        "'huge_seq'",
        "'tiny_seq'",
        "'parted'",
    ],
    "pg_node_tree": [
        "(SELECT prosqlbody FROM pg_proc WHERE proname = 'signed_send')",
        "(SELECT ev_qual FROM pg_rewrite LIMIT 1)",
        "(SELECT proargdefaults FROM pg_proc WHERE proname = 'sqids_try')",
    ],
    "idgen_layout": [
        "'twitter'",
        "'decimal'",
        "'mastodon'",
        "'time 1 bit, counter 63 bits, epoch 0001-01-01'",
        "'random 22 bits, node 31 bits, time 11 bits, epoch 9999-12-31, tick 60 s, signed'",
        "'time 52 bits, counter 12 bits, epoch 0001-01-01'",
    ],
    "typeid": ["repeat('0', 26)", "repeat('z', 63) || '_7' || repeat('z', 25)"],
    "scoped_id": ["'/'", "'/a/b'", "repeat('/a', 1000)"],
}
for key in KEY_TYPES:
    if key.size:
        via = "::bytea" if not key.twin else "::uuid" if key.twin == "uuid" else "::bit(64)::bigint"
        mark = {"::bytea": "\\x", "::uuid": ""}.get(via, "x")
        EXTREMES[key.name] = [f"'{mark}{digits * key.size}'{via}" for digits in ("00", "ff")]


def call_every_function(db):
    """None may crash, hang or raise an internal error, and a leakproof one may raise none."""
    db.execute(
        """CREATE SEQUENCE huge_seq; SELECT setval('huge_seq', 9223372036854775807);
        CREATE SEQUENCE tiny_seq MINVALUE -9223372036854775808; SET statement_timeout = '20s';
        CREATE TABLE parted (id tsid PRIMARY KEY) PARTITION BY RANGE (id)"""
    )
    functions = db.rows(
        """SELECT proname, proargtypes::regtype[]::text[], proleakproof
        FROM pg_proc p
        JOIN pg_depend d ON d.objid = p.oid AND d.classid = p.tableoid AND deptype = 'e'
        JOIN pg_extension e ON e.oid = d.refobjid AND extname = 'idgen'
        WHERE prokind <> 'p' AND proname !~ '^idgen_(plan_|make_public_ids|add_to_ring|sql_)'
          AND NOT proargtypes::regtype[] && '{internal, anyelement}'
        ORDER BY proname = 'idgen_advance', p.oid"""
    )
    assert len(functions) > 400
    rng = random.Random(0)
    for name, types, leakproof in functions:
        choices = [[f"({value})::{type}" for value in ["NULL", *EXTREMES[type]]] for type in types]
        calls = list(itertools.product(*choices))
        for arguments in rng.sample(calls, min(len(calls), 250)):
            call = f"{name}({', '.join(arguments)})"
            try:
                db.execute(f"SELECT {call}::text LIMIT 3")
            except psycopg.Error as error:
                assert not leakproof, call
                assert re.match(
                    "0A000|22|42501|4270[34]|42804|42809|42P01|42P16|54|55", error.sqlstate or ""
                ), f"{call}: {error}"
