-- Removes the portable edition of idgen, unless anything depends on it. Its schema is the current
-- one, or that of idgen_portable.schema.
-- This is assembled from src/portable by scripts/assemble-portable.
@include template/script.sql BODY=drop.sql INSTALLS=false
