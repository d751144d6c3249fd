import asyncpg


async def use_idgen(connection: asyncpg.Connection) -> None:
    """Call it on each connection, or pass it to create_pool as `init`."""
    for name in ("tsid", "base58"):
        await connection.set_type_codec(name, schema="public", encoder=str, decoder=str)
