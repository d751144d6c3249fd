--# The six comparisons of LEFT with RIGHT, two types that are stored as KEY is. Their functions'
--# names begin with PREFIX. EQ_SUPPORT and EQ_JOINS are options for equality. If the plain <, <=, >
--# and >= are to mean another order, ORDER_MARK goes around the names of these four, as in #<#, and
--# ORDER_SUFFIX after their prefix.
@include template/operator.sql VERB=eq OP== COMMUTATOR== NEGATOR=<> ESTIMATOR=eq MEANING=equal SUPPORT="{{EQ_SUPPORT|}}" JOINS="{{EQ_JOINS|}}"
@include template/operator.sql VERB=ne OP=<> COMMUTATOR=<> NEGATOR== ESTIMATOR=neq MEANING="not equal"
@include template/orderings.sql MARK={{MARK|}}{{ORDER_MARK|}} PREFIX={{PREFIX}}{{ORDER_SUFFIX|}}
