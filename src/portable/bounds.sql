-- Comparing keys with the bounds of a time

@set SHARED=../sql/shared BOUND=@schema@.tsid_bound FIRST=1000000000000
@set LT="id < bound::bigint AND id >= {{FIRST}}" GE="id >= int8larger(bound::bigint, {{FIRST}})"
@set LE="id <= bound::bigint AND id >= {{FIRST}}" GT="id > int8larger(bound::bigint, {{FIRST}} - 1)"
@include {{SHARED}}/bound_orderings.sql KEY=bigint NO_TIME="id < {{FIRST}}"

-- Whether it is a UUID of version 7. Nearly every row passes, and the planner estimates that for IS
-- NOT NULL. For the two equalities alone, it would expect almost none to.
CREATE FUNCTION @schema@.idgen_sql_is_v7(id uuid) RETURNS boolean {{PURE}}
RETURN nullif(get_byte(uuid_send(id), 6) >> 4 = 7 AND get_byte(uuid_send(id), 8) >> 6 = 2, false)
       IS NOT NULL;

@include {{SHARED}}/v7_orderings.sql KEY=uuid HAS_TIME=@schema@.idgen_sql_is_v7(id)

-- The schemas for the bounds' operators. The server looks for an operator along the search_path,
-- even if the bound's function is qualified. If it missed ours, it would silently use the built-in
-- one, which takes a key with no time for an old one. So they also go into "public".
CREATE FUNCTION @schema@.idgen_sql_operator_schemas() RETURNS SETOF regnamespace
LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT n.oid FROM pg_namespace n
    WHERE n.oid = rtrim('@schema@.', '.')::regnamespace
       OR n.nspname = 'public' AND has_schema_privilege(n.oid, 'CREATE')
$$;

@include {{SHARED}}/bound_operators.sql SCHEMAS="SELECT @schema@.idgen_sql_operator_schemas()"
