// Comparing a key with its twin as the planner can use it: by the column's own operator, with the
// other operand read as the column's type.
//
// The cross-type operators belong to the key's operator families only, since additions to a
// built-in family do not survive pg_upgrade.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// The type whose own operator should stand in for one of ours that takes `column` as its operand
// and an `other` type. InvalidOid if there is nothing to gain.
Oid own_type_of(PlannerInfo *root, Expr *column, Oid other);

// A tsid is unsigned and a bigint is not. All other twins sort alike.
constexpr bool keeps_meaning(Oid type, int strategy) {
    return type != INT8OID || strategy == BTEqualStrategyNumber;
}

// For `left = right`, where either may be a plain column cast to a key. With the key's own operator
// the planner would not try that column's index. Null if there is nothing to gain.
Expr *join_without_casts(PlannerInfo *root, Expr *left, Expr *right);

} // namespace idgen
