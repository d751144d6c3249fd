#include "planner/rewrite.h"

extern "C" {
#include "rewrite/rewriteManip.h"
}

namespace idgen {
namespace {

struct Extraction {
    SubLink *link = nullptr;
    bool failed = false;
};

Node *extract(Node *node, void *context) {
    auto &found = *static_cast<Extraction *>(context);
    if (!node)
        return nullptr;
    found.failed |= IsA(node, SubPlan) || IsA(node, AlternativeSubPlan);
    if (!IsA(node, SubLink))
        return expression_tree_mutator(node, compat::as_callback(extract), context);

    auto *link = as<SubLink>(node);
    found.failed |= found.link || link->subLinkType != EXPR_SUBLINK ||
                    contain_vars_of_level(node, 0) || contain_aggs_of_level(node, 0);
    found.link = link;
    auto *output = makeNode(Param);
    output->paramkind = PARAM_SUBLINK;
    output->paramid = 1;
    output->paramtype = exprType(node);
    output->paramtypmod = exprTypmod(node);
    output->paramcollid = exprCollation(node);
    output->location = -1;
    return as<Node>(output);
}

} // namespace

bool may_be_rolled_up(const PlannerInfo *root, Expr *column) {
    const Query *query = query_of(root);
    if (!compat::matches_groups_late || !query || !query->groupingSets)
        return false;
    for (int i = 0; i < list_length(query->groupClause); i++) {
        Node *group = get_sortgroupclause_expr(as<SortGroupClause>(operand(query->groupClause, i)),
                                               query->targetList);
        const bool is_same_cast = IsA(column, RelabelType) && exprType(group) == type_of(column);
        if ((exprType(group) == BOOLOID || is_same_cast) &&
            list_intersection(pull_vars_of_level(group, 0),
                              pull_vars_of_level(as<Node>(column), 0)))
            return true;
    }
    return false;
}

bool rewrite_detail::is_allowed(const SupportRequestSimplify &request, Expr *column) {
    Node *arguments = as<Node>(request.fcall->args);
    return contain_var_clause(as<Node>(column)) && !contain_subplans(as<Node>(column)) &&
           !contain_volatile_functions(arguments) && !expression_returns_set(arguments) &&
           !may_be_rolled_up(request.root, column);
}

// It becomes the kind that (a, b) < (SELECT ...) has. The planner runs that once, and puts its test
// expression in its place, with a parameter for each use of the output (build_subplan).
SubLink *rewrite_detail::take_sub_select(Expr *&value) {
    Extraction found;
    value = as<Expr>(extract(as<Node>(value), &found));
    if (found.failed)
        return nullptr;
    auto *link = as<SubLink>(copy_of(as<Expr>(found.link)));
    link->subLinkType = ROWCOMPARE_SUBLINK;
    return link;
}

} // namespace idgen
