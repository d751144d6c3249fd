// Generating wide keys, for any format that starts with a time.
#pragma once

#include "core/gen/wide.h"
#include "generator/registry.h"
#include "pg/random.h"
#include "types/time.h"

namespace idgen {

struct WideStamp {
    UnixMs time;
    uint64_t counter;
};

// The shared generator's next position, which must be within the timeline of the format `what`.
inline WideStamp next_wide_stamp(FunctionCallInfo fcinfo, const Timeline &timeline,
                                 const char *what) {
    const auto [tick, counter] = wide_generator.next(fcinfo);
    const UnixMs time = wide_layout.timeline().start_of(tick);
    if (!timeline.contains(time)) [[unlikely]]
        raise_time_out_of_range(timeline, to_timestamp(time), what);
    return {time, counter};
}

template <TimedFormat F> Datum key_generate(FunctionCallInfo fcinfo) {
    const auto [time, counter] = next_wide_stamp(fcinfo, F::timeline, F::name);
    return KeyDatum<F>::make(ordered_key<F>(time, counter, random_word));
}

template <TimedFormat F> Datum key_settled(FunctionCallInfo fcinfo) {
    const auto [ms, counter] = wide_generator.settled(fcinfo);
    const auto time = static_cast<UnixMs>(ms);
    if (!F::timeline.contains(time))
        return KeyDatum<F>::make(time < F::timeline.epoch ? least_key<F>(0)
                                                          : greatest_key<F>(F::timeline.ticks - 1));
    return KeyDatum<F>::make(ordered_key<F>(time, counter, no_random_word));
}

// Backfill leaves the generator alone: all but the time is random.
template <TimedFormat F> Datum key_generate_at(FunctionCallInfo fcinfo) {
    const uint64_t tick = tick_argument<F>(fcinfo, 0);
    return KeyDatum<F>::make(with_tick<F>(random_key<F>(random_word(), random_word), tick));
}

} // namespace idgen
