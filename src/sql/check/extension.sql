--# The extension's generators, and its own rules.
    ), status AS MATERIALIZED (
        SELECT * FROM <ours>.idgen_all_generators() generator,
                      <ours>.idgen_generator_row(generator)
    )
    SELECT '', '', '', '' WHERE false
@include {{RULES}}/rule.sql PROBLEM=future_ids
@include {{RULES}}/rule.sql PROBLEM=leftover_nextval
@include {{RULES}}/rule.sql PROBLEM=mixed_foreign_key
@include {{RULES}}/rule.sql PROBLEM=off_series
@include {{RULES}}/rule.sql PROBLEM=unusable_node
@include {{RULES}}/rule.sql PROBLEM=wrong_format

