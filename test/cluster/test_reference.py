"""Every object has a comment, and every public one is in docs/reference.md."""

import re

import portable
import reference

REFERENCE = reference.PAGE.read_text()

# Array types, row types and operator families come with other objects.
MEMBERS = """SELECT classid, objid, obj_description(objid, classid::regclass::text) AS comment
    FROM pg_depend d JOIN pg_extension e ON e.oid = d.refobjid AND e.extname = 'idgen'
    WHERE deptype = 'e' AND classid <> 'pg_opfamily'::regclass AND NOT EXISTS (
        SELECT FROM pg_type t
        WHERE (t.tableoid, t.oid) = (classid, objid) AND typcategory IN ('A', 'C'))"""


def public(session, catalog, columns):
    rows = session.rows(
        f"""SELECT {columns} FROM {catalog} o
        JOIN ({MEMBERS}) m ON (classid, objid) = (o.tableoid, o.oid)
        WHERE comment !~ '^internal:'"""
    )
    assert rows
    return rows


def test_every_object_has_a_comment(sql):
    rows = sql.rows(f"SELECT pg_describe_object(classid, objid, 0), comment FROM ({MEMBERS}) m")
    assert len(rows) > 500 and [name for name, comment in rows if not comment] == []


def test_tables_of_functions_are_current(new_database):
    """If this fails, run scripts/write-reference."""
    editions = new_database(install="CREATE EXTENSION idgen"), new_database(
        install=portable.INSTALL
    )
    assert reference.current_page(*editions) == REFERENCE


def test_other_objects_are_listed(sql):
    names = [
        name
        for catalog, column in [
            ("pg_type", "typname"),
            ("pg_class", "relname"),
            ("pg_operator", "oprname"),
            ("pg_opclass", "opcname"),
        ]
        for [name] in public(sql, catalog, column)
    ]
    sql.execute("LOAD 'idgen'")
    names += sql.column("SELECT name FROM pg_settings WHERE name ~ '^idgen'")
    names += [column.name for column in sql.execute("TABLE idgen_status").description]
    assert {name for name in names if f"`{name}`" not in REFERENCE} == set()


def test_casts_are_listed(sql):
    """In the table of types, on the line of a key type."""
    casts = public(sql, "pg_cast", "castsource::regtype::text, casttarget::regtype::text")
    for pair in casts:
        a, b = (name.replace("character varying", "varchar") for name in pair)
        assert {a, b} & {"text", "varchar"} or re.search(
            rf"^\| `({a}` .*`{b}|{b}` .*`{a})`", REFERENCE, re.M
        ), pair
