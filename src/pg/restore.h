// What an earlier release stored must restore, even if it would be refused as new input.
#pragma once

#include "pg/server.h"

namespace idgen {

// Guesses whether a dump is being restored, from a setting that pg_dump's scripts turn off. Any
// session can set it, so use it only to choose between an error and the old result, never between
// two results: an index built during the restore would disagree with later scans.
inline bool is_restoring() { return !check_function_bodies; }

} // namespace idgen
