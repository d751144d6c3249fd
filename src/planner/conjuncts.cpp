#include "planner/conjuncts.h"

#include "pg/vector.h"

namespace idgen {
namespace {

Expr *clause_of(Expr *item) {
    return IsA(item, RestrictInfo) ? as<RestrictInfo>(item)->clause : item;
}

const Bitmapset *relations_of(PlannerInfo *root, Expr *expression) {
    return IsA(expression, Var) ? bms_make_singleton(static_cast<int>(as<Var>(expression)->varno))
                                : pull_varnos(root, as<Node>(expression));
}

// The two operands of an operator, or null.
const List *operands_of(Expr *clause) {
    return is_opclause(clause) && list_length(as<OpExpr>(clause)->args) == 2
               ? as<OpExpr>(clause)->args
               : NIL;
}

// Finds the list of ANDed clauses that contains `bound`. An estimator is given operands and not the
// clause, and the planner may have commuted them, so the clause is recognised by the addresses of
// its operands.
// NOLINTNEXTLINE(misc-no-recursion)
const List *conjunction_with(const List *clauses, const Bound &bound, bool is_and = true) {
    check_stack_depth();
    for (int i = 0; i < list_length(clauses); i++) {
        Expr *clause = clause_of(operand(clauses, i));
        if (is_and && list_member_ptr(operands_of(clause), bound.value) &&
            list_member_ptr(operands_of(clause), bound.column))
            return clauses;
        if (IsA(clause, BoolExpr))
            if (const List *found =
                    conjunction_with(as<BoolExpr>(clause)->args, bound, is_andclause(clause)))
                return found;
    }
    return NIL;
}

} // namespace

Bound::Bound(PlannerInfo *root, Oid op, const List *operands, int relation)
    : op(op), strategy(strategy_of(get_opcode(op))) {
    const Bitmapset *on_left = relations_of(root, operand(operands, 0));
    column_first = relation ? bms_is_member(relation, on_left) : !bms_is_empty(on_left);
    column = operand(operands, column_first ? 0 : 1);
    value = operand(operands, column_first ? 1 : 0);
    is_lower = is_lower_bound(strategy) == column_first;
}

std::span<const Conjunct> conjuncts_of(PlannerInfo *root, const Bound &bound, Oid estimator) {
    const List *clauses = NIL;
    const Bitmapset *relations = relations_of(root, bound.column);
    for (int id = -1; !clauses && (id = bms_next_member(relations, id)) > 0;)
        if (const RelOptInfo *relation =
                id < root->simple_rel_array_size ? root->simple_rel_array[id] : nullptr) {
            clauses = conjunction_with(relation->baserestrictinfo, bound);
            if (!clauses)
                clauses = conjunction_with(relation->joininfo, bound);
        }

    Vector<Conjunct> found;
    for (int i = 0; i < list_length(clauses); i++) {
        Expr *item = operand(clauses, i);
        Expr *clause = clause_of(item);
        const List *operands = operands_of(clause);
        const auto is_column = [&](int n) {
            return equal(unlabelled(operand(operands, n)), unlabelled(bound.column));
        };
        if (operands && is_column(0) != is_column(1) &&
            get_oprrest(as<OpExpr>(clause)->opno) == estimator)
            found.add(
                {as<OpExpr>(clause), item == clause ? -1 : as<RestrictInfo>(item)->norm_selec});
    }
    return found.items();
}

} // namespace idgen
