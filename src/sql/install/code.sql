-- Short codes

@set NAME=idgen_code SYMBOL=idgen_code TYPES="bytea, integer, text, text"
@set OPTIONS="key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT ''"
@include template/coder_function.sql VERB=encode ARG=n TYPE=bigint RESULT=text ABOUT="a code of fixed length that no other number has"
@include template/coder_function.sql VERB=decode ARG=input TYPE=text RESULT=bigint ABOUT="the number of a code"
@include template/coder_function.sql VERB=try SUFFIX=_v3 ARG=input TYPE=text RESULT=bigint ABOUT="as idgen_code_decode, but NULL in place of an error"
