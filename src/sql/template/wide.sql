--# The generators of a wide key type KEY. ORDER says how a new id stands to earlier ones.
CREATE FUNCTION {{KEY}}_generate() RETURNS {{KEY}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_generate() IS 'a new {{KEY}}, {{ORDER}}';

CREATE FUNCTION {{KEY}}_generate_at(at timestamptz) RETURNS {{KEY}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_generate_at(timestamptz) IS 'a new {{KEY}} that carries the given time';
