-- idgen @version@, the portable edition. Ids in plain SQL, for PostgreSQL 14 and later where no
-- extension can be installed. It is under the PostgreSQL licence. Its manual is docs/portable.md.
--
-- Run this whole file as any role that may create objects. It installs into the current schema, or
-- after SET idgen_portable.schema = 'idgen' into that one. To update, run it again as that role.
-- It is assembled from src/portable by scripts/assemble-portable.
@include template/script.sql BODY=idgen.sql INSTALLS=true
