--# In both editions. NATIVE_KEYS adds pairs of a key's type and its bound's to the built-in ones.
--# SCHEMAS is a query for the schemas that the operators go into.
-- A key with no time compares with a bound as NULL, so that "delete what is older" spares the keys
-- that a sequence gave. A bound is a domain so that it can have operators of its own for that.
--
-- The operators' functions are inlined, as `test OR (has_no_time AND NULL)`. In a filter the
-- planner drops the second half, which can never be true, and what is left uses indexes and prunes
-- partitions as any plain comparison does.

-- An integer or smallint key is too small to have a time, so `key < bound` is NULL. There are no
-- such operators for `bound < integer`, where the integer is more likely a plain number than a key.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_no_time(id integer, bound {{SCHEMA}}.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN NULL::boolean;
CREATE FUNCTION {{SCHEMA}}.idgen_sql_no_time(id smallint, bound {{SCHEMA}}.tsid_bound)
RETURNS boolean IMMUTABLE PARALLEL SAFE RETURN NULL::boolean;

DO $$
DECLARE
    ours CONSTANT text := '{{SCHEMA}}.';
    wanted record;
    signature text;
BEGIN
    FOR wanted IN
        SELECT format('%s.%s', homes.home, orderings.symbol) AS name, sides.first, sides.second,
               CASE WHEN keys.key IN ('integer', 'smallint') THEN 'no_time'
                    ELSE orderings.verb END AS verb
        FROM ({{SCHEMAS}}) AS homes (home),
             (VALUES ('<', 'lt'), ('<=', 'le'), ('>', 'gt'), ('>=', 'ge'))
                 AS orderings (symbol, verb),
             (VALUES ('bigint', 'tsid_bound'), ('integer', 'tsid_bound'),
                     ('smallint', 'tsid_bound'), ('uuid', 'idgen_uuid_v7_bound')
                     {{NATIVE_KEYS|}}) AS keys (key, bound),
             LATERAL (VALUES (keys.key, ours || keys.bound), (ours || keys.bound, keys.key))
                 AS sides (first, second)
        WHERE sides.second NOT IN ('integer', 'smallint')
    LOOP
        signature := format('%s (%s, %s)', wanted.name, wanted.first, wanted.second);
        CONTINUE WHEN to_regoperator(signature) IS NOT NULL;
        EXECUTE format('CREATE OPERATOR %s (LEFTARG = %s, RIGHTARG = %s, FUNCTION = %s)',
                       wanted.name, wanted.first, wanted.second,
                       ours || 'idgen_sql_' || wanted.verb);
        EXECUTE format('COMMENT ON OPERATOR %s IS %L', signature, 'NULL for a key with no time');
    END LOOP;
END
$$;

