-- What idgen_check() needs from C.

CREATE FUNCTION idgen_latest_time(regclass, smallint) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT COST 1000;
COMMENT ON FUNCTION idgen_latest_time(regclass, smallint)
    IS 'internal: the time of an indexed column''s greatest key';

{{CREATE}} FUNCTION idgen_last_value(regclass) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_last_value(regclass) IS 'internal: the value of a sequence';
