--# From PostgreSQL 19 a publication can have sequences.
SELECT generator::text,
       format('Subscription %I overwrites its lease with the publisher''s.', subname),
       'Leave ALL SEQUENCES out of the publication, and refresh the subscription. At a cut-over, '
       'call idgen_advance() instead.'
FROM status
JOIN pg_subscription_rel ON srrelid = generator
JOIN pg_subscription s ON s.oid = srsubid
