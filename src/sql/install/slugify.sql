-- Slugs

{{CREATE}} FUNCTION idgen_slugify(title text) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_slugify_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_slugify(text) IS 'the words of a title in lower case, joined by hyphens';
