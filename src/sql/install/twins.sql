-- A btree family that compares tsid with bigint must also compare bigint with bigint, in the same
-- order: as unsigned bytes. Likewise for uuid. These operators, such as #<#, exist only to complete
-- the families. They borrow the C functions of a key type of the same size.
@include template/comparisons.sql KEY=tsid PREFIX=idgen_bigint LEFT=bigint RIGHT=bigint MARK=# EQ_JOINS=", HASHES"
@include template/comparisons.sql KEY=base58 PREFIX=idgen_uuid LEFT=uuid RIGHT=uuid MARK=# EQ_JOINS=", HASHES"
