"""The generators that make the promise, and a witness that holds them to it."""

import concurrent.futures
import dataclasses
import datetime

T = datetime.datetime(2025, 1, 1, tzinfo=datetime.timezone.utc)
HOUR = 3600
WIDE = "idgen_wide_seq"


@dataclasses.dataclass
class Generator:
    call: str
    sequence: str
    send: str  # the function that gives an id's bytes
    time: str  # its time, with {} for the id
    sorted_bytes: int = 99  # how much of an id never goes back

    def timestamp(self):
        return self.time.format(self.call)


def snowflake(sequence, layout):
    # Adding 2^63 makes the bytes of a signed number sort as it does.
    return Generator(f"snowflake_generate('{sequence}', '{layout}')", sequence, "signed_send",
                     f"snowflake_timestamp({{}}, '{layout}')")


SETUP = """
    CREATE EXTENSION idgen;
    CREATE SEQUENCE discord_seq;
    CREATE SEQUENCE decimal_seq;
    CREATE FUNCTION signed_send(bigint) RETURNS bytea PARALLEL SAFE
        RETURN int8send($1 # (1::bigint << 63))
"""

GENERATORS = [
    Generator("tsid_generate()", "idgen_tsid_seq", "tsid_send", "tsid_timestamp({})"),
    Generator("snowflake_generate()", "idgen_snowflake_seq", "int8send", "snowflake_timestamp({})"),
    snowflake("discord_seq", "discord"),
    snowflake("decimal_seq", "decimal"),
    *(Generator(call, WIDE, "uuid_send", f"{time}({{}})") for call, time in [
        ("idgen_uuid_v6()", "idgen_uuid_timestamp"), ("idgen_uuid_v7()", "idgen_uuid_timestamp"),
        ("comb_generate()", "comb_timestamp")]),
    *(Generator(f"{name}_generate()", WIDE, f"{name}_send", f"{name}_timestamp({{}})")
      for name in ("ulid", "pushid", "ksuid", "typeid")),
    Generator("objectid_generate()", WIDE, "objectid_send", "objectid_timestamp({})", sorted_bytes=4),
    Generator("shortid_generate()", "idgen_shortid_seq", "textsend", None, sorted_bytes=0),
]
DATED = [g for g in GENERATORS if g.time]


def draw(session, count, generators=GENERATORS):
    """For each generator, a list of new ids as bytes."""
    calls = ", ".join(f"{g.send}({g.call})" for g in generators)
    return list(zip(*session.rows(f"SELECT {calls} FROM generate_series(1, {count})")))


def in_threads(work, items):
    with concurrent.futures.ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


class Witness:
    """Fails if an id repeats, or sorts before one that it saw in an earlier batch."""

    def __init__(self, generators=GENERATORS):
        self.generators = generators
        self.highest = [b""] * len(generators)
        self.seen = [set() for _ in generators]

    def draw(self, session, count=20):
        self.see([draw(session, count, self.generators)])

    def draw_concurrently(self, sessions, count):
        self.see(in_threads(lambda session: draw(session, count, self.generators), sessions))

    def see(self, batches):
        """Batches that were drawn at the same time, each by one process."""
        for i, generator in enumerate(self.generators):
            for batch in batches:
                before = len(self.seen[i])
                self.seen[i].update(batch[i])
                assert len(self.seen[i]) == before + len(batch[i]), f"{generator.call} repeated"
            runs = [[id[:generator.sorted_bytes] for id in batch[i]] for batch in batches]
            for run in runs:
                assert run == sorted(run), f"{generator.call} went back in one process"
                assert run[0] >= self.highest[i], f"{generator.call} went back"
            self.highest[i] = max(run[-1] for run in runs)
