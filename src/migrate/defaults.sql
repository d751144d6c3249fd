-- The defaults and the sequences of the columns that move.

-- Whether a default calls one of idgen's functions, and not just a user's with a like name.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_our_generator(expression text) RETURNS boolean IMMUTABLE
RETURN coalesce(expression ~ '[.](idgen_\w+|(base58|comb|cuid2|ksuid|nanoid|objectid|pushid|rsxid|'
                             'shortid|shortuuid|snowflake|tsid|typeid|ulid)_generate)[(]', false);

-- The default that a column gets: an expression, "identity", or NULL if it keeps what it has.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_new_default(
    moved {{SCHEMA}}.idgen_sql_column, request {{SCHEMA}}.idgen_sql_request)
RETURNS text LANGUAGE plpgsql STABLE {{PATH}} AS $$
DECLARE
    is_origin boolean := moved.is_key AND moved.relation = ANY (moved.origins);
    is_uuid boolean := {{SCHEMA}}.idgen_sql_twin(moved.new_type) = 'uuid';
    generator text := {{SCHEMA}}.idgen_sql_our_schema() || CASE
        WHEN request.target NOT IN ('bigint', 'uuid') THEN format('.%s_generate()', request.target)
        WHEN is_uuid THEN '.idgen_uuid_v7()'
        ELSE '.tsid_generate()'
    END;
BEGIN
    IF is_origin AND (request.generate OR moved.is_renumbered) THEN
        RETURN CASE WHEN moved.changes THEN generator ELSE nullif(generator, moved.old_default) END;
    ELSIF {{SCHEMA}}.idgen_sql_twin(moved.old_type) = 'text' AND NOT moved.is_inherited THEN
        RETURN '(' || regexp_replace(moved.old_default, '^[(](.*[(][)])[)]::text$', '\1') || ')::'
               || moved.new_type::regtype;
    ELSIF is_origin AND request.target IS NOT NULL
          AND {{SCHEMA}}.idgen_sql_is_our_generator(moved.old_default)
    THEN
        -- The key leaves idgen, so a built-in default replaces our generator. The exception is a
        -- repeat of the call that turned integers into UUIDs, known by its map of old keys.
        RETURN CASE
            WHEN NOT is_uuid THEN 'identity'
            WHEN moved.changes OR to_regclass({{SCHEMA}}.idgen_sql_map_of(moved.relation)) IS NULL
                THEN 'gen_random_uuid()'
        END;
    END IF;
    RETURN NULL;
END $$;

-- The sequences that a column's default calls, or that the column owns.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_sequences_of(relation oid, number smallint)
RETURNS TABLE (sequence regclass, is_owned boolean, is_identity boolean)
LANGUAGE plpgsql STABLE ROWS 1 {{PATH}} AS $$
BEGIN
    RETURN QUERY
        SELECT s.seqrelid::regclass, bool_or(tie.how = 'a'), bool_or(tie.how = 'i')
        FROM (
            SELECT d.objid, d.deptype
            FROM pg_depend d
            WHERE (d.refclassid, d.refobjid, d.refobjsubid, d.classid)
                  = ('pg_class'::regclass, relation, number, 'pg_class'::regclass)
            UNION ALL
            SELECT d.refobjid, 'n'
            FROM pg_attrdef a
            JOIN pg_depend d ON (d.classid, d.objid) = (a.tableoid, a.oid)
            WHERE (a.adrelid, a.adnum, d.refclassid) = (relation, number, 'pg_class'::regclass)
        ) AS tie (id, how)
        JOIN pg_sequence s ON s.seqrelid = tie.id
        GROUP BY s.seqrelid;
END $$;

-- Whether a sequence has any user besides that column's default, in its table or a descendant.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_shared(sequence regclass, moved {{SCHEMA}}.idgen_sql_column)
RETURNS boolean LANGUAGE sql STABLE {{PATH}} AS $$
    WITH RECURSIVE tree (relation) AS (
        SELECT moved.relation
        UNION
        SELECT i.inhrelid FROM tree t JOIN pg_inherits i ON i.inhparent = t.relation
    )
    SELECT EXISTS (
        SELECT FROM pg_depend d
        LEFT JOIN pg_attrdef e ON (e.tableoid, e.oid) = (d.classid, d.objid)
        LEFT JOIN pg_attribute a ON (a.attrelid, a.attnum) = (e.adrelid, e.adnum)
        WHERE (d.refclassid, d.refobjid) = ('pg_class'::regclass, sequence)
          AND (a.attname = moved.name AND a.attrelid IN (TABLE tree)) IS NOT TRUE)
$$;

-- Statements that let a sequence use the range of bigint. A key's sequence may have been reversed,
-- restarted below zero or made to cycle, to put off overflow. It then resumes above all keys.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_widen_sequence(
    sequence regclass, moved {{SCHEMA}}.idgen_sql_column)
RETURNS text[] LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    old pg_sequence := (SELECT s FROM pg_sequence s WHERE s.seqrelid = sequence);
    last bigint;
    greatest_keys text;
BEGIN
    EXECUTE format('SELECT last_value FROM %s', sequence) INTO last;
    IF moved.is_key AND (last < 0 OR old.seqincrement < 0 OR old.seqcycle AND moved.changes) THEN
        SELECT string_agg(format('(SELECT max(%s)::bigint FROM %s)',
                                 {{SCHEMA}}.idgen_sql_column_names(u.relation, ARRAY[u.number]),
                                 u.relation::regclass),
                          ', ')
        INTO greatest_keys
        FROM (
            SELECT moved.relation, moved.number
            UNION
            SELECT a.adrelid, a.adnum
            FROM pg_depend d
            JOIN pg_attrdef a ON (a.tableoid, a.oid) = (d.classid, d.objid)
            JOIN pg_attribute c ON (c.attrelid, c.attnum) = (a.adrelid, a.adnum)
            WHERE (d.refclassid, d.refobjid) = ('pg_class'::regclass, sequence)
              AND {{SCHEMA}}.idgen_sql_twin(c.atttypid) = 'bigint'
        ) AS u (relation, number);
        RETURN ARRAY[
            format('ALTER SEQUENCE %s AS bigint INCREMENT %s NO MAXVALUE NO CYCLE MINVALUE %s',
                   sequence, abs(old.seqincrement), least(old.seqmin, 0)),
            format('SELECT setval(%L, greatest(0, %s))', sequence, greatest_keys)];
    ELSIF old.seqtypid <> 'bigint'::regtype THEN
        RETURN ARRAY[format('ALTER SEQUENCE %s AS bigint', sequence)];
    ELSIF old.seqmax IN (32767, 2147483647) THEN
        RETURN ARRAY[format('ALTER SEQUENCE %s NO MAXVALUE', sequence)];
    END IF;
    RETURN NULL;
END $$;

-- Statements that drop the old defaults and identities, before the types change.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_before_types(columns {{SCHEMA}}.idgen_sql_column[])
RETURNS text[] LANGUAGE sql STABLE {{PATH}} AS $$
    SELECT ARRAY(
        SELECT format('ALTER TABLE %s ALTER %I DROP %s', m.relation::regclass, m.name,
                      CASE a.attidentity WHEN '' THEN 'DEFAULT' ELSE 'IDENTITY' END)
        FROM unnest(columns) m
        JOIN pg_attribute a ON (a.attrelid, a.attnum) = (m.relation, m.number)
        WHERE m.new_default IS NOT NULL
          AND (a.attidentity <> ''
               OR m.old_default IS NOT NULL AND (m.changes OR m.new_default = 'identity'))
        ORDER BY m.relation, m.number)
$$;

-- Statements that set the new defaults and adjust the sequences. They run once the types have
-- changed and the indexes are back.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_after_types(columns {{SCHEMA}}.idgen_sql_column[])
RETURNS text[] LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    moved {{SCHEMA}}.idgen_sql_column;
    alter_column text;
    used record;
    statements text[] := '{}'::text[];
BEGIN
    FOREACH moved IN ARRAY columns LOOP
        CONTINUE WHEN moved.is_inherited AND NOT moved.is_key;
        alter_column := format('ALTER TABLE %s ALTER %I ', moved.relation::regclass, moved.name);
        IF moved.new_default = 'identity' THEN
            statements := statements || ARRAY[
                alter_column || 'ADD GENERATED BY DEFAULT AS IDENTITY',
                format('SELECT setval(pg_get_serial_sequence(%L, %L), greatest(max(%2$I), 1)) '
                       'FROM %1$s',
                       moved.relation::regclass, moved.name)];
        ELSIF moved.new_default IS NOT NULL THEN
            statements := statements || (alter_column || 'SET DEFAULT ' || moved.new_default);
        END IF;

        FOR used IN
            SELECT * FROM {{SCHEMA}}.idgen_sql_sequences_of(moved.relation, moved.number)
        LOOP
            IF moved.new_default IS NULL THEN
                CONTINUE WHEN {{SCHEMA}}.idgen_sql_is_our_generator(moved.old_default);
                statements := statements
                    || {{SCHEMA}}.idgen_sql_widen_sequence(used.sequence, moved);
            ELSIF used.is_owned THEN
                statements := statements || format(
                    CASE WHEN {{SCHEMA}}.idgen_sql_is_shared(used.sequence, moved)
                         THEN 'ALTER SEQUENCE %s OWNED BY NONE'
                         ELSE 'DROP SEQUENCE %s' END,
                    used.sequence);
            END IF;
        END LOOP;
    END LOOP;
    RETURN statements;
END $$;
