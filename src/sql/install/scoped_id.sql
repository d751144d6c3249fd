-- scoped_id

--# Its binary form is text, in the client's encoding.
@include template/key.sql KEY=scoped_id BINARY_IO=STABLE STORAGE="INTERNALLENGTH = VARIABLE, STORAGE = main"
COMMENT ON TYPE scoped_id IS 'a path of kinds and slugs, such as /organization/acme/match/a';
@include template/bytea_casts.sql KEY=scoped_id

-- An index scan for a subtree needs an upper bound, and that is a byte string which is no valid id.
-- So the btree family also compares ids with bytea, by operators such as #<# that are not meant for
-- users.
@include template/internal.sql KEY=scoped_id VERB=subtree_end ARGS=scoped_id RESULT=bytea ROLE="the upper bound of a subtree" OPTIONS=LEAKPROOF
@include template/btree_pair.sql KEY=scoped_id PREFIX=scoped_id_bytea LEFT=scoped_id RIGHT=bytea MARK=#
@include template/btree_pair.sql KEY=scoped_id PREFIX=idgen_bytea_scoped_id LEFT=bytea RIGHT=scoped_id MARK=#
@include template/btree_pair.sql KEY=scoped_id PREFIX=idgen_bytea LEFT=bytea RIGHT=bytea MARK=#

CREATE FUNCTION scoped_id_sel(internal, oid, internal, integer) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_sel' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_sel(internal, oid, internal, integer)
    IS 'internal: restriction selectivity of <@ and @>';
CREATE FUNCTION scoped_id_joinsel(internal, oid, internal, smallint, internal) RETURNS float8
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_joinsel' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_joinsel(internal, oid, internal, smallint, internal)
    IS 'internal: join selectivity of <@ and @>';
@include template/scope_operator.sql KEY=scoped_id NAME=within OP=<@ COMMUTATOR=@> MEANING="is at or under"
@include template/scope_operator.sql KEY=scoped_id NAME=contains OP=@> COMMUTATOR=<@ MEANING="is at or above"

CREATE FUNCTION scoped_id_scope(id scoped_id) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_scope' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_scope(scoped_id) IS 'the parent of the id, or NULL for the root';

CREATE FUNCTION scoped_id_scope(id scoped_id, depth integer) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_scope_at' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_scope(scoped_id, integer)
    IS 'the first pairs of the id, or NULL if it has fewer';

CREATE FUNCTION scoped_id_kind(id scoped_id) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_kind' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_kind(scoped_id) IS 'the last kind in the id, or NULL for the root';

CREATE FUNCTION scoped_id_slug(id scoped_id) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_slug' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_slug(scoped_id) IS 'the last slug in the id, or NULL for the root';

CREATE FUNCTION scoped_id_depth(id scoped_id) RETURNS integer
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_depth' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_depth(scoped_id) IS 'the number of pairs in the id';

CREATE FUNCTION scoped_id_get(id scoped_id, kind text) RETURNS text
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_get' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_get(scoped_id, text) IS 'the first slug of a kind in the id, or NULL';

CREATE FUNCTION scoped_id_child(id scoped_id, kind text, slug text) RETURNS scoped_id
    AS 'MODULE_PATHNAME', 'idgen_scoped_id_child' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION scoped_id_child(scoped_id, text, text) IS 'the id with one more pair';
