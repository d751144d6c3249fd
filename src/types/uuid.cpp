// UUIDs by RFC 9562.
#include "types/uuid.h"
#include "pg/errors.h"
#include "pg/function.h"

extern "C" {
#include "common/cryptohash.h"
#include "common/sha1.h"
}

namespace idgen {
namespace {

constexpr const char *v7_name = "UUID version 7";

// Versions 1 and 2 do not sort, so they take the clock as it is.
uint64_t gregorian_steps_now() {
    const TimestampTz now = GetCurrentTimestamp();
    checked_tick(uuid::gregorian, now, "UUID versions 1 and 2");
    return static_cast<uint64_t>(now - to_timestamp(uuid::gregorian.epoch)) * 10;
}

// For the arguments (namespace, name).
Datum name_based(FunctionCallInfo fcinfo, pg_cryptohash_type algorithm, unsigned version) {
    const uuid::Value &space = uuid_argument(fcinfo, 0);
    const ByteView name = as_bytes(to_utf8(text_argument(fcinfo, 1)));
    Bytes<SHA1_DIGEST_LENGTH> digest;
    pg_cryptohash_ctx *hash = pg_cryptohash_create(algorithm);
    if (pg_cryptohash_init(hash) < 0 ||
        pg_cryptohash_update(hash, space.data(), space.size()) < 0 ||
        pg_cryptohash_update(hash, name.data(), name.size()) < 0 ||
        pg_cryptohash_final(hash, digest.data(), digest.size()) < 0)
        elog(ERROR, "could not compute the hash of a version %u UUID", version);
    pg_cryptohash_free(hash);
    const uuid::Value id = first_bytes<16>(digest);
    return fixed_datum(uuid::with_version(uuid::high_half(id), uuid::low_half(id), version));
}

} // namespace

IDGEN_FUNCTION(uuid_v1) { return fixed_datum(uuid::v1(gregorian_steps_now(), random_word())); }

IDGEN_FUNCTION(uuid_v2) {
    const auto domain = static_cast<uint8_t>(check_below("domain", PG_GETARG_INT32(0), bits(8)));
    const auto id = static_cast<uint32_t>(check_below("local id", PG_GETARG_INT64(1), bits(32)));
    return fixed_datum(uuid::v2(gregorian_steps_now(), domain, id, random_word()));
}

IDGEN_FUNCTION(uuid_v3) { return name_based(fcinfo, PG_MD5, 3); }

IDGEN_FUNCTION(uuid_v4) { return fixed_datum(uuid::with_version(random_word(), random_word(), 4)); }

IDGEN_FUNCTION(uuid_v5) { return name_based(fcinfo, PG_SHA1, 5); }

IDGEN_FUNCTION(uuid_v6) {
    const auto [time, counter] = next_wide_stamp(fcinfo, uuid::gregorian, "UUID version 6");
    return fixed_datum(uuid::v6(uuid::gregorian.tick_at(time), counter, random_word()));
}

IDGEN_FUNCTION(uuid_v7) { return fixed_datum(next_ordered_uuid(fcinfo)); }

IDGEN_FUNCTION(uuid_v7_settled) { return fixed_datum(settled_uuid(fcinfo)); }

IDGEN_FUNCTION(uuid_v7_at) {
    return fixed_datum(backfilled_uuid(uuid_ms_argument(fcinfo, 0, v7_name)));
}

IDGEN_FUNCTION(uuid_v7_min) { return fixed_datum(v7_bound(PG_GETARG_TIMESTAMPTZ(0), false)); }

IDGEN_FUNCTION(uuid_v7_max) { return fixed_datum(v7_bound(PG_GETARG_TIMESTAMPTZ(0), true)); }

IDGEN_FUNCTION(uuid_is_v7) { PG_RETURN_BOOL(uuid::version(uuid_argument(fcinfo, 0)) == 7); }

IDGEN_FUNCTION(uuid_timestamp) { return uuid_time_result(fcinfo, uuid_argument(fcinfo, 0)); }

IDGEN_FUNCTION(uuid_version) {
    const std::optional<unsigned> version = uuid::version(uuid_argument(fcinfo, 0));
    if (!version)
        PG_RETURN_NULL();
    PG_RETURN_UINT32(*version);
}

IDGEN_FUNCTION(uuid_to_bigint) {
    const uuid::Value &id = uuid_argument(fcinfo, 0);
    return uuid::high_half(id) ^ uuid::low_half(id);
}

} // namespace idgen
