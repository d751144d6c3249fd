-- Migration plans: what the online steps call.

-- Takes ACCESS EXCLUSIVE locks until the transaction ends. Clients queue behind a request for one, and may
-- hold the next. So each try is short, and the next begins with the relation that was not to be had.
CREATE FUNCTION {{INTERNAL}}lock_briefly(relations regclass[]) RETURNS void LANGUAGE plpgsql STRICT {{PATH}} AS $$
DECLARE
    relation regclass;
    deadline timestamptz;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = ANY (relations) AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = 'must be owner of a table to lock it';
    END IF;
    -- This stops no client, and a longer wait is what makes autovacuum give way.
    FOR relation IN SELECT oid FROM pg_class WHERE oid = ANY (relations) AND relkind IN ('r', 'p') ORDER BY oid LOOP
        EXECUTE format('LOCK TABLE %s IN SHARE UPDATE EXCLUSIVE MODE', relation);
    END LOOP;
    FOR attempt IN 0 .. 1999 LOOP
        deadline := clock_timestamp() + interval '10 ms' * 2 ^ (attempt % 5);
        BEGIN
            FOREACH relation IN ARRAY relations LOOP
                PERFORM set_config('lock_timeout',
                    greatest(1, extract(epoch FROM deadline - clock_timestamp()) * 1000)::integer::text, true);
                -- LOCK would take a view's tables too, and with its owner's rights.
                EXECUTE (SELECT format(CASE WHEN relkind IN ('r', 'p') THEN 'LOCK TABLE %s'
                    ELSE 'ALTER TABLE %s OWNER TO %s' END,
                                       relation, relowner::regrole) FROM pg_class WHERE oid = relation);
            END LOOP;
            SET LOCAL lock_timeout = '100ms';
            RETURN;
        EXCEPTION WHEN lock_not_available THEN
            relations := relation || ARRAY(SELECT unnest(array_remove(relations, relation)) ORDER BY random());
        END;
        PERFORM pg_sleep(0.05);
    END LOOP;
    RAISE lock_not_available USING MESSAGE = format('could not lock %s without stopping its clients', relation),
        HINT = 'Run this step again when no long transaction uses it.';
END
$$;

-- Fills the new columns in some pages of a table, from the first that needs it at or after `page`. Returns
-- the page to go on from, or NULL when all are filled. It waits for no row, and comes back for those that
-- clients have locked.
CREATE FUNCTION {{INTERNAL}}fill_pages(relation regclass, page bigint) RETURNS bigint
LANGUAGE plpgsql STRICT {{PATH}} SET row_security = off SET enable_seqscan = off SET jit = off SET lock_timeout = 0 AS $$
DECLARE
    unfilled text;
    shadow name;
    first tid;
    disable text;
    enable text;
    filled bigint;
BEGIN
    SELECT string_agg('NOT ' || pg_get_expr(conbin, conrelid), ' OR '), min(conname) INTO unfilled, shadow
    FROM pg_constraint JOIN pg_attribute ON (attrelid, attname) = (conrelid, conname)
    JOIN pg_class c ON c.oid = conrelid
    WHERE conrelid = relation AND conname ^@ 'idgen_new_' AND NOT convalidated AND pg_has_role(relowner, 'USAGE');
    IF unfilled IS NULL THEN
        RETURN NULL;
    END IF;
    EXECUTE format('SELECT ctid FROM ONLY %s WHERE ctid >= $1 AND (%s) LIMIT 1', relation, unfilled)
    INTO first USING format('(%s,0)', page)::tid;
    IF first IS NULL THEN
        RETURN CASE WHEN page > 0 THEN 0 END;
    END IF;
    page := (first::text::point)[0];

    -- Users' triggers and rules are off for this transaction alone, which keeps writers out meanwhile.
    SELECT string_agg(format('DISABLE %s %I', kind, name), ', '),
           string_agg(format('ENABLE %s %s %I', CASE state WHEN 'A' THEN 'ALWAYS' END, kind, name), ', ') INTO disable,
               enable
    FROM (SELECT 'TRIGGER', tgname, tgenabled FROM pg_trigger
          WHERE tgrelid = relation AND tgtype & 16 <> 0 AND tgconstrindid = 0 AND NOT tgname ^@ '~idgen_new_'
          UNION ALL SELECT 'RULE', rulename, ev_enabled FROM pg_rewrite WHERE (ev_class, ev_type) = (relation, '2')
    ) AS firing (kind, name, state) WHERE state IN ('O', 'A');
    BEGIN
        IF disable IS NOT NULL THEN
            EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', relation);
            SET LOCAL lock_timeout = '100ms';
            EXECUTE format('ALTER TABLE ONLY %s %s', relation, disable);
        END IF;
        -- Our own triggers set the values.
        EXECUTE format('UPDATE ONLY %s SET %I = NULL WHERE ctid = ANY (ARRAY(SELECT ctid FROM ONLY %1$s '
                       'WHERE ctid >= $1 AND ctid < $2 AND (%3$s) FOR NO KEY UPDATE SKIP LOCKED))', relation, shadow,
                           unfilled)
        USING first, format('(%s,0)', page + 8)::tid;
        GET DIAGNOSTICS filled = ROW_COUNT;
        IF disable IS NOT NULL THEN
            EXECUTE format('ALTER TABLE ONLY %s %s', relation, enable);
        END IF;
        IF filled = 0 THEN
            RAISE lock_not_available;
        END IF;
    EXCEPTION WHEN lock_not_available THEN
        PERFORM pg_sleep(0.05);
    END;
    RETURN page + 8;
END
$$;

