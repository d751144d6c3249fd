-- Objects that must be dropped for a change, and then made again.

-- As pg_depend names an object. `part` is a column's number, or 0.
CREATE TYPE {{SCHEMA}}.idgen_sql_address AS (catalog oid, id oid, part integer);

-- How to drop one object and make it again. Any field may be NULL, as may any statement.
CREATE TYPE {{SCHEMA}}.idgen_sql_recipe AS (
    owner oid,
    -- The table or view that it belongs to.
    relation oid,
    -- The schema that it is created in, if making it needs the CREATE privilege there.
    schema oid,
    -- Why it cannot be made again.
    refusal text,
    -- Objects are made in ascending order of turn, where NULL is 0. Within a turn, each comes after
    -- all that it depends on. They are dropped in the opposite order.
    turn integer,
    drop text[],
    make text[],
    -- Statements that run once all objects have been made.
    finish text[],
    -- Whether ALTER TABLE ... TYPE on its column keeps it, so that only `finish` need run.
    survives_alter boolean,
    -- Whether it stores parsed SQL, which still has the types that it was parsed with.
    is_parsed boolean,

    -- The rest is for a table that is replaced by a copy, where `make` would keep clients waiting.
    -- `build` makes it on the copy beforehand, and `adopt` then takes the place of `make`.
    build text[],
    adopt text[],
    -- Or `make_unchecked` replaces `make`, and `check_later` runs once the locks are released.
    make_unchecked text[],
    check_later text[]
);

CREATE TYPE {{SCHEMA}}.idgen_sql_object AS (
    address {{SCHEMA}}.idgen_sql_address,
    -- As pg_identify_object() gives them.
    kind text,
    name text,
    -- Greater than the depth of every object that it depends on.
    depth integer,
    -- Whether it uses only the changing columns themselves, and no other object that is dropped.
    is_direct boolean,
    recipe {{SCHEMA}}.idgen_sql_recipe
);

-- A statement, the object that it is for, and that object's owner.
CREATE TYPE {{SCHEMA}}.idgen_sql_step AS (statement text, object text, owner oid);
