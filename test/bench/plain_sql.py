"""The portable edition, beside built-in generators and the usual snippets."""

import pathlib
import re

from measure import compare_queries, comparison, interleave, server
from portable import INSTALL

SNIPPETS = pathlib.Path(__file__).with_name("snippets.sql").read_text()
GENERATORS = [
    ("tsid_generate()", "nextval('plain')", None),
    ("tsid_generate()", "unsafe_tsid()", 1),
    ("idgen_uuid_v7()", "gen_random_uuid()", None),
    ("idgen_uuid_v7()", "unsafe_v7()", 1),
    ("ulid_generate()", "unsafe_v7()", 1),
]
ALPHABET = "encode(idgen_sql_alphabet('{}'), 'escape')".format
CODECS = {
    "tsid_from_bigint(n)": "loop_write_tsid(n)",
    "tsid_to_bigint(tsid)": "loop_read_tsid(tsid)",
    "ulid_from_uuid(id)": f"loop_write_32(id, {ALPHABET('crockford')})",
    "ulid_to_uuid(ulid)": f"loop_read_32(ulid, {ALPHABET('crockford')})",
    "typeid_from_uuid('user', id)": f"'user_' || loop_write_32(id, {ALPHABET('typeid')})",
    "typeid_to_uuid('user', typeid)": f"loop_read_32(substr(typeid, 6), {ALPHABET('typeid')})",
    "shortuuid_from_uuid(id)": f"loop_write(id, {ALPHABET('shortuuid')})",
    "shortuuid_to_uuid(shortuuid)": f"loop_read(shortuuid, {ALPHABET('shortuuid')})",
    "base58_from_uuid(id)": f"loop_write(id, {ALPHABET('flickr')})",
    "base58_to_uuid(base58)": f"loop_read(base58, {ALPHABET('flickr')})",
}
DEFAULTS = {
    "bigserial": "bigserial",
    "tsid_generate()": "bigint DEFAULT tsid_generate()",
    "unsafe_tsid()": "bigint DEFAULT unsafe_tsid()",
}


def in_bulk(session):
    queries = {
        f"`{call}`": f"SELECT count({call}) FROM (SELECT generate_series(1, 100000)) rows"
        for pair in GENERATORS
        for call in pair[:2]
    }
    pairs = [(f"`{ours}`", f"`{theirs}`", target) for ours, theirs, target in GENERATORS]
    return compare_queries(session, queries, pairs, 15)[0]


def codecs(session):
    session.execute(
        """CREATE TABLE ids AS SELECT n, id, tsid_from_bigint(n) tsid, ulid_from_uuid(id) ulid,
            typeid_from_uuid('user', id) typeid, shortuuid_from_uuid(id) shortuuid,
            base58_from_uuid(id) base58
        FROM (SELECT tsid_generate() n, gen_random_uuid() id FROM generate_series(1, 10000)) made"""
    )
    queries, pairs = {}, []
    for ours, loop in CODECS.items():
        assert session.value(f"SELECT bool_and({ours} = {loop}) FROM ids"), ours
        name = ours.partition("(")[0]
        names = f"`{name}`", f"a loop for `{name}`"
        queries |= {n: f"SELECT count({c}) FROM ids" for n, c in zip(names, (ours, loop))}
        pairs.append((*names, 2))
    return compare_queries(session, queries, pairs, 9)[0]


def single_rows(cluster, session):
    script = cluster.home / "insert.sql"
    script.write_text("INSERT INTO t (payload) VALUES (1)")
    cases = {
        f"`{name}`, {mode}": (column, mode)
        for name, column in DEFAULTS.items()
        for mode in ("prepared", "simple")
    }

    def measure(case):
        column, mode = cases[case]
        session.execute(f"DROP TABLE IF EXISTS t; CREATE TABLE t (id {column}, payload int)")
        # No unique index, which the unsafe form could break.
        session.execute("CREATE INDEX ON t (id)")
        output = cluster.run("pgbench", "-n", "-M", mode, "-c", 8, "-T", 2, "-f", script)
        return 1e6 / float(re.search(r"tps = ([\d.]+)", output)[1])

    pairs = [
        (f"`{ours}`, {mode}", f"`bigserial`, {mode}", target)
        for mode in ("prepared", "simple")
        for ours, target in (("tsid_generate()", 0.8), ("unsafe_tsid()", None))
    ]
    return comparison(interleave(cases, measure, 7), pairs, "µs")


def portable():
    with server(install=INSTALL + SNIPPETS, shared_buffers="128MB") as (cluster, session):
        return "\n\n".join([in_bulk(session), codecs(session), single_rows(cluster, session)])
