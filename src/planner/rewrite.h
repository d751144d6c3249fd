// Replacing a comparison of a column with several conditions, while constants are folded. That is
// before partitions are pruned and index paths are made, so both see ordinary conditions.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// Whether a rewrite could hide one of the expressions of a ROLLUP, which would then not be NULL
// where it is rolled up: a condition, by merging it into an AND around it, or a cast, by dropping
// it.
bool may_be_rolled_up(const PlannerInfo *root, Expr *column);

namespace rewrite_detail {

bool is_allowed(const SupportRequestSimplify &request, Expr *column);

// Takes the sub-select out of a copy of `value`, if it has just one and that is run only once.
SubLink *take_sub_select(Expr *&value);

} // namespace rewrite_detail

// Returns build(value), which may use the column and the value more than once. Returns null where
// that could change a result, or run a sub-select again.
Expr *rewrite(const SupportRequestSimplify &request, Expr *column, Expr *value, auto build) {
    if (!rewrite_detail::is_allowed(request, column))
        return nullptr;
    if (!contain_subplans(as<Node>(value)))
        return build(value);
    SubLink *link = rewrite_detail::take_sub_select(value);
    if (link)
        link->testexpr = as<Node>(build(value));
    return as<Expr>(link);
}

} // namespace idgen
