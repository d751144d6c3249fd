--# A call that is running looks like one that was interrupted, since it commits between its steps.
SELECT conrelid::regclass::text,
       'idgen_partition_table() has not finished, and has left a check that new keys will fail.',
       format('Unless it is running, repeat CALL %s.idgen_partition_table(%L, ...), '
              'or drop the constraint idgen_first_partition.', $1, conrelid::regclass)
FROM pg_constraint WHERE conname = 'idgen_first_partition' AND contype = 'c'
UNION ALL
--# The tables in which both calls keep their state. `phase` is NULL if the role may not read one,
--# and `source` also if all the tables that it is about have been dropped.
SELECT coalesce(source, state.oid::regclass)::text,
       CASE WHEN phase IS NULL THEN 'An online migration or a partitioning has not finished.'
            WHEN goal = 'partitions' THEN 'idgen_partition_table() has constraints to validate.'
            ELSE format('An online migration to %s is in the phase "%s".', goal, phase) END,
       CASE WHEN phase IS NULL THEN
                format('Run this as %s, to see the call that finishes it.', relowner::regrole)
            WHEN source IS NULL AND phase = 'validating' THEN
                format('Its tables are gone. Run DROP TABLE %s.', state.oid::regclass)
            WHEN source IS NULL THEN
                format('Its tables are gone. Run CALL %s.idgen_migrate_cancel(''{}'').', $1)
            WHEN goal = 'partitions' THEN
                format('Unless it is running, repeat CALL %s.idgen_partition_table(%L, ...) as %s.',
                       $1, source, relowner::regrole)
            ELSE
                format('Unless it is running, repeat CALL %s.idgen_migrate(..., online => true) '
                       'as %s.', $1, relowner::regrole)
                || CASE WHEN phase = 'validating' THEN '' ELSE
                   format(' CALL %s.idgen_migrate_cancel(%L) gives it up.', $1, ARRAY[source]) END
       END
FROM pg_class state
LEFT JOIN LATERAL (
    SELECT t.oid::regclass AS source, c.phase, max(c.goal) OVER () AS goal
    FROM {{SCHEMA}}.idgen_sql_copies(
        CASE WHEN NOT row_security_active(state.oid) THEN state.oid::regclass END) c
    LEFT JOIN pg_class t ON t.oid = c.source
    ORDER BY t.oid IS NULL, c.goal, t.oid LIMIT 1
) AS work ON true
WHERE reloftype = pg_typeof(NULL::{{SCHEMA}}.idgen_sql_copy)::oid
  AND relkind = 'r' AND relpersistence = 'p' AND state.oid <> ALL ($2)
