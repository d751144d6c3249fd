--# idgen_interleave() leaves the site's series as the start and the increment. Steps of 50 from 1
--# are the blocks of JPA, for which any offset will do. The largest step is that of the portable
--# edition.
SELECT seqrelid::regclass::text,
       format('It is at %s, which is not among %s, %s and so on.',
              value, seqstart, seqstart::numeric + seqincrement),
       'It may give another site''s values. Call idgen_interleave() again, with the highest value '
       'used at any site as the floor. If the new series is meant, alter the sequence''s START.'
FROM (SELECT *, <ours>.idgen_last_value(seqrelid) AS value FROM pg_sequence
      WHERE seqincrement BETWEEN 2 AND 9223372036854775806 AND NOT seqcycle
        AND (seqstart, seqincrement) <> (1, 50) AND seqrelid <> ALL ($2)
        AND seqrelid NOT IN (SELECT generator FROM status)) AS stepped
WHERE (value::numeric - seqstart) % seqincrement <> 0
