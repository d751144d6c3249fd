--# The sequence NAME, which holds the lease of one of the extension's own generators. pg_dump reads
--# it as any role, and the database's owner restores it. Its step is too large for nextval() to take, so
--# USAGE does not let a role move it.
CREATE SEQUENCE {{NAME}} AS bigint INCREMENT 9223372036854775807;
COMMENT ON SEQUENCE {{NAME}} IS 'the lease of {{USERS}}, in Unix milliseconds';
SELECT pg_catalog.pg_extension_config_dump('@extschema@.{{NAME}}'::regclass, ''::text);
GRANT SELECT ON SEQUENCE {{NAME}} TO PUBLIC;
GRANT ALL ON SEQUENCE {{NAME}} TO pg_database_owner;
