--# A complete key type KEY: I/O, casts from text, comparisons, every kind of index, min and max.
--# TEXT_VERSION ends the symbols that read and write its text, if those have changed.
--# STORAGE holds its options for CREATE TYPE.
CREATE TYPE {{KEY}};
@include template/internal.sql VERB=in ARGS=cstring RESULT={{KEY}} ROLE="text input" SUFFIX={{TEXT_VERSION|}}
@include template/internal.sql VERB=out ARGS={{KEY}} RESULT=cstring ROLE="text output" SUFFIX={{TEXT_VERSION|}}
@include template/internal.sql VERB=recv ARGS=internal RESULT={{KEY}} ROLE="binary input" VOLATILITY={{BINARY_IO|}}
@include template/internal.sql VERB=send ARGS={{KEY}} RESULT=bytea ROLE="binary output" VOLATILITY={{BINARY_IO|}}
CREATE TYPE {{KEY}} (
    INPUT = {{KEY}}_in, OUTPUT = {{KEY}}_out, RECEIVE = {{KEY}}_recv, SEND = {{KEY}}_send,
    {{STORAGE}}
);

--# No operator takes text, since that would change what users' queries mean.
@include template/internal.sql VERB=from_text ARGS=text RESULT={{KEY}} ROLE="cast from text" SUFFIX={{TEXT_VERSION|}}
@include template/internal.sql VERB=to_text ARGS={{KEY}} RESULT=text ROLE="cast to text" SUFFIX={{TEXT_VERSION|}}
@include template/cast.sql FROM=text TO={{KEY}} HOW="WITH FUNCTION {{KEY}}_from_text(text)" ABOUT="reads the text"
@include template/cast.sql FROM=varchar TO={{KEY}} HOW="WITH FUNCTION {{KEY}}_from_text(text)" ABOUT="reads the text"
@include template/cast.sql FROM={{KEY}} TO=text HOW="WITH FUNCTION {{KEY}}_to_text({{KEY}})" ABOUT="writes the text"

--# Casts from JSON are refused: PL/pgSQL would otherwise convert through text, and read a JSON
--# number as the digits of a key. There is no cast to JSON, since to_json() would use it and fail.
@include template/refusal.sql TO={{KEY}}
@include template/refused_cast.sql FROM=json TO={{KEY}}
@include template/refused_cast.sql FROM=jsonb TO={{KEY}}

CREATE FUNCTION {{KEY}}_try(input text) RETURNS {{KEY}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_try_v3' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_try(text) IS 'reads text as {{KEY}}, or returns NULL if it is none';

@include template/comparisons.sql PREFIX={{KEY}} LEFT={{KEY}} RIGHT={{KEY}} EQ_JOINS=", HASHES, MERGES"

@include template/internal.sql VERB=sortsupport ARGS=internal RESULT=void ROLE="sort support"
CREATE OPERATOR CLASS {{KEY}}_ops DEFAULT FOR TYPE {{KEY}} USING btree AS
@include template/strategies.sql LEFT={{KEY}} RIGHT={{KEY}}
    FUNCTION 1 {{KEY}}_cmp({{KEY}}, {{KEY}}),
    FUNCTION 2 {{KEY}}_sortsupport(internal),
    FUNCTION 4 pg_catalog.btequalimage(oid);
COMMENT ON OPERATOR CLASS {{KEY}}_ops USING btree IS 'orders by the unsigned bytes';

@include template/internal.sql VERB=hash ARGS={{KEY}} RESULT=integer ROLE=hash
@include template/internal.sql VERB=hash_extended ARGS="{{KEY}}, bigint" RESULT=bigint ROLE="seeded hash"
CREATE OPERATOR CLASS {{KEY}}_ops DEFAULT FOR TYPE {{KEY}} USING hash AS
    OPERATOR 1 pg_catalog.= ({{KEY}}, {{KEY}}),
    FUNCTION 1 {{KEY}}_hash({{KEY}}),
    FUNCTION 2 {{KEY}}_hash_extended({{KEY}}, bigint);
COMMENT ON OPERATOR CLASS {{KEY}}_ops USING hash IS 'hashes the bytes, as any twin type does';

CREATE OPERATOR CLASS {{KEY}}_minmax_ops DEFAULT FOR TYPE {{KEY}} USING brin AS
@include template/strategies.sql LEFT={{KEY}} RIGHT={{KEY}}
    FUNCTION 1 pg_catalog.brin_minmax_opcinfo(internal),
    FUNCTION 2 pg_catalog.brin_minmax_add_value(internal, internal, internal, internal),
    FUNCTION 3 pg_catalog.brin_minmax_consistent(internal, internal, internal),
    FUNCTION 4 pg_catalog.brin_minmax_union(internal, internal, internal);
COMMENT ON OPERATOR CLASS {{KEY}}_minmax_ops USING brin
    IS 'keeps each range''s least and greatest key';

--# The GiST class of KEY. Its strategy numbers are those of stratnum.h, as assumed by
--# gist_translate_cmptype_common(), which after_upgrade.sql adds to the family.
@include template/internal.sql VERB=gist_consistent ARGS="internal, {{KEY}}, smallint, oid, internal" RESULT=boolean ROLE="GiST support"
@include template/internal.sql VERB=gist_union ARGS="internal, internal" RESULT=bytea ROLE="GiST support"
@include template/internal.sql VERB=gist_compress ARGS="internal" RESULT=internal ROLE="GiST support"
@include template/internal.sql VERB=gist_penalty ARGS="internal, internal, internal" RESULT=internal ROLE="GiST support"
@include template/internal.sql VERB=gist_picksplit ARGS="internal, internal" RESULT=internal ROLE="GiST support"
@include template/internal.sql VERB=gist_same ARGS="bytea, bytea, internal" RESULT=internal ROLE="GiST support"
@include template/internal.sql VERB=gist_fetch ARGS="internal" RESULT=internal ROLE="GiST support"
@include template/internal.sql VERB=gist_sortsupport ARGS="internal" RESULT=void ROLE="GiST support"
CREATE OPERATOR CLASS {{KEY}}_ops DEFAULT FOR TYPE {{KEY}} USING gist AS
    OPERATOR 18 pg_catalog.=,
    OPERATOR 19 pg_catalog.<>,
    OPERATOR 20 pg_catalog.<,
    OPERATOR 21 pg_catalog.<=,
    OPERATOR 22 pg_catalog.>,
    OPERATOR 23 pg_catalog.>=,
    FUNCTION 1 {{KEY}}_gist_consistent(internal, {{KEY}}, smallint, oid, internal),
    FUNCTION 2 {{KEY}}_gist_union(internal, internal),
    FUNCTION 3 {{KEY}}_gist_compress(internal),
    FUNCTION 5 {{KEY}}_gist_penalty(internal, internal, internal),
    FUNCTION 6 {{KEY}}_gist_picksplit(internal, internal),
    FUNCTION 7 {{KEY}}_gist_same(bytea, bytea, internal),
    FUNCTION 9 {{KEY}}_gist_fetch(internal),
    FUNCTION 11 {{KEY}}_gist_sortsupport(internal),
    STORAGE bytea;
COMMENT ON OPERATOR CLASS {{KEY}}_ops USING gist
    IS 'for exclusion constraints, and beside other columns';

--# The GIN class of KEY.
@include template/internal.sql VERB=gin_extract_value ARGS="{{KEY}}, internal" RESULT=internal ROLE="GIN support"
@include template/internal.sql VERB=gin_extract_query ARGS="{{KEY}}, internal, smallint, internal, internal" RESULT=internal ROLE="GIN support"
@include template/internal.sql VERB=gin_consistent ARGS="internal, smallint, {{KEY}}, integer, internal, internal" RESULT=boolean ROLE="GIN support"
@include template/internal.sql VERB=gin_compare_partial ARGS="{{KEY}}, {{KEY}}, smallint, internal" RESULT=integer ROLE="GIN support"
CREATE OPERATOR CLASS {{KEY}}_ops DEFAULT FOR TYPE {{KEY}} USING gin AS
@include template/strategies.sql LEFT={{KEY}} RIGHT={{KEY}}
    FUNCTION 1 {{KEY}}_cmp({{KEY}}, {{KEY}}),
    FUNCTION 2 {{KEY}}_gin_extract_value({{KEY}}, internal),
    FUNCTION 3 {{KEY}}_gin_extract_query({{KEY}}, internal, smallint, internal, internal),
    FUNCTION 4 {{KEY}}_gin_consistent(internal, smallint, {{KEY}}, integer, internal, internal),
    FUNCTION 5 {{KEY}}_gin_compare_partial({{KEY}}, {{KEY}}, smallint, internal),
    STORAGE {{KEY}};
COMMENT ON OPERATOR CLASS {{KEY}}_ops USING gin IS 'for use beside other columns';

@include template/aggregate.sql NAME=min VERB=smaller OP=< MEANING=least
@include template/aggregate.sql NAME=max VERB=larger OP=> MEANING=greatest
