// The times that a format can hold: a run of equal ticks from an epoch.
#pragma once

#include <cstdint>

namespace idgen {

// Milliseconds since 1970-01-01 UTC. Every such value in idgen is within +-2^54, the range of
// timestamptz, so sums and differences of them cannot overflow.
using UnixMs = int64_t;

// Division that rounds down, also below zero. The divisor is positive.
constexpr int64_t floor_divide(int64_t dividend, int64_t divisor) {
    return dividend / divisor - int{dividend % divisor < 0};
}

struct Timeline {
    UnixMs epoch;
    int64_t tick_ms;
    uint64_t ticks;

    constexpr UnixMs start_of(uint64_t tick) const {
        return epoch + static_cast<int64_t>(tick) * tick_ms;
    }

    // The first time that does not fit.
    constexpr UnixMs end() const { return start_of(ticks); }

    constexpr bool contains(UnixMs time) const { return time >= epoch && time < end(); }

    // The tick that holds `time`: 0 before the epoch, and `ticks` past the end.
    constexpr uint64_t tick_at(UnixMs time) const {
        if (time <= epoch)
            return 0;
        const auto tick = static_cast<uint64_t>((time - epoch) / tick_ms);
        return tick < ticks ? tick : ticks;
    }

    // The first tick that starts at or after `time`, or `ticks` if none does.
    constexpr uint64_t first_tick_from(UnixMs time) const { return tick_at(time + tick_ms - 1); }
};

inline constexpr Timeline unix_48_bits{0, 1, uint64_t{1} << 48};

} // namespace idgen
