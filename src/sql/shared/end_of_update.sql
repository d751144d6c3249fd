--# Drops what stale_objects.sql and mend.sql have made, and the old functions.
DROP ROUTINE {{SCHEMA}}.idgen_sql_update_changed_functions(), {{SCHEMA}}.idgen_sql_update_holders(),
    {{SCHEMA}}.idgen_sql_update_computed_objects(), {{SCHEMA}}.idgen_sql_update_stale_objects(),
    {{SCHEMA}}.idgen_sql_update_dependents(), {{SCHEMA}}.idgen_sql_update_refuse(text, text, text),
    {{SCHEMA}}.idgen_sql_update_lock(), {{SCHEMA}}.idgen_sql_update_stored(),
    {{SCHEMA}}.idgen_sql_update_rebind({{SCHEMA}}.idgen_sql_step[]),
    {{SCHEMA}}.idgen_sql_update_recompute(oid, oid, text), {{SCHEMA}}.idgen_sql_update_mend(),
    {{SCHEMA}}.idgen_sql_update_forget(), {{SCHEMA}}.idgen_sql_update_run(oid, text, bigint);

