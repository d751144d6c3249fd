"""What a release makes permanent, the command that freezes it, and its packaging."""

import hashlib
import json
import re
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest

from key_types import every_type
from portable import INSTALL
from releases import RELEASES, ROOT, directory

VERSION = "SELECT extversion FROM pg_extension WHERE extname = 'idgen'"


def test_pgxn_metadata(sql, tmp_path):
    config = f"PG_CONFIG={directory('--bindir')}/pg_config"
    subprocess.run(["make", "-f", ROOT / "Makefile", config, "dist"], cwd=tmp_path, check=True)
    name = f"idgen-{sql.value(VERSION)}"
    archive = zipfile.Path(tmp_path / f"{name}.zip", f"{name}/")
    meta = json.loads((archive / "META.json").read_text())
    assert {"name", "abstract", "maintainer", "license", "meta-spec"} <= set(meta)
    provided = meta["provides"]["idgen"]
    assert meta["version"] == provided["version"] == sql.value(VERSION)
    script = directory("--sharedir") / "extension" / f"idgen--{meta['version']}.sql"
    assert (archive / provided["file"]).read_bytes() == script.read_bytes()
    assert (archive / provided["docfile"]).read_text().startswith("# idgen")


def test_library_gives_its_name_and_version(db):
    if db.info.server_version < 180000:
        pytest.skip("a library has no name or version before 18")
    loaded = "SELECT version FROM pg_get_loaded_modules() WHERE module_name = 'idgen'"
    assert db.column(loaded) == [db.value(VERSION)]


def test_no_function_is_named_as_a_macro_of_the_server_on_windows():
    """Such a macro, as for open(), also replaces a method or a lambda of that name."""
    headers = directory("--includedir-server")
    text = "".join((headers / name).read_text() for name in ("port.h", "port/win32_port.h"))
    macros = set(re.findall(r"^#\s*define\s+([a-z]\w*)\(", text, re.M))
    assert {"open", "accept"} <= macros
    for path in (*ROOT.glob("src/**/*.h"), *ROOT.glob("src/**/*.cpp")):
        code = re.sub(r'//.*|"(\\.|[^"\\\n])*"', "", path.read_text())
        assert macros.intersection(re.findall(r"(\w+)\(", code)) == set(), path


def test_released_scripts_are_unchanged():
    """If this fails, see "Releasing" in docs/development.md."""
    lines = (RELEASES / "SHA256SUMS").read_text().splitlines()
    assert lines
    for digest, name in map(str.split, lines):
        installed = directory("--sharedir") / "extension" / name
        assert hashlib.sha256(installed.read_bytes()).hexdigest() == digest, name


def stored(session, type, text):
    if sys.byteorder != "little":
        pytest.skip("the golden values are those of a little-endian machine")
    session.execute(f"CREATE EXTENSION pageinspect; CREATE TABLE t AS SELECT '{text}'::{type} id")
    return session.value("SELECT t_data FROM heap_page_items(get_raw_page('t', 0))")


@every_type
def test_golden_bytes_and_hashes(db, key):
    assert stored(db, key.name, key.text).hex() == key.stored
    assert db.rows(f"SELECT {key.name}_hash(id), {key.name}_hash_extended(id, 1) FROM t") == [
        (key.hash, key.seeded_hash)
    ]


def test_golden_bytes_of_a_layout(db):
    layout = """node 3 values, time 40 bits, counter 5 values, random 7 values,
        epoch 1234567890123 ms, tick 10 ms, signed"""
    assert stored(db, "idgen_layout", layout) == struct.pack(
        "<4Qq2H4B", 2**40, 3, 5, 7, 1234567890123, 10, 1, 1, 0, 2, 3
    )


def test_build_elsewhere_ignores_a_build_in_place(sql, tmp_path):
    """Its files may be for another version of the server."""

    def commands():
        config = f"PG_CONFIG={directory('--bindir')}/pg_config"
        make = ["make", "--dry-run", "-f", "../Makefile", config]
        return subprocess.check_output(make, cwd=tmp_path / "build", text=True)

    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("*.o", "*.bc"))
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("Makefile", "idgen.control", "idgen-portable.sql"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "build").mkdir()
    from_clean_tree = commands()
    assert "-o src/module.o" in from_clean_tree
    for name in ("src/module.o", "src/module.bc", f"idgen--{sql.value(VERSION)}.sql"):
        (tmp_path / name).touch()
    assert commands() == from_clean_tree


def test_one_command_freezes_a_release(sql, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    if not shutil.which("git"):
        pytest.skip("there is no git")
    names = "Makefile META.json idgen.control debian scripts src".split()
    run("cp", "-R", *(ROOT / name for name in names), ".")
    run("git", "init")
    run("git", "add", ".")
    assert "commit your changes" in run("scripts/release", "99.0.0").stderr
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Release")
    assert "must be above" in run("scripts/release", "1.0.0").stderr
    assert run("scripts/release", "99.0.0").returncode == 0

    version, frozen = sql.value(VERSION), tmp_path / "src/sql/releases"
    scripts = list((directory("--sharedir") / "extension").glob(f"idgen--*{version}.sql"))
    assert len(scripts) == 2
    for script in scripts:
        assert (frozen / script.name).read_bytes() == script.read_bytes()
        assert (
            hashlib.sha256(script.read_bytes()).hexdigest() in (frozen / "SHA256SUMS").read_text()
        )
    commit = run("git", "rev-parse", "HEAD").stdout
    assert (frozen / "COMMITS").read_text().endswith(f"{version} {commit}")
    assert "@added@ FUNCTION" not in (tmp_path / "idgen-portable.sql").read_text()
    meta = json.loads((tmp_path / "META.json").read_text())
    assert (meta["version"], meta["meta-spec"]["version"]) == ("99.0.0", "1.0.0")
    assert meta["provides"]["idgen"]["file"] == "idgen--99.0.0.sql"
    assert (tmp_path / "debian/changelog").read_text().startswith("idgen (99.0.0-1) ")

    update = f"idgen--{version}--99.0.0.sql"
    run("make", f"PG_CONFIG={directory('--bindir')}/pg_config", update)
    assert [path.name for path in (tmp_path / "src/sql/updates").iterdir()] == [update]
    assert [line[:5] for line in (tmp_path / update).read_text().splitlines() if line] == ["\\echo"]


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


@pytest.mark.parametrize(
    "path, old, new, cause",
    [
        ("src/portable/idgen.sql", "@include ulid.sql", "@include lost.sql", "cannot read"),
        ("src/portable/idgen.sql", "@include ulid.sql", "@includ ulid.sql", "cannot follow"),
        ("src/portable/words.sql", "@repeat 8", "@repeat", "cannot follow"),
        ("src/portable/state.sql", "@installed@", "@instaled@", "nothing fills"),
        ("src/portable/ulid.sql", "LOW_HALF=", "LOW_HALVE=", "LOW_HALF"),
        ("src/sql/install/tsid.sql", "EQ_SUPPORT=", "EQ_SUPORT=", "nothing uses EQ_SUPORT"),
        ("src/sql/install/tsid.sql", "EQ_SUPPORT=", "EQ_SUPPORT ", "has no value"),
    ],
)
def test_mistake_in_a_source_stops_the_assembly(tmp_path, path, old, new, cause):
    subprocess.run(["cp", "-R", *(ROOT / n for n in ("idgen.control", "scripts", "src")), tmp_path])
    (tmp_path / path).write_text((ROOT / path).read_text().replace(old, new))
    command = "awk -v directory=src/sql -f src/sql/assemble.awk src/sql/idgen.sql"
    command = "scripts/assemble-portable" if "portable" in path else command
    done = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode != 0 and cause in done.stderr
    assert not (tmp_path / "idgen-portable.sql").exists()


@pytest.mark.parametrize(
    "install", ["CREATE EXTENSION idgen", INSTALL], ids=["extension", "portable"]
)
def test_no_stored_tree_names_a_catalog(new_database, install):
    """pg_upgrade and every restore parse those again, and a later server may lack the column."""
    assert (
        new_database(install=install).column(
            r"""SELECT name FROM (
            SELECT proname, prosqlbody FROM pg_proc WHERE oid >= 16384
            UNION ALL SELECT ev_class::regclass::name, ev_action FROM pg_rewrite WHERE oid >= 16384
            ) AS stored (name, tree), regexp_matches(tree::text, ':relid (\d+)', 'g') relid
            WHERE relid[1]::bigint BETWEEN 1 AND 16383"""
        )
        == []
    )
