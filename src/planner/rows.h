// Row comparisons, as in a page after (tenant, id). The planner asks no support function about
// them.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// Where a column meets a value of its twin type, puts in the column's own operator, which its
// indexes know. A tsid and a bigint are left alone unless the value is known to be both.
void use_own_operators(RowCompareExpr *comparison);

} // namespace idgen
