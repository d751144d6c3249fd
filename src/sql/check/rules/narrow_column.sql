--# A sequence's own column is left to near_end.
SELECT c.name,
       format('It is %s, which cannot hold the ids that %s %s.', c.type, d.name,
              CASE d.source WHEN 'nextval' THEN 'has reached or soon will' ELSE 'generates' END),
       'Change it to bigint.'
FROM defaults d
JOIN holders h ON (h.from_relation, h.from_attnum) = (d.relation, d.attnum)
JOIN columns c ON (c.relation, c.attnum) = (h.relation, h.attnum)
WHERE d.use = 'plain' AND c.room < d.largest
  AND CASE WHEN d.source <> 'nextval' THEN true
           WHEN c.room < coalesce(d.room, 'Infinity')
               THEN {{HELPER}}last_value(d.sequence) > 0.9 * c.room END
