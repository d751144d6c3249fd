import uuid

from idgen_types import Base58, Tsid
from sqlalchemy import ARRAY, BigInteger, ForeignKey, Select, any_, cast, func, literal, select
from sqlalchemy.orm import DeclarativeBase, Mapped, column_property, mapped_column


class Base(DeclarativeBase):
    pass


class Order(Base):
    __tablename__ = "orders"
    id: Mapped[str] = mapped_column(Tsid, primary_key=True, server_default=func.tsid_generate())
    ref: Mapped[str] = mapped_column(Base58, server_default=func.base58_generate())


class Item(Base):
    __tablename__ = "items"
    id: Mapped[str] = mapped_column(Tsid, primary_key=True, server_default=func.tsid_generate())
    order_id: Mapped[str] = mapped_column(Tsid, ForeignKey(Order.id))


class Post(Base):
    __tablename__ = "posts"
    id: Mapped[int] = mapped_column(
        BigInteger, primary_key=True, server_default=func.tsid_generate()
    )
    ref: Mapped[uuid.UUID] = mapped_column(server_default=func.idgen_uuid_v4())
    id_text: Mapped[str] = column_property(cast(id, Tsid))
    ref_text: Mapped[str] = column_property(cast(ref, Base58))


class Comment(Base):
    __tablename__ = "comments"
    id: Mapped[int] = mapped_column(
        BigInteger, primary_key=True, server_default=func.tsid_generate()
    )
    post_id: Mapped[int] = mapped_column(BigInteger, ForeignKey(Post.id))


def by_text(model: type[Order | Post], text: str) -> Select:
    """A bad id finds nothing."""
    return select(model).where(model.id == func.tsid_try(text))


def by_texts(model: type[Order | Post], texts: list[str]) -> Select:
    """As bigint, the list can use the index of a native column or of a plain one."""
    ids = cast(literal(texts, ARRAY(Tsid)), ARRAY(BigInteger))
    return select(model).where(model.id == any_(ids))
