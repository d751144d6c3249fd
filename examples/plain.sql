-- The tables of native.sql, in the server's own types.
CREATE TABLE users (id bigint PRIMARY KEY DEFAULT tsid_generate(), friends bigint[]);

CREATE TABLE keys (
    tsid bigint PRIMARY KEY DEFAULT tsid_generate(),
    order_id uuid,
    ulid uuid DEFAULT ulid_generate(),
    base58 uuid DEFAULT base58_generate(),
    shortuuid uuid DEFAULT shortuuid_generate(),
    objectid text COLLATE "C" DEFAULT objectid_generate(),
    pushid text COLLATE "C" DEFAULT pushid_generate(),
    ksuid text COLLATE "C" DEFAULT ksuid_generate(),
    scoped_id text COLLATE "C"
);
