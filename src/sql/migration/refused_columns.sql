-- Migration plans: arguments, columns and values that are refused. Each function may assume that those
-- above it found nothing.

CREATE FUNCTION {{PLAN}}bad_arguments(job jsonb) RETURNS {{PROBLEMS}} BEGIN ATOMIC
    SELECT '22023', 'no table was given', 'Name those whose primary key moves.' WHERE job->'tables'->>0 IS NULL
    UNION ALL
    SELECT '22023', format('invalid target "%s"', {{TARGET}}),
           'It is NULL, bigint or uuid, or with the extension tsid, base58, shortuuid or ulid.'
    WHERE CASE WHEN {{TARGET}} IN ('tsid', 'base58', 'shortuuid', 'ulid')
               THEN to_regtype({{OURS}} || '.' || {{TARGET}}) IS NULL
               ELSE {{TARGET}} NOT IN ('bigint', 'uuid') END
    UNION ALL
    SELECT '22023', 'time_from cannot be used online', 'Clients would hold keys that have changed.'
    WHERE {{ONLINE}} AND {{TIME_FROM}} IS NOT NULL
    UNION ALL
    SELECT '42P16', format('%s has no primary key of one column', rel::regclass),
           'A column that refers to a key follows it.'
    FROM {{PLAN}}keys(job) WHERE num IS NULL
    UNION ALL
    SELECT '42703', format('column "%s" does not exist', name), 'Write it as table.column, or schema.table.column.'
    FROM (SELECT * FROM {{PLAN}}named(job, 'also') UNION ALL SELECT * FROM {{PLAN}}named(job, 'unrelated')) named
    WHERE rel IS NULL;
END;

CREATE FUNCTION {{PLAN}}bad_columns(job jsonb) RETURNS {{PROBLEMS}} BEGIN ATOMIC
    WITH moved AS MATERIALIZED (SELECT *, {{TIME_FROM}} IS NOT NULL AS renumbers FROM {{PLAN}}moved(job))
    SELECT code, format('column %s.%I %s', tab, col, problem), hint
    FROM moved m JOIN pg_class c ON c.oid = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
    JOIN pg_type t ON t.oid = old_type, LATERAL (VALUES
        (NOT pg_has_role(relowner, 'USAGE'),
         '42501', 'belongs to another role', 'Plan as its owner.'),
        (m.relkind NOT IN ('r', 'p') OR reloftype <> 0,
         '42809', 'is not in an ordinary table', 'Detach it, or change it by hand.'),
        (twin IS DISTINCT FROM {{PLAN}}twin(new_type) OR twin IS NULL,
         '42804', format('is of type %s, which cannot become %s', old_type::regtype, coalesce({{TARGET}}, 'a key')),
         'Integers become bigint or tsid, and UUIDs become uuid, base58, shortuuid or ulid.'),
        (typtype = 'd' AND new_type <> old_type,
         '0A000', format('would lose its domain %s', old_type::regtype), 'First change it to the base type.'),
        ((rel, num) IN (SELECT rel, num FROM {{PLAN}}named(job, 'unrelated')),
         '22023', 'is called unrelated, but moves with these keys', 'Take it out of unrelated.'),
        (changes AND EXISTS (
             SELECT FROM pg_depend WHERE (classid, objid, objsubid, deptype) = (c.tableoid, rel, num, 'i')),
         '0A000', 'is part of a partition key',
         'The server cannot change that. Move the partitions to a new parent by hand.'),
        (changes AND EXISTS (
             SELECT FROM pg_type row JOIN pg_depend ON (refclassid, refobjid) = (row.tableoid, row.oid)
             JOIN pg_class holder ON (holder.tableoid, holder.oid) = (classid, objid) AND holder.relkind <> 'v'
             WHERE row.oid IN (c.reltype, (SELECT typarray FROM pg_type WHERE oid = c.reltype))),
         '0A000', 'is in a row type that another column stores', 'Change that column first.'),
        (changes AND attgenerated <> '' AND ({{ONLINE}} OR renumbers OR inherited OR twin = 'uuid'),
         '0A000', 'is a generated column', 'Drop its expression first.'),
        (changes AND attidentity <> '' AND generator IS NULL AND NOT inherited
             AND ({{ONLINE}} OR new_type <> 'bigint'::regtype),
         '0A000', 'would lose its identity', 'Drop the identity first.'),
        (generator IS NOT NULL AND EXISTS (
             SELECT FROM pg_depend own JOIN pg_depend use ON (use.refclassid, use.refobjid) = (own.classid, own.objid)
             WHERE (own.refclassid, own.refobjid, own.refobjsubid, own.deptype) = (c.tableoid, rel, num, 'i')),
         '0A000', 'has an identity whose sequence something else uses', 'Give that a sequence of its own.'),
        (generator ~ 'tsid_generate' AND old_default ~ 'snowflake_generate[(]' AND old_default !~ '''tsid''',
         '55000', 'has Snowflake ids, which would read as other times', 'Keep it as it is.'),
        (NOT {{ONLINE}} AND changes AND EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow)),
         '55000', 'is being changed online', 'Plan with online => true, and finish that.'),
        (EXISTS (SELECT FROM pg_attribute WHERE (attrelid, attname) = (rel, shadow) AND atttypid <> new_type),
         '55000', 'is being changed to another type', 'Plan with that target, and finish it.'),
        (({{ONLINE}} AND changes OR generator = 'identity' OR renumbers AND is_key) AND row_security_active(rel),
         '42501', 'has rows that row security may hide', 'Plan and run this as a role with BYPASSRLS.'),
        (renumbers AND cardinality(origins) <> 1,
         '0A000', 'does not follow exactly one of these keys',
         'Give it a foreign key, which may be NOT VALID, or name the table that it refers to.'),
        (renumbers AND {{PLAN}}is_polymorphic(rel, col)
             AND (rel, num) IN (SELECT rel, num FROM {{PLAN}}named(job, 'also')),
         '0A000', 'refers to several tables',
         'Call it unrelated, and update it from the table of keys that the plan makes.'),
        (renumbers AND generator IS NULL AND old_default ~ '^[('']*[0-9a-f-]+([)'']|$)',
         '0A000', 'has an old key as its default', 'Drop that default first.'),
        (renumbers AND is_key AND rel = origins[1] AND (inherited OR relhassubclass),
         '0A000', 'is in a tree of tables', 'time_from takes ordinary tables.'),
        (renumbers AND is_key AND rel = origins[1] AND NOT EXISTS (
             SELECT FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
             WHERE (a.attrelid, a.attname) = (rel, {{TIME_FROM}}) AND typoutput::text ~ '^(timestamp(tz)?|date)_out$'),
         '42703', format('has no date or timestamp "%s" beside it', {{TIME_FROM}}), 'Each table needs that column.')
    ) AS problems (holds, code, problem, hint) WHERE holds
    UNION ALL
    -- Integers of any width can refer to each other.
    SELECT '0A000', format('column %s.%I also refers to %s, by constraint %I', tab, col, confrelid::regclass, conname),
           'Move that table in the same call.'
    FROM moved JOIN pg_constraint ON (conrelid, contype) = (rel, 'f') AND num = ANY (conkey)
    WHERE changes AND (new_type >= 16384 OR old_type >= 16384 OR renumbers)
      AND (confrelid, confkey[array_position(conkey, num)]) NOT IN (SELECT rel, num FROM moved)
    UNION ALL
    SELECT '55000', format('column %s may refer to %s, but has no foreign key', name, keys),
           'Name it in also, or in unrelated.'
    FROM {{PLAN}}likely_referrers(job) WHERE {{TIME_FROM}} IS NOT NULL;
END;

