// UUIDs as arguments, and new ones that begin with a time.
#pragma once

#include "core/format/uuid.h"
#include "types/generate.h"

namespace idgen {

inline const uuid::Value &uuid_argument(FunctionCallInfo fcinfo, int n) {
    return fixed_bytes<16>(PG_GETARG_DATUM(n));
}

inline const char *uuid_text(const uuid::Value &id) {
    return DatumGetCString(DirectFunctionCall1(uuid_out, PointerGetDatum(&id)));
}

// The n-th argument as the leading milliseconds of a UUID.
inline uint64_t uuid_ms_argument(FunctionCallInfo fcinfo, int n, const char *what) {
    return checked_tick(unix_48_bits, PG_GETARG_TIMESTAMPTZ(n), what);
}

// The least or the greatest version 7 UUID in the millisecond of a time. A time that none can hold
// gives a UUID that is below or above them all.
inline uuid::Value v7_bound(TimestampTz at, bool greatest) {
    const UnixMs time = to_unix_ms(at);
    if (unix_48_bits.contains(time))
        return (greatest ? uuid::greatest_v7 : uuid::least_v7)(unix_48_bits.tick_at(time));
    uuid::Value beyond;
    beyond.fill(time < 0 ? 0 : 0xff);
    return beyond;
}

inline uuid::Value next_ordered_uuid(FunctionCallInfo fcinfo, unsigned version = 7) {
    const auto [ms, counter] = wide_generator.next(fcinfo);
    return uuid::time_first(ms, counter, random_word(), version);
}

inline uuid::Value settled_uuid(FunctionCallInfo fcinfo) {
    const auto [ms, counter] = wide_generator.settled(fcinfo);
    return uuid::time_first(ms, counter, 0);
}

inline uuid::Value backfilled_uuid(uint64_t ms, unsigned version = 7) {
    return uuid::time_first(ms, random_word() % bits(16), random_word(), version);
}

// The time in a UUID, or NULL if its version has none.
inline Datum uuid_time_result(FunctionCallInfo fcinfo, const uuid::Value &id) {
    const std::optional<int64_t> time = uuid::unix_microseconds(id);
    if (!time)
        PG_RETURN_NULL();
    PG_RETURN_TIMESTAMPTZ(to_timestamp(0) + *time);
}

} // namespace idgen
