--# The functions, of the arguments ARGS, that turn a comparison of KEY with a time into bounds.
@set OPTIONS=LEAKPROOF
@include template/internal.sql VERB=time_low RESULT={{KEY}} ROLE="the least id that passes a comparison with a time"
@include template/internal.sql VERB=time_high RESULT={{KEY}} ROLE="the greatest id that passes a comparison with a time"
