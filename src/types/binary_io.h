// Binary input and output for any key format.
#pragma once

#include "pg/errors.h"
#include "types/datum.h"

namespace idgen {

template <KeyFormat F> Datum key_from_bytes(ByteView bytes) {
    if constexpr (FixedFormat<F>) {
        if (bytes.size() != F::size)
            raise_bad_bytes(F::name, bytes, psprintf("The type has %zu.", F::size));
        return KeyDatum<F>::make(first_bytes<F::size>(bytes));
    } else {
        if (const Fault fault = F::check(bytes))
            raise_bad_bytes(F::name, bytes, fault.rule);
        return KeyDatum<F>::make(bytes);
    }
}

template <KeyFormat F> Datum key_from_bytea(FunctionCallInfo fcinfo) {
    return key_from_bytes<F>(bytea_argument(fcinfo, 0));
}

template <KeyFormat F> Datum key_to_bytea(FunctionCallInfo fcinfo) {
    return KeyDatum<F>::with_bytes(PG_GETARG_DATUM(0), bytea_datum);
}

// The binary form is the key's bytes, so a twin's is the same.
template <KeyFormat F> Datum key_recv(FunctionCallInfo fcinfo) {
    return key_from_bytes<F>(message_argument(fcinfo));
}

template <KeyFormat F> Datum key_send(FunctionCallInfo fcinfo) { return key_to_bytea<F>(fcinfo); }

} // namespace idgen
