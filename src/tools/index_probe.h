// A look at the first or last value of a column, through a btree and without a query. A query would
// keep a lock on each of thousands of tables, and could run their owners' code.
#pragma once

#include "pg/server.h"

extern "C" {
#include "access/sdir.h"
}

namespace idgen {

struct Probe {
    bool is_known = false; // not without such an index, or if the role may not read every row
    std::optional<Datum> value;
};

// The least value going forward, or the greatest going backward, in the usual order of its type.
Probe probe_column(Oid table, AttrNumber column, ScanDirection direction);

} // namespace idgen
