"""Public ids, beside the same in SQL with pgcrypto, and in a page of rows."""

from measure import compare_queries, comparison, interleave, server, timed
from portable import INSTALL

SETUP = """SELECT idgen_create_public_ids(secret => sha256(''));
    CREATE TABLE t (id bigint PRIMARY KEY, token uuid, text text, name text);
    INSERT INTO t SELECT id, gen_random_uuid(), public_id('cus', id), md5(id::text)
    FROM (SELECT tsid_generate()::bigint FROM generate_series(1, 20000)) AS made (id); ANALYZE t"""

PGCRYPTO = """CREATE EXTENSION pgcrypto;
    CREATE FUNCTION mac(domain bytea, number bigint, prefix text,
        secret bytea) RETURNS bigint IMMUTABLE
    RETURN ('x' || encode(hmac(domain || int8send(number) || prefix::bytea, secret, 'sha256'),
        'hex'))::bit(64)::bigint;
    CREATE FUNCTION sql_seal(prefix text, id bigint,
        secret bytea) RETURNS text IMMUTABLE LANGUAGE plpgsql AS $$
    DECLARE tag bigint := mac('\\x01', id, prefix, secret);
    BEGIN
        RETURN prefix || '_' || (int8send(tag) || int8send(id # mac('\\x02', tag, prefix,
            secret)))::base58::text;
    END $$;
    CREATE FUNCTION sql_unseal(prefix text, input text,
        secret bytea) RETURNS bigint IMMUTABLE LANGUAGE plpgsql AS $$
    DECLARE
        bits bit(128) := 'x' || encode(right(input, 22)::base58::bytea, 'hex');
        tag bigint := bits::bit(64)::bigint;
        id bigint := (bits << 64)::bit(64)::bigint # mac('\\x02', tag, prefix, secret);
    BEGIN
        RETURN CASE WHEN left(input, -23) = prefix AND mac('\\x01', id, prefix,
            secret) = tag THEN id END;
    END $$"""


def each(call):
    return f"SELECT count({call}) FROM t"


def in_c(session):
    session.execute(PGCRYPTO)
    queries, pairs = {}, []
    for verb, column in ("seal", "id"), ("unseal", "text"):
        calls = [f"{kind}_{verb}('cus', {column}, sha256(''))" for kind in ("idgen", "sql")]
        assert session.value("SELECT bool_and({} = {}) FROM t".format(*calls))
        names = f"`idgen_{verb}`", f"`{verb}` in SQL with pgcrypto"
        queries |= dict(zip(names, map(each, calls)))
        pairs.append((*names, 2))
    return compare_queries(session, queries, pairs, 9)[0]


def in_sql(session):
    queries = {
        "portable `public_id`": each("public_id('cus', id)"),
        "portable `base58_from_uuid`": each("base58_from_uuid(token)"),
    }
    return compare_queries(session, queries, [(*queries, 1 / 4)], 9)[0]


def page(session, edition):
    query = "SELECT {} AS id, name FROM t WHERE t.id > 0 ORDER BY t.id LIMIT 100".format
    queries = {
        f"a page with `public_id`, {edition}": query("public_id('cus', id)"),
        "without": query("id"),
    }
    samples = interleave(queries, lambda name: timed(session, queries[name]), 201)
    return comparison(samples, [(*queries, None)])


def public_ids():
    tables = []
    for edition, install, compare in ("extension", "CREATE EXTENSION idgen;", in_c), (
        "portable",
        INSTALL,
        in_sql,
    ):
        with server(install=install + SETUP, shared_buffers="128MB") as (_, session):
            tables += [compare(session), page(session, edition)]
    return "\n\n".join(tables)
