#include "planner/timestamps.h"

#include "core/format/layout_presets.h"
#include "core/format/ulid.h"
#include "pg/catalog.h"
#include "pg/function.h"
#include "pg/layout_datum.h"
#include "planner/casts.h"
#include "planner/time.h"

extern "C" {
#include "datatype/timestamp.h"
}

namespace idgen {
namespace {

// The layout of the bigint in a call of tsid_timestamp() or snowflake_timestamp(). Null unless it
// is a constant whose ids ascend with their time, since only then is a span of time one range.
const Layout *ascending_layout(const FuncExpr *call) {
    if (list_length(call->args) == 1)
        return &tsid_layout;
    const auto *constant = as<Const>(operand(call->args, 1));
    if (!IsA(constant, Const) || constant->constisnull)
        return nullptr;
    const auto *layout = pointer_of<const Layout>(constant->constvalue);
    const bool wraps = !layout->is_signed && layout->capacity() > bits(63) && !find_preset(*layout);
    return layout->order[0] == Field::time && !wraps ? layout : nullptr;
}

// As range_of_keys(), for a bigint.
List *range_of_numbers(const Comparison &comparison, const Layout &layout) {
    const Oid layout_type = sibling_type(comparison.function, "idgen_layout");
    const auto compare = [&comparison](int strategy, Expr *value) {
        return compare_as(INT8OID, copy_of(comparison.column), strategy, value);
    };
    const auto bound = [&](int strategy, Expr *time) {
        const Oid function = sibling_function(comparison.function,
                                              is_lower_bound(strategy) ? "snowflake_time_low"
                                                                       : "snowflake_time_high",
                                              {TIMESTAMPTZOID, INT4OID, layout_type});
        return make_call(function, INT8OID,
                         make_list({time, make_constant(INT4OID, Int32GetDatum(strategy)),
                                    make_constant(layout_type, layout_datum(layout))}));
    };
    const bool is_lower = is_lower_bound(comparison.strategy);
    const int near = is_lower ? BTGreaterEqualStrategyNumber : BTLessEqualStrategyNumber;
    List *found = make_list({compare(near, bound(comparison.strategy, comparison.value))});

    // The far end keeps out the numbers that have no time, if there are any on that side.
    Expr *end =
        bound(commuted(near), make_constant(TIMESTAMPTZOID, is_lower ? DT_NOEND : DT_NOBEGIN));
    if (DatumGetInt64(as<Const>(end)->constvalue) != (is_lower ? PG_INT64_MAX : PG_INT64_MIN))
        found = lappend(found, compare(commuted(near), end));
    // A signed preset starts at the lowest bigint, so the counted ids, which have no time, lie
    // inside its range and must be excluded separately.
    if (layout.is_signed && is_counted(0, layout))
        found = lappend(
            found,
            make_orclause(make_list(
                {compare(BTLessStrategyNumber, make_constant(INT8OID, 0)),
                 compare(BTGreaterEqualStrategyNumber, make_constant(INT8OID, counted_ids))})));
    return found;
}

// The conditions for `call OP time`, or none.
List *range_for(PlannerInfo *root, const FuncExpr *call, int strategy, Expr *time) {
    Expr *key = operand(call->args, 0);
    if (type_of(key) == INT8OID) {
        const Layout *layout = ascending_layout(call);
        return layout ? range_of_numbers({call->funcid, key, time, strategy}, *layout) : NIL;
    }
    if (type_of(key) == UUIDOID)
        key = relabel(key, sibling_type(call->funcid, Ulid::name));
    return range_of_keys(root, {call->funcid, key, time, strategy});
}

// A date or a timestamp is compared as the timestamptz that it is in the session's zone.
Expr *as_timestamptz(Expr *time) {
    if (type_of(time) == TIMESTAMPTZOID)
        return time;
    const Oid cast = type_of(time) == DATEOID ? F_TIMESTAMPTZ_DATE : F_TIMESTAMPTZ_TIMESTAMP;
    return as<Expr>(makeFuncExpr(cast, TIMESTAMPTZOID, make_list({time}), InvalidOid, InvalidOid,
                                 COERCE_EXPLICIT_CAST));
}

bool is_time_of_column(Expr *expression) {
    const auto *call = as<FuncExpr>(expression);
    return may_be_time_of_key(expression) &&
           symbol_of(get_func_support(call->funcid)) == "idgen_timestamp_support" &&
           IsA(unlabelled(operand(call->args, 0)), Var);
}

} // namespace

Expr *as_range_by_timestamp(PlannerInfo *root, OpExpr *comparison) {
    Expr *const unchanged = as<Expr>(comparison);
    const int at = is_time_of_column(operand(comparison->args, 0)) ? 0 : 1;
    const int written = get_op_opfamily_strategy(
        comparison->opno, lookup_type_cache(TIMESTAMPTZOID, TYPECACHE_BTREE_OPFAMILY)->btree_opf);
    if (written == InvalidStrategy || (at == 1 && !is_time_of_column(operand(comparison->args, 1))))
        return unchanged;
    auto *call = as<FuncExpr>(operand(comparison->args, at));
    Expr *time = as_timestamptz(operand(comparison->args, 1 - at));

    // An index or a partition key on the call itself needs the comparison as it is.
    const ColumnKeys keys = keys_of(root, operand(call->args, 0), call->funcid);
    if (keys.call && !keys.partitions)
        return unchanged;
    // Equality needs the time for two bounds, and a key on the call needs the original comparison
    // as well. The time is then evaluated more than once, so it must have no volatile function or
    // subplan. If it has a column, this may be a join, which as a range could no longer be hashed.
    const bool is_equality = written == BTEqualStrategyNumber;
    if ((is_equality || keys.call) &&
        (contain_var_clause(as<Node>(time)) || contain_volatile_functions(as<Node>(time)) ||
         contain_subplans(as<Node>(time))))
        return unchanged;

    List *range =
        is_equality
            ? list_concat(range_for(root, call, BTGreaterEqualStrategyNumber, copy_of(time)),
                          range_for(root, call, BTLessEqualStrategyNumber, time))
            : range_for(root, call, at == 0 ? written : commuted(written), time);
    if (range == NIL)
        return unchanged;
    return make_ands_explicit(keys.call ? lappend(range, copy_of(unchanged)) : range);
}

// This support function answers no request. is_time_of_column() recognises the functions that have
// it. And the planner's call of it loads the library, which installs our hook in time for the
// query.
IDGEN_FUNCTION(timestamp_support) { PG_RETURN_DATUM(0); }

} // namespace idgen
