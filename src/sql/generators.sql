-- Looking at generators and moving them.

CREATE FUNCTION idgen_generators() RETURNS regclass[]
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generators() IS 'internal: the sequences known to be generators';

CREATE FUNCTION idgen_generator_status(
    generator regclass, expression pg_node_tree, OUT node integer, OUT node_derived boolean,
    OUT lease timestamptz, OUT ahead interval, OUT runs_out timestamptz
) AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generator_status(regclass, pg_node_tree)
    IS 'internal: one row of idgen_status';

--# A user's sequence is listed if it has been used as a generator since the server started, or if the
--# default of a column or domain uses it as one.
CREATE VIEW idgen_status AS
WITH defaults AS (
    SELECT DISTINCT ON (s.refobjid) s.refobjid AS sequence, a.adbin
    FROM pg_catalog.pg_proc p
    JOIN pg_catalog.pg_depend f ON f.refclassid = p.tableoid AND f.refobjid = p.oid
    JOIN (SELECT tableoid, oid, adbin FROM pg_catalog.pg_attrdef
          UNION ALL SELECT tableoid, oid, typdefaultbin FROM pg_catalog.pg_type
    ) a ON a.tableoid = f.classid AND a.oid = f.objid
    JOIN pg_catalog.pg_depend s ON s.classid = f.classid AND s.objid = f.objid
    WHERE p.proname = 'snowflake_generate'::name AND p.prosrc = 'idgen_snowflake_generate'::text
      AND s.refclassid = 'pg_catalog.pg_class'::regclass::oid
    ORDER BY s.refobjid, a.oid
), readable AS MATERIALIZED (
    SELECT c.oid::regclass AS generator, d.adbin
    FROM pg_catalog.pg_class c LEFT JOIN defaults d ON d.sequence = c.oid
    WHERE c.oid IN (SELECT pg_catalog.unnest(idgen_generators())::oid
                    UNION SELECT sequence FROM defaults)
      AND CASE WHEN c.relkind = 'S'::"char" AND c.relpersistence = 'p'::"char"
               THEN pg_catalog.has_sequence_privilege(c.oid, 'SELECT, USAGE, UPDATE'::text) END
)
SELECT r.generator, s.* FROM readable r, LATERAL idgen_generator_status(r.generator, r.adbin) s;
COMMENT ON VIEW idgen_status IS 'each generator''s node, lease, lead over the clock and end';
GRANT SELECT ON idgen_status TO PUBLIC;

CREATE FUNCTION idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE FUNCTION idgen_reset(generator regclass) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';

@include template/generator.sql NAME=idgen_wide_seq USERS="every time-ordered id of more than 64 bits"
