-- A counted id prints in decimal, and has no time.
COMMENT ON TYPE tsid IS 'time-sorted id: 64 bits, written as 13 characters of base 32, or in decimal if counted';
@include updates/new_symbol.sql NAME=tsid_out ARGS=tsid RESULT=cstring
@include updates/new_symbol.sql NAME=tsid_to_text ARGS=tsid RESULT=text
@include updates/new_symbol.sql NAME=tsid_timestamp ARGS="id tsid" RESULT=timestamptz
@include updates/new_symbol.sql NAME=tsid_timestamp ARGS="id bigint" RESULT=timestamptz
@include updates/time_comparison.sql VERB=lt
@include updates/time_comparison.sql VERB=le
@include updates/time_comparison.sql VERB=gt
@include updates/time_comparison.sql VERB=ge
@include template/snowflake_field.sql VERB=timestamp SUFFIX=_v2 ARG=id TYPE=bigint RESULT=timestamptz ABOUT="the time in the id"
@include install/partitions.sql

-- These read more as people paste it, and base58_try less.
@include updates/new_symbol.sql NAME=tsid_try ARGS="input text" RESULT=tsid
@include updates/new_symbol.sql NAME=shortuuid_try ARGS="input text" RESULT=shortuuid
@include updates/new_symbol.sql NAME=base58_try ARGS="input text" RESULT=base58
@include updates/new_symbol.sql NAME=ulid_try ARGS="input text" RESULT=ulid
@include updates/new_symbol.sql NAME=objectid_try ARGS="input text" RESULT=objectid
@include updates/new_symbol.sql NAME=pushid_try ARGS="input text" RESULT=pushid
@include updates/new_symbol.sql NAME=ksuid_try ARGS="input text" RESULT=ksuid
@include updates/new_symbol.sql NAME=typeid_try ARGS="input text" RESULT=typeid
@include updates/new_symbol.sql NAME=scoped_id_try ARGS="input text" RESULT=scoped_id
@include install/code.sql
@include install/hashids.sql
@include install/sqids.sql
@include install/slugify.sql

-- A bound needs its layout or prefix.
@include install/missing_arguments.sql
@include template/snowflake_field.sql VERB=min LAYOUT=idgen_missing_layout() ARG=at TYPE=timestamptz RESULT=bigint ABOUT="the least id in the tick of a time"
@include template/snowflake_field.sql VERB=max LAYOUT=idgen_missing_layout() ARG=at TYPE=timestamptz RESULT=bigint ABOUT="the greatest id in the tick of a time"
@include template/typeid_bound.sql VERB=min ABOUT=least
@include template/typeid_bound.sql VERB=max ABOUT=greatest
@include template/settled.sql NAME=typeid C_NAME=typeid RESULT=typeid ARGS="prefix text DEFAULT idgen_missing_prefix()" TYPES=text

@include install/before_reset.sql

@include install/check_support.sql
@include install/check.sql
DROP FUNCTION idgen_misreads_tsid(pg_node_tree, regtype), idgen_first_tsid(regclass, smallint, tsid),
    idgen_tsid_of_digits(regclass, smallint);
