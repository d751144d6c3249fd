"""Each tool installs the portable edition from a migration, as docs/portable.md has it."""

import json
import os
import re

import pytest

from database import CLIENTS, ROOT
from portable import INSTALL

FIRST = re.search("^SET idgen_portable.*?;", (ROOT / "docs/portable.md").read_text(), re.M)[0]
MIGRATION = f"{FIRST}\n{INSTALL}"
NEXT = "CREATE TABLE t (id bigint DEFAULT idgen.tsid_generate())"
MODULES = {"NODE_PATH": CLIENTS / "node_modules"}


def psql(database, directory):
    database.run("psql", "-Xv", "ON_ERROR_STOP=1", "-1f", "1.sql", "-f", "2.sql", cwd=directory)


def node_pg_migrate(database, directory):
    database.run("node-pg-migrate", "up", "-m", directory, DATABASE_URL=database.url)


def knex(database, directory):
    for n in (1, 2):
        (directory / f"{n}.cjs").write_text(
            f"""exports.up = knex => knex.raw(require("fs").readFileSync("{n}.sql", "utf8"));
            exports.down = () => {{}}"""
        )
    script = """const knex = require("knex")({client: "pg", connection: {}});
        knex.migrate.latest({directory: "."}).finally(() => knex.destroy())"""
    database.run("node", "-e", script, cwd=directory, **MODULES)


def drizzle(database, directory):
    entries = [{"idx": n, "when": n, "tag": str(n), "breakpoints": True} for n in (1, 2)]
    (directory / "meta").mkdir()
    (directory / "meta/_journal.json").write_text(json.dumps({"entries": entries}))
    script = """const db = require("drizzle-orm/node-postgres").drizzle(process.argv[1]);
        require("drizzle-orm/node-postgres/migrator").migrate(db, {migrationsFolder: "."})
            .finally(() => db.$client.end())"""
    database.run("node", "-e", script, database.url, cwd=directory, **MODULES)


def alembic(database, directory):
    url = database.url.replace("postgresql:", "postgresql+psycopg:")
    (directory / "alembic.ini").write_text("[alembic]\nscript_location = .")
    (directory / "env.py").write_text(
        f"""import sqlalchemy; from alembic import context
with sqlalchemy.create_engine("{url}").begin() as connection:
    context.configure(connection); context.run_migrations()"""
    )
    (directory / "versions").mkdir()
    for n, previous in ("1", None), ("2", "1"):
        (directory / f"versions/v{n}.py").write_text(
            f"""from alembic import op; revision, down_revision = {n!r}, {previous!r}
def upgrade(): op.execute(open("{n}.sql").read())"""
        )
    command = os.environ["IDGEN_CLIENTS_PYTHON"], "-m", "alembic", "upgrade", "head"
    packages = CLIENTS / "forky/usr/lib/python3/dist-packages"
    database.run(*command, cwd=directory, PYTHONPATH=packages)


@pytest.mark.parametrize("tool", [psql, node_pg_migrate, knex, drizzle, alembic])
def test_installs_unchanged(new_database, tmp_path, tool):
    (tmp_path / "1.sql").write_text(MIGRATION)
    (tmp_path / "2.sql").write_text(NEXT)
    database, reference = new_database(""), new_database(MIGRATION)
    tool(database, tmp_path)
    bodies = "SELECT md5(pg_get_functiondef(unnest(idgen.idgen_sql_functions())))"
    assert database.psql(bodies) == reference.psql(bodies)
    assert database.psql("INSERT INTO public.t DEFAULT VALUES RETURNING id > 1e17") == ["t"]
