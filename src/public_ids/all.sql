--# The user's own objects for public ids, in both editions. PUBLIC_IDS is this directory.
--# INTERNAL begins the names of the functions that the extension calls from C.
@include {{PUBLIC_IDS}}/tables.sql
@include {{PUBLIC_IDS}}/functions.sql
@include {{PUBLIC_IDS}}/calls.sql
