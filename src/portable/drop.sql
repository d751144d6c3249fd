DO $$
DECLARE
    functions regprocedure[] := @schema@.idgen_sql_functions()
                                || '@schema@.idgen_sql_functions()'::regprocedure;
    sequences text := (SELECT string_agg(format('%s, %s', lease, position_seq), ', ')
                       FROM @schema@.idgen_sql_generators() AS g (lease, position_seq));
    types text := (SELECT string_agg('@schema@.' || name, ', ')
                   FROM unnest(@schema@.idgen_sql_types()) name);
    operators text := (
        SELECT string_agg(o.oid::regoperator::text, ', ')
        FROM pg_operator o JOIN pg_proc p ON p.oid = o.oprcode
        WHERE p.oid = ANY (functions) AND p.proname ~ '^idgen_sql_([lg][te]|no_time)$');
BEGIN
    CALL @schema@.idgen_sql_drop_native_orderings();
    DROP VIEW @schema@.idgen_status, @schema@.idgen_migration_progress;
    EXECUTE 'DROP OPERATOR ' || operators;
    EXECUTE 'DROP ROUTINE ' || array_to_string(functions, ', ');
    EXECUTE 'DROP TYPE ' || types;
    EXECUTE 'DROP SEQUENCE ' || sequences;
    DROP SEQUENCE @schema@.idgen_node_id, @schema@.idgen_node_cache, @schema@.idgen_lastval;
    DROP VIEW @schema@.idgen_lock;
END $$;
