DO $$
DECLARE
    functions regprocedure[] := @schema@.idgen_sql_functions()
                                || '@schema@.idgen_sql_functions()'::regprocedure;
    sequences text := (SELECT string_agg(format('%s, %s', lease, place), ', ')
                       FROM @schema@.idgen_sql_generators());
BEGIN
    DROP VIEW @schema@.idgen_status;
    EXECUTE 'DROP ROUTINE ' || array_to_string(functions, ', ');
    EXECUTE 'DROP SEQUENCE ' || sequences;
    DROP SEQUENCE @schema@.idgen_node_id, @schema@.idgen_node_cache;
    DROP VIEW @schema@.idgen_lock;
END $$;
