SELECT object, 'It takes a number from text, where that text may be a tsid''s.',
       'The tsid 32 is written 0000000000010, which reads as ten. Cast the text to tsid, or if it '
       'really is a decimal number, to bigint and then to tsid.'
FROM (SELECT format('policy %I on %s', polname, polrelid::regclass), tree
      FROM pg_policy, LATERAL (VALUES (polqual), (polwithcheck)) AS clauses (tree)
      UNION ALL
      SELECT CASE rulename WHEN '_RETURN' THEN '' ELSE format('rule %I on ', rulename) END
             || ev_class::regclass::text, ev_action
      FROM pg_rewrite WHERE oid >= 16384
      UNION ALL
      SELECT format('constraint %I on %s', conname,
                    CASE conrelid WHEN 0 THEN contypid::regtype::text ELSE conrelid::regclass::text END),
             conbin
      FROM pg_constraint WHERE conislocal
      UNION ALL
      SELECT format('trigger %I on %s', tgname, tgrelid::regclass), tgqual
      FROM pg_trigger WHERE tgparentid = 0 AND tgqual IS NOT NULL
      UNION ALL
      SELECT oid::regprocedure::text, prosqlbody FROM pg_proc
      WHERE oid >= 16384 AND prosqlbody IS NOT NULL
) AS stored (object, tree)
WHERE @extschema@.idgen_misreads_tsid(tree, '@extschema@.tsid')
