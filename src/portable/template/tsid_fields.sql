--# The fields of a tsid that is given as TYPE.
CREATE FUNCTION @schema@.tsid_timestamp(id {{TYPE}}) RETURNS timestamptz {{PURE}}
RETURN timezone(interval '0', timestamp '2020-01-01' + interval '1 ms'
                              * @schema@.idgen_sql_bits(@schema@.idgen_sql_if_timed(id), 22, 42));
COMMENT ON FUNCTION @schema@.tsid_timestamp({{TYPE}}) IS 'the time in the id';

CREATE FUNCTION @schema@.tsid_node(id {{TYPE}}) RETURNS integer
{{PURE}} RETURN ((@schema@.idgen_sql_if_timed(id) >> 12) & 1023)::integer;
COMMENT ON FUNCTION @schema@.tsid_node({{TYPE}}) IS 'the 10-bit node in the id';

CREATE FUNCTION @schema@.tsid_counter(id {{TYPE}}) RETURNS integer
{{PURE}} RETURN (@schema@.idgen_sql_if_timed(id) & 4095)::integer;
COMMENT ON FUNCTION @schema@.tsid_counter({{TYPE}}) IS 'the 12-bit counter in the id';

