// How the keys of a format are held in Datums, compared and hashed. All of it is stored on disk,
// in tables, indexes and hash partitions, and so can never change.
#pragma once

#include "core/format/key_format.h"
#include "pg/datum.h"

extern "C" {
#include "common/hashfn.h"
}

namespace idgen {

template <KeyFormat F> struct KeyDatum;

template <FixedFormat F> struct KeyDatum<F> {
    static constexpr bool by_value = F::size == sizeof(Datum);

    static decltype(auto) get(Datum datum) { return fixed_bytes<F::size>(datum); }
    static Datum make(typename F::View key) { return fixed_datum(key); }

    // Calls use(ByteView) and returns its result.
    static auto with_bytes(Datum datum, auto use) { return use(get(datum)); }

    static int compare(Datum a, Datum b) {
        if constexpr (by_value)
            return int{a > b} - int{a < b};
        else
            return compare_bytes<F::size>(pointer_of<uint8_t>(a), pointer_of<uint8_t>(b));
    }
};

template <VariableFormat F> struct KeyDatum<F> {
    static constexpr bool by_value = false;

    static ByteView get(Datum datum) { return bytes_of(PG_DETOAST_DATUM_PACKED(datum)); }
    static Datum make(ByteView key) { return bytea_datum(key); }

    static auto with_bytes(Datum datum, auto use) { return with_detoasted(datum, use); }

    static int compare(Datum a, Datum b) {
        return with_bytes(a, [b](ByteView left) {
            return with_bytes(b, [left](ByteView right) { return compare_bytes(left, right); });
        });
    }
};

template <KeyFormat F> decltype(auto) key_argument(FunctionCallInfo fcinfo, int n) {
    return KeyDatum<F>::get(PG_GETARG_DATUM(n));
}

// Keys hash as their twins do: as a bigint, or as bytes, which is how a uuid is hashed.
template <KeyFormat F> Datum key_hash(FunctionCallInfo fcinfo) {
    if constexpr (KeyDatum<F>::by_value)
        return hashint8(fcinfo);
    else
        return KeyDatum<F>::with_bytes(PG_GETARG_DATUM(0), [](ByteView key) {
            return hash_any(key.data(), static_cast<int>(key.size()));
        });
}

template <KeyFormat F> Datum key_hash_extended(FunctionCallInfo fcinfo) {
    if constexpr (KeyDatum<F>::by_value)
        return hashint8extended(fcinfo);
    else
        return KeyDatum<F>::with_bytes(PG_GETARG_DATUM(0), [fcinfo](ByteView key) {
            return hash_any_extended(key.data(), static_cast<int>(key.size()), PG_GETARG_DATUM(1));
        });
}

} // namespace idgen
