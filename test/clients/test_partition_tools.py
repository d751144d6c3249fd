"""The recipe of docs/partitions.md for pg_cron."""

import re

from releases import ROOT

PAGE = (ROOT / "docs/partitions.md").read_text()


def recipe(word):
    [block] = [block for block in re.findall(r"```sh\n(.*?)```", PAGE, re.S) if word in block]
    return block


def table(name):
    return re.search(rf"^CREATE TABLE {name} .*;$", PAGE, re.M)[0]


def test_pg_cron_line(new_database):
    """A stand-in for cron.schedule_in_database runs the job at once."""
    database = new_database(
        f"""CREATE EXTENSION idgen; {table("events")} CREATE SCHEMA cron;
        CREATE FUNCTION cron.schedule_in_database(text, text, job text, text) RETURNS void
        LANGUAGE plpgsql AS 'BEGIN EXECUTE job; END'"""
    )
    database.run("bash", "-ec", recipe("cron"))
    assert database.run("psql", "-XAtc", "SELECT count(*) FROM idgen_partitions('events')") == "4\n"
