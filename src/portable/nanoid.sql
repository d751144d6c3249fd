-- NanoID

-- Checks an alphabet, and returns the smallest mask of low bits that covers every index into it.
CREATE FUNCTION @schema@.idgen_sql_nanoid_mask(alphabet text) RETURNS integer
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
BEGIN
    IF length(alphabet) NOT BETWEEN 2 AND 256 THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'It must have from 2 to 256 characters.');
    ELSIF length(alphabet) > (SELECT count(DISTINCT c)
                              FROM string_to_table(alphabet COLLATE "C", NULL) c) THEN
        PERFORM @schema@.idgen_sql_refuse('22023', 'invalid alphabet', alphabet,
                                          'Each character may appear once.');
    END IF;
    RETURN (1 << length(ltrim((length(alphabet) - 1)::bit(8)::text, '0'))) - 1;
END $$;

@set USUAL=0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-
-- Fourteen random bytes: a UUID without the two that hold its version and its variant.
CREATE FUNCTION @schema@.idgen_sql_random_bytes() RETURNS bytea PARALLEL SAFE
RETURN overlay(overlay(uuid_send(gen_random_uuid()) PLACING '' FROM 9 FOR 1)
               PLACING '' FROM 7 FOR 1);

-- An id in the default alphabet, which is that of base 64 with "-" and "_" for "+" and "/". Its
-- order does not matter, since all characters are equally likely. The size is at most 37, the
-- number of whole digits in 28 bytes.
CREATE FUNCTION @schema@.idgen_sql_usual_nanoid(size integer) RETURNS text PARALLEL SAFE
RETURN replace(replace(left(
    encode(@schema@.idgen_sql_random_bytes() || @schema@.idgen_sql_random_bytes(), 'base64'),
    size) COLLATE "C", '+', '-'), '/', '_');

CREATE FUNCTION @schema@.idgen_sql_is_usual_nanoid(size integer, alphabet text) RETURNS boolean
{{PURE}} RETURN size BETWEEN 1 AND 37
    AND alphabet COLLATE "C" = '{{USUAL}}';

-- An id of any size and alphabet. A random index past the alphabet's end gives no character, since
-- taking it modulo the length would favour the first ones. An alphabet of one-byte characters is
-- indexed as bytea, which is faster: substr() of text has to count characters.
CREATE FUNCTION @schema@.idgen_sql_any_nanoid(size integer, alphabet text, mask integer)
RETURNS text LANGUAGE plpgsql PARALLEL SAFE STRICT {{PATH}} AS $$
DECLARE
    letters bytea := convert_to(alphabet, 'SQL_ASCII');
    is_narrow boolean := length(letters) = length(alphabet);
    parts text[];
    missing integer := size;
    bytes bytea;
    part text;
BEGIN
    IF size NOT BETWEEN 1 AND 65536 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('size %s is out of range', size),
            DETAIL = 'It must be between 1 and 65536.';
    END IF;
    WHILE missing > 0 LOOP
        IF @schema@.idgen_sql_is_usual_nanoid(37, alphabet) THEN
            part := @schema@.idgen_sql_usual_nanoid(37);
        ELSIF is_narrow THEN
            bytes := @schema@.idgen_sql_random_bytes();
            part := convert_from(''::bytea
@repeat 14
                || substr(letters, (get_byte(bytes, {{I}}) & mask) + 1, 1)
                , 'SQL_ASCII');
        ELSE
            bytes := @schema@.idgen_sql_random_bytes();
            part := ''
@repeat 14
                || substr(alphabet, (get_byte(bytes, {{I}}) & mask) + 1, 1)
            ;
        END IF;
        parts := parts || part;
        missing := missing - length(part);
    END LOOP;
    RETURN left(array_to_string(parts, ''), size);
END $$;

CREATE FUNCTION @schema@.idgen_sql_nanoid(size integer, alphabet text, mask integer) RETURNS text
LANGUAGE plpgsql PARALLEL SAFE STRICT AS $$
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_is_usual_nanoid(size, alphabet)
                THEN @schema@.idgen_sql_usual_nanoid(size)
                ELSE @schema@.idgen_sql_any_nanoid(size, alphabet, mask) END;
END $$;

CREATE FUNCTION @schema@.nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '{{USUAL}}'
) RETURNS text PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_nanoid(size, alphabet, @schema@.idgen_sql_nanoid_mask(alphabet));
COMMENT ON FUNCTION @schema@.nanoid_generate(integer, text) IS 'random text';

