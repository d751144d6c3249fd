--# idgen_migration_plan(), in both editions. SCHEMA is the edition's schema, INTERNAL begins the names
--# of its internal functions, and HERE is this directory.
--#
--# The functions pass one `job` along: the call's arguments, and then the columns that move and the
--# objects that depend on them. All but the public one run with only pg_catalog on the search path, so
--# that every name they print is qualified.
@set PLAN={{INTERNAL}}plan_ PATH="SET search_path = pg_catalog, pg_temp"
@set STEPS="TABLE (place bigint[], statement text, note text)" PROBLEMS="TABLE (code text, problem text, hint text)"
@set ONLINE="(job->>'online')::boolean" TIME_FROM="(job->>'time_from')" TARGET="(job->>'target')" OURS="(job->>'schema')"
@include {{HERE}}/support.sql
@include {{HERE}}/columns.sql
@include {{HERE}}/likely_referrers.sql
@include {{HERE}}/dependents.sql
@include {{HERE}}/attributes.sql
@include {{HERE}}/definitions.sql
@include {{HERE}}/type_check.sql
@include {{HERE}}/refused_columns.sql
@include {{HERE}}/refused_values.sql
@include {{HERE}}/refused_dependents.sql
@include {{HERE}}/notes.sql
@include {{HERE}}/defaults.sql
@include {{HERE}}/offline.sql
@include {{HERE}}/while_online.sql
@include {{HERE}}/online.sql
@include {{HERE}}/plan.sql
@include {{HERE}}/call.sql
