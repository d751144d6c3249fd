-- What is risky in this database.

--# The body is resolved here and now, so it outlasts a renaming of the schema. With this search path
--# it cannot pick up anything of the schema's owner.
SET LOCAL search_path = pg_catalog, pg_temp;

--# A domain has the output function of its base type, so that function stands for the type here.
--# The server itself refuses a foreign key from a key type to its twin.
CREATE FUNCTION @extschema@.idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE sql VOLATILE SET search_path = pg_catalog, pg_temp
BEGIN ATOMIC
    WITH columns AS NOT MATERIALIZED (
        SELECT a.attrelid, a.attnum, a.atttypid, t.typoutput, t.typdefaultbin,
               format_type(t.oid, a.atttypmod) AS type,
               format('%s.%I', a.attrelid::regclass, a.attname) AS name,
               (SELECT probin = 'MODULE_PATHNAME' FROM pg_proc WHERE oid = t.typoutput) AS is_key
        FROM pg_attribute a
        JOIN pg_class r ON r.oid = a.attrelid AND r.relkind IN ('r', 'p', 'f')
        JOIN pg_type t ON t.oid = a.atttypid
    ), defaults AS (
        -- The column's own, or else its domain's, with any sequence that it uses.
        SELECT c.name, c.type, c.is_key, s.seqrelid,
               pg_get_expr(coalesce(d.adbin, c.typdefaultbin), c.attrelid) AS expression
        FROM columns c
        LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (c.attrelid, c.attnum)
        LEFT JOIN (pg_depend u JOIN pg_sequence s
                   ON (u.refclassid, u.refobjid) = ('pg_class'::regclass, s.seqrelid))
            ON u.classid = coalesce(d.tableoid, 'pg_type'::regclass)
           AND u.objid = coalesce(d.oid, c.atttypid)
        WHERE d.oid IS NOT NULL OR c.typdefaultbin IS NOT NULL
    ), status AS (
        TABLE @extschema@.idgen_status
    )

    SELECT 'mixed_foreign_key', child.name,
           format('It is %s, and constraint %I makes it refer to %s, which is %s.',
                  child.type, k.conname, parent.name, parent.type),
           'Give both columns one type, or an id that is read from one can be misread by the other.'
    FROM pg_constraint k
    CROSS JOIN unnest(k.conkey, k.confkey) AS pair (child, parent)
    JOIN columns child ON (child.attrelid, child.attnum) = (k.conrelid, pair.child)
    JOIN columns parent ON (parent.attrelid, parent.attnum) = (k.confrelid, pair.parent)
    WHERE k.contype = 'f' AND k.conparentid = 0
      AND child.typoutput <> parent.typoutput AND parent.is_key

    UNION
    SELECT 'leftover_nextval', name, format('It is %s, and its default is %s.', type, expression),
           'Such keys carry no time and no node. Set a generator as the default.'
    FROM defaults
    WHERE is_key AND expression ~ '\mnextval\(' AND expression !~ '\midgen_mask\('

    UNION
    SELECT 'derived_node', d.datname::text,
           'The database publishes or subscribes, and its node id is derived.',
           'Give each writer its own idgen.node, or their 64-bit ids and shortids can collide.'
    FROM pg_database d
    WHERE d.datname = current_database() AND EXISTS (SELECT FROM status WHERE node_derived)
      AND (EXISTS (SELECT FROM pg_publication)
           OR EXISTS (SELECT FROM pg_subscription WHERE subdbid = d.oid))

    UNION
    SELECT 'unusable_node', generator::regclass::text,
           format('It cannot hold the node id "%s".', current_setting('idgen.node')),
           'Set idgen.node to a number that fits, or pass the node as an argument.'
    FROM (SELECT generator FROM status
          WHERE NOT node_derived AND node IS NULL AND runs_out IS NOT NULL
          UNION
          SELECT seqrelid FROM defaults, status
          WHERE expression ~ '\midgen_sequence_tsid\('
            AND generator = '@extschema@.idgen_tsid_seq'::regclass AND NOT node_derived AND node > 255
    ) AS unusable

    UNION
    SELECT 'far_ahead', generator::text,
           format('It is %s ahead of the clock.', justify_hours(date_trunc('second', ahead))),
           'If a jump of the clock or setval() moved it forward, see idgen_reset().'
    FROM status WHERE ahead > interval '10 seconds'

    UNION
    SELECT 'near_end', generator::text, format('It runs out at %s.', runs_out),
           'Move to a layout with more room, whose ids begin above the present ones.'
    FROM status WHERE runs_out < now() + ahead + interval '5 years'

    UNION
    SELECT 'near_end', seqrelid::regclass::text,
           format('%s has used over nine tenths of the 2^35 values that it has room for.', name),
           'Move to a layout with more room, whose ids begin above the present ones.'
    FROM defaults
    WHERE CASE WHEN expression ~ '\midgen_sequence_tsid\('
                    AND has_sequence_privilege(seqrelid, 'SELECT, USAGE')
               THEN pg_sequence_last_value(seqrelid) > 0.9 * 2 ^ 35 END

    ORDER BY 1, 2;
END;

SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_check() IS 'lists what is risky about the keys in this database';
