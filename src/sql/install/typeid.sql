-- typeid

@include template/key.sql KEY=typeid RANGE_SEL=idgen_range_sel STORAGE="INTERNALLENGTH = VARIABLE, STORAGE = main"
COMMENT ON TYPE typeid IS 'TypeID: a prefix and a UUID, written as prefix_ and 26 characters';
@include template/bytea_casts.sql KEY=typeid
@include template/no_numbers.sql KEY=typeid

CREATE FUNCTION typeid_generate(prefix text DEFAULT '') RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_generate' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_generate(text)
    IS 'a new typeid, greater than all before it of its prefix';

CREATE FUNCTION typeid_generate_at(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_generate_at(text, timestamptz)
    IS 'a new typeid that carries the given time';

CREATE FUNCTION typeid_generate_at(at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_generate_at' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_generate_at(timestamptz)
    IS 'a new typeid that carries the given time, with no prefix';

@include template/typeid_bound.sql VERB=min ABOUT=least
@include template/typeid_bound.sql VERB=max ABOUT=greatest

CREATE FUNCTION typeid_make(prefix text, id uuid) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_make' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_make(text, uuid) IS 'the typeid with this prefix and UUID';

CREATE FUNCTION typeid_prefix(id typeid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_typeid_prefix' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_prefix(typeid) IS 'the prefix of the id';

CREATE FUNCTION typeid_uuid(id typeid) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_typeid_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_uuid(typeid) IS 'the UUID in the id';

CREATE FUNCTION typeid_timestamp(id typeid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_typeid_timestamp_v3'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE {{TIME_OF_KEY}};
COMMENT ON FUNCTION typeid_timestamp(typeid)
    IS 'the time in the id, or NULL if its UUID is not of version 7';

CREATE FUNCTION typeid_from_uuid(prefix text, id uuid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_typeid_from_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_from_uuid(text, uuid) IS 'writes a uuid as the text of a typeid';

CREATE FUNCTION typeid_to_uuid(prefix text, input text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'idgen_typeid_to_uuid' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_to_uuid(text, text)
    IS 'reads the text of a typeid, which must have this prefix, as a uuid';

@set KEY=typeid
@include template/time_comparisons.sql PREFIX=typeid_timestamptz LEFT=typeid RIGHT=timestamptz
@include template/time_comparisons.sql PREFIX=idgen_timestamptz_typeid LEFT=timestamptz RIGHT=typeid
@include template/time_bounds.sql ARGS="timestamptz, integer, text"
@include template/internal.sql VERB=is_v7_support ARGS=internal RESULT=internal ROLE="planner support"
@include template/internal.sql VERB=is_v7 ARGS=typeid RESULT=boolean ROLE="whether the id compares with times" OPTIONS="LEAKPROOF SUPPORT typeid_is_v7_support"

--# These casts drop the prefix, so they are explicit only.
@set FROM=typeid CONTEXT= ABOUT="the UUID in the id"
@include template/cast.sql TO=uuid HOW="WITH FUNCTION typeid_uuid(typeid)"
@include template/typeid_cast.sql TO=ulid
@include template/typeid_cast.sql TO=base58
@include template/typeid_cast.sql TO=shortuuid

@include template/settled.sql NAME=typeid C_NAME=typeid RESULT=typeid ARGS="prefix text DEFAULT idgen_missing_prefix()" TYPES=text
