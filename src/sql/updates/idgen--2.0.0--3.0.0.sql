--# The update from the last release. It must leave what idgen.sql makes, and may include its files.
\echo Use "ALTER EXTENSION idgen UPDATE" to load this file. \quit

@set CREATE="CREATE OR REPLACE"

-- Fails if the old library's shared memory is still in use, that is, if the server has not been
-- restarted. Otherwise the update would succeed, and break the sessions that have the old library.
SELECT idgen_generators();

@include install/isolation.sql
SELECT idgen_sql_need_read_committed('the update of idgen'::pg_catalog.text);

@include updates/symbols.sql
@include install/after_upgrade.sql
@include install/version.sql
@include install/interleave.sql
@include install/defaults.sql
@include install/before_reset.sql
@include install/secret_ring.sql
@include updates/old_planner.sql
@include install/in_both_editions.sql
@include updates/bounds.sql
@include install/privileges.sql
@include updates/stored.sql
