--# Adds the comparisons of LEFT with RIGHT to the btree family of KEY.
@include template/comparisons.sql
ALTER OPERATOR FAMILY {{KEY}}_ops USING btree ADD
@include template/strategies.sql
    FUNCTION 1 ({{LEFT}}, {{RIGHT}}) {{PREFIX}}_cmp({{LEFT}}, {{RIGHT}});
