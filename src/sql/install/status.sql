-- Looking at generators.

CREATE FUNCTION idgen_generators() RETURNS regclass[]
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generators() IS 'internal: the sequences known to be generators';

--# It is NULL for a sequence that has been dropped, or that the role may not read.
CREATE FUNCTION idgen_generator_row(
    generator regclass, OUT node integer, OUT node_derived boolean, OUT lease timestamptz,
    OUT ahead interval, OUT runs_out timestamptz, OUT tick interval, OUT node_leads boolean,
    OUT holder_pid integer, OUT holder_xid xid, OUT held_since timestamptz
) AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generator_row(regclass) IS 'internal: one row of idgen_status';

@include template/trusted_path.sql
CREATE FUNCTION @extschema@.idgen_all_generators() RETURNS SETOF regclass
LANGUAGE sql VOLATILE PARALLEL SAFE ROWS 10
BEGIN ATOMIC
    SELECT unnest(@extschema@.idgen_generators())
    UNION
    SELECT sequence FROM @extschema@.idgen_defaults()
    WHERE source = 'generator' AND sequence IS NOT NULL;
END;

CREATE VIEW @extschema@.idgen_status AS
SELECT generator, node, node_derived, lease, ahead, runs_out, holder_pid, holder_xid, held_since
FROM @extschema@.idgen_all_generators() generator, @extschema@.idgen_generator_row(generator)
WHERE ahead IS NOT NULL;
@include template/usual_path.sql
COMMENT ON FUNCTION idgen_all_generators()
    IS 'internal: the generators that have been used since the server started, or are in a default';
COMMENT ON VIEW idgen_status IS 'each generator''s node, lease, lead over the clock and end';
GRANT SELECT ON idgen_status TO PUBLIC;
