--# A key type of fixed size, whose values can be stepped through by a skip scan. after_upgrade.sql
--# adds the support function to its family.
@include template/key.sql

@include template/internal.sql VERB=skipsupport ARGS=internal RESULT=void ROLE="skip scan support"
