"""What every recipe must do. Its driver reads a request from each line, with tabs between the
words, and answers with one line: users as id:friend,friend, or for "keys" the row's values."""

from database import ROOT

EXAMPLES = ROOT / "examples"
SETUP, NATIVE, PLAIN = (
    (EXAMPLES / f"{name}.sql").read_text() for name in ("setup", "native", "plain")
)

# Made at midnight on 1, 2, 3 and 4 January 2025. A double would round each of them.
A, B, C, D = (str(((1827 + day) * 86_400_000 << 22) + 1) for day in range(4))
ROWS = {A: f"{A}:", B: f"{B}:{A}", C: f"{C}:{B},{A}", D: f"{D}:"}

NOT_NUMBERS = "nope", "", f"{A}x", f"{A}.5", "²", "0JC1GMM000001", "' OR ''='"
BAD_IDS = *NOT_NUMBERS, "32", f"-{A}", str(2**63), str(2**64 + int(A)), "9" * 5000
READS = [
    (["find", C], [C]),
    (["find", str(int(A) - 1)], []),
    *((["find", bad], []) for bad in BAD_IDS),
    (["list", D, B], [B, D]),
    (["list"], []),
    (["page", A], [B, C]),
    (["page", C], [D]),
    (["since", "2025-01-03T00:00:00Z"], [C, D]),
    (["since", "2025-01-03T00:00:00.001Z"], [D]),
    (["since", "2025-01-02T05:30:00+05:30"], [B, C, D]),
]

# This tsid's bigint is too large for a double.
KEYS = {
    "tsid": "0JC1GMM000001",
    "order_id": "order_01jgfjjz00e008000000000000",
    "ulid": "01JGFJJZ000000000000000001",
    "base58": "g9t6XEtYhYX6XFkZibpoRf",
    "shortuuid": "PpumwiCxoWRcXvayNSi9Wj",
    "objectid": "5654b393416c65d66b000000",
    "pushid": "-JhLeOlGIEjaIOFHR0xd",
    "ksuid": "2r0IXV5bfBdI7pzJQsbjtlq8uNk",
    "scoped_id": "/org/acme",
}
KEY_COLUMNS = ",".join(KEYS)
TWINS = {"tsid": "bigint", **dict.fromkeys(["order_id", "ulid", "base58", "shortuuid"], "uuid")}

SHAPE = """
    SELECT table_name, column_name, coalesce(domain_name, udt_name), is_nullable, column_default
    FROM information_schema.columns WHERE table_name IN ('users', 'keys') ORDER BY 1, 2;
    SELECT conrelid::regclass::text, split_part(pg_get_constraintdef(oid), ' DEFERRABLE', 1)
    FROM pg_constraint WHERE conrelid::regclass::text IN ('users', 'keys') AND contype <> 'n'
    ORDER BY 1, 2"""


def check_recipe(database, reference, ask):
    """`reference` has the shared schema, and `ask` runs the driver on a text."""

    def answers(*requests):
        return ask("".join("\t".join(request) + "\n" for request in requests)).splitlines()

    assert database.psql(SHAPE) == reference.psql(SHAPE)
    is_plain = "keys|tsid|int8|NO|tsid_generate()" in database.psql(SHAPE)
    for id, row in ROWS.items():
        database.psql(f"INSERT INTO users VALUES ({id}, '{{{row.split(':')[1]}}}')")

    casts = (f"'{v}'::{k}::{TWINS.get(k, 'text') if is_plain else k}" for k, v in KEYS.items())
    [keys] = database.psql(f"SELECT {', '.join(casts)}")
    reads = READS * 7  # drivers prepare a statement after five runs, and may turn to binary
    *found, stored_keys, added = answers(
        *(request for request, _ in reads), ["keys", *keys.split("|")], ["add", D, A]
    )
    assert found == [" ".join(ROWS[id] for id in ids) for _, ids in reads]
    assert stored_keys.replace(" ", "|") == keys
    assert database.psql(f"SELECT {KEY_COLUMNS} FROM keys") == [keys]
    [new] = database.psql("SELECT max(id) FROM users")
    assert added == f"{new}:{D},{A}" and new not in ROWS
