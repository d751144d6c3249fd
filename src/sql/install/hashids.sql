-- Hashids

@set NAME=hashids SYMBOL=idgen_hashids TYPES="text, integer, text"
@set OPTIONS="salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890'"
@include template/coder_function.sql VERB=encode ARG=numbers TYPE=bigint[] RESULT=text ABOUT="writes a list of numbers as short text"
@include template/coder_function.sql VERB=decode ARG=input TYPE=text RESULT=bigint[] ABOUT="the numbers that encode to exactly this text"
@include template/coder_function.sql VERB=try SUFFIX=_v3 ARG=input TYPE=text RESULT=bigint[] ABOUT="as hashids_decode, but NULL in place of an error"
