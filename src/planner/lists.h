// Does for `column = ANY (array)` and IN what planner/twin.cpp does for one comparison. This runs
// from the hook, because the server does not ask a support function to simplify a
// ScalarArrayOpExpr.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// `list` compares a key type with its twin. Returns an equivalent that uses the column's own
// operator, or else `list` itself.
Expr *by_own_operator(PlannerInfo *root, ScalarArrayOpExpr *list);

} // namespace idgen
