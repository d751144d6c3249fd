-- UUIDs by RFC 9562

@include template/generator.sql NAME=idgen_wide_seq USERS="every time-ordered id of more than 64 bits"

CREATE FUNCTION idgen_uuid_v1() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v1() IS 'a version 1 UUID, with a random node';

CREATE FUNCTION idgen_uuid_v2(domain integer, id bigint) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v2(integer, bigint)
    IS 'a version 2 (DCE) UUID; the domain is 0 for a person, 1 for a group, 2 for an organization';

CREATE FUNCTION idgen_uuid_v3(namespace uuid, name text) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v3(uuid, text) IS 'the version 3 (MD5) UUID of a name';

CREATE FUNCTION idgen_uuid_v4() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v4() IS 'a random UUID';

CREATE FUNCTION idgen_uuid_v5(namespace uuid, name text) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v5(uuid, text) IS 'the version 5 (SHA-1) UUID of a name';

CREATE FUNCTION idgen_uuid_v6() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v6() IS 'a version 6 UUID, greater than all before it';

CREATE FUNCTION idgen_uuid_v7() RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7() IS 'a version 7 UUID, greater than all before it';

CREATE FUNCTION idgen_uuid_v7_at(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME' LANGUAGE c VOLATILE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_v7_at(timestamptz)
    IS 'a new version 7 UUID that carries the given time';

@set NAME=idgen_uuid_v7 BOUND=idgen_uuid_v7_bound
@include shared/bound_type.sql SCHEMA=@extschema@ BASE=pg_catalog.uuid
@include template/bounds.sql SYMBOL=idgen_uuid_v7 RESULT={{BOUND}}

CREATE FUNCTION idgen_uuid_timestamp(id uuid) RETURNS timestamptz
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_timestamp(uuid)
    IS 'the time in a UUID of version 1, 6 or 7, or else NULL';

CREATE FUNCTION idgen_uuid_version(id uuid) RETURNS integer
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_version(uuid)
    IS 'the version of a UUID, or NULL if it is not of the RFC''s variant';

CREATE FUNCTION idgen_uuid_to_bigint(id uuid) RETURNS bigint
    AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION idgen_uuid_to_bigint(uuid) IS 'the two halves of a UUID, XORed';

@include template/uuid_namespace.sql NAME=dns DIGIT=0 MEMBERS="domain names"
@include template/uuid_namespace.sql NAME=url DIGIT=1 MEMBERS=URLs
@include template/uuid_namespace.sql NAME=oid DIGIT=2 MEMBERS="ISO object identifiers"
@include template/uuid_namespace.sql NAME=x500 DIGIT=4 MEMBERS="X.500 distinguished names"

@include template/settled.sql NAME=idgen_uuid_v7 C_NAME=uuid_v7 RESULT=uuid ARGS= TYPES=
