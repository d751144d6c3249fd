"""The generators that make the promise, and a witness that holds them to it."""

import concurrent.futures
import contextlib
import dataclasses
import datetime
import itertools
import threading
import typing

import psycopg

from cluster import wait_until
from key_types import TIMED

T = datetime.datetime(2025, 1, 1, tzinfo=datetime.timezone.utc)
HOUR = 3600
HEALTHY_LEAD = 2.502  # seconds, with ticks of a millisecond
WIDE = "idgen_wide_seq"


@dataclasses.dataclass
class Generator:
    call: str
    sequence: str
    send: str  # the function that gives an id's bytes
    time: str  # its time, with {} for the id
    sorted_bytes: typing.Optional[int] = None  # if only the start of an id never goes back

    def timestamp(self):
        return self.time.format(self.call)


def snowflake(sequence, layout):
    # Adding 2^63 makes the bytes of a signed number sort as it does.
    return Generator(
        f"snowflake_generate('{sequence}', '{layout}')",
        sequence,
        "signed_send",
        f"snowflake_timestamp({{}}, '{layout}')",
    )


def setup_of(version):
    return SETUP.replace("idgen;", f"idgen VERSION '{version}';") if version else SETUP


SETUP = """
    CREATE EXTENSION idgen;
    CREATE SEQUENCE discord_seq;
    CREATE SEQUENCE decimal_seq;
    CREATE FUNCTION signed_send(bigint) RETURNS bytea PARALLEL SAFE
        RETURN int8send($1 # (1::bigint << 63))
"""

GENERATORS = [
    *(
        Generator(
            f"{key.name}_generate()",
            key.sequence,
            f"{key.name}_send",
            f"{key.name}_timestamp({{}})",
            key.sorted_bytes or None,
        )
        for key in TIMED
    ),
    Generator("snowflake_generate()", "idgen_snowflake_seq", "int8send", "snowflake_timestamp({})"),
    snowflake("discord_seq", "discord"),
    snowflake("decimal_seq", "decimal"),
    *(
        Generator(call, WIDE, "uuid_send", f"{time}({{}})")
        for call, time in [
            ("idgen_uuid_v6()", "idgen_uuid_timestamp"),
            ("idgen_uuid_v7()", "idgen_uuid_timestamp"),
            ("comb_generate()", "comb_timestamp"),
        ]
    ),
    Generator("shortid_generate()", "idgen_shortid_seq", "textsend", None, sorted_bytes=0),
]
DATED = [g for g in GENERATORS if g.time]
ON_STANDBY = [g for g in GENERATORS if g.sequence == WIDE]
SEQUENCES = sorted({g.sequence for g in GENERATORS})
BUILT_IN = [name for name in SEQUENCES if name.startswith("idgen_")]
OF_USERS = [name for name in SEQUENCES if name not in BUILT_IN]


def draw_query(count, generators=GENERATORS):
    """One row, with a list of new ids in hex for each generator."""
    lists = (
        f"string_agg(encode({g.send}({g.call}), 'hex'), ' ') AS ids{i}"
        for i, g in enumerate(generators)
    )
    return f"SELECT {', '.join(lists)} FROM generate_series(1, {count})"


def draw(session, count, generators=GENERATORS):
    return [ids.split() for ids in session.rows(draw_query(count, generators))[0]]


def lead(session, sequence):
    """In seconds."""
    query = "SELECT ahead FROM idgen_status WHERE generator = %s::regclass"
    return session.value(query, sequence).total_seconds()


@contextlib.contextmanager
def repeating(sessions, statements, until=()):
    """Each session runs the statements in turn, again and again, and is then cancelled. With
    `until`, one of those errors must have ended it."""
    stop = threading.Event()

    def work(session):
        with contextlib.suppress(psycopg.errors.QueryCanceled, *until):
            for statement in itertools.cycle(statements):
                if stop.is_set():
                    return
                session.execute(statement)

    with concurrent.futures.ThreadPoolExecutor(len(sessions)) as pool:
        workers = [pool.submit(work, session) for session in sessions]
        try:
            yield
        finally:
            stop.set()
            for session, worker in zip(sessions, workers):
                wait_until(lambda: worker.done() or not until and session.cancel())
                worker.result()


def in_threads(work, items):
    with concurrent.futures.ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


class Witness:
    """Fails if an id repeats, or sorts before one that was returned before it was asked for."""

    def __init__(self, generators=GENERATORS, ordered=True):
        self.generators = generators
        self.ordered = ordered
        self.highest = [""] * len(generators)
        self.seen = [set() for _ in generators]
        self.count = 0
        self.lock = threading.Lock()

    def draw(self, session, count=20):
        floors = self.highest
        self.see(draw(session, count, self.generators), floors)

    def draw_concurrently(self, sessions, count):
        in_threads(lambda session: self.draw(session, count), sessions)

    def see(self, batch, floors=None):
        """A list of ids for each generator, in the order that one process drew them."""
        with self.lock:
            highest = list(self.highest)
            for i, (generator, ids) in enumerate(zip(self.generators, batch, strict=True)):
                before = len(self.seen[i])
                self.seen[i].update(ids)
                assert len(self.seen[i]) == before + len(ids), f"{generator.call} repeated an id"
                if generator.sorted_bytes is not None:
                    ids = [id[: 2 * generator.sorted_bytes] for id in ids]
                run = [(floors or self.highest)[i], *ids]
                assert not self.ordered or run == sorted(run), f"{generator.call} went back"
                highest[i] = max(highest[i], ids[-1])
                self.count += len(ids)
            self.highest = highest

    def copy(self):
        """For a copy of the database, which goes on from the same point."""
        other = Witness(self.generators, self.ordered)
        other.highest, other.seen = self.highest, [set(seen) for seen in self.seen]
        return other

    def forget(self):
        """Saves memory between loads: where ids ascend, only the highest could still come again."""
        for generator, seen, highest in zip(self.generators, self.seen, self.highest):
            if generator.sorted_bytes is None:
                seen.intersection_update({highest})

    @contextlib.contextmanager
    def load(self, connect, clients=3, count=300, until=(), commit=False):
        """Keeps sessions drawing, in transactions that roll back unless `commit`. One of the
        errors in `until` ends a session."""
        stop = threading.Event()

        def work(session):
            with contextlib.closing(session), contextlib.suppress(*until):
                while not stop.is_set():
                    if not commit:
                        session.execute("BEGIN")
                    self.draw(session, count)
                    if not commit:
                        session.execute("ROLLBACK")

        with concurrent.futures.ThreadPoolExecutor(clients) as pool:
            workers = [pool.submit(work, connect()) for _ in range(clients)]

            def wait_for_progress():
                goal = self.count + 2 * clients * count * len(self.generators)
                wait_until(lambda: self.count >= goal or any(worker.done() for worker in workers))

            try:
                wait_for_progress()
                yield wait_for_progress
            finally:
                stop.set()
            for worker in workers:
                worker.result()
