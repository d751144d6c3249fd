// The other conditions that are ANDed with the one that an estimator is asked about.
#pragma once

#include "planner/nodes.h"

namespace idgen {

// A condition of the form `column < value` or the like, either way round.
struct Bound {
    Oid op;
    Expr *column;
    Expr *value;
    int strategy; // that of `op`, whichever way round
    bool is_lower;
    bool column_first;

    // `relation` is the estimator's: the one whose columns vary, or 0 for any.
    Bound(PlannerInfo *root, Oid op, const List *operands, int relation);
};

struct Conjunct {
    const OpExpr *clause;
    Selectivity estimate; // what the planner has been told of it, or less than 0
};

// The clauses that are ANDed with `bound`, itself included, that compare the same column and have
// this estimator. Empty if `bound` is not among the relation's restriction or join clauses, as when
// the planner has derived it.
std::span<const Conjunct> conjuncts_of(PlannerInfo *root, const Bound &bound, Oid estimator);

} // namespace idgen
