"""A database that stores everything that can be stored."""

from key_types import KEY_TYPES, copy_binary

METHODS = ("btree", "hash", "brin", "gist", "gin")
LAYOUTS = ["discord", "decimal", "node 3 values, time 40 bits, epoch 2024-06-01, tick 5 ms, signed"]


def methods(session):
    """Those that the installed version has."""
    return session.column(
        """SELECT amname FROM pg_opclass c JOIN pg_am m ON m.oid = opcmethod
        WHERE opcintype = 'tsid'::regtype AND opcdefault"""
    )


def fill(session):
    """For each key type: hash partitions, and a column for each kind of index."""
    for key in KEY_TYPES:
        session.execute(
            f"""CREATE TABLE {key.name}s (id {key.name} PRIMARY KEY) PARTITION BY HASH (id);
            CREATE TABLE {key.name}_copies ({", ".join(f"{m} {key.name}" for m in METHODS)})"""
        )
        for i in range(3):
            session.execute(
                f"""CREATE TABLE {key.name}{i} PARTITION OF {key.name}s
                FOR VALUES WITH (MODULUS 3, REMAINDER {i})"""
            )
        copy_binary(session, f"{key.name}s", key.values(600))
        session.execute(
            f"INSERT INTO {key.name}_copies SELECT id, id, id, id, id FROM {key.name}s ORDER BY id"
        )
        for method in methods(session):
            options = "WITH (pages_per_range = 1)" if method == "brin" else ""
            session.execute(
                f"CREATE INDEX ON {key.name}_copies USING {method} ({method}) {options}"
            )
    session.execute(
        """CREATE TABLE events (layout idgen_layout DEFAULT 'js53, tick 5 ms',
            id bigint DEFAULT snowflake_generate('decimal_seq', 'decimal'));
        INSERT INTO events DEFAULT VALUES;
        CREATE VIEW recent AS SELECT id FROM tsids a JOIN tsids b USING (id) WHERE id > now();
        CREATE VIEW watch AS SELECT generator, problem FROM idgen_status, idgen_check()"""
    )
    session.execute("INSERT INTO events SELECT unnest(%s::text[]::idgen_layout[])", [LAYOUTS])


def contents(session):
    """Every row, and the stored default. Each key must be found by its text in every index, and in
    the partition that its hash names."""
    session.disable("seqscan", "hashjoin", "mergejoin")
    found = []
    for key in KEY_TYPES:
        found.append(session.column(f"SELECT {key.name}_send(id) FROM {key.name}s ORDER BY id"))
        texts = session.column(f"SELECT id FROM {key.name}s ORDER BY id")
        found.append([text for text in texts if not text.isdigit()])
        copies = f"{key.name}_copies"
        indexed = session.column(
            """SELECT amname FROM pg_index JOIN pg_class c ON c.oid = indexrelid
            JOIN pg_am m ON m.oid = relam WHERE indrelid = %s::regclass""",
            copies,
        )
        assert len(indexed) >= 3
        places = [(f"{key.name}s", "id"), *((copies, method) for method in indexed)]
        for table, column in places:
            query = f"""SELECT (SELECT {column} FROM {table} WHERE {column} = text::{key.name})
                FROM unnest(%s::text[]) text"""
            assert "Index" in "".join(session.column(f"EXPLAIN {query}", texts))
            assert session.column(query, texts) == texts, f"{table}.{column}"
    session.disable()
    return found + [
        session.rows("SELECT * FROM events ORDER BY id"),
        session.rows("SELECT id::bigint FROM recent ORDER BY 1"),
        session.column("SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef ORDER BY 1"),
    ]


def fill_computed(session):
    """What is computed from counted ids, from -1, and from text that is now refused."""
    session.execute(
        """SET check_function_bodies = off;
        CREATE TABLE counted (id tsid PRIMARY KEY CHECK (id >= timestamptz '2020-01-01Z'),
            word text, code base58 CHECK (code <> 'NaN'),
            at timestamptz GENERATED ALWAYS AS (tsid_timestamp(id)) STORED UNIQUE,
            label text GENERATED ALWAYS AS (id::text) STORED UNIQUE,
            parsed base58 GENERATED ALWAYS AS (word::base58) STORED);
        CREATE INDEX ON counted ((id::text)); CREATE INDEX ON counted (tsid_timestamp(id));
        CREATE INDEX ON counted (snowflake_timestamp(id::bigint, 'tsid'));
        CREATE INDEX ON counted (word) WHERE id < timestamptz '2021-01-01Z';
        CREATE INDEX ON counted (word) WHERE id::bigint > 5::tsid;
        CREATE INDEX ON counted (base58_try(word)); CREATE INDEX ON counted ((word::base58));
        CREATE VIEW bounded AS SELECT snowflake_min(at) FROM counted WHERE false;
        INSERT INTO counted SELECT unnest(ARRAY[32, 4194304, 1e12::bigint, -1]), 'None', 'None';
        CREATE TABLE by_time (id tsid) PARTITION BY RANGE (tsid_timestamp(id));
        CREATE TABLE by_time_new PARTITION OF by_time FOR VALUES FROM ('2021-01-01Z') TO (MAXVALUE);
        CREATE TABLE by_time_rest PARTITION OF by_time DEFAULT;
        INSERT INTO by_time SELECT id FROM counted; RESET check_function_bodies"""
    )


def check_computed(session):
    """The rows are whole, and what was computed from them is as this catalog would compute it."""
    with session.transaction(force_rollback=True):
        session.execute(
            """SET check_function_bodies = off; CREATE EXTENSION amcheck;
            SELECT bt_index_check(c.oid, true) FROM pg_class c JOIN pg_am m ON m.oid = relam
            WHERE amname = 'btree' AND relkind = 'i' AND c.oid >= 16384"""
        )
        assert (
            session.column(
                """SELECT id::bigint FROM counted JOIN by_time USING (id)
            WHERE (at, label, code, parsed) IS NOT DISTINCT FROM
                (tsid_timestamp(id), id::text, 'None'::base58, 'None'::base58)
                    ORDER BY counted.id"""
            )
            == [32, 4194304, 10**12, -1]
        )
