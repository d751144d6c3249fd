-- What the defaults of columns and domains draw from.

--# generator/defaults.h explains the values.
{{CREATE}} FUNCTION idgen_sequence_calls(
    expression pg_node_tree,
    OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1;
COMMENT ON FUNCTION idgen_sequence_calls(pg_node_tree) IS 'internal: what an expression draws from';

--# A column with no default of its own has its domain's. A domain's own row has no relation, and an
--# identity column's has a sequence in place of an expression.
CREATE FUNCTION idgen_stored_defaults(
    OUT relation regclass, OUT attnum smallint, OUT type regtype, OUT expression pg_node_tree,
    OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record LANGUAGE sql STABLE PARALLEL SAFE
SET search_path = pg_catalog, pg_temp AS $$
    SELECT a.attrelid, a.attnum, a.atttypid, coalesce(d.adbin, t.typdefaultbin),
           NULL::oid, NULL::bigint
    FROM pg_attribute a
    JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
    WHERE a.atthasdef OR t.typdefaultbin IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, t.oid, t.typdefaultbin, NULL, NULL
    FROM pg_type t WHERE t.typdefaultbin IS NOT NULL
    UNION ALL
    SELECT a.attrelid, a.attnum, a.atttypid, NULL, s.seqrelid, s.seqmax
    FROM pg_sequence s
    JOIN pg_depend d ON (d.classid, d.objid, d.deptype) = ('pg_class'::regclass, s.seqrelid, 'i')
    JOIN pg_attribute a ON (a.attrelid, a.attnum) = (d.refobjid, d.refobjsubid)
$$;
COMMENT ON FUNCTION idgen_stored_defaults() IS 'internal: the defaults of columns and domains';

@include template/trusted_path.sql
{{CREATE}} FUNCTION @extschema@.idgen_defaults(
    OUT relation regclass, OUT attnum smallint, OUT type regtype, OUT expression pg_node_tree,
    OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT d.relation, d.attnum, d.type, d.expression, coalesce(c.source, 'nextval'),
           coalesce(c.use, 'plain'), coalesce(c.sequence, d.sequence),
           coalesce(c.largest, d.largest)
    FROM @extschema@.idgen_stored_defaults() d
    LEFT JOIN @extschema@.idgen_sequence_calls(d.expression) c ON true
    WHERE c.source IS NOT NULL OR d.sequence IS NOT NULL;
END;
@include template/usual_path.sql
COMMENT ON FUNCTION idgen_defaults() IS 'internal: what each default draws from';
