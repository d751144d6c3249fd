// Building expressions, and reading the planner's requests.
#pragma once

#include "pg/expression.h"
#include "planner/objects.h"

extern "C" {
#include "access/stratnum.h"
#include "nodes/makefuncs.h"
#include "nodes/pathnodes.h"
#include "nodes/supportnodes.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"
}

namespace idgen {

inline List *make_list(std::initializer_list<Expr *> expressions) {
    List *list = NIL;
    for (Expr *expression : expressions)
        list = lappend(list, expression);
    return list;
}

inline Expr *copy_of(const Expr *expression) {
    return static_cast<Expr *>(copyObjectImpl(expression));
}

inline Expr *make_constant(Oid type, Datum value, bool is_null = false) {
    const TypeCacheEntry *entry = lookup_type_cache(type, 0);
    return as<Expr>(
        makeConst(type, -1, entry->typcollation, entry->typlen, value, is_null, entry->typbyval));
}

// A call of a strict, immutable function of up to three arguments, or its value if they are
// constants. evaluate_expr() would set up an executor, which takes longer than the call.
inline Expr *make_call(Oid function, Oid result, List *arguments) {
    LOCAL_FCINFO(call, 3);
    FmgrInfo callee;
    InitFunctionCallInfoData(*call, &callee, 0, InvalidOid, nullptr, nullptr);
    for (; call->nargs < list_length(arguments); call->nargs++) {
        const auto *argument = as<Const>(operand(arguments, call->nargs));
        if (!IsA(argument, Const))
            return as<Expr>(makeFuncExpr(function, result, arguments, InvalidOid, InvalidOid,
                                         COERCE_EXPLICIT_CALL));
        if (argument->constisnull)
            return make_constant(result, 0, true);
        call->args[call->nargs] = {argument->constvalue, false};
    }
    fmgr_info(function, &callee);
    const Datum value = FunctionCallInvoke(call);
    return make_constant(result, value, call->isnull);
}

// The same bits as another type.
inline Expr *relabel(Expr *expression, Oid type) {
    return as<Expr>(applyRelabelType(as<Node>(expression), type, -1, InvalidOid,
                                     COERCE_EXPLICIT_CAST, -1, false));
}

inline Expr *make_comparison(Oid op, Expr *left, Expr *right) {
    Expr *clause = make_opclause(op, BOOLOID, false, left, right, InvalidOid, InvalidOid);
    set_opfuncid(as<OpExpr>(clause));
    return clause;
}

// Compares two values that have the bits of `type` by its own operator.
inline Expr *compare_as(Oid type, Expr *left, int strategy, Expr *right) {
    return make_comparison(btree_operator(type, strategy), relabel(left, type),
                           relabel(right, type));
}

// The btree strategy of the same comparison with its operands exchanged.
constexpr int commuted(int strategy) { return BTMaxStrategyNumber + 1 - strategy; }

constexpr bool is_lower_bound(int strategy) { return strategy > BTEqualStrategyNumber; }

// A call of one of our comparison functions, turned so that it reads `column OP value`.
struct Comparison {
    Oid function;
    Expr *column;
    Expr *value;
    int strategy;

    Comparison(Oid called, Expr *left, Expr *right, int ordering)
        : function(called), column(left), value(right), strategy(ordering) {}

    Comparison(Oid called, const List *operands, int column_at)
        : function(called), column(operand(operands, column_at)),
          value(operand(operands, 1 - column_at)),
          strategy(column_at == 0 ? strategy_of(called) : commuted(strategy_of(called))) {}
};

// Which of two operands has columns of this query, if only one has.
inline std::optional<int> column_position(const List *operands) {
    const bool is_first = contain_var_clause(as<Node>(operand(operands, 0)));
    if (is_first == contain_var_clause(as<Node>(operand(operands, 1))))
        return {};
    return is_first ? 0 : 1;
}

// The argument of a support function, or null if it is not a request with this tag.
template <class Request> Request *support_request(FunctionCallInfo fcinfo, NodeTag tag) {
    auto *request = pointer_of<Request>(PG_GETARG_DATUM(0));
    return request->type == tag ? request : nullptr;
}

// The comparison for which an index condition is wanted, unless it cannot use the index.
inline std::optional<Comparison> indexed_comparison(const SupportRequestIndexCondition &request) {
    if (!is_opclause(request.node))
        return {};
    const Comparison comparison(request.funcid, as<OpExpr>(request.node)->args, request.indexarg);
    if (!is_pseudo_constant_for_index(request.root, as<Node>(comparison.value), request.index))
        return {};
    return comparison;
}

} // namespace idgen
