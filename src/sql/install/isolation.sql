@include template/trusted_path.sql
@include shared/isolation.sql SCHEMA=@extschema@
@include template/usual_path.sql
