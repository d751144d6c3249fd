// What an earlier release stored must restore, even if it would be refused as new input.
#pragma once

#include "pg/server.h"

namespace idgen {

// pg_dump's scripts turn this setting off. It may decide between an error and the old result, but
// never between two values: an index built during the restore would disagree with later scans.
inline bool is_restoring() { return !check_function_bodies; }

} // namespace idgen
