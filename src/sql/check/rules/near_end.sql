SELECT generator::text, format('It runs out at %s.', runs_out),
       'Move to a layout with more room, whose ids begin above the present ones.'
FROM status WHERE runs_out < now() + ahead + interval '5 years'
UNION ALL
SELECT sequence::text, format('%s has used over nine tenths of the values up to %s.', name, last),
       concat_ws(' ',
           CASE WHEN room <= last
                THEN 'Change the column, and all that refer to it, to bigint.' END,
           CASE WHEN seqmax = last AND seqmax < 9223372036854775807
                THEN format('Run ALTER SEQUENCE %s AS bigint NO MAXVALUE.', sequence) END,
           CASE WHEN room IS NULL AND last IN (9223372036854775807, 34359738367)
                THEN 'Set a default whose ids have more room, and begin above the present ones.'
           END)
FROM (SELECT name, sequence, seqmax, room,
             CASE WHEN source = 'sequence_tsid' THEN least(seqmax, 2 ^ 35::numeric - 1)
                  WHEN use = 'plain' THEN least(seqmax, room) ELSE seqmax END::bigint
      FROM defaults JOIN pg_sequence ON seqrelid = sequence
      WHERE source <> 'generator' AND seqincrement > 0 AND NOT seqcycle
        AND sequence NOT IN (SELECT generator FROM status WHERE runs_out IS NOT NULL)
) AS counted (name, sequence, seqmax, room, last)
WHERE last > 0 AND {{HELPER}}last_value(sequence) > 0.9 * last
