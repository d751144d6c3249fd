-- Objects that must be dropped for a change, and then made again.

-- As pg_depend names an object. `part` is a column's number, or 0.
CREATE TYPE {{SCHEMA}}.idgen_sql_address AS (catalog oid, id oid, part integer);

-- What a kind of object says about one of them. Any field may be NULL, as may any statement.
CREATE TYPE {{SCHEMA}}.idgen_sql_recipe AS (
    owner oid,
    -- The table or view that it belongs to.
    relation oid,
    -- The schema that it is created in, if that takes a right.
    schema oid,
    -- Why it cannot be made again.
    refusal text,
    -- Objects are made by rising turn, where NULL is 0, and then after all that they depend on.
    -- They are dropped in the opposite order.
    turn integer,
    drop text[],
    make text[],
    -- What follows when all objects are there.
    finish text[],
    -- Whether it comes through ALTER TABLE ... TYPE on its column by itself, but for `finish`.
    survives_alter boolean,
    -- Whether it stores parsed SQL, which has the types of that time in it.
    is_parsed boolean,

    -- The rest is for a table that is replaced by a copy, where `make` would keep clients waiting.
    -- `build` makes it on the copy beforehand, and `adopt` then takes the place of `make`.
    build text[],
    adopt text[],
    -- Or `make_unchecked` takes that place, and `check_later` follows when clients go on again.
    make_unchecked text[],
    check_later text[]
);

CREATE TYPE {{SCHEMA}}.idgen_sql_object AS (
    address {{SCHEMA}}.idgen_sql_address,
    -- As pg_identify_object() gives them.
    kind text,
    name text,
    -- Greater than that of all that it depends on.
    depth integer,
    -- Whether it uses nothing that goes, but for the columns of its own table.
    is_direct boolean,
    recipe {{SCHEMA}}.idgen_sql_recipe
);

-- A statement, the object that it is for, and that object's owner.
CREATE TYPE {{SCHEMA}}.idgen_sql_step AS (statement text, object text, owner oid);

