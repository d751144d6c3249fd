-- One row a transaction. Run setup.sql first.
INSERT INTO idgen_bench (payload) VALUES (:client_id);
