-- What is risky in this database.

--# RULES is this directory, EDITION names a file in it, and HELPER is how the edition's functions
--# begin. BUSY is an argument for its list of defaults, if that takes locks.
--#
--# The planner cannot know how many rows these lists have, and a nested loop over two of them would
--# take time that grows with the square of the tables. The lock_timeout is well below the usual
--# deadlock_timeout, so that the check gives way before another session's DDL is aborted.
{{CREATE}} FUNCTION {{HOME}}.idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp
SET enable_nestloop = off SET jit = off SET lock_timeout = '200ms' AS $$
DECLARE
    ours text := {{SCHEMA}}.idgen_sql_our_schema();
    busy oid[];
--# In this query <ours> and $1 are the edition's schema, and $2 is `busy`. A rule must not open a
--# relation that is in $2. The lists leave those out.
    rules text := replace($rules$
@include {{RULES}}/lists.sql
@include {{RULES}}/{{EDITION}}.sql
@include {{RULES}}/rule.sql PROBLEM=derived_node
@include {{RULES}}/rule.sql PROBLEM=far_ahead
@include {{RULES}}/rule.sql PROBLEM=future_ids
@include {{RULES}}/rule.sql PROBLEM=last_partition
@include {{RULES}}/rule.sql PROBLEM=narrow_column
@include {{RULES}}/rule.sql PROBLEM=near_end
@include {{RULES}}/rule.sql PROBLEM=not_checked
@include {{RULES}}/rule.sql PROBLEM=replicated_generator
@include {{RULES}}/rule.sql PROBLEM=unfinished
    ORDER BY 1, 2$rules$, '<ours>', ours);
BEGIN
    -- If a table is locked or dropped while the rules run, they begin again. They are sorted, so no
    -- row has been returned by then.
    FOR attempt IN 1 .. 3 LOOP
        BEGIN
            busy := ARRAY(SELECT {{SCHEMA}}.idgen_sql_busy());
            IF busy <> '{}' THEN
                -- It has waited for these, and many other tables may refer to them.
                SET LOCAL lock_timeout = '20ms';
            END IF;
            RETURN QUERY EXECUTE rules USING ours, busy;
            RETURN;
        EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
            CONTINUE;
        WHEN undefined_table OR syntax_error THEN
            IF attempt = 3 THEN
                RAISE;
            END IF;
        END;
    END LOOP;
    RETURN QUERY SELECT 'not_checked', current_database()::text,
                        'Other sessions keep locking what the check reads.', 'Run this again.';
END
$$;
COMMENT ON FUNCTION {{HOME}}.idgen_check() IS 'lists what is risky about the keys in this database';
