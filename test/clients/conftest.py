import itertools
import os
import pathlib
import socket
import subprocess

import pytest

from cluster import Cluster

NAMES = (f"db{n}" for n in itertools.count())
TABLES = "(order|item|post|comment)s?$"


class Database:
    def __init__(self, cluster, port, setup):
        self.name = next(NAMES)
        self.environment = {
            **os.environ,
            "PATH": f"{cluster.bindir}:{os.environ['PATH']}",
            "PGHOST": "127.0.0.1",
            "PGPORT": str(port),
            "PGUSER": "postgres",
            "PGDATABASE": self.name,
        }
        self.run("psql", "-Xd", "postgres", "-c", f"CREATE DATABASE {self.name}")
        self.run("psql", "-Xv", "ON_ERROR_STOP=1", stdin=setup)

    def run(self, *command, stdin="", **variables):
        """Runs a client, which finds the database in the PG* variables, and returns its output."""
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            text=True,
            cwd=pathlib.Path(__file__).parent,
            env={**self.environment, **variables},
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    def columns(self):
        """Every column with its type and default, and every constraint."""
        return self.run(
            "psql",
            "-XAt",
            stdin=f"""
            SELECT table_name, column_name, udt_name, column_default FROM information_schema.columns
            WHERE table_name ~ '{TABLES}' ORDER BY 1, 2;
            SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint
            WHERE conrelid::regclass::text ~ '{TABLES}' ORDER BY 1, 2""",
        )


@pytest.fixture(scope="session")
def new_database():
    """JDBC cannot use a Unix socket, so this server listens on the loopback address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    cluster = Cluster(port=port).initdb()
    try:
        cluster.start({"listen_addresses": "127.0.0.1"})
        yield lambda setup="CREATE EXTENSION idgen": Database(cluster, port, setup)
    finally:
        cluster.remove()
