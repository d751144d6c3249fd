--# The extension's own lists and rules.
), status AS MATERIALIZED (
    SELECT * FROM <ours>.idgen_all_generators() generator, <ours>.idgen_generator_row(generator)
    WHERE generator::oid <> ALL ($2)
--# The columns of a key type whose greatest key is ahead. Masked ids are meant to be anywhere.
), future_keys AS (
    SELECT coalesce(pg_partition_root(relation), relation::regclass), attname
    FROM columns
    WHERE is_key
      AND (relation, attnum) NOT IN (SELECT relation, attnum FROM defaults WHERE use = 'masked')
      AND <ours>.idgen_latest_time(relation, attnum) > (TABLE horizon)
)
SELECT '', '', '', '' WHERE false
@include {{RULES}}/rule.sql PROBLEM=leftover_nextval
@include {{RULES}}/rule.sql PROBLEM=mixed_foreign_key
@include {{RULES}}/rule.sql PROBLEM=off_series
@include {{RULES}}/rule.sql PROBLEM=unusable_node
@include {{RULES}}/rule.sql PROBLEM=wrong_format
