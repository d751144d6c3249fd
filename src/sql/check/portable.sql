--# The portable edition's generators, and its own rules.
    ), status AS MATERIALIZED (
        SELECT *, interval '1 ms' AS tick, false AS node_leads, $1 AS schema
        FROM <ours>.idgen_sql_status()
    )
    SELECT 'wrong_format', name,
           format('It is %s, and %s() gives a number or a UUID in this edition.', type, expression),
           'The column gets the text of that, and not the id''s. Make it bigint or uuid.'
    FROM defaults
    WHERE expression ~ '^(tsid|ulid|base58|shortuuid)_generate$'
      AND output IN ('textout'::regproc, 'varcharout'::regproc, 'bpcharout'::regproc)

