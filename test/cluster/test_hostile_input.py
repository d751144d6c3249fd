"""NULLs, extremes, spreadsheets and long runs."""

import pathlib
import re

import psycopg
import pytest

from extremes import call_every_function
from key_types import copy_binary, every_type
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
