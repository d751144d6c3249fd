-- Many rows a transaction: pass -D rows=1000. Run setup.sql first.
INSERT INTO idgen_bench (payload) SELECT generate_series(1, :rows::integer);
