-- Putting back the session's lastval(), which drawing an id replaces.
--
-- lastval() is the session's own copy of the value of the sequence that last had nextval(), and
-- setval() changes that copy. The sequence here is for nothing else. It is set once more, in a way
-- that leaves the copy alone, so that other roles do not see the value.

DO $$
BEGIN
    IF @installed@ < 30000 THEN
        CREATE SEQUENCE @schema@.idgen_lastval MINVALUE -9223372036854775808 CYCLE;
    END IF;
    IF current_setting('server_version_num')::integer >= 150000 AND EXISTS (
        SELECT FROM pg_class c
        WHERE c.oid = '@schema@.idgen_lastval'::regclass AND c.relpersistence = 'p')
    THEN
        EXECUTE format('ALTER SEQUENCE %s SET UNLOGGED', '@schema@.idgen_lastval');
    END IF;
END $$;

-- NULL if the caller could not get it.
CREATE FUNCTION @schema@.idgen_sql_lastval() RETURNS bigint LANGUAGE plpgsql COST 1 AS $$
BEGIN
    RETURN pg_catalog.lastval();
EXCEPTION WHEN object_not_in_prerequisite_state OR insufficient_privilege THEN
    RETURN NULL;
END $$;

-- Always true.
CREATE FUNCTION @schema@.idgen_sql_set_lastval(last bigint) RETURNS boolean
RETURN last IS NULL OR current_setting('transaction_read_only') = 'on'
    OR setval('@schema@.idgen_lastval',
              0 & setval('@schema@.idgen_lastval', 0 & nextval('@schema@.idgen_lastval') | last),
              false) = 0;

