import asyncio

import asyncpg
from idgen_codecs import use_idgen


async def main():
    connection = await asyncpg.connect()
    await use_idgen(connection)
    insert = "INSERT INTO orders DEFAULT VALUES RETURNING id"
    ids = [await connection.fetchval(insert) for _ in range(3)]
    found = "SELECT array_agg(id ORDER BY id) FROM orders WHERE id = ANY ($1)"
    assert await connection.fetchval(found, ids[:2]) == ids[:2]
    await connection.close()


if __name__ == "__main__":
    asyncio.run(main())
