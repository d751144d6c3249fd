"""Real PostgreSQL clusters for tests, each on a private socket and with a clock of its own."""

import contextlib
import datetime
import glob
import os
import pathlib
import pwd
import shutil
import signal
import subprocess
import tempfile
import time

import psycopg

# The server refuses to run as root.
NOBODY = pwd.getpwnam("nobody")
SERVER_USER = (
    {"user": NOBODY.pw_uid, "group": NOBODY.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}
)

# Tests kill processes, not the machine, so they need no fsync.
SETTINGS = {"listen_addresses": "", "fsync": "off", "shared_buffers": "32MB", "timezone": "UTC"}
SETTINGS["jit"] = "off"  # or each plan that needs a disabled method is compiled, for its cost


class Session(psycopg.Connection):
    def rows(self, query, *params):
        return self.execute(query, params or None).fetchall()

    def column(self, query, *params):
        return [row[0] for row in self.rows(query, *params)]

    def value(self, query, *params):
        [[result]] = self.rows(query, *params)
        return result

    def plan(self, query, options="COSTS OFF"):
        return "\n".join(self.column(f"EXPLAIN ({options}) {query}"))

    def estimate(self, query):
        return self.value(f"EXPLAIN (FORMAT JSON) {query}")[0]["Plan"]["Plan Rows"]

    def error(self, query, *params):
        """Runs a statement that must fail, and returns the server's diagnostics."""
        try:
            self.execute(query, params or None)
        except psycopg.Error as error:
            assert error.sqlstate, error
            return error.diag
        raise AssertionError(f"no error from: {query[:500]}")

    def wait_event_of(self, other):
        """What another session is waiting for. A generator's sleep is "sleep" on every version."""
        query = "SELECT wait_event FROM pg_stat_activity WHERE pid = %s"
        event = self.value(query, other.info.backend_pid)
        sleep = "idgen" if self.info.server_version >= 170000 else "Extension"
        return "sleep" if event == sleep else event

    def notices(self):
        """A list that collects the message, detail and hint of each from now on."""
        found = []
        self.add_notice_handler(
            lambda n: found.append((n.message_primary, n.message_detail, n.message_hint))
        )
        return found

    def disable(self, *methods):
        """Leaves the planner every method but these."""
        self.execute("RESET ALL")
        for method in methods:
            self.execute(f"SET enable_{method} = off")

    def force_parallel(self):
        self.execute(
            "SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0;"
            "SET min_parallel_table_scan_size = 0; SET max_parallel_workers_per_gather = 3"
        )


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


class Clock:
    """What libfaketime tells a server's processes. It may be changed while they run."""

    preload = []  # further libraries

    def __init__(self, path):
        self.path = path
        self.cached = False  # if true, calls are fast, and see a change up to a second late
        self.shift(0)

    def shift(self, seconds):
        self._write(f"{seconds:+f}")

    def freeze(self, moment, plus_ms=0):
        # Half a millisecond in, since libfaketime reads the fraction as a float.
        moment += datetime.timedelta(milliseconds=plus_ms + 0.5)
        self._write(moment.strftime("%Y-%m-%d %H:%M:%S.%f"))

    def _write(self, text):
        new = self.path.with_suffix(".new")
        new.write_text(text + "\n")
        new.replace(self.path)

    def environment(self):
        libraries = glob.glob("/usr/lib*/**/faketime/libfaketime.so.1")
        libraries += glob.glob("/usr/lib*/faketime/libfaketime.so.1")
        return {
            "LD_PRELOAD": ":".join([libraries[0], *self.preload]),
            "FAKETIME_TIMESTAMP_FILE": str(self.path),
            "FAKETIME_CACHE_DURATION" if self.cached else "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
        }


class Cluster:
    def __init__(self, bindir=None, fake_clock=False, port=5432):
        self.port = port
        self.bindir = pathlib.Path(bindir or os.environ["IDGEN_BINDIR"])
        self.home = pathlib.Path(tempfile.mkdtemp(prefix="pg"))
        if SERVER_USER:
            os.chown(self.home, NOBODY.pw_uid, NOBODY.pw_gid)
        self.data = self.home / "data"
        self.log = self.home / "log"
        self.clock = Clock(self.home / "clock") if fake_clock else None
        self.postmaster = None

    def environment(self, with_clock=False):
        clock = self.clock.environment() if with_clock and self.clock else {}
        return {
            "PATH": os.environ["PATH"],
            "TZ": "UTC",
            "PGHOST": str(self.home),
            "PGPORT": str(self.port),
            "PGUSER": "postgres",
            **clock,
        }

    def run(self, program, *arguments, stdin=None, with_clock=False):
        """Runs one of the server's programs, or any given by path, and returns its output."""
        done = subprocess.run(
            [self.bindir / program, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=self.home,
            env=self.environment(with_clock),
            **SERVER_USER,
        )
        assert done.returncode == 0, f"{program}: {done.stdout[-2000:]}{done.stderr[-2000:]}"
        return done.stdout

    def psql(self, script, *arguments):
        return self.run("psql", "-XqAt", "-v", "ON_ERROR_STOP=1", *arguments, stdin=script)

    def initdb(self, *options):
        self.run(
            "initdb",
            "-D",
            self.data,
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
            *options,
        )
        return self

    def copy_of(self, source, *options):
        self.run(
            "pg_basebackup", "-d", source.conninfo(), "-D", self.data, "-c", "fast", "-N", *options
        )
        return self

    def follow(self, primary):
        """Starts as its synchronous standby."""
        self.copy_of(primary, "-R").start({"synchronous_standby_names": ""})
        primary.configure({"synchronous_standby_names": "*"})
        with primary.connect() as session:
            session.execute("SELECT pg_reload_conf()")
            query = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
            wait_until(lambda: session.rows(query))
        return self

    def upgrade_from(self, old):
        """`old` must have data checksums."""
        old.stop()
        self.initdb("--data-checksums")
        paths = ["-b", old.bindir, "-B", self.bindir, "-d", old.data, "-D", self.data]
        self.run("pg_upgrade", *paths, "-U", "postgres")
        return self

    @contextlib.contextmanager
    def pooler(self, dbname="postgres", port=6432):
        """pgbouncer in transaction mode, with two connections to the server. Yields its port."""
        (self.home / "pgbouncer.ini").write_text(
            f"[databases]\n{dbname} = {self.conninfo(dbname)}\n[pgbouncer]\nlisten_port = {port}\n"
            f"unix_socket_dir = {self.home}\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 2\n"
        )
        program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
        process = subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=self.home, **SERVER_USER)
        try:
            wait_until(lambda: self.is_ready(dbname=dbname, port=port))
            yield port
        finally:
            process.kill()
            process.wait()

    def promote(self):
        self.psql("SELECT pg_promote()")
        return self

    def configure(self, settings):
        with open(self.data / "postgresql.conf", "a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def start(self, settings=None):
        self.configure({**SETTINGS, "unix_socket_directories": self.home, **(settings or {})})
        return self.restart()

    def restart(self):
        """Starts with the settings as they are. Not through pg_ctl, which compares clocks."""
        self.stop()
        with open(self.log, "a") as log:
            self.postmaster = subprocess.Popen(
                [self.bindir / "postgres", "-D", self.data],
                stdout=log,
                stderr=log,
                cwd=self.home,
                env=self.environment(with_clock=True),
                **SERVER_USER,
            )
        wait_until(self.is_ready)
        return self

    def is_ready(self, **where):
        assert self.postmaster.poll() is None, self.log.read_text()
        try:
            self.connect(**where).close()
        except psycopg.OperationalError:
            return False
        return True

    def connect(self, dbname="postgres", user="postgres", **options):
        return Session.connect(
            host=str(self.home),
            dbname=dbname,
            user=user,
            autocommit=True,
            client_encoding="UTF8",
            **{"port": self.port, "prepare_threshold": None, **options},
        )

    def conninfo(self, dbname="postgres"):
        return f"host={self.home} port={self.port} dbname={dbname} user=postgres"

    def stop(self, how=signal.SIGINT):
        if self.postmaster:
            self.postmaster.send_signal(how)
            self.postmaster.wait(60)
            self.postmaster = None

    def processes(self):
        pid = self.postmaster.pid
        children = pathlib.Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [pid, *map(int, children)]

    def pause_wal_writer(self):
        """Until kill()."""
        with self.connect() as session:
            [pid] = wait_until(
                lambda: session.column(
                    "SELECT pid FROM pg_stat_activity WHERE wait_event = 'WalWriterMain'"
                )
            )
        os.kill(pid, signal.SIGSTOP)

    def kill(self):
        """kill -9 for the postmaster and everything that it started."""
        self.postmaster.send_signal(signal.SIGSTOP)
        pids = self.processes()
        for pid in reversed(pids):  # the postmaster is last, or its children could end first
            with contextlib.suppress(ProcessLookupError):  # it was reaped as the signal came
                os.kill(pid, signal.SIGKILL)
        self.postmaster.wait()
        self.postmaster = None
        wait_until(lambda: all(process_state(pid) == "Z" for pid in pids))

    def kill_backend(self, session):
        """kill -9 for one backend. Returns when the postmaster has restarted the others."""
        restarts = self.log.read_text().count("reinitializing")
        os.kill(session.info.backend_pid, signal.SIGKILL)
        wait_until(lambda: self.log.read_text().count("reinitializing") > restarts)
        wait_until(self.is_ready)

    def remove(self):
        if self.postmaster:
            with contextlib.suppress(OSError):
                for pid in self.processes():
                    os.kill(pid, signal.SIGCONT)
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.home)


def process_state(pid):
    """Its letter, as ps shows it. A process that is gone counts as a zombie."""
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
    return "Z"
