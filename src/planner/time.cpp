// Turns a comparison of a key with a time into one of keys, for every type that has a time.
#include "pg/catalog.h"
#include "pg/function.h"
#include "planner/column_table.h"
#include "planner/rewrite.h"
#include "planner/time_operator.h"
#include "planner/typeid_domain.h"

extern "C" {
#include "catalog/pg_type.h"
#include "datatype/timestamp.h"
#include "optimizer/planmain.h"
}

namespace idgen {
namespace {

// A call of a function such as tsid_timestamptz_ge, as `key OP time`.
class TimeComparison {
  public:
    TimeComparison(PlannerInfo *root, Oid function, const List *operands)
        : op_(time_operator(function)) {
        key = operand(operands, op_.key_at);
        time = operand(operands, 1 - op_.key_at);

        // Without a plan to invalidate, as for an index's predicate, the domain could change.
        if (const Oid domain = type_of(unlabelled(key));
            is_typeid() && root && domain != op_.type) {
            prefix_ = fixed_prefix(domain);
            for (Oid each = domain; each != op_.type;
                 each = catalog_row<FormData_pg_type>(TYPEOID, each).typbasetype)
                record_plan_type_dependency(root, each);
        }
    }

    // The ids of a time are one range only within a prefix.
    bool has_bounds() const { return !is_typeid() || prefix_; }

    // `key >= low(time) AND key <= high(time)`. This is exact, also for a time outside the type's
    // range, which one bound alone could not be: no `key >= x` is false for every key. The
    // comparisons are leakproof, which lets them go below row security.
    Expr *as_condition(Expr *at) const {
        Expr *low = bound(End::low, at);
        Expr *high = bound(End::high, at);

        // Unless the range is empty, one of its ends is the type's own and says nothing.
        if (IsA(at, Const) && !as<Const>(low)->constisnull &&
            DatumGetBool(
                OidFunctionCall2(get_opcode(btree_operator(op_.type, BTLessEqualStrategyNumber)),
                                 as<Const>(low)->constvalue, as<Const>(high)->constvalue)))
            return limit(end(), end() == End::low ? low : high);
        return make_andclause(make_list({limit(End::low, low), limit(End::high, high)}));
    }

    // `range AND is_v7 OR NOT is_v7 AND NULL`. In a WHERE clause the planner drops the second half.
    Expr *null_unless_v7(Expr *range) const {
        Expr *is_v7 = make_call(sibling_function(op_.low, "typeid_is_v7", {op_.type}), BOOLOID,
                                {copy_of(key)});
        Expr *unknown = make_constant(BOOLOID, 0, true);
        return make_orclause(
            make_list({make_andclause(lappend(make_ands_implicit(range), is_v7)),
                       make_andclause(make_list({make_notclause(copy_of(is_v7)), unknown}))}));
    }

    // One condition, which is NULL where it should be false. An index takes those alike.
    Expr *as_index_condition() const {
        const TimestampTz beyond = end() == End::low ? DT_NOEND : DT_NOBEGIN;
        Expr *never = bound(end(), make_constant(TIMESTAMPTZOID, beyond));
        Expr *value = make_comparison(btree_operator(op_.type, BTEqualStrategyNumber),
                                      bound(end(), time), never);
        value->type = T_NullIfExpr;
        as<NullIfExpr>(value)->opresulttype = op_.type;
        return limit(end(), value);
    }

    bool is_typeid() const { return op_.is_typeid; }

    Expr *key;
    Expr *time;

  private:
    End end() const { return limited_end(op_.strategy); }

    Expr *bound(End side, Expr *at) const {
        const Oid function = side == End::low ? op_.low : op_.high;
        Expr *strategy = make_constant(INT4OID, Int32GetDatum(op_.strategy));
        return prefix_ ? make_folded_call(function, op_.type, {copy_of(at), strategy, prefix_})
                       : make_folded_call(function, op_.type, {copy_of(at), strategy});
    }

    Expr *limit(End side, Expr *value) const {
        const int strategy =
            side == End::low ? BTGreaterEqualStrategyNumber : BTLessEqualStrategyNumber;
        return compare_as(op_.type, copy_of(key), strategy, value);
    }

    TimeOperator op_;
    Expr *prefix_ = nullptr;
};

Expr *time_simplify(const SupportRequestSimplify &request) {
    const TimeComparison comparison(request.root, request.fcall->funcid, request.fcall->args);
    if (!comparison.has_bounds())
        return nullptr;
    // A partition's conditions are simplified again, but by then nothing drops that second half.
    const Expr *column = unlabelled(comparison.key);
    const auto in_predicate = [column](Relation, Relation index) {
        return predicate_compares(index, column);
    };
    if (comparison.is_typeid() &&
        (request.root->simple_rel_array || index_has(request.root, column, in_predicate)))
        return nullptr;
    // For a plain column that is cast to a key, the bounds are comparisons with its twin.
    const bool is_cast = base_type_of(column) != base_type_of(comparison.key);
    Expr *range = rewrite(request, comparison.key, comparison.time, [&](Expr *time) {
        Expr *bounds = comparison.as_condition(time);
        return is_cast ? as<Expr>(eval_const_expressions(request.root, as<Node>(bounds))) : bounds;
    });
    return range && comparison.is_typeid() ? comparison.null_unless_v7(range) : range;
}

// For a comparison that could not be rewritten.
List *time_index_condition(SupportRequestIndexCondition &request) {
    Expr *indexed = index_operands(request).indexed;
    if (!indexed)
        return NIL;
    const TimeComparison comparison(request.root, request.funcid, as<OpExpr>(request.node)->args);
    if (comparison.key != indexed || !comparison.has_bounds())
        return NIL;
    Expr *condition = comparison.as_index_condition();
    request.lossy = comparison.is_typeid();
    return op_in_opfamily(as<OpExpr>(condition)->opno, request.opfamily) ? make_list({condition})
                                                                         : NIL;
}

} // namespace

IDGEN_FUNCTION(time_support) {
    if (auto *request = support_request<SupportRequestSimplify>(fcinfo, T_SupportRequestSimplify))
        PG_RETURN_POINTER(time_simplify(*request));
    if (auto *request =
            support_request<SupportRequestIndexCondition>(fcinfo, T_SupportRequestIndexCondition))
        PG_RETURN_POINTER(time_index_condition(*request));
    PG_RETURN_DATUM(0);
}

// Nearly every typeid is of version 7.
IDGEN_FUNCTION(typeid_is_v7_support) {
    auto *request = support_request<SupportRequestSelectivity>(fcinfo, T_SupportRequestSelectivity);
    if (request)
        request->selectivity = 1;
    PG_RETURN_POINTER(request);
}

} // namespace idgen
