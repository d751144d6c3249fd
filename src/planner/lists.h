// Does for `column = ANY (array)` and IN what planner/twin.cpp does for one comparison. The server
// tells no support function of a list.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// `list` is by an operator of twins. Returns it, or the same by the column's own operator.
Expr *by_own_operator(PlannerInfo *root, ScalarArrayOpExpr *list);

} // namespace idgen
