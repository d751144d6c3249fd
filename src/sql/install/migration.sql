@include template/trusted_path.sql
@set SCHEMA=@extschema@ MIGRATE=../migrate PATH="SET search_path = pg_catalog, pg_temp"
@include shared/mysql.sql
@include ../migrate/objects/all.sql
@include ../migrate/all.sql
@include template/usual_path.sql
