-- objectid

@include template/fixed_key.sql KEY=objectid RANGE_SEL=idgen_range_sel STORAGE="INTERNALLENGTH = 12, ALIGNMENT = char"
COMMENT ON TYPE objectid IS 'MongoDB ObjectId: 96 bits that begin with a time, as 24 hex digits';
@include template/bytea_casts.sql KEY=objectid
@include template/no_numbers.sql KEY=objectid
@include template/time.sql KEY=objectid
@include template/wide.sql KEY=objectid ORDER="of no earlier second than any before it"

CREATE FUNCTION objectid_machine(id objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_machine' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_machine(objectid) IS 'bytes 4 to 6: the machine in an old id';

CREATE FUNCTION objectid_process(id objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_process' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_process(objectid) IS 'bytes 7 and 8: the process in an old id';

CREATE FUNCTION objectid_counter(id objectid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_objectid_counter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_counter(objectid) IS 'the 24-bit counter in the id';

CREATE FUNCTION rsxid_generate() RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_rsxid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION rsxid_generate() IS 'a new objectid, as the text of Go''s rs/xid';

CREATE FUNCTION objectid_from_rsxid(input text) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_from_rsxid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_from_rsxid(text) IS 'reads the text of rs/xid';

CREATE FUNCTION objectid_to_rsxid(id objectid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_objectid_to_rsxid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION objectid_to_rsxid(objectid) IS 'writes the text of rs/xid';
