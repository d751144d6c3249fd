// Abbreviated keys: a sort compares a key's first eight bytes, and the whole key only on a tie.
#pragma once

#include "core/bytes.h"
#include "pg/server.h"

namespace idgen {

// Turns abbreviation on for a sort whose comparator is already set. The converter must return
// abbreviate() of its key.
void start_abbreviating(SortSupport sort, Datum (*converter)(Datum, SortSupport));

Datum abbreviate(ByteView key, SortSupport sort);

} // namespace idgen
