// Ordering comparisons of a bigint column with a tsid, which takes negative numbers to be the
// greatest. In the column's own order those come first, so the rows that pass can be two ranges.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// Whether a lower bound on the column is best left to unsigned_index_conditions(), which is much
// quicker to plan than two ranges. So it is where a btree shows that there is only one at present.
bool has_one_range(PlannerInfo *root, Expr *column);

// For `column OP key`: conditions in the column's order that let at least the right rows pass, and
// unless they are exact, the private operator #OP#. `sibling` is any of the extension's functions.
Expr *unsigned_condition(PlannerInfo *root, Oid sibling, Expr *column, int strategy, Expr *key);

// One range of an index that holds the right rows, if there is a useful one.
List *unsigned_index_conditions(const SupportRequestIndexCondition &request, Expr *column,
                                int strategy, Expr *key);

// For the arguments (key, index): where the ids from that key on begin in the column's own order.
// That is at the key, unless the column has a negative number.
Datum unsigned_start(FunctionCallInfo fcinfo);

// For the arguments (keys, is_greatest, skips_nulls): the least or greatest in the order of tsid.
Datum unsigned_extreme(FunctionCallInfo fcinfo);

} // namespace idgen
