SELECT parent::text,
       format('Its last partition ends at %s.', ends),
       'Call idgen_create_partitions(), and schedule that.'
FROM last_partitions WHERE ends IS NOT NULL
