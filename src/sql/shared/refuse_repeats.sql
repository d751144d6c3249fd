--# For idgen_reset(), in both editions. INTERNAL begins the names of an edition's internal functions.

-- Refuses if a column holds an id from `low` to `high`. Where that cannot be told, any id counts. The
-- table stays locked against writers.
{{CREATE}} FUNCTION {{INTERNAL}}refuse_repeats(relation regclass, column_number smallint, low bigint, high bigint)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    name text;
    is_number boolean;
    is_taken boolean;
BEGIN
    SELECT quote_ident(attname), low IS NOT NULL AND (typcategory = 'N' OR typbyval) INTO name, is_number
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE (attrelid, attnum) = (relation, column_number);
    IF NOT FOUND THEN
        RETURN;
    END IF;

    EXECUTE format('LOCK TABLE %s IN SHARE MODE', relation);
    EXECUTE format('SELECT EXISTS (SELECT FROM %s WHERE %s %s)', relation, name,
                   CASE WHEN is_number THEN 'BETWEEN $1 AND $2' ELSE 'IS NOT NULL' END)
    INTO is_taken USING low, high;
    IF is_taken THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('column %s of %s %s ids that would be issued again', name, relation,
                             CASE WHEN is_number THEN 'has' ELSE 'may have' END),
            DETAIL = CASE WHEN is_number THEN format('They are from %s to %s.', low, high)
                          ELSE 'Its ids do not show their time.' END,
            HINT = 'Waiting for the clock is safe. Or give those rows other keys first'
                   || CASE WHEN is_number THEN '.' ELSE ', and drop the default until after the reset.' END;
    END IF;
END
$$;
COMMENT ON FUNCTION {{INTERNAL}}refuse_repeats(regclass, smallint, bigint, bigint)
    IS 'internal: an error if a column has ids that a reset would repeat';
