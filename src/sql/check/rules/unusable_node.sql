SELECT generator::text, format('It cannot hold the node id "%s".', current_setting('idgen.node')),
       'Set idgen.node, or pass the node, as a number that fits and that no other writer has.'
FROM (SELECT generator FROM status WHERE NOT node_derived AND node IS NULL AND runs_out IS NOT NULL
      UNION ALL
      SELECT sequence FROM defaults
      WHERE source = 'sequence_tsid' AND sequence IS NOT NULL AND EXISTS (
          SELECT FROM status
          WHERE generator = to_regclass($1 || '.idgen_tsid_seq')
            AND NOT node_derived AND node > 255)
) AS unusable
