-- Readers that give NULL for text that is no id. To catch an error would take a subtransaction, which
-- a parallel query cannot have.

-- Text that the type's reader takes, or NULL. `largest` is the greatest id.
CREATE FUNCTION @schema@.idgen_sql_readable(input text, type text, alphabet text, base integer, largest text)
RETURNS text LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    mended text := @schema@.idgen_sql_mend(input, type, length(largest), alphabet, '', false);
    digits text := encode(@schema@.idgen_sql_alphabet(alphabet), 'escape');
    ascending text := repeat(left(encode(@schema@.idgen_sql_alphabet('bitcoin'), 'escape'), base), 2);
BEGIN
    RETURN CASE WHEN @schema@.idgen_sql_as_uuid(mended) IS NOT NULL
        OR translate(mended, digits, ascending) <= translate(largest, digits, ascending) COLLATE "C" THEN mended END;
END $$;

CREATE FUNCTION @schema@.idgen_sql_base58_try(input text) RETURNS uuid
LANGUAGE plpgsql {{PURE}} STRICT {{PATH}} AS $$
DECLARE
    id uuid := @schema@.idgen_sql_read_58(
        @schema@.idgen_sql_readable(input, 'base58', 'flickr', 58, 'xBuEXKpA6iqZQK5Kf2TnkV'), 'flickr');
BEGIN
    RETURN @schema@.idgen_sql_unless_cut_short(id, input, false);
END $$;

@include template/try.sql KEY=tsid TWIN=bigint CALL="@schema@.idgen_sql_parse_tsid(input, false)"
@include template/try.sql KEY=ulid TWIN=uuid CALL="@schema@.ulid_to_uuid(@schema@.idgen_sql_readable(input, 'ulid', 'crockford', 32, '7' || repeat('Z', 25)))"
@include template/try.sql KEY=shortuuid TWIN=uuid CALL="@schema@.shortuuid_to_uuid(@schema@.idgen_sql_readable(input, 'shortuuid', 'shortuuid', 57, 'oZEq7ovRbLq6UnGMPwc8B5'))"
@include template/try.sql KEY=base58 TWIN=uuid CALL="@schema@.idgen_sql_base58_try(input)"
