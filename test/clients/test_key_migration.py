"""Each tool runs idgen_migrate from a migration, as docs/migration.md has it."""

import os

import pytest

from database import CLIENTS
from migrating import EDITIONS, SHOP

UNPACKED = CLIENTS / "forky/usr"


def psql(database, directory, statement, online):
    database.run("psql", "-Xv", "ON_ERROR_STOP=1", *["-1"][online:], "-c", statement)


def django(database, directory, statement, online):
    (directory / "shop/migrations").mkdir(parents=True)
    (directory / "shop/__init__.py").touch()
    (directory / "shop/models.py").touch()
    (directory / "shop/migrations/__init__.py").touch()
    (directory / "shop/migrations/0001_widen.py").write_text(
        f"""from django.db import migrations
class Migration(migrations.Migration):
    atomic = {not online}
    operations = [migrations.RunSQL({statement!r})]"""
    )
    (directory / "settings.py").write_text(
        f"""INSTALLED_APPS = ["shop"]
ENGINE = "django.db.backends.postgresql"
DATABASES = {{"default": {{"ENGINE": ENGINE, "NAME": "{database.name}"}}}}"""
    )
    command = os.environ["IDGEN_CLIENTS_PYTHON"], "-Bm", "django", "migrate", "--settings=settings"
    database.run(*command, cwd=directory, PYTHONPATH=UNPACKED / "lib/python3/dist-packages")


def rails(database, directory, statement, online):
    (directory / "1_widen.rb").write_text(
        f"""class Widen < ActiveRecord::Migration[7.0]
          {"disable_ddl_transaction!" * online}
          def up = execute("{statement}")
        end"""
    )
    script = """require "logger"; require "active_record"
        ActiveRecord::Base.establish_connection(adapter: "postgresql", database: ENV["PGDATABASE"])
        ActiveRecord::MigrationContext.new(".").migrate"""
    gems = UNPACKED / "share/rubygems-integration/all/gems"
    libraries = ":".join(map(str, [*gems.glob("*/lib"), *gems.glob("*/lib/concurrent-ruby")]))
    database.run("ruby", "-e", script, cwd=directory, RUBYLIB=libraries)


@pytest.mark.parametrize("online", [False, True])
@pytest.mark.parametrize("tool", [psql, django, rails])
def test_one_line(new_database, tmp_path, tool, online):
    database = new_database(f"{EDITIONS['portable']}; {SHOP}")
    tool(database, tmp_path, f"CALL ids.idgen_migrate('{{orders}}', online => {online})", online)
    assert database.psql("SELECT pg_typeof(order_id), order_id FROM items") == ["bigint|32"]
