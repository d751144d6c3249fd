"""The recipes of docs/time.md for pg_partman and pg_cron."""

import re
import shutil

from database import CLIENTS
from releases import ROOT, directory

PAGE = (ROOT / "docs/time.md").read_text()
PARTMAN = CLIENTS / "trixie/usr/share/postgresql/17/extension"


def recipe(word):
    [block] = [block for block in re.findall(r"```sh\n(.*?)```", PAGE, re.S) if word in block]
    return block


def table(name):
    return re.search(rf"^CREATE TABLE {name} .*;$", PAGE, re.M)[0]


def test_pg_partman(new_database):
    for file in PARTMAN.iterdir():
        shutil.copy(file, directory("--sharedir") / "extension")
    database = new_database(
        f"""CREATE EXTENSION idgen; CREATE SCHEMA partman;
        CREATE EXTENSION pg_partman SCHEMA partman;
        {table("posts")} {table("visits")}"""
    )
    assert database.run("bash", "-ec", recipe("partman")).split().count("t") == 2

    count = "SELECT count(*) FROM pg_inherits WHERE inhparent = '{}'::regclass;".format
    output = database.run(
        "psql",
        "-XqAtv",
        "ON_ERROR_STOP=1",
        stdin=f"""{count("posts")} {count("visits")}
        INSERT INTO posts VALUES (DEFAULT), (tsid_min(now() + '2 days'));
        INSERT INTO visits VALUES (DEFAULT), (idgen_uuid_v7_at(now() + '2 days'));
        CALL partman.run_maintenance_proc(); {count("posts")} {count("visits")}
        SELECT count(*) FROM posts_default; SELECT count(*) FROM visits_default""",
    )
    posts, visits, *later = map(int, output.split())
    assert later == [posts + 2, visits + 2, 0, 0]


def test_pg_cron_line(new_database):
    """A stand-in for cron.schedule_in_database runs the job at once."""
    database = new_database(
        f"""CREATE EXTENSION idgen; {table("events")} CREATE SCHEMA cron;
        CREATE FUNCTION cron.schedule_in_database(text, text, job text, text) RETURNS void
        LANGUAGE plpgsql AS 'BEGIN EXECUTE job; END'"""
    )
    database.run("bash", "-ec", recipe("cron"))
    assert database.run("psql", "-XAtc", "SELECT count(*) FROM idgen_partitions('events')") == "4\n"
