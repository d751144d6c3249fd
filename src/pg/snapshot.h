// The snapshot of the running statement.
#pragma once

#include "pg/server.h"

extern "C" {
#include "tcop/pquery.h"
#include "utils/snapmgr.h"
}

namespace idgen {

// Use this in place of GetActiveSnapshot(). After a COMMIT in a procedure there may be none yet, as
// when PL/pgSQL checks a new variable against its domain.
inline Snapshot current_snapshot() {
    EnsurePortalSnapshotExists();
    return GetActiveSnapshot();
}

} // namespace idgen
