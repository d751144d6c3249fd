-- What idgen_reset() checks.

CREATE FUNCTION idgen_ids_between(
    expression pg_node_tree, generator regclass, since timestamptz, until timestamptz, OUT low bigint, OUT high bigint
) AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_ids_between(pg_node_tree, regclass, timestamptz, timestamptz)
    IS 'internal: the range of ids that a default gives in a span of time';

@include shared/refuse_repeats.sql INTERNAL=idgen_

--# Any role can name any sequence in a default. It counts if the role can also draw from it.
@include template/trusted_path.sql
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
@include template/usual_path.sql
COMMENT ON FUNCTION idgen_before_reset(regclass, timestamptz, timestamptz)
    IS 'internal: an error if a reset would repeat a stored id';
