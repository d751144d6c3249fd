-- What is this id?

CREATE FUNCTION idgen_inspect(
    input text, OUT format text, OUT value text, OUT at timestamptz, OUT detail text
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE COST 100 ROWS 2;
COMMENT ON FUNCTION idgen_inspect(text) IS 'each format that a text could be, the likeliest first';
