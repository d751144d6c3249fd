-- The cipher of public ids, which src/core/cipher/seal.h describes.

CREATE FUNCTION @schema@.idgen_sql_bad_sealer(prefix text, size integer) RETURNS bytea
LANGUAGE plpgsql {{PURE}} {{PATH}} AS $$
BEGIN
    IF size NOT BETWEEN 32 AND 64 THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('a key of %s bytes is not allowed', size),
            DETAIL = 'A secret has 32 to 64 bytes.';
    END IF;
    RETURN @schema@.idgen_sql_refuse('22023', 'invalid prefix', prefix,
        'A prefix has 1 to 63 of the letters a to z, with underscores only between them.'
    )::text::bytea;
END $$;

-- HMAC's inner and outer key, 64 bytes each, after the four bytes of their length.
CREATE FUNCTION @schema@.idgen_sql_pads(prefix text, secret bytea) RETURNS bytea {{PURE}}
RETURN CASE WHEN length(secret) BETWEEN 32 AND 64 AND octet_length(prefix) <= 63
                 AND prefix COLLATE "C" ~ '^[a-z]([a-z_]*[a-z])?$'
    THEN varbit_send((('x' || encode(secret, 'hex'))::bit(512)
                      || ('x' || encode(secret, 'hex'))::bit(512))
                     # ('x' || repeat('36', 64) || repeat('5c', 64))::bit(1024))
    ELSE @schema@.idgen_sql_bad_sealer(prefix, length(secret)) END;

CREATE FUNCTION @schema@.idgen_sql_mac(pads bytea, domain integer, number bytea, prefix text)
RETURNS bytea {{PURE}}
RETURN substr(sha256(substr(pads, 69) || sha256(
    substr(pads, 5, 64) || set_byte('0', 0, domain) || number || prefix::bytea)), 1, 8);

CREATE FUNCTION @schema@.idgen_sql_xor(a bigint, b bytea) RETURNS bigint {{PURE}}
RETURN a # ('x' || encode(b, 'hex'))::bit(64)::bigint;

CREATE FUNCTION @schema@.idgen_sql_sealed(prefix text, tag bytea, rest bigint)
RETURNS text {{PURE}}
RETURN prefix || '_' || @schema@.idgen_sql_write_58(
    encode(tag || int8send(rest), 'hex')::uuid, 'flickr', true);

-- A custom plan would have the secret in it, and any caller can have plans printed.
CREATE FUNCTION @schema@.idgen_sql_seal(prefix text, id bigint, secret bytea) RETURNS text
LANGUAGE plpgsql {{PURE}} STRICT SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pads pg_catalog.bytea := @schema@.idgen_sql_pads(prefix, secret);
    tag pg_catalog.bytea := @schema@.idgen_sql_mac(pads, 1, pg_catalog.int8send(id), prefix);
    rest bigint := @schema@.idgen_sql_xor(id, @schema@.idgen_sql_mac(pads, 2, tag, prefix));
BEGIN
    RETURN @schema@.idgen_sql_sealed(prefix, tag, rest);
END $$;

CREATE FUNCTION @schema@.idgen_sql_unseal(prefix text, input text, secret bytea, raises boolean)
RETURNS bigint LANGUAGE plpgsql {{PURE}} STRICT {{PATH}}
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    pads bytea := @schema@.idgen_sql_pads(prefix, secret);
    whole text COLLATE "C" := input;
    own text COLLATE "C" := prefix;
    digits bytea := @schema@.idgen_sql_after(prefix || '_', whole);
    is_clean boolean := starts_with(whole, prefix || '_')
                        AND @schema@.idgen_sql_is_clean(digits, 22, 'flickr');
    reason text := 'After its prefix come 22 characters of base 58.';
    number numeric;
    bytes bytea;
    id bigint;
BEGIN
    IF NOT is_clean THEN
        whole := @schema@.idgen_sql_trim_id(input);
        own := coalesce(substring(left(whole, 1000) FROM '^(.*)_'), '');
        digits := @schema@.idgen_sql_after(prefix || '_', whole);
        is_clean := @schema@.idgen_sql_is_clean(digits, 22, 'flickr');
    END IF;
    IF own <> prefix COLLATE "C" THEN
        reason := format('Its prefix is "%s", and not "%s".', left(own, 100), prefix);
    ELSIF is_clean THEN
        number := @schema@.idgen_sql_numeric_of_58(digits, {{DIGIT_VALUES}}('flickr'));
        bytes := uuid_send(@schema@.idgen_sql_uuid_of(number, 'base58', NULL::text));
        id := @schema@.idgen_sql_xor(@schema@.idgen_sql_word(bytes, 15, 8),
                                     @schema@.idgen_sql_mac(pads, 2, substr(bytes, 1, 8), prefix));
        -- As numbers, the tags compare in constant time.
        IF @schema@.idgen_sql_xor(@schema@.idgen_sql_word(bytes, 7, 8),
                                  @schema@.idgen_sql_mac(pads, 1, int8send(id), prefix)) = 0 THEN
            RETURN id;
        END IF;
        reason := 'It was altered, or was made with another secret.';
    END IF;
    RETURN @schema@.idgen_sql_refuse('22P02', 'invalid public id',
                                     CASE WHEN raises THEN whole END, reason);
END $$;

CREATE FUNCTION @schema@.idgen_seal(prefix text, id bigint, secret bytea) RETURNS text
{{PURE}} RETURN @schema@.idgen_sql_seal(prefix, id, secret);
CREATE FUNCTION @schema@.idgen_unseal(prefix text, input text, secret bytea) RETURNS bigint
{{PURE}} RETURN @schema@.idgen_sql_unseal(prefix, input, secret, true);
CREATE FUNCTION @schema@.idgen_unseal_try(prefix text, input text, secret bytea) RETURNS bigint
{{PURE}} RETURN @schema@.idgen_sql_unseal(prefix, input, secret, false);

COMMENT ON FUNCTION @schema@.idgen_seal(text, bigint, bytea)
    IS 'the public id of a key, by this secret';
COMMENT ON FUNCTION @schema@.idgen_unseal(text, text, bytea)
    IS 'the key of a public id, by this secret';
COMMENT ON FUNCTION @schema@.idgen_unseal_try(text, text, bytea)
    IS 'as idgen_unseal, but NULL for text that is no such id';
