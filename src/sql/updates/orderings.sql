--# As comparison.sql, for the four orderings.
@include updates/comparison.sql VERB=lt
@include updates/comparison.sql VERB=le
@include updates/comparison.sql VERB=gt
@include updates/comparison.sql VERB=ge
