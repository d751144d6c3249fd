// Arrays as arguments and results.
#pragma once

#include "pg/datum.h"

namespace idgen {

// The elements of the n-th argument, a flat array of bigint or text, with at most `most` values and
// no null.
std::span<const Datum> list_argument(FunctionCallInfo fcinfo, int n, const char *what, size_t most);

// The same for numbers, none of them negative.
std::span<const uint64_t> numbers_argument(FunctionCallInfo fcinfo, int n, size_t most);

Datum numbers_datum(std::span<const uint64_t> numbers);

} // namespace idgen
