// Turns a comparison of a key with a time into one of keys, for every type that has a time.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// Returns `comparison`, or a condition that passes the same rows. That may be NULL where the
// comparison is false, or the reverse.
Expr *as_range_of_keys(PlannerInfo *root, OpExpr *comparison);

// The conditions that the keys meet which pass `key OP time`, or none if they are not one range.
List *range_of_keys(PlannerInfo *root, const Comparison &comparison);

} // namespace idgen
