-- Looking at generators and moving them.

CREATE FUNCTION idgen_generators() RETURNS regclass[]
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generators() IS 'internal: the sequences known to be generators';

CREATE FUNCTION idgen_generator_status(
    generator regclass, OUT node integer, OUT node_derived boolean, OUT lease timestamptz,
    OUT ahead interval
) AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_generator_status(regclass) IS 'internal: one row of idgen_status';

CREATE VIEW idgen_status AS
SELECT c.oid::regclass AS generator, s.*
FROM pg_catalog.pg_class c, LATERAL idgen_generator_status(c.oid::regclass) s
WHERE c.oid = ANY ((SELECT idgen_generators())::oid[])
  AND CASE WHEN c.relkind = 'S'::"char" AND c.relpersistence = 'p'::"char"
           THEN pg_catalog.has_sequence_privilege(c.oid, 'SELECT, USAGE, UPDATE'::text) END;
COMMENT ON VIEW idgen_status IS 'each generator''s node, lease and lead over the clock';
GRANT SELECT ON idgen_status TO PUBLIC;

CREATE FUNCTION idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE FUNCTION idgen_reset(generator regclass) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';
