--# NAME(), which makes a bigint from GENERATOR with the node in its moat. An `id` that fails TEST is
--# skipped. FIRST is what else the fast path tests before it draws.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 {{PATH}} AS $$
BEGIN
    RETURN @schema@.idgen_sql_{{GENERATOR}}_tick(NULL::bigint);
END $$;

CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN {{FIRST|true}} AND
@include template/is_current.sql
    THEN currval('@schema@.idgen_{{GENERATOR}}_pos')
         | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_{{NAME}}());

@include template/as_owner.sql RESULT=bigint

CREATE FUNCTION @schema@.{{NAME}}() RETURNS bigint RETURN @schema@.idgen_sql_{{NAME}}_as_owner();
COMMENT ON FUNCTION @schema@.{{NAME}}() IS '{{ABOUT}}, greater than all before it on this node';
