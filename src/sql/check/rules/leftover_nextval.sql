SELECT name, format('It is %s, and its default is %s.', type, pg_get_expr(expression, relation)),
       'Such keys carry no time and no node. Set a generator as the default.'
FROM defaults WHERE is_key AND source = 'nextval' AND use <> 'masked'
UNION ALL
SELECT name, format('Its default calls nextval() on %s, which is a generator.', sequence),
       'Set the generator as the default, once its ids are above those in the column.'
FROM defaults JOIN status ON generator = sequence
WHERE NOT is_key AND source = 'nextval' AND runs_out IS NOT NULL
