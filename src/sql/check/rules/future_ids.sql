--# Masked ids are meant to be anywhere. A generator that is ahead has its own row.
SELECT format('%s.%I', coalesce(pg_partition_root(relation), relation::regclass), attname),
       'It has ids whose time is far in the future.',
       'They may be of another format, or random. '
       'Time filters and partitions take their time as it reads.'
FROM columns c
WHERE is_key
    AND (relation, attnum) NOT IN (SELECT relation, attnum FROM defaults WHERE use = 'masked')
  AND <ours>.idgen_latest_time(relation, attnum) > now() + interval '1 day' + (
      SELECT max(ahead) FROM status)
