--# KEY_VERB, which returns RESULT, for a plain column of its TWIN. An untyped literal would be
--# ambiguous between that and the function for the key type. The parser prefers text for such a
--# literal, so a form for text resolves it. OPTIONS are for the first form.
CREATE FUNCTION {{KEY}}_{{VERB}}(id {{TWIN}}) RETURNS {{RESULT}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_{{VERB}}{{SUFFIX|}}'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE {{OPTIONS|}};
COMMENT ON FUNCTION {{KEY}}_{{VERB}}({{TWIN}}) IS 'the {{VERB}} of a {{KEY}} in a plain column';

CREATE FUNCTION {{KEY}}_{{VERB}}(id text) RETURNS {{RESULT}} IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.{{KEY}}_{{VERB}}(@extschema@.{{KEY}}_from_text(id));
COMMENT ON FUNCTION {{KEY}}_{{VERB}}(text) IS 'the {{VERB}} in the text of a {{KEY}}';
