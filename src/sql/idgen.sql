--# The install script. assemble.awk explains the directives.
--#
--# It runs as a superuser, with the search path set to a schema that another role may own. So every
--# name in it is one that it has just created, or one in pg_catalog used with exact argument types.
\echo Use "CREATE EXTENSION idgen" to load this file. \quit

@set CONTEXT="AS ASSIGNMENT" CREATE=CREATE
@set TIME_OF_KEY="LEAKPROOF SUPPORT idgen_timestamp_support"
@include install/isolation.sql
@include install/planner.sql
@include install/twins.sql
@include install/casts.sql
@include install/tsid.sql
@include install/shortuuid.sql
@include install/base58.sql
@include install/base62.sql
@include install/layout.sql
@include install/missing_arguments.sql
@include install/snowflake.sql
@include install/sequences.sql
@include install/interleave.sql
@include install/mask.sql
@include install/public_ids.sql
@include install/secret_ring.sql
@include install/code.sql
@include install/uuid.sql
@include install/comb.sql
@include install/ulid.sql
@include install/objectid.sql
@include install/pushid.sql
@include install/ksuid.sql
@include install/typeid.sql
@include install/bounds.sql
@include install/shortid.sql
@include install/nanoid.sql
@include install/sqids.sql
@include install/hashids.sql
@include install/scoped_id.sql
@include install/slugify.sql
@include install/inspect.sql
@include install/control.sql
@include install/defaults.sql
@include install/before_reset.sql
@include install/status.sql
@include install/check_support.sql
@include install/after_upgrade.sql
@include install/version.sql
@include install/in_both_editions.sql
@include install/privileges.sql
@include install/close_generators.sql
