import datetime
import re

from asyncpg import Connection, Record

KEY_TYPES = "typeid tsid ulid base58 shortuuid objectid pushid ksuid scoped_id".split()


async def use_idgen(db: Connection) -> None:
    """For native columns. Call it on each connection, or pass it to create_pool as `init`."""
    for name in KEY_TYPES:
        await db.set_type_codec(name, schema="idgen", encoder=str, decoder=str)


async def add(db: Connection, friends: list[int]) -> list[Record]:
    return await db.fetch("INSERT INTO users (friends) VALUES ($1) RETURNING *", friends)


async def find(db: Connection, text: str) -> list[Record]:
    """A bad id finds nothing."""
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:
        return []
    return await db.fetch("SELECT * FROM users WHERE id = $1", int(text))


async def find_all(db: Connection, ids: list[int]) -> list[Record]:
    return await db.fetch("SELECT * FROM users WHERE id = ANY ($1) ORDER BY id", ids)


async def page(db: Connection, after: int, size: int) -> list[Record]:
    return await db.fetch("SELECT * FROM users WHERE id > $1 ORDER BY id LIMIT $2", after, size)


async def since(db: Connection, time: datetime.datetime) -> list[Record]:
    return await db.fetch("SELECT * FROM users WHERE id >= tsid_min($1) ORDER BY id", time)
