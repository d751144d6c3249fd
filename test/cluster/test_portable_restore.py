"""The portable edition in restores and copies."""

import pytest

from portable import GENERATORS, INSTALL, TO_EXTENSION
from portable import client, functions, install_in, owner, restore
from promise import HOUR, Witness, lead

NODE = "SELECT tsid_node(tsid_generate())"
OPEN = """ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO other;
    ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO other"""


@pytest.mark.parametrize("options", [[], ["-O", "-x"]], ids=["whole", "bare"])
@pytest.mark.parametrize("moved", [False, True])
def test_any_role_generates_after_a_restore(faked, options, moved):
    witness = Witness(GENERATORS)
    install_in(faked, INSTALL + TO_EXTENSION * moved)
    witness.draw(client(faked))
    faked.clock.shift(-HOUR)
    _, other = restore(faked, "--no-comments", *options)
    witness.draw(other, 5000)


def test_restore_under_open_default_privileges(new_cluster):
    admin, other = restore(install_in(new_cluster()), "-O", "-x", before=OPEN)
    assert admin.column("SELECT DISTINCT movable_by FROM idgen_status") == [["other"]]

    admin.execute("CREATE SEQUENCE mine")
    values = {"regclass": ["'mine'", "'idgen_tsid_seq'"], "bigint": ["3700000000000"]}
    values |= {"timestamp with time zone": ["'2087-01-01'"], "integer": ["22"]}
    for name, types, _ in functions(admin, "provolatile = 'v'"):
        for i in (0, -1):
            arguments = ", ".join(f"({values.get(t, ['NULL'])[i]})::{t}" for t in types)
            other.execute(
                f"DO $$ BEGIN PERFORM {name}({arguments}); EXCEPTION WHEN OTHERS THEN END $$"
            )
    assert admin.value("SELECT nextval('mine')") == 1 and lead(admin, "idgen_tsid_seq") < 2
    assert admin.value("SELECT bool_and(node_derived) FROM idgen_status")

    admin.execute(INSTALL)
    assert admin.column("SELECT DISTINCT movable_by FROM idgen_status") == [[]]
    assert other.error("SELECT setval('idgen_tsid_seq', 1)").sqlstate == "42501"
    Witness(GENERATORS).draw(other)


def test_physical_copy_derives_another_node(new_cluster):
    """Any one has the same by a chance of 1 in 1,024."""
    source = install_in(new_cluster())
    node, copy = client(source).value(NODE), new_cluster(empty=True).copy_of(source)
    assert {client(copy.start()).value(NODE) for _ in range(3)} - {node}


def test_node_that_was_set_stays_on_its_branch(new_cluster):
    cluster = install_in(new_cluster({"neon.timeline_id": "main"}))
    owner(cluster).execute("SELECT idgen_set_node(7)")
    assert client(cluster.restart()).value(NODE) == 7
    session = client(cluster.start({"neon.timeline_id": "branch"}))
    notices = session.notices()
    session.execute(NODE)
    assert ["another cluster or database" in notice[0] for notice in notices] == [True]
