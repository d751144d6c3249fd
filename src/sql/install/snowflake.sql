-- Snowflake ids: plain bigints in any layout.

@include template/generator.sql NAME=idgen_snowflake_seq USERS=snowflake_generate()

CREATE FUNCTION snowflake_generate() RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_generate_default' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_generate() IS 'a new id in the twitter layout';

CREATE FUNCTION snowflake_generate(generator regclass, layout idgen_layout DEFAULT 'twitter')
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_generate(regclass, idgen_layout)
    IS 'a new id from the generator that a sequence holds';

CREATE FUNCTION snowflake_generate(generator regclass, layout idgen_layout, node bigint)
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_generate(regclass, idgen_layout, bigint)
    IS 'a new id that carries the given node in place of idgen.node';

CREATE FUNCTION snowflake_reserve(n bigint) RETURNS SETOF int8range
    AS 'MODULE_PATHNAME', 'idgen_snowflake_reserve' LANGUAGE c VOLATILE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION snowflake_reserve(bigint) IS 'n ids of snowflake_generate(), as ranges';

CREATE FUNCTION snowflake_reserve(
    n bigint, generator regclass, layout idgen_layout DEFAULT 'twitter'
) RETURNS SETOF int8range
    AS 'MODULE_PATHNAME', 'idgen_snowflake_reserve' LANGUAGE c VOLATILE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION snowflake_reserve(bigint, regclass, idgen_layout)
    IS 'n new ids from a generator, as ranges';

CREATE FUNCTION snowflake_reserve(n bigint, generator regclass, layout idgen_layout, node bigint)
    RETURNS SETOF int8range
    AS 'MODULE_PATHNAME', 'idgen_snowflake_reserve' LANGUAGE c VOLATILE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION snowflake_reserve(bigint, regclass, idgen_layout, bigint)
    IS 'n new ids that carry the given node, as ranges';

@include template/snowflake_field.sql VERB=timestamp SUFFIX=_v3 OPTIONS="SUPPORT idgen_timestamp_support" ARG=id TYPE=bigint RESULT=timestamptz ABOUT="the time in the id"
@include template/snowflake_field.sql VERB=node SUFFIX=_v3 ARG=id TYPE=bigint RESULT=integer ABOUT="the node in the id, or NULL if the layout has none"
@include template/snowflake_field.sql VERB=counter SUFFIX=_v3 ARG=id TYPE=bigint RESULT=bigint ABOUT="the counter in the id"
@include template/snowflake_field.sql VERB=datacenter SUFFIX=_v3 ARG=id TYPE=bigint RESULT=integer ABOUT="the upper half of a 10-bit node"
@include template/snowflake_field.sql VERB=worker SUFFIX=_v3 ARG=id TYPE=bigint RESULT=integer ABOUT="the lower half of a 10-bit node"
@include template/snowflake_field.sql VERB=min LAYOUT=idgen_missing_layout() ARG=at TYPE=timestamptz RESULT=bigint ABOUT="the least id in the tick of a time"
@include template/snowflake_field.sql VERB=max LAYOUT=idgen_missing_layout() ARG=at TYPE=timestamptz RESULT=bigint ABOUT="the greatest id in the tick of a time"

CREATE FUNCTION snowflake_make(
    at timestamptz, node bigint, counter bigint, layout idgen_layout DEFAULT 'twitter'
) RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_make' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_make(timestamptz, bigint, bigint, idgen_layout)
    IS 'the id with these fields';

@include template/settled.sql NAME=snowflake C_NAME=snowflake RESULT=bigint ARGS= TYPES=
@include template/settled.sql NAME=snowflake C_NAME=snowflake RESULT=bigint ARGS="generator regclass, layout idgen_layout DEFAULT 'twitter'" TYPES="regclass, idgen_layout"
@include template/settled.sql NAME=snowflake C_NAME=snowflake RESULT=bigint ARGS="generator regclass, layout idgen_layout, node bigint" TYPES="regclass, idgen_layout, bigint"
