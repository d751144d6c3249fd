-- Readers that give NULL for text that is no id. To catch an error would take a subtransaction,
-- which a parallel query cannot have. So each idgen_sql_try_* is made from its reader's template.

@include template/read_tsid.sql VERB=try RAISES=false

@include template/read_32.sql VERB=try RAISES=false

@include template/try.sql KEY=tsid TWIN=bigint CALL=tsid(input)
@include template/try.sql KEY=ulid TWIN=uuid CALL="32(input, 'ulid', 'crockford', '')"
@include template/try.sql KEY=shortuuid TWIN=uuid CALL="57(input, 'shortuuid')"
@include template/try.sql KEY=base58 TWIN=uuid CALL="58(input, 'flickr')"
