SELECT current_user::text,
       format('The role may not read %s of the sequences, '
              'nor every row of %s of the columns of keys.', sequences, keys),
       'Nothing was checked that needs their values. Run this as their owner, or as a superuser.'
FROM (SELECT count(*) FROM pg_sequence JOIN pg_class c ON c.oid = seqrelid
      WHERE relpersistence = 'p'
        AND NOT has_sequence_privilege(seqrelid, 'SELECT, USAGE, UPDATE')) AS s (sequences),
     (SELECT count(*) FROM columns JOIN pg_class c ON c.oid = relation
      WHERE relkind = 'r' AND relhasindex
        AND (is_key OR (relation, attnum) IN (SELECT relation, attnum FROM defaults
                                              WHERE source = 'generator'))
        AND (NOT has_column_privilege(relation, attnum, 'SELECT')
             OR row_security_active(relation))) AS k (keys)
WHERE sequences + keys > 0
UNION ALL
SELECT relation::text,
       'Another session has locked it, a partition of it, or the table that it refers to.',
       'Run this again when that transaction has ended.'
FROM (SELECT unnest($2)::regclass
      UNION SELECT relation FROM future_columns WHERE attname IS NULL
      UNION SELECT parent FROM last_partitions WHERE ends IS NULL) AS locked (relation)
