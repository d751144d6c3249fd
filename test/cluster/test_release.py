"""One version, a frozen install script, and no clash with other extensions."""

import hashlib
import json
import pathlib
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[2]
RELEASES = ROOT / "src/sql/releases"
VERSION = "SELECT extversion FROM pg_extension WHERE extname = 'idgen'"


def test_pgxn_metadata(sql):
    meta = json.loads((ROOT / "META.json").read_text())
    assert {"name", "abstract", "maintainer", "license", "meta-spec"} <= set(meta)
    provided = meta["provides"]["idgen"]
    assert meta["version"] == provided["version"] == sql.value(VERSION)
    assert (ROOT / provided["file"]).is_file() and (ROOT / provided["docfile"]).is_file()


def test_released_scripts_are_unchanged(server):
    """If this fails, see "Releasing" in docs/development.md."""
    share = subprocess.check_output([server.bindir / "pg_config", "--sharedir"], text=True).strip()
    lines = (RELEASES / "SHA256SUMS").read_text().splitlines()
    assert lines
    for digest, name in map(str.split, lines):
        installed = pathlib.Path(share, "extension", name)
        assert hashlib.sha256(installed.read_bytes()).hexdigest() == digest, name


@pytest.mark.parametrize("idgen_first", [True, False])
def test_beside_other_extensions(sql, new_database, idgen_first):
    if not sql.rows("SELECT name FROM pg_available_extensions WHERE name = 'uuid-ossp'"):
        pytest.skip("this server was built without uuid-ossp")
    names = sorted(
        ['"uuid-ossp"', "pgcrypto", "ltree", "idgen"],
        key=lambda name: (name == "idgen") != idgen_first,
    )
    session = new_database(install=";".join(f"CREATE EXTENSION {name}" for name in names))
    assert (
        session.rows(
            """SELECT uuid_generate_v5(uuid_ns_dns(), 'a')
            = idgen_uuid_v5(idgen_uuid_ns_dns(), 'a'),
        gen_random_uuid()::base58 <> base58_generate(), 'a.b'::ltree <@ 'a',
        '/a/b'::scoped_id <@ '/', length(digest('a', 'sha1')) = 20"""
        )
        == [(True,) * 5]
    )
    session.execute("DROP EXTENSION idgen")
    assert session.value("SELECT count(*) FROM pg_operator WHERE oprname ~ '^#.+#$'") == 0
