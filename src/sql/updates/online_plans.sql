--# Statements of PL/pgSQL, for both editions.
    -- The steps of 2.0.0's online plans call functions that are about to go.
    SELECT t.tgrelid INTO unfinished FROM pg_trigger t WHERE t.tgname ^@ '~idgen_new_';
    IF FOUND THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('cannot update idgen: an online plan for %s is half done', unfinished),
            HINT = 'Plan again with online => true, and run the steps that are left.';
    END IF;
