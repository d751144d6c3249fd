-- tsid

@set VERSION=_v2 TEXT_VERSION=_v3 EQ_SUPPORT="SUPPORT idgen_twin_support"
@include template/fixed_key.sql KEY=tsid RANGE_SEL=idgen_range_sel STORAGE="LIKE = bigint"
COMMENT ON TYPE tsid
    IS 'time-sorted id: 64 bits, written as 13 characters of base 32, or in decimal if counted';
@include template/internal.sql KEY=tsid VERB=distance ARGS="internal, internal" RESULT=float8 ROLE="BRIN support"
@include template/twin.sql KEY=tsid TWIN=bigint HASH=hashint8 HASH_EXTENDED=hashint8extended DISTANCE=tsid_distance BITS_MARK=# BITS_SUFFIX=_bits

-- A tsid and a bigint are equal by their bits, but are ordered as numbers.
@include template/orderings.sql KEY=tsid_bigint PREFIX=tsid_bigint LEFT=tsid RIGHT=bigint ORDER_SUPPORT="SUPPORT idgen_twin_support" ORDERED_AS=numbers
@include template/orderings.sql KEY=bigint_tsid PREFIX=idgen_bigint_tsid LEFT=bigint RIGHT=tsid ORDER_SUPPORT="SUPPORT idgen_twin_support" ORDERED_AS=numbers
@include install/tsid_bigint.sql

@include shared/bound_type.sql SCHEMA=@extschema@ BOUND=tsid_bound BASE=@extschema@.tsid
@include template/time.sql KEY=tsid BOUND=tsid_bound

-- Small literals and serial columns are integer, not bigint.
CREATE FUNCTION tsid_from_integer(integer) RETURNS tsid
    AS 'int48' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_from_integer(integer) IS 'internal: cast from integer';
@include template/cast.sql FROM=integer TO=tsid HOW="WITH FUNCTION tsid_from_integer(integer)" ABOUT="the key of a number"

-- The other numbers, as casts.sql explains.
@include template/number_cast.sql NAME=tsid_to_integer FROM=tsid TO=integer CODE="'int84' LANGUAGE internal"
@include template/number_cast.sql NAME=tsid_from_smallint FROM=smallint TO=tsid CODE="'int28' LANGUAGE internal"
@include template/number_cast.sql NAME=tsid_to_smallint FROM=tsid TO=smallint CODE="'int82' LANGUAGE internal"
@include template/number_cast.sql NAME=tsid_from_oid FROM=oid TO=tsid CODE="'oidtoi8' LANGUAGE internal"
@include template/number_cast.sql NAME=tsid_to_oid FROM=tsid TO=oid CODE="'i8tooid' LANGUAGE internal"
@include template/number_cast.sql NAME=tsid_from_numeric FROM=numeric TO=tsid CODE="'MODULE_PATHNAME', 'idgen_tsid_from_numeric' LANGUAGE c"
@include template/number_cast.sql NAME=tsid_to_numeric FROM=tsid TO=numeric CODE="'int8_numeric' LANGUAGE internal"
@include template/number_cast.sql NAME=tsid_from_real FROM=real TO=tsid CODE="'MODULE_PATHNAME', 'idgen_tsid_from_real' LANGUAGE c"
@include template/number_cast.sql NAME=tsid_to_real FROM=tsid TO=real CODE="'MODULE_PATHNAME', 'idgen_tsid_to_real' LANGUAGE c"
@include template/number_cast.sql NAME=tsid_from_float8 FROM=float8 TO=tsid CODE="'MODULE_PATHNAME', 'idgen_tsid_from_float8' LANGUAGE c"
@include template/number_cast.sql NAME=tsid_to_float8 FROM=tsid TO=float8 CODE="'MODULE_PATHNAME', 'idgen_tsid_to_float8' LANGUAGE c"
@include template/number_cast.sql NAME=tsid_from_money FROM=money TO=tsid CODE="'MODULE_PATHNAME', 'idgen_tsid_from_money' LANGUAGE c" VOLATILITY=STABLE
@include template/number_cast.sql NAME=tsid_to_money FROM=tsid TO=money CODE="'int8_cash' LANGUAGE internal" VOLATILITY=STABLE

@include template/generator.sql NAME=idgen_tsid_seq USERS=tsid_generate()

CREATE FUNCTION tsid_generate() RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_generate' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION tsid_generate() IS 'a new tsid, greater than all before it on this node';

CREATE FUNCTION tsid_generate_series(n bigint) RETURNS SETOF tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_generate_series' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_generate_series(bigint) IS 'n new tsids, in ascending order';

CREATE FUNCTION tsid_node(id tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_node_v3' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_node(tsid) IS 'the 10-bit node in the id';

CREATE FUNCTION tsid_counter(id tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_counter_v3' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_counter(tsid) IS 'the 12-bit counter in the id';

CREATE FUNCTION tsid_make(at timestamptz, node bigint, counter bigint) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_make' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION tsid_make(timestamptz, bigint, bigint) IS 'the tsid with these fields';

@set KEY=tsid TWIN=bigint
@include template/plain_text.sql
@include install/tsid_padded.sql
@include template/plain_field.sql VERB=timestamp SUFFIX=_of_bigint RESULT=timestamptz OPTIONS="{{TIME_OF_KEY}}"
@include template/plain_field.sql VERB=node SUFFIX=_of_bigint RESULT=integer
@include template/plain_field.sql VERB=counter SUFFIX=_of_bigint RESULT=integer
@include template/settled.sql NAME=tsid C_NAME=tsid RESULT=tsid ARGS= TYPES=
