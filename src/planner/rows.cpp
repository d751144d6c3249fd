#include "planner/rows.h"

#include "planner/casts.h"

namespace idgen {

void use_own_operators(RowCompareExpr *comparison) {
    for (int i = 0; i < list_length(comparison->opnos); i++) {
        const Oid op = list_nth_oid(comparison->opnos, i);
        const Oid type = getBaseType(type_of(operand(comparison->largs, i)));
        Expr *value = operand(comparison->rargs, i);
        if (op < FirstNormalObjectId || type == type_of(value) ||
            contain_var_clause(as<Node>(value)) || compared_by(get_opcode(op)) != Compared::twins)
            continue;
        const int strategy = strategy_of(get_opcode(op));
        if (!bits_decide(type, strategy) && !is_natural_constant(value))
            continue;
        lfirst_oid(list_nth_cell(comparison->opnos, i)) = btree_operator(type, strategy);
        lfirst_oid(list_nth_cell(comparison->opfamilies, i)) =
            lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf;
        lfirst(list_nth_cell(comparison->rargs, i)) = relabel(value, type);
    }
}

} // namespace idgen
