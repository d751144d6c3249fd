-- Telling the caller of an online migration what it is doing.

-- Raises a notice, but at most one in three seconds unless `news` is true.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_say(
    message text,
    news boolean,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
BEGIN
    IF news
       OR progress.said_at IS NULL
       OR progress.said_at < clock_timestamp() - interval '3 s'
    THEN
        RAISE NOTICE '%', message;
        progress.said_at := clock_timestamp();
    END IF;
END $$;

-- Ends a step that did not get its lock.
CREATE PROCEDURE {{SCHEMA}}.idgen_sql_wait_for_lock(
    state regclass,
    phase {{SCHEMA}}.idgen_sql_phase,
    INOUT progress {{SCHEMA}}.idgen_sql_progress)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    what text := concat(
        'a lock',
        ' on ' || progress.busy::regclass,
        (SELECT ', which process ' || min(l.pid) || ' holds'
         FROM pg_locks l
         JOIN pg_database d ON d.oid = l.database AND d.datname = current_database()
         WHERE l.relation = progress.busy AND l.granted AND l.pid <> pg_backend_pid()));
BEGIN
    progress.attempts := progress.attempts + 1;
    -- Those who queued behind the attempt need time to catch up.
    progress.sleep := least(progress.attempts, 10) * interval '30 ms';
    IF state IS NOT NULL THEN
        CALL {{SCHEMA}}.idgen_sql_set_phase(state, phase, what);
    END IF;
    CALL {{SCHEMA}}.idgen_sql_say('waiting for ' || what, progress.attempts = 5, progress);
END $$;
