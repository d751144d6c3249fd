\echo Use "ALTER EXTENSION idgen UPDATE" to load this file. \quit


-- This fails if the server has not been restarted, as the old library's connections would after the update.
SELECT idgen_generators();

DROP FUNCTION idgen_generator_status(regclass, pg_node_tree);

ALTER FUNCTION idgen_draws(pg_node_tree) RENAME TO idgen_sequence_calls;
CREATE OR REPLACE FUNCTION idgen_sequence_calls(
    expression pg_node_tree, OUT source text, OUT use text, OUT sequence regclass, OUT largest bigint
) RETURNS SETOF record
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE ROWS 1;

-- Ordinary sequences on several sites.

CREATE OR REPLACE FUNCTION idgen_interleave(
    sequence regclass, node integer, nodes integer, floor bigint DEFAULT NULL
) RETURNS bigint
LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    options record;
    source record;
    used numeric;
    highest numeric;
    restart numeric;
BEGIN
    IF num_nulls(sequence, node, nodes) > 0 THEN
        RAISE null_value_not_allowed USING MESSAGE = 'the sequence, node and nodes must not be null';
    END IF;
    IF node NOT BETWEEN 1 AND nodes THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('node %s of %s is out of range', node, nodes),
            DETAIL = 'Nodes are counted from 1 up to their number.';
    END IF;

    SELECT s.*, c.relowner INTO options
    FROM pg_sequence s JOIN pg_class c ON c.oid = s.seqrelid WHERE c.oid = sequence;
    IF NOT FOUND THEN
        RAISE wrong_object_type USING MESSAGE = format('"%s" is not a sequence', sequence);
    END IF;
    IF options.seqincrement < 0 OR options.seqcycle THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('sequence "%s" cannot be interleaved', sequence),
            DETAIL = 'It must ascend and must not cycle.';
    END IF;

    -- This comes first because it checks ownership and holds off nextval() until we commit.
    EXECUTE format('ALTER SEQUENCE %s INCREMENT BY %s', sequence, nodes);
    EXECUTE format('SELECT last_value::numeric - (NOT is_called)::integer FROM %s', sequence)
        INTO used;

    -- Rows that were loaded or replicated did not move the sequence. Only its owner's tables count,
    -- since any role can name it in a default. Our schema is looked up, as it may have been renamed.
    FOR source IN EXECUTE format($columns$
        SELECT c.oid::regclass AS relation, a.attname
        FROM pg_depend d
        LEFT JOIN pg_attrdef e ON d.classid = 'pg_attrdef'::regclass AND e.oid = d.objid
        JOIN pg_attribute a ON a.attrelid = coalesce(e.adrelid, d.refobjid)
                           AND a.attnum = coalesce(e.adnum, d.refobjsubid)
        JOIN pg_class c ON c.oid = a.attrelid
        WHERE d.refclassid = 'pg_class'::regclass
          AND (d.classid = 'pg_class'::regclass AND d.objid = $1 AND d.deptype = 'i'
               OR d.refobjid = $1 AND EXISTS (
                   SELECT FROM %s.idgen_sequence_calls(e.adbin)
                   WHERE source = 'nextval' AND use = 'plain' AND sequence = $1))
          AND c.relkind IN ('r', 'p') AND c.relowner = $2
          AND NOT pg_is_other_temp_schema(c.relnamespace)
          AND (SELECT typcategory = 'N' FROM pg_type WHERE oid = a.atttypid)
        $columns$, (SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'idgen'))
        USING sequence, options.relowner
    LOOP
        EXECUTE format('SELECT ceil(max(%I)::numeric) FROM %s', source.attname, source.relation)
            INTO highest;
        used := greatest(used, highest);
    END LOOP;

    used := greatest(used, floor);
    restart := used + 1 + ((node - used - 1) % nodes + nodes) % nodes;
    IF restart > options.seqmax THEN
        RAISE sequence_generator_limit_exceeded USING
            MESSAGE = format('sequence "%s" has no room above %s', sequence, used),
            DETAIL = format('Its maximum is %s.', options.seqmax);
    END IF;
    -- With START too, TRUNCATE ... RESTART IDENTITY stays in this node's series.
    EXECUTE format('ALTER SEQUENCE %s START WITH %s RESTART WITH %2$s', sequence, restart);

    RAISE NOTICE 'sequence "%" continues at % in steps of %', sequence, restart, nodes USING
        DETAIL = format('Not checked: that every other site has its own node of the same %s, and '
                        'that none has used a value above %s in another series.', nodes, used),
        HINT = 'Pass the highest value used at any site as the floor.';
    RETURN restart;
END
$$;
COMMENT ON FUNCTION idgen_interleave(regclass, integer, integer, bigint)
    IS 'makes a sequence give only this node''s share of the values';
CREATE FUNCTION idgen_version() RETURNS text STABLE PARALLEL SAFE
    RETURN (SELECT extversion FROM pg_catalog.pg_extension WHERE extname OPERATOR(pg_catalog.=) 'idgen');
COMMENT ON FUNCTION idgen_version() IS 'the version that this database has';
-- tsid and bigint are ordered as numbers, and the planner needs less.

-- What lets the planner compare keys with their twins and with times.

CREATE OR REPLACE FUNCTION idgen_twin_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_twin_support_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_twin_support(internal) IS 'internal: planner support for a key and its twin';

CREATE OR REPLACE FUNCTION idgen_time_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'idgen_time_support_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_time_support(internal) IS 'internal: planner support for key < time';

CREATE OR REPLACE FUNCTION idgen_range_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_range_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of a range of keys that have a time';
ALTER OPERATOR FAMILY tsid_ops USING btree DROP
    OPERATOR 1 (tsid, bigint), OPERATOR 2 (tsid, bigint), OPERATOR 3 (tsid, bigint),
    OPERATOR 4 (tsid, bigint), OPERATOR 5 (tsid, bigint), FUNCTION 1 (tsid, bigint);
CREATE FUNCTION tsid_bigint_bits_lt(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_bits_lt(tsid, bigint)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_bits_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (tsid, bigint)
    IS 'less, as unsigned bytes';
CREATE FUNCTION tsid_bigint_bits_le(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_bits_le(tsid, bigint)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_bits_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (tsid, bigint)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION tsid_bigint_bits_gt(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_bits_gt(tsid, bigint)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_bits_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (tsid, bigint)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION tsid_bigint_bits_ge(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION tsid_bigint_bits_ge(tsid, bigint)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = tsid, RIGHTARG = bigint, FUNCTION = tsid_bigint_bits_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (tsid, bigint)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION tsid_bigint_bits_cmp(tsid, bigint) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION tsid_bigint_bits_cmp(tsid, bigint) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY tsid_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (tsid, bigint),
    OPERATOR 2 pg_catalog.#<=# (tsid, bigint),
    OPERATOR 3 pg_catalog.= (tsid, bigint),
    OPERATOR 4 pg_catalog.#>=# (tsid, bigint),
    OPERATOR 5 pg_catalog.#># (tsid, bigint),
    FUNCTION 1 (tsid, bigint) tsid_bigint_bits_cmp(tsid, bigint);

CREATE OR REPLACE FUNCTION tsid_bigint_lt(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_bigint_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION tsid_bigint_le(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_bigint_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION tsid_bigint_gt(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_bigint_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION tsid_bigint_ge(tsid, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_bigint_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION tsid_bigint_cmp(tsid, bigint) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_bigint_cmp'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON OPERATOR pg_catalog.< (tsid, bigint) IS 'less, as numbers';
COMMENT ON OPERATOR pg_catalog.<= (tsid, bigint) IS 'less or equal, as numbers';
COMMENT ON OPERATOR pg_catalog.> (tsid, bigint) IS 'greater, as numbers';
COMMENT ON OPERATOR pg_catalog.>= (tsid, bigint) IS 'greater or equal, as numbers';
ALTER OPERATOR FAMILY tsid_ops USING btree DROP
    OPERATOR 1 (bigint, tsid), OPERATOR 2 (bigint, tsid), OPERATOR 3 (bigint, tsid),
    OPERATOR 4 (bigint, tsid), OPERATOR 5 (bigint, tsid), FUNCTION 1 (bigint, tsid);
CREATE FUNCTION idgen_bigint_tsid_bits_lt(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_bits_lt(bigint, tsid)
    IS 'internal: implements #<#';
CREATE OPERATOR pg_catalog.#<# (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_bits_lt,
    COMMUTATOR = OPERATOR(pg_catalog.#>#),
    NEGATOR = OPERATOR(pg_catalog.#>=#),
    RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR pg_catalog.#<# (bigint, tsid)
    IS 'less, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_bits_le(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_bits_le(bigint, tsid)
    IS 'internal: implements #<=#';
CREATE OPERATOR pg_catalog.#<=# (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_bits_le,
    COMMUTATOR = OPERATOR(pg_catalog.#>=#),
    NEGATOR = OPERATOR(pg_catalog.#>#),
    RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR pg_catalog.#<=# (bigint, tsid)
    IS 'less or equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_bits_gt(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_bits_gt(bigint, tsid)
    IS 'internal: implements #>#';
CREATE OPERATOR pg_catalog.#># (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_bits_gt,
    COMMUTATOR = OPERATOR(pg_catalog.#<#),
    NEGATOR = OPERATOR(pg_catalog.#<=#),
    RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR pg_catalog.#># (bigint, tsid)
    IS 'greater, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_bits_ge(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON FUNCTION idgen_bigint_tsid_bits_ge(bigint, tsid)
    IS 'internal: implements #>=#';
CREATE OPERATOR pg_catalog.#>=# (
    LEFTARG = bigint, RIGHTARG = tsid, FUNCTION = idgen_bigint_tsid_bits_ge,
    COMMUTATOR = OPERATOR(pg_catalog.#<=#),
    NEGATOR = OPERATOR(pg_catalog.#<#),
    RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR pg_catalog.#>=# (bigint, tsid)
    IS 'greater or equal, as unsigned bytes';
CREATE FUNCTION idgen_bigint_tsid_bits_cmp(bigint, tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_tsid_cmp' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bigint_tsid_bits_cmp(bigint, tsid) IS 'internal: btree comparison';
ALTER OPERATOR FAMILY tsid_ops USING btree ADD
    OPERATOR 1 pg_catalog.#<# (bigint, tsid),
    OPERATOR 2 pg_catalog.#<=# (bigint, tsid),
    OPERATOR 3 pg_catalog.= (bigint, tsid),
    OPERATOR 4 pg_catalog.#>=# (bigint, tsid),
    OPERATOR 5 pg_catalog.#># (bigint, tsid),
    FUNCTION 1 (bigint, tsid) idgen_bigint_tsid_bits_cmp(bigint, tsid);

CREATE OR REPLACE FUNCTION idgen_bigint_tsid_lt(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_bigint_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION idgen_bigint_tsid_le(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_bigint_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION idgen_bigint_tsid_gt(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_bigint_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION idgen_bigint_tsid_ge(bigint, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_bigint_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_twin_support;
CREATE OR REPLACE FUNCTION idgen_bigint_tsid_cmp(bigint, tsid) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_bigint_tsid_cmp'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
COMMENT ON OPERATOR pg_catalog.< (bigint, tsid) IS 'less, as numbers';
COMMENT ON OPERATOR pg_catalog.<= (bigint, tsid) IS 'less or equal, as numbers';
COMMENT ON OPERATOR pg_catalog.> (bigint, tsid) IS 'greater, as numbers';
COMMENT ON OPERATOR pg_catalog.>= (bigint, tsid) IS 'greater or equal, as numbers';
-- The orderings of tsid and bigint fit no index of either. A row comparison needs them in some family.
CREATE OPERATOR FAMILY tsid_bigint_ops USING btree;
COMMENT ON OPERATOR FAMILY tsid_bigint_ops USING btree IS 'internal: orders tsid and bigint as numbers';
ALTER OPERATOR FAMILY tsid_bigint_ops USING btree ADD
    OPERATOR 1 pg_catalog.< (tsid, bigint), OPERATOR 1 pg_catalog.< (bigint, tsid),
    OPERATOR 2 pg_catalog.<= (tsid, bigint), OPERATOR 2 pg_catalog.<= (bigint, tsid),
    OPERATOR 4 pg_catalog.>= (tsid, bigint), OPERATOR 4 pg_catalog.>= (bigint, tsid),
    OPERATOR 5 pg_catalog.> (tsid, bigint), OPERATOR 5 pg_catalog.> (bigint, tsid),
    FUNCTION 1 (tsid, bigint) tsid_bigint_cmp(tsid, bigint),
    FUNCTION 1 (bigint, tsid) idgen_bigint_tsid_cmp(bigint, tsid);

-- The planner turns them into the column's own, with these bounds.
CREATE FUNCTION idgen_tsid_from(bigint, strictly boolean) RETURNS tsid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_tsid_from(bigint, boolean) IS 'internal: the least tsid from a number on';
CREATE FUNCTION idgen_bigint_upto(tsid, strictly boolean) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE;
COMMENT ON FUNCTION idgen_bigint_upto(tsid, boolean) IS 'internal: the greatest bigint up to an id';

-- These lose their planner support.
CREATE OR REPLACE FUNCTION tsid_lt(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION tsid_le(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION tsid_gt(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION tsid_ge(tsid, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION idgen_bigint_lt(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_lt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION idgen_bigint_le(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_le'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION idgen_bigint_gt(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_gt'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;
CREATE OR REPLACE FUNCTION idgen_bigint_ge(bigint, bigint) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_ge'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE ;

DROP OPERATOR pg_catalog.##>## (bigint, bigint), pg_catalog.##>=## (bigint, bigint);

-- The server's estimators take the place of two of ours.
SET LOCAL search_path = pg_catalog, pg_temp;
DO $$
DECLARE
    op record;
BEGIN
    FOR op IN
        SELECT o.oid::regoperator AS operator, 'scalar' || right(p.proname, 2) AS estimator,
               nullif(o.oprrest, '@extschema@.idgen_unsigned_sel'::regproc)::regproc AS restrict
        FROM pg_operator o JOIN pg_proc p ON p.oid = o.oprcode
        WHERE p.probin = 'MODULE_PATHNAME' AND o.oprnamespace = 'pg_catalog'::regnamespace
          AND (o.oprrest = '@extschema@.idgen_unsigned_sel'::regproc
               OR o.oprjoin = '@extschema@.idgen_range_joinsel'::regproc)
    LOOP
        EXECUTE format('ALTER OPERATOR %s SET (RESTRICT = %s, JOIN = %sjoinsel)', op.operator,
                       coalesce(op.restrict::text, op.estimator || 'sel'), op.estimator);
    END LOOP;
    FOR op IN
        SELECT o.oid::regoperator AS operator FROM pg_operator o JOIN pg_proc p ON p.oid = o.oprcode
        WHERE p.probin = 'MODULE_PATHNAME' AND o.oprnamespace = 'pg_catalog'::regnamespace
          AND 'timestamptz'::regtype IN (o.oprleft, o.oprright)
    LOOP
        EXECUTE format('ALTER OPERATOR %s SET (RESTRICT = %s)', op.operator, '@extschema@.idgen_range_sel'::regproc);
    END LOOP;
END
$$;
SET LOCAL search_path = @extschema@, pg_temp;

DROP FUNCTION idgen_twin_eq_support(internal), idgen_twin_list(boolean), idgen_twin_list_support(internal),
    idgen_unsigned_low(bigint), idgen_unsigned_high(bigint), idgen_unsigned_from(bigint, bigint),
    idgen_unsigned_extreme(bigint[], boolean, boolean), idgen_unsigned_start(bigint, regclass, internal),
    idgen_unsigned_start_support(internal), idgen_unsigned_sel(internal, oid, internal, integer),
    idgen_range_joinsel(internal, oid, internal, smallint, internal);
-- A counted id prints in decimal, and has no time.
COMMENT ON TYPE tsid IS 'time-sorted id: 64 bits, written as 13 characters of base 32, or in decimal if counted';
CREATE OR REPLACE FUNCTION tsid_out(tsid) RETURNS cstring
    AS 'MODULE_PATHNAME', 'idgen_tsid_out_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION tsid_to_text(tsid) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_tsid_to_text_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION tsid_timestamp(id tsid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamp_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION tsid_timestamp(id bigint) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamp_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION tsid_timestamptz_lt(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_lt_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION idgen_timestamptz_tsid_lt(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_lt_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION tsid_timestamptz_le(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_le_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION idgen_timestamptz_tsid_le(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_le_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION tsid_timestamptz_gt(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_gt_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION idgen_timestamptz_tsid_gt(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_gt_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION tsid_timestamptz_ge(tsid, timestamptz) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_tsid_timestamptz_ge_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION idgen_timestamptz_tsid_ge(timestamptz, tsid) RETURNS boolean
    AS 'MODULE_PATHNAME', 'idgen_timestamptz_tsid_ge_v2'
    LANGUAGE c IMMUTABLE STRICT LEAKPROOF PARALLEL SAFE SUPPORT idgen_time_support;
CREATE OR REPLACE FUNCTION snowflake_timestamp(id bigint, layout idgen_layout DEFAULT 'twitter')
    RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'idgen_snowflake_timestamp_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_timestamp(bigint, idgen_layout) IS 'the time in the id';
-- Partitions by the time in the key.

CREATE OR REPLACE FUNCTION idgen_partitions(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record
    AS 'MODULE_PATHNAME', 'idgen_partitions_v2' LANGUAGE c VOLATILE STRICT ROWS 100;
COMMENT ON FUNCTION idgen_partitions(regclass) IS 'the partitions of a table, with the times of their keys';

CREATE FUNCTION idgen_partition_spans(
    parent regclass, OUT partition regclass, OUT since timestamptz, OUT until timestamptz
) RETURNS SETOF record
    AS 'MODULE_PATHNAME', 'idgen_partitions' LANGUAGE c VOLATILE STRICT ROWS 100;
COMMENT ON FUNCTION idgen_partition_spans(regclass) IS 'internal: the same, as if counted ids had a time';

CREATE OR REPLACE FUNCTION idgen_partition_bound(regclass, timestamptz, upper boolean) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_partition_bound(regclass, timestamptz, boolean)
    IS 'internal: the SQL for a bound of a new partition';

CREATE OR REPLACE FUNCTION idgen_periods(period interval, since timestamptz, until timestamptz)
RETURNS SETOF tstzrange LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC AS $$
DECLARE
    months numeric := 12 * extract(year FROM period) + extract(month FROM period);
    seconds numeric := extract(epoch FROM period);
    first timestamptz := '2000-01-01';
BEGIN
    IF NOT isfinite(period) OR seconds < 1 OR seconds % 1 <> 0
       OR months <> 0 AND period <> date_trunc('month', period) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('invalid period: "%s"', period),
            DETAIL = 'A period is a whole number of months, or else of seconds.';
    ELSIF NOT isfinite(since) OR NOT isfinite(until) OR until < since THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('"%s" to "%s" is no finite span of time', since, until);
    ELSIF extract(epoch FROM until) - extract(epoch FROM since) > 10000 * seconds THEN
        RAISE program_limit_exceeded USING MESSAGE = 'too many partitions for one call',
            DETAIL = 'The limit is 10000.';
    END IF;

    IF months = 0 THEN
        first := date_bin(period, since, first + (seconds % 604800 = 0)::integer * interval '2 days');
    ELSE
        first := first + period * floor(
            (12 * (extract(year FROM since) - 2000) + extract(month FROM since) - 1) / months)::float8;
    END IF;
    RETURN QUERY SELECT tstzrange(start, start + period)
                 FROM generate_series(first, until, period) start WHERE start < until;
END
$$;
COMMENT ON FUNCTION idgen_periods(interval, timestamptz, timestamptz)
    IS 'internal: the aligned periods that cover a span';

CREATE OR REPLACE FUNCTION idgen_create_partitions(
    parent regclass, period interval, until timestamptz, since timestamptz DEFAULT now()
) RETURNS SETOF regclass LANGUAGE plpgsql VOLATILE STRICT
SET search_path = pg_catalog, pg_temp SET TimeZone = UTC SET DateStyle = ISO AS $$
DECLARE
    ours regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'idgen');
    bound text := format('%s.idgen_partition_bound', ours);
    low text;
    high text;
    domain text;
    source record;
    gap tstzrange;
    suffix text;
    name text;
    tries integer;
    child text;
    statement text;
BEGIN
    -- This refuses a table that is not partitioned by a time.
    EXECUTE format('SELECT %s($1, $2, false)', bound) USING parent, since;
    -- A second caller waits here, and then finds the partitions made.
    EXECUTE format('LOCK TABLE ONLY %s IN SHARE UPDATE EXCLUSIVE MODE', parent);
    SELECT relname, relnamespace::regnamespace AS schema, relowner::regrole AS owner,
           relreplident, relrowsecurity,
           (SELECT format('TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace) AS place
    INTO STRICT source FROM pg_class WHERE oid = parent;

    FOR gap IN EXECUTE format(
        'SELECT unnest(multirange(wanted) - coalesce(taken, ''{}''))
         FROM %s.idgen_periods($2, $3, $4) wanted,
              (SELECT range_agg(tstzrange(since, until)) FROM %1$s.idgen_partition_spans($1)
               WHERE since <= until) existing (taken)
         ORDER BY 1', ours) USING parent, period, since, until
    LOOP
        tries := 0;
        LOOP
            suffix := to_char(lower(gap), CASE lower(gap)::time WHEN '00:00' THEN '"_p"YYYYMMDD'
                                          ELSE '"_p"YYYYMMDD_HH24MISS' END)
                      || coalesce('_' || nullif(tries, 0), '');
            name := source.relname;
            WHILE octet_length(name || suffix) > current_setting('max_identifier_length')::integer LOOP
                name := left(name, -1);
            END LOOP;
            child := format('%s.%I', source.schema, name || suffix);
            EXIT WHEN to_regclass(child) IS NULL AND to_regtype(child) IS NULL;
            tries := tries + 1;
        END LOOP;

        EXECUTE format('CREATE TABLE %s (LIKE %s INCLUDING DEFAULTS INCLUDING CONSTRAINTS INCLUDING '
                       'GENERATED INCLUDING STORAGE INCLUDING COMPRESSION) %s', child, parent, source.place);
        EXECUTE format('ALTER TABLE %s OWNER TO %s', child, source.owner);
        EXECUTE format('SELECT %s($1, lower($2), false), %1$s($1, upper($2), true)', bound)
        INTO low, high USING parent, gap;
        EXECUTE format('ALTER TABLE %s ATTACH PARTITION %s FOR VALUES FROM (%s) TO (%s)', parent, child, low, high);

        -- Default privileges may have opened it, and the parent's policies do not cover it.
        -- Row security is not forced, or the owner would find it empty.
        FOR statement IN
            SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', child, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
            FROM pg_class, aclexplode(relacl) WHERE oid = child::regclass AND grantee <> relowner
            UNION ALL
            SELECT format('ALTER TABLE %s %s', child, change) FROM unnest(ARRAY[
                CASE WHEN source.relrowsecurity THEN 'ENABLE ROW LEVEL SECURITY' END,
                'REPLICA IDENTITY ' || CASE source.relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING' ELSE (
                    SELECT format('USING INDEX %I', relname) FROM pg_index identity
                    JOIN pg_inherits ON inhparent = identity.indexrelid
                    JOIN pg_index own ON (own.indexrelid, own.indrelid) = (inhrelid, child::regclass)
                    JOIN pg_class ON oid = own.indexrelid
                    WHERE identity.indrelid = parent AND identity.indisreplident) END]) change
            WHERE change IS NOT NULL
        LOOP
            EXECUTE statement;
        END LOOP;
        RETURN NEXT child::regclass;
    END LOOP;
EXCEPTION WHEN check_violation THEN
    GET STACKED DIAGNOSTICS domain := PG_DATATYPE_NAME;
    IF domain <> '' THEN
        RAISE;
    END IF;
    RAISE check_violation USING
        MESSAGE = format('the default partition of %s has rows from "%s" to "%s"', parent, lower(gap), upper(gap)),
        DETAIL = 'A partition for that time cannot be added while they are there. None was made.',
        HINT = 'In one transaction: detach the default partition, call this again, move its rows into '
               'the table, and attach it again.';
END
$$;
COMMENT ON FUNCTION idgen_create_partitions(regclass, interval, timestamptz, timestamptz)
    IS 'makes the missing partitions of a span of time, and returns them';

-- These read more as people paste it, and base58_try less.
CREATE OR REPLACE FUNCTION tsid_try(input text) RETURNS tsid
    AS 'MODULE_PATHNAME', 'idgen_tsid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION shortuuid_try(input text) RETURNS shortuuid
    AS 'MODULE_PATHNAME', 'idgen_shortuuid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION base58_try(input text) RETURNS base58
    AS 'MODULE_PATHNAME', 'idgen_base58_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION ulid_try(input text) RETURNS ulid
    AS 'MODULE_PATHNAME', 'idgen_ulid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION objectid_try(input text) RETURNS objectid
    AS 'MODULE_PATHNAME', 'idgen_objectid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION pushid_try(input text) RETURNS pushid
    AS 'MODULE_PATHNAME', 'idgen_pushid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION ksuid_try(input text) RETURNS ksuid
    AS 'MODULE_PATHNAME', 'idgen_ksuid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION typeid_try(input text) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
CREATE OR REPLACE FUNCTION scoped_id_try(input text) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
-- Short codes

CREATE OR REPLACE FUNCTION idgen_code_encode(n bigint, key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT '') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_code_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION idgen_code_encode(bigint, bytea, integer, text, text) IS 'a code of fixed length that no other number has';
CREATE OR REPLACE FUNCTION idgen_code_decode(input text, key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_code_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION idgen_code_decode(text, bytea, integer, text, text) IS 'the number of a code';
CREATE OR REPLACE FUNCTION idgen_code_try(input text, key bytea, length integer DEFAULT 8, alphabet text DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ', label text DEFAULT '') RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_code_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION idgen_code_try(text, bytea, integer, text, text) IS 'as idgen_code_decode, but NULL in place of an error';
-- Hashids

CREATE OR REPLACE FUNCTION hashids_encode(numbers bigint[], salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_hashids_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hashids_encode(bigint[], text, integer, text) IS 'writes a list of numbers as short text';
CREATE OR REPLACE FUNCTION hashids_decode(input text, salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_hashids_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hashids_decode(text, text, integer, text) IS 'the numbers that encode to exactly this text';
CREATE OR REPLACE FUNCTION hashids_try(input text, salt text DEFAULT '', min_length integer DEFAULT 0, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_hashids_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hashids_try(text, text, integer, text) IS 'as hashids_decode, but NULL in place of an error';
-- Sqids

CREATE OR REPLACE FUNCTION sqids_encode(numbers bigint[], alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}') RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_sqids_encode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_encode(bigint[], text, integer, text[]) IS 'writes a list of numbers as short text';
CREATE OR REPLACE FUNCTION sqids_decode(input text, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_sqids_decode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_decode(text, text, integer, text[]) IS 'the numbers of this text';
CREATE OR REPLACE FUNCTION sqids_try(input text, alphabet text DEFAULT 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', min_length integer DEFAULT 0, blocklist text[] DEFAULT '{}') RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'idgen_sqids_try_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sqids_try(text, text, integer, text[]) IS 'as sqids_decode, but NULL in place of an error';
-- Slugs

CREATE OR REPLACE FUNCTION idgen_slugify(title text) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_slugify_v2' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_slugify(text) IS 'the words of a title in lower case, joined by hyphens';

-- A bound needs its layout or prefix.
-- A bound must know the ids that it is compared with. Where it is not told, these raise an error that
-- says what to write.

CREATE FUNCTION idgen_missing_layout() RETURNS idgen_layout
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_missing_layout() IS 'internal: the error for a bound with no layout';

CREATE FUNCTION idgen_missing_prefix() RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_missing_prefix() IS 'internal: the error for a bound with no prefix';
CREATE OR REPLACE FUNCTION snowflake_min(at timestamptz, layout idgen_layout DEFAULT idgen_missing_layout())
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_min(timestamptz, idgen_layout) IS 'the least id in the tick of a time';
CREATE OR REPLACE FUNCTION snowflake_max(at timestamptz, layout idgen_layout DEFAULT idgen_missing_layout())
    RETURNS bigint
    AS 'MODULE_PATHNAME', 'idgen_snowflake_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION snowflake_max(timestamptz, idgen_layout) IS 'the greatest id in the tick of a time';
CREATE OR REPLACE FUNCTION typeid_min(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_min' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_min(text, timestamptz) IS 'the least id in the millisecond of a time';

CREATE OR REPLACE FUNCTION typeid_min(at timestamptz) RETURNS typeid IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.typeid_min(@extschema@.idgen_missing_prefix(), at);
COMMENT ON FUNCTION typeid_min(timestamptz) IS 'internal: the error for a bound with no prefix';
CREATE OR REPLACE FUNCTION typeid_max(prefix text, at timestamptz) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_max' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION typeid_max(text, timestamptz) IS 'the greatest id in the millisecond of a time';

CREATE OR REPLACE FUNCTION typeid_max(at timestamptz) RETURNS typeid IMMUTABLE STRICT PARALLEL SAFE
    RETURN @extschema@.typeid_max(@extschema@.idgen_missing_prefix(), at);
COMMENT ON FUNCTION typeid_max(timestamptz) IS 'internal: the error for a bound with no prefix';
CREATE OR REPLACE FUNCTION typeid_settled(prefix text DEFAULT idgen_missing_prefix()) RETURNS typeid
    AS 'MODULE_PATHNAME', 'idgen_typeid_settled' LANGUAGE c STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION typeid_settled(text) IS 'the bound below which no more ids can appear';

-- What idgen_reset() checks.

CREATE FUNCTION idgen_ids_between(
    expression pg_node_tree, generator regclass, since timestamptz, until timestamptz, OUT low bigint, OUT high bigint
) AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_ids_between(pg_node_tree, regclass, timestamptz, timestamptz)
    IS 'internal: the range of ids that a default gives in a span of time';


-- Refuses if a column holds an id from `low` to `high`. Where that cannot be told, any id counts. The
-- table stays locked against writers.
CREATE FUNCTION idgen_refuse_repeats(relation regclass, column_number smallint, low bigint, high bigint)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    name text;
    is_number boolean;
    is_taken boolean;
BEGIN
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        RAISE invalid_transaction_state USING MESSAGE = 'idgen_reset() must run at READ COMMITTED',
            DETAIL = 'It could not see whether a newer row has an id that would come again.';
    END IF;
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
COMMENT ON FUNCTION idgen_refuse_repeats(regclass, smallint, bigint, bigint)
    IS 'internal: an error if a column has ids that a reset would repeat';

SET LOCAL search_path = pg_catalog, pg_temp;
CREATE FUNCTION @extschema@.idgen_before_reset(generator regclass, since timestamptz, until timestamptz)
RETURNS bigint LANGUAGE sql VOLATILE STRICT
BEGIN ATOMIC
    SELECT count(@extschema@.idgen_refuse_repeats(relation, attnum, low, high)) FROM (
        SELECT relation, attnum, low, high FROM @extschema@.idgen_defaults()
        JOIN pg_class c ON c.oid = relation::oid, @extschema@.idgen_ids_between(expression, sequence, since, until)
        WHERE source = 'generator' AND sequence = generator AND relkind IN ('r', 'p')
          AND NOT pg_is_other_temp_schema(relnamespace)
          AND (has_sequence_privilege(relowner, generator::oid, 'USAGE, UPDATE')
               OR generator::oid IN (SELECT unnest(extconfig) FROM pg_extension WHERE extname = 'idgen'))
        ORDER BY c.oid) AS drawing;
END;
SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_before_reset(regclass, timestamptz, timestamptz)
    IS 'internal: an error if a reset would repeat a stored id';

-- What idgen_check() needs from C.

CREATE FUNCTION idgen_latest_time(regclass, smallint) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT COST 1000;
COMMENT ON FUNCTION idgen_latest_time(regclass, smallint) IS 'internal: the time of an indexed column''s greatest key';

CREATE OR REPLACE FUNCTION idgen_last_value(regclass) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT;
COMMENT ON FUNCTION idgen_last_value(regclass) IS 'internal: the value of a sequence';
-- What is risky in this database.

SET LOCAL search_path = pg_catalog, pg_temp;
CREATE OR REPLACE FUNCTION @extschema@.idgen_check(
    OUT problem text, OUT object text, OUT detail text, OUT hint text
) RETURNS SETOF record LANGUAGE sql VOLATILE
SET search_path = pg_catalog, pg_temp SET enable_nestloop = off SET jit = off
BEGIN ATOMIC
    WITH RECURSIVE columns AS MATERIALIZED (
        SELECT a.attrelid AS relation, a.attnum, a.attname, t.typoutput AS output, t.typdefaultbin AS domain_default,
               format_type(t.oid, a.atttypmod) AS type,
               format('%s.%I', a.attrelid::regclass, a.attname) AS name,
               t.typoutput IN (SELECT oid FROM pg_proc WHERE probin = 'MODULE_PATHNAME') AS is_key,
               CASE t.typoutput
                   WHEN 'int2out'::regproc THEN 32767
                   WHEN 'int4out'::regproc THEN 2147483647
                   WHEN 'float4out'::regproc THEN 16777216
                   WHEN 'float8out'::regproc THEN 9007199254740992
                   WHEN 'numeric_out'::regproc THEN
                       10::numeric ^ (SELECT (m >> 16) - (m & 1023)
                                      FROM nullif(greatest(a.atttypmod, t.typtypmod) - 4, -5) m) - 1
               END AS room
        FROM pg_attribute a
        JOIN pg_class r ON r.oid = a.attrelid AND r.relkind IN ('r', 'p', 'f') AND r.oid >= 16384
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE a.attnum > 0
    ), defaults AS MATERIALIZED (
        SELECT c.*, d.expression, d.source, d.use, d.sequence, d.largest
        FROM @extschema@.idgen_defaults() d
        JOIN columns c ON (c.relation, c.attnum) = (d.relation::oid, d.attnum)
    ), foreign_keys AS MATERIALIZED (
        SELECT conname, conrelid AS child_relation, unnest(conkey) AS child,
               confrelid AS parent_relation, unnest(confkey) AS parent
        FROM pg_constraint WHERE contype = 'f' AND conparentid = 0
    ), holders (from_relation, from_attnum, relation, attnum) AS (
        SELECT relation, attnum, relation, attnum FROM defaults
        UNION
        SELECT from_relation, from_attnum, child_relation, child
        FROM holders JOIN foreign_keys ON (parent_relation, parent) = (relation, attnum)
    ), status AS MATERIALIZED (
        SELECT * FROM @extschema@.idgen_all_generators() generator,
                      @extschema@.idgen_generator_row(generator)
    )
    SELECT '', '', '', '' WHERE false
UNION SELECT 'derived_node', * FROM (
SELECT datname::text, 'The database publishes, subscribes or has Citus, and its node id is derived.',
       'Give each writer its own idgen.node, or their 64-bit ids and shortids can collide.'
FROM pg_database d
WHERE datname = current_database() AND EXISTS (SELECT FROM status WHERE node_derived)
  AND (EXISTS (SELECT FROM pg_publication)
       OR EXISTS (SELECT FROM pg_subscription WHERE subdbid = d.oid)
       OR EXISTS (SELECT FROM pg_extension WHERE extname = 'citus'))
UNION ALL
SELECT generator::text,
       'Its ids begin with the node id, and a derived one changes at a promotion or a restore.',
       format('Pass the present node, %s, as the third argument of snowflake_generate(), and another '
              'on any other writer.', node)
FROM status WHERE node_derived AND node_leads
) AS derived_node
UNION SELECT 'far_ahead', * FROM (
SELECT generator::text,
       format('It is %s ahead of the clock.', justify_hours(date_trunc('second', ahead))),
       'Waiting for the clock to catch up is safe. idgen_reset() goes back at once, when the rows '
       'with such ids have been given new keys.'
FROM status WHERE ahead > interval '10 seconds' + 2 * tick
) AS far_ahead
UNION SELECT 'future_ids', * FROM (
SELECT format('%s.%I', coalesce(pg_partition_root(relation), relation::regclass), attname),
       'It has ids whose time is far in the future.',
       'They may be of another format, or random. Time filters and partitions take their time as it reads.'
FROM columns c
WHERE is_key AND (relation, attnum) NOT IN (SELECT relation, attnum FROM defaults WHERE use = 'masked')
  AND @extschema@.idgen_latest_time(relation, attnum) > now() + interval '1 day' + (SELECT max(ahead) FROM status)
) AS future_ids
UNION SELECT 'leftover_nextval', * FROM (
SELECT name, format('It is %s, and its default is %s.', type, pg_get_expr(expression, relation)),
       'Such keys carry no time and no node. Set a generator as the default.'
FROM defaults WHERE is_key AND source = 'nextval' AND use <> 'masked'
UNION ALL
SELECT name, format('Its default calls nextval() on %s, which is a generator.', sequence),
       'Set the generator as the default, once its ids are above those in the column.'
FROM defaults JOIN status ON generator = sequence
WHERE NOT is_key AND source = 'nextval' AND runs_out IS NOT NULL
) AS leftover_nextval
UNION SELECT 'mixed_foreign_key', * FROM (
SELECT child.name,
       format('It is %s, and constraint %I makes it refer to %s, which is %s.',
              child.type, f.conname, parent.name, parent.type),
       'Give both columns one type, or a client gets two texts for one id, and finds no match.'
FROM foreign_keys f
JOIN columns child ON (child.relation, child.attnum) = (f.child_relation, f.child)
JOIN columns parent ON (parent.relation, parent.attnum) = (f.parent_relation, f.parent)
WHERE child.output <> parent.output AND parent.is_key
) AS mixed_foreign_key
UNION SELECT 'narrow_column', * FROM (
SELECT c.name, format('It is %s, which cannot hold the ids that %s %s.', c.type, d.name,
                      CASE d.source WHEN 'nextval' THEN 'has reached or soon will' ELSE 'generates' END),
       'Change it to bigint.'
FROM defaults d
JOIN holders h ON (h.from_relation, h.from_attnum) = (d.relation, d.attnum)
JOIN columns c ON (c.relation, c.attnum) = (h.relation, h.attnum)
WHERE d.use = 'plain' AND c.room < d.largest
  AND CASE WHEN d.source <> 'nextval' THEN true
           WHEN c.room < coalesce(d.room, 'Infinity') THEN @extschema@.idgen_last_value(d.sequence) > 0.9 * c.room END
) AS narrow_column
UNION SELECT 'near_end', * FROM (
SELECT generator::text, format('It runs out at %s.', runs_out),
       'Move to a layout with more room, whose ids begin above the present ones.'
FROM status WHERE runs_out < now() + ahead + interval '5 years'
UNION ALL
SELECT sequence::text, format('%s has used over nine tenths of the values up to %s.', name, last),
       concat_ws(' ',
           CASE WHEN room <= last THEN 'Change the column, and all that refer to it, to bigint.' END,
           CASE WHEN seqmax = last AND seqmax < 9223372036854775807
                THEN format('Run ALTER SEQUENCE %s AS bigint NO MAXVALUE.', sequence) END,
           CASE WHEN room IS NULL AND last IN (9223372036854775807, 34359738367)
                THEN 'Set a default whose ids have more room, and begin above the present ones.' END)
FROM (SELECT name, sequence, seqmax, room,
             CASE WHEN source = 'sequence_tsid' THEN least(seqmax, 2 ^ 35::numeric - 1)
                  WHEN use = 'plain' THEN least(seqmax, room) ELSE seqmax END::bigint
      FROM defaults JOIN pg_sequence ON seqrelid = sequence
      WHERE source <> 'generator' AND seqincrement > 0 AND NOT seqcycle
        AND sequence NOT IN (SELECT generator FROM status WHERE runs_out IS NOT NULL)
) AS counted (name, sequence, seqmax, room, last)
WHERE last > 0 AND @extschema@.idgen_last_value(sequence) > 0.9 * last
) AS near_end
UNION SELECT 'not_checked', * FROM (
SELECT current_user::text,
       format('The role may not read %s of the sequences, nor every row of %s of the columns of a key type.',
              sequences, keys),
       'Nothing was checked that needs their values. Run this as their owner, or as a superuser.'
FROM (SELECT count(*) FROM pg_sequence JOIN pg_class c ON c.oid = seqrelid
      WHERE relpersistence = 'p' AND NOT has_sequence_privilege(seqrelid, 'SELECT, USAGE, UPDATE')) AS s (sequences),
     (SELECT count(*) FROM columns JOIN pg_class c ON c.oid = relation
      WHERE is_key AND relkind = 'r' AND relhasindex
        AND (NOT has_column_privilege(relation, attnum, 'SELECT') OR row_security_active(relation))) AS k (keys)
WHERE sequences + keys > 0
) AS not_checked
UNION SELECT 'off_series', * FROM (
SELECT seqrelid::regclass::text,
       format('It is at %s, which is not among %s, %s and so on.',
              value, seqstart, seqstart::numeric + seqincrement),
       'It may give another site''s values. Call idgen_interleave() again, with the highest value '
       'used at any site as the floor. If the new series is meant, alter the sequence''s START.'
FROM (SELECT *, @extschema@.idgen_last_value(seqrelid) AS value FROM pg_sequence
      WHERE seqincrement BETWEEN 2 AND 9223372036854775806 AND NOT seqcycle AND (seqstart, seqincrement) <> (1, 50)
        AND seqrelid NOT IN (SELECT generator FROM status)) AS stepped
WHERE (value::numeric - seqstart) % seqincrement <> 0
) AS off_series
UNION SELECT 'replicated_generator', * FROM (
SELECT generator::text, format('Subscription %I overwrites its lease with the publisher''s.', subname),
       'Leave ALL SEQUENCES out of the publication, and refresh the subscription. At a cut-over, '
       'call idgen_advance() instead.'
FROM status JOIN pg_subscription_rel ON srrelid = generator JOIN pg_subscription s ON s.oid = srsubid
) AS replicated_generator
UNION SELECT 'unusable_node', * FROM (
SELECT generator::text, format('It cannot hold the node id "%s".', current_setting('idgen.node')),
       'Set idgen.node, or pass the node, as a number that fits and that no other writer has.'
FROM (SELECT generator FROM status WHERE NOT node_derived AND node IS NULL AND runs_out IS NOT NULL
      UNION ALL
      SELECT sequence FROM defaults
      WHERE source = 'sequence_tsid' AND sequence IS NOT NULL AND EXISTS (
          SELECT FROM status
          WHERE generator = '@extschema@.idgen_tsid_seq'::regclass AND NOT node_derived AND node > 255)
) AS unusable
) AS unusable_node
UNION SELECT 'wrong_format', * FROM (
SELECT name, format('It is %s, and its default is %s.', type, pg_get_expr(expression, relation)),
       'Its ids would read as other times. Set tsid_generate() as the default, or make the column bigint.'
FROM defaults, @extschema@.idgen_ids_between(expression, sequence, '2030-01-01Z', '2030-01-01Z')
WHERE output = '@extschema@.tsid_out'::regproc AND source <> 'nextval' AND use = 'plain'
  AND (source = 'sequence_tsid' OR low <> @extschema@.tsid_min('2030-01-01Z'::timestamptz)::bigint)
UNION ALL
SELECT name, format('It is %s, and its default is %s.', type, expression),
       'Its ids would read as random times. Set ulid_generate() as the default, or make the column uuid.'
FROM columns LEFT JOIN pg_attrdef ON (adrelid, adnum) = (relation, attnum),
     pg_get_expr(coalesce(adbin, domain_default), relation) expression
WHERE output = '@extschema@.ulid_out'::regproc
  AND expression ~ '\m(gen_random_uuid|uuidv4|(idgen_uuid|uuid_generate)_v[1-6]\w*|(base58|shortuuid)_generate)[(]'
) AS wrong_format
    ORDER BY 1, 2;
END;
SET LOCAL search_path = @extschema@, pg_temp;
COMMENT ON FUNCTION idgen_check() IS 'lists what is risky about the keys in this database';
DROP FUNCTION idgen_misreads_tsid(pg_node_tree, regtype), idgen_first_tsid(regclass, smallint, tsid),
    idgen_tsid_of_digits(regclass, smallint);
-- A stored row comparison, such as (id, n) > (5::bigint, 0), names the family of each operator. Those
-- that order tsid and bigint have moved to another. Most objects cannot be made again without a drop,
-- so the family is replaced in their stored trees.

SET LOCAL search_path = pg_catalog, pg_temp;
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
SET LOCAL search_path = @extschema@, pg_temp;
-- Mends what was computed by a function whose value has changed.

SET LOCAL search_path = pg_catalog, pg_temp;
CREATE FUNCTION @extschema@.idgen_run_as_owner(regclass, text) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c STRICT SET search_path = @extschema@, pg_temp SET session_replication_role = replica;
CREATE FUNCTION @extschema@.idgen_expression(pg_node_tree, oid) RETURNS text
    AS 'pg_get_expr' LANGUAGE internal STRICT SET search_path = @extschema@, pg_temp;
CREATE FUNCTION @extschema@.idgen_partition_test(oid) RETURNS text
    AS 'pg_get_partition_constraintdef' LANGUAGE internal STRICT SET search_path = @extschema@, pg_temp;


-- What was computed from a function that has changed. `test` finds a row that no longer fits the object.
CREATE FUNCTION @extschema@.idgen_stale_objects()
RETURNS TABLE (relation regclass, relkind "char", object text, expression text, test text, repair text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_column
DECLARE
    ours CONSTANT oid := (SELECT pronamespace FROM pg_proc WHERE oid = '@extschema@.idgen_stale_objects()'::regprocedure);
    telltale text := 'tsid|snowflake_timestamp|(snowflake|typeid)_(min|max)|idgen_slugify|_try';
    changed oid[];
    wrappers oid[];
    calls_changed text;
    is_opaque text;
BEGIN
    changed := ARRAY(SELECT oid FROM pg_proc WHERE pronamespace = ours AND proname ~ '^(tsid_(out|to_text|timestamp)|snowflake_timestamp|(snowflake|typeid)_(min|max)|idgen_slugify|.+_try|(tsid_(bigint|timestamptz)|idgen_(bigint|timestamptz)_tsid)_(lt|le|gt|ge|cmp))$');
    LOOP
        wrappers := ARRAY(
            SELECT p.oid FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
            WHERE p.oid >= 16384 AND p.oid <> ALL (changed) AND l.lanname NOT IN ('c', 'internal')
              AND concat(p.prosrc, pg_get_function_sqlbody(p.oid), pg_get_function_arguments(p.oid)) ~* telltale);
        EXIT WHEN wrappers = '{}';
        changed := changed || wrappers;
        telltale := (SELECT string_agg(regexp_replace(proname, '\W', '.', 'g'), '|')
                     FROM pg_proc WHERE oid = ANY (wrappers));
    END LOOP;

    -- Patterns for the text of a stored tree. A function of the user's may do anything with a tsid.
    calls_changed := format(':(op)?funcid (%s) |:opfamilies [(]o[0-9 ]* %s\M', array_to_string(changed, '|'),
                            (SELECT oid FROM pg_opfamily WHERE (opfname, opfnamespace) = ('tsid_bigint_ops', ours)));
    is_opaque := (SELECT concat_ws('|', '[{]COERCEVIAIO', ':(op)?funcid (' || string_agg(p.oid::text, '|') || ') ')
                  FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
                  WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));

    RETURN QUERY
        WITH RECURSIVE parts (part, whole) AS MATERIALIZED (
            SELECT unnest(ARRAY[typbasetype, typelem]), oid FROM pg_type WHERE typbasetype <> 0 OR typelem <> 0
            UNION SELECT atttypid, reltype FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE reltype <> 0
            UNION SELECT rngsubtype, unnest(ARRAY[rngtypid, rngmultitypid]) FROM pg_range
        ), holders (part, whole) AS (
            SELECT oid, oid FROM pg_type WHERE typtype = 'd' OR (typname, typnamespace) = ('tsid', ours)
            UNION SELECT holders.part, parts.whole FROM holders JOIN parts ON parts.part = holders.whole
        ), tsids (has_tsid) AS MATERIALIZED (
            SELECT format('type (%s) ', string_agg(whole::text, '|')) FROM holders JOIN pg_type t ON t.oid = part
            WHERE typtype = 'b'
        ), objects (step, relation, object, tree, expression, test, repair) AS (
            -- An index comes first, because the other steps may use it.
            SELECT 1, indrelid, format('index %s', indexrelid::regclass), concat(indexprs, indpred),
                   concat_ws(', ', @extschema@.idgen_expression(indexprs, indrelid),
                       @extschema@.idgen_expression(indpred, indrelid)),
                   NULL, format('REINDEX INDEX %s', indexrelid::regclass)
            FROM pg_index WHERE indisvalid AND coalesce(indexprs, indpred) IS NOT NULL
            UNION ALL
            SELECT 2, part.relid, format('the partition key of %s', partrelid::regclass), partexprs::text,
                   @extschema@.idgen_expression(partexprs, partrelid),
                   format('(%s) IS FALSE', @extschema@.idgen_partition_test(part.relid)), NULL
            FROM pg_partitioned_table, pg_partition_tree(partrelid) part WHERE partexprs IS NOT NULL AND part.isleaf
            UNION ALL
            -- No trigger fires for the repair, so a foreign key would not be kept.
            SELECT 3, adrelid, format('the generated column %I', attname), adbin::text, expression,
                   CASE WHEN EXISTS (SELECT FROM pg_constraint WHERE contype = 'f'
                                     AND (conrelid = adrelid AND adnum = ANY (conkey)
                                          OR confrelid = adrelid AND adnum = ANY (confkey))) THEN differs
                        WHEN attnotnull THEN format('(%s) IS NULL', expression) END,
                   CASE attgenerated WHEN 's' THEN
                       format('UPDATE ONLY %s SET %I = DEFAULT WHERE %s', adrelid::regclass, attname, differs) END
            FROM pg_attrdef JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum) AND attgenerated <> '',
                 @extschema@.idgen_expression(adbin, adrelid) expression,
                 format('%I::pg_catalog.text IS DISTINCT FROM (%s)::%s::pg_catalog.text',
                        attname, expression, format_type(atttypid, atttypmod)) differs
            UNION ALL
            -- It may name a virtual column.
            SELECT 4, conrelid, format('constraint %I', conname),
                   concat(conbin, (SELECT string_agg(adbin::text, ' ') FROM pg_attrdef
                                   JOIN pg_attribute ON (attrelid, attnum, attgenerated) = (adrelid, adnum, 'v')
                                   WHERE adrelid = conrelid AND adnum = ANY (conkey))),
                   expression, format('(%s) IS FALSE', expression), NULL
            FROM pg_constraint, @extschema@.idgen_expression(conbin, conrelid) expression
            WHERE contype = 'c' AND convalidated AND conrelid <> 0
            UNION ALL
            -- Reading a value's text checks every domain within it.
            SELECT 4, attrelid, format('constraint %I of domain %s', conname, contypid::regtype), conbin::text, NULL,
                   format('%I::pg_catalog.text::%s::pg_catalog.text IS NULL AND %1$I::pg_catalog.text IS NOT NULL',
                          attname, atttypid::regtype), NULL
            FROM pg_constraint JOIN holders ON part = contypid JOIN pg_attribute ON atttypid = whole
            WHERE contype = 'c' AND convalidated
        )
        SELECT relation::regclass, relkind, object, expression, test, repair
        FROM objects JOIN pg_class c ON c.oid = relation, tsids
        WHERE (relkind = 'r' OR relkind = 'm' AND relispopulated) AND NOT pg_is_other_temp_schema(relnamespace)
          AND (tree ~ calls_changed OR tree ~ has_tsid AND (step = 4 OR tree ~ is_opaque))
        ORDER BY c.oid, step, repair;
END
$$;

-- Clients take locks in any order, so this lets go of its own sooner than a deadlock is looked for.
DO $$
DECLARE
    tables regclass[] := ARRAY(SELECT DISTINCT relation FROM @extschema@.idgen_stale_objects() WHERE relkind = 'r');
    timeout text := current_setting('lock_timeout');
BEGIN
    SET LOCAL lock_timeout = '200ms';
    FOR attempt IN 1 .. 100 LOOP
        EXIT WHEN tables = '{}';
        BEGIN
            EXECUTE (SELECT 'LOCK TABLE ' || string_agg('ONLY ' || t::text, ', ' ORDER BY random()) FROM unnest(tables) t);
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            IF attempt = 100 THEN
                RAISE;
            END IF;
            PERFORM pg_sleep(0.4); -- until those who waited have caught up
        END;
    END LOOP;
    PERFORM set_config('lock_timeout', timeout, true);
END
$$;


-- Rebuilds indexes and generated columns. If a stored expression would fail, or a row would break a
-- constraint or leave its partition, the whole update fails.
CREATE FUNCTION @extschema@.idgen_mend(relation regclass, expression text, test text, repair text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog,
    pg_temp SET constraint_exclusion = off SET check_function_bodies = on AS $$
BEGIN
    PERFORM @extschema@.idgen_run_as_owner(relation, 'SELECT ' || expression || format(' FROM ONLY %s LIMIT 0', relation));
    SET LOCAL check_function_bodies = off; -- stored text is read as in a restore
    IF @extschema@.idgen_run_as_owner(relation, format('SELECT FROM ONLY %s WHERE ', relation) || test || ' LIMIT 1') > 0 THEN
        RAISE check_violation USING MESSAGE = format('there are rows where, after the update, %s', test);
    ELSIF repair ^@ 'UPDATE' THEN
        -- Without such a trigger, a column is computed again only if one that it reads is set.
        EXECUTE format('CREATE TRIGGER idgen_mend BEFORE UPDATE ON %s FOR EACH ROW WHEN (false) '
                       'EXECUTE FUNCTION suppress_redundant_updates_trigger()', relation);
        PERFORM @extschema@.idgen_run_as_owner(relation, repair);
        EXECUTE format('DROP TRIGGER idgen_mend ON %s', relation);
    ELSE
        PERFORM @extschema@.idgen_run_as_owner(relation, repair);
    END IF;
END
$$;

DO $$
DECLARE
    stale record;
BEGIN
    FOR stale IN SELECT * FROM @extschema@.idgen_stale_objects() WHERE true LOOP
        IF stale.relkind = 'r' THEN
            EXECUTE format('LOCK TABLE ONLY %s', stale.relation);
        END IF;
        BEGIN
            PERFORM @extschema@.idgen_mend(stale.relation, stale.expression, stale.test, stale.repair);
        EXCEPTION WHEN data_exception OR integrity_constraint_violation OR object_not_in_prerequisite_state THEN
            RAISE USING ERRCODE = SQLSTATE,
                MESSAGE = format('with idgen 2.0.0, %s would violate %s', stale.relation, stale.object),
                DETAIL = format('Nothing was changed. The cause: %s.', SQLERRM),
                HINT = 'Drop that object, or detach the partition. Then update, and define it again. '
                       'See "Stored expressions" in CHANGELOG.md.';
        END;
    END LOOP;
END
$$;
DROP FUNCTION @extschema@.idgen_mend(regclass, text, text, text), @extschema@.idgen_stale_objects(),
    @extschema@.idgen_run_as_owner(regclass, text);
DROP FUNCTION @extschema@.idgen_expression(pg_node_tree, oid), @extschema@.idgen_partition_test(oid);
SET LOCAL search_path = @extschema@, pg_temp;
SET LOCAL search_path = pg_catalog, pg_temp;
-- MySQL's UUID_TO_BIN(u, 1) puts the third group first, and the first third.

CREATE FUNCTION @extschema@.idgen_uuid_from_mysql(data bytea) RETURNS uuid IMMUTABLE STRICT PARALLEL SAFE
RETURN encode(substr(data, 5, 4) || substr(data, 3, 2) || substr(data, 1, 2) || substr(data, 9), 'hex')::uuid;
COMMENT ON FUNCTION @extschema@.idgen_uuid_from_mysql(bytea) IS 'the UUID of 16 bytes from MySQL''s UUID_TO_BIN(u, 1)';

CREATE FUNCTION @extschema@.idgen_uuid_to_mysql(id uuid) RETURNS bytea IMMUTABLE STRICT PARALLEL SAFE
RETURN substr(uuid_send(id), 7, 2) || substr(uuid_send(id), 5, 2) || substr(uuid_send(id), 1, 4)
    || substr(uuid_send(id), 9);
COMMENT ON FUNCTION @extschema@.idgen_uuid_to_mysql(uuid) IS 'a UUID''s bytes as MySQL''s UUID_TO_BIN(u, 1) has them';

-- Migration plans: errors, queries on users' tables, and SQL as text.

CREATE FUNCTION @extschema@.idgen_plan_refuse(code text, problem text, hint text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE USING ERRCODE = code, MESSAGE = problem, HINT = hint;
END
$$;

-- The value of a query about a table. It is for the table's owner, since an HTTP API may expose this
-- function to roles that cannot otherwise run SQL.
CREATE FUNCTION @extschema@.idgen_plan_query(relation regclass, query text, OUT result text) LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of table %s', relation);
    END IF;
    EXECUTE query INTO result;
END
$$;

-- Replaces each name that is a key of `names`, in SQL that the server has printed. A string, the name of
-- a function and that of a type are tokens that no key matches.
CREATE FUNCTION @extschema@.idgen_plan_rename(sql text, names jsonb) RETURNS text IMMUTABLE BEGIN ATOMIC
    SELECT string_agg(coalesce(names->>token[1], token[1]), '' ORDER BY n)
    FROM regexp_matches(sql, '''(?:[^'']|'''')*''|EXTRACT[(][a-z]+|(?:::)?(?:"[^"]*"|[[:alnum:]_])+(?:[.](?:"[^"]*"|[[:alnum:]_])+)*[(]?|.', 'g')
         WITH ORDINALITY AS tokens (token, n);
END;

CREATE FUNCTION @extschema@.idgen_plan_quote(body text) RETURNS text IMMUTABLE
RETURN (SELECT tag || body || tag
        FROM concat('$step', CASE WHEN strpos(body, '$step') > 0
            THEN encode(sha224(textsend(body)), 'hex') END, '$') tag);

CREATE FUNCTION @extschema@.idgen_plan_role(role oid) RETURNS text STABLE RETURN coalesce(nullif(role, 0)::regrole::text, 'PUBLIC');

-- The quoted names of some columns of a table, in that order.
CREATE FUNCTION @extschema@.idgen_plan_names(relation oid, numbers smallint[]) RETURNS text STABLE
RETURN (SELECT string_agg(quote_ident(attname), ', ' ORDER BY n) FROM unnest(numbers) WITH ORDINALITY AS u (number, n)
        JOIN pg_attribute ON (attrelid, attnum) = (relation, number));

-- How far below the top of its partition tree a table is.
CREATE FUNCTION @extschema@.idgen_plan_level(relation oid) RETURNS bigint STABLE
RETURN (SELECT count(*) FROM pg_partition_ancestors(relation) WHERE relid <> relation);

-- Migration plans: what refers to a key.

-- The columns that `also` or `unrelated` names, by the caller's search path.
CREATE FUNCTION @extschema@.idgen_plan_find_columns(names text[]) RETURNS jsonb BEGIN ATOMIC
    SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'rel', attrelid, 'num', attnum)), '[]')
    FROM unnest(names) name, parse_ident(name) parts, cardinality(parts) n LEFT JOIN LATERAL (
        SELECT attrelid, attnum FROM pg_attribute
        WHERE attrelid = to_regclass(CASE WHEN n IN (2, 3)
            THEN concat_ws('.', quote_ident(parts[n - 2]), quote_ident(parts[n - 1])) END)
          AND attname = parts[n] AND attnum > 0) found ON true;
END;

CREATE FUNCTION @extschema@.idgen_plan_named(job jsonb, list text) RETURNS TABLE (name text, rel oid, num smallint) IMMUTABLE
BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->list) AS named (name text, rel oid, num smallint);
END;

-- `num` is NULL for a table with no primary key of one column.
CREATE FUNCTION @extschema@.idgen_plan_keys(job jsonb) RETURNS TABLE (rel oid, num smallint) STABLE BEGIN ATOMIC
    SELECT DISTINCT name::oid, conkey[1] FROM jsonb_array_elements_text(job->'tables') name
    LEFT JOIN pg_constraint ON (conrelid, contype, cardinality(conkey)) = (name::oid, 'p', 1);
END;

-- bigint or uuid, for a type whose values are those of that one.
CREATE FUNCTION @extschema@.idgen_plan_twin(type oid) RETURNS text STABLE
RETURN (SELECT CASE WHEN typoutput::text ~ '(^int[248]out|[.]tsid_out)$' THEN 'bigint'
                    WHEN typoutput::text ~ '(^uuid|[.](base58|shortuuid|ulid))_out$' THEN 'uuid' END
        FROM pg_type WHERE oid = type);

-- What a table's rows may be called in the names of other columns: orders, order and order_id.
CREATE FUNCTION @extschema@.idgen_plan_stems(rel oid, num smallint) RETURNS SETOF text STABLE ROWS 4 BEGIN ATOMIC
    SELECT DISTINCT stem FROM pg_class c JOIN pg_attribute ON (attrelid, attnum) = (c.oid, num),
         regexp_replace(lower(relname), '[ _]', '', 'g') name,
         unnest(ARRAY[name, regexp_replace(name, 's$', ''), regexp_replace(name, 'es$', ''),
             regexp_replace(name, 'ies$', 'y'),
                      regexp_replace(lower(attname), '[ _]|(uu)?id$', '', 'g')]) stem
    WHERE c.oid = rel AND stem <> '';
END;

-- What a column's name may say that it refers to: for last_order_id, lastorder and order.
CREATE FUNCTION @extschema@.idgen_plan_endings(name text) RETURNS SETOF text IMMUTABLE ROWS 2 BEGIN ATOMIC
    SELECT array_to_string(words[n:], '')
    FROM regexp_split_to_array(regexp_replace(lower(regexp_replace(name, '([a-z])([A-Z])', '\1_\2', 'g')),
                                              '[ _]?(uu)?ids?$', ''), '[ _]') words, generate_subscripts(words, 1) n;
END;

-- Follows foreign keys from the keys and from `also`, and inheritance both ways.
CREATE FUNCTION @extschema@.idgen_plan_find_moved(job jsonb) RETURNS TABLE (rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text) STABLE BEGIN ATOMIC
    WITH RECURSIVE keys AS MATERIALIZED (
        SELECT rel, num, EXISTS (SELECT FROM pg_constraint
            WHERE (conrelid, contype) = (rel, 'f') AND num = ANY (conkey)) AS refers
        FROM @extschema@.idgen_plan_keys(job)
    ), guessed AS (
        SELECT a.rel, a.num, k.rel AS origin
        FROM @extschema@.idgen_plan_named(job, 'also') a JOIN pg_attribute ON (attrelid, attnum) = (a.rel, a.num),
             @extschema@.idgen_plan_endings(attname) ending, keys k, @extschema@.idgen_plan_stems(k.rel, k.num) stem
        WHERE stem = ending AND NOT refers
    ), reached (rel, num, origin) AS (
        SELECT rel, num, CASE WHEN NOT refers THEN rel END FROM keys
        UNION
        SELECT rel, num, coalesce(origin, (SELECT min(rel) FROM keys HAVING count(*) = 1))
        FROM @extschema@.idgen_plan_named(job, 'also') LEFT JOIN guessed USING (rel, num)
        UNION
        SELECT next.rel, next.num, origin FROM reached r, LATERAL (
            SELECT conrelid, conkey[array_position(confkey, r.num)] FROM pg_depend JOIN pg_constraint k ON k.oid = objid
            WHERE (refclassid, refobjid, refobjsubid, classid) = ('pg_class'::regclass, r.rel, r.num,
                'pg_constraint'::regclass)
              AND (contype, confrelid) = ('f', r.rel) AND r.num = ANY (confkey)
            UNION ALL
            SELECT theirs.attrelid, theirs.attnum
            FROM pg_attribute own, (SELECT inhrelid FROM pg_inherits WHERE inhparent = r.rel
                                    UNION ALL SELECT inhparent FROM pg_inherits
                                        WHERE inhrelid = r.rel) AS relative (rel),
                 pg_attribute theirs
            WHERE (own.attrelid, own.attnum) = (r.rel, r.num)
                AND (theirs.attrelid, theirs.attname) = (relative.rel, own.attname)
        ) AS next (rel, num)
    )
    SELECT rel, num, rel::regclass::text, attname, relkind::text, attinhcount > 0, atttypid, new_type, twin,
           new_type <> atttypid OR (job->>'time_from') IS NOT NULL,
           ('idgen_new_' || CASE WHEN octet_length(attname) > 50 THEN left(encode(sha224(namesend(attname)), 'hex'), 16)
                                 ELSE attname END)::name,
           origins, refers IS NOT NULL, old_default,
           CASE WHEN refers IS NOT FALSE THEN NULL
                WHEN (job->>'target') IS NULL THEN (job->>'schema') || CASE twin WHEN 'uuid' THEN '.idgen_uuid_v7()'
                    ELSE '.tsid_generate()' END
                WHEN (job->>'target') <> twin THEN format('%s.%s_generate()', (job->>'schema'), (job->>'target'))
                WHEN old_default ~ '(_generate|idgen_\w+)[(]' THEN CASE twin WHEN 'uuid' THEN 'gen_random_uuid()'
                    ELSE 'identity' END END
    FROM (SELECT rel, num, array_remove(array_agg(origin), NULL) FROM reached
        GROUP BY rel, num) AS r (rel, num, origins)
    LEFT JOIN keys USING (rel, num) JOIN pg_class c ON c.oid = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
    JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (rel, num),
         pg_get_expr(adbin, adrelid) old_default, @extschema@.idgen_plan_twin(atttypid) twin,
         to_regtype(CASE WHEN (job->>'target') NOT IN ('bigint', 'uuid') THEN (job->>'schema') || '.' || (job->>'target')
             ELSE coalesce((job->>'target'), twin) END) wanted,
         LATERAL (SELECT CASE WHEN typbasetype = wanted THEN atttypid ELSE wanted::oid END) AS chosen (new_type);
END;

CREATE FUNCTION @extschema@.idgen_plan_moved(job jsonb) RETURNS TABLE (rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text) BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->'moved') AS moved (rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text);
END;

-- Migration plans: columns that only their names tie to a key.

-- Whether it is like the owner_id of a table that also has owner_type.
CREATE FUNCTION @extschema@.idgen_plan_is_polymorphic(rel oid, col name) RETURNS boolean STABLE
RETURN col ~ '(_id|Id)$' AND EXISTS (
    SELECT FROM pg_attribute WHERE attrelid = rel AND attname IN (left(col, -2) || 'type', left(col, -2) || 'Type'));

-- Those that have no foreign key, and that the call has not accounted for.
CREATE FUNCTION @extschema@.idgen_plan_likely_referrers(job jsonb) RETURNS TABLE (name text, type regtype, keys text) BEGIN ATOMIC
    WITH keys AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_moved(job) WHERE is_key), columns AS MATERIALIZED (
        SELECT attrelid AS rel, attname AS col, atttypid AS type, twin
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid JOIN pg_type t ON t.oid = atttypid,
             coalesce(@extschema@.idgen_plan_twin(CASE typcategory WHEN 'A' THEN typelem ELSE atttypid END),
                      CASE WHEN typcategory IN ('S', 'N') AND attname ~* 'id$' AND (job->>'time_from') IS NOT NULL
                           THEN 'any' END) twin
        WHERE c.oid >= 16384 AND relkind IN ('r', 'p') AND relpersistence <> 't' AND attnum > 0 AND attinhcount = 0
          AND twin IS NOT NULL AND NOT attname ^@ 'idgen_new_'
          AND (attrelid, attnum) NOT IN (
              SELECT rel, num FROM @extschema@.idgen_plan_moved(job)
              UNION ALL SELECT rel, num FROM @extschema@.idgen_plan_named(job, 'unrelated')
              UNION ALL SELECT conrelid, unnest(conkey) FROM pg_constraint WHERE contype = 'f'
              UNION ALL SELECT adrelid, adnum FROM pg_attrdef
                  WHERE pg_get_expr(adbin, adrelid) ~ '(nextval|_generate|uuid\w*)[(]')
          AND attidentity = ''
    ), matches AS (
        SELECT c.rel, c.col, c.type, k.tab
        FROM (SELECT *, @extschema@.idgen_plan_endings(col) AS stem FROM columns) c
        JOIN (SELECT tab, twin, @extschema@.idgen_plan_stems(rel, num) AS stem FROM keys) k USING (stem)
        WHERE c.twin IN (k.twin, 'any')
        UNION
        SELECT c.rel, c.col, c.type, k.tab FROM columns c JOIN keys k USING (rel, twin) WHERE c.col ~* '^parent_?(id)?$'
        UNION
        SELECT rel, col, type, 'any table' FROM columns
        WHERE twin IN (SELECT twin FROM keys) AND @extschema@.idgen_plan_is_polymorphic(rel, col)
    )
    SELECT format('%s.%I', rel::regclass, col), type::regtype, string_agg(tab, ' or ' ORDER BY tab)
    FROM matches GROUP BY rel, col, type;
END;

-- Migration plans: what depends on a column.

-- Objects that take or make a changing table's rows by position: as a function in FROM, ROW(), a literal or their
-- result. The server records no dependency on most of those columns, so this reads the types in their trees.
CREATE FUNCTION @extschema@.idgen_plan_positional(job jsonb) RETURNS TABLE (class oid, id oid) BEGIN ATOMIC
    WITH trees (class, id, tree) AS (
        SELECT CASE rulename WHEN '_RETURN' THEN 'pg_class'::regclass::oid ELSE tableoid END,
               CASE rulename WHEN '_RETURN' THEN ev_class ELSE oid END, concat(ev_qual, ev_action) FROM pg_rewrite
        UNION ALL SELECT tableoid, oid, concat(polqual, polwithcheck) FROM pg_policy
        UNION ALL SELECT tableoid, oid, prosqlbody::text FROM pg_proc
    ), uses (class, id, type) AS (
        SELECT class, id, coalesce(found[4], found[5])::oid FROM trees, regexp_matches(tree,
            '(funcexpr (.[A-Z]+ .arg )*.[A-Z]+ (.[a-z]+ [0-9]+ )*.[a-z]+type|row_typeid) ([0-9]+)'
            '|consttype ([0-9]{5,}) [^}]*constisnull false', 'g') found
        WHERE id >= 16384
        UNION ALL SELECT tableoid, oid, prorettype FROM pg_proc WHERE prosqlbody IS NOT NULL
    )
    SELECT class, id FROM uses JOIN pg_type t ON t.oid = type, unnest(ARRAY[type, typbasetype, typelem]) row_type
    WHERE row_type IN (SELECT reltype FROM @extschema@.idgen_plan_moved(job) JOIN pg_class c ON c.oid = rel WHERE changes);
END;

CREATE FUNCTION @extschema@.idgen_plan_find_dependents(job jsonb) RETURNS TABLE (class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean) BEGIN ATOMIC
    WITH RECURSIVE reached (class, id, sub, depth, via) AS (
        SELECT 'pg_class'::regclass::oid, rel, num::integer, 0, 0::oid FROM @extschema@.idgen_plan_moved(job) WHERE changes
        UNION
        SELECT class, id, 0, 1, 0::oid FROM @extschema@.idgen_plan_positional(job)
        UNION
        SELECT next.class, next.id, next.sub, depth + 1, r.class FROM reached r, LATERAL (
            -- A view stands for its query.
            SELECT CASE WHEN w.oid IS NULL THEN classid
                ELSE 'pg_class'::regclass::oid END, coalesce(ev_class, objid), objsubid
            FROM pg_depend LEFT JOIN pg_rewrite w ON (classid, objid, rulename) = ('pg_rewrite'::regclass, w.oid,
                '_RETURN')
            WHERE (refclassid, refobjid) = (r.class, r.id) AND r.sub IN (0, refobjsubid)
              AND NOT EXISTS (SELECT FROM pg_class WHERE (tableoid, oid) = (classid, objid) AND relkind IN ('S', 't'))
        ) AS next (class, id, sub)
        -- The limit ends a cycle, which is refused.
        WHERE (next.class, next.id, next.sub) <> (r.class, r.id, r.sub) AND (depth = 0 OR r.sub = 0) AND depth < 2000
    ), objects AS (
        SELECT class, id, sub, max(depth) AS depth,
            bool_or(via IN ('pg_proc'::regclass, 'pg_type'::regclass)) AS uses_rebuilt
        FROM reached WHERE depth > 0 GROUP BY class, id, sub
    )
    SELECT class, id, depth,
           CASE WHEN depth = 2000 OR uses_rebuilt AND kind IN ('index', 'check', 'generated', 'default') THEN 'other'
               ELSE kind END,
           (pg_identify_object(class, id, sub)).identity, on_rel, derived,
           NOT (job->>'online')::boolean AND (kind = 'check' OR kind = 'index'
               AND (SELECT relkind = 'r' AND NOT relispartition FROM pg_class WHERE oid = on_rel))
    FROM objects, LATERAL (
        SELECT * FROM (
            SELECT CASE WHEN (SELECT relkind FROM pg_class WHERE oid = indrelid) = 'm' THEN 'view index'
                WHEN relkind IN ('i', 'I') THEN 'index'
                        WHEN relkind = 'v' THEN 'view' WHEN relkind = 'm' THEN 'materialized view'
                        WHEN attgenerated <> '' THEN 'generated'
                            ELSE 'other' END, coalesce(indrelid, id), relispartition
            FROM pg_class c LEFT JOIN pg_index ON indexrelid = id
            LEFT JOIN pg_attribute ON (attrelid, attnum) = (id, sub)
            WHERE (c.tableoid, c.oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN conname ^@ 'idgen_new_' THEN 'implied' WHEN contypid <> 0 THEN 'other' WHEN contype = 'f'
                THEN 'foreign key'
                        WHEN contype = 'c' THEN 'check' ELSE 'implied' END, conrelid, conparentid <> 0
                            OR coninhcount > 0
            FROM pg_constraint WHERE (tableoid, oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN tgisinternal AND (tgparentid = 0 OR tgconstrindid <> 0) THEN 'implied'
                ELSE 'trigger' END, tgrelid, tgparentid <> 0
            FROM pg_trigger WHERE (tableoid, oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN attgenerated <> '' THEN 'generated' ELSE 'default' END, adrelid, attinhcount > 0
            FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
            WHERE (d.tableoid, d.oid) = (class, id)
            UNION ALL
            SELECT CASE WHEN typtype = 'd' THEN 'other' ELSE 'implied' END, 0::oid, false FROM pg_type
            WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'rule', ev_class, false FROM pg_rewrite WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'policy', polrelid, false FROM pg_policy WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'statistics', stxrelid, false FROM pg_statistic_ext WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'routine', 0::oid, false FROM pg_proc
                WHERE (tableoid, oid) = (class, id) AND prokind <> 'a'
            UNION ALL SELECT 'publication', prrelid, false FROM pg_publication_rel WHERE (tableoid, oid) = (class, id)
            UNION ALL SELECT 'other', 0::oid, false
        ) AS kinds (kind, on_rel, derived) ORDER BY kind = 'other' LIMIT 1
    ) found
    WHERE kind <> 'implied' AND (sub = 0 OR kind NOT LIKE '%view');
END;

CREATE FUNCTION @extschema@.idgen_plan_dependents(job jsonb) RETURNS TABLE (class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean) BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->'dependents') AS dependents (class oid, id oid, depth integer, kind text, name text, on_rel oid, derived boolean, left_to_server boolean);
END;

-- The SQL in an object, for a look at its text.
CREATE FUNCTION @extschema@.idgen_plan_definition(kind text, id oid) RETURNS text STABLE RETURN CASE
    WHEN kind LIKE '%view' THEN pg_get_viewdef(id)
    WHEN kind = 'index' THEN pg_get_indexdef(id)
    WHEN kind = 'check' THEN pg_get_constraintdef(id)
    WHEN kind = 'rule' THEN pg_get_ruledef(id)
    WHEN kind = 'routine' THEN pg_get_functiondef(id)
    WHEN kind = 'default' THEN (SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE oid = id)
    WHEN kind = 'policy' THEN (SELECT concat(pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid))
                               FROM pg_policy WHERE oid = id) END;

-- Migration plans: statements that give a new object what the old one had.

-- `object` is as GRANT names it. With a column's name, only that column's rights are meant.
CREATE FUNCTION @extschema@.idgen_plan_grants(object text, acl aclitem[], col name) RETURNS text[] STABLE RETURN ARRAY(
    SELECT format('GRANT %s ON %s TO %s%s',
        string_agg(privilege_type || coalesce(' (' || quote_ident(col) || ')', ''), ', '),
                  object, @extschema@.idgen_plan_role(grantee), CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
    FROM aclexplode(acl) WITH ORDINALITY GROUP BY grantee, is_grantable ORDER BY min(ordinality));

-- Its owner and its rights, whatever the default privileges for objects of `type`.
CREATE FUNCTION @extschema@.idgen_plan_rights(kind text, name text, type "char", owner oid, acl aclitem[]) RETURNS text[] STABLE
BEGIN ATOMIC
    SELECT format('ALTER %s %s OWNER TO %s', upper(kind), name, owner::regrole)
           || CASE WHEN acl IS NOT NULL OR EXISTS (SELECT FROM pg_default_acl WHERE defaclobjtype = type) THEN
               format('REVOKE ALL ON %s FROM %s', object, (
                   SELECT string_agg(@extschema@.idgen_plan_role(role), ', ' ORDER BY role)
                   FROM (SELECT grantee FROM pg_default_acl, aclexplode(defaclacl) WHERE defaclobjtype = type
                         UNION VALUES (0::oid), (owner)) AS roles (role)))
               || @extschema@.idgen_plan_grants(object, coalesce(acl, acldefault(type, owner)), NULL::name) END
    FROM concat(CASE type WHEN 'f' THEN 'ROUTINE ' END, name) object;
END;

CREATE FUNCTION @extschema@.idgen_plan_comment(class oid, id oid, sub integer) RETURNS text STABLE
RETURN (SELECT format('COMMENT ON %s %s IS %L', CASE WHEN sub > 0 THEN 'COLUMN'
    ELSE upper(regexp_replace(type, '^table | object$', '')) END,
                      identity, description)
        FROM pg_description, pg_identify_object(class, id, sub) WHERE (objoid, classoid, objsubid) = (id, class, sub));

-- All that a column has, but its type, default and NOT NULL. Some of the elements are NULL.
CREATE FUNCTION @extschema@.idgen_plan_column_attributes(rel oid, num smallint) RETURNS text[] STABLE BEGIN ATOMIC
    SELECT ARRAY[
        CASE WHEN attstattarget >= 0 THEN prefix || 'STATISTICS ' || attstattarget::text END,
        -- pg_attver is the server's own count of a column's versions, which nobody may set.
        (SELECT prefix || '(' || string_agg(option, ', ') || ')' FROM unnest(attoptions) option
         WHERE NOT starts_with(option, 'pg_attver=')),
        CASE WHEN attstorage <> typstorage THEN prefix || 'STORAGE '
             || CASE attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN'
                 ELSE 'EXTENDED' END END,
        prefix || 'COMPRESSION ' || CASE attcompression WHEN 'p' THEN 'pglz' WHEN 'l' THEN 'lz4' END,
        @extschema@.idgen_plan_comment('pg_class'::regclass::oid, rel, num::integer)
    ] || @extschema@.idgen_plan_grants(rel::regclass::text, attacl, attname)
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid,
        format('ALTER TABLE ONLY %s ALTER %I SET ', rel::regclass, attname) prefix
    WHERE (attrelid, attnum) = (rel, num);
END;

-- For a trigger or a rule. NULL if it fires as a new one does.
CREATE FUNCTION @extschema@.idgen_plan_firing(rel oid, kind text, name name, state "char") RETURNS text STABLE
RETURN format('ALTER TABLE ONLY %s ', rel::regclass)
       || CASE state WHEN 'D' THEN 'DISABLE' WHEN 'A' THEN 'ENABLE ALWAYS' WHEN 'R' THEN 'ENABLE REPLICA' END
       || format(' %s %I', kind, name);

-- Migration plans: dropping what depends on a column, and making it again.

-- CREATE INDEX with a name, and with the columns that `names` has in place of its own.
CREATE FUNCTION @extschema@.idgen_plan_index_definition(id oid, name text, names jsonb) RETURNS text STABLE BEGIN ATOMIC
    SELECT concat('CREATE ', CASE WHEN indisunique THEN 'UNIQUE ' END, 'INDEX ', name, place,
                  @extschema@.idgen_plan_rename(left(rest, length(rest) - length(predicate)), names),
                  (SELECT format(' TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace),
                  @extschema@.idgen_plan_rename(predicate, names))
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am m ON m.oid = relam,
         format(' ON %s%s USING %I ', CASE relkind WHEN 'I' THEN 'ONLY ' END, indrelid::regclass, amname) place,
         substr(pg_get_indexdef(id), strpos(pg_get_indexdef(id), place) + length(place)) rest,
         coalesce(' WHERE ' || pg_get_expr(indpred, indrelid), '') predicate
    WHERE indexrelid = id;
END;

-- Whether a foreign key is made by a statement. The server derives those that refer to single partitions.
CREATE FUNCTION @extschema@.idgen_plan_is_declared(id oid) RETURNS boolean STABLE
RETURN (SELECT own.confrelid = coalesce(parent.confrelid, own.confrelid)
        FROM pg_constraint own LEFT JOIN pg_constraint parent ON parent.oid = own.conparentid WHERE own.oid = id);

-- Indexes come first, and then constraints, so that views may rely on them.
CREATE FUNCTION @extschema@.idgen_plan_rank(kind text) RETURNS bigint IMMUTABLE
RETURN CASE kind WHEN 'index' THEN 1 WHEN 'check' THEN 3 WHEN 'foreign key' THEN 4 ELSE 5 END;

CREATE FUNCTION @extschema@.idgen_plan_drops(job jsonb) RETURNS TABLE (place bigint[], statement text) BEGIN ATOMIC
    SELECT ARRAY[-@extschema@.idgen_plan_rank(kind), -depth, id::bigint],
           CASE WHEN k.oid IS NOT NULL THEN format('ALTER TABLE %s DROP CONSTRAINT %I', on_rel::regclass, conname)
                WHEN kind = 'publication' THEN (SELECT format('ALTER PUBLICATION %I DROP TABLE ONLY %s', pubname,
                    on_rel::regclass)
                                                FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
                                                WHERE r.oid = id)
                ELSE format('DROP %s %s', upper(kind), name) END
    FROM @extschema@.idgen_plan_dependents(job) LEFT JOIN LATERAL (
        SELECT oid, conname FROM pg_constraint WHERE conrelid = on_rel
           AND CASE kind WHEN 'index' THEN conindid = id AND contype <> 'f'
               ELSE (tableoid, oid) = (class, id) END) k ON true
    WHERE NOT derived AND NOT left_to_server AND kind NOT IN ('default', 'generated', 'view index');
END;

-- The statements that make an index again, by stage. An online change has built it, and only renames it.
CREATE FUNCTION @extschema@.idgen_plan_index_statements(id oid, is_built boolean, first bigint, left_to_server boolean)
RETURNS TABLE (stage bigint, statements text[]) STABLE ROWS 3 BEGIN ATOMIC
    SELECT made.stage, statements
    FROM pg_index JOIN pg_class c ON c.oid = indexrelid
    LEFT JOIN pg_constraint k ON (conrelid, conindid) = (indrelid, indexrelid) AND contype <> 'f',
    format('ALTER TABLE ONLY %s ', indrelid::regclass) alter_table, LATERAL (VALUES
        (first, NOT left_to_server, ARRAY[
            CASE WHEN k.oid IS NOT NULL AND (relkind = 'I' OR indisexclusion)
                 THEN alter_table || format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(k.oid))
                 WHEN is_built AND relkind = 'i'
                 THEN format('ALTER INDEX %s.idgen_new_%s RENAME TO %I', relnamespace::regnamespace, id, relname)
                 ELSE @extschema@.idgen_plan_index_definition(id, quote_ident(relname), '{}'::jsonb) END,
            CASE WHEN k.oid IS NOT NULL AND relkind = 'i' AND NOT indisexclusion THEN alter_table || format(
                'ADD CONSTRAINT %I %s USING INDEX %1$I%3$s%4$s', conname,
                CASE contype WHEN 'p' THEN 'PRIMARY KEY' ELSE 'UNIQUE' END,
                CASE WHEN condeferrable THEN ' DEFERRABLE' END, CASE WHEN condeferred THEN ' INITIALLY DEFERRED' END) END,
            @extschema@.idgen_plan_comment(k.tableoid, k.oid, 0),
            CASE WHEN indisclustered THEN alter_table || format('CLUSTER ON %I', relname) END]),
        (2, relispartition, ARRAY(SELECT format('ALTER INDEX %s ATTACH PARTITION %s', inhparent::regclass, id::regclass)
                                  FROM pg_inherits WHERE inhrelid = id)),
        (6, indisreplident AND NOT left_to_server, ARRAY[alter_table || format('REPLICA IDENTITY USING INDEX %I', relname)]),
        (6, true, ARRAY(SELECT format('ALTER INDEX %s ALTER %s SET STATISTICS %s', id::regclass, attnum, attstattarget)
                        FROM pg_attribute WHERE attrelid = id AND attstattarget >= 0))
    ) AS made (stage, applies, statements) WHERE indexrelid = id AND applies;
END;

CREATE FUNCTION @extschema@.idgen_plan_view_statements(id oid, kind text) RETURNS text[] STABLE BEGIN ATOMIC
    SELECT concat('CREATE ', upper(kind), ' ', id::regclass,
                  (SELECT format(' USING %I', amname) FROM pg_am WHERE oid = relam),
                  ' WITH (' || array_to_string(reloptions, ', ') || ')',
                  (SELECT format(' TABLESPACE %I', spcname) FROM pg_tablespace WHERE oid = reltablespace),
                  ' AS', chr(10), left(pg_get_viewdef(id), -1), CASE relkind WHEN 'm' THEN ' WITH NO DATA' END)
        || @extschema@.idgen_plan_rights(kind, id::regclass::text, 'r'::"char", relowner, relacl)
        || ARRAY(SELECT unnest(@extschema@.idgen_plan_column_attributes(id, attnum)) FROM pg_attribute WHERE attrelid = id AND attnum > 0)
        || ARRAY(SELECT format('ALTER VIEW %s ALTER %s SET DEFAULT %s',
                               id::regclass, @extschema@.idgen_plan_names(id, ARRAY[adnum]), pg_get_expr(adbin, id))
                 FROM pg_attrdef WHERE adrelid = id)
    FROM pg_class WHERE oid = id;
END;

CREATE FUNCTION @extschema@.idgen_plan_policy_statement(id oid) RETURNS text STABLE BEGIN ATOMIC
    SELECT concat(
        format('CREATE POLICY %I ON %s', polname, polrelid::regclass), CASE WHEN NOT polpermissive THEN ' AS RESTRICTIVE' END,
        ' FOR ' || CASE polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT' WHEN 'w' THEN 'UPDATE' WHEN 'd' THEN 'DELETE' END,
        ' TO ', (SELECT string_agg(@extschema@.idgen_plan_role(role), ', ') FROM unnest(polroles) role),
        ' USING (' || pg_get_expr(polqual, polrelid) || ')', ' WITH CHECK (' || pg_get_expr(polwithcheck, polrelid) || ')')
    FROM pg_policy WHERE oid = id;
END;

-- Its column list and row filter came with PostgreSQL 15, so they are read by a query of their own.
CREATE FUNCTION @extschema@.idgen_plan_publication_statement(id oid) RETURNS text BEGIN ATOMIC
    SELECT concat(format('ALTER PUBLICATION %I ADD TABLE ONLY %s', pubname, prrelid::regclass),
                  ' (' || @extschema@.idgen_plan_names(prrelid, columns::smallint[]) || ')', ' WHERE (' || filter || ')')
    FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid,
         concat('SELECT %s FROM pg_publication_rel WHERE oid = ', id) query,
         @extschema@.idgen_plan_query(prrelid::regclass, format(query, 'ARRAY(SELECT unnest(prattrs))')) columns,
         @extschema@.idgen_plan_query(prrelid::regclass, format(query, 'pg_get_expr(prqual, prrelid)')) filter
    WHERE r.oid = id;
END;

CREATE FUNCTION @extschema@.idgen_plan_creations(job jsonb) RETURNS TABLE (place bigint[], statement text) BEGIN ATOMIC
    SELECT ARRAY[stage, turn, id::bigint, n], statement FROM @extschema@.idgen_plan_dependents(job), LATERAL (
        SELECT stage, depth::bigint, statements
        FROM @extschema@.idgen_plan_index_statements(id, (job->>'online')::boolean AND kind = 'index', @extschema@.idgen_plan_rank(kind), left_to_server)
        WHERE kind LIKE '%index'
        UNION ALL
        -- A partition's foreign key keeps its own name if it is there before the parent's.
        SELECT @extschema@.idgen_plan_rank(kind), -@extschema@.idgen_plan_level(on_rel), ARRAY[format('ALTER TABLE %s ', on_rel::regclass) || CASE
            WHEN (job->>'online')::boolean THEN format('RENAME CONSTRAINT idgen_new_%s TO %I', id, conname)
            ELSE format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(id)) END]
        FROM pg_constraint WHERE (tableoid, oid) = (class, id) AND NOT left_to_server
           AND CASE kind WHEN 'check' THEN NOT derived ELSE @extschema@.idgen_plan_is_declared(id) END
        UNION ALL
        SELECT 5, depth, CASE
            WHEN kind LIKE '%view' THEN @extschema@.idgen_plan_view_statements(id, kind)
            WHEN kind = 'policy' THEN ARRAY[@extschema@.idgen_plan_policy_statement(id)]
            WHEN kind = 'publication' THEN ARRAY[@extschema@.idgen_plan_publication_statement(id)]
            WHEN kind = 'trigger' THEN (
                SELECT ARRAY[CASE WHEN NOT derived THEN pg_get_triggerdef(id) END,
                             @extschema@.idgen_plan_firing(on_rel, 'TRIGGER', tgname, tgenabled)] FROM pg_trigger WHERE oid = id)
            WHEN kind = 'rule' THEN (
                SELECT ARRAY[left(pg_get_ruledef(id), -1), @extschema@.idgen_plan_firing(on_rel, 'RULE', rulename, ev_enabled)]
                FROM pg_rewrite WHERE oid = id)
            WHEN kind = 'routine' THEN (
                SELECT rtrim(pg_get_functiondef(id), chr(10)) || @extschema@.idgen_plan_rights(kind, name, 'f'::"char", proowner, proacl)
                FROM pg_proc WHERE oid = id)
            WHEN kind = 'statistics' THEN (
                SELECT ARRAY[pg_get_statisticsobjdef(id), format('ALTER STATISTICS %s OWNER TO %s', name, stxowner::regrole),
                             format('ALTER STATISTICS %s SET STATISTICS ', name) || nullif(stxstattarget, -1)::text]
                FROM pg_statistic_ext WHERE oid = id) END
        UNION ALL
        SELECT 6, 0, ARRAY[@extschema@.idgen_plan_comment(class, id, 0)] WHERE NOT left_to_server
        UNION ALL
        -- A refresh runs with the owner's rights, as the last one did.
        SELECT 7, depth, ARRAY['REFRESH MATERIALIZED VIEW ' || name] FROM pg_class
        WHERE kind = 'materialized view' AND oid = id AND relispopulated
    ) AS made (stage, turn, statements), unnest(statements) WITH ORDINALITY AS each (statement, n)
    WHERE statement IS NOT NULL;
END;

-- Migration plans: whether views and expressions are valid with the new types, as `id % 2` is not for a tsid.

-- `types` has the columns of each table that changes. `queries` come in the order of their dependencies.
CREATE FUNCTION @extschema@.idgen_plan_first_type_error(relation regclass, types jsonb, queries jsonb) RETURNS text
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    item record;
    stand_ins text;
    columns text;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_class WHERE oid = relation AND pg_has_role(relowner, 'USAGE')) THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of table %s', relation);
    END IF;
    FOR item IN SELECT * FROM jsonb_to_recordset(queries) AS q (object text, view oid, uses oid[], query text) LOOP
        SELECT string_agg(format('%I AS (SELECT %s)', relname, types->>oid::text), ', ') INTO stand_ins
        FROM pg_class WHERE oid = ANY (item.uses) AND types->>oid::text IS NOT NULL;
        SELECT string_agg(format('format(''NULL::%%s AS %%I'', pg_typeof(v.%I), %1$L)', attname),
                          ' || '', '' || ' ORDER BY attnum) INTO columns
        FROM pg_attribute WHERE attrelid = item.view AND attnum > 0;
        BEGIN
            EXECUTE format('%s SELECT %s FROM (SELECT) one LEFT JOIN (%s) v ON false',
                           'WITH ' || stand_ins, coalesce(columns, 'NULL'), item.query) INTO columns;
            IF item.view IS NOT NULL THEN
                types := types || jsonb_build_object(item.view, columns);
            END IF;
        EXCEPTION WHEN undefined_function OR ambiguous_function OR datatype_mismatch OR cannot_coerce THEN
            RETURN format('%s would not be valid with the new types: %s', item.object, SQLERRM);
        WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
            NULL; -- It needs a real table, as for its primary key. At worst the plan's transaction fails.
        END;
    END LOOP;
    RETURN NULL;
END
$$;

-- The queries that stand for an object's expressions.
CREATE FUNCTION @extschema@.idgen_plan_queries(kind text, id oid, on_rel oid) RETURNS SETOF text STABLE ROWS 1 BEGIN ATOMIC
    SELECT left(pg_get_viewdef(id), -1) WHERE kind LIKE '%view'
    UNION ALL
    SELECT format('SELECT %s FROM %s new, %2$s old', condition, on_rel::regclass)
    FROM substring(pg_get_triggerdef(id) FROM ' WHEN ([(].*[)]) EXECUTE FUNCTION ') condition
    WHERE kind = 'trigger' AND condition <> ''
    UNION ALL
    SELECT format('SELECT %s FROM %s', pg_get_expr(tree, on_rel), on_rel::regclass) FROM (
        SELECT tree FROM pg_index, LATERAL (VALUES (indexprs), (indpred)) AS v (tree)
        WHERE kind LIKE '%index' AND indexrelid = id
        UNION ALL
        SELECT tree FROM pg_policy, LATERAL (VALUES (polqual), (polwithcheck)) AS v (tree)
        WHERE kind = 'policy' AND oid = id
        UNION ALL SELECT conbin FROM pg_constraint WHERE kind = 'check' AND oid = id
        UNION ALL SELECT adbin FROM pg_attrdef WHERE kind = 'generated' AND oid = id
        UNION ALL SELECT stxexprs FROM pg_statistic_ext WHERE kind = 'statistics' AND oid = id
    ) AS trees (tree) WHERE tree IS NOT NULL;
END;

CREATE FUNCTION @extschema@.idgen_plan_type_error(job jsonb) RETURNS text BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT * FROM @extschema@.idgen_plan_moved(job) WHERE new_type <> old_type
    ), tables AS (
        SELECT attrelid, string_agg(format('NULL::%s AS %I', coalesce(new_type, atttypid)::regtype, attname),
                                    ', ' ORDER BY attnum) AS columns
        FROM pg_attribute LEFT JOIN moved ON (rel, num) = (attrelid, attnum)
        WHERE attrelid IN (SELECT rel FROM moved) AND attnum > 0 AND NOT attisdropped GROUP BY attrelid
    ), queries AS (
        SELECT depth, pg_describe_object(class, id, 0) AS object, CASE WHEN kind LIKE '%view' THEN id END AS view, query,
               on_rel || ARRAY(SELECT DISTINCT refobjid FROM pg_depend WHERE refclassid = 'pg_class'::regclass
                               AND (classid, objid) = (coalesce(w.tableoid, class), coalesce(w.oid, id))) AS uses
        FROM @extschema@.idgen_plan_dependents(job) LEFT JOIN pg_rewrite w ON (ev_class, rulename) = (id, '_RETURN'),
             @extschema@.idgen_plan_queries(kind, id, on_rel) query
        WHERE NOT derived
    ), changing (names) AS MATERIALIZED (
        SELECT jsonb_object_agg(oid::regclass, quote_ident(relname)) FROM pg_class
        WHERE oid IN (SELECT rel FROM moved UNION ALL SELECT view FROM queries)
    )
    SELECT @extschema@.idgen_plan_first_type_error(
        (SELECT min(rel)::regclass FROM moved), (SELECT jsonb_object_agg(attrelid, columns) FROM tables),
        jsonb_agg(jsonb_build_object('object', object, 'view', view, 'uses', uses,
                                     'query', @extschema@.idgen_plan_rename(query, (SELECT names FROM changing))) ORDER BY depth))
    FROM queries;
END;

-- Migration plans: arguments, columns and values that are refused. Each function may assume that those
-- above it found nothing.

CREATE FUNCTION @extschema@.idgen_plan_bad_arguments(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    SELECT '22023', 'no table was given', 'Name those whose primary key moves.' WHERE job->'tables'->>0 IS NULL
    UNION ALL
    SELECT '22023', format('invalid target "%s"', (job->>'target')),
           'It is NULL, bigint or uuid, or with the extension tsid, base58, shortuuid or ulid.'
    WHERE CASE WHEN (job->>'target') IN ('tsid', 'base58', 'shortuuid', 'ulid')
               THEN to_regtype((job->>'schema') || '.' || (job->>'target')) IS NULL
               ELSE (job->>'target') NOT IN ('bigint', 'uuid') END
    UNION ALL
    SELECT '22023', 'time_from cannot be used online', 'Clients would hold keys that have changed.'
    WHERE (job->>'online')::boolean AND (job->>'time_from') IS NOT NULL
    UNION ALL
    SELECT '42P16', format('%s has no primary key of one column', rel::regclass),
           'A column that refers to a key follows it.'
    FROM @extschema@.idgen_plan_keys(job) WHERE num IS NULL
    UNION ALL
    SELECT '42703', format('column "%s" does not exist', name), 'Write it as table.column, or schema.table.column.'
    FROM (SELECT * FROM @extschema@.idgen_plan_named(job, 'also') UNION ALL SELECT * FROM @extschema@.idgen_plan_named(job, 'unrelated')) named
    WHERE rel IS NULL;
END;

CREATE FUNCTION @extschema@.idgen_plan_bad_columns(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT *, (job->>'time_from') IS NOT NULL AS renumbers FROM @extschema@.idgen_plan_moved(job))
    SELECT code, format('column %s.%I %s', tab, col, problem), hint
    FROM moved m JOIN pg_class c ON c.oid = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
    JOIN pg_type t ON t.oid = old_type, LATERAL (VALUES
        (NOT pg_has_role(relowner, 'USAGE'),
         '42501', 'belongs to another role', 'Plan as its owner.'),
        (m.relkind NOT IN ('r', 'p') OR reloftype <> 0,
         '42809', 'is not in an ordinary table', 'Detach it, or change it by hand.'),
        (twin IS DISTINCT FROM @extschema@.idgen_plan_twin(new_type) OR twin IS NULL,
         '42804', format('is of type %s, which cannot become %s', old_type::regtype, coalesce((job->>'target'), 'a key')),
         'Integers become bigint or tsid, and UUIDs become uuid, base58, shortuuid or ulid.'),
        (typtype = 'd' AND new_type <> old_type,
         '0A000', format('would lose its domain %s', old_type::regtype), 'First change it to the base type.'),
        ((rel, num) IN (SELECT rel, num FROM @extschema@.idgen_plan_named(job, 'unrelated')),
         '22023', 'is called unrelated, but moves with these keys', 'Take it out of unrelated.'),
        (changes AND EXISTS (
             SELECT FROM pg_depend WHERE (classid, objid, objsubid, deptype) = (c.tableoid, rel, num, 'i')),
         '0A000', 'is part of a partition key',
         'The server cannot change that. Move the partitions to a new parent by hand.'),
        (changes AND EXISTS (
             SELECT FROM pg_type row JOIN pg_depend ON (refclassid, refobjid) = (row.tableoid, row.oid)
             JOIN pg_class holder ON (holder.tableoid, holder.oid) = (classid, objid) AND holder.relkind <> 'v'
             WHERE row.oid IN (c.reltype, (SELECT typarray FROM pg_type WHERE oid = c.reltype))),
         '0A000', 'is in a row type that another column stores', 'Change that column first.'),
        (changes AND attgenerated <> '' AND ((job->>'online')::boolean OR renumbers OR inherited OR twin = 'uuid'),
         '0A000', 'is a generated column', 'Drop its expression first.'),
        (changes AND attidentity <> '' AND generator IS NULL AND NOT inherited
             AND ((job->>'online')::boolean OR new_type <> 'bigint'::regtype),
         '0A000', 'would lose its identity', 'Drop the identity first.'),
        (generator IS NOT NULL AND EXISTS (
             SELECT FROM pg_depend own JOIN pg_depend use ON (use.refclassid, use.refobjid) = (own.classid, own.objid)
             WHERE (own.refclassid, own.refobjid, own.refobjsubid, own.deptype) = (c.tableoid, rel, num, 'i')),
         '0A000', 'has an identity whose sequence something else uses', 'Give that a sequence of its own.'),
        (generator ~ 'tsid_generate' AND old_default ~ 'snowflake_generate[(]' AND old_default !~ '''tsid''',
         '55000', 'has Snowflake ids, which would read as other times', 'Keep it as it is.'),
        (NOT (job->>'online')::boolean AND changes AND EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow)),
         '55000', 'is being changed online', 'Plan with online => true, and finish that.'),
        (EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow) AND atttypid <> new_type),
         '55000', 'is being changed to another type', 'Plan with that target, and finish it.'),
        (((job->>'online')::boolean AND changes OR generator = 'identity' OR renumbers AND is_key) AND row_security_active(rel),
         '42501', 'has rows that row security may hide', 'Plan and run this as a role with BYPASSRLS.'),
        (renumbers AND cardinality(origins) <> 1,
         '0A000', 'does not follow exactly one of these keys',
         'Give it a foreign key, which may be NOT VALID, or name the table that it refers to.'),
        (renumbers AND @extschema@.idgen_plan_is_polymorphic(rel, col)
             AND (rel, num) IN (SELECT rel, num FROM @extschema@.idgen_plan_named(job, 'also')),
         '0A000', 'refers to several tables',
         'Call it unrelated, and update it from the table of keys that the plan makes.'),
        (renumbers AND generator IS NULL AND old_default ~ '^[('']*[0-9a-f-]+([)'']|$)',
         '0A000', 'has an old key as its default', 'Drop that default first.'),
        (renumbers AND is_key AND rel = origins[1] AND (inherited OR relhassubclass),
         '0A000', 'is in a tree of tables', 'time_from takes ordinary tables.'),
        (renumbers AND is_key AND rel = origins[1] AND NOT EXISTS (
             SELECT FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
             WHERE (a.attrelid, a.attname) = (rel, (job->>'time_from')) AND typoutput::text ~ '^(timestamp(tz)?|date)_out$'),
         '42703', format('has no date or timestamp "%s" beside it', (job->>'time_from')), 'Each table needs that column.')
    ) AS problems (holds, code, problem, hint) WHERE holds
    UNION ALL
    -- Integers of any width can refer to each other.
    SELECT '0A000', format('column %s.%I also refers to %s, by constraint %I', tab, col, confrelid::regclass, conname),
           'Move that table in the same call.'
    FROM moved JOIN pg_constraint ON (conrelid, contype) = (rel, 'f') AND num = ANY (conkey)
    WHERE changes AND (new_type >= 16384 OR old_type >= 16384 OR renumbers)
      AND (confrelid, confkey[array_position(conkey, num)]) NOT IN (SELECT rel, num FROM moved)
    UNION ALL
    SELECT '55000', format('column %s may refer to %s, but has no foreign key', name, keys),
           'Name it in also, or in unrelated.'
    FROM @extschema@.idgen_plan_likely_referrers(job) WHERE (job->>'time_from') IS NOT NULL;
END;

-- It reads the ends of each key's index. Only time_from reads a whole table.
CREATE FUNCTION @extschema@.idgen_plan_bad_values(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    SELECT '55000', format('column %s.%I %s', tab, col, problem), hint
    FROM (SELECT *, (job->>'time_from') IS NOT NULL AS renumbers FROM @extschema@.idgen_plan_moved(job)) moved,
    format('SELECT t.%I::%s FROM %s t WHERE t.%1$I IS NOT NULL ORDER BY t.%1$I', col, twin, tab) sorted, LATERAL (VALUES
        ((job->>'target') = 'tsid' AND changes AND NOT renumbers
             AND (is_key OR (rel, num) IN (SELECT rel, num FROM @extschema@.idgen_plan_named(job, 'also'))),
         format('(%s LIMIT 1) < 0', sorted),
         'has negative keys, which are no tsids', 'Keep it a bigint, with a NULL target.'),
        (generator ~ 'tsid_generate' AND generator IS DISTINCT FROM old_default,
         format('(%s DESC LIMIT 1) > %s', sorted, @extschema@.tsid_min(now() + interval '1 day')::bigint),
         'has keys above those that tsid_generate() gives now',
         'They may be Snowflake ids, or random. Keep their generator.'),
        ((job->>'target') = 'ulid' AND is_key AND changes AND NOT renumbers,
         format('(%s DESC LIMIT 1) > %L', sorted,
                CASE WHEN old_default ~ 'gen_random_uuid|v4[(]' THEN repeat('0', 32)
                     ELSE @extschema@.idgen_uuid_v7_max(now() + interval '1 day')::text END),
         'has random UUIDs, which would read as random times',
         'Take base58 or shortuuid, or give the rows new keys with time_from.'),
        (renumbers AND is_key AND rel = origins[1],
         format('EXISTS (SELECT FROM %s WHERE isfinite(%I) IS NOT TRUE)', tab, coalesce((job->>'time_from'), '')),
         format('has rows with no time in "%s"', (job->>'time_from')), 'Give them one.')
    ) AS problems (applies, test, problem, hint)
    WHERE CASE WHEN applies THEN @extschema@.idgen_plan_query(rel::regclass, 'SELECT ' || test)::boolean END;
END;

-- Migration plans: objects that a plan could not keep.

CREATE FUNCTION @extschema@.idgen_plan_bad_dependents(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    SELECT '0A000', format('%s %s %s', (pg_identify_object(class, id, 0)).type, name, problem), hint
    FROM @extschema@.idgen_plan_dependents(job) LEFT JOIN pg_index ON kind = 'index' AND indexrelid = id, LATERAL (VALUES
        (kind = 'other' OR EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (class, id, 'e'))
             OR EXISTS (SELECT FROM pg_seclabel WHERE (objoid, classoid) = (id, class)),
         'depends on a column that moves, and cannot be made again', 'Drop it first.'),
        (NOT pg_has_role(coalesce(
             (SELECT proowner FROM pg_proc WHERE (tableoid, oid) = (class, id)),
             (SELECT pubowner FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
              WHERE (r.tableoid, r.oid) = (class, id)),
             (SELECT relowner FROM pg_class WHERE oid = on_rel)), 'USAGE'),
         'belongs to another role', 'Plan as a member of that role.'),
        (kind LIKE '%view' AND EXISTS (
             SELECT FROM pg_class c JOIN pg_attribute ON attrelid = c.oid, aclexplode(relacl || attacl)
             WHERE c.oid = id AND grantor <> relowner),
         'has a grant that is not from its owner', 'Grant that as the owner instead.'),
        (kind = 'generated' AND ((job->>'online')::boolean OR current_setting('server_version_num')::integer < 170000),
         'is generated from a column that moves', 'Drop it first. From PostgreSQL 17, an offline plan keeps it.'),
        (kind = 'generated' AND EXISTS (
             SELECT FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
             WHERE d.oid = id AND atttypid IN ('smallint'::regtype, 'integer'::regtype)
               AND pg_get_expr(adbin, adrelid) !~ '%'
               AND (adrelid, adnum) NOT IN (SELECT rel, num FROM @extschema@.idgen_plan_moved(job))),
         'is generated from a column that moves, and is too narrow for new keys', 'Change it to bigint first.'),
        (NOT indisvalid, 'is not valid', 'Rebuild or drop it.')
    ) AS problems (holds, problem, hint) WHERE holds
    UNION ALL
    SELECT '0A000',
           format('index %s has an operator class that is not for type %s', indexrelid::regclass, new_type::regtype),
           'Drop it first.'
    FROM @extschema@.idgen_plan_moved(job) JOIN pg_index ON indrelid = rel, generate_series(0, indnkeyatts - 1) n, pg_opclass class
    WHERE indkey[n] = num AND class.oid = indclass[n] AND new_type <> old_type AND NOT (opcdefault AND EXISTS (
        SELECT FROM pg_opclass WHERE (opcmethod, opcintype, opcdefault) = (class.opcmethod, new_type, true)))
    UNION ALL
    SELECT '42804', problem, 'Change it so that it takes either type, or drop it first.'
    FROM @extschema@.idgen_plan_type_error(job) problem WHERE problem IS NOT NULL;
END;

-- What only an offline plan can keep. Online, a moved column ends up last, and every row is written again.
CREATE FUNCTION @extschema@.idgen_plan_bad_online(job jsonb) RETURNS TABLE (code text, problem text, hint text) BEGIN ATOMIC
    WITH tables AS MATERIALIZED (
        SELECT DISTINCT rel, tab, relnamespace, relispartition
        FROM @extschema@.idgen_plan_moved(job) JOIN pg_class c ON c.oid = rel WHERE changes
    ), problems (problem) AS (
        SELECT format('%s %s cannot be made again without stopping its clients', kind, name)
        FROM @extschema@.idgen_plan_dependents(job)
        WHERE CASE kind
            WHEN 'materialized view' THEN (SELECT relispopulated FROM pg_class WHERE oid = id)
            WHEN 'index' THEN (SELECT indisexclusion OR NOT indimmediate FROM pg_index WHERE indexrelid = id)
            WHEN 'foreign key' THEN (SELECT relkind = 'p' FROM pg_constraint k JOIN pg_class c ON c.oid = confrelid
                                     WHERE k.oid = id) END
        UNION ALL
        -- The server prints a list of aliases after a table that was given one.
        SELECT format('%s %s takes the columns of a table by their position', kind, name)
        FROM @extschema@.idgen_plan_dependents(job), @extschema@.idgen_plan_definition(kind, id) definition
        WHERE @extschema@.idgen_plan_rename(definition, (SELECT jsonb_object_agg(tab, chr(1)) FROM tables))
              ~ (chr(1) || ' (AS )?("[^"]*"|[[:alnum:]_])+[(]')
           OR (class, id) IN (SELECT * FROM @extschema@.idgen_plan_positional(job))
        UNION ALL
        SELECT format('function %s of trigger %I takes the columns of %s by their position', tgfoid::regproc, tgname, tab)
        FROM tables JOIN pg_trigger ON tgrelid = rel JOIN pg_proc p ON p.oid = tgfoid
        WHERE prosrc ~* '(select|values [(]|values[(]|,)[[:space:]]*[(]?(new|old)[)]?[.][*]'
        UNION ALL
        SELECT format('trigger %I on %s would fire after the one that fills the new columns', tgname, tab)
        FROM tables JOIN pg_trigger ON tgrelid = rel
        WHERE tgtype & 3 = 3 AND tgname > '~idgen_new_' AND NOT tgname ^@ '~idgen_new_'
        UNION ALL
        SELECT format('table %s uses inheritance', tab) FROM tables
        WHERE rel IN (SELECT unnest(ARRAY[inhrelid, inhparent]) FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid
                      WHERE NOT c.relispartition)
        UNION ALL
        SELECT format('this role may not create the new indexes of %s', tab) FROM tables
        WHERE NOT has_schema_privilege(relnamespace, 'CREATE')
        UNION ALL
        SELECT format('rows of %s violate constraint %I, so they cannot be written again', tab, conname)
        FROM tables JOIN pg_constraint k ON conrelid = rel AND contype IN ('c', 'n') AND NOT convalidated,
             coalesce(pg_get_expr(conbin, rel), @extschema@.idgen_plan_names(rel, conkey) || ' IS NOT NULL') test
        WHERE CASE WHEN NOT conname ^@ 'idgen_new_' AND pg_get_constraintdef(k.oid) !~ 'NOT ENFORCED$' THEN
            @extschema@.idgen_plan_query(rel::regclass, format('SELECT EXISTS (SELECT FROM ONLY %s WHERE NOT %s)', tab, test))::boolean END
    )
    SELECT '0A000', problem, 'Change that first, or plan offline.' FROM problems;
END;

-- Migration plans: what a plan cannot see into, or cannot decide.

-- Those whose body names a moved column, or that take its old type in an argument that is named for it.
CREATE FUNCTION @extschema@.idgen_plan_functions_to_check(job jsonb) RETURNS TABLE (function regprocedure, columns text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT rel, num, old_type, format('%s.%I', tab, col) AS name, lower(col) AS col, lower(relname) AS tab, changes,
            is_key
        FROM @extschema@.idgen_plan_moved(job) JOIN pg_class c ON c.oid = rel
        WHERE NOT inherited AND (changes OR generator <> coalesce(old_default, ''))
    ), functions AS MATERIALIZED (
        SELECT p.oid, proargnames, coalesce(proallargtypes, ARRAY(SELECT unnest(proargtypes))) AS types,
               lower(concat(prosrc, pg_get_function_sqlbody(p.oid))) AS body
        FROM pg_proc p JOIN pg_language l ON l.oid = prolang
        WHERE p.oid >= 16384 AND lanname NOT IN ('c', 'internal') AND proname !~ '^idgen_'
          AND NOT EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (p.tableoid, p.oid, 'e'))
    ), words AS MATERIALIZED (
        SELECT oid, coalesce(word[1], word[2]) AS word
        FROM functions, regexp_matches(body, '"([^"\n]+)"|([[:alnum:]_]+)', 'g') word
        UNION SELECT tgfoid, lower(relname) FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid WHERE NOT tgisinternal
    ), found AS (
        -- Many tables have a column named id.
        SELECT oid, name FROM moved JOIN words ON word = col WHERE changes AND col <> 'id'
        UNION
        SELECT oid, name FROM moved JOIN words ON word = tab WHERE (oid, col) IN (SELECT oid, word FROM words)
        UNION
        SELECT oid, name FROM moved JOIN words ON word = concat(tab, '_', col, '_seq')
        UNION
        SELECT oid, name FROM moved JOIN words ON word = tab JOIN functions USING (oid)
        WHERE changes AND old_type = ANY (types)
        UNION
        SELECT oid, name
        FROM (SELECT name, old_type AS type, @extschema@.idgen_plan_stems(rel, num) AS stem FROM moved WHERE changes AND is_key) k
        JOIN (SELECT oid, type, @extschema@.idgen_plan_endings(name) AS stem
            FROM functions, unnest(types, proargnames) AS a (type, name)) f USING (type, stem)
    )
    SELECT oid::regprocedure, string_agg(name, ', ' ORDER BY name) FROM found GROUP BY oid;
END;

CREATE FUNCTION @extschema@.idgen_plan_notes(job jsonb) RETURNS TABLE (place bigint, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_moved(job)),
    changed AS (SELECT DISTINCT rel, tab FROM moved WHERE changes),
    generated AS (SELECT * FROM moved WHERE generator <> coalesce(old_default, ''))
    SELECT 1, format('Check function %s, which names or takes %s. The plan changes none of its types.',
                     function, columns)
    FROM @extschema@.idgen_plan_functions_to_check(job)
    UNION ALL
    SELECT 2, format('Column %s (%s) has no foreign key, but may refer to %s. '
                     'Name it in also to move it, or else in unrelated.', name, type, keys)
    FROM @extschema@.idgen_plan_likely_referrers(job)
    UNION ALL
    SELECT 3, format('Check %s %s, which has a column that moves and %s.', kind, name, doubt)
    FROM @extschema@.idgen_plan_dependents(job), @extschema@.idgen_plan_definition(kind, id) definition, LATERAL (VALUES
        (definition ~ '[)]::(integer|smallint)', 'a cast that is too narrow for new keys'),
        (kind = 'check' AND definition ~ ' <=? [(]?[0-9]', 'an upper limit'),
        ((job->>'time_from') IS NOT NULL AND kind <> 'default' AND definition ~ ' [<=>]+ ', 'may rely on its old values')
    ) AS doubts (holds, doubt) WHERE holds AND NOT derived
    UNION ALL
    SELECT 3, format('Check function %s, which takes or returns rows of %s. Its moved columns will come last.',
                     p.oid::regprocedure, tab)
    FROM changed JOIN pg_class c ON c.oid = rel
    JOIN (SELECT oid, unnest(prorettype || proargtypes::oid[]) FROM pg_proc) AS p (oid, type) ON type = reltype
    WHERE (job->>'online')::boolean GROUP BY p.oid, tab
    UNION ALL
    SELECT 4, format('Table %s is in publication %I. %s', tab, pubname, CASE
        WHEN (job->>'time_from') IS NOT NULL THEN 'Its new keys are not replicated, so its subscribers must copy it again.'
        WHEN (job->>'online')::boolean THEN 'Its subscribers need the new type, and meanwhile the columns named idgen_new_* too.'
        ELSE 'Its subscribers need the new type first.' END)
    FROM changed JOIN pg_publication_tables ON format('%I.%I', schemaname, tablename) = tab
    UNION ALL
    SELECT 4, format('Table %s is a subscriber. Its publisher needs the same change.', tab)
    FROM changed WHERE rel IN (SELECT srrelid FROM pg_subscription_rel)
    UNION ALL
    SELECT 5, format('Foreign table %s may refer to these keys. The plan changes neither it nor its server.',
        ftrelid::regclass)
    FROM pg_foreign_table WHERE ftrelid IN (
        SELECT attrelid FROM pg_attribute JOIN pg_foreign_table ON ftrelid = attrelid
        WHERE attnum > 0 AND attname IN (SELECT col FROM moved))
    UNION ALL
    SELECT 6, 'Subscribers, and foreign tables in other databases that read these tables, need columns that hold the new keys.'
    WHERE EXISTS (SELECT FROM moved WHERE changes) OR EXISTS (SELECT FROM generated)
    UNION ALL
    SELECT 7, 'Clients must read a new key with RETURNING, since lastval() and currval() no longer give it.'
              ' It is too large for a 32-bit integer or a JavaScript number, so send it as text.'
    WHERE EXISTS (SELECT FROM generated WHERE generator ~ 'tsid_generate')
    UNION ALL
    SELECT 7, format('Clients get these keys as the text of a %s. Those that want a %s must cast.', (job->>'target'),
        min(twin))
    FROM moved WHERE changes AND new_type >= 16384 HAVING count(*) > 0
    UNION ALL
    SELECT 8, format('Table %s is partitioned by its key. New keys need a partition that takes them.', tab)
    FROM generated WHERE relkind = 'p'
    UNION ALL
    SELECT 8, format('New keys of %s do not begin above the old ones, which may be random. To filter by a time t, write '
                     '%I >= %s.idgen_uuid_v7_min(t) AND %3$s.idgen_uuid_timestamp(%2$I) >= t.', tab, col, (job->>'schema'))
    FROM generated WHERE generator ~ 'uuid_v7' AND (job->>'time_from') IS NULL
    UNION ALL
    SELECT 8, format('The rows of materialized view %s are computed again.', name) FROM @extschema@.idgen_plan_dependents(job)
    WHERE kind = 'materialized view'
    UNION ALL
    SELECT 9, 'Old keys change, also in links and in other systems. Give each site its own node id before you run this.'
              ' A time with no zone is taken as UTC. Rows from before 2020 keep their order, at the start of that year.'
    WHERE (job->>'time_from') IS NOT NULL
    UNION ALL
    SELECT 9, 'Clients must name the columns that they select and insert, since the moved ones come last. A prepared statement'
              ' must cast them and its parameters to a type that holds old and new keys, or it fails when their type changes.'
              ' Run each step in a transaction of its own, and change these tables in no other way meanwhile.'
    WHERE (job->>'online')::boolean AND EXISTS (SELECT FROM changed);
END;

-- Migration plans: the defaults and sequences of moved columns.

-- Stage 1 comes before the types change, and stage 2 after their indexes are back.
CREATE FUNCTION @extschema@.idgen_plan_defaults(job jsonb) RETURNS TABLE (stage integer, place bigint[], statement text) BEGIN ATOMIC
    SELECT stage, ARRAY[rel::bigint, n], statement
    FROM @extschema@.idgen_plan_moved(job) JOIN pg_attribute ON (attrelid, attnum) = (rel, num) LEFT JOIN LATERAL (
        SELECT seqrelid::regclass, seqtypid, EXISTS (
                   SELECT FROM pg_depend user_of
                   LEFT JOIN pg_attrdef d ON (d.tableoid, d.oid) = (user_of.classid, user_of.objid)
                   WHERE (user_of.refclassid, user_of.refobjid) = ('pg_class'::regclass, seqrelid)
                     AND (d.oid IS NULL OR (adrelid, adnum) <> (rel, num) AND NOT (
                         @extschema@.idgen_plan_names(adrelid, ARRAY[adnum]) = quote_ident(col)
                         AND rel IN (SELECT pg_partition_ancestors(adrelid)::oid UNION ALL SELECT inhparent
                             FROM pg_inherits WHERE inhrelid = adrelid))))
        FROM pg_depend JOIN pg_sequence ON (classid, objid) = ('pg_class'::regclass, seqrelid)
        WHERE (refclassid, refobjid, refobjsubid, deptype) = ('pg_class'::regclass, rel, num, 'a') LIMIT 1
    ) AS owned (sequence, type, is_shared) ON true,
    format('ALTER TABLE %s ALTER %I ', tab, col) alter_column,
    LATERAL (SELECT generator IS NOT NULL AND (changes OR generator <> coalesce(old_default, '')),
                    changes OR generator = 'identity') AS decided (replaces, is_late),
    LATERAL (VALUES
        (1, 1, replaces AND attidentity <> '', alter_column || 'DROP IDENTITY'),
        (1, 2, replaces AND is_late AND old_default IS NOT NULL, alter_column || 'DROP DEFAULT'),
        (CASE WHEN is_late THEN 2 ELSE 1 END, 3, replaces AND generator <> 'identity', alter_column || 'SET DEFAULT '
            || generator),
        (1, 4, replaces AND NOT is_shared, format('DROP SEQUENCE %s', sequence)),
        (1, 4, replaces AND is_shared, format('ALTER SEQUENCE %s OWNED BY NONE', sequence)),
        (1, 5, NOT replaces AND changes AND type <> 'bigint'::regtype, format('ALTER SEQUENCE %s AS bigint', sequence)),
        (1, 6, NOT replaces AND changes AND (job->>'online')::boolean
            AND sequence IS NOT NULL, format('ALTER SEQUENCE %s OWNED BY %s.%I', sequence, tab, shadow)),
        (2, 7, generator = 'identity', alter_column || 'ADD GENERATED BY DEFAULT AS IDENTITY'),
        (2, 8, generator = 'identity',
            format('%s setval(pg_get_serial_sequence(%L, %L), greatest(max(%3$I), 1)) FROM %2$s',
                                              CASE WHEN (job->>'online')::boolean THEN 'PERFORM' ELSE 'SELECT' END, tab, col))
    ) AS statements (stage, n, applies, statement) WHERE applies;
END;

-- Migration plans: the steps of one transaction.

-- The new key of each counted row of a table, for time_from. A millisecond has 2,048 slots, those counters
-- with which the text has a letter. Each row takes the first slot of its time that is after the last row's.
CREATE FUNCTION @extschema@.idgen_plan_renumbering(job jsonb, tab text, col name, twin text) RETURNS text STABLE
RETURN CASE twin WHEN 'uuid' THEN format(
    'SELECT %2$I::uuid AS old, %4$s.idgen_uuid_v7_at(to_timestamp(greatest(extract(epoch FROM %3$I), 0))) AS new FROM %1$s
WHERE substr(%2$I::uuid::text, 15, 1) <> ''7''', tab, col, (job->>'time_from'), (job->>'schema'))
ELSE format(
    'SELECT old, (slot >> 11 << 22) | (node::bigint << 12) | ((slot & 1536) << 1) | 512 | (slot & 511) AS new
FROM (SELECT old, n + max(ms * 2048 - n) OVER (ORDER BY n) AS slot
      FROM (SELECT t.%2$I::bigint AS old, row_number() OVER (ORDER BY t.%3$I, t.%2$I) AS n, greatest(238419,
                floor(least(extract(epoch FROM t.%3$I), extract(epoch FROM now())) * 1000)::bigint - 1577836800000) AS ms
            FROM %1$s t WHERE t.%2$I::bigint < 1000000000000) dated) slots,
     %4$s.tsid_node(%4$s.tsid_generate()) node', tab, col, (job->>'time_from'), (job->>'schema')) END;

-- No trigger fires, since ALTER TABLE writes the new values.
CREATE FUNCTION @extschema@.idgen_plan_offline(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_moved(job)),
    defaults AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_defaults(job)),
    renumbered AS MATERIALIZED (
        SELECT m.*, 'pg_temp.idgen_keys_' || rel::text AS map
        FROM moved m WHERE (job->>'time_from') IS NOT NULL AND is_key AND rel = origins[1]
    ), generated AS MATERIALIZED (
        SELECT id, format('ALTER TABLE %s ALTER %I ', on_rel::regclass, attname) AS alter_column,
            pg_get_expr(adbin, adrelid) AS expression,
               attnotnull, on_rel, (SELECT conname FROM pg_constraint
                   WHERE (conrelid, contype, conkey) = (on_rel, 'n', ARRAY[attnum])), attname
        FROM @extschema@.idgen_plan_dependents(job) JOIN pg_attrdef d ON d.oid = id
        JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
        WHERE kind = 'generated' AND NOT derived AND (adrelid, adnum) NOT IN (SELECT rel, num FROM moved)
    ), not_nulls AS MATERIALIZED (
        SELECT k.oid, conname, rel, tab, relkind, @extschema@.idgen_plan_level(rel) AS level, pg_partition_root(rel) AS root, col
        FROM moved JOIN pg_constraint k ON (conrelid, contype, conkey) = (rel, 'n', ARRAY[num]) WHERE changes
    ), work (place, statement, note) AS (
        SELECT ARRAY[2, rel::bigint, n], statement, note FROM renumbered, LATERAL (VALUES
            (1, format('CREATE TEMP TABLE %s ON COMMIT DROP AS ', map) || @extschema@.idgen_plan_renumbering(job, tab, col, twin),
             format('Reads %s. To keep its old keys, copy this table before the COMMIT.', tab)),
            (2, format('ALTER TABLE %s ADD PRIMARY KEY (old)', map), NULL),
            (3, format('CREATE FUNCTION %s(%s) RETURNS %2$s STABLE '
                       'RETURN coalesce((SELECT new FROM %1$s WHERE old = $1), $1)', map, twin), NULL)
        ) AS s (n, statement, note)
        UNION ALL
        SELECT 3::bigint || place, statement, NULL FROM @extschema@.idgen_plan_drops(job)
        UNION ALL
        SELECT CASE stage WHEN 1 THEN 4 ELSE 9 END::bigint || place, statement, NULL FROM defaults
        UNION ALL
        SELECT ARRAY[stage, id::bigint, n], statement, NULL FROM generated, LATERAL (VALUES
            (5, 1, CASE WHEN attnotnull THEN alter_column || 'DROP NOT NULL' END),
            (5, 2, alter_column || 'SET EXPRESSION AS (NULL)'),
            (7, 1, alter_column || format('SET EXPRESSION AS (%s)', expression)),
            (7, 2, CASE WHEN conname IS NOT NULL
                THEN format('ALTER TABLE %s ADD CONSTRAINT %I NOT NULL %I', on_rel::regclass, conname, attname)
                        WHEN attnotnull THEN alter_column || 'SET NOT NULL' END)) AS s (stage, n, statement)
        UNION ALL
        -- From PostgreSQL 18, NOT NULL has a name, and a partition's would be replaced by its parent's.
        SELECT ARRAY[stage, turn, oid::bigint], statement, NULL FROM not_nulls, LATERAL (VALUES
            (5, level, format('ALTER TABLE ONLY %s DROP CONSTRAINT %I', tab, conname)),
            (7, -level, format('ALTER TABLE %s ADD CONSTRAINT %I %s', tab, conname,
                pg_get_constraintdef(oid)))) AS s (stage, turn, statement)
        WHERE relkind = 'p' AND (root, col) IN (SELECT root, col FROM not_nulls GROUP BY root, col
            HAVING count(DISTINCT conname) > 1)
        UNION ALL
        SELECT ARRAY[6, m.rel::bigint],
               format('ALTER TABLE %s ', m.tab)
                   || string_agg(format('ALTER %I TYPE %s', m.col, m.new_type::regtype) || CASE
                   WHEN map IS NOT NULL THEN format(' USING %s(%I::%s)', map, m.col, m.twin)
                   WHEN least(m.old_type, m.new_type) >= 16384 THEN format(' USING %I::%s', m.col, m.twin)
                       ELSE '' END, ', ' ORDER BY m.num),
               'ACCESS EXCLUSIVE. ' || CASE WHEN bool_or(map IS NOT NULL
                   OR m.old_type IN ('smallint'::regtype, 'integer'::regtype))
                   THEN 'Rewrites the table and its indexes.'
                       ELSE 'No rewrite, but the indexes on these columns are rebuilt.' END
        FROM moved m LEFT JOIN renumbered r ON r.rel = m.origins[1] WHERE m.changes AND NOT m.inherited
        GROUP BY m.rel, m.tab
        UNION ALL
        SELECT 8::bigint || place, statement, NULL FROM @extschema@.idgen_plan_creations(job)
        UNION ALL
        SELECT ARRAY[10, rel::bigint], 'DROP FUNCTION ' || map, NULL FROM renumbered
    ), tables AS (
        SELECT rel, tab, bool_or(changes) AS changes FROM moved
        WHERE changes AND NOT inherited OR rel IN (SELECT place[1] FROM defaults) GROUP BY rel, tab
    )
    SELECT place, statement, coalesce(note, CASE
        WHEN statement ~ '^(REFRESH|ALTER TABLE .* SET EXPRESSION)' THEN 'ACCESS EXCLUSIVE. Rewrites it.'
        WHEN statement ~ '^CREATE (UNIQUE )?INDEX' THEN 'SHARE. Reads the table. No rewrite.'
        WHEN statement ~ '^ALTER TABLE .* FOREIGN KEY'
            THEN 'SHARE ROW EXCLUSIVE on both tables. Reads them. No rewrite.'
        WHEN statement ~ '^(ALTER|DROP|CREATE (POLICY|RULE))' THEN 'At most ACCESS EXCLUSIVE. No rewrite.'
        ELSE 'No further lock. No rewrite.' END)
    FROM work WHERE statement IS NOT NULL
    UNION ALL
    SELECT ARRAY[n], statement, note FROM (
        SELECT string_agg(tab, ', ' ORDER BY rel), string_agg(tab, ', ' ORDER BY rel) FILTER (WHERE changes) FROM tables
            HAVING count(*) > 0
    ) AS names (locked, changed), LATERAL (VALUES
        (0::bigint, 'BEGIN', 'One transaction, so a failure changes nothing. In a migration that has its own, leave out BEGIN and COMMIT.'),
        (1, 'LOCK TABLE ' || locked, 'ACCESS EXCLUSIVE: no client reads or writes them until the COMMIT. No rewrite.'),
        (11, 'COMMIT', 'Frees the locks.'),
        (12, 'ANALYZE ' || changed, 'SHARE UPDATE EXCLUSIVE, which stops no client. No rewrite.')
    ) AS s (n, statement, note) WHERE statement IS NOT NULL;
END;

-- Migration plans: what the online steps call.

-- Takes ACCESS EXCLUSIVE locks until the transaction ends. Clients queue behind a request for one, and may
-- hold the next. So each try is short, and the next begins with the relation that was not to be had.
CREATE FUNCTION @extschema@.idgen_lock_briefly(relations regclass[]) RETURNS void LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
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
CREATE FUNCTION @extschema@.idgen_fill_pages(relation regclass, page bigint) RETURNS bigint
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp SET row_security = off SET enable_seqscan = off SET jit = off SET lock_timeout = 0 AS $$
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

-- Migration plans: the steps of an online change.

CREATE FUNCTION @extschema@.idgen_plan_locked(job jsonb, relations oid[], statements text[]) RETURNS text STABLE
RETURN 'DO ' || @extschema@.idgen_plan_quote(format(
    'BEGIN%s    PERFORM %s(ARRAY[%s]::regclass[]);%1$s    %4$s;%1$sEND', chr(10), '@extschema@.idgen_lock_briefly(regclass[])'::regprocedure::regproc,
    (SELECT string_agg(DISTINCT quote_literal(rel::regclass), ', ') FROM unnest(relations) rel WHERE rel <> 0),
    array_to_string(statements, ';' || chr(10) || '    ')));

CREATE FUNCTION @extschema@.idgen_plan_copier(rel oid, num smallint) RETURNS text STABLE
RETURN (SELECT format('%s.idgen_new_%s_%s()', relnamespace::regnamespace, rel, num) FROM pg_class WHERE oid = rel);

CREATE FUNCTION @extschema@.idgen_plan_new_columns(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (
        SELECT m.*, attnotnull, k.convalidated, coalesce(pg_partition_root(rel)::oid, rel) AS root,
               NOT EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow)) AS is_missing
        FROM @extschema@.idgen_plan_moved(job) m JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
        LEFT JOIN pg_constraint k ON (conrelid, conname) = (rel, shadow) WHERE changes
    )
    SELECT ARRAY[1, root::bigint], @extschema@.idgen_plan_locked(job, ARRAY[root], array_agg(statement ORDER BY n, rel, num)),
           'ACCESS EXCLUSIVE for a moment. No rewrite. To give up later, drop this function with CASCADE, and then the new column.'
    FROM moved, LATERAL (VALUES
        (1, is_missing AND NOT inherited, format('ALTER TABLE %s ADD %I %s', tab, shadow, new_type::regtype)),
        (2, is_missing AND NOT inherited,
            format('CREATE FUNCTION %s RETURNS trigger LANGUAGE plpgsql AS %L', @extschema@.idgen_plan_copier(rel, num),
            format('BEGIN NEW.%I := NEW.%I::%s; RETURN NEW; END', shadow, col, CASE twin WHEN 'uuid'
                THEN 'pg_catalog.uuid' ELSE twin END))),
        -- Triggers fire in the order of their names, and a user's may set the old column.
        (3, is_missing AND NOT inherited,
            format('CREATE TRIGGER %I BEFORE INSERT OR UPDATE ON %s FOR EACH ROW EXECUTE FUNCTION %s',
                                                 '~' || shadow, tab, @extschema@.idgen_plan_copier(rel, num))),
        (4, is_missing AND NOT inherited, format('ALTER TABLE %s ENABLE ALWAYS TRIGGER %I', tab, '~' || shadow)),
        (5, convalidated IS NULL AND relkind = 'r',
            format('ALTER TABLE %s ADD CONSTRAINT %I CHECK (%s) NOT VALID', tab, shadow,
            format(CASE WHEN attnotnull THEN '%I IS NOT NULL' ELSE '(%I IS NULL) = (%I IS NULL)' END, shadow, col)))
    ) AS s (n, applies, statement) WHERE applies GROUP BY root
    UNION ALL
    SELECT ARRAY[2, rel::bigint], 'DO ' || @extschema@.idgen_plan_quote(format('DECLARE
    page bigint := 0;
BEGIN
    WHILE page IS NOT NULL LOOP
        page := %s(%L::regclass, page);
        COMMIT;
    END LOOP;
    ANALYZE %2$s;
    ALTER TABLE %2$s %3$s;
END', '@extschema@.idgen_fill_pages(regclass, bigint)'::regprocedure::regproc, tab, string_agg(format('VALIDATE CONSTRAINT %I', shadow), ', ' ORDER BY num))),
           'Writes every row again, a few pages in each transaction. If the table has triggers, which do not fire,'
           ' each takes SHARE ROW EXCLUSIVE for a moment.'
    FROM moved WHERE relkind = 'r' AND convalidated IS NOT TRUE GROUP BY rel, tab;
END;

CREATE FUNCTION @extschema@.idgen_plan_copies(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH names AS MATERIALIZED (
        SELECT rel, jsonb_object_agg(quote_ident(col), quote_ident(shadow)) AS names FROM @extschema@.idgen_plan_moved(job)
        WHERE changes GROUP BY rel
    ), objects AS MATERIALIZED (
        SELECT d.*, names, 'idgen_new_' || id::text AS copy FROM @extschema@.idgen_plan_dependents(job) d
        LEFT JOIN names ON rel = on_rel
    )
    -- A unique copy comes as late as it can, since ON CONFLICT does not know of it.
    SELECT ARRAY[CASE WHEN own.indisunique AND NOT EXISTS (
                     SELECT FROM pg_depend WHERE (refclassid, refobjid) = (class, id) AND deptype = 'n') THEN 5 ELSE 3 END,
                 id::bigint, n], statement,
           concat('SHARE UPDATE EXCLUSIVE, which stops no client. Reads the table. No rewrite.', CASE WHEN own.indisunique
               THEN ' Until the last step, of two upserts of one new key at once, one can fail as a duplicate.' END)
    FROM objects JOIN pg_class c ON c.oid = id JOIN pg_index own ON own.indexrelid = id,
    format('%s.%s', relnamespace::regnamespace, copy) qualified
    LEFT JOIN pg_index made ON made.indexrelid = to_regclass(qualified), LATERAL (VALUES
        (1, CASE WHEN NOT made.indisvalid THEN 'DROP INDEX CONCURRENTLY ' || qualified END),
        (2, @extschema@.idgen_plan_index_definition(id, 'CONCURRENTLY ' || copy, names))) AS s (n, statement)
    WHERE kind = 'index' AND relkind = 'i' AND made.indisvalid IS NOT TRUE AND statement IS NOT NULL
    UNION ALL
    -- A partitioned table adopts the foreign keys of its partitions, and need not read them again.
    SELECT ARRAY[4, -@extschema@.idgen_plan_level(on_rel), id::bigint, n], statement, note
    FROM objects o JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id) JOIN pg_class c ON c.oid = on_rel
    LEFT JOIN names theirs ON theirs.rel = k.confrelid
    LEFT JOIN pg_constraint made ON (made.conrelid, made.conname) = (on_rel, copy),
         @extschema@.idgen_plan_names(on_rel, k.conkey) own_columns, @extschema@.idgen_plan_names(k.confrelid, k.confkey) their_columns,
         LATERAL (SELECT k.convalidated AND (kind = 'check' OR relkind = 'r'),
             'FOREIGN KEY (%s) REFERENCES %s(%s)') AS f (is_checked_later, head),
         LATERAL (SELECT CASE kind WHEN 'check' THEN @extschema@.idgen_plan_rename(pg_get_constraintdef(id), o.names) ELSE
             format(head, @extschema@.idgen_plan_rename(own_columns, o.names), k.confrelid::regclass,
                 @extschema@.idgen_plan_rename(their_columns, theirs.names))
             || coalesce(@extschema@.idgen_plan_rename(substr(pg_get_constraintdef(id),
                 1 + length(format(head, own_columns, k.confrelid::regclass, their_columns))),
                                        o.names), '') END) AS d (definition),
         LATERAL (VALUES
             (1, made.oid IS NULL, @extschema@.idgen_plan_locked(job, ARRAY[on_rel, k.confrelid],
                 ARRAY[format('ALTER TABLE %s ADD CONSTRAINT %s %s%s',
                  on_rel::regclass, copy, definition, CASE WHEN is_checked_later THEN ' NOT VALID' END)]),
              'ACCESS EXCLUSIVE for a moment. No rewrite.'),
             (2, is_checked_later AND made.convalidated IS NOT TRUE,
                 format('ALTER TABLE %s VALIDATE CONSTRAINT %s', on_rel::regclass, copy),
              'SHARE UPDATE EXCLUSIVE, which stops no client. Reads the table. No rewrite.')) AS s (n, applies,
                  statement, note)
    WHERE applies AND (kind = 'foreign key' OR NOT derived);
END;

CREATE FUNCTION @extschema@.idgen_plan_exchange(job jsonb) RETURNS TABLE (place bigint[], statement text, note text) BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_moved(job)),
    defaults AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_defaults(job)),
    objects AS MATERIALIZED (SELECT * FROM @extschema@.idgen_plan_dependents(job)),
    -- The statements that come first fail unless each earlier step has been run to its end.
    required (rel, name) AS (
        SELECT rel, shadow FROM moved WHERE changes AND relkind = 'r'
        UNION ALL
        SELECT on_rel, ('idgen_new_' || id::text)::name
        FROM objects JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id)
        WHERE convalidated AND (kind = 'foreign key' OR NOT derived)
    ), work (place, statement) AS (
        SELECT ARRAY[0::bigint], format(
            'IF (SELECT count(*) FROM pg_constraint WHERE convalidated AND (conrelid, conname) IN (VALUES %s))
       + (SELECT count(*) FROM pg_index WHERE indisvalid AND indexrelid = ANY (%L::regclass[])) <> %s THEN
        RAISE ''an earlier step has not ended'' USING HINT = ''Plan again.'';
    END IF', string_agg(format('(%L::regclass, %L)', rel::regclass, name), ', '), indexes,
        count(*) + cardinality(indexes))
        FROM required, LATERAL (SELECT ARRAY(SELECT format('%s.idgen_new_%s', relnamespace::regnamespace, id)
            FROM objects
                                             JOIN pg_class c ON c.oid = id
                                             WHERE kind = 'index' AND relkind = 'i')) AS i (indexes)
        GROUP BY indexes
        UNION ALL
        SELECT 1::bigint || place, statement FROM @extschema@.idgen_plan_drops(job)
        UNION ALL
        SELECT CASE stage WHEN 1 THEN 2 ELSE 7 END::bigint || place, statement FROM defaults
        UNION ALL
        SELECT ARRAY[stage, -@extschema@.idgen_plan_level(rel), rel::bigint, num, n], statement
        FROM moved JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
        LEFT JOIN pg_constraint k ON (conrelid, contype, conkey) = (rel, 'n', ARRAY[num]),
        LATERAL (VALUES
            (3, CASE WHEN NOT inherited THEN ARRAY[
                format('DROP FUNCTION %s CASCADE', @extschema@.idgen_plan_copier(rel, num)),
                    format('ALTER TABLE %s DROP %I', tab, col),
                format('ALTER TABLE %s RENAME %I TO %I', tab, shadow, col)] END),
            -- The check that is valid stands in for a scan. From PostgreSQL 18, NOT NULL has a name.
            (4, ARRAY[CASE WHEN k.oid IS NULL AND attnotnull
                THEN format('ALTER TABLE %s ALTER %I SET NOT NULL', tab, col)
                           WHEN k.oid IS NOT NULL AND NOT EXISTS (
                               SELECT FROM pg_inherits JOIN pg_constraint above ON above.conrelid = inhparent
                               WHERE inhrelid = rel AND above.conname = k.conname)
                           THEN format('ALTER TABLE %s ADD CONSTRAINT %I %s', tab, k.conname,
                               pg_get_constraintdef(k.oid)) END]),
            (5, ARRAY[CASE WHEN relkind = 'r' AND attnotnull
                THEN format('ALTER TABLE %s DROP CONSTRAINT %I', tab, shadow) END,
                      CASE WHEN generator IS NULL THEN format('ALTER TABLE ONLY %s ALTER %I SET DEFAULT ', tab, col)
                          || old_default END,
                      @extschema@.idgen_plan_comment(k.tableoid, k.oid, 0)] || @extschema@.idgen_plan_column_attributes(rel, num))
        ) AS s (stage, statements), unnest(statements) WITH ORDINALITY AS each (statement, n)
        WHERE changes AND statement IS NOT NULL
        UNION ALL
        SELECT 6::bigint || place, statement FROM @extschema@.idgen_plan_creations(job)
    )
    SELECT ARRAY[6::bigint], @extschema@.idgen_plan_locked(job, ARRAY(
               SELECT rel FROM moved WHERE changes AND NOT inherited OR rel IN (SELECT place[1] FROM defaults)
               UNION SELECT on_rel FROM objects WHERE NOT derived
               UNION SELECT confrelid FROM objects JOIN pg_constraint k ON (k.tableoid, k.oid) = (class, id)),
           array_agg(statement ORDER BY place)), 'ACCESS EXCLUSIVE for a moment. It reads no table. No rewrite.'
    FROM work HAVING count(*) > 0;
END;

-- Migration plans: the call.

CREATE FUNCTION @extschema@.idgen_plan_steps(job jsonb) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT @extschema@.idgen_plan_refuse(code, problem, hint) FROM @extschema@.idgen_plan_bad_dependents(job);
    SELECT @extschema@.idgen_plan_refuse(code, problem, hint) FROM @extschema@.idgen_plan_bad_online(job) WHERE (job->>'online')::boolean;
    SELECT row_number() OVER (ORDER BY statement IS NOT NULL, place, note)::integer, statement || ';', note FROM (
        SELECT ARRAY[place], NULL, note FROM @extschema@.idgen_plan_notes(job)
        UNION ALL SELECT * FROM @extschema@.idgen_plan_offline(job) WHERE NOT (job->>'online')::boolean
        UNION ALL SELECT * FROM @extschema@.idgen_plan_new_columns(job) WHERE (job->>'online')::boolean
        UNION ALL SELECT * FROM @extschema@.idgen_plan_copies(job) WHERE (job->>'online')::boolean
        UNION ALL SELECT * FROM @extschema@.idgen_plan_exchange(job) WHERE (job->>'online')::boolean
    ) AS steps (place, statement, note) ORDER BY 1;
END;

CREATE FUNCTION @extschema@.idgen_plan_for_columns(job jsonb) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT @extschema@.idgen_plan_refuse(code, problem, hint) FROM @extschema@.idgen_plan_bad_columns(job);
    SELECT @extschema@.idgen_plan_refuse(code, problem, hint) FROM @extschema@.idgen_plan_bad_values(job);
    SELECT * FROM @extschema@.idgen_plan_steps(job || (SELECT jsonb_build_object('dependents', coalesce(jsonb_agg(d), '[]'))
        FROM @extschema@.idgen_plan_find_dependents(job) d));
END;

-- With these settings, what the server prints reads back the same in any session.
CREATE FUNCTION @extschema@.idgen_plan_for_keys(job jsonb) RETURNS TABLE (step integer, statement text, note text) SET search_path = pg_catalog, pg_temp
SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3 SET quote_all_identifiers = off SET jit = off BEGIN ATOMIC
    SELECT @extschema@.idgen_plan_refuse(code, problem, hint) FROM @extschema@.idgen_plan_bad_arguments(job);
    SELECT * FROM @extschema@.idgen_plan_for_columns(job
        || (SELECT jsonb_build_object('moved', jsonb_agg(m)) FROM @extschema@.idgen_plan_find_moved(job) m));
END;

CREATE FUNCTION @extschema@.idgen_migration_plan(
    tables regclass[], target text DEFAULT NULL, online boolean DEFAULT false,
    also text[] DEFAULT '{}', unrelated text[] DEFAULT '{}', time_from name DEFAULT NULL
) RETURNS TABLE (step integer, statement text, note text) BEGIN ATOMIC
    SELECT * FROM @extschema@.idgen_plan_for_keys(jsonb_build_object(
        'tables', ARRAY(SELECT unnest(tables)::oid), 'target', lower(btrim(target)), 'online', online IS TRUE,
            'time_from', time_from,
        'also', @extschema@.idgen_plan_find_columns(also), 'unrelated', @extschema@.idgen_plan_find_columns(unrelated),
        'schema', (SELECT pronamespace::regnamespace FROM pg_proc
            WHERE oid = '@extschema@.tsid_generate()'::regprocedure)));
END;
COMMENT ON FUNCTION @extschema@.idgen_migration_plan(regclass[], text, boolean, text[], text[], name)
    IS 'the statements that move the keys of some tables, and all that refers to them';


DO $$
DECLARE
    function regprocedure;
BEGIN
    FOR function IN
        SELECT p.oid FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND proname ~ '^idgen_(plan_|lock_briefly|fill_pages)'
    LOOP
        EXECUTE format('COMMENT ON FUNCTION %s IS %L', function, 'internal: for migration plans');
    END LOOP;
END
$$;
SET LOCAL search_path = @extschema@, pg_temp;
-- Public ids

CREATE FUNCTION idgen_seal(prefix text, id bigint, secret bytea) RETURNS text
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 20;
CREATE FUNCTION idgen_unseal(prefix text, input text, secret bytea) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 20;
CREATE FUNCTION idgen_unseal_try(prefix text, input text, secret bytea) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 20;


-- Makes the user's own functions in the schema `home`, and the table of their secret. That has a schema to
-- itself with no USAGE, which keeps it closed after a restore under default privileges for tables. The
-- plans here are generic, so that none has the secret in it.
CREATE FUNCTION idgen_make_public_ids(roles regrole[], given bytea, home regnamespace, ours regnamespace)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    stored bytea;
    made record;
    function regprocedure;
    functions regprocedure[];
    statement text;
BEGIN
    IF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected to create in';
    ELSIF length(given) NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('a key of %s bytes is not allowed', length(given)),
            DETAIL = 'A secret has 32 to 64 bytes.';
    ELSIF EXISTS (SELECT FROM pg_namespace n LEFT JOIN pg_class ON (relnamespace, relname) = (n.oid, 'secret')
                  WHERE nspname = 'idgen_private'
                    AND (pg_get_userbyid(nspowner) <> current_user OR relowner <> nspowner)) THEN
        RAISE insufficient_privilege USING MESSAGE = 'schema "idgen_private" belongs to another role',
            HINT = 'Call this as the role that first did.';
    END IF;

    IF to_regclass('idgen_private.secret') IS NULL THEN
        IF to_regnamespace('idgen_private') IS NULL THEN
            CREATE SCHEMA idgen_private;
        END IF;
        CREATE TABLE idgen_private.secret (secret bytea NOT NULL);
        CREATE UNIQUE INDEX only_one_row ON idgen_private.secret ((true));
        ALTER TABLE idgen_private.secret ALTER secret SET STATISTICS 0;
        COMMENT ON TABLE idgen_private.secret IS 'with another secret, no public id that was given out can be read';
        IF given IS NULL THEN
            given := sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())
                            || uuid_send(gen_random_uuid()));
            RAISE NOTICE 'made a new secret for public ids' USING
                HINT = 'If these rows had public ids in another database, copy its idgen_private.secret over this one.';
        END IF;
    END IF;
    SELECT secret INTO stored FROM idgen_private.secret;
    IF stored <> given THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'this database has another secret already',
            HINT = 'To give up all of its public ids, first run TRUNCATE idgen_private.secret.';
    ELSIF coalesce(stored, given) IS NULL THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'idgen_private.secret is empty',
            HINT = 'Restore its row. Or pass a secret, with which no earlier public id can be read.';
    ELSIF stored IS NULL THEN
        INSERT INTO idgen_private.secret VALUES (given);
    END IF;

    -- With a form for tsid, a literal or an untyped parameter needs one for text, which reads either type.
    FOR made IN
        SELECT * FROM (VALUES
            ('public_id', 'id', 'bigint', 'text', 'idgen_seal(prefix, id'),
            ('public_id', 'id', format('%s.tsid', ours), 'text', 'idgen_seal(prefix, id::bigint'),
            ('public_id', 'id', 'text', 'text', format(
                'idgen_seal(prefix, CASE WHEN id ~ %L THEN id::bigint ELSE id::%s.tsid::bigint END',
                '^[[:space:]]*[-+]?[1-9][0-9]*[[:space:]]*$', ours)),
            ('private_id', 'input', 'text', 'bigint', 'idgen_unseal(prefix, input'),
            ('private_id_try', 'input', 'text', 'bigint', 'idgen_unseal_try(prefix, input')
        ) AS f (name, argument, type, result, call)
        WHERE argument = 'input' OR type = 'bigint' OR to_regtype(format('%s.tsid', ours)) IS NOT NULL
    LOOP
        function := to_regprocedure(format('%s.%s(text, %s)', home, made.name, made.type));
        IF strpos(pg_get_functiondef(function), 'FROM idgen_private.secret)') = 0 THEN
            RAISE duplicate_function USING MESSAGE = format('function %s already exists', function),
                HINT = 'Rename it, or call this with another current schema.';
        END IF;
        EXECUTE format('CREATE OR REPLACE FUNCTION %s.%s(prefix text, %s %s) RETURNS %s STABLE STRICT PARALLEL SAFE '
                       'SECURITY DEFINER RETURN %s.%s, coalesce((SELECT secret FROM idgen_private.secret), ''''))',
                       home, made.name, made.argument, made.type, made.result, ours, made.call);
        functions := functions || format('%s.%s(text, %s)', home, made.name, made.type)::regprocedure;
    END LOOP;

    FOR statement IN
        SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', object,
            coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM (SELECT 'SCHEMA idgen_private', nspacl, nspowner FROM pg_namespace WHERE nspname = 'idgen_private'
              UNION ALL
              SELECT 'idgen_private.secret', relacl, relowner FROM pg_class
              WHERE oid = to_regclass('idgen_private.secret')
              UNION ALL
              SELECT 'idgen_private.secret', attacl, quote_ident(current_user)::regrole FROM pg_attribute
              WHERE attrelid = to_regclass('idgen_private.secret')
              UNION ALL
              SELECT 'FUNCTION ' || oid::regprocedure::text, coalesce(proacl, acldefault('f', proowner)), proowner
              FROM pg_proc WHERE oid = ANY (functions)) AS objects (object, acl, owner), aclexplode(acl)
        WHERE grantee <> owner
    LOOP
        EXECUTE statement;
    END LOOP;
    IF array_to_string(roles, '') <> '' THEN
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s', array_to_string(functions, ', '),
            array_to_string(roles, ', '));
    END IF;
END
$$;
COMMENT ON FUNCTION idgen_make_public_ids(regrole[], bytea, regnamespace, regnamespace)
    IS 'internal: the work of idgen_create_public_ids';

CREATE FUNCTION idgen_create_public_ids(roles regrole[] DEFAULT '{}', secret bytea DEFAULT NULL) RETURNS void
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE;

COMMENT ON FUNCTION idgen_seal(text, bigint, bytea) IS 'the public id of a key, by this secret';
COMMENT ON FUNCTION idgen_unseal(text, text, bytea) IS 'the key of a public id, by this secret';
COMMENT ON FUNCTION idgen_unseal_try(text, text, bytea) IS 'as idgen_unseal, but NULL for text that is no such id';
COMMENT ON FUNCTION idgen_create_public_ids(regrole[], bytea)
    IS 'makes public_id, private_id and private_id_try for these roles, and stores their secret';
-- Default privileges may keep new functions from PUBLIC. But operators, casts, views and the planner
-- call the internal ones for any role, and those in SQL only call others, with the caller's rights.
SET LOCAL search_path = pg_catalog, pg_temp;
DO $$
DECLARE
    function regprocedure;
BEGIN
    FOR function IN
        SELECT p.oid FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = (e.tableoid, e.oid, 'e')
        JOIN pg_proc p ON (p.tableoid, p.oid) = (d.classid, d.objid)
        WHERE e.extname = 'idgen' AND NOT has_function_privilege('public', p.oid, 'EXECUTE')
          AND (obj_description(p.oid, 'pg_proc') LIKE 'internal:%' OR p.prosqlbody IS NOT NULL AND p.pronargs > 0)
    LOOP
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO PUBLIC', function);
    END LOOP;
END
$$;
SET LOCAL search_path = @extschema@, pg_temp;

-- These come last. Until the commit they stop the generators, whose callers may hold locks on tables.
ALTER SEQUENCE idgen_tsid_seq INCREMENT 9223372036854775807;
ALTER SEQUENCE idgen_snowflake_seq INCREMENT 9223372036854775807;
ALTER SEQUENCE idgen_wide_seq INCREMENT 9223372036854775807;
ALTER SEQUENCE idgen_shortid_seq INCREMENT 9223372036854775807;
