-- The records that describe a migration.

-- The arguments of the call, with their names looked up.
CREATE TYPE {{SCHEMA}}.idgen_sql_request AS (
    tables oid[],
    target text,
    online boolean,
    also {{SCHEMA}}.idgen_sql_address[],
    unrelated {{SCHEMA}}.idgen_sql_address[],
    time_from name,
    generate boolean,
    checked text[],
    -- The caller's search_path and time zone, which users' own functions may rely on.
    path text,
    zone text
);

-- A key that moves, or a column that holds such keys.
CREATE TYPE {{SCHEMA}}.idgen_sql_column AS (
    relation oid,
    number smallint,
    name name,
    -- Whether it is the key of one of the tables that were named.
    is_key boolean,
    -- Whether ALTER TABLE reaches it through its table's parent.
    is_inherited boolean,
    -- The tables whose keys it holds.
    origins oid[],
    old_type oid,
    new_type oid,
    -- Whether its values are replaced by others.
    is_renumbered boolean,
    -- Whether its type or its values change.
    changes boolean,
    -- A format() string that turns an expression for the old value into one for the new value.
    conversion text,
    old_default text,
    -- NULL if the default stays as it is, and "identity" if the column becomes an identity column.
    new_default text
);

CREATE TYPE {{SCHEMA}}.idgen_sql_migration AS (
    request {{SCHEMA}}.idgen_sql_request,
    columns {{SCHEMA}}.idgen_sql_column[],
    -- The tables with a column that changes.
    tables oid[],
    -- What must be dropped and made again.
    objects {{SCHEMA}}.idgen_sql_object[]
);

-- Something that the change may break. `argument` is the one that accepts it, given its `name`.
CREATE TYPE {{SCHEMA}}.idgen_sql_doubt AS (kind text, name text, reason text, argument text);
