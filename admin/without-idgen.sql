-- Lets a dump with idgen's types restore on a server that lacks the extension. Run it first, in the
-- empty database, with idgen's schema current or named in idgen_portable.schema. The restore then
-- reports errors for the extension and its schema, and goes on.
--
-- Each key type becomes a domain over text, and keeps its spelling. The generators raise an error
-- until you give their columns other defaults.
DO $$
DECLARE
    home text := quote_ident(
        coalesce(nullif(current_setting('idgen_portable.schema', true), ''), current_schema()));
    name text;
    arguments text;
    result text;
BEGIN
    IF to_regnamespace(home) IS NULL THEN
        EXECUTE format('CREATE SCHEMA %s', home);
    END IF;
    FOREACH name IN ARRAY '{tsid, shortuuid, base58, ulid, objectid, pushid, ksuid, typeid, '
                          'scoped_id, idgen_layout}'::text[]
    LOOP
        EXECUTE format('CREATE DOMAIN %s.%s AS pg_catalog.text COLLATE pg_catalog."C"', home, name);
    END LOOP;
    EXECUTE format('CREATE DOMAIN %s.tsid_bound AS %1$s.tsid', home);
    EXECUTE format('CREATE DOMAIN %s.idgen_uuid_v7_bound AS pg_catalog.uuid', home);
    FOREACH name IN ARRAY '{tsid, snowflake, wide, shortid}'::text[] LOOP
        EXECUTE format('CREATE SEQUENCE %s.idgen_%s_seq', home, name);
    END LOOP;

    -- The generator of tsid returns bigint, and those of the types over uuid return uuid. Such a
    -- result can be the default of a text column too, so dumps with either kind of column restore.
    FOR name, arguments, result IN VALUES
        ('tsid_generate', '', 'bigint'),
        ('shortuuid_generate', '', 'uuid'),
        ('base58_generate', '', 'uuid'),
        ('ulid_generate', '', 'uuid'),
        ('objectid_generate', '', 'text'),
        ('pushid_generate', '', 'text'),
        ('ksuid_generate', '', 'text'),
        ('typeid_generate', 'prefix text = NULL', 'text'),
        ('snowflake_generate',
         'generator regclass = NULL, layout text = NULL, node bigint = NULL', 'bigint'),
        ('idgen_sequence_tsid', 'sequence regclass', 'bigint'),
        ('comb_generate', 'style text = NULL', 'uuid'),
        ('idgen_uuid_v1', '', 'uuid'),
        ('idgen_uuid_v4', '', 'uuid'),
        ('idgen_uuid_v6', '', 'uuid'),
        ('idgen_uuid_v7', '', 'uuid'),
        ('nanoid_generate', 'size integer = NULL, alphabet text = NULL', 'text'),
        ('cuid2_generate', 'length integer = NULL', 'text'),
        ('shortid_generate', 'seed bigint = NULL, alphabet text = NULL', 'text'),
        ('rsxid_generate', '', 'text')
    LOOP
        EXECUTE format(
            'CREATE FUNCTION %s.%s(%s) RETURNS %s LANGUAGE plpgsql AS %L',
            home, name, arguments, result,
            'BEGIN RAISE feature_not_supported USING MESSAGE = ''idgen is not installed'', '
            'HINT = ''Give the column another default.''; END');
    END LOOP;

    -- Working versions of the functions that check constraints and generated columns most often
    -- call. idgen_number() reads base 32, for the time in an id's first digits. "@" is the schema.
    FOR name, arguments, result IN VALUES
        ('typeid_prefix', 'id text', 'text RETURN left(id, -27)'),
        ('scoped_id_kind', 'id text', 'text RETURN substring(id FROM ''([^/]+)/[^/]+$'')'),
        ('scoped_id_slug', 'id text', 'text RETURN substring(id FROM ''[^/]+$'')'),
        ('scoped_id_scope', 'id text',
         'text RETURN CASE WHEN id <> ''/'' THEN '
         'coalesce(substring(id FROM ''^(.+)/[^/]+/[^/]+$''), ''/'') END'),
        ('idgen_number', 'digits text',
         'numeric RETURN (SELECT sum(32::numeric ^ (length(digits) - i) * (strpos('
         '''0123456789ABCDEFGHJKMNPQRSTVWXYZ'', upper(substr(digits, i, 1) COLLATE "C")) - 1)) '
         'FROM generate_series(1, length(digits)) i)'),
        ('ulid_timestamp', 'id text',
         'timestamptz RETURN to_timestamp(@.idgen_number(left(id, 10)) / 1000)'),
        ('typeid_timestamp', 'id text', 'timestamptz RETURN @.ulid_timestamp(right(id, 26))'),
        ('tsid_timestamp', 'id bigint',
         'timestamptz RETURN CASE WHEN id >= 1e12 THEN '
         'to_timestamp((id >> 22) / 1000.0 + 1577836800) END'),
        ('tsid_timestamp', 'id text',
         'timestamptz RETURN to_timestamp(div('
         'CASE WHEN length(id) = 13 THEN @.idgen_number(id) '
         'WHEN length(id) > 13 THEN id::numeric END, 4194304) / 1000 + 1577836800)')
    LOOP
        EXECUTE format('CREATE FUNCTION %s.%s(%s) RETURNS %s', home, name, arguments,
                       replace(replace(result, ' RETURN ', ' IMMUTABLE RETURN '), '@', home));
    END LOOP;
END
$$;
