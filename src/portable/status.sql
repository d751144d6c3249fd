-- Looking at generators.

CREATE FUNCTION @schema@.idgen_sql_status() RETURNS TABLE (
    generator regclass, node integer, node_derived boolean, lease timestamptz, ahead interval,
    runs_out timestamptz
) BEGIN ATOMIC
    SELECT g.lease, n.node, n.derived,
           @schema@.idgen_sql_time(nullif(pg_sequence_last_value(g.lease), 1)),
           greatest(@schema@.idgen_sql_horizon(g.lease, {{POSITION_SEQ}}, epoch, shift) - 1
                    - {{MICROSECONDS}} / 1000, 0) * interval '1 ms',
           @schema@.idgen_sql_time(epoch + (1::bigint << 63 - shift))
    FROM @schema@.idgen_sql_generators() g LEFT JOIN @schema@.idgen_sql_node() n ON shift = 22;
END;

CREATE FUNCTION @schema@.idgen_sql_relations() RETURNS regclass[] STABLE
RETURN ARRAY(SELECT unnest(ARRAY[lease, {{POSITION_SEQ}}]) FROM @schema@.idgen_sql_generators())
       || ARRAY['@schema@.idgen_node_id', '@schema@.idgen_node_cache', '@schema@.idgen_lock',
                '@schema@.idgen_lastval']::regclass[];

-- The roles, other than the owner, whose rights let them move or stall a generator. A restore under
-- default privileges can grant such rights. Running this file again revokes them.
CREATE FUNCTION @schema@.idgen_sql_movable_by(relations regclass[]) RETURNS text[]
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT DISTINCT coalesce(nullif(a.grantee, 0)::regrole::text, 'PUBLIC')
        FROM pg_class c, aclexplode(c.relacl) a
        WHERE c.oid = ANY (relations) AND a.grantee <> c.relowner
          AND (a.privilege_type IN ('UPDATE', 'DELETE', 'TRUNCATE', 'MAINTAIN')
               OR a.privilege_type = 'USAGE' AND c.relname ~ 'pos$'))
$$;

CREATE VIEW @schema@.idgen_status AS
SELECT *, @schema@.idgen_sql_movable_by(@schema@.idgen_sql_relations()) AS movable_by
FROM @schema@.idgen_sql_status();
COMMENT ON VIEW @schema@.idgen_status
    IS 'each generator''s node, lease, lead over the clock and end';

CREATE FUNCTION @schema@.idgen_version() RETURNS text STABLE PARALLEL SAFE RETURN '@version@';
COMMENT ON FUNCTION @schema@.idgen_version() IS 'the version that this database has';

