-- Text that is not exactly an id's digits. It is normalized where the extension would accept it,
-- and otherwise refused with the extension's error.

-- Raises an error about `input`. It is STRICT, so a caller that wants NULL instead of the error
-- passes NULL for `input`.
CREATE FUNCTION @schema@.idgen_sql_refuse(code text, problem text, input text, detail text)
RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
BEGIN
    RAISE USING ERRCODE = code, DETAIL = detail, MESSAGE = format('%s: "%s%s"',
        problem, left(input, 100), CASE WHEN length(left(input, 101)) > 100 THEN '...' END);
END $$;

CREATE FUNCTION @schema@.idgen_sql_overflow(type text, input text) RETURNS bigint
{{PURE}} RETURN @schema@.idgen_sql_refuse(
    '22003', 'value out of range for type ' || type, input,
    'The value has more bits than the format.');

-- Trims ASCII white space.
CREATE FUNCTION @schema@.idgen_sql_trim(input text) RETURNS text STABLE PARALLEL SAFE
RETURN convert_from(btrim(convert_to(input, 'SQL_ASCII'), decode('090a0b0c0d20', 'hex')),
                    'SQL_ASCII');

-- The same for any white space, and for invisible characters such as a byte-order mark. Text of
-- over 1000 bytes loses only ASCII white space. The patterns match UTF-8 in hexadecimal.
@set SPACES="0[9a-d]|20|c285|c2a0|e19a80|e2808.|e280a[89a-f]|e2819f|e38080"
@set INVISIBLE="c2ad|cd8f|d89c|e1859f|e185a0|e19eb[45]|e1a08[b-f]|e281a.|e385a4|efb88.|efbbbf"
@set BLANKS="({{SPACES}}|{{INVISIBLE}}|efbea0|efbfb[0-8]|f09bb2a[0-3]|f09d85b[3-9a]|f3a0....)+"
CREATE FUNCTION @schema@.idgen_sql_trim_id(input text) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    encoding name := CASE getdatabaseencoding() WHEN 'SQL_ASCII' THEN 'SQL_ASCII' ELSE 'UTF8' END;
    blanks CONSTANT text := '{{BLANKS}}';
    trimmed text COLLATE "C" := @schema@.idgen_sql_trim(input);
BEGIN
    IF octet_length(trimmed) > 1000 OR trimmed ~ '^[ -~]*$' THEN
        RETURN trimmed;
    END IF;
    RETURN convert_from(
        decode(regexp_replace(encode(convert_to(trimmed, encoding), 'hex') COLLATE "C",
                              '^' || blanks || '|' || blanks || '$', '', 'g'), 'hex'),
        encoding);
END $$;

-- The id in Name(id), Name("id") or new Name('id'), or else all of the text.
CREATE FUNCTION @schema@.idgen_sql_unwrap(name text, input text) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    argument text COLLATE "C" := @schema@.idgen_sql_trim(
        substring(input COLLATE "C" FROM '(?i)^(?:new [[:space:]]*)?' || name || '[(](.*)[)]$'));
BEGIN
    RETURN coalesce(@schema@.idgen_sql_trim(substring(argument FROM '^"(.*)"$')),
                    @schema@.idgen_sql_trim(substring(argument FROM '^''(.*)''$')),
                    argument, input);
END $$;

-- Normalizes the text of an id. It returns `head` and exactly `width` digits of the alphabet, or
-- for base58 up to that many. If a type of 16 bytes was written as a UUID, it returns that UUID's
-- text. Text that is no id is an error if `raises`, and otherwise NULL.
CREATE FUNCTION {{NORMALIZE}}(
    input text, type text, width integer, alphabet text,
    head text DEFAULT '', raises boolean DEFAULT true
) RETURNS text LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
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
                                             format('Its prefix must be "%s".', left(head, -1)));
        END IF;
        digits := substr(digits, length(head) + 1);
    ELSIF length(digits) > width AND digits = whole THEN
        digits := CASE type WHEN 'ulid' THEN @schema@.idgen_sql_unwrap('ulid', digits)
                            ELSE digits END;
        unwrapped := coalesce(
            @schema@.idgen_sql_trim(substring(digits FROM '(?i)^urn:uuid:(.*)')),
            @schema@.idgen_sql_unwrap('uuid', digits));
        IF length(digits) <> width
           AND (unwrapped <> digits OR length(digits) BETWEEN 32 AND 41)
        THEN
            -- The cast raises the server's own error for a bad UUID.
            RETURN CASE WHEN raises OR regexp_replace(unwrapped, '^[{](.*)[}]$', E'\\1')
                                       ~ '^([0-9a-fA-F]{4}-?){7}[0-9a-fA-F]{4}$'
                        THEN unwrapped::uuid END;
        END IF;
    END IF;

    stray := ltrim(digits, allowed);
    IF stray COLLATE "C" <> '' THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown, format(
            '%s at position %s is not allowed.',
            CASE WHEN stray COLLATE "C" ~ '^[ -~]' THEN format('Character "%s"', left(stray, 1))
                 ELSE 'The character' END,
            length(head) + length(digits) - length(stray) + 1));
    ELSIF type = 'base58' AND length(digits) BETWEEN 1 AND width THEN
        -- Shorter text that is already stored must restore. pg_dump's scripts turn this setting
        -- off.
        IF length(digits) < 16
           AND (NOT raises OR current_setting('check_function_bodies')::boolean)
        THEN
            RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
                'It has fewer than 16 characters, so it is a word or an id that was cut short.');
        END IF;
    ELSIF length(digits) <> width THEN
        RETURN @schema@.idgen_sql_refuse('22P02', problem, shown,
            format('Its length is %s, and not %s.', length(whole), length(head) + width));
    END IF;
    RETURN head || digits;
END $$;

-- Normalizing is slow, so a _try function first uses the next two tests to reject most other text.
-- They must be true of all text that can be normalized. Only a control character, a space or a
-- character outside ASCII can be trimmed.
CREATE FUNCTION @schema@.idgen_sql_may_need_trim(bytes bytea) RETURNS boolean {{PURE}} RETURN CASE
    WHEN length(bytes) = 0 THEN false
    ELSE get_byte(bytes, 0) NOT BETWEEN 33 AND 126
         OR get_byte(bytes, length(bytes) - 1) NOT BETWEEN 33 AND 126
END;

-- The other forms of a 16-byte id are Name(id), urn:uuid:id and a UUID. None is under 32 bytes.
CREATE FUNCTION @schema@.idgen_sql_may_hold_uuid(bytes bytea) RETURNS boolean {{PURE}}
RETURN @schema@.idgen_sql_may_need_trim(bytes) OR length(bytes) >= 32 AND (
    position('(' IN bytes) > 0 OR substr(bytes, 4, 1) = ':'
    OR ltrim(bytes, '0123456789abcdef-ABCDEF{}') = '');

-- The UUID in normalized text, or NULL if that text is digits.
CREATE FUNCTION @schema@.idgen_sql_as_uuid({{NORMALIZED}} text) RETURNS uuid {{PURE}}
RETURN CASE WHEN strpos({{NORMALIZED}} COLLATE "C", '-') > 0 THEN {{NORMALIZED}}::uuid END;

-- Returns `id`, which was read from `digits`, unless they may have lost a character. base58 allows
-- fewer than 22 digits, so the length does not show that. Such an id is accepted only if it is a
-- UUID of version 4 or 7, or during a restore, when check_function_bodies is off.
CREATE FUNCTION @schema@.idgen_sql_unless_cut_short(id uuid, digits text, raises boolean)
RETURNS uuid STABLE PARALLEL SAFE RETURN CASE
    WHEN octet_length(digits) = 22
         OR get_byte(uuid_send(id), 6) >> 4 IN (4, 7) AND get_byte(uuid_send(id), 8) >> 6 = 2
    THEN id
    WHEN raises THEN coalesce(@schema@.idgen_sql_refuse(
        '22P02', 'invalid input syntax for type base58',
        CASE WHEN current_setting('check_function_bodies')::boolean THEN digits END,
        'It has fewer than 22 characters and is no UUID of version 4 or 7, so it may have lost one.'
    )::text::uuid, id)
END;
