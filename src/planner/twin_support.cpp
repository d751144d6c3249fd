// Lets a comparison of a key with its twin use the column's indexes, order and partitions.
#include "pg/function.h"
#include "planner/lists.h"
#include "planner/rewrite.h"
#include "planner/twin.h"
#include "planner/unsigned.h"

namespace idgen {
namespace {

// A join keeps our operator. With the key's own, the twin's index could not serve a nested loop.
Expr *twin_simplify(const SupportRequestSimplify &request) {
    Expr *left = operand(request.fcall->args, 0);
    Expr *right = operand(request.fcall->args, 1);
    const Oid function = request.fcall->funcid;
    if (!IsA(left, RelabelType) && !IsA(right, RelabelType) && type_of(left) == type_of(right))
        return nullptr;
    if (may_be_rolled_up(request.root, left) || may_be_rolled_up(request.root, right))
        return nullptr;
    const bool column_first = contain_var_clause(as<Node>(left));
    const int strategy = strategy_of(function);
    if (column_first == contain_var_clause(as<Node>(right)))
        return strategy == BTEqualStrategyNumber ? join_without_casts(request.root, left, right)
                                                 : nullptr;

    Expr *column = column_first ? left : right;
    Expr *value = column_first ? right : left;
    const int from_column = column_first ? strategy : commuted(strategy);
    if (is_lower_bound(from_column) && has_one_range(request.root, column))
        return nullptr;
    const Oid type = own_type_of(request.root, column, base_type_of(value));
    if (!OidIsValid(type))
        return nullptr;
    if (keeps_meaning(type, strategy))
        return compare_as(type, left, strategy, right);
    return rewrite(request, column, value, [&](Expr *key) {
        return unsigned_condition(request.root, function, column, from_column, key);
    });
}

// For what was not rewritten. The planner asks only if the operator is not in the index's family.
List *twin_index_condition(SupportRequestIndexCondition &request) {
    const auto [indexed, other] = index_operands(request);
    if (!indexed)
        return NIL;
    const Oid type = request.index->opcintype[request.indexcol];
    const int strategy =
        request.indexarg == 0 ? strategy_of(request.funcid) : commuted(strategy_of(request.funcid));
    if (type != base_type_of(unlabelled(indexed)) && type != base_type_of(indexed) &&
        type != base_type_of(other))
        return NIL;
    if (!op_in_opfamily(btree_operator(type, strategy), request.opfamily))
        return NIL;

    request.lossy = !keeps_meaning(type, strategy);
    return request.lossy ? unsigned_index_conditions(request, indexed, strategy, other)
                         : make_list({compare_as(type, indexed, strategy, other)});
}

Datum support(FunctionCallInfo fcinfo) {
    if (auto *request = support_request<SupportRequestSimplify>(fcinfo, T_SupportRequestSimplify))
        PG_RETURN_POINTER(twin_simplify(*request));
    if (auto *request =
            support_request<SupportRequestIndexCondition>(fcinfo, T_SupportRequestIndexCondition))
        PG_RETURN_POINTER(twin_index_condition(*request));
    if (auto *request = support_request<SupportRequestCost>(fcinfo, T_SupportRequestCost);
        request && !request->node)
        catch_up_on_lists(request->root);
    PG_RETURN_DATUM(0);
}

} // namespace

IDGEN_EXPORT(twin_support, support)

IDGEN_FUNCTION(twin_list) { return PG_GETARG_DATUM(0); }

IDGEN_FUNCTION(twin_list_support) {
    if (auto *request = support_request<SupportRequestSimplify>(fcinfo, T_SupportRequestSimplify))
        PG_RETURN_POINTER(simplify_list(request->root, operand(request->fcall->args, 0)));
    auto *request = support_request<SupportRequestSelectivity>(fcinfo, T_SupportRequestSelectivity);
    if (request)
        request->selectivity =
            clause_selectivity(request->root, as<Node>(operand(request->args, 0)),
                               request->varRelid, request->jointype, request->sjinfo);
    PG_RETURN_POINTER(request);
}

IDGEN_EXPORT(unsigned_start, unsigned_start)

IDGEN_EXPORT(unsigned_extreme, unsigned_extreme)

// The call is made after constants are folded, so only an estimator asks for it to be simplified.
IDGEN_FUNCTION(unsigned_start_support) {
    auto *request = support_request<SupportRequestSimplify>(fcinfo, T_SupportRequestSimplify);
    PG_RETURN_POINTER(request ? operand(request->fcall->args, 0) : nullptr);
}

IDGEN_FUNCTION(unsigned_low) { PG_RETURN_INT64(PG_GETARG_INT64(0) < 0 ? PG_INT64_MIN : 0); }

// For the arguments (key, a result of idgen_unsigned_low).
IDGEN_FUNCTION(unsigned_from) { return PG_GETARG_DATUM(PG_GETARG_INT64(1) < 0 ? 1 : 0); }

IDGEN_FUNCTION(unsigned_high) {
    PG_RETURN_INT64(PG_GETARG_INT64(0) < 0 ? PG_INT64_MAX : PG_GETARG_INT64(0));
}

} // namespace idgen
