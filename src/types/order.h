// Comparison and btree support for any key format. The order is that of the unsigned bytes.
#pragma once

#include "types/abbreviation.h"
#include "types/datum.h"

#include <functional>

namespace idgen {

template <KeyFormat F> Datum key_cmp(FunctionCallInfo fcinfo) {
    PG_RETURN_INT32(KeyDatum<F>::compare(PG_GETARG_DATUM(0), PG_GETARG_DATUM(1)));
}

// Order is std::less<> or one of its kin. Nothing here can fail, which LEAKPROOF needs.
template <KeyFormat F, class Order> Datum key_is(FunctionCallInfo fcinfo) {
    if constexpr (KeyDatum<F>::by_value)
        PG_RETURN_BOOL(Order{}(PG_GETARG_DATUM(0), PG_GETARG_DATUM(1)));
    else
        PG_RETURN_BOOL(Order{}(KeyDatum<F>::compare(PG_GETARG_DATUM(0), PG_GETARG_DATUM(1)), 0));
}

// The first argument if it stands in that Order to the second, or else the second.
template <KeyFormat F, class Order> Datum key_pick(FunctionCallInfo fcinfo) {
    return PG_GETARG_DATUM(DatumGetBool((key_is<F, Order>(fcinfo))) ? 0 : 1);
}

template <KeyFormat F> Datum key_sortsupport(FunctionCallInfo fcinfo) {
    auto *sort = pointer_of<SortSupportData>(PG_GETARG_DATUM(0));
    if constexpr (KeyDatum<F>::by_value) {
        // The server recognises its own comparator and sorts with it inlined.
        sort->comparator = compat::compare_unsigned_datums;
    } else {
        sort->comparator = [](Datum a, Datum b, SortSupport) { return KeyDatum<F>::compare(a, b); };
        if (sort->abbreviate)
            start_abbreviating(sort, [](Datum key, SortSupport state) {
                return KeyDatum<F>::with_bytes(
                    key, [state](ByteView bytes) { return abbreviate(bytes, state); });
            });
    }
    PG_RETURN_VOID();
}

// The key next to `datum`, upwards or downwards.
template <FixedFormat F, int Step> Datum neighbour(Relation, Datum datum, bool *overflow) {
    typename F::Value key = KeyDatum<F>::get(datum);
    *overflow = true;
    for (size_t i = key.size(); *overflow && i-- > 0;) {
        *overflow = key[i] == (Step > 0 ? 0xff : 0);
        key[i] = static_cast<uint8_t>(key[i] + Step);
    }
    return *overflow ? 0 : KeyDatum<F>::make(key);
}

template <FixedFormat F> Datum key_skipsupport(FunctionCallInfo fcinfo) {
    typename F::Value ones;
    ones.fill(0xff);
    compat::set_skip_support(PG_GETARG_DATUM(0), KeyDatum<F>::make({}), KeyDatum<F>::make(ones),
                             neighbour<F, -1>, neighbour<F, 1>);
    PG_RETURN_VOID();
}

} // namespace idgen
