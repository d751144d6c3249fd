--# Casts both ways between KEY and OTHER, which is stored the same way. They rewrite no table.
@include template/cast.sql FROM={{KEY}} TO={{OTHER}} HOW="WITHOUT FUNCTION" ABOUT="the same bits"
@include template/cast.sql FROM={{OTHER}} TO={{KEY}} HOW="WITHOUT FUNCTION" ABOUT="the same bits"
