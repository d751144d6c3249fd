"""Runs benchmark suites, each of which returns Markdown. scripts/bench calls this."""

import argparse
import os
import pathlib
import re
import subprocess

import charts
import checks
import functions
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
import recommended
import upkeep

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
        recommended.time_filters,
        recommended.time_filters_on_partitions,
        recommended.portable_beside_the_last_release,
        instructions.planning,
        plans.gist,
        polling.settled,
        checks.check,
        upkeep.poll,
        upkeep.partitions,
        migration.migration,
        plain_sql.portable,
        public_ids.public_ids,
        functions.functions,
        per_call.core,
    )
}

# The suites of the page, and how the rows that it shows begin.
ON_PAGE = {
    "calls": r"`(tsid_generate|idgen_uuid_v[47])\(",
    "transaction": "",
    "pgbench": r"[18] \| on",
    "growth": r"(bigserial|tsid|uuid_v7|random_uuid) ",
    "lease": "",
    "time_filters": r"\w+: (the last hour|a month), by a bound|extension: a month",
    "poll": "",
    "migration": r"\w+ \| 2,000,000",
    "partitions": r"(extension|portable) \| (1,000|[\d.]+ \| [\d.,]+ \|$)",
    "public_ids": "a page|`p.*_id` ",
    "portable": r"`tsid_generate\(\)`(,|.*nextval)",
}


def machine():
    processor = re.search(r"model name\s*: (.*)", pathlib.Path("/proc/cpuinfo").read_text())
    version = subprocess.check_output([f"{os.environ['IDGEN_BINDIR']}/postgres", "-V"], text=True)
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"PostgreSQL {version.split()[2]}, on {os.cpu_count()} cores of "
        f"{processor[1] if processor else os.uname().machine} with {memory:.0f} GiB of memory."
    )


def excerpt(result, beginning):
    """Those rows of a suite's tables, without the targets, which are for developers."""
    tables = {}
    for block in result.split("\n\n"):
        if "| Target |" in block:
            block = re.sub(r"[^|\n]*\|$", "", block, flags=re.M)
        header, rule, *rows = block.splitlines()
        shown = [row for row in rows if re.match(beginning, row.removeprefix("| "))]
        tables.setdefault(f"{header}\n{rule}", []).extend(shown)
    return "\n\n".join("\n".join([head, *rows]) for head, rows in tables.items() if rows)


def report(name, result):
    measure.progress("")
    print(f"\n## {name}\n\n{result}", flush=True)
    return result


def write_page(blocks):
    page = PAGE.read_text()
    for name, text in blocks.items():
        before, rest = page.split(f"<!-- {name} -->\n")
        page = f"{before}<!-- {name} -->\n\n{text}\n\n{rest[rest.index('<!-- end -->') :]}"
    PAGE.write_text(page)


def main():
    parser = argparse.ArgumentParser("scripts/bench")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("suites", nargs="*", choices=[*SUITES, []])
    arguments = parser.parse_args()
    charts.directory = PAGE.parent / "charts" if arguments.write else None
    names = [*ON_PAGE, *arguments.suites] if arguments.write else arguments.suites or SUITES
    report("machine", machine())
    results = {name: report(name, SUITES[name]()) for name in dict.fromkeys(names)}
    if arguments.write:
        shown = {name: excerpt(results[name], rows) for name, rows in ON_PAGE.items()}
        write_page({"machine": machine(), **shown})


if __name__ == "__main__":
    main()
