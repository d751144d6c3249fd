-- Views, checks and the like, whose SQL is valid with the new types but may not suit the new keys.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_expression_doubts(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS SETOF {{SCHEMA}}.idgen_sql_doubt
LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    narrow oid[] := {{SCHEMA}}.idgen_sql_narrow_types(migration);
    keys text[] :=
        ARRAY(SELECT DISTINCT m.name::text FROM {{SCHEMA}}.idgen_sql_growing_columns(migration) m);
    is_renumbered boolean := {{SCHEMA}}.idgen_sql_renumbers(migration);
    roots {{SCHEMA}}.idgen_sql_address[] := ARRAY(
        SELECT ROW('pg_class'::regclass, m.relation, m.number)::{{SCHEMA}}.idgen_sql_address
        FROM {{SCHEMA}}.idgen_sql_growing_columns(migration) m);
BEGIN
    RETURN QUERY
        SELECT o.kind, o.name, reason, 'checked'
        FROM {{SCHEMA}}.idgen_sql_dependents(roots, '{}'::{{SCHEMA}}.idgen_sql_address[]) o,
             {{SCHEMA}}.idgen_sql_marked(
                 {{SCHEMA}}.idgen_sql_plain_code((o.recipe).make[1]), keys) code,
             LATERAL (
                 SELECT step
                 FROM {{SCHEMA}}.idgen_sql_narrow_steps(code, narrow) step
                 WHERE step ^@ 'casts'
                 UNION ALL
                 SELECT 'compares a key with a value that is cast too narrowly'
                 WHERE o.kind = 'policy'
                   AND code ~ ('@ = [(][^=]*[)]::' || {{SCHEMA}}.idgen_sql_spellings(narrow))
                 UNION ALL
                 SELECT 'has an upper limit for a key'
                 WHERE o.kind = 'table constraint'
                   AND code ~ '@ <=? [( ]*\d{1,17}\M'
                   AND (migration.request).generate
                 UNION ALL
                 SELECT 'names a key that will change'
                 WHERE is_renumbered
                   AND code ~ '@ (=|<>|[<>]=?) (any [(]array\[)?[( ]*[1-9]'
             ) AS reasons (reason)
        WHERE (o.recipe).is_parsed AND o.kind NOT IN ('function', 'procedure');
END $$;
