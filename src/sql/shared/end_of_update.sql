--# Drops what stale_objects.sql and rebuild.sql have made, and idgen_sql_update_run().
DROP ROUTINE
    {{SCHEMA}}.idgen_sql_update_changed_functions(),
    {{SCHEMA}}.idgen_sql_update_containing_types(),
    {{SCHEMA}}.idgen_sql_update_computed_objects(),
    {{SCHEMA}}.idgen_sql_update_stale_objects(),
    {{SCHEMA}}.idgen_sql_update_dependents(),
    {{SCHEMA}}.idgen_sql_update_refuse(text, text, text),
    {{SCHEMA}}.idgen_sql_update_lock(),
    {{SCHEMA}}.idgen_sql_update_stored(),
    {{SCHEMA}}.idgen_sql_update_rebind({{SCHEMA}}.idgen_sql_step[]),
    {{SCHEMA}}.idgen_sql_update_recompute(oid, oid, text),
    {{SCHEMA}}.idgen_sql_update_rebuild(),
    {{SCHEMA}}.idgen_sql_update_invalidate_caches(),
    {{SCHEMA}}.idgen_sql_update_run(oid, text, bigint);

