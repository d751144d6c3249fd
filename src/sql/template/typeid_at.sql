--# typeid_VERB of a time, with a prefix and without.
CREATE FUNCTION typeid_{{VERB}}(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_{{VERB}}' LANGUAGE c {{VOLATILITY}} STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_{{VERB}}(text, timestamptz) IS '{{ABOUT}}';

CREATE FUNCTION typeid_{{VERB}}(at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_{{VERB}}' LANGUAGE c {{VOLATILITY}} STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_{{VERB}}(timestamptz) IS '{{ABOUT}}, with no prefix';
