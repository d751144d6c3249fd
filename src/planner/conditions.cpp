// The hook runs when the planner first looks at a table. By then views are merged, NOT is pushed
// down and sub-selects are planned. Only conditions that are joined by AND and OR are rewritten,
// because for those NULL is as good as false. Any other expression is left alone.
#include "planner/conditions.h"

#include "planner/casts.h"
#include "planner/lists.h"
#include "planner/rows.h"
#include "planner/time.h"
#include "planner/timestamps.h"

namespace idgen {
namespace {

Expr *rewrite_condition(PlannerInfo *root, Expr *condition);

// The operands of an AND or an OR, in place. The planner expects no AND right below another.
// NOLINTNEXTLINE(misc-no-recursion)
void rewrite_each(PlannerInfo *root, List *conditions, bool is_and = true) {
    for (int i = list_length(conditions) - 1; i >= 0; i--) {
        Expr *result = rewrite_condition(root, operand(conditions, i));
        if (is_and && is_andclause(result)) {
            const List *parts = as<BoolExpr>(result)->args;
            for (int part = 1; part < list_length(parts); part++)
                conditions = list_insert_nth(conditions, i + part, operand(parts, part));
            result = operand(parts, 0);
        }
        lfirst(list_nth_cell(conditions, i)) = result;
    }
}

// Rewrites a comparison by an operator that is not built in. If both operands have one type and
// neither is cast, as is usual, it returns before any catalog lookup.
// NOLINTNEXTLINE(misc-no-recursion)
Expr *rewrite_comparison(PlannerInfo *root, OpExpr *comparison) {
    if (list_length(comparison->args) != 2)
        return as<Expr>(comparison);
    const Expr *left = operand(comparison->args, 0);
    const Expr *right = operand(comparison->args, 1);
    if (!IsA(left, RelabelType) && !IsA(right, RelabelType) && type_of(left) == type_of(right))
        return as<Expr>(comparison);

    set_opfuncid(comparison); // it is unset after a NOT was pushed down
    const Compared compared = compared_by(comparison->opfuncid);
    if (compared == Compared::twins)
        return without_casts(root, comparison);
    Expr *range = compared == Compared::key_and_time ? as_range_of_keys(root, comparison)
                                                     : as<Expr>(comparison);
    // The new conditions may compare a column that is cast, so rewrite them in turn.
    return range == as<Expr>(comparison) ? range : rewrite_condition(root, range);
}

// Rewrites a filter such as `tsid_timestamp(id) >= t` into a range of keys, and then removes casts
// from that range. It cannot call rewrite_condition() for that: the result may include the original
// comparison, which would be rewritten for ever.
// NOLINTNEXTLINE(misc-no-recursion)
Expr *rewrite_filter_by_time(PlannerInfo *root, OpExpr *comparison) {
    List *conditions = make_ands_implicit(as_range_by_timestamp(root, comparison));
    List *done = NIL;
    for (int i = 0; i < list_length(conditions); i++) {
        Expr *each = operand(conditions, i);
        if (IsA(each, OpExpr) && as<OpExpr>(each)->opno >= FirstNormalObjectId)
            each = rewrite_comparison(root, as<OpExpr>(each));
        done = list_concat(done, make_ands_implicit(each));
    }
    return make_ands_explicit(done);
}

// NOLINTNEXTLINE(misc-no-recursion)
Expr *rewrite_condition(PlannerInfo *root, Expr *condition) {
    if (IsA(condition, OpExpr)) {
        auto *comparison = as<OpExpr>(condition);
        if (comparison->opno >= FirstNormalObjectId)
            return rewrite_comparison(root, comparison);
        if (list_length(comparison->args) == 2 &&
            (may_be_time_of_key(operand(comparison->args, 0)) ||
             may_be_time_of_key(operand(comparison->args, 1))))
            return rewrite_filter_by_time(root, comparison);
    } else if (IsA(condition, ScalarArrayOpExpr)) {
        auto *list = as<ScalarArrayOpExpr>(condition);
        if (list->opno < FirstNormalObjectId)
            return condition;
        set_sa_opfuncid(list);
        if (compared_by(list->opfuncid) == Compared::twins)
            return by_own_operator(root, list);
    } else if (IsA(condition, RowCompareExpr)) {
        use_own_operators(as<RowCompareExpr>(condition));
    } else if (is_andclause(condition) || is_orclause(condition)) {
        check_stack_depth();
        rewrite_each(root, as<BoolExpr>(condition)->args, is_andclause(condition));
    }
    return condition;
}

// NOLINTNEXTLINE(misc-no-recursion)
void rewrite_join_tree(PlannerInfo *root, Node *node) {
    if (IsA(node, FromExpr)) {
        const auto *from = as<FromExpr>(node);
        for (int i = 0; i < list_length(from->fromlist); i++)
            rewrite_join_tree(root, static_cast<Node *>(list_nth(from->fromlist, i)));
        rewrite_each(root, castNode(List, from->quals));
    } else if (IsA(node, JoinExpr)) {
        check_stack_depth();
        const auto *join = as<JoinExpr>(node);
        rewrite_join_tree(root, join->larg);
        rewrite_join_tree(root, join->rarg);
        rewrite_each(root, castNode(List, join->quals));
    }
}

bool is_first_table(const PlannerInfo *root, const RelOptInfo *table) {
    for (int i = 1; i < root->simple_rel_array_size; i++)
        if (const RelOptInfo *other = root->simple_rel_array[i];
            other && other != table && other->rtekind == RTE_RELATION)
            return false;
    return true;
}

// The hook acts only on tables, and a UNION ALL is not one. So the planner may have moved the
// conditions into its baserestrictinfo before they were rewritten. They are rewritten there, just
// before the planner copies them for this branch. It splits any AND as it copies, so a clause may
// be replaced by one.
void rewrite_for_branch(PlannerInfo *root, const RelOptInfo *branch) {
    const RelOptInfo *parent =
        root->simple_rel_array[root->append_rel_array[branch->relid]->parent_relid];
    for (int i = 0; parent->rtekind == RTE_SUBQUERY && i < list_length(parent->baserestrictinfo);
         i++) {
        auto *condition = list_nth_node(RestrictInfo, parent->baserestrictinfo, i);
        condition->clause = rewrite_condition(root, condition->clause);
    }
}

void rewrite_for_table(PlannerInfo *root, const RelOptInfo *table) {
    if (table->rtekind != RTE_RELATION)
        return;
    if (table->reloptkind != RELOPT_BASEREL)
        rewrite_for_branch(root, table);
    else if (root->parse->jointree && is_first_table(root, table)) // an index build has none
        rewrite_join_tree(root, as<Node>(root->parse->jointree));

    const List *policies = planner_rt_fetch(table->relid, root)->securityQuals;
    for (int i = 0; i < list_length(policies); i++)
        rewrite_each(root, list_nth_node(List, policies, i));
    for (int i = 0; i < list_length(table->indexlist); i++)
        if (List *predicate = list_nth_node(IndexOptInfo, table->indexlist, i)->indpred)
            rewrite_each(root, predicate);
}

} // namespace

void watch_conditions() {
    static const auto next = compat::relation_hook;
    compat::relation_hook = [](PlannerInfo *root, auto... rest) {
        rewrite_for_table(root, std::get<RelOptInfo *>(std::tuple{rest...}));
        if (next)
            next(root, rest...);
    };
}

} // namespace idgen
