-- This edition's versions of the helpers that the rules of idgen_check() call.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_last_value(sequence regclass) RETURNS bigint STRICT
RETURN CASE WHEN has_sequence_privilege(sequence, 'SELECT, USAGE') AND NOT pg_is_in_recovery()
            THEN pg_sequence_last_value(sequence) END;

-- The defaults that are one call of nextval or of a generator. Printing a default locks its table,
-- so the `busy` ones are left out.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_defaults(busy oid[]) RETURNS TABLE (
    relation regclass, attnum smallint, expression text, source text, use text, sequence regclass,
    largest bigint
) LANGUAGE sql STABLE {{PATH}} SET enable_nestloop = on AS $$
    SELECT a.attrelid, a.attnum, s.function,
           CASE s.function WHEN 'nextval' THEN 'nextval' ELSE 'generator' END,
           'plain', s.sequence,
           CASE WHEN s.function IN ('nextval', 'tsid_generate', 'snowflake_generate')
                THEN 9223372036854775807 END
    FROM (SELECT a.attrelid, a.attnum
          FROM pg_attribute a
          JOIN pg_type t ON t.oid = a.atttypid
          JOIN pg_class c ON c.oid = a.attrelid
          WHERE c.relkind IN ('r', 'p', 'f') AND c.relpersistence <> 't' AND c.oid <> ALL (busy)
            AND (a.atthasdef OR a.attidentity <> '' OR t.typdefaultbin IS NOT NULL)
          OFFSET 0) AS a,
         {{SCHEMA}}.idgen_sql_source_of_column(a.attrelid, a.attnum) s
    WHERE s.sequence IS NOT NULL OR s.schema IS NOT NULL
$$;

@set HELPER=<ours>.idgen_sql_ RULES=../sql/check EDITION=portable BUSY=$2
@include ../sql/check/all.sql

