-- NanoID

-- A mask with just enough bits for the place of a character.
CREATE FUNCTION @schema@.idgen_sql_nanoid_mask(alphabet text) RETURNS integer
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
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
LANGUAGE plpgsql PARALLEL SAFE STRICT {{PATH}} AS $$
DECLARE
    parts text[];
    missing integer := size;
    word bigint;
    part text;
BEGIN
    IF size NOT BETWEEN 1 AND 65536 THEN
        RAISE invalid_parameter_value USING MESSAGE = format('size %s is out of range', size),
            DETAIL = 'It must be between 1 and 65536.';
    END IF;
    WHILE missing > 0 LOOP
        word := {{RANDOM}};
        part := left(concat(''
@repeat 8
            , substr(alphabet, ((word >> 8 * {{I}}) & mask)::integer + 1, 1)
        ), missing);
        parts := parts || part;
        missing := missing - length(part);
    END LOOP;
    RETURN array_to_string(parts, '');
END $$;

CREATE FUNCTION @schema@.nanoid_generate(
    size integer DEFAULT 21,
    alphabet text DEFAULT '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-'
) RETURNS text PARALLEL SAFE STRICT
RETURN @schema@.idgen_sql_nanoid(size, alphabet, @schema@.idgen_sql_nanoid_mask(alphabet));
COMMENT ON FUNCTION @schema@.nanoid_generate(integer, text) IS 'random text';

