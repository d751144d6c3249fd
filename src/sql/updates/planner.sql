-- tsid and bigint are ordered as numbers, and the planner needs less.

@include install/planner.sql
@include updates/as_numbers.sql PREFIX=tsid_bigint LEFT=tsid RIGHT=bigint
@include updates/as_numbers.sql PREFIX=idgen_bigint_tsid LEFT=bigint RIGHT=tsid
@include install/tsid_bigint.sql

-- These lose their planner support.
@include updates/orderings.sql PREFIX=tsid SYMBOL=tsid LEFT=tsid RIGHT=tsid
@include updates/orderings.sql PREFIX=idgen_bigint SYMBOL=tsid LEFT=bigint RIGHT=bigint

DROP OPERATOR pg_catalog.##>## (bigint, bigint), pg_catalog.##>=## (bigint, bigint);

-- The server's estimators take the place of two of ours.
@include template/trusted_path.sql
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
@include template/usual_path.sql

DROP FUNCTION idgen_twin_eq_support(internal), idgen_twin_list(boolean), idgen_twin_list_support(internal),
    idgen_unsigned_low(bigint), idgen_unsigned_high(bigint), idgen_unsigned_from(bigint, bigint),
    idgen_unsigned_extreme(bigint[], boolean, boolean), idgen_unsigned_start(bigint, regclass, internal),
    idgen_unsigned_start_support(internal), idgen_unsigned_sel(internal, oid, internal, integer),
    idgen_range_joinsel(internal, oid, internal, smallint, internal);
