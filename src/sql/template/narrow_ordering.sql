--# One of narrow_orderings.sql.
CREATE FUNCTION @extschema@.idgen_sql_{{VERB}}(number {{NUMBER}}, id @extschema@.tsid)
RETURNS boolean IMMUTABLE STRICT PARALLEL SAFE RETURN number::bigint {{OP}} id;
CREATE OPERATOR pg_catalog.{{OP}} (
    LEFTARG = {{NUMBER}}, RIGHTARG = @extschema@.tsid, FUNCTION = @extschema@.idgen_sql_{{VERB}}
);
COMMENT ON OPERATOR pg_catalog.{{OP}} ({{NUMBER}}, @extschema@.tsid) IS 'as for a bigint';
