--# The type KEY with text and binary I/O. STORAGE holds its options for CREATE TYPE.
CREATE TYPE {{KEY}};
@include template/internal.sql VERB=in ARGS=cstring RESULT={{KEY}} ROLE="text input"
@include template/internal.sql VERB=out ARGS={{KEY}} RESULT=cstring ROLE="text output"
@include template/internal.sql VERB=recv ARGS=internal RESULT={{KEY}} ROLE="binary input"
@include template/internal.sql VERB=send ARGS={{KEY}} RESULT=bytea ROLE="binary output"
CREATE TYPE {{KEY}} (
    INPUT = {{KEY}}_in, OUTPUT = {{KEY}}_out, RECEIVE = {{KEY}}_recv, SEND = {{KEY}}_send,
    {{STORAGE}}
);
