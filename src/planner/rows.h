// Row comparisons, such as `(tenant, id) > ($1, $2)` in keyset pagination. The planner asks no
// support function about them.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// Where a column is compared with a value of its twin type, substitutes the column's own operator,
// which its indexes support. A tsid is unsigned and a bigint is not, so their orderings are changed
// only if the value is a constant that is not negative.
void use_own_operators(RowCompareExpr *comparison);

} // namespace idgen
