CREATE TABLE users (id bigint PRIMARY KEY DEFAULT tsid_generate(), friends bigint[] NOT NULL);

-- A column of every key type, named after it. order_id is a domain over typeid.
CREATE TABLE keys (
    tsid tsid PRIMARY KEY DEFAULT tsid_generate(),
    order_id order_id,
    ulid ulid DEFAULT ulid_generate(),
    base58 base58 DEFAULT base58_generate(),
    shortuuid shortuuid DEFAULT shortuuid_generate(),
    objectid objectid DEFAULT objectid_generate(),
    pushid pushid DEFAULT pushid_generate(),
    ksuid ksuid DEFAULT ksuid_generate(),
    scoped_id scoped_id
);
