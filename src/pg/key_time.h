// The time in a key, for any format that starts with one.
#pragma once

#include "pg/clock.h"
#include "pg/key_datum.h"

namespace idgen {

template <TimedFormat F> UnixMs time_of(Datum key) {
    return F::timeline.start_of(tick_of<F>(KeyDatum<F>::get(key)));
}

template <TimedFormat F> uint64_t tick_argument(FunctionCallInfo fcinfo, int n) {
    return checked_tick(F::timeline, PG_GETARG_TIMESTAMPTZ(n), F::name);
}

template <TimedFormat F> Datum key_timestamp(FunctionCallInfo fcinfo) {
    PG_RETURN_TIMESTAMPTZ(to_timestamp(time_of<F>(PG_GETARG_DATUM(0))));
}

template <TimedFormat F> Datum key_min(FunctionCallInfo fcinfo) {
    return KeyDatum<F>::make(least_key<F>(tick_argument<F>(fcinfo, 0)));
}

template <TimedFormat F> Datum key_max(FunctionCallInfo fcinfo) {
    return KeyDatum<F>::make(greatest_key<F>(tick_argument<F>(fcinfo, 0)));
}

} // namespace idgen
