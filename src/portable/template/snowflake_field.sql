--# snowflake_VERB(ARG TYPE, layout), which returns RESULT from idgen_sql_snowflake_CALL.
CREATE FUNCTION @schema@.snowflake_{{VERB}}(
    {{ARG}} {{TYPE}}, layout text DEFAULT {{LAYOUT|'twitter'}}
) RETURNS {{RESULT}} {{PURE}} RETURN @schema@.idgen_sql_snowflake_{{CALL}};
COMMENT ON FUNCTION @schema@.snowflake_{{VERB}}({{TYPE}}, text) IS '{{ABOUT}}';

