"""NULLs, extremes, spreadsheets and long runs."""

import itertools
import pathlib
import re

import psycopg
import pytest

from extremes import EXTREMES, call_every_function
from key_types import copy_binary, every_type
from portable import INSTALL
from promise import GENERATORS


def test_every_function_with_nulls_and_extremes(db):
    call_every_function(db)


def copy_csv(session, content, options=""):
    with session.cursor().copy(f"COPY saved FROM STDIN (FORMAT csv{options})") as copy:
        copy.write(content.encode())


@every_type
def test_csv_as_spreadsheets_save_it(sql, key):
    sql.execute(f"CREATE TABLE t (id {key.name}); CREATE TABLE saved (id {key.name}, n int)")
    copy_binary(sql, "t", key.values(50))
    ids = sql.column("SELECT id FROM t ORDER BY id")

    for header, line in [
        ("\ufeffid,n\r\n", "{},1\r\n"),
        ("id,n\r", "{},1\r"),
        ('"id","n"\n', '"{}","1"\n'),
        ("id, n\n", " {}\t, 1\n"),
        ("id,n\n", "\ufeff{}\xa0,1\n"),
    ]:
        sql.execute("TRUNCATE saved")
        copy_csv(sql, header + "".join(map(line.format, ids)), ", HEADER")
        assert sql.column("SELECT id FROM saved ORDER BY id") == ids

    id = ids[-1]
    for cell, cause in [
        (id[:3] + "\xa0" + id[3:], r"U\+00A0"),
        ("1.23457E+12", ""),
        ("#NAME?", ""),
        (f'"=""{id}"""', ""),
        ("'" + id, ""),
        ('""', ""),
    ]:
        with pytest.raises(psycopg.DataError, match=f"(?s){key.name}.*DETAIL.*{cause}"):
            copy_csv(sql, f"{id},1\n{cell},1\n")
    assert sql.value("SELECT count(*) FROM saved") == len(ids)


def test_memory_stays_flat_over_50_million_ids(db):
    calls = [g.call for g in GENERATORS] + [
        "base58_generate()::text",
        "idgen_uuid_v1()",
        "nanoid_generate()",
        "idgen_mask(n, '0123456789abcdef', (n / 100)::text)",
    ]
    counts = ", ".join(f"count({call})" for call in calls)
    query = f"SELECT {counts} FROM (SELECT generate_series(1, %s)) s (n)"
    status = pathlib.Path(f"/proc/{db.info.backend_pid}/status")
    db.execute("SET jit = off")
    peaks = []
    for rows in (10_000, 3_000_000):
        assert sum(db.rows(query, rows)[0]) == rows * len(calls)
        peaks.append(int(re.search(r"VmHWM:\s*(\d+) kB", status.read_text())[1]))
    assert rows * len(calls) >= 50_000_000 and peaks[1] - peaks[0] < 2000


@pytest.mark.parametrize(
    "install", ["CREATE EXTENSION idgen", INSTALL], ids=["extension", "portable"]
)
def test_no_error_quotes_much_of_a_long_input(new_database, install):
    session = new_database(install=f"{install}; CREATE TABLE t (id serial PRIMARY KEY)")
    long = {"text": ["repeat('z', 2000000)", "repeat('1', 2000000)", "repeat('é.', 1000000)"]}
    long |= {"bytea": ["repeat('z', 2000000)"], "text[]": [f"ARRAY[{t}]" for t in long["text"]]}
    short = {type: values[-1] for type, values in EXTREMES.items()}
    short |= {"text": "NULL", "text[]": "'{}'", "regclass[]": "'{t}'", "integer": "5"}
    errors = 0
    for name, types in session.rows(
        """SELECT proname, proargtypes::regtype[]::text[] FROM pg_proc WHERE oid >= 16384
        AND prokind = 'f' AND obj_description(oid, 'pg_proc') !~ '^internal'"""
    ):
        for at, other_text in itertools.product(range(len(types)), ["NULL", "'flickr'"]):
            for value in long.get(types[at], []):
                values = [other_text if t == "text" else short.get(t, "NULL") for t in types]
                values[at] = value
                arguments = ", ".join(f"({v})::{t}" for v, t in zip(values, types))
                try:
                    session.execute(f"SELECT {name}({arguments}) IS NULL")
                except psycopg.Error as error:
                    errors += 1
                    assert len(str(error)) < 3000, (name, at)
    assert errors > 100


def test_migration_refuses_a_long_list(db):
    db.execute("CREATE TABLE t (id serial PRIMARY KEY)")
    plan = "SELECT idgen_migration_plan('{t}', also => array_fill('t.id'::text, '{125000}'))"
    assert db.error(plan).sqlstate == "54000"
