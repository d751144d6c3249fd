"""The long run behind scripts/soak."""

import argparse
import random
import sys
import time

import psycopg

from cluster import Cluster
from promise import GENERATORS, HOUR, SETUP, Witness


def soak(cluster, kills, ids, minutes):
    rng = random.Random(0)
    # The ids that do not sort must all be remembered, so fewer of those are drawn.
    sorting = Witness([g for g in GENERATORS if g.sorted_bytes is None])
    others = Witness([g for g in GENERATORS if g.sorted_bytes is not None])
    start, offset, killed = time.monotonic(), 0, 0

    def jitter():
        nonlocal offset
        offset += rng.choice([0.002, 0.002, 0.1, 2, 2, HOUR]) * rng.uniform(-1, 1)
        cluster.clock.shift(offset)

    while killed < kills or sorting.count + others.count < ids:
        if time.monotonic() - start > 60 * minutes:
            sys.exit("\nthe time is up")
        gone = [psycopg.OperationalError]
        with sorting.load(cluster.connect, 3, 2000, gone), others.load(
            cluster.connect, 1, 20, gone
        ):
            for _ in range(rng.randrange(200)):
                jitter()
                time.sleep(0.01)
            if killed % 2:
                cluster.kill_backend(cluster.connect())
            else:
                cluster.kill()
        # Half the time the clock can change between any two ids, which is slow.
        cluster.clock.cached = killed % 4 == 0
        killed += 1
        sorting.forget()
        offset -= rng.uniform(0, HOUR) if rng.random() < 0.5 else 0
        jitter()
        if not cluster.postmaster:
            cluster.restart()
        print(f"\r{killed} kills, {sorting.count + others.count:,} ids", end="", flush=True)
    print(f", none repeated or out of order, in {time.monotonic() - start:.0f} seconds")


def main():
    parser = argparse.ArgumentParser("scripts/soak")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--ids", type=int, default=100_000_000)
    parser.add_argument("--minutes", type=float, default=30)
    arguments = parser.parse_args()
    cluster = Cluster(fake_clock=True).initdb()
    try:
        cluster.start({"idgen.node": 1, "wal_writer_delay": "10s"})
        cluster.psql(SETUP)
        soak(cluster, **vars(arguments))
    finally:
        cluster.remove()


if __name__ == "__main__":
    main()
