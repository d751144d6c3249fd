"""Every public function of both editions, and each _try beside its reader."""

import dataclasses
import re

from measure import interleave, number, server, table, timed
from portable import INSTALL

# These change the schema or a generator's state.
LEFT_OUT = {
    "idgen_add_secret",
    "idgen_advance",
    "idgen_after_upgrade",
    "idgen_create_partitions",
    "idgen_create_public_ids",
    "idgen_drop_partitions",
    "idgen_drop_secret",
    "idgen_had_secret",  # only a mark that idgen_create_public_ids leaves
    "idgen_interleave",
    "idgen_migrate",
    "idgen_migrate_cancel",
    "idgen_partition_table",
    "idgen_reset",
    "idgen_set_node",
}
ROUNDS = 7
MOST_ROWS = 20480
ENOUGH_MS = 10

PUBLIC = """SELECT proname::text, coalesce(proargnames[:pronargs], '{}'),
        proargtypes::regtype[]::text[], pronargs - pronargdefaults
    FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND prokind <> 'a'
        AND coalesce(obj_description(oid, 'pg_proc'), '') !~ '^internal:'"""

SETUP = f"""CREATE TABLE source AS SELECT i::bigint, tsid_generate()::bigint AS n,
        idgen_uuid_v7() AS u, now() - i * interval '1.001 s' AS at
    FROM generate_series(1, {MOST_ROWS}) i;
    CREATE SEQUENCE own; CREATE SEQUENCE counter;
    CREATE TABLE old (id serial PRIMARY KEY);
    CREATE TABLE feed (id bigint PRIMARY KEY DEFAULT tsid_generate());
    INSERT INTO feed SELECT n FROM source LIMIT 10;
    CREATE TABLE parted (id bigint PRIMARY KEY DEFAULT tsid_generate()) PARTITION BY RANGE (id);
    SELECT idgen_create_partitions('parted', '1 day', now() + interval '3 days');
    SELECT idgen_create_public_ids()"""

# An argument takes the first value whose pattern matches the start of "function argument type".
# One that has a default keeps it, unless it is in ALWAYS. One with no name goes by its number.
KEY, SECRET = "'0123456789abcdef'", "sha256('')"
ALWAYS = r"snowflake_m(in|ax) layout|typeid_\w+ prefix"
CONSTANTS = {
    r"\w+ prefix |(public|private)_id\w* 1 ": "'cus'",
    r"\w+ key ": KEY,
    r"\w+ secret ": SECRET,
    r"\w+ layout ": "'twitter'",
    r"\w+ generator ": "'own'",
    r"\w+ sequence ": "'counter'",
    r"\w+ parent ": "'parted'",
    r"\w+ tables ": "'{old}'",
    r"\w+ feed ": "NULL::feed",
    r"\w+ after ": "0",
    r"\w+ alphabet ": "'bitcoin'",
    r"\w+ namespace ": "idgen_uuid_ns_dns()",
    r"\w+ kind ": "'org'",
    r"\w+ pad ": "true",
    r"\w+ (node|domain|depth) ": "1",
    r"\w+_(series|reserve) n ": "10",
}
# These differ from row to row, and are worked out beforehand from `source`.
COLUMNS = {
    r"\w+ at ": "at",
    r"\w+ counter ": "i % 4096",
    r"\w+ numbers ": "ARRAY[i]",
    r"\w+ (name|title|slug) ": "'item-' || i",
    r"\w+ data ": "uuid_send(u)",
    r"idgen_(code_encode n|uuid_v2 id) ": "i",
    r"(tsid_\w+|public_id) \w+ text": "tsid_from_bigint(n)",
    r"(ulid_\w+|idgen_inspect) \w+ text": "ulid_from_uuid(u)",
    r"shortuuid_from_legacy ": "shortuuid_to_legacy(u::shortuuid)",
    r"shortuuid_\w+ input ": "shortuuid_from_uuid(u)",
    r"base58_decode ": "base58_encode(uuid_send(u), 'bitcoin')",
    r"base58_\w+ input ": "base58_from_uuid(u)",
    r"base62_\w+ input ": "base62_from_uuid(u)",
    r"typeid_\w+ \w+ (text|typeid)": "typeid_from_uuid('cus', u)",
    r"objectid_from_rsxid ": "rsxid_generate()",
    r"objectid_\w+ (id|input) ": "objectid_generate()",
    r"ksuid_\w+ (id|input) ": "ksuid_generate()",
    r"pushid_\w+ (id|input) ": "pushid_generate()",
    r"scoped_id_\w+ (id|input) ": "'/org/acme/item/' || i",
    r"shortid_\w+ input ": "shortid_generate()",
    r"sqids_\w+ input ": "sqids_encode(ARRAY[i])",
    r"hashids_\w+ input ": "hashids_encode(ARRAY[i])",
    r"idgen_code_\w+ input ": f"idgen_code_encode(i, {KEY})",
    r"idgen_unseal\w* input ": f"idgen_seal('cus', n, {SECRET})",
    r"private_id\w* \w+ text": "public_id('cus', n)",
    r"idgen_uuid_v7_unmask id ": f"idgen_uuid_v7_mask(u, {KEY})",
    r"comb_timestamp id ": "comb_generate()",
    r"\w+ \w+ (bigint|tsid)$": "n",
    r"\w+ \w+ (uuid|ulid|shortuuid)$": "u",
}

# The reader of a _try, where it is not a cast to the type of that name.
READERS = {
    "tsid_try": "tsid_to_bigint",
    "ulid_try": "ulid_to_uuid",
    "shortuuid_try": "shortuuid_to_uuid",
    "base58_try": "base58_to_uuid",
    "sqids_try": "sqids_decode",
    "hashids_try": "hashids_decode",
    "idgen_code_try": "idgen_code_decode",
    "idgen_unseal_try": "idgen_unseal",
    "private_id_try": "private_id",
}
DAMAGE = {
    "a wrong character": "overlay({0} PLACING '^' FROM length({0}) - 1)",
    "one character short": "left({0}, -1)",
}


@dataclasses.dataclass
class Case:
    """A call, over a table that has these columns, each with its expression."""

    call: str
    columns: dict = dataclasses.field(default_factory=dict)

    def prepare(self, session, name):
        """Makes the table, with more rows until the call takes long enough to be timed."""
        self.session, self.rows = session, 5
        self.query = f"SELECT count(x) FROM (SELECT {self.call} AS x FROM {name}) calls"
        columns = ", ".join(f"{value} AS {column}" for column, value in self.columns.items())
        while True:
            session.execute(
                f"""DROP TABLE IF EXISTS {name};
                CREATE TEMP TABLE {name} AS SELECT {columns} FROM source LIMIT {self.rows}"""
            )
            fastest = min(timed(session, self.query) for _ in range(2))
            if self.rows >= MOST_ROWS or fastest >= ENOUGH_MS:
                return
            self.rows *= 4

    def nanoseconds(self):
        return timed(self.session, self.query) * 1e6 / self.rows


def first_match(values, text):
    return next((value for pattern, value in values.items() if re.match(pattern, text)), None)


def case_for(function, names, types, required):
    arguments, columns = [], {}
    names = names or [str(place + 1) for place in range(len(types))]
    for place, (name, type) in enumerate(zip(names, types, strict=True)):
        text = f"{function} {name} {type}"
        if place >= required and not re.match(ALWAYS, text):
            break
        if value := first_match(CONSTANTS, text):
            arguments.append(value)
        elif value := first_match(COLUMNS, text):
            arguments.append(f"a{place}")
            columns[f"a{place}"] = f"({value})::{type}"
        else:
            raise LookupError(f"{function} is not in LEFT_OUT, and there is no value for {name}")
    return Case(f"{function}({', '.join(arguments)})", columns)


def cases_of_try(session, function, tried):
    """Its reader, and both on bad text. There the reader's error is caught, as a caller must."""
    [(column, text)] = tried.columns.items()
    reader = f"{column}::{function.removesuffix('_try')}"
    if function in READERS:
        reader = tried.call.replace(function, READERS[function])
    session.execute(
        f"""CREATE OR REPLACE FUNCTION pg_temp.caught_{function}({column} text) RETURNS boolean
        LANGUAGE plpgsql AS $$ BEGIN RETURN {reader} IS NULL;
        EXCEPTION WHEN data_exception THEN RETURN NULL; END $$"""
    )
    cases = {("reader", "good"): Case(reader, tried.columns)}
    for kind, damage in DAMAGE.items():
        bad = {column: damage.format(text)}
        cases["try", kind] = Case(tried.call, bad)
        cases["reader", kind] = Case(f"pg_temp.caught_{function}({column})", bad)
    return cases


def cases_of_edition(session):
    """By signature and role. The role of a function's ordinary call is None."""
    cases = {
        ("no call", None): Case("1"),
        ("`gen_random_uuid()`", None): Case("gen_random_uuid()"),
        ("`nanoid_generate(12, '0123456789abcdef')`", None): Case(
            "nanoid_generate(12, '0123456789abcdef')"
        ),
    }
    for function, names, types, required in sorted(session.rows(PUBLIC)):
        if function in LEFT_OUT:
            continue
        signature = f"`{function}({', '.join(types)})`".replace("idgen_layout)", "text)")
        signature = signature.replace("timestamp with time zone", "timestamptz")
        case = cases[signature, None] = case_for(function, names, types, required)
        if function.endswith("_try"):
            for role, other in cases_of_try(session, function, case).items():
                cases[signature, role] = other
    return cases


def table_of_calls(best):
    rows = []
    for signature in sorted({key[1] for key in best}):
        times = [best.get((edition, signature, None)) for edition in ("extension", "portable")]
        ratio = times[1] / times[0] if all(times) else None
        rows.append([signature, *(number(value) if value else "" for value in (*times, ratio))])
    return table(["Function", "Extension, ns", "Portable, ns", "Times as long"], rows)


def table_of_tries(best):
    """Bad text is held to the reader's time on good text, since errors are slow."""
    rows = []
    for edition, signature in sorted({key[:2] for key in best if key[2]}):
        good = best[edition, signature, ("reader", "good")]
        for kind in ("good", *DAMAGE):
            tried = best[edition, signature, None if kind == "good" else ("try", kind)]
            times = best[edition, signature, ("reader", kind)], tried, tried / good
            goal = "1.50" if tried <= 1.5 * good else "1.50, missed"
            rows.append([signature, edition, kind, *map(number, times), goal])
    header = ["Function", "Edition", "Text", "Reader, ns", "`_try`, ns"]
    return table([*header, "Times the reader on good text", "Target"], rows)


def functions():
    with server(shared_buffers="128MB", temp_buffers="512MB") as (cluster, extension):
        extension.execute("CREATE DATABASE portable")
        with cluster.connect("portable") as portable:
            portable.execute(INSTALL)
            cases = {}
            for edition, session in ("extension", extension), ("portable", portable):
                session.execute(SETUP)
                for key, case in cases_of_edition(session).items():
                    case.prepare(session, f"arguments_{len(cases)}")
                    cases[(edition, *key)] = case
            samples = interleave(cases, lambda key: cases[key].nanoseconds(), ROUNDS)
    best = {key: min(sample.values) for key, sample in samples.items()}
    note = f'The best of {ROUNDS} rounds. Each time includes the scan, which is the row "no call".'
    return "\n\n".join([table_of_calls(best), table_of_tries(best), note])
