WITH replicated AS (
    SELECT c.oid FROM pg_publication_tables p
    JOIN pg_namespace n ON n.nspname = p.schemaname
    JOIN pg_class c ON (c.relnamespace, c.relname) = (n.oid, p.tablename)
    UNION
    SELECT srrelid FROM pg_subscription_rel JOIN pg_subscription s ON s.oid = srsubid AND NOT subbinary
), exposed AS MATERIALIZED (
    SELECT t.* FROM tsids t JOIN replicated r ON r.oid = t.relation
    UNION
    SELECT t.* FROM tsids t JOIN replicated r ON r.oid = t.root
)
SELECT root_name, 'It may be replicated as text, and has ids of only digits.',
       'A bigint on the other side would hold them as other ids. Make sure that it is tsid there too, '
       'or set binary = true on the subscriptions.'
FROM exposed WHERE @extschema@.idgen_tsid_of_digits(relation, attnum) IS NOT NULL
