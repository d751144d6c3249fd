-- A stored row comparison, such as (id, n) > (5::bigint, 0), names the family of each operator. Those
-- that order tsid and bigint have moved to another. Most objects cannot be made again without a drop,
-- so the family is replaced in their stored trees.

@include template/trusted_path.sql
CREATE FUNCTION @extschema@.idgen_as_tree(text) RETURNS pg_node_tree AS 'btrim1' LANGUAGE internal STRICT;

CREATE FUNCTION @extschema@.idgen_with_new_family(tree text) RETURNS pg_node_tree
LANGUAGE plpgsql STRICT AS $$
DECLARE
    family oid := (SELECT oid FROM pg_opfamily WHERE opfname = 'tsid_bigint_ops' AND opfnamespace =
                       (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen'));
    parts text[];
BEGIN
    FOR parts IN SELECT regexp_matches(tree, '(:opnos [(]o ([0-9 ]+)[)] :opfamilies [(]o )([0-9 ]+)[)]', 'g') LOOP
        tree := replace(tree, parts[1] || parts[3] || ')', parts[1] || (
            SELECT string_agg(coalesce(amopfamily::text, was), ' ' ORDER BY n)
            FROM unnest(string_to_array(parts[2], ' '), string_to_array(parts[3], ' '))
                WITH ORDINALITY AS listed (operator, was, n)
            LEFT JOIN pg_amop ON (amopopr, amopfamily) = (operator::oid, family)) || ')');
    END LOOP;
    RETURN @extschema@.idgen_as_tree(tree);
END
$$;

DO $$
DECLARE
    holder record;
    changed oid[];
BEGIN
    FOR holder IN SELECT * FROM (VALUES
        ('pg_attrdef', 'adbin', 'adrelid'), ('pg_constraint', 'conbin', 'conrelid'),
        ('pg_index', 'indexprs', 'indrelid'), ('pg_index', 'indpred', 'indrelid'),
        ('pg_partitioned_table', 'partexprs', 'partrelid'), ('pg_policy', 'polqual', 'polrelid'),
        ('pg_policy', 'polwithcheck', 'polrelid'), ('pg_proc', 'proargdefaults', '0::oid'),
        ('pg_proc', 'prosqlbody', '0::oid'), ('pg_rewrite', 'ev_action', 'ev_class'),
        ('pg_rewrite', 'ev_qual', 'ev_class'), ('pg_statistic_ext', 'stxexprs', 'stxrelid'),
        ('pg_trigger', 'tgqual', 'tgrelid'), ('pg_type', 'typdefaultbin', '0::oid')
    ) AS holders (catalog, tree, relation) LOOP
        EXECUTE format($update$
            WITH changed (relation) AS (
                UPDATE %1$I SET %2$I = %4$s(%2$I::text)
                WHERE CASE WHEN strpos(%2$I::text, '{ROWCOMPARE') > 0
                           THEN %4$s(%2$I::text)::text <> %2$I::text END
                RETURNING %3$s)
            SELECT array_agg(relation) FROM changed$update$, holder.catalog, holder.tree, holder.relation,
            '@extschema@.idgen_with_new_family'::regproc)
        INTO changed;
        -- This makes every session read those relations again.
        UPDATE pg_class SET relkind = relkind WHERE oid = ANY (changed);
    END LOOP;
END
$$;

DROP FUNCTION @extschema@.idgen_with_new_family(text), @extschema@.idgen_as_tree(text);
@include template/usual_path.sql
