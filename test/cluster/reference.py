"""Writes the tables of functions in docs/reference.md from the catalogs of both editions.

A table stands between `<!-- functions PATTERN -->` and `<!-- end -->`. A function goes into the
first one whose pattern is found in its name. scripts/write-reference calls this.
"""

import dataclasses
import re

from cluster import Cluster
from portable import INSTALL
from releases import ROOT

PAGE = ROOT / "docs/reference.md"
TABLE = re.compile(r"(<!-- functions (.*?) -->\n).*?(?=<!-- end -->)", re.S)
HEADER = "| Function | Returns | Meaning | Volatility | Edition |\n|---|---|---|---|---|\n"

PUBLIC = """SELECT proname::text, pg_get_function_arguments(oid), pg_get_function_result(oid),
        obj_description(oid, 'pg_proc'), provolatile, proparallel
    FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND prokind <> 'a'
        AND obj_description(oid, 'pg_proc') !~ '^internal:'"""

VOLATILITY = {"i": "immutable", "s": "stable", "v": "volatile"}
PARALLEL = {"s": "", "r": ", parallel restricted", "u": ", parallel unsafe"}
TWINS = {"tsid": "bigint", "ulid|base58|shortuuid": "uuid", "idgen_layout": "text"}
SHORTER = {
    r" DEFAULT idgen_\w*missing_\w+\(\)": "",  # only raises an error
    r"'\w{30,}[^']*'": "...",  # an alphabet
    r"::[\w\[\]]+": "",
    " DEFAULT ": " = ",
    r"\bIN ": "",
    "timestamp with time zone": "timestamptz",
}


def replaced(text, replacements, form="{}"):
    for pattern, new in replacements.items():
        text = re.sub(form.format(pattern), new, text)
    return text


@dataclasses.dataclass(order=True)
class Function:
    name: str
    arguments: str
    result: str
    comment: str
    volatility: str
    parallel: str

    def __post_init__(self):
        arguments = replaced(self.arguments, SHORTER).split(", ")
        columns = [argument[4:] for argument in arguments if argument.startswith("OUT ")]
        self.arguments = ", ".join(arguments[: len(arguments) - len(columns)])
        self.result = f"TABLE({', '.join(columns)})" if columns else self.result or "nothing"
        self.result = replaced(self.result, SHORTER)

    def in_portable_edition(self):
        return self.name, replaced(self.arguments, TWINS, r"\b({})\b")

    def row(self, edition):
        cells = [
            f"`{self.name}({self.arguments})`",
            f"`{self.result}`" if self.result != "nothing" else "A procedure",
            self.comment,
            VOLATILITY[self.volatility] + PARALLEL[self.parallel],
            edition,
        ]
        return f"| {' | '.join(cells)} |\n"


def rows(extension, portable):
    """The name and the table row of each public function."""
    ours, theirs = ([Function(*row) for row in db.rows(PUBLIC)] for db in (extension, portable))
    in_extension, in_portable = ([f.in_portable_edition() for f in of] for of in (ours, theirs))
    listed = [(f, "Both" if f.in_portable_edition() in in_portable else "Extension") for f in ours]
    listed += [(f, "Portable") for f in theirs if f.in_portable_edition() not in in_extension]
    return [(function.name, function.row(edition)) for function, edition in sorted(listed)]


def current_page(extension, portable):
    """Each session has an edition in its schema public."""
    left = rows(extension, portable)

    def table(match):
        taken = [row for name, row in left if re.search(match[2], name)]
        left[:] = [(name, row) for name, row in left if row not in taken]
        return f"{match[1]}\n{HEADER}{''.join(taken)}\n"

    page = TABLE.sub(table, PAGE.read_text())
    assert not left, f"no table of {PAGE.name} takes {[name for name, _ in left]}"
    return page


def main():
    cluster = Cluster().initdb()
    try:
        cluster.start().psql("CREATE EXTENSION idgen; CREATE DATABASE portable")
        cluster.psql(INSTALL, "portable")
        PAGE.write_text(current_page(cluster.connect(), cluster.connect("portable")))
    finally:
        cluster.remove()


if __name__ == "__main__":
    main()
