-- Ordinary sequences on several sites.

--# It runs with the caller's rights. With row security off, a policy that would hide a key from it
--# is an error.
{{CREATE}} FUNCTION idgen_interleave(
    sequence regclass, node integer, nodes integer, floor bigint DEFAULT NULL
) RETURNS bigint
LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    -- Our schema is looked up, as it may have been renamed.
    ours regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen');
    options record;
    relation regclass;
    column_name name;
    used numeric;
    highest numeric;
    restart numeric;
BEGIN
    IF num_nulls(sequence, node, nodes) > 0 THEN
        RAISE null_value_not_allowed USING
            MESSAGE = 'the sequence, node and nodes must not be null';
    END IF;
    IF node NOT BETWEEN 1 AND nodes THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('node %s of %s is out of range', node, nodes),
            DETAIL = 'Nodes are counted from 1 up to their number.';
    END IF;

    EXECUTE format('SELECT %s.idgen_sql_need_read_committed($1)', ours)
    USING 'idgen_interleave()'::text;

    SELECT s.*, c.relowner INTO options
    FROM pg_sequence s JOIN pg_class c ON c.oid = s.seqrelid WHERE c.oid = sequence;
    IF NOT FOUND THEN
        RAISE wrong_object_type USING MESSAGE = format('"%s" is not a sequence', sequence);
    END IF;
    IF options.seqincrement < 0 OR options.seqcycle THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('sequence "%s" cannot be interleaved', sequence),
            DETAIL = 'It must ascend and must not cycle.';
    END IF;

    -- This comes first because it checks ownership and holds off nextval() until we commit.
    EXECUTE format('ALTER SEQUENCE %s INCREMENT BY %s', sequence, nodes);
    EXECUTE format('SELECT last_value::numeric - (NOT is_called)::integer FROM %s', sequence)
        INTO used;

    -- Rows that were loaded or replicated did not move the sequence. Only its owner's tables count,
    -- since any role can name it in a default.
    FOR relation, column_name IN EXECUTE format($columns$
        SELECT c.oid::regclass AS relation, a.attname
        FROM pg_depend d
        LEFT JOIN pg_attrdef e ON d.classid = 'pg_attrdef'::regclass AND e.oid = d.objid
        JOIN pg_attribute a ON a.attrelid = coalesce(e.adrelid, d.refobjid)
                           AND a.attnum = coalesce(e.adnum, d.refobjsubid)
        JOIN pg_class c ON c.oid = a.attrelid
        WHERE d.refclassid = 'pg_class'::regclass
          AND (d.classid = 'pg_class'::regclass AND d.objid = $1 AND d.deptype = 'i'
               OR d.refobjid = $1 AND EXISTS (
                   SELECT FROM %s.idgen_sequence_calls(e.adbin)
                   WHERE source = 'nextval' AND use = 'plain' AND sequence = $1))
          AND c.relkind IN ('r', 'p') AND c.relowner = $2
          AND NOT pg_is_other_temp_schema(c.relnamespace)
          AND (SELECT typcategory = 'N' FROM pg_type WHERE oid = a.atttypid)
        $columns$, ours)
        USING sequence, options.relowner
    LOOP
        EXECUTE format('SELECT ceil(max(%I)::numeric) FROM %s', column_name, relation)
            INTO highest;
        used := greatest(used, highest);
    END LOOP;

    used := greatest(used, floor);
    restart := used + 1 + ((node - used - 1) % nodes + nodes) % nodes;
    IF restart > options.seqmax THEN
        RAISE sequence_generator_limit_exceeded USING
            MESSAGE = format('sequence "%s" has no room above %s', sequence, used),
            DETAIL = format('Its maximum is %s.', options.seqmax);
    END IF;
    -- START is set too, so that after TRUNCATE ... RESTART IDENTITY the sequence still gives only
    -- this node's values.
    EXECUTE format('ALTER SEQUENCE %s START WITH %s RESTART WITH %2$s', sequence, restart);

    RAISE NOTICE 'sequence "%" continues at % in steps of %', sequence, restart, nodes USING
        DETAIL = format('Not checked: that every other site has its own node of the same %s, and '
                        'that none has used a value above %s in another series.', nodes, used),
        HINT = 'Pass the highest value used at any site as the floor.';
    RETURN restart;
END
$$;
COMMENT ON FUNCTION idgen_interleave(regclass, integer, integer, bigint)
    IS 'makes a sequence give only this node''s share of the values';
