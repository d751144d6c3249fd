CREATE TABLE orders (id bigint PRIMARY KEY DEFAULT tsid_generate(), item text);
INSERT INTO orders (item) VALUES ('teapot'), ('kettle'), ('cups');

-- The key is a plain bigint. It has a short text, and carries its time.
SELECT id, tsid_from_bigint(id) AS text, tsid_timestamp(id) AS created, item FROM orders;
SELECT count(*) AS today FROM orders WHERE id >= tsid_min(current_date);

-- A public id hides the time, and cannot be guessed.
SELECT idgen_create_public_ids();
SELECT public_id('ord', id), item FROM orders;

-- A poll passes no row, even one that commits late.
SELECT * FROM idgen_poll(NULL::orders, after => 0, n => 2);

-- The live table becomes its own first partition.
CALL idgen_partition_table('orders', '1 month', until => now() + interval '2 months');
SELECT * FROM idgen_partitions('orders');
