"""Running a migration, and seeing that it changed nothing else."""

import json
import re

import psycopg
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
SHOP = """CREATE TABLE orders (id serial PRIMARY KEY, created_at timestamptz DEFAULT now());
    CREATE TABLE items (order_id integer REFERENCES orders ON DELETE CASCADE, sku text,
        UNIQUE (order_id, sku));
    INSERT INTO orders SELECT FROM generate_series(1, 50); INSERT INTO items VALUES (32, 'a')"""
TYPE = r"(smallint|integer|bigint|uuid|ids\.(tsid|base58|shortuuid|ulid))\b"
# Enters a table in a catalog like TimescaleDB's.
HYPERTABLE = """CREATE SCHEMA _timescaledb_catalog; CREATE TABLE _timescaledb_catalog.hypertable
    AS SELECT 'public' AS schema_name, '{}' AS table_name""".format


def literal(value):
    if isinstance(value, list):
        value = "{" + ",".join(json.dumps(item, ensure_ascii=False) for item in value) + "}"
    return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"


def arguments(tables, target=None, online=False, **named):
    """As they are written in a call."""
    named = {"tables": tables, "target": target, "online": online, **named}
    return ", ".join(f"{name} => {literal(value)}" for name, value in named.items())


def call(*given, **named):
    return f"CALL ids.idgen_migrate({arguments(*given, **named)})"


def planning(*given, **named):
    return f"SELECT statement, note FROM ids.idgen_migration_plan({arguments(*given, **named)})"


def plan(session, *given, **named):
    """Its statements, and its notes as one text."""
    with session.transaction():
        session.execute("SET TRANSACTION READ ONLY")
        rows = session.rows(planning(*given, **named))
    assert all(note for _, note in rows)
    return [row[0] for row in rows if row[0]], "\n".join(row[1] for row in rows if not row[0])


def migrate(session, *given, **named):
    session.execute(call(*given, **named))
    assert plan(session, *given, **named)[0] == []


def accepting(session, statement):
    """Runs a call. If it has doubts, it gives their lines, and runs it again as the hint says."""
    try:
        session.execute(statement)
        return []
    except psycopg.errors.ObjectNotInPrerequisiteState as error:
        hint, lines = error.diag.message_hint, error.diag.message_detail
        assert "accept them with: " in hint, error
    session.execute(f"{statement[:-1]}, {hint.partition('with: ')[2]})")
    return lines.splitlines()


def dump(cluster, session):
    """The entries of a dump of the schema, without idgen."""
    text = cluster.run("pg_dump", "-s", "-N", "ids", session.info.dbname)
    text = re.sub(r"(?m)^(\\|SET |-- PostgreSQL database dump).*", "", text)
    return {entry.strip("-\n") for entry in text.split("\n--\n-- Name: ")}


def schema(cluster, session):
    """What a dump has, but for the types of numbers and UUIDs, and sequences and generators."""
    found = set()
    for entry in dump(cluster, session):
        entry = re.sub(rf"\((-?\d+|\w+\.\w+)\)::{TYPE}|::{TYPE}", r"\1", entry)
        if not re.search("Type: SEQUENCE|^SEQUENCE |SET DEFAULT (nextval|ids)", entry):
            entry = re.sub(TYPE, "T", entry)
            found.add(re.sub(r" DEFAULT (nextval\(.*\)|ids\.\w+\(\))", "", entry))
    return found


def assert_same(before, after):
    assert before == after, "\n\n".join([*sorted(before - after), "NOW", *sorted(after - before)])


def rows(session):
    tables = """SELECT oid::regclass::text FROM pg_class
        WHERE relkind IN ('r', 'v', 'm') AND relispopulated AND oid > 16383
            AND relname !~ '^idgen'"""
    query = """SELECT (SELECT jsonb_object_agg(key, value) FROM jsonb_each_text(to_jsonb(t)))::text
        FROM {} t ORDER BY 1"""
    return {name: session.column(query.format(name)) for name in session.column(tables)}


def check_kept(cluster, session, *given, **named):
    """Migrates, whatever the doubts, and compares the catalog and every row."""
    before, data = schema(cluster, session), rows(session)
    accepting(session, call(*given, **named))
    assert_same(before, schema(cluster, session))
    assert rows(session) == data


def columns_of_type(session, type):
    return sorted(
        session.column(
            """SELECT relname || '.' || attname FROM pg_attribute JOIN pg_class c
                ON c.oid = attrelid
            WHERE atttypid = %s::regtype AND relkind IN ('r', 'p') AND c.oid > 16383""",
            type,
        )
    )


class Steps:
    """The online migration of orders, a step at a time. It gives the phase after each."""

    def __init__(self, session):
        self.session, self.progress, self.is_done = session, None, False
        self.helpers = session.value(
            "SELECT coalesce(to_regnamespace('idgen_internal')::text, 'ids')"
        )
        self.request = session.value(
            f"""SELECT {self.helpers}.idgen_sql_read_request(
                '{{orders}}', NULL, true, NULL, NULL, NULL, false, NULL, 'public', 'UTC')::text"""
        )

    def __iter__(self):
        while not self.is_done:
            step = f"CALL {self.helpers}.idgen_sql_online_step(%s, '0', %s)"
            self.progress = self.session.value(step, self.request, self.progress)
            self.is_done = self.progress.startswith("(t")
            yield self.session.value("SELECT min(phase) FROM ids.idgen_migration_progress")

    def until(self, phase):
        """While copying, until the first table is done."""
        copied = "SELECT max(rows_copied) FROM ids.idgen_migration_progress"
        next(now for now in self if now == phase and self.session.value(copied))
        return self

    def finish(self):
        assert list(self)[-1] is None
