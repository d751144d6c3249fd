-- Mends what was computed by a function whose value has changed.

--# Users' expressions are printed and run under one path, so that each name means what it did. It has
--# our schema, since their functions may rely on finding ours.
@set PATH="SET search_path = @extschema@, pg_temp"
@include template/trusted_path.sql
CREATE FUNCTION @extschema@.idgen_run_as_owner(regclass, text) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c STRICT {{PATH}} SET session_replication_role = replica;
CREATE FUNCTION @extschema@.idgen_expression(pg_node_tree, oid) RETURNS text
    AS 'pg_get_expr' LANGUAGE internal STRICT {{PATH}};
CREATE FUNCTION @extschema@.idgen_partition_test(oid) RETURNS text
    AS 'pg_get_partition_constraintdef' LANGUAGE internal STRICT {{PATH}};

@set INTERNAL=@extschema@.idgen_ EXPRESSION=@extschema@.idgen_expression PARTITION_TEST=@extschema@.idgen_partition_test
@set COMPARISONS=(tsid_(bigint|timestamptz)|idgen_(bigint|timestamptz)_tsid)_(lt|le|gt|ge|cmp)
@set OTHERS=snowflake_timestamp|(snowflake|typeid)_(min|max)|idgen_slugify
@set CHANGED=tsid_(out|to_text|timestamp)|{{OTHERS}}|.+_try|{{COMPARISONS}}
@include shared/stale_objects.sql TELLTALE=tsid|{{OTHERS}}|_try

-- Clients take locks in any order, so this lets go of its own sooner than a deadlock is looked for.
DO $$
DECLARE
    tables regclass[] := ARRAY(SELECT DISTINCT relation FROM {{INTERNAL}}stale_objects() WHERE relkind = 'r');
    timeout text := current_setting('lock_timeout');
BEGIN
    SET LOCAL lock_timeout = '200ms';
    FOR attempt IN 1 .. 100 LOOP
        EXIT WHEN tables = '{}';
        BEGIN
            EXECUTE (SELECT 'LOCK TABLE ' || string_agg('ONLY ' || t::text, ', ' ORDER BY random()) FROM unnest(tables) t);
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            IF attempt = 100 THEN
                RAISE;
            END IF;
            PERFORM pg_sleep(0.4); -- until those who waited have caught up
        END;
    END LOOP;
    PERFORM set_config('lock_timeout', timeout, true);
END
$$;

@include shared/mend.sql
DROP FUNCTION {{EXPRESSION}}(pg_node_tree, oid), {{PARTITION_TEST}}(oid);
@include template/usual_path.sql
