--# Adds the comparisons of LEFT with RIGHT to the btree family of KEY.
@include template/comparisons.sql
ALTER OPERATOR FAMILY {{KEY}}_ops USING btree ADD
@include template/strategies.sql
    FUNCTION 1 ({{LEFT}}, {{RIGHT}}) {{PREFIX}}{{ORDER_SUFFIX|}}_cmp({{LEFT}}, {{RIGHT}});
