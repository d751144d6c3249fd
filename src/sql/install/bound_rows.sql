-- A row comparison, such as (id, n) > (tsid_min(t), 0), needs its operators in some btree family,
-- and calls that family's function in their place. No index has this family.
CREATE OPERATOR FAMILY @extschema@.idgen_bound_ops USING btree;
COMMENT ON OPERATOR FAMILY @extschema@.idgen_bound_ops USING btree
    IS 'internal: orders keys and bounds';

DO $$
DECLARE
    pair text;
BEGIN
    FOR pair IN
        SELECT format('%s, %s', o.oprleft::regtype, o.oprright::regtype) FROM pg_operator o
        JOIN pg_proc p ON p.oid = o.oprcode
        WHERE o.oprname = '<' AND o.oprnamespace = 'pg_catalog'::regnamespace
          AND p.proname ^@ 'idgen_sql_'
    LOOP
        EXECUTE format('CREATE FUNCTION %s(%s) RETURNS integer IMMUTABLE STRICT PARALLEL SAFE '
                       'RETURN ($1 > $2)::integer - ($1 < $2)::integer',
                       '@extschema@.idgen_sql_cmp', pair);
        EXECUTE format('ALTER OPERATOR FAMILY %s USING btree ADD FUNCTION 1 (%s) %s(%2$s), '
                       'OPERATOR 1 < (%2$s), OPERATOR 2 <= (%2$s), '
                       'OPERATOR 4 >= (%2$s), OPERATOR 5 > (%2$s)',
                       '@extschema@.idgen_bound_ops', pair, '@extschema@.idgen_sql_cmp');
    END LOOP;
END
$$;
