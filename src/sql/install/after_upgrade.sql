-- Adds what only newer servers support. pg_upgrade copies the catalog and runs no extension script,
-- so this is a procedure that can be called again after it.

{{CREATE}} PROCEDURE idgen_after_upgrade()
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    version integer := current_setting('server_version_num')::integer;
    key record;
BEGIN
    FOR key IN
        SELECT t.typarray, t.typlen, m.amname, f.oid AS family,
               format('%s.%I', t.typnamespace::regnamespace, t.typname) AS name
        FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_opclass c ON (c.tableoid, c.oid) = (d.classid, d.objid)
        JOIN pg_am m ON m.oid = c.opcmethod AND m.amname IN ('btree', 'gist')
        JOIN pg_opfamily f ON f.oid = c.opcfamily
        JOIN pg_type t ON t.oid = c.opcintype
        WHERE e.extname = 'idgen'
    LOOP
        -- PostgreSQL 18 has new support functions: btree's 6 for skip scans, and GiST's 12 for
        -- WITHOUT OVERLAPS.
        IF version >= 180000 AND NOT EXISTS (
            SELECT FROM pg_amproc
            WHERE amprocfamily = key.family
              AND amprocnum = CASE key.amname WHEN 'gist' THEN 12 ELSE 6 END)
        THEN
            IF key.amname = 'gist' THEN
                EXECUTE format('ALTER OPERATOR FAMILY %s_ops USING gist '
                               'ADD FUNCTION 12 ("any", "any") '
                               'gist_translate_cmptype_common(integer)', key.name);
            ELSIF key.typlen > 0 THEN
                EXECUTE format('ALTER OPERATOR FAMILY %s_ops USING btree '
                               'ADD FUNCTION 6 (%1$s, %1$s) '
                               '%1$s_skipsupport(internal)', key.name);
            END IF;
        END IF;

        -- postgres_fdw pushes down `= ANY (array)` only if the array type is a member of the
        -- extension. The server makes it one only from version 17 on.
        IF NOT EXISTS (SELECT FROM pg_depend
                       WHERE (classid, objid, deptype) = ('pg_type'::regclass, key.typarray, 'e'))
        THEN
            EXECUTE format('ALTER EXTENSION idgen ADD TYPE %s[]', key.name);
        END IF;
    END LOOP;
END
$$;
COMMENT ON PROCEDURE idgen_after_upgrade() IS 'takes up what the server has gained by pg_upgrade';

CALL idgen_after_upgrade();
