"""Runs the SQL in the manual, each page from top to bottom in a database of its own.

A statement may be followed by its result, `-- => a | b` for each row, or by `-- => ERROR` and
part of the message.
"""

import re
import shutil

import pytest

from cluster import wait_until
from manual import blocks
from portable import INSTALL
from releases import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(page):
    return [example for block in blocks(page) for example in block]


def printed(result):
    return [
        " | ".join(
            (result.get_value(row, column) or b"").decode() for column in range(result.nfields)
        ).strip()
        for row in range(result.ntuples)
    ]


RUNS = [(page.name, page.name == "portable.md") for page in PAGES if any(examples(page))]
RUNS += [(name, True) for name in ("README.md", "example.md", "public-ids.md", "partitions.md")]


@pytest.mark.parametrize("name, is_portable", RUNS)
def test_examples(new_cluster, name, is_portable):
    [page] = (page for page in PAGES if page.name == name)
    cluster = new_cluster()
    cluster.psql("CREATE DATABASE manual")
    session = cluster.connect("manual")
    session.execute(INSTALL if is_portable else "CREATE EXTENSION idgen")
    for statement, expected in examples(page):
        if statement.startswith("CREATE EXTENSION idgen;"):
            continue
        if expected and expected[0].startswith("ERROR"):
            assert expected[0].removeprefix("ERROR: ") in session.error(statement).message_primary
        else:
            result = session.execute(statement).pgresult
            assert not expected or printed(result) == expected, statement


def test_manual_is_short():
    pages = [page for page in PAGES if page.name not in ("reference.md", "development.md")]
    assert sum(len(page.read_text().split()) for page in pages) <= 14000


@pytest.mark.parametrize(
    "install", ["CREATE EXTENSION idgen", INSTALL], ids=["extension", "portable"]
)
def test_reference_begins_with_functions_of_both_editions(new_database, install):
    session = new_database(install=f"{install}; SELECT idgen_create_public_ids()")
    first = (ROOT / "docs/reference.md").read_text().split("\n## ")[1]
    names = set(re.findall(r"`(\w+)[(]", first))
    assert len(names) == 20 and names <= set(session.column("SELECT proname FROM pg_proc"))


def test_citus_recipe(new_cluster):
    """A table stands in for Citus's list of nodes."""
    coordinator, worker = nodes = new_cluster(), new_cluster()
    rows = ", ".join(f"('{node.home}', {node.port}, {n})" for n, node in enumerate(nodes))
    coordinator.psql(f"CREATE TABLE pg_dist_node (nodename, nodeport, groupid) AS VALUES {rows}")
    recipe = re.search("```sh(.*?)```", (ROOT / "docs/where-it-runs.md").read_text(), re.S)[1]
    coordinator.run(shutil.which("bash"), "-ec", f"PATH={coordinator.bindir}:$PATH {recipe}")
    wait_until(lambda: worker.psql("SELECT tsid_node(tsid_generate())") == "1\n")
    wait_until(lambda: coordinator.psql("SELECT tsid_node(tsid_generate())") == "0\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], anchor
