-- The node. idgen_node_id has the one that was set, and idgen_node_cache the one in force. Each value
-- has the node where an id has it, under a tag for what the value is true of. A copy has other tags.

CREATE FUNCTION @schema@.idgen_sql_tag(hash bigint) RETURNS bigint
{{PURE}} RETURN (@schema@.idgen_sql_bits(hash, 0, 40) + 1) << 22;

-- The branches of Neon differ only in this setting.
CREATE FUNCTION @schema@.idgen_sql_branch() RETURNS bigint STABLE
RETURN coalesce(hashtextextended(nullif(current_setting('neon.timeline_id', true), '') COLLATE "C", 0), 0);

-- A hash of this cluster and database. It reads a file, which is why there is a cache.
CREATE FUNCTION @schema@.idgen_sql_database_hash() RETURNS bigint LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT hashint8extended(c.system_identifier, d.oid::bigint)
    FROM pg_control_system() c, pg_database d WHERE d.datname = current_database()
$$;

CREATE FUNCTION @schema@.idgen_sql_identity() RETURNS bigint STABLE
RETURN @schema@.idgen_sql_database_hash() # @schema@.idgen_sql_branch();

-- A physical copy has the same identity, as a standby must, but starts at another time.
@set STARTED="timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)"
CREATE FUNCTION @schema@.idgen_sql_node(OUT node integer, OUT derived boolean, OUT inherited boolean)
BEGIN ATOMIC
    SELECT @schema@.idgen_sql_bits(CASE WHEN ours THEN stored ELSE (identity # {{STARTED}}) >> 40 END, 12, 10)::integer,
           NOT ours, stored > 1 AND NOT ours
    FROM coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) stored,
         @schema@.idgen_sql_identity() identity,
         coalesce(stored >> 22 << 22 = @schema@.idgen_sql_tag(identity)) ours;
END;

-- The tag of a cache that is up to date. The path of a file names the database.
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
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE; -- its callers have it, and free it
    actual := @schema@.idgen_sql_node();
    bits := actual.node << 12;
    inherited := actual.inherited;
    -- A lower node must not begin within a tick, so the positions go into their moats.
    PERFORM setval(place, nextval(place) | (1 << 20)) FROM @schema@.idgen_sql_generators()
    WHERE shift = 22 AND cached & 4190208 <> bits;
    PERFORM setval('@schema@.idgen_node_cache', tag | bits);
END $$;

