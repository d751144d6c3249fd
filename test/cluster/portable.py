"""The portable edition's scripts, and its generators for the witness."""

import hashlib
import re
import subprocess

import pytest

from promise import WIDE, Generator
from releases import COMMITS, ROOT

INSTALL = (ROOT / "idgen-portable.sql").read_text()
UNINSTALL = (ROOT / "admin/portable-uninstall.sql").read_text()
TO_EXTENSION = (ROOT / "admin/portable-to-extension.sql").read_text()

GENERATORS = [
    Generator("tsid_generate()", "idgen_tsid_seq", "int8send", "tsid_timestamp({})"),
    Generator("snowflake_generate()", "idgen_snowflake_seq", "int8send", "snowflake_timestamp({})"),
    Generator("idgen_uuid_v7()", WIDE, "uuid_send", "idgen_uuid_timestamp({})"),
    Generator("ulid_generate()", WIDE, "uuid_send", "ulid_timestamp({})"),
]
SEQUENCES = sorted({g.sequence for g in GENERATORS})


def released(version, path="idgen-portable.sql"):
    """A file of that release."""
    command = ["git", "show", f"{COMMITS[version]}:{path}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"this checkout has no history to take {version} from")
    return done.stdout.decode()


def altered(old, new):
    """The install script with a change, and a checksum to match."""
    assert old in INSTALL
    script = INSTALL.replace(old, new)
    body = re.sub("(?m)^ *--.*", "", script.split("$script$")[1])
    digest = hashlib.sha256("".join(body.split()).encode()).hexdigest()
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


def restore(cluster, *options, before="SELECT", after=""):
    """Into the database `copy`, as `owner`."""
    cluster.psql("CREATE DATABASE copy OWNER owner;\n\\c copy\nALTER SCHEMA public OWNER TO owner")
    dump = cluster.run("pg_dump", *options, "app")
    cluster.psql(f"{before};\n{dump}{after}", "-U", "owner", "copy")
    return cluster.connect("copy", "owner"), cluster.connect("copy", "other")
