--# For a key type KEY that is no number, though its text can be all digits.
@include template/not_a_number.sql NUMBER=smallint
@include template/not_a_number.sql NUMBER=integer
@include template/not_a_number.sql NUMBER=bigint
@include template/not_a_number.sql NUMBER=numeric
@include template/not_a_number.sql NUMBER=real
@include template/not_a_number.sql NUMBER=float8
@include template/not_a_number.sql NUMBER=money
@include template/not_a_number.sql NUMBER=oid
