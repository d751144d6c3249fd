-- Native types.
CREATE TABLE orders (id tsid PRIMARY KEY DEFAULT tsid_generate(), ref base58 DEFAULT base58_generate());
CREATE TABLE items (id tsid PRIMARY KEY DEFAULT tsid_generate(), order_id tsid REFERENCES orders);

-- Plain columns.
CREATE TABLE posts (id bigint PRIMARY KEY DEFAULT tsid_generate(), ref uuid DEFAULT idgen_uuid_v4());
CREATE TABLE comments (id bigint PRIMARY KEY DEFAULT tsid_generate(), post_id bigint REFERENCES posts);
