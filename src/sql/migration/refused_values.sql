-- It reads the ends of each key's index. Only time_from reads a whole table.
{{CREATE}} FUNCTION {{PLAN}}bad_values(job jsonb) RETURNS {{PROBLEMS}} BEGIN ATOMIC
    SELECT '55000', format('column %s.%I %s', tab, col, problem), hint
    FROM (SELECT *, {{TIME_FROM}} IS NOT NULL AS renumbers FROM {{PLAN}}moved(job)) moved,
    format('SELECT t.%I::%s FROM %s t WHERE t.%1$I IS NOT NULL ORDER BY t.%1$I', col, twin,
        tab) sorted, LATERAL (VALUES
        ({{TARGET}} = 'tsid' AND changes AND NOT renumbers
             AND (is_key OR (rel, num) IN (SELECT rel, num FROM {{PLAN}}named(job, 'also'))),
         format('(%s LIMIT 1) < 0', sorted),
         'has negative keys, which are no tsids', 'Keep it a bigint, with a NULL target.'),
        (generator ~ 'tsid_generate' AND generator IS DISTINCT FROM old_default,
         format('(%s DESC LIMIT 1) > %s', sorted,
             {{SCHEMA}}.tsid_min(now() + interval '1 day')::bigint),
         'has keys above those that tsid_generate() gives now',
         'They may be Snowflake ids, or random. Keep their generator.'),
        ({{TARGET}} = 'ulid' AND is_key AND changes AND NOT renumbers,
         format('(%s DESC LIMIT 1) > %L', sorted,
                CASE WHEN old_default ~ 'gen_random_uuid|v4[(]' THEN repeat('0', 32)
                     ELSE {{SCHEMA}}.idgen_uuid_v7_max(now() + interval '1 day')::text END),
         'has random UUIDs, which would read as random times',
         'Take base58 or shortuuid, or give the rows new keys with time_from.'),
        (renumbers AND is_key AND rel = origins[1],
         format('EXISTS (SELECT FROM %s WHERE isfinite(%I) IS NOT TRUE)', tab,
             coalesce({{TIME_FROM}}, '')),
         format('has rows with no time in "%s"', {{TIME_FROM}}), 'Give them one.')
    ) AS problems (applies, test, problem, hint)
    WHERE CASE WHEN applies THEN {{PLAN}}query(rel::regclass, 'SELECT ' || test)::boolean END;
END;

