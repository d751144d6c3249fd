#include "planner/lists.h"

#include "pg/catalog.h"
#include "planner/column_table.h"
#include "planner/rewrite.h"
#include "planner/twin.h"

#include <tuple>
#include <utility>

extern "C" {
#include "optimizer/planner.h"
#include "parser/parse_coerce.h"
#include "utils/array.h"
}

namespace idgen {
namespace {

// Whether the planner has been entered since the library was loaded.
bool is_watching = false;

enum class Support : uint8_t {
    none,
    of_1_0_0, // whose catalog has none of the functions that are called here
    present
};

Support support_of(Oid op) {
    const std::string_view symbol = symbol_of(get_func_support(get_opcode(op)));
    if (symbol == "idgen_twin_support")
        return Support::present;
    return symbol == "idgen_twin_eq_support" ? Support::of_1_0_0 : Support::none;
}

Support support_of_list(const ScalarArrayOpExpr *list) {
    return list->opno < FirstNormalObjectId ? Support::none : remembered<support_of>(list->opno);
}

// Partitions are pruned by ARRAY[...], but not by a cast of it.
Expr *relabel_array(PlannerInfo *root, Expr *array, Oid type) {
    if (IsA(array, ArrayExpr) && !as<ArrayExpr>(array)->multidims) {
        auto *list = as<ArrayExpr>(copy_of(array));
        list->element_typeid = type;
        list->array_typeid = get_array_type(type);
        for (int i = 0; i < list_length(list->elements); i++)
            lfirst(list_nth_cell(list->elements, i)) = relabel(operand(list->elements, i), type);
        return as<Expr>(list);
    }
    Node *cast =
        coerce_to_target_type(nullptr, as<Node>(array), type_of(array), get_array_type(type), -1,
                              COERCION_EXPLICIT, COERCE_EXPLICIT_CAST, -1);
    return as<Expr>(IsA(array, Const) ? eval_const_expressions(root, cast) : cast);
}

bool has_elements(const Expr *array) {
    if (IsA(array, ArrayExpr))
        return !as<const ArrayExpr>(array)->multidims && as<const ArrayExpr>(array)->elements;
    const auto *constant = as<const Const>(array);
    return IsA(array, Const) && !constant->constisnull &&
           ARR_NDIM(DatumGetArrayTypeP(constant->constvalue)) > 0;
}

// The one comparison that decides an inequality with a list of 8-byte keys. ALL of no keys holds
// even for NULL, which no comparison does.
Expr *deciding_comparison(PlannerInfo *root, const ScalarArrayOpExpr *list, int strategy) {
    Expr *array = operand(list->args, 1);
    if (!list->useOr && !has_elements(array))
        return nullptr;
    const Oid function = sibling_function(get_opcode(list->opno), "idgen_unsigned_extreme",
                                          {INT8ARRAYOID, BOOLOID, BOOLOID});
    Expr *key = make_call(function, INT8OID,
                          {relabel_array(root, array, INT8OID),
                           make_constant(BOOLOID, is_lower_bound(strategy) != list->useOr),
                           make_constant(BOOLOID, list->useOr)});
    Expr *comparison =
        make_comparison(list->opno, operand(list->args, 0),
                        relabel(key, getBaseType(get_base_element_type(type_of(array)))));
    return as<Expr>(eval_const_expressions(root, as<Node>(comparison)));
}

// A list that stays one is changed in place, since the planner may already have handed it out.
Expr *mended(PlannerInfo *root, ScalarArrayOpExpr *list) {
    if (support_of_list(list) == Support::none)
        return as<Expr>(list);
    Expr *column = operand(list->args, 0);
    Expr *array = operand(list->args, 1);
    const int strategy = strategy_of(get_opcode(list->opno));
    const Oid type = own_type_of(root, column, get_base_element_type(type_of(array)));
    if (OidIsValid(type) && keeps_meaning(type, strategy)) {
        list->opno = btree_operator(type, strategy);
        list->opfuncid = get_opcode(list->opno);
        list->args = make_list({relabel(column, type), relabel_array(root, array, type)});
    } else if (OidIsValid(type)) {
        if (Expr *comparison = deciding_comparison(root, list, strategy))
            return comparison;
    }
    return as<Expr>(list);
}

// Whether a condition on the column is simplified again if it is pushed further down. Those that
// join a UNION ALL are not.
bool may_be_pushed(PlannerInfo *root, Expr *column) {
    const RangeTblEntry *source = source_of(query_of(root), unlabelled(column));
    return source && (source->rtekind == RTE_SUBQUERY ? !source->inh : compat::is_grouping(source));
}

Oid marker_for(Oid op) { return sibling_function(get_opcode(op), "idgen_twin_list", {BOOLOID}); }

Expr *marked(const Query *query, ScalarArrayOpExpr *list) {
    return is_derived(query, operand(list->args, 0)) && support_of_list(list) == Support::present
               ? make_call(remembered<marker_for>(list->opno), BOOLOID, {as<Expr>(list)})
               : as<Expr>(list);
}

// Returns `node`, a join tree or conditions, with its lists replaced in place. Not those below a
// NOT, where NULL is not as good as false.
template <auto Replace>
// NOLINTNEXTLINE(misc-no-recursion)
Node *replace_lists(auto *context, Node *node, bool is_or = false) {
    check_stack_depth();
    if (!node)
        return node;
    if (IsA(node, ScalarArrayOpExpr))
        return as<Node>(Replace(context, as<ScalarArrayOpExpr>(node)));
    if (IsA(node, FromExpr)) {
        auto *from = as<FromExpr>(node);
        replace_lists<Replace>(context, as<Node>(from->fromlist));
        from->quals = replace_lists<Replace>(context, from->quals);
    } else if (IsA(node, JoinExpr)) {
        auto *join = as<JoinExpr>(node);
        replace_lists<Replace>(context, join->larg);
        replace_lists<Replace>(context, join->rarg);
        join->quals = replace_lists<Replace>(context, join->quals);
    } else if (is_andclause(node) || is_orclause(node)) {
        replace_lists<Replace>(context, as<Node>(as<BoolExpr>(node)->args), is_orclause(node));
    } else if (IsA(node, List)) {
        auto *items = as<List>(node);
        for (int i = list_length(items) - 1; i >= 0; i--) {
            Node *item = replace_lists<Replace>(context, as<Node>(operand(items, i)));
            // The planner expects no AND right below another.
            if (item != list_nth(items, i) && !is_or && is_andclause(item)) {
                items = list_concat(items, list_copy_tail(as<BoolExpr>(item)->args, 1));
                item = as<Node>(operand(as<BoolExpr>(item)->args, 0));
            }
            lfirst(list_nth_cell(items, i)) = item;
        }
    }
    return node;
}

bool mark_lists(Node *node) {
    check_stack_depth();
    if (IsA(node, Query)) {
        auto *query = as<Query>(node);
        replace_lists<marked>(query, as<Node>(query->jointree));
        query->havingQual = replace_lists<marked>(query, query->havingQual);
    }
    return any_child(node, mark_lists);
}

void mend_lists_for(PlannerInfo *root, const RelOptInfo *relation) {
    // The tables of a partitioned one come later, and may be thousands.
    const bool is_partition =
        relation->top_parent_relids &&
        planner_rt_fetch(bms_singleton_member(relation->top_parent_relids), root)->rtekind ==
            RTE_RELATION;
    if (!is_partition) {
        replace_lists<mended>(root, as<Node>(root->parse->jointree));
        replace_lists<mended>(root,
                              as<Node>(planner_rt_fetch(relation->relid, root)->securityQuals));
    }
    for (int i = 0; i < list_length(relation->indexlist); i++)
        replace_lists<mended>(root,
                              as<Node>(as<IndexOptInfo>(operand(relation->indexlist, i))->indpred));
}

} // namespace

void watch_for_lists() {
    static auto plan = planner_hook ? planner_hook : standard_planner;
    planner_hook = [](Query *query, auto... rest) {
        is_watching = true;
        mark_lists(as<Node>(query));
        return plan(query, rest...);
    };
    static auto next = compat::relation_hook;
    compat::relation_hook = [](PlannerInfo *root, auto... rest) {
        mend_lists_for(root, std::get<RelOptInfo *>(std::tuple{rest...}));
        if (next)
            next(root, rest...);
    };
}

Expr *simplify_list(PlannerInfo *root, Expr *condition) {
    if (!IsA(condition, ScalarArrayOpExpr))
        return condition;
    auto *list = as<ScalarArrayOpExpr>(condition);
    Expr *column = operand(list->args, 0);
    if (may_be_rolled_up(root, column))
        return condition;
    Expr *result = mended(root, list);
    const bool is_still_ours = result == condition && support_of_list(list) != Support::none;
    return is_still_ours && may_be_pushed(root, column) ? nullptr : result;
}

void catch_up_on_lists(PlannerInfo *root) {
    static const PlannerInfo *done = nullptr;
    if (is_watching || !root || !root->simple_rel_array || std::exchange(done, root) == root)
        return;
    for (int id = 1; id < root->simple_rel_array_size; id++)
        if (const RelOptInfo *relation = root->simple_rel_array[id])
            for (int i = 0; i < list_length(relation->baserestrictinfo); i++)
                replace_lists<mended>(
                    root,
                    as<Node>(as<RestrictInfo>(operand(relation->baserestrictinfo, i))->clause));
}

} // namespace idgen
