-- idgen_layout

CREATE TYPE idgen_layout;
CREATE FUNCTION idgen_layout_in(cstring) RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_in(cstring) IS 'internal: text input';
CREATE FUNCTION idgen_layout_out(idgen_layout) RETURNS cstring
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_out(idgen_layout) IS 'internal: text output';
CREATE FUNCTION idgen_layout_recv(internal) RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_recv(internal) IS 'internal: binary input';
CREATE FUNCTION idgen_layout_send(idgen_layout) RETURNS bytea
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_send(idgen_layout) IS 'internal: binary output';
CREATE TYPE idgen_layout (
    INPUT = idgen_layout_in, OUTPUT = idgen_layout_out,
    RECEIVE = idgen_layout_recv, SEND = idgen_layout_send,
    INTERNALLENGTH = 48, ALIGNMENT = double
);
COMMENT ON TYPE idgen_layout IS 'how a bigint id is made of time, node, counter and random fields';

@include template/layout_operator.sql VERB=eq OP== NEGATOR=<> MEANING=equal
@include template/layout_operator.sql VERB=ne OP=<> NEGATOR== MEANING="not equal"

CREATE FUNCTION idgen_layout_spec(layout idgen_layout) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_layout_spec(idgen_layout)
    IS 'a layout written out, even if it is a preset';
