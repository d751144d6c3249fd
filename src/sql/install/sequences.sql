-- Keys from an ordinary sequence.

CREATE FUNCTION idgen_sequence_tsid(sequence regclass) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_sequence_tsid(regclass)
    IS 'a key of 36 bits of nextval, 8 of node and 20 random';
