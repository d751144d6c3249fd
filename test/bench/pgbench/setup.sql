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
    ('uuidv7',      'uuid DEFAULT uuidv7()'),  -- the server's own, from 18 on
    ('tsid',        'bigint DEFAULT tsid_generate()'),
    ('snowflake',   'bigint DEFAULT snowflake_generate()'),
    ('base58',      'base58 DEFAULT base58_generate()'),
    ('shortuuid',   'shortuuid DEFAULT shortuuid_generate()'),
    ('uuid_v1',     'uuid DEFAULT idgen_uuid_v1()'),
    ('uuid_v4',     'uuid DEFAULT idgen_uuid_v4()'),
    ('uuid_v6',     'uuid DEFAULT idgen_uuid_v6()'),
    ('uuid_v7',     'uuid DEFAULT idgen_uuid_v7()'),
    ('comb',        'uuid DEFAULT comb_generate()'),
    ('ulid',        'ulid DEFAULT ulid_generate()'),
    ('objectid',    'objectid DEFAULT objectid_generate()'),
    ('pushid',      'pushid DEFAULT pushid_generate()'),
    ('ksuid',       'ksuid DEFAULT ksuid_generate()'),
    ('typeid',      'typeid DEFAULT typeid_generate(''user'')'),
    ('shortid',     'text COLLATE "C" DEFAULT shortid_generate()'),
    ('nanoid',      'text COLLATE "C" DEFAULT nanoid_generate()')
) AS kinds (kind, definition) WHERE kind = :'kind' \gset

DROP TABLE IF EXISTS idgen_bench;
CREATE TABLE idgen_bench (id :definition PRIMARY KEY, payload integer);
