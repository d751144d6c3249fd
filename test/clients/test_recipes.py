"""Each tool makes the shared tables from its recipe, meets the shared expectations, and then finds
nothing to change. A driver with no schema tools is given the tables."""

import functools
import os
import re
import shutil
import subprocess

import pytest

from database import CLIENTS, HERE, ROOT
from expectations import EXAMPLES, KEY_COLUMNS, KEYS, NATIVE, PLAIN, SETUP, check_recipe
from key_types import KEY_TYPES

DRIVERS = HERE / "drivers"
UNPACKED = CLIENTS / "forky/usr"


@pytest.fixture(scope="module")
def native(new_database):
    return new_database(SETUP + NATIVE)


@pytest.fixture(scope="module")
def plain(new_database):
    return new_database(SETUP + PLAIN)


def driver(database, *command, **options):
    def run(stdin="", *arguments):
        return database.run(*command, *arguments, stdin=stdin, KEY_COLUMNS=KEY_COLUMNS, **options)

    return run


def test_every_key_type_is_covered():
    assert {key.name for key in KEY_TYPES} == {"typeid", *KEYS} - {"order_id"}


@pytest.fixture(scope="module")
def project(native):
    """The TypeScript recipes, compiled where they find their packages."""
    directory = CLIENTS / "project"
    shutil.rmtree(directory, ignore_errors=True)
    shutil.copytree(EXAMPLES, directory)
    for file in (*DRIVERS.glob("*.mjs"), HERE / "tsconfig.json", HERE / "package.json"):
        shutil.copy(file, directory)
    run = functools.partial(native.run, cwd=directory)
    # Prisma would otherwise download its migration program, and ask for updates.
    offline = {"PRISMA_SCHEMA_ENGINE_BINARY": shutil.which("false"), "CHECKPOINT_DISABLE": "1"}
    run("prisma", "generate", "--schema=prisma/schema.prisma", **offline)
    run(*kysely_codegen(native))
    run("tsc")
    return directory


def kysely_codegen(database):
    return "kysely-codegen", f"--url={database.url}", "--config-file=kysely/codegen.json"


def node(database, project, name):
    return driver(database, "node", "node_driver.mjs", name, cwd=project)


def test_node_postgres(new_database, native, project):
    database = new_database(SETUP + NATIVE)
    check_recipe(database, native, node(database, project, "node"))


def test_drizzle(new_database, native, project):
    database = new_database(SETUP)
    push = "drizzle-kit push --dialect=postgresql --schema=drizzle/schema.ts --verbose".split()
    push = functools.partial(database.run, *push, f"--url={database.url}", cwd=project)
    assert "Changes applied" in push()
    database.psql((EXAMPLES / "drizzle/domains.sql").read_text())
    check_recipe(database, native, node(database, project, "drizzle"))
    assert "No changes detected" in (diff := push()), diff


def test_kysely(new_database, native, project):
    database = new_database(SETUP + NATIVE)
    check_recipe(database, native, node(database, project, "kysely"))
    assert "up-to-date" in database.run(*kysely_codegen(database), "--verify", cwd=project)


def test_prisma(new_database, plain, project):
    database = new_database(SETUP)
    database.psql(database.run("node", "prisma_diff.mjs", cwd=project))
    check_recipe(database, plain, node(database, project, "prisma"))
    for made_by in (database, plain):
        assert "empty migration" in made_by.run("node", "prisma_diff.mjs", cwd=project)


def test_typeorm(new_database, plain, project):
    database = new_database(SETUP)
    options = "--dataSource=out/typeorm/entities.js"
    database.run("typeorm", "schema:sync", options, cwd=project)
    check_recipe(database, plain, node(database, project, "typeorm"))
    diff = database.run("typeorm", "migration:generate", "x", "--check", options, cwd=project)
    assert "No changes in database schema" in diff


def test_pgx(new_database, native, tmp_path):
    for file in (EXAMPLES / "pgx/users.go", DRIVERS / "pgx_driver.go"):
        shutil.copy(file, tmp_path)
    subprocess.run(["go", "vet"], cwd=tmp_path, check=True)
    database = new_database(SETUP + NATIVE)
    check_recipe(database, native, driver(database, "go", "run", ".", cwd=tmp_path))


def test_jdbc(new_database, native, tmp_path):
    sources = [EXAMPLES / "jdbc/Users.java", DRIVERS / "JdbcDriver.java"]
    native.run("javac", "-Xlint:all", "-Werror", "-d", tmp_path, *sources)
    database, path = (
        new_database(SETUP + NATIVE),
        f"{tmp_path}:{UNPACKED}/share/java/postgresql.jar",
    )
    check_recipe(database, native, driver(database, "java", "-cp", path, "JdbcDriver"))


def test_rails(new_database, native, tmp_path):
    gems = UNPACKED / "share/rubygems-integration/all/gems"
    libraries = ":".join(map(str, [*gems.glob("*/lib"), *gems.glob("*/lib/concurrent-ruby")]))
    first, second = new_database(SETUP), new_database("")
    rails, again = (
        driver(database, "ruby", DRIVERS / "rails_driver.rb", RUBYLIB=libraries)
        for database in (first, second)
    )
    rails("", "migrate")
    check_recipe(first, native, rails)

    rails("", "dump", tmp_path / "first.sql")
    again("", "load", tmp_path / "first.sql")
    again("", "dump", tmp_path / "second.sql")
    tables = [
        [line for line in (tmp_path / name).open() if not line.startswith(("\\", "SET"))]
        for name in ("first.sql", "second.sql")
    ]
    assert tables[0] == tables[1] and "    order_id public.order_id,\n" in tables[0]


def test_laravel(new_database, native):
    for file in (*EXAMPLES.glob("laravel/*.php"), DRIVERS / "laravel_driver.php"):
        native.run("php", "-l", file)
    database = new_database(SETUP + NATIVE)
    laravel = driver(database, "php", DRIVERS / "laravel_driver.php")
    check_recipe(database, native, laravel)

    assert [laravel("", "new_id", "recipe")] == database.psql("SELECT max(tsid) FROM keys")
    database.psql("CREATE TABLE notes AS SELECT '01JGFJJZ00000000000000000A'::ulid AS ulid")
    assert [laravel("", "eager", model) for model in ("recipe", "default")] == ["1", "0"]
    database.psql("ALTER TABLE keys ALTER tsid SET DEFAULT tsid_min('2025-06-01')")
    assert laravel("", "new_id", "default") == "0"


def python(database, name, recipe):
    path = [recipe, EXAMPLES / "psycopg", UNPACKED / "lib/python3/dist-packages"]
    command = os.environ["IDGEN_CLIENTS_PYTHON"], "-BWerror", DRIVERS / "python_driver.py", name
    return driver(database, *command, PYTHONPATH=":".join(map(str, path)))


def test_django(new_database, native, tmp_path):
    shutil.copytree(EXAMPLES / "django", tmp_path / "shop")
    (tmp_path / "shop/__init__.py").touch()
    first, second = new_database(SETUP), new_database(SETUP)
    django, again = (python(database, "django", tmp_path) for database in (first, second))
    django("", "makemigrations", "shop")
    django("", "migrate")
    check_recipe(first, native, django)
    assert "No changes detected" in django("", "makemigrations", "--check")

    django("", "dumpdata", "-o", tmp_path / "rows.json")
    again("", "migrate")
    again("", "loaddata", tmp_path / "rows.json")
    rows = "TABLE users ORDER BY id; TABLE keys"
    assert first.psql(rows) == second.psql(rows)


def test_sqlalchemy(new_database, native):
    database = new_database(SETUP)
    sqlalchemy = python(database, "sqlalchemy", EXAMPLES / "sqlalchemy")
    sqlalchemy("", "create")
    check_recipe(database, native, sqlalchemy)
    assert sqlalchemy("", "diff") == "[]\n"
    database.psql("ALTER TABLE keys ALTER ulid TYPE base58 USING NULL, ALTER ulid DROP DEFAULT")
    assert "modify_type" in sqlalchemy("", "diff")


def test_asyncpg(new_database, native):
    database = new_database(SETUP + NATIVE)
    check_recipe(database, native, python(database, "asyncpg", EXAMPLES / "asyncpg"))


def test_psycopg_in_binary(new_database):
    assert python(new_database(SETUP + NATIVE), "psycopg", EXAMPLES / "psycopg")().splitlines() == [
        repr(("32", ["32"])),
        repr(((32).to_bytes(8), "32")),
    ]


def test_the_manual_quotes_the_recipes():
    recipes = "".join(file.read_text() for file in EXAMPLES.glob("*/*.*"))
    quoted = re.findall(
        "```(?:ts|prisma|php|python|ruby)\n(.*?)```", (ROOT / "docs/clients.md").read_text(), re.S
    )
    assert quoted and all(lines in recipes for lines in quoted)


def test_the_readmes_install(new_database):
    database = new_database("")
    [command] = re.findall(r"psql shop .*?idgen'$", (ROOT / "README.md").read_text(), re.S | re.M)
    database.run("sh", "-c", command.replace("shop", database.name))
    role = "CREATE ROLE newcomer; SET ROLE newcomer"
    assert database.psql(f"{role}; SELECT length(tsid_generate()::text)") == ["13"]
