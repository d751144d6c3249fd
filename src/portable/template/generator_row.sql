--# GENERATOR's row of idgen_sql_generators(), followed by END.
    ('@schema@.idgen_{{GENERATOR}}_seq'::regclass, '@schema@.idgen_{{GENERATOR}}_pos'::regclass,
     {{EPOCH}}::bigint, {{SHIFT}}){{END}}
