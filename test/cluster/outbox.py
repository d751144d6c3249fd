"""Writers that sleep and roll back at random, and a poller that follows their rows by the key."""

import concurrent.futures
import contextlib
import random
import threading
import time
import uuid

from cluster import wait_until


class Outbox:
    name = "outbox"

    def __init__(self, session, type="tsid", new="tsid_generate()", bound="tsid_settled()"):
        session.execute(f"CREATE TABLE outbox (id {type} PRIMARY KEY DEFAULT {new})")
        self.type, self.bound = type, bound
        self.seen = []

    def poll(self, session):
        conditions = [f"id > %s::text::{self.type}"] * bool(self.seen)
        conditions += [f"id < {self.bound}"] * bool(self.bound)
        query = f"""SELECT id::text FROM outbox WHERE {" AND ".join(conditions) or "true"}
            ORDER BY outbox.id LIMIT 100"""
        with session.transaction():
            rows = session.column(query, *self.seen[-1:])
        self.seen += rows
        return rows

    def write(self, session, two_phase):
        insert = f"INSERT INTO {self.name} DEFAULT VALUES"
        session.execute(f"BEGIN; SAVEPOINT s; {insert}")
        time.sleep(random.choice([0, 0, 0.001, 0.01]))
        session.execute(random.choice([insert, "RELEASE s", f"ROLLBACK TO s; {insert}"]))
        end = random.choice(["COMMIT", "COMMIT", "COMMIT", "ROLLBACK"])
        if two_phase and random.random() < 0.5:
            name = uuid.uuid4()
            session.execute(f"PREPARE TRANSACTION '{name}'")
            time.sleep(random.choice([0, 0.005]))
            end += f" PREPARED '{name}'"
        session.execute(end)

    @contextlib.contextmanager
    def load(self, connect, poller, writers=6, two_phase=False, until=()):
        """One of the errors in `until` ends a session."""
        stop = threading.Event()

        def repeat(session, work, *arguments):
            with contextlib.closing(session), contextlib.suppress(*until):
                while not stop.is_set():
                    work(session, *arguments)

        with concurrent.futures.ThreadPoolExecutor(writers + 1) as pool:
            workers = [
                pool.submit(repeat, connect(), self.write, two_phase) for _ in range(writers)
            ]
            workers.append(pool.submit(repeat, poller, self.poll))
            try:
                yield lambda rows: wait_until(
                    lambda: len(self.seen) >= rows or any(worker.done() for worker in workers)
                )
            finally:
                stop.set()
            for worker in workers:
                worker.result()

    def missed(self, session):
        """When the writers have stopped. No row may have been seen twice, or be gone."""
        while self.poll(session):
            pass
        rows = set(session.column(f"SELECT id::text FROM {self.name}"))
        assert len(set(self.seen)) == len(self.seen) and rows >= set(self.seen)
        return rows - set(self.seen)


class PolledOutbox(Outbox):
    """Its consumer calls idgen_poll."""

    def __init__(self, session, column="bigserial", name="outbox"):
        session.execute(f"CREATE TABLE {name} (id {column} PRIMARY KEY)")
        self.seen, self.name = [], name

    def poll(self, session):
        query = f"SELECT id::text FROM idgen_poll(NULL::{self.name}, %s::text)"
        rows = session.column(query, (self.seen or [None])[-1])
        self.seen += rows
        return rows
