-- What idgen_reset() checks.

{{CREATE}} FUNCTION idgen_ids_between(
    expression pg_node_tree, generator regclass, since timestamptz, until timestamptz,
    OUT low bigint, OUT high bigint
) AS 'MODULE_PATHNAME' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_ids_between(pg_node_tree, regclass, timestamptz, timestamptz)
    IS 'internal: the range of ids that a default gives in a span of time';

@include template/trusted_path.sql
@include shared/refuse_repeats.sql SCHEMA=@extschema@ INTERNAL=@extschema@.idgen_
@include template/usual_path.sql

--# Any role can name any sequence in a default, and could thus block a reset. So a table counts
--# only if its owner may use the sequence, or that is one of ours, which every role may use.
CREATE FUNCTION idgen_may_draw(relation regclass, generator regclass) RETURNS boolean
LANGUAGE sql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
    SELECT c.relkind IN ('r', 'p') AND NOT pg_is_other_temp_schema(c.relnamespace)
           AND (has_sequence_privilege(c.relowner, generator, 'USAGE, UPDATE')
                OR generator = ANY (e.extconfig))
    FROM pg_class c, pg_extension e WHERE c.oid = relation AND e.extname = 'idgen'
$$;
COMMENT ON FUNCTION idgen_may_draw(regclass, regclass)
    IS 'internal: whether a table''s default can have drawn from a generator';

@include template/trusted_path.sql
{{CREATE}} FUNCTION @extschema@.idgen_before_reset(
    generator regclass, since timestamptz, until timestamptz
) RETURNS bigint LANGUAGE sql VOLATILE STRICT
BEGIN ATOMIC
    SELECT @extschema@.idgen_sql_need_read_committed('idgen_reset()'::text);
    SELECT count(@extschema@.idgen_refuse_repeats(relation, attnum, low, high)) FROM (
        SELECT d.relation, d.attnum, ids.low, ids.high
        FROM @extschema@.idgen_defaults() d,
             @extschema@.idgen_ids_between(d.expression, d.sequence, since, until) ids
        WHERE d.source = 'generator' AND d.sequence = generator
          AND @extschema@.idgen_may_draw(d.relation, generator)
        ORDER BY d.relation) AS drawing;
END;
@include template/usual_path.sql
COMMENT ON FUNCTION idgen_before_reset(regclass, timestamptz, timestamptz)
    IS 'internal: an error if a reset would repeat a stored id';
