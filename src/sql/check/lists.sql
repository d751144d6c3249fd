--# The lists that the rules read. The edition's file follows, and ends them.
--#
--# A domain has the output function of its base type, so that function stands for the type here.
--# `room` is the greatest whole number that a column holds exactly, if there is one.
WITH RECURSIVE columns AS MATERIALIZED (
    SELECT a.attrelid AS relation, a.attnum, a.attname,
           t.typoutput AS output, t.typdefaultbin AS domain_default,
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
    WHERE a.attnum > 0 AND r.oid <> ALL ($2)
), defaults AS MATERIALIZED (
    SELECT c.*, d.expression, d.source, d.use, d.largest,
           CASE WHEN d.sequence::oid <> ALL ($2) THEN d.sequence END AS sequence
    FROM {{HELPER}}defaults({{BUSY|}}) d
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
--# The latest time that a key should have. A generator that is ahead has its own row.
), horizon AS MATERIALIZED (
    SELECT now() + interval '1 day' + coalesce(max(ahead), '0') AS latest FROM status
), future_columns AS MATERIALIZED (
    SELECT * FROM {{SCHEMA}}.idgen_sql_future_columns((TABLE horizon), $2)
    UNION ALL
    TABLE future_keys
), last_partitions AS MATERIALIZED (
    SELECT * FROM {{SCHEMA}}.idgen_sql_last_partitions($2)
