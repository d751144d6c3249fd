SELECT c.name, format('It is %s, which cannot hold the ids that %s generates.', c.type, d.name),
       'Change it to bigint.'
FROM defaults d
JOIN (SELECT relation, attnum, relation, attnum FROM defaults
      UNION ALL
      SELECT parent_relation, parent, child_relation, child FROM foreign_keys
) AS holder (from_relation, from_attnum, relation, attnum)
    ON (holder.from_relation, holder.from_attnum) = (d.relation, d.attnum)
JOIN columns c ON (c.relation, c.attnum) = (holder.relation, holder.attnum)
WHERE d.source <> 'nextval' AND d.use = 'plain' AND c.room < d.largest
