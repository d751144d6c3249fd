"""The setting idgen.node."""

import pytest

from promise import T
from releases import directory

NODE = "SELECT tsid_node(tsid_generate())"
STATUS = "SELECT node, node_derived FROM idgen_status WHERE generator = 'idgen_tsid_seq'::regclass"


def test_derived_node_is_stable_and_shown(server, db):
    node = db.value(NODE)
    assert db.rows(STATUS) == [(node, True)]
    assert server.connect(db.info.dbname).value(NODE) == node
    db.execute("SET idgen.node = 1023")
    assert db.value(NODE) == 1023 and db.rows(STATUS) == [(1023, False)]


def test_copies_of_a_data_directory(new_cluster):
    """With 31 bits of node, only a fault makes two agree."""
    fields = [
        "time 31 bits, node 31 bits, counter 1 bit",
        "node 31 bits, time 31 bits, counter 1 bit",
    ]
    layouts = [f"'{each}, epoch 2020-01-01, tick 1 s'" for each in fields]

    def nodes(cluster):
        calls = (
            f"snowflake_node(snowflake_generate('{name}', {layout}), {layout})"
            for name, layout in zip(("discord_seq", "decimal_seq"), layouts)
        )
        return cluster.connect().rows(f"SELECT {', '.join(calls)}")[0]

    source, copy = new_cluster(), new_cluster()
    found = [nodes(source), nodes(copy)]
    assert nodes(source.restart()) == found[0]
    source.port = 5433
    found.append(nodes(source.start({"port": 5433})))
    trailing, leading = map(set, zip(*found))
    assert (len(trailing), len(leading)) == (3, 1)


def test_owner_who_is_granted_the_setting(server, new_database, role):
    admin = new_database(f"OWNER {role}")
    if admin.info.server_version < 150000:
        pytest.skip("GRANT ON PARAMETER came with 15")
    admin.execute(f"GRANT SET ON PARAMETER idgen.node TO {role}")
    server.connect(admin.info.dbname, role).execute(
        f"ALTER DATABASE {admin.info.dbname} SET idgen.node = 9"
    )
    assert server.connect(admin.info.dbname, role).value(NODE) == 9


def test_two_nodes_on_one_frozen_clock_are_disjoint(new_cluster):
    ids = []
    for node in (1, 2):
        cluster = new_cluster({"idgen.node": node}, fake_clock=True)
        cluster.clock.freeze(T)
        ids += cluster.connect().column("SELECT tsid_generate_series(5000)")
    assert len(set(ids)) == 10_000


@pytest.mark.parametrize("value", ["abc", "-1", "1.5", "1024", "99999999999"])
def test_bad_value_from_before_the_library_was_loaded(server, db, value):
    session = server.connect(db.info.dbname, options=f"-c idgen.node={value}")
    error = session.error(NODE)
    assert error.sqlstate == "22023" and value in error.message_primary
    session.execute("SET idgen.node = 7")
    assert session.value(NODE) == 7


def test_workers_use_the_leaders_node(db):
    db.execute("CREATE TABLE source AS SELECT generate_series(1, 20000); SET idgen.node = 77")
    db.force_parallel()
    db.execute("SET parallel_leader_participation = off")
    assert set(db.column(f"{NODE} FROM source")) == {77}


def test_ordinary_role_cannot_change_it(server, db, role):
    name = db.info.dbname
    db.execute(f"ALTER DATABASE {name} SET idgen.node = 5")

    early = server.connect(name, role)
    early.execute("SET idgen.node = 6")
    assert early.value(NODE) == 5
    assert early.error("SET idgen.node = 6").sqlstate == "42501"

    for value in ("6", ""):
        session = server.connect(name, role, options=f"-c idgen.node={value}")
        assert session.error(NODE).sqlstate == "42501"


def test_derived_node_does_not_depend_on_the_librarys_file(new_cluster):
    layout = "'time 31 bits, node 31 bits, counter 1 bit, epoch 2020-01-01, tick 1 s'"
    query = f"SELECT snowflake_node(snowflake_generate('discord_seq', {layout}), {layout})"
    cluster = new_cluster()
    before = cluster.psql(query)
    cluster.restart()
    library = directory("--pkglibdir") / "idgen.so"
    library.chmod(library.stat().st_mode)
    assert cluster.psql(query) == before
