-- COMBs and GUIDs

CREATE FUNCTION comb_generate(style text DEFAULT 'postgres') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_comb_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION comb_generate(text)
    IS 'a random UUID with the time first (postgres) or last (sqlserver)';

CREATE FUNCTION comb_generate_at(at timestamptz, style text DEFAULT 'postgres') RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_comb_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION comb_generate_at(timestamptz, text) IS 'a new COMB that carries the given time';

CREATE FUNCTION comb_timestamp(id uuid, style text DEFAULT 'postgres') RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_comb_timestamp' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION comb_timestamp(uuid, text) IS 'the time in a COMB';

CREATE FUNCTION guid_to_bytes(id uuid) RETURNS bytea
    AS 'MODULE_PATHNAME', 'idgen_guid_to_bytes' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION guid_to_bytes(uuid) IS 'a UUID''s bytes in Microsoft''s order';

CREATE FUNCTION guid_from_bytes(data bytea) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_guid_from_bytes' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION guid_from_bytes(bytea) IS 'the UUID of 16 bytes in Microsoft''s order';
