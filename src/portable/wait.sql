-- An update waits for all who have drawn an id, and keeps others out. A generator that was under
-- way would call functions that are about to go.
DO $$
BEGIN
    IF @installed@ = @released_number@ THEN
        ALTER SEQUENCE @schema@.idgen_tsid_pos OWNED BY NONE;
    END IF;
END $$;

