-- Columns that cannot move.

-- What is wrong with moving one column, each with its SQLSTATE and a hint.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_column_problems(
    moved {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS TABLE (code text, problem text, hint text) LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    relation pg_class := (SELECT c FROM pg_class c WHERE c.oid = moved.relation);
    old pg_attribute := (
        SELECT a
        FROM pg_attribute a
        WHERE (a.attrelid, a.attnum) = (moved.relation, moved.number));
    old_twin text := {{SCHEMA}}.idgen_sql_twin(moved.old_type);
    new_twin text := {{SCHEMA}}.idgen_sql_twin(moved.new_type);
    address {{SCHEMA}}.idgen_sql_address := ROW('pg_class'::regclass, moved.relation, moved.number);
BEGIN
    RETURN QUERY SELECT p.code, p.problem, p.hint
    FROM (VALUES
        (NOT pg_has_role(relation.relowner, 'USAGE'),
         '42501', 'belongs to another role',
         'Migrate as its owner.'),

        (request.online
         AND moved.changes
         AND NOT (has_table_privilege(moved.relation, 'SELECT')
                  AND has_table_privilege(moved.relation, 'TRIGGER')
                  AND has_table_privilege(moved.relation, 'UPDATE, DELETE, TRUNCATE')
                  AND has_schema_privilege(relation.relowner, relation.relnamespace, 'USAGE')),
         '42501', 'is in a table whose owner lacks rights that a copy needs',
         'Grant it those on the table and USAGE on the schema, or migrate offline.'),

        (relation.relkind NOT IN ('r', 'p') OR relation.reloftype <> 0,
         '42809', 'is not in an ordinary table',
         'Detach it, or change it by hand.'),

        ((old_twin = new_twin OR new_twin = 'uuid' AND old_twin IS NOT NULL) IS NOT TRUE,
         '42804', format('is of type %s, which cannot become %s',
                         moved.old_type::regtype, coalesce(request.target, 'a key')),
         'Integers become bigint or tsid. With a target, they and text can also become UUIDs.'),

        (moved.new_type <> moved.old_type
         AND EXISTS (SELECT FROM pg_type t, pg_type element
                     WHERE t.oid = moved.old_type
                       AND element.oid IN (t.oid, t.typelem)
                       AND element.typtype = 'd'),
         '0A000', format('would lose its domain %s', moved.old_type::regtype),
         'First change it to the base type.'),

        (address = ANY (request.unrelated),
         '22023', 'is called unrelated, but moves with these keys',
         'Take it out of unrelated.'),

        (moved.changes
         AND EXISTS (SELECT FROM pg_depend d
                     WHERE (d.classid, d.objid, d.objsubid, d.deptype)
                           = (address.catalog, address.id, address.part, 'i')),
         '0A000', 'is part of a partition key',
         'The server cannot change that. Move the partitions to a new parent by hand.'),

        (moved.changes AND old.attgenerated <> '' AND moved.conversion <> '%s',
         '0A000', 'is a generated column',
         'Drop its expression first.'),

        (moved.changes
         AND old.attidentity <> ''
         AND moved.new_default IS NULL
         AND NOT moved.is_inherited
         AND (moved.new_type <> 'bigint'::regtype OR moved.is_renumbered),
         '0A000', 'would lose its identity',
         'Drop the identity first.'),

        (moved.new_default LIKE '%tsid_generate()'
         AND moved.old_default LIKE '%snowflake_generate(%'
         AND moved.old_default NOT LIKE '%''tsid''%',
         '55000', 'has Snowflake ids, which would read as other times',
         'Keep it as it is.'),

        (row_security_active(moved.relation)
         AND (request.online AND moved.changes
              OR moved.new_default = 'identity'
              OR moved.is_renumbered),
         '42501', 'has rows that row security may hide',
         'Migrate as a role with BYPASSRLS.')
    ) AS p (holds, code, problem, hint)
    WHERE p.holds;

    RETURN QUERY SELECT p.code, p.problem, p.hint
    FROM {{SCHEMA}}.idgen_sql_sequences_of(moved.relation, moved.number) s, LATERAL (VALUES
        (s.is_identity
         AND moved.new_default IS NOT NULL
         AND {{SCHEMA}}.idgen_sql_is_shared(s.sequence, moved),
         '0A000', 'has an identity whose sequence something else uses',
         'Give that a sequence of its own.'),

        (moved.new_default IS NULL
         AND NOT {{SCHEMA}}.idgen_sql_is_our_generator(moved.old_default)
         AND NOT pg_has_role(({{SCHEMA}}.idgen_sql_recipe_on(s.sequence::oid)).owner, 'USAGE'),
         '42501', format('draws from %s, which belongs to another role', s.sequence),
         'Migrate as a member of that role.')
    ) AS p (holds, code, problem, hint)
    WHERE p.holds;

    IF moved.is_renumbered THEN
        RETURN QUERY SELECT * FROM {{SCHEMA}}.idgen_sql_renumbering_problems(moved, request);
    END IF;
END $$;

CREATE FUNCTION {{SCHEMA}}.idgen_sql_renumbering_problems(
    moved {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS TABLE (code text, problem text, hint text) LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    is_origin boolean := moved.is_key AND moved.relation = moved.origins[1];
    origin_type oid := (
        SELECT a.atttypid
        FROM unnest(moved.origins[1:1]) origin
        JOIN pg_attribute a
            ON (a.attrelid, a.attnum) = (origin, {{SCHEMA}}.idgen_sql_key_of(origin)));
    old_twin text := {{SCHEMA}}.idgen_sql_twin(moved.old_type);
    new_twin text := {{SCHEMA}}.idgen_sql_twin(moved.new_type);
    address {{SCHEMA}}.idgen_sql_address := ROW('pg_class'::regclass, moved.relation, moved.number);
BEGIN
    RETURN QUERY SELECT p.code, p.problem, p.hint
    FROM (VALUES
        (request.online,
         '22023', 'would get new keys, which cannot be done online',
         'Clients would hold keys that have changed.'),

        (cardinality(moved.origins) <> 1 OR {{SCHEMA}}.idgen_sql_twin(origin_type) <> old_twin,
         '0A000', 'does not follow exactly one of these keys',
         'Give it a foreign key, which may be NOT VALID, or name the table that it refers to.'),

        (address = ANY (request.also)
         AND {{SCHEMA}}.idgen_sql_is_polymorphic(moved.relation, moved.name),
         '0A000', 'refers to several tables',
         'Call it unrelated, and update it from the table of old keys.'),

        (moved.new_default IS NULL
         AND NOT moved.is_inherited
         AND moved.old_default !~ '^(NULL|''\{\}''|ARRAY\[\])::'
         AND (moved.old_default !~ '[a-z][(]' OR old_twin <> new_twin),
         '0A000', 'has an old key as its default',
         'Drop that default first.'),

        (is_origin AND to_regclass({{SCHEMA}}.idgen_sql_map_of(moved.relation)) IS NOT NULL,
         '42P07', format('has its old keys in %s already',
                         {{SCHEMA}}.idgen_sql_map_of(moved.relation)),
         'Drop or rename that table.'),

        (is_origin
         AND NOT has_schema_privilege(
             (SELECT c.relnamespace FROM pg_class c WHERE c.oid = moved.relation), 'CREATE'),
         '42501', 'is in a schema where this role may not create the table of its old keys',
         'Grant CREATE on the schema.'),

        (is_origin
         AND request.time_from IS NOT NULL
         AND NOT EXISTS (
             SELECT FROM pg_attribute a
             JOIN pg_type t ON t.oid = a.atttypid
             WHERE (a.attrelid, a.attname) = (moved.relation, request.time_from)
               AND t.typoutput::text IN ('timestamptz_out', 'timestamp_out', 'date_out')),
         '42703', format('has no date or timestamp "%s" beside it', request.time_from),
         'Each table needs that column.')
    ) AS p (holds, code, problem, hint)
    WHERE p.holds;
END $$;

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_columns(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    wrong record;
BEGIN
    FOR wrong IN
        SELECT m.relation, m.name, p.code, p.problem, p.hint
        FROM unnest(migration.columns) m,
             {{SCHEMA}}.idgen_sql_column_problems(m, migration.request) p
        UNION ALL
        -- A foreign key to a column that does not move. That is no problem if the column is only
        -- widened, since integers of any width can refer to each other.
        SELECT m.relation, m.name, '0A000',
               format('also refers to %s, by constraint %I', k.confrelid::regclass, k.conname),
               'Move that table in the same call.'
        FROM unnest(migration.columns) m
        JOIN pg_constraint k ON k.conrelid = m.relation AND m.number = ANY (k.conkey)
        WHERE k.contype = 'f'
          AND m.changes
          AND (m.conversion <> '%s' OR greatest(m.old_type, m.new_type) >= 16384)
          AND (k.confrelid, k.confkey[array_position(k.conkey, m.number)])
              NOT IN (SELECT other.relation, other.number FROM unnest(migration.columns) other)
        LIMIT 1
    LOOP
        CALL {{SCHEMA}}.idgen_sql_reject(
            wrong.code,
            format('column %s %s',
                   {{SCHEMA}}.idgen_sql_column_name(wrong.relation, wrong.name), wrong.problem),
            wrong.hint);
    END LOOP;
END $$;
