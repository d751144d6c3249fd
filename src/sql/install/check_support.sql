-- What idgen_check() needs from C.

CREATE FUNCTION idgen_misreads_tsid(pg_node_tree, regtype) RETURNS boolean
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT;
COMMENT ON FUNCTION idgen_misreads_tsid(pg_node_tree, regtype)
    IS 'internal: whether an expression meets a tsid with a number from text';

--# These three are NULL for a relation that has been dropped, or that the role may not read.
CREATE FUNCTION idgen_first_tsid(regclass, smallint, tsid) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT COST 1000;
COMMENT ON FUNCTION idgen_first_tsid(regclass, smallint, tsid)
    IS 'internal: the least id of an indexed column, from this one on';

CREATE FUNCTION idgen_tsid_of_digits(regclass, smallint) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT COST 1000;
COMMENT ON FUNCTION idgen_tsid_of_digits(regclass, smallint)
    IS 'internal: an id of an indexed column whose text has no letter';

CREATE FUNCTION idgen_last_value(regclass) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_last_value(regclass) IS 'internal: the value of a sequence';
