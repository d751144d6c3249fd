--# Gives one comparison of a tsid with a time, both ways round, its new symbol.
@set SUPPORT="SUPPORT idgen_time_support" SUFFIX=_v2
@include updates/comparison.sql PREFIX=tsid_timestamptz SYMBOL=tsid_timestamptz LEFT=tsid RIGHT=timestamptz
@include updates/comparison.sql PREFIX=idgen_timestamptz_tsid SYMBOL=timestamptz_tsid LEFT=timestamptz RIGHT=tsid
