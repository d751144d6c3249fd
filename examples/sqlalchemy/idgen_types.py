from typing import Any

import psycopg
from psycopg.types import TypeInfo
from psycopg.types.string import TextLoader
from sqlalchemy import Engine, event
from sqlalchemy.dialects.postgresql.base import ischema_names
from sqlalchemy.types import UserDefinedType


class Key(UserDefinedType[str]):
    render_bind_cast = True

    def get_col_spec(self, **options: Any) -> str:
        return type(self).__name__.lower()


class Tsid(Key):
    cache_ok = True


class Base58(Key):
    cache_ok = True


KEYS = {key().get_col_spec(): key for key in Key.__subclasses__()}
ischema_names.update(KEYS)  # for reflection


def register(connection: psycopg.Connection[Any], *_: Any) -> None:
    """Makes psycopg read an array of keys as a list of strings."""
    with connection.transaction():
        for name in KEYS:
            if info := TypeInfo.fetch(connection, name):
                info.register(connection)
                connection.adapters.register_loader(info.oid, TextLoader)


def use_idgen(engine: Engine) -> None:
    event.listen(engine, "connect", register)
