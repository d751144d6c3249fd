-- Putting back the session's lastval(), which drawing an id replaces.
--
-- lastval() is the session's own copy of the value of the sequence that last had nextval(), and
-- setval() changes that copy. So nextval() and then setval() on idgen_lastval give lastval() any
-- value. A second setval(), with is_called false, leaves the copy alone and clears the sequence, so
-- that other roles cannot read the value there.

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

-- lastval(), or NULL if the session has none or the caller may not read it.
CREATE FUNCTION @schema@.idgen_sql_lastval() RETURNS bigint LANGUAGE plpgsql COST 1 AS $$
BEGIN
    RETURN pg_catalog.lastval();
EXCEPTION WHEN object_not_in_prerequisite_state OR insufficient_privilege THEN
    RETURN NULL;
END $$;

-- Sets lastval() to `last`, unless that is NULL. It always returns true, so that it can be the test
-- of a CASE. Each `0 &` discards the result of a call, and makes that call run before the next.
CREATE FUNCTION @schema@.idgen_sql_set_lastval(last bigint) RETURNS boolean
RETURN last IS NULL OR current_setting('transaction_read_only') = 'on'
    OR setval('@schema@.idgen_lastval',
              0 & setval('@schema@.idgen_lastval', 0 & nextval('@schema@.idgen_lastval') | last),
              false) = 0;

