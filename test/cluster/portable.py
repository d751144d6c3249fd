"""The portable edition's scripts, and its generators for the witness."""

import hashlib
import re

from promise import WIDE, Generator
from releases import ROOT

INSTALL = (ROOT / "idgen-portable.sql").read_text()
UNINSTALL = (ROOT / "scripts/portable-uninstall.sql").read_text()
TO_EXTENSION = (ROOT / "scripts/portable-to-extension.sql").read_text()

GENERATORS = [
    Generator("tsid_generate()", "idgen_tsid_seq", "int8send", "tsid_timestamp({})"),
    Generator("snowflake_generate()", "idgen_snowflake_seq", "int8send", "snowflake_timestamp({})"),
    Generator("idgen_uuid_v7()", WIDE, "uuid_send", "idgen_uuid_timestamp({})"),
    Generator("ulid_generate()", WIDE, "uuid_send", "ulid_timestamp({})"),
]
SEQUENCES = sorted({g.sequence for g in GENERATORS})


def altered(old, new):
    """The install script with a change, and a checksum to match."""
    assert old in INSTALL
    script = INSTALL.replace(old, new)
    digest = hashlib.sha256("".join(script.split("$script$")[1].split()).encode()).hexdigest()
    return re.sub("<> '[0-9a-f]{64}'", f"<> '{digest}'", script)


def functions(session, condition="true"):
    """Name, argument types and result of each of the edition's functions."""
    return session.rows(
        f"""SELECT proname, proargtypes::regtype[]::text[], prorettype::regtype::text FROM pg_proc
        WHERE oid = ANY (idgen_sql_functions()) AND {condition} ORDER BY oid::regprocedure::text"""
    )


def install_in(cluster, script=INSTALL):
    """In a new database `app`, as its owner `owner`. The role `other` has no rights."""
    cluster.psql(
        "CREATE ROLE owner LOGIN; CREATE ROLE other LOGIN; CREATE DATABASE app OWNER owner;"
        "\n\\c app\nALTER SCHEMA public OWNER TO owner"
    )
    cluster.psql(script, "-U", "owner", "app")
    return cluster


def client(cluster, **options):
    return cluster.connect("app", "other", **options)


def owner(cluster):
    return cluster.connect("app", "owner")
