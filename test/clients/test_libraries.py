"""Ids against the libraries of their formats, and the portable edition in PGlite."""

import json
import re
import shutil
import subprocess
import sys

from database import CLIENTS, ROOT
from test_editions import CASES


def test_pglite(tmp_path):
    (tmp_path / "cases.json").write_text(json.dumps(CASES))
    arguments = [ROOT / "idgen-portable.sql", tmp_path / "data", tmp_path / "cases.json"]
    subprocess.run(["node", shutil.copy("pglite_check.mjs", CLIENTS), *arguments], check=True)


def test_python_libraries(new_database):
    new_database().run(sys.executable, "libraries_check.py")


def test_npm_libraries(new_database):
    new_database().run("node", shutil.copy("libraries_check.mjs", CLIENTS))


def test_go_xid(new_database):
    database = new_database()
    ours = database.run("psql", "-XAtc", "SELECT rsxid_generate() FROM generate_series(1, 300)")
    theirs = database.run("go", "run", "xid_check.go", *ours.split()).split()
    texts = [line.split("|")[0] for line in theirs]
    query = f"""SELECT objectid_to_rsxid(id), id,
        extract(epoch FROM objectid_timestamp(id))::bigint, objectid_counter(id)
        FROM unnest(ARRAY{texts}) text, objectid_from_rsxid(text) id"""
    assert texts[::2] == ours.split() and database.run("psql", "-XAtc", query).split() == theirs


def test_sqids_with_the_librarys_blocklist(new_database):
    recipe = re.search(r"```sh\n(node -p.*?)```", (ROOT / "docs/formats.md").read_text(), re.S)[1]
    database, modules = new_database(), {"NODE_PATH": CLIENTS / "node_modules"}
    assert database.run("bash", "-ec", recipe, **modules).endswith("{15583}\n")
    theirs = database.run(
        "node",
        "-p",
        """const sqids = new (require("sqids").default)({minLength: 8});
        Array.from({length: 10000}, (_, n) => sqids.encode([n])).join("\\n")""",
        **modules,
    )
    query = """SELECT sqids_encode(ARRAY[n], min_length => 8,
        blocklist => ARRAY(TABLE sqids_blocklist LIMIT {})) FROM generate_series(0, 9999) n"""
    with_list, without = (database.run("psql", "-XAtc", query.format(n)) for n in ("ALL", 0))
    assert with_list == theirs != without


def test_public_ids_in_node(new_database):
    database = new_database()
    pairs = database.psql(
        """SELECT id, idgen_seal('a_b', id, sha256('')) FROM (
            SELECT hashint8extended(n, 0) FROM generate_series(1, 300) n) AS ids (id)"""
    )
    script = f"""import {{publicId, privateId}} from "{ROOT}/examples/node/public_id.mjs";
        const secret = (await import("node:crypto")).createHash("sha256").digest();
        const other = Buffer.alloc(32);
        for (const [id, text] of process.argv.slice(2).map(pair => pair.split("|")))
            console.log(privateId("a_b", text, [other, secret]) + "|"
                + publicId("a_b", BigInt(id), [secret, other]),
                ...[text + "1", text.slice(1), "é"].map(bad => privateId("a_b", bad, secret)))"""
    found = database.run("node", "--input-type=module", "-e", script, "first", *pairs)
    assert found.splitlines() == [f"{pair} null null null" for pair in pairs]
