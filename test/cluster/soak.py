"""The long run behind scripts/soak."""

import argparse
import collections
import contextlib
import os
import random
import sys
import time

import psycopg

from cluster import Clock, Cluster
from outbox import Outbox, PolledOutbox
from promise import GENERATORS, HOUR, OF_USERS, SEQUENCES, SETUP, Witness, repeating

GONE = [psycopg.OperationalError]

# What a further session does during a round.
DISTURBANCES = {
    "nextval": [
        f"SELECT count(nextval('{name}')) FROM generate_series(1, {calls}); SELECT pg_sleep(0.003)"
        for calls in (1, 33, 2000)
        for name in OF_USERS
    ],
    "ALTER SEQUENCE": [
        change.format(name) + "; SELECT pg_sleep(0.01)"
        for change in (
            "ALTER SEQUENCE {} CACHE 5",
            "BEGIN; ALTER SEQUENCE {} RESTART; ROLLBACK",
            "ALTER SEQUENCE {} CACHE 1",
        )
        for name in SEQUENCES
    ],
}


class Soak:
    def __init__(self):
        self.rng = random.Random(0)
        # The ids that do not sort must all be remembered, so fewer of those are drawn.
        self.sorting = Witness([g for g in GENERATORS if g.sorted_bytes is None])
        self.others = Witness([g for g in GENERATORS if g.sorted_bytes is not None])
        self.offset = 0
        self.rounds = collections.Counter()
        self.cluster = Cluster(fake_clock=True)
        self.standby = None

    def start(self):
        # A jump of the clock would look like a standby that has stopped answering.
        settings = {"idgen.node": 1, "wal_writer_delay": "10s", "wal_sender_timeout": 0}
        settings["log_min_messages"] = "error"
        self.cluster.initdb().start(settings)
        self.cluster.psql(f"{SETUP}; ALTER SYSTEM SET client_min_messages = error")
        with self.cluster.connect() as session:
            self.outbox = Outbox(session)
            self.counted = PolledOutbox(session, name="counted")

    def remove(self):
        for cluster in filter(None, (self.cluster, self.standby)):
            cluster.remove()

    @property
    def kills(self):
        return self.rounds.total()

    @property
    def ids(self):
        return self.sorting.count + self.others.count

    def jitter(self):
        self.offset += self.rng.choice([0.002, 0.002, 0.1, 2, 2, HOUR]) * self.rng.uniform(-1, 1)
        self.cluster.clock.shift(self.offset)

    def load_and_kill(self, kind):
        """A standby is promised only what was committed."""
        connect, commit = self.cluster.connect, bool(self.standby)
        with contextlib.ExitStack() as stack:
            stack.enter_context(self.sorting.load(connect, 3, 2000, GONE, commit))
            stack.enter_context(self.others.load(connect, 1, 20, GONE, commit))
            stack.enter_context(self.outbox.load(connect, connect(), 2, until=GONE))
            stack.enter_context(self.counted.load(connect, connect(), 2, until=GONE))
            if kind in DISTURBANCES:
                stack.enter_context(repeating([connect()], DISTURBANCES[kind], GONE))
            for _ in range(self.rng.randrange(100)):
                self.jitter()
                time.sleep(0.01)
            # The sessions put up with a lost connection, which would hide a crash.
            assert "reinitializing" not in self.cluster.log.read_text(), "the server crashed"
            if self.standby or self.rng.random() < 0.5:
                self.cluster.kill()
            else:
                self.cluster.kill_backend(connect())

    def round(self):
        kinds = ["undisturbed", *DISTURBANCES, "promotion"]
        [kind] = self.rng.choices(kinds, weights=[46, 25, 25, 4])
        if kind == "promotion":
            self.standby = Cluster(fake_clock=True)
            self.standby.follow(self.cluster)
        self.load_and_kill(kind)
        if self.standby:
            self.cluster.remove()
            self.cluster, self.standby = self.standby.promote(), None

        self.rounds[kind] += 1
        self.sorting.forget()
        self.offset -= self.rng.uniform(0, HOUR) if self.rng.random() < 0.5 else 0
        self.jitter()
        self.cluster.log.write_text("")
        if not self.cluster.postmaster:
            # Half the time the clock can change between any two ids, which is slow.
            self.cluster.clock.cached = self.rng.random() < 0.5
            self.cluster.restart()

    def check_outbox(self):
        with self.cluster.connect() as session:
            assert self.outbox.missed(session) == self.counted.missed(session) == set()


def main():
    parser = argparse.ArgumentParser("scripts/soak")
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--ids", type=int, default=1_000_000_000)
    parser.add_argument("--minutes", type=float, default=120)
    wanted = parser.parse_args()
    Clock.preload = [f"{os.environ['TMPDIR']}/no_timers.so"]
    soak, start = Soak(), time.monotonic()
    try:
        soak.start()
        while soak.kills < wanted.kills or soak.ids < wanted.ids:
            if time.monotonic() - start > 60 * wanted.minutes:
                sys.exit("\nthe time is up")
            soak.round()
            print(f"\r{soak.kills} kills, {soak.ids:,} ids", end="", flush=True)
        soak.check_outbox()
    except Exception:
        print(f"\nThe server's log ends:\n{soak.cluster.log.read_text()[-5000:]}", file=sys.stderr)
        raise
    finally:
        soak.remove()
    print(f", none repeated or out of order, in {time.monotonic() - start:.0f} seconds")
    print(f"A poller saw each of {len(soak.outbox.seen):,} rows once")
    print("Rounds:", ", ".join(f"{count} {kind}" for kind, count in soak.rounds.most_common()))


if __name__ == "__main__":
    main()
