-- Objects that a migration could not keep.

CREATE PROCEDURE {{SCHEMA}}.idgen_sql_check_objects(migration {{SCHEMA}}.idgen_sql_migration)
LANGUAGE plpgsql {{PATH}} AS $$
DECLARE
    object {{SCHEMA}}.idgen_sql_object;
    obstacle text;
    index record;
BEGIN
    FOREACH object IN ARRAY migration.objects LOOP
        obstacle := {{SCHEMA}}.idgen_sql_obstacle(object.recipe);
        IF obstacle IS NOT NULL THEN
            CALL {{SCHEMA}}.idgen_sql_reject(
                '0A000',
                format('%s %s %s', object.kind, object.name, obstacle),
                CASE
                    WHEN (object.recipe).refusal IS NULL THEN
                        'Migrate as a role that may do that.'
                    WHEN (migration.request).online THEN
                        'Change or drop it first, or migrate offline.'
                    ELSE
                        'It depends on a column that moves. Change or drop it first.'
                END);
        END IF;
    END LOOP;

    -- An index can follow its column only from one default operator class to another.
    SELECT i.indexrelid::regclass AS name, m.new_type::regtype AS type
    INTO index
    FROM unnest(migration.columns) m
    JOIN pg_index i ON i.indrelid = m.relation,
         generate_series(0, i.indnkeyatts - 1) place,
         pg_opclass old
    WHERE i.indkey[place] = m.number
      AND old.oid = i.indclass[place]
      AND m.new_type <> m.old_type
      AND NOT (old.opcdefault AND EXISTS (
          SELECT FROM pg_opclass new
          WHERE new.opcmethod = old.opcmethod
            AND new.opcdefault
            AND new.opcintype IN (
                m.new_type,
                CASE old.opcintype WHEN 'anyarray'::regtype THEN old.opcintype END)));
    IF FOUND THEN
        CALL {{SCHEMA}}.idgen_sql_reject(
            '0A000',
            format('index %s has an operator class that is not for type %s',
                   index.name, index.type),
            'Drop it first.'::text);
    END IF;
END $$;
