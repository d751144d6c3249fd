#include "planner/lists.h"

#include "planner/casts.h"

extern "C" {
#include "catalog/pg_inherits.h"
#include "parser/parse_coerce.h"
}

namespace idgen {
namespace {

// Whether all rows of a range table entry are known to come from this server's own tables.
// NOLINTNEXTLINE(misc-no-recursion)
bool is_local(PlannerInfo *root, Index at) {
    const RangeTblEntry *entry = planner_rt_fetch(at, root);
    if (entry->rtekind == RTE_RELATION) {
        const List *tables = entry->inh ? find_all_inheritors(entry->relid, NoLock, nullptr) : NIL;
        for (int i = 0; i < list_length(tables); i++)
            if (get_rel_relkind(list_nth_oid(tables, i)) == RELKIND_FOREIGN_TABLE)
                return false;
        return entry->relkind != RELKIND_FOREIGN_TABLE;
    }
    // The branches of a UNION ALL.
    for (int i = 0; i < list_length(root->append_rel_list); i++)
        if (const auto *branch = list_nth_node(AppendRelInfo, root->append_rel_list, i);
            branch->parent_relid == at && !is_local(root, branch->child_relid))
            return false;
    return entry->inh;
}

// The same array with elements of `type`, or null if the cast could prevent a pushdown to a foreign
// server.
Expr *relabel_array(PlannerInfo *root, Expr *column, Expr *array, Oid type) {
    // Partitions are pruned by ARRAY[...], but not by a cast of it.
    if (IsA(array, ArrayExpr) && !as<ArrayExpr>(array)->multidims) {
        auto *list = as<ArrayExpr>(copy_of(array));
        list->element_typeid = type;
        list->array_typeid = get_array_type(type);
        for (int i = 0; i < list_length(list->elements); i++)
            lfirst(list_nth_cell(list->elements, i)) = relabel(operand(list->elements, i), type);
        return as<Expr>(list);
    }
    // postgres_fdw cannot send a cast of an array, and would fetch the whole table instead.
    const auto *var = as<Var>(unlabelled(column));
    if (!IsA(array, Const) && !(IsA(var, Var) && is_local(root, var->varno)))
        return nullptr;
    Node *cast =
        coerce_to_target_type(nullptr, as<Node>(array), type_of(array), get_array_type(type), -1,
                              COERCION_EXPLICIT, COERCE_EXPLICIT_CAST, -1);
    return as<Expr>(IsA(array, Const) ? eval_const_expressions(root, cast) : cast);
}

} // namespace

Expr *by_own_operator(PlannerInfo *root, ScalarArrayOpExpr *list) {
    if (!list->useOr || strategy_of(list->opfuncid) != BTEqualStrategyNumber)
        return as<Expr>(list);
    Expr *column = operand(list->args, 0);
    Expr *array = operand(list->args, 1);
    const Oid element = get_base_element_type(type_of(array));
    const Oid type = type_to_compare(root, column, element, BTEqualStrategyNumber);
    const Oid op = btree_operator(type, BTEqualStrategyNumber);
    if (op == list->opno ||
        (element != type && !(array = relabel_array(root, column, array, type))))
        return as<Expr>(list);

    auto *result = makeNode(ScalarArrayOpExpr);
    result->opno = op;
    result->opfuncid = get_opcode(op);
    result->useOr = true;
    result->args = make_list({relabel(column, type), array});
    result->location = list->location;
    convert_saop_to_hashed_saop(as<Node>(result));
    return as<Expr>(result);
}

} // namespace idgen
