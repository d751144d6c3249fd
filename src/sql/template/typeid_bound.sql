--# typeid_VERB, which is the ABOUT id of a time.
{{CREATE}} FUNCTION typeid_{{VERB}}(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_{{VERB}}' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_{{VERB}}(text, timestamptz)
    IS 'the {{ABOUT}} id in the millisecond of a time';

{{CREATE}} FUNCTION typeid_{{VERB}}(at timestamptz) RETURNS typeid IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.typeid_{{VERB}}(@extschema@.idgen_missing_prefix(), at);
COMMENT ON FUNCTION typeid_{{VERB}}(timestamptz)
    IS 'internal: the error for a bound with no prefix';
