-- New keys for old rows: with time_from, and from an integer to a UUID.
--
-- A table maps each old key to its new one, and stays for the user. ALTER TABLE looks the keys up
-- there through a temporary function, so that no trigger fires.

-- The name of that table.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_map_of(origin oid) RETURNS text
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN (
        SELECT format('%s.%I', c.relnamespace::regnamespace, ('idgen_old_keys_' || c.relname)::name)
        FROM pg_class c
        WHERE c.oid = origin);
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_map_function(origin oid) RETURNS text IMMUTABLE
RETURN 'pg_temp.idgen_new_key_' || origin::bigint;

-- Whether a column's values are replaced. With time_from they are, unless an earlier call has done
-- so: the origin then has a map of old keys, and one of our generators as its default.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_renumbered(
    moved {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS boolean LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    origin oid := moved.origins[1];
BEGIN
    IF {{SCHEMA}}.idgen_sql_twin(moved.old_type) = 'bigint'
       AND {{SCHEMA}}.idgen_sql_twin(moved.new_type) = 'uuid'
    THEN
        RETURN true;
    ELSIF request.time_from IS NULL THEN
        RETURN false;
    END IF;
    RETURN origin IS NULL
        OR to_regclass({{SCHEMA}}.idgen_sql_map_of(origin)) IS NULL
        OR NOT {{SCHEMA}}.idgen_sql_is_our_generator(
                   {{SCHEMA}}.idgen_sql_default_of(origin, {{SCHEMA}}.idgen_sql_key_of(origin)));
END $$;

-- A query for the old keys of a table, each with its time as `at`.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_dated_keys(
    key {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS text LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    at text := 'now()';
BEGIN
    IF request.time_from IS NOT NULL THEN
        SELECT CASE WHEN t.typoutput = 'timestamptz_out'::regproc
                    THEN format('min(t.%I)', a.attname)
                    ELSE format('min(t.%I)::timestamp AT TIME ZONE %L', a.attname, request.zone) END
        INTO at
        FROM pg_attribute a
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE (a.attrelid, a.attname) = (key.relation, request.time_from);
    END IF;
    RETURN format('SELECT t.%I::%s AS old, %s AS at FROM %s t WHERE t.%1$I IS NOT NULL GROUP BY 1',
                  key.name, {{SCHEMA}}.idgen_sql_twin(key.old_type), at, key.relation::regclass);
END $$;

-- A query for the new tsid of each key that came from a sequence.
--
-- A millisecond has 1,024 slots: the odd counters that put a letter in the id's text, as in a
-- generated id. The rows are taken in order of time, and each gets the first free slot at or after
-- its time. All slots stay before the present, so that the generator cannot give the same id.
-- 238419 is the first millisecond whose ids are at least 1e12, and so are read as having a time.
--
-- Keys below 1e12 came from a sequence. So did all the others, from one that started high, if the
-- default is not our generator and no key is as large as a recent tsid (1e17).
CREATE FUNCTION {{SCHEMA}}.idgen_sql_new_tsids(key {{SCHEMA}}.idgen_sql_column, dated_keys text)
RETURNS text LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN format($query$WITH keys AS (%1$s),
ticks AS (SELECT old, row_number() OVER (ORDER BY at, old) AS n, count(*) OVER () AS total,
    greatest(floor(extract(epoch FROM at) * 1000)::bigint - 1577836800000, 238419) AS tick
  FROM keys WHERE old < 1e12 OR %3$L AND (SELECT max(old) FROM keys) < 1e17),
slots AS (SELECT old, n + least(max(tick * 1024 - n) OVER (ORDER BY n),
    (floor(extract(epoch FROM now()) * 1000)::bigint - 1577836800000) * 1024 - total - 1) AS slot
  FROM ticks)
SELECT old, (slot >> 10 << 22) | (node::bigint << 12) | ((slot & 768) << 2) | 512
    | ((slot & 255) << 1) | 1 AS new
FROM slots, %2$s.tsid_node(%2$s.tsid_generate()) node$query$,
        dated_keys,
        {{SCHEMA}}.idgen_sql_our_schema(),
        NOT {{SCHEMA}}.idgen_sql_is_our_generator(key.old_default));
END $$;

-- A query for the new UUID of each key that is not one of version 7.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_new_uuids(
    key {{SCHEMA}}.idgen_sql_column, dated_keys text, has_times boolean)
RETURNS text LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN format('SELECT old, %s.%s AS new FROM (%s ORDER BY 1) keys%s',
                  {{SCHEMA}}.idgen_sql_our_schema(),
                  CASE WHEN has_times THEN 'idgen_uuid_v7_at(greatest(at, ''epoch''))'
                       ELSE 'idgen_uuid_v7()' END,
                  dated_keys,
                  CASE WHEN {{SCHEMA}}.idgen_sql_twin(key.old_type) <> 'bigint'
                       THEN ' WHERE substr(old::uuid::text, 15, 1) <> ''7''' END);
END $$;

-- Makes the map of a key, and the functions that look up a value and an array in it. The map is
-- open to those who can read the whole table.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_make_map(
    key {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS text[] LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    source pg_class := (SELECT c FROM pg_class c WHERE c.oid = key.relation);
    map text := {{SCHEMA}}.idgen_sql_map_of(key.relation);
    function text := {{SCHEMA}}.idgen_sql_map_function(key.relation);
    old_twin text := {{SCHEMA}}.idgen_sql_twin(key.old_type);
    new_twin text := {{SCHEMA}}.idgen_sql_twin(key.new_type);
    dated_keys text := {{SCHEMA}}.idgen_sql_dated_keys(key, request);
BEGIN
    RETURN ARRAY[
        format('CREATE TABLE %s AS %s', map, CASE new_twin
            WHEN 'uuid' THEN
                {{SCHEMA}}.idgen_sql_new_uuids(key, dated_keys, request.time_from IS NOT NULL)
            ELSE
                {{SCHEMA}}.idgen_sql_new_tsids(key, dated_keys)
        END),
        format('ALTER TABLE %s ADD PRIMARY KEY (old)', map),
        {{SCHEMA}}.idgen_sql_revoke_defaults(map, 'r'),
        format('ALTER TABLE %s OWNER TO %s', map, source.relowner::regrole),
        CASE WHEN source.relrowsecurity THEN
            format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', map)
        ELSE
            (SELECT format('GRANT SELECT ON %s TO ', map)
                    || string_agg({{SCHEMA}}.idgen_sql_role_name(a.grantee), ', ')
             FROM aclexplode(source.relacl) a
             WHERE a.privilege_type = 'SELECT')
        END,
        format('CREATE FUNCTION %s(%s) RETURNS %s STABLE '
               'RETURN coalesce((SELECT new FROM %s WHERE old = $1), %s)',
               function, old_twin, new_twin, map,
               CASE WHEN old_twin = 'bigint' AND new_twin = 'uuid' THEN 'NULL'
                    ELSE '$1::' || new_twin END),
        format('CREATE FUNCTION %s(%s[]) RETURNS %s[] STABLE STRICT RETURN '
               'ARRAY(SELECT %1$s(old) FROM unnest($1) WITH ORDINALITY e (old, n) ORDER BY n)',
               function, old_twin, new_twin)];
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_drop_map_functions(key {{SCHEMA}}.idgen_sql_column)
RETURNS text STABLE
RETURN format('DROP FUNCTION %s(%s[]), %1$s(%2$s)',
              {{SCHEMA}}.idgen_sql_map_function(key.relation),
              {{SCHEMA}}.idgen_sql_twin(key.old_type));

-- Whether some rows get new keys.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_renumbers(migration {{SCHEMA}}.idgen_sql_migration)
RETURNS boolean LANGUAGE sql IMMUTABLE {{PATH}} AS $$
    SELECT EXISTS (SELECT FROM unnest(migration.columns) m WHERE m.is_renumbered)
$$;
