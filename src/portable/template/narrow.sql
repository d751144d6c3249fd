--# NAME(), which makes a bigint from GENERATOR with the node in its moat. It has one of the bits of
--# REQUIRED. FIRST and SECOND are what else the fast path tests, before and after it draws.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 {{PATH}} AS $$
DECLARE
    id bigint;
BEGIN
    LOOP
        id := @schema@.idgen_sql_{{GENERATOR}}_tick(NULL::bigint);
        EXIT WHEN id & {{REQUIRED|-1}} <> 0;
    END LOOP;
    RETURN id;
END $$;

CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN {{FIRST|true}} AND
@include template/is_current.sql
        AND {{SECOND|true}}
    THEN currval('@schema@.idgen_{{GENERATOR}}_pos') | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_{{NAME}}());

@include template/entry.sql RESULT=bigint ABOUT="{{ABOUT}}, greater than all before it on this node"
