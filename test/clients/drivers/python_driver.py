"""Usage: python_driver.py django|sqlalchemy|asyncpg [STEP...]"""

import asyncio
import datetime
import os
import sys
import types

COLUMNS = os.environ["KEY_COLUMNS"]


def serve(recipe, fetch, keys):
    """`fetch` runs one of the recipe's functions."""
    requests = {
        "add": lambda *ids: fetch(recipe.add, list(map(int, ids))),
        "find": lambda text: fetch(recipe.find, text),
        "list": lambda *ids: fetch(recipe.find_all, list(map(int, ids))),
        "page": lambda after: fetch(recipe.page, int(after), 2),
        "since": lambda time: fetch(recipe.since, datetime.datetime.fromisoformat(time)),
    }
    for line in sys.stdin:
        request, *values = line.rstrip("\n").split("\t")
        if request == "keys":
            print(*keys(dict(zip(COLUMNS.split(","), values))))
        else:
            found = requests[request](*values)
            print(*(f"{user.id}:{','.join(map(str, user.friends))}" for user in found))


def django(*command):
    """The recipe is importable as the app `shop`."""
    from django import setup
    from django.conf import settings
    from django.core.management import execute_from_command_line

    database = {"ENGINE": "django.db.backends.postgresql", "NAME": os.environ["PGDATABASE"]}
    apps = ["django.contrib.postgres", "shop"]
    settings.configure(INSTALLED_APPS=apps, DATABASES={"default": database})
    setup()
    if command:
        return execute_from_command_line(["manage.py", *command])
    from shop import models

    def fetch(function, *values):
        found = function(*values)
        return [found] if isinstance(found, models.User) else found

    def keys(row):
        models.Keys.objects.create(**row).full_clean()
        return models.Keys.objects.values_list(*row).get(**row)

    serve(models, fetch, keys)


def sqlalchemy(step=None):
    import users
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext
    from idgen_types import use_idgen
    from sqlalchemy import create_engine, select
    from sqlalchemy.orm import Session

    def keys(row):
        session.add(users.Keys(**row))
        return session.execute(select(*users.Keys.__table__.c).filter_by(**row)).one()

    engine = create_engine("postgresql+psycopg://")
    use_idgen(engine, "order_id")
    with Session(engine) as session, session.begin():
        if step == "create":
            users.Base.metadata.create_all(engine)
        elif step == "diff":
            options = {"compare_type": True, "compare_server_default": True}
            context = MigrationContext.configure(session.connection(), opts=options)
            print(compare_metadata(context, users.Base.metadata))
        else:
            serve(users, lambda function, *values: session.scalars(function(*values)), keys)
    engine.dispose()


def asyncpg():
    import users
    from asyncpg import connect

    def fetch(function, *values):
        return [types.SimpleNamespace(**row) for row in run(function(db, *values))]

    def keys(row):
        values = "($1, $2, $3, $4, $5, $6, $7, $8, $9)"
        run(db.execute(f"INSERT INTO keys VALUES {values}", *row.values()))
        return run(db.fetchrow(f"SELECT * FROM keys WHERE ({COLUMNS}) = {values}", *row.values()))

    with asyncio.Runner() as runner:
        run = runner.run
        db = run(connect())
        run(users.use_idgen(db))
        serve(users, fetch, keys)
        run(db.close())


def psycopg():
    """What the manual says of its binary mode."""
    from idgen_psycopg import use_idgen
    from psycopg import connect

    with connect() as db:
        use_idgen(db)
        with db.cursor().copy("COPY keys (tsid) FROM STDIN (FORMAT binary)") as copy:
            copy.set_types(["bigint"])
            copy.write_row([32])
        print(db.execute("SELECT tsid, ARRAY[tsid] FROM keys").fetchone())
        print(db.execute("SELECT tsid, tsid::text FROM keys", binary=True).fetchone())


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
