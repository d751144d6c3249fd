--# NAME(), which makes a uuid from GENERATOR. MARK follows the first half, and REST is the second.
--# Where nextval is refused, the function AT takes the clock as it is.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 {{PATH}} AS $$
DECLARE
    drawn bigint;
BEGIN
    IF current_setting('transaction_read_only') = 'on' THEN
        RETURN @schema@.{{AT}}(clock_timestamp());
    END IF;
    drawn := @schema@.idgen_sql_{{GENERATOR}}_tick(NULL::bigint);
    RETURN @schema@.idgen_sql_uuid(drawn{{MARK}}, {{REST}});
END $$;

CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_fast() RETURNS uuid RETURN CASE
    WHEN current_setting('transaction_read_only') = 'off' AND coalesce({{GATE}}, 1) > 0 AND
@include template/is_current.sql
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_{{GENERATOR}}_pos'){{MARK}}, {{REST}})
    ELSE @schema@.idgen_sql_{{NAME}}()
END;

@include template/entry.sql RESULT=uuid ABOUT="{{ABOUT}}, greater than all before it"
