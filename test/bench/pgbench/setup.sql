-- Makes the table idgen_bench anew, with one kind of key, for the pgbench scripts beside this file:
--
--   psql -v kind=tsid -f setup.sql
--   pgbench -n -M prepared -c 8 -T 30 -f insert.sql

\set ON_ERROR_STOP on
SET client_min_messages = warning;
CREATE EXTENSION IF NOT EXISTS idgen;

SELECT definition FROM (VALUES
    ('bigserial',   'bigserial'),
    ('identity',    'bigint GENERATED ALWAYS AS IDENTITY'),
    ('random_uuid', 'uuid DEFAULT gen_random_uuid()'),
    ('tsid',        'tsid DEFAULT tsid_generate()'),
    ('base58',      'base58 DEFAULT base58_generate()'),
    ('shortuuid',   'shortuuid DEFAULT shortuuid_generate()')
) AS kinds (kind, definition) WHERE kind = :'kind' \gset

DROP TABLE IF EXISTS idgen_bench;
CREATE TABLE idgen_bench (id :definition PRIMARY KEY, payload integer);
