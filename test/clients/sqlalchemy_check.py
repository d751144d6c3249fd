"""Usage: sqlalchemy_check.py DATABASE_TO_COPY_THE_SCHEMA_TO"""

import sys

import psycopg
from idgen_types import Tsid, register, use_idgen
from models import Base, Comment, Item, Order, Post, by_text, by_texts
from sqlalchemy import MetaData, create_engine, func, select, text
from sqlalchemy.orm import Session


def add(session, *rows):
    session.add_all(rows)
    session.flush()
    return rows


def check_native(session):
    first, second, _ = add(session, Order(), Order(), Order())
    assert (len(first.id), len(first.ref)) == (13, 22) and first.id < second.id
    assert session.scalar(by_text(Order, f" {first.id.lower()} ")) is first
    assert session.scalar(select(Order).filter_by(ref=first.ref)) is first
    assert set(session.scalars(by_texts(Order, [first.id, second.id]))) == {first, second}
    assert session.scalars(select(Order).where(Order.id.in_([second.id]))).all() == [second]
    add(session, Item(order_id=second.id))
    assert session.scalars(select(Order).join(Item)).all() == [second]
    assert session.scalar(select(func.array_agg(Item.order_id))) == [second.id]
    assert session.scalar(text("SELECT array_agg(order_id) FROM items")) == [second.id]
    assert session.scalar(by_text(Order, "nope")) is None


def check_plain(session):
    first, second, _ = add(session, Post(), Post(), Post())
    assert first.id > 2**53 and first.ref.version == 4
    assert (len(first.id_text), len(first.ref_text)) == (13, 22)
    assert session.scalar(by_text(Post, first.id_text)) is first
    assert set(session.scalars(by_texts(Post, [first.id_text, second.id_text]))) == {first, second}
    add(session, Comment(post_id=second.id))
    assert session.scalars(select(Post).join(Comment)).all() == [second]
    assert session.scalar(by_text(Post, "nope")) is None


def check_psycopg_alone():
    with psycopg.connect() as connection:
        register(connection)
        with connection.cursor().copy("COPY orders (id) FROM STDIN (FORMAT binary)") as copy:
            copy.set_types(["bigint"])
            copy.write_row([32])
        assert connection.execute("SELECT array_agg(id) FROM orders").fetchone() == (
            ["0000000000010"],
        )


def main(other):
    first, second = (create_engine(f"postgresql+psycopg:///{name}") for name in ("", other))
    for engine in (first, second):
        use_idgen(engine)
    Base.metadata.create_all(first)
    reflected = MetaData()
    reflected.reflect(first)
    assert isinstance(reflected.tables["orders"].c.id.type, Tsid)
    reflected.create_all(second)
    for engine in (first, second):
        with Session(engine) as session:
            check_native(session)
            check_plain(session)
        engine.dispose()
    check_psycopg_alone()


if __name__ == "__main__":
    main(*sys.argv[1:])
