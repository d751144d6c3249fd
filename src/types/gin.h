// GIN support for any key format. A key is its own one entry, and strategies are those of btree.
#pragma once

#include "types/datum.h"

extern "C" {
#include "access/stratnum.h"
}

namespace idgen {

template <KeyFormat F> class Gin {
  public:
    static Datum extract_value(FunctionCallInfo fcinfo) {
        return one_entry(fcinfo, key_of(fcinfo));
    }

    // A scan starts at the entry, and compare_partial() says where it ends.
    static Datum extract_query(FunctionCallInfo fcinfo) {
        const StrategyNumber strategy = PG_GETARG_UINT16(2);
        const Datum key = key_of(fcinfo);
        *pointer_of<bool *>(PG_GETARG_DATUM(3)) = boxed(strategy != BTEqualStrategyNumber);
        *pointer_of<Datum **>(PG_GETARG_DATUM(4)) = boxed(boxed(key));
        constexpr typename F::Value least{};
        return one_entry(fcinfo, strategy < BTEqualStrategyNumber ? KeyDatum<F>::make(least) : key);
    }

    // Negative to pass over the entry, 0 to take it, and positive to stop.
    static Datum compare_partial(FunctionCallInfo fcinfo) {
        const StrategyNumber strategy = PG_GETARG_UINT16(2);
        const int order =
            KeyDatum<F>::compare(PG_GETARG_DATUM(1), *pointer_of<Datum>(PG_GETARG_DATUM(3)));
        if (strategy > BTEqualStrategyNumber)
            PG_RETURN_INT32(order == 0 && strategy == BTGreaterStrategyNumber ? -1 : 0);
        PG_RETURN_INT32(order < 0 || (order == 0 && strategy == BTLessEqualStrategyNumber) ? 0 : 1);
    }

    static Datum consistent(FunctionCallInfo fcinfo) {
        *pointer_of<bool>(PG_GETARG_DATUM(5)) = false; // no recheck
        PG_RETURN_BOOL(*pointer_of<bool>(PG_GETARG_DATUM(0)));
    }

  private:
    template <class T> static T *boxed(T value) { return &(*allocate<T>() = value); }

    // Detoasted.
    static Datum key_of(FunctionCallInfo fcinfo) {
        return KeyDatum<F>::make(key_argument<F>(fcinfo, 0));
    }

    static Datum one_entry(FunctionCallInfo fcinfo, Datum entry) {
        *pointer_of<int32>(PG_GETARG_DATUM(1)) = 1;
        return PointerGetDatum(boxed(entry));
    }
};

} // namespace idgen
