"""Ids go from the database to Python's libraries, and back."""

import uuid

import bson
import psycopg
import shortuuid


def main():
    connection = psycopg.connect()

    def row(query, *values):
        return connection.execute(query, values).fetchone()

    for _ in range(300):
        text, id = row("SELECT id, id::uuid FROM shortuuid_generate() id")
        assert shortuuid.decode(text) == id
        assert shortuuid.decode(row("SELECT shortuuid_to_legacy(%s)", text)[0], legacy=True) == id
        for id in (uuid.uuid4(), uuid.UUID(int=id.int % 2**70)):
            assert row("SELECT %s::shortuuid::uuid", shortuuid.encode(id)) == (id,)

        fields = "SELECT id, id::bytea, objectid_timestamp(id) FROM "
        for text, *parts in (
            row(fields + "objectid_generate() id"),
            row(fields + "objectid_try(%s) id", str(bson.ObjectId())),
        ):
            assert [bson.ObjectId(text).binary, bson.ObjectId(text).generation_time] == parts


if __name__ == "__main__":
    main()
