-- The node. idgen_node_id has the one that was set, and idgen_node_cache the one in force. Each value
-- has the node where an id has it, under a tag for what the value is true of. A copy has other tags.

CREATE FUNCTION @schema@.idgen_sql_tag(hash bigint) RETURNS bigint
{{PURE}} RETURN (@schema@.idgen_sql_bits(hash, 0, 40) + 1) << 22;

-- The branches of Neon differ only in this setting.
CREATE FUNCTION @schema@.idgen_sql_branch() RETURNS bigint STABLE
RETURN coalesce(hashtextextended(nullif(current_setting('neon.timeline_id', true), '') COLLATE "C", 0), 0);

-- A hash of this cluster and database. It reads a file, which is why there is a cache.
CREATE FUNCTION @schema@.idgen_sql_identity() RETURNS bigint STABLE
RETURN (SELECT hashint8extended(system_identifier, oid::bigint) # @schema@.idgen_sql_branch()
        FROM pg_control_system(), pg_database WHERE datname = current_database());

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

-- Brings the cache up to date, and returns the node's bits. The path of a file names the database.
CREATE FUNCTION @schema@.idgen_sql_node_bits() RETURNS bigint LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    tag bigint := @schema@.idgen_sql_tag(hashtextextended(pg_relation_filepath('@schema@.idgen_node_id'),
        coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) # {{STARTED}}));
    bits bigint := pg_sequence_last_value('@schema@.idgen_node_cache') # tag;
    actual record;
BEGIN
    IF bits >> 22 = 0 THEN
        RETURN bits;
    END IF;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE; -- its callers have it, and free it
    actual := @schema@.idgen_sql_node();
    IF actual.inherited THEN
        RAISE WARNING 'the node id of idgen was set for another cluster or database' USING
            DETAIL = format('Node %s is derived in its place.', actual.node),
            HINT = 'Call idgen_set_node(), with NULL if this is the only writer.';
    END IF;
    -- A lower node must not begin within a tick, so the positions go into their moats.
    PERFORM setval(place, nextval(place) | (1 << 20)) FROM @schema@.idgen_sql_generators()
    WHERE shift = 22 AND bits & 4190208 <> actual.node << 12;
    RETURN setval('@schema@.idgen_node_cache', tag | (actual.node << 12)) # tag;
END $$;

