--# The orderings of a KEY that is stored as a uuid with the bounds of version 7. HAS_TIME tests
--# `id`.
@set BOUND={{SCHEMA}}.idgen_uuid_v7_bound NO_TIME="NOT {{HAS_TIME}}"
@set LT="id < bound::{{KEY}} AND {{HAS_TIME}}"
@set LE="id <= bound::{{KEY}} AND {{HAS_TIME}}"
@set GT="id > bound::{{KEY}} AND {{HAS_TIME}}"
@set GE="id >= bound::{{KEY}} AND {{HAS_TIME}}"
@include {{SHARED}}/bound_orderings.sql
