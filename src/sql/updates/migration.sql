@include template/trusted_path.sql
@set SCHEMA=@extschema@ PLAN=@extschema@.idgen_plan_ PATH="SET search_path = pg_catalog, pg_temp"
@include shared/mysql.sql
@include migration/call.sql
COMMENT ON FUNCTION {{PLAN}}check_size(regclass[], text, text[]) IS 'internal: for migration plans';
@set PROBLEMS="TABLE (code text, problem text, hint text)"
@set TIME_FROM="(job->>'time_from')" TARGET="(job->>'target')"
@include migration/refused_values.sql
@include template/usual_path.sql
