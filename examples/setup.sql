-- Run with psql, once for each database, before any migration.
CREATE SCHEMA idgen;
CREATE EXTENSION idgen SCHEMA idgen;
GRANT USAGE ON SCHEMA idgen TO PUBLIC;
ALTER DATABASE :"DBNAME" SET search_path = public, idgen;
SET search_path = public, idgen;

-- Only for the typeid column of native.sql.
CREATE DOMAIN order_id AS typeid CHECK (typeid_prefix(VALUE) = 'order');
