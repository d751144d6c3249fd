"""Timing in interleaved rounds, and tables of the results."""

import contextlib
import dataclasses
import random
import statistics
import sys
import time

from cluster import Cluster

# As in production, with nothing in the background and one process to a query.
SETTINGS = {
    "fsync": "on",
    "shared_buffers": "4GB",
    "max_wal_size": "8GB",
    "work_mem": "256MB",
    "maintenance_work_mem": "512MB",
    "autovacuum": "off",
    "jit": "off",
    "max_parallel_workers_per_gather": 0,
    "max_parallel_maintenance_workers": 0,
}


@contextlib.contextmanager
def server(install="CREATE EXTENSION idgen", **settings):
    cluster = Cluster().initdb()
    try:
        with cluster.start({**SETTINGS, **settings}).connect() as session:
            session.execute(install)
            yield cluster, session
    finally:
        cluster.remove()


def progress(text):
    print(f"\r{text[:78]:78}\r", end="", file=sys.stderr, flush=True)


def timed(session, query):
    """In milliseconds."""
    start = time.perf_counter()
    session.execute(query)
    return (time.perf_counter() - start) * 1000


@dataclasses.dataclass
class Sample:
    values: list

    @property
    def median(self):
        return statistics.median(self.values)

    def over(self, other):
        """The ratio in each round, which cancels the machine's slow drift."""
        return Sample([a / b for a, b in zip(self.values, other.values, strict=True)])

    def __str__(self):
        """The median, and half the interquartile range."""
        low, _, high = statistics.quantiles(self.values, method="inclusive")
        return f"{number(self.median)} ±{50 * (high - low) / self.median:.0f}%"


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def interleave(names, measure, rounds):
    """Calls measure(name) for every name in each round, in a new order. Returns their Samples."""
    order = list(dict.fromkeys(names))
    samples = {name: Sample([]) for name in order}
    shuffler = random.Random(0)
    for round in range(rounds):
        shuffler.shuffle(order)
        for name in order:
            progress(f"round {round + 1} of {rounds}: {name}")
            samples[name].values.append(measure(name))
    return samples


def table(header, rows):
    first, *rest = ("| " + " | ".join(map(str, line)) + " |" for line in [header, *rows])
    return "\n".join([first, "|" + "---|" * len(header), *rest])


def comparison(samples, pairs, unit="ms"):
    """A row for each (ours, theirs, target), where the target is how many times as fast."""
    rows = []
    for ours, theirs, target in pairs:
        if ours in samples and theirs in samples:
            ratio = samples[theirs].over(samples[ours])
            goal = f"{target:.2f}{'' if ratio.median >= target else ', missed'}" if target else ""
            rows.append([ours, samples[ours], theirs, samples[theirs], ratio, goal])
    return table(["Work", unit, "Against", unit, "Times as fast", "Target"], rows)


def compare_queries(session, queries, pairs, rounds):
    """`queries` maps names to SQL. Returns the table and the samples."""
    samples = interleave(queries, lambda name: timed(session, queries[name]), rounds)
    return comparison(samples, pairs), samples


def megabytes(session, relation):
    return session.value("SELECT pg_relation_size(%s)", relation) / 2**20
