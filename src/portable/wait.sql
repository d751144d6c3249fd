-- An update drops functions that a running generator of the last release could still call. So it
-- waits for every transaction that has drawn an id, and keeps new ones out. This ALTER SEQUENCE
-- changes nothing, and only takes the lock for that.
DO $$
BEGIN
    IF @installed@ = @released_number@ THEN
        ALTER SEQUENCE @schema@.idgen_tsid_pos OWNED BY NONE;
    END IF;
END $$;

