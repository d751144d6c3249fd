-- Twins compared with each other as keys, that is, as unsigned bytes. These operators only close
-- the keys' operator families. Any key type of the twin's size has the right C functions.
@include template/comparisons.sql KEY=tsid PREFIX=idgen_bigint LEFT=bigint RIGHT=bigint MARK=# EQ_JOINS=", HASHES"
@include template/comparisons.sql KEY=base58 PREFIX=idgen_uuid LEFT=uuid RIGHT=uuid MARK=# EQ_JOINS=", HASHES"
