--# The orderings of NUMBER with a tsid, which are those of a bigint.
@include template/narrow_ordering.sql VERB=lt OP=<
@include template/narrow_ordering.sql VERB=le OP=<=
@include template/narrow_ordering.sql VERB=gt OP=>
@include template/narrow_ordering.sql VERB=ge OP=>=
