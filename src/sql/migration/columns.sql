-- Migration plans: what refers to a key.
--#
--# A moved column is `inherited` if ALTER TABLE reaches it through its parent. It `changes` if its type or
--# its values do, and is then `shadow` during an online change. `origins` are the keys that it follows.
--# A key's `generator` is its new default: a call, 'identity', or NULL to keep what it has.
@set COLUMN="rel oid, num smallint, tab text, col name, relkind text, inherited boolean, old_type oid, new_type oid, twin text"
@set COLUMN="{{COLUMN}}, changes boolean, shadow name, origins oid[], is_key boolean, old_default text, generator text"

-- The columns that `also` or `unrelated` names, by the caller's search path.
CREATE FUNCTION {{PLAN}}find_columns(names text[]) RETURNS jsonb BEGIN ATOMIC
    SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'rel', attrelid, 'num', attnum)), '[]')
    FROM unnest(names) name, parse_ident(name) parts, cardinality(parts) n LEFT JOIN LATERAL (
        SELECT attrelid, attnum FROM pg_attribute
        WHERE attrelid = to_regclass(CASE WHEN n IN (2, 3)
            THEN concat_ws('.', quote_ident(parts[n - 2]), quote_ident(parts[n - 1])) END)
          AND attname = parts[n] AND attnum > 0) found ON true;
END;

CREATE FUNCTION {{PLAN}}named(job jsonb, list text) RETURNS TABLE (name text, rel oid, num smallint) IMMUTABLE
BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->list) AS named (name text, rel oid, num smallint);
END;

-- `num` is NULL for a table with no primary key of one column.
CREATE FUNCTION {{PLAN}}keys(job jsonb) RETURNS TABLE (rel oid, num smallint) STABLE BEGIN ATOMIC
    SELECT DISTINCT name::oid, conkey[1] FROM jsonb_array_elements_text(job->'tables') name
    LEFT JOIN pg_constraint ON (conrelid, contype, cardinality(conkey)) = (name::oid, 'p', 1);
END;

-- bigint or uuid, for a type whose values are those of that one.
CREATE FUNCTION {{PLAN}}twin(type oid) RETURNS text STABLE
RETURN (SELECT CASE WHEN typoutput::text ~ '(^int[248]out|[.]tsid_out)$' THEN 'bigint'
                    WHEN typoutput::text ~ '(^uuid|[.](base58|shortuuid|ulid))_out$' THEN 'uuid' END
        FROM pg_type WHERE oid = type);

-- What a table's rows may be called in the names of other columns: orders, order and order_id.
CREATE FUNCTION {{PLAN}}stems(rel oid, num smallint) RETURNS SETOF text STABLE ROWS 4 BEGIN ATOMIC
    SELECT DISTINCT stem FROM pg_class c JOIN pg_attribute ON (attrelid, attnum) = (c.oid, num),
         regexp_replace(lower(relname), '[ _]', '', 'g') name,
         unnest(ARRAY[name, regexp_replace(name, 's$', ''), regexp_replace(name, 'es$', ''),
             regexp_replace(name, 'ies$', 'y'),
                      regexp_replace(lower(attname), '[ _]|(uu)?id$', '', 'g')]) stem
    WHERE c.oid = rel AND stem <> '';
END;

-- What a column's name may say that it refers to: for last_order_id, lastorder and order.
CREATE FUNCTION {{PLAN}}endings(name text) RETURNS SETOF text IMMUTABLE ROWS 2 BEGIN ATOMIC
    SELECT array_to_string(words[n:], '')
    FROM regexp_split_to_array(regexp_replace(lower(regexp_replace(name, '([a-z])([A-Z])', '\1_\2', 'g')),
                                              '[ _]?(uu)?ids?$', ''), '[ _]') words, generate_subscripts(words, 1) n;
END;

-- Follows foreign keys from the keys and from `also`, and inheritance both ways.
CREATE FUNCTION {{PLAN}}find_moved(job jsonb) RETURNS TABLE ({{COLUMN}}) STABLE BEGIN ATOMIC
    WITH RECURSIVE keys AS MATERIALIZED (
        SELECT rel, num, EXISTS (SELECT FROM pg_constraint
            WHERE (conrelid, contype) = (rel, 'f') AND num = ANY (conkey)) AS refers
        FROM {{PLAN}}keys(job)
    ), guessed AS (
        SELECT a.rel, a.num, k.rel AS origin
        FROM {{PLAN}}named(job, 'also') a JOIN pg_attribute ON (attrelid, attnum) = (a.rel, a.num),
             {{PLAN}}endings(attname) ending, keys k, {{PLAN}}stems(k.rel, k.num) stem
        WHERE stem = ending AND NOT refers
    ), reached (rel, num, origin) AS (
        SELECT rel, num, CASE WHEN NOT refers THEN rel END FROM keys
        UNION
        SELECT rel, num, coalesce(origin, (SELECT min(rel) FROM keys HAVING count(*) = 1))
        FROM {{PLAN}}named(job, 'also') LEFT JOIN guessed USING (rel, num)
        UNION
        SELECT next.rel, next.num, origin FROM reached r, LATERAL (
            SELECT conrelid, conkey[array_position(confkey, r.num)] FROM pg_depend JOIN pg_constraint k ON k.oid = objid
            WHERE (refclassid, refobjid, refobjsubid, classid) = ('pg_class'::regclass, r.rel, r.num,
                'pg_constraint'::regclass)
              AND (contype, confrelid) = ('f', r.rel) AND r.num = ANY (confkey)
            UNION ALL
            SELECT theirs.attrelid, theirs.attnum
            FROM pg_attribute own, (SELECT inhrelid FROM pg_inherits WHERE inhparent = r.rel
                                    UNION ALL SELECT inhparent FROM pg_inherits
                                        WHERE inhrelid = r.rel) AS relative (rel),
                 pg_attribute theirs
            WHERE (own.attrelid, own.attnum) = (r.rel, r.num)
                AND (theirs.attrelid, theirs.attname) = (relative.rel, own.attname)
        ) AS next (rel, num)
    )
    SELECT rel, num, rel::regclass::text, attname, relkind::text, attinhcount > 0, atttypid, new_type, twin,
           new_type <> atttypid OR {{TIME_FROM}} IS NOT NULL,
           ('idgen_new_' || CASE WHEN octet_length(attname) > 50 THEN left(encode(sha224(namesend(attname)), 'hex'), 16)
                                 ELSE attname END)::name,
           origins, refers IS NOT NULL, old_default,
           CASE WHEN refers IS NOT FALSE THEN NULL
                WHEN {{TARGET}} IS NULL THEN {{OURS}} || CASE twin WHEN 'uuid' THEN '.idgen_uuid_v7()'
                    ELSE '.tsid_generate()' END
                WHEN {{TARGET}} <> twin THEN format('%s.%s_generate()', {{OURS}}, {{TARGET}})
                WHEN old_default ~ '(_generate|idgen_\w+)[(]' THEN CASE twin WHEN 'uuid' THEN 'gen_random_uuid()'
                    ELSE 'identity' END END
    FROM (SELECT rel, num, array_remove(array_agg(origin), NULL) FROM reached
        GROUP BY rel, num) AS r (rel, num, origins)
    LEFT JOIN keys USING (rel, num) JOIN pg_class c ON c.oid = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
    JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (rel, num),
         pg_get_expr(adbin, adrelid) old_default, {{PLAN}}twin(atttypid) twin,
         to_regtype(CASE WHEN {{TARGET}} NOT IN ('bigint', 'uuid') THEN {{OURS}} || '.' || {{TARGET}}
             ELSE coalesce({{TARGET}}, twin) END) wanted,
         LATERAL (SELECT CASE WHEN typbasetype = wanted THEN atttypid ELSE wanted::oid END) AS chosen (new_type);
END;

CREATE FUNCTION {{PLAN}}moved(job jsonb) RETURNS TABLE ({{COLUMN}}) BEGIN ATOMIC
    SELECT * FROM jsonb_to_recordset(job->'moved') AS moved ({{COLUMN}});
END;

