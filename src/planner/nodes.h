// Helpers for planner support functions. None of them consults the search path.
#pragma once

#include "pg/expression.h"
#include "planner/remembered.h"

extern "C" {
#include "access/stratnum.h"
#include "nodes/makefuncs.h"
#include "nodes/pathnodes.h"
#include "nodes/supportnodes.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"
}

namespace idgen {

// The argument of a support function, or null if it is not a request with this tag.
template <class Request> Request *support_request(FunctionCallInfo fcinfo, NodeTag tag) {
    auto *request = pointer_of<Request>(PG_GETARG_DATUM(0));
    return request->type == tag ? request : nullptr;
}

// Null where an expression is simplified on its own, as an index's predicate is.
inline const Query *query_of(const PlannerInfo *root) { return root ? root->parse : nullptr; }

inline Expr *copy_of(const Expr *expression) {
    return static_cast<Expr *>(copyObjectImpl(expression));
}

inline List *make_list(std::initializer_list<Expr *> expressions) {
    List *list = NIL;
    for (Expr *expression : expressions)
        list = lappend(list, expression);
    return list;
}

inline Expr *make_call(Oid function, Oid result, std::initializer_list<Expr *> arguments) {
    return as<Expr>(makeFuncExpr(function, result, make_list(arguments), InvalidOid, InvalidOid,
                                 COERCE_EXPLICIT_CALL));
}

inline Oid base_type_of(const Expr *expression) {
    return remembered<getBaseType>(type_of(expression));
}

// The same bits as another type.
inline Expr *relabel(Expr *expression, Oid type) {
    return as<Expr>(applyRelabelType(as<Node>(expression), type, -1, InvalidOid,
                                     COERCE_EXPLICIT_CAST, -1, false));
}

inline Expr *make_constant(Oid type, Datum value, bool is_null = false) {
    const TypeCacheEntry *entry = remembered<lookup_type_cache>(type, 0);
    return as<Expr>(
        makeConst(type, -1, entry->typcollation, entry->typlen, value, is_null, entry->typbyval));
}

// For a call of a strict, immutable function of up to three arguments: a constant, if they are.
Expr *folded(Expr *call);

inline Expr *make_folded_call(Oid function, Oid result, std::initializer_list<Expr *> arguments) {
    return folded(make_call(function, result, arguments));
}

// Without its schema.
const char *type_name(Oid type);

// Another of the extension's functions. It is looked for only in the schema of the `known` one,
// with exactly these arguments, so no role can have put one of its own there.
Oid sibling_function(Oid known, const char *name, std::initializer_list<Oid> arguments);

inline Expr *make_comparison(Oid op, Expr *left, Expr *right) {
    Expr *clause = make_opclause(op, BOOLOID, false, left, right, InvalidOid, InvalidOid);
    as<OpExpr>(clause)->opfuncid = remembered<get_opcode>(op);
    return clause;
}

// The btree strategy of one of our comparison functions, which are named for it, as in tsid_lt.
int strategy_of(Oid function);

// That of the same comparison with its operands exchanged.
constexpr int commuted(int strategy) { return BTMaxStrategyNumber + 1 - strategy; }

constexpr bool is_lower_bound(int strategy) { return strategy > BTEqualStrategyNumber; }

// A type's own operator.
Oid btree_operator(Oid type, int strategy);

// Compares two values that have the bits of `type` by its own operator.
inline Expr *compare_as(Oid type, Expr *left, int strategy, Expr *right) {
    return make_comparison(btree_operator(type, strategy), relabel(left, type),
                           relabel(right, type));
}

// The operands of a binary operator for which an index condition is wanted.
struct IndexOperands {
    Expr *indexed = nullptr; // null if the clause cannot use the index
    Expr *other = nullptr;
};

inline IndexOperands index_operands(const SupportRequestIndexCondition &request) {
    if (!is_opclause(request.node))
        return {};
    const List *operands = as<OpExpr>(request.node)->args;
    Expr *other = operand(operands, 1 - request.indexarg);
    if (!is_pseudo_constant_for_index(request.root, as<Node>(other), request.index))
        return {};
    return {operand(operands, request.indexarg), other};
}

} // namespace idgen
