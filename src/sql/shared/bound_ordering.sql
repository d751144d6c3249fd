--# One ordering of a KEY with a BOUND, both ways round: VERB with the key first, and MIRROR with it
--# second. TEST is true for the keys that pass, and NO_TIME for those that compare as NULL.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_{{VERB}}(id {{KEY}}, bound {{BOUND}})
RETURNS boolean IMMUTABLE PARALLEL SAFE
RETURN ({{TEST}}) OR ({{NO_TIME}} AND NULL);

CREATE FUNCTION {{SCHEMA}}.idgen_sql_{{MIRROR}}(bound {{BOUND}}, id {{KEY}})
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN {{SCHEMA}}.idgen_sql_{{VERB}}(id, bound);

