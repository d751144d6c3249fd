-- Values that cannot move. Most tests read only an end of the key's index.

-- The conditions that would each be a problem for a column, as SQL.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_value_tests(
    moved {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS TABLE (test text, problem text, hint text) LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    name text := moved.relation::regclass::text;
    twin text := {{SCHEMA}}.idgen_sql_twin(moved.old_type);
    is_array boolean := {{SCHEMA}}.idgen_sql_is_array(moved.old_type);
    -- A query for its values, or for the elements of its arrays.
    keys text := format(
        CASE WHEN is_array THEN 'SELECT unnest(t.%I)::%s' ELSE 'SELECT t.%I::%s' END
            || ' AS key FROM %s t WHERE t.%1$I IS NOT NULL',
        moved.name, twin, name);
    least_key text := format('(%s ORDER BY %s LIMIT 1)', keys,
                             CASE WHEN is_array THEN '1' ELSE format('t.%I', moved.name) END);
    greatest_key text := format('(%s ORDER BY t.%I DESC LIMIT 1)', keys, moved.name);
    gets_tsids boolean := moved.new_default LIKE '%tsid_generate()'
                          AND moved.new_default IS DISTINCT FROM moved.old_default;
    origin oid := moved.origins[1];
    tomorrow bigint := extract(epoch FROM now() + interval '1 day') * 1000;
    address {{SCHEMA}}.idgen_sql_address := ROW('pg_class'::regclass, moved.relation, moved.number);
BEGIN
    RETURN QUERY SELECT t.test, t.problem, t.hint
    FROM (VALUES
        (request.target = 'tsid'
         AND moved.changes
         AND NOT moved.is_renumbered
         AND (moved.is_key OR address = ANY (request.also)),
         least_key || ' < 0',
         'has negative keys, which are no tsids',
         'Keep it a bigint, with a NULL target.'),

        (gets_tsids,
         format('%s > %s', greatest_key, tomorrow - 1577836800000 << 22),
         'has keys above those that tsid_generate() gives now',
         'They may be Snowflake ids, or random. Keep their generator.'),

        (gets_tsids AND NOT moved.is_renumbered,
         greatest_key || ' BETWEEN 1e12 AND 1e17',
         'has counted keys so large that they would seem to be from 2020',
         'Keep its sequence, or give the rows new keys with time_from.'),

        (request.target = 'ulid' AND moved.is_key AND moved.changes AND NOT moved.is_renumbered,
         format('%s::uuid > %L',
                greatest_key,
                CASE WHEN moved.old_default ~ 'gen_random_uuid|v4[(]' THEN repeat('0', 32)
                     ELSE rpad(lpad(to_hex(tomorrow), 12, '0'), 32, '0') END),
         'has random UUIDs, which would read as random times',
         'Take base58 or shortuuid, or give the rows new keys with time_from.'),

        (twin = 'text' AND NOT moved.is_inherited,
         format('EXISTS (SELECT FROM (%s) keys WHERE key !~* %L)',
                keys, '^([0-9a-f]{4}-?){7}[0-9a-f]{4}$|^[{]([0-9a-f]{4}-?){7}[0-9a-f]{4}[}]$'),
         'has values that are no UUIDs',
         'Correct them first.'),

        (moved.is_renumbered
         AND moved.relation = origin
         AND moved.is_key
         AND request.time_from IS NOT NULL,
         format('EXISTS (SELECT FROM %s t WHERE isfinite(t.%s) IS NOT TRUE)',
                name, quote_ident(request.time_from)),
         format('has rows with no time in "%s"', request.time_from),
         'Give them one.'),

        (moved.is_renumbered AND is_array,
         format('EXISTS (SELECT FROM %s t WHERE array_dims(t.%I) !~ %L)',
                name, moved.name, '^[[]1:[0-9]+[]]$'),
         'has arrays that are not plain lists',
         'Their shape would be lost. Flatten them first.')
    ) AS t (applies, test, problem, hint)
    WHERE t.applies;

    IF origin IS NULL OR moved.is_key AND moved.relation = origin THEN
        RETURN;
    ELSIF moved.is_renumbered
          AND twin <> {{SCHEMA}}.idgen_sql_twin(moved.new_type)
          AND twin = 'bigint'
    THEN
        test := format(
            'EXISTS (SELECT key FROM (%s) keys WHERE key IS NOT NULL '
            'EXCEPT SELECT %s::bigint FROM %s)',
            keys,
            {{SCHEMA}}.idgen_sql_column_names(origin, ARRAY[{{SCHEMA}}.idgen_sql_key_of(origin)]),
            origin::regclass);
        problem := format('has keys that %s lacks, and that could become no UUID',
                          origin::regclass);
        hint := 'Remove them first.';
        RETURN NEXT;
    ELSIF request.time_from IS NOT NULL AND NOT moved.is_renumbered THEN
        test := format('EXISTS (SELECT key FROM (%s) keys INTERSECT SELECT old::%s FROM %s)',
                       keys, twin, {{SCHEMA}}.idgen_sql_map_of(origin));
        problem := 'has old keys, which an earlier call has replaced';
        hint := format('Widen it, and update it from %s.', {{SCHEMA}}.idgen_sql_map_of(origin));
        RETURN NEXT;
    END IF;
END $$;

-- Runs those tests. Where row security is forced on the owner, they see only the visible rows.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_values(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    each record;
    holds boolean;
BEGIN
    FOR each IN
        SELECT m.relation, m.name, t.test, t.problem, t.hint
        FROM unnest(migration.columns) m,
             {{SCHEMA}}.idgen_sql_value_tests(m, migration.request) t
    LOOP
        EXECUTE 'SELECT ' || each.test INTO holds;
        IF holds THEN
            CALL {{SCHEMA}}.idgen_sql_reject(
                '55000',
                format('column %s %s',
                       {{SCHEMA}}.idgen_sql_column_name(each.relation, each.name), each.problem),
                each.hint);
        END IF;
    END LOOP;
END $$;
