-- Where there is no assignment cast, PL/pgSQL converts through text, and so can read an id as
-- another. So each such pair of types has a cast, which is either right or an error.

@include template/refusal.sql TO=smallint
@include template/refusal.sql TO=integer
@include template/refusal.sql TO=bigint
@include template/refusal.sql TO=numeric
@include template/refusal.sql TO=real
@include template/refusal.sql TO=float8
@include template/refusal.sql TO=money
@include template/refusal.sql TO=oid
