#include "pg/key/twin.h"

#include "pg/catalog.h"
#include "pg/column_table.h"

#include <tuple>

extern "C" {
#include "parser/parse_coerce.h"
#include "utils/partcache.h"
}

namespace idgen {
namespace {

bool casts(const List *expressions, const Var *column) {
    for (int i = 0; i < list_length(expressions); i++)
        if (const Expr *inner = unlabelled(operand(expressions, i));
            IsA(inner, Var) && as<const Var>(inner)->varattno == column->varattno)
            return true;
    return false;
}

// Whether the column's table is indexed or partitioned by a cast of it, such as (id::tsid). Not
// so for the table of an INSERT, whose ON CONFLICT must come out as an index's predicate does.
bool is_keyed_by_cast(PlannerInfo *root, const Expr *column) {
    const auto *var = as<const Var>(column);
    if (root && root->parse && root->parse->commandType == CMD_INSERT && IsA(var, Var) &&
        static_cast<int>(var->varno) == root->parse->resultRelation)
        return false;
    return table_or_index_has(
        root, column,
        [var](Relation table) {
            const PartitionKeyData *key = RelationGetPartitionKey(table);
            return key && casts(key->partexprs, var);
        },
        [var](Relation, Relation index) { return casts(RelationGetIndexExpressions(index), var); });
}

constexpr bool is_twin(Oid type) { return type == INT8OID || type == UUIDOID; }

// The type of an operand, or of the plain column that it is a cast of, if an index has that.
Oid indexed_type_of(PlannerInfo *root, Expr *operand) {
    const Expr *column = unlabelled(operand);
    const auto has_column = [column](Relation, Relation index) {
        const int16 *keys = index->rd_index->indkey.values;
        return std::count(keys, keys + index->rd_index->indnkeyatts,
                          as<const Var>(column)->varattno) > 0;
    };
    const Oid stored = base_type_of(column);
    return stored != base_type_of(operand) && is_twin(stored) &&
                   index_has(root, column, has_column) && !is_keyed_by_cast(root, column)
               ? stored
               : base_type_of(operand);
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

void mend_list(PlannerInfo *root, ScalarArrayOpExpr *test) {
    if (test->opno < FirstNormalObjectId ||
        !symbol_of(get_func_support(get_opcode(test->opno))).starts_with("idgen_twin_"))
        return;
    Expr *column = operand(test->args, 0);
    Expr *array = operand(test->args, 1);
    const int strategy = strategy_of(get_opcode(test->opno));
    const Oid type = own_type_of(root, column, get_base_element_type(type_of(array)));
    if (!OidIsValid(type) || !keeps_meaning(type, strategy))
        return;
    test->opno = btree_operator(type, strategy);
    test->opfuncid = get_opcode(test->opno);
    test->args = make_list({relabel(column, type), relabel_array(root, array, type)});
}

// In place, since the planner may already have handed the conditions out.
void mend_lists(PlannerInfo *root, Node *node) {
    check_stack_depth();
    if (IsA(node, ScalarArrayOpExpr))
        mend_list(root, as<ScalarArrayOpExpr>(node));
    else if (IsA(node, FromExpr) || IsA(node, JoinExpr) || IsA(node, List) || IsA(node, BoolExpr))
        any_child(node, [root](Node *child) {
            mend_lists(root, child);
            return false;
        });
}

} // namespace

Oid own_type_of(PlannerInfo *root, Expr *column, Oid other) {
    const Oid declared = base_type_of(column);
    const Oid stored = base_type_of(unlabelled(column));
    const Oid type = is_twin(stored) || stored == other ? stored : declared;
    if ((type == declared && type == other) ||
        (is_twin(stored) && is_keyed_by_cast(root, unlabelled(column))))
        return InvalidOid;
    return type;
}

Expr *join_without_casts(PlannerInfo *root, Expr *left, Expr *right) {
    const Oid left_type = indexed_type_of(root, left);
    const Oid right_type = indexed_type_of(root, right);
    if (left_type == base_type_of(left) && right_type == base_type_of(right))
        return nullptr;
    // Within one table it is no join, and may have to match an index's predicate.
    if (bms_overlap(pull_varnos(root, as<Node>(left)), pull_varnos(root, as<Node>(right))))
        return nullptr;
    const Oid key = is_twin(left_type) ? right_type : left_type;
    const Oid op = get_opfamily_member(lookup_type_cache(key, TYPECACHE_BTREE_OPFAMILY)->btree_opf,
                                       left_type, right_type, BTEqualStrategyNumber);
    return make_comparison(op, relabel(left, left_type), relabel(right, right_type));
}

// The hook runs when views have been merged into the query, and before its conditions are used.
void watch_for_lists() {
    static auto next = compat::relation_hook;
    compat::relation_hook = [](PlannerInfo *root, auto... rest) {
        // The tables of a partitioned one come later, and may be thousands.
        const RelOptInfo *relation = std::get<RelOptInfo *>(std::tuple{rest...});
        const bool is_partition =
            relation->top_parent_relids &&
            planner_rt_fetch(bms_singleton_member(relation->top_parent_relids), root)->rtekind ==
                RTE_RELATION;
        if (root->parse->jointree && !is_partition) {
            mend_lists(root, as<Node>(root->parse->jointree));
            if (List *policies = planner_rt_fetch(relation->relid, root)->securityQuals)
                mend_lists(root, as<Node>(policies));
        }
        for (int i = 0; i < list_length(relation->indexlist); i++)
            if (List *predicate = as<IndexOptInfo>(operand(relation->indexlist, i))->indpred)
                mend_lists(root, as<Node>(predicate));
        if (next)
            next(root, rest...);
    };
}

} // namespace idgen
