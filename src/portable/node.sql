-- The node. idgen_node_id has the one that was set, and idgen_node_cache the one in force.
--
-- Each value has the node in bits 12 to 21, as an id does. The bits above are a tag: a hash of the
-- circumstances in which the value was written. A copy of the database computes another tag, and so
-- knows that the value is not its own. The tag of idgen_node_id covers the cluster, the database
-- and the Neon branch. That of the cache also changes at a restart, and when a node is set.

CREATE FUNCTION @schema@.idgen_sql_tag(hash bigint) RETURNS bigint
{{PURE}} RETURN (@schema@.idgen_sql_bits(hash, 0, 40) + 1) << 22;

-- The branches of Neon differ only in this setting.
CREATE FUNCTION @schema@.idgen_sql_branch() RETURNS bigint STABLE
RETURN coalesce(
    hashtextextended(nullif(current_setting('neon.timeline_id', true), '') COLLATE "C", 0), 0);

-- A hash of this cluster and database. It reads a file, which is why there is a cache.
CREATE FUNCTION @schema@.idgen_sql_database_hash() RETURNS bigint LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT hashint8extended(c.system_identifier, d.oid::bigint)
    FROM pg_control_system() c, pg_database d WHERE d.datname = current_database()
$$;

CREATE FUNCTION @schema@.idgen_sql_identity() RETURNS bigint STABLE
RETURN @schema@.idgen_sql_database_hash() # @schema@.idgen_sql_branch();

-- The node in force. If none was set for this identity, it is derived from the identity and the
-- server's start time, since a physical copy has the same identity but starts at another time.
-- `inherited` means that a node was set, but for another identity.
@set STARTED="timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)"
CREATE FUNCTION @schema@.idgen_sql_node(
    OUT node integer, OUT derived boolean, OUT inherited boolean
) BEGIN ATOMIC
    SELECT @schema@.idgen_sql_bits(
               CASE WHEN ours THEN stored ELSE (identity # {{STARTED}}) >> 40 END, 12, 10)::integer,
           NOT ours,
           stored > 1 AND NOT ours
    FROM coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) stored,
         @schema@.idgen_sql_identity() identity,
         coalesce(stored >> 22 << 22 = @schema@.idgen_sql_tag(identity)) ours;
END;

-- The tag of a cache that is up to date. The sequence's file path stands in for the database's oid,
-- which it contains.
CREATE FUNCTION @schema@.idgen_sql_cache_tag() RETURNS bigint
RETURN @schema@.idgen_sql_tag(hashtextextended(
    pg_relation_filepath('@schema@.idgen_node_id'),
    coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1)
    # {{STARTED}}));

-- Brings the cache up to date. Returns the node's bits, and whether it is derived only because the
-- one that was set belongs to another database.
CREATE FUNCTION @schema@.idgen_sql_refresh_node(OUT bits bigint, OUT inherited boolean)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    tag bigint := @schema@.idgen_sql_cache_tag();
    cached bigint := pg_sequence_last_value('@schema@.idgen_node_cache') # tag;
    actual record;
BEGIN
    -- The slow path already holds this lock, and frees it.
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    actual := @schema@.idgen_sql_node();
    bits := actual.node << 12;
    inherited := actual.inherited;
    -- Within one tick, ids with a lower node would sort before those already issued. So if the node
    -- changes, set a bit in the gap of each 64-bit position. The next caller then opens a new tick.
    PERFORM setval({{POSITION_SEQ}}, nextval({{POSITION_SEQ}}) | (1 << 20))
    FROM @schema@.idgen_sql_generators()
    WHERE shift = 22 AND cached & 4190208 <> bits;
    PERFORM setval('@schema@.idgen_node_cache', tag | bits);
END $$;

