-- Makes the functions of idgen's portable edition call the extension, which it installs into the
-- schema idgen_extension if the database lacks it. The edition's schema is the current one, or that
-- of idgen_portable.schema. To go back, run idgen-portable.sql.
-- This is assembled from src/portable by scripts/assemble-portable.
@include template/script.sql BODY=forward.sql INSTALLS=false
