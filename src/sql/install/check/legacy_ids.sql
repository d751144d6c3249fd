--# Numbers from a sequence are within a day's worth of ids from zero. Masked ids can be there too, but
--# those are everywhere, so a column that has ids far in the future is passed over.
SELECT root_name, 'It has ids that were counted, and these read as times on 1 January 2020.',
       'Time filters take those rows to be that old, and negative ids sort last. Filter by another '
       'column, or give the rows keys that carry their time.'
FROM tsids, LATERAL (VALUES (86400000::bigint << 22)) AS ids (a_day)
WHERE (@extschema@.idgen_first_tsid(relation, attnum, 0::@extschema@.tsid) < a_day
       OR @extschema@.idgen_first_tsid(relation, attnum, (-a_day)::@extschema@.tsid) IS NOT NULL)
  AND coalesce(@extschema@.idgen_first_tsid(relation, attnum, (-1::bigint << 63)::@extschema@.tsid)
               >= -a_day, true)
