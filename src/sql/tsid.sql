-- tsid

@include template/fixed_key.sql KEY=tsid STORAGE="LIKE = bigint"
COMMENT ON TYPE tsid IS 'time-sorted id: 64 bits, written as 13 characters of Crockford base 32';
@include template/twin.sql KEY=tsid TWIN=bigint HASH=hashint8 HASH_EXTENDED=hashint8extended
@include template/time.sql KEY=tsid

-- Small literals and serial columns are integer, not bigint.
CREATE FUNCTION tsid_from_integer(integer) RETURNS tsid
    AS 'int48' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_integer(integer) IS 'internal: cast from integer';
@include template/cast.sql FROM=integer TO=tsid HOW="WITH FUNCTION tsid_from_integer(integer)" ABOUT="the key of a number"

@include template/generator.sql NAME=idgen_tsid_seq USERS=tsid_generate()

CREATE FUNCTION tsid_generate() RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION tsid_generate() IS 'a new tsid, greater than all before it on this node';

CREATE FUNCTION tsid_generate_series(n bigint) RETURNS SETOF tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_generate_series' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_generate_series(bigint) IS 'n new tsids, in ascending order';

CREATE FUNCTION tsid_node(id tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_node' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_node(tsid) IS 'the 10-bit node in the id';

CREATE FUNCTION tsid_counter(id tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_counter' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_counter(tsid) IS 'the 12-bit counter in the id';

CREATE FUNCTION tsid_make(at timestamptz, node bigint, counter bigint) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_make' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_make(timestamptz, bigint, bigint) IS 'the tsid with these fields';
