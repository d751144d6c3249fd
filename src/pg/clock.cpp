#include "pg/clock.h"

extern "C" {
#include "storage/latch.h"
}

namespace idgen {

const char *time_text(TimestampTz time) { return pstrdup(timestamptz_to_str(time)); }

void raise_time_out_of_range(const Timeline &timeline, TimestampTz time, const char *what) {
    ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
                    errmsg("time \"%s\" is out of range for %s", time_text(time), what),
                    errdetail("It must be at or after \"%s\" and before \"%s\".",
                              time_text(to_timestamp(timeline.epoch)),
                              time_text(to_timestamp(timeline.end())))));
}

// Sleeps in short steps and does not wait on the latch, which would cut the sleep short whenever it
// is set. To resume after that we would have to measure the time that is left, but callers often
// sleep because the clock has jumped or stopped, so it cannot be trusted.
void sleep_ms(int64 duration) {
    constexpr int64 step = 10;
    for (; duration > 0; duration -= step) {
        (void)WaitLatch(nullptr, WL_TIMEOUT | WL_EXIT_ON_PM_DEATH, std::min(duration, step),
                        compat::wait_event());
        CHECK_FOR_INTERRUPTS();
    }
}

} // namespace idgen
