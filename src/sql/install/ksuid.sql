-- ksuid

@include template/fixed_key.sql KEY=ksuid RANGE_SEL=idgen_range_sel STORAGE="INTERNALLENGTH = 20, ALIGNMENT = char"
COMMENT ON TYPE ksuid IS 'KSUID: 160 bits that begin with a time, written as 27 characters';
@include template/bytea_casts.sql KEY=ksuid
@include template/no_numbers.sql KEY=ksuid
@include template/time.sql KEY=ksuid
@include template/wide.sql KEY=ksuid ORDER="greater than all before it"

@include template/settled.sql NAME=ksuid C_NAME=ksuid RESULT=ksuid ARGS= TYPES=
