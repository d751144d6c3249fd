--# The portable edition. template/script.sql runs it, and ../sql/assemble.awk explains the directives.
-- Every public function is a RETURN expression, so that a move to the extension can replace its body
-- and nothing else. The internal ones are named idgen_sql_*.
--
-- Nothing trusts search_path. A RETURN body is bound now, with only pg_catalog on the path. PL/pgSQL
-- is bound when it runs, so it sets the path; where that is too slow, it has no operator and no
-- unqualified name. Others may be able to add overloads, so calls have the exact argument types.

@set CREATE=CREATE PURE="IMMUTABLE PARALLEL SAFE" PATH="SET search_path = pg_catalog, pg_temp"
@set MICROSECONDS="(date_part('epoch', clock_timestamp()) * float8 '1e6')::bigint"
@set RANDOM="uuid_hash_extended(gen_random_uuid(), '0')" LEASE_MS=1000
@set TSID="GENERATOR=tsid EPOCH=1577836800000 SHIFT=22 MOAT=10"
@set SNOWFLAKE="GENERATOR=snowflake EPOCH=1288834974657 SHIFT=22 MOAT=10"
@set WIDE="GENERATOR=wide EPOCH=0 SHIFT=16 MOAT=4"
@set GATE="pg_sequence_last_value('@schema@.idgen_tsid_pos')" SCHEMA=@schema@ INTERNAL=@schema@.idgen_sql_
@set HOME=@schema@ MIGRATE=../migrate TABLES=../tables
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
