-- Sqids

@set NAME=sqids SYMBOL=idgen_sqids TYPES="text, integer, text[]"
@set OPTIONS="alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}'"
@include template/coder_function.sql VERB=encode ARG=numbers TYPE=bigint[] RESULT=text ABOUT="writes a list of numbers as short text"
@include template/coder_function.sql VERB=decode ARG=input TYPE=text RESULT=bigint[] ABOUT="the numbers of this text"
@include template/coder_function.sql VERB=try SUFFIX=_v3 ARG=input TYPE=text RESULT=bigint[] ABOUT="as sqids_decode, but NULL in place of an error"
