--# The cast from FROM to TO, by the function NAME with the body CODE.
CREATE FUNCTION {{NAME}}({{FROM}}) RETURNS {{TO}}
    AS {{CODE}} {{VOLATILITY|IMMUTABLE}} STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{NAME}}({{FROM}}) IS 'internal: cast from {{FROM}} to {{TO}}';
@include template/cast.sql HOW="WITH FUNCTION {{NAME}}({{FROM}})" ABOUT="the same number, or an error"
