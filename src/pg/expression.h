// Reading expression trees.
#pragma once

#include "pg/datum.h"

extern "C" {
#include "nodes/nodeFuncs.h"
}

namespace idgen {

template <class To, class From> To *as(From *node) { return reinterpret_cast<To *>(node); }

inline Expr *operand(const List *operands, int n) {
    return static_cast<Expr *>(list_nth(operands, n));
}

// A value of the type pg_node_tree.
inline Node *read_tree(Datum tree) {
    return static_cast<Node *>(stringToNode(TextDatumGetCString(tree)));
}

// Calls visit(child) for the nodes right below `node`, until one call returns true.
template <class Visit> bool any_child(Node *node, Visit visit) {
    bool (*walker)(Node *, void *) = [](Node *child, void *context) {
        return child && (*static_cast<Visit *>(context))(child);
    };
    if (IsA(node, Query))
        return query_tree_walker(as<Query>(node), compat::as_callback(walker), &visit, 0);
    return expression_tree_walker(node, compat::as_callback(walker), &visit);
}

// Whether test(node) holds for `node` or for any below it, sub-selects included.
inline bool any_node(Node *node, bool (*test)(Node *, Oid), Oid argument = InvalidOid) {
    check_stack_depth();
    return node && (test(node, argument) ||
                    any_child(node, [=](Node *child) { return any_node(child, test, argument); }));
}

// Strips RelabelType nodes, that is, binary-coercible casts such as bigint to tsid or a domain to
// its base type.
inline Expr *unlabelled(Expr *expression) {
    while (IsA(expression, RelabelType))
        expression = as<RelabelType>(expression)->arg;
    return expression;
}

inline Oid type_of(const Expr *expression) { return exprType(as<const Node>(expression)); }

// What `node` converts to another type, or null if it is no cast.
inline Node *cast_operand(Node *node) {
    if (IsA(node, RelabelType))
        return as<Node>(as<RelabelType>(node)->arg);
    if (IsA(node, CoerceViaIO))
        return as<Node>(as<CoerceViaIO>(node)->arg);
    if (IsA(node, CoerceToDomain))
        return as<Node>(as<CoerceToDomain>(node)->arg);
    if (IsA(node, FuncExpr) && (as<FuncExpr>(node)->funcformat == COERCE_EXPLICIT_CAST ||
                                as<FuncExpr>(node)->funcformat == COERCE_IMPLICIT_CAST))
        return as<Node>(operand(as<FuncExpr>(node)->args, 0));
    return nullptr;
}

} // namespace idgen
