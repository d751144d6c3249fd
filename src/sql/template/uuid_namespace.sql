--# A standard namespace for name-based UUIDs. They differ in one DIGIT.
CREATE FUNCTION idgen_uuid_ns_{{NAME}}() RETURNS uuid LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN '6ba7b81{{DIGIT}}-9dad-11d1-80b4-00c04fd430c8'::uuid;
COMMENT ON FUNCTION idgen_uuid_ns_{{NAME}}() IS 'the namespace of {{MEMBERS}}';
