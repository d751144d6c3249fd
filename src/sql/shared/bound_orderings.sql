--# The four orderings of a KEY with a BOUND, whose tests are LT, LE, GT and GE.
@include {{SHARED}}/bound_ordering.sql VERB=lt MIRROR=gt TEST="{{LT}}"
@include {{SHARED}}/bound_ordering.sql VERB=le MIRROR=ge TEST="{{LE}}"
@include {{SHARED}}/bound_ordering.sql VERB=gt MIRROR=lt TEST="{{GT}}"
@include {{SHARED}}/bound_ordering.sql VERB=ge MIRROR=le TEST="{{GE}}"
