-- Guessing from names which columns refer to which tables. No guess makes a change count as safe.

CREATE FUNCTION {{SCHEMA}}.idgen_sql_column_name(relation oid, name name) RETURNS text STABLE
RETURN format('%s.%I', relation::regclass, name);

-- The words of a name in snake or camel case.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_words_of(name text) RETURNS text[] IMMUTABLE
RETURN regexp_split_to_array(lower(regexp_replace(name, '([a-z])([A-Z])', '\1_\2', 'g')), '[ _]+');

-- What a table's rows may be called in other names. For shop_invoices.id, those are shopinvoices,
-- shopinvoice, invoices and invoice.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_stems(relation oid, key name) RETURNS SETOF text
LANGUAGE plpgsql STABLE ROWS 4 {{PATH}} AS $$
DECLARE
    words text[] := (
        SELECT {{SCHEMA}}.idgen_sql_words_of(c.relname::text)
        FROM pg_class c
        WHERE c.oid = relation);
BEGIN
    RETURN QUERY
        SELECT DISTINCT stem
        FROM unnest(ARRAY[array_to_string(words, ''), array_to_string(words[2:], '')]) name,
             unnest(ARRAY[name,
                          regexp_replace(name, 's$', ''),
                          regexp_replace(name, 'es$', ''),
                          regexp_replace(name, 'ies$', 'y'),
                          regexp_replace(lower(key), '[ _]|(uu)?id$', '', 'g')]) stem
        WHERE stem <> '';
END $$;

-- The stems that a column's name may refer to. For last_order_id, those are lastorder and order.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_endings(name text) RETURNS SETOF text
LANGUAGE plpgsql IMMUTABLE ROWS 2 {{PATH}} AS $$
DECLARE
    words text[] := {{SCHEMA}}.idgen_sql_words_of(
        regexp_replace(name, '[ _]?(uu)?ids?$|_(fk|ref|key)$', '', 'i'));
BEGIN
    RETURN QUERY SELECT array_to_string(words[first:], '') FROM generate_subscripts(words, 1) first;
END $$;

-- Whether a column is like the owner_id of a table that also has owner_type, or like Django's
-- object_id beside content_type_id.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_is_polymorphic(relation oid, name name) RETURNS boolean
LANGUAGE plpgsql STABLE {{PATH}} AS $$
BEGIN
    RETURN name ~ '(_id|Id)$' AND EXISTS (
        SELECT FROM pg_attribute a
        WHERE a.attrelid = relation
          AND (a.attname IN (left(name, -2) || 'type', left(name, -2) || 'Type')
               OR a.attname LIKE '%content_type_id' AND name LIKE '%object_id'
               OR a.attname = 'table_name' AND name IN ('record_id', 'row_id')));
END $$;

-- The names in some source code, in lower case, also those in its strings.
CREATE FUNCTION {{SCHEMA}}.idgen_sql_identifiers(source text) RETURNS SETOF text
LANGUAGE sql IMMUTABLE ROWS 100 {{PATH}} AS $$
    SELECT regexp_split_to_table(lower(source), '[^[:alnum:]_]+')
    UNION ALL
    SELECT quoted[1] FROM regexp_matches(lower(source), '"([^"\n]+)"', 'g') quoted
$$;
