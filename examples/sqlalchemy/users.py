import datetime
import re

from idgen_types import Key
from sqlalchemy import ARRAY, BigInteger, Insert, Select, false, func, insert, select, text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class User(Base):
    __tablename__ = "users"
    id: Mapped[int] = mapped_column(
        BigInteger, primary_key=True, server_default=text("tsid_generate()")
    )
    friends: Mapped[list[int]] = mapped_column(ARRAY(BigInteger))


def generated(name: str, **options: bool) -> Mapped[str]:
    return mapped_column(Key(name), server_default=text(f"{name}_generate()"), **options)


class Keys(Base):
    __tablename__ = "keys"
    tsid = generated("tsid", primary_key=True)
    order_id = mapped_column(Key("order_id"))
    ulid = generated("ulid")
    base58 = generated("base58")
    shortuuid = generated("shortuuid")
    objectid = generated("objectid")
    pushid = generated("pushid")
    ksuid = generated("ksuid")
    scoped_id = mapped_column(Key("scoped_id"))


def add(friends: list[int]) -> Insert:
    return insert(User).values(friends=friends).returning(User)


def find(id: str) -> Select:
    """A bad id finds nothing."""
    is_bigint = re.fullmatch("[0-9]{1,19}", id) and int(id) < 2**63
    return select(User).where(User.id == int(id) if is_bigint else false())


def find_all(ids: list[int]) -> Select:
    return select(User).where(User.id.in_(ids)).order_by(User.id)


def page(after: int, size: int) -> Select:
    return select(User).where(User.id > after).order_by(User.id).limit(size)


def since(time: datetime.datetime) -> Select:
    return select(User).where(User.id >= func.tsid_min(time)).order_by(User.id)
