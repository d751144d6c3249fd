-- What is risky in this database.

--# The planner cannot know how many rows these lists have, and a nested loop over two of them would
--# take time that grows with the square of the tables.
--# RULES is this directory, EDITION names a file in it, and HELPER is how the edition's functions
--# begin.
{{CREATE}} FUNCTION {{HOME}}.idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE plpgsql VOLATILE
SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET jit = off AS $$
BEGIN
    RETURN QUERY EXECUTE replace($rules$
--# A domain has the output function of its base type, so that function stands for the type here.
--# `room` is the greatest whole number that a column holds exactly, if there is one.
    WITH RECURSIVE columns AS MATERIALIZED (
        SELECT a.attrelid AS relation, a.attnum, a.attname, t.typoutput AS output,
            t.typdefaultbin AS domain_default,
               format_type(t.oid, a.atttypmod) AS type,
               format('%s.%I', a.attrelid::regclass, a.attname) AS name,
               t.typoutput IN (SELECT oid FROM pg_proc WHERE probin = '{{LIBRARY|}}') AS is_key,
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
        FROM {{HELPER}}defaults() d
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
@include {{RULES}}/{{EDITION}}.sql
@include {{RULES}}/rule.sql PROBLEM=derived_node
@include {{RULES}}/rule.sql PROBLEM=far_ahead
@include {{RULES}}/rule.sql PROBLEM=narrow_column
@include {{RULES}}/rule.sql PROBLEM=near_end
@include {{RULES}}/rule.sql PROBLEM=not_checked
@include {{RULES}}/rule.sql PROBLEM=replicated_generator
    ORDER BY 1, 2$rules$, '<ours>', {{SCHEMA}}.idgen_sql_our_schema())
        USING {{SCHEMA}}.idgen_sql_our_schema();
    RETURN QUERY
        SELECT 'future_ids', name, 'It has ids whose time is far in the future.',
               'They may be of another format. '
       'Time filters and partitions take their time as it reads.'
        FROM {{SCHEMA}}.idgen_sql_plain_future_ids(
            now() + interval '1 day' + {{SCHEMA}}.idgen_sql_greatest_lead()) name
        UNION ALL
        SELECT 'last_partition', p.parent::text, format('Its last partition ends at %s.', p.ends),
               'Call idgen_create_partitions(), and schedule that.'
        FROM {{SCHEMA}}.idgen_sql_last_partitions() p
        UNION ALL
        SELECT 'unfinished', k.conrelid::regclass::text,
               'idgen_partition_table() was interrupted, '
       'and has left a check that new keys will fail.',
               'Call it again, or drop the constraint idgen_first_partition.'
        FROM pg_constraint k WHERE k.conname = 'idgen_first_partition';
END
$$;
COMMENT ON FUNCTION {{HOME}}.idgen_check() IS 'lists what is risky about the keys in this database';
