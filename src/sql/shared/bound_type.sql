--# The domain BOUND over BASE, in SCHEMA. bound_operators.sql explains it.
CREATE DOMAIN {{SCHEMA}}.{{BOUND}} AS {{BASE}};
COMMENT ON DOMAIN {{SCHEMA}}.{{BOUND}}
    IS 'where the ids of a time begin or end: a key with no time compares with it as NULL';

