-- idgen 2.0.0, the portable edition. Ids in plain SQL, for PostgreSQL 14 and later where no extension
-- can be installed. It is under the PostgreSQL licence, and docs/portable.md is its manual.
--
-- Run this whole file as any role that may create objects. It installs into the current schema, or
-- after SET idgen_portable.schema = 'idgen' into that one. Run it again, as the same role, to update.
-- It is assembled from src/portable by scripts/assemble-portable.
DO $run$
DECLARE
    chosen pg_catalog.text := pg_catalog.current_setting('idgen_portable.schema', true);
    home pg_catalog.name := pg_catalog.current_schema();
    path pg_catalog.text := pg_catalog.current_setting('search_path');
    settings pg_catalog.text[] :=
        '{lock_timeout, quote_all_identifiers, standard_conforming_strings, check_function_bodies}';
    saved pg_catalog.text[];
    owner pg_catalog.name;
    is_1_1 boolean;
    script pg_catalog.text;
    detail pg_catalog.text;
    hint pg_catalog.text;
BEGIN
    PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
    PERFORM pg_advisory_xact_lock(1768187749, 0);
    IF chosen <> '' THEN
        home := chosen;
        IF true AND to_regnamespace(quote_ident(home)) IS NULL THEN
            EXECUTE 'CREATE SCHEMA ' || quote_ident(home);
            EXECUTE 'GRANT USAGE ON SCHEMA ' || quote_ident(home) || ' TO PUBLIC';
        END IF;
    ELSIF home IS NULL THEN
        RAISE invalid_schema_name USING MESSAGE = 'no schema has been selected',
            HINT = 'Name one in idgen_portable.schema.';
    END IF;
    IF EXISTS (SELECT FROM pg_extension JOIN pg_type ON (typnamespace, typname) = (extnamespace, 'tsid')
               WHERE extname = 'idgen' AND extnamespace = to_regnamespace(quote_ident(home))) THEN
        RAISE duplicate_object USING
            MESSAGE = concat('schema "', home, '" holds the extension "idgen"'),
            DETAIL = 'The portable edition has the same names, so it needs a schema of its own.',
            HINT = 'Name that schema in idgen_portable.schema.';
    END IF;

    SELECT pg_get_userbyid(proowner), to_regprocedure(quote_ident(home) || '.idgen_version()') IS NULL
    INTO owner, is_1_1
    FROM pg_proc WHERE oid = to_regprocedure(quote_ident(home) || '.idgen_sql_functions()');
    IF owner IS NULL AND NOT true THEN
        RAISE undefined_object USING
            MESSAGE = concat('schema "', home, '" does not hold the portable edition of idgen'),
            HINT = 'Name its schema in idgen_portable.schema.';
    END IF;
    -- Not even a superuser may go on, since it would run code that the owner can change.
    IF owner <> current_user THEN
        RAISE insufficient_privilege USING
            MESSAGE = concat('idgen in schema "', home, '" belongs to role "', owner, '"'),
            HINT = concat('Run this after SET ROLE ', quote_ident(owner), '.');
    END IF;

    script := $script$
-- Every public function is a RETURN expression, so that a move to the extension can replace its body
-- and nothing else. The internal ones are named idgen_sql_*.
--
-- Nothing trusts search_path. A RETURN body is bound now, with only pg_catalog on the path. PL/pgSQL
-- is bound when it runs, so it sets the path; where that is too slow, it has no operator and no
-- unqualified name. Others may be able to add overloads, so calls have the exact argument types.

-- The update from 1.1.0 begins with its locks.

-- What was computed from a function that has changed. `test` finds a row that no longer fits the object.
CREATE FUNCTION @schema@.idgen_sql_stale_objects()
RETURNS TABLE (relation regclass, relkind "char", object text, expression text, test text, repair text)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_column
DECLARE
    ours CONSTANT oid := (SELECT pronamespace FROM pg_proc WHERE oid = '@schema@.idgen_sql_stale_objects()'::regprocedure);
    telltale text := 'tsid_timestamp|snowflake_(timestamp|min|max)';
    changed oid[];
    wrappers oid[];
    calls_changed text;
    is_opaque text;
BEGIN
    changed := ARRAY(SELECT oid FROM pg_proc WHERE pronamespace = ours AND proname ~ '^(tsid_timestamp|snowflake_(timestamp|min|max))$');
    LOOP
        wrappers := ARRAY(
            SELECT p.oid FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
            WHERE p.oid >= 16384 AND p.oid <> ALL (changed) AND l.lanname NOT IN ('c', 'internal')
              AND concat(p.prosrc, pg_get_function_sqlbody(p.oid), pg_get_function_arguments(p.oid)) ~* telltale);
        EXIT WHEN wrappers = '{}';
        changed := changed || wrappers;
        telltale := (SELECT string_agg(regexp_replace(proname, '\W', '.', 'g'), '|')
                     FROM pg_proc WHERE oid = ANY (wrappers));
    END LOOP;

    -- Patterns for the text of a stored tree. A function of the user's may do anything with a tsid.
    calls_changed := format(':(op)@question@funcid (@percent@s) |@colon@opfamilies [(]o[0-9 ]* @percent@s\M', array_to_string(changed, '|'),
                            (SELECT oid FROM pg_opfamily WHERE (opfname, opfnamespace) = ('tsid_bigint_ops', ours)));
    is_opaque := (SELECT concat_ws('|', '[{]COERCEVIAIO', ':(op)@question@funcid (' || string_agg(p.oid::text, '|') || ') ')
                  FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
                  WHERE p.oid >= 16384 AND l.lanname NOT IN ('c', 'internal'));

    RETURN QUERY
        WITH RECURSIVE parts (part, whole) AS MATERIALIZED (
            SELECT unnest(ARRAY[typbasetype, typelem]), oid FROM pg_type WHERE typbasetype <> 0 OR typelem <> 0
            UNION SELECT atttypid, reltype FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE reltype <> 0
            UNION SELECT rngsubtype, unnest(ARRAY[rngtypid, rngmultitypid]) FROM pg_range
        ), holders (part, whole) AS (
            SELECT oid, oid FROM pg_type WHERE typtype = 'd' OR (typname, typnamespace) = ('tsid', ours)
            UNION SELECT holders.part, parts.whole FROM holders JOIN parts ON parts.part = holders.whole
        ), tsids (has_tsid) AS MATERIALIZED (
            SELECT format('type (@percent@s) ', string_agg(whole::text, '|')) FROM holders JOIN pg_type t ON t.oid = part
            WHERE typtype = 'b'
        ), objects (step, relation, object, tree, expression, test, repair) AS (
            -- An index comes first, because the other steps may use it.
            SELECT 1, indrelid, format('index @percent@s', indexrelid::regclass), concat(indexprs, indpred),
                   concat_ws(', ', pg_get_expr(indexprs, indrelid), pg_get_expr(indpred, indrelid)),
                   NULL, format('REINDEX INDEX @percent@s', indexrelid::regclass)
            FROM pg_index WHERE indisvalid AND coalesce(indexprs, indpred) IS NOT NULL
            UNION ALL
            SELECT 2, part.relid, format('the partition key of @percent@s', partrelid::regclass), partexprs::text,
                   pg_get_expr(partexprs, partrelid),
                   format('(@percent@s) IS FALSE', pg_get_partition_constraintdef(part.relid)), NULL
            FROM pg_partitioned_table, pg_partition_tree(partrelid) part WHERE partexprs IS NOT NULL AND part.isleaf
            UNION ALL
            -- No trigger fires for the repair, so a foreign key would not be kept.
            SELECT 3, adrelid, format('the generated column @percent@I', attname), adbin::text, expression,
                   CASE WHEN EXISTS (SELECT FROM pg_constraint WHERE contype = 'f'
                                     AND (conrelid = adrelid AND adnum = ANY (conkey)
                                          OR confrelid = adrelid AND adnum = ANY (confkey))) THEN differs
                        WHEN attnotnull THEN format('(@percent@s) IS NULL', expression) END,
                   CASE attgenerated WHEN 's' THEN
                       format('UPDATE ONLY @percent@s SET @percent@I = DEFAULT WHERE @percent@s', adrelid::regclass, attname, differs) END
            FROM pg_attrdef JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum) AND attgenerated <> '',
                 pg_get_expr(adbin, adrelid) expression,
                 format('@percent@I::pg_catalog.text IS DISTINCT FROM (@percent@s)::@percent@s::pg_catalog.text',
                        attname, expression, format_type(atttypid, atttypmod)) differs
            UNION ALL
            -- It may name a virtual column.
            SELECT 4, conrelid, format('constraint @percent@I', conname),
                   concat(conbin, (SELECT string_agg(adbin::text, ' ') FROM pg_attrdef
                                   JOIN pg_attribute ON (attrelid, attnum, attgenerated) = (adrelid, adnum, 'v')
                                   WHERE adrelid = conrelid AND adnum = ANY (conkey))),
                   expression, format('(@percent@s) IS FALSE', expression), NULL
            FROM pg_constraint, pg_get_expr(conbin, conrelid) expression
            WHERE contype = 'c' AND convalidated AND conrelid <> 0
            UNION ALL
            -- Reading a value's text checks every domain within it.
            SELECT 4, attrelid, format('constraint @percent@I of domain @percent@s', conname, contypid::regtype), conbin::text, NULL,
                   format('@percent@I::pg_catalog.text::@percent@s::pg_catalog.text IS NULL AND @percent@1$I::pg_catalog.text IS NOT NULL',
                          attname, atttypid::regtype), NULL
            FROM pg_constraint JOIN holders ON part = contypid JOIN pg_attribute ON atttypid = whole
            WHERE contype = 'c' AND convalidated
        )
        SELECT relation::regclass, relkind, object, expression, test, repair
        FROM objects JOIN pg_class c ON c.oid = relation, tsids
        WHERE (relkind = 'r' OR relkind = 'm' AND relispopulated) AND NOT pg_is_other_temp_schema(relnamespace)
          AND (tree ~ calls_changed OR tree ~ has_tsid AND (step = 4 OR tree ~ is_opaque))
        ORDER BY c.oid, step, repair;
END
$$;

DO $$
DECLARE
    name regclass;
BEGIN
    IF @is_1_1@ THEN
        SELECT relation INTO name FROM @schema@.idgen_sql_stale_objects() JOIN pg_class c ON c.oid = relation
        WHERE NOT pg_has_role(relowner, 'USAGE');
        IF FOUND THEN
            RAISE insufficient_privilege USING MESSAGE = format('must be owner of @percent@s to update idgen', name),
                DETAIL = 'It has an index, a constraint or a column that is computed from the time of an id.',
                HINT = 'Grant its owner''s role to this one, for the update.';
        END IF;
        -- A client locks a table before it draws an id for it.
        FOR name IN SELECT relation FROM @schema@.idgen_sql_stale_objects() WHERE relkind = 'r' ORDER BY random() LOOP
            EXECUTE format('LOCK TABLE ONLY @percent@s', name);
        END LOOP;
        -- Its generators queue for another lock than these do, so none may be running. This only waits.
        FOR name IN SELECT place FROM @schema@.idgen_sql_generators() ORDER BY random() LOOP
            EXECUTE format('ALTER SEQUENCE @percent@s OWNED BY NONE', name);
        END LOOP;
    END IF;
END $$;

-- Eight bytes or digits at a time, with no loop. The planner inlines these into PL/pgSQL, once for
-- each session, and drops the terms past `count`. Places count from 0.

CREATE FUNCTION @schema@.idgen_sql_bits(n bigint, lowest integer, count integer) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (n >> lowest) & ((1::bigint << count) - 1);

-- The number in the bytes that end at `last`.
CREATE FUNCTION @schema@.idgen_sql_word(bytes bytea, last integer, count integer) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN 0::bigint
    | CASE WHEN count > 0 THEN get_byte(bytes, last - 0)::bigint << 8 * 0 ELSE 0 END
    | CASE WHEN count > 1 THEN get_byte(bytes, last - 1)::bigint << 8 * 1 ELSE 0 END
    | CASE WHEN count > 2 THEN get_byte(bytes, last - 2)::bigint << 8 * 2 ELSE 0 END
    | CASE WHEN count > 3 THEN get_byte(bytes, last - 3)::bigint << 8 * 3 ELSE 0 END
    | CASE WHEN count > 4 THEN get_byte(bytes, last - 4)::bigint << 8 * 4 ELSE 0 END
    | CASE WHEN count > 5 THEN get_byte(bytes, last - 5)::bigint << 8 * 5 ELSE 0 END
    | CASE WHEN count > 6 THEN get_byte(bytes, last - 6)::bigint << 8 * 6 ELSE 0 END
    | CASE WHEN count > 7 THEN get_byte(bytes, last - 7)::bigint << 8 * 7 ELSE 0 END
;

-- The number in the digits that end at `last`. `worth` has the value of each byte.
CREATE FUNCTION @schema@.idgen_sql_number(
    digits bytea, last integer, count integer, base integer, worth bytea
) RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN 0::bigint
    + CASE WHEN count > 0 THEN get_byte(worth, get_byte(digits, last - 0)) * (base::numeric ^ 0)::bigint ELSE 0 END
    + CASE WHEN count > 1 THEN get_byte(worth, get_byte(digits, last - 1)) * (base::numeric ^ 1)::bigint ELSE 0 END
    + CASE WHEN count > 2 THEN get_byte(worth, get_byte(digits, last - 2)) * (base::numeric ^ 2)::bigint ELSE 0 END
    + CASE WHEN count > 3 THEN get_byte(worth, get_byte(digits, last - 3)) * (base::numeric ^ 3)::bigint ELSE 0 END
    + CASE WHEN count > 4 THEN get_byte(worth, get_byte(digits, last - 4)) * (base::numeric ^ 4)::bigint ELSE 0 END
    + CASE WHEN count > 5 THEN get_byte(worth, get_byte(digits, last - 5)) * (base::numeric ^ 5)::bigint ELSE 0 END
    + CASE WHEN count > 6 THEN get_byte(worth, get_byte(digits, last - 6)) * (base::numeric ^ 6)::bigint ELSE 0 END
    + CASE WHEN count > 7 THEN get_byte(worth, get_byte(digits, last - 7)) * (base::numeric ^ 7)::bigint ELSE 0 END
;

-- Eight bytes that end with the digits of a number.
CREATE FUNCTION @schema@.idgen_sql_digits(n bigint, count integer, base integer, alphabet bytea)
RETURNS bytea IMMUTABLE PARALLEL SAFE RETURN int8send(0::bigint
    | CASE WHEN count > 0 THEN get_byte(alphabet, (n / (base::numeric ^ 0)::bigint @percent@ base)::integer)::bigint << 8 * 0 ELSE 0 END
    | CASE WHEN count > 1 THEN get_byte(alphabet, (n / (base::numeric ^ 1)::bigint @percent@ base)::integer)::bigint << 8 * 1 ELSE 0 END
    | CASE WHEN count > 2 THEN get_byte(alphabet, (n / (base::numeric ^ 2)::bigint @percent@ base)::integer)::bigint << 8 * 2 ELSE 0 END
    | CASE WHEN count > 3 THEN get_byte(alphabet, (n / (base::numeric ^ 3)::bigint @percent@ base)::integer)::bigint << 8 * 3 ELSE 0 END
    | CASE WHEN count > 4 THEN get_byte(alphabet, (n / (base::numeric ^ 4)::bigint @percent@ base)::integer)::bigint << 8 * 4 ELSE 0 END
    | CASE WHEN count > 5 THEN get_byte(alphabet, (n / (base::numeric ^ 5)::bigint @percent@ base)::integer)::bigint << 8 * 5 ELSE 0 END
    | CASE WHEN count > 6 THEN get_byte(alphabet, (n / (base::numeric ^ 6)::bigint @percent@ base)::integer)::bigint << 8 * 6 ELSE 0 END
    | CASE WHEN count > 7 THEN get_byte(alphabet, (n / (base::numeric ^ 7)::bigint @percent@ base)::integer)::bigint << 8 * 7 ELSE 0 END
);

-- The last `width` digits of four numbers of eight digits each.
CREATE FUNCTION @schema@.idgen_sql_text(
    a bigint, b bigint, c bigint, d bigint, width integer, base integer, alphabet bytea
) RETURNS text IMMUTABLE PARALLEL SAFE RETURN encode(substr(
    @schema@.idgen_sql_digits(a, width - 24, base, alphabet) ||
    @schema@.idgen_sql_digits(b, width - 16, base, alphabet) ||
    @schema@.idgen_sql_digits(c, width - 8, base, alphabet) ||
    @schema@.idgen_sql_digits(d, width, base, alphabet), 33 - width), 'escape');

CREATE FUNCTION @schema@.idgen_sql_uuid(high bigint, low bigint) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN encode(int8send(high) || int8send(low), 'hex')::uuid;

-- The bigint that has the same bits as a number below 2^64.
CREATE FUNCTION @schema@.idgen_sql_signed(n numeric) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (n - 9223372036854775808)::bigint # (1::bigint << 63);

-- Times, as Unix milliseconds.

-- Seconds go apart from the rest, since an interval is multiplied by a float. Adding to a
-- timestamptz would only be STABLE.
CREATE FUNCTION @schema@.idgen_sql_time(ms bigint, microseconds bigint DEFAULT 0)
RETURNS timestamptz IMMUTABLE PARALLEL SAFE RETURN timezone(interval '0', timestamp '1970-01-01'
    + ms / 1000 * interval '1 s' + (ms @percent@ 1000 * 1000 + microseconds) * interval '1 us');

-- The milliseconds from `epoch` to a time, which must be fewer than `span`.
CREATE FUNCTION @schema@.idgen_sql_elapsed(at timestamptz, epoch bigint, span bigint, what text)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    elapsed numeric := floor(extract(epoch FROM at) * 1000) - epoch;
BEGIN
    IF elapsed < 0 OR elapsed >= span THEN
        RAISE datetime_field_overflow USING
            MESSAGE = format('time "@percent@s" is out of range for @percent@s', at, what),
            DETAIL = format('It must be at or after "@percent@s" and before "@percent@s".',
                            @schema@.idgen_sql_time(epoch), @schema@.idgen_sql_time(epoch + span));
    END IF;
    RETURN elapsed;
END $$;

-- A time as the first half of a ULID or UUID.
CREATE FUNCTION @schema@.idgen_sql_head(at timestamptz, what text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_elapsed(at, 0::bigint, 1::bigint << 48, what) << 16;

-- Alphabets. A second run of digits is another way to write the same values.

CREATE FUNCTION @schema@.idgen_sql_alphabet(name text) RETURNS bytea
IMMUTABLE PARALLEL SAFE RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN '0123456789ABCDEFGHJKMNPQRSTVWXYZ0123456789abcdefghjkmnpqrstvwxyz'::bytea
    WHEN 'typeid' THEN '0123456789abcdefghjkmnpqrstvwxyz'
    WHEN 'shortuuid' THEN '23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'flickr' THEN '123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ'
    WHEN 'bitcoin' THEN '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz'
    WHEN 'ripple' THEN 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz'
END;

CREATE FUNCTION @schema@.idgen_sql_invert(name text, base integer) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    alphabet bytea := @schema@.idgen_sql_alphabet(name);
    worth bytea := decode(repeat('00', 128), 'hex');
BEGIN
    FOR i IN 0 .. length(alphabet) - 1 LOOP
        worth := set_byte(worth, get_byte(alphabet, i), i @percent@ base);
    END LOOP;
    RETURN worth;
END $$;

-- The value of each of an alphabet's bytes. The planner works out each table once.
CREATE FUNCTION @schema@.idgen_sql_worth(name text) RETURNS bytea
IMMUTABLE PARALLEL SAFE RETURN CASE name COLLATE "C"
    WHEN 'crockford' THEN @schema@.idgen_sql_invert('crockford', 32)
    WHEN 'typeid' THEN @schema@.idgen_sql_invert('typeid', 32)
    WHEN 'shortuuid' THEN @schema@.idgen_sql_invert('shortuuid', 57)
    WHEN 'flickr' THEN @schema@.idgen_sql_invert('flickr', 58)
    WHEN 'bitcoin' THEN @schema@.idgen_sql_invert('bitcoin', 58)
    WHEN 'ripple' THEN @schema@.idgen_sql_invert('ripple', 58)
END;

CREATE FUNCTION @schema@.idgen_sql_is_clean(digits bytea, width integer, name text) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN length(digits) = width AND ltrim(digits, @schema@.idgen_sql_alphabet(name)) = '';

-- Text that is not a clean id: what can be mended is, and the rest is refused as the extension does.

CREATE FUNCTION @schema@.idgen_sql_refuse(code text, problem text, input text, detail text)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE USING ERRCODE = code, DETAIL = detail, MESSAGE = format('@percent@s: "@percent@s@percent@s"',
        problem, left(input, 100), CASE WHEN length(left(input, 101)) > 100 THEN '...' END);
END $$;

CREATE FUNCTION @schema@.idgen_sql_overflow(type text, input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_refuse('22003', 'value out of range for type ' || type, input,
    'The value has more bits than the format.');

CREATE FUNCTION @schema@.idgen_sql_trim(input text) RETURNS text STABLE PARALLEL SAFE
RETURN convert_from(btrim(convert_to(input, 'SQL_ASCII'), decode('090a0b0c0d20', 'hex')), 'SQL_ASCII');

-- The same for any white space, a zero-width space and a byte-order mark. No id is as long as the limit.
CREATE FUNCTION @schema@.idgen_sql_trim_id(input text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    encoding name := CASE getdatabaseencoding() WHEN 'SQL_ASCII' THEN 'SQL_ASCII' ELSE 'UTF8' END;
    trimmed text COLLATE "C" := @schema@.idgen_sql_trim(input);
BEGIN
    IF octet_length(trimmed) > 1000 OR trimmed ~ '^[ -~]*$' THEN
        RETURN trimmed;
    END IF;
    RETURN convert_from(decode(regexp_replace(encode(convert_to(trimmed, encoding), 'hex') COLLATE "C",
        '^(0[9a-d]|20|c285|c2a0|e19a80|e2808[0-9ab]|e280a[89f]|e2819f|e38080|efbbbf)+|(0[9a-d]|20|c285|c2a0|e19a80|e2808[0-9ab]|e280a[89f]|e2819f|e38080|efbbbf)+$', '', 'g'), 'hex'), encoding);
END $$;

-- The id in Name(id), Name("id") or new Name('id'), or else all of the text.
CREATE FUNCTION @schema@.idgen_sql_unwrap(name text, input text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    argument text COLLATE "C" := @schema@.idgen_sql_trim(
        substring(input COLLATE "C" FROM '(@question@i)^(@question@@colon@new [[@colon@space:]]*)@question@' || name || '[(](.*)[)]$'));
BEGIN
    RETURN coalesce(@schema@.idgen_sql_trim(substring(argument FROM '^"(.*)"$')),
                    @schema@.idgen_sql_trim(substring(argument FROM '^''(.*)''$')), argument, input);
END $$;

-- Exactly `width` digits of the alphabet. For a type of 16 bytes, it may be a UUID's text instead. Other
-- text is an error if it `raises`, and else NULL.
CREATE FUNCTION @schema@.idgen_sql_mend(
    input text, type text, width integer, alphabet text, head text DEFAULT '', raises boolean DEFAULT true
) RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    problem text := 'invalid input syntax for type ' || type;
    allowed text COLLATE "C" := encode(@schema@.idgen_sql_alphabet(alphabet), 'escape');
    whole text COLLATE "C" := @schema@.idgen_sql_trim_id(input);
    digits text COLLATE "C" := left(whole, 1000);
    shown text := CASE WHEN raises THEN whole END;
    unwrapped text COLLATE "C";
    stray text;
BEGIN
    IF type = 'tsid' THEN
        digits := translate(digits, 'OoIiLl', '001111');
    ELSIF type = 'typeid' THEN
        IF coalesce(substring(digits FROM '^.*_'), '') <> head COLLATE "C" THEN
            RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
                                             format('Its prefix must be "@percent@s".', left(head, -1)));
        END IF;
        digits := substr(digits, length(head) + 1);
    ELSIF length(digits) > width AND digits = whole THEN
        digits := CASE type WHEN 'ulid' THEN @schema@.idgen_sql_unwrap('ulid', digits) ELSE digits END;
        unwrapped := coalesce(@schema@.idgen_sql_trim(substring(digits FROM '(@question@i)^urn:uuid:(.*)')),
                              @schema@.idgen_sql_unwrap('uuid', digits));
        IF length(digits) <> width AND (unwrapped <> digits OR length(digits) BETWEEN 32 AND 41) THEN
            RETURN CASE WHEN raises OR regexp_replace(unwrapped, '^[{](.*)[}]$', E'\\1')
                                       ~ '^([0-9a-fA-F]{4}-@question@){7}[0-9a-fA-F]{4}$' THEN unwrapped::uuid END;
        END IF;
    END IF;

    stray := ltrim(digits, allowed);
    IF stray COLLATE "C" <> '' THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown, format(
            '@percent@s at position @percent@s is not allowed.',
            CASE WHEN stray COLLATE "C" ~ '^[ -~]' THEN format('Character "@percent@s"', left(stray, 1))
                 ELSE 'The character' END,
            length(head) + length(digits) - length(stray) + 1));
    ELSIF type = 'base58' AND length(digits) BETWEEN 1 AND width THEN
        -- pg_dump's scripts turn this setting off, and what was stored must restore.
        IF length(digits) < 16 AND (NOT raises OR current_setting('check_function_bodies')::boolean) THEN
            RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
                'It has fewer than 16 characters, so it is a word or an id that was cut short.');
        END IF;
        RETURN lpad(digits, width, left(allowed, 1));
    ELSIF length(digits) <> width THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
            format('Its length is @percent@s, and not @percent@s.', length(whole), length(head) + width));
    END IF;
    RETURN head || digits;
END $$;

-- The UUID that idgen_sql_mend() found, or NULL if it returned digits.
CREATE FUNCTION @schema@.idgen_sql_as_uuid(mended text) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN CASE WHEN strpos(mended COLLATE "C", '-') > 0 THEN mended::uuid END;

-- A UUID as one number, for the bases that are no power of two.

CREATE FUNCTION @schema@.idgen_sql_numeric(bytes bytea) RETURNS numeric
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_word(bytes, 1, 2) * 72057594037927936::numeric
    + @schema@.idgen_sql_word(bytes, 8, 7)) * 72057594037927936::numeric
    + @schema@.idgen_sql_word(bytes, 15, 7);

CREATE FUNCTION @schema@.idgen_sql_uuid_of(number numeric, type text, input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    CASE WHEN number >= 2::numeric ^ 128 THEN @schema@.idgen_sql_overflow(type, input)
         ELSE @schema@.idgen_sql_signed(div(number, 18446744073709551616)) END,
    @schema@.idgen_sql_signed(mod(number, 18446744073709551616)));

CREATE FUNCTION @schema@.idgen_sql_unpad(digits text, alphabet bytea) RETURNS text
IMMUTABLE PARALLEL SAFE RETURN ltrim(left(digits, -1), chr(get_byte(alphabet, 0))) || right(digits, 1);

-- What is stored. Each generator has a position, idgen_*_pos, and a lease, idgen_*_seq. Where nextval
-- has no use, a step too large to take keeps a blanket GRANT USAGE harmless.

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['tsid_seq', 'snowflake_seq', 'wide_seq', 'node_id', 'node_cache',
                                'tsid_pos', 'snowflake_pos', 'wide_pos'] LOOP
        EXIT WHEN NOT @is_new@;
        name := '@schema@.idgen_' || name;
        EXECUTE format('CREATE SEQUENCE @percent@s @percent@s', name, CASE WHEN name LIKE '@percent@pos'
            THEN 'MINVALUE -9223372036854775808 START 1' ELSE 'INCREMENT 9223372036854775807' END);

        -- As a package for pg_tle, it is part of an extension, which a dump would leave out.
        PERFORM pg_extension_config_dump(name::regclass, '') FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, name::regclass, 'e') AND name ~ '_(seq|id)$';
    END LOOP;

    -- Any role can take an advisory lock, and VACUUM and ANALYZE lock a table. A view is the owner's alone.
    IF @is_new@ OR @is_1_1@ THEN
        CREATE VIEW @schema@.idgen_lock AS SELECT;
        COMMENT ON VIEW @schema@.idgen_lock IS 'internal: locked while a generator opens a tick';
    END IF;
END $$;

-- A generator's ticks count from `epoch`, and its positions have `shift` bits below the tick.
CREATE FUNCTION @schema@.idgen_sql_generators()
RETURNS TABLE (lease regclass, place regclass, epoch bigint, shift integer) STABLE
BEGIN ATOMIC VALUES
    ('@schema@.idgen_tsid_seq'::regclass, '@schema@.idgen_tsid_pos'::regclass, 1577836800000::bigint, 22),
    ('@schema@.idgen_snowflake_seq'::regclass, '@schema@.idgen_snowflake_pos'::regclass, 1288834974657::bigint, 22),
    ('@schema@.idgen_wide_seq'::regclass, '@schema@.idgen_wide_pos'::regclass, 0::bigint, 16);
END;

-- The node. idgen_node_id has the one that was set, and idgen_node_cache the one in force. Each value
-- has the node where an id has it, under a tag for what the value is true of. A copy has other tags.

CREATE FUNCTION @schema@.idgen_sql_tag(hash bigint) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_bits(hash, 0, 40) + 1) << 22;

-- The branches of Neon differ only in this setting.
CREATE FUNCTION @schema@.idgen_sql_branch() RETURNS bigint STABLE
RETURN coalesce(hashtextextended(nullif(current_setting('neon.timeline_id', true), '') COLLATE "C", 0), 0);

-- A hash of this cluster and database. It reads a file, which is why there is a cache.
CREATE FUNCTION @schema@.idgen_sql_identity() RETURNS bigint STABLE
RETURN (SELECT hashint8extended(system_identifier, oid::bigint) # @schema@.idgen_sql_branch()
        FROM pg_control_system(), pg_database WHERE datname = current_database());

-- A physical copy has the same identity, as a standby must, but starts at another time.
CREATE FUNCTION @schema@.idgen_sql_node(OUT node integer, OUT derived boolean, OUT inherited boolean)
BEGIN ATOMIC
    SELECT @schema@.idgen_sql_bits(CASE WHEN ours THEN stored ELSE (identity # timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)) >> 40 END, 12, 10)::integer,
           NOT ours, stored > 1 AND NOT ours
    FROM coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) stored,
         @schema@.idgen_sql_identity() identity,
         coalesce(stored >> 22 << 22 = @schema@.idgen_sql_tag(identity)) ours;
END;

-- Brings the cache up to date, and returns the node's bits. The path of a file names the database.
CREATE FUNCTION @schema@.idgen_sql_node_bits() RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tag bigint := @schema@.idgen_sql_tag(hashtextextended(pg_relation_filepath('@schema@.idgen_node_id'),
        coalesce(pg_sequence_last_value('@schema@.idgen_node_id'), 1) # timestamp_hash_extended(timezone(interval '0', pg_postmaster_start_time()), 0)));
    bits bigint := pg_sequence_last_value('@schema@.idgen_node_cache') # tag;
    actual record;
BEGIN
    IF bits >> 22 = 0 THEN
        RETURN bits;
    END IF;
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE; -- its callers have it, and free it
    actual := @schema@.idgen_sql_node();
    IF actual.inherited THEN
        RAISE WARNING 'the node id of idgen was set for another cluster or database' USING
            DETAIL = format('Node @percent@s is derived in its place.', actual.node),
            HINT = 'Call idgen_set_node(), with NULL if this is the only writer.';
    END IF;
    -- A lower node must not begin within a tick, so the positions go into their moats.
    PERFORM setval(place, nextval(place) | (1 << 20)) FROM @schema@.idgen_sql_generators()
    WHERE shift = 22 AND bits & 4190208 <> actual.node << 12;
    RETURN setval('@schema@.idgen_node_cache', tag | (actual.node << 12)) # tag;
END $$;

-- The generator.
--
-- A position is an id, or the first half of one, with the bits between its tick and its 12-bit counter
-- clear. Those bits are a moat. The fast path is nextval, and counts only in the clock's own tick and
-- short of the moat. Every other caller queues for a lock, so nextval cannot reach a later tick while
-- the lock's holder is about to open one. So setval never goes back, however long the holder stalls.
--
-- The lease is a time that no id has reached, in Unix milliseconds, as in the extension. A crash loses
-- the position, which is unlogged from 15 on. That shows as a lease further ahead of it than any is
-- written, and the generator goes on from the lease.
--
-- Every generator begins by using idgen_tsid_pos, which locks it until the transaction ends. So a script
-- can wait for all who have drawn with one lock, in whatever order they use the generators.

-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE FUNCTION @schema@.idgen_sql_tsid_tick(since bigint) RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_tsid_seq';
    place CONSTANT regclass := '@schema@.idgen_tsid_pos';
    drawn bigint := pg_sequence_last_value('@schema@.idgen_tsid_pos');
    node bigint;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    node := @schema@.idgen_sql_node_bits();
    drawn := nextval(place);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 1577836800000;
    earliest := greatest(clock / 1000 - 1577836800000, since - 1577836800000,
                         CASE WHEN leased > (drawn >> 22) + 1000 THEN leased END);
    IF drawn >> 22 < earliest OR drawn >> 12 <> drawn >> 22 << 10
       OR drawn >> 22 >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> 22 - 1) + 3) / 2);
        IF tick >> 63 - 22 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "@percent@s".',
                                @schema@.idgen_sql_time(1577836800000 + (1::bigint << 63 - 22)));
        ELSIF tick > earliest + 1000 THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, 1577836800000 + tick + 1000) > 0
                      THEN setval(place, (tick << 22) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    RETURN drawn | node;
END $$;

-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE FUNCTION @schema@.idgen_sql_snowflake_tick(since bigint) RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_snowflake_seq';
    place CONSTANT regclass := '@schema@.idgen_snowflake_pos';
    drawn bigint := pg_sequence_last_value('@schema@.idgen_tsid_pos');
    node bigint;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    node := @schema@.idgen_sql_node_bits();
    drawn := nextval(place);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 1288834974657;
    earliest := greatest(clock / 1000 - 1288834974657, since - 1288834974657,
                         CASE WHEN leased > (drawn >> 22) + 1000 THEN leased END);
    IF drawn >> 22 < earliest OR drawn >> 12 <> drawn >> 22 << 10
       OR drawn >> 22 >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> 22 - 1) + 3) / 2);
        IF tick >> 63 - 22 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "@percent@s".',
                                @schema@.idgen_sql_time(1288834974657 + (1::bigint << 63 - 22)));
        ELSIF tick > earliest + 1000 THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, 1288834974657 + tick + 1000) > 0
                      THEN setval(place, (tick << 22) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    RETURN drawn | node;
END $$;

-- Given `since`, which only the owner may give, it opens a new tick that is not before it.
CREATE FUNCTION @schema@.idgen_sql_wide_tick(since bigint) RETURNS bigint LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    lease CONSTANT regclass := '@schema@.idgen_wide_seq';
    place CONSTANT regclass := '@schema@.idgen_wide_pos';
    drawn bigint := pg_sequence_last_value('@schema@.idgen_tsid_pos');
    node bigint;
    clock bigint;
    leased bigint;
    earliest bigint;
    tick bigint;
BEGIN
    IF since IS NOT NULL THEN
        PERFORM @schema@.idgen_sql_open(lease);
    END IF;
    -- This block always aborts, which frees the lock: no cancel can leak it, and no transaction holds
    -- it until commit. Sequences and variables keep their values.
    LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
    node := 0;
    drawn := nextval(place);
    clock := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint;
    leased := coalesce(pg_sequence_last_value(lease), 0) - 0;
    earliest := greatest(clock / 1000 - 0, since - 0,
                         CASE WHEN leased > (drawn >> 16) + 1000 THEN leased END);
    IF drawn >> 16 < earliest OR drawn >> 12 <> drawn >> 16 << 4
       OR drawn >> 16 >= leased OR since IS NOT NULL THEN
        -- At least half a moat away, even after calls of nextval that did not queue.
        tick := greatest(earliest, ((drawn >> 16 - 1) + 3) / 2);
        IF tick >> 63 - 16 <> 0 THEN
            RAISE sequence_generator_limit_exceeded USING
                MESSAGE = format('generator "@percent@s" has run out of ids', lease),
                DETAIL = format('It has room only for times before "@percent@s".',
                                @schema@.idgen_sql_time(0 + (1::bigint << 63 - 16)));
        ELSIF tick > earliest + 1000 THEN
            -- From here on a tick costs a millisecond. pg_sleep would wait for a clock that went back.
            FOR spin IN 1 .. 20000 LOOP
                EXIT WHEN abs((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint - clock) >= 1000;
            END LOOP;
        END IF;
        -- The lease first, and in one expression, since a cancel between the two would look like a crash.
        drawn := CASE WHEN tick < leased OR setval(lease, 0 + tick + 1000) > 0
                      THEN setval(place, (tick << 16) + (hashint8(clock) & 1023)) END;
    END IF;
    RAISE SQLSTATE 'IDG00';
EXCEPTION WHEN SQLSTATE 'IDG00' THEN
    RETURN drawn | node;
END $$;


-- A time after every id so far.
CREATE FUNCTION @schema@.idgen_sql_horizon(lease regclass, place regclass, epoch bigint, shift integer)
RETURNS bigint BEGIN ATOMIC
    SELECT CASE WHEN leased > reached + 1000 THEN leased ELSE reached + 1 END
    FROM pg_sequence_last_value(lease) leased, coalesce(
        CASE WHEN NOT pg_is_in_recovery() THEN pg_sequence_last_value(place) >> shift END + epoch, 0) reached;
END;

-- Looking at generators.

CREATE FUNCTION @schema@.idgen_sql_status() RETURNS TABLE (
    generator regclass, node integer, node_derived boolean, lease timestamptz, ahead interval,
    runs_out timestamptz
) BEGIN ATOMIC
    SELECT g.lease, n.node, n.derived, @schema@.idgen_sql_time(nullif(pg_sequence_last_value(g.lease), 1)),
           greatest(@schema@.idgen_sql_horizon(g.lease, place, epoch, shift) - 1
                    - (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000, 0) * interval '1 ms',
           @schema@.idgen_sql_time(epoch + (1::bigint << 63 - shift))
    FROM @schema@.idgen_sql_generators() g LEFT JOIN @schema@.idgen_sql_node() n ON shift = 22;
END;

CREATE FUNCTION @schema@.idgen_sql_relations() RETURNS regclass[] STABLE
RETURN ARRAY(SELECT unnest(ARRAY[lease, place]) FROM @schema@.idgen_sql_generators())
       || ARRAY['@schema@.idgen_node_id', '@schema@.idgen_node_cache', '@schema@.idgen_lock']::regclass[];

-- A restore under default privileges can grant these, and running this file revokes them.
CREATE VIEW @schema@.idgen_status AS SELECT *, ARRAY(
    SELECT DISTINCT coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC') FROM pg_class, aclexplode(relacl)
    WHERE oid = ANY (@schema@.idgen_sql_relations()) AND grantee <> relowner
      AND privilege_type IN ('UPDATE', 'DELETE', 'TRUNCATE', 'MAINTAIN')) AS movable_by
FROM @schema@.idgen_sql_status();
COMMENT ON VIEW @schema@.idgen_status IS 'each generator''s node, lease, lead over the clock and end';

CREATE FUNCTION @schema@.idgen_version() RETURNS text STABLE PARALLEL SAFE RETURN '2.0.0';
COMMENT ON FUNCTION @schema@.idgen_version() IS 'the version that this database has';

-- Moving generators forward, and setting the node.

-- A generator that the caller may move.
CREATE FUNCTION @schema@.idgen_sql_open(
    INOUT lease regclass, OUT place regclass, OUT epoch bigint, OUT shift integer
) LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    relation pg_class := (SELECT c FROM pg_class c WHERE oid = lease);
BEGIN
    SELECT g.place, g.epoch, g.shift INTO place, epoch, shift
    FROM @schema@.idgen_sql_generators() g WHERE g.lease = relation.oid;
    IF NOT FOUND THEN
        RAISE USING MESSAGE = format('"@percent@s" is not a generator', lease),
            ERRCODE = CASE WHEN relation.oid IS NULL THEN '42P01'
                           WHEN relation.relkind <> 'S' THEN '42809' ELSE '55000' END,
            HINT = 'The portable edition has only those in idgen_status.';
    ELSIF current_setting('transaction_read_only') = 'on' THEN
        RAISE read_only_sql_transaction USING
            MESSAGE = 'cannot move a generator in a read-only transaction';
    ELSIF NOT pg_has_role(relation.relowner, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE = format('must be owner of sequence @percent@s', lease);
    END IF;
END $$;

CREATE FUNCTION @schema@.idgen_sql_advance(generator regclass, past timestamptz) RETURNS timestamptz
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    ms bigint := @schema@.idgen_sql_elapsed(
        past, 0::bigint, g.epoch + (1::bigint << 63 - g.shift) - 1, format('generator "@percent@s"', generator));
BEGIN
    ms := g.epoch + (CASE g.lease
        WHEN '@schema@.idgen_tsid_seq'::regclass THEN @schema@.idgen_sql_tsid_tick(ms + 1)
        WHEN '@schema@.idgen_wide_seq'::regclass THEN @schema@.idgen_sql_wide_tick(ms + 1)
        ELSE @schema@.idgen_sql_snowflake_tick(ms + 1) END >> g.shift);
    RETURN @schema@.idgen_sql_time(ms);
END $$;

CREATE FUNCTION @schema@.idgen_advance(generator regclass, past timestamptz) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_advance(generator, past);
COMMENT ON FUNCTION @schema@.idgen_advance(regclass, timestamptz)
    IS 'makes every later id of a generator carry a time after the given one';

CREATE FUNCTION @schema@.idgen_sql_set_node(n integer) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM @schema@.idgen_sql_open('@schema@.idgen_tsid_seq'::regclass);
    IF n NOT BETWEEN 0 AND 1023 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('node @percent@s is out of range', n),
            DETAIL = 'It must be between 0 and 1023.';
    END IF;
    PERFORM setval('@schema@.idgen_node_id',
                   coalesce(@schema@.idgen_sql_tag(@schema@.idgen_sql_identity()) | (n << 12), 1));
    PERFORM @schema@.idgen_sql_tsid_tick(NULL::bigint);
END $$;

CREATE FUNCTION @schema@.idgen_set_node(n integer) RETURNS void
RETURN @schema@.idgen_sql_set_node(n);
COMMENT ON FUNCTION @schema@.idgen_set_node(integer)
    IS 'sets the node id of this cluster and database, or with NULL has it derived';

-- Bringing a generator back to the clock.


-- Refuses if a column holds an id from `low` to `high`. Where that cannot be told, any id counts. The
-- table stays locked against writers.
CREATE FUNCTION @schema@.idgen_sql_refuse_repeats(relation regclass, column_number smallint, low bigint, high bigint)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET row_security = off AS $$
DECLARE
    name text;
    is_number boolean;
    is_taken boolean;
BEGIN
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        RAISE invalid_transaction_state USING MESSAGE = 'idgen_reset() must run at READ COMMITTED',
            DETAIL = 'It could not see whether a newer row has an id that would come again.';
    END IF;
    SELECT quote_ident(attname), low IS NOT NULL AND (typcategory = 'N' OR typbyval) INTO name, is_number
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE (attrelid, attnum) = (relation, column_number);
    IF NOT FOUND THEN
        RETURN;
    END IF;

    EXECUTE format('LOCK TABLE @percent@s IN SHARE MODE', relation);
    EXECUTE format('SELECT EXISTS (SELECT FROM @percent@s WHERE @percent@s @percent@s)', relation, name,
                   CASE WHEN is_number THEN 'BETWEEN $1 AND $2' ELSE 'IS NOT NULL' END)
    INTO is_taken USING low, high;
    IF is_taken THEN
        RAISE object_not_in_prerequisite_state USING
            MESSAGE = format('column @percent@s of @percent@s @percent@s ids that would be issued again', name, relation,
                             CASE WHEN is_number THEN 'has' ELSE 'may have' END),
            DETAIL = CASE WHEN is_number THEN format('They are from @percent@s to @percent@s.', low, high)
                          ELSE 'Its ids do not show their time.' END,
            HINT = 'Waiting for the clock is safe. Or give those rows other keys first'
                   || CASE WHEN is_number THEN '.' ELSE ', and drop the default until after the reset.' END;
    END IF;
END
$$;
COMMENT ON FUNCTION @schema@.idgen_sql_refuse_repeats(regclass, smallint, bigint, bigint)
    IS 'internal: an error if a column has ids that a reset would repeat';

-- The columns whose default, or their domain's, calls the function. Only a bare call shows its time.
CREATE FUNCTION @schema@.idgen_sql_columns_of(function regprocedure)
RETURNS TABLE (relation regclass, attnum smallint, is_bare boolean) STABLE BEGIN ATOMIC
    SELECT a.attrelid, a.attnum, pg_get_expr(tree, a.attrelid) = function::text
    FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_type t ON t.oid = a.atttypid
    LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum), coalesce(d.adbin, t.typdefaultbin) tree
    WHERE relkind IN ('r', 'p') AND NOT pg_is_other_temp_schema(relnamespace)
      AND strpos(tree::text, format('funcid @percent@s ', function::oid)) > 0
    ORDER BY c.oid;
END;

-- Returns the generator, which may be the extension's, unless a column has an id that would come again. The
-- generator may go on for an hour while this waits for locks. Wide ids have random bits, and never come again.
CREATE FUNCTION @schema@.idgen_sql_before_reset(generator regclass) RETURNS regclass
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    clock bigint := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000;
    g record;
BEGIN
    SELECT epoch, extract(epoch FROM ahead)::bigint * 1000 AS lead, split_part(ours.relname, '_', 2) AS name INTO g
    FROM @schema@.idgen_sql_status() status JOIN pg_class shown ON shown.oid = status.generator,
         @schema@.idgen_sql_generators() generators JOIN pg_class ours ON ours.oid = generators.lease
    WHERE ours.relname = shown.relname AND generator IN (ours.oid, shown.oid) AND shift = 22 AND ahead > '2.5 s';
    IF FOUND THEN
        PERFORM @schema@.idgen_sql_refuse_repeats(
            relation, attnum, CASE WHEN is_bare THEN clock + 2500 - g.epoch << 22 END,
            least(clock + g.lead + 3600000 - g.epoch, (1::bigint << 41) - 1) << 22 | 4194303)
        FROM @schema@.idgen_sql_columns_of(('@schema@.' || g.name || '_generate()')::regprocedure);
    END IF;
    RETURN generator;
END $$;

-- Ids from before the jump may have had the healthy lead, so it goes back only that far, and waits.
CREATE FUNCTION @schema@.idgen_sql_reset(generator regclass) RETURNS timestamptz
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    g record := @schema@.idgen_sql_open(generator);
    reached bigint;
    target bigint;
BEGIN
    PERFORM @schema@.idgen_sql_before_reset(generator), pg_sequence_last_value('@schema@.idgen_tsid_pos');
    BEGIN
        LOCK @schema@.idgen_lock IN SHARE UPDATE EXCLUSIVE MODE;
        reached := @schema@.idgen_sql_horizon(g.lease, g.place, g.epoch, g.shift);
        target := (date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 + 2500;
        IF reached > target THEN
            PERFORM setval(g.place, target - g.epoch << g.shift), setval(g.lease, target + 1000);
        END IF;
        RAISE SQLSTATE 'IDG00';
    EXCEPTION WHEN SQLSTATE 'IDG00' THEN -- frees the lock
    END;
    IF reached > target THEN
        RAISE WARNING 'generator "@percent@" can now repeat its ids from "@percent@" to "@percent@"',
            generator, @schema@.idgen_sql_time(target), @schema@.idgen_sql_time(reached) USING HINT =
            'No column whose default calls it has such an id. Remove any that you keep elsewhere.';
        PERFORM pg_sleep(2.5);
    END IF;
    RETURN @schema@.idgen_sql_time(least(reached, target));
END $$;

CREATE FUNCTION @schema@.idgen_reset(generator regclass) RETURNS timestamptz
STRICT RETURN @schema@.idgen_sql_reset(generator);
COMMENT ON FUNCTION @schema@.idgen_reset(regclass)
    IS 'brings a generator that is far ahead back to the clock, giving up its order';

-- Handing the generators to the extension, and taking them back.

-- The schema of the extension in C. A package of this edition may have its name.
CREATE FUNCTION @schema@.idgen_sql_extension() RETURNS regnamespace STABLE
RETURN (SELECT extnamespace FROM pg_extension JOIN pg_type ON (typnamespace, typname) = (extnamespace, 'tsid')
        WHERE extname = 'idgen');

-- Puts every position at `start` when no transaction has drawn, and keeps others out until this one ends.
CREATE FUNCTION @schema@.idgen_sql_restart(start bigint) RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    place regclass;
BEGIN
    FOR place IN SELECT g.place FROM @schema@.idgen_sql_generators() g LOOP
        EXECUTE format('ALTER SEQUENCE @percent@s RESTART @percent@s', place, start);
    END LOOP;
END $$;

DO $$
DECLARE
    extension regnamespace := @schema@.idgen_sql_extension();
    has_moved boolean := EXISTS (
        SELECT FROM pg_depend JOIN pg_proc called ON (called.tableoid, called.oid) = (refclassid, refobjid)
        WHERE (classid, objid) = ('pg_proc'::regclass, to_regprocedure('@schema@.tsid_from_bigint(bigint)'))
          AND pronamespace = extension);
    logged regclass[] := ARRAY(
        SELECT place FROM @schema@.idgen_sql_generators() JOIN pg_class ON oid = place
        WHERE relpersistence = 'p' AND current_setting('server_version_num')::integer >= 150000);
    place regclass;
BEGIN
    -- A crash puts an unlogged sequence back where it was made so, which must look lost.
    IF has_moved OR logged <> '{}' THEN
        PERFORM @schema@.idgen_sql_restart(1::bigint);
    END IF;
    FOREACH place IN ARRAY logged LOOP
        EXECUTE format('ALTER SEQUENCE @percent@s SET UNLOGGED', place);
    END LOOP;

    IF has_moved OR @is_new@ THEN
        PERFORM setval(lease, greatest(pg_sequence_last_value(lease), pg_sequence_last_value(theirs.oid)))
        FROM @schema@.idgen_sql_generators() JOIN pg_class ours ON ours.oid = lease
        JOIN pg_class theirs ON (theirs.relnamespace, theirs.relname) = (extension, ours.relname);
    END IF;
    IF has_moved THEN
        PERFORM setval(g.place, 1) FROM @schema@.idgen_sql_generators() g;
        PERFORM @schema@.idgen_sql_set_node(
            nullif(btrim(current_setting('idgen.node', true)), '')::integer);
    END IF;
END $$;

-- tsid

-- With none of these bits, the text would have no letter from G to Z, and could pass for a number.
CREATE FUNCTION @schema@.idgen_sql_tsid_generate() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    id bigint;
BEGIN
    LOOP
        id := @schema@.idgen_sql_tsid_tick(NULL::bigint);
        EXIT WHEN id & x'0042108421084210'::bigint <> 0;
    END LOOP;
    RETURN id;
END $$;

CREATE FUNCTION @schema@.idgen_sql_tsid_generate_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN true AND
        nextval('@schema@.idgen_tsid_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 1577836800000) << 10
        AND currval('@schema@.idgen_tsid_pos') & x'0042108421084210'::bigint <> 0
    THEN currval('@schema@.idgen_tsid_pos') | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_tsid_generate());

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
CREATE FUNCTION @schema@.idgen_sql_tsid_generate_as_owner() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
BEGIN
    RETURN @schema@.idgen_sql_tsid_generate_fast();
END $$;

CREATE FUNCTION @schema@.tsid_generate() RETURNS bigint RETURN @schema@.idgen_sql_tsid_generate_as_owner();
COMMENT ON FUNCTION @schema@.tsid_generate() IS 'a new tsid, greater than all before it on this node';

CREATE FUNCTION @schema@.idgen_sql_write_tsid(id bigint) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
BEGIN
    RETURN @schema@.idgen_sql_text(0::bigint, 0::bigint, @schema@.idgen_sql_bits(id, 40, 24),
        @schema@.idgen_sql_bits(id, 0, 40), 13, 32, @schema@.idgen_sql_alphabet('crockford'));
END $$;

CREATE FUNCTION @schema@.idgen_sql_tsid_of(digits bytea, worth bytea, input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN get_byte(worth, get_byte(digits, 0)) > 15 THEN @schema@.idgen_sql_overflow('tsid', input)
    ELSE @schema@.idgen_sql_number(digits, 4, 5, 32, worth) << 40
         | @schema@.idgen_sql_number(digits, 12, 8, 32, worth)
END;

-- An id below 10^12 was counted, not generated. It may be written in decimal, and has no time.
CREATE FUNCTION @schema@.idgen_sql_counted(input text) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN substring(@schema@.idgen_sql_trim_id(input) COLLATE "C" FROM '^(0|[1-9][0-9]{0,11})$')::bigint;

CREATE FUNCTION @schema@.idgen_sql_read_tsid(input text) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 13, 'crockford') THEN
        RETURN @schema@.idgen_sql_tsid_of(digits, @schema@.idgen_sql_worth('crockford'), input);
    ELSIF @schema@.idgen_sql_counted(input) IS NOT NULL THEN
        RETURN @schema@.idgen_sql_counted(input);
    END IF;
    RETURN @schema@.idgen_sql_read_tsid(@schema@.idgen_sql_mend(input, 'tsid', 13, 'crockford'));
END $$;

CREATE FUNCTION @schema@.tsid_from_bigint(id bigint) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_tsid(id);
COMMENT ON FUNCTION @schema@.tsid_from_bigint(bigint) IS 'writes a bigint as the text of a tsid';

CREATE FUNCTION @schema@.tsid_to_bigint(input text) RETURNS bigint
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_read_tsid(input);
COMMENT ON FUNCTION @schema@.tsid_to_bigint(text) IS 'reads the text of a tsid as a bigint';

-- The id is used once, or this would not be inlined. With its sign flipped, the counted ids are the least.
CREATE FUNCTION @schema@.tsid_timestamp(id bigint) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE RETURN timezone(interval '0', timestamp '2020-01-01' + interval '1 ms' * (2199023255552
    + (nullif(greatest(id # (1::bigint << 63), 999999999999 # (1::bigint << 63)), 999999999999 # (1::bigint << 63)) >> 22)));
COMMENT ON FUNCTION @schema@.tsid_timestamp(bigint) IS 'the time in the id';

CREATE FUNCTION @schema@.tsid_node(id bigint) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN ((id >> 12) & 1023)::integer;
COMMENT ON FUNCTION @schema@.tsid_node(bigint) IS 'the 10-bit node in the id';

CREATE FUNCTION @schema@.tsid_counter(id bigint) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN (id & 4095)::integer;
COMMENT ON FUNCTION @schema@.tsid_counter(bigint) IS 'the 12-bit counter in the id';

CREATE FUNCTION @schema@.tsid_timestamp(id text) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE RETURN @schema@.tsid_timestamp(@schema@.tsid_to_bigint(id));
COMMENT ON FUNCTION @schema@.tsid_timestamp(text) IS 'the timestamp in the text of a tsid';
CREATE FUNCTION @schema@.tsid_node(id text) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN @schema@.tsid_node(@schema@.tsid_to_bigint(id));
COMMENT ON FUNCTION @schema@.tsid_node(text) IS 'the node in the text of a tsid';
CREATE FUNCTION @schema@.tsid_counter(id text) RETURNS integer
IMMUTABLE PARALLEL SAFE RETURN @schema@.tsid_counter(@schema@.tsid_to_bigint(id));
COMMENT ON FUNCTION @schema@.tsid_counter(text) IS 'the counter in the text of a tsid';

CREATE FUNCTION @schema@.tsid_min(at timestamptz) RETURNS bigint
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_elapsed(at, 1577836800000, 1::bigint << 42, 'tsid') << 22;
COMMENT ON FUNCTION @schema@.tsid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.tsid_max(at timestamptz) RETURNS bigint
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.tsid_min(at) | 4194303;
COMMENT ON FUNCTION @schema@.tsid_max(timestamptz) IS 'the greatest id in the tick of a time';

-- Snowflake ids, in the layouts that have a name.

CREATE FUNCTION @schema@.idgen_sql_snowflake_generate() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    id bigint;
BEGIN
    LOOP
        id := @schema@.idgen_sql_snowflake_tick(NULL::bigint);
        EXIT WHEN id & -1 <> 0;
    END LOOP;
    RETURN id;
END $$;

CREATE FUNCTION @schema@.idgen_sql_snowflake_generate_fast() RETURNS bigint RETURN coalesce(CASE
    WHEN coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_snowflake_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 1288834974657) << 10
        AND true
    THEN currval('@schema@.idgen_snowflake_pos') | (pg_sequence_last_value('@schema@.idgen_node_cache') & 4190208)
END, @schema@.idgen_sql_snowflake_generate());

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
CREATE FUNCTION @schema@.idgen_sql_snowflake_generate_as_owner() RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
BEGIN
    RETURN @schema@.idgen_sql_snowflake_generate_fast();
END $$;

CREATE FUNCTION @schema@.snowflake_generate() RETURNS bigint RETURN @schema@.idgen_sql_snowflake_generate_as_owner();
COMMENT ON FUNCTION @schema@.snowflake_generate() IS 'a new id in the twitter layout, greater than all before it on this node';

-- The number of values and the stride of the time, the node and the counter; then the epoch, the
-- tick, and the first id.
CREATE FUNCTION @schema@.idgen_sql_preset(layout text) RETURNS numeric[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    preset numeric[] := CASE lower(@schema@.idgen_sql_trim(layout) COLLATE "C")
        WHEN 'twitter' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 1288834974657, 1, 0]
        WHEN 'discord' THEN ARRAY[2^42, 2^22, 2^10, 2^12, 2^12, 1, 1420070400000, 1, 0]
        WHEN 'instagram' THEN ARRAY[2^41, 2^23, 2^13, 2^10, 2^10, 1, 1314220021721, 1, 0]
        WHEN 'sonyflake' THEN ARRAY[2^39, 2^24, 2^16, 1, 2^8, 2^16, 1409529600000, 10, 0]
        WHEN 'mastodon' THEN ARRAY[2^48, 2^16, 1, 1, 2^16, 1, 0, 1, 0]
        WHEN 'pgedge' THEN ARRAY[2^41, 2^22, 2^10, 2^12, 2^12, 1, 1672531200000, 1, 0]
        WHEN 'tsid' THEN ARRAY[2^42, 2^22, 2^10, 2^12, 2^12, 1, 1577836800000, 1, 0]
        WHEN 'js53' THEN ARRAY[2^41, 2^12, 2^5, 2^7, 2^7, 1, 1577836800000, 1, 0]
        WHEN 'seconds2000' THEN ARRAY[2^36, 2^28, 2^8, 2^20, 2^20, 1, 946684800000, 1000, 0]
        WHEN 'decimal' THEN ARRAY[1844674407370, 1e7, 10, 1e6, 1e6, 1, 1577836800000, 1, -(2^63)]
    END::bigint[];
BEGIN
    IF preset IS NULL THEN
        PERFORM @schema@.idgen_sql_refuse('22P02', 'invalid input syntax for type idgen_layout', layout,
            'The portable edition has only the presets: twitter, discord, instagram, sonyflake, '
            'mastodon, pgedge, tsid, js53, seconds2000 and decimal.');
    END IF;
    RETURN preset;
END $$;

-- The field whose number of values is at `place` in the preset, or NULL if it has only one.
CREATE FUNCTION @schema@.idgen_sql_snowflake_field(id bigint, preset numeric[], place integer)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    number numeric := id - preset[9] + CASE WHEN id < preset[9] THEN 18446744073709551616 ELSE 0 END;
BEGIN
    IF number >= preset[1] * preset[2] THEN
        RAISE numeric_value_out_of_range USING
            MESSAGE = format('id @percent@s is out of range for its layout', id),
            DETAIL = format('Its first id is @percent@s and its last is @percent@s.',
                            preset[9], preset[9] + preset[1] * preset[2] - 1);
    END IF;
    RETURN mod(div(number, preset[place + 1]), nullif(preset[place], 1));
END $$;

CREATE FUNCTION @schema@.idgen_sql_snowflake_time(id bigint, preset numeric[]) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    ms bigint := preset[7] + preset[8] * @schema@.idgen_sql_snowflake_field(id, preset, 1);
BEGIN
    RETURN CASE WHEN id NOT BETWEEN 0 AND 999999999999 THEN @schema@.idgen_sql_time(ms) END;
END $$;

-- The first id of a time's tick, or with `is_last` its last.
CREATE FUNCTION @schema@.idgen_sql_snowflake_bound(at timestamptz, preset numeric[], is_last integer)
RETURNS bigint LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    tick numeric := div(@schema@.idgen_sql_elapsed(
        at, preset[7]::bigint, (preset[1] * preset[8])::bigint, 'its layout'), preset[8]);
BEGIN
    RETURN @schema@.idgen_sql_signed((tick + is_last) * preset[2] - is_last) # preset[9]::bigint;
END $$;

-- The default of a bound's layout. pg_dump's scripts turn this setting off.
CREATE FUNCTION @schema@.idgen_sql_missing_layout() RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF current_setting('check_function_bodies')::boolean THEN
        RAISE invalid_parameter_value USING MESSAGE = 'a bound for Snowflake ids needs their layout',
            HINT = 'Pass the column''s layout, as in snowflake_min(at, ''twitter''). That is the one of snowflake_generate().';
    END IF;
    RETURN 'twitter';
END $$;

CREATE FUNCTION @schema@.snowflake_timestamp(id bigint, layout text DEFAULT 'twitter')
RETURNS timestamptz IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_time(id, @schema@.idgen_sql_preset(layout));
COMMENT ON FUNCTION @schema@.snowflake_timestamp(bigint, text) IS 'the time in the id';

CREATE FUNCTION @schema@.snowflake_node(id bigint, layout text DEFAULT 'twitter')
RETURNS integer IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_field(id, @schema@.idgen_sql_preset(layout), 3);
COMMENT ON FUNCTION @schema@.snowflake_node(bigint, text) IS 'the node in the id, or NULL if the layout has none';

CREATE FUNCTION @schema@.snowflake_counter(id bigint, layout text DEFAULT 'twitter')
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_field(id, @schema@.idgen_sql_preset(layout), 5);
COMMENT ON FUNCTION @schema@.snowflake_counter(bigint, text) IS 'the counter in the id';

CREATE FUNCTION @schema@.snowflake_min(at timestamptz, layout text DEFAULT @schema@.idgen_sql_missing_layout())
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_bound(at, @schema@.idgen_sql_preset(layout), 0);
COMMENT ON FUNCTION @schema@.snowflake_min(timestamptz, text) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.snowflake_max(at timestamptz, layout text DEFAULT @schema@.idgen_sql_missing_layout())
RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_snowflake_bound(at, @schema@.idgen_sql_preset(layout), 1);
COMMENT ON FUNCTION @schema@.snowflake_max(timestamptz, text) IS 'the greatest id in the tick of a time';

-- UUIDs by RFC 9562

CREATE FUNCTION @schema@.idgen_uuid_v4() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.idgen_uuid_v4() IS 'a random UUID';

CREATE FUNCTION @schema@.idgen_uuid_v7_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'UUID version 7') | 28672 | (uuid_hash_extended(gen_random_uuid(), '0') & 4095),
    (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808');
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_at(timestamptz) IS 'a new version 7 UUID of a given time';

CREATE FUNCTION @schema@.idgen_sql_idgen_uuid_v7() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    drawn bigint;
BEGIN
    IF current_setting('transaction_read_only') = 'on' THEN
        RETURN @schema@.idgen_uuid_v7_at(clock_timestamp());
    END IF;
    drawn := @schema@.idgen_sql_wide_tick(NULL::bigint);
    RETURN @schema@.idgen_sql_uuid(drawn | '28672', (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808');
END $$;

CREATE FUNCTION @schema@.idgen_sql_idgen_uuid_v7_fast() RETURNS uuid RETURN CASE
    WHEN current_setting('transaction_read_only') = 'off' AND coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_wide_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 0) << 4
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_wide_pos') | '28672', (uuid_hash_extended(gen_random_uuid(), '0') & 4611686018427387903) | '-9223372036854775808')
    ELSE @schema@.idgen_sql_idgen_uuid_v7()
END;

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
CREATE FUNCTION @schema@.idgen_sql_idgen_uuid_v7_as_owner() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
BEGIN
    RETURN @schema@.idgen_sql_idgen_uuid_v7_fast();
END $$;

CREATE FUNCTION @schema@.idgen_uuid_v7() RETURNS uuid RETURN @schema@.idgen_sql_idgen_uuid_v7_as_owner();
COMMENT ON FUNCTION @schema@.idgen_uuid_v7() IS 'a version 7 UUID, greater than all before it';

CREATE FUNCTION @schema@.idgen_uuid_v7_min(at timestamptz) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'UUID version 7') | 28672, 1::bigint << 63);
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_min(timestamptz) IS 'the least one in a millisecond';

CREATE FUNCTION @schema@.idgen_uuid_v7_max(at timestamptz) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'UUID version 7') | 32767, ~(1::bigint << 62));
COMMENT ON FUNCTION @schema@.idgen_uuid_v7_max(timestamptz) IS 'the greatest one in a millisecond';

-- Versions 1 and 6 count steps of 100 ns from 1582-10-15.
CREATE FUNCTION @schema@.idgen_sql_uuid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    bytes bytea := uuid_send(id);
    version integer := CASE get_byte(bytes, 8) >> 6 WHEN 2 THEN get_byte(bytes, 6) >> 4 END;
    first bigint := @schema@.idgen_sql_word(bytes, 5, 6);
    steps bigint;
BEGIN
    IF version = 7 THEN
        RETURN @schema@.idgen_sql_time(first);
    END IF;
    steps := @schema@.idgen_sql_word(bytes, 7, 2) & 4095;
    steps := CASE version WHEN 1 THEN (steps << 48) | ((first & 65535) << 32) | (first >> 16)
                          WHEN 6 THEN (first << 12) | steps END;
    RETURN @schema@.idgen_sql_time(steps / 10000 - 12219292800000, steps @percent@ 10000 / 10);
END $$;

CREATE FUNCTION @schema@.idgen_uuid_timestamp(id uuid) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_uuid_time(id);
COMMENT ON FUNCTION @schema@.idgen_uuid_timestamp(uuid) IS 'the time of version 1, 6 or 7, or else NULL';

-- ulid

CREATE FUNCTION @schema@.ulid_generate_at(at timestamptz) RETURNS uuid
PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    @schema@.idgen_sql_head(at, 'ulid') | (uuid_hash_extended(gen_random_uuid(), '0') & 65535),
    uuid_hash_extended(gen_random_uuid(), '0'));
COMMENT ON FUNCTION @schema@.ulid_generate_at(timestamptz) IS 'a new ulid that carries the given time';

CREATE FUNCTION @schema@.idgen_sql_ulid_generate() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    drawn bigint;
BEGIN
    IF current_setting('transaction_read_only') = 'on' THEN
        RETURN @schema@.ulid_generate_at(clock_timestamp());
    END IF;
    drawn := @schema@.idgen_sql_wide_tick(NULL::bigint);
    RETURN @schema@.idgen_sql_uuid(drawn, uuid_hash_extended(gen_random_uuid(), '0'));
END $$;

CREATE FUNCTION @schema@.idgen_sql_ulid_generate_fast() RETURNS uuid RETURN CASE
    WHEN current_setting('transaction_read_only') = 'off' AND coalesce(pg_sequence_last_value('@schema@.idgen_tsid_pos'), 1) > 0 AND
        nextval('@schema@.idgen_wide_pos') >> 12
        = ((date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint / 1000 - 0) << 4
    THEN @schema@.idgen_sql_uuid(currval('@schema@.idgen_wide_pos'), uuid_hash_extended(gen_random_uuid(), '0'))
    ELSE @schema@.idgen_sql_ulid_generate()
END;

-- With the owner's rights, a role needs none on the sequences, which a restore may not grant. And
-- PL/pgSQL plans the fast path once for a session, not for each statement.
CREATE FUNCTION @schema@.idgen_sql_ulid_generate_as_owner() RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER COST 1 AS $$
BEGIN
    RETURN @schema@.idgen_sql_ulid_generate_fast();
END $$;

CREATE FUNCTION @schema@.ulid_generate() RETURNS uuid RETURN @schema@.idgen_sql_ulid_generate_as_owner();
COMMENT ON FUNCTION @schema@.ulid_generate() IS 'a new ulid, greater than all before it';

-- A UUID in base 32: one byte, and three runs of five.
CREATE FUNCTION @schema@.idgen_sql_write_32(id uuid, name text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    b bigint := @schema@.idgen_sql_word(bytes, 5, 5);
    c bigint := @schema@.idgen_sql_word(bytes, 10, 5);
    d bigint := @schema@.idgen_sql_word(bytes, 15, 5);
BEGIN
    RETURN @schema@.idgen_sql_text(pg_catalog.get_byte(bytes, 0)::bigint, b, c, d, 26, 32, alphabet);
END $$;

CREATE FUNCTION @schema@.idgen_sql_uuid_of_32(digits bytea, worth bytea, type text, input text)
RETURNS uuid IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(
    CASE WHEN get_byte(digits, 0) > ascii('7') THEN @schema@.idgen_sql_overflow(type, input)
         ELSE (@schema@.idgen_sql_number(digits, 7, 8, 32, worth) << 26)
              | (@schema@.idgen_sql_number(digits, 13, 6, 32, worth) >> 4) END,
    (@schema@.idgen_sql_number(digits, 17, 5, 32, worth) << 40)
    | @schema@.idgen_sql_number(digits, 25, 8, 32, worth));

-- The bytes that follow `head`, if the text begins with it.
CREATE FUNCTION @schema@.idgen_sql_after(head text, input text) RETURNS bytea STABLE PARALLEL SAFE
RETURN CASE WHEN octet_length(head) = 0 OR input COLLATE "C" ^@ head
            THEN substr(convert_to(input, 'SQL_ASCII'), octet_length(head) + 1) END;

CREATE FUNCTION @schema@.idgen_sql_read_32(input text, type text, name text, head text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    worth pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := @schema@.idgen_sql_after(head, input);
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 26, name) THEN
        RETURN @schema@.idgen_sql_uuid_of_32(digits, worth, type, input);
    END IF;
    input := @schema@.idgen_sql_mend(input, type, 26, name, head);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input), @schema@.idgen_sql_read_32(input, type, name, head));
END $$;

CREATE FUNCTION @schema@.idgen_sql_ulid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    ms bigint := @schema@.idgen_sql_word(bytes, 5, 6);
BEGIN
    RETURN @schema@.idgen_sql_time(ms);
END $$;

CREATE FUNCTION @schema@.ulid_from_uuid(id uuid) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_32(id, 'crockford');
COMMENT ON FUNCTION @schema@.ulid_from_uuid(uuid) IS 'writes a uuid as the text of a ulid';

CREATE FUNCTION @schema@.ulid_to_uuid(input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_read_32(input, 'ulid', 'crockford', '');
COMMENT ON FUNCTION @schema@.ulid_to_uuid(text) IS 'reads the text of a ulid as a uuid';

CREATE FUNCTION @schema@.ulid_timestamp(id uuid) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_ulid_time(id);
COMMENT ON FUNCTION @schema@.ulid_timestamp(uuid) IS 'the time in the id';

CREATE FUNCTION @schema@.ulid_timestamp(id text) RETURNS timestamptz
IMMUTABLE PARALLEL SAFE RETURN @schema@.ulid_timestamp(@schema@.ulid_to_uuid(id));
COMMENT ON FUNCTION @schema@.ulid_timestamp(text) IS 'the timestamp in the text of a ulid';

CREATE FUNCTION @schema@.ulid_min(at timestamptz) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(@schema@.idgen_sql_head(at, 'ulid'), 0::bigint);
COMMENT ON FUNCTION @schema@.ulid_min(timestamptz) IS 'the least id in the tick of a time';

CREATE FUNCTION @schema@.ulid_max(at timestamptz) RETURNS uuid
IMMUTABLE PARALLEL SAFE RETURN @schema@.idgen_sql_uuid(@schema@.idgen_sql_head(at, 'ulid') | 65535, -1::bigint);
COMMENT ON FUNCTION @schema@.ulid_max(timestamptz) IS 'the greatest id in the tick of a time';

-- typeid

-- What comes before the digits.
CREATE FUNCTION @schema@.idgen_sql_typeid_head(prefix text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF octet_length(prefix) > 63 OR prefix COLLATE "C" !~ '^([a-z]([a-z_]*[a-z])@question@)@question@$' THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid typeid prefix', prefix,
            'A prefix has up to 63 of the letters a to z, with underscores only between them.');
    END IF;
    RETURN CASE octet_length(prefix) WHEN 0 THEN '' ELSE prefix || '_' END;
END $$;

CREATE FUNCTION @schema@.typeid_from_uuid(prefix text, id uuid) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_typeid_head(prefix) || @schema@.idgen_sql_write_32(id, 'typeid');
COMMENT ON FUNCTION @schema@.typeid_from_uuid(text, uuid) IS 'writes a uuid as the text of a typeid';

CREATE FUNCTION @schema@.typeid_to_uuid(prefix text, input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_read_32(input, 'typeid', 'typeid', @schema@.idgen_sql_typeid_head(prefix));
COMMENT ON FUNCTION @schema@.typeid_to_uuid(text, text) IS 'reads a typeid, which must have this prefix';

-- shortuuid

CREATE FUNCTION @schema@.idgen_sql_write_57(id uuid, name text, pad boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    number numeric := @schema@.idgen_sql_numeric(bytes);
    upper numeric := pg_catalog.div(number, 111429157112001::numeric);
    b bigint := pg_catalog.div(upper, 111429157112001::numeric)::bigint;
    c bigint := pg_catalog.mod(upper, 111429157112001::numeric)::bigint;
    d bigint := pg_catalog.mod(number, 111429157112001::numeric)::bigint;
    digits pg_catalog.text := @schema@.idgen_sql_text(0::bigint, b, c, d, 22, 57, alphabet);
BEGIN
    RETURN CASE WHEN pad THEN digits ELSE @schema@.idgen_sql_unpad(digits, alphabet) END;
END $$;

CREATE FUNCTION @schema@.idgen_sql_numeric_of_57(digits bytea, worth bytea) RETURNS numeric
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_number(digits, 5, 6, 57, worth) * 111429157112001::numeric
    + @schema@.idgen_sql_number(digits, 13, 8, 57, worth)) * 111429157112001::numeric
    + @schema@.idgen_sql_number(digits, 21, 8, 57, worth);

CREATE FUNCTION @schema@.idgen_sql_read_57(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    worth pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 22, name) THEN
        number := @schema@.idgen_sql_numeric_of_57(digits, worth);
        RETURN @schema@.idgen_sql_uuid_of(number, 'shortuuid', input);
    END IF;
    input := @schema@.idgen_sql_mend(input, 'shortuuid', 22, name);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input), @schema@.idgen_sql_read_57(input, name));
END $$;

CREATE FUNCTION @schema@.shortuuid_generate() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.shortuuid_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION @schema@.shortuuid_from_uuid(id uuid) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_write_57(id, 'shortuuid', true);
COMMENT ON FUNCTION @schema@.shortuuid_from_uuid(uuid) IS 'writes a uuid in base 57';

CREATE FUNCTION @schema@.shortuuid_to_uuid(input text) RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT RETURN @schema@.idgen_sql_read_57(input, 'shortuuid');
COMMENT ON FUNCTION @schema@.shortuuid_to_uuid(text) IS 'reads a uuid from base 57';

-- base58

CREATE FUNCTION @schema@.idgen_sql_write_58(id uuid, name text, pad boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    number numeric := @schema@.idgen_sql_numeric(bytes);
    upper numeric := pg_catalog.div(number, 128063081718016::numeric);
    b bigint := pg_catalog.div(upper, 128063081718016::numeric)::bigint;
    c bigint := pg_catalog.mod(upper, 128063081718016::numeric)::bigint;
    d bigint := pg_catalog.mod(number, 128063081718016::numeric)::bigint;
    digits pg_catalog.text := @schema@.idgen_sql_text(0::bigint, b, c, d, 22, 58, alphabet);
BEGIN
    RETURN CASE WHEN pad THEN digits ELSE @schema@.idgen_sql_unpad(digits, alphabet) END;
END $$;

CREATE FUNCTION @schema@.idgen_sql_numeric_of_58(digits bytea, worth bytea) RETURNS numeric
IMMUTABLE PARALLEL SAFE RETURN (@schema@.idgen_sql_number(digits, 5, 6, 58, worth) * 128063081718016::numeric
    + @schema@.idgen_sql_number(digits, 13, 8, 58, worth)) * 128063081718016::numeric
    + @schema@.idgen_sql_number(digits, 21, 8, 58, worth);

CREATE FUNCTION @schema@.idgen_sql_read_58(input text, name text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT AS $$
DECLARE
    worth pg_catalog.bytea := @schema@.idgen_sql_worth(name);
    digits pg_catalog.bytea := pg_catalog.convert_to(input, 'SQL_ASCII');
    number numeric;
BEGIN
    IF @schema@.idgen_sql_is_clean(digits, 22, name) THEN
        number := @schema@.idgen_sql_numeric_of_58(digits, worth);
        RETURN @schema@.idgen_sql_uuid_of(number, 'base58', input);
    END IF;
    input := @schema@.idgen_sql_mend(input, 'base58', 22, name);
    RETURN coalesce(@schema@.idgen_sql_as_uuid(input), @schema@.idgen_sql_read_58(input, name));
END $$;

CREATE FUNCTION @schema@.idgen_sql_base58_name(alphabet text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    name text COLLATE "C" := lower(@schema@.idgen_sql_trim(alphabet) COLLATE "C");
BEGIN
    IF name NOT IN ('flickr', 'bitcoin', 'ripple') THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid base58 alphabet', alphabet,
                                          'The alphabets are "bitcoin", "flickr" and "ripple".');
    END IF;
    RETURN name;
END $$;

CREATE FUNCTION @schema@.base58_generate() RETURNS uuid
PARALLEL SAFE RETURN gen_random_uuid();
COMMENT ON FUNCTION @schema@.base58_generate() IS 'a random (version 4) UUID';

CREATE FUNCTION @schema@.base58_from_uuid(id uuid, alphabet text DEFAULT 'flickr', pad boolean DEFAULT true)
RETURNS text IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_write_58(id, @schema@.idgen_sql_base58_name(alphabet), pad);
COMMENT ON FUNCTION @schema@.base58_from_uuid(uuid, text, boolean) IS 'writes a uuid in base 58';

CREATE FUNCTION @schema@.base58_to_uuid(input text, alphabet text DEFAULT 'flickr') RETURNS uuid
IMMUTABLE PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_read_58(input, @schema@.idgen_sql_base58_name(alphabet));
COMMENT ON FUNCTION @schema@.base58_to_uuid(text, text) IS 'reads a uuid from base 58';

-- NanoID

-- A mask with just enough bits for the place of a character.
CREATE FUNCTION @schema@.idgen_sql_nanoid_mask(alphabet text) RETURNS integer
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF length(alphabet) NOT BETWEEN 2 AND 256 THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'It must have from 2 to 256 characters.');
    ELSIF length(alphabet) > (SELECT count(DISTINCT c) FROM string_to_table(alphabet COLLATE "C", NULL) c) THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'Each character may appear once.');
    END IF;
    RETURN (1 << length(ltrim((length(alphabet) - 1)::bit(8)::text, '0'))) - 1;
END $$;

-- A draw past the alphabet's end gives no character. Reducing it would favour the first ones.
CREATE FUNCTION @schema@.idgen_sql_nanoid(size integer, alphabet text, mask integer) RETURNS text
LANGUAGE plpgsql PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    id text := '';
    missing integer := size;
    word bigint;
    part text;
BEGIN
    IF size NOT BETWEEN 1 AND 65536 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('size @percent@s is out of range', size),
            DETAIL = 'It must be between 1 and 65536.';
    END IF;
    WHILE missing > 0 LOOP
        word := uuid_hash_extended(gen_random_uuid(), '0');
        part := left(concat(''
            , substr(alphabet, ((word >> 8 * 0) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 1) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 2) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 3) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 4) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 5) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 6) & mask)::integer + 1, 1)
            , substr(alphabet, ((word >> 8 * 7) & mask)::integer + 1, 1)
        ), missing);
        id := id || part;
        missing := missing - length(part);
    END LOOP;
    RETURN id;
END $$;

CREATE FUNCTION @schema@.nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_nanoid(size, alphabet, @schema@.idgen_sql_nanoid_mask(alphabet));
COMMENT ON FUNCTION @schema@.nanoid_generate(integer, text) IS 'random text';

-- Readers that give NULL for text that is no id. To catch an error would take a subtransaction, which
-- a parallel query cannot have.

-- Text that the type's reader takes, or NULL. `largest` is the greatest id.
CREATE FUNCTION @schema@.idgen_sql_readable(input text, type text, alphabet text, base integer, largest text)
RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    mended text := @schema@.idgen_sql_mend(input, type, length(largest), alphabet, '', false);
    digits text := encode(@schema@.idgen_sql_alphabet(alphabet), 'escape');
    ascending text := repeat(left(encode(@schema@.idgen_sql_alphabet('bitcoin'), 'escape'), base), 2);
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_as_uuid(mended) IS NOT NULL
        OR translate(mended, digits, ascending) <= translate(largest, digits, ascending) COLLATE "C" THEN mended END;
END $$;

-- As the type does, it tells an unpadded id by its version from one that lost a character.
CREATE FUNCTION @schema@.idgen_sql_base58_try(input text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    id uuid := @schema@.idgen_sql_read_58(
        @schema@.idgen_sql_readable(input, 'base58', 'flickr', 58, 'xBuEXKpA6iqZQK5Kf2TnkV'), 'flickr');
BEGIN
    RETURN CASE WHEN length(@schema@.idgen_sql_trim_id(input)) >= 22 OR id::text ~ '^.{14}[47].{4}[89ab]' THEN id END;
END $$;

CREATE FUNCTION @schema@.tsid_try(input text) RETURNS bigint IMMUTABLE PARALLEL SAFE
RETURN coalesce(@schema@.idgen_sql_read_tsid(@schema@.idgen_sql_readable(input, 'tsid', 'crockford', 32, 'FZZZZZZZZZZZZ')), @schema@.idgen_sql_counted(input));
COMMENT ON FUNCTION @schema@.tsid_try(text) IS 'reads text as a tsid, or returns NULL if it is none';

CREATE FUNCTION @schema@.ulid_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.ulid_to_uuid(@schema@.idgen_sql_readable(input, 'ulid', 'crockford', 32, '7' || repeat('Z', 25)));
COMMENT ON FUNCTION @schema@.ulid_try(text) IS 'reads text as a ulid, or returns NULL if it is none';

CREATE FUNCTION @schema@.shortuuid_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.shortuuid_to_uuid(@schema@.idgen_sql_readable(input, 'shortuuid', 'shortuuid', 57, 'oZEq7ovRbLq6UnGMPwc8B5'));
COMMENT ON FUNCTION @schema@.shortuuid_try(text) IS 'reads text as a shortuuid, or returns NULL if it is none';

CREATE FUNCTION @schema@.base58_try(input text) RETURNS uuid IMMUTABLE PARALLEL SAFE
RETURN @schema@.idgen_sql_base58_try(input);
COMMENT ON FUNCTION @schema@.base58_try(text) IS 'reads text as a base58, or returns NULL if it is none';

-- The end of the update from 1.1.0, in which counted ids had a time.

-- Runs a statement with the rights of a table's owner and with no trigger, and counts its rows.
CREATE FUNCTION @schema@.idgen_sql_run_as_owner(relation regclass, statement text) RETURNS bigint
LANGUAGE plpgsql STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    enable text;
    count bigint;
BEGIN
    EXECUTE format('CREATE FUNCTION pg_temp.idgen_run(statement text, OUT n bigint) LANGUAGE plpgsql SECURITY DEFINER '
                   'SET search_path = @percent@s, pg_temp SET row_security = off AS @percent@L', rtrim('@schema@.', '.'),
                   'BEGIN EXECUTE statement; GET DIAGNOSTICS n = ROW_COUNT; END');
    EXECUTE format('ALTER FUNCTION pg_temp.idgen_run OWNER TO @percent@s',
                   (SELECT relowner::regrole FROM pg_class WHERE oid = relation));
    SELECT string_agg(format('ENABLE @percent@s TRIGGER @percent@I', CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END,
                             tgname), ', ') INTO enable
    FROM pg_trigger WHERE tgrelid = relation AND NOT tgisinternal AND tgenabled <> 'D' AND statement ^@ 'UPDATE';
    IF enable IS NOT NULL THEN
        EXECUTE format('ALTER TABLE ONLY @percent@s DISABLE TRIGGER USER', relation);
    END IF;
    EXECUTE 'SELECT pg_temp.idgen_run($1)' INTO count USING statement;
    IF enable IS NOT NULL THEN
        EXECUTE format('ALTER TABLE ONLY @percent@s @percent@s', relation, enable);
    END IF;
    DROP FUNCTION pg_temp.idgen_run;
    RETURN count;
END $$;


-- Rebuilds indexes and generated columns. If a stored expression would fail, or a row would break a
-- constraint or leave its partition, the whole update fails.
CREATE FUNCTION @schema@.idgen_sql_mend(relation regclass, expression text, test text, repair text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET constraint_exclusion = off SET check_function_bodies = on AS $$
BEGIN
    PERFORM @schema@.idgen_sql_run_as_owner(relation, 'SELECT ' || expression || format(' FROM ONLY @percent@s LIMIT 0', relation));
    SET LOCAL check_function_bodies = off; -- stored text is read as in a restore
    IF @schema@.idgen_sql_run_as_owner(relation, format('SELECT FROM ONLY @percent@s WHERE ', relation) || test || ' LIMIT 1') > 0 THEN
        RAISE check_violation USING MESSAGE = format('there are rows where, after the update, @percent@s', test);
    ELSIF repair ^@ 'UPDATE' THEN
        -- Without such a trigger, a column is computed again only if one that it reads is set.
        EXECUTE format('CREATE TRIGGER idgen_mend BEFORE UPDATE ON @percent@s FOR EACH ROW WHEN (false) '
                       'EXECUTE FUNCTION suppress_redundant_updates_trigger()', relation);
        PERFORM @schema@.idgen_sql_run_as_owner(relation, repair);
        EXECUTE format('DROP TRIGGER idgen_mend ON @percent@s', relation);
    ELSE
        PERFORM @schema@.idgen_sql_run_as_owner(relation, repair);
    END IF;
END
$$;

DO $$
DECLARE
    stale record;
BEGIN
    FOR stale IN SELECT * FROM @schema@.idgen_sql_stale_objects() WHERE @is_1_1@ LOOP
        IF stale.relkind = 'r' THEN
            EXECUTE format('LOCK TABLE ONLY @percent@s', stale.relation);
        END IF;
        BEGIN
            PERFORM @schema@.idgen_sql_mend(stale.relation, stale.expression, stale.test, stale.repair);
        EXCEPTION WHEN data_exception OR integrity_constraint_violation OR object_not_in_prerequisite_state THEN
            RAISE USING ERRCODE = SQLSTATE,
                MESSAGE = format('with idgen 2.0.0, @percent@s would violate @percent@s', stale.relation, stale.object),
                DETAIL = format('Nothing was changed. The cause: @percent@s.', SQLERRM),
                HINT = 'Drop that object, or detach the partition. Then update, and define it again. '
                       'See "Stored expressions" in CHANGELOG.md.';
        END;
    END LOOP;
END
$$;
DROP FUNCTION @schema@.idgen_sql_mend(regclass, text, text, text), @schema@.idgen_sql_stale_objects(),
    @schema@.idgen_sql_run_as_owner(regclass, text);

-- There, a node that was set did not name its branch.
DO $$
BEGIN
    PERFORM setval('@schema@.idgen_node_id', @schema@.idgen_sql_tag(identity) | (stored & 4190208))
    FROM pg_sequence_last_value('@schema@.idgen_node_id') stored, @schema@.idgen_sql_identity() identity
    WHERE @is_1_1@ AND stored >> 22 << 22 = @schema@.idgen_sql_tag(identity # @schema@.idgen_sql_branch());
END $$;

-- The list of all these functions, for the other scripts. They are the ones that this
-- subtransaction has written. Any other from the last list is dropped.
DO $$
DECLARE
    members regprocedure[] := ARRAY(
        SELECT p.oid FROM pg_proc p JOIN pg_proc known ON p.xmin = known.xmin
        WHERE known.oid = '@schema@.idgen_sql_node()'::regprocedure ORDER BY p.oid::regprocedure::text);
    former text;
    member regprocedure;
BEGIN
    IF NOT @is_new@ THEN
        SELECT string_agg(f::text, ', ') INTO former FROM unnest(@schema@.idgen_sql_functions()) f
        WHERE f <> ALL (members);
    END IF;
    EXECUTE format('CREATE OR REPLACE FUNCTION @percent@s RETURNS regprocedure[] STABLE RETURN ARRAY[@percent@s]',
                   '@schema@.idgen_sql_functions()',
                   (SELECT string_agg(format('@percent@L::regprocedure', m), ', ') FROM unnest(members) m));
    IF former IS NOT NULL THEN
        EXECUTE 'DROP FUNCTION ' || former;
    END IF;
    members := members || '@schema@.idgen_sql_functions()'::regprocedure;
    FOR member IN SELECT oid FROM pg_proc WHERE oid = ANY (members) AND proname ^@ 'idgen_sql_' LOOP
        EXECUTE format('COMMENT ON FUNCTION @percent@s IS @percent@L', member, 'internal: the portable edition of idgen');
    END LOOP;
END $$;

-- Every run sets these, since a restore or default privileges may have changed them.
DO $$
DECLARE
    statement text;
BEGIN
    -- A statement that began under 1.1.0 calls nextval with the client's own rights.
    FOR statement IN
        SELECT format('REVOKE @percent@s ON @percent@s FROM @percent@s CASCADE', privilege_type, oid::regclass,
                      coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
        FROM pg_class, aclexplode(relacl)
        WHERE oid = ANY (@schema@.idgen_sql_relations()) AND grantor = relowner AND grantee <> relowner
          AND privilege_type <> 'SELECT' AND NOT (privilege_type = 'USAGE' AND @is_1_1@)
    LOOP
        EXECUTE statement;
    END LOOP;
    EXECUTE format('GRANT SELECT ON @percent@s, @percent@s TO PUBLIC', '@schema@.idgen_status',
                   array_to_string(@schema@.idgen_sql_relations(), ', '));
    EXECUTE format('GRANT EXECUTE ON FUNCTION @percent@s, @percent@s TO PUBLIC', '@schema@.idgen_sql_functions()',
                   array_to_string(@schema@.idgen_sql_functions(), ', '));
END $$;
$script$;

    IF encode(sha256(convert_to(translate(script, chr(9) || chr(10) || chr(13) || ' ', ''), 'UTF8')), 'hex')
       <> 'b12b0b93931e7a7217711dd4c309004bb21d1aa60c1b2d190ddb6f36e58df02d' THEN
        RAISE data_corrupted USING MESSAGE = 'this script of idgen was altered on its way to the server',
            HINT = 'Send the whole file as it is, with its comments.';
    END IF;
    script := replace(replace(replace(script, '@percent@', chr(37)), '@question@', chr(63)), '@colon@', chr(58));
    script := replace(script, '@is_new@', (owner IS NULL)::text);
    script := replace(script, '@is_1_1@', (is_1_1 IS TRUE)::text);
    IF owner IS NOT NULL THEN
        script := regexp_replace(script, '^CREATE (FUNCTION|VIEW)', 'CREATE OR REPLACE ' || chr(92) || '1', 'gn');
    END IF;
    -- The name goes in last, quoted, and is too short to hold the dollar quote around it.
    script := replace(script, '$$', '$' || repeat('_', 64) || '$');
    SELECT string_agg(replace(part, '@schema@', quote_ident(home)),
                      left(quote_literal(quote_ident(home) || '.'), -1) ORDER BY n)
    INTO script FROM unnest(string_to_array(script, '''@schema@.')) WITH ORDINALITY AS parts (part, n);

    -- Clients take locks in any order, so this lets go of its own sooner than a deadlock is looked for.
    saved := ARRAY(SELECT current_setting(name) FROM unnest(settings) name);
    PERFORM set_config(name, value, true) FROM unnest(settings, '{200ms, off, on, off}'::text[]) AS s (name, value);
    FOR attempt IN 1 .. 200 LOOP
        BEGIN
            EXECUTE script;
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            IF attempt = 200 THEN
                RAISE lock_not_available USING MESSAGE = 'transactions that use idgen are still open',
                    DETAIL = 'Nothing was changed.', HINT = 'Try again when they have ended.';
            END IF;
            PERFORM pg_sleep(0.1);
        WHEN OTHERS THEN
            -- The same error, without the whole script as its context.
            GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL, hint = PG_EXCEPTION_HINT;
            RAISE USING ERRCODE = SQLSTATE, MESSAGE = SQLERRM,
                DETAIL = coalesce(nullif(detail, ''), 'Nothing was changed.'),
                HINT = CASE WHEN SQLSTATE IN ('42723', '42P07') THEN 'Rename it, or use another schema.'
                            WHEN SQLSTATE = '2BP01' THEN 'Change or drop those objects first.'
                            ELSE coalesce(nullif(hint, ''), 'See docs/portable.md.') END;
        END;
    END LOOP;
    PERFORM set_config(name, value, true) FROM unnest(settings, saved) AS s (name, value);
    PERFORM set_config('search_path', path, true);
END
$run$;
