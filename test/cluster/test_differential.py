"""Seeded random conditions on tables of many shapes, against the same worked out in Python."""

import operator
import random
import re

from key_types import copy_binary, every_type

TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
TESTS_OF_KEYS = {**TESTS, "=": operator.eq, "<>": operator.ne}
WITH_TWIN = ("tsid", "ulid")
MIRROR = str.maketrans("<>", "><")
METHODS = ["seqscan", "indexscan", "indexonlyscan", "bitmapscan", "partition_pruning"]
SOURCES = 4 * ["{t}"] + [
    "(SELECT DISTINCT * FROM {t}) s",
    "(SELECT n, id, w::{key} FROM {t} GROUP BY n, id, w) s",
    "(SELECT n, id, w FROM {t} GROUP BY n, id, w) s",
    "(SELECT n, x.id, x.w FROM heap LEFT JOIN (SELECT n, coalesce(id) id, w FROM {t}) x"
    " USING (n)) s",
    "(SELECT * FROM {t} WHERE n < 600 UNION ALL SELECT * FROM heap WHERE n >= 600) s",
]


class World:
    """Rows of (n, id, w), where w is the twin of another key. A condition is a pair of its SQL and
    a function from a row to True, False or None."""

    def __init__(self, session, key):
        self.session, self.key, self.rng = session, key, random.Random(key.name)
        type, values = key.name, key.values(400)
        if type == "typeid":
            session.execute("CREATE DOMAIN a_id AS typeid CHECK (typeid_prefix(VALUE) = 'a')")
            type, marks = "a_id", [b"\x70\0\x80"] * 4 + [b"\x40\0\x80"]
            values = [b"a\0" + v[-16:-10] + self.rng.choice(marks) + v[-7:] for v in values]
        session.execute(f"CREATE TABLE ids (id {type})")
        copy_binary(session, "ids", values)
        micros = f"extract(epoch FROM {key.name}_timestamp(id)) * 1000000" if key.unix_ms else "0"
        rows = session.rows(f"SELECT id::text, {key.name}_send(id), {micros} FROM ids")
        self.rank = {text: key.sort_key(binary) for text, binary, _ in rows}
        self.time = {text: time for text, _, time in rows}
        self.texts = sorted(self.rank, key=self.rank.get)
        self.rows = [(n, *self.rng.choices([*self.texts, None, None], k=2)) for n in range(1200)]
        self.make_tables(type)

    def make_tables(self, type):
        name, twin, run = self.key.name, self.key.twin, self.session.execute
        columns = f"(n int, id {type}, w {twin or type})"
        run(f"CREATE TABLE heap {columns}")
        run(
            f"""INSERT INTO heap SELECT n, id::{name}, w::{name}
            FROM unnest(%s::int[], %s::text[], %s::text[]) u (n, id, w)""",
            [list(column) for column in zip(*self.rows)],
        )
        indexes = ["btree (id)", "btree (w DESC)", "gist (id)", "gin (id)"]
        indexes += ["brin (id, w)" if type == name else f"brin ((id::{name}))"]
        if twin:
            indexes += [f"brin (id {name}_{kind}_ops)" for kind in ("bloom", "minmax_multi")]
            indexes += [f"btree ((w::{name}))"]
        self.tables = ["by_id", "by_w", *(f"t{i}" for i in range(len(indexes)))]
        for i, index in enumerate(indexes):
            options = "WITH (pages_per_range = 1)" if "brin" in index else ""
            run(f"CREATE TABLE t{i} {columns}; CREATE INDEX ON t{i} USING {index} {options}")
        for column in ("id", "w"):
            low, high = (f"'{self.texts[at]}'::{name}" for at in (40, 80))
            run(
                f"""CREATE TABLE by_{column} {columns} PARTITION BY RANGE ({column});
                CREATE TABLE some_{column} PARTITION OF by_{column}
                    FOR VALUES FROM ({low}) TO ({high});
                CREATE TABLE rest_{column} PARTITION OF by_{column} DEFAULT;
                CREATE INDEX ON by_{column} ({column})"""
            )
        for table in self.tables:
            run(f"INSERT INTO {table} SELECT * FROM heap ORDER BY id; ANALYZE {table}")

    def disguise(self, constant):
        forms = ["{0}", "{0}", "(SELECT {0})", "CASE WHEN now() IS NOT NULL THEN {0} END"]
        forms += ["coalesce((SELECT {0}), (SELECT {0}))", "(SELECT {0} WHERE n IS NOT NULL)"]
        return self.rng.choice(forms).format(constant)

    def pick(self):
        return self.rng.choice(self.rng.choice([self.texts, self.texts[39:42], self.texts[-2:]]))

    def either_way(self, column, op, value):
        mirror = op if op == "<>" else op.translate(MIRROR)
        return self.rng.choice([f"{column} {op} {value}", f"{value} {mirror} {column}"])

    def comparison_with_a_time(self):
        op, micros = self.rng.choice(list(TESTS)), self.time[self.pick()] or 0
        micros += self.rng.choice([0, 0, 1, -1, 1000, -(10**6)])
        days, rest = divmod(micros, 86400 * 10**6)
        since = f"interval '{int(days)} days {rest / 10**6:f} s'"
        time = f"(timestamp 'epoch' + {since}) AT TIME ZONE 'UTC'"
        if self.rng.random() < 0.2:
            micros = self.rng.choice([float("inf"), float("-inf")])
            time = f"timestamptz '{micros}inity'"

        name, time = self.key.name, f"({time})"
        at, column = self.rng.choice([(1, "id"), (2, "w")]) if name in WITH_TWIN else (1, "id")
        forms = [(f"{name}_timestamp({column})", time), *[("id", time)] * (column == "id")]
        if name == "tsid":
            forms += [(column, f"tsid_{'min' if op in ('<', '>=') else 'max'}({time})")] * 2
        left, right = self.rng.choice(forms)
        is_bound = right != time
        if is_bound and abs(micros) != float("inf"):
            micros -= micros % 1000  # a bound goes by the millisecond

        def holds(row):
            is_plain = column == "w" and name == "tsid" and not self.casts_w
            if self.time.get(row[at]) is None or is_plain and self.rank[row[at]] >= b"\x80":
                return None
            if is_bound and row[at] == "FZZZZZZZZZZZZ" and micros > self.time[row[at]]:
                return TESTS[op](0, 0)  # no bound is beyond the very last tsid
            return TESTS[op](self.time[row[at]], micros)

        # In a CASE with no ELSE, a bound is a plain number.
        right = re.sub(r"THEN (tsid_m.*) END", r"THEN \1 ELSE \1 END", self.disguise(right))
        return self.either_way(left, op, right), holds

    def comparison_with_keys(self):
        name, twin = self.key.name, self.key.twin
        forms = [(1, "id", name), (2, "w", name)]
        forms += [(1, "id", twin), (2, f"w::{name}", name), (1, f"id::{twin}", name)] * bool(twin)
        at, column, type = self.rng.choice(forms)
        op = self.rng.choice([*TESTS_OF_KEYS, "="])
        keys = [self.pick() for _ in range(self.rng.choice([1, 1, 1, 3]))]
        constants = [f"'{key}'::{name}::{type}" for key in keys]

        quantifier = self.rng.choice([any, any, all])

        def rank(text, is_twin):
            """A negative bigint is below every tsid."""
            is_negative = is_twin and twin == "bigint" and self.rank[text] >= b"\x80"
            return b"" if is_negative and op in TESTS else self.rank[text]

        def holds(row):
            is_twin = column == f"id::{twin}" or column == "w" and not self.casts_w
            left = row[at] and rank(row[at], is_twin)
            return row[at] and quantifier(
                TESTS_OF_KEYS[op](left, rank(k, type == twin)) for k in keys
            )

        if len(keys) == 1:
            return self.either_way(column, op, self.disguise(constants[0])), holds
        array = self.disguise(f"ARRAY[{', '.join(constants)}]")
        return f"{column} {op} {quantifier.__name__} ({array}::{type}[])", holds

    def condition(self, depth=2):
        choice = self.rng.random() if depth else 1
        if choice > 0.5:
            timed = self.key.unix_ms and self.rng.random() < 0.4
            return self.comparison_with_a_time() if timed else self.comparison_with_keys()
        (a, first), (b, second) = self.condition(depth - 1), self.condition(depth - 1)
        if choice < 0.1:
            return f"NOT ({a})", lambda row: None if first(row) is None else not first(row)
        word, decides = ("AND", False) if choice < 0.35 else ("OR", True)

        def holds(row):
            both = (first(row), second(row))
            return decides if decides in both else None if None in both else not decides

        return f"({a}) {word} ({b})", holds


@every_type
def test_same_rows_as_python(db, key):
    world, indexed = World(db, key), 0
    for _ in range(250):
        text, holds = world.condition()
        table = world.rng.choice(world.tables)
        db.disable(*(m for m in METHODS if world.rng.random() < (0.8 if m == "seqscan" else 0.2)))
        source = world.rng.choice(SOURCES).format(t=table, key=key.name)
        query = f"SELECT n FROM {source} WHERE {text}"
        world.casts_w = "w::" in source
        assert sorted(db.column(query)) == [row[0] for row in world.rows if holds(row)], query
        world.casts_w = False
        indexed += "Index Cond" in db.plan(query)
        values = db.column(f"SELECT {text} FROM {table} ORDER BY n")
        assert values == [holds(row) for row in world.rows], text
    assert indexed > 40
