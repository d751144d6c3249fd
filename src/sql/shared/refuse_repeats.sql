--# For idgen_reset(), in both editions. INTERNAL is the prefix of an edition's internal functions.

-- Raises an error if a column holds an id from `low` to `high`. If there is no range, or the column
-- is not a number, any value that is not NULL counts. If the column's default may generate ids, the
-- table stays locked against writers until the transaction ends.
{{CREATE}} FUNCTION {{INTERNAL}}refuse_repeats(
    relation regclass, column_number smallint, low bigint, high bigint
) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    name text;
    is_number boolean;
    may_generate boolean;
    is_taken boolean;
BEGIN
    SELECT quote_ident(a.attname), low IS NOT NULL AND (t.typcategory = 'N' OR t.typbyval),
           t.typdefaultbin IS NOT NULL OR EXISTS (
               SELECT FROM pg_attrdef d
               JOIN pg_depend
                 ON (classid, objid, refclassid) = (d.tableoid, d.oid, 'pg_proc'::regclass)
               WHERE (d.adrelid, d.adnum) = (relation, column_number))
    INTO name, is_number, may_generate
    FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
    WHERE (a.attrelid, a.attnum) = (relation, column_number);
    IF NOT FOUND THEN
        RETURN;
    END IF;

    IF may_generate THEN
        EXECUTE format('LOCK TABLE %s IN SHARE MODE', relation);
    END IF;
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
                   || CASE WHEN NOT is_number THEN ', and drop the default until after the reset.'
                           WHEN may_generate THEN '.'
                           ELSE '. If they are no ids, drop their index until after the reset.' END;
    END IF;
END
$$;
COMMENT ON FUNCTION {{INTERNAL}}refuse_repeats(regclass, smallint, bigint, bigint)
    IS 'internal: an error if a column has ids that a reset would repeat';

-- The columns of 64 bits that may hold generated ids, whatever put them there: those whose default
-- calls a function, and the indexed ones that the caller can read.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_likely_keys()
RETURNS TABLE (relation regclass, column_number smallint)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
    SELECT c.oid, a.attnum
    FROM pg_class c
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0
    JOIN pg_type t ON t.oid = a.atttypid
    JOIN pg_proc output ON output.oid = t.typoutput AND output.proname IN ('int8out', 'tsid_out')
    WHERE c.relkind = 'r' AND c.oid >= 16384 AND NOT pg_is_other_temp_schema(c.relnamespace)
      AND ((c.oid, a.attnum) IN (
               SELECT d.adrelid, d.adnum FROM pg_attrdef d
               JOIN pg_depend call ON (call.classid, call.objid) = (d.tableoid, d.oid)
               WHERE call.refclassid = 'pg_proc'::regclass)
           OR (c.oid, a.attnum) IN (SELECT i.indrelid, unnest(i.indkey) FROM pg_index i)
              AND has_schema_privilege(c.relnamespace, 'USAGE')
              AND has_column_privilege(c.oid, a.attnum, 'SELECT')
              AND NOT row_security_active(c.oid))
    ORDER BY c.oid, a.attnum
$$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_refuse_any_repeats(low bigint, high bigint) RETURNS bigint
RETURN (SELECT count({{INTERNAL}}refuse_repeats(k.relation, k.column_number, low, high))
        FROM {{SCHEMA}}.idgen_sql_likely_keys() k);

