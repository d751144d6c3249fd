"""Runs benchmark suites, each of which returns Markdown. scripts/bench calls this."""

import argparse
import os
import pathlib
import re
import subprocess

import charts
import checks
import inserts
import instructions
import measure
import migration
import per_call
import plain_sql
import plans
import polling
import public_ids
import queries

PAGE = pathlib.Path(__file__).resolve().parents[2] / "docs" / "performance.md"
SUITES = {
    suite.__name__: suite
    for suite in (
        per_call.calls,
        instructions.transaction,
        per_call.first_use,
        per_call.text,
        per_call.twins,
        inserts.inserts,
        inserts.pgbench,
        inserts.growth,
        per_call.sustained,
        inserts.lease,
        queries.time,
        queries.scoped,
        plans.plans,
        instructions.planning,
        plans.gist,
        polling.settled,
        checks.check,
        migration.migration,
        plain_sql.portable,
        public_ids.public_ids,
        per_call.core,
    )
}


def machine():
    processor = re.search(r"model name\s*: (.*)", pathlib.Path("/proc/cpuinfo").read_text())
    version = subprocess.check_output([f"{os.environ['IDGEN_BINDIR']}/postgres", "-V"], text=True)
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"PostgreSQL {version.split()[2]}, on {os.cpu_count()} cores of "
        f"{processor[1] if processor else os.uname().machine} with {memory:.0f} GiB of memory."
    )


def without_targets(result):
    """They are for developers, and not for the manual."""
    return "\n\n".join(
        re.sub(r"[^|\n]*\|$", "", block, flags=re.M) if "| Target |" in block else block
        for block in result.split("\n\n")
    )


def report(name, result, write):
    measure.progress("")
    print(f"\n## {name}\n\n{result}", flush=True)
    if write and f"<!-- {name} -->" in PAGE.read_text():
        before, rest = PAGE.read_text().split(f"<!-- {name} -->\n")
        after = rest[rest.index("<!-- end -->") :]
        PAGE.write_text(f"{before}<!-- {name} -->\n\n{without_targets(result)}\n\n{after}")


def main():
    parser = argparse.ArgumentParser("scripts/bench")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("suites", nargs="*", choices=[*SUITES, []])
    arguments = parser.parse_args()
    charts.directory = PAGE.parent / "charts" if arguments.write else None
    report("machine", machine(), arguments.write)
    for name in arguments.suites or SUITES:
        report(name, SUITES[name](), arguments.write)


if __name__ == "__main__":
    main()
