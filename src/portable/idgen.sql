--# The portable edition. README.md says how it is assembled, and template/script.sql runs it.
-- Every public function is a RETURN expression, so that a move to the extension can replace its
-- body and nothing else. The internal ones are named idgen_sql_*.
--
-- Nothing trusts search_path. A RETURN body is bound now, with only pg_catalog on the path.
-- PL/pgSQL is bound when it runs, so it sets the path. Where that is too slow, it has no operator
-- and no unqualified name. Other roles may be able to add overloads, so calls have the exact
-- argument types.

@set CREATE=CREATE PURE="IMMUTABLE PARALLEL SAFE" PATH="SET search_path = pg_catalog, pg_temp"
@set HOME=@schema@ SCHEMA=@schema@ INTERNAL=@schema@.idgen_sql_ MIGRATE=../migrate TABLES=../tables
@set MICROSECONDS="(date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint"
@set RANDOM="uuid_hash_extended(gen_random_uuid(), '0')" LEASE_MS=1000
--#
--# The generators. A position has SHIFT bits below its tick: GAP_BITS, and a counter of 12.
@set TSID="GENERATOR=tsid EPOCH=1577836800000 SHIFT=22 GAP_BITS=10"
@set SNOWFLAKE="GENERATOR=snowflake EPOCH=1288834974657 SHIFT=22 GAP_BITS=10"
@set WIDE="GENERATOR=wide EPOCH=0 SHIFT=16 GAP_BITS=4"
--#
--# Reads the position of tsid, which locks it until the transaction ends. generator.sql says why.
@set LOCK_TSID_POS="pg_sequence_last_value('@schema@.idgen_tsid_pos')"
--#
--# Plain names for what release 2.0.0 put into the catalog. These two functions keep their names
--# there, because a statement that runs during the update may still call them from an old body.
@set NORMALIZE=@schema@.idgen_sql_mend DIGIT_VALUES=@schema@.idgen_sql_worth
--# These are arguments and OUT columns, which CREATE OR REPLACE cannot rename. They are the
--# sequence that holds a position, a result of DIGIT_VALUES, and a result of NORMALIZE.
@set POSITION_SEQ=place VALUES=worth NORMALIZED=mended
CREATE FUNCTION @schema@.idgen_sql_our_schema() RETURNS text STABLE RETURN rtrim('@schema@.', '.');
@include ../sql/shared/isolation.sql
@include ../migrate/objects/all.sql
@include update/before.sql
@include wait.sql
@include words.sql
@include time.sql
@include alphabets.sql
@include input.sql
@include numerics.sql
@include state.sql
@include lastval.sql
@include node.sql
@include generator.sql
@include status.sql
@include control.sql
@include reset.sql
@include take_over.sql
@include tsid.sql
@include snowflake.sql
@include uuid.sql
@include ulid.sql
@include bounds.sql
@include typeid.sql
@include shortuuid.sql
@include base58.sql
@include nanoid.sql
@include try.sql
@include seal.sql
@include public_ids.sql
@include ../sql/shared/mysql.sql
@include ../migrate/all.sql
@include ../tables/all.sql
@include check.sql
@include update/after.sql
@include members.sql
@include privileges.sql
