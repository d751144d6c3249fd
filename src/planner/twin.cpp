// A key type's "twin" is the built-in type that is stored the same way: bigint for tsid, and uuid
// for ulid, base58 and shortuuid.
//
// This file turns a comparison of a key with its twin into one by the column's own operator, which
// its indexes, partitions and statistics know. Our operators cannot join a built-in family instead,
// because such an addition does not survive pg_upgrade.
//
// The result is exact, uses each operand once, and depends on nothing but the operands. So it is
// right anywhere, and comes out the same in a query and in the definition of an index.
#include "pg/function.h"
#include "planner/casts.h"

namespace idgen {
namespace {

// A tsid and a bigint are ordered as numbers, but neither type has all numbers of the other. So the
// value is clamped to the column's type, by the two functions at the end of this file.
Expr *with_clamped_value(const Comparison &comparison) {
    const auto &[function, column, value, strategy] = comparison;
    const Oid type = type_of(column);
    const bool is_signed = type == INT8OID;
    const int if_lower = is_signed ? BTGreaterStrategyNumber : BTGreaterEqualStrategyNumber;
    const int if_upper = is_signed ? BTLessEqualStrategyNumber : BTLessStrategyNumber;
    const int wanted = is_lower_bound(strategy) ? if_lower : if_upper;
    const Oid clamp = sibling_function(
        function, is_signed ? "idgen_bigint_upto" : "idgen_tsid_from", {type_of(value), BOOLOID});
    Expr *strictly = make_constant(BOOLOID, BoolGetDatum(strategy != wanted));
    return compare_as(type, column, wanted, make_call(clamp, type, make_list({value, strictly})));
}

// `type` is the column's own, unless the two sort alike.
Expr *by_operator_of(Oid type, const Comparison &comparison) {
    const auto &[function, column, value, strategy] = comparison;
    if (bits_decide(type, strategy) || type_of(value) == type || is_natural_constant(value))
        return compare_as(type, column, strategy, value);
    return with_clamped_value(comparison);
}

// Whether `column` refers to a GROUP BY entry (PostgreSQL 18 and later). The planner moves a
// condition on one from HAVING to WHERE only if it has the column's own operator.
bool is_grouped(const PlannerInfo *root, Expr *column) {
    const auto *var = as<Var>(unlabelled(column));
    if (!root || !root->parse || !root->parse->havingQual || !IsA(var, Var))
        return false;
    // varno may be out of range: the planner simplifies the condition of an EXISTS with the outer
    // query's root, and so with another range table.
    const List *entries = root->parse->rtable;
    const auto at = static_cast<int>(var->varno);
    return at >= 1 && at <= list_length(entries) && compat::is_grouping(rt_fetch(at, entries));
}

// A join keeps our operator, so that either side's index can serve it. Most cast columns are left
// to planner/casts.h, which may do better.
Expr *simplify_twins(const PlannerInfo *root, const FuncExpr *call) {
    Expr *left = operand(call->args, 0);
    Expr *right = operand(call->args, 1);
    const bool is_one_type = type_of(left) == type_of(right);
    if (is_one_type && !is_grouped(root, left) && !is_grouped(root, right))
        return nullptr;
    const std::optional<int> position = column_position(call->args);
    if (!position)
        return nullptr;
    const Comparison comparison(call->funcid, call->args, *position);
    const Oid type = type_of(comparison.column);
    const Oid stored = uncast_type(comparison.column, type_of(comparison.value));
    if (stored != type && bits_decide(type, comparison.strategy))
        return is_grouped(root, comparison.column) ? by_operator_of(stored, comparison) : nullptr;
    return is_one_type ? nullptr : by_operator_of(type, comparison);
}

// For what was not simplified. The planner asks only if the operator is not in the index's family.
List *twin_index_condition(SupportRequestIndexCondition &request) {
    const std::optional<Comparison> comparison = indexed_comparison(request);
    if (!comparison)
        return NIL;
    const auto &[function, column, value, strategy] = *comparison;
    const Oid type = request.index->opcintype[request.indexcol];
    const bool is_twin = type == type_of(value) || type == uncast_type(column, type_of(value));
    if ((type != type_of(column) && !(is_twin && bits_decide(type, strategy))) ||
        !op_in_opfamily(btree_operator(type, strategy), request.opfamily))
        return NIL;
    request.lossy = false;
    return make_list({by_operator_of(type, *comparison)});
}

} // namespace

IDGEN_FUNCTION(twin_support_v2) {
    if (auto *request = support_request<SupportRequestSimplify>(fcinfo, T_SupportRequestSimplify))
        PG_RETURN_POINTER(simplify_twins(request->root, request->fcall));
    if (auto *request =
            support_request<SupportRequestIndexCondition>(fcinfo, T_SupportRequestIndexCondition))
        PG_RETURN_POINTER(twin_index_condition(*request));
    PG_RETURN_DATUM(0);
}

// For the arguments (bigint, strictly): the least tsid from that number on, or strictly above it.
IDGEN_FUNCTION(tsid_from) {
    return PG_GETARG_INT64(0) < 0 ? 0 : PG_GETARG_DATUM(0) + (PG_GETARG_BOOL(1) ? 1 : 0);
}

// For the arguments (tsid, strictly): the greatest bigint up to that id, or strictly below it.
IDGEN_FUNCTION(bigint_upto) {
    PG_RETURN_INT64(PG_GETARG_INT64(0) < 0 ? PG_INT64_MAX
                                           : PG_GETARG_INT64(0) - (PG_GETARG_BOOL(1) ? 1 : 0));
}

} // namespace idgen
