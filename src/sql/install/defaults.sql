-- What the defaults of columns and domains draw from.

--# generator/defaults.h explains the values.
CREATE FUNCTION idgen_sequence_calls(
    expression pg_node_tree, OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION idgen_sequence_calls(pg_node_tree) IS 'internal: what an expression draws from';

--# A column with no default of its own has its domain's. A domain's own row has no relation, and an
--# identity column's no expression.
@include template/trusted_path.sql
CREATE FUNCTION @extschema@.idgen_defaults(
    OUT relation regclass, OUT attnum smallint, OUT type regtype, OUT expression pg_node_tree,
    OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT e.*, d.* FROM (
        SELECT a.attrelid, a.attnum, a.atttypid, coalesce(d.adbin, t.typdefaultbin)
        FROM pg_attribute a
        JOIN pg_type t ON t.oid = a.atttypid
        LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
        WHERE a.atthasdef OR t.typdefaultbin IS NOT NULL
        UNION ALL
        SELECT NULL, NULL, oid, typdefaultbin FROM pg_type WHERE typdefaultbin IS NOT NULL
    ) AS e (relation, attnum, type, expression), @extschema@.idgen_sequence_calls(e.expression) d
    UNION ALL
    SELECT a.attrelid, a.attnum, a.atttypid, NULL, 'nextval', 'plain', s.seqrelid, s.seqmax
    FROM pg_sequence s
    JOIN pg_depend d ON (d.classid, d.objid, d.deptype) = ('pg_class'::regclass, s.seqrelid, 'i')
    JOIN pg_attribute a ON (a.attrelid, a.attnum) = (d.refobjid, d.refobjsubid);
END;
@include template/usual_path.sql
COMMENT ON FUNCTION idgen_defaults() IS 'internal: what each default draws from';
