-- What is risky in this database.

--# The planner cannot know how many rows these lists have, and a nested loop over two of them would
--# take time that grows with the square of the tables.
--# Our schema is looked up, as it may have been renamed.
{{CREATE}} FUNCTION idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE plpgsql VOLATILE
SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET jit = off AS $$
DECLARE
    ours regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen');
BEGIN
    RETURN QUERY EXECUTE replace($rules$
--# A domain has the output function of its base type, so that function stands for the type here.
--# `room` is the greatest whole number that a column holds exactly, if there is one.
    WITH RECURSIVE columns AS MATERIALIZED (
        SELECT a.attrelid AS relation, a.attnum, a.attname, t.typoutput AS output, t.typdefaultbin AS domain_default,
               format_type(t.oid, a.atttypmod) AS type,
               format('%s.%I', a.attrelid::regclass, a.attname) AS name,
               t.typoutput IN (SELECT oid FROM pg_proc WHERE probin = 'MODULE_PATHNAME') AS is_key,
               CASE t.typoutput
                   WHEN 'int2out'::regproc THEN 32767
                   WHEN 'int4out'::regproc THEN 2147483647
                   WHEN 'float4out'::regproc THEN 16777216
                   WHEN 'float8out'::regproc THEN 9007199254740992
                   WHEN 'numeric_out'::regproc THEN
                       10::numeric ^ (SELECT (m >> 16) - (m & 1023)
                                      FROM nullif(greatest(a.atttypmod, t.typtypmod) - 4, -5) m) - 1
               END AS room
        FROM pg_attribute a
        JOIN pg_class r ON r.oid = a.attrelid AND r.relkind IN ('r', 'p', 'f') AND r.oid >= 16384
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE a.attnum > 0
    ), defaults AS MATERIALIZED (
        SELECT c.*, d.expression, d.source, d.use, d.sequence, d.largest
        FROM @ours@.idgen_defaults() d
        JOIN columns c ON (c.relation, c.attnum) = (d.relation::oid, d.attnum)
    ), foreign_keys AS MATERIALIZED (
        SELECT conname, conrelid AS child_relation, unnest(conkey) AS child,
               confrelid AS parent_relation, unnest(confkey) AS parent
        FROM pg_constraint WHERE contype = 'f' AND conparentid = 0
--# Each column with a default, and each that refers to it through any chain of foreign keys.
    ), holders (from_relation, from_attnum, relation, attnum) AS (
        SELECT relation, attnum, relation, attnum FROM defaults
        UNION
        SELECT from_relation, from_attnum, child_relation, child
        FROM holders JOIN foreign_keys ON (parent_relation, parent) = (relation, attnum)
    ), status AS MATERIALIZED (
        SELECT * FROM @ours@.idgen_all_generators() generator,
                      @ours@.idgen_generator_row(generator)
    )
    SELECT '', '', '', '' WHERE false
@include template/rule.sql PROBLEM=derived_node
@include template/rule.sql PROBLEM=far_ahead
@include template/rule.sql PROBLEM=future_ids
@include template/rule.sql PROBLEM=leftover_nextval
@include template/rule.sql PROBLEM=mixed_foreign_key
@include template/rule.sql PROBLEM=narrow_column
@include template/rule.sql PROBLEM=near_end
@include template/rule.sql PROBLEM=not_checked
@include template/rule.sql PROBLEM=off_series
@include template/rule.sql PROBLEM=replicated_generator
@include template/rule.sql PROBLEM=unusable_node
@include template/rule.sql PROBLEM=wrong_format
    ORDER BY 1, 2$rules$, '@ours@', ours::text) USING ours::text;
END
$$;
COMMENT ON FUNCTION idgen_check() IS 'lists what is risky about the keys in this database';
