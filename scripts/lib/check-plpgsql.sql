-- Prints plpgsql_check's errors and warnings for all PL/pgSQL in this database, and for the DO
-- blocks that have run in it. scripts/lint-sql has put the extensions that it needs in "lint".

-- plpgsql_check takes only routines, so each block becomes a procedure.
SELECT format('CREATE PROCEDURE lint.do_block_%s() LANGUAGE plpgsql AS %s',
              row_number() OVER (ORDER BY body), body)
FROM lint.pg_stat_statements s
JOIN pg_database d ON d.oid = s.dbid
CROSS JOIN substring(s.query, '(?i)^(?:\s|--[^\n]*\n)*DO\s+(?:LANGUAGE plpgsql\s+)?(.*)') body
WHERE d.datname = current_database() AND body IS NOT NULL
GROUP BY body
\gexec

SELECT 'no DO block was found' WHERE to_regproc('lint.do_block_1') IS NULL;

-- A trigger function is checked with each of its triggers, or with this table if it has none.
CREATE TABLE lint.any_table ();

CREATE VIEW lint.routines AS
SELECT DISTINCT p.oid, p.prosrc, t.tgoldtable, t.tgnewtable,
       CASE WHEN p.prorettype = 'trigger'::regtype
            THEN coalesce(t.tgrelid, 'lint.any_table'::regclass) ELSE 0 END AS relation
FROM pg_proc p
JOIN pg_language l ON l.oid = p.prolang
LEFT JOIN pg_trigger t ON t.tgfoid = p.oid
WHERE l.lanname = 'plpgsql'
  AND p.pronamespace::regnamespace::text <> 'idgen_extension'; -- checked in its own database

-- The source's line is printed too, since its number counts from the start of the body.
SELECT DISTINCT concat(r.oid::regprocedure, ', line ' || c.lineno, ': ', c.level, ': ', c.message,
       E'\n    ' || c.detail, E'\n    ' || c.context,
       E'\n    ' || trim((string_to_array(r.prosrc, E'\n'))[c.lineno]))
FROM lint.routines r
CROSS JOIN lint.plpgsql_check_function_tb(
    r.oid, r.relation, oldtable => r.tgoldtable, newtable => r.tgnewtable, fatal_errors => false,
    other_warnings => true, extra_warnings => true) c
-- A pragma can give NEW its fields, which the stand-in table lacks.
WHERE NOT (r.relation = 'lint.any_table'::regclass AND c.message ^@ 'returned record type')
  -- It says this of every column that RETURN QUERY EXECUTE fills.
  AND c.message !~ '^OUT variable .* is maybe unmodified'
  -- It takes the composite INOUT parameter of a procedure for the whole result, as in a function.
  AND c.message !~ '^composite OUT variable'
  AND (c.statement = 'CALL' AND c.message ^@ 'too many attributes') IS NOT TRUE
ORDER BY 1;
