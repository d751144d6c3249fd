--# For a key type that has no twin.
@include template/internal.sql VERB=from_bytea ARGS=bytea RESULT={{KEY}} ROLE="cast from bytea"
@include template/internal.sql VERB=to_bytea ARGS={{KEY}} RESULT=bytea ROLE="cast to bytea"
CREATE CAST (bytea AS {{KEY}}) WITH FUNCTION {{KEY}}_from_bytea(bytea) AS ASSIGNMENT;
CREATE CAST ({{KEY}} AS bytea) WITH FUNCTION {{KEY}}_to_bytea({{KEY}}) AS ASSIGNMENT;
