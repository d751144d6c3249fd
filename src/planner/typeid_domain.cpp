#include "planner/typeid_domain.h"

#include "pg/catalog.h"
#include "planner/nodes.h"

extern "C" {
#include "catalog/pg_constraint.h"
#include "catalog/pg_operator_d.h"
#include "catalog/pg_type.h"
}

namespace idgen {
namespace {

bool is_prefix_of_value(Expr *expression) {
    return IsA(expression, FuncExpr) &&
           symbol_of(as<FuncExpr>(expression)->funcid) == "idgen_typeid_prefix" &&
           IsA(unlabelled(operand(as<FuncExpr>(expression)->args, 0)), CoerceToDomainValue);
}

// NOLINTNEXTLINE(misc-no-recursion)
Expr *prefix_in(Expr *check) {
    check_stack_depth();
    if (is_andclause(check)) {
        const List *parts = as<BoolExpr>(check)->args;
        for (int i = 0; i < list_length(parts); i++)
            if (Expr *prefix = prefix_in(operand(parts, i)))
                return prefix;
    }
    if (!IsA(check, OpExpr) || as<OpExpr>(check)->opno != TextEqualOperator)
        return nullptr;
    const List *operands = as<OpExpr>(check)->args;
    for (const int side : {0, 1})
        if (Expr *prefix = operand(operands, side); IsA(prefix, Const) &&
                                                    !as<Const>(prefix)->constisnull &&
                                                    is_prefix_of_value(operand(operands, 1 - side)))
            return prefix;
    return nullptr;
}

} // namespace

Expr *fixed_prefix(Oid type) {
    Expr *prefix = nullptr;
    const auto look = [&prefix](HeapTuple row, TupleDesc description) {
        const auto *constraint = reinterpret_cast<Form_pg_constraint>(GETSTRUCT(row));
        bool is_null = false;
        if (!prefix && constraint->contype == CONSTRAINT_CHECK && constraint->convalidated)
            prefix = prefix_in(as<Expr>(
                read_tree(heap_getattr(row, Anum_pg_constraint_conbin, description, &is_null))));
    };
    for (; !prefix && get_typtype(type) == TYPTYPE_DOMAIN;
         type = catalog_row<FormData_pg_type>(TYPEOID, type).typbasetype)
        scan_catalog(ConstraintRelationId, ConstraintTypidIndexId,
                     {{Anum_pg_constraint_contypid, type}}, look);
    return prefix;
}

} // namespace idgen
