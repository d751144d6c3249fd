--# For a view or a BEGIN ATOMIC body. Its names are resolved when it is created, so it survives a
--# renaming of the schema. With this search path, they cannot resolve to a function or an operator
--# that the schema's owner has put there.
SET LOCAL search_path = pg_catalog, pg_temp;
