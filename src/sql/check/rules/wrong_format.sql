SELECT name, format('It is %s, and its default is %s.', type, pg_get_expr(expression, relation)),
       'Its ids would read as other times. '
       'Set tsid_generate() as the default, or make the column bigint.'
FROM defaults, <ours>.idgen_ids_between(expression, sequence, '2030-01-01Z', '2030-01-01Z')
WHERE output = ($1 || '.tsid_out')::regproc AND source <> 'nextval' AND use = 'plain'
  AND (source = 'sequence_tsid' OR low <> <ours>.tsid_min('2030-01-01Z'::timestamptz)::bigint)
UNION ALL
SELECT name, format('It is %s, and its default is %s.', type, expression),
       'Its ids would read as random times. '
       'Set ulid_generate() as the default, or make the column uuid.'
FROM columns LEFT JOIN pg_attrdef ON (adrelid, adnum) = (relation, attnum),
     pg_get_expr(coalesce(adbin, domain_default), relation) expression
WHERE output = ($1 || '.ulid_out')::regproc
  AND expression ~ '\m(gen_random_uuid|uuidv4|(idgen_uuid|uuid_generate)_v[1-6]\w*|'
                   '(base58|shortuuid)_generate)[(]'
