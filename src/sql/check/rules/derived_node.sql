SELECT datname::text,
       'The database publishes, subscribes or has Citus, and its node id is derived.',
       'Give each writer its own idgen.node, or their 64-bit ids and shortids can collide.'
FROM pg_database d
WHERE datname = current_database() AND EXISTS (SELECT FROM status WHERE node_derived)
  AND (EXISTS (SELECT FROM pg_publication)
       OR EXISTS (SELECT FROM pg_subscription WHERE subdbid = d.oid)
       OR EXISTS (SELECT FROM pg_extension WHERE extname = 'citus'))
UNION ALL
SELECT generator::text,
       'Its ids begin with the node id, and a derived one changes at a promotion or a restore.',
       format('Pass the present node, %s, as the third argument of snowflake_generate(), '
              'and another on any other writer.', node)
FROM status WHERE node_derived AND node_leads
