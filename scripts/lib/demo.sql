CREATE EXTENSION idgen;
CREATE TABLE orders (
    id   tsid PRIMARY KEY DEFAULT tsid_generate(),
    ref  base58 DEFAULT base58_generate(),
    item text
);
INSERT INTO orders (item) VALUES ('teapot'), ('kettle'), ('cups');

-- A tsid is a bigint with a time in it. A base58 is a uuid with shorter text.
SELECT id, id::bigint AS number, tsid_timestamp(id) AS created, item FROM orders ORDER BY id;
SELECT ref, ref::uuid AS uuid, ref::shortuuid AS shortuuid FROM orders ORDER BY id;
SELECT '7aa7bb93-e219-48a2-b786-0137a865acd8'::uuid::base58;
SELECT 'g9t6XEtYhYX6XFkZibpoRf'::base58::uuid::shortuuid;
