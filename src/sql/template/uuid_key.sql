--# A key type that is a uuid with other text.
@set EQ_SUPPORT="SUPPORT idgen_twin_support" ORDER_SUPPORT="SUPPORT idgen_twin_support"
@include template/fixed_key.sql STORAGE="LIKE = pg_catalog.uuid"
@include template/twin.sql TWIN=uuid HASH=uuid_hash HASH_EXTENDED=uuid_hash_extended DISTANCE=pg_catalog.brin_minmax_multi_distance_uuid
@include template/no_numbers.sql
@include template/bytea_casts.sql CONTEXT=
