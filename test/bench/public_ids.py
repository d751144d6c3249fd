"""Public ids beside pgcrypto's hmac(), in a page of rows, and in a filter."""

from measure import comparison, interleave, server, timed
from portable import INSTALL, released

SETUP = """CREATE EXTENSION pgcrypto; CREATE ROLE app;
    SELECT idgen_create_public_ids('{app}', sha256(''));
    CREATE TABLE t (id bigint PRIMARY KEY, user_id bigint, text text, name text);
    INSERT INTO t SELECT id, id, public_id('cus', id), md5(id::text)
    FROM (SELECT tsid_generate()::bigint FROM generate_series(1, 20000)) AS made (id);
    ANALYZE t; GRANT SELECT ON t TO app; SET ROLE app"""
CALLS = {"`public_id`": "public_id('cus', id)", "`private_id`": "private_id('cus', text)"}
PAGE = "SELECT {} AS id, name FROM t WHERE t.id > 0 ORDER BY t.id LIMIT 100"
OPENED = "private_id_try('cus', 'cus_nDdvigNEHpRMrnZsHTXLQj')"


def each(call):
    return f"SELECT count({call}) FROM t"


def pair(session, queries, target, rounds):
    samples = interleave(queries, lambda name: timed(session, queries[name]), rounds)
    return comparison(samples, [(*queries, target)])


def page(session, edition, target):
    queries = {
        f"a page with `public_id`, {edition}": PAGE.format("public_id('cus', id)"),
        "without": PAGE.format("id"),
    }
    return pair(session, queries, target, 401)


def in_c(session):
    hmac = {"`hmac()`": each("hmac(int8send(id), sha256(''), 'sha256')")}
    filters = {
        "a constant `private_id_try` in a filter": f"{each('*')} WHERE user_id = {OPENED}",
        "in a sub-select": f"{each('*')} WHERE user_id = (SELECT {OPENED})",
    }
    return [
        *(pair(session, {name: each(call), **hmac}, 1, 15) for name, call in CALLS.items()),
        pair(session, filters, None, 15),
        page(session, "extension", 1 / 2),
    ]


def in_sql(session, before):
    tables = []
    for name, call in CALLS.items():
        sessions = {f"{name}, portable": session, "in 2.0.0": before}
        samples = interleave(sessions, lambda which: timed(sessions[which], each(call)), 9)
        tables.append(comparison(samples, [(*sessions, 1)]))
    return [*tables, page(session, "portable", None)]


def public_ids():
    def session_with(install):
        return server(f"{install}; {SETUP}", shared_buffers="128MB")

    with session_with("CREATE EXTENSION idgen") as (_, session):
        tables = in_c(session)
    with session_with(INSTALL) as (_, session), session_with(released("2.0.0")) as (_, before):
        tables += in_sql(session, before)
    return "\n\n".join(tables)
