--# Writes and reads a UUID as 22 digits of BASE, for the type TYPE. Unpadded text may have as few
--# as SHORTEST. Numerics are slow, so each of two divisions takes eight digits: CHUNK is BASE^8.
CREATE FUNCTION @schema@.idgen_sql_write_{{BASE}}(id uuid, name text, pad boolean) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT AS $$
DECLARE
    alphabet pg_catalog.bytea := @schema@.idgen_sql_alphabet(name);
    bytes pg_catalog.bytea := pg_catalog.uuid_send(id);
    number numeric := @schema@.idgen_sql_numeric(bytes);
    upper numeric := pg_catalog.div(number, {{CHUNK}}::numeric);
    b bigint := pg_catalog.div(upper, {{CHUNK}}::numeric)::bigint;
    c bigint := pg_catalog.mod(upper, {{CHUNK}}::numeric)::bigint;
    d bigint := pg_catalog.mod(number, {{CHUNK}}::numeric)::bigint;
    digits pg_catalog.text := @schema@.idgen_sql_text(0::bigint, b, c, d, 22, {{BASE}}, alphabet);
BEGIN
    RETURN CASE WHEN pad THEN digits ELSE @schema@.idgen_sql_unpad(digits, alphabet) END;
END $$;

CREATE FUNCTION @schema@.idgen_sql_numeric_of_{{BASE}}(digits bytea, {{VALUES}} bytea)
RETURNS numeric {{PURE}}
RETURN (@schema@.idgen_sql_number(digits, 5, 6, {{BASE}}, {{VALUES}}) * {{CHUNK}}::numeric
        + @schema@.idgen_sql_number(digits, 13, 8, {{BASE}}, {{VALUES}})) * {{CHUNK}}::numeric
       + @schema@.idgen_sql_number(digits, 21, 8, {{BASE}}, {{VALUES}});

@include template/read_radix.sql VERB=read RAISES=true

@include template/read_radix.sql VERB=try RAISES=false
