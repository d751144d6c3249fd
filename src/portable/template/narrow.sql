--# NAME(), which makes a bigint from a position of GENERATOR, with the node in its gap. An `id`
--# that fails TEST is skipped. The fast path draws only if PRECONDITION holds.
-- The slow path. A move to the extension replaces this body.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 {{PATH}} AS $$
BEGIN
    RETURN @schema@.idgen_sql_{{GENERATOR}}_tick(NULL::bigint);
END $$;

-- The fast path. 4190208 is the mask of the node's bits, 1023 << 12.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN {{PRECONDITION|true}} AND
@include template/is_current.sql
    THEN currval('@schema@.idgen_{{GENERATOR}}_pos')
         | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_{{NAME}}());

@include template/as_owner.sql RESULT=bigint

CREATE FUNCTION @schema@.{{NAME}}() RETURNS bigint RETURN @schema@.idgen_sql_{{NAME}}_as_owner();
COMMENT ON FUNCTION @schema@.{{NAME}}() IS '{{ABOUT}}, greater than all before it on this node';
