"""The released versions, and putting a release's own build in place of the present one."""

import contextlib
import fcntl
import os
import pathlib
import shutil
import subprocess

ROOT = pathlib.Path(__file__).resolve().parents[2]
RELEASES = ROOT / "src/sql/releases"
COMMITS = dict(map(str.split, (RELEASES / "COMMITS").read_text().splitlines()))
VERSIONS = list(COMMITS)


def directory(option):
    config = pathlib.Path(os.environ["IDGEN_BINDIR"], "pg_config")
    return pathlib.Path(subprocess.check_output([config, option], text=True).strip())


@contextlib.contextmanager
def installation_lock(alone):
    """All tests share one installation, so one that changes its files runs alone."""
    with open(pathlib.Path(os.environ["IDGEN_BINDIR"], "postgres")) as file:
        fcntl.flock(file, fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
        yield


@contextlib.contextmanager
def installed_from(build):
    """Replaces files as a package manager does: a process that has loaded a library keeps it."""
    extension = directory("--sharedir") / "extension"
    places = [
        (file, (extension if file.suffix in (".sql", ".control") else directory("--pkglibdir")))
        for file in build.iterdir()
    ]
    for file, place in places:
        (place / file.name).rename(place / f"{file.name}.main")
        shutil.copy(file, place)
    try:
        yield
    finally:
        for file, place in places:
            (place / f"{file.name}.main").replace(place / file.name)
