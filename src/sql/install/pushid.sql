-- pushid

@include template/fixed_key.sql KEY=pushid RANGE_SEL=idgen_range_sel STORAGE="INTERNALLENGTH = 15, ALIGNMENT = char"
COMMENT ON TYPE pushid IS 'Firebase push id: 120 bits that begin with a time, as 20 characters';
@include template/bytea_casts.sql KEY=pushid
@include template/no_numbers.sql KEY=pushid
@include template/time.sql KEY=pushid
@include template/wide.sql KEY=pushid ORDER="greater than all before it"

@include template/refused_cast.sql FROM=pushid TO=base58
@include template/settled.sql NAME=pushid C_NAME=pushid RESULT=pushid ARGS= TYPES=
