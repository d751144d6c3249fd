SELECT format('%s.%I', relation, attname),
       'It has ids whose time is far in the future.',
       'They may be of another format, or random. '
       'Time filters and partitions take their time as it reads.'
FROM future_columns WHERE attname IS NOT NULL
