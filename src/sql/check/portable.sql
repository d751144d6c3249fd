--# The portable edition's own lists and rules. It has no key types.
), status AS MATERIALIZED (
    SELECT *, interval '1 ms' AS tick, false AS node_leads
    FROM <ours>.idgen_sql_status()
    WHERE (SELECT NOT <ours>.idgen_sql_relations()::oid[] && $2)
), future_keys AS (
    SELECT NULL::regclass, NULL::name WHERE false
)
SELECT 'wrong_format', name,
       format('It is %s, and %s() gives a number or a UUID in this edition.', type, expression),
       'The column gets the text of that, and not the id''s. Make it bigint or uuid.'
FROM defaults
WHERE expression ~ '^(tsid|ulid|base58|shortuuid)_generate$'
  AND output IN ('textout'::regproc, 'varcharout'::regproc, 'bpcharout'::regproc)
