"""One row for each key type. The conformance test runs over all of them."""

import dataclasses
import random
import typing


@dataclasses.dataclass
class KeyType:
    name: str
    size: typing.Optional[int]  # None if it varies
    twin: typing.Optional[str] = None
    ignores_case: bool = False
    # For a type whose size varies: makes one value in binary form, and gives its sort key.
    random_value: typing.Optional[typing.Callable] = None
    sort_key: typing.Callable = bytes

    def values(self, count=3000):
        """Distinct values in binary form: the extremes, and many that differ only at the end."""
        rng = random.Random(self.name)
        if self.random_value:
            found = set()
            while len(found) < count:
                found.add(self.random_value(rng))
        else:
            rest = self.size - 1
            found = {bytes([a] + [b] * rest) for a in (0, 0x7F, 0x80, 0xFF) for b in (0, 0xFF)}
            while len(found) < count:
                shared = rng.choice([0, 0, self.size - 2, rng.randrange(self.size)])
                found.add(b"\x9c" * shared + rng.randbytes(self.size - shared))
        ordered = sorted(found)
        rng.shuffle(ordered)
        return ordered


def random_typeid(rng):
    prefix = rng.choice([b"", b"a", b"a_b", b"ab", b"subscription", b"z" * 63])
    return prefix + b"\0" + rng.randbytes(16)


def random_scoped_id(rng):
    segments = ["a", "a!", "a-b", "ab", "B", "é", "%_", "organization", "x" * 300]
    return ("/" + "/".join(rng.choices(segments, k=2 * rng.randrange(4)))).encode()


KEY_TYPES = [
    KeyType("tsid", 8, twin="bigint", ignores_case=True),
    KeyType("shortuuid", 16, twin="uuid"),
    KeyType("base58", 16, twin="uuid"),
    KeyType("ulid", 16, twin="uuid", ignores_case=True),
    KeyType("objectid", 12, ignores_case=True),
    KeyType("pushid", 15),
    KeyType("ksuid", 20),
    KeyType("typeid", None, random_value=random_typeid),
    KeyType("scoped_id", None, random_value=random_scoped_id, sort_key=lambda id: id.split(b"/")),
]


def copy_binary(session, table, values):
    """Loads one column, through the type's receive function."""
    with session.cursor().copy(f"COPY {table} FROM STDIN (FORMAT binary)") as copy:
        copy.set_types(["bytea"])
        for value in values:
            copy.write_row([value])
