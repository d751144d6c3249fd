"""Running a migration plan, and seeing that it changed nothing else."""

import re

import pytest

from portable import INSTALL

EDITIONS = {
    "extension": "CREATE SCHEMA ids; CREATE EXTENSION idgen SCHEMA ids",
    "portable": f"SET idgen_portable.schema = ids; {INSTALL}",
}
# The edition, the target, and whether it is online.
WAYS = pytest.mark.parametrize(
    "edition, target, online",
    [
        ("extension", None, False),
        ("extension", "tsid", False),
        ("extension", "tsid", True),
        ("portable", None, True),
    ],
)
PLAN = """SELECT statement, note FROM ids.idgen_migration_plan(
    %s::text[]::regclass[], %s, %s, %s::text[], %s::text[], %s) ORDER BY step"""
TYPE = r"(smallint|integer|bigint|uuid|ids\.(tsid|base58|shortuuid|ulid))\b"


def arguments(tables, target=None, online=False, also=(), unrelated=(), time_from=None):
    return PLAN, list(tables), target, online, list(also), list(unrelated), time_from


def plan(session, *given, **named):
    """Its statements, and its notes as one text."""
    with session.transaction():
        session.execute("SET TRANSACTION READ ONLY")
        rows = session.rows(*arguments(*given, **named))
    assert all(note for _, note in rows)
    return [row[0] for row in rows if row[0]], "\n".join(row[1] for row in rows if not row[0])


def migrate(session, *given, **named):
    statements, notes = plan(session, *given, **named)
    for statement in statements:
        session.execute(statement)
    assert plan(session, *given, **named)[0] == [] or "time_from" in named
    return notes


def schema(cluster, session, any_order):
    """What a dump has, but for the types of numbers and UUIDs, and sequences and generators."""
    found = set()
    dump = cluster.run("pg_dump", "-s", "-N", "ids", session.info.dbname)
    for entry in re.sub(r"(?m)^(\\|SET |-- PostgreSQL database dump).*", "", dump).split(
        "\n--\n-- Name: "
    ):
        entry = re.sub(rf"\((-?\d+|\w+\.\w+)\)::{TYPE}|::{TYPE}", r"\1", entry)
        if re.search("Type: SEQUENCE|^SEQUENCE |SET DEFAULT (nextval|ids)", entry):
            continue
        entry = re.sub(r" DEFAULT (nextval\(.*\)|ids\.\w+\(\))", "", re.sub(TYPE, "T", entry))
        if any_order and "Type: STATISTICS" in entry:
            entry = "".join(sorted(entry))
        lines = [line.strip(" ,;") for line in entry.splitlines() if line.strip("- ")]
        found.add("\n".join(sorted(lines) if any_order and "Type: TABLE;" in entry else lines))
    return found


def rows(session):
    tables = """SELECT oid::regclass::text FROM pg_class
        WHERE relkind IN ('r', 'v', 'm') AND relispopulated AND oid > 16383
            AND relname !~ '^idgen'"""
    query = """SELECT (SELECT jsonb_object_agg(key, value) FROM jsonb_each_text(to_jsonb(t)))::text
        FROM {} t ORDER BY 1"""
    return {name: session.column(query.format(name)) for name in session.column(tables)}


def check_kept(cluster, session, tables, target=None, online=False, **named):
    """Migrates, and compares the catalog and every row. Returns the notes."""
    before, data = schema(cluster, session, online), rows(session)
    notes = migrate(session, tables, target, online, **named)
    after = schema(cluster, session, online)
    assert before == after, "\n\n".join([*sorted(before - after), "NOW", *sorted(after - before)])
    assert rows(session) == data
    return notes


def columns_of_type(session, type):
    return sorted(
        session.column(
            """SELECT relname || '.' || attname FROM pg_attribute JOIN pg_class c
                ON c.oid = attrelid
            WHERE atttypid = %s::regtype AND relkind IN ('r', 'p') AND c.oid > 16383""",
            type,
        )
    )
