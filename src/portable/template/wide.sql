--# NAME(), which makes a uuid. Its first half is a position of GENERATOR, to which the text
--# VERSION_BITS is appended, and its second half is LOW_HALF. AT is its function for a given time.
-- The slow path. A read-only transaction cannot call nextval, so its id has only the clock's time.
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 {{PATH}} AS $$
DECLARE
    drawn bigint;
BEGIN
    IF current_setting('transaction_read_only') = 'on' THEN
        RETURN @schema@.{{AT}}(clock_timestamp());
    END IF;
    drawn := @schema@.idgen_sql_{{GENERATOR}}_tick(NULL::bigint);
    RETURN @schema@.idgen_sql_uuid(drawn{{VERSION_BITS}}, {{LOW_HALF}});
END $$;

CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_fast() RETURNS uuid RETURN CASE
    WHEN current_setting('transaction_read_only') = 'off'
        AND coalesce({{LOCK_TSID_POS}}, 1) > 0 AND
@include template/is_current.sql
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_{{GENERATOR}}_pos'){{VERSION_BITS}},
                                 {{LOW_HALF}})
    ELSE @schema@.idgen_sql_{{NAME}}()
END;

@include template/as_owner.sql RESULT=pg_catalog.uuid

-- Draws an id, and then sets lastval() back to `last`. A table with a uuid column may have a serial
-- key too, which a driver reads with lastval().
CREATE FUNCTION @schema@.idgen_sql_{{NAME}}_as_owner(last bigint) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
DECLARE
    id pg_catalog.uuid := @schema@.idgen_sql_{{NAME}}_fast();
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_set_lastval(last) THEN id END;
END $$;

CREATE FUNCTION @schema@.{{NAME}}() RETURNS uuid
RETURN @schema@.idgen_sql_{{NAME}}_as_owner(@schema@.idgen_sql_lastval());
COMMENT ON FUNCTION @schema@.{{NAME}}() IS '{{ABOUT}}, greater than all before it';
