-- Moving generators.

CREATE FUNCTION idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE FUNCTION idgen_reset(generator regclass) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';
