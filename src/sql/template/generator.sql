--# The sequence NAME, which holds the lease of one of the extension's own generators. Any role may
--# read it, for pg_dump, and the database's owner may set it, for a restore. Its increment is so
--# large that nextval() overflows, so USAGE does not let a role move the lease.
CREATE SEQUENCE {{NAME}} AS bigint INCREMENT 9223372036854775807;
COMMENT ON SEQUENCE {{NAME}} IS 'the lease of {{USERS}}, in Unix milliseconds';
SELECT pg_catalog.pg_extension_config_dump('@extschema@.{{NAME}}'::regclass, ''::text);
GRANT SELECT ON SEQUENCE {{NAME}} TO PUBLIC;
GRANT ALL ON SEQUENCE {{NAME}} TO pg_database_owner;
