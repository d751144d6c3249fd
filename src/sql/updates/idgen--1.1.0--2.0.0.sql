--# The update from the last release. It must leave what idgen.sql makes, and may include its files.
\echo Use "ALTER EXTENSION idgen UPDATE" to load this file. \quit

@set CONTEXT="AS ASSIGNMENT" CREATE="CREATE OR REPLACE"

-- This fails if the server has not been restarted, as the old library's connections would after the update.
SELECT idgen_generators();

DROP FUNCTION idgen_generator_status(regclass, pg_node_tree);

ALTER FUNCTION idgen_draws(pg_node_tree) RENAME TO idgen_sequence_calls;
CREATE OR REPLACE FUNCTION idgen_sequence_calls(
    expression pg_node_tree, OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1;

@include install/interleave.sql
@include install/version.sql
@include updates/planner.sql
@include updates/traps.sql
@include updates/row_comparisons.sql
@include updates/stored.sql
@include install/migration.sql
@include install/public_ids.sql
@include install/privileges.sql

-- These come last. Until the commit they stop the generators, whose callers may hold locks on tables.
ALTER SEQUENCE idgen_tsid_seq INCREMENT 9223372036854775807;
ALTER SEQUENCE idgen_snowflake_seq INCREMENT 9223372036854775807;
ALTER SEQUENCE idgen_wide_seq INCREMENT 9223372036854775807;
ALTER SEQUENCE idgen_shortid_seq INCREMENT 9223372036854775807;
