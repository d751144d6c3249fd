--# The four comparisons of LEFT with RIGHT, one of which is timestamptz. Their functions' names
--# begin with PREFIX.
@include template/time_operator.sql VERB=lt OP=< COMMUTATOR=> NEGATOR=>=
@include template/time_operator.sql VERB=le OP=<= COMMUTATOR=>= NEGATOR=>
@include template/time_operator.sql VERB=gt OP=> COMMUTATOR=< NEGATOR=<=
@include template/time_operator.sql VERB=ge OP=>= COMMUTATOR=<= NEGATOR=<
