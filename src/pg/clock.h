// The clock, and conversions between timestamptz and the core's times.
#pragma once

#include "core/timeline.h"
#include "pg/server.h"

#include <ctime>

extern "C" {
#include "utils/timestamp.h"
}

namespace idgen {

// The precise clock. The coarse one lags, and would date an id before the call that made it.
inline UnixMs read_clock() {
    timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * 1000 + static_cast<uint32_t>(now.tv_nsec) / 1000000;
}

inline constexpr UnixMs postgres_epoch =
    int64{POSTGRES_EPOCH_JDATE - UNIX_EPOCH_JDATE} * SECS_PER_DAY * 1000;

// Rounds down. The infinities become times outside every timeline.
constexpr UnixMs to_unix_ms(TimestampTz time) { return floor_divide(time, 1000) + postgres_epoch; }

constexpr TimestampTz to_timestamp(UnixMs time) { return (time - postgres_epoch) * 1000; }

// A time as the session prints it, for a message.
const char *time_text(TimestampTz time);

[[noreturn, gnu::cold]] void raise_time_out_of_range(const Timeline &timeline, TimestampTz time,
                                                     const char *what);

// The tick of `time`, which must be within the timeline of the format called `what`.
inline uint64_t checked_tick(const Timeline &timeline, TimestampTz time, const char *what) {
    if (!timeline.contains(to_unix_ms(time))) [[unlikely]]
        raise_time_out_of_range(timeline, time, what);
    return timeline.tick_at(to_unix_ms(time));
}

// Sleeps, but obeys a cancel request or statement_timeout.
void sleep_ms(int64 duration);

} // namespace idgen
