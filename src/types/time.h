// The time in a key, for any format that starts with one.
#pragma once

#include "pg/clock.h"
#include "types/datum.h"

#include <optional>

extern "C" {
#include "access/stratnum.h"
}

namespace idgen {

// The time of a key, if it has one. A format specializes this if not all of its keys do.
template <KeyFormat F> std::optional<UnixMs> time_in(Datum key) {
    return F::timeline.start_of(tick_of<F>(KeyDatum<F>::get(key)));
}

// The least key that has a time in this tick or a later one. A format specializes this if not all
// of its keys have a time.
template <TimedFormat F> Datum least_key_with_time(uint64_t tick) {
    return KeyDatum<F>::make(least_key<F>(tick));
}

template <TimedFormat F> uint64_t tick_argument(FunctionCallInfo fcinfo, int n) {
    return checked_tick(F::timeline, PG_GETARG_TIMESTAMPTZ(n), F::name);
}

template <KeyFormat F> Datum key_timestamp(FunctionCallInfo fcinfo) {
    const std::optional<UnixMs> time = time_in<F>(PG_GETARG_DATUM(0));
    if (!time)
        PG_RETURN_NULL();
    PG_RETURN_TIMESTAMPTZ(to_timestamp(*time));
}

// The least or the greatest key in the tick of a time. A time that the format cannot hold gives the
// format's very first or very last key, so that a filter has the right rows for any time.
template <TimedFormat F, bool Greatest> Datum key_bound(FunctionCallInfo fcinfo) {
    const UnixMs time = to_unix_ms(PG_GETARG_TIMESTAMPTZ(0));
    const uint64_t tick = std::min(F::timeline.tick_at(time), F::timeline.ticks - 1);
    const bool greatest = F::timeline.contains(time) ? Greatest : time > F::timeline.epoch;
    return KeyDatum<F>::make(greatest ? greatest_key<F>(tick) : least_key<F>(tick));
}

// Compares the time of the key in argument KeyAt with the other argument.
template <KeyFormat F, int KeyAt, class Order> Datum key_time_is(FunctionCallInfo fcinfo) {
    const std::optional<UnixMs> time = time_in<F>(PG_GETARG_DATUM(KeyAt));
    if (!time)
        PG_RETURN_NULL();
    std::array<TimestampTz, 2> times{PG_GETARG_TIMESTAMPTZ(0), PG_GETARG_TIMESTAMPTZ(1)};
    times[KeyAt] = to_timestamp(*time);
    PG_RETURN_BOOL(Order{}(times[0], times[1]));
}

// The ticks for which `start of tick OP time` is true, where OP is a btree strategy. It never
// raises an error, because LEAKPROOF functions use it.
struct TickRange {
    uint64_t first;
    uint64_t end;

    TickRange(const Timeline &timeline, TimestampTz time, int strategy) {
        // Ticks from this one on are after the time, or for < and >=, not before it.
        const bool splits_at_time = time % 1000 == 0 && (strategy == BTLessStrategyNumber ||
                                                         strategy == BTGreaterEqualStrategyNumber);
        const uint64_t split =
            timeline.first_tick_from(to_unix_ms(time) + (splits_at_time ? 0 : 1));
        first = strategy > BTEqualStrategyNumber ? split : 0;
        end = strategy > BTEqualStrategyNumber ? timeline.ticks : split;
    }

    bool is_empty() const { return first == end; }
};

// For the arguments (time, btree strategy): the least or the greatest key for which `key OP time`
// is true, or NULL if there is none.
template <TimedFormat F, bool Greatest> Datum key_time_bound(FunctionCallInfo fcinfo) {
    const TickRange range(F::timeline, PG_GETARG_TIMESTAMPTZ(0), PG_GETARG_INT32(1));
    if (range.is_empty())
        PG_RETURN_NULL();
    return Greatest ? KeyDatum<F>::make(greatest_key<F>(range.end - 1))
                    : least_key_with_time<F>(range.first);
}

} // namespace idgen
