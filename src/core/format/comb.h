// Microsoft's uses of a UUID: the COMB that SQL Server sorts by time, and the GUID's byte order.
#pragma once

#include "core/format/uuid.h"

#include <algorithm>

namespace idgen::comb {

// As NHibernate writes it: a version 4 UUID whose last six bytes are 16 bits of days since 1900 and
// 32 of ticks since midnight. Its tick is 3.333333 ms, not quite SQL Server's 1/300 s.
inline constexpr uint64_t ms_per_day = 86'400'000;
inline constexpr Timeline timeline{-2208988800000, 1, bits(16) * ms_per_day};

constexpr uint64_t ticks_of(uint64_t ms) { return ms * 1'000'000 / 3'333'333; }

inline uuid::Value time_last(uint64_t ms_since_1900, uint64_t random_high, uint64_t random_low) {
    const uint64_t time = ms_since_1900 / ms_per_day << 32 | ticks_of(ms_since_1900 % ms_per_day);
    return uuid::with_version(random_high, random_low << 48 | time, 4);
}

// The earliest millisecond of the id's tick, unless the last bytes are no time of day.
inline std::optional<UnixMs> trailing_ms(const uuid::Value &id) {
    const uint64_t days = (uuid::low_half(id) >> 32) % bits(16);
    const uint64_t ticks = uuid::low_half(id) % bits(32);
    if (ticks > ticks_of(ms_per_day - 1))
        return {};
    return timeline.start_of(days * ms_per_day + (ticks * 3'333'333 + 999'999) / 1'000'000);
}

// A GUID's first three fields are little-endian. This converts in either direction.
inline uuid::Value swap_guid_order(uuid::Value id) {
    std::reverse(&id[0], &id[4]);
    std::swap(id[4], id[5]);
    std::swap(id[6], id[7]);
    return id;
}

} // namespace idgen::comb
