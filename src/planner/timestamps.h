// Filters on the time of a key, such as tsid_timestamp(id) >= t.
#pragma once

#include "planner/nodes.h"

extern "C" {
#include "access/transam.h"
#include "catalog/pg_type_d.h"
}

namespace idgen {

// Whether it may be a call of such a function. This needs no lookup.
inline bool may_be_time_of_key(const Expr *expression) {
    const auto *call = as<const FuncExpr>(expression);
    return IsA(expression, FuncExpr) && call->funcid >= FirstNormalObjectId &&
           call->funcresulttype == TIMESTAMPTZOID;
}

// The range of keys that pass a comparison by a built-in operator, or else the comparison itself.
// The result is false where the comparison is NULL.
Expr *as_range_by_timestamp(PlannerInfo *root, OpExpr *comparison);

} // namespace idgen
