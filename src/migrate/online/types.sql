-- What an online migration remembers.

CREATE TYPE {{SCHEMA}}.idgen_sql_phase AS ENUM
    ('copying', 'indexing', 'catching up', 'exchanging', 'validating');

-- A table that is being copied. A migration has a table of these, which its caller owns.
CREATE TYPE {{SCHEMA}}.idgen_sql_copy AS (
    source regclass,
    -- These two are the same in all rows.
    phase {{SCHEMA}}.idgen_sql_phase,
    waiting_for text,
    -- The copy, and the log of the keys whose rows differ in it. The trigger's function has the
    -- log's name. A partitioned table has no rows, and no log.
    copy regclass,
    log regclass,
    -- If either has changed, the table was altered and the copy is of no use.
    definition_hash text,
    trigger_version text,
    -- If the table's file is no longer this one, the table was truncated or rewritten.
    file oid,
    next_page bigint,
    pages bigint,
    rows_copied bigint,
    rows_in_all bigint,
    -- rows.sql explains these statements.
    copy_pages text,
    copy_changes text,
    copy_all text,
    mirror text,
    -- Only one row has these: the tables that the call named, the new types of all columns, the
    -- statements of this phase, and how many of them are done.
    named regclass[],
    goal text,
    statements text[],
    done integer
);

-- What one call knows from a step to the next. After an interruption it begins anew.
CREATE TYPE {{SCHEMA}}.idgen_sql_progress AS (
    is_done boolean,
    -- How long to sleep before the next step.
    sleep interval,
    has_begun boolean,
    -- The migration's state table, and one of the original tables. The exchange drops the latter,
    -- which is how a finished migration is told from a cancelled one.
    state regclass,
    first_table oid,
    restarts integer,
    -- The number of failed attempts at a lock, and the relation that the last one could not lock.
    attempts integer,
    busy oid,
    -- The transactions whose snapshots may be older than some rows of a copy.
    laggards text[],
    is_settled boolean,
    rounds integer,
    said_at timestamptz
);
