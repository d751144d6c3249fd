-- Finding all that depends on something. It goes by pg_depend alone, as DROP ... CASCADE does.

-- The object that something is an internal part of. For a view's query that is the view, and for a
-- constraint's index it is the constraint.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_whole(address {{SCHEMA}}.idgen_sql_address)
RETURNS {{SCHEMA}}.idgen_sql_address LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    outer_one {{SCHEMA}}.idgen_sql_address;
BEGIN
    LOOP
        -- Skip columns: their internal dependency on the table only marks a partition key.
        SELECT d.refclassid, d.refobjid, d.refobjsubid
        INTO outer_one
        FROM pg_depend d
        WHERE (d.classid, d.objid, d.objsubid) = (address.catalog, address.id, address.part)
          AND d.deptype = 'i' AND d.objsubid = 0;
        EXIT WHEN NOT FOUND;
        address := outer_one;
    END LOOP;
    IF address.part <> 0
       AND EXISTS (SELECT FROM pg_class c WHERE c.oid = address.id AND c.relkind IN ('v', 'm'))
    THEN
        address.part := 0;
    END IF;
    RETURN address;
END $$;

-- What depends on an object or on its parts. `uses` is true for a normal dependency, and false for
-- something that merely belongs to the object, as an index does to its table.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_direct_dependents(origin {{SCHEMA}}.idgen_sql_address)
RETURNS TABLE (address {{SCHEMA}}.idgen_sql_address, uses boolean)
LANGUAGE plpgsql STABLE ROWS 3 {{PATH}} AS $$
BEGIN
    -- An owned sequence is only disowned for a while, never dropped, so all that uses it can stay.
    IF origin.catalog = 'pg_class'::regclass
       AND EXISTS (SELECT FROM pg_sequence s WHERE s.seqrelid = origin.id)
    THEN
        RETURN;
    END IF;
    RETURN QUERY
        WITH RECURSIVE reached (catalog, id, part, how) AS (
            SELECT origin.catalog, origin.id, origin.part, 'i'::"char"
            UNION
            SELECT d.classid, d.objid, d.objsubid, d.deptype
            FROM reached r, LATERAL (
                SELECT *
                FROM pg_depend e
                WHERE (e.refclassid, e.refobjid) = (r.catalog, r.id)
                  AND r.part IN (0, e.refobjsubid)
                OFFSET 0
            ) d
            WHERE r.how = 'i' AND NOT EXISTS (
                SELECT FROM pg_class toast
                WHERE (toast.tableoid, toast.oid, toast.relkind) = (d.classid, d.objid, 't'))
        )
        SELECT found.whole, bool_or(found.how = 'n')
        FROM (
            SELECT {{SCHEMA}}.idgen_sql_whole(
                       ROW(r.catalog, r.id, r.part)::{{SCHEMA}}.idgen_sql_address),
                   r.how
            FROM reached r
            WHERE r.how <> 'i'
            OFFSET 0
        ) AS found (whole, how)
        WHERE found.whole <> origin
        GROUP BY found.whole;
END $$;

-- An object's recipe, from the function in kinds/ that is named for its kind.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_recipe_for(address {{SCHEMA}}.idgen_sql_address, kind text)
RETURNS {{SCHEMA}}.idgen_sql_recipe LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    function regproc;
    recipe {{SCHEMA}}.idgen_sql_recipe;
BEGIN
    -- Check the function's owner too, since another role may be able to create one in our schema.
    SELECT p.oid
    INTO function
    FROM pg_proc p, pg_type ours
    WHERE ours.oid = pg_typeof(address)
      AND p.proname = ('idgen_sql_recipe_of_' || replace(kind, ' ', '_'))::name
      AND (p.pronamespace, p.proowner) = (ours.typnamespace, ours.typowner);
    IF NOT FOUND THEN
        recipe.refusal := 'cannot be made again';
        RETURN recipe;
    END IF;
    PERFORM 'PRAGMA:disable:other_warnings';
    EXECUTE format('SELECT * FROM %s($1)', function) INTO recipe USING address;
    recipe.refusal := coalesce(recipe.refusal, {{SCHEMA}}.idgen_sql_common_refusal(address));
    RETURN recipe;
END $$;

-- The reasons why an object cannot be made again that hold for every kind. NULL if there is none.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_common_refusal(address {{SCHEMA}}.idgen_sql_address)
RETURNS text LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_depend d
               WHERE (d.classid, d.objid) = (address.catalog, address.id)
                 AND d.deptype IN ('e', 'x'))
    THEN
        RETURN 'belongs to an extension';
    ELSIF EXISTS (SELECT FROM pg_seclabel l
                  WHERE (l.objoid, l.classoid) = (address.id, address.catalog))
    THEN
        RETURN 'has a security label';
    END IF;
    RETURN NULL;
END $$;

-- All that depends on the `roots`, directly or not, with its recipe. The objects in `also` are
-- treated as dependents too.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_dependents(
    roots {{SCHEMA}}.idgen_sql_address[], also {{SCHEMA}}.idgen_sql_address[])
RETURNS SETOF {{SCHEMA}}.idgen_sql_object LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    deepest CONSTANT integer := 2000;
    object {{SCHEMA}}.idgen_sql_object;
    recipe {{SCHEMA}}.idgen_sql_recipe;
    each record;
BEGIN
    FOR each IN
        WITH RECURSIVE given AS MATERIALIZED (
            SELECT root.catalog, root.id, root.part FROM unnest(roots) root
        ), reached (catalog, id, part, depth, is_direct) AS (
            SELECT g.catalog, g.id, g.part, 0, true FROM given g
            UNION
            SELECT other.catalog, other.id, other.part, 1, false FROM unnest(also) other
            UNION
            SELECT (d.address).*, r.depth + 1, r.depth = 0 OR NOT d.uses
            FROM reached r,
                 {{SCHEMA}}.idgen_sql_direct_dependents(
                     ROW(r.catalog, r.id, r.part)::{{SCHEMA}}.idgen_sql_address) d
            WHERE r.depth < deepest
              AND ((d.address).catalog, (d.address).id, (d.address).part) NOT IN (TABLE given)
              AND ((d.address).catalog, (d.address).id, 0) NOT IN (TABLE given)
        )
        SELECT r.catalog, r.id, r.part, max(r.depth) AS depth, bool_and(r.is_direct) AS is_direct
        FROM reached r
        WHERE r.depth > 0
        GROUP BY r.catalog, r.id, r.part
        ORDER BY depth, r.id
    LOOP
        object.address := ROW(each.catalog, each.id, each.part)::{{SCHEMA}}.idgen_sql_address;
        object.depth := each.depth;
        object.is_direct := each.is_direct;
        SELECT o.type, o.identity
        INTO object.kind, object.name
        FROM pg_identify_object(each.catalog, each.id, each.part) o;
        recipe := {{SCHEMA}}.idgen_sql_recipe_for(object.address, object.kind);
        IF each.depth >= deepest - 100 THEN
            recipe.refusal := 'depends on itself';
        END IF;
        object.recipe := recipe;
        RETURN NEXT object;
    END LOOP;
END $$;
