// Does for `column OP ANY (array)` and ALL what planner/twin.h does for one comparison. No support
// function is told of such a list, so hooks look for it.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// Called once, when the library is loaded. One hook runs for each table, after views are merged and
// before conditions are used. That is too late to push a list into a sub-query. So another, before
// planning, puts a list on a derived column into a call of idgen_twin_list(), which is simplified
// when single comparisons are.
void watch_for_lists();

// What that call becomes. It passes the same rows, but may be NULL for false, or the reverse.
// Returns null if the call should stay, since a sub-query may have made the key by a cast.
Expr *simplify_list(PlannerInfo *root, Expr *condition);

// For when the planner asks what a list costs. That may be what loaded the library, too late for
// the hooks and for pruning, but before indexes are chosen.
void catch_up_on_lists(PlannerInfo *root);

} // namespace idgen
