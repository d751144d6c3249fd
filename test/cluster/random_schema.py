"""Seeded schemas with chains and cycles of foreign keys, and much that depends on them."""

import random

NAMES = ["plain", '"Mixed Case"', '"select"', '"it\'s ""%s"" $step$"', '"é.(?)"', "x" * 55]
ACTIONS = ["", "ON DELETE CASCADE", "ON UPDATE CASCADE DEFERRABLE", "MATCH FULL", "NOT VALID"]
KEYS = ["serial", "bigserial", "integer GENERATED ALWAYS AS IDENTITY", "smallint"]
# Kinds of object that a migration cannot make again. The function uses a column of a table.
USER = "CREATE FUNCTION f({0}) RETURNS {1} RETURN (SELECT max({{key}}) {2} FROM {{table}});"
UNKNOWN = {
    "aggregate": USER.format("bigint, bigint", "bigint", "")
    + "CREATE AGGREGATE a(bigint) (SFUNC = f, STYPE = bigint)",
    "operator": USER.format("text, text", "boolean", "> 0")
    + "CREATE OPERATOR ## (FUNCTION = f, LEFTARG = text, RIGHTARG = text)",
    "cast": USER.format("point", "bigint", "") + "CREATE CAST (point AS bigint) WITH FUNCTION f",
}


def numbered(name, n):
    return f'{name[:-1]}{n}"' if name.endswith('"') else f"{name}{n}"


def make(session, seed, role, count=6, unknown=None):
    """Returns the tables whose keys are to move, and how many columns then hold them."""
    rng, run = random.Random(seed), session.execute
    run(
        """CREATE SCHEMA "A s"; CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE ''fired''; END'"""
    )
    tables = [
        (
            rng.choice(["public.", '"A s".']) + numbered(rng.choice(NAMES), n),
            rng.choice(["id", *NAMES]),
        )
        for n in range(count)
    ]
    for table, key in tables:
        run(
            f"""CREATE TABLE {table} ({key} {rng.choice(KEYS)} PRIMARY KEY, tenant int DEFAULT 1,
                UNIQUE (tenant, {key}) WITH (fillfactor = 70));
            INSERT INTO {table} OVERRIDING SYSTEM VALUE SELECT generate_series(1, 40)"""
        )
    referring, held = [], count
    for n in range(2 * count):
        (parent, key), column = rng.choice(tables), numbered(rng.choice(NAMES), f"r{n}")
        type = rng.choice(["integer", "bigint", "smallint DEFAULT 1 NOT NULL"])
        child, action = rng.choice(tables)[0], rng.choice(ACTIONS)
        if n % 4 == 0:
            child, action, held = f"parted{n}", action.replace("NOT VALID", ""), held + 3
            run(
                f"""CREATE TABLE {child} (tenant int DEFAULT 1, day int) PARTITION BY LIST (day);
                CREATE TABLE {child}a PARTITION OF {child} FOR VALUES IN (1);
                CREATE TABLE {child}b PARTITION OF {child} DEFAULT PARTITION BY LIST (tenant);
                CREATE TABLE {child}c PARTITION OF {child}b DEFAULT;
                INSERT INTO {child} (day) SELECT generate_series(1, 60) % 3"""
            )
        run(f"ALTER TABLE {child} ADD {column} {type}")
        if n % 8 == 0:
            run(
                f"""ALTER TABLE {child} DETACH PARTITION {child}a;
                CREATE TABLE {child}d (tenant int DEFAULT 1, day int, {column} {type});
                INSERT INTO {child}d TABLE {child}a; DROP TABLE {child}a;
                ALTER TABLE {child} ATTACH PARTITION {child}d FOR VALUES IN (1)"""
            )
        run(f"UPDATE {child} SET {column} = 1 + (ctid::text::point)[1]::int % 40")
        pair = ("tenant, " if rng.random() < 0.3 and "FULL" not in action else "").__add__
        run(
            f"ALTER TABLE {child} ADD FOREIGN KEY ({pair(column)}) REFERENCES {parent} "
            f"({pair(key)}) {action}"
        )
        referring.append((child, column))
        held += 1

    sources = tables + referring
    for n in range(5 * count):
        table, column = rng.choice(tables + referring)
        name = numbered(rng.choice(NAMES), f"o{n}")
        index = f"{table.partition('.')[0] if '.' in table else 'public'}.{name}"
        source, shown = rng.choice(sources)
        statement = rng.choice(
            [
                f"CREATE INDEX {name} ON {table} ({column} DESC) INCLUDE (tenant) "
                f"WHERE {column} > 3;"
                f"COMMENT ON INDEX {index} IS 'an index'",
                f"ALTER TABLE {table} ADD CONSTRAINT {name} CHECK ({column} > 0);"
                f"COMMENT ON CONSTRAINT {name} ON {table} IS 'it''s {n}'",
                f"CREATE POLICY {name} ON {table} AS RESTRICTIVE FOR UPDATE TO {role}"
                f" USING ({column} IN (SELECT s.{shown} FROM {source} s))",
                f"CREATE TRIGGER {name} AFTER UPDATE ON {table} FOR EACH ROW"
                f" WHEN (new.{column} > 0) EXECUTE FUNCTION fail();"
                f"ALTER TABLE {table} {rng.choice(['ENABLE', 'ENABLE ALWAYS', 'DISABLE'])} "
                f"TRIGGER {name}",
                f"CREATE STATISTICS {name} ON tenant, {column} FROM {table};"
                f"ALTER STATISTICS {name} SET STATISTICS 7; "
                f"ALTER STATISTICS {name} OWNER TO {role}",
                f"GRANT SELECT ({column}) ON {table} TO {role}; "
                f"COMMENT ON COLUMN {table}.{column} IS 'c';"
                f"ALTER TABLE {table} ALTER {column} SET STATISTICS 9",
                *2
                * [
                    f"CREATE VIEW {name} WITH (security_barrier) AS SELECT {shown} AS v "
                    f"FROM {source};"
                    f"GRANT SELECT, UPDATE (v) ON {name} TO {role} WITH GRANT OPTION;"
                    f"COMMENT ON COLUMN {name}.v IS 'shown'"
                ],
            ]
        )
        run(statement)
        sources += [(name, "v")] * 3 * statement.startswith("CREATE VIEW")
    if unknown:
        table, key = rng.choice(tables)
        run(UNKNOWN[unknown].format(table=table, key=key))
    run(f"ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO {role}")
    return [table for table, _ in tables], held
