-- ulid

@include template/uuid_key.sql KEY=ulid RANGE_SEL=idgen_range_sel
COMMENT ON TYPE ulid IS 'ULID: 128 bits that begin with a time, written as 26 characters';
@include template/time.sql KEY=ulid
@include template/wide.sql KEY=ulid ORDER="greater than all before it"

@include template/relabel_casts.sql KEY=ulid OTHER=base58 CONTEXT=
@include template/relabel_casts.sql KEY=ulid OTHER=shortuuid CONTEXT=
@include template/plain_text.sql KEY=ulid TWIN=uuid
@set OPTIONS="{{TIME_OF_KEY}}"
@include template/plain_field.sql KEY=ulid TWIN=uuid VERB=timestamp RESULT=timestamptz
@include template/settled.sql NAME=ulid C_NAME=ulid RESULT=ulid ARGS= TYPES=
