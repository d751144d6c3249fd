"""Clients that take a tsid for a number get its own number, or none."""

import pytest

from database import CLIENTS, HERE

COUNTED = ["1", "10", "32", "999999999999"]


@pytest.fixture(scope="module")
def database(new_database):
    """At this time, an id's first characters are digits."""
    return new_database(
        f"""CREATE EXTENSION idgen; CREATE TABLE t AS SELECT unnest(ARRAY{COUNTED}::tsid[]) AS id;
        SELECT idgen_advance('idgen_tsid_seq', tsid_timestamp(1::bigint << 60));
        INSERT INTO t SELECT tsid_generate_series(2000)"""
    )


def test_get_long(database):
    driver = CLIENTS / "forky/usr/share/java/postgresql.jar"
    url = "jdbc:" + database.url.replace("postgres@", "")
    read = database.run("java", "-cp", driver, HERE / "drivers/ReadLongs.java", url)
    assert read.split() == COUNTED + 2000 * ["!22003"]


def test_csv_through_a_spreadsheet(database, tmp_path):
    (file := tmp_path / "ids.csv").write_text("\n".join(database.psql("COPY t TO STDOUT CSV")))
    save = """const book = new (require("exceljs").Workbook)();
        book.csv.readFile(process.argv[1]).then(() => book.csv.writeFile(process.argv[1]))"""
    database.run("node", "-e", save, file, NODE_PATH=CLIENTS / "node_modules")
    assert file.read_text().split() == database.psql("TABLE t")
