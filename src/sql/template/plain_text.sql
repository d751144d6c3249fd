--# The text of KEY for a plain column of its TWIN, which is stored the same way.
CREATE FUNCTION {{KEY}}_from_{{TWIN}}(id {{TWIN}}) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_to_text{{TEXT_VERSION|}}'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_from_{{TWIN}}({{TWIN}}) IS 'writes a {{TWIN}} as the text of a {{KEY}}';

CREATE FUNCTION {{KEY}}_to_{{TWIN}}(input text) RETURNS {{TWIN}}
    AS 'MODULE_PATHNAME', 'idgen_{{KEY}}_from_text{{TEXT_VERSION|}}'
    LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION {{KEY}}_to_{{TWIN}}(text) IS 'reads the text of a {{KEY}} as a {{TWIN}}';
