"""The portable edition as a package: for pg_tle and dbdev, or as an extension of plain SQL."""

import shutil
import subprocess

import pytest

from portable import GENERATORS, INSTALL, TO_EXTENSION, client, install_in, owner, released, restore
from promise import HOUR, Witness
from releases import ROOT, VERSIONS, directory

LAST = VERSIONS[-1]
DBDEV_NAME = "handle@idgen_portable"


@pytest.fixture
def package(tmp_path):
    subprocess.run([ROOT / "scripts/package-tle"], cwd=tmp_path, check=True)
    return tmp_path / "idgen_portable"


@pytest.fixture
def last_package(tmp_path):
    """As the last release's own script makes it."""
    tree = tmp_path / "last"
    for path in ("scripts/package-tle", "idgen.control", "idgen-portable.sql", "docs/portable.md"):
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        (tree / path).write_text(released(LAST, path))
    subprocess.run(["sh", "scripts/package-tle"], cwd=tree, check=True)
    return tree / "idgen_portable"


def put_on_server(files, name):
    """Under another name than its own, which pg_tle would refuse if the server had it."""
    for file in files:
        place = directory("--sharedir") / "extension"
        shutil.copy(file, place / file.name.replace("idgen_portable", name))


def members(session):
    return session.column(
        """SELECT pg_describe_object(classid, objid, 0) FROM pg_depend JOIN pg_extension e
        ON e.oid = refobjid AND extname ~ 'portable' WHERE deptype = 'e' ORDER BY 1"""
    )


def check_update(cluster, name, publish=lambda: None):
    """From the last release, which is installed, to what a new install has."""
    admin, witness = owner(cluster), Witness(GENERATORS)
    admin.execute(
        """CREATE TABLE t (id bigint DEFAULT tsid_generate()); SELECT idgen_set_node(7);
        CREATE VIEW old AS SELECT * FROM t WHERE id < tsid_min(now()); INSERT INTO t VALUES (32);
        GRANT SELECT ON old TO other"""
    )
    witness.draw(client(cluster))
    assert admin.value("SELECT idgen_version()") == LAST
    hint = admin.error(INSTALL).message_hint
    assert hint.replace('"', "").endswith(f"Run ALTER EXTENSION {name} UPDATE.")

    publish()
    admin.execute(hint.partition("Run ")[2].rstrip("."))
    admin.execute(INSTALL)
    witness.draw(client(cluster))
    assert admin.value("SELECT idgen_version()") > LAST
    assert admin.value("INSERT INTO t DEFAULT VALUES RETURNING tsid_node(id)") == 7
    assert admin.rows("SELECT * FROM old WHERE id = 32") == []
    assert "GRANT SELECT ON TABLE public.old TO other" in cluster.run("pg_dump", "app")
    updated = members(admin)
    admin.execute(f'DROP TABLE t CASCADE; DROP EXTENSION "{name}"')
    assert admin.rows("SELECT proname FROM pg_proc WHERE proname ^@ 'idgen_sql_'") == []
    admin.execute(f'CREATE EXTENSION "{name}"')
    assert members(admin) == updated and len(updated) > 100


def test_within_the_size_that_dbdev_takes(package):
    sizes = [len(file.read_text()) for file in package.glob("idgen_portable--*.sql")]
    assert len(sizes) == 2 and max(sizes) <= 250_000


def test_restore_and_removal(faked, package):
    put_on_server(package.glob("idgen_portable*"), "portable")
    witness = Witness(GENERATORS)
    install_in(faked, "SET idgen_portable.schema = elsewhere; CREATE EXTENSION portable")
    owner(faked).execute("SELECT idgen_set_node(7)")
    witness.draw(client(faked))
    faked.clock.shift(-HOUR)
    admin, other = restore(faked, "-O", "-x", "--no-comments")
    notices = other.notices()
    witness.draw(other)
    assert ["another cluster or database" in notice[0] for notice in notices] == [True]
    assert "package" in admin.error(TO_EXTENSION).message_primary
    admin.execute("DROP EXTENSION portable")
    assert admin.rows("SELECT relname FROM pg_class WHERE relname ~ '^idgen'") == []


def test_update_under_the_name_that_dbdev_gives(new_cluster, package, last_package):
    assert f'CREATE EXTENSION "{DBDEV_NAME}"' in (ROOT / "docs/portable.md").read_text()
    put_on_server([*package.glob("idgen_portable*"), *last_package.glob("*--*")], DBDEV_NAME)
    create = f"""CREATE EXTENSION "{DBDEV_NAME}" VERSION '{LAST}'"""
    check_update(install_in(new_cluster(), create), DBDEV_NAME)


@pytest.mark.parametrize("is_new", [True, False])
def test_on_pg_tle(new_cluster, package, last_package, is_new):
    if not (directory("--sharedir") / "extension/pg_tle.control").exists():
        pytest.skip("pg_tle is not installed for this server")
    cluster = install_in(new_cluster({"shared_preload_libraries": "pg_tle"}), "SELECT")
    cluster.psql("CREATE EXTENSION pg_tle; GRANT pgtle_admin TO owner", "app")

    def publish(files=package):
        for _ in range(1 if files is last_package else 2):
            cluster.psql((files / "install.sql").read_text(), "-U", "owner", "app")

    publish(package if is_new else last_package)
    owner(cluster).execute("CREATE EXTENSION idgen_portable")
    Witness(GENERATORS).draw(client(cluster))
    if not is_new:
        check_update(cluster, "idgen_portable", publish)
